"""Charts of rows along one axis. They are HTML, so that their text keeps its size on any screen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from math import ceil, floor, log10
from typing import NamedTuple, Self

_MOST_STEPS = 5


@dataclass(frozen=True)
class Axis:
    ticks: list[float]

    @classmethod
    def around(cls, values: Sequence[float], least_step: float = 1e-4) -> Self:
        low, high = min(values), max(values)
        power = 10 ** floor(log10(max((high - low) / _MOST_STEPS, least_step)))
        for step in (power * factor for factor in (1, 2, 5, 10, 20)):
            first, last = floor(low / step + 1e-9), ceil(high / step - 1e-9)
            if last - first <= _MOST_STEPS:
                break
        return cls([step * number for number in range(first, max(last, first + 1) + 1)])

    def at(self, value: float) -> float:
        """Per cent of the way along."""
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(100 * min(max(share, 0), 1), 2)


class Mark(NamedTuple):
    html: str
    figure: str
    detail: str


def bar(axis: Axis, value: float) -> str:
    return f'<i class="bar" style="width:{axis.at(value)}%"></i>'


def dot(axis: Axis, value: float) -> str:
    return f'<i class="dot" style="left:{axis.at(value)}%"></i>'


def whisker(axis: Axis, low: float, high: float) -> str:
    return f'<i class="whisker" style="left:{axis.at(low)}%;right:{100 - axis.at(high):.2f}%"></i>'


def hill(axis: Axis, heights: Mapping[float, float], width: int) -> str:
    """A histogram, with heights from 0 to 1."""
    path = "".join(
        f"M{axis.at(at - width / 2)} 100v-{100 * height:.1f}H{axis.at(at + width / 2)}V100"
        for at, height in heights.items()
    )
    return f'<svg viewBox="0 0 100 100" preserveAspectRatio="none"><path d="{path}"/></svg>'


def chart(
    rows: Sequence[tuple[str, Sequence[Mark]]],
    axis: Axis,
    spell_tick: Callable[[float], str],
    guide: float | None = None,
    *,
    tall: bool = False,
) -> str:
    """A row has a mark for each series, and its figure in words beside it."""
    lines = "".join(f'<i class="rule" style="left:{axis.at(tick)}%"></i>' for tick in axis.ticks)
    if guide is not None:
        lines += f'<i class="rule guide" style="left:{axis.at(guide)}%"></i>'
    body = "".join(
        f"<h3>{escape(name)}</h3>"
        + "".join(
            f'<div class="track series-{series}" aria-hidden="true">{lines}{mark.html}</div>'
            f'<div class="figure"><b>{escape(mark.figure)}</b>'
            f"<small>{escape(mark.detail)}</small></div>"
            for series, mark in enumerate(marks)
        )
        for name, marks in rows
    )
    ticks = "".join(
        f'<span style="left:{axis.at(tick)}%">{escape(spell_tick(tick))}</span>'
        for tick in axis.ticks
    )
    scale = f'<div class="ticks" aria-hidden="true">{ticks}</div>'
    return f'<div class="chart{" tall" * tall}">{body}{scale}</div>'
