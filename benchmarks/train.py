"""Trains the value network afresh, and writes it into the source: `run.py bench train [LAPS]`.

Follow it with `run.py bench leads`.
"""

import sys
from itertools import islice
from statistics import fmean

import numpy as np

from vegasdice.kernel.network import WEIGHTS
from vegasdice.kernel.training import new_weights, train

LAPS, SEED = 3_000, 0

if __name__ == "__main__":
    weights = new_weights(SEED)
    errors = train(weights, int(sys.argv[1]) if sys.argv[1:] else LAPS, SEED)
    while some := list(islice(errors, 100)):
        print(f"error {fmean(some):.5f}", flush=True)
    np.savez_compressed(WEIGHTS, **weights)  # type: ignore[arg-type]
