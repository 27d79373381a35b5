"""Loads the files in `assets/`. Pydantic and PyYAML are imported only for one that is not in the cache."""

from importlib.resources import files
from typing import TYPE_CHECKING, TypeVar

from game.content.prebuilt import kept

if TYPE_CHECKING:
    from game.content.content import Content

T = TypeVar("T")


def builtin_content(*, cached: bool = True) -> "Content":
    """Return the game's own content. An entry point calls this once, and passes the result down.

    Unless it is `cached`, each section is built from the files when it is first used.
    """
    from game.content.content import Content
    from game.content.layers import FolderLayer

    return Content((FolderLayer(files("assets"), "assets"),), cached=cached)


def read_asset(name: str, record: type[T]) -> T:
    """Read a file of pictures, which is no part of the content, into a dataclass. Its text stays as typed."""
    return kept(name, lambda: _read_asset(name, record))


def _read_asset(name: str, record: type[T]) -> T:
    from game.content.document import read_file
    from game.content.problems import Report
    from game.content.record_form import form_for
    from game.content.values import Verbatim

    report = Report(f"assets/{name}")
    form = form_for(record, name, strings=Verbatim).read(read_file(files("assets") / name, report), report)
    value: T = form.build({})
    report.close()
    return value
