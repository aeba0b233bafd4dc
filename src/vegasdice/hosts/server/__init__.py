"""The web server: the only authority on every table."""
