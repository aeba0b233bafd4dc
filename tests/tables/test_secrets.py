"""No device ever knew a secret that another now plays with.

The model reads only what pages are sent, what backups hold, and the lines of the record.
"""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from vegasdice import Game, RecordError
from vegasdice.tables import inputs
from vegasdice.tables import messages as m
from vegasdice.tables.seating import new_session
from vegasdice.tables.settings import PAINTS, Device

from .host import BOTS, Host, gather, phone, play

CARDS = {
    "edition": "boulevard",
    "options": {"rounds": 2, "dice": 2, "action_cards": True, "bonus_cards": True},
}
FISTS = {"edition": "royale", "options": {"rounds": 2, "dice": 4, "tiles": ["A1", "G1", "E1"]}}
TABLET = Device(9, phone(0).household)
DEVICES = [*map(phone, range(4)), TABLET]
BACKUP = "a backup"


def on_one_screen(secret, rules):
    seats = [m.NewSeat(name, paint) for name, paint in zip("ABC", PAINTS, strict=False)]
    wanted = m.NewTable([*seats, m.NewSeat("Bot", PAINTS[3], "easy")], speed="instant", **rules)
    host = Host(replace(new_session(wanted, phone(0), BOTS), secret=secret))
    return host, host.open(phone(0)).do("start")


class Evening:
    """A secret is named by the line that made it, so one that is drawn again is a new one."""

    def __init__(self, seed, rules):
        self.luck, self.knowers, self.checked = random.Random(seed), {}, 0
        if seed % 2:
            self.host, _ = on_one_screen(seed, rules)
        else:
            self.host, (first, _) = gather("A", "B", "easy", start=False, secret=seed, **rules)
            first.do("sit", seat={"name": "Late", "paint": PAINTS[3]}).do("start")

    @property
    def pages(self):
        return [page for page in self.host.pages.values() if not page.dismissed]

    @property
    def session(self):
        return self.host.room.session

    def card(self, seat, kind):
        lines = enumerate(self.session.game.history)
        dealt = [n for n, line in lines if kind in line and line.get("redeal", seat) == seat]
        return seat, kind, dealt[-1]

    def hidden_choice(self):
        game = self.session.game
        if game.steps and game.steps[-1].waiting.secret:
            line = game.steps[-1].line
            return (
                line["seat"],
                "choice",
                next(n for n, was in enumerate(game.history) if was is line),
            )
        return None

    def secrets(self):
        table = self.session.game.table
        cards = [self.card(c.seat, c.kind) for c in table.cards if not (c.shown or table.paid_out)]
        return [*cards, *filter(None, [self.hidden_choice()])]

    def learn(self, who, secret):
        self.knowers.setdefault(secret, set()).add(who)

    def act(self):
        luck, host = self.luck, self.host
        page, paint = luck.choice(self.pages or [None]), luck.choice(PAINTS[:4])
        action = luck.choice(
            ["come", "go", "claim", "claim", "answer", "undo", "other", *["play"] * 3]
        )
        if action == "come" or not page:
            device = luck.choice(DEVICES)
            if self.session.settings.shared:
                host.offer(inputs.Joined(device))
            host.open(device)
        elif action == "go":
            if luck.random() < 0.3:
                host.offer(inputs.Left(page.device))
            if not page.dismissed:
                page.close()
        elif action == "claim":
            page.send("claim", paint=page.you.can_take_back[0] if page.you.can_take_back else paint)
        elif action == "answer":
            for asked in self.pages:
                for claim in asked.you.claims[:1]:
                    asked.send("approve", claim=claim.id)
        elif action == "undo":
            page.send("undo", assisted=True)
            for asked in self.pages:
                asked.send("consent", agree=True)
        elif action == "other":
            if not self.session.settings.shared:
                for secret in [*self.secrets(), self.session.dice_seed]:
                    self.learn(BACKUP, secret)
            page.send("invite")
            page.send(luck.choice(["remove", "stand_in", "resume", "resume"]), paint=paint)
        else:
            self.move()
        self.check()
        host.wait(luck.choice([0, 0, 20]))
        self.check()

    def move(self):
        for page in self.pages:
            if page.you.options:
                secret = page.you.secret
                if not page.send("move", move=self.luck.choice(page.you.options).move) and secret:
                    self.learn(page.device.id, self.hidden_choice())
                return
            if page.table.due in ("roll", "deal") and not page.send(page.table.due):
                return

    def check(self):
        for page in self.pages:
            for card in page.you.cards:
                self.learn(page.device.id, self.card(card.seat, card.kind))
        settings = self.session.settings
        if not settings.shared:
            return
        assert self.session.dice_seed not in self.knowers
        holders = {seat.device for seat in settings.seats} - {None}
        for secret in self.secrets():
            seat = settings.seats[secret[0]]
            others = self.knowers.get(secret, set()) - {seat.device}
            if seat.device and not seat.held_back:
                assert not others, (secret, others)
                self.checked += 1
            else:
                rivals = holders - {seat.taken_from, seat.left}
                assert not others & {BACKUP, *rivals}, (secret, others)


@pytest.mark.parametrize("rules", [CARDS, FISTS], ids=["cards", "fists"])
def test_any_order_of_joining_leaving_claiming_undoing_and_backing_up(rules):
    checked, lines = 0, []
    for seed in range(40):
        evening = Evening(seed, rules)
        for _ in range(160):
            if evening.session.due != "nothing":
                evening.act()
        stored = evening.host.saved[evening.session.id].replay()
        assert stored.record() == evening.session.record()
        assert stored.game.table.cards == evening.session.game.table.cards
        Game.from_record(stored.record())
        checked, lines = checked + evening.checked, lines + stored.game.history
    assert checked > 30
    assert sum("commitment" in line for line in lines) > 10
    assert rules is FISTS or sum("redeal" in line for line in lines) > 50


def test_a_guest_who_takes_a_seat_back_gets_cards_that_the_host_has_not_read():
    host, (mina, joon) = gather("Mina", "Joon", **CARDS)
    joon.close()
    mina.do("claim", paint="blue")
    play([mina], lambda table: table.board.round == 2)
    assert len(mina.you.cards) == 4
    joon = host.open(phone(1)).do("claim", paint="blue")
    assert host.room.session.game.history[-1] == {
        "redeal": 1,
        **{card.kind: card.face for card in joon.you.cards},
    }


def test_a_guest_who_returns_in_the_same_round_keeps_cards_that_nobody_saw():
    host, (mina, joon) = gather("Mina", "Joon", "easy", **CARDS)
    cards = joon.you.cards
    joon.close()
    mina.do("claim", paint="blue")
    assert host.open(phone(1)).do("claim", paint="blue").you.cards == cards


@pytest.fixture
def invited_late():
    host, page = on_one_screen("first", CARDS)
    page.step().step().do("invite")
    guest = host.join(phone(1)).do("claim", paint="blue")
    page.do("approve", claim=guest.device.id)
    play([page, guest], lambda table: table.due == "nothing")
    return [json.loads(line) for line in host.room.session.record().splitlines()]


def test_a_stored_record_of_version_2_opens_whole():
    text = (Path(__file__).parents[1] / "fixtures/formats/record-2.jsonl").read_text("utf-8")
    assert '"commitment": ' in text.split("\n", 1)[1] and '"redeal"' in text
    assert Game.from_record(text).record() == text
    assert Game.from_record(text).result.money == [230000, 100000, 130000, 200000]


def replay(lines):
    return Game.from_record("\n".join(map(json.dumps, lines)))


def test_each_stretch_of_a_record_is_checked_against_its_own_seed(invited_late):
    assert replay(invited_late).record() == "".join(f"{json.dumps(n)}\n" for n in invited_late)
    place = next(n for n, line in enumerate(invited_late, 1) if "commitment" in line)
    for later in ([], ["first"]):
        with pytest.raises(RecordError, match="committed seed") as refused:
            replay([*invited_late[:-1], {"seed": "first", "later_seeds": later}])
        assert refused.value.line == place
    with pytest.raises(RecordError, match="committed seed"):
        replay([line for line in invited_late if "commitment" not in line])


@pytest.mark.parametrize(
    "line",
    [{"redeal": 9}, {"redeal": 0}, {"redeal": 0, "bonus": 1, "action": "rest"}, {"commitment": 5}],
)
def test_a_broken_redeal_or_commitment_is_refused(invited_late, line):
    with pytest.raises(RecordError) as refused:
        replay([*invited_late[:4], line])
    assert refused.value.line == 5
