import json
from typing import Annotated

from typer import Argument, Option

from ..words import say


def review(
    file: Annotated[str, Argument(metavar="FILE", help=say("help.replay.file"))],
    as_json: Annotated[bool, Option("--json", help=say("help.json"))] = False,
) -> None:
    from rich.console import Console
    from rich.progress import track

    from ..coach.hints import advice_on
    from ..coach.review import decisions_in, review_of
    from ..hosts.terminal.reviewing import review_as_json, show_review
    from ..hosts.terminal.waiting import get_ready
    from ..record import read_record_file

    game = read_record_file(file).engine
    views, progress = list(decisions_in(game)), Console(stderr=True)
    if views:
        get_ready()
    steps = track(
        views,
        say("review.working"),
        console=progress,
        transient=True,
        disable=not progress.is_terminal,
    )
    summary = review_of(game, views, [advice_on(view) for _, view in steps])
    if as_json:
        print(json.dumps(review_as_json(game, summary)))
    else:
        show_review(game, summary)
