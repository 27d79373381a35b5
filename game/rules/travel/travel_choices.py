"""The choices between fights that every game has. Each kind has its offer, odds and effect in one class."""

from dataclasses import dataclass

from game.rules.choice import Choice, Offer, Verb
from game.rules.event_log import Log
from game.rules.game_state import Game, Outcome
from game.rules.travel import jumps, port
from game.rules.travel.days import death_chance, next_repair, pass_days, wait
from game.rules.travel.jump_odds import JumpOdds, jump_odds
from game.rules.travel.travel_events import Climbed, Skimmed, Waited
from game.rules.travel.voyage_choice import ChoiceTable, VoyageChoice

CLIMB = Choice(Verb.CLIMB)
CLIMB_OUT = Choice(Verb.CLIMB, "out")
SKIM = Choice(Verb.SKIM)
RESTOCK = Choice(Verb.RESTOCK)
MEND = Choice(Verb.MEND)
DRIFT = Choice(Verb.DRIFT)

_MENDING_DAYS = 7
"""The longest that one `mend` keeps at a system before asking again."""


class Buy(VoyageChoice):
    """Buys one of a port's routine wares."""

    verb, at_planet = Verb.BUY, True

    def _choices(self) -> list[Choice]:
        return [Choice(self.verb, ware) for ware in port.WARES]

    def _ware(self, choice: Choice) -> str:
        return choice.what

    def offer(self, game: Game) -> Offer:
        system = game.voyage.system
        if not (system and system.port):
            return {}
        return {choice: port.why_not_buy(game, self._ware(choice)) for choice in self._choices()}

    def odds(self, game: Game, choice: Choice) -> port.Bill:
        return port.bill(game, self._ware(choice))

    def days(self, game: Game, choice: Choice) -> dict[int, float]:
        days = self.odds(game, choice).days
        return {days: 1.0} if days else {}

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        port.buy(game, self._ware(choice), log)


class Restock(Buy):
    """Buys fuel, food, ammunition and system repairs at once."""

    verb = Verb.RESTOCK

    def _choices(self) -> list[Choice]:
        return [RESTOCK]

    def _ware(self, choice: Choice) -> str:
        return port.RESTOCK


@dataclass(frozen=True)
class SkimOdds:
    loads: int
    refined: bool
    days: int
    death: float
    cost: int | None = None
    """What a depot is paid, if the fuel comes from one."""


def why_not_skim(game: Game) -> str | None:
    system = game.voyage.system
    if not (system and system.has_unrefined):
        return "no_gas_giant"
    return None if game.voyage.fuel < game.ship.design.fuel_capacity else "tanks_full"


def depot_price(game: Game) -> int | None:
    """Return what a depot takes to fill the tanks, or None if the ship would skim a gas giant instead.

    A ship that cannot pay skims if it can. Otherwise the depot takes what it has, and so strands nobody.
    """
    system, ship, credits = game.voyage.system, game.ship, game.voyage.credits
    if not (system and system.depot):
        return None
    price = (
        (ship.design.fuel_capacity - game.voyage.fuel) * ship.fuel_price * game.rules.ports.unrefined // 100
    )
    return None if system.gas_giant and price > credits else min(price, credits)


class Skim(VoyageChoice):
    """Fills the tanks at a gas giant, which takes time, or at a depot, which takes credits."""

    verb, at_planet = Verb.SKIM, True

    def offer(self, game: Game) -> Offer:
        return {SKIM: why_not_skim(game)}

    def odds(self, game: Game, choice: Choice) -> SkimOdds:
        ship, cost = game.ship, depot_price(game)
        days = game.rules.travel.skim_days if cost is None else 0
        loads = ship.design.fuel_capacity - game.voyage.fuel
        return SkimOdds(loads, ship.amount("refinery") > 0, days, death_chance(game, ship, {days: 1.0}), cost)

    def days(self, game: Game, choice: Choice) -> dict[int, float]:
        days = game.rules.travel.skim_days if depot_price(game) is None else 0
        return {days: 1.0} if days else {}

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        odds = self.odds(game, choice)
        if odds.refined:
            game.voyage.refined += odds.loads
        else:
            game.voyage.unrefined += odds.loads
        game.voyage.credits -= odds.cost or 0
        log.append(Skimmed(odds.loads, odds.refined, odds.days, odds.cost))
        pass_days(game, odds.days, log)


@dataclass(frozen=True)
class MendOdds:
    system: str
    who: str
    chance: float
    """The chance of success on each day."""
    most_days: int


class Mend(VoyageChoice):
    """Stops until the crew have repaired one system, or for a week."""

    verb = Verb.MEND

    def offer(self, game: Game) -> Offer:
        return {MEND: None if next_repair(game.ship) else "nothing_damaged"}

    def odds(self, game: Game, choice: Choice) -> MendOdds | None:
        if (repair := next_repair(game.ship)) is None:
            return None
        system, member, check = repair
        return MendOdds(system, member.name, check.chance(), _MENDING_DAYS)

    def days(self, game: Game, choice: Choice) -> dict[int, float]:
        if (odds := self.odds(game, choice)) is None:
            return {}
        failing, most = 1 - odds.chance, odds.most_days
        return {n: failing ** (n - 1) * (odds.chance if n < most else 1) for n in range(1, most + 1)}

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        voyage = game.voyage
        start, faults = voyage.day, len(game.ship.faults)
        while len(game.ship.faults) == faults and voyage.day - start < _MENDING_DAYS and not game.outcome:
            pass_days(game, 1, log)
        log.append(Waited(voyage.day - start, adrift=False))


class Drift(VoyageChoice):
    """Ends the game for a ship that is stranded."""

    verb = Verb.DRIFT

    def offer(self, game: Game) -> Offer:
        return {DRIFT: None} if port.stranded(game) else {}

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        wait(game, game.rules.travel.drifting_days, log, adrift=True)
        game.outcome = game.outcome or Outcome(False, "adrift")


@dataclass(frozen=True)
class ClimbOdds:
    hours: int
    risk: float
    """The chance that a jump is catastrophic after the climb."""


class Climb(VoyageChoice):
    """Climbs the gravity well, all the way or for an hour."""

    verb = Verb.CLIMB

    def offer(self, game: Game) -> Offer:
        return dict.fromkeys((CLIMB_OUT, CLIMB), None if jumps.hours_to_climb(game) else "out_of_well")

    def odds(self, game: Game, choice: Choice) -> ClimbOdds:
        left = jumps.hours_to_climb(game)
        hours = left if choice == CLIMB_OUT else min(1, left)
        return ClimbOdds(hours, min(1.0, (left - hours) / game.rules.travel.well_hours))

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        game.voyage.hours += self.odds(game, choice).hours
        log.append(Climbed(game.voyage.hours, jumps.well_risk(game)))


class Jump(VoyageChoice):
    """Jumps to a hex in reach. The engine also offers it at the start of each round of a fight."""

    verb = Verb.JUMP

    def offer(self, game: Game) -> Offer:
        if reason := jumps.why_not_jump(game):
            return {} if reason == "no_map" else {Choice(self.verb): reason}
        return {Choice(self.verb, target): None for target in jumps.targets(game)}

    def odds(self, game: Game, choice: Choice) -> JumpOdds:
        return jump_odds(game, choice.what)

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        jumps.jump(game, choice.what, log)


STOPS = (Restock(), Buy(), Skim(), Mend())
"""The kinds that every mode has as they are. Each mode has its own climb, jump and end for the stranded."""

WITHOUT_ENCOUNTERS = ChoiceTable(*STOPS, Drift(), Climb(), Jump())
"""Travel on which nobody is met, for playing out a voyage ahead of time."""
