"""Text that comes from players and their files."""

import re
import secrets
import unicodedata

from game.storage.errors import BadName

LONGEST_SEED = 1000
LONGEST_SLOT = 50

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_DEVICES = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)
"""Windows takes a file name for a device by what comes before its first dot, less any spaces at the end."""
_SEED_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def printable(text: str) -> str:
    """Spell out a text's control characters, so that a terminal shows them and obeys none."""
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)


def one_line(text: str) -> str:
    return printable(text).replace("\n", "\\n").replace("\t", "\\t")


def fresh_seed() -> str:
    """Make a random seed that is easy to read out, with no letter that looks like a digit."""
    return "".join(secrets.choice(_SEED_LETTERS) for _ in range(8))


def clean_seed(text: str) -> str:
    """Return a typed seed as it is shown and shared. Typing what is shown gives the same game."""
    seed = one_line(unicodedata.normalize("NFC", text).strip())
    if len(seed) > LONGEST_SEED:
        raise BadName(f"A seed can have at most {LONGEST_SEED} characters.")
    return seed


def _fits_a_name(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN" or character in " -_.'()"


def slot_name(text: str) -> str:
    """Check and tidy a slot's name, which must be one file name on every system. Raises `BadName`."""
    name = unicodedata.normalize("NFC", text).strip()
    if not 0 < len(name) <= LONGEST_SLOT:
        raise BadName(f"A slot name needs 1 to {LONGEST_SLOT} characters.")
    if not all(map(_fits_a_name, name)) or name.startswith("."):
        raise BadName(
            f'"{one_line(name)}" cannot name a slot. Use letters, digits, spaces and - _ . \' ( ) '
            "with no dot at the start."
        )
    if _DEVICES.fullmatch(name):
        raise BadName(f'"{name}" cannot name a slot: Windows keeps that name for a device.')
    return name


def slug(text: str) -> str:
    """Make a slot name from any text. It is easy to type, and leaves room for a number after it."""
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text.lower())
    name = unicodedata.normalize("NFC", "-".join(kept.split()))[:30].strip("-")
    return name if name and not _DEVICES.fullmatch(name) else "game"
