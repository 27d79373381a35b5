"""The packs in the player's folder: what each holds, whether it works, and whether it is switched on."""

from functools import partial

from game.content.pack_contents import NOUNS, Clash, Pack
from game.content.pack_shelf import PackFile
from game.content.problems import ContentError
from game.ui.kit.canvas import Canvas, Line, fit, wrap
from game.ui.kit.chrome import key_bar, list_and_detail, page_frame
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.kit.scroll import Scroll
from game.ui.shell import Shell

_FOLDER = ""
"""The value of the folder's own row, where every other has the name of a file."""
_MOST_NAMED = 40


class PacksPage(Page):
    def __init__(self, shell: Shell) -> None:
        self.shell, self.shelf = shell, shell.shelf
        _ = shell.content.run  # The game's own content is not to be loaded by two threads at once.
        self.menu = Menu[str](self._choose, numbered=False)
        self.scroll = Scroll()
        self._edition = 0
        """Rises whenever the checks under way are of no more use."""
        self._read()
        self.menu.cursor = min(1, len(self.files))

    def _read(self) -> None:
        """Read the folder, and begin to check each pack against those that are switched on."""
        found = {each.name: each for each in self.shelf.files()}
        gone = {name: PackFile(name) for name in self.shell.settings.packs if name not in found}
        self.files = found | gone
        self.errors: dict[str, ContentError | None] = {
            name: each.error for name, each in self.files.items() if not each.pack
        }
        """What is wrong with each file that has been checked."""
        self._edition += 1
        self._check_next()

    def _check_next(self) -> None:
        self.menu.set([Item("The folder", _FOLDER, style="heading"), *map(self._item, self.files.values())])
        waiting = [each.pack for name, each in self.files.items() if each.pack and name not in self.errors]
        if waiting:
            pack = next((pack for pack in waiting if pack.file == self._current), waiting[0])
            on = tuple(each.pack for each in self.files.values() if each.pack and self._is_on(each.name))
            self.shell.work(
                partial(self.shelf.why_not, pack, on), partial(self._checked, self._edition, pack)
            )

    def _checked(self, edition: int, pack: Pack, error: ContentError | None) -> None:
        if edition == self._edition:
            self.errors[pack.file] = error
            self._check_next()

    def close(self) -> None:
        self._edition += 1

    @property
    def _current(self) -> str:
        return self.menu.current.value if self.menu.current else _FOLDER

    def _is_on(self, name: str) -> bool:
        return name in self.shell.settings.packs

    def _item(self, file: PackFile) -> Item[str]:
        on, error = self._is_on(file.name), self.errors.get(file.name)
        label = f"{'[x]' if on else '[ ]'} {file.pack.name if file.pack else file.name}"
        if error or not file.pack:
            return Item(label, file.name, _trouble(error), note_style="bad")
        return Item(label, file.name, "on" if on else "", note_style="good")

    def _choose(self, name: str) -> None:
        """Switch a pack on or off. The folder is read again first, since a file may have been edited."""
        settings, was, error = self.shell.settings, self.files.get(name), self.errors.get(name)
        now = next(iter(self.shelf.files([name])), None)
        if self._is_on(name):
            settings.packs = tuple(each for each in settings.packs if each != name)
            self.shell.keep_settings()
        elif now and now.pack and not (error and was and was.pack is now.pack):
            settings.packs = (*settings.packs, name)
            self.shell.keep_settings()
        else:
            self.shell.notify("The folder has been read again.", "text")
        self._read()

    def draw(self, canvas: Canvas) -> None:
        working = [name for name, each in self.files.items() if each.pack and not self.errors.get(name)]
        note = f"{sum(map(self._is_on, working))} of {len(self.files)} on" if self.files else ""
        side, room = list_and_detail(page_frame(canvas, "Packs", note, height=30), 26)
        self.menu.draw(side)
        self.scroll.draw(room, self._about(min(room.width - 2, 76)))
        key_bar(canvas, self.shell.keymap, self.keys(), [("help", "help")])

    def _about(self, width: int) -> list[Line]:
        if (file := self.files.get(self._current)) is None:
            return self._about_folder(width)
        pack, error, on = file.pack, self.errors.get(file.name), self._is_on(file.name)
        lines = wrap([(pack.name if pack else file.name, "bright bold")], width)
        lines += wrap([(file.name, "dim")], width) if pack else []
        if error or not pack:
            state = "Runs leave it out" if on else "It cannot be switched on"
            why = "\n\n".join(map(str, error.problems)) if error else "Its file is no longer in the folder."
            lines += [[], *wrap([(f"{state}:\n", "bad bold"), (why, "text")], width)]
        if pack and pack.text:
            lines += [[], *wrap([(pack.text, "text")], width)]
        return lines + (self._contents(pack, width) if pack else [])

    def _contents(self, pack: Pack, width: int) -> list[Line]:
        from game.content.pack_replacing import replaces

        lines: list[Line] = []
        for heading, replacing in (("Replaces", True), ("Adds", False)):
            names: dict[str, list[str]] = {}
            for entry in pack.entries:
                if replaces(self.shelf.content, entry) == replacing:
                    names.setdefault(entry.section, []).append(entry.name)
            lines += [[], [(heading, "heading")]] if names else []
            for section, each in names.items():
                shown = [fit(" ".join(name.split()), width - 17) for name in each[:_MOST_NAMED]]
                listed = ("\n" if section == "squads" else ", ").join(shown)
                more = f", and {len(each) - _MOST_NAMED} more" if len(each) > _MOST_NAMED else ""
                label = NOUNS[section] if len(each) == 1 else f"{len(each)} {_plural(section)}"
                for n, line in enumerate(wrap([(listed + more, "text")], width - 17)):
                    lines.append([(fit("" if n else label, 16).ljust(17), "dim"), *line])
        return lines

    def _about_folder(self, width: int) -> list[Line]:
        none = "" if self.files else "There are none yet. "
        return wrap(
            [
                ("Your packs\n\n", "bright bold"),
                ("A pack is one YAML file that adds ships, enemies, events and more to the run. ", "text"),
                ("Those that you put in this folder are listed here:\n\n", "text"),
                (f"{self.shelf.folder}\n\n", "accent"),
                (f"{none}docs/authors/packs.md tells how to write one.\n\n", "text"),
                ("Runs with packs are marked, and do not climb the ladder. ", "dim"),
                ("The daily run and the challenges never use them.", "dim"),
            ],
            width,
        )

    def act(self, action: str) -> bool:
        if self.scroll.turn(action):
            return True
        self.scroll.top = 0
        return self.menu.act(action)

    def keys(self) -> list[KeyHint]:
        name = self._current
        usable = name != _FOLDER and not self.errors.get(name)
        verb = "switch off" if self._is_on(name) else "switch on" if usable else "read again"
        more = [("left right", "read on")] if self.scroll.needed else []
        return [("accept", verb), ("up down", "choose"), *more, ("back", "back")]

    def subject(self) -> str:
        return "packs"

    def help(self) -> str:
        return (
            f"Pack files in {self.shelf.folder} are listed by name. Those that are switched on join every "
            "new run but the daily, and a starting ship of theirs is listed under New run.\n\n"
            "One that is broken, or clashes with another, is left out, and what is wrong is shown here. A "
            "game in progress carries all that it needs, so its packs can be changed or deleted."
        )


def _trouble(error: ContentError | None) -> str:
    return "gone" if error is None else "clash" if isinstance(error, Clash) else "broken"


def _plural(section: str) -> str:
    return {"starts": "ships", "names": "name lists", "run": "settings"}.get(
        section, section.replace("_", " ")
    )
