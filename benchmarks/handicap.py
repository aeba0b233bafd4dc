"""How often a `random` player with extra dice beats one `greedy`, over a children's game."""

from functools import partial

from vegasdice.bots import make_bot

from .bots import win_rate

if __name__ == "__main__":
    for dice in (8, 10, 12):
        bots = partial(make_bot, "random"), partial(make_bot, "greedy")
        print(f"{dice} dice: {win_rate('classic', *bots, dice=[dice, 8], rounds=2)}", flush=True)
