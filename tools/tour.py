"""Sets each stop's third star and the proof of its goal: `python -m tools.tour [STOP ...]`.

Run it again when the expert or the rules change. A seed is kept while the coach's own moves reach
the goal with it, so that all three stars can be had in one game.
"""

import json
import sys
from collections.abc import Callable
from dataclasses import asdict, replace
from itertools import count
from random import Random
from statistics import mean

from vegasdice.bots import make_bot
from vegasdice.coach.accuracy import accuracy_of, score_of
from vegasdice.coach.hints import advice_on
from vegasdice.rules.engine import Engine
from vegasdice.rules.moves import Line, Move
from vegasdice.rules.view import View, view_of
from vegasdice.rules.waiting import Chance
from vegasdice.tables.effects import AskBot
from vegasdice.tables.messages import NewSeat
from vegasdice.tables.settings import PAINTS, Device
from vegasdice.tables.tour import FILE, Stop, Visit, reached_goal, stops, visit

RANDOM_GAMES, MOST_LUCKY = 6, 2
FEWEST_DECISIONS, LEAST, MOST = 3, 80, 95


def play(stop: Stop, choose: Callable[[View], Line]) -> Engine:
    seat, *rivals = (NewSeat(paint, paint) for paint in PAINTS[:4])
    session = visit(Visit(stop.name, seat, rivals), Device(1, 1), stop)
    while not session.game.finished:
        if isinstance(session.game.waiting, Chance):
            session.game.apply(session.chance_line())
            continue
        view = view_of(session.game, session.to_move)
        bot = session.settings.seats[view.seat or 0].bot
        move = AskBot(0, bot, session.bot_seed, view, alike=True).answer() if bot else choose(view)
        session.game.apply(session.choice_line(move))
    return session.game


def judged(stop: Stop, pick: Callable[[View], Move] | None) -> tuple[Engine, list[Line], list[int]]:
    """With no `pick`, the coach plays."""
    moves: list[Line] = []
    scores: list[int] = []

    def choose(view: View) -> Line:
        advice = advice_on(view, compiled=False)
        move = pick(view) if pick else advice.pick(view, Random(0))
        scores.extend(score for score in [score_of(view, move, advice)] if score is not None)
        moves.append(dict(move))
        return moves[-1]

    return play(stop, choose), moves, scores


def settled(stop: Stop) -> Stop:
    luck = Random(0)
    for seed in count(stop.seed):
        tried = replace(stop, seed=seed)
        game, proof, scores = judged(tried, None)
        if not reached_goal(tried, game) or len(scores) < FEWEST_DECISIONS:
            continue
        games = (play(tried, lambda view: luck.choice(view.moves)) for _ in range(RANDOM_GAMES))
        if sum(reached_goal(tried, game) for game in games) <= MOST_LUCKY:
            # Halfway from the simple bots' play to the coach's.
            simple = [judged(tried, _moves_of(name))[2] for name in ("greedy", "easy")]
            star = round(mean([accuracy_of(scores), mean(map(accuracy_of, simple))]) / 5) * 5
            return replace(
                tried, accuracy=min(max(star, LEAST), MOST, accuracy_of(scores)), proof=proof
            )
    raise AssertionError("the seeds never end")


def _moves_of(name: str) -> Callable[[View], Move]:
    bot = make_bot(name, 0)
    return lambda view: Move(AskBot(0, name, "", view).answer(bot))


if __name__ == "__main__":
    rows = dict(stops())
    for name in sys.argv[1:] or rows:
        rows[name] = settled(rows[name])
        print(name, "seed", rows[name].seed, "accuracy", rows[name].accuracy, flush=True)
        lines = ",\n".join(json.dumps(asdict(stop)) for stop in rows.values())
        FILE.write_text(f"[\n{lines}\n]\n", "utf-8")
