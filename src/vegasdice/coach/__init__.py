"""Hints and reviews: the expert's values, with reasons and grades. All of it is data."""
