"""Devices come, go and ask for anything, in any order, while time passes and the disk fills."""

import pickle

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from vegasdice.tables import inputs
from vegasdice.tables.machine import step
from vegasdice.tables.messages import parse_message
from vegasdice.tables.seating import is_invited
from vegasdice.tables.settings import PAINTS

from .host import gather, phone

anyone = st.integers(0, 50)
paints = st.sampled_from(PAINTS[:5])
ABOUT_SEAT = ["remove", "move_up", "make_host", "stand_in", "resume", "claim", "child", "adult"]
messages = st.one_of(
    st.fixed_dictionaries({"type": st.sampled_from(ABOUT_SEAT), "paint": paints}),
    st.fixed_dictionaries(
        {"type": st.sampled_from(["approve", "deny"]), "claim": st.integers(1, 6)}
    ),
    st.fixed_dictionaries({"type": st.just("look"), "paint": paints, "new_paint": paints}),
    st.fixed_dictionaries({"type": st.just("consent"), "agree": st.booleans()}),
    st.fixed_dictionaries({"type": st.just("undo"), "assisted": st.booleans()}),
    st.fixed_dictionaries(
        {"type": st.sampled_from(["start", "invite", "clear_onlookers", "change_game"])}
    ),
    st.fixed_dictionaries(
        {
            "type": st.just("pace"),
            "speed": st.sampled_from(["instant", "slow"]),
            "timer": st.sampled_from([0, 15]),
        }
    ),
    st.fixed_dictionaries(
        {
            "type": st.just("sit"),
            "seat": st.fixed_dictionaries({"name": st.sampled_from("AB"), "paint": paints}),
        }
    ),
)


class ManyDevices(RuleBasedStateMachine):
    @initialize(
        edition=st.sampled_from(["classic", "royale", "boulevard"]),
        start=st.booleans(),
        secret=st.integers(0, 99),
    )
    def sit_down(self, edition, start, secret):
        options = {"rounds": 2, "dice": 3}
        if edition == "boulevard":
            options |= {"action_cards": True, "bonus_cards": True}
        self.cards_seen, self.dealt_to = {}, {}
        names = ("Mina", "Joon", "easy", "Sora")
        self.host, _ = gather(*names, edition=edition, options=options, start=start, secret=secret)

    @property
    def pages(self):
        return [page for page in self.host.pages.values() if not page.dismissed]

    def pick(self, number):
        return self.pages[number % len(self.pages)] if self.pages else None

    @rule(number=st.integers(0, 5), screen=st.booleans(), has_code=st.booleans())
    def connect(self, number, screen, has_code):
        if has_code:
            self.host.offer(inputs.Joined(phone(number)))
        self.host.open(phone(number), screen)

    @rule(who=anyone)
    def disconnect(self, who):
        if page := self.pick(who):
            page.close()

    @rule(who=anyone)
    def leave(self, who):
        if page := self.pick(who):
            self.host.offer(inputs.Left(page.device))

    @rule(who=anyone, message=messages)
    def send(self, who, message):
        if page := self.pick(who):
            page.send(**message)
            self.host.wait(0)

    @rule(steps=st.integers(1, 6))
    def play(self, steps):
        for page in self.pages * steps:
            if page.you.options:
                page.send("move", move=page.you.options[-1].move)
            elif page.table.due in ("roll", "deal"):
                page.send(page.table.due)
            self.host.wait(0)

    @rule(seconds=st.sampled_from([1, 3, 16, 40]))
    def wait(self, seconds):
        self.host.wait(seconds)

    @rule(full=st.sampled_from([False, False, True]))
    def disk(self, full):
        self.host.disk_full = full

    @rule(who=anyone)
    def a_step_leaves_the_old_room_alone(self, who):
        page, room = self.pick(who), self.host.room
        if page and page.you.options and not room.undo:
            before = pickle.dumps(room)
            move = {"type": "move", "at": page.table.at, "move": page.you.options[0].move}
            step(room, inputs.Received(page.connection, parse_message(move)), self.host.now)
            assert pickle.dumps(room) == before

    @invariant()
    def what_is_shown_is_saved(self):
        session = self.host.room.session
        saved = self.host.saved[session.id].replay()
        assert (saved.settings, saved.at, saved.due) == (session.settings, session.at, session.due)
        for page in self.pages:
            assert (page.table.at, page.table.due) == (saved.at, saved.due)
            assert is_invited(saved, page.device)

    @invariant()
    def a_seat_and_the_hosts_role_each_have_one_device(self):
        holders = {(seat, page.device) for page in self.pages for seat in page.you.seats}
        assert len(holders) == len({seat for seat, _ in holders})
        assert len({page.device for page in self.pages if page.you.host}) <= 1

    @invariant()
    def only_the_mover_sees_moves_and_only_the_holder_cards(self):
        for page in self.pages:
            assert not page.you.options or page.table.board.to_move in page.you.seats
            assert all(card.seat in page.you.seats for card in page.you.cards)

    @invariant()
    def nobody_sees_cards_of_a_seat_that_they_took_while_they_had_anothers(self):
        for page in self.pages:
            board = page.table.board
            for card in page.you.cards if board and not board.paid_out else ():
                seen = self.cards_seen.setdefault((page.device, board.round), set())
                seen.add(card.seat)
                hidden = {card.seat for card in board.cards if not card.shown}
                dealt = self.dealt_to.setdefault(board.round, self.holders())
                if len(seen & hidden) > 1:
                    assert all(dealt[seat] == page.device.id for seat in seen & hidden)

    def holders(self):
        return [seat.device for seat in self.host.room.session.settings.seats]

    @invariant()
    def no_two_seats_look_alike(self):
        seats = self.host.room.session.settings.seats
        assert (
            len({seat.name for seat in seats}) == len({seat.paint for seat in seats}) == len(seats)
        )

    @invariant()
    def a_watched_table_never_waits_for_nobody(self):
        room = self.host.room
        assert self.host.wake_at == room.wake_at
        if self.pages and room.session.due in ("bot", "chance") and not room.undo:
            assert room.step_at is not None


TestManyDevices = ManyDevices.TestCase
TestManyDevices.settings = settings(max_examples=60, stateful_step_count=50)
