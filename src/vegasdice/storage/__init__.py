"""Rows of text by key: the store's interface, SQLite, and what earlier releases stored."""
