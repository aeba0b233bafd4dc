"""Each prints figures that the manual quotes."""
