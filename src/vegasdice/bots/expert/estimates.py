"""What tiles and modules are worth, in dollars. The kernel knows nothing of them but this."""

from collections.abc import Mapping
from typing import Any

from ...rules.modules.bonus_cards import BONUS
from ...rules.money import UNIT
from ...rules.moves import Move
from ...rules.tiles import TILES
from ...rules.tiles.bad_luck import FINE
from ...rules.tiles.black_box import TOKENS
from ...rules.tiles.high_five import PRIZE
from ...rules.view import Board, Standing, View
from .. import odds
from ..tactics import UNKNOWN_TILE_WORTH, promise

VISITS = {
    "A1": float(odds.PUNCH_WORTH),
    "B2": float(odds.LADDER_WORTH),
    "C1": 0,
    "D2": 4_000,
    "E1": 14_000,
    "E2": 9_000,
    "F1": 14_000,
    "F2": 26_000,
    "G2": 14_000,
    "H1": 22_000,
    "H2": 27_000,
}
"""For placing dice at a tile's casino, where that hardly depends on the table."""
FOR_THE_LEADER = {"B1": 20_000, "G1": sum(TOKENS) // 2}
"""Tiles that reward whoever takes the top note, and so are as good as a larger one."""
TURN_WITH_TILES = 2_000
"""For each die kept in hand, as more turns mean more visits."""
UNSAFE = 0.55
"""The share of a standing prize that is lost while the others still hold all their dice."""


def visit(view: View, after: Board, casino: int) -> float:
    """What the mover gets from the tile at a casino that it has just placed dice on."""
    assert view.seat is not None
    tile = next((tile for tile in view.tiles if tile.casino == casino), None)
    if tile is None:
        return 0
    state: Mapping[str, Any] = tile.state
    match tile.id:
        case "A2":
            return float(state["pot"] / 3)
        case "C1" if state["holder"] is None:
            return PRIZE * (after.casinos[casino - 1].count(view.seat) >= 5)
        case "D1":
            return UNIT * sum(bool(one.count(view.seat)) for one in after.casinos)
        case "F1" if not state["groups"]:
            return 0
    return VISITS.get(tile.id, UNKNOWN_TILE_WORTH * TILES[tile.id].has_activation())


def beyond_dice(view: View, move: Move) -> float:
    """What an answer to a tile brings the mover, beside the dice that it moves."""
    match view.question:
        case "A1.fist":
            return float(odds.PUNCH_WORTH)
        case "B2.call":
            step: Any = next(tile.state["step"] for tile in view.tiles if tile.id == "B2")
            return float(odds.ladder_calls(step, sum(view.black))[move["call"]])
    return view.offer(move).award + promise(view, move)


def standing(board: Board, seat: int) -> float:
    """What a seat can expect from the prizes that lie beside casinos 1 to 6."""
    if board.paid_out:
        # Only the Black Box is still to be opened. The splitter sits to the picker's left.
        picker = ((board.to_move or 0) - (board.question == "G1.split")) % len(board.players)
        return FOR_THE_LEADER["G1"] * (seat == picker)
    others = sum(board.left) - board.left[seat]
    sure = (
        1
        - UNSAFE
        * min(1, others / max(1, sum(board.options.dice) - board.options.dice[seat])) ** 0.5
    )
    spaces = [space for tile in board.tiles for space in tile.spaces]
    worth = sure * sum(spot.takings(seat) for spot in (*spaces, *board.casinos[6:]))
    for card in board.cards:
        if card.seat == seat and card.kind == "bonus":
            worth += sure * BONUS * any(one.takings(seat) == card.face for one in board.casinos)
    for tile in board.tiles:
        casino = board.casinos[tile.casino - 1]
        if tile.id == "C1" and tile.state["holder"] == seat:
            worth += PRIZE
        elif tile.id == "C1" and tile.state["holder"] is None:
            short = max(1, 5 - casino.count(seat))
            worth += PRIZE * 0.5**short * max(0, min(1, (board.left[seat] - short + 1) / 4))
        elif tile.id == "C2":
            worth -= FINE * _risk_of_fine(board, casino, seat)
    return float(worth) + TURN_WITH_TILES * board.left[seat] * bool(board.tiles)


def _risk_of_fine(board: Board, casino: Standing, seat: int) -> float:
    """Of ending with the fewest dice, if each die in hand comes here now and then."""
    risk = 1.0
    for other, left in enumerate(board.left):
        if other != seat:
            lead = casino.count(seat) - casino.count(other) + (board.left[seat] - left) / 5
            blur = 0.02 + 0.2 * (board.left[seat] + left) ** 0.5
            risk /= 1 + 2.718 ** min(30, (lead - 0.5) / blur)
    return risk
