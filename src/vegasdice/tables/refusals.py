"""Errors of requests that are well formed. `status` is for hosts that speak HTTP."""

from ..errors import VegasError


class Refused(VegasError):
    status = 403


class Unknown(Refused):
    status = 401


class Gone(Refused):
    status = 410


class TooLarge(Refused):
    status = 413


class NotFound(Refused):
    status = 404


class Damaged(Refused):
    """What was stored of a table no longer makes a game."""

    status = 409


class TooMany(Refused):
    status = 429
