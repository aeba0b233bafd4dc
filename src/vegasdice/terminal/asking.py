"""Asking a person for a move."""

import getpass
import sys
import unicodedata
from collections.abc import Mapping

from rich.columns import Columns
from rich.text import Text

from ..rules.moves import PASS, SKIP, Move
from ..rules.view import View
from ..telling import tell_move, tell_roll
from ..words import money, say
from .screen import Screen

UNDO, QUIT, PEEK, HELP, PASS_KEY, SKIP_KEY = "u", "q", "w", "?", "p", "n"
CASINO_KEYS = ("power", "barrier", "block", "lift", "send", "recall")


class Quit(Exception):
    """The player wants to stop for now."""


def ask_move(screen: Screen, view: View, secret: bool) -> Move | None:
    """A legal move, or None for an undo."""
    assert view.seat is not None and view.question
    keys = _keys(view)
    screen.show_board(view)
    _show_choices(screen, view, keys)
    prompt = say("term.prompt", ask=say(f"ask.{view.question}", who=view.players[view.seat]))
    while True:
        answer = _read_unseen(prompt) if secret and sys.stdin.isatty() else screen.read(prompt)
        answer = unicodedata.normalize("NFKC", answer).strip().lower()
        if answer in keys:
            return keys[answer]
        if not answer and len(keys) == 1:
            return view.moves[0]
        if answer in (UNDO, "undo"):
            return None
        if answer in (QUIT, "quit", "exit"):
            raise Quit
        if answer == PEEK:
            screen.write(say("term.peek", who=view.players[view.seat], sum=view.money[view.seat]))
        elif answer in (HELP, "h", "help"):
            _show_help(screen, view)
        else:
            screen.write(say("term.slip", keys=list(keys)), "yellow")


def _read_unseen(prompt: str) -> str:
    return getpass.getpass(f"{prompt} {say('term.unseen')} ")


def _keys(view: View) -> dict[str, Move]:
    """What to type for each move: a letter and a casino, its own number, or else a count."""
    special = {PASS_KEY: PASS, SKIP_KEY: SKIP}
    moves = [move for move in view.moves if move not in special.values()]
    values = [str(next(iter(move.values()))) for move in moves]
    kinds = list(dict.fromkeys(_kind(move) for move in moves))
    if any(kinds):
        letters = dict(zip(kinds, "abcd" if len(kinds) > 1 else [""], strict=False))
        values = [f"{letters[_kind(move)]}{move[_casino_key(move) or '']}" for move in moves]
    elif not all(value.isdigit() for value in values) or len(set(values)) < len(values):
        values = [str(number) for number in range(1, len(moves) + 1)]
    keys = dict(zip(values, moves, strict=True))
    return keys | {key: move for key, move in special.items() if move in view.moves}


def _casino_key(move: Move) -> str | None:
    return next((key for key in move if key in CASINO_KEYS), None)


def _kind(move: Move) -> Move | None:
    """A move that picks any casino, with that casino left open."""
    key = _casino_key(move)
    return Move({**move, key: say("term.any_casino")}) if key else None


def _show_choices(screen: Screen, view: View, keys: Mapping[str, Move]) -> None:
    assert view.seat is not None and view.question
    if view.question in ("place", "barred"):
        screen.write(say("text.roll", who=view.players[view.seat], roll=tell_roll(view)), "bold")
    elif view.black:
        screen.write(say("term.black", numbers=view.black, total=sum(view.black)), "bold")
    alike: dict[Move, list[str]] = {}
    for key, move in keys.items():
        alike.setdefault(_kind(move) or move, []).append(key)
    choices = []
    for move, its_keys in alike.items():
        label = tell_move(move, view.question, view.players)
        if "place" in move:
            label = say("term.dice", count=sum(one.count for one in view.offer(move).transfers))
        gain = view.gain(move) if move in view.moves else 0
        note = f" ({'+' * (gain > 0)}{money(gain)})" if gain else ""
        choices.append(Text.assemble((f"{' '.join(its_keys)}:", "bold"), f" {label}{note}"))
    screen.console.print(Columns(choices, padding=(0, 2)))


def _show_help(screen: Screen, view: View) -> None:
    screen.write(Text(say("term.help")))
    for tile in view.tiles:
        screen.write(Text(say("term.rule", tile=tile.id, rule=say(f"tile.{tile.id}.rule"))))
