"""Keeps what is built from the game's own files in the cache folder, so that it is built only once.

Reading it back imports neither pydantic nor PyYAML. Nothing that a player wrote is ever kept here.
"""

import os
import sys
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from importlib.resources import files
from itertools import chain
from pathlib import Path
from typing import TypeVar

from game import STARTED, cache_files
from game.content.record_rows import from_rows, to_rows
from game.folders import cache_folder

T = TypeVar("T")

_SOURCES = (
    ("game", ("limits.py", "content/**/*.py", "rules/**/*.py", "ui/voyage/scenery.py")),
    ("assets", ("**/*.yaml", "*.txt")),
    ("scenarios", ("*.yaml",)),
)
"""Every file that has a part in what is built."""


def _source_files() -> list[Path]:
    found = (
        Path(str(files(package))).glob(pattern) for package, patterns in _SOURCES for pattern in patterns
    )
    return sorted(chain(*found), key=str)


@cache
def _fingerprint() -> str:
    running = sha256(sys.version.encode())
    for path in _source_files():
        data = path.read_bytes()
        running.update(b"%b %d " % (os.fsencode(path), len(data)) + data)
    return running.hexdigest()


def _changed_since_start() -> bool:
    """Say whether the game was edited or upgraded under this process, whose code may then be a mixture."""
    return any(max(stat.st_mtime, stat.st_ctime) >= STARTED for stat in map(Path.stat, _source_files()))


def _path(name: str) -> Path:
    return cache_folder() / f"{name}.cache"


def is_kept(name: str) -> bool:
    """Say whether `kept` would find something under a name."""
    return cache_files.usable(_path(name), _fingerprint())


def kept(name: str, build: Callable[[], T]) -> T:
    """Return what `build` makes of the game's own files, from the cache if none of those has changed."""
    path, fingerprint = _path(name), _fingerprint()
    if rows := cache_files.read(path, fingerprint):
        value: T = from_rows(rows)
        return value
    value = build()
    if not _changed_since_start():
        cache_files.write(path, fingerprint, to_rows(value))
    return value
