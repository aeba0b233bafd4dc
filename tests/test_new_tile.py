"""A tile that the kernel, the network and the bots have never heard of."""

from typing import ClassVar

import pytest

from vegasdice import Game, Move
from vegasdice.bots import make_bot, rollouts
from vegasdice.bots.expert.advice import advise
from vegasdice.coach.hints import hint_for
from vegasdice.position import position_of, view_of_position
from vegasdice.rules.tiles import ASKS, TILES
from vegasdice.rules.tiles.asks import SIZES, Ask
from vegasdice.rules.tiles.tile import DECLINE, Tile
from vegasdice.rules.waiting import Offer

pytestmark = pytest.mark.usefixtures("kernel_ready")


class Cloakroom(Tile):
    """Leave a die from your hand here. Most dice take $40,000."""

    id = "J1"
    asks: ClassVar = {"leave": Ask({"leave": SIZES})}

    def lay_out(self):
        self.hooks = self.add_space("hooks", [40_000])

    def activate(self, seat, dice):
        hand = self.table.hands[seat]
        offers = [
            Offer(Move(leave=die.size), [hand.send(die, self.hooks)]) for die in hand.of(seat)
        ]
        if offers:
            offer = yield from self.ask(seat, "leave", [*offers, DECLINE])
            self.tell("left", seat, transfers=offer.transfers)

    def after_payout(self):
        self.pay_spaces()
        return ()


@pytest.fixture(autouse=True)
def cloakroom(monkeypatch):
    monkeypatch.setitem(TILES, "J1", Cloakroom)
    monkeypatch.setitem(ASKS, "J1.leave", Cloakroom.asks["leave"])


def views_beside(tiles, games):
    options = {"tiles": ["J1", *tiles], "tile_casinos": 1 + len(tiles), "rounds": 1, "dice": 3}
    for seed in range(games):
        game, bot = Game("royale", 3, seed=seed, options=options), make_bot("easy", seed)
        while not game.finished:
            yield game.view()
            game.play(bot.choose(game.view()))


def check_everyone_can_play(view):
    for name in ("greedy", "strong"):
        assert make_bot(name, 0).choose(view) in view.moves
    assert len(hint_for(view).moves) == len(view.moves)
    assert advise(view, compiled=False).best in view.moves
    assert view_of_position(position_of(view)).moves == view.moves
    assert view.sample(0).legal_moves == list(view.moves)
    assert len(rollouts(view, 2)) == len(view.moves)


@pytest.mark.parametrize(
    "tiles", ["A1 B1 C1 D1 E1", "A2 B2 C2 D2 E2", "F1 G1", "F2 G2", "A1 H1", "A1 H2"]
)
def test_it_is_played_beside_every_tile_in_the_box(tiles):
    views = list(views_beside(tiles.split(), 3))
    assert "J1.leave" in {view.question for view in views}
    for view in views:
        check_everyone_can_play(view)


def test_my_choice_can_activate_it():
    views = views_beside(["A2", "H2"], 99)
    check_everyone_can_play(next(view for view in views if Move(activate="J1") in view.moves))
