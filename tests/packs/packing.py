"""Packs from text, for the tests."""

from functools import cache
from pathlib import Path

from game.content.pack_layer import read_pack
from game.content.packs import with_packs
from tools.builtin import CONTENT

LAUNDRY = Path(__file__).with_name("laundry.pack.yaml")
MOTHS = """pack: Moths
models: [{name: Moth, chassis: large, slots: [bulk drive, quad lasers], crew: [Ada]}]
starts: [{ship: Moth, credits: 7, food: 30}]
"""


def packed(*texts):
    """Return the content with packs whose files are called 1.yaml, 2.yaml and so on."""
    return with_packs(CONTENT, [read_pack(text.encode(), f"{n}.yaml") for n, text in enumerate(texts, 1)])


@cache
def laundry():
    return packed(LAUNDRY.read_text("utf-8"))
