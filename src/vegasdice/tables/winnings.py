"""The log of a game that was played on the screen."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, TypeAlias

from ..rules.dice import Colour, Spot
from ..rules.engine import Engine
from ..rules.money import UNIT
from ..rules.payout import rank
from ..rules.table import Table
from ..sheets.spelling import tidy
from ..sheets.winnings import Entry
from ..words import say
from .session import TableSession
from .settings import PAINTS

CASINOS = 7
Json: TypeAlias = dict[str, Any]


def facts_of_table(session: TableSession, played: int) -> list[Json]:
    players = [
        {"name": seat.name, "paint": seat.paint, "bot": not seat.is_someones}
        | ({"person": seat.person} if seat.person and seat.is_someones else {})
        | ({"mostly_bot": True} if seat.mostly_bot else {})
        | ({"replaced": True} if seat.is_stood_in_for else {})
        | ({"resigned": True} if number == session.game.resigned else {})
        for number, seat in enumerate(session.settings.seats)
    ]
    return facts_of_game(session.game, players, played)


def facts_of_game(engine: Engine, players: list[Json], played: int) -> list[Json]:
    """A finished game's log. A player has a `name`, `paint` and `bot`, and may have a `person`."""
    spare = [paint for paint in PAINTS if all(paint != player["paint"] for player in players)]
    rivals = zip(engine.table.rivals, spare, strict=False)
    players = players + [{"name": say(f"colour.{r}"), "paint": p, "bot": True} for r, p in rivals]
    table, options = engine.table, engine.table.options
    entries = list(_payouts(table))
    entries += [
        Entry(taking.round, None, taking.seat, taking.kind, abs(taking.amount))
        for taking in table.takings
        if taking.casino is None
    ]
    entries += [
        Entry(None, None, seat, "chips", n * UNIT) for seat, n in enumerate(table.chips) if n
    ]
    head = {
        "kind": "head",
        "edition": engine.setup.edition,
        "tie_break": "together"
        if options.solo and options.beat == "together"
        else options.tie_break,
        "rounds": options.rounds,
        "slot": options.slot_machine,
        "bonus": options.bonus_cards,
        "face_up": options.face_up,
        "finished": True,
        "played": played,
        "on_screen": True,
        "players": [player | {"name": tidy(player["name"])} for player in players],
    }
    values = (dict(zip(Entry._fields[:5], entry, strict=False)) for entry in entries)
    facts = ({"id": f"e{n}", "at": n, "value": value} for n, value in enumerate(values, 1))
    return [{"id": "head", "at": 1, "value": head}, *facts]


def _payouts(table: Table) -> Iterator[Entry]:
    """The notes that seats and rivals took and, for a tie, the note that winning it would pay."""
    seats: dict[Colour, int] = {c: n for n, c in enumerate([*table.seats, *table.rivals])}
    for round_, events in groupby(table.events, lambda event: event.round):
        numbers = range(1, table.casino_count + 1)
        spots = {f"casino-{n}": Spot("", n, shown=[] if n == CASINOS else None) for n in numbers}
        for event in events:
            for transfer in event.transfers:
                for name, way in ((transfer.source, -1), (transfer.target, 1)):
                    if name in spots:
                        spots[name].carry_out(transfer, way)
            if event.kind in ("paid", "unpaid") and event.casino:
                spots[f"casino-{event.casino}"].notes.append(event.amount)
        for spot in spots.values():
            strengths = spot.strengths()
            ranking = rank(strengths)
            for colour in (colour for colour in strengths if colour in seats):
                rivals = {other: strengths[other] for other in (*ranking, colour)}
                if (place := rank(rivals).index(colour)) < len(spot.notes):
                    kind = "note" if colour in ranking else "tie"
                    yield Entry(round_, spot.casino, seats[colour], kind, spot.notes[place])
