"""The solo game. A search in NumPy plays to beat the rivals together, and rollouts to beat each."""
