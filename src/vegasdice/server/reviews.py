"""Reviews of finished games, made a few decisions at a time so that hints can go between."""

import asyncio
import pickle
from collections import OrderedDict
from dataclasses import dataclass, fields

from pydantic_core import to_json

from ..coach.review import Decision, Review, decisions_in, grade_decision, move_at, sum_up
from ..errors import VegasError
from ..rules.engine import Engine
from ..rules.view import Board, CardView, View
from ..sitting.sitting import Sitting
from .analyst import Analyst
from .limits import TooMany
from .live import Live
from .showing import option_of, show_table
from .updates import Option, TableState

AT_ONCE, KEPT, DECISIONS_A_JOB = 4, 16, 6


@dataclass
class Moment:
    """The table as it lay for one decision."""

    board: Board
    options: list[Option]
    cards: list[CardView]


@dataclass
class Reviewed:
    table: TableState
    review: Review
    moments: list[Moment]


@dataclass
class Progress:
    done: int = 0
    total: int = 0
    text: bytes | None = None
    failure: VegasError | None = None


class Reviews:
    def __init__(self, analyst: Analyst) -> None:
        self._analyst = analyst
        self._kept: OrderedDict[str, Progress] = OrderedDict()
        self._running: dict[str, asyncio.Task[None]] = {}

    def of(self, sitting: Sitting) -> Progress:
        """How far a game's review has come. The first call starts it."""
        if sitting.id not in self._kept:
            if len(self._running) >= AT_ONCE:
                raise TooMany("coach_busy")
            self._kept[sitting.id] = progress = Progress()
            self._running[sitting.id] = asyncio.create_task(self._make(sitting, progress))
        self._kept.move_to_end(sitting.id)
        for table in [one for one in self._kept if one not in self._running][:-KEPT]:
            del self._kept[table]
        if failure := self._kept[sitting.id].failure:
            del self._kept[sitting.id]
            raise failure
        return self._kept[sitting.id]

    async def _make(self, sitting: Sitting, progress: Progress) -> None:
        game, ask = sitting.game, self._analyst.ask
        try:
            asked = await ask(_questions, game)
            progress.total = len(asked)
            decisions: list[Decision] = []
            for start in range(0, len(asked), DECISIONS_A_JOB):
                decisions += await ask(_grade, asked[start : start + DECISIONS_A_JOB])
                progress.done = len(decisions)
            progress.text = await ask(_encode, game, show_table(sitting, Live()), decisions)
        except VegasError as error:
            progress.failure = error
        except Exception:
            progress.failure = VegasError("coach_failed")
            raise
        finally:
            del self._running[sitting.id]


def _questions(game: Engine) -> list[bytes]:
    """Packed, so that the server need not spend time on what it only passes back."""
    return [pickle.dumps((step, view, move_at(game, step))) for step, view in decisions_in(game)]


def _grade(questions: list[bytes]) -> list[Decision]:
    return [grade_decision(*pickle.loads(one)) for one in questions]


def _encode(game: Engine, table: TableState, decisions: list[Decision]) -> bytes:
    moments = [_moment(view) for _, view in decisions_in(game)]
    return to_json(Reviewed(table, sum_up(game, decisions), moments))


def _moment(view: View) -> Moment:
    board = Board(**{field.name: getattr(view, field.name) for field in fields(Board)})
    options = [option_of(offer, board) for offer in view.offers]
    return Moment(board, options, [card for card in view.cards if card.seat == view.seat])
