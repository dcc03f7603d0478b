"""The error that every layer shares."""


class SetupError(Exception):
    """Something that the operator must put right. The message is one line, with no secret."""
