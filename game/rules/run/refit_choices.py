"""The choices that change the ship at a shipyard: fit a part, trade up to a larger hull, sell a part."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from game.rules.choice import Choice, Offer, Verb
from game.rules.design import Design
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.run import market, rewards, yard
from game.rules.run.pursuit import campaign_of, run_of
from game.rules.run.run_events import Refitted
from game.rules.run.yard import FIXED, Figures
from game.rules.travel.voyage_choice import VoyageChoice


@dataclass(frozen=True)
class RefitOdds:
    price: int
    """It is below zero for a sale."""
    before: Figures
    after: Figures


def refit_odds(game: Game, after: Design, price: int) -> RefitOdds:
    return RefitOdds(price, yard.figures(game, game.ship.design), yard.figures(game, after))


class Refit(VoyageChoice):
    """A change to the ship's design, for a price."""

    at_planet = True

    @abstractmethod
    def refitted(self, game: Game, name: str) -> Design:
        """Return the design that the ship would have afterwards."""

    @abstractmethod
    def price(self, game: Game, name: str) -> int:
        """Return what it costs, which is below zero for a sale."""

    @abstractmethod
    def rebuild(self, game: Game, name: str) -> None:
        """Make the change, without the payment."""

    def _why_not_pay(self, game: Game, name: str) -> str | None:
        return "no_credits" if self.price(game, name) > game.voyage.credits else None

    def odds(self, game: Game, choice: Choice) -> RefitOdds:
        return refit_odds(game, self.refitted(game, choice.what), self.price(game, choice.what))

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        price = self.price(game, choice.what)
        self.rebuild(game, choice.what)
        game.voyage.credits -= price
        log.append(Refitted(self.verb, choice.what, price))


class Fit(Refit):
    """Buys a part from the port's stock. A weapon that does damage is also offered on a fixed mount."""

    verb = Verb.FIT

    def offer(self, game: Game) -> Offer:
        names = []
        for name in market.stock(game).parts:
            weapon = campaign_of(game).part(name).weapon
            names += [name, FIXED + name] if weapon and weapon.damage.count else [name]
        return {
            Choice(self.verb, name): yard.why_not_add(game, name) or self._why_not_pay(game, name)
            for name in names
        }

    def refitted(self, game: Game, name: str) -> Design:
        return yard.with_part(game, name)

    def price(self, game: Game, name: str) -> int:
        fitting, fittings = yard.fitting_named(game, name), game.ship.design.fittings
        kind = fitting.part.kind
        owned = sum(f.part.kind == kind for f in fittings) if kind in ("armor", "shields") else 0
        percent = 100 + campaign_of(game).market.rising * owned
        return market.price(game, yard.list_price(game, fitting) * percent // 100)

    def rebuild(self, game: Game, name: str) -> None:
        yard.rebuild(game, self.refitted(game, name))
        stock, sold = market.stock(game), name.removeprefix(FIXED)
        market.set_stock(game, replace(stock, parts=tuple(part for part in stock.parts if part != sold)))


class TradeUp(Refit):
    """Moves the ship's parts into a larger hull, which has no damage and no scars."""

    verb = Verb.TRADE

    def offer(self, game: Game) -> Offer:
        hull = market.stock(game).hull
        if not hull or campaign_of(game).chassis[hull].size <= game.ship.design.chassis.size:
            return {}
        reason = yard.why_not_hold(self.refitted(game, hull)) or self._why_not_pay(game, hull)
        return {Choice(self.verb, hull): reason}

    def refitted(self, game: Game, name: str) -> Design:
        return replace(game.ship.design, chassis=campaign_of(game).chassis[name])

    def price(self, game: Game, name: str) -> int:
        campaign, ship = campaign_of(game), game.ship
        old = ship.design.chassis.price * max(0, 100 - campaign.market.scar * ship.scars) // 100
        return market.price(game, (campaign.chassis[name].price - old) * campaign.market.hull_price // 100)

    def rebuild(self, game: Game, name: str) -> None:
        yard.rebuild(game, after := self.refitted(game, name))
        game.ship.hull, game.ship.scars = after.chassis.hull, 0


class Sell(Refit):
    """Sells a part in port, or wherever the ship is while a reward lacks the slots for it."""

    verb, phases = Verb.SELL, ("system", "reward")

    def offer(self, game: Game) -> Offer:
        if not (rewards.lack_slots(game) if run_of(game).rewards else market.is_open(game)):
            return {}
        names = yard.saleable(game.ship.design)
        return {Choice(self.verb, name): yard.why_not_remove(game, name) for name in names}

    def refitted(self, game: Game, name: str) -> Design:
        return yard.without_part(game.ship.design, name)

    def price(self, game: Game, name: str) -> int:
        ship, resale = game.ship, campaign_of(game).market.resale
        fitting = ship.design.fittings[yard.saleable(ship.design)[name]]
        worth, fault = yard.list_price(game, fitting) * resale // 100, ship.faults.get(name)
        if weapon := fitting.part.weapon:
            worth -= ship.spent.get(name, 0) * weapon.ammo_price
        return 0 if fault == "ruined" else -max(0, worth - (game.rules.ports.repair if fault else 0))

    def rebuild(self, game: Game, name: str) -> None:
        yard.remove_part(game, name)


KINDS = (Fit(), TradeUp(), Sell())
