"""Why a move is good or bad, in facts that a player can see on the table."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..bots.tactics import BLUFFS
from ..rules.dice import Colour
from ..rules.moves import PASS, Move
from ..rules.tiles import TILES
from ..rules.tiles.bad_luck import FINE, BadLuck
from ..rules.view import Standing, View

MOST_ABOUT_RIVALS = 2


@dataclass(frozen=True, slots=True)
class Reason:
    """Its words are the entry `reason.KIND`."""

    kind: str
    who: Colour | None = None
    casino: int | None = None
    tile: str | None = None
    amount: int = 0
    count: int = 0


def reasons_for(view: View, move: Move) -> list[Reason]:
    assert view.seat is not None
    offer = view.offer(move)
    if view.question in BLUFFS:
        return [Reason("bluff")]
    if move == PASS or "card" in move:
        return [Reason("chip" if move == PASS else "card")]
    numbers = {casino.name: number for number, casino in enumerate(view.casinos, 1)}
    reasons = [Reason("award", amount=offer.award)] if offer.award > 0 else []
    for before, after in view.preview(move):
        if casino := numbers.get(before.name):
            reasons += _at_casino(view, casino, before, after)
        elif (gain := after.takings(view.seat) - before.takings(view.seat)) > 0:
            reasons.append(Reason("space", tile=before.name.partition("-")[0], amount=gain))
    if move.keys() & {"place", "slot"}:
        reasons += [
            Reason("tile", tile=one.id)
            for one in view.tiles
            if one.casino == move.get("place") and TILES[one.id].has_activation()
        ]
        reasons += _bad_luck(view, move)
        if kickers := sum(one.count for one in offer.transfers if one.colour == "kicker"):
            reasons.append(Reason("kicks", count=kickers))
        own = [
            len(stake.dice) for stake in view.hands[view.seat].stakes if stake.colour == view.seat
        ]
        left = sum(own) - sum(one.count for one in offer.transfers if one.colour == view.seat)
        reasons.append(Reason("keeps" if left else "spent", count=left))
    return reasons or [Reason("nothing")]


def _bad_luck(view: View, move: Move) -> Iterator[Reason]:
    for tile in view.tiles:
        if tile.id == BadLuck.id and tile.casino == move.get("place"):
            counts = (
                [one.count(seat) for seat in range(len(view.players))]
                for one in view.preview(move)[0]
            )
            if [one[view.turn] == min(one) for one in counts] == [True, False]:
                yield Reason("escapes", tile=tile.id, amount=FINE)


def _at_casino(view: View, casino: int, before: Standing, after: Standing) -> Iterator[Reason]:
    seat = view.seat
    assert seat is not None
    had, has = before.takings(seat), after.takings(seat)
    tied = {stake.colour for stake in after.stakes if stake.tied}
    level = [
        one.colour
        for one in after.stakes
        if one.colour in tied - {seat} and one.count == after.count(seat)
    ]
    rivals = [one.colour for one in before.stakes if one.colour != seat]
    rivals = [one for one in rivals if isinstance(one, int) or one.startswith("rival")]
    changes = {one: after.takings(one) - before.takings(one) for one in rivals}
    ranked = [stake.colour for stake in after.stakes if stake.count and not stake.tied]
    if has > had:
        yield Reason("takes" if not had else "improves", casino=casino, amount=has)
    elif has < had:
        yield Reason("loses", casino=casino, amount=had - has)
    elif after.count(seat) > before.count(seat):
        if has:
            yield Reason("guards", casino=casino, amount=has)
        elif seat in ranked[: len(after.notes)]:
            yield Reason("rainbow", casino=casino)
        elif seat not in tied:
            yield Reason("trails", casino=casino)
        elif not any(changes.get(one) for one in level):
            yield Reason("tied", level[0], casino)
    for rival in sorted(rivals, key=lambda one: -abs(changes[one]))[:MOST_ABOUT_RIVALS]:
        if changes[rival] < 0:
            kind = "ties" if rival in level else "cancels" if rival in tied else "passes"
            yield Reason(kind, rival, casino, amount=-changes[rival])
        elif changes[rival]:
            yield Reason("helps", rival, casino, amount=changes[rival])
