"""The most crowded positions that the rules allow, reached by rigging the deal and the rolls."""

from pathlib import Path
from typing import Any

from vegasdice.rules.engine import Engine
from vegasdice.rules.view import offers_to
from vegasdice.tables.session import TableSession

from .saved import asks, next_line, save_game_at

NAMES = ("Mina", "W" * 80, "Grandma Sora", "김준호네 할머니", "Zoë", "Ali", "Bea", "Chen")
# With a minimum of $150,000, the smallest notes and the rainbows make a pile of 17 at casino 1.
DEAL = [[0] * 6 + [1] * 6 + [2] * 5, [3] * 5, [4] * 4, [2, 2, 2, 3, 3, 4], [5] * 3, [10, 9], [7, 8]]
TILES = ["F2", "H1", "D1", "G2", "B2", "C2"]
RICH = {"dice": 12, "minimum": 150_000, "rainbow": True, "rainbow_worth": 0}
# The rules do not let these two meet.
MODULES = dict.fromkeys(["bonus_cards", "action_cards", "slot_machine", "chips"], True)
SIX_TILES = {"tiles": TILES, "tile_casinos": 6, "chips": True}
CROWDS: dict[str, tuple[str, int, dict[str, Any]]] = {
    "modules": ("boulevard", 8, {**RICH, **MODULES}),
    "tiles": ("boulevard", 8, {"dice": 12, "minimum": 150_000, **SIX_TILES}),
    "phantom": ("boulevard", 5, {**RICH, **MODULES, "phantom": True, "face_up": True}),
    "royale": ("royale", 3, {"dice": 12, **SIX_TILES}),
    "children": ("boulevard", 8, {**RICH, **MODULES, "face_up": True, "children": True}),
}
VISITS = (1, 4, 6, 2)


def _rigged(session: TableSession) -> dict[str, Any]:
    """Everyone visits the same casinos: the first with no ties, and the others with many."""
    line, table = dict(next_line(session)), session.game.table
    if "deal" in line and table.options.money == "notes":
        kept = [[n for n in notes if n or table.options.rainbow] for notes in DEAL]
        line["deal"] = [[10_000 * note for note in notes] for notes in kept[: len(line["deal"])]]
    elif "tiles" in line:
        line["tiles"] = TILES
    elif "roll" in line:
        seat, dice = line["seat"], len(line["roll"])
        turn = _turns(session.game, seat)
        casino = VISITS[turn % len(VISITS)]
        wanted = seat + 1 if turn == 0 else 1 + (seat < 3 and turn == 1) * seat
        others = [face for face in range(1, 7) if face != casino]
        line["roll"] = ([casino] * wanted + others * 3)[:dice]
        if "big" in line:
            line["big"] = others[0]
    elif "seat" in line:
        wanted = {"place": VISITS[_turns(session.game, line["seat"]) % len(VISITS)]}
        moves = [dict(offer.move) for offer in offers_to(session.game, line["seat"])]
        move = next((move for move in (wanted, {"skip": True}) if move in moves), None)
        line = {"seat": line["seat"], **move} if move else line
    return line


def _turns(engine: Engine, seat: int) -> int:
    return sum(event.kind == "placed" and event.who == seat for event in engine.table.events)


def save_crowd(data: Path, name: str, turns: int = 3) -> str:
    """A table at which everyone has placed dice so many times, and one of them has rolled again."""
    edition, seats, options = CROWDS[name]

    def moment(engine: Engine) -> bool:
        return asks("place")(engine) and all(_turns(engine, n) >= turns for n in range(seats))

    return save_game_at(data, moment, edition, NAMES[:seats], script=_rigged, **options)
