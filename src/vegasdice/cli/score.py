import gc
import json
import sys
from typing import Annotated

from typer import Argument, Option

from ..words import money, plain, say


def score(
    file: Annotated[str, Argument(metavar="FILE", help=say("help.score.file"))],
    as_json: Annotated[bool, Option("--json", help=say("help.json"))] = False,
) -> None:
    from ..scorepad.reading import read_log_file
    from ..scorepad.winnings import standings

    # A long log is a million small objects and no cycle, so collecting would only cost time.
    gc.disable()
    log = read_log_file(file)
    for remark in log.remarks:
        print(say("cli.error", cause=str(remark)), file=sys.stderr)
    ranked = standings(len(log.players), log.entries, log.tie_break)
    winners = [log.players[one.seat] for one in ranked if one.score == ranked[0].score]
    if as_json:
        players = [
            {"name": log.players[one.seat], "money": one.money, "notes": one.notes}
            for one in ranked
        ]
        print(json.dumps({"players": players, "winners": winners}))
        return

    from rich.cells import cell_len

    lines = [[say(f"score.{heading}") for heading in ("player", "notes", "money")]]
    lines += [[plain(log.players[one.seat]), str(one.notes), money(one.money)] for one in ranked]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        gaps = [" " * (width - cell_len(cell)) for width, cell in zip(widths, line, strict=True)]
        print(f"{line[0]}{gaps[0]}  {gaps[1]}{line[1]}  {gaps[2]}{line[2]}")
    print(f"\n{say('result.shared' if winners[1:] else 'result.winner', who=winners)}")
    if sum(one.money == ranked[0].money for one in ranked) > len(winners):
        print(say(f"ending.tie.{log.tie_break}"))
