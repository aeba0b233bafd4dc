from ..plugin import Plugin


class TopCardStarts(Plugin):
    """The player who took the top card at the highest casino opens the next round."""

    def close_round(self) -> None:
        table = self.table
        players = [taker for taker in table.top_takers.values() if isinstance(taker, int)]
        table.next_first = players[-1] if players else table.first
