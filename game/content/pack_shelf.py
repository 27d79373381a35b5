"""The packs in the player's folder, which are read again whenever their files change.

Pydantic and PyYAML are imported only if it holds one.
"""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.content import Content
from game.content.pack_contents import Pack
from game.content.problems import ContentError, printable
from game.content.scenarios import yaml_files

if TYPE_CHECKING:
    from game.content.packs import Stack


@dataclass(frozen=True)
class PackFile:
    """A file with its pack, or else with what is wrong with its keys and values."""

    name: str
    """Its name in the folder, made printable."""
    pack: Pack | None = None
    error: ContentError | None = None


class PackShelf:
    def __init__(self, content: Content, folder: Path) -> None:
        self.content, self.folder = content, folder
        self._read: dict[str, tuple[bytes, PackFile]] = {}
        self._stack = lru_cache(maxsize=2)(self._stacked)

    def files(self, only: Collection[str] | None = None) -> list[PackFile]:
        """List the YAML files of the folder by name, or those of them that have some names."""
        paths = yaml_files(self.folder)
        return [self._file(path) for path in paths if only is None or printable(path.name) in only]

    def _file(self, path: Path) -> PackFile:
        from game.content.document import read_bytes
        from game.content.pack_layer import read_pack

        name, raw = printable(path.name), b""
        try:
            raw = read_bytes(path, name)
            if name not in self._read or self._read[name][0] != raw:
                self._read[name] = raw, PackFile(name, read_pack(raw, name))
        except ContentError as error:
            self._read[name] = raw, PackFile(name, error=error)
        return self._read[name][1]

    def _stacked(self, packs: tuple[Pack, ...]) -> "Stack":
        from game.content.packs import stack

        return stack(self.content, packs)

    def switched_on(self, names: Collection[str]) -> tuple[Content, list[str]]:
        """Return the content with the packs in some files, and the files that are gone or do not work."""
        content = self._stack(tuple(each.pack for each in self.files(names) if each.pack)).content
        used = {pack.file for pack in content.packs}
        return content, [name for name in names if name not in used]

    def why_not(self, pack: Pack, switched_on: tuple[Pack, ...]) -> ContentError | None:
        """Return what keeps a pack from being played with those that are switched on, if anything."""
        from game.content.packs import with_packs

        found = self._stack(switched_on)
        if pack in switched_on:
            return found.refused.get(pack)
        try:
            with_packs(self.content, sorted([*found.content.packs, pack], key=lambda p: p.file.casefold()))
        except ContentError as error:
            return error
        return None
