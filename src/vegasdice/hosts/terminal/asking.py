"""Asking a person for a move."""

import getpass
import sys
import unicodedata
from collections.abc import Mapping

from rich.columns import Columns
from rich.text import Text

from ...describe import describe_card, describe_move, describe_roll
from ...rules.moves import PASS, SKIP, Move
from ...rules.view import CardView, View
from ...words import first_known, money, say
from .screen import Screen
from .setting_up import confirm

UNDO, QUIT, PEEK, HELP, PASS_KEY, SKIP_KEY, CARDS = "u", "q", "w", "?", "p", "n", "c"
NUMBER_KEYS = (
    "power",
    "barrier",
    "block",
    "lift",
    "send",
    "recall",
    "gather",
    "to",
    "place",
    "slot",
)
MODULES = ("kickers", "rainbow", "bonus_cards", "action_cards", "slot_machine")
LETTERS = "abdefgijklmorstvxyz"
"""For kinds of move. The rest of the alphabet is taken."""


class Quit(Exception):
    """The player wants to stop for now."""


def ask_move(screen: Screen, view: View, secret: bool, alone: bool) -> Move | None:
    """A legal move, or None for an undo. With others at the screen, cards are shown on request."""
    assert view.seat is not None and view.question
    keys = _keys(view)
    cards = [card for card in view.cards if card.seat == view.seat and not card.shown]
    screen.show_board(view)
    for card in cards if alone else ():
        screen.write(describe_card(card), "cyan")
    _show_choices(screen, view, keys, bool(cards))
    prompt = say("term.prompt", ask=say(f"ask.{view.question}", who=view.players[view.seat]))
    while True:
        answer = _read_unseen(prompt) if secret and sys.stdin.isatty() else screen.read(prompt)
        answer = unicodedata.normalize("NFKC", answer).strip().lower()
        if answer in keys:
            return keys[answer]
        if not answer and len(keys) == 1:
            return next(iter(keys.values()))
        if answer == CARDS and cards:
            if played := _look_at(screen, view, cards):
                return played
            screen.show_board(view)
            _show_choices(screen, view, keys, True)
            continue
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


def _look_at(screen: Screen, view: View, cards: list[CardView]) -> Move | None:
    """Show a seat its cards and hide them again. Gives the move that plays one, if wanted."""
    for card in cards:
        screen.write(describe_card(card), "cyan")
    move = next((move for move in view.moves if "card" in move), None)
    if move is None:
        screen.read(say("term.hide"))
    elif not confirm(screen, say("term.play_card"), usual=False):
        move = None
    screen.wipe()
    return move


def _read_unseen(prompt: str) -> str:
    return getpass.getpass(f"{prompt} {say('term.unseen')} ")


def _keys(view: View) -> dict[str, Move]:
    """What to type for each move: a letter and a casino, its own number, or else a count."""
    special = {PASS_KEY: PASS, SKIP_KEY: SKIP}
    moves = [move for move in view.moves if move not in special.values() and "card" not in move]
    values = [str(next(iter(move.values()))) for move in moves]
    kinds = list(dict.fromkeys(_kind(move) for move in moves))
    if view.question == "place":
        values = ["s" * ("slot" in move) + face for move, face in zip(moves, values, strict=True)]
    elif any(kinds):
        letters = dict(zip(kinds, LETTERS if len(kinds) > 1 else [""], strict=False))
        values = [f"{letters[_kind(move)]}{move[_number_key(move) or '']}" for move in moves]
    elif (
        view.question == "kick"
        or not all(map(str.isdigit, values))
        or len(set(values)) < len(values)
    ):
        values = [str(number) for number in range(1, len(moves) + 1)]
    keys = dict(zip(values, moves, strict=True))
    return keys | {key: move for key, move in special.items() if move in view.moves}


def _number_key(move: Move) -> str | None:
    return next((key for key in move if key in NUMBER_KEYS), None)


def _kind(move: Move) -> Move | None:
    """A move that picks any casino or number, with that left open."""
    key = _number_key(move)
    return Move({**move, key: say("term.any_casino")}) if key else None


def _show_choices(screen: Screen, view: View, keys: Mapping[str, Move], cards: bool) -> None:
    assert view.seat is not None and view.question
    if view.question in ("place", "barred", "single", "turn"):
        screen.write(
            say("text.roll", who=view.players[view.seat], roll=describe_roll(view)), "bold"
        )
    elif view.black:
        screen.write(say("term.black", numbers=view.black, total=sum(view.black)), "bold")
    if stakes := first_known(f"stakes.{view.question}", ""):
        before, after = (view.players[(view.seat + step) % len(view.players)] for step in (-1, 1))
        screen.write(Text(say(stakes, previous=before, next=after)))
    alike: dict[Move, list[str]] = {}
    for key, move in keys.items():
        alike.setdefault((view.question != "place" and _kind(move)) or move, []).append(key)
    choices = []
    for move, its_keys in alike.items():
        label = describe_move(move, view.question, view.players)
        if view.question == "place" and (dice := view.offer(move).transfers):
            key = "term.slot" if "slot" in move else "term.dice"
            label = say(key, count=sum(transfer.count for transfer in dice))
        elif "split" in move:  # With no title on each, they fit in three columns.
            label = say("term.pile", **move)
        gain = _gain(view, move) if move in view.moves else 0
        note = f" ({'+' * (gain > 0)}{money(gain)})" if gain else ""
        choices.append(Text.assemble((f"{' '.join(its_keys)}:", "bold"), f" {label}{note}"))
    if cards:
        choices.append(Text.assemble((f"{CARDS}:", "bold"), f" {say('term.card_move')}"))
    screen.console.print(Columns(choices, padding=(0, 2), column_first=len(choices) > 20))


def _gain(view: View, move: Move) -> int:
    """What the rivals gain in the solo game, the player loses."""
    against = {rival.colour for rival in view.rivals if view.options.beat == "together"}
    return view.gain(move) - sum(
        sign * stake.note
        for before, after in view.preview(move)
        for sign, casino in ((-1, before), (1, after))
        for stake in casino.stakes
        if stake.colour in against
    )


def _show_help(screen: Screen, view: View) -> None:
    screen.write(Text(say("term.help")))
    for tile in view.tiles:
        screen.write(Text(say("term.rule", tile=tile.id, rule=say(f"tile.{tile.id}.rule"))))
    for name in MODULES:
        if getattr(view.options, name):
            screen.write(Text(say("term.module", name=name, rule=say(f"module.{name}.rule"))))
    if view.options.solo:
        screen.write(Text(say(f"term.help.{view.options.beat}")))
