"""The bots that look at most one move ahead."""

from random import Random

from ..rules.moves import PASS, Move
from ..rules.view import View
from .boulevard import answer_card, card_to_play, prospect
from .tactics import answer_tile, worth_a_chip

EASY_GREED = 0.28
"""The share of greedy placements at which `easy` wins two games in three against `random`."""


class RandomBot:
    """Any rolled number, equally likely, and any other answer. It never pays a chip."""

    def __init__(self, seed: int | str | None = None) -> None:
        self.random = Random(seed)

    def choose(self, view: View) -> Move:
        return self.random.choice(_placements(view))


class GreedyBot(RandomBot):
    """The number that most raises its takings if the round ended now; the lowest of equals."""

    def choose(self, view: View) -> Move:
        if view.question != "place":
            return answer_card(view) or answer_tile(view, self.random)
        placements = [offer for offer in view.offers if offer.transfers]
        best = max(placements, key=lambda offer: prospect(view, offer.transfers)).move
        if card := card_to_play(view, best):
            return card
        return PASS if PASS in view.moves and worth_a_chip(view, best) else best


class EasyBot(GreedyBot):
    """Places at random more often than not, and otherwise plays as `greedy` does."""

    def choose(self, view: View) -> Move:
        if view.question == "place" and self.random.random() >= EASY_GREED:
            return self.random.choice(_placements(view))
        return super().choose(view)


def _placements(view: View) -> list[Move]:
    return [move for move in view.moves if move != PASS]
