"""The placement game, compiled. It copies the rules, and tests hold it equal to the engine.

Playing:   `layout` is a table, and `play` a game; `luck`, `pile`, `payout` and `policies` serve it.
Ways in:   `views` and `tables` make tables, for `matches`, `rollouts`, `learning` and `tracing`.
Thinking:  `duel` and `search`, with `turns`, `trying`, `chances`, `network` and `features`.
Training:  `self_play` and `training`.
Compiling: `jit`, `cache` and `warming`.

Importing this file, `cover` or `warming` loads neither NumPy nor Numba. The others do.
"""

from .cover import POLICIES, WHOLE_WIN, installed, uncovered
from .warming import ready, warm_up

__all__ = ["POLICIES", "WHOLE_WIN", "installed", "ready", "uncovered", "warm_up"]
