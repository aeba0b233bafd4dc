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
    invite: Annotated[bool, Option("--invite", help=say("help.household.invite"))] = False,
    remove: Annotated[int | None, Option(metavar="N", help=say("help.household.remove"))] = None,
    data: Data = None,
) -> None:
    import asyncio
    import time
    from functools import partial

    from ..hosts.server.network import USUAL_PORT, url_of
    from ..service.members import list_households, remove_household
    from ..storage.database import connect, data_folder, setting
    from ..storage.keys import HOUSEHOLD, OWNER
    from ..storage.sqlite import SqliteStore
    from ..storage.store import transact
    from .serving import door_link

    with closing(connect(data_folder(data))) as db:
        store, url = SqliteStore(db), setting(db, "url") or url_of("127.0.0.1", USUAL_PORT)
        if remove is not None:
            asyncio.run(transact(store, partial(remove_household, remove, int(time.time()))))
            print(say("cli.household.removed", number=remove))
        elif invite:
            print(say("cli.household.invitation", link=door_link(db, url, None)))
        elif list_all:
            for card in asyncio.run(list_households(store)):
                names = card.names or say("start.scorepad" if card.games else "household.no_games")
                print(say("cli.household.row", number=card.id, names=names))
        elif number in (None, OWNER) or asyncio.run(store.get([f"{HOUSEHOLD}{number}"]))[0]:
            print(say("cli.household.link", link=door_link(db, url, number or OWNER)))
        else:
            raise VegasError("no_household", given=number)
