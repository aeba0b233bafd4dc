"""Another commit, taken from git, to measure ours beside."""

import shutil
import subprocess
import sys
import zipfile
from io import BytesIO
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def checkout(commit: str) -> Path:
    """Its folder is kept, since its environment and its compiled kernel belong to that path."""
    name = [
        "git",
        "rev-parse",
        "--short=12",
        "--verify",
        "--end-of-options",
        f"{commit}^{{commit}}",
    ]
    digest = subprocess.check_output(name, cwd=ROOT, text=True).strip()
    folder = ROOT / ".tools" / f"beside-{digest}"
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", "--format=zip", digest], cwd=ROOT)
        with zipfile.ZipFile(BytesIO(archive)) as files:
            files.extractall(draft := folder.with_suffix(".draft"))
        draft.rename(folder)
    return folder


def bench_at(commit: str, name: str, arguments: list[str]) -> None:
    """By its own launcher, libraries and benchmark. One that it lacks is lent to it."""
    folder, script = checkout(commit), Path("benchmarks", f"{name}.py")
    lent = not (folder / script).exists()
    if lent:
        shutil.copyfile(ROOT / script, folder / script)
    try:
        subprocess.run(
            [sys.executable, "run.py", "bench", name, *arguments], cwd=folder, check=True
        )
    finally:
        if lent:
            (folder / script).unlink()
