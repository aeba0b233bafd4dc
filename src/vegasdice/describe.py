"""Events, moves and views, turned into words."""

from collections.abc import Sequence

from .rules.dice import WEIGHT, Colour
from .rules.events import Event
from .rules.modules.bonus_cards import BONUS
from .rules.moves import Move
from .rules.view import CardView, RolledDie, Stake, Standing, View
from .words import first_known, plain, say


def name_of(colour: Colour | None, players: Sequence[str]) -> str:
    if colour is None:
        return ""
    return plain(players[colour]) if isinstance(colour, int) else say(f"colour.{colour}")


def describe_event(event: Event, players: Sequence[str]) -> str:
    neutral = isinstance(event.who, str) and not event.who.startswith("rival")
    return say(
        first_known(f"event.{event.kind}{'.neutral' * neutral}", f"event.{event.kind}"),
        who=name_of(event.who, players),
        round=event.round,
        casino=event.casino,
        tile=event.tile,
        amount=event.amount,
        count=event.count,
        numbers=event.numbers,
        whom=name_of(event.transfers[0].colour, players) if event.transfers else "",
    )


def describe_move(move: Move, question: str, players: Sequence[str]) -> str:
    verb, value = next(iter(move.items()))
    key = first_known(
        f"move.{verb}.{question}",
        f"move.{verb}.{value}",
        f"move.{verb}.big" if "big" in move else "",
        f"move.{verb}",
    )
    facts = {"count": move.get("group", value), **move}
    if "kick" in move:
        facts["kick"] = name_of(move["kick"], players)
    if "die" in move:
        facts["die"] = say(f"die.{move['die']}.one")
    text = say(key, **facts)
    return say("move.showing", move=text, face=move["face"]) if "face" in move else text


def describe_card(card: CardView) -> str:
    rule = say(
        f"card.{'bonus' if card.kind == 'bonus' else card.face}.rule", note=card.face, amount=BONUS
    )
    return f"{say(f'card.{card.kind}')}: {rule}"


def describe_note(note: int) -> str:
    return say("text.note", note=note) if note else say("text.rainbow")


def describe_stake(stake: Stake, players: Sequence[str]) -> str:
    key = "text.stake.tied" if stake.tied else "text.stake.paid" if stake.note else "text.stake"
    return say(
        key, who=name_of(stake.colour, players), count=describe_count(stake), note=stake.note
    )


def describe_count(stake: Stake) -> str:
    """A colour's dice and, on the slot machine, their pips."""
    pips = sum(WEIGHT[size] * face for size, face in zip(stake.dice, stake.faces, strict=False))
    return (
        say("text.pips", dice=stake.count, pips=pips)
        if pips
        else str(stake.count or len(stake.dice))
    )


def describe_roll(view: View) -> str:
    def tell(die: RolledDie) -> str:
        if isinstance(die.colour, int):
            return say(f"text.die.{die.size}", face=die.face)
        return say(
            f"text.die.other.{die.size}", face=die.face, who=say(f"colour.{die.colour}.short")
        )

    return " ".join(map(tell, sorted(view.roll, key=lambda die: die.face)))


def describe_view(view: View) -> str:
    """The casinos, the dice and the roll, as plain text."""
    players = view.players

    def spot(label: str, standing: Standing) -> str:
        notes = " ".join(map(describe_note, standing.notes))
        stakes = say("list.separator").join(
            describe_stake(stake, players) for stake in standing.stakes
        )
        return f"{label:>2}  {notes:<20} {stakes}".rstrip()

    lines = [say("text.round", round=view.round, rounds=view.options.rounds)]
    lines += [spot(str(number), casino) for number, casino in enumerate(view.casinos, 1)]
    for tile in view.tiles:
        lines.append(say("event.tile_set", tile=tile.id, casino=tile.casino))
        lines += [spot("", space) for space in tile.spaces if space.stakes]
    hands = [say("text.stake", who=who, count=n) for who, n in zip(players, view.left, strict=True)]
    lines.append(say("text.hands", hands=hands))
    lines += [describe_card(card) for card in view.cards if card.face and not card.shown]
    if view.question == "place":
        lines.append(say("text.roll", who=players[view.turn], roll=describe_roll(view)))
    elif view.question and view.to_move is not None:
        lines.append(say(f"ask.{view.question}", who=players[view.to_move]))
    return "\n".join(lines)


def describe_verdict(own: int, rivals: Sequence[int]) -> str:
    """Why a solo game against the rivals' sum was won or lost."""
    together = sum(rivals)
    lost = "level" if own == together else "richest" if own > max(rivals) else "short"
    return say(f"solo.why.{'won' if own > together else lost}", own=own, sum=together)
