"""A plain character for each one that the game draws with. Letters of any script are left as typed."""

import unicodedata
from functools import cache

from rich.cells import cell_len

_LOOKALIKES = {
    " ": "\u00a0",
    "-": "─━╌┄┈╴╶–—−‐",
    "=": "═≡",
    "|": "│┃║╎┆┊¦▏▕╵╷",
    "/": "╱╭╯",
    "\\": "╲╮╰",
    "x": "×╳✕✗✖✘",
    ">": "►▶▸▹▷→⇒»›≥➤",
    "<": "◄◀◂◃◁←⇐«‹≤",
    "^": "▲△▴↑",
    "v": "▼▽▾↓",
    "#": "█▌▐■▪▉▊▋▆▇◆",
    '"': "▀▔“”",
    ",": "▄",
    "_": "▁▂",
    "o": "▃▅○◦◯°◌◇",
    ":": "▒∴",
    ".": "░·…∙⋅□•",
    "*": "★✦✷✸✹✺∗☼",
    "~": "±≈∼",
    "'": "‘’′✶",
    "+": "†✚✓✔",
    "S": "♠",
    "H": "♥",
    "D": "♦",
    "C": "♣",
    "O": "◎⊙⊕●",
    "P": "⌂",
    "G": "◉",
    "X": "⚑",
    "@": "◈",
    ")": "◗",
    "%": "▓",
}
_PLAIN = {char: plain for plain, chars in _LOOKALIKES.items() for char in chars} | {"☆": "-"}


@cache
def _plain(char: str) -> str:
    if char.isascii() or unicodedata.category(char)[0] in "LMN":
        return char
    return _PLAIN.get(char) or ("+" if "─" <= char <= "╿" else "#" if "▀" <= char <= "▟" else "*") * cell_len(
        char
    )


def to_ascii(text: str) -> str:
    """As wide as it was."""
    return text if text.isascii() else "".join(map(_plain, text))
