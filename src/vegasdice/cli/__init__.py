"""The `vegas` command. Each command imports what it needs only when it runs, to start fast."""

import io
import sys

import typer

from ..errors import VegasError
from ..words import say
from . import backup, household, launch, play, replay, serve, soak

app = typer.Typer(
    help=say("help.vegas"),
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(launch.launch)
for command in (
    play.play,
    serve.serve,
    replay.replay,
    household.household,
    backup.backup,
    soak.soak,
):
    app.command(help=say(f"help.{command.__name__}"))(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name that the terminal cannot show must not end the game.
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="vegas")
    except VegasError as error:
        print(say("cli.error", cause=str(error)), file=sys.stderr)
        sys.exit(2)
