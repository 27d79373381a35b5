"""An empty file for each daily run that has been started, which outlasts a game that is deleted."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from game.storage.user_text import slug


def _folder(history: Path) -> Path:
    return history / "dailies"


def claim(history: Path, date: str) -> bool:
    """Note that a date's daily has been started, and say whether this is the try that counts.

    That is the first on the UTC date itself. Of two copies of the game that start at once, only one is first.
    """
    if date != datetime.now(UTC).date().isoformat():
        return False
    path = _folder(history) / slug(date)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.touch(exist_ok=False)
    except OSError as error:
        # On a full or read-only disk the try still counts, once it can be saved.
        return not isinstance(error, FileExistsError)
    return True


def begun(history: Path) -> set[str]:
    try:
        return {path.name for path in _folder(history).iterdir()}
    except OSError:
        return set()
