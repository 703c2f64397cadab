"""The one error that the `kit` command reports without a traceback."""


class Refused(ValueError):
    """The command cannot go on. The message names the cause."""
