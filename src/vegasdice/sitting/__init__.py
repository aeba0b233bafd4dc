"""A game that people sit down to, in the browser or the terminal."""
