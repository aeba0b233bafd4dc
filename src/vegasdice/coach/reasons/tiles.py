"""What a move does with Royale's tiles. One that is not named here gets the general words."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from ...rules.dice import FACES
from ...rules.money import UNIT
from ...rules.moves import SKIP, Move
from ...rules.tiles import TILES, bad_luck, fifty_fifty, high_five, lucky_punch, my_choice
from ...rules.view import Stake, Standing, TileView, View
from .reason import Reason


def _state(view: View, tile: str) -> dict[str, Any]:
    return next(shown.state for shown in view.tiles if shown.id == tile)


def _top(spot: Standing) -> object:
    return next((stake.colour for stake in spot.stakes if stake.count and not stake.tied), None)


def _leads(spot: Standing, seat: int) -> bool:
    return spot.count(seat) > max((s.count for s in spot.stakes if s.colour != seat), default=0)


def of_answer(view: View, move: Move) -> Iterator[Reason]:
    """For the answers that the moving of dice does not explain."""
    seat, tile = view.seat, (view.question or "").partition(".")[0]
    assert seat is not None
    match move:
        case {"call": "stop"} if not view.offer(move).award:
            yield Reason("stops_empty")
        case {"call": "higher" | "lower" as way}:
            gaps = [sum(pair) - sum(view.black) for pair in product(FACES, FACES)]
            right = sum(gap > 0 if way == "higher" else gap < 0 for gap in gaps)
            prize = fifty_fifty.LADDER[_state(view, tile)["step"] + 1]
            yield Reason("calls" if right else "calls_never", amount=prize, count=right)
        case {"fist": number}:
            guesser = (seat + 1) % len(view.players)
            yield Reason("hides", guesser, amount=lucky_punch.PRIZES[number])
        case {"guess": number}:
            yield Reason("guesses", view.turn, amount=lucky_punch.PRIZES[number], count=number)
        case {"split": pile}:
            yield Reason("splits", amount=sum(pile), count=len(pile))
        case {"pile": number}:
            yield Reason("picks", count=_state(view, tile)["sizes"][number - 1])
        case {"barrier": casino}:
            yield from _barrier(view, casino)
            for number, spot in enumerate(view.casinos, 1):
                if spot.barred:
                    yield Reason("reopens", casino=number)
        case {"reward": "shift"} | {"use": my_choice.SHIFT}:
            yield Reason("shifts")
        case {"use": my_choice.OTHER_TILE}:
            others = [TILES[other.id].has_activation() for other in view.tiles if other.id != tile]
            yield Reason("other_tile" if any(others) else "no_other_tile")
        case {"use": my_choice.GOLD}:
            kind = "gold" if view.hands[seat].count(seat) else "no_die"
            yield Reason(kind, amount=my_choice.GOLD_PRIZE)
        case _ if move == SKIP and view.before_roll:
            yield Reason("rolls")
        case _ if move == SKIP and tile in TILES:
            yield Reason("declines", tile=tile)


def _barrier(view: View, casino: int) -> Iterator[Reason]:
    assert view.seat is not None
    spot = view.casinos[casino - 1]
    paid = [stake for stake in spot.stakes if stake.note and isinstance(stake.colour, int)]
    for stake in paid[:2]:
        own = stake.colour == view.seat
        yield Reason("bars_own" if own else "bars_rival", stake.colour, casino, None, stake.note)
    if not paid:
        yield Reason("bars", casino=casino)


def of_standing(view: View, move: Move) -> Iterator[Reason]:
    """For the tiles that go by who has most or fewest dice at their casino."""
    seat, seats = view.seat, range(len(view.players))
    changed = {before.name: after for before, after in view.preview(move)}
    for tile in view.tiles:
        before = view.casinos[tile.casino - 1]
        after = changed.get(before.name, before)
        if tile.id in ("B1", "G1") and _top(before) != _top(after) == seat:
            yield Reason("heads", tile=tile.id)
        holder = tile.state.get("holder")
        if tile.id == "D2" and isinstance(holder, int) and not _leads(after, holder):
            yield Reason("power_lost" if holder == seat else "power_broken", holder, tile=tile.id)
        if tile.id == "C2":
            old, new = (
                {n for n in seats if spot.count(n) == min(map(spot.count, seats))}
                for spot in (before, after)
            )
            if seat in old ^ new:
                kind = "escapes" if seat in old else "unlucky"
                yield Reason(kind, tile=tile.id, amount=bad_luck.FINE)
            for rival in sorted(new - old - {seat})[:2]:
                yield Reason("fines", rival, tile=tile.id, amount=bad_luck.FINE)


def _activated(view: View, move: Move) -> list[TileView]:
    number = move.get("place", move.get("power"))
    return [tile for tile in view.tiles if tile.casino == number or tile.id == move.get("activate")]


def back_from_the_ring(view: View, move: Move) -> tuple[Stake, ...]:
    """The dice on Knockout if the move activates it, of which the mover gets their own back."""
    return next((tile.spaces[0].stakes for tile in _activated(view, move) if tile.id == "E2"), ())


def of_activation(view: View, move: Move) -> Iterator[Reason]:
    seat, changed = view.seat, view.preview(move)
    assert seat is not None
    after = {spot.name: spot for spot in (*view.casinos, *(new for _, new in changed))}
    for tile in _activated(view, move):
        here, state = after[view.casinos[tile.casino - 1].name], _state(view, tile.id)
        match tile.id:
            case "A2":
                yield Reason("jackpot", tile=tile.id, amount=state["pot"])
            # A kick may yet change the dice that the next three count.
            case "C1" | "D1" | "D2" if view.options.kickers:
                yield Reason("tile", tile=tile.id)
            case "C1" if state["holder"] is None:
                short = high_five.DICE_NEEDED - here.count(seat)
                kind = "five_short" if short > 0 else "five"
                yield Reason(kind, tile=tile.id, amount=high_five.PRIZE, count=short)
            case "D1":
                wage = UNIT * sum(bool(after[casino.name].count(seat)) for casino in view.casinos)
                yield Reason("wage", tile=tile.id, amount=wage)
            case "D2" if state["holder"] != seat and _leads(here, seat):
                yield Reason("power", tile=tile.id)
            case "C1" | "D2":
                pass
            case "F1" if not state["groups"]:
                pass
            case _ if TILES[tile.id].has_activation():
                yield Reason("tile", tile=tile.id)
