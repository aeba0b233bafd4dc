"""A game from first deal to last payout, written as it is played."""

from collections.abc import Sequence

from .dice import Die, Spot
from .events import Event, Taking
from .modules import modules_for
from .money import Deal
from .payout import rank
from .plugin import Plugin
from .table import Table
from .turn import take_turn
from .waiting import Flow


def open_game(table: Table) -> None:
    for module in modules_for(table.options):
        module.open_game(table)


def next_stage(table: Table) -> Flow[None] | None:
    """A deal, a turn or a payout; None at the end. Between two, the table is the whole state."""
    if table.asked:
        resume, table.asked = table.asked, None
        flow: Flow[None] = resume(table)
        return flow
    if table.paid_out or not table.round:
        return _open_round(table) if table.round < table.options.rounds else None
    seat = table.next_turn
    for _ in table.seats:
        if table.hands[seat].dice:
            return take_turn(table, seat)
        seat = table.left_of(seat)
    table.roll, table.black = {}, []
    return pay_out(table, table.plugins)


def _open_round(table: Table) -> Flow[None]:
    deal, table.pile = yield Deal(table.pile, table.casino_count, table.round + 1)
    table.seen = table.seen + [note for casino in table.casinos for note in casino.notes]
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


def pay_out(table: Table, plugins: Sequence[Plugin]) -> Flow[None]:
    """`plugins` have yet to act before the payout."""
    for plugin in plugins:
        yield from plugin.before_payout()
    table.paid_out, table.pile, table.top_takers = True, table.pile.copy(), {}
    table.rivals = {rival: notes[:] for rival, notes in table.rivals.items()}
    for number, casino in enumerate(table.casinos, 1):
        _pay_casino(table, number, casino)
    yield from close_round(table, table.plugins)


def close_round(table: Table, plugins: Sequence[Plugin]) -> Flow[None]:
    """`plugins` have yet to act after the payout."""
    for plugin in plugins:
        yield from plugin.after_payout()
    for plugin in table.plugins:
        plugin.close_round()
    table.tell(Event("round_over"))
    if table.round == table.options.rounds:
        table.tell(Event("game_over"))


def _pay_casino(table: Table, number: int, casino: Spot) -> None:
    counts = casino.counts()
    ranking = rank(counts if casino.shown is None else casino.strengths())
    table.tell(Event("payout", 0, None, number))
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
        table.tell(Event(kind, 0, taker, number, None, note))
