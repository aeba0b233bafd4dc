"""Writes the static site: `site DIR`. This gathers the Python, and `web/site/` packs it all."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import closing
from hashlib import sha256
from importlib import metadata
from pathlib import Path

from vegasdice.cli.console import never_fail_to_print
from vegasdice.errors import VegasError
from vegasdice.hosts.pocket.pocket import THIS_DEVICE
from vegasdice.hosts.server.workers import Workers
from vegasdice.outputs import check_output, copy_folder
from vegasdice.service.ports import Clock
from vegasdice.service.service import Service
from vegasdice.storage.database import connect
from vegasdice.storage.sqlite import SqliteStore

from .client import WEB, npm
from .find_uv import COPYING, find_uv

ROOT = WEB.parent
PLATFORM = ["--python-platform", "wasm32-pyemscripten_2026_0", "--python-version", "3.14"]
LIBRARIES = {"game": ["annotated-types", "dacite"], "sheets": ["chardet", "et-xmlfile", "openpyxl"]}
NOT_IN_A_BROWSER = ["arena", "cli", "envs", "hosts/server", "hosts/terminal"]
KEPT_ANSWERS = ["POST hello", "GET history", "GET progress"]
"""Pages open with these before Python has loaded."""
LIST = ".vegas-files"


def relay_address(text: str) -> str:
    """A page on https may open only a secure socket, unless that is on its own machine."""
    if text and not re.fullmatch(r"(https://[\w.-]+|http://127\.0\.0\.1)(:\d+)?/?", text, re.ASCII):
        raise ArgumentTypeError("give an address like https://vegas-dice-relay.NAME.workers.dev")
    return text.rstrip("/")


def write_site(folder: Path, force: bool, relay: str) -> None:
    check_output(folder / "index.html", force)
    with tempfile.TemporaryDirectory() as name:
        stage, site = Path(name, "stage"), Path(name, "site")
        _gather(stage)
        npm("run", "--silent", "site", "--", str(stage), str(_numpy()), str(site), relay)
        outdated = [file for file in _listed(folder) if not (site / file).exists()]
        made = sorted(file.relative_to(site) for file in site.rglob("*") if file.is_file())
        (site / LIST).write_text("".join(f"{file.as_posix()}\n" for file in made), "utf-8")
        copy_folder(site, folder, force)
    for file in outdated:
        (folder / file).unlink()


def _listed(folder: Path) -> list[Path]:
    """The files that an earlier run wrote here, which alone are ours to delete."""
    if not (folder / LIST).exists():
        return []
    names = set((folder / LIST).read_text("utf-8", errors="replace").splitlines())
    there = (file.relative_to(folder) for file in folder.rglob("*") if file.is_file())
    return [file for file in there if file.as_posix() in names]


def _gather(stage: Path) -> None:
    package = ROOT / "src/vegasdice"

    def left_out(folder: str, names: list[str]) -> list[str]:
        unused = {package / path for path in NOT_IN_A_BROWSER}
        return ["__pycache__", *(name for name in names if Path(folder, name) in unused)]

    shutil.copytree(package, stage / "game/vegasdice", ignore=left_out)
    for part, names in LIBRARIES.items():
        for file in (file for name in names for file in metadata.files(name) or ()):
            # What is compiled for this computer has its source beside it.
            if ".." not in file.parts and file.suffix not in (".pyc", ".so", ".pyd"):
                (stage / part / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(str(file.locate()), stage / part / file)
    (stage / "answers.json").write_text(json.dumps(asyncio.run(_first_answers(stage))), "utf-8")


async def _first_answers(stage: Path) -> dict[str, str]:
    """What the service says while it has stored nothing."""
    with closing(connect(stage / "data")) as db:
        service = Service(SqliteStore(db), Clock(), Workers())
        return {
            name: (await service.answer(THIS_DEVICE, method, path)).text
            for name in KEPT_ANSWERS
            for method, path in [name.split()]
        }


def _numpy() -> Path:
    requirements = Path(__file__).with_name("site-requirements.txt")
    folder = WEB / "node_modules/.cache" / sha256(requirements.read_bytes()).hexdigest()[:16]
    if not folder.exists():
        partial = folder.with_suffix(f".{os.getpid()}")
        install = [find_uv(ROOT / ".tools"), "pip", "install", "--quiet", "--require-hashes"]
        flags = ["--python", sys.executable, *PLATFORM, "--only-binary", ":all:"]
        flags += COPYING
        subprocess.run([*install, *flags, "--target", partial, "-r", requirements], check=True)
        partial.rename(folder)
    return folder


if __name__ == "__main__":
    parser = ArgumentParser("run.py site", description="Write the game as a static site.")
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument("--force", action="store_true", help="replace an older site")
    parser.add_argument("--relay", metavar="URL", type=relay_address, default="")
    given = parser.parse_args()
    never_fail_to_print()
    try:
        write_site(given.folder.resolve(), given.force, given.relay)
    except VegasError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot write {error.filename}: {error.strerror}.")
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
    print(f"The site is in {given.folder}. Put it on any host that serves https.")
