"""A copy of a long history in one file, which is read in place of thousands. It can always be made again."""

import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.storage import files


def _head(shape: str, body: bytes) -> bytes:
    return b"%08x\n" % zlib.crc32(body, zlib.crc32(shape.encode()))


def read(path: Path, shape: str) -> list[Any]:
    """Return the rows of a cache, or none if it is missing, damaged or written for another `shape`."""
    with suppress(OSError, ValueError), path.open("rb") as file:
        head, body = file.readline(16), file.read()
        if head == _head(shape, body):
            return list(json.loads(body))
    return []


def write(path: Path, shape: str, rows: list[Any]) -> None:
    """Replace a cache if that is possible. Two copies of the game that write at once can only damage it."""
    body = json.dumps(rows, separators=(",", ":"), check_circular=False).encode()
    with suppress(OSError):
        files.write(path, [_head(shape, body), body])
