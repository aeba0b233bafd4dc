"""Random games, checked line by line against what must always hold."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from random import Random

from .record import read_record, write_record
from .rules.dice import Die
from .rules.engine import Engine
from .rules.result import result_of
from .rules.setup import make_setup
from .rules.table import Table
from .rules.tiles import TILES
from .rules.waiting import Chance, Choice

MOST_LINES = 5_000
EDITIONS = ("royale", "royale-54")


@dataclass(frozen=True)
class Case:
    tiles: tuple[str, ...]
    seats: int


class SoakFailure(Exception):
    def __init__(self, cause: str, record: str) -> None:
        self.cause = cause
        self.record = record


def tile_cases(seed: int) -> list[Case]:
    """Every set of three tiles at every player count, shuffled so a short run is a fair sample."""
    sets = [three for three in combinations(TILES, 3) if len({tile[0] for tile in three}) == 3]
    cases = [Case(three, seats) for three in sets for seats in range(2, 6)]
    Random(seed).shuffle(cases)
    return cases


def check_game(case: Case, lap: int, seed: str) -> int:
    """Play and check one game, and give its number of lines. Laps take the editions in turn."""
    players = [str(seat) for seat in range(case.seats)]
    edition = EDITIONS[lap % len(EDITIONS)]
    engine = Engine(make_setup(edition, players, 0, {"tiles": list(case.tiles)}))
    try:
        play_checked(engine, seed)
    except Exception as error:
        raise SoakFailure(repr(error), write_record(engine, engine.history, None, None)) from error
    return len(engine.history)


def play_checked(engine: Engine, seed: str) -> None:
    random = Random(seed)
    stock: dict[int, Counter[Die]] = {}
    while waiting := engine.waiting:
        _require(len(engine.history) < MOST_LINES, "the game does not end")
        if isinstance(waiting, Choice):
            _require(bool(waiting.moves), "no legal move")
            engine.choose(random.choice(waiting.moves))
        elif isinstance(waiting, Chance):
            engine.apply(waiting.draw(seed))
        if any(engine.table.turns):
            _check_dice(engine.table, stock)
    replayed = read_record(write_record(engine, engine.history, seed, None)).engine
    _require(result_of(replayed) == result_of(engine), "the record gives another result")
    _require(replayed.table.events == engine.table.events, "the record gives other events")


def _check_dice(table: Table, stock: dict[int, Counter[Die]]) -> None:
    """Players keep their dice, and all others stay as many as at the round's first turn."""
    dice: Counter[Die] = Counter()
    for spot in table.spots.values():
        _require(all(count > 0 for count in spot.dice.values()), "a spot owes dice")
        dice.update(spot.dice)
    _require(sum(dice.pop(Die(seat, "black"), 0) for seat in table.seats) <= 2, "too many black")
    _require(dice == stock.setdefault(table.round, dice), "dice appeared or vanished")
    for seat, count in enumerate(table.options.dice):
        _require(dice[Die(seat)] + dice[Die(seat, "big")] == count, "a player's dice are wrong")
        _require(min(table.money[seat], table.chips[seat]) >= 0, "a player is in debt")


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)
