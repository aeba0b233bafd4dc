"""The game and nothing else: no I/O, no clock, no words and no third-party import."""
