"""Getting the kernel ready while a game goes on."""

import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from threading import Event, Lock, Thread

from .cache import cache_folder
from .cover import installed

MODULES = ("rollouts", "search", "duel")
"""Those that bots and the coach call. The others compile when they are first used."""

_ready, _begun = Event(), Lock()


def warm_up() -> None:
    """Start compiling, or loading from the cache, and return at once. Again, it does nothing."""
    if not installed():
        _ready.set()
    elif _begun.acquire(blocking=False):
        Thread(target=_warm, name="kernel", daemon=True).start()


def ready(wait: float = 0) -> bool:
    """Whether there is nothing left to wait for. A call made sooner is right too, but waits."""
    return _ready.wait(wait)


def compile_all() -> None:
    from .jit import ENTRIES

    for module in MODULES:
        import_module(f".{module}", __package__)
    for function, types in ENTRIES:
        function.compile(types)
    _ready.set()


def _warm() -> None:
    folder = cache_folder()
    if folder and not (folder / "complete").exists():
        # Compiling here would hold the interpreter's lock, and so slow every table.
        with suppress(OSError, subprocess.CalledProcessError):
            quiet = subprocess.DEVNULL
            command = [sys.executable, "-P", "-m", str(__package__)]
            subprocess.run(command, stdin=quiet, stdout=quiet, stderr=quiet, check=True)
            (folder / "complete").touch()
    try:
        compile_all()
    finally:
        # After a failure, the next call meets the cause rather than wait for ever.
        _ready.set()
