"""Households and their tables, in one SQLite file in the user's data folder."""
