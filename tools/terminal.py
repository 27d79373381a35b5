"""A program in a real pseudo-terminal, for the benchmark and the tests of input and of leaving."""

import fcntl
import os
import pty
import re
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from select import select
from typing import Self

from textual.keys import key_to_character

KEYS = {
    "backspace": b"\x7f",
    "enter": b"\r",
    "escape": b"\x1b",
    "tab": b"\t",
    "up": b"\x1b[A",
    "down": b"\x1b[B",
    "right": b"\x1b[C",
    "left": b"\x1b[D",
    "home": b"\x1b[H",
    "end": b"\x1b[F",
    "pageup": b"\x1b[5~",
    "pagedown": b"\x1b[6~",
    "delete": b"\x1b[3~",
    "shift+tab": b"\x1b[Z",
    "slash": b"/",
    "minus": b"-",
    "f5": b"\x1b[15~",
    "ctrl+u": b"\x15",
    "ctrl+c": b"\x03",
    "ctrl+q": b"\x11",
    "ctrl+z": b"\x1a",
    # A press and its release, in the kitty protocol.
    "kitty enter": b"\x1b[13u\x1b[13;1:3u",
    "kitty escape": b"\x1b[27u\x1b[27;1:3u",
}
CHECKOUT = Path(__file__).parents[1]
_FRAME_END = b"\x1b[1;1H"
"""Textual puts the cursor back in the corner after each frame."""
_NOT_INHERITED = ("NO_COLOR", "COLUMNS", "LINES", "ESCDELAY")
_SEQUENCES = re.compile(rb"\x1b\[[0-9;?<=>$]*[A-Za-z]")


def as_bytes(key: str) -> bytes:
    """Return what a terminal sends for a key, which is given by Textual's name for it or as text."""
    return KEYS.get(key) or (key_to_character(key) or key).encode()


class Terminal:
    """Runs Python with these arguments. Without `controlling`, closing the terminal sends no signal."""

    def __init__(
        self,
        *arguments: str | Path,
        size: tuple[int, int] = (80, 24),
        environment: Mapping[str, str] | None = None,
        controlling: bool = True,
        checkout: Path = CHECKOUT,
    ) -> None:
        self.ours, self.theirs = pty.openpty()
        self.resize(*size)
        self.modes = termios.tcgetattr(self.theirs)
        self.output = b""
        inherited = {k: v for k, v in os.environ.items() if k not in _NOT_INHERITED}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=self.theirs,
            stdout=self.theirs,
            stderr=self.theirs,
            cwd=checkout,
            env={**inherited, "TERM": "xterm-256color", "COLORTERM": "truecolor", **(environment or {})},
            start_new_session=True,
            preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if controlling else None,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def resize(self, width: int, height: int) -> None:
        fcntl.ioctl(self.ours, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    @property
    def text(self) -> str:
        """All that has been written since the last key, without its escape sequences."""
        return _SEQUENCES.sub(b"", self.output).decode(errors="replace")

    def _read(self, seconds: float) -> bool:
        ready = bool(select([self.ours], [], [], seconds)[0])
        self.output += os.read(self.ours, 2**16) if ready else b""
        return ready

    def wait_for(self, text: str, seconds: float = 60) -> float:
        """Returns the seconds from the start, or from the last key, until the text was written."""
        while text not in self.text:
            if not self._read(seconds):
                raise TimeoutError(f"{text!r} never came after:\n{self.text[-3000:]}")
        return time.perf_counter() - self.started

    def press(self, key: str) -> None:
        self.output, self.started = b"", time.perf_counter()
        os.write(self.ours, as_bytes(key))

    def send(self, *parts: bytes, gap: float = 0) -> None:
        """Write each part in turn, with so many seconds after it."""
        for part in parts:
            os.write(self.ours, part)
            until = time.monotonic() + gap
            while (left := until - time.monotonic()) > 0:
                self._read(left)

    def repaint(self, key: str, patience: float = 0.1) -> float | None:
        """The seconds from a key to the last byte of the frame that answers it; None if nothing changed."""
        self.press(key)
        while self.output.find(_FRAME_END, 1) < 0:
            if not (self._read(patience) or self.busy):
                return None
        return time.perf_counter() - self.started

    @property
    def busy(self) -> bool:
        """Whether any of its threads is running, or waits for a core or the disk. Linux only."""
        for task in Path(f"/proc/{self.process.pid}/task").iterdir():
            with suppress(OSError):
                if (task / "stat").read_text().rpartition(") ")[2][0] in "RD":
                    return True
        return False

    def settle(self, quiet: float = 0.03) -> float:
        """Wait until it is silent and at rest. Returns the seconds from the last key to any further byte."""
        last = 0.0
        while (wrote := self._read(quiet)) or self.busy:
            last = time.perf_counter() - self.started if wrote else last
        return last

    def drain(self, quiet: float = 0.1) -> None:
        while self._read(quiet):
            pass

    def finish(self, seconds: float = 30) -> int:
        """Wait for the program to end, reading all that it writes."""
        deadline = time.monotonic() + seconds
        while self.process.poll() is None and time.monotonic() < deadline:
            self._read(0.02)
        self.drain(0)
        return self.process.wait(0)

    @property
    def restored(self) -> bool:
        """Whether the modes are as they were, with the main screen and the cursor back and the mouse free."""
        sent = all(code in self.output for code in (b"\x1b[?1049l", b"\x1b[?25h", b"\x1b[?1000l"))
        return sent and termios.tcgetattr(self.theirs) == self.modes

    def hang_up(self) -> None:
        for end in (self.ours, self.theirs):
            with suppress(OSError):
                os.close(end)
        self.ours = self.theirs = -1
