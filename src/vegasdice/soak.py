"""Random games, checked line by line against what must always hold."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from random import Random

from .record import read_record, write_record
from .rules.dice import Die
from .rules.engine import Engine
from .rules.modules.kickers import kickers_each
from .rules.modules.more_players import MOST_SEATS
from .rules.modules.solo import LEVELS
from .rules.money import RAINBOW, NotePile
from .rules.moves import SKIP
from .rules.refusal import Refusal
from .rules.result import result_of
from .rules.setup import Setup, make_setup
from .rules.table import Table
from .rules.tiles import ASKS, TILES
from .rules.waiting import Chance, Choice

MOST_LINES = 5_000
ROYALES = ("royale", "royale-54")


MODULES = (
    "scaled_minimum",
    "phantom",
    "big_die",
    "kickers",
    "hundreds",
    "rainbow",
    "bonus_cards",
    "action_cards",
    "slot_machine",
)
"""More players and the five-player phantom join in by the number of seats."""


@dataclass(frozen=True)
class Case:
    seats: int
    tiles: tuple[str, ...] = ()
    modules: tuple[str, ...] = ()

    def setup(self, lap: int) -> Setup:
        """Laps take Royale's editions, or the solo levels, in turn."""
        players = [str(seat) for seat in range(self.seats)]
        if self.tiles:
            return make_setup(ROYALES[lap % 2], players, 0, {"tiles": list(self.tiles)})
        options = {module: module in self.modules for module in MODULES}
        if self.seats == 1:
            return make_setup("solo", players, 0, {**options, "level": lap % len(LEVELS) + 1})
        return make_setup("boulevard", players, 0, options)

    @property
    def allowed(self) -> bool:
        try:
            self.setup(0)
        except Refusal:
            return False
        return True


class SoakFailure(Exception):
    def __init__(self, cause: str, record: str) -> None:
        self.cause = cause
        self.record = record


def tile_cases() -> list[Case]:
    """Every set of three tiles at every player count."""
    sets = [three for three in combinations(TILES, 3) if len({tile[0] for tile in three}) == 3]
    return [Case(seats, tiles=three) for three in sets for seats in range(2, 6)]


def module_cases() -> list[Case]:
    """At one to eight players, every pair of the modules allowed there, and all of them."""
    cases = []
    for seats in range(1, MOST_SEATS + 1):
        allowed = tuple(module for module in MODULES if Case(seats, modules=(module,)).allowed)
        cases += [Case(seats, modules=mix) for mix in (*combinations(allowed, 2), allowed)]
    return cases


def check_game(case: Case, lap: int, seed: str) -> int:
    """Play and check one game, and give its number of lines."""
    engine = Engine(case.setup(lap))
    try:
        play_checked(engine, seed)
    except Exception as error:
        raise SoakFailure(repr(error), write_record(engine, engine.history, None, None)) from error
    return len(engine.history)


def play_checked(engine: Engine, seed: str) -> None:
    random = Random(seed)
    stock: dict[int, Counter[Die]] = {}
    bank = _Bank(engine.table)
    while waiting := engine.waiting:
        _require(len(engine.history) < MOST_LINES, "the game does not end")
        if isinstance(waiting, Choice):
            _require(bool(waiting.moves), "no legal move")
            if waiting.question in ASKS:
                declared = [SKIP, *ASKS[waiting.question].moves(engine.table.options)]
                _require(all(map(declared.__contains__, waiting.moves)), "a move is not in `asks`")
            engine.choose(random.choice(waiting.moves))
        elif isinstance(waiting, Chance):
            engine.apply(waiting.draw(seed))
        if any(engine.table.turns):
            _check_dice(engine.table, stock)
        bank.check()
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
        kickers = kickers_each(table.options) if table.options.kickers else 0
        own = dice[Die(seat)] + dice[Die(seat, "big")]
        _require(own + kickers == count, "a player's dice are wrong")
        _require(min(table.money[seat], table.chips[seat]) >= 0, "a player is in debt")


class _Bank:
    """Each note is in the pile, on a casino, or was won since the pile was last made."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.box = Counter(note for note in table.pile.box if note != RAINBOW)
        self.reshuffles = 0
        self.won: Counter[int] = Counter()
        self.told = 0

    def check(self) -> None:
        table, pile = self.table, self.table.pile
        if not isinstance(pile, NotePile):
            return
        if pile.reshuffles != self.reshuffles:
            self.reshuffles, self.won = pile.reshuffles, Counter()
        for event in table.events[self.told :]:
            if event.kind == "paid" and (isinstance(event.who, int) or event.who in table.rivals):
                self.won[event.amount] += 1
        self.told = len(table.events)
        lying = (
            [] if table.paid_out else [note for casino in table.casinos for note in casino.notes]
        )
        notes = Counter(pile.unseen + pile.under + lying) + self.won
        _require(notes.pop(RAINBOW, 0) == pile.box.count(RAINBOW), "rainbows appeared or vanished")
        _require(notes == self.box, "notes appeared or vanished")


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)
