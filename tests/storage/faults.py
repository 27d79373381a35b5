"""Damaged data and failing disks, for the tests of what is stored."""

import errno
import os
from dataclasses import replace
from unittest.mock import Mock, patch

JUNK = [
    b"",
    b"\0" * 500,
    b"\xff\xfe\xfd",
    b"[]",
    b"{}",
    b"[" * 100_000,
    b'{"format":"bulkrunner save","version":1}',
]


def failing(target, code):
    return patch(target, Mock(side_effect=OSError(code, os.strerror(code))))


def full_disk():
    return failing("os.fsync", errno.ENOSPC)


def mutate(data, chance):
    """Replace one value, somewhere in JSON data."""
    key = chance.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if data[key] and isinstance(data[key], dict | list) and chance.random() < 0.9:
        return mutate(data[key], chance)
    data[key] = chance.choice([0, -1, 7, 10**6, "", "\x1b[2J", None, [], True])
    return None


def changed(record, path, value):
    name, _, rest = path.partition(".")
    if isinstance(record, tuple):
        return (changed(record[0], rest, value), *record[1:])
    old = getattr(record, name)
    new = changed(old, rest, value) if rest else value(old) if callable(value) else value
    return replace(record, **{name: new})
