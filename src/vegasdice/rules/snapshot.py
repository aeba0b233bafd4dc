"""A table between two turns, kept so that a copy or an undo need replay little.

It shares what it can with the table. So a spot's dice and notes, the pile, the cards and a
plug-in's attributes are replaced when they change, and never changed in place.
"""

from operator import attrgetter
from typing import Any, NamedTuple

from .dice import Die, Spot
from .plugin import Plugin
from .table import Table

_BY_ROUND = (
    *("options", "seats", "casino_count", "pile", "round", "first", "next_first", "rivals"),
    *("reveals", "seen", "cards", "top_takers", "paid_out"),
)
_BY_TURN = ("turn", "next_turn", "roll", "placed", "black", "black_rolls", "asked")
_by_round, _by_turn = attrgetter(*_BY_ROUND), attrgetter(*_BY_TURN)
_marks, _dice = (
    attrgetter("name", "casino", "notes", "barred", "shown", "closed"),
    attrgetter("dice"),
)


class Snapshot(NamedTuple):
    slow: tuple[Any, ...]
    """What most turns leave alone. One snapshot shares it with the next."""
    turn: tuple[Any, ...]
    dice: tuple[dict[Die, int], ...]
    counts: tuple[int, ...]
    events: int
    takings: int
    steps: int
    """How many lines were in force."""


def take_snapshot(table: Table, steps: int, last: Snapshot | None = None) -> Snapshot:
    spots = table.spots.values()
    plugins = [(type(plugin), vars(plugin).copy()) for plugin in table.plugins]
    slow = _by_round(table), [*map(_marks, spots)], plugins
    return Snapshot(
        last.slow if last and last.slow == slow else slow,
        _by_turn(table),
        (*map(_dice, spots),),
        (*table.money, *table.notes, *table.chips, *table.turns),
        len(table.events),
        len(table.takings),
        steps,
    )


def restore(snapshot: Snapshot, later: Table | None = None) -> Table:
    """A new table. Its events and takings so far are the first of a `later` one's."""
    table, (by_round, marks, plugins) = Table.__new__(Table), snapshot.slow
    vars(table).update(zip(_BY_ROUND + _BY_TURN, by_round + snapshot.turn, strict=True))
    table.events = later.events[: snapshot.events] if later else []
    table.takings = later.takings[: snapshot.takings] if later else []
    seats, counts = len(table.seats), [*snapshot.counts]
    table.money, table.notes = counts[:seats], counts[seats : 2 * seats]
    table.chips, table.turns = counts[2 * seats : 3 * seats], counts[3 * seats :]
    table.spots = {
        name: Spot(name, casino, notes, dice, barred, shown, closed)
        for (name, casino, notes, barred, shown, closed), dice in zip(
            marks, snapshot.dice, strict=True
        )
    }
    spots = [*table.spots.values()]
    table.hands, table.casinos = spots[:seats], spots[seats : seats + table.casino_count]
    table.plugins = [_plugin(kind, state, table) for kind, state in plugins]
    return table


def _plugin(kind: type[Plugin], state: dict[str, Any], table: Table) -> Plugin:
    plugin = kind.__new__(kind)
    plugin.table = table
    for name, value in state.items():
        setattr(plugin, name, table.spots[value.name] if type(value) is Spot else value)
    return plugin
