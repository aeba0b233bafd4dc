"""Playing a batch of a match's games, on the kernel or on the engine."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

import numpy as np

from .. import game as programs
from ..bots import Bot, make_bot
from ..bots.external import BotFailure, BotSource, CannotStart, start_bot
from ..bots.external.answers import move_in
from ..errors import IllegalMove
from ..game import name_of_bot
from ..kernel import POLICIES, WHOLE_WIN
from ..kernel.sim.greedy_lanes import LANES
from ..kernel.sim.layout import Tables
from ..kernel.sim.luck import key_of
from ..kernel.sim.matches import begin_game, margin_of, play_games
from ..kernel.sim.payout import total, win_share, winners
from ..kernel.sim.records import Plain
from ..kernel.sim.tables import new_tables, unpacked
from ..kernel.sim.tracing import lines_of, step
from ..record import write_record
from ..rules.dice import Spot
from ..rules.engine import Engine
from ..rules.money import UNIT
from ..rules.moves import Line, Move
from ..rules.result import result_of
from ..rules.setup import Setup
from ..rules.view import View, board_of, view_of
from ..rules.waiting import spell
from .match import Batch, Match
from .tally import Forfeit, Seat, Sheet, Tally
from .tiles import count_tiles

STAND_IN = "greedy"
"""Finishes a game for a bot that has forfeited it, so that the others' result means something."""


class Played(NamedTuple):
    tally: Tally
    records: list[str]
    rows: list[list[Seat]]


def runner_for(match: Match) -> "BatchRunner":
    """One that is ready to play: its code is compiled, and its bots are running."""
    return EngineRunner(match) if match.beyond_kernel else KernelRunner(match)


class BatchRunner:
    def __init__(self, match: Match) -> None:
        self.match = match

    def play(self, batch: Batch) -> Played:
        sheet = Sheet(len(self.match.bots), batch.games)
        records = self._play(batch.start, sheet)
        return Played(Tally.of(sheet), records, sheet.rows)

    def close(self) -> None:
        """End its bots, and with them any batch under way in another thread."""

    def _play(self, start: int, sheet: Sheet) -> list[str]:
        raise NotImplementedError

    def _seated(self, order: Sequence[int]) -> Setup:
        return replace(self.match.setup, players=tuple(self.match.labels[bot] for bot in order))


class KernelRunner(BatchRunner):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.key, self.names = key_of(match.seed), [*map(name_of_bot, match.bots)]
        self.policies = np.array([POLICIES.index(bot) for bot in self.names], np.int64)
        self.play(Batch(0, 1, False))

    def _play(self, start: int, sheet: Sheet) -> list[str]:
        tables = new_tables(self.match.setup.options, self.names, LANES)
        which = self.key, start, sheet.games, self.match.mirrored
        play_games(tables, self.policies, *which, *sheet.arrays)
        games = range(start, start + sheet.games)
        sheet.rows += [self._row(game, tables) for game in games] if self.match.csv else []
        return [self._record(game) for game in games] if self.match.records else []

    def _row(self, game: int, tables: Tables) -> list[Seat]:
        """The game is played again, since a batch keeps only its sums."""
        order = begin_game(tables, self.policies, self.key, game, self.match.mirrored)
        step(tables)
        table: Any = Plain(tables[0])
        leaders = winners(table)
        return [
            Seat(
                bot,
                UNIT * total(table, seat),
                table.notes_won[seat],
                win_share(leaders, seat) / WHOLE_WIN,
            )
            for seat, bot in enumerate(unpacked(order, table.seats))
        ]

    def _record(self, game: int) -> str:
        tables = new_tables(self.match.setup.options, self.names)
        order = begin_game(tables, self.policies, self.key, game, self.match.mirrored)
        setup = self._seated(unpacked(order, len(self.policies)))
        return write_record(Engine(setup), lines_of(tables), None, None)


class _Object(BotSource):
    """A bot of the caller's, in this process. What it raises ends the match."""

    def __init__(self, bot: programs.Bot) -> None:
        super().__init__(name_of_bot(bot))
        self.bot = bot

    def __call__(self, seed: int | str | None = None) -> Bot:
        return self

    def choose(self, view: View) -> Move:
        answer: Any = self.bot.choose(programs.View.of(view))
        move = move_in(
            {"place": int(answer)} if hasattr(answer, "__index__") else answer, view.moves
        )
        if move is None:
            legal = ", ".join(map(spell, view.moves))
            raise IllegalMove("bot_illegal", given=spell(answer), legal=legal)
        return move


class EngineRunner(BatchRunner):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.sources: list[BotSource] = []
        self.closed = False
        try:
            self.sources += (
                start_bot(bot, match.time_limit) if isinstance(bot, str) else _Object(bot)
                for bot in match.bots
            )
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.closed = True
        for source in self.sources:
            source.close()

    def _play(self, start: int, sheet: Sheet) -> list[str]:
        games = [self._game(start + row, row, sheet) for row in range(sheet.games)]
        return [write_record(*game, None, None) for game in games if self.match.records]

    def _game(self, game: int, row: int, sheet: Sheet) -> tuple[Engine, list[Line]]:
        match, seats = self.match, len(self.sources)
        number, turn = divmod(game, seats)
        order = Random(f"{match.seed}/order/{number}").sample(range(seats), seats)
        order = order[turn:] + order[:turn]
        seed = f"{match.seed}/dice/{number if match.mirrored else game}"
        bots = [self.sources[bot](f"{match.seed}/{game}/{bot}") for bot in order]
        engine, casinos = Engine(self._seated(order)), {}
        forfeits: dict[int, Forfeit] = {}
        led: list[int] = []
        engine.let_chance_play(seed)
        while engine.waiting and (seat := engine.waiting.seat) is not None:
            if self.closed:
                raise InterruptedError
            if engine.table.round not in casinos:
                led = engine.table.winners()
            casinos[engine.table.round] = engine.table.casinos
            view = view_of(engine, seat)
            try:
                move = bots[seat].choose(view)
            except CannotStart as failure:
                raise failure.of_bot(self.sources[order[seat]].spec) from None
            except BotFailure as failure:
                forfeits[len(engine.history)] = Forfeit(game, order[seat], failure, view)
                bots[seat] = make_bot(STAND_IN, seed)
                continue
            engine.choose(Move(place=move) if isinstance(move, int) else Move(move))
            engine.let_chance_play(seed)

        out = {order.index(forfeit.bot) for forfeit in forfeits.values()}
        result = result_of(engine)
        if out:
            result = replace(result, winners=_winners_without(engine, out))
        shares = [
            WHOLE_WIN // len(result.winners) if n in result.winners else 0 for n in range(seats)
        ]
        count_tiles(engine.table.events, shares, sheet.tiles)
        sheet.rows.append([])
        for seat, (bot, share) in enumerate(zip(order, shares, strict=True)):
            money = 0 if seat in out else result.money[seat]
            sheet.enter(row, seat, bot, share, money // UNIT)
            sheet.rows[-1].append(Seat(bot, money, result.notes[seat], share / WHOLE_WIN))
            self.sources[bot].game_over(result, seat)
        amounts = [seat.money for seat in sheet.rows[-1]]
        sheet.closeness += _closeness(engine, amounts, led, result.winners)
        sheet.forfeits += forfeits.values()
        sheet.ties += lost_to_ties(casino for six in casinos.values() for casino in six)
        lines = engine.history[:]
        for at, forfeit in forfeits.items():
            lines[at] = lines[at] | {"comment": f"forfeit: {forfeit.failure.code}"}
        return engine, lines


def _closeness(
    engine: Engine, amounts: list[int], led: list[int], winners: list[int]
) -> tuple[int, bool]:
    """The winner's margin, and whether the lead changed. In solo, the rivals are the other side."""
    to_beat = board_of(engine).to_beat
    first, second, *_ = sorted([*amounts, to_beat or 0], reverse=True)
    return margin_of(first // UNIT, second // UNIT), led != winners and not {*led} & {*winners}


def _winners_without(engine: Engine, out: set[int]) -> list[int]:
    """The game is over, so those who forfeited can be put last, and the rules asked again."""
    for seat in out:
        engine.table.money[seat] = -1000 * UNIT
    return [seat for seat in engine.table.winners() if seat not in out]


def lost_to_ties(casinos: Iterable[Spot]) -> tuple[int, int]:
    """The notes at the ranks that tied colours would have filled, and all notes; in units."""
    lost = dealt = 0
    for casino in casinos:
        ranks = sorted(casino.strengths().values(), reverse=True)
        places = zip(casino.notes, ranks, strict=False)
        lost += sum(note for note, strength in places if ranks.count(strength) > 1)
        dealt += sum(casino.notes)
    return lost // UNIT, dealt // UNIT
