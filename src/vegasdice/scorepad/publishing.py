"""Writing out the scorepad, to be used with no server."""

import shutil
from pathlib import Path

from ..errors import VegasError

PAGE = "vegas-scorepad.html"
_SERVED = '<meta name="vegas-server" content="../" />'
"""Tells the page where to sync to."""


def publish(built: Path, folder: Path) -> tuple[Path, Path]:
    """Write the single file and the folder for a static host, over any earlier copy of them."""
    if not (built / PAGE).exists():
        raise VegasError("no_client")
    page, site = folder / PAGE, folder / "vegas-scorepad"
    try:
        for source in filter(Path.is_file, built.rglob("*")):
            target = site / source.relative_to(built)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
        index = (built / "index.html").read_text(encoding="utf-8")
        (site / "index.html").write_text(index.replace(_SERVED, ""), encoding="utf-8")
        shutil.copyfile(built / PAGE, page)
    except OSError as error:
        raise VegasError("unwritable", file=str(folder), cause=error.strerror) from None
    return page, site
