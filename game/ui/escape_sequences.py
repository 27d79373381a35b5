"""Cuts the bytes from a terminal into whole characters and escape sequences, however they arrive."""

import re

ESC = b"\x1b"
PASTE_START, PASTE_END = b"\x1b[200~", b"\x1b[201~"

LONG_PAUSE = 1.0
"""The seconds after which a single character is more likely typed than the late part of a sequence."""

_WHOLE = re.compile(
    rb"""\x1b(?:
        \[M[^\x00-\x1f]{3}                              # a mouse report of the oldest kind
      | \[\[[A-E]                                       # a function key of the Linux console
      | \[\d+\$                                         # a shifted key of rxvt
      | \[<[-\d;]*[Mm]                                  # a mouse report
      | \[(?![M\[<])[0-?]*[ -/]*[@-~]                   # any other control sequence
      | O[\d;]*[A-FHMP-SXa-dj-y]                        # an arrow, keypad or function key
      | (?:\]\d|P[\d>!]|_G)[^\x00-\x1f]*(?:\x07|\x1b\\) # a reply that holds a string
    )""",
    re.VERBOSE,
)
_BEGUN = re.compile(
    rb"""\x1b(?:
        \[M[^\x00-\x1f]{0,2} | \[\[ | \[<[-\d;]* | \[[0-?]*[ -/]* | O[\d;]*
      | (?:\]\d|P[\d>!]|_G)[^\x00-\x1f]*\x1b? | [\]P_]
    )""",
    re.VERBOSE,
)
_CHARACTER = re.compile(rb"[\xc0-\xff][\x80-\xbf]*|.", re.DOTALL)
_PART_OF_CHARACTER = re.compile(rb"[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2}")
_LAST_BYTE = re.compile(rb"[A-Z~muty]")
"""What the keys and reports of a terminal end with."""


class Splitter:
    """Holds an unfinished sequence until its end comes, and drops one that is broken off.

    Only a lone Esc is settled by time: after `escape_delay` it is the key. If the rest of a sequence comes
    after all, that is dropped, since the Esc has by then changed the screen that it was meant for.
    """

    def __init__(self, escape_delay: float) -> None:
        self.escape_delay = escape_delay
        self._pending = b""
        self._fed_at = 0.0
        self._escape_sent = False
        """Whether the Esc that the pending bytes start with has been given out as a key."""

    @property
    def deadline(self) -> float | None:
        """The time at which a waiting Esc becomes a key, if one is waiting."""
        return self._fed_at + self.escape_delay if self._pending == ESC and not self._escape_sent else None

    def expire(self, now: float) -> list[bytes]:
        """Give out the Esc that has waited long enough, if there is one."""
        if self.deadline is None or now < self.deadline:
            return []
        self._escape_sent = True
        return [ESC]

    def feed(self, data: bytes, now: float) -> list[bytes]:
        """Take the bytes of one read, and return all that they complete."""
        if self._is_abandoned(data, now):
            self._pending, self._escape_sent = b"", False
        escape_came_alone = self._pending == ESC
        data, at, pieces = self._pending + data, 0, []
        while at < len(data) and (cut := _cut(data, at, may_be_alt=at > 0 or not escape_came_alone)):
            end, whole = cut
            if whole and not self._escape_sent:
                pieces.append(data[at:end])
            at, self._escape_sent = end, False
        self._pending, self._fed_at = data[at:], now
        return pieces

    def _is_abandoned(self, data: bytes, now: float) -> bool:
        """Whether this is a key typed long after a sequence that never ended, as Alt+[ seems to be."""
        if len(data) > 1 or data > b"\x7f" or self.deadline is not None or now - self._fed_at < LONG_PAUSE:
            return False
        if self._pending.startswith(PASTE_START):
            return data in b"\x03\x11"  # Ctrl+C and Ctrl+Q
        return self._pending == ESC or not _LAST_BYTE.match(data)


def _cut(data: bytes, at: int, *, may_be_alt: bool) -> tuple[int, bool] | None:
    """Find where the piece that starts here ends, and whether it is whole. None means that more must come."""
    if not data.startswith(ESC, at):
        return _cut_character(data, at)
    if data.startswith(PASTE_START, at):
        end = data.find(PASTE_END, at)
        return None if end < 0 else (end + len(PASTE_END), True)
    if whole := _WHOLE.match(data, at):
        return whole.end(), True
    if begun := _BEGUN.match(data, at):
        return None if begun.end() == len(data) else (begun.end(), False)
    if at + 1 == len(data):
        return None
    if may_be_alt and data[at + 1] >= ord(" "):
        return _cut_character(data, at + 1)
    return at + 1, True


def _cut_character(data: bytes, at: int) -> tuple[int, bool] | None:
    if _PART_OF_CHARACTER.fullmatch(data, at):
        return None
    character = _CHARACTER.match(data, at)
    assert character
    return character.end(), bool(character[0].decode(errors="ignore"))
