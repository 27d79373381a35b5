"""The run by the classic rules: its own layer over the content, less all that needs the standard rules."""

from dataclasses import dataclass, replace
from importlib.resources import files

from game.content.layers import FolderLayer
from game.content.problems import quoted
from game.content.run_content import RunContent
from game.rules.classic_fit import flies_classic, suits_classic
from game.rules.parts import Part
from game.rules.run.campaign import Campaign, Difficulty
from game.rules.run.classic_stories import classic_legs, classic_stories

LAYER = FolderLayer(files("assets") / "classic", "assets/classic")


def _is_classic_part(part: Part) -> bool:
    """Say whether a rare part or an upgrade suits. One that wants a card is priced for a station."""
    return suits_classic(part) and part.wants is None


@dataclass(eq=False)
class ClassicRun:
    """Everything that a classic run is set up from. It answers as `RunContent` does."""

    _run: RunContent
    """That of the content with `LAYER` over it."""
    _never_offered: frozenset[str]
    """The talents of the standard run's models, which stay theirs though the models are replaced."""
    _fault: str = ""
    """Why packs keep the run with `LAYER` from being built, if they do."""

    def __post_init__(self) -> None:
        run = self._run
        self.settings, self.difficulties, self.rules = run.settings, run.difficulties, run.rules
        self.starts = [start for start in run.starts if flies_classic(start.design)]
        """The ships that can fly it. The first is the default."""
        self._campaigns: dict[Difficulty, Campaign] = {}

    def campaign(self, difficulty: Difficulty) -> Campaign:
        """Return all that a classic run at this difficulty may meet. Each is built once."""
        if difficulty not in self._campaigns:
            self._campaigns[difficulty] = self._narrowed(self._run.campaign(difficulty))
        return self._campaigns[difficulty]

    def why_not(self) -> str:
        """Say why packs leave no classic run to play, or return nothing."""
        whole = self._run.campaign(self.difficulties[0])
        if not whole.variant.packs:
            return ""
        left = self.campaign(self.difficulties[0])
        open_stages = {leg.stage for leg in left.legs}
        lacking = [
            *(["every starting ship"] if not self.starts else []),
            *(f"the event {quoted(e)}" for e in (left.opening, left.stranded) if e and e not in left.story),
            *(f"every way through stage {leg.stage}" for leg in whole.legs if leg.stage not in open_stages),
        ]
        why = self._fault or (lacking and f"{lacking[0]} needs the standard ones")
        return f"the packs cannot be played by the classic rules: {why}" if why else ""

    def _narrowed(self, whole: Campaign) -> Campaign:
        ships = {name: design for name, design in whole.ships.items() if flies_classic(design)}
        upgrades = {base: tuple(filter(_is_classic_part, parts)) for base, parts in whole.upgrades.items()}
        campaign = replace(
            whole,
            ships=ships,
            friends={name: design for name, design in whole.friends.items() if name in ships},
            talents={
                name: talent
                for name, talent in whole.talents.items()
                if suits_classic(talent) and name not in self._never_offered
            },
            parts={name: part for name, part in whole.parts.items() if suits_classic(part)},
            rare_parts={name: part for name, part in whole.rare_parts.items() if _is_classic_part(part)},
            upgrades={base: parts for base, parts in upgrades.items() if parts},
            deck=None,
            marks={},
            items={},
        )
        return classic_legs(replace(campaign, stories=classic_stories(campaign)))
