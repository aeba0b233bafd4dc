"""Malformed and out-of-turn input for a server of our own. None of it may do any harm."""

import json
import sqlite3
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from random import Random
from typing import Any, get_args
from urllib.parse import quote

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis_jsonschema import from_schema
from pydantic import TypeAdapter

from vegasdice import Game
from vegasdice.coach.drafts import draft_of
from vegasdice.parsing import to_json
from vegasdice.service import service  # noqa: F401
from vegasdice.service.routing import ROUTES
from vegasdice.tables.messages import Message

from .scorepad import facts, head, note
from .server import Device, Json, Server

ODD: list[Any] = [
    None, True, -1, 0, 1.5, 1e308, float("nan"), 2**70, "", " ", "\0", "\ud800", "é" * 70,
    "<script>", "' OR 1=1 --", "../../x", "cmd:ls", [], [[]], [1] * 50, {}, {"": {}}, {"place": 1},
]  # fmt: skip
# What even an onlooker may send with effect, or may send without being refused.
ALLOWED = {"ping", "in_view", "react", "claim"}
BATCH = 100
LOG = "a1" * 12


def examples(schema: Json, count: int) -> list[Any]:
    """Values that fit a JSON Schema."""
    found: list[Any] = []
    quiet = list(HealthCheck)

    @settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=quiet,
    )
    @given(from_schema(schema))
    def collect(value: Any) -> None:
        found.append(value)

    collect()
    return found


def _schema_of(kind: Any) -> Json:
    schema = TypeAdapter(kind).json_schema()
    for part in (schema, *schema.get("$defs", {}).values()):
        if "properties" in part:
            part["additionalProperties"] = False
    return schema


def spoil(value: Any, random: Random) -> Any:
    """The value with one part of it swapped for something odd."""
    if isinstance(value, dict) and value and random.random() < 0.9:
        key = random.choice(list(value))
        return {**value, key: spoil(value[key], random)}
    if isinstance(value, list) and value and random.random() < 0.7:
        return [spoil(value[0], random), *value[1:]]
    return random.choice(ODD)


def garble(text: str, random: Random) -> bytes:
    # An empty body is a fair way to ask for the defaults.
    cut = random.randint(1, len(text))
    return random.choice([text[:cut].encode(), random.randbytes(cut), b"[" * 2000, b"9" * 2000])


def bad_messages(at: int, random: Random, variety: int) -> Iterator[str | bytes]:
    kinds = get_args(Message)
    drawn = [found for kind in kinds for found in examples(_schema_of(kind), variety // len(kinds))]
    valid = [message for message in drawn if message["type"] not in ALLOWED]
    while True:
        message = random.choice(valid)
        if "at" in message and random.random() < 0.7:
            message = {**message, "at": at}
        dice = random.random()
        text = json.dumps(message if dice < 0.4 else spoil(message, random))[:8000]
        if dice < 0.9:
            yield text
        else:
            yield garble(text, random) if dice < 0.93 else garble(text, random).decode("latin-1")


def bad_requests(table: str, log: str, random: Random, variety: int) -> Iterator[Json]:
    """Calls to every route, as a stranger to the table and the log."""
    routes = [(route, route.body and examples(_schema_of(route.body), variety)) for route in ROUTES]
    while True:
        route, bodies = random.choice(routes)
        odd = quote(str(random.choice(ODD)).encode(errors="replace"), safe="")
        names = {"table": table, "log": log, "device": "2", "household": "2"}
        url = route.path.format(
            **{name: random.choice([real, odd]) for name, real in names.items()}
        )
        query = "&".join(f"{name}={odd}" for name in ("name", "answer", "after"))
        request: Json = {"method": route.method, "url": f"{url}?{query}"}
        if bodies:
            body = spoil(random.choice(bodies), random)
            # A body that still fits would be a fair request, so each also has a key too many.
            text = json.dumps({**body, "x": 1} if isinstance(body, dict) else body)
            request["content"] = (
                text if random.random() < 0.85 else garble(text[:-1] or "{", random)
            )
            request["headers"] = {"Content-Type": "application/json"}
        elif random.random() < 0.1:
            request["method"] = random.choice(["PUT", "PATCH", "TRACE"])
        yield request


def _dump(server: Server) -> list[str]:
    with closing(sqlite3.connect(server.data / "vegas.sqlite3")) as db:
        return list(db.iterdump())


def _new_address(device: Device, random: Random) -> None:
    """Rate limits would otherwise answer for the code that is under test."""
    address = f"127.2.{random.randrange(256)}.{random.randrange(256)}"
    device.headers["X-Forwarded-For"] = device.http.headers["X-Forwarded-For"] = address


def bombard(server: Server, messages: int, requests: int, seed: int = 0) -> Counter[str]:
    """Send so many of each, and count the answers by refusal code or HTTP status."""
    random, tally = Random(seed), Counter[str]()
    host, guest, stranger = (Device(server.url) for _ in range(3))
    page = host.open(host.new_table("Mina", "Joon", edition="royale", invite=True))
    page.do("start").settle().step()
    table = page.table["id"]
    guest.join(page.table["code"]).close()
    written = facts(head=head("Mina", "Joon"), e1=note(0, 90_000))
    host.http.post(f"logs/{LOG}", json={"marks": written, "format": 3}).raise_for_status()
    # The server makes its own key when it is first asked for it.
    host.http.get("push").raise_for_status()
    before, board = _dump(server), page.table["board"]

    texts = bad_messages(page.table["at"], random, max(100, messages // 100))
    for sent in range(0, messages, BATCH):
        _new_address(guest, random)
        socket, batch = guest.open(table), list(islice(texts, min(BATCH, messages - sent)))
        for text in batch:
            socket.socket.send(text)
        socket.sync()
        refusals = [message["code"] for message in socket.heard if message["type"] == "error"]
        assert len(refusals) == len(batch), "a message was not refused"
        tally.update(refusals)
        socket.close()

    calls = bad_requests(table, LOG, random, max(4, requests // 200))
    for request in islice(calls, requests):
        _new_address(stranger, random)
        answer = stranger.http.request(**request)
        assert answer.status_code < 500, request
        tally[str(answer.status_code)] += 1

    assert not (changed := set(_dump(server)) ^ set(before)), f"the database changed: {changed}"
    assert host.open(table).table["board"] == board, "the table changed"
    return tally


def _spoil_text(text: str, random: Random) -> str:
    return json.dumps(spoil(json.loads(text), random))


def _spoil_lines(lines: list[str], random: Random) -> list[str]:
    at = random.randrange(len(lines))
    return [*lines[:at], _spoil_text(lines[at], random), *lines[at + 1 :]]


def _spoil_table(games: Json, random: Random) -> Any:
    """It holds JSON inside its texts, which `spoil` alone would not reach."""
    table = dict(random.choice(games["tables"]))
    part = random.choice(["settings", "header", "lines"])
    table[part] = (_spoil_lines if part == "lines" else _spoil_text)(table[part], random)
    return table


def _spoil_backup(games: Json, random: Random) -> Any:
    whole = random.random() < 0.25
    return spoil(games, random) if whole else {**games, "tables": [_spoil_table(games, random)]}


def send_spoilt_files(server: Server, count: int, seed: int = 0) -> Counter[str]:
    """Real backups, copies, records and positions, each with one part spoilt.

    Some are still fair and are taken. Whatever is taken must then open.
    """
    random, tally, maker = Random(seed), Counter[str](), Device(server.url)
    short = {"edition": "royale", "options": {"rounds": 1, "dice": 4}}
    table = maker.new_table("Mina", "easy", **short)
    maker.open(table).settle().finish().close()
    maker.open(maker.new_table("Mina", "Joon", **short)).settle().step().step().close()
    maker.http.post("mixes", json={"name": "Quick", **short}).raise_for_status()
    games, record = maker.http.get("backup").json(), maker.record(table).splitlines()
    draft = json.loads(to_json(draft_of(Game("royale", 3, seed=seed).view())))
    for number in range(count):
        if number % 20 == 0:
            device = Device(server.url)
        _new_address(device, random)
        text = "\n".join(_spoil_lines(record, random))
        bodies = {
            "backup": _spoil_backup(games, random),
            "copies": _spoil_table(games, random),
            "records": {"data": b64encode(text.encode()).decode()},
            "draft": {"draft": spoil(draft, random)},
        }
        route = random.choice([*bodies])
        headers = {"Content-Type": "application/json"}
        answer = device.http.post(route, content=json.dumps(bodies[route]), headers=headers)
        assert answer.status_code < 500, (route, bodies[route])
        tally[f"{route} {answer.status_code}"] += 1
        if answer.is_success and route != "draft":
            for listed in device.hello()["tables"]:
                assert device.http.get(f"tables/{listed['id']}/record").status_code < 500
            for path in ("history", "progress", "backup"):
                device.http.get(path).raise_for_status()
    return tally
