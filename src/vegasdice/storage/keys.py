"""Where each thing is kept. These keys, and the shapes of their rows, are a stored format."""

OWNER = 1
"""The household of whoever runs the host, and of games in their terminal."""

COUNTER = "counter/"
"""And `household` or `device`: the last id that was given."""
HOUSEHOLD = "household/"
"""And its id: whether it is only a `guest` on a server that is closed to strangers."""
DEVICE = "device/"
TOKEN = "token/"
"""And the hash of a device's token: its id."""
DOOR_KEY = "door-key/"
"""And the hash of a key: the household that it opens."""
CODE = "code/"
"""And a code: the household and the id of its table."""
PUSH = "push/"
"""And a device's id: where its notifications go, and in what language."""
AWAKE = "awake/"
"""And a household and table: one at its own pace that may have moves to make, or news to send."""
UNSETTLED = "unsettled/"
"""And a household and table: a finished game that has yet to give its log and its copies."""


def guest(device: int, table: str = "") -> str:
    """The household of a table that a device was invited to, and whether its game is over."""
    return f"guest/{device}/{table}"


def links(log: str, household: int | str = "") -> str:
    """The keys that open a household's log to others."""
    return f"links/{log}/{household}"


def home(household: int, kind: str = "", name: object = "") -> str:
    """All that a household owns. Its ids are its own, so an id from elsewhere grants no right.

    | Kind | Name | Row |
    |---|---|---|
    | `table` | id | its seed, settings and header |
    | `lines` | id, and the number of the first | one line of its record or more |
    | `playing` | id | its round, and when it was last played |
    | `finished` | a count down to its end, and id | likewise, with its winners |
    | `review`, `progress` | a table's id | its review, and that in brief |
    | `waiting` | a table's id | at its own pace: since when, and who has been told |
    | `solo` | a table's id | a result, which outlives the table |
    | `log`, `summary`, `deleted` | a log's id | its facts; its line in the history, if scored |
    | `facts` | `people` or `practice` | all of them |
    | `preset` | its name, quoted | rules |
    | `member` | a device's id | nothing |
    """
    return f"home/{household}/{kind}/{name}" if kind else f"home/{household}/"


def lines(household: int, table: str, first: int | None = None) -> str:
    return home(household, "lines", f"{table}/{'' if first is None else f'{first:05}'}")


def finished(household: int, table: str, ended: int) -> str:
    """The newest comes first."""
    return home(household, "finished", f"{2**36 - ended:011}-{table}")
