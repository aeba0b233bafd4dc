"""Getting uv, on a Python that may refuse `pip install` or have no pip at all."""

import hashlib
import io
import os
import platform
import re
import shutil
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path
from urllib.parse import urljoin

VERSION = "0.13.15"
INDEX = "https://pypi.org/simple/uv/"
OLDEST = (0, 8)
PROGRAM = "uv.exe" if os.name == "nt" else "uv"
COPYING = ["--link-mode", "copy"]
"""uv would make hard links to its cache, which fail in a folder that OneDrive keeps."""


def find_uv(folder: Path) -> str:
    """A recent uv from PATH, or else our own in `folder`."""
    if found := _own(folder) or _on_path():
        return found
    print("Fetching uv, which installs the rest.", file=sys.stderr)
    # A target folder is allowed even where the system's packages are protected.
    pip = [sys.executable, "-m", "pip", "install", "--upgrade", "--target", str(folder)]
    subprocess.run([*pip, f"uv=={VERSION}"], capture_output=True, stdin=subprocess.DEVNULL)
    try:
        return _own(folder) or _download(folder / "bin" / PROGRAM)
    except (OSError, LookupError) as error:
        sys.exit(f"Could not fetch uv ({error}). Check the connection, or install uv yourself.")


def _own(folder: Path) -> str | None:
    return next((str(path) for path in folder.glob(f"*/{PROGRAM}") if path.is_file()), None)


def _on_path() -> str | None:
    if uv := shutil.which("uv"):
        words = subprocess.run([uv, "--version"], capture_output=True, text=True).stdout.split()
        if len(words) > 1 and tuple(map(int, words[1].split(".")[:2])) >= OLDEST:
            return uv
    return None


def _download(target: Path) -> str:
    with urllib.request.urlopen(INDEX, timeout=60) as page:
        links = re.findall(r'href="([^"#]+\.whl)#sha256=(\w+)"', page.read().decode())
    wheels = [(url, digest) for url, digest in links if _runs_here(url.rpartition("/")[2])]
    if not wheels:
        raise LookupError(f"no build for {platform.platform()}")
    url, digest = wheels[0]
    with urllib.request.urlopen(urljoin(INDEX, url), timeout=300) as download:
        data = download.read()
    if hashlib.sha256(data).hexdigest() != digest:
        raise OSError("the download is damaged")
    wheel = zipfile.ZipFile(io.BytesIO(data))
    program = next(name for name in wheel.namelist() if name.endswith(f"/scripts/{PROGRAM}"))
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(wheel.read(program))
    target.chmod(0o755)
    return str(target)


def _runs_here(wheel: str) -> bool:
    # The musl build is static, so it runs on any Linux.
    system = {"darwin": "macosx", "win32": "win_"}.get(sys.platform, "musllinux")
    return all(part in wheel for part in (f"-{VERSION}-", system, platform.machine().lower()))
