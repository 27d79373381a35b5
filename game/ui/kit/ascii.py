"""A plain character for each one that the game draws with. Letters of any script are left as typed."""

import unicodedata
from functools import cache

from rich.cells import cell_len

from game.ui.kit.cells import cells_of

_LOOKALIKES = {
    " ": "\u00a0",
    "-": "─━╌┄┈╴╶–—−‐",
    "=": "═≡⇄",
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
    "*": "★✦✷✸✹✺∗☼✓✔",
    "~": "±≈∼",
    "'": "‘’′✶",
    "+": "†✚",
    "S": "♠",
    "H": "♥",
    "D": "♦",
    "C": "♣",
    "O": "◎⊙⊕●",
    "P": "⌂",
    "G": "◉",
    "n": "∩",
    "X": "⚑",
    "@": "◈",
    ")": "◗",
    "%": "▓",
}
_PLAIN = {char: plain for plain, chars in _LOOKALIKES.items() for char in chars} | {"☆": "-"}


@cache
def _plain(cell: str) -> str:
    if cell.isascii() or (unicodedata.category(cell[0])[0] in "LMN" and "\ufe0f" not in cell):
        return cell
    return _PLAIN.get(cell) or ("+" if "─" <= cell <= "╿" else "#" if "▀" <= cell <= "▟" else "*") * cell_len(
        cell
    )


def to_ascii(text: str) -> str:
    """Replace each symbol with plain characters of the same width."""
    return text if text.isascii() else "".join(map(_plain, cells_of(text)))
