"""The `vegas` command. Each command imports what it needs only when it runs, to start fast."""

import io
import os
import sys
from importlib import import_module
from pkgutil import iter_modules

import typer

from ..errors import VegasError
from ..words import follow_locale, say
from .phrases import Command, Group, interpret

# Before the commands are imported, since that words their help.
follow_locale(os.environ)

app = typer.Typer(
    cls=Group,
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
        app.command(cls=Command, help=say(f"help.{name}"))(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name that the terminal cannot show must not end the game.
            stream.reconfigure(errors="replace")
    try:
        sys.exit(app(prog_name="vegas", standalone_mode=False))
    except typer.Abort:
        sys.exit(1)
    except typer.TyperException as complaint:
        told = io.StringIO()
        complaint.show(told)  # type: ignore[attr-defined]
        print(interpret(told.getvalue()), end="", file=sys.stderr)
        sys.exit(2)
    except VegasError as error:
        print(say("cli.error", cause=str(error)), file=sys.stderr)
        sys.exit(2)
