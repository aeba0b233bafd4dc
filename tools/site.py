"""Writes the static site: `site DIR`. This gathers the Python, and `web/site/` packs it all."""

import os
import shutil
import subprocess
import sys
import tempfile
from hashlib import sha256
from importlib import metadata
from pathlib import Path

from vegasdice.bots import BOTS
from vegasdice.cli.console import never_fail_to_print
from vegasdice.cli.outputs import check_output, copy_folder
from vegasdice.errors import VegasError
from vegasdice.rules.tiles import TILES
from vegasdice.tables.home import Home, Reach, edition_cards
from vegasdice.tables.parsing import to_json

from .client import WEB, npm
from .find_uv import COPYING, find_uv

ROOT = WEB.parent
PLATFORM = ["--python-platform", "wasm32-pyemscripten_2026_0", "--python-version", "3.14"]
LIBRARIES = {"game": ["annotated-types", "dacite"], "sheets": ["chardet", "et-xmlfile", "openpyxl"]}
NOT_IN_A_BROWSER = ["arena", "cli", "envs", "server", "storage", "terminal"]
LIST = ".vegas-files"


def write_site(folder: Path, force: bool) -> None:
    check_output(folder / "index.html", force)
    with tempfile.TemporaryDirectory() as name:
        stage, site = Path(name, "stage"), Path(name, "site")
        _gather(stage)
        npm("run", "--silent", "site", "--", str(stage), str(_numpy()), str(site))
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

    def left_out(folder: str, _: list[str]) -> list[str]:
        return ["__pycache__", *(NOT_IN_A_BROWSER if Path(folder) == package else ())]

    shutil.copytree(package, stage / "game/vegasdice", ignore=left_out)
    for part, names in LIBRARIES.items():
        for file in (file for name in names for file in metadata.files(name) or ()):
            # What is compiled for this computer has its source beside it.
            if ".." not in file.parts and file.suffix not in (".pyc", ".so", ".pyd"):
                (stage / part / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(str(file.locate()), stage / part / file)
    home = Home([], edition_cards(), list(TILES), list(BOTS), Reach([], can_share=False), [], [])
    (stage / "home.json").write_text(to_json(home), "utf-8")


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
    folders = [word for word in sys.argv[1:] if word != "--force"]
    if len(folders) != 1 or folders[0].startswith("-"):
        print("Name one folder: python3 run.py site DIR [--force]", file=sys.stderr)
        sys.exit(2)
    never_fail_to_print()
    try:
        write_site(Path(folders[0]), force="--force" in sys.argv)
    except VegasError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot write {error.filename}: {error.strerror}.")
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
    print(f"The site is in {folders[0]}. Put it on any host that serves https.")
