"""The kernel's chance. It is exactly fair, given random words.

Words come from SplitMix64. Every game has a key, and from it a stream for each round's deal and
for each seat's rolls in each round, at one word a turn. So games with one key give a seat the
same dice on its third turn, whatever happened before.

A word is read as a fraction, whose first digits in base 6 are the dice. The few words that would
favour some rolls are refused: this is Lemire's method, with many dice taken from one word.
"""

from hashlib import sha256
from itertools import product

import numpy as np

from .bits import high_product, lower, plus, shifted, times
from .jit import inlined

STRIDE = 0x9E37_79B9_7F4A_7C15 - (1 << 64)
_MIXERS = (0xBF58_476D_1CE4_E5B9 - (1 << 64), 0x94D0_49BB_1331_11EB - (1 << 64))

_ROLLS = [list(product(range(6), repeat=dice)) for dice in range(5)]
_COUNTS = np.array([sum(1 << 4 * f for f in roll) for some in _ROLLS for roll in some], np.int32)
"""Every roll of up to four dice, as the count of each face."""
_STARTS = np.cumsum([0, *map(len, _ROLLS[:-1])], dtype=np.int64)
_WAYS = np.array([6**dice for dice in range(24)], np.int64)
_SPARE = np.array([(1 << 64) % 6**dice for dice in range(24)], np.int64)


def key_of(seed: int | str) -> int:
    return int.from_bytes(sha256(str(seed).encode()).digest()[:8], signed=True)


@inlined
def mix(word: int) -> int:
    word = times(word ^ shifted(word, 30), _MIXERS[0])
    word = times(word ^ shifted(word, 27), _MIXERS[1])
    mixed: int = word ^ shifted(word, 31)
    return mixed


@inlined
def branch(key: int, number: int) -> int:
    """The key's word of that number, which serves as a key in its turn."""
    return mix(plus(key, times(number + 1, STRIDE)))


@inlined
def below(word: int, limit: int) -> int:
    while lower(times(word, limit), limit) and times(word, limit) < _spare(limit):
        word = branch(word, 0)
    drawn: int = high_product(word, limit)
    return drawn


@inlined
def _spare(limit: int) -> int:
    """The remainder of 2**64."""
    return (1 << 62) % limit * 4 % limit


@inlined
def fair_for(word: int, dice: int) -> int:
    """This word or, once in 2**64 / 6**dice times at most, another."""
    while lower(times(word, _WAYS[dice & 31]), _SPARE[dice & 31]):
        word = branch(word, 0)
    return word


@inlined
def roll_few(word: int, dice: int) -> tuple[int, int]:
    """The counts of up to four dice, and what is left of the word."""
    ways = _WAYS[dice & 7]
    place = _STARTS[dice & 7] + high_product(word, ways)
    return _COUNTS[place & 2047], times(word, ways)


@inlined
def roll(word: int, dice: int) -> int:
    """The counts of up to twelve dice."""
    first = min(dice, 4)
    counts, word = roll_few(word, first)
    more, word = roll_few(word, min(dice - first, 4))
    if dice > 8:
        more += roll_few(word, dice - 8)[0]
    return counts + more
