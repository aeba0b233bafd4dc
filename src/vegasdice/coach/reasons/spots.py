"""What a move does at the casinos, and on the spaces of tiles that pay like one."""

from collections.abc import Iterator

from ...rules.dice import Colour
from ...rules.moves import Move
from ...rules.standing import standing_after
from ...rules.view import Standing, View
from .reason import Reason

MOST_ABOUT_RIVALS = 2
QUIET_TILES = {"A1", "A2", "B2", "C1", "C2", "D1", "D2", "E1", "G1"}
"""They bring no die to a casino but from a hand, and take none away."""


def at_spots(view: View, move: Move) -> Iterator[Reason]:
    numbers = {casino.name: number for number, casino in enumerate(view.casinos, 1)}
    for before, after in view.preview(move):
        if casino := numbers.get(before.name):
            yield from _for_the_mover(view, move, casino, before, after)
            yield from _for_rivals(view, casino, before, after)
            yield from _threat(view, move, casino, before, after)
        elif before.notes:
            yield from _on_space(view, before, after)


def _rivals(view: View, spot: Standing) -> list[Colour]:
    """The other colours there that keep what they win."""
    keepers = {*range(len(view.players)), *(rival.colour for rival in view.rivals)} - {view.seat}
    return [stake.colour for stake in spot.stakes if stake.colour in keepers]


def _level_with(spot: Standing, seat: int) -> list[Colour]:
    tied = {stake.colour: stake.count for stake in spot.stakes if stake.tied}
    return [colour for colour, count in tied.items() if colour != seat and count == tied.get(seat)]


def _for_the_mover(
    view: View, move: Move, casino: int, before: Standing, after: Standing
) -> Iterator[Reason]:
    seat = view.seat
    assert seat is not None
    had, has = before.takings(seat), after.takings(seat)
    own, added = after.count(seat), after.count(seat) - before.count(seat)
    lead = own - max((stake.count for stake in after.stakes if stake.colour != seat), default=0)
    ranked = [stake.colour for stake in after.stakes if stake.count and not stake.tied]
    if not added:
        for colour in dict.fromkeys(stake.colour for stake in (*before.stakes, *after.stakes)):
            if (count := after.count(colour)) != before.count(colour):
                yield Reason("brings" if count else "clears", colour, casino, count=count)
    if has < had:
        yield Reason("loses", casino=casino, amount=had - has)
    elif has and (has > had or added > 0) and _is_safe(view, move, after):
        yield Reason("takes", casino=casino, amount=has)
    elif has > had:
        yield Reason("improves" if had else "in_line", casino=casino, amount=has)
    elif added < 0:
        yield Reason("spares", casino=casino, count=-added)
    elif added and has:
        yield Reason("guards" if lead > 0 else "holds", casino=casino, amount=has, count=lead)
    elif added and seat in ranked[: len(after.notes)]:
        yield Reason("rainbow", casino=casino)
    elif added and not (level := _level_with(after, seat)):
        yield Reason("trails", casino=casino, count=own)
    elif added and not any(
        before.takings(colour) for colour in level if colour in _rivals(view, before)
    ):
        yield Reason("tied", level[0], casino)


def _is_safe(view: View, move: Move, after: Standing) -> bool:
    """Whether no dice that are left can change what the mover takes there."""
    options, seat = view.options, view.seat
    assert seat is not None
    surprises = options.kickers or options.action_cards or options.rainbow
    if surprises or after.closed is not None or {tile.id for tile in view.tiles} - QUIET_TILES:
        return False
    hands = [standing_after(hand, view.offer(move).transfers) for hand in view.hands]
    others = {stake.colour for spot in (*hands, after) for stake in spot.stakes} - {seat}
    reach = (sum(spot.count(other) for spot in (*hands, after)) for other in others)
    return not any(hand.stakes for hand in hands) or max(reach, default=0) < after.count(seat)


def _for_rivals(view: View, casino: int, before: Standing, after: Standing) -> Iterator[Reason]:
    assert view.seat is not None
    level, tied = (
        _level_with(after, view.seat),
        {stake.colour for stake in after.stakes if stake.tied},
    )
    rivals = dict.fromkeys(_rivals(view, before) + _rivals(view, after))
    changes = {rival: after.takings(rival) - before.takings(rival) for rival in rivals}
    for rival in sorted(rivals, key=lambda rival: -abs(changes[rival]))[:MOST_ABOUT_RIVALS]:
        if changes[rival] < 0:
            kind = "ties" if rival in level else "cancels" if rival in tied else "passes"
            yield Reason(kind, rival, casino, amount=-changes[rival])
        elif changes[rival]:
            yield Reason("helps", rival, casino, amount=changes[rival])


def _threat(
    view: View, move: Move, casino: int, before: Standing, after: Standing
) -> Iterator[Reason]:
    """A tie that the mover's next roll could bring."""
    seat = view.seat
    assert seat is not None
    if after.takings(seat) or after.count(seat) <= before.count(seat) or after.closed is not None:
        return
    hand = standing_after(view.hands[seat], view.offer(move).transfers)
    small = sum(stake.dice.count("small") for stake in hand.stakes if stake.colour == seat)
    for rival in _rivals(view, after):
        gap = after.count(rival) - after.count(seat)
        if after.takings(rival) and 0 < gap <= min(small, 2):
            yield Reason("threatens", rival, casino, amount=after.takings(rival), count=gap)
            return


def _on_space(view: View, before: Standing, after: Standing) -> Iterator[Reason]:
    seat, tile = view.seat, before.name.partition("-")[0]
    assert seat is not None
    has, own = after.takings(seat), after.count(seat)
    if has == before.takings(seat):
        yield Reason("space_same" if has else "space_nothing", tile=tile, amount=has, count=own)
    elif has > before.takings(seat):
        # Only where dice compete does their number matter.
        yield Reason(
            "space_with" if len(after.notes) > 1 else "space", tile=tile, amount=has, count=own
        )
    else:
        yield Reason("space_loses", tile=tile, amount=before.takings(seat) - has)
    for rival in _rivals(view, before):
        if (loss := before.takings(rival) - after.takings(rival)) > 0:
            yield Reason("space_costs", rival, tile=tile, amount=loss)
