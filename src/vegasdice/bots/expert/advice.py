"""What each legal move is worth, by the best method that the position allows."""

from ...kernel.cover import uncovered
from ...kernel.duel import can_duel
from ...kernel.views import table_of
from ...rules.view import View
from .duelling import by_duel
from .searching import by_search
from .solitaire import by_rollouts
from .verdict import Advice, Goal


def advise(view: View, goal: Goal = "win", *, glance: bool = False) -> Advice:
    """With `glance`, the network alone is asked."""
    assert view.seat is not None and view.moves
    if view.rivals:
        return by_rollouts(view, goal)
    two = len(view.players) == 2 and view.question == "place" and not uncovered(view.options)
    if two and not glance and can_duel(table_of(view)):
        return by_duel(view, view.seat, goal)
    return by_search(view, view.seat, goal, glance)
