"""What every new game needs, whoever starts it."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from .errors import SetupError
from .rules.luck import Seed, draw_first
from .rules.refusal import Refusal
from .rules.setup import Setup, make_setup


def new_seed() -> str:
    return secrets.token_hex(16)


def set_up(
    edition: str, players: Sequence[str], first: int | None, options: object, seed: Seed
) -> Setup:
    """Check a set-up. With no start player given, the seed draws one."""
    try:
        setup = make_setup(edition, players, 0 if first is None else first, options)
    except Refusal as refusal:
        raise SetupError.of(refusal) from None
    return replace(setup, first=draw_first(seed, len(players))) if first is None else setup
