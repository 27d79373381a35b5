"""Reading within limits, and writing so that a crash leaves either the old file or the new."""

import base64
import json
import os
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.storage.errors import Damaged

LARGEST_FILE = 16 * 2**20
_SMALL_FILE = 2**14
_PACKED_PIECE = 2**12


def parse(data: bytes) -> dict[str, Any]:
    """Parse a JSON object. Raises `Damaged`."""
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
    """Read the JSON object in a file. Raises `Damaged` or `OSError`."""
    with path.open("rb") as file:
        # A buffer of the largest size takes longer to make than a small file does to read.
        data = file.read(_SMALL_FILE)
        return parse(data + file.read(LARGEST_FILE) if len(data) == _SMALL_FILE else data)


def inflate(text: Any, most: int, what: str) -> Iterator[bytes]:
    """Unpack in pieces a zlib stream in base64, which need not have been ended. Raises `Damaged`."""
    unpacker, length = zlib.decompressobj(), 0
    try:
        packed = base64.b64decode(text)
        for start in range(0, len(packed), _PACKED_PIECE):
            piece = unpacker.decompress(packed[start : start + _PACKED_PIECE])
            if (length := length + len(piece)) > most:
                raise Damaged(f"its {what} is larger than {most >> 20} MB")
            yield piece
            if unpacker.eof:
                break
    except (TypeError, ValueError, zlib.error):
        raise Damaged(f"its {what} is damaged") from None


def _flush(handle: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's own cache. Network disks have nothing better.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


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
            _flush(file.fileno())
        if keep:
            with suppress(FileNotFoundError):
                path.replace(keep)
        draft.replace(path)
    except OSError:
        # A draft beside a kept file is what tells a save that stopped half way from one that was moved away.
        with suppress(OSError):
            if path.exists() or not (keep and keep.exists()):
                draft.unlink()
        raise
    # Windows and some network disks cannot flush a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _flush(folder)
        finally:
            os.close(folder)


def write_json(path: Path, document: object, keep: Path | None = None) -> None:
    write(path, [json.dumps(document, indent=1).encode(), b"\n"], keep)
