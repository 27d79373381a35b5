"""The work of the `check` command."""

import os
from collections.abc import Iterable
from glob import glob

import click

from game.content.content import Content
from game.content.pack_contents import Pack
from game.content.problems import ContentError
from game.content.scenarios import holds_pack, load_scenario
from game.exits import say
from game.storage.fingerprint import fingerprint
from game.storage.user_text import printable


def _matching(name: str) -> list[str]:
    """The files that a name with `*` or `?` stands for, since the shells of Windows leave that to us."""
    if os.path.lexists(name) or not {"*", "?"} & set(name):
        return [name]
    return sorted(glob(name.replace("[", "[[]")))  # noqa: PTH207 (the pattern may be absolute)


def _checked(content: Content, file: str, good: list[Pack], with_fingerprint: bool) -> str:
    """Return what `check` says of a good file. A pack joins the `good` ones, and any notes on it are told."""
    if not holds_pack(file):
        scenario = load_scenario(content, file, strict=True)
        return fingerprint(scenario) if with_fingerprint else "ok"
    from game.content import pack_checks, packs, runs

    pack = packs.open_pack(file)
    good[:] = [each for each in good if each.raw != pack.raw]
    packed = packs.with_packs(content, [*good, pack])
    good.append(pack)
    for note in pack_checks.unused(pack, packed):
        say(str(note))
    return fingerprint(runs.run_scenario(packed)) if with_fingerprint else "ok"


def check_files(content: Content, files: Iterable[str], *, with_fingerprint: bool) -> int:
    """Report on each file, and return the exit status."""
    status, packs = 0, list[Pack]()
    for name in files:
        if not (found := _matching(name)):
            say(f"{name}: no file matches")
            status = 1
        for file in found:
            try:
                verdict = _checked(content, file, packs, with_fingerprint)
            except ContentError as error:
                say(str(error))
                status = 1
            else:
                click.echo(printable(f"{file}: {verdict}"))
    return status
