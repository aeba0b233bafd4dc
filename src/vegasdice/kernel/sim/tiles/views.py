"""From the tiles that a seat sees to the kernel's table."""

from typing import Any

from ....rules.money import UNIT
from ....rules.standing import Standing
from ....rules.view import Board, TileView, View
from ..layout import CASINOS, Table
from . import names
from .black_box import ask_pile, begin_box
from .block_it import ask_block
from .common import changed
from .double_down import ask_double
from .fifty_fifty import ask_call
from .handicap import ask_lift
from .knockout import ask_next_rival
from .lucky_punch import ask_number, close_fist
from .my_choice import ask_activate, ask_gold, ask_use
from .nice_dice import ask_nice
from .no_entry import ask_barrier
from .power_play import ask_power
from .prime_time import ask_put
from .shift import ask_shift
from .turns import pay_tiles, set_tile


def lay_tiles(table: Table, board: Board) -> None:
    """Those that the kernel knows."""
    for number, casino in enumerate(board.casinos[:CASINOS]):
        table.barred |= casino.barred << number
        for stake in casino.stakes:
            if isinstance(stake.colour, int):
                table.big_at[number] |= ("big" in stake.dice) << stake.colour
    for tile in board.tiles:
        if tile.id in names.TILE_NUMBERS:
            set_tile(table, tile.casino - 1, names.TILE_NUMBERS[tile.id])
            _lay_state(table, tile)


def _lay_state(table: Table, tile: TileView) -> None:
    state: dict[str, Any] = tile.state
    holder = -1 if state.get("holder") is None else state["holder"]
    stakes: Any = tile.spaces[0].stakes if tile.spaces else ()
    match names.TILE_NUMBERS[tile.id]:
        case names.JACKPOT:
            table.pot = state["pot"] // UNIT
        case names.FIFTY_FIFTY:
            table.step = state["step"] or 0
        case names.HIGH_FIVE:
            table.high_five = holder
        case names.POWER_PLAY:
            table.power = holder
        case names.NO_ENTRY:
            table.marker = state["marker"]
        case names.KNOCKOUT:
            table.ring_small = sum(
                stake.dice.count("small") << 4 * stake.colour for stake in stakes
            )
            table.ring_big = sum(stake.dice.count("big") << 4 * stake.colour for stake in stakes)
        case names.BLOCK_IT:
            table.groups = sum(1 << 4 * size for size in state["groups"])
        case names.HANDICAP:
            table.lifted = sum(space.count("grey") << 4 * n for n, space in enumerate(tile.spaces))
        case names.DOUBLE_DOWN:
            for stake in stakes:
                table.annex += stake.count << 4 * stake.colour
                table.annex_heights = changed(table.annex_heights, 0, stake.count)
        case names.NICE_DICE:
            table.nice = [*map(_parked, tile.spaces)]
        case names.MY_CHOICE:
            table.gold = _parked(tile.spaces[0])


def _parked(space: Standing) -> int:
    dice = (int(stake.colour) + names.BIG * ("big" in stake.dice) for stake in space.stakes)
    return next(dice, -1)


def knows(question: str | None) -> bool:
    """Whether it is a question of one of the kernel's tiles."""
    return (question or "").partition(".")[0] in names.TILE_NUMBERS


def open_question(table: Table, board: Board) -> None:
    """Ask again what a tile is asking. A secret is left for each rollout to draw."""
    assert board.question and board.to_move is not None
    tile_id, _, what = board.question.partition(".")
    tile: Any = next(tile for tile in board.tiles if tile.id == tile_id)
    table.asking, table.chooser = tile.casino - 1, board.to_move
    table.closing = int(tile_id in ("B1", "G1"))
    black = sum(face - 1 << 3 * n for n, face in enumerate(board.black))
    _lay_roll(table, board)
    match what:
        case "fist":
            ask_number(table, names.FIST, board.to_move)
        case "guess":
            close_fist(table, 0)
        case "call":
            table.black_total = sum(board.black)
            ask_call(table)
        case "give":
            ask_next_rival(table, (board.to_move - 1) % table.seats)
        case "split" | "pile":
            # The engine pays the tiles in order, whereas the kernel opens the box last.
            pay_tiles(table, tile.casino)
            begin_box(table, tile.casino - 1)
            if what == "pile":
                ask_pile(table, -tile.state["sizes"][0])
        case "put" | "use":
            (ask_put if what == "put" else ask_use)(table, black)
        case _:
            _ASKERS[what](table)


_ASKERS = {
    "power": ask_power,
    "barrier": ask_barrier,
    "block": ask_block,
    "lift": ask_lift,
    "shift": ask_shift,
    "double": ask_double,
    "nice": ask_nice,
    "activate": ask_activate,
    "gold": ask_gold,
}


def _lay_roll(table: Table, board: Board) -> None:
    """What Nice Dice may park: the rest of the roll, and the dice just placed on its casino."""
    table.placed = -1
    dice = [(die.face, die.size) for die in board.roll if die.colour == board.turn]
    for offer in board.offers if isinstance(board, View) and board.question == "H1.nice" else ():
        if offer.transfers and offer.transfers[-1].source.startswith("casino"):
            table.placed = table.asking
            dice.append((table.asking + 1, offer.transfers[-1].size))
    for face, size in dice:
        table.rolled_big += (size == "big") << 4 * (face - 1)
        table.rolled_small += (size != "big") << 4 * (face - 1)
