import json
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from ..words import say
from .options import Force

if TYPE_CHECKING:
    from ..arena.running import Outcome

Many = list[str] | None


def arena(
    bots: Annotated[list[str], Argument(metavar="BOT BOT...", help=say("help.arena.bots"))],
    edition: Annotated[str, Option(metavar="E", help=say("help.edition"))] = "classic",
    option: Annotated[Many, Option(metavar="NAME=VALUE", help=say("help.option"))] = None,
    games: Annotated[int | None, Option(metavar="N", help=say("help.arena.games"))] = None,
    settle: Annotated[bool, Option("--settle", help=say("help.arena.settle"))] = False,
    compare: Annotated[Many, Option(metavar="NAME=VALUE", help=say("help.arena.compare"))] = None,
    report: Annotated[Path | None, Option(metavar="FILE", help=say("help.arena.report"))] = None,
    records: Annotated[Path | None, Option(metavar="DIR", help=say("help.arena.records"))] = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help=say("help.arena.csv"))] = None,
    time_limit: Annotated[float, Option(metavar="SECONDS", help=say("help.arena.time_limit"))] = 5,
    workers: Annotated[int | None, Option(metavar="W", help=say("help.arena.workers"))] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help=say("help.arena.scheduler"))
    ] = None,
    seed: Annotated[int | None, Option(metavar="S", help=say("help.seed"))] = None,
    as_json: Annotated[bool, Option("--json", help=say("help.json"))] = False,
    force: Force = False,
) -> None:
    from ..arena.playing import new_match, play_all, with_comparison
    from ..arena.saving import ArenaFiles
    from ..arena.screen import show_outcome, showing_progress
    from ..hosts.terminal.setting_up import read_option

    rules, changes = (dict(map(read_option, given or [])) for given in (option, compare))
    match = new_match(bots, edition, rules, games, seed, settle, time_limit, records, csv)
    matches = with_comparison(match, changes)
    files = ArenaFiles(matches, report, records, csv, force=force)

    def show(outcome: "Outcome") -> None:
        if not as_json:
            print(end="\n" * (outcome.match is not match))
            show_outcome(outcome)

    # So that `kill` too gives the result so far, and ends the bots.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    result = play_all(matches, workers, scheduler, files, showing_progress, show)
    if as_json:
        print(json.dumps(result.to_dict()))
    if report and result.outcomes[0].tally.games:
        print(say("arena.report_written", file=str(report)), file=sys.stderr)
    if result.outcomes[-1].interrupted:
        raise result.outcomes[-1].error or Exit(130)
