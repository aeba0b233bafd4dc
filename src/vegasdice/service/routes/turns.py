"""The games that wait for a device, and its notifications of them."""

from dataclasses import dataclass

from ...parsing import to_json
from ...storage import keys
from ...tables.refusals import Refused
from ..notifications import Subscription, turns_of
from ..ports import Pusher
from ..routing import Call, route


@dataclass
class PushKey:
    key: str


@route("GET turns", who="guests")
async def turns(call: Call) -> list[str]:
    return await turns_of(call.app.store, call.household, call.device.id)


@route("GET push", who="guests")
async def push_key(call: Call) -> PushKey:
    return PushKey(await _pusher(call).public_key())


@route("POST push", who="guests")
async def subscribe(call: Call, body: Subscription) -> None:
    _pusher(call).check(body.endpoint, body.keys)
    await call.app.store.commit({f"{keys.PUSH}{call.device.id}": to_json(body)}, {})


@route("DELETE push", who="guests")
async def unsubscribe(call: Call) -> None:
    await call.app.store.commit({f"{keys.PUSH}{call.device.id}": None}, {})


def _pusher(call: Call) -> Pusher:
    if call.app.pusher is None:
        raise Refused("no_push")
    return call.app.pusher
