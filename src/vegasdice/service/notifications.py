"""What a device with no page open is told. It holds only what any onlooker could see."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from annotated_types import MaxLen

from ..parsing import Strict, to_json
from ..storage import keys
from ..storage.store import Conflict, Store, Transaction, decode
from ..tables.messages import Word
from ..tables.session import TableSession
from ..words import say, speaking
from . import limits
from .devices import get_device
from .faults import reported
from .ports import Pusher
from .stored_tables import list_tables

News: TypeAlias = Literal["turn", "vote", "reminder", "end"]


@dataclass
class Subscription(Strict):
    endpoint: Annotated[str, MaxLen(2000)]
    p256dh: Annotated[str, MaxLen(100)]
    auth: Word
    language: Word

    @property
    def keys(self) -> dict[str, str]:
        return {"p256dh": self.p256dh, "auth": self.auth}


async def turns_of(store: Store, household: int, device: int) -> list[str]:
    """The tables that wait for a device, the one that has waited longest first."""
    tables = await list_tables(store, household, device, limits.TABLES_LISTED, finished=False)
    return [table.id for table in reversed(tables) if device in table.awaited]


async def notify(
    store: Store, pusher: Pusher, device: int, news: News, session: TableSession
) -> None:
    try:
        rows, key = Transaction(store), f"{keys.PUSH}{device}"
        text, known = await rows.text(key), await get_device(rows, device)
        if not (known and (row := decode(text))):
            return
        subscription, others = (
            Subscription(**row),
            [s.name for s in session.settings.seats if s.device != device],
        )
        with speaking(subscription.language):
            title, body = (
                say(f"push.{news}"),
                say("push.with", who=others, edition=say(f"edition.{session.settings.edition}")),
            )
        count = len(await turns_of(store, known.household, device))
        message = to_json({"title": title, "body": body, "table": session.id, "count": count})
        if not await pusher.send(subscription.endpoint, subscription.keys, message):
            # It holds only if the device has not subscribed anew meanwhile.
            rows.delete(key)
            with suppress(Conflict):
                await rows.commit()
    except Exception as error:
        reported(error, "a notification")
