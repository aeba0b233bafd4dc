"""How much one client may ask for. A whole family shares one address, so these are generous."""

from collections import OrderedDict
from dataclasses import dataclass

from ..tables.refusals import TooMany
from .ports import Clock

MESSAGE_BYTES = 2_048
BODY_BYTES = 16_384
TABLES_LISTED = 150
TABLES_PER_HOUSEHOLD = 20_000
LOGS_PER_HOUSEHOLD = 20_000
FACTS_PER_LOG = 4_000
HOUSEHOLD_FACTS = {"people": 3_000, "practice": 50_000}
THINKING_SECONDS = 60
JOBS_PER_HOUSEHOLD = 16
"""That may wait for the coach, or for the reader of sheets."""


@dataclass(frozen=True, slots=True, eq=False)
class Rate:
    """`burst` at once, and then one more every `seconds`."""

    burst: int
    seconds: float
    refusal: str


MESSAGES = Rate(200, 1 / 50, "too_fast")
REACTIONS = Rate(5, 2, "too_fast")
REQUESTS = Rate(600, 1 / 50, "too_fast")
WRONG_CODES = Rate(30, 20, "too_many_guesses")
NEW_TABLES = Rate(120, 30, "too_many_new_tables")
NEW_LOGS = Rate(300, 2, "too_fast")
SHEETS = Rate(30, 10, "too_fast")
BACKUPS = Rate(20, 30, "too_fast")
RESTORES = Rate(1_200, 3, "too_fast")
ANALYSES = Rate(60, 1, "too_fast")
NEW_DEVICES = Rate(200, 10, "too_many_visitors")


class Limiter:
    """A token bucket for each rate and client, forgetting the least recent of very many."""

    MOST_BUCKETS = 100_000

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._full_at: OrderedDict[tuple[Rate, str], float] = OrderedDict()

    def check(self, rate: Rate, client: str | None) -> None:
        owed = self._full_at.get((rate, client or ""), 0) - self._clock.steady()
        if client is not None and owed > (rate.burst - 1) * rate.seconds:
            raise TooMany(rate.refusal)

    def spend(self, rate: Rate, client: str | None) -> None:
        self.check(rate, client)
        now, bucket = self._clock.steady(), (rate, client or "")
        self._full_at[bucket] = max(self._full_at.pop(bucket, now), now) + rate.seconds
        if len(self._full_at) > self.MOST_BUCKETS:
            self._full_at.popitem(last=False)
