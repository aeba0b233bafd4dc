"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from ..words import say

Data = Annotated[
    Path | None, Option("--data", envvar="VEGAS_DATA", metavar="DIR", help=say("help.data"))
]
Port = Annotated[int | None, Option("--port", min=0, max=65535, metavar="P", help=say("help.port"))]
Share = Annotated[bool, Option("--share", help=say("help.share"))]
ShareOn = Annotated[
    list[str] | None, Option("--share-on", metavar="ADDRESS", help=say("help.share_on"))
]
Force = Annotated[bool, Option("--force", help=say("help.force"))]
