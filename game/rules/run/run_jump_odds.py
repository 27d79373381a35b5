"""The odds of a jump in a run, where the fleet, the chart and the contracts bear on it."""

from dataclasses import dataclass
from math import fsum
from operator import mul

from game.rules.game_state import Game
from game.rules.memo import Memo
from game.rules.run import pursuit, sector_setup, sites
from game.rules.run.campaign import Sign
from game.rules.travel.hexes import Hex, hex_at, place
from game.rules.travel.jump_odds import JumpForecast, JumpOdds, durations
from game.rules.travel.jumps import Course


@dataclass(frozen=True)
class RunJumpOdds(JumpOdds):
    sign: Sign | None
    """The chart's sign at the target, or None for an empty hex."""
    fight: float
    """The chance of a fight on arriving at the target, not counting the fleet."""
    lead: tuple[int, int]
    """The least and most days of lead over the fleet at the target, unless the ship gets lost."""
    overtaken: float
    """The chance of landing in a hex that the fleet holds."""
    pay: int
    """The pay of the contracts that end at the target."""
    site: sites.SiteOdds | None


class RunJumpForecast(JumpForecast):
    def __init__(self, game: Game, *, climbed: bool = False) -> None:
        super().__init__(game, climbed=climbed)
        self._run = pursuit.run_of(game)
        self._leads = Memo[int, int](lambda column: pursuit.lead(game, hex_at(column, 1)))
        self._fleet_first: dict[int, Memo[int, float]] = {}

    def _last_day(self) -> int:
        return pursuit.last_day(self._game)

    def odds(self, target: Hex) -> RunJumpOdds:
        course, landing, fields = self._figures(target)
        run, ahead, (least, most) = self._run, self._leads[place(target)[0]], fields["days"]
        fleet_first = map(self._fleet_chances(course).__getitem__, landing.columns)
        fields["sign"] = run.sign(target)
        fields["fight"] = sector_setup.fight_chance(self._game, target) / 100
        fields["lead"] = (ahead - most, ahead - least)
        fields["overtaken"] = min(1.0, fsum(map(mul, landing.chances.values(), fleet_first)))
        fields["pay"] = sum([contract.pay for contract in run.contracts if contract.to == target])
        fields["site"] = sites.shown(self._game, target)
        return RunJumpOdds.of(fields)

    def _fleet_chances(self, course: Course) -> Memo[int, float]:
        """Return, for each column, the chance that the fleet holds it when a jump of this length ends."""
        if course.distance not in self._fleet_first:
            days, leads = durations(course), self._leads

            def held(column: int) -> float:
                lead = leads[column]
                return fsum([chance for count, chance in days.items() if count >= lead])

            self._fleet_first[course.distance] = Memo(held)
        return self._fleet_first[course.distance]


def jump_odds_in_run(game: Game, target: Hex, *, climbed: bool = False) -> RunJumpOdds:
    """Return the odds of a jump to a hex in reach, from here or, if `climbed`, from the top of the well."""
    return RunJumpForecast(game, climbed=climbed).odds(target)
