"""A table drawn in a notebook, as HTML that needs no style sheet, script or picture."""

from html import escape

from .describe import describe_card, describe_move, describe_note, name_of
from .rules.dice import Colour
from .rules.view import Stake, Standing, View
from .words import money, say

_SEATS = ("#f59a3c", "#6db3f2", "#6fcf7f", "#f48fb8", "#f2d94e", "#b99af0", "#f2756d", "#4fd1c5")
_RIVALS = {f"rival{number}": paint for number, paint in enumerate(_SEATS[1:], 1)}
_OTHERS = {"white": "#ffffff", "kicker": "#c9a6ff", **_RIVALS}
_ROW = "display:flex;flex-wrap:wrap;align-items:center;gap:3px 6px;margin:4px 0"
_PIPS = {
    1: [4],
    2: [2, 6],
    3: [2, 4, 6],
    4: [0, 2, 6, 8],
    5: [0, 2, 4, 6, 8],
    6: [0, 2, 3, 5, 6, 8],
}


def _box(style: str, *parts: str) -> str:
    return f'<div style="{style}">{"".join(parts)}</div>'


def _text(text: str, style: str = "") -> str:
    return f'<span style="{style}">{escape(text)}</span>'


def _die(colour: Colour, size: str, face: int = 0) -> str:
    paint = _SEATS[colour] if isinstance(colour, int) else _OTHERS.get(colour, "#a5a9ad")
    side = (26 if face else 14) * (1.35 if size == "big" else 1)
    pips = (
        _box(f"grid-area:{at // 3 + 1}/{at % 3 + 1};border-radius:50%;background:#111")
        for at in _PIPS.get(face, ())
    )
    shape = f"width:{side:.0f}px;height:{side:.0f}px;box-sizing:border-box;border-radius:20%"
    grid = (
        f"display:grid;grid-template:repeat(3,1fr)/repeat(3,1fr);gap:1px;padding:{side / 7:.0f}px"
    )
    label = f' role="img" aria-label="{face}"' if face else ""
    return f'<div{label} style="{shape};{grid};background:{paint}">{"".join(pips)}</div>'


def _stake(view: View, stake: Stake) -> str:
    name = _text(name_of(stake.colour, view.players), "text-decoration:line-through" * stake.tied)
    takes = _text(describe_note(stake.note), "color:#ffe08a") if stake.note else ""
    return _box(f"{_ROW};gap:3px", *(_die(stake.colour, size) for size in stake.dice), name, takes)


def _spot(view: View, spot: Standing, *head: str) -> str:
    bill = "background:#f4efdc;color:#17321f;border-radius:3px;padding:0 4px;font-weight:600"
    notes = (_text(describe_note(note), bill) for note in spot.notes)
    return _box(_ROW, *head, *notes) + "".join(_stake(view, stake) for stake in spot.stakes)


def _casino(view: View, number: int, casino: Standing) -> str:
    parts = [_spot(view, casino, _die("white", "small", number) if number in _PIPS else "")]
    for tile in (tile for tile in view.tiles if tile.casino == number):
        spaces = (_spot(view, space) for space in tile.spaces if space.stakes)
        name = _text(say(f"tile.{tile.id}.name"), "font-style:italic")
        parts.append(
            _box("border-top:1px solid #fff5;margin-top:6px;padding-top:4px", name, *spaces)
        )
    if casino.barred:
        parts.append(_box(_ROW, _text(say("position.barred"), "color:#ffb4a8;font-weight:600")))
    return _box("background:#0004;border-radius:8px;padding:4px 8px;min-height:84px", *parts)


def _seats(view: View) -> list[str]:
    """Each with the dice in its hand. Solo's rivals have theirs in the player's."""
    rivals = {rival.colour: rival.money for rival in view.rivals}
    won: list[tuple[Colour, int]] = [*enumerate(view.money), *rivals.items()]
    hands: dict[Colour, list[str]] = {colour: [] for colour, _ in won}
    for seat, hand in enumerate(view.hands):
        for stake in hand.stakes:
            owner = stake.colour if stake.colour in rivals else seat
            hands[owner] += [_die(stake.colour, size) for size in stake.dice]
    rows = []
    for colour, amount in won:
        name = f"{name_of(colour, view.players)} {money(amount)}"
        label = _text(name, "font-weight:700" * (colour == view.to_move))
        rows.append(_box(_ROW, label, *hands[colour]))
    return rows


def _turn(view: View) -> list[str]:
    parts = [_text(describe_card(card)) for card in view.cards if card.face]
    if view.question and view.to_move is not None:
        who = view.players[view.to_move]
        parts.append(
            _text(who if view.question == "place" else say(f"ask.{view.question}", who=who))
        )
        parts += [_die(die.colour, die.size, die.face) for die in view.roll]
        parts += [_die("grey", "small", face) for face in view.black]
    chip = "border:1px solid #fff7;border-radius:1em;padding:0 8px"
    moves = (describe_move(move, view.question or "", view.players) for move in view.moves)
    return [_box(_ROW, *parts), _box(_ROW, *(_text(move, chip) for move in moves))]


def html_of(view: View) -> str:
    title = _text(
        say("text.round", round=view.round, rounds=view.options.rounds), "font-weight:700"
    )
    casinos = (_casino(view, number, casino) for number, casino in enumerate(view.casinos, 1))
    grid = "display:grid;grid-template-columns:repeat(auto-fill,minmax(190px,1fr));gap:6px"
    felt = "background:#14563a;color:#fff;border-radius:12px;padding:10px 12px;max-width:700px"
    table = _box(
        f"{felt};font:13px/1.5 sans-serif", title, _box(grid, *casinos), *_seats(view), *_turn(view)
    )
    # The classes keep a notebook from reading the text between two dollar signs as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore">{table}</div>'
