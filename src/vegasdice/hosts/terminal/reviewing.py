"""A game's review, for a person or for a program."""

from dataclasses import asdict
from typing import Any

from rich import box
from rich.table import Table
from rich.text import Text

from ...coach.describe import describe_decision, describe_edge, describe_reasons, points
from ...coach.review import ERRORS, Decision, Review, TurningPoint
from ...describe import describe_move
from ...rules.engine import Engine
from ...rules.moves import Move
from ...words import say
from .screen import Screen

BARS = "▁▂▃▄▅▆▇█"
CHART_CELLS = 60


def review_as_json(game: Engine, review: Review) -> dict[str, Any]:
    players = game.setup.players
    return {
        "finished": game.finished,
        "players": [
            {"name": name, "skill": account.own_play + account.others_play, **asdict(account)}
            for name, account in zip(players, review.accounts, strict=True)
        ],
        "decisions": [
            {
                "round": decision.round,
                "seat": decision.seat,
                "move": decision.move,
                "best": decision.hint.moves[0].move,
                "cost": decision.loss,
                "grade": decision.grade,
                "exact": decision.hint.exact,
                "rough": decision.hint.rough,
                "noise": decision.hint.noise,
                "chances": decision.after,
                "reason": describe_reasons(decision.hint.moves[0].reasons, players),
            }
            for decision in review.decisions
        ],
        "turning_points": [asdict(point) for point in review.turning_points],
    }


def show_review(game: Engine, review: Review) -> None:
    screen, decisions = Screen(game.setup.players), review.decisions
    if not decisions:
        screen.write(say("review.empty"))
        return
    screen.write(say("review.chances"), "bold")
    chart = Table.grid(padding=(0, 1))
    cells = min(CHART_CELLS, len(decisions))
    shown = [decisions[(n + 1) * len(decisions) // cells - 1] for n in range(cells)]
    for seat in range(len(screen.players)):
        bars = "".join(
            BARS[min(int(decision.after[seat] * len(BARS)), len(BARS) - 1)] for decision in shown
        )
        chart.add_row(screen.name(seat), Text(bars, screen.name(seat).style))
    screen.console.print(chart)
    _show_accounts(screen, review)
    screen.write(say("review.mistakes"), "bold")
    for number, decision in enumerate(decisions):
        for point in review.turning_points:
            if point.decision == number and (point.cause == "dice" or decision.grade not in ERRORS):
                _show_turning_point(screen, decision, point)
        if decision.grade in ERRORS:
            _show_mistake(screen, decision)
    if not any(decision.grade in ERRORS for decision in decisions):
        screen.write(say("review.no_mistakes"))


def _show_turning_point(screen: Screen, decision: Decision, point: TurningPoint) -> None:
    facts = {"who": screen.players[decision.seat], "whose": screen.players[point.seat]}
    kind = "own" if point.cause == "move" and point.seat == decision.seat else point.cause
    key = f"review.turn.{kind}.{'up' if point.swing > 0 else 'down'}"
    screen.write(say(key, round=decision.round, swing=f"{100 * abs(point.swing):.1f}", **facts))


def _show_accounts(screen: Screen, review: Review) -> None:
    sheet = Table(box=box.SIMPLE_HEAD, pad_edge=False, caption=Text(say("review.accounts.about")))
    sheet.add_column(say("term.player"))
    for column in ("start", "own_play", "others_play", "luck", "result"):
        sheet.add_column(say(f"review.{column}"), justify="right")
    for seat, account in enumerate(review.accounts):
        changes = map(points, (account.own_play, account.others_play, account.luck))
        sheet.add_row(
            screen.name(seat, 16), f"{account.start:.0%}", *changes, f"{account.result:.0%}"
        )
    screen.console.print(sheet)
    for seat, account in enumerate(review.accounts):
        screen.write(
            Text.assemble(screen.name(seat), ": ", say("accuracy.is", score=account.accuracy))
        )
    screen.write()


def _show_mistake(screen: Screen, decision: Decision) -> None:
    moves, players, question = decision.hint.moves, screen.players, decision.question
    made = next(weighed for weighed in moves if weighed.move == decision.move)
    grade = say(f"review.grade.{decision.grade}")
    facts = {"round": decision.round, "who": players[decision.seat], "cost": points(-decision.loss)}
    told = describe_decision(made.move, question, players)
    screen.write(say("review.mistake", move=told, grade=grade, **facts))
    better = describe_move(Move(moves[0].move), question, players)
    words = say("review.better", move=better, reason=describe_reasons(moves[0].reasons, players))
    screen.write(f"  {words} {describe_edge(made, question, players)}", "dim")
