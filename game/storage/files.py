"""Reading within limits, and writing so that a crash leaves either the old file or the new."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.storage.errors import Damaged

LARGEST_FILE = 16 * 2**20


def parse(data: bytes) -> dict[str, Any]:
    """A JSON object. Raises `Damaged`."""
    if len(data) > LARGEST_FILE:
        raise Damaged(f"it is larger than {LARGEST_FILE >> 20} MB")
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        raise Damaged("it is cut short, or is not JSON") from None
    if not isinstance(document, dict):
        raise Damaged("it is not a JSON object")
    return document


def read(path: Path) -> dict[str, Any]:
    """The JSON object in a file. Raises `Damaged` or `OSError`."""
    with path.open("rb") as file:
        return parse(file.read(LARGEST_FILE + 1))


def draft_of(path: Path) -> Path:
    return path.with_name(path.name + ".tmp")


def write(path: Path, pieces: Iterable[bytes | bytearray], keep: Path | None = None) -> None:
    """Replace a file, atomically and flushed. What it held moves to `keep`. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_of(path)
    try:
        with draft.open("wb") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        if keep:
            with suppress(FileNotFoundError):
                path.replace(keep)
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    # Windows and some network disks cannot flush a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_json(path: Path, document: object, keep: Path | None = None) -> None:
    write(path, [json.dumps(document, indent=1).encode(), b"\n"], keep)
