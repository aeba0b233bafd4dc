"""Events, moves and views, turned into words."""

from collections.abc import Sequence

from .rules.dice import Colour
from .rules.events import Event
from .rules.moves import Move
from .rules.view import Stake, Standing, View
from .words import first_known, plain, say


def name_of(colour: Colour | None, players: Sequence[str]) -> str:
    if colour is None:
        return ""
    return plain(players[colour]) if isinstance(colour, int) else say(f"colour.{colour}")


def tell_event(event: Event, players: Sequence[str]) -> str:
    neutral = ".neutral" if isinstance(event.who, str) else ""
    return say(
        first_known(f"event.{event.kind}{neutral}", f"event.{event.kind}"),
        who=name_of(event.who, players),
        round=event.round,
        casino=event.casino,
        tile=event.tile,
        amount=event.amount,
        count=event.count,
        numbers=event.numbers,
    )


def tell_move(move: Move, question: str) -> str:
    verb, value = next(iter(move.items()))
    key = first_known(
        f"move.{verb}.{question}",
        f"move.{verb}.{value}",
        f"move.{verb}.big" if "big" in move else "",
        f"move.{verb}",
    )
    return say(key, count=move.get("group", value), **move)


def tell_stake(stake: Stake, players: Sequence[str]) -> str:
    key = "text.stake.tied" if stake.tied else "text.stake.paid" if stake.note else "text.stake"
    return say(key, who=name_of(stake.colour, players), count=stake.count, note=stake.note)


def tell_roll(view: View) -> str:
    dice = sorted(view.roll, key=lambda die: die.face)
    kinds = ["white" if die.colour == "white" else die.size for die in dice]
    return " ".join(say(f"text.die.{k}", face=die.face) for k, die in zip(kinds, dice, strict=True))


def tell_view(view: View) -> str:
    """The casinos, the dice and the roll, as plain text."""
    players = view.players

    def spot(label: str, standing: Standing) -> str:
        notes = " ".join(say("text.note", note=note) for note in standing.notes)
        stakes = say("list.separator").join(tell_stake(one, players) for one in standing.stakes)
        return f"{label:>2}  {notes:<20} {stakes}".rstrip()

    lines = [say("text.round", round=view.round, rounds=view.options.rounds)]
    lines += [spot(str(number), casino) for number, casino in enumerate(view.casinos, 1)]
    for tile in view.tiles:
        lines.append(say("event.tile_set", tile=tile.id, casino=tile.casino))
        lines += [spot("", space) for space in tile.spaces if space.stakes]
    hands = [say("text.stake", who=who, count=n) for who, n in zip(players, view.left, strict=True)]
    lines.append(say("text.hands", hands=hands))
    if view.question == "place":
        lines.append(say("text.roll", who=players[view.turn], roll=tell_roll(view)))
    elif view.question and view.to_move is not None:
        lines.append(say(f"ask.{view.question}", who=players[view.to_move]))
    return "\n".join(lines)
