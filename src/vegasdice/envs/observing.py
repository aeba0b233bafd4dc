"""A seat's view as numbers, whose count depends on the rules alone.

Seats are listed from the observer's, and money is in units of $10,000. `kernel/sim/vector.py`
writes the same for the rules that it covers.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, repeat

import numpy as np
from numpy.typing import NDArray

from ..rules.dice import FACES, WEIGHT, Colour, Size
from ..rules.modules.action_cards import DECK
from ..rules.money import RAINBOW, UNIT
from ..rules.moves import PLACE
from ..rules.options import Options
from ..rules.tiles import TILES
from ..rules.view import Standing, TileView, View

Observation = NDArray[np.float32]
LOWEST, HIGHEST = -10, 2000
QUESTIONS = ("place", "barred", "kick", "before_roll", "gather", "single", "turn")
_NOWHERE = Standing("", (), (), False)
_MOST_STATE, _MOST_SPACES = 5, 6


def observe(view: View) -> Observation:
    assert view.seat is not None
    count = len(view.players)
    seats = [(view.seat + step) % count for step in range(count)]
    numbers = [*_placement(view, seats), *_other_dice(view, seats), *_modules(view, seats)]
    if view.options.tiles:
        numbers += _tiles(view, seats)
    return np.array(numbers, np.float32)


def questions_of(options: Options) -> list[str]:
    return [*QUESTIONS, *(f"{tile}.{what}" for tile in options.tiles for what in TILES[tile].asks)]


def _padded(numbers: Iterable[int], size: int) -> Iterator[int]:
    return islice(chain(numbers, repeat(0)), size)


def _casinos(view: View) -> Sequence[Standing]:
    """Before the first deal, the slot machine is not on the table yet."""
    return [*view.casinos, _NOWHERE][: len(FACES) + view.options.slot_machine]


def _pieces(spot: Standing, colour: Colour, size: Size) -> int:
    return sum(stake.dice.count(size) for stake in spot.stakes if stake.colour == colour)


def _rolled(view: View, colour: Colour, size: Size) -> Iterator[int]:
    faces = [die.face for die in view.roll if (die.colour, die.size) == (colour, size)]
    return map(faces.count, FACES)


def _placement(view: View, seats: list[int]) -> Iterator[int]:
    yield from (view.options.rounds - view.round, seats.index(view.first), seats.index(view.turn))
    moves = view.moves
    yield from (view.gain(move) // UNIT if move in moves else 0 for move in PLACE.values())
    yield from _rolled(view, view.turn, "small")
    yield from _rolled(view, view.turn, "big")
    yield from _rolled(view, "white", "small")
    for seat in seats:
        hand = view.hands[seat]
        yield from (view.money[seat] // UNIT, view.notes[seat], view.chips[seat])
        yield from (_pieces(hand, seat, "small"), _pieces(hand, seat, "big"), hand.count("white"))
    colours: list[Colour] = [*seats, "white", "neutral"]
    # Any more notes than there are colours cannot be won.
    ranks = len(colours) + len(view.rivals) + bool(view.options.tiles)
    for casino in _casinos(view):
        yield from _padded((note // UNIT for note in casino.notes), ranks)
        yield from map(casino.count, colours)
    dealt = [*view.seen, *(note for casino in view.casinos for note in casino.notes)]
    yield from (dealt.count(note * UNIT) for note in range(1, 11))


def _other_dice(view: View, seats: list[int]) -> Iterator[int]:
    others: list[Colour] = [rival.colour for rival in view.rivals]
    others += ["kicker"] * view.options.kickers
    for colour in others:
        for size in ("small", "big"):
            yield from _rolled(view, colour, size)
            yield from (_pieces(view.hands[seat], colour, size) for seat in seats)
        yield from (
            _pieces(casino, colour, "small") + 2 * _pieces(casino, colour, "big")
            for casino in _casinos(view)
        )
    for rival in view.rivals:
        yield from (rival.money // UNIT, rival.notes)
    if view.rivals and view.options.beat == "together":
        # The player's money and the sum to beat, were the round to end now.
        unpaid = () if view.paid_out else view.casinos
        theirs = sum(casino.takings(rival.colour) for casino in unpaid for rival in view.rivals)
        yield (view.money[0] + sum(casino.takings(0) for casino in unpaid)) // UNIT
        yield ((view.to_beat or 0) + theirs) // UNIT


def _modules(view: View, seats: list[int]) -> Iterator[int]:
    options, casinos = view.options, _casinos(view)
    if options.tiles or options.kickers or options.action_cards:
        yield from (view.question == question for question in questions_of(options))
        yield from (_pieces(casino, seat, "big") for casino in casinos for seat in seats)
    if options.rainbow:
        yield from (casino.notes.count(RAINBOW) for casino in casinos)
    if options.slot_machine:
        yield from (face in (casinos[-1].closed or ()) for face in FACES)
        for colour in [*seats, "white", *(rival.colour for rival in view.rivals)]:
            stakes = [stake for stake in casinos[-1].stakes if stake.colour == colour]
            dice = [die for stake in stakes for die in zip(stake.dice, stake.faces, strict=True)]
            yield from (sum(WEIGHT[size] for size, n in dice if n == face) for face in FACES)
    faces = {(card.seat, card.kind): card.face for card in view.cards}
    if options.bonus_cards:
        yield from (int(faces.get((seat, "bonus")) or 0) // UNIT for seat in seats)
    if options.action_cards:
        played = {card.seat for card in view.cards if card.kind == "action" and card.shown}
        for seat in seats:
            yield from (faces.get((seat, "action")) == card for card in dict.fromkeys(DECK))
            yield seat in played


def _tiles(view: View, seats: list[int]) -> Iterator[int]:
    yield from _padded(view.black, 2)
    for casino in view.casinos:
        yield from (casino.barred, casino.count("grey"))
    colours: list[Colour] = [*seats, "grey"]
    for number in range(1, view.options.tile_casinos + 1):
        tile = next((tile for tile in view.tiles if tile.casino == number), TileView("", 0, {}, ()))
        yield from (tile.id == name for name in view.options.tiles)
        yield from (tile.state.get("holder") == seat for seat in seats)
        yield from _padded(_state(tile), _MOST_STATE)
        counts = (space.count(colour) for space in tile.spaces for colour in colours)
        yield from _padded(counts, _MOST_SPACES * len(colours))


def _state(tile: TileView) -> Iterator[int]:
    for value in filter(None, map(tile.state.get, TILES[tile.id].counters if tile.id else ())):
        for number in value if isinstance(value, list) else [value]:
            yield number // UNIT if number >= UNIT else number
