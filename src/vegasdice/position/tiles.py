"""The tiles of a position. What is left out is as at the start of a round."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ..rules.dice import FACES, Colour, Spot
from ..rules.money import UNIT
from ..rules.options import DICE, Options
from ..rules.refusal import Refusal
from ..rules.table import Table
from ..rules.tiles import TILES, block_it, fifty_fifty, handicap, jackpot, knockout, no_entry
from ..rules.tiles.black_box import TOKENS
from ..rules.tiles.tile import GREY, Tile
from ..rules.waiting import spell
from .checks import entries, listed, number, numbers
from .spots import read_spot

STATE_RANGES = {
    "pot": range(jackpot.START, jackpot.MOST + 1, jackpot.RISE),
    "step": range(len(fifty_fifty.LADDER) - 1),
    "marker": range(len(no_entry.LOOP)),
    "opened": range(1, 4),
}
_LISTS = {
    "groups": range(1, max(block_it.GROUPS) + 1),
    "sizes": range(1, len(TOKENS)),
    "sums": range(0, sum(TOKENS) + 1, UNIT),
}
_ROOM = {f"F2-{reward}": room for reward, room in handicap.ROOM.items()}
_ROOM |= {f"H1-{face}": 1 for face in FACES} | {"H2-gold": 1}


def read_tiles(given: object, options: Options, casinos: list[Spot]) -> list[Tile]:
    """Each lies on a table of its own, which only holds its spaces."""
    tiles = sorted(
        (_tile(tile, options) for tile in listed(given, "tiles")), key=lambda t: t.number
    )
    if len({tile.id[0] for tile in tiles}) < len(tiles):
        raise Refusal("tile_twice")
    if len({tile.number for tile in tiles}) < len(tiles):
        raise Refusal("position_tile_casino")
    if sum(casino.barred for casino in casinos) > 1:
        raise Refusal("position_barriers")
    spots = [*casinos, *(space for tile in tiles for space in tile.spaces)]
    if (grey := sum(spot.pieces(GREY.colour) for spot in spots)) > sum(block_it.GROUPS):
        raise Refusal("position_dice", colour=GREY.colour, count=grey, most=sum(block_it.GROUPS))
    return tiles


def _tile(given: object, options: Options) -> Tile:
    told, seats = entries(given, "tiles"), len(options.dice)
    if not isinstance(told.get("id"), str) or told["id"] not in TILES:
        raise Refusal("tile_not_in_play", given=spell(told.get("id")), legal=", ".join(TILES))
    casino = number(told.get("casino"), "tiles casino", range(1, len(FACES) + 1))
    tile = TILES[told["id"]](Table(seats, 0, options), casino)
    tile.open_round()
    state = entries(told.get("state", {}), "state")
    tile.restore({key: _state(tile, key, state[key]) for key in state.keys() & tile.state_keys()})
    spaces = {space.name: space for space in tile.spaces}
    for told_space in listed(told.get("spaces", []), "spaces"):
        name = entries(told_space, "spaces").get("name")
        if not isinstance(name, str) or name not in spaces:
            raise Refusal("position_space", given=spell(name), legal=", ".join(spaces) or "-")
        spaces[name].dice = read_spot(name, {"notes": [], **told_space}, seats).dice
        _check_space(spaces[name])
    if isinstance(tile, block_it.BlockIt):
        tile.bench.dice = {GREY: sum(tile.groups)} if tile.groups else {}
    return tile


def _state(tile: Tile, key: str, value: Any) -> Any:
    name = f"{tile.id} {key}"
    if value is None and getattr(tile, key) is None:
        return None
    if key in _LISTS:
        given = numbers(value, name, _LISTS[key], None if key == "groups" else 2)
        too_many = key == "groups" and Counter(given) - Counter(block_it.GROUPS)
        if too_many or (key == "sizes" and sum(given) != len(TOKENS)):
            raise Refusal("position_shape", key=name, given=spell(value))
        return sorted(given) if key == "groups" else [*given]
    legal = tile.table.seats if key == "holder" else STATE_RANGES.get(key)
    return value if legal is None else number(value, name, legal)


def room_on(space: Spot, colours: Sequence[Colour]) -> tuple[list[Colour], int]:
    """Which of these colours may lie on a tile's space, and how many dice of them."""
    tile = space.name[:2]
    if tile in ("F1", "F2"):
        colours = [colour for colour in colours if colour == GREY.colour]
    elif tile in ("E2", "G2", "H1", "H2"):
        colours = [colour for colour in colours if isinstance(colour, int)]
    each = knockout.MOST_EACH if tile == "E2" else DICE[-1]
    return [*colours], _ROOM.get(space.name, each * len(colours))


def _check_space(space: Spot) -> None:
    colours = [*{die.colour for die in space.dice}]
    allowed, room = room_on(space, colours)
    crowded = any(space.pieces(colour) > room_on(space, [colour])[1] for colour in colours)
    if allowed != colours or crowded or space.pieces() > room:
        raise Refusal("position_space_dice", key=space.name)
