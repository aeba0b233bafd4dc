"""Matches between bots: playing them anywhere, adding them up, and telling the result."""

from .playing import MatchResult, play_match

__all__ = ["MatchResult", "play_match"]
