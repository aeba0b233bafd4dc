import sys
from typing import Annotated, Literal

from typer import Exit, Option

from ..words import say


def soak(
    games: Annotated[int, Option(min=1, metavar="N", help=say("help.soak.games"))] = 20_000,
    seed: Annotated[int, Option(metavar="S", help=say("help.seed"))] = 0,
    edition: Annotated[
        Literal["royale", "boulevard"] | None, Option(help=say("help.soak.edition"))
    ] = None,
) -> None:
    from random import Random

    from rich.console import Console
    from rich.progress import track

    from ..soak import SoakFailure, check_game, module_cases, tile_cases

    cases = tile_cases() * (edition != "boulevard") + module_cases() * (edition != "royale")
    # So that a short run is a fair sample.
    Random(seed).shuffle(cases)
    covered, lines = set(), 0
    progress = Console(stderr=True)
    for number in track(range(games), "", console=progress, disable=not progress.is_terminal):
        case = cases[number % len(cases)]
        try:
            lines += check_game(case, number // len(cases), f"{seed}/{number}")
        except SoakFailure as failure:
            print(say("cli.soak.failed", number=number, cause=failure.cause), file=sys.stderr)
            print(failure.record, end="")
            raise Exit(1) from None
        covered.add(case)
    print(say("cli.soak.passed", games=games, lines=lines, covered=len(covered), cases=len(cases)))
