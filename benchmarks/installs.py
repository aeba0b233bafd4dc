"""Each way to install, from nothing to a finished game: `run.py bench installs [WAY...]`.

Each starts from what is committed, with an empty home folder and no Node on `PATH`. Not on Windows.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tools.harness.browser import Person, chromium

ROOT = Path(__file__).resolve().parent.parent
PYTHON = os.path.realpath(sys.executable)
PROGRAMS = ("git", "sh", "bash", "env", "echo", "uname")


class BareMachine:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        for name in ("home", "bin"):
            (folder / name).mkdir()
        for name in PROGRAMS:
            (folder / "bin" / name).symlink_to(str(shutil.which(name)))
        own = ("XDG_", "UV_", "VEGAS_", "NUMBA_", "VIRTUAL_ENV", "PYTHON")
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(own)},
            "HOME": str(folder / "home"),
            "PATH": str(folder / "bin"),
            # Stands in for the program that hands the link to the browser.
            "BROWSER": "echo",
        }

    def run(self, *command: str | Path) -> None:
        subprocess.run(command, cwd=self.folder, env=self.environment, check=True)

    def pip_install(self, what: str | Path) -> list[str | Path]:
        self.run(PYTHON, "-m", "venv", "env")
        self.run(self.folder / "env/bin/pip", "install", "-q", what)
        return [self.folder / "env/bin/vegas"]


def clone(machine: BareMachine) -> list[str | Path]:
    machine.run("git", "clone", "-q", ROOT, "clone")
    return [PYTHON, "clone/run.py"]


def wheel(machine: BareMachine) -> list[str | Path]:
    machine.run("git", "clone", "-q", ROOT, "clone")
    machine.run(PYTHON, "-m", "venv", "builder")
    machine.run("builder/bin/pip", "wheel", "-q", "--no-deps", "./clone")
    for folder in ("clone", "builder"):
        shutil.rmtree(machine.folder / folder)
    return machine.pip_install(next(machine.folder.glob("*.whl")))


def git(machine: BareMachine) -> list[str | Path]:
    return machine.pip_install(f"git+{ROOT.as_uri()}")


def play(link: str) -> None:
    with chromium() as browser:
        person = Person(browser, "desktop").visit(link)
        person.tap("New game")
        person.tap("Start")
        person.set_speed("Instant")
        assert not person.play().errors, person.errors


if __name__ == "__main__":
    for way in (clone, wheel, git):
        if sys.argv[1:] and way.__name__ not in sys.argv[1:]:
            continue
        with tempfile.TemporaryDirectory() as temporary:
            machine, start = BareMachine(Path(temporary)), time.perf_counter()
            with subprocess.Popen(
                way(machine), cwd=temporary, env=machine.environment, stdout=subprocess.PIPE
            ) as server:
                try:
                    assert server.stdout
                    link = server.stdout.readline().decode().split()[-1]
                    seconds = time.perf_counter() - start
                    play(link)
                finally:
                    server.terminate()
            print(f"{way.__name__}: serving after {seconds:.0f} s, and a whole game was played")
