"""What the coach says of a move is held against what the engine does with it."""

import json
from collections import Counter
from itertools import chain, count, islice, product
from random import Random

import pytest

from vegasdice import Game
from vegasdice.bots import make_bot
from vegasdice.coach.describe import describe_choice, describe_edge, describe_reasons
from vegasdice.coach.draft_sheets import fill_in
from vegasdice.coach.drafts import draft_of
from vegasdice.coach.hints import advice_on, hint_for, hint_of
from vegasdice.coach.reasons import reasons_for
from vegasdice.parsing import to_json
from vegasdice.position import view_of_position
from vegasdice.record import read_record
from vegasdice.rules.tiles import ASKS, TILES
from vegasdice.rules.view import view_of
from vegasdice.rules.waiting import Chance
from vegasdice.soak import MODULES
from vegasdice.words import catalogue, languages, speaking

POSITIONS = 2_000
NAMES = ["Mina", "Joon", "Sora", "Ali", "Bea"]


def positions(only=None):
    """Engines at a decision: all that tiles ask, and some of the placements between."""
    random = Random(1)
    for seed in count():
        edition, options = "royale", {"tile_casinos": 6 if seed % 2 else 3, "rounds": 1}
        if seed % 10 == 9:
            edition, options = "boulevard", {**dict.fromkeys(MODULES, True), "rounds": 1}
        if only:
            edition, options = only, {"rounds": 1}
        game, bot = Game(edition, 2 + seed % 3, seed=seed, options=options), make_bot("easy", seed)
        while not game.finished:
            if game.view().question != "place" or random.random() < 0.5:
                yield read_record(game.record()).engine
            game.play(bot.choose(game.view()))


@pytest.fixture(scope="module")
def engines():
    return [*islice(positions(), POSITIONS)]


def paid(spot):
    """The payout, worked out apart from the product's."""
    strengths = spot.strengths()
    alone = [colour for colour, n in strengths.items() if [*strengths.values()].count(n) == 1]
    return Counter(
        dict(zip(sorted(alone, key=strengths.get, reverse=True), spot.notes, strict=False))
    )


def at_a_casino(reason, seat, before, after):
    who, amount, number = reason.who, reason.amount, reason.count
    had, has, was, now = (
        paid(before),
        paid(after),
        Counter(before.counts()),
        Counter(after.counts()),
    )
    lead = now[seat] - max((n for colour, n in now.items() if colour != seat), default=0)
    level = [colour for colour in now if after.strengths()[colour] == after.strengths().get(who)]
    return {
        "takes": has[seat] == amount > 0,
        "in_line": has[seat] == amount > 0 == had[seat],
        "improves": has[seat] == amount > had[seat] > 0,
        "guards": has[seat] == had[seat] == amount and lead == number > 0,
        "holds": has[seat] == had[seat] == amount > 0,
        "loses": had[seat] - has[seat] == amount > 0,
        "spares": was[seat] - now[seat] == number > 0 and has[seat] == had[seat],
        "rainbow": has.get(seat) == 0,
        "trails": seat not in has and now[seat] == number,
        "tied": seat in level and who != seat,
        "ties": seat in level and had[who] == amount > has[who] == 0,
        "cancels": len(level) > 1 and had[who] == amount > has[who] == 0,
        "passes": had[who] - has[who] == amount > 0 and len(level) < 2,
        "helps": has[who] - had[who] == amount > 0,
        "threatens": now[who] - now[seat] == number and has[who] == amount,
        "brings": now[who] == number != was[who],
        "clears": was[who] > 0 == now[who],
        "bars": after.barred and not any(has[colour] for colour in has if isinstance(colour, int)),
        "bars_own": after.barred and has[seat] == amount,
        "bars_rival": after.barred and has[who] == amount and who != seat,
        "reopens": before.barred and not after.barred,
    }.get(reason.kind)


def on_a_tile(reason, seat, before, after):
    old, new = (
        next(plugin for plugin in table.plugins if getattr(plugin, "id", None) == reason.tile)
        for table in (before, after)
    )
    who, amount = reason.who, reason.amount
    had, has = (sum(map(paid, tile.spaces), Counter()) for tile in (old, new))
    spaces = [(paid(a)[seat], paid(b)[seat]) for a, b in zip(old.spaces, new.spaces, strict=True)]
    was, now = (Counter(table.casinos[old.number - 1].counts()) for table in (before, after))
    fined, was_fined = (
        [n for n in after.seats if dice[n] == min(dice[m] for m in after.seats)]
        for dice in (now, was)
    )
    holder = new.show().get("holder")
    return {
        "space": any(a < b == amount for a, b in spaces),
        "space_with": any(a < b == amount for a, b in spaces),
        "space_same": any(a == b == amount for a, b in spaces),
        "space_nothing": has[seat] == had[seat],
        "space_loses": had[seat] - has[seat] == amount,
        "space_costs": had[who] - has[who] == amount,
        "heads": max(
            (n for n in now if [*now.values()].count(now[n]) == 1), key=now.get, default=None
        )
        == seat,
        "power": holder == seat != old.show().get("holder"),
        "power_lost": holder != seat == old.show().get("holder"),
        "power_broken": holder != who == old.show().get("holder"),
        "escapes": seat in was_fined and seat not in fined,
        "unlucky": seat in fined and seat not in was_fined,
        "fines": who in fined and who not in was_fined,
        "jackpot": old.show().get("pot") == amount,
        "five": holder == seat and amount == 100_000,
        "five_short": holder is None and now[seat] + reason.count == 5,
        "wage": after.totals()[seat] - before.totals()[seat] == amount,
    }.get(reason.kind)


def elsewhere(reason, engine, move, after):
    seat, before = engine.waiting.seat, engine.table
    hand = after.hands[seat]
    big = any(die.size == "big" for die in hand.of(seat))
    black = sum(view_of(engine, seat).black)
    totals = map(sum, product(range(1, 7), repeat=2))
    right = sum(n > black if move.get("call") == "higher" else n < black for n in totals)
    return {
        "award": after.totals()[seat] - before.totals()[seat] == reason.amount,
        "chip": before.chips[seat] - after.chips[seat] == 1,
        "keeps": hand.pieces(seat) == reason.count and not big,
        "keeps_big": hand.pieces(seat) == reason.count and big,
        "spent": hand.pieces(seat) == 0,
        "calls": right == reason.count,
        "calls_never": right == 0,
        "nothing": [casino.dice for casino in before.casinos]
        == [casino.dice for casino in after.casinos],
    }.get(reason.kind)


def test_the_facts_in_reasons_are_what_the_engine_does(engines):
    checked, false = Counter(), []
    for engine in engines:
        seat, before = engine.waiting.seat, engine.table
        view = view_of(engine, seat)
        for move in view.moves:
            twin = engine.copy()
            events = twin.choose(move)
            # The payout clears the casinos, and a kick that is a choice comes after the move.
            if twin.finished or {"round_over", "paid", "kicked"} & {event.kind for event in events}:
                continue
            if getattr(twin.waiting, "question", None) == "kick":
                continue
            if not any(casino.dice for casino in twin.table.casinos):
                continue
            for reason in reasons_for(view, move):
                if reason.casino and reason.kind != "turned":
                    spots = (table.casinos[reason.casino - 1] for table in (before, twin.table))
                    true = at_a_casino(reason, seat, *spots)
                elif reason.tile:
                    true = on_a_tile(reason, seat, before, twin.table)
                else:
                    true = elsewhere(reason, engine, move, twin.table)
                checked[reason.kind] += true is not None
                if true is False:
                    false.append((reason, move, view.question))
    assert false == []
    assert len(+checked) > 40
    asked = {engine.waiting.question for engine in engines}
    laid = {getattr(plugin, "id", None) for engine in engines for plugin in engine.table.plugins}
    assert set(ASKS) <= asked and set(TILES) <= laid


def test_a_note_that_is_called_sure_is_paid_whatever_happens(engines):
    random, sure = Random(1), 0
    for engine in chain(engines, islice(positions("classic"), 200)):
        view = view_of(engine, engine.waiting.seat)
        for move in view.moves:
            for reason in (reason for reason in reasons_for(view, move) if reason.kind == "takes"):
                twin = engine.copy()
                events, seed = twin.choose(move), random.randrange(10**6)
                while not twin.finished:
                    if isinstance(twin.waiting, Chance):
                        events += twin.let_chance_play(seed)
                    else:
                        events += twin.choose(random.choice(twin.waiting.moves))
                won = [(event.who, event.casino, event.amount) for event in events]
                assert (view.seat, reason.casino, reason.amount) in won
                sure += 1
    assert sure > 20


@pytest.mark.usefixtures("kernel_ready")
def test_moves_of_clearly_different_worth_get_different_reasons_in_each_language(engines):
    for engine in engines[::5]:
        view = view_of(engine, engine.waiting.seat)
        hint = hint_of(view, advice_on(view), Random(1))
        for language in languages():
            with speaking(language):
                told = [(describe_reasons(move.reasons, NAMES), move.value) for move in hint.moves]
                why = [describe_edge(move, view.question, NAMES) for move in hint.moves]
            assert "reason." not in str(told) + str(why)
            for (one, value), (other, worth) in product(told, told):
                assert one != other or value - worth <= max(hint.noise, 0.02), view.question


def standings(spot):
    return (
        spot.notes,
        spot.barred,
        [(stake.colour, stake.count, stake.note) for stake in spot.stakes],
    )


def test_every_moment_can_be_edited_and_still_has_its_moves(engines):
    for engine in engines[::4]:
        view = view_of(engine, engine.waiting.seat)
        sheet = fill_in(json.loads(to_json(draft_of(view))))
        again = view_of_position(json.loads(json.dumps(sheet.position)))
        assert sheet.needs == []
        assert again.money == view.money
        # A black die that Prime Time has placed becomes a small one, which counts the same.
        assert [*map(standings, again.casinos)] == [*map(standings, view.casinos)]
        assert sorted(map(str, again.moves)) == sorted(map(str, view.moves))


def last_turns(money, casinos, roll, left):
    spots = [{"notes": [note], "dice": dice} for note, dice in casinos]
    spots += [{"notes": [50_000], "dice": [0, 0]}] * (6 - len(spots))
    position = {"edition": "classic", "round": 4, "first": 0, "to_move": 0, "notes": [3, 3]}
    position |= {"money": money, "casinos": spots, "roll": roll, "left": left}
    return hint_for(view_of_position(position))


@pytest.mark.usefixtures("kernel_ready")
def test_a_threat_that_is_the_only_way_to_win_is_named():
    casinos = [(50_000, [2, 6]), *[(50_000, [1, 0])] * 5]
    casinos[3] = (80_000, [0, 2])
    hint = last_turns([200_000, 310_000], casinos, [3, 4], [2, 0])
    assert "one more 4 would cancel their $80,000" in describe_reasons(hint.moves[0].reasons, NAMES)
    assert "keeps a chance against Joon" in describe_choice(hint, "place", NAMES)


@pytest.mark.usefixtures("kernel_ready")
def test_a_lost_game_is_called_lost_and_played_for_money():
    hint = last_turns([0, 500_000], [(90_000, [0, 0]), (50_000, [6, 8])], [1, 2], [2, 0])
    assert describe_choice(hint, "place", NAMES) == catalogue()["hint.lost"]
    assert hint.lost and hint.moves[0].move == {"place": 1}
