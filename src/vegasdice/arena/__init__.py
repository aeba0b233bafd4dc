"""Matches between bots: playing them anywhere, adding them up, and telling the result."""
