"""Reads a ship's `art`: the name of one of the game's pictures, or rows of pixels."""

from functools import cache
from importlib.resources import files

from game import limits
from game.content.problems import quoted
from game.content.ship_forms import DesignForm
from game.content.spelling import index_of

_PIXELS = "#+=-o*_. "


@cache
def picture_names() -> tuple[str, ...]:
    """Return the names of the pictures in `assets/art.txt`."""
    lines = (files("assets") / "art.txt").read_text("utf-8").splitlines()
    return tuple(dict.fromkeys(line.split()[1] for line in lines if line.startswith("@ ")))


def read_art(form: DesignForm, usual: str) -> str:
    """Return a design's `art`. Its own rows follow the name of the picture whose size they are drawn at."""
    rows = [row.rstrip() for row in form.art.strip("\n").splitlines()]
    if len(rows) <= 1 and not set(form.art.strip()) <= set(_PIXELS):
        known = index_of(picture_names())
        if (name := known.get(form.art)) is None:
            form.refuse(known.unknown("picture", form.art), "art")
        return name or ""
    if len(rows) > limits.ART or any(len(row) > limits.ART for row in rows):
        form.refuse(f"art: a picture has at most {limits.ART} rows of {limits.ART} pixels", "art")
    elif strays := [(n, pixel) for n, row in enumerate(rows, 1) for pixel in row if pixel not in _PIXELS]:
        pixels = " ".join(_PIXELS.strip())
        form.refuse(f"art: row {strays[0][0]} has {quoted(strays[0][1])}; the pixels are {pixels}", "art")
    elif not any(row.strip(". ") for row in rows):
        form.refuse('art: the picture is empty; write "art: |", and its rows below', "art")
    return "\n".join((usual, *(row.replace(" ", ".") for row in rows)))
