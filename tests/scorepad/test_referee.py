"""The page's copy of the rules, against the engine."""

from collections import Counter
from random import Random

import pytest

from tools.harness.scorepad import head
from vegasdice.rules.dice import Die, Spot, Transfer
from vegasdice.rules.engine import Engine
from vegasdice.rules.options import EDITIONS
from vegasdice.rules.payout import pay
from vegasdice.rules.setup import make_setup
from vegasdice.rules.waiting import Choice
from vegasdice.sheets.spelling import name_hash
from vegasdice.tables.winnings import facts_of_game

PAID = """(counts) => counts.map((count) => pad.payOut(count).ranks
  .filter((rank) => rank.note && rank.colours.length === 1)
  .map((rank) => [rank.colours[0], rank.note]))"""
SCORED = """(facts) => pad.summaryOf("id", pad.gameOf(facts), true)"""
REFEREED = """([head, counts, others]) => {
  const facts = pad.factsFor([], { head, ...others });
  for (const count of counts) {
    facts.push(...pad.factsFor(facts, pad.payment(pad.gameOf(facts), count)));
  }
  const game = pad.gameOf(facts);
  const starters = Array.from({ length: head.rounds }, (_, n) => pad.starterOf(game, n + 1).seat);
  return [pad.summaryOf("id", game, true), starters];
}"""


def count_of(spot, round_=1, seats=None):
    dice = [
        {
            "colour": (seats or {}).get(die.colour, die.colour),
            "face": face or spot.casino,
            "small": count * (die.size != "big"),
            "big": count * (die.size == "big"),
        }
        for die, face, count in spot.sorts()
    ]
    return {
        "kind": "dice",
        "round": round_,
        "casino": spot.casino,
        "notes": spot.notes,
        "dice": dice,
    }


def test_the_referee_pays_any_casino_as_the_engine_does(logic):
    random, spots = Random(1), []
    for _ in range(3000):
        casino = random.choice([1, 6, 7, 7])
        notes = sorted(random.choices(range(10_000, 100_001, 10_000), k=random.randint(1, 5)))
        spots.append(Spot("", casino, notes[::-1], shown=[] if casino == 7 else None))
        for colour in random.sample([*range(8), "white", "neutral", "grey"], random.randint(0, 6)):
            for _ in range(random.randint(1, 3)):
                size, face = random.choice(["small", "small", "big"]), random.randint(1, 4)
                spots[-1].carry_out(Transfer(colour, size, 1, "", "", face), 1)
    expected = [
        [list(paid) for paid in pay(spot.notes, spot.strengths()).items()] for spot in spots
    ]
    assert logic.evaluate(PAID, [count_of(spot) for spot in spots]) == expected


@pytest.mark.parametrize(
    ("edition", "seats", "options"),
    [
        ("classic", 5, {}),
        ("phantom", 3, {}),
        ("royale", 2, {"tile_casinos": 6}),
        ("royale-54", 4, {}),
        ("boulevard", 8, {"slot_machine": True, "bonus_cards": True}),
        (
            "boulevard",
            4,
            dict.fromkeys(["slot_machine", "kickers", "rainbow", "action_cards"], True),
        ),
        ("solo", 1, {}),
        ("solo", 1, {"rivals": 5, "beat": "each", "rounds": 4}),
    ],
)
def test_a_refereed_game_has_the_log_and_the_winner_of_the_same_game_on_screen(
    logic, edition, seats, options
):
    for seed in range(6):
        random, casinos, starters = Random(seed), {}, {}
        engine = Engine(make_setup(edition, list("ABCDEFGH"[:seats]), 0, options))
        table = engine.table
        while not engine.finished:
            if isinstance(engine.waiting, Choice):
                engine.choose(random.choice(engine.waiting.moves))
            else:
                engine.apply(engine.waiting.draw(seed))
            casinos[table.round] = table.casinos
            if isinstance(engine.waiting, Choice):
                starters.setdefault(table.round, table.first)
        rivals = {rival: seats + n for n, rival in enumerate(table.rivals)}
        facts = facts_of_game(engine, head(*"ABCDEFGH"[:seats])["players"], 0)
        first, *entries = (fact["value"] for fact in facts)
        summary = logic.evaluate(SCORED, facts)
        lines = summary["lines"]
        totals = [*table.totals(), *map(sum, table.rivals.values())]
        assert [line["money"] * 10_000 for line in lines] == totals
        assert [seat for seat in table.seats if lines[seat]["place"] == 1] == table.winners()

        counts = [count_of(spot, n, rivals) for n, spots in casinos.items() for spot in spots]
        others = {f"e{n}": entry for n, entry in enumerate(entries) if not entry["casino"]}
        refereed, openers = logic.evaluate(REFEREED, [first, counts, others])
        assert refereed == summary
        assert edition == "solo" or openers == list(starters.values())


def test_names_get_the_same_ids_in_the_page(logic):
    names = ["Mina", " ZOË", "민아", "Straße 🎲"]
    assert logic.evaluate("(all) => all.map(pad.idFor)", names) == [
        f"{name_hash(name):08x}" for name in names
    ]


def test_the_boxes_hold_what_the_engine_deals(logic):
    boxes = logic.evaluate("pad.BOXES")
    assert boxes.keys() == EDITIONS.keys()
    for name, box in boxes.items():
        engine = Engine(make_setup(name, list("ABCDEFGH"[: EDITIONS[name].most_players]), 0, {}))
        options, notes = engine.setup.options, Counter(engine.table.pile.box)
        assert box == {
            "most": EDITIONS[name].most_players,
            "rounds": options.rounds,
            "notes": [notes[value] for value in range(10_000, max(notes) + 1, 10_000)],
            "big": options.big_die,
            "royale": options.chips,
            "tieBreak": options.tie_break,
        }
        engine.apply(engine.waiting.draw(1))
        hand = {size: engine.table.hands[0].dice.get(Die(0, size), 0) for size in ("small", "big")}
        assert logic.evaluate("(head) => pad.handOf(head, 0)", head(edition=name)) == hand


@pytest.mark.parametrize(
    ("casino", "dice", "english", "korean"),
    [
        (
            3,
            [(0, 3, 1, 0), (1, 3, 3, 0), (2, 3, 1, 1)],
            "Blue and Green both have 3 and drop out, so Orange's one die takes $30,000. "
            "Nobody takes $20,000.",
            "파랑과 초록은 둘 다 3개라서 빠져요. 그래서 주황이 주사위 1개로 3만 달러를 가져가요. "
            "2만 달러는 아무도 가져가지 않아요.",
        ),
        (
            7,
            [(0, 2, 2, 0), (1, 6, 0, 1), (2, 1, 1, 0)],
            "Blue's 2 dice take $30,000. Blue is ahead of Orange on pips, 12 to 4. "
            "Orange's 2 dice take $20,000. No note is left for Green.",
            "파랑이 주사위 2개로 3만 달러를 가져가요. 눈의 합이 12 대 4라 파랑이 주황보다 앞서요. "
            "주황이 주사위 2개로 2만 달러를 가져가요. 초록이 받을 지폐는 남지 않았어요.",
        ),
    ],
)
def test_the_referee_explains(logic, casino, dice, english, korean):
    dice = [dict(zip(("colour", "face", "small", "big"), die, strict=True)) for die in dice]
    count = {"casino": casino, "notes": [20_000, 30_000], "dice": dice}
    explain = """([code, head, count]) => pad.speak(code).then(() =>
      pad.explain(pad.gameOfImport({ head }).head, count).join(" "))"""
    assert logic.evaluate(explain, ["ko", head("주황", "파랑", "초록"), count]) == korean
    assert logic.evaluate(explain, ["en", head("Orange", "Blue", "Green"), count]) == english
