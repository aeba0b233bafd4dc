import json
from typing import Annotated

from typer import Argument, Option

from ..words import say


def replay(
    file: Annotated[str, Argument(metavar="FILE", help=say("help.replay.file"))],
    as_json: Annotated[bool, Option("--json", help=say("help.json"))] = False,
) -> None:
    from dataclasses import asdict

    from ..record import read_record_file
    from ..rules.result import result_of

    record = read_record_file(file)
    checked = record.pledge is not None and record.seed is not None
    if as_json:
        fairness = {"dice_checked": checked} if record.pledge else {}
        rivals = {name: sum(notes) for name, notes in record.engine.table.rivals.items()}
        solo = {"rivals": rivals} if rivals else {}
        print(json.dumps(asdict(result_of(record.engine)) | fairness | solo))
        return

    from ..hosts.terminal.screen import Screen

    screen = Screen(record.engine.setup.players)
    screen.show_standings(record.engine)
    if record.pledge:
        key = "cli.fair.checked" if checked else "cli.fair.open"
        screen.write_whole(
            say(key, commitment=record.pledge.commitment, mix=record.pledge.mix or "-")
        )
        for line in record.engine.history:
            if "commitment" in line:
                screen.write_whole(say("cli.fair.later", commitment=line["commitment"]))
