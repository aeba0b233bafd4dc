"""The kernel's chance, against the exact odds. Seeds are fixed, so nothing here is flaky."""

from collections import Counter
from itertools import combinations_with_replacement
from math import factorial, prod

import numpy as np
import pytest
from scipy import stats

from vegasdice import Game
from vegasdice.arena.tally import Sheet
from vegasdice.kernel.sim import luck
from vegasdice.kernel.sim.layout import NO_MOVE
from vegasdice.kernel.sim.matches import begin_game, play_games
from vegasdice.kernel.sim.tables import new_tables, packed
from vegasdice.kernel.sim.vector import step_all
from vegasdice.kernel.sim.vector_tiles import NUMBERING, SEEN
from vegasdice.rules.money import CARDS, NOTES

TABLES, RARE = 60_000, 1e-4


def first_turns(edition="classic", seats=2, **options):
    """New games from consecutive keys, each stopped at its first choice."""
    rules = Game(edition, seats, options=options).view().options
    tables = new_tables(rules, ["random"] * seats, TABLES)
    tables.key, tables.choice, tables.pauses = np.arange(TABLES), NO_MOVE, -1
    advance(tables)
    return tables


def advance(tables):
    rows, masks = np.empty((TABLES, 200), np.float32), np.empty((TABLES, 7), np.int8)
    flags, numbering = np.empty((2, TABLES), bool), np.zeros(1, NUMBERING)
    numbering["action"][0, 0, :7] = range(7)
    room = np.zeros(TABLES, SEEN), tables[:1].copy(), numbering
    step_all(tables, *room, tables.choice.copy(), rows, masks, np.empty(TABLES, np.float32), flags)


def fits(drawn, weights):
    """The p-value of a chi-square test, with the rarest outcomes pooled."""
    seen, scale = Counter(drawn.tolist()), len(drawn) / sum(weights.values())
    assert seen.keys() <= weights.keys()
    cells = np.array([(seen[outcome], weight * scale) for outcome, weight in weights.items()])
    rare = cells[:, 1] < 10
    return stats.chisquare(*np.vstack([cells[~rare], *[cells[rare].sum(0)][: rare.any() * 1]]).T)[1]


def unrelated(one, other):
    return stats.chi2_contingency(stats.contingency.crosstab(one, other).count)[1]


def ways(dice):
    rolls = combinations_with_replacement(range(6), dice)
    spreads = [[roll.count(face) for face in range(6)] for roll in rolls]
    return {packed(spread): factorial(dice) // prod(map(factorial, spread)) for spread in spreads}


@pytest.mark.parametrize("dice", [1, 3, 4, 5, 8, 9, 12])
def test_rolls_have_the_odds_of_real_dice(dice):
    assert fits(first_turns(dice=dice).rolled_small, ways(dice)) > RARE


def test_each_sort_of_die_is_fair_and_falls_by_itself():
    tables = first_turns(dice=3, big_die=True, phantom=True, neutral=True, seats=3)
    white, neutral, neutral_big = tables.scattered.T
    sorts = [tables.rolled_small, tables.rolled_big, tables.rolled_white, white, neutral_big]
    for counts, dice in zip([*sorts, neutral], [2, 1, 2, 2, 1, 7], strict=True):
        assert fits(counts, ways(dice)) > RARE
    for number, counts in enumerate(sorts):
        assert all(unrelated(counts, other) > RARE for other in sorts[:number])


def test_the_words_that_would_favour_some_rolls_are_refused():
    fair_for = luck.fair_for
    for dice in (1, 8, 17):
        each, spare = divmod(2**64, 6**dice)
        for roll in (0, 1, 6**dice // 3, 6**dice // 2 - 1):
            first, end = (-(-n * 2**64 // 6**dice) for n in (roll, roll + 1))
            kept = end - first - sum(fair_for(word, dice) != word for word in (first, first + 1))
            assert spare and kept == each


def test_every_note_is_equally_likely_at_every_depth_of_the_pile():
    tables = first_turns(minimum=10_000)
    for casino in tables.notes.T:
        assert fits(casino, Counter(note // 10_000 for note in NOTES)) > RARE
    pairs = Counter((a * 16 + b) // 10_000 for n, a in enumerate(NOTES) for b in NOTES[:n])
    pairs.update((b * 16 + a) // 10_000 for n, a in enumerate(NOTES) for b in NOTES[:n])
    assert fits(tables.notes[:, 0] * 16 + tables.notes[:, 5], pairs) > RARE
    cards = first_turns("royale", tiles=False).dealt.sum(0)
    assert fits(np.repeat(range(11), cards), Counter(card // 10_000 for card in CARDS)) > RARE


def test_random_takes_any_rolled_number_equally():
    tables = first_turns(dice=5)
    shown = np.array([tables.rolled_small >> 4 * face & 15 > 0 for face in range(6)])
    assert shown[tables.choice, range(TABLES)].all()
    place = shown.cumsum(0)[tables.choice, range(TABLES)]
    for count in range(2, 6):
        assert fits(place[shown.sum(0) == count], dict.fromkeys(range(1, count + 1), 1)) > RARE


def test_streams_are_independent():
    tables = first_turns(dice=2, minimum=10_000)
    rolls, first_note = [tables.rolled_small.copy()], tables.notes[:, 0].copy()
    advance(tables)
    assert unrelated(rolls[0], tables.rolled_small) > RARE
    assert unrelated(rolls[0], first_note) > RARE
    for apart in (1, 2, 64, 4096):
        assert unrelated(rolls[0][apart:], rolls[0][:-apart]) > RARE


def test_workers_streams_are_independent_and_seats_are_drawn_evenly():
    tables = new_tables(Game("classic", 4).view().options, ["random"] * 4)
    bots = tables[0].policy.copy()

    def first_seats_wins(key, start):
        sheet = Sheet(4, 80_000)
        arrays = sheet.arrays
        play_games(tables, bots, key, start, sheet.games, True, *arrays)
        return sheet.won[4]

    wins = first_seats_wins(1, 0)
    for key, start in ((1, 80_000), (1, 2**32), (2, 0), (1, 4)):
        assert stats.pearsonr(wins, first_seats_wins(key, start))[1] > RARE
    orders = np.array([begin_game(tables, bots, 1, game, True) for game in range(20_000)])
    assert len(set(orders)) == 24
    assert fits(orders[::4], dict.fromkeys(orders.tolist(), 1)) > RARE
    assert (sum(1 << (orders.reshape(-1, 4).T & 15)) == 15).all()


def test_successive_random_choices_are_independent():
    tables, picks = first_turns(dice=12), []
    for _ in range(2):
        picks.append(tables.choice.copy())
        advance(tables)
    assert unrelated(*picks) > RARE
