"""What the rules that the kernel lacks are worth, in dollars: modules, and any tile added later."""

from ...kernel.supported import TILES as KERNEL_TILES
from ...rules.modules.bonus_cards import BONUS
from ...rules.tiles import TILES
from ...rules.view import Board, TileView
from ..tactics import UNKNOWN_TILE_WORTH

UNSAFE = 0.55
"""The share of a standing prize that is lost while the others still hold all their dice."""


def _unknown_tiles(board: Board) -> list[TileView]:
    return [tile for tile in board.tiles if tile.id not in KERNEL_TILES]


def visit(board: Board, casino: int) -> float:
    """For placing dice at a casino whose tile the kernel lacks."""
    tiles = (tile for tile in _unknown_tiles(board) if tile.casino == casino)
    return UNKNOWN_TILE_WORTH * any(TILES[tile.id].has_activation() for tile in tiles)


def standing(board: Board, seat: int) -> float:
    """What a seat can expect from the slot machine, its bonus card and such tiles' spaces."""
    if board.paid_out:
        return 0
    others = sum(board.left) - board.left[seat]
    held = min(1, others / max(1, sum(board.options.dice) - board.options.dice[seat]))
    spaces = [space for tile in _unknown_tiles(board) for space in tile.spaces]
    worth = sum(spot.takings(seat) for spot in (*spaces, *board.casinos[6:]))
    for card in board.cards:
        if card.seat == seat and card.kind == "bonus":
            worth += BONUS * any(casino.takings(seat) == card.face for casino in board.casinos)
    return float(worth * (1 - UNSAFE * held**0.5))
