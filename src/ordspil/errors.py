"""The error for input that whoever runs a command can mend."""


class BadInput(ValueError):
    """A file, position or setting that cannot be used. The message is one line with the cause."""
