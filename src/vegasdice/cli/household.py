from contextlib import closing
from typing import Annotated

from typer import Argument, Option

from ..errors import VegasError
from ..words import say
from .options import Data


def household(
    number: Annotated[
        int | None, Argument(metavar="[N]", help=say("help.household.number"))
    ] = None,
    list_all: Annotated[bool, Option("--list", help=say("help.household.list"))] = False,
    data: Data = None,
) -> None:
    import asyncio

    from ..hosts.server.network import USUAL_PORT, url_of
    from ..service.stored_tables import households_with_games
    from ..storage.database import connect, data_folder, setting
    from ..storage.keys import OWNER
    from ..storage.sqlite import SqliteStore
    from .serving import door_link

    with closing(connect(data_folder(data))) as db:
        known = asyncio.run(households_with_games(SqliteStore(db)))
        if list_all:
            for found, names in known.items():
                print(say("cli.household.row", number=found, names=names or say("start.scorepad")))
            return
        if number not in (None, OWNER, *known):
            raise VegasError("no_household", given=number)
        url = setting(db, "url") or url_of("127.0.0.1", USUAL_PORT)
        print(say("cli.household.link", link=door_link(db, url, number or OWNER)))
