"""The one reader of score sheets.

Every cell that looks like money, a name or a date is either used or reported: a layout's reader
marks the cells that it uses, and `tally.py` reports the rest. Where a sheet can be read in two
ways, `doubts.py` tries both, and asks if the winners differ.
"""
