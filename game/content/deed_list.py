"""The game's deeds. They are no part of a `Content`, so that no pack can add to them or change them."""

from functools import cache
from importlib.resources import files

from game.content.prebuilt import kept
from game.rules.run.deeds import Deed


def _read() -> tuple[Deed, ...]:
    from game.content.deed_forms import read_deeds

    return read_deeds(files("assets") / "deeds.yaml", "assets/deeds.yaml")


@cache
def builtin_deeds() -> tuple[Deed, ...]:
    return kept("deeds", _read)
