"""Reads a file of deeds."""

from dataclasses import dataclass
from importlib.resources.abc import Traversable
from typing import Any

from game.content.document import read_file
from game.content.layers import distinct
from game.content.problems import Report
from game.content.record_form import form_for
from game.content.values import Positive, list_of
from game.rules.run.deeds import Deed


@dataclass(frozen=True)
class _DeedList:
    deeds: tuple[Deed, ...]


def _check_names(form: Any, listed: _DeedList) -> None:
    distinct(form.deeds)
    distinct(form.deeds, "opens")


_DeedForm = form_for(Deed, "a deed", numbers=Positive)
_ListForm = form_for(_DeedList, "the deeds", check=_check_names, deeds=list_of(_DeedForm, 1, 100))


def read_deeds(file: Traversable, name: str) -> tuple[Deed, ...]:
    """Return the deeds of a file, which messages call `name`. Raises `ContentError`."""
    report = Report(name)
    listed: _DeedList = _ListForm.read(read_file(file, report), report).build({})
    report.close()
    return listed.deeds
