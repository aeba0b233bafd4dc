"""Tables at their own pace: they go on with no page open, and tell whoever they then wait for."""

from dataclasses import dataclass, field, replace
from functools import partial

from ..storage import keys
from ..storage.store import Transaction, decode, transact
from ..tables import inputs
from ..tables.history import choices_of
from ..tables.own_pace import awaited_devices, turn_of
from ..tables.refusals import Damaged, NotFound
from ..tables.room import Room
from .devices import DAY
from .faults import reported
from .notifications import News, notify
from .open_table import OpenTable, Parts, spawn
from .open_tables import OpenTables, Place
from .ports import Pusher


@dataclass
class Waiting:
    turn: str
    since: int
    days: int
    deadline: int | None = None
    """Set by the reminder, so that a server that was off still gives its full notice."""
    told: dict[str, str] = field(default_factory=dict)
    """By device, the last turn that it was told of."""

    @property
    def notice(self) -> int:
        return min(DAY, self.days * DAY // 2)

    def is_due(self, now: int) -> bool:
        reminder = self.since + self.days * DAY - self.notice
        return bool(self.days) and self.turn != "end" and now >= (self.deadline or reminder)


class Tender:
    def __init__(self, parts: Parts, tables: OpenTables, pusher: Pusher | None) -> None:
        self._parts, self._tables, self._pusher = parts, tables, pusher
        self._again: dict[Place, bool] = {}
        """Those being tended, and whether they have changed since that began."""
        tables.on_change = self._changed

    async def wake_all(self) -> None:
        """Those that were on their way when the host stopped."""
        for name in await self._parts.store.scan(keys.AWAKE):
            household, table = name.split("/")
            self.wake((int(household), table))

    async def wake_overdue(self, household: int) -> None:
        for table, text in (await self._parts.store.scan(keys.home(household, "waiting"))).items():
            if (row := decode(text)) and Waiting(**row).is_due(self._parts.clock.now()):
                self.wake((household, table))

    def wake(self, place: Place) -> None:
        if place not in self._again:
            spawn(self._tend(place))
        self._again[place] = True

    def _changed(self, table: OpenTable) -> None:
        session = table.room.session
        if session.settings.own_pace and session.engine:
            self.wake((session.household, session.id))

    async def _tend(self, place: Place) -> None:
        try:
            async with self._tables.use(place) as table:
                while self._again[place] and not table.room.deleted:
                    self._again[place] = False
                    await self._rest_and_tell(table)
                    if rematch := table.room.session.settings.rematch:
                        await self._wake_if_marked((place[0], rematch))
                del self._again[place]
                return
        except (NotFound, Damaged):
            await self._parts.store.commit({_mark(place): None}, {})
        except Exception as error:
            # Its mark stays, so the next sweep tries again.
            reported(error, "a table at its own pace")
        self._again.pop(place, None)

    async def _wake_if_marked(self, place: Place) -> None:
        if await self._parts.store.get([_mark(place)]) != [None]:
            self.wake(place)

    async def _rest_and_tell(self, table: OpenTable) -> None:
        await table.handle(inputs.Woken())
        await table.until_at_rest()
        room = table.room
        if room.deleted:
            raise NotFound("no_table")
        news, overdue = await transact(self._parts.store, partial(self._note, room))
        if overdue:
            await table.handle(inputs.Overdue(turn_of(room.session)))
            self._again[room.session.household, room.session.id] = True
        for device, kind in news.items() if self._pusher else ():
            assert self._pusher
            spawn(notify(self._parts.store, self._pusher, device, kind, room.session))

    async def _note(self, room: Room, rows: Transaction) -> tuple[dict[int, News], bool]:
        """Who is to be told what, and whether the limit has passed. Nobody is told twice."""
        session, now, turn = room.session, self._parts.clock.now(), turn_of(room.session)
        household, settings = session.household, session.settings
        key, mark = keys.home(household, "waiting", session.id), _mark((household, session.id))
        if await rows.get(mark) == session.at:
            rows.delete(mark)
        days, row = settings.own_pace.days if settings.own_pace else 0, await rows.get(key)
        waiting = Waiting(**row) if row else Waiting(turn, now, days)
        if waiting.turn != turn:
            # The same vote may be called again.
            told = {device: ask for device, ask in waiting.told.items() if "vote" not in ask}
            waiting = Waiting(turn, now, days, told=told)
        players = [seat.device for seat in settings.seats if seat.device]
        awaited = players if turn == "end" else awaited_devices(session)
        kind: News = "end" if turn == "end" else "vote" if settings.vote else "turn"
        # A tile may come back to someone within one turn, after they have answered and gone.
        ask = f"{turn} {choices_of(session.game, session.to_move or 0) * (kind == 'turn')}"
        news = {device: kind for device in awaited if waiting.told.get(str(device)) != ask}
        overdue = waiting.is_due(now) and waiting.deadline is not None
        if waiting.is_due(now) and not overdue:
            waiting.deadline, news = now + waiting.notice, dict.fromkeys(awaited, "reminder")
            playing = keys.home(household, "playing", session.id)
            if listing := await rows.get(playing):
                rows.put(playing, listing | {"deadline": waiting.deadline})
        waiting = replace(waiting, told=waiting.told | dict.fromkeys(map(str, awaited), ask))
        if vars(waiting) != row:
            rows.put(key, waiting)
        return {
            device: kind for device, kind in news.items() if device not in room.looking
        }, overdue


def _mark(place: Place) -> str:
    return f"{keys.AWAKE}{place[0]}/{place[1]}"
