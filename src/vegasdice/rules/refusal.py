"""How the rules say no."""


class Refusal(Exception):
    """A cause as data. The edge words it from the catalogue entry `error.<code>`."""

    def __init__(self, code: str, /, **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts
