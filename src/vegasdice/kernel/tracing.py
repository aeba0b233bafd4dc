"""A kernel game told line by line, as a record that the engine can check."""

from collections.abc import Iterator

from ..rules.money import UNIT
from ..rules.moves import Line
from .jit import entry
from .layout import CASINOS, NO_MOVE, PASS, TABLES, Table, Tables
from .play import play
from .tables import unpacked


@entry(TABLES)
def step(tables: Tables) -> bool:
    return play(tables[0])


def lines_of(tables: Tables) -> Iterator[Line]:
    """From a game's start to its end. A line is given while the table still shows its turn."""
    table = tables[0]
    table["pauses"], dealt = -1, 0
    going = table["choice"] != NO_MOVE or step(tables)
    while going:
        if table["round_now"] != dealt:
            dealt = table["round_now"]
            yield from _opening(table)
        seat, choice = {"seat": int(table["seat"])}, int(table["choice"])
        yield seat | _dice(table["rolled_small"], table["rolled_white"], table["rolled_big"])
        yield seat | ({"pass": True} if choice == PASS else {"place": choice + 1})
        going = step(tables)


def _opening(table: Table) -> Iterator[Line]:
    notes = [unpacked(casino, 15) for casino in table["notes"]]
    yield {"deal": [[note * UNIT for note in casino if note] for casino in notes]}
    white, neutral, big = table["scattered"]
    yield from filter(None, (_dice(0, white, 0), _dice(0, neutral, big)))


def _dice(own: int, neutral: int, big: int) -> Line:
    line = {"roll": _faces(own), "neutral": _faces(neutral), "big": sum(_faces(big))}
    return {key: faces for key, faces in line.items() if faces}


def _faces(counts: int) -> list[int]:
    dice = unpacked(counts, CASINOS) if counts else []
    return [face for face, count in enumerate(dice, 1) for _ in range(count)]
