"""The rows of the weapons screen: one for each slot action, with the target and gunner picked for it."""

from dataclasses import dataclass

from game.rules.choice import Choice
from game.rules.fight import forecast
from game.rules.fight.state import Combatant, Fight
from game.rules.queries.about_turn import Job, TurnPreview


@dataclass
class ActionRow:
    choice: Choice
    targets: list[str]
    crew: list[str]

    def next_target(self, step: int) -> None:
        self.choice = self.choice._replace(target=_cycle(self.targets, self.choice.target, step))

    def next_gunner(self) -> None:
        self.choice = self.choice._replace(who=_cycle(self.crew, self.choice.who, 1))


def _cycle(names: list[str], name: str, step: int) -> str:
    return names[(names.index(name) + step) % len(names)] if name in names else name


class ActionRows(TurnPreview):
    """The preview of a ship's turn, with a row for each of its jobs."""

    def __init__(self, fight: Fight, ship: Combatant) -> None:
        super().__init__(fight, ship)
        self.all = [ActionRow(self._first_choice(job), job.targets, job.crew) for job in self.jobs()]

    def _first_choice(self, job: Job) -> Choice:
        """Pick the target and gunner that the crew's plan has or, failing that, those with the best odds."""
        verb, what, targets, crew = job
        if planned := next((order for order in self.plan if order[:2] == (verb, what)), None):
            return planned
        choice = Choice(verb, what, targets[0] if targets else "", crew[0] if crew else "")
        choice = max([choice._replace(target=name) for name in targets] or [choice], key=self._chance)
        return max([choice._replace(who=name) for name in crew] or [choice], key=self._chance)

    def _chance(self, choice: Choice) -> float:
        odds = self.odds(choice)
        return odds.hit if isinstance(odds, forecast.ShotOdds) else getattr(odds, "chance", -1.0)
