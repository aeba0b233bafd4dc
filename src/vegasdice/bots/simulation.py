"""Playing each move out many times, for those who build bots."""

from dataclasses import dataclass
from secrets import token_hex

from ..errors import SetupError
from ..rules.moves import Move
from ..rules.result import result_of
from ..rules.resume import engine_at
from ..rules.view import View, view_of
from ..rules.waiting import spell
from .simple import EasyBot, GreedyBot, RandomBot

POLICIES = {"random": RandomBot, "easy": EasyBot, "greedy": GreedyBot}
MOST_GAMES = 10_000_000


@dataclass(frozen=True, slots=True)
class Outcome:
    """The seat's means at the end of the game. A shared win counts as a fraction."""

    win: float
    money: float


def rollouts(
    view: View, games: int = 1000, policy: str = "greedy", seed: int | str | None = None
) -> dict[Move, Outcome]:
    """Make each of `view.moves`, and let `policy` finish the game in every seat, so many times.

    Every move meets the same luck. The kernel plays where it can, and otherwise the engine.
    """
    from .kernel_rollouts import on_kernel

    if not isinstance(policy, str) or policy not in POLICIES:
        raise SetupError("bot_unknown", given=spell(policy), legal=", ".join(POLICIES))
    if isinstance(games, bool) or not hasattr(games, "__index__") or not 1 <= games <= MOST_GAMES:
        raise SetupError("option_range", name="games", given=spell(games), least=1, most=MOST_GAMES)
    seed = token_hex(8) if seed is None else seed
    if not view.moves:
        return {}
    means = on_kernel(view, games, policy, seed) or [
        _on_engine(view, move, games, policy, seed) for move in view.moves
    ]
    return {move: Outcome(*mean) for move, mean in zip(view.moves, means, strict=True)}


def _on_engine(
    view: View, move: Move, games: int, policy: str, seed: object
) -> tuple[float, float]:
    assert view.seat is not None
    wins = money = 0.0
    for number in range(games):
        luck, bot = f"sample/{seed}/{number}", POLICIES[policy](f"{seed}/{number}")
        engine = engine_at(view, luck, view.moves, view.secret)
        engine.choose(move)
        engine.let_chance_play(luck)
        while engine.waiting:
            engine.choose(bot.choose(view_of(engine, engine.waiting.seat)))
            engine.let_chance_play(luck)
        result = result_of(engine)
        wins += 1 / len(result.winners) if view.seat in result.winners else 0
        money += result.money[view.seat]
    return wins / games, money / games
