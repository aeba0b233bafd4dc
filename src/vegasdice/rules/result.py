"""How a game stands, or how it ended."""

from dataclasses import dataclass

from .engine import Engine


@dataclass(frozen=True, slots=True)
class Payout:
    round: int
    casino: int
    seat: int
    note: int


@dataclass(frozen=True, slots=True)
class Result:
    """`money` includes chips. Tile awards count in `money` and `notes`, not in `payouts`."""

    finished: bool
    money: list[int]
    notes: list[int]
    winners: list[int]
    payouts: list[Payout]


def result_of(engine: Engine) -> Result:
    table = engine.table
    return Result(
        finished=engine.finished,
        money=table.totals(),
        notes=table.notes[:],
        winners=table.winners() if engine.finished else [],
        payouts=[
            Payout(taking.round, taking.casino, taking.seat, taking.amount)
            for taking in table.takings
            if taking.casino is not None
        ],
    )
