"""Putting a prepared game into a data folder, as `vegas play --seed` would leave it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Any

from vegasdice.hosts.terminal.saved_games import save_game
from vegasdice.rules.engine import Engine
from vegasdice.rules.view import view_of
from vegasdice.rules.waiting import Chance
from vegasdice.storage.database import connect
from vegasdice.storage.keys import OWNER
from vegasdice.tables.effects import AskBot, Write
from vegasdice.tables.session import TableSession
from vegasdice.tables.settings import PAINTS, STAND_IN, Seat, Speed, TableSettings


def next_line(session: TableSession) -> dict[str, Any]:
    """What chance gives next, or what a stand-in would choose."""
    if isinstance(session.game.waiting, Chance):
        return session.chance_line()
    view = view_of(session.game, session.to_move)
    return session.choice_line(AskBot(0, STAND_IN, session.bot_seed, view).answer())


def save_game_at(
    data: Path,
    moment: Callable[[Engine], object],
    edition: str = "royale",
    players: tuple[str, ...] = ("Mina", "Joon", "Sora"),
    speed: Speed = "instant",
    children: bool = False,
    script: Callable[[TableSession], dict[str, Any]] = next_line,
    **options: Any,
) -> str:
    """Save the first seeded game between people that comes to a moment, and give its table."""
    for seed in count():
        seats = [Seat(name, paint) for name, paint in zip(players, PAINTS, strict=False)]
        settings = TableSettings(edition, options, seats, speed, children=children)
        sessions = [TableSession(OWNER, settings, seed).started()]
        while not sessions[-1].game.finished and not moment(sessions[-1].game):
            sessions.append(sessions[-1].after(script(sessions[-1]))[0])
        if moment(sessions[-1].game):
            break
    # Playwright keeps an event loop running in this thread, and saving starts its own.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(_save, data, sessions[-1]).result()
    return sessions[0].id


def _save(data: Path, session: TableSession) -> None:
    with closing(connect(data)) as db:
        save_game(db, [Write("open", session)])


def asks(question: str) -> Callable[[Engine], bool]:
    return lambda engine: getattr(engine.waiting, "question", None) == question
