"""The pile of money, and how it is dealt.

A pile has no hidden order. It knows which notes are still unseen and which went under it,
and each deal draws from the unseen ones, so a record with no seed can go on.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Self

from .luck import Luck, Seed
from .moves import Line
from .options import BOX_2012, Options
from .refusal import Refusal
from .waiting import Chance, spell

UNIT = 10_000
"""Every amount is a multiple of this, and a chip is worth it."""
TOP_NOTE = 10 * UNIT
RAINBOW = 0
"""A note whose value shows only before payout."""


def notes_in(pile: Sequence[int]) -> tuple[int, ...]:
    """From the counts of the `pile` option to the notes themselves."""
    return tuple(value * UNIT for value, count in enumerate(pile, 1) for _ in range(count))


NOTES = notes_in(BOX_2012)
CARDS = notes_in((0, 0, 11, 11, 13, 15, 13, 11, 9, 7))


def need_note_pile(options: Options, name: str) -> None:
    """Refuse an option that changes the base game's pile, when the money is dealt in pairs."""
    if options.money == "pairs":
        raise Refusal("pairs_with", name=name)


class Pile(ABC):
    def __init__(self, box: Sequence[int]) -> None:
        self.box = box
        self.unseen = list(box)
        self.under: list[int] = []

    def copy(self) -> Self:
        pile = object.__new__(type(self))
        vars(pile).update(vars(self))
        pile.unseen, pile.under = self.unseen[:], self.under[:]
        return pile

    def shuffle_in(self, notes: Sequence[int]) -> None:
        """Add notes to the box, before the first deal."""
        self.box = sorted([*self.box, *notes])
        self.unseen = list(self.box)

    @abstractmethod
    def deal(self, casinos: int, luck: Luck) -> list[list[int]]:
        """Draw each casino's notes."""

    @abstractmethod
    def remove(self, deal: list[list[int]]) -> None:
        """Take out a given deal, or refuse one that this pile cannot produce."""

    @abstractmethod
    def put_back(self, notes: Iterable[int]) -> None:
        """Take the notes that no player won."""

    def _take_unseen(self, notes: Iterable[int], casino: int) -> None:
        for note in notes:
            if note not in self.unseen:
                raise Refusal("note_gone" if note else "rainbow_gone", note=note, casino=casino)
            self.unseen.remove(note)


class NotePile(Pile):
    """Notes dealt up to a minimum. Leftovers go under the pile and can come up again."""

    def __init__(self, box: Sequence[int], minimum: int) -> None:
        super().__init__(box)
        self.minimum = minimum
        self.rainbow_worth = self.reshuffles = 0

    def worth(self, notes: Sequence[int]) -> int:
        """Toward the minimum."""
        return sum(notes) + self.rainbow_worth * notes.count(RAINBOW)

    def draw(self, luck: Luck, on_casinos: list[list[int]]) -> int:
        """Turn the next note."""
        if not self.unseen and not self.under:
            self._reshuffle(on_casinos)
        return luck.take(self.unseen) if self.unseen else self.under.pop(0)

    def turn(self, note: int, casino: int, on_casinos: list[list[int]]) -> None:
        """Turn a given note for a casino, or refuse one that cannot be next."""
        if not self.unseen and not self.under:
            self._reshuffle(on_casinos)
        if self.unseen:
            self._take_unseen([note], casino)
        elif (due := self.under.pop(0)) != note:
            raise Refusal("note_due", note=due, casino=casino)

    def retire(self, note: int) -> None:
        """A note that is out of the pile leaves the game, so no reshuffle brings it back."""
        self.box = list(self.box)
        self.box.remove(note)

    def deal(self, casinos: int, luck: Luck) -> list[list[int]]:
        deal: list[list[int]] = []
        for _ in range(casinos):
            notes: list[int] = []
            deal.append(notes)
            while self.worth(notes) < self.minimum:
                notes.append(self.draw(luck, deal))
        return deal

    def remove(self, deal: list[list[int]]) -> None:
        for casino, notes in enumerate(deal, 1):
            if self.worth(notes) < self.minimum:
                raise Refusal("deal_short", casino=casino, minimum=self.minimum)
            last = self._remove_casino(notes, deal[: casino - 1], casino)
            if self.worth(notes) - last >= self.minimum:
                raise Refusal("deal_long", casino=casino, minimum=self.minimum)

    def put_back(self, notes: Iterable[int]) -> None:
        self.under.extend(notes)

    def _remove_casino(self, notes: list[int], dealt: list[list[int]], casino: int) -> int:
        """Take out one casino's notes, and give the most that the last one turned can be worth."""
        left = notes[:]
        turned: list[int] = []
        while len(left) > len(self.unseen):
            if not self.unseen and not self.under:
                self._reshuffle([*dealt, turned])
                if len(left) > len(self.unseen):
                    break
                continue
            note = self.unseen.pop() if self.unseen else self.under.pop(0)
            if note not in left:
                raise Refusal("note_due", note=note, casino=casino)
            left.remove(note)
            turned.append(note)
        self._take_unseen(left, casino)
        return max(self.worth([note]) for note in left or turned[-1:])

    def _reshuffle(self, on_casinos: list[list[int]]) -> None:
        self.reshuffles += 1
        out = Counter(note for notes in on_casinos for note in notes)
        self.unseen = sorted((Counter(self.box) - out).elements())


class PairPile(Pile):
    """Royale's cards, dealt in pairs that rise from casino 1. Leftovers do not come back."""

    def deal(self, casinos: int, luck: Luck) -> list[list[int]]:
        self._refill(casinos)
        pairs = [[luck.take(self.unseen), luck.take(self.unseen)] for _ in range(casinos)]
        return sorted(pairs, key=_pair_rank)

    def remove(self, deal: list[list[int]]) -> None:
        self._refill(len(deal))
        for casino, pair in enumerate(deal, 1):
            if len(pair) != 2:
                raise Refusal("deal_not_pair", casino=casino)
            if casino > 1 and _pair_rank(pair) < _pair_rank(deal[casino - 2]):
                raise Refusal("deal_unsorted", casino=casino, before=casino - 1)
            self._take_unseen(pair, casino)

    def put_back(self, notes: Iterable[int]) -> None:
        """Unpaid cards leave the game."""

    def _refill(self, casinos: int) -> None:
        if len(self.unseen) < 2 * casinos:
            self.unseen = list(self.box)


def _pair_rank(pair: list[int]) -> tuple[int, int]:
    return sum(pair), max(pair)


class Deal(Chance):
    """Opens a round. The flow is sent the casinos' notes and what is left of the pile."""

    kind = "deal"
    reveals = True

    def __init__(self, pile: Pile, casinos: int, round: int) -> None:
        self.pile = pile
        self.casinos = casinos
        self.occasion = f"{round}/deal"

    def draw_from(self, luck: Luck) -> Line:
        return {"deal": self.pile.copy().deal(self.casinos, luck)}

    def fall(self, seed: Seed) -> tuple[Line, tuple[list[list[int]], Pile]]:
        pile = self.pile.copy()
        deal = [
            sorted(notes, reverse=True)
            for notes in pile.deal(self.casinos, Luck(seed, self.occasion))
        ]
        # Where the pile ran out, what is left of it must be what a record's reader would find.
        if sum(map(len, deal)) >= len(self.pile.unseen):
            return self.read({"deal": deal})
        return {"deal": [notes[:] for notes in deal]}, (deal, pile)

    def read(self, line: Line) -> tuple[Line, tuple[list[list[int]], Pile]]:
        self.check_keys(line, ["deal"])
        given = line["deal"]
        if not isinstance(given, list) or len(given) != self.casinos:
            raise Refusal("deal_shape", count=self.casinos)
        for casino, notes in enumerate(given, 1):
            if not isinstance(notes, list):
                raise Refusal("deal_shape", count=self.casinos)
            for note in notes:
                if type(note) is not int or note not in self.pile.box:
                    raise Refusal("not_a_note", given=spell(note), casino=casino)
        deal = [sorted(notes, reverse=True) for notes in given]
        pile = self.pile.copy()
        pile.remove(deal)
        return {"deal": [notes[:] for notes in deal]}, (deal, pile)
