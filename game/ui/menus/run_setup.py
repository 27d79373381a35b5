"""What has been picked for a new run, and what the player's progress allows. It draws nothing."""

from game.content.content import Content
from game.content.run_content import StartingShip
from game.content.runs import RULE_SETS, run_scenario, twist_conflict
from game.content.twist_specs import TwistSpec
from game.logbook.progress import Progress
from game.rules.scenario import Scenario
from game.rules.tables import Rules


class RunSetup:
    """It begins as the last run was set up, as far as that is still possible."""

    def __init__(self, content: Content, progress: Progress, *, all_open: bool) -> None:
        self.content, self.progress, self._all_open = content, progress, all_open
        run = content.run
        self.difficulties, self.ladder, self.pool = run.difficulties, run.ladder, run.twists
        self.ships = [start.name for start in run.starts]
        self.ship, self.rules = self.ships[0], RULE_SETS[0]
        self.twists: list[TwistSpec] = []
        names = [each.name for each in self.difficulties]
        self._wanted = names.index(run.settings.difficulty)
        """The step that was asked for. It is kept while the cursor passes ships that cannot fly it."""
        if last := progress.last_run:
            self.ship = last.ship if last.ship in self.ships and self.is_open(last.ship) else self.ship
            self.rules = last.rules if last.rules in RULE_SETS else self.rules
            self.twists = [twist for twist in self.pool if twist.name in last.twists]
            if last.level:
                self._wanted = len(names) - 1 + last.level
            elif last.difficulty in names:
                self._wanted = names.index(last.difficulty)

    @property
    def classic(self) -> bool:
        return self.rules == "classic"

    @property
    def difficulty_text(self) -> str:
        """What the difficulty that is picked does by the chosen rules."""
        run = self.content.classic_run if self.classic else self.content.run
        return next((each.text for each in run.difficulties if each.name == self.difficulty), "")

    def _start_of(self, ship: str) -> StartingShip | None:
        starts = self.content.classic_run.starts if self.classic else self.content.run.starts
        return next((start for start in starts if start.name == ship), None)

    @property
    def start(self) -> StartingShip:
        """The ship as the chosen rules have it, or by the standard ones if it cannot fly those."""
        return self._start_of(self.ship) or self.content.run.starts[self.ships.index(self.ship)]

    @property
    def ship_rules(self) -> Rules:
        """The rules by which `start` is to be shown."""
        return self.content.rules[self.rules if self.can_fly(self.ship) else RULE_SETS[0]]

    def can_fly(self, ship: str) -> bool:
        return self._start_of(ship) is not None

    def is_open(self, ship: str) -> bool:
        return self._all_open or self.progress.is_open(ship)

    @property
    def has_ladder(self) -> bool:
        return bool(self.ladder) and all(self.rules in level.rules for level in self.ladder)

    @property
    def top_level(self) -> int:
        """The highest level that the ship may fly by the chosen rules."""
        if not self.has_ladder:
            return 0
        climbed = len(self.ladder) if self._all_open else self.progress.level_open(self.ship)
        return min(len(self.ladder), climbed)

    @property
    def last_step(self) -> int:
        return len(self.difficulties) - 1 + self.top_level

    @property
    def step(self) -> int:
        """The place in the row of the difficulties and then the levels."""
        if self._wanted <= self.last_step or self.top_level:
            return min(self._wanted, self.last_step)
        return [each.name for each in self.difficulties].index(self.content.run.settings.difficulty)

    @step.setter
    def step(self, step: int) -> None:
        self._wanted = max(0, min(self.last_step, step))

    @property
    def level(self) -> int:
        return max(0, self.step - len(self.difficulties) + 1)

    @property
    def difficulty(self) -> str:
        return self.content.run.settings.difficulty if self.level else self.difficulties[self.step].name

    def change_rules(self) -> None:
        self.rules = RULE_SETS[(RULE_SETS.index(self.rules) + 1) % len(RULE_SETS)]

    def why_not_add(self, twist: TwistSpec) -> str | None:
        """Say why a twist cannot join those that are picked."""
        return twist_conflict([twist, *self.twists], self.ship, self.rules)

    def toggle(self, twist: TwistSpec) -> None:
        picked = {each.name for each in self.twists} ^ {twist.name}
        self.twists = [each for each in self.pool if each.name in picked]

    def problem(self) -> str | None:
        """Say in a sentence why the run cannot start as it is set up."""
        if not self.is_open(self.ship):
            return f"{self.ship} is locked. Do its deed, or open everything in Settings."
        if not self.can_fly(self.ship):
            return f"{self.ship} cannot fly by the {self.rules} rules."
        conflict = self.content.classic_run.why_not() if self.classic else ""
        conflict = conflict or twist_conflict(self.twists, self.ship, self.rules) or ""
        return f"{conflict[0].upper()}{conflict[1:]}." if conflict else None

    def scenario(self) -> Scenario:
        names = [twist.name for twist in self.twists]
        return run_scenario(
            self.content, self.ship, self.difficulty, level=self.level, twists=names, rules=self.rules
        )
