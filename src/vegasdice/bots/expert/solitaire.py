"""The solo game, where `greedy` plays on from each move with the same dice."""

from ...kernel.rollouts import roll_out
from ...rules.money import UNIT
from ...rules.view import View
from . import estimates
from .outcomes import outcomes_of
from .verdict import Advice, Goal, Tables

SOLO_ROLLOUTS = 600


def by_rollouts(view: View, goal: Goal) -> Advice:
    moves = view.moves
    outcomes = [outcomes_of(view, move)[0] for move in moves]
    tables: Tables = outcomes[0].table().repeat(len(outcomes))
    for n, outcome in enumerate(outcomes):
        tables[n] = outcome.table()[0]
        tables["money"][n, 0] += round(estimates.standing(outcome.board, 0) / UNIT)
    ends = roll_out(tables, SOLO_ROLLOUTS, 0, until="game" if goal == "win" else "round")
    takings = ends.money - [view.money[0], *(rival.money for rival in view.rivals)]
    lead = takings[:, :, 0] - takings[:, :, 1:].mean(2)
    samples = ends.wins[:, :, 0] if goal == "win" else lead
    # Wins are rare at the harder levels, so the margin over the best rival steadies the choice.
    margin = ends.money[:, :, 0] - ends.money[:, :, 1:].max(2)
    top = int((samples + (goal == "win") * margin / 300_000).mean(1).argmax())
    noise = 3 * float((samples - samples[top]).std(1).max()) / SOLO_ROLLOUTS**0.5
    values = dict(zip(moves, samples.mean(1).tolist(), strict=True))
    return Advice(values, moves[top], False, noise, {move: (one,) for move, one in values.items()})
