"""Where compiled code is kept: never beside the source, which may be read-only."""

import os
import shutil
import tempfile
import time
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

COMPLETE = "complete"
"""A file that says that all that bots call has been compiled."""
UNUSED_DAYS = 14
"""Two versions that are both in use, as in two environments, must not drive each other out."""


@cache
def fingerprint() -> str:
    """Of all the kernel's source, since Numba notices a change only in a function's own file."""
    digest = sha256()
    for path in sorted(Path(__file__).parents[1].rglob("*.py")):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]


@cache
def cache_folder() -> Path | None:
    """None where nothing can be written, and then each process compiles for itself."""
    home = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("vegas-dice", appauthor=False)
    folder = Path(home) / f"kernel-{fingerprint()}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    _remove_unused(folder)
    _remove_spoilt(folder)
    return folder


def sealed(content: bytes) -> bytes:
    """With its digest at the end, where Numba's `pickle` does not look."""
    return content + sha256(content).digest()


def _remove_spoilt(folder: Path) -> None:
    """Numba would run whatever machine code it finds. What it misses, it compiles again."""
    for path in folder.rglob("*.nb[ic]"):
        with suppress(OSError):
            content = path.read_bytes()
            if sealed(content[: -sha256().digest_size]) != content:
                path.unlink()
                (folder / COMPLETE).unlink(missing_ok=True)


def _remove_unused(ours: Path) -> None:
    """Other versions' folders. Each use touches its own."""
    with suppress(OSError):
        ours.touch()
        for folder in ours.parent.glob(f"kernel-{'[0-9a-f]' * len(fingerprint())}"):
            if time.time() - folder.stat().st_mtime > UNUSED_DAYS * 24 * 3600:
                shutil.rmtree(folder)
