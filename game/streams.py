"""The standard streams, made to behave alike on every system."""

import errno
import os
import sys
from io import BufferedWriter, FileIO, TextIOWrapper
from typing import Any


class WindowsOutput(FileIO):
    """Windows reports a closed pipe as an invalid argument. This raises what other systems do."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno == errno.EINVAL:
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error
            raise


def prepare() -> None:
    """Make pipes and files UTF-8, and let no text fail to be read or written.

    A stream that was closed at the start becomes an empty one.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            stream = open(os.devnull, mode)  # noqa: PTH123, SIM115 (open until the process ends)
        elif _is_redirected_on_windows(stream, name) and mode == "w":
            output = BufferedWriter(WindowsOutput(stream.fileno(), mode, closefd=False))
            stream = TextIOWrapper(output, "utf-8", line_buffering=stream.line_buffering)
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
        setattr(sys, name, stream)


def _is_redirected_on_windows(stream: TextIOWrapper, name: str) -> bool:
    return sys.platform == "win32" and stream is getattr(sys, f"__{name}__") and not stream.isatty()


def dumb_terminal() -> bool:
    """Whether the terminal says that it can only print lines."""
    return os.environ.get("TERM") == "dumb"


def drop_unwritten() -> None:
    """Python flushes once more as it exits, and would complain of what a closed pipe did not take."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
