"""A kernel game told line by line, as a record that the engine can check."""

from collections.abc import Iterator

from ...rules.money import UNIT
from ...rules.moves import Line
from ..compile.entries import entry
from ..supported import TILES
from .layout import CASINOS, NO_MOVE, Table, Tables
from .play import play
from .tables import unpacked
from .tiles.moves import move_of
from .tiles.names import LAST_ROLL


@entry
def step(tables: Tables) -> bool:
    return play(tables[0])


def lines_of(tables: Tables) -> Iterator[Line]:
    """From a game's start to its end. A line is given while the table still shows its turn."""
    table = tables[0]
    table.pauses, dealt = -1, 0
    going = table.choice != NO_MOVE or step(tables)
    while going:
        if table.round_now != dealt:
            dealt = table.round_now
            yield from _opening(table)
        asked, choice = table.asked, int(table.choice)
        seat = {"seat": int(table.chooser if asked else table.seat)}
        if not asked:
            yield seat | _dice(table.rolled_small, table.rolled_white, table.rolled_big)
        if 0 < asked <= LAST_ROLL:
            yield seat | {"black": [(choice & 7) + 1, (choice >> 3) + 1]}
        # The engine does not put a question that has one answer.
        elif not asked or table.offer_count > 1:
            yield seat | move_of(table, choice)
        going = step(tables)


def _opening(table: Table) -> Iterator[Line]:
    notes = [unpacked(casino, 15) for casino in table.notes]
    yield {"deal": [[note * UNIT for note in casino if note] for casino in notes]}
    if table.tile_casinos:
        yield {"tiles": [TILES[tile - 1] for tile in table.tile[: table.tile_casinos]]}
    white, neutral, big = table.scattered
    yield from filter(None, (_dice(0, white, 0), _dice(0, neutral, big)))


def _dice(own: int, neutral: int, big: int) -> Line:
    line = {"roll": _faces(own), "neutral": _faces(neutral), "big": sum(_faces(big))}
    return {key: faces for key, faces in line.items() if faces}


def _faces(counts: int) -> list[int]:
    dice = unpacked(counts, CASINOS) if counts else []
    return [face for face, count in enumerate(dice, 1) for _ in range(count)]
