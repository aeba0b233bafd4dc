import json
import sys
from typing import Annotated, Literal

from typer import Option

from ..words import say


def hint(
    bot: Annotated[str, Option(metavar="NAME", help=say("help.hint.bot"))] = "expert",
    goal: Annotated[Literal["win", "money"], Option(help=say("help.hint.goal"))] = "win",
    seed: Annotated[int | None, Option(metavar="S", help=say("help.seed"))] = None,
) -> None:
    from ..bots import make_bot
    from ..coach.answers import answer
    from ..errors import RecordError
    from ..hosts.terminal.waiting import get_ready
    from ..record.lines import stream_lines
    from ..rules.refusal import Refusal

    player = make_bot(bot, seed)
    get_ready()
    try:
        for number, position in stream_lines(sys.stdin.buffer):
            try:
                if "result" not in position:
                    print(json.dumps(answer(position, bot, player, goal)), flush=True)
            except Refusal as refusal:
                raise RecordError.at(number, refusal.code, **refusal.facts) from None
    except RecordError as error:
        error.file = "-"
        raise
