"""The one error that an instructor's commands report without a traceback."""


class Refused(ValueError):
    """The command cannot go on. The message names the cause."""
