"""Textual's driver for Unix terminals, with a quicker Esc and an end when the terminal closes.

Textual's own reader holds Esc for a tenth of a second, losing any key pressed meanwhile, and spins for ever
on a terminal that has gone.
"""

import os
import signal
from codecs import getincrementaldecoder
from select import select

from textual import events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

_ESCAPE_SECONDS = 0.02
"""How long the rest of an escape sequence may lag behind its first byte."""
_POLL_SECONDS = 0.1


class Keyboard(LinuxDriver):
    def _read(self, seconds: float) -> bytes | None:
        """None if nothing comes in time, and empty once the terminal has closed."""
        try:
            return os.read(self.fileno, 4096) if select([self.fileno], [], [], seconds)[0] else None
        except OSError:
            return b""

    def run_input_thread(self) -> None:
        parser, decode = XTermParser(), getincrementaldecoder("utf-8")("replace").decode
        while not self.exit_event.is_set():
            data, escape = self._read(_POLL_SECONDS), False
            if data == b"":
                self._hang_up()
                return
            while data and data.endswith(b"\x1b") and not escape:
                rest = self._read(_ESCAPE_SECONDS)
                data, escape = (data + rest, False) if rest else (data[:-1], True)
            text = decode(data or b"")
            for message in [*(parser.feed(text) if text else ()), *parser.tick()]:
                self.process_message(message)
            if escape:
                self.process_message(events.Key("escape", "\x1b"))

    def _hang_up(self) -> None:
        """Output goes nowhere from now on, since a failed write would leave the app waiting on its writer."""
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for stream in (1, 2):
            os.dup2(nowhere, stream)
        os.kill(os.getpid(), signal.SIGHUP)
