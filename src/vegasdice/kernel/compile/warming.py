"""Getting the kernel ready while a game goes on."""

import logging
import sys
from importlib import import_module
from subprocess import PIPE, STDOUT, Popen
from threading import Event, Lock, Thread

from .cache import COMPLETE, cache_folder
from .numba_check import can_compile, give_up

done, _begun = Event(), Lock()


def start() -> None:
    if _begun.acquire(blocking=False):
        Thread(target=_warm, name="kernel", daemon=True).start()


def compile_all() -> None:
    """All that bots and the coach call. The rest compiles when it is first used."""
    import_module("..search.first_calls", __package__).call_each_entry()


def _warm() -> None:
    try:
        _fill_cache()
        if can_compile():
            compile_all()
    except Exception as error:
        give_up(error)
    finally:
        done.set()


def _fill_cache() -> None:
    folder = cache_folder()
    if not folder or (folder / COMPLETE).exists():
        return
    # Compiling here would hold the interpreter's lock, and so slow every table.
    command = [sys.executable, "-P", "-m", str(__package__)]
    try:
        with Popen(command, stdin=PIPE, stdout=PIPE, stderr=STDOUT) as child:
            # Its standard input stays open meanwhile, as the sign that we are alive.
            assert child.stdout
            said = child.stdout.read().decode(errors="replace")
            status = child.wait()
        if not status:
            (folder / COMPLETE).touch()
            return
        cause = f"Exit status {status}.\n{said.strip()}"
    except OSError as error:
        cause = repr(error)
    logging.getLogger("vegasdice").warning("The process that compiles the kernel failed. %s", cause)
