"""The errors that adrscout raises on purpose. Each message is one line, fit to show to a user."""


class AdrscoutError(Exception):
    """Base of every error that adrscout raises on purpose."""


class NoRecordsError(AdrscoutError):
    """Nothing was read, so nothing can be said about conflicts."""


class UnreadableError(AdrscoutError):
    """One file cannot be read as text; the message says why, without the path."""


class IndexBusyError(AdrscoutError):
    """The index was not complete in the time allowed. The next call resumes it."""


class JudgeError(AdrscoutError):
    """The judge gave no usable answer, so nothing can be said about conflicts."""
