"""Files of JSON rows that can always be made again, so one that cannot be used is taken as missing."""

import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any


def _head(shape: str, body: bytes) -> bytes:
    return b"%08x\n" % zlib.crc32(body, zlib.crc32(shape.encode()))


def _body(path: Path, shape: str) -> bytes | None:
    with suppress(OSError), path.open("rb") as file:
        head, body = file.readline(16), file.read()
        if head == _head(shape, body):
            return body
    return None


def usable(path: Path, shape: str) -> bool:
    """Say whether a cache is there, whole, and written for this `shape`."""
    return _body(path, shape) is not None


def read(path: Path, shape: str) -> list[Any]:
    """Return the rows of a cache, or none if it is not usable."""
    with suppress(ValueError):
        return list(json.loads(_body(path, shape) or b"[]"))
    return []


def write(path: Path, shape: str, rows: list[Any]) -> None:
    """Replace a cache if that is possible. Two copies of the game that write at once can only damage it."""
    body = json.dumps(rows, separators=(",", ":"), check_circular=False).encode()
    draft = path.with_name(path.name + ".tmp")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(_head(shape, body) + body)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
