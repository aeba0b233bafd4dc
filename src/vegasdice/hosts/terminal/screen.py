"""Drawing the game in 80 columns and 24 rows. Colour only repeats what shapes and words say."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ...describe import describe_count, describe_event, describe_note, describe_verdict, name_of
from ...rules.dice import Colour
from ...rules.engine import Engine
from ...rules.events import Event
from ...rules.money import RAINBOW
from ...rules.view import Board, Stake, Standing, TileView
from ...tables.settings import PAINTS, Paint
from ...words import money, say

STYLES: dict[Paint, tuple[str, str]] = {
    "orange": ("dark_orange", "●"),
    "blue": ("dodger_blue1", "■"),
    "green": ("green3", "▲"),
    "pink": ("hot_pink", "♥"),
    "yellow": ("gold3", "★"),
    "violet": ("medium_purple1", "◆"),
    "red": ("red1", "+"),
    "teal": ("dark_cyan", "▼"),
}
NAME_CELLS = 10


class Screen:
    def __init__(self, players: Sequence[str] = (), paints: Sequence[Paint] = PAINTS) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False)
        self.players = players
        self.paints = paints

    def write(self, text: str | Text = "", style: str = "") -> None:
        self.console.print(text, style=style)

    def write_whole(self, text: str) -> None:
        """For a path or a number that must survive being copied."""
        self.console.print(text, soft_wrap=True)

    def wipe(self) -> None:
        """Clear the screen, and what has scrolled off it."""
        self.console.clear()
        if self.console.is_terminal and not self.console.legacy_windows:
            print("\x1b[3J", end="", flush=True)

    def read(self, prompt: str) -> str:
        try:
            answer = input(f"{prompt} ")
        except UnicodeDecodeError:
            return "\ufffd"
        if not self.console.is_terminal:
            self.write()
        return answer.strip()

    def name(self, colour: Colour, cells: int = NAME_CELLS) -> Text:
        if not isinstance(colour, int):
            return Text(say(f"colour.{colour}.short"), "italic")
        style, shape = STYLES[self.paints[colour]]
        name = Text(name_of(colour, self.players))
        name.truncate(cells, overflow="ellipsis")
        return Text(
            f"{shape if self.console.encoding.startswith('utf') else ''}{name.plain}", style
        )

    def tell(self, event: Event) -> None:
        style = STYLES[self.paints[event.who]][0] if isinstance(event.who, int) else ""
        self.write(describe_event(event, self.players), style)

    def stakes(self, standing: Standing) -> Text:
        return _flow(map(self._stake, standing.stakes), self.console.width - 30)

    def _stake(self, stake: Stake) -> Text:
        key = "term.stake.tied" if stake.tied else "term.stake.paid" if stake.note else "term.stake"
        text = self.name(stake.colour, 7)
        text.append(
            say(key, count=describe_count(stake), note=stake.note), "bold" if stake.note else ""
        )
        return text

    def show_board(self, board: Board) -> None:
        heading = say("text.round", round=board.round, rounds=board.options.rounds)
        self.console.rule(Text(heading, "bold"), style="dim")
        grid = Table.grid(padding=(0, 1))
        grid.add_column(no_wrap=True)
        grid.add_column(max_width=24)
        grid.add_column(ratio=1)
        tiles = {tile.casino: tile for tile in board.tiles}
        for number, casino in enumerate(board.casinos, 1):
            notes = " ".join(map(describe_note, casino.notes))
            barred = Text(say("term.barred") if casino.barred else "", "bold red")
            label = Text(f"[{number}]", "bold")
            grid.add_row(label, Text(notes, "green"), barred + self.stakes(casino))
            if casino.closed is not None:
                closed = say("term.closed", numbers=casino.closed) if casino.closed else ""
                grid.add_row("", Text(say(f"casino.{number}"), "cyan"), Text(closed, "dim"))
            if tile := tiles.get(number):
                grid.add_row("", Text(say(f"tile.{tile.id}.name"), "cyan"), self._tile(tile))
        self.console.print(grid)
        hands = [self._hand(board, seat) for seat in range(len(self.players))]
        for stake in board.hands[0].stakes if board.rivals else ():
            if stake.colour != 0:
                dice = say("term.dice", count=len(stake.dice))
                hands.append(self.name(stake.colour) + Text(f" {dice}"))
        self.write(_flow(hands, self.console.width))
        if board.rivals and not board.paid_out:
            self._show_goal(board)

    def _show_goal(self, board: Board) -> None:
        def if_paid(colour: Colour, won: int) -> int:
            stakes = (stake for casino in board.casinos for stake in casino.stakes)
            return won + sum(stake.note for stake in stakes if stake.colour == colour)

        rivals = [if_paid(rival.colour, rival.money) for rival in board.rivals]
        to_beat = sum(rivals) if board.options.beat == "together" else max(rivals)
        goal = [say("term.goal", own=if_paid(0, board.money[0]), sum=to_beat)]
        if any(RAINBOW in casino.notes for casino in board.casinos):
            goal.append(say("term.goal.rainbow"))
        self.write(" ".join(goal), "bold")

    def _tile(self, tile: TileView) -> Text:
        text = Text(say(f"tile.{tile.id}.state", **tile.state), "dim")
        if isinstance(holder := tile.state.get("holder"), int):
            text = self.name(holder) + Text(" ") + text
        for space in tile.spaces:
            if space.stakes:
                text += Text("  ") + self.stakes(space)
        return text

    def _hand(self, board: Board, seat: int) -> Text:
        own = sum(len(stake.dice) for stake in board.hands[seat].stakes if stake.colour == seat)
        parts = [say("term.dice", count=own if board.rivals else board.left[seat])]
        if board.options.chips or board.chips[seat]:
            parts.append(say("result.chips", count=board.chips[seat]))
        if board.options.face_up:
            parts.append(money(board.money[seat]))
        elif board.notes[seat]:
            parts.append(say("result.notes", count=board.notes[seat]))
        return self.name(seat) + Text(" " + say("list.separator").join(parts))

    def show_standings(self, engine: Engine) -> None:
        table = engine.table
        rounds = range(1, table.round + 1)
        # Ten rounds and a long name do not fit 80 columns, so long games drop the rounds.
        shown = rounds if len(rounds) <= 6 else range(0)
        sheet = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
        sheet.add_column(say("term.player"), overflow="fold")
        headings = [say("term.round", round=number) for number in shown]
        headings += [say("term.chips")] * any(table.chips) + [say("term.notes"), say("term.total")]
        for heading in headings:
            sheet.add_column(heading, justify="right", no_wrap=True)
        totals, winners = table.totals(), table.winners()
        for seat in sorted(
            table.seats, key=lambda s: (s not in winners, -totals[s], -table.notes[s])
        ):
            own = [taking for taking in table.takings if taking.seat == seat]
            sums = [
                sum(taking.amount for taking in own if taking.round == number) for number in shown
            ]
            cells = [say("text.note", note=amount) for amount in sums]
            cells += [str(table.chips[seat])] * any(table.chips)
            sheet.add_row(self.name(seat, 80), *cells, str(table.notes[seat]), money(totals[seat]))
        for rival, notes in table.rivals.items():
            blank = [""] * (len(headings) - 2)
            sheet.add_row(self.name(rival), *blank, str(len(notes)), money(sum(notes)))
        self.console.print(sheet)
        together = bool(table.rivals) and table.options.beat == "together"
        if not engine.finished:
            self.write(say("term.unfinished", round=table.round, rounds=table.options.rounds))
        elif not winners and together:
            self.write(say("solo.lost"), "bold")
        elif not winners:
            best = max(
                table.rivals, key=lambda rival: (sum(table.rivals[rival]), len(table.rivals[rival]))
            )
            self.write(say("result.beaten", who=name_of(best, self.players)), "bold")
        else:
            key = "result.winner" if len(winners) == 1 else "result.shared"
            self.write(say(key, who=[self.players[seat] for seat in winners]), "bold")
        if engine.finished and together and engine.resigned is None:
            self.write(describe_verdict(totals[0], [sum(won) for won in table.rivals.values()]))
        if engine.assisted:
            self.write(say("result.assisted"))


def _flow(parts: Iterable[Text], width: int) -> Text:
    """Parts side by side, starting a new line rather than cutting one in two."""
    lines: list[Text] = []
    for part in parts:
        if lines and lines[-1].cell_len + 2 + part.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], "  ", part)
        else:
            lines.append(part)
    return Text("\n").join(lines)
