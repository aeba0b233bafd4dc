"""Rounds that the value network plays against itself, written down to learn from."""

import numpy as np
from numba import float32, int64
from numpy.typing import NDArray

from .bits import count_bits, nibble
from .cover import WHOLE_WIN
from .features import FEATURES, is_out
from .jit import called, entry
from .layout import CASINOS, PASS, TABLES, Table, Tables
from .luck import below, branch
from .network import MINDS, RANKS, Mind, Minds, judge
from .payout import pay_out, total, untied, win_share, winners
from .play import new_game, open_round
from .policies import any_of, greedily, shown, whim
from .trying import make, next_seat, roll_hand, rolled, unmake

Rows = NDArray[np.float32]
WHIMS = 3
"""Per cent of moves that are random, and as many again greedy: real tables have both."""
CARRY = 0.6
"""The lambda of TD(lambda): how much of a later lesson passes to the position before."""


@called
def _best_move(table: Table, mind: Mind) -> int:
    seat, seats, best, choice = table.seat, table.seats, -1e9, 0
    for face in range(PASS + 1):
        if not (table.chips[seat] if face == PASS else shown(table) >> face & 1):
            continue
        move = PASS if face == PASS else rolled(table, face)
        make(table, seat, move)
        judge(table, mind)
        unmake(table, seat, move)
        lead = mind.takings[seat] - (face == PASS)
        for other in range(seats):
            lead -= (other != seat) * mind.takings[other] / (seats - 1)
        if lead > best:
            best, choice = lead, move
    return choice


@called
def _play_round(table: Table, mind: Mind, rows: Rows, lessons: Rows, at: int) -> int:
    start = at
    table.seat = (table.first - 1) % table.seats
    while True:
        judge(table, mind)
        for casino in range(CASINOS):
            for seat in range(table.seats):
                for feature in range(FEATURES):
                    rows[at, casino, seat, feature] = mind.features[casino, seat, feature]
                for rank in range(RANKS):
                    lessons[at, casino, seat, rank] = mind.odds[casino, seat, rank]
                lessons[at, casino, seat, RANKS] = not is_out(table, casino, seat)
        at += 1
        if not table.holding:
            break
        table.seat = next_seat(table)
        roll_hand(table, table.seat, branch(table.key, at))
        mood, faces = whim(table, 100), shown(table)
        if mood >= 2 * WHIMS:
            move = _best_move(table, mind)
        else:
            face = (
                any_of(faces, branch(table.whims, 0))
                if mood < WHIMS
                else greedily(table, faces, False)
            )
            move = PASS if face == PASS else rolled(table, face)
        make(table, table.seat, move)
    for casino in range(CASINOS):
        for seat in range(table.seats):
            above = untied(table.heights[casino]) >> 4 * nibble(table.dice[casino], seat)
            place = count_bits(above >> 1) if above & 1 else -1
            for rank in range(RANKS):
                outcome = 1.0 if rank == place and nibble(table.notes[casino], rank) else 0.0
                lessons[at - 1, casino, seat, rank] = outcome
                for row in range(at - 1, start - 1, -1):
                    guess = lessons[row, casino, seat, rank]
                    lessons[row, casino, seat, rank] = outcome
                    outcome = CARRY * outcome + (1 - CARRY) * guess
    return at


@entry(TABLES, MINDS, int64, float32[:, :, :, ::1], float32[:, :, :, ::1])
def play_rounds(tables: Tables, minds: Minds, key: int, rows: Rows, lessons: Rows) -> int:
    """Fill most of `rows` with positions, and `lessons` with the odds that each should have had
    and whether its cell is in play. Gives how many."""
    table, at, longest = tables[0], 0, 2
    for seat in range(table.seats):
        longest += table.own_dice[seat] + table.white_dice + 3 * table.new_chips
    while at + longest < len(rows):
        key = branch(key, at)
        new_game(table, below(key, table.seats), branch(key, 1), branch(key, 2))
        for seat in range(table.seats):
            table.chips[seat] = below(branch(key, 3 + seat), 2 * table.new_chips + 1)
        open_round(table)
        at = _play_round(table, minds[0], rows, lessons, at)
    return at


@entry(TABLES, MINDS, int64, float32[:, :, :, ::1], float32[:, ::1], TABLES)
def play_games(
    tables: Tables, minds: Minds, key: int, seen: Rows, wins: Rows, kept: Tables
) -> None:
    """For each game and round, `seen` gets the seats' expected money, then its variance, at a
    random turn. `wins` gets their shares of the win, and `kept` the table at one of those turns."""
    table, mind = tables[0], minds[0]
    for game in range(len(seen)):
        new_game(table, game % table.seats, branch(key, game), 0)
        for round_now in range(table.rounds):
            open_round(table)
            table.seat, turn = (table.first - 1) % table.seats, 0
            while table.holding:
                turn += 1
                drawn = below(branch(table.key, -99 * round_now - turn), turn) == 0
                if drawn:
                    judge(table, mind)
                    for seat in range(table.seats):
                        seen[game, round_now, 0, seat] = total(table, seat) + mind.takings[seat]
                        seen[game, round_now, 1, seat] = mind.variance[seat]
                table.seat = next_seat(table)
                roll_hand(table, table.seat, branch(table.key, 999 * table.round_now + turn))
                if drawn and round_now == game // table.seats % table.rounds:
                    kept[game] = tables[0]
                make(table, table.seat, _best_move(table, mind))
            pay_out(table)
        for seat in range(table.seats):
            wins[game, seat] = win_share(winners(table), seat) / WHOLE_WIN
