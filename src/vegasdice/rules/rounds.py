"""A game from first deal to last payout, written as it is played."""

from .dice import Die, Spot
from .events import Event, Taking
from .modules import modules_for
from .money import Deal
from .payout import rank
from .table import Table
from .turn import take_turn
from .waiting import Flow


def play_game(table: Table) -> Flow[None]:
    for module in modules_for(table.options):
        module.open_game(table)
    for _ in range(table.options.rounds):
        yield from _open_round(table)
        yield from _take_turns(table)
        yield from _pay_out(table)
    table.tell(Event("game_over"))


def _open_round(table: Table) -> Flow[None]:
    deal, table.pile = yield Deal(table.pile, table.casino_count, table.round + 1)
    table.seen += [note for casino in table.casinos for note in casino.notes]
    table.round += 1
    table.first = table.next_first
    table.next_first = table.left_of(table.first)
    table.clear()
    for casino, notes in zip(table.casinos, deal, strict=True):
        casino.notes = notes
    for seat, hand in enumerate(table.hands):
        hand.add(Die(seat), table.options.dice[seat])
    table.tell(Event("dealt", who=table.first))
    table.plugins = [module(table) for module in modules_for(table.options)]
    # A plug-in may append others, such as the tiles it draws; this loop reaches them too.
    for plugin in table.plugins:
        yield from plugin.open_round()


def _take_turns(table: Table) -> Flow[None]:
    seat, empty_hands = table.first, 0
    while empty_hands < len(table.seats):
        if table.hands[seat].dice:
            yield from take_turn(table, seat)
            empty_hands = 0
        else:
            empty_hands += 1
        seat = table.left_of(seat)


def _pay_out(table: Table) -> Flow[None]:
    table.roll, table.black = {}, []
    for plugin in table.plugins:
        yield from plugin.before_payout()
    table.paid_out = True
    for number, casino in enumerate(table.casinos, 1):
        _pay_casino(table, number, casino)
    for plugin in table.plugins:
        yield from plugin.after_payout()
    for plugin in table.plugins:
        plugin.close_round()
    table.tell(Event("round_over"))


def _pay_casino(table: Table, number: int, casino: Spot) -> None:
    counts = casino.counts()
    ranking = rank(casino.strengths())
    table.tell(Event("payout", casino=number))
    for colour, count in counts.items():
        if colour not in ranking:
            table.tell(Event("tied", who=colour, casino=number, count=count))
    if ranking:
        table.top_takers[number] = ranking[0]
    for place, note in enumerate(casino.notes):
        taker = ranking[place] if place < len(ranking) else None
        if isinstance(taker, int):
            table.credit(Taking(table.round, taker, note, "note", number))
        elif taker in table.rivals:
            table.rivals[taker].append(note)
        else:
            table.pile.put_back([note])
        kind = "unpaid" if taker is None else "paid"
        table.tell(Event(kind, who=taker, casino=number, amount=note))
