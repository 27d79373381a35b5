"""Turns whole characters and escape sequences into Textual's events, with what the kitty protocol adds.

The protocol is described at https://sw.kovidgoyal.net/kitty/keyboard-protocol/.
"""

import re

from textual import events
from textual._keyboard_protocol import FUNCTIONAL_KEYS
from textual._xterm_parser import XTermParser
from textual.keys import Keys
from textual.message import Message

from game.ui.escape_sequences import ESC, PASTE_END, PASTE_START
from game.ui.kit.keys import is_modifier

KITTY_FLAGS = 0b11111
"""Asks for every key as a sequence, with its repeats and releases, its place on the keyboard and its text."""

_REPORTS_REPEATS = 0b10
_REPEAT, _RELEASE = "2", "3"
_LONGEST_SEQUENCE = 4000
"""Enough for a sentence from an input method, and fewer digits than `int` refuses."""
_KITTY_REPLY = re.compile(r"\x1b\[\?(\d+)u")
_KITTY_KEY = re.compile(
    r"\x1b\[(?P<code>\d*)(?::\d*(?::(?P<base>\d*))?)?"
    r"(?:;(?P<modifiers>\d*)(?::(?P<event>\d))?(?:;(?P<text>[\d:]*))?)?(?P<final>[u~A-FHP-S])"
)


class KeyPress(events.Key):
    """A key from a terminal that may say more about it than Textual keeps."""

    repeat: bool | None = None
    """Whether the key is being held down, or None if the terminal does not say."""
    base = ""
    """The letter that this key has on a US keyboard, if the terminal says."""


class Decoder:
    """Reads one whole piece at a time. A sequence that it does not know gives no event."""

    def __init__(self) -> None:
        self.kitty_flags = 0
        """The parts of the kitty protocol that the terminal is known to have switched on."""
        self._parser = XTermParser()

    def decode(self, piece: bytes) -> list[Message]:
        if piece.startswith(PASTE_START):
            return [events.Paste(piece[len(PASTE_START) : -len(PASTE_END)].decode(errors="replace"))]
        if len(piece) > _LONGEST_SEQUENCE:
            return []
        text = piece.decode(errors="ignore")
        if reply := _KITTY_REPLY.fullmatch(text):
            self.kitty_flags = int(reply[1])
            return []
        if key := _KITTY_KEY.fullmatch(text):
            return [*self._kitty_keys(key)]
        if keys := self._keys(text):
            return [*keys]
        if piece.startswith(ESC) and len(text) == 2:
            return [*self._keys(text[1], alt=True)]
        # The parser gives back as keys the characters of a report that it does not know.
        return [message for message in self._parser.feed(text) if not isinstance(message, events.Key)]

    def _keys(self, text: str, *, alt: bool = False) -> list[KeyPress]:
        try:
            keys = list(self._parser._sequence_to_key_events(text, alt))
        except (ValueError, OverflowError):  # The number in the sequence is no character.
            return []
        return [KeyPress(k.key, k.character) for k in keys if k.key != Keys.Ignore and not is_modifier(k.key)]

    def _kitty_keys(self, match: re.Match[str]) -> list[KeyPress]:
        part = match.groupdict("")
        if part["event"]:
            self.kitty_flags |= _REPORTS_REPEATS
        known = part["final"] == "u" or (part["code"] or "1") + part["final"] in FUNCTIONAL_KEYS
        if part["event"] == _RELEASE or not known:
            return []
        fields = ";".join((part["code"], part["modifiers"], part["text"])).rstrip(";")
        keys = self._keys(f"\x1b[{fields}{part['final']}")
        base = int(part["base"] or 0)
        for key in keys:
            if self.kitty_flags & _REPORTS_REPEATS:
                key.repeat = part["event"] == _REPEAT
            if ord("a") <= base <= ord("z"):
                key.base = chr(base)
        return keys
