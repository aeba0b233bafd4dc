"""The commands of `run.py`."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from .beside import bench_at
from .chromium import ensure_chromium
from .client import has_node
from .find_uv import COPYING, find_uv
from .wheels import without_wheels

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
GENERATED = [ROOT / "web/src/protocol.ts", ROOT / "web/src/relay/schema.json"]


def main(arguments: list[str]) -> int:
    command, *rest = arguments or [""]
    try:
        if command in ("site", "relay"):
            _sync("--no-dev", *([] if has_node() else ["--group", "node"]))
            _run(PYTHON, "tools/client.py")
            # A folder on the command line is meant from where the command was typed.
            paths = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
            os.environ["PYTHONPATH"] = paths
            return _become(PYTHON, "-P", "-m", f"tools.{command}", *rest)
        if command not in ("test", "check", "types", "bench", "shots"):
            _sync("--no-dev")
            return _become(PYTHON, "-m", "vegasdice", *arguments)
        _sync("--all-extras", *([] if has_node() else ["--group", "node"]))
        _run(PYTHON, "tools/client.py")
        if command == "check":
            _check()
        elif command == "types":
            _write_types()
        else:
            ensure_chromium(PYTHON)
            if command == "test":
                if not rest:
                    _run(PYTHON, "tools/client.py", "run", "--silent", "test")
                # One more than two cores, as the browser tests spend much of their time waiting.
                _run(PYTHON, "-m", "pytest", "-n", "3", "--dist", "worksteal", *rest)
            elif command == "shots":
                _run(PYTHON, "-m", "tools.screenshots", *rest)
            else:
                _bench(rest)
    except subprocess.CalledProcessError as error:
        print(f"Failed: {' '.join(error.cmd)}", file=sys.stderr)
        return error.returncode
    except KeyboardInterrupt:
        return 130
    return 0


def _run(*command: str) -> None:
    subprocess.run(command, cwd=ROOT, check=True)


def _bench(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser("run.py bench", add_help=False, allow_abbrev=False)
    parser.add_argument("--beside", metavar="COMMIT")
    given, words = parser.parse_known_args(arguments)
    name, *rest = words or ["engine"]
    if not (ROOT / "benchmarks" / f"{name}.py").is_file():
        parser.error(f"there is no benchmarks/{name}.py")
    if given.beside:
        print(f"== {given.beside}", flush=True)
        bench_at(given.beside, name, rest)
        print("== This checkout", flush=True)
    _run(PYTHON, "-m", f"benchmarks.{name}", *rest)


def _sync(*groups: str) -> None:
    first_time = not VENV.exists()
    if first_time:
        print("Setting up Vegas Dice. This is needed once.", file=sys.stderr)
    # An existing environment keeps its Python, whichever one runs this script.
    python = PYTHON if shutil.which(PYTHON) else sys.executable
    command = [find_uv(ROOT / ".tools"), "sync", "--frozen", "--inexact", "--python", python]
    for package in without_wheels():
        command += ["--no-install-package", package]
        if "--all-extras" in groups or (first_time and package == "numba"):
            print(f"Going without {package}, which has no wheel for this Python.", file=sys.stderr)
    if not (ROOT / "src/vegasdice/hosts/server/client/index.html").exists():
        command += ["--reinstall-package", "vegas-dice"]
    environment = {**os.environ, "UV_PROJECT_ENVIRONMENT": str(VENV), "VIRTUAL_ENV": str(VENV)}
    # Before too, since uv cannot ask a Python that does not start.
    point_to_source(VENV, ROOT / "src")
    subprocess.run(
        [*command, *COPYING, *([] if first_time else ["--quiet"]), *groups],
        cwd=ROOT,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=sys.stderr,
        check=True,
    )
    point_to_source(VENV, ROOT / "src")


def point_to_source(venv: Path, source: Path) -> None:
    """Make the editable install's path relative, and so plain ASCII.

    It is written in UTF-8, but Python 3.11 reads it in the locale's encoding, and dies of that.
    """
    for pattern in ("lib/*/site-packages", "Lib/site-packages"):
        for file in venv.glob(f"{pattern}/*vegas_dice.pth"):
            if not file.read_bytes().isascii():
                # It may be a hard link into uv's cache.
                file.unlink()
                file.write_text(os.path.relpath(source, file.parent), "ascii")


def _become(*command: str) -> int:
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. The child gets Ctrl-C too, and is left to finish saving.
    child = subprocess.Popen(command)
    while child.returncode is None:
        try:
            child.wait()
        except KeyboardInterrupt:
            continue
    return child.returncode


def _write_types() -> None:
    schema = subprocess.run(
        [PYTHON, "-m", "tools.schema"], cwd=ROOT, check=True, stdout=subprocess.PIPE
    )
    npm = [PYTHON, "tools/client.py", "run", "--silent", "types"]
    subprocess.run(npm, cwd=ROOT, input=schema.stdout, check=True)


def _check() -> None:
    _run(PYTHON, "-m", "ruff", "check")
    _run(PYTHON, "-m", "ruff", "format", "--check")
    _run(PYTHON, "-m", "mypy")
    _run(str(Path(PYTHON).with_name("lint-imports")), "--no-cache", "--no-logo")
    before = [file.read_bytes() for file in GENERATED]
    _write_types()
    if [file.read_bytes() for file in GENERATED] != before:
        sys.exit("The client's types were out of date with the service's. Commit the new ones.")
    _run(PYTHON, "tools/client.py", "run", "--silent", "check")
