"""A draft, laid out by the rules. The page draws what this gives, and so knows no rules."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from ..errors import VegasError
from ..parsing import parse
from ..position import Position, view_of_position
from ..position.checks import number, numbers
from ..position.tiles import STATE_RANGES, read_tiles, room_on
from ..rules.dice import KICKER, Colour, Die, Size, Spot
from ..rules.engine import Engine
from ..rules.modules.more_players import MOST_SEATS
from ..rules.money import TOP_NOTE, UNIT
from ..rules.moves import Line
from ..rules.options import DICE
from ..rules.setup import make_setup, most_seats
from ..rules.standing import standing_of
from ..rules.table import Table
from ..rules.tiles import ASKS, TILES
from ..rules.tiles.tile import GREY, Tile
from ..rules.view import Standing, TileView, tile_view
from .drafts import Draft, DraftSeat, DraftSpot, sort_of
from .reasons import Reason

_SHARED = (Die("white"), KICKER)
"""Any hand may hold these, so a seat has to say how many."""
_COUNTS = range(2 * DICE[-1])
_AFTER_ROLL = ("place", "barred", "single", "turn")
_WITH_BLACK = ("B1.put", "B2.call", "H2.use")
_AT_ROUND_END = ("B1.put", "G1.split", "G1.pile")
_PUT_TO_THE_NEXT = ("A1.guess", "E2.give")
_ASKED_IN: dict[str, dict[str, Any]] = {"B2.call": {"step": 0}, "G1.pile": {"sizes": [3, 3]}}
"""The state that a question needs, where the draft gives none."""


@dataclass
class Supply:
    """The dice of one colour that lie nowhere yet."""

    colour: Colour
    small: int
    big: int | None
    """None for a colour that has no big die."""


@dataclass
class DraftDie:
    sort: str
    colour: Colour
    size: Size


@dataclass
class TileSheet:
    tile: TileView
    choices: dict[str, list[int | None]]
    """The values that each number of its state can have."""
    groups: list[int]
    """The groups that it starts with, if it has any."""
    room: dict[str, tuple[list[Colour], int]]
    """For each space, the colours that may lie there and how many dice fit."""


@dataclass
class DraftSheet:
    draft: Draft
    """As it was understood, and with no more than these rules use."""
    most_players: int
    rounds: int
    notes: list[int]
    """The values in the box."""
    tile_casinos: int
    barrier: bool
    questions: list[str]
    casinos: list[Standing]
    tiles: list[TileSheet]
    supplies: list[Supply]
    hand: list[DraftDie]
    """The dice whose numbers the question needs."""
    needs: list[Reason]
    """What has to be put right before the coach can be asked."""
    position: Position


def fill_in(given: object) -> DraftSheet:
    draft = parse(Draft, given)
    players = number(draft.players, "players", range(1, MOST_SEATS + 1))
    setup = make_setup(draft.edition, ["?"] * players, 0, draft.options)
    options, engine = (
        setup.options,
        Engine(replace(setup, options=replace(setup.options, tiles=()))),
    )
    engine.let_chance_play(0)
    table = engine.table
    draft = _fitted(draft, table, options.tile_casinos if options.tiles else 0)
    tiles = [TILES[tile.id](table, tile.casino) for tile in draft.tiles]
    for tile in tiles:
        tile.open_round()
    box = sum((Counter(spot.dice) for spot in table.spots.values()), Counter[Die]())
    colours = [*table.seats, *sorted({d.colour for d in box if isinstance(d.colour, str)})]
    spots = _lay_out(draft, table, tiles, colours)
    free = box.copy()
    for spot in spots:
        free.subtract(spot.dice)
    turn = _deal_hands(draft, table, free)
    hand = _dice_to_enter(draft, table, turn)
    position = _position(draft, table, tiles, turn, hand)
    for tile, read in zip(tiles, read_tiles(_bare_tiles(position), options, []), strict=True):
        tile.restore(read.show())
    if draft.question == "H1.nice" and isinstance(asked := draft.rest.get("moves"), list):
        with suppress(VegasError):
            position["moves"] = _nice_moves(position, asked)
    supplies = [
        Supply(
            colour,
            free[Die(colour)],
            free[Die(colour, "big")] if Die(colour, "big") in box else None,
        )
        for colour in colours
        if colour != KICKER.colour
    ]
    return DraftSheet(
        draft,
        most_seats(draft.edition, draft.options),
        options.rounds,
        sorted(set(table.pile.box)),
        options.tile_casinos if options.tiles else 0,
        any(tile.id == "E1" for tile in tiles),
        [*dict.fromkeys(["place", draft.question, *_asks_of(draft)])],
        [*map(standing_of, table.casinos)],
        [_tile_sheet(tile, colours) for tile in tiles],
        supplies,
        hand,
        [*_needs(draft, table, supplies, hand)],
        position,
    )


def _nice_moves(position: Position, asked: list[object]) -> list[Line]:
    """Of the dice at Nice Dice's own casino, only those that had just been placed may be parked."""
    view = view_of_position(position)
    casino = next(tile.casino for tile in view.tiles if tile.id == "H1")
    return [dict(move) for move in view.moves if move.get("nice") != casino or dict(move) in asked]


def _asks_of(draft: Draft) -> list[str]:
    return [ask for tile in draft.tiles for ask in ASKS if ask.startswith(f"{tile.id}.")]


def _fitted(draft: Draft, table: Table, tile_casinos: int) -> Draft:
    """Without what these rules have no place for, and with their usual values filled in."""
    count, options = len(table.seats), table.options
    seats = [*draft.seats, *[DraftSeat()] * count][:count]
    for seat, (typed, hand) in enumerate(zip(seats, table.hands, strict=True)):
        usual = {"chips": table.chips[seat], **{d.name: hand.dice.get(d, 0) for d in _SHARED}}
        used = {"chips": options.chips or tile_casinos, "white": options.phantom}
        used["kicker"] = options.kickers
        counts: dict[str, Any] = {name: getattr(typed, name) for name in usual}
        for name, given in counts.items():
            given = usual[name] if given is None else given
            counts[name] = number(given, name, range(100)) if used[name] else None
        number(typed.money, "money", range(0, 10**8, UNIT))
        number(typed.notes, "notes", range(1000))
        seats[seat] = replace(typed, **counts)
    tiles = sorted(
        (tile for tile in draft.tiles if tile.casino <= tile_casinos), key=lambda t: t.casino
    )
    read_tiles([{"id": tile.id, "casino": tile.casino} for tile in tiles], options, [])
    casinos = [*draft.casinos, *[DraftSpot()] * table.casino_count][: table.casino_count]
    draft = replace(draft, seats=seats, casinos=casinos, tiles=tiles)
    of_modules = ("barred", "single", "turn", "kick", "gather", "before_roll")
    known = draft.question in (*_asks_of(draft), *(of_modules if draft.rest else ()))
    return replace(
        draft,
        round=min(max(draft.round, 1), options.rounds),
        mover=draft.mover % count,
        question=draft.question if known else "place",
    )


def _lay_out(draft: Draft, table: Table, tiles: list[Tile], colours: list[Colour]) -> list[Spot]:
    given = [*zip(table.casinos, draft.casinos, strict=True)]
    barrier = any(tile.id == "E1" for tile in tiles)
    for casino, typed in given:
        casino.notes = sorted(numbers(typed.notes, "notes", range(0, TOP_NOTE + 1, UNIT)))[::-1]
        casino.barred, casino.shown = typed.barred and barrier, None
    for tile, drafted in zip(tiles, draft.tiles, strict=True):
        given += [(space, drafted.spaces.get(space.name, DraftSpot())) for space in tile.spaces]
    for spot, typed in given:
        dice = {Die(who): number(typed.small.get(str(who), 0), "small", _COUNTS) for who in colours}
        dice |= {
            Die(who, "big"): 1 for who in colours if who in typed.big and table.options.big_die
        }
        spot.dice = {die: count for die, count in dice.items() if count}
    for tile, drafted in zip(tiles, draft.tiles, strict=True):
        if "groups" in tile.counters:
            groups = drafted.state.get("groups", tile.show()["groups"])
            count = sum(numbers(groups, "groups", _COUNTS))
            tile.spaces[0].dice = {GREY: count} if count else {}
    return [spot for spot, _ in given]


def _deal_hands(draft: Draft, table: Table, free: Counter[Die]) -> int:
    """A hand holds its own dice that lie nowhere else. Gives the seat whose turn it is."""
    rivals = [die for die in free if die.colour in table.rivals]
    for seat, (hand, typed) in enumerate(zip(table.hands, draft.seats, strict=True)):
        dice = {die: free[die] for die in (Die(seat), Die(seat, "big"), *rivals)}
        for die in _SHARED:
            dice[die] = getattr(typed, die.name) or 0
            free[die] -= dice[die]
        over = draft.question in _AT_ROUND_END
        hand.dice = {die: count for die, count in dice.items() if count > 0 and not over}
    if draft.turn is None or draft.question in _AFTER_ROLL:
        return (draft.mover - (draft.question in _PUT_TO_THE_NEXT)) % len(table.seats)
    return draft.turn % len(table.seats)


def _dice_to_enter(draft: Draft, table: Table, turn: int) -> list[DraftDie]:
    if draft.question in _WITH_BLACK:
        return [DraftDie("black", turn, "black")] * 2
    dice = table.hands[turn].dice if draft.question in (*_AFTER_ROLL, "H1.nice") else {}
    for plugin in table.plugins:
        dice = plugin.to_roll(turn, dice)
    return [DraftDie(sort_of(*die), *die) for die, count in dice.items() for _ in range(count)]


def _faces(draft: Draft, hand: list[DraftDie]) -> dict[str, list[int]]:
    counts = Counter(die.sort for die in hand)
    return {sort: [*draft.roll.get(sort, ()), *[0] * n][:n] for sort, n in counts.items()}


def _position(
    draft: Draft, table: Table, tiles: list[Tile], turn: int, hand: list[DraftDie]
) -> Position:
    seats = draft.seats
    position: Position = {
        key: draft.rest[key] for key in ("seen", "cards", "rivals") if key in draft.rest
    }
    for sort, faces in _faces(draft, hand).items():
        # Nice Dice may be asked with dice in hand that were not rolled.
        faces = [face for face in faces if face]
        key = {"small": "roll", "white": "neutral"}.get(sort, sort)
        position[key] = next(iter(faces), None) if sort.endswith("big") else faces
    first = draft.rest.get("first")
    return position | {
        "edition": draft.edition,
        "options": draft.options,
        "round": draft.round,
        "first": first if type(first) is int and first in table.seats else 0,
        "to_move": draft.mover,
        "turn": turn,
        "question": draft.question,
        "money": [seat.money + UNIT * (seat.chips or 0) for seat in seats],
        "notes": [seat.notes for seat in seats],
        "chips": [seat.chips or 0 for seat in seats],
        "left": [hand.pieces() for hand in table.hands],
        "hands": [{sort_of(*die): n for die, n in hand.dice.items()} for hand in table.hands],
        "casinos": [
            _spot(casino, table) | typed.machine
            for casino, typed in zip(table.casinos, draft.casinos, strict=True)
        ],
        "tiles": [
            {
                "id": tile.id,
                "casino": tile.number,
                "state": _state(typed.state, _ASKED_IN.get(draft.question, {}), tile),
                "spaces": [{"name": space.name} | _spot(space, table) for space in tile.spaces],
            }
            for tile, typed in zip(tiles, draft.tiles, strict=True)
        ],
    }


def _state(given: dict[str, Any], needed: dict[str, Any], tile: Tile) -> dict[str, Any]:
    state = {
        key: value for key, value in given.items() if value is not None and key in tile.state_keys()
    }
    if state.get("holder") not in tile.table.seats:
        state.pop("holder", None)
    for key in {"step", "sizes"} - needed.keys():
        state.pop(key, None)
    return {key: value for key, value in needed.items() if key in tile.state_keys()} | state


def _bare_tiles(position: Position) -> list[Position]:
    """Spaces that are too full are a matter for the coach's answer, not for the editor."""
    return [{**tile, "spaces": []} for tile in position["tiles"]]


def _spot(spot: Spot, table: Table) -> Position:
    counts = spot.counts() | ({KICKER.colour: spot.dice[KICKER]} if KICKER in spot.dice else {})
    return {
        "notes": spot.notes,
        "dice": [counts.get(seat, 0) for seat in table.seats],
        "neutral": {key: count for key, count in counts.items() if isinstance(key, str)},
        "big": [die.colour for die in spot.dice if die.size == "big"],
        "barred": spot.barred,
    }


def _tile_sheet(tile: Tile, colours: list[Colour]) -> TileSheet:
    shown = tile.show()
    choices: dict[str, list[int | None]] = {
        key: [*STATE_RANGES[key]]
        for key in tile.counters
        if key in STATE_RANGES and shown[key] is not None and key != "opened"
    }
    if "holder" in shown:
        choices["holder"] = [None, *tile.table.seats]
    groups = [*getattr(type(tile), "groups", ())]
    room = {} if groups else {space.name: room_on(space, colours) for space in tile.spaces}
    return TileSheet(tile_view(tile), choices, groups, room)


def _needs(
    draft: Draft, table: Table, supplies: list[Supply], hand: list[DraftDie]
) -> Iterator[Reason]:
    for casino in table.casinos:
        if not casino.notes:
            yield Reason("needs.notes", casino=casino.casino)
    # Prime Time lends up to two dice.
    lent = 2 * draft.question.startswith("G1.")
    for supply in supplies:
        if (over := max(-supply.small - lent, -(supply.big or 0))) > 0:
            yield Reason("needs.fewer", supply.colour, count=over)
    if draft.question in _AFTER_ROLL and not hand:
        yield Reason("needs.dice", draft.mover)
    elif draft.question != "H1.nice" and any(0 in faces for faces in _faces(draft, hand).values()):
        yield Reason("needs.roll")
