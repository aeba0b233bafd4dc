"""The routes that need Python. Each imports its own libraries, so that a game starts sooner."""

import asyncio
import json
from base64 import b64decode
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import parse_qs, urlsplit

from ..bots import BOTS
from ..errors import VegasError
from ..rules.refusal import Refusal
from ..runtime.faults import reported
from ..tables import inputs, limits
from ..tables.backup import KeptGames
from ..tables.effects import Write
from ..tables.home import Preset, TableId, check_table
from ..tables.machine import view_for_hint
from ..tables.messages import NewTable
from ..tables.parsing import parse, to_json
from ..tables.practice import Branch, Daily, daily_challenge, from_moment, from_record
from ..tables.refusals import Damaged
from ..tables.seating import new_session
from ..tables.session import TableSession
from ..tables.tutorial import lessons
from ..tables.updates import error_message
from . import store
from .restoring import restore
from .tables import PocketTables
from .worker import THIS_DEVICE, Worker, need, needs_server

if TYPE_CHECKING:
    from ..runtime.reviews import Reviews

T = TypeVar("T")
Answer = tuple[int, str]


class Pocket:
    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        self.tables = PocketTables(worker)

    async def request(self, method: str, path: str, body: str) -> str:
        """The status, a space, and the answer."""
        try:
            url = urlsplit(path)
            given = json.loads(body) if body else parse_qs(url.query)
            status, text = await self._route(method, url.path.split("/"), given)
        except Exception as error:
            told = reported(VegasError.of(error) if isinstance(error, Refusal) else error, path)
            status, text = getattr(told, "status", 400), to_json(error_message(told))
        return f"{status} {text}"

    async def _route(self, method: str, path: list[str], body: dict[str, Any]) -> Answer:
        match [method, *path]:
            case ["POST", "tables"]:
                return 201, to_json(await self._open(parse(NewTable, body)))
            case ["POST", "check"]:
                return 200, to_json(check_table(parse(NewTable, body), THIS_DEVICE, tuple(BOTS)))
            case ["POST", "mixes"]:
                return await self._save_preset(parse(Preset, body | {"name": body["name"].strip()}))
            case ["GET", "tutorial"]:
                name, answers = body.get("name", ["basics"])[0], body.get("answer", [])
                return 200, to_json(lessons(name, [int(one) for one in answers]))
            case ["GET", "tables", table, "record"]:
                return 200, await self._record(table)
            case ["DELETE", "tables", table]:
                return await self._delete(table)
            case ["POST", "tables", table, "hint"]:
                return 200, await self._hint(table, body["at"])
            case ["GET" | "POST", "tables", table, "review"]:
                return await self._reviews.answer(await self._session(table), method == "GET")
            case ["POST", "tables", table, "branch"]:
                step, session = parse(Branch, body).step, await self._session(table)
                return await self._keep(from_moment(session, step, THIS_DEVICE.household))
            case ["POST", "records"]:
                return await self._keep(from_record(b64decode(body["data"]), THIS_DEVICE.household))
            case ["POST", "daily"]:
                return await self._keep(daily_challenge(parse(Daily, body), THIS_DEVICE))
            case ["POST", "advice"]:
                return 200, await self._advice(body["position"])
            case ["POST", "draft"]:
                from ..coach.draft_sheets import fill_in

                return 200, to_json(fill_in(body["draft"]))
            case ["POST", "backup"]:
                return 200, to_json(await restore(self.worker, parse(KeptGames, body)))
            case ["POST", "sheets"]:
                return 200, await self._read_sheet(
                    b64decode(body["data"]), body["language"], body.get("answers")
                )
        raise needs_server()

    async def _open(self, wanted: NewTable) -> TableId:
        if wanted.invite:
            raise needs_server()
        session = new_session(wanted, THIS_DEVICE, tuple(BOTS))
        await store.save(self.worker, [Write("open", session)])
        return TableId(session.id)

    async def _keep(self, session: TableSession) -> Answer:
        if not await self.worker.load(session.id):
            await store.save(self.worker, [Write("played", session)])
        return 201, to_json(TableId(session.id))

    async def _session(self, table: str) -> TableSession:
        return (await self.tables.host_of(table)).room.session

    async def _save_preset(self, preset: Preset) -> Answer:
        preset.check()
        change = {"kind": "preset", "preset": preset, "most": limits.PRESETS_PER_HOUSEHOLD}
        await store.store(self.worker, [change])
        return 204, ""

    async def _record(self, table: str) -> str:
        try:
            return (await self._session(table)).record()
        except Damaged:
            return (await store.fetch(self.worker, table))[0].salvage()

    async def _delete(self, table: str) -> Answer:
        try:
            await (await self.tables.host_of(table)).handle(inputs.Deleted(THIS_DEVICE))
        except Damaged:
            await store.store(self.worker, [{"kind": "delete", "row": {"id": table}}])
        return 204, ""

    async def _think(self, job: Callable[..., T], *arguments: object) -> T:
        await need(self.worker, "numpy")
        # There is one thread, so let what is waiting go first.
        await asyncio.sleep(0.001)
        return job(*arguments)

    async def _hint(self, table: str, at: int) -> str:
        from ..coach.hints import hint_for

        view = view_for_hint((await self.tables.host_of(table)).room, THIS_DEVICE, at)
        hint = await self._think(hint_for, view)
        assert view.seat is not None
        await (await self.tables.host_of(table)).handle(inputs.HintGiven(view.seat, at))
        return to_json(hint)

    async def _advice(self, position: dict[str, Any]) -> str:
        from ..coach.answers import hint_at

        return to_json(await self._think(hint_at, position))

    @cached_property
    def _reviews(self) -> "Reviews":
        from ..runtime.reviews import Reviews

        return Reviews(self._think, store.StoredReviews(self.worker), decisions_a_job=1)

    async def _read_sheet(self, data: bytes, language: str, answers: dict[str, str] | None) -> str:
        await need(self.worker, "sheets")
        from ..scorepad.sheets.reading import read_sheet

        return to_json(read_sheet(data, language, answers))
