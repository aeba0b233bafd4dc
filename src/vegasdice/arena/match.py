"""What is to be played. A match's every game follows from this alone, wherever it is played."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from ..bots.external import TIME_LIMIT, start_bot
from ..game import Bot, bot_from, name_of_bot
from ..kernel import POLICIES, why_not_compiled
from ..rules.setup import LONGEST_NAME, Setup
from ..starting import set_up
from ..words import plain, say

_SLOW_BATCH, _SMALL_BATCH, _LARGE_BATCH = 8, 256, 32_768


class Batch(NamedTuple):
    start: int
    games: int
    look: bool
    """Whether the sequential test is made after it."""


@dataclass(frozen=True)
class Match:
    """Games come in sets of one a bot. Each set rotates the seats."""

    bots: Sequence[str | Bot]
    edition: str
    house_rules: Mapping[str, Any]
    games: int
    seed: int
    settle: bool = False
    time_limit: float = TIME_LIMIT
    records: bool = False
    csv: bool = False

    @cached_property
    def mirrored(self) -> bool:
        """Whether a set's games share their luck. Among identical bots they would be one game."""
        return any(bot != self.bots[0] for bot in self.bots)

    @cached_property
    def labels(self) -> list[str]:
        """A different name for each bot, short enough for a player's."""
        room = LONGEST_NAME - 10
        names = [plain(name_of_bot(bot)).strip() or "?" for bot in self.bots]
        names = [name if len(name) <= room else f"…{name[1 - room :]}" for name in names]
        return [
            f"{name} #{names[: n + 1].count(name)}" if names.count(name) > 1 else name
            for n, name in enumerate(names)
        ]

    @cached_property
    def setup(self) -> Setup:
        return set_up(self.edition, self.labels, 0, self.house_rules, self.seed)

    @cached_property
    def beyond_kernel(self) -> list[str]:
        """The rules and bots for which the engine must play it."""
        bots = [
            label for bot, label in zip(self.bots, self.labels, strict=True) if bot not in POLICIES
        ]
        return why_not_compiled(self.setup.options, bots)

    def check(self) -> None:
        """Refuse rules that cannot be played, and a name that is no bot's."""
        for bot in self.bots:
            if not isinstance(bot, str):
                bot_from(bot)
            elif ":" not in bot:
                start_bot(bot)
        _ = self.setup

    def fallback(self) -> str | None:
        return say("arena.fallback", causes=self.beyond_kernel) if self.beyond_kernel else None

    def batches(self) -> Iterator[Batch]:
        """Whole sets, cut up in one way however many workers there are."""
        seats, start = len(self.bots), 0
        while start < self.games:
            size = min(max(start // 4, _SMALL_BATCH), _LARGE_BATCH)
            size = _SLOW_BATCH if self.beyond_kernel else size
            end = min(start + size // seats * seats, self.games)
            step = _SMALL_BATCH // seats * seats if self.records or self.csv else size
            for first in range(start, end, step):
                yield Batch(first, min(step, end - first), first + step >= end)
            start = end
