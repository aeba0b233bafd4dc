"""The arena as Python and the command line call it."""

import pickle
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from secrets import randbelow
from typing import Any, TypeAlias

from ..bots.external import TIME_LIMIT
from ..errors import SetupError
from ..game import Bot
from ..rules.waiting import spell
from .files import MOST_RECORDS
from .match import Match
from .notebook import html_of
from .running import Outcome, Watcher, run_match, workers_for
from .saving import ArenaFiles
from .screen import text_of
from .summary import Summary, summary_of

GAMES, GAMES_TO_SETTLE, MOST_GAMES, MOST_WORKERS, MOST_SECONDS = 1_000, 10**6, 10**11, 256, 3600
File: TypeAlias = str | PathLike[str] | None


@dataclass(frozen=True, repr=False)
class MatchResult:
    """Of a match, and of the one that it was compared with."""

    outcomes: Sequence[Outcome]

    def to_dict(self) -> Summary:
        """What `vegas arena --json` prints."""
        first, *others = map(summary_of, self.outcomes)
        return first | ({"compared": others[0]} if others else {})

    def __repr__(self) -> str:
        return "\n".join(map(text_of, self.outcomes))

    def _repr_html_(self) -> str:
        return "".join(map(html_of, self.outcomes))


def play_match(
    bots: Sequence[str | Bot],
    edition: str = "classic",
    *,
    options: Mapping[str, Any] | None = None,
    games: int | None = None,
    seed: int | None = None,
    settle: bool = False,
    compare: Mapping[str, Any] | None = None,
    time_limit: float = TIME_LIMIT,
    workers: int | None = None,
    scheduler: str | None = None,
    report: File = None,
    records: File = None,
    csv: File = None,
    force: bool = False,
) -> MatchResult:
    """Play `vegas arena`, with its flags, between bots that are names or objects."""
    bots = [bots] if isinstance(bots, str | Bot) else list(bots)
    files = [None if file is None else Path(file) for file in (report, records, csv)]
    match = new_match(bots, edition, options, games, seed, settle, time_limit, files[1], files[2])
    if workers is None and scheduler is None and match.beyond_kernel:
        # Each further process would import the calling script again.
        workers = 1
    matches = with_comparison(match, compare)
    result = play_all(matches, workers, scheduler, ArenaFiles(matches, *files, force=force))
    if result.outcomes[-1].interrupted:
        raise result.outcomes[-1].error or KeyboardInterrupt
    return result


def new_match(
    bots: Sequence[str | Bot],
    edition: str,
    options: Mapping[str, Any] | None,
    games: int | None,
    seed: int | None,
    settle: bool,
    time_limit: float,
    records: Path | None,
    csv: Path | None,
) -> Match:
    """Checked, and with the defaults filled in."""
    if not 0 < time_limit <= MOST_SECONDS:
        raise SetupError("arena_time_limit", most=MOST_SECONDS)
    if settle and len(bots) < 2:
        raise SetupError("arena_settle_alone")
    usual = (MOST_RECORDS if records else GAMES_TO_SETTLE) if settle else GAMES
    games = _count("games", usual if games is None else games, MOST_GAMES)
    seed, kept = randbelow(10**9) if seed is None else seed, (bool(records), bool(csv))
    match = Match(bots, edition, dict(options or {}), games, seed, settle, time_limit, *kept)
    match.check()
    return match


def with_comparison(match: Match, changes: Mapping[str, Any] | None) -> list[Match]:
    if not changes:
        return [match]
    rules = {**match.house_rules, **changes}
    other = replace(match, edition=rules.pop("edition", match.edition), house_rules=rules)
    other.check()
    return [match, other]


def play_all(
    matches: Sequence[Match],
    workers: int | None,
    scheduler: str | None,
    files: ArenaFiles,
    watching: Callable[[Match], AbstractContextManager[Watcher | None]] = lambda _: nullcontext(),
    done: Callable[[Outcome], None] = lambda _: None,
) -> MatchResult:
    """One after the other, until one is interrupted."""
    if scheduler is not None and workers is not None:
        raise SetupError("arena_workers_and_scheduler")
    if workers is not None and _count("workers", workers, MOST_WORKERS) > 1:
        _check_pickling(matches[0])
    outcomes: list[Outcome] = []
    with closing(files):
        for match in matches:
            with watching(match) as watch:
                watchers = filter(None, (files.save, watch))
                outcomes.append(run_match(match, workers_for(match, workers, scheduler), *watchers))
            done(outcomes[-1])
            if outcomes[-1].interrupted:
                break
    files.save_report(outcomes)
    return MatchResult(outcomes)


def _count(name: str, given: Any, most: int) -> int:
    if isinstance(given, bool) or not hasattr(given, "__index__") or not 1 <= given <= most:
        raise SetupError("option_range", name=name, given=spell(given), least=1, most=most)
    return int(given)


def _check_pickling(match: Match) -> None:
    for bot, label in zip(match.bots, match.labels, strict=True):
        try:
            pickle.dumps(bot)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise SetupError("arena_unpicklable", bot=label, cause=str(error)) from None
