"""The two ways in which the rules say no."""


class IllegalMoveError(ValueError):
    """The move cannot be made now. The message says why."""


class RecordError(ValueError):
    """A hand record cannot be read or replayed. The message says where and why."""
