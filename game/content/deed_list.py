"""Reads the deeds. They are no part of a `Content`, so that no pack can add to them or change them."""

from functools import cache
from importlib.resources import files

from game.content.layers import FolderLayer, Layer, reading
from game.content.record_form import form_for
from game.rules.run.deeds import Deed

DeedForm = form_for(Deed, "a deed")


def read_deeds(layer: Layer) -> tuple[Deed, ...]:
    """Return a layer's deeds in their order. Raises `ContentError`."""
    with reading([layer], "deeds") as reader:
        return tuple(form.build({}) for form in reader.items(DeedForm))


@cache
def builtin_deeds() -> tuple[Deed, ...]:
    return read_deeds(FolderLayer(files("assets"), "assets"))
