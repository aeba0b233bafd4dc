import gc
import json
import sys
from typing import Annotated

from typer import Argument, Exit, Option

from ..sheets.winnings import LogError, Winnings
from ..words import money, plain, say


def score(
    file: Annotated[str, Argument(metavar="FILE", help=say("help.score.file"))],
    as_json: Annotated[bool, Option("--json", help=say("help.json"))] = False,
    answer: Annotated[
        list[str] | None, Option(metavar="DOUBT=CHOICE", help=say("help.score.answer"))
    ] = None,
) -> None:
    # A long log is a million small objects and no cycle, so collecting would only cost time.
    gc.disable()
    try:
        log = _read(file, dict(given.partition("=")[::2] for given in answer or ()))
    except LogError as error:
        _tell(file, error)
        raise Exit(2) from None
    for remark in log.remarks:
        _tell(file, remark)
    if as_json:
        games = [
            _result(game) | ({"date": game.date[:10]} if game.date else {}) for game in log.games
        ]
        print(json.dumps(_result(log) | ({"games": games} if games else {})))
        return
    for number, game in enumerate(log.games, 1):
        print(say("score.game", number=number), *[f"({game.date[:10]})"] * bool(game.date))
        _show(game)
        print()
    if log.games:
        print(say("score.sum"))
    _show(log)


def _read(name: str, answers: dict[str, str]) -> Winnings:
    from ..sheets.reading import MOST_BYTES, read_log

    try:
        with open(sys.stdin.fileno() if name == "-" else name, "rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise LogError("unreadable", cause=error.strerror) from None
    return read_log(data, answers)


def _tell(file: str, remark: LogError) -> None:
    from ..sheets.doubts import Doubt

    remark.file = file
    print(say("cli.error", cause=str(remark)), file=sys.stderr)
    if isinstance(remark, Doubt):
        for way, words in remark.choices.items():
            if way != remark.taken:
                print(f"  --answer {remark.id}={way}: {words}", file=sys.stderr)


def _result(log: Winnings) -> dict[str, object]:
    players = [
        {"name": log.players[standing.seat], "money": standing.money, "notes": standing.notes}
        for standing in log.ranked()
    ]
    unfinished = {"finished": False} if log.finished is False else {}
    return {"players": players, "winners": log.winners(), **unfinished}


def _show(log: Winnings) -> None:
    from rich.cells import cell_len

    ranked, winners = log.ranked(), log.winners()
    lines = [[say(f"score.{heading}") for heading in ("player", "notes", "money")]]
    lines += [
        [plain(log.players[standing.seat]), str(standing.notes), money(standing.money)]
        for standing in ranked
    ]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        gaps = [" " * (width - cell_len(cell)) for width, cell in zip(widths, line, strict=True)]
        print(f"{line[0]}{gaps[0]}  {gaps[1]}{line[1]}  {gaps[2]}{line[2]}")
    if log.finished is False or log.games:
        return
    print(f"\n{say('result.shared' if winners[1:] else 'result.winner', who=winners)}")
    for seat in log.resigned:
        print(say("event.resigned", who=log.players[seat]))
    level = sum(
        standing.money == ranked[0].money
        for standing in ranked
        if standing.seat not in log.resigned
    )
    if level > len(winners) or log.tie_break == "together":
        print(say(f"ending.tie.{log.tie_break}"))
