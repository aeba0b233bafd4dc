"""What each legal move is worth, by the best method that the position allows."""

from ...kernel import unsupported, wait_for_compiler
from ...kernel.search.duel import can_duel
from ...kernel.sim.views import table_of
from ...rules.view import View
from .duel import by_duel
from .gambles import GAMBLES, by_gamble
from .search import by_search
from .solo.rollouts import by_rollouts
from .solo.search import by_solo_search
from .values import Advice, Goal, Task


def advise(
    view: View,
    goal: Goal = "win",
    *,
    glance: bool = False,
    compiled: bool = True,
    quick: bool = False,
) -> Advice:
    """With `glance`, the network alone is asked. Without `compiled`, or Numba, NumPy does it.

    With `quick`, it does not go on to settle what is too close to matter in a review.
    """
    assert view.seat is not None and view.moves
    if view.rivals and view.options.beat == "together":
        return by_solo_search(Task(view, view.seat, goal, glance))
    task = Task(view, view.seat, goal, glance, compiled and wait_for_compiler(), quick)
    if view.rivals and task.compiled:
        return by_rollouts(task)
    if view.question in GAMBLES:
        return by_gamble(task)
    two = len(view.players) == 2 and view.question == "place" and not unsupported(view.options)
    if two and task.compiled and not glance and can_duel(table_of(view)):
        return by_duel(task)
    return by_search(task)
