"""Putting a prepared game into a data folder, as `vegas play --seed` would leave it."""

from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Any

from vegasdice.rules.engine import Engine
from vegasdice.sitting.plan import PAINTS, Plan, Seat, Speed
from vegasdice.sitting.sitting import Sitting
from vegasdice.storage.database import connect, transaction
from vegasdice.storage.households import OWNER
from vegasdice.storage.tables import save_last_line, save_table


def save_game_at(
    data: Path,
    moment: Callable[[Engine], object],
    edition: str = "royale",
    players: tuple[str, ...] = ("Mina", "Joon", "Sora"),
    speed: Speed = "instant",
    children: bool = False,
    **options: Any,
) -> str:
    """Save the first seeded game between people that comes to a moment, and give its table."""
    for seed in count():
        seats = [Seat(name, paint) for name, paint in zip(players, PAINTS, strict=False)]
        plan = Plan(edition, options, seats, speed, children=children)
        trial = Sitting(OWNER, plan, seed).started()
        while not trial.game.finished and not moment(trial.game):
            trial.play(trial.next_line())
        if moment(trial.game):
            break
    sitting = Sitting(OWNER, plan, seed).started()
    with closing(connect(data)) as db, transaction(db):
        save_table(db, sitting)
        for line in trial.game.history:
            sitting.play(line)
            save_last_line(db, sitting)
    return sitting.id


def asks(question: str) -> Callable[[Engine], bool]:
    return lambda engine: getattr(engine.waiting, "question", None) == question
