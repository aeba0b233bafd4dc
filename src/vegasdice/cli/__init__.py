"""The `vegas` command. Each command imports what it needs only when it runs, to start fast."""

import io
import os
import sys
from importlib import import_module
from pkgutil import iter_modules

import typer

from ..errors import VegasError
from ..words import follow_locale, say

# Before the commands are imported, since that words their help.
follow_locale(os.environ)

app = typer.Typer(
    help=say("help.vegas"),
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
# A file that has a function of its own name is a command.
for name in [module.name for module in iter_modules(__path__)]:
    command = getattr(import_module(f".{name}", __name__), name, None)
    if name == "launch" and command:
        app.callback(invoke_without_command=True)(command)
    elif command:
        app.command(help=say(f"help.{name}"))(command)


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
