"""A match's result in a notebook, which takes the colours and type of the page around it."""

from html import escape

from ..words import money, say
from .running import Outcome
from .summary import figures_in_words, in_interval, percent, rules_in_words, summary_of

_BAR = (
    '<div style="width:10em;height:.9em;border-radius:3px;overflow:hidden;background:#8883">'
    '<div style="width:{:.1%};height:100%;background:#2f8f5b"></div></div>'
)


def html_of(outcome: Outcome) -> str:
    summary = summary_of(outcome)
    games, forfeits = summary["games"], any(bot["forfeits"] for bot in summary["bots"])
    heads = ["bot", "win_rate", "", "interval", "mean_money", *["forfeits"] * forfeits]
    rows = ["".join(f"<th>{head and escape(say(f'arena.{head}'))}</th>" for head in heads)]
    for label, bot in zip(outcome.match.labels, summary["bots"], strict=True):
        cells = [f"<b>{escape(label)}</b>", percent(bot["win_rate"], games)]
        cells += [_BAR.format(bot["win_rate"]), escape(in_interval(bot, games))]
        cells += [escape(money(round(bot["mean_money"]))), *[f"{bot['forfeits']:,}"] * forfeits]
        rows.append("".join(f"<td>{cell}</td>" for cell in cells))
    head, *body = (f"<tr>{row}</tr>" for row in rows)
    told = "<br>".join(map(escape, figures_in_words(outcome, summary)))
    # The classes keep a notebook from reading the text between two dollar signs as mathematics.
    return (
        '<div class="tex2jax_ignore mathjax_ignore">'
        f"<p><b>{escape(rules_in_words(outcome.match))}</b></p>"
        f"<table><thead>{head}</thead><tbody>{''.join(body)}</tbody></table><p>{told}</p></div>"
    )
