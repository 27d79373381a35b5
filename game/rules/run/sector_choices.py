"""The choices that take a run through a sector and out of it, with the fleet behind."""

from dataclasses import dataclass

from game.rules.choice import Choice, Offer, Verb
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.run import arrival, battles, market, pursuit, sector_setup, story_play
from game.rules.run.pursuit import campaign_of, forks_ahead, guard_of, lead, run_of
from game.rules.run.run_jump_odds import RunJumpOdds, jump_odds_in_run
from game.rules.travel.days import death_chance, pass_days
from game.rules.travel.port import stranded
from game.rules.travel.travel_choices import Climb, ClimbOdds, Jump
from game.rules.travel.voyage_choice import VoyageChoice

CONFRONT = Choice(Verb.CONFRONT)
ONWARD = Choice(Verb.ONWARD)
DISTRESS = Choice(Verb.DISTRESS)


def at_exit(game: Game) -> bool:
    return game.voyage.at == game.voyage.destination


class Confront(VoyageChoice):
    """Begins the set piece that guards the sector's exit."""

    verb, at_planet = Verb.CONFRONT, True

    def offer(self, game: Game) -> Offer:
        return {CONFRONT: None} if at_exit(game) and not run_of(game).cleared else {}

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        story_play.begin(game, guard_of(game), log)


@dataclass(frozen=True)
class OnwardOdds:
    sector: str
    days: int
    head_start: int
    """Days until the fleet enters the next sector."""
    forfeited: int
    """The pay of contracts that would lapse."""
    death: float
    text: str
    rule: str
    """The name of the sector's rule, if it has one; below, what it does."""
    rule_text: str
    guard: str
    """The id of the event that guards its exit."""


def _fork(game: Game, choice: Choice) -> int:
    return [leg.name for leg, _ in forks_ahead(game)].index(choice.what) if choice.what else 0


class Onward(VoyageChoice):
    """Crosses to a sector of the next stage, once the set piece is won. All but the first are named."""

    verb = Verb.ONWARD

    def offer(self, game: Game) -> Offer:
        if not (at_exit(game) and run_of(game).cleared):
            return {}
        return dict.fromkeys([ONWARD, *(Choice(self.verb, leg.name) for leg, _ in forks_ahead(game)[1:])])

    def odds(self, game: Game, choice: Choice) -> OnwardOdds:
        campaign, run = campaign_of(game), run_of(game)
        days, (leg, guard) = campaign.pursuit.passage_days, forks_ahead(game)[_fork(game, choice)]
        return OnwardOdds(
            leg.name, days, pursuit.next_head_start(game, leg),
            sum(contract.pay for contract in run.contracts), death_chance(game, game.ship, {days: 1.0}),
            leg.text, leg.rule.name if leg.rule else "", leg.rule.text if leg.rule else "", guard.id,
        )  # fmt: skip

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        run, odds = run_of(game), self.odds(game, choice)
        run.days_ahead += max(0, lead(game))
        market.close(game, list(run.contracts), "lapsed", log)
        pass_days(game, odds.days, log)
        if not game.outcome:
            sector_setup.enter(game, run.leg + 1, _fork(game, choice), odds.head_start, log)


class Distress(VoyageChoice):
    """Begins the event for a stranded ship, which a run has in place of drifting."""

    verb = Verb.DISTRESS

    def offer(self, game: Game) -> Offer:
        return {DISTRESS: None} if stranded(game) and not at_exit(game) else {}

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        campaign = campaign_of(game)
        story_play.begin(game, campaign.story[campaign.stranded], log)


@dataclass(frozen=True)
class RunClimbOdds(ClimbOdds):
    contested: float
    fleet: bool
    """Whether it would be the fleet that contests it."""


class RunClimb(Climb):
    """A climb, or in its place a fight with the fleet or the locals, who are rolled for once in each hex."""

    def odds(self, game: Game, choice: Choice) -> RunClimbOdds:
        plain = super().odds(game, choice)
        anyone, fleet = pursuit.climb_attack_chance(game), pursuit.fleet_attack_chance(game)
        return RunClimbOdds(plain.hours, plain.risk, anyone / 100, fleet > 0)

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        run, where = run_of(game), game.voyage.at
        anyone, fleet = pursuit.climb_attack_chance(game), pursuit.fleet_attack_chance(game)
        if where in run.climbed:
            roll = game.dice.d(100)
        else:
            roll = sector_setup.stream(game, "climb").d(100)
            run.climbed += (where,)
        run.climb_day = game.voyage.day
        if roll > anyone:
            super().perform(game, choice, log)
            return
        game.voyage.hours = max(game.voyage.hours, campaign_of(game).pursuit.caught_at)
        (battles.meet_fleet if roll <= fleet else battles.meet_pickets)(game, log)


class RunJump(Jump):
    """A jump, followed by the steps of an arrival."""

    def odds(self, game: Game, choice: Choice) -> RunJumpOdds:
        return jump_odds_in_run(game, choice.what)

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        arrival.jump(game, choice.what, log)


KINDS = (Confront(), Onward(), Distress())
DEPARTURES = (RunClimb(), RunJump())
"""They are listed apart because they come last in an offer."""
