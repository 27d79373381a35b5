"""Textual's driver for Unix terminals, with its own reading of input and its own job control.

Textual's reader turns a sequence that arrives in parts into keys, loses a key pressed just after Esc, and
spins for ever on a terminal that has gone. Its suspension leaves a parent such as `make` running, so that the
shell never comes back.
"""

import os
import signal
import termios
import threading
import time
from contextlib import suppress
from select import select

from textual import constants
from textual.drivers.linux_driver import LinuxDriver

from game.ui.escape_sequences import LONG_PAUSE, Splitter
from game.ui.key_events import KITTY_FLAGS, Decoder

_POLL_SECONDS = 0.1
_REPLY_SECONDS = 0.5
_ASK_KITTY_FLAGS = "\x1b[?u"
_DEFAULT_WHILE_STOPPED = (signal.SIGTSTP, signal.SIGCONT, signal.SIGTERM, signal.SIGHUP, signal.SIGINT)


class UnixDriver(LinuxDriver):
    def start_application_mode(self) -> None:
        self._decoder, self._kitty_off = Decoder(), threading.Event()
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self._loop.add_signal_handler(signal.SIGTSTP, self.suspend, os.getpid())
        self._loop.add_signal_handler(signal.SIGCONT, self._restart)
        if not constants.DISABLE_KITTY_KEY:
            self.write(f"\x1b[<u\x1b[>{KITTY_FLAGS}u{_ASK_KITTY_FLAGS}")
            self.flush()

    def disable_input(self) -> None:
        """Read on until the kitty protocol is off, or the release of the last key would reach the shell."""
        if self._decoder.kitty_flags and self._key_thread and self._key_thread.is_alive():
            self._kitty_off.clear()
            self.write(f"\x1b[=0u{_ASK_KITTY_FLAGS}")
            self.flush()
            self._kitty_off.wait(_REPLY_SECONDS)
        super().disable_input()

    def suspend(self, process: int = 0) -> None:
        """Give the terminal back and stop a process, by default the whole job, until it is in the foreground.

        The system ignores the stop where there is no shell to come back to.
        """
        self.suspend_application_mode()
        handlers = {number: signal.signal(number, signal.SIG_DFL) for number in _DEFAULT_WHILE_STOPPED}
        os.kill(process, signal.SIGTSTP)
        with suppress(termios.error):
            termios.tcdrain(self.fileno)  # After `bg`, this stops the job again.
        for number, handler in handlers.items():
            signal.signal(number, handler)
        self._resume()

    def _restart(self) -> None:
        """Set the terminal up again after a stop that could not be caught."""
        self.suspend_application_mode()
        self._resume()

    def _resume(self) -> None:
        self.resume_application_mode()
        self._app.refresh()

    def _read(self, seconds: float) -> bytes | None:
        """Read some bytes. Return None if none come in time, and no bytes once the terminal has closed."""
        try:
            return os.read(self.fileno, 4096) if select([self.fileno], [], [], seconds)[0] else None
        except OSError:
            return b""

    def _run_input_thread(self) -> None:
        """Raise a failure again in the app, where it is a crash like any other."""
        try:
            self.run_input_thread()
        except Exception as error:
            self._app.call_later(_raise, error)

    def run_input_thread(self) -> None:
        splitter = Splitter(constants.ESCAPE_DELAY)
        while not self.exit_event.is_set():
            wait = _POLL_SECONDS if splitter.deadline is None else splitter.deadline - time.monotonic()
            data = self._read(max(0, min(wait, _POLL_SECONDS)))
            if data == b"":
                self._hang_up()
                return
            now = time.monotonic()
            for piece in splitter.feed(data, now) if data else splitter.expire(now):
                for message in self._decoder.decode(piece):
                    self.process_message(message)
            if not self._decoder.kitty_flags:
                self._kitty_off.set()
            elif self._decoder.kitty_flags & 1:
                # The Esc key comes as a sequence of its own, so a lone Esc byte is worth a long wait.
                splitter.escape_delay = max(constants.ESCAPE_DELAY, 10 * LONG_PAUSE)

    def _hang_up(self) -> None:
        """Discard all further output, since a failed write would hang the app, and tell it to leave."""
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for stream in (1, 2):
            os.dup2(nowhere, stream)
        os.kill(os.getpid(), signal.SIGHUP)


def _raise(error: Exception) -> None:
    raise error
