"""What is done with an exception that nobody planned for."""

import logging

from ..errors import VegasError
from ..rules.refusal import Refusal

log = logging.getLogger("vegasdice")


class Unexpected(VegasError):
    status = 500


def reported(error: Exception, where: str) -> VegasError:
    """Log what the host's owner must know of, and give what users are told."""
    if isinstance(error, Refusal):
        return VegasError.of(error)
    if not isinstance(error, VegasError):
        log.error("%s failed", where, exc_info=error)
        return Unexpected("unexpected")
    if error.code.startswith("storage"):
        log.warning("%s %s", where, error)
    return error
