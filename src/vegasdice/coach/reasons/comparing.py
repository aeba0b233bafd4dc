"""Why one move beats another, from what the search expects of each."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ...rules.dice import Colour
from ...rules.moves import Move
from ...rules.view import View
from .reason import Reason

if TYPE_CHECKING:
    from ...bots.expert.values import Advice

NO_CHANCE = 0.0005
"""Less than this is shown as 0.0%."""
STEP = 1_000
"""Expected money is rounded to this."""


def edge_over(view: View, advice: "Advice", better: Move, worse: Move) -> Reason | None:
    """None if the two cannot be told apart."""
    seat, values = view.seat, advice.values
    assert seat is not None
    colours: list[Colour] = [*range(len(view.players)), *(rival.colour for rival in view.rivals)]
    if together := bool(view.rivals) and view.options.beat == "together":
        colours = colours[:2]
    ours, theirs = (dict(zip(colours, advice.money[move], strict=True)) for move in (better, worse))
    gain = _rounded(ours[seat] - theirs[seat])
    if values[better] < NO_CHANCE:
        return Reason("edge.earns", amount=gain) if gain > 0 else None
    if values[better] - values[worse] <= advice.noise + 1e-6:
        return None
    if together:
        harm = _rounded(advice.money[worse][1] - advice.money[better][1])
        return _edge_over_all(values[better], values[worse], gain, harm)
    rivals = [colour for colour in colours if colour != seat]
    leader = max(rivals, key=theirs.__getitem__)
    if values[worse] < NO_CHANCE and values[better] > 10 * NO_CHANCE:
        gamble = view.offer(better).rolls and not view.offer(worse).rolls and not view.before_roll
        return Reason("edge.gamble" if gamble else "edge.only", leader)
    # Money taken from someone counts for as much as they are a danger.
    danger: Mapping[Colour, float] = dict(enumerate(advice.chances[worse]))
    target = max(rivals, key=lambda rival: (theirs[rival] - ours[rival]) * danger.get(rival, 1))
    harm = _rounded(theirs[target] - ours[target])
    if harm > max(gain, 0):
        return Reason("edge.marks" if target == leader else "edge.hurts", target, amount=harm)
    if gain > 0:
        return Reason("edge.earns", amount=gain)
    return Reason("edge.risk" if ours[seat] < ours[leader] else "edge.safety", leader)


def _edge_over_all(better: float, worse: float, gain: int, harm: int) -> Reason:
    """In solo, where the rivals count as one."""
    if worse < NO_CHANCE and better > 10 * NO_CHANCE:
        return Reason("edge.solo.only")
    if harm > max(gain, 0):
        return Reason("edge.solo.hurts", amount=harm)
    return Reason("edge.earns", amount=gain) if gain > 0 else Reason("edge.solo.risk")


def _rounded(dollars: float) -> int:
    return STEP * round(dollars / STEP)
