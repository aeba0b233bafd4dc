"""The rules that a table can switch, and the editions that are sets of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

DICE = range(1, 13)
"""How many a player may have."""
BOX_2012 = (6, 8, 8, 6, 6, 5, 5, 5, 5)
BOX_2018 = (5, 7, 7, 5, 6, 5, 5, 4, 4)


@dataclass(frozen=True, slots=True)
class Options:
    """Every rule in force. The defaults are those of `classic`."""

    dice: tuple[int, ...]
    rounds: int = 4
    minimum: int = 50_000
    pile: tuple[int, ...] = BOX_2012
    """How many notes there are of $10,000, $20,000 and so on."""
    face_up: bool = False
    phantom: bool = False
    spare_white: Literal["rolled", "shared"] = "rolled"
    money: Literal["notes", "pairs"] = "notes"
    big_die: bool = False
    chips: bool = False
    neutral: bool = False
    starter: Literal["left", "top_card"] = "left"
    tie_break: Literal["notes", "notes_and_chips"] = "notes"
    tiles: tuple[str, ...] = ()
    tile_casinos: Literal[1, 3, 6] = 3
    more_players: bool = False
    scaled_minimum: bool = False
    five_phantom: bool = False
    hundreds: bool = False
    kickers: bool = False
    rainbow: bool = False
    rainbow_worth: Literal[0, 40_000] = 40_000
    bonus_cards: bool = False
    action_cards: bool = False
    slot_machine: bool = False
    solo: bool = False
    level: int = 1
    rivals: Literal[4, 5] = 4
    early_rivals: int = 1
    """How many of them have all their dice rolled before the first turn."""
    beat: Literal["together", "each"] = "together"


@dataclass(frozen=True, slots=True)
class Edition:
    most_players: int
    options: Mapping[str, object] = field(default_factory=dict)
    for_two: Mapping[str, object] = field(default_factory=dict)
    fewest_players: int = 2


_ROYALE_54 = {
    "rounds": 3,
    "big_die": True,
    "chips": True,
    "tiles": True,
    "tie_break": "notes_and_chips",
}

_BOULEVARD = ("more_players", "scaled_minimum", "five_phantom", "big_die", "hundreds")

EDITIONS = {
    "classic": Edition(5),
    "phantom": Edition(4, {"phantom": True}),
    "royale": Edition(
        5, {**_ROYALE_54, "money": "pairs", "starter": "top_card"}, for_two={"neutral": True}
    ),
    "royale-54": Edition(5, _ROYALE_54, for_two={"neutral": True}),
    "boulevard": Edition(8, dict.fromkeys(_BOULEVARD, True)),
    "solo": Edition(1, {"solo": True, "rounds": 1, "pile": BOX_2018}, fewest_players=1),
}
