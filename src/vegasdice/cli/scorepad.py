import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from typer import Argument

from ..errors import VegasError
from ..outputs import copy_folder
from ..words import say
from .options import Force

CLIENT = Path(__file__).parents[1] / "hosts/server/client"
PAGE = "vegas-scorepad.html"
SITE = "vegas-scorepad"


def scorepad(
    folder: Annotated[Path, Argument(metavar="DIR", help=say("help.scorepad.folder"))],
    force: Force = False,
) -> None:
    if not (CLIENT / "alone").exists():
        raise VegasError("no_client")
    with TemporaryDirectory() as stage:
        shutil.copytree(CLIENT / "alone", Path(stage, SITE), copy_function=shutil.copyfile)
        for place in (Path(stage), Path(stage, SITE)):
            shutil.copyfile(CLIENT / "scorepad" / PAGE, place / PAGE)
        copy_folder(Path(stage), folder, force)
    print(say("score.published", page=str(folder / PAGE), site=str(folder / SITE)))
