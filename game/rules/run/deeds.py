"""Deeds, which are goals to attempt over many runs. They are in `assets/deeds.yaml`, and change no game."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Deed:
    name: str
    text: str
    opens: str = ""
    """The starting ship that is closed until this is done."""
