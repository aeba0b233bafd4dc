"""Checking what a game is set up with."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import Any

from .modules import modules_for
from .modules.more_players import MOST_SEATS, seats_with
from .modules.solo import LEVELS
from .money import UNIT
from .options import DICE, EDITIONS, Options
from .pile_option import check_pile, read_pile
from .refusal import Refusal
from .snapshot import Snapshot
from .tiles import IN_THE_BOX, TILES
from .waiting import spell

LONGEST_NAME = 80
ROUNDS = range(1, 11)
MINIMUMS = range(UNIT, 15 * UNIT + 1, UNIT)

_SWITCH = (True, False)
_VALUES: dict[str, Sequence[object]] = {
    **{option.name: _SWITCH for option in fields(Options) if option.type is bool},
    "rounds": ROUNDS,
    "minimum": MINIMUMS,
    "spare_white": ("rolled", "shared"),
    "money": ("notes", "pairs"),
    "starter": ("left", "top_card"),
    "tie_break": ("notes", "notes_and_chips"),
    "tile_casinos": (1, 3, 6),
    "rainbow_worth": (0, 4 * UNIT),
    "level": range(1, len(LEVELS) + 1),
    "rivals": (4, 5),
    "early_rivals": (1, 2),
    "beat": ("together", "each"),
}


@dataclass(frozen=True, slots=True)
class Setup:
    edition: str
    players: tuple[str, ...]
    first: int
    options: Options
    house_rules: Mapping[str, Any]
    """The options as they were given, which is how a record keeps them."""
    position: Mapping[str, Any] | None = None
    """For a game that begins in the middle: as a record keeps that, and as the engine needs it."""
    start: Snapshot | None = field(default=None, compare=False)


def make_setup(edition: object, players: object, first: object, house_rules: object) -> Setup:
    if not isinstance(edition, str) or edition not in EDITIONS:
        raise Refusal("edition", given=spell(edition), legal=", ".join(EDITIONS))
    if not isinstance(house_rules, Mapping):
        raise Refusal("options_shape")
    names = _read_players(edition, players, house_rules)
    _check("first", first, range(len(names)))
    assert isinstance(first, int)
    options = _read_options(edition, len(names), house_rules)
    return Setup(edition, names, first, options, deepcopy(dict(house_rules)))


def most_seats(edition: str, house_rules: Mapping[str, Any]) -> int:
    """The most players that these rules can seat."""
    return _most_seats(edition, json.dumps(house_rules))


@lru_cache(maxsize=1024)
def _most_seats(edition: str, house_rules: str) -> int:
    for seats in range(MOST_SEATS, 1, -1):
        with suppress(Refusal):
            make_setup(edition, ["?"] * seats, 0, json.loads(house_rules))
            return seats
    return 1


def _read_players(edition: str, players: object, house_rules: Mapping[str, Any]) -> tuple[str, ...]:
    if not isinstance(players, list | tuple) or not all(isinstance(n, str) for n in players):
        raise Refusal("players_shape")
    box = EDITIONS[edition]
    most = box.most_players
    if "more_players" in house_rules and box.fewest_players > 1:
        most = seats_with(house_rules["more_players"] is True, most)
    if not box.fewest_players <= len(players) <= most:
        raise Refusal(
            "player_count" if most > 1 else "solo_crowded",
            edition=edition,
            fewest=box.fewest_players,
            most=most,
            given=len(players),
        )
    for number, name in enumerate(players, 1):
        check_name(name, number)
    return tuple(players)


def check_name(name: str, player: int) -> None:
    if not name.strip():
        raise Refusal("name_empty", player=player)
    if len(name) > LONGEST_NAME:
        raise Refusal("name_long", player=player, most=LONGEST_NAME)
    if any("\ud800" <= letter <= "\udfff" for letter in name):
        raise Refusal("name_broken", player=player)


def _read_options(edition: str, seats: int, house_rules: Mapping[str, Any]) -> Options:
    box = EDITIONS[edition]
    chosen: dict[str, Any] = {**box.options, **(box.for_two if seats == 2 else {}), **house_rules}
    known = [option.name for option in fields(Options)]
    for name, value in chosen.items():
        if name not in known:
            raise Refusal("option_unknown", given=spell(name), legal=", ".join(known))
        if name in _VALUES:
            _check(name, value, _VALUES[name])
    chosen["dice"] = _read_dice(chosen.get("dice", 8), seats)
    if isinstance(chosen.get("tiles"), str) and chosen["tiles"] in TILES:
        chosen["tiles"] = [chosen["tiles"]]
    if isinstance(chosen.get("tiles"), list | tuple) and len(chosen["tiles"]) == 1:
        chosen.setdefault("tile_casinos", 1)
    chosen["tiles"] = _read_tiles(chosen.get("tiles", False), chosen.get("tile_casinos", 3))
    if "pile" in chosen:
        chosen["pile"] = read_pile(chosen["pile"])
    options = Options(**chosen)
    if options.money == "pairs" and "minimum" in house_rules:
        raise Refusal("minimum_with_pairs")
    for name in ("level", "rivals", "early_rivals", "beat"):
        if name in house_rules and not options.solo:
            raise Refusal("only_solo", name=name)
    for module in modules_for(options):
        options = module.settle(options, house_rules)
    if "pile" in house_rules:
        check_pile(options)
    return options


def _check(name: str, value: object, legal: Sequence[object]) -> None:
    if type(value) is type(legal[0]) and value in legal:
        return
    if not isinstance(legal, range):
        raise Refusal(
            "option_value", name=name, given=spell(value), legal=", ".join(map(spell, legal))
        )
    raise Refusal(
        "option_range" if legal.step == 1 else "option_steps",
        name=name,
        given=spell(value),
        least=legal[0],
        most=legal[-1],
        step=legal.step,
    )


def _read_dice(dice: Any, seats: int) -> tuple[int, ...]:
    counts = tuple(dice) if isinstance(dice, list | tuple) else (dice,) * seats
    if len(counts) != seats:
        raise Refusal("dice_seats", count=seats, given=len(counts))
    for count in counts:
        _check("dice", count, DICE)
    return counts


def _read_tiles(tiles: object, casinos: int) -> tuple[str, ...]:
    if isinstance(tiles, bool):
        return IN_THE_BOX if tiles else ()
    if not isinstance(tiles, list | tuple):
        raise Refusal("tiles_shape", given=spell(tiles))
    for tile in tiles:
        _check("tiles", tile, list(TILES))
    # The two sides of one tile share a letter, and cannot both be up.
    different = len({tile[0] for tile in tiles})
    if different < casinos:
        raise Refusal("tiles_few", count=casinos, given=different)
    return tuple(sorted(set(tiles)))
