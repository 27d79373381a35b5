"""Finds the Latin key that shares its place on the keyboard with a letter of another script."""

import unicodedata

_CYRILLIC = {
    **dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True)),
    "і": "s",
    "ў": "o",
    "х": "left_square_bracket",
    **dict.fromkeys("ъї", "right_square_bracket"),
    **dict.fromkeys("эє", "apostrophe"),
    "ж": "semicolon",
    "б": "comma",
    "ю": "full_stop",
    "ё": "grave_accent",
}
"""The Russian layout, with the letters that the Ukrainian and Belarusian ones have in place of some."""


def latin_key(key: str, base: str = "") -> str:
    """Give `ц` as `w`, and `ctrl+с` as `ctrl+c`. `base` is the letter that the terminal names, if it does."""
    modifiers, plus, letter = key.rpartition("+")
    if len(letter) != 1 or not letter.isalpha() or unicodedata.name(letter, "").startswith("LATIN"):
        return key
    latin = base or _CYRILLIC.get(letter.lower(), letter)
    return modifiers + plus + (latin.upper() if letter.isupper() and len(latin) == 1 else latin)
