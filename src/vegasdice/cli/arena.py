import json
import signal
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from secrets import randbelow
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from ..errors import VegasError
from ..words import say
from .options import Force

if TYPE_CHECKING:
    from ..arena.match import Match
    from ..arena.running import Outcome, Watcher

Many = list[str] | None
GAMES, GAMES_TO_SETTLE, MOST_GAMES = 1_000, 1_000_000, 10**11


def arena(
    bots: Annotated[list[str], Argument(metavar="BOT BOT...", help=say("help.arena.bots"))],
    edition: Annotated[str, Option(metavar="E", help=say("help.edition"))] = "classic",
    option: Annotated[Many, Option(metavar="NAME=VALUE", help=say("help.option"))] = None,
    games: Annotated[
        int | None, Option(min=1, max=MOST_GAMES, metavar="N", help=say("help.arena.games"))
    ] = None,
    settle: Annotated[bool, Option("--settle", help=say("help.arena.settle"))] = False,
    compare: Annotated[Many, Option(metavar="NAME=VALUE", help=say("help.arena.compare"))] = None,
    report: Annotated[Path | None, Option(metavar="FILE", help=say("help.arena.report"))] = None,
    records: Annotated[Path | None, Option(metavar="DIR", help=say("help.arena.records"))] = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help=say("help.arena.csv"))] = None,
    time_limit: Annotated[float, Option(metavar="SECONDS", help=say("help.arena.time_limit"))] = 5,
    workers: Annotated[
        int | None, Option(min=1, max=256, metavar="W", help=say("help.arena.workers"))
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help=say("help.arena.scheduler"))
    ] = None,
    seed: Annotated[int | None, Option(metavar="S", help=say("help.seed"))] = None,
    as_json: Annotated[bool, Option("--json", help=say("help.json"))] = False,
    force: Force = False,
) -> None:
    from ..arena import files
    from ..arena.match import Match
    from ..arena.report import report_of
    from ..arena.screen import show_outcome
    from ..arena.summary import summary_of
    from ..hosts.terminal.setting_up import read_option
    from .arena_files import ArenaFiles
    from .outputs import write_text

    if not 0 < time_limit <= 3600:
        raise VegasError("arena_time_limit", most=3600)
    if settle and len(bots) < 2:
        raise VegasError("arena_settle_alone")
    if scheduler is not None and workers:
        raise VegasError("arena_workers_and_scheduler")
    most = files.MOST_RECORDS if records else GAMES_TO_SETTLE
    games, seed = games or (most if settle else GAMES), randbelow(10**9) if seed is None else seed
    rules = dict(map(read_option, option or []))
    matches = [
        Match(bots, edition, rules, games, seed, settle, time_limit, bool(records), bool(csv))
    ]
    if compare:
        rules = rules | dict(map(read_option, compare))
        matches.append(
            replace(matches[0], edition=rules.pop("edition", edition), house_rules=rules)
        )
    for match in matches:
        match.check()
    saving = ArenaFiles(matches, report, records, csv, force)

    # So that `kill` too gives the result so far, and ends the bots.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    outcomes: list[Outcome] = []
    with closing(saving):
        for match in matches:
            if not any(outcome.interrupted for outcome in outcomes):
                outcomes.append(_run(match, workers, scheduler, saving.save))
                if not as_json:
                    print(end="\n" * (len(outcomes) - 1))
                    show_outcome(outcomes[-1])
    if as_json:
        first, *others = map(summary_of, outcomes)
        print(json.dumps(first | ({"compared": others[0]} if others else {})))
    if report and outcomes[0].tally.games:
        played = [outcome for outcome in outcomes if outcome.tally.games]
        write_text(report, report_of(played), force)
        print(say("arena.report_written", file=str(report)), file=sys.stderr)
    if outcomes[-1].interrupted:
        raise outcomes[-1].error or Exit(130)


def _run(match: "Match", workers: int | None, scheduler: str | None, save: "Watcher") -> "Outcome":
    from ..arena.cluster import cluster_workers
    from ..arena.running import run_match
    from ..arena.screen import showing_progress
    from ..arena.workers import local_workers

    pool = local_workers(match, workers) if scheduler is None else cluster_workers(match, scheduler)
    with showing_progress(match) as show:
        return run_match(match, pool, save, show)
