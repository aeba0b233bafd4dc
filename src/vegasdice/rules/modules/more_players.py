"""Three more colours seat a sixth, seventh and eighth player."""

from ..options import Options

BASE_SEATS = 5
MOST_SEATS = 8


def seats_with(more_players: bool, usual: int) -> int:
    """The most players of an edition that usually seats `usual`."""
    return MOST_SEATS if more_players else min(usual, BASE_SEATS)


def is_crowd(options: Options) -> bool:
    """Six or more play, which changes the minimum and the kickers."""
    return len(options.dice) > BASE_SEATS
