"""Runs a command in this process, for the tests that need no real one."""

import io
import json
from typing import NamedTuple
from unittest.mock import patch

from game.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


class Answers(io.RawIOBase):
    """Standard input that answers the last line written with what `bot` makes of it."""

    def __init__(self, output, bot):
        self.output, self.bot = output, bot

    def readable(self):
        return True

    def readinto(self, buffer):
        answer = self.bot(json.loads(self.output.getvalue().rsplit(b"\n", 2)[-2]))
        data = b"" if answer is None else answer.encode() + b"\n"
        buffer[: len(data)] = data
        return len(data)


def by_default(line):
    (default,) = [choice["id"] for choice in line["choices"] if choice["default"]]
    return default


def bulkrunner(saves, *arguments, given=b""):
    """`given` is the input, or a function from each line of the protocol to its answer."""
    out, err = io.BytesIO(), io.BytesIO()
    source = io.BufferedReader(Answers(out, given)) if callable(given) else io.BytesIO(given)
    streams = {"stdin": source, "stdout": out, "stderr": err}
    streams = {name: io.TextIOWrapper(stream, "utf-8") for name, stream in streams.items()}
    with patch.multiple("sys", **streams):
        status = main(["--saves", str(saves), *map(str, arguments)])
    return Ran(status, out.getvalue().decode(), err.getvalue().decode())
