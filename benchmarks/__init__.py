"""Each prints figures that `docs/performance.md` or `docs/bots.md` quotes."""
