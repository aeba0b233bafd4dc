"""Editions, seats and options that between them switch on every rule."""

import pytest

MODULES = dict.fromkeys(["kickers", "rainbow", "bonus_cards", "action_cards", "slot_machine"], True)
_SETS = {
    "classic": ("classic", 2, {"dice": [3, 12], "minimum": 150_000}),
    "phantom": ("phantom", 3, {}),
    "royale": ("royale", 2, {"tile_casinos": 6}),
    "royale-54": ("royale-54", 4, {"tile_casinos": 6, "phantom": True, "bonus_cards": True}),
    "no-tiles": ("royale", 2, {"tiles": False}),
    "crowd": ("boulevard", 8, {"minimum": 50_000}),
    "modules": ("boulevard", 5, MODULES | {"phantom": True, "chips": True}),
    "solo": ("solo", 1, {"level": 5, "big_die": True, "slot_machine": True, "rainbow": True}),
}
EVERY_RULE = [pytest.param(*rules, id=name) for name, rules in _SETS.items()]
