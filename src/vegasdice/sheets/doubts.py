"""The places where a sheet can be read in more than one way, and which of them must be asked."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from math import prod

from ..words import say
from .spelling import likeness
from .winnings import LogError, Winnings

MOST_REMARKS, MOST_READINGS = 20, 64


class Doubt(LogError):
    """A question. It is raised if it must be answered, and is otherwise among the remarks."""

    id = ""
    choices: dict[str, str]
    """The words for each answer. The first is the likeliest."""
    taken: str | None = None
    on_trial = False
    """Nobody has answered, so the first way was taken."""
    decides = False
    """It matters even if the winners are the same."""

    def __str__(self) -> str:
        text = super().__str__()
        return say("score.taken", doubt=text, way=self.choices[self.taken]) if self.taken else text


class Doubts:
    """What one reading of a file has to tell and to ask."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers = answers
        self.met: dict[str, Doubt] = {}
        self.said: dict[str, LogError] = {}
        self.tab: str | None = None

    def remark(self, line: int | None, code: str, /, **facts: object) -> None:
        remark = LogError.at(line, code, **facts)
        remark.tab = self.tab
        self.said.setdefault(repr((self.tab, code, facts)), remark)

    def choose(
        self, id_: str, line: int | None, code: str, ways: Sequence[str], /, **facts: object
    ) -> str:
        """The person's answer, or else the first of the ways, on trial."""
        if id_ not in self.met:
            choices = {way: say(f"choice.{code}.{way}", **facts) for way in ways}
            self._meet(id_, Doubt.at(line, code, **facts), choices, ways[0])
        return self.met[id_].taken or ways[0]

    def ask(self, id_: str, code: str, choices: dict[str, str], /, **facts: object) -> str | None:
        """For what moves no winner, but is never guessed."""
        if id_ not in self.met:
            self._meet(id_, Doubt(code, **facts), choices, None)
        return self.met[id_].taken

    def _meet(self, id_: str, doubt: Doubt, choices: dict[str, str], usual: str | None) -> None:
        answer = self.answers.get(id_)
        doubt.id, doubt.choices, doubt.tab = id_, choices, self.tab
        doubt.taken = answer if answer in choices else usual
        doubt.on_trial = answer not in choices and usual is not None
        self.met[id_] = doubt

    def remarks(self) -> list[LogError]:
        said = list(self.said.values())
        more = [LogError("log_more", count=len(said) - MOST_REMARKS)] if said[MOST_REMARKS:] else []
        return [*self.met.values(), *said[:MOST_REMARKS], *more]


def settle(read: Callable[[Doubts], Winnings], answers: Mapping[str, str], most: int) -> Winnings:
    """Read in every way that is still open, up to `most`, and ask if the winners ever differ."""

    def attempt(doubts: Doubts) -> Winnings | LogError:
        try:
            return read(doubts)
        except LogError as error:
            error.tab = doubts.tab
            return error

    usual = attempt(doubts := Doubts(answers))
    # Last first, so that the earliest doubt is varied first: later ones may follow from it.
    tried = [doubt for doubt in reversed(doubts.met.values()) if doubt.on_trial]
    urgent = [doubt for doubt in tried if doubt.decides]
    if prod(len(doubt.choices) for doubt in tried) > min(most, MOST_READINGS):
        urgent = tried
    for ways in [] if urgent else list(product(*(doubt.choices for doubt in tried)))[1:]:
        trial = dict(zip(tried, ways, strict=True))
        other = attempt(Doubts({**answers, **{doubt.id: way for doubt, way in trial.items()}}))
        # A way in which the sheet makes no sense is no reading of it, but an open tie is one.
        readable = isinstance(other, Winnings) or other.code == "log_level"
        if readable and _winners(other) != _winners(usual):
            urgent = [doubt for doubt, way in trial.items() if way != doubt.taken]
            break
    if urgent:
        urgent[-1].taken = None
        raise urgent[-1]
    if isinstance(usual, LogError):
        raise usual
    usual.remarks = doubts.remarks()
    return usual


def _winners(log: Winnings | LogError) -> object:
    if isinstance(log, LogError):
        return None
    return [sorted(map(likeness, game.winners())) for game in (log, *log.games)]
