"""The shipped challenges, and the player's own files."""

from functools import lru_cache

from game.content.content import Content
from game.content.scenarios import Listing, folder_scenarios, shipped_scenarios
from game.rules.scenario import Scenario
from game.storage.fingerprint import fingerprint
from game.storage.scenario_results import Results
from game.ui.art.ship_art import draw_ship, picture_of
from game.ui.kit.canvas import Canvas, Line, wrap
from game.ui.kit.chrome import key_bar, list_and_detail, page_frame, picture_above, stars
from game.ui.kit.layout import split_columns
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.kit.scroll import Scroll
from game.ui.play.game_dialogs import goals
from game.ui.shell import Shell
from game.words import terms

_OWN = "Your own files"
_GROUPS = {
    "Puzzles": (
        "One round, a stacked hand, and one plan that is sure to work. The forecast follows every card that "
        "you lay, and nothing is rolled until you commit. Enter will not find the plan for you."
    ),
    "Campaigns": (
        "Stories in three acts, of about twenty minutes each. What you choose early decides who is there at "
        "the end, and which ending it is."
    ),
}


def _group(scenario: Scenario | None) -> str:
    """Return the heading under which a shipped scenario is listed. The challenges come first, under none."""
    return "Campaigns" if scenario and scenario.plot else "Puzzles" if scenario and scenario.is_puzzle else ""


@lru_cache(maxsize=1)
def shipped(content: Content) -> list[Listing]:
    """Return the shipped challenges, without the lessons. They are read once for the content in use."""
    return [each for each in shipped_scenarios(content) if each.scenario and not each.scenario.practice]


class ChallengesPage(Page):
    def __init__(self, shell: Shell) -> None:
        self.shell, self.shipped = shell, shipped(shell.content)
        self.results, self.folder = Results(shell.saves.history()), shell.saves.scenario_folder()
        self.menu = Menu[int](self._choose, numbered=False)
        self.scroll = Scroll()
        self._read()
        rows = enumerate(self.listings[: self.listings.index(_OWN)])
        unbeaten = (n for n, row in rows if isinstance(row, Listing) and not self._stars(row.scenario))
        self.menu.cursor = next(unbeaten, 0)

    def _read(self) -> None:
        """Read the player's folder and fill the menu. A row that is only text is a heading."""
        self.listings: list[Listing | str] = []
        for heading in ("", *_GROUPS):
            group = [listing for listing in self.shipped if _group(listing.scenario) == heading]
            self.listings += [heading, *group] if heading else group
        self.listings += [_OWN, *folder_scenarios(self.shell.content, self.folder)]
        scenarios = [row.scenario for row in self.listings if isinstance(row, Listing) and row.scenario]
        self._best = {id(scenario): self.results.best(scenario) for scenario in scenarios}
        self.menu.set(self._item(n, listing) for n, listing in enumerate(self.listings))

    def _stars(self, scenario: Scenario | None) -> int:
        entry = self._best.get(id(scenario))
        return entry.result.stars if entry else 0

    def _item(self, n: int, listing: Listing | str) -> Item[int]:
        if isinstance(listing, str):
            return Item(
                listing, n, str(len(self.listings) - n - 1) if listing == _OWN else "", style="heading"
            )
        if not (scenario := listing.scenario):
            return Item(listing.name, n, "broken", note_style="bad")
        won = self._stars(scenario)
        return Item(
            scenario.name, n, stars(won, 1 + len(scenario.bonuses)), note_style="accent" if won else "dim"
        )

    def _choose(self, n: int) -> None:
        """Start a challenge. The player's own file is read again first, since it may have been edited."""
        row = self.listings[n]
        listing = row if isinstance(row, Listing) else None
        if n >= self.listings.index(_OWN):
            self._read()
            source, files = listing and listing.source, self.listings[self.listings.index(_OWN) :]
            listing = next(
                (each for each in files if isinstance(each, Listing) and each.source == source), None
            )
        elif listing is None:
            self.menu.cursor = n + 1
            return
        if listing and listing.scenario:
            self.shell.start(listing.scenario, briefed=True)
        else:
            self.shell.notify("The folder has been read again.", "text")

    def draw(self, canvas: Canvas) -> None:
        scenarios = [listing.scenario for listing in self.shipped if listing.scenario]
        total = f"★ {sum(map(self._stars, scenarios))} of {sum(1 + len(s.bonuses) for s in scenarios)}"
        side, room = list_and_detail(page_frame(canvas, "Challenges", total, height=30), 26)
        self.menu.draw(side)
        listing = self.listings[self.menu.cursor]
        lines = self._about(listing, min(room.width - 2, 76))
        picture, below = picture_above(room, len(lines))
        if isinstance(listing, Listing) and listing.scenario and picture:
            self._draw_ships(picture, listing.scenario)
            room = below
        self.scroll.draw(room, lines)
        key_bar(canvas, self.shell.keymap, self.keys(), [("help", "help")])

    def _draw_ships(self, canvas: Canvas, scenario: Scenario) -> None:
        """Draw the player's ship and, unless it hides, the first enemy."""
        ours, theirs = split_columns(canvas, canvas.width // 2, canvas.width // 2)
        draw_ship(ours, picture_of(scenario.player.design))
        enemies = scenario.encounters[0].enemies if scenario.encounters else ()
        if seen := next((entry for entry in enemies if not entry.hidden and entry.arrives == 1), None):
            draw_ship(theirs, picture_of(seen.design), "enemy", left=True)

    def _about(self, listing: Listing | str, width: int) -> list[Line]:
        if isinstance(listing, str) and listing in _GROUPS:
            return wrap([(f"{listing}\n\n", "bright bold"), (_GROUPS[listing], "text")], width)
        if isinstance(listing, str):
            return wrap(
                [
                    ("Your own files\n\n", "bright bold"),
                    (
                        "A challenge is one short YAML file. Those that you put in this folder are "
                        "listed here:\n\n",
                        "text",
                    ),
                    (f"{self.folder}\n\n", "accent"),
                    ("docs/authors/scenarios.md tells how to write one.", "text"),
                ],
                width,
            )
        if not (scenario := listing.scenario):
            return wrap(
                [(f"{listing.name} cannot be played\n\n", "bad bold"), (str(listing.error), "text")], width
            )
        rules = "  classic rules" if scenario.rules.name == "classic" else ""
        lines = wrap([(scenario.name, "bright bold"), (rules, "dim")], width)
        lines += [*wrap([(scenario.briefing.strip(), "text")], width), [], *goals(scenario, width)]
        if entry := self._best[id(scenario)]:
            result = entry.result
            earned = terms.count(result.stars, "star") if result.won else "lost"
            advised = ", with advice" if result.advised else ""
            text = f"Best: {earned}, score {result.score:,}{advised}, seed {result.seed}"
            lines += wrap([(text, "good" if result.won else "dim")], width)
        return [*lines, [(f"Fingerprint {fingerprint(scenario)}", "dim")]]

    def act(self, action: str) -> bool:
        if self.scroll.turn(action):
            return True
        self.scroll.top = 0
        return self.menu.act(action)

    def keys(self) -> list[KeyHint]:
        listing = self.listings[self.menu.cursor]
        playable = isinstance(listing, Listing) and listing.scenario
        heading = isinstance(listing, str) and listing in _GROUPS
        more = [("left right", "read on")] if self.scroll.needed else []
        return [
            ("accept", "play" if playable else "the first" if heading else "read again"),
            ("up down", "choose"),
            *more,
            ("back", "back"),
        ]

    def subject(self) -> str:
        return "challenges"

    def help(self) -> str:
        return (
            "Each challenge is a short game that turns on one rule. Winning earns the first star, and each "
            "further goal met in the same game earns another.\n\n"
            f"Scenario files in {self.folder} are listed at the end. A broken one shows what is wrong "
            "with it.\n\nResults go by a scenario's content and not by its title. Two copies are the same "
            "challenge if their fingerprints are."
        )
