from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Option

from ..outputs import check_output, write_text
from ..words import say
from .options import Data, Force

Many = list[str] | None


def play(
    edition: Annotated[str | None, Option(metavar="E", help=say("help.edition"))] = None,
    player: Annotated[Many, Option(metavar="NAME", help=say("help.player"))] = None,
    bot: Annotated[Many, Option(metavar="NAME", help=say("help.bot"))] = None,
    rounds: Annotated[int | None, Option(metavar="N", help=say("help.rounds"))] = None,
    option: Annotated[Many, Option(metavar="NAME=VALUE", help=say("help.option"))] = None,
    first: Annotated[int | None, Option(metavar="SEAT", help=say("help.first"))] = None,
    seed: Annotated[int | None, Option(metavar="S", help=say("help.seed"))] = None,
    resume: Annotated[bool, Option("--resume", help=say("help.resume"))] = False,
    record: Annotated[Path | None, Option(metavar="FILE", help=say("help.record"))] = None,
    force: Force = False,
    data: Data = None,
) -> None:
    from ..hosts.terminal.playing import play_in_terminal
    from ..hosts.terminal.screen import Screen
    from ..hosts.terminal.setting_up import SetupDraft
    from ..storage.database import connect, data_folder

    if record:
        check_output(record, force)
    rules = [*(option or []), *([f"rounds={rounds}"] if rounds is not None else [])]
    draft = SetupDraft(edition, player or [], bot or [], rules, first, seed, resume)
    folder = data_folder(data)
    with closing(connect(folder)) as db:
        session = play_in_terminal(db, draft)
    if session is None or not (record or session.game.finished):
        return
    # The data folder's file is this game's own, from before an undo if it is there already.
    file = record or folder / "records" / f"vegas-{session.id[:6]}.jsonl"
    write_text(file, session.record(), force or not record)
    Screen().write_whole(say("term.record", file=str(file)))
