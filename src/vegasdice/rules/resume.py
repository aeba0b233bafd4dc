"""From what a seat sees back to a game, with whatever is secret from it drawn anew."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from .cards import Card
from .dice import Die, Spot
from .engine import Engine
from .luck import Luck, Seed
from .modules import modules_for
from .modules.action_cards import DECK
from .money import RAINBOW, UNIT, NotePile, Pile
from .moves import Move
from .payout import rank
from .plugin import Plugin
from .rounds import close_round, open_game, pay_out
from .setup import Setup
from .snapshot import take_snapshot
from .standing import Standing, spot_of
from .table import Table
from .tiles import TILES
from .turn import place, roll_and_pick
from .view import Board
from .waiting import Chance, Choice, Flow


def engine_at(
    board: Board, seed: Seed, moves: Sequence[Move] = (), secret: Move | None = None
) -> Engine:
    """A game that waits where the board does.

    The `moves` on offer, if known, tell Nice Dice which dice were just placed. `secret` is the
    hidden answer that the open question is about, if known.
    """
    luck = Luck(seed, "secrets")
    table = _lay_table(board, luck)
    if board.question and not (board.instead_of_roll or board.question == "before_roll"):
        table.next_turn = table.left_of(board.turn)
        table.asked = partial(_resume, board.question, board.to_move or 0, tuple(moves))
    setup = Setup(board.edition, board.players, board.first, board.options, {})
    engine = Engine(setup, start=take_snapshot(table, 0))
    if isinstance(due := engine.waiting, Chance) and due.kind == "black":
        engine.apply({"seat": due.seat, "black": list(board.black)})
    if isinstance(due := engine.waiting, Choice) and due.secret and due.question != board.question:
        sizes = next((tile.state.get("sizes") for tile in board.tiles if tile.id == due.tile), None)
        size = sizes[0] if isinstance(sizes, list) else 0
        possible = [move for move in due.moves if len(move.get("split", ())) == size]
        engine.choose(secret or luck.pick(possible or due.moves))
    return engine


def _resume(question: str, seat: int, moves: Sequence[Move], table: Table) -> Flow[None]:
    if question in ("place", "barred"):
        yield from place(table, seat, (yield from roll_and_pick(table, seat, None)))
    for number, plugin in enumerate(table.plugins):
        if plugin.puts(question):
            # What is asked at a round's end is asked from the plug-in's own hook.
            if type(plugin).before_payout is not Plugin.before_payout:
                yield from pay_out(table, table.plugins[number:])
            elif table.paid_out:
                yield from close_round(table, table.plugins[number:])
            else:
                yield from plugin.resume(question, seat, moves)


def _lay_table(board: Board, luck: Luck) -> Table:
    table = Table(len(board.players), board.first, board.options)
    open_game(table)
    table.round, table.next_first = board.round, table.left_of(board.first)
    table.clear()
    tiles = [TILES[tile.id](table, tile.casino) for tile in board.tiles]
    table.plugins = [*(module(table) for module in modules_for(board.options)), *tiles]
    for plugin in table.plugins:
        # Only so that it adds its spots, which it does before it waits for anything.
        next(iter(plugin.open_round()), None)
    for tile, seen in zip(tiles, board.tiles, strict=True):
        tile.restore(seen.state)
    spaces = (space for tile in board.tiles for space in tile.spaces)
    for standing in (*board.hands, *board.casinos, *spaces):
        _lay_spot(table.spots[standing.name], standing)
    table.turn = table.next_turn = board.turn
    table.paid_out, table.seen, table.black = board.paid_out, [*board.seen], [*board.black]
    for die in board.roll:
        table.roll.setdefault(Die(die.colour, die.size), []).append(die.face)
    for number, casino in enumerate(table.casinos if board.paid_out else (), 1):
        for colour in rank(casino.strengths())[:1]:
            table.top_takers[number] = colour
    _lay_winnings(table, board)
    table.cards = _cards(table, board, luck)
    table.pile = pile_of(board, table.pile)
    return table


def _lay_spot(spot: Spot, standing: Standing) -> None:
    seen = spot_of(standing)
    spot.notes, spot.barred = seen.notes, seen.barred
    # In the order in which a hand is first filled, which is how its roll is listed.
    order = sorted(seen.dice, key=lambda die: (str(die.colour), die.size == "big"))
    spot.dice = {die: seen.dice[die] for die in order}
    spot.shown, spot.closed = seen.shown, seen.closed


def _lay_winnings(table: Table, board: Board) -> None:
    table.chips, table.notes = [*board.chips], [*board.notes]
    table.money = [
        all_ - UNIT * chips for all_, chips in zip(board.money, board.chips, strict=True)
    ]
    for rival in board.rivals:
        # Only the sum and the number of a rival's notes count.
        won = [rival.money, *[0] * (rival.notes - 1)]
        table.rivals[rival.colour] = won if rival.notes or rival.money else []


def _cards(table: Table, board: Board, luck: Luck) -> tuple[Card, ...]:
    cards = []
    for kind in ("bonus", "action"):
        if getattr(board.options, f"{kind}_cards"):
            known = {card.seat: card for card in board.cards if card.kind == kind and card.face}
            whole = DECK if kind == "action" else sorted(set(table.pile.box) - {RAINBOW})
            left: Counter[int | str | None] = Counter(whole)
            left -= Counter(card.face for card in known.values())
            deck = [face for face in left.elements() if face]
            for seat in table.seats:
                face = known[seat].face if seat in known else None
                shown = seat in known and known[seat].shown
                cards.append(Card(seat, kind, face or luck.take(deck), shown))
    return tuple(cards)


def pile_of(board: Board, new: Pile) -> Pile:
    """A new game's pile, less the notes that have been dealt.

    A view does not say which notes went under it, or how many rainbows have left the game, so
    those are guessed. Notes come up from under only after every unseen one has.
    """
    pile, seen = new.copy(), [*board.seen]
    out = [note for casino in board.casinos for note in casino.notes]
    if not isinstance(pile, NotePile):
        # The whole pile comes back whenever it cannot give a deal.
        each = 2 * len(board.casinos)
        deals = len(pile.box) // each
        seen = seen[max(board.round - 1, 0) // deals * deals * each :]
    elif rainbows := pile.box.count(RAINBOW):
        gone = rainbows * len(seen) // (len(pile.box) - rainbows)
        for _ in range(min(gone, rainbows - out.count(RAINBOW))):
            pile.retire(RAINBOW)
    box, dealt = Counter(pile.box), Counter(seen + out)
    pile.unseen = sorted((box - dealt).elements())
    if isinstance(pile, NotePile) and dealt <= box:
        won = sum(board.notes) + sum(rival.notes for rival in board.rivals)
        money = (
            sum(board.money) - UNIT * sum(board.chips) + sum(rival.money for rival in board.rivals)
        )
        pile.under = _guess_under(seen + out if board.paid_out else seen, won, money)
    return pile


def _guess_under(paid: list[int], won: int, money: int) -> list[int]:
    """As many notes as nobody won, and worth as nearly the same as may be."""
    left, worth, under = paid[:], sum(paid) - money, []
    for count in range(len(paid) - won, 0, -1):
        _, note = min((abs(note * count - worth), note) for note in left)
        left.remove(note)
        under.append(note)
        worth -= note
    return under
