from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from typer import Argument

from ..words import say
from .options import Force
from .outputs import copy_folder


def scorepad(
    folder: Annotated[Path, Argument(metavar="DIR", help=say("help.scorepad.folder"))],
    force: Force = False,
) -> None:
    from .scorepad_page import PAGE, SITE, publish

    with TemporaryDirectory() as stage:
        publish(Path(__file__).parents[1] / "hosts/server/client/scorepad", Path(stage))
        copy_folder(Path(stage), folder, force)
    print(say("score.published", page=str(folder / PAGE), site=str(folder / SITE)))
