"""The names that a ship's `art` may give."""

from functools import cache
from importlib.resources import files


@cache
def picture_names() -> tuple[str, ...]:
    """Return the names of the pictures in `assets/art.txt`."""
    lines = (files("assets") / "art.txt").read_text("utf-8").splitlines()
    return tuple(dict.fromkeys(line.split()[1] for line in lines if line.startswith("@ ")))
