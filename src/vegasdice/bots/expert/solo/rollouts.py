"""Beating each of the rivals, where `greedy` plays on from each move with the same dice."""

from ....kernel.sim.rollouts import roll_out
from ....rules.money import UNIT
from ....rules.moves import Move
from .. import estimates
from ..outcomes import outcomes_of
from ..values import Advice, Task

SOLO_ROLLOUTS = 600


def by_rollouts(task: Task) -> Advice:
    view, goal, moves = task.view, task.goal, task.view.moves
    outcomes = dict(reversed(outcomes_of(view)))
    for outcome in outcomes.values():
        outcome.table.money[0] += round(estimates.standing(outcome.board, 0) / UNIT)
    tables = [outcomes[move].table for move in moves]
    ends = roll_out(tables, SOLO_ROLLOUTS, 0, until="game" if goal == "win" else "round")
    takings = ends.money - [view.money[0], *(rival.money for rival in view.rivals)]
    lead = takings[:, :, 0] - takings[:, :, 1:].mean(2)
    samples = ends.wins[:, :, 0] if goal == "win" else lead
    # Wins are rare at the harder levels, so the margin over the best rival steadies the choice.
    margin = ends.money[:, :, 0] - ends.money[:, :, 1:].max(2)
    top = int((samples + (goal == "win") * margin / 300_000).mean(1).argmax())
    noise = 3 * float((samples - samples[top]).std(1).max()) / SOLO_ROLLOUTS**0.5
    values = dict(zip(moves, samples.mean(1).tolist(), strict=True))
    chances: dict[Move, tuple[float, ...]] = {move: (value,) for move, value in values.items()}
    money = dict(zip(moves, map(tuple, ends.money.mean(1).tolist()), strict=True))
    return Advice(values, moves[top], False, noise, chances, money=money)
