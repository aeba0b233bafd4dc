from pathlib import Path
from typing import Annotated

from typer import Argument

from ..words import say


def scorepad(
    folder: Annotated[Path, Argument(metavar="DIR", help=say("help.scorepad.folder"))],
) -> None:
    from ..scorepad.publishing import publish

    page, site = publish(Path(__file__).parents[1] / "server/client/scorepad", folder)
    print(say("score.published", page=str(page), site=str(site)))
