"""Fills the cache, for `warm_up`, without taking the cores from a game."""

import os
import sys
from threading import Thread

from .warming import compile_all


def end_with_parent() -> None:
    """Its pipe closes however it ends."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


Thread(target=end_with_parent, daemon=True).start()
if sys.platform != "win32":
    os.nice(5)
compile_all()
