"""What can still come of a plot. `check` asks it of a file, and the rules ask it after every choice.

It supposes that every roll and fight goes well and that every price can be paid, so a goal that it calls
impossible is so.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.design import numbered
from game.rules.run.stories import Change, Option
from game.rules.scenario import Goal, Plot


class Way(NamedTuple):
    """One way through a scene, with the best that can come of it."""

    scene: int
    needs: frozenset[str]
    """The flags that must be set first."""
    flags: frozenset[str]
    ships: frozenset[str]
    """The enemies that can be beaten."""
    ends_act: bool
    wins: bool

    def serves(self, goal: Goal) -> bool:
        return self.ends_act or goal.target in (self.flags if goal.kind == "flag" else self.ships)


def _way(scene: int, needs: Collection[str], changes: list[Change], ships: Collection[str]) -> Way:
    changes = [change for change in changes if change.passage or not change.ending]
    return Way(
        scene,
        frozenset(filter(None, needs)),
        frozenset(change.flag for change in changes if change.flag),
        frozenset(ships),
        any(change.passage for change in changes),
        any(change.ending for change in changes),
    )


def option_way(scene: int, requires: tuple[str, ...], option: Option) -> Way:
    """Return the way through an option of an event that requires some flags."""
    results = [result for result in (option.then, option.otherwise) if result]
    fights = [result.battle for result in results if result.battle]
    ships = [name for fight in fights for name in numbered(fight.ships + fight.hidden + fight.late)]
    return _way(
        scene, (*requires, option.flag), [each for result in results for each in result.changes], ships
    )


def ways(plot: Plot) -> Iterator[Way]:
    for number, scene in enumerate(plot.scenes):
        if scene.terms:
            yield _way(number, scene.requires, [scene.terms.won, scene.terms.lost], scene.ships)
        else:
            yield from (
                option_way(number, scene.requires, o) for o in plot.campaign.story[scene.story].options
            )


@dataclass
class Prospect:
    """All that may have happened by the end of an act."""

    flags: set[str]
    ships: set[str] = field(default_factory=set)
    scenes: set[int] = field(default_factory=set)
    ends_act: bool = False
    wins: bool = False

    def add(self, way: Way) -> None:
        self.flags |= way.flags
        self.ships |= way.ships
        self.scenes.add(way.scene)
        self.ends_act, self.wins = self.ends_act or way.ends_act, self.wins or way.wins

    def follow(self, open_ways: list[Way]) -> None:
        """Add each way whose flags can be set, by those before it or after it."""
        waiting: dict[str, list[Way]] = defaultdict(list)
        todo = list(open_ways)
        while todo:
            way = todo.pop()
            if missing := way.needs - self.flags:
                waiting[min(missing)].append(way)
            else:
                self.add(way)
                todo += [each for flag in way.flags for each in waiting.pop(flag, ())]

    def meets(self, goal: Goal) -> bool:
        if goal.kind == "flag":
            return goal.target in self.flags
        return goal.target in self.ships if goal.kind in ("destroy", "capture") and goal.target else True


def first_impossible(
    plot: Plot, open_ways: list[Way], prospect: Prospect, act: int = 0, met: int = 0
) -> tuple[int, int] | None:
    """Return the act and the place in it of the first goal that cannot be met, if there is one.

    It starts in `act`, of which `met` goals are behind, and adds to `prospect` all that can happen.
    """
    for number in range(act, len(plot.acts)):
        prospect.follow([way for way in open_ways if plot.scenes[way.scene].act in (None, number)])
        goals = list(enumerate(plot.acts[number].goals))[met if number == act else 0 :]
        unmet = next((place for place, goal in goals if not prospect.meets(goal)), None)
        if unmet is not None and not prospect.ends_act:
            return None if prospect.wins else (number, unmet)
        prospect.ends_act = False
    return None
