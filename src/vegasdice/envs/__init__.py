"""Learning environments. Each of `gymnasium`, `pettingzoo` and `openspiel` needs its own extra."""
