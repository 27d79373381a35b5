"""What can go wrong with stored games. The text of each error is the whole message for the player."""


class StorageError(Exception):
    """A slot, save or replay cannot be used."""


class BadName(StorageError):
    """A slot name or seed that is not allowed."""


class Damaged(StorageError):
    """A file is torn, altered, or not what it claims to be."""


class Unfamiliar(Damaged):
    """A file names a kind, field or value that this release does not have."""


class OutOfBounds(Damaged):
    """A file holds a figure, text or list that is past its limit."""


class TooNew(StorageError):
    """A later release wrote the file."""


def cause(error: OSError) -> str:
    """Return the system's own words for a failure, such as `no space left on device`."""
    return (error.strerror or str(error)).lower()
