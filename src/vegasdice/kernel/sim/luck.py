"""The kernel's chance. It is exactly fair, given random words.

Every game has a key. From it SplitMix64 starts a wyrand stream for each round's deal, and one for
each seat's rolls in each round, at a word a turn. So games with one key give a seat the same dice
on its third turn, whatever happened before.

A word is read as a fraction, whose first digits in base 6 are the dice. The few words that would
favour some rolls are refused: this is Lemire's method, with many dice taken from one word.
"""

from hashlib import sha256
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ..compile.marks import inlined
from .bits import high_product, lower, plus, rarely, shifted, times

STRIDE, _WYRAND = 0xA076_1D64_78BD_642F - (1 << 64), 0xE703_7ED1_A0B4_28DB - (1 << 64)
_GOLDEN = 0x9E37_79B9_7F4A_7C15 - (1 << 64)
_MIXERS = (0xBF58_476D_1CE4_E5B9 - (1 << 64), 0x94D0_49BB_1331_11EB - (1 << 64))

_COUNTS, _HALF = (1 << 24) - 1, (1 << 32) - 1


def _every_roll() -> NDArray[np.int32]:
    """Of up to four dice: the count of each face, and above that a bit for each face shown."""
    rolls = np.zeros(2 * 6**4, np.int32)
    for dice in range(5):
        for place, faces in enumerate(product(range(6), repeat=dice), 6**dice):
            rolls[place] = sum(1 << 4 * f for f in faces) | sum(1 << 24 + f for f in set(faces))
    return rolls


def _plan(dice: int) -> list[int]:
    return [*(6 ** min(max(dice - done, 0), 4) for done in (0, 4, 8)), 6**dice]


_ROLLS = _every_roll()
"""The rolls of n dice start at 6**n."""
_PLANS = np.array([_plan(dice) for dice in range(24)], np.int64).ravel()
"""Four words for each number of dice: the ways to roll each four of them, and to roll all."""


def key_of(seed: int | str) -> int:
    return int.from_bytes(sha256(str(seed).encode()).digest()[:8], signed=True)


@inlined
def mix(word: int) -> int:
    word = times(word ^ shifted(word, 30), _MIXERS[0])
    word = times(word ^ shifted(word, 27), _MIXERS[1])
    mixed: int = word ^ shifted(word, 31)
    return mixed


@inlined
def word_at(luck: int) -> int:
    """A stream's word, where `luck` goes up by `STRIDE`. This is wyrand's output function."""
    other = luck ^ _WYRAND
    word: int = high_product(luck, other) ^ times(luck, other)
    return word


@inlined
def word_in_halves(luck: int) -> int:
    """The same as `word_at`, by 32-bit products, which vector instructions have."""
    other = luck ^ _WYRAND
    low, high, other_low, other_high = (
        luck & _HALF,
        shifted(luck, 32),
        other & _HALF,
        shifted(other, 32),
    )
    lowest = times(low, other_low)
    middle = plus(times(high, other_low), shifted(lowest, 32))
    crossed = plus(times(low, other_high), middle & _HALF)
    upper = plus(plus(times(high, other_high), shifted(middle, 32)), shifted(crossed, 32))
    word: int = upper ^ (crossed << 32 | lowest & _HALF)
    return word


@inlined
def branch(key: int, number: int) -> int:
    """The key's word of that number, which serves as a key in its turn."""
    return mix(plus(key, times(number + 1, _GOLDEN)))


@inlined
def _fair(word: int, ways: int) -> int:
    # The second test is the true one, against the remainder of 2**64. The first spares its cost.
    while (
        rarely(lower(times(word, ways), ways)) and times(word, ways) < (1 << 62) % ways * 4 % ways
    ):
        word = branch(word, 0)
    return word


@inlined
def below(word: int, limit: int) -> int:
    drawn: int = high_product(_fair(word, limit), limit)
    return drawn


@inlined
def fair_for(word: int, dice: int) -> int:
    """This word or, once in 2**64 / 6**dice times at most, another."""
    return _fair(word, int(_PLANS[(dice & 31) << 2 | 3]))


@inlined
def _part(word: int, plan: int) -> tuple[int, int]:
    ways = int(_PLANS[plan])
    return int(_ROLLS[np.uint64(ways + high_product(word, ways))]), times(word, ways)


@inlined
def roll_few(word: int, dice: int) -> tuple[int, int, int]:
    """The counts of up to four dice, a bit for each face shown, and what is left of the word."""
    few, word = _part(word, (dice & 31) << 2)
    return few & _COUNTS, few >> 24, word


@inlined
def roll(word: int, dice: int) -> tuple[int, int]:
    """The counts of up to twelve dice, and a bit for each face shown."""
    plan = (dice & 31) << 2
    one, word = _part(word, plan)
    other, word = _part(word, plan + 1)
    counts, faces = one + other, one | other
    if rarely(dice > 8):
        last = _part(word, plan + 2)[0]
        counts, faces = counts + last, faces | last
    return counts & _COUNTS, faces >> 24
