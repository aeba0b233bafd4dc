"""Waiting for the kernel, and saying so if that takes a while."""

import sys

from ... import kernel
from ...words import say

PATIENCE_SECONDS = 4


def get_ready() -> None:
    kernel.warm_up()
    if not kernel.ready(PATIENCE_SECONDS):
        print(say("term.getting_ready"), file=sys.stderr, flush=True)
        # In short waits, so that Ctrl-C is heard on every system.
        while not kernel.ready(0.2):
            pass
