"""Writing out the scorepad, to be used with no server."""

import shutil
from pathlib import Path

from ..errors import VegasError

PAGE = "vegas-scorepad.html"
SITE = "vegas-scorepad"
_SERVED = '<meta name="vegas-server" content="../" />'
"""Tells the page where to sync to."""


def publish(built: Path, folder: Path) -> None:
    """Write the single file and the folder for a static host into an empty folder."""
    if not (built / PAGE).exists():
        raise VegasError("no_client")
    shutil.copytree(built, folder / SITE, copy_function=shutil.copyfile)
    index = (built / "index.html").read_text(encoding="utf-8")
    (folder / SITE / "index.html").write_text(index.replace(_SERVED, ""), encoding="utf-8")
    shutil.copyfile(built / PAGE, folder / PAGE)
