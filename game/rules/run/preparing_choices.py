"""The choice that spends days of lead at a sector's exit on a reward, before the boss."""

from dataclasses import dataclass

from game.rules.choice import Choice, Offer, Verb
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.run import rewards
from game.rules.run.pursuit import campaign_of, lead, run_of
from game.rules.run.sector_choices import at_exit
from game.rules.travel.days import death_chance, wait
from game.rules.travel.voyage_choice import VoyageChoice


@dataclass(frozen=True)
class PrepareOdds:
    reward: str
    """The kind of which there will be a choice."""
    days: int
    lead: int
    """The days of lead over the fleet that will be left."""
    death: float


def _days(game: Game) -> dict[str, int]:
    shop = campaign_of(game).shop
    return shop.preparing if shop and not run_of(game).cleared else {}


def still_to_prepare(game: Game) -> dict[str, int]:
    """Return the kinds of reward that days can still buy in this sector, with the days for each."""
    return {kind: days for kind, days in _days(game).items() if kind not in run_of(game).prepared}


class Prepare(VoyageChoice):
    """Stays at the exit for some days, for a choice of one kind of reward. Each kind comes once a sector."""

    verb, at_planet = Verb.PREPARE, True

    def offer(self, game: Game) -> Offer:
        if not at_exit(game) or lead(game) <= 0:
            return {}
        offer: Offer = {}
        for kind, days in _days(game).items():
            if kind in run_of(game).prepared:
                offer[Choice(self.verb, kind)] = "prepared"
            elif rewards.has_any(game, kind):
                offer[Choice(self.verb, kind)] = None if days < lead(game) else "fleet_first"
        return offer

    def odds(self, game: Game, choice: Choice) -> PrepareOdds:
        days = _days(game)[choice.what]
        return PrepareOdds(choice.what, days, lead(game) - days, death_chance(game, game.ship, {days: 1.0}))

    def days(self, game: Game, choice: Choice) -> dict[int, float]:
        return {_days(game)[choice.what]: 1.0}

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        days = _days(game)[choice.what]
        run_of(game).prepared += (choice.what,)
        wait(game, days, log)
        if not game.outcome:
            rewards.owe(game, choice.what)


KINDS = (Prepare(),)
