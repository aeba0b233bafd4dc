"""New cards for a seat, in place of those that someone else has seen."""

from collections import Counter
from collections.abc import Iterable

from .cards import Card, CardDeal
from .luck import Luck, Seed
from .moves import Line
from .refusal import Refusal
from .table import Table
from .waiting import spell


def hidden_cards(table: Table, seat: object) -> list[Card]:
    cards = () if table.paid_out else table.cards
    return [card for card in cards if card.seat == seat and not card.shown]


def check_redeal(table: Table, line: Line) -> None:
    seat = line["redeal"]
    kinds = {card.kind for card in hidden_cards(table, seat)}
    if type(seat) is not int or not kinds or line.keys() != {"redeal", *kinds}:
        raise Refusal("redeal_shape", given=spell(line))


def draw_redeal(table: Table, deals: Iterable[CardDeal], seat: int, seed: Seed, at: int) -> Line:
    """Each card goes back among those that nobody holds, so it may come again."""
    luck, decks = Luck(seed, f"redeal/{at}"), {deal.kind: deal.deck for deal in deals}
    line: Line = {"redeal": seat}
    for card in hidden_cards(table, seat):
        held = Counter(other.face for other in table.cards_of(card.kind) if other is not card)
        line[card.kind] = luck.pick([*(Counter(decks[card.kind]) - held).elements()])
    return line
