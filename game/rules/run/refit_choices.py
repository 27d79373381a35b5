"""The choices that change the ship at a shipyard: fit a part, trade up to a larger hull, sell a part."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from game.rules.choice import Choice, Offer, Verb
from game.rules.design import Design
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.run import market, rewards, swaps, yard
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
    def refitted(self, game: Game, choice: Choice) -> Design:
        """Return the design that the ship would have afterwards."""

    @abstractmethod
    def price(self, game: Game, choice: Choice) -> int:
        """Return what it costs in all, which is below zero for a sale."""

    def _why_not_pay(self, game: Game, choice: Choice) -> str | None:
        return "no_credits" if self.price(game, choice) > game.voyage.credits else None

    def _pay(self, game: Game, choice: Choice, price: int, log: Log) -> None:
        game.voyage.credits -= price
        log.append(Refitted(self.verb, choice.what, price))

    def odds(self, game: Game, choice: Choice) -> RefitOdds:
        return refit_odds(game, self.refitted(game, choice), self.price(game, choice))


class Fit(Refit):
    """Buys a part from the port's stock. A weapon that does damage is also offered on a fixed mount.

    A part that lacks the slots is also offered as swaps, whose `target` is what is sold to make room.
    """

    verb = Verb.FIT

    def offer(self, game: Game) -> Offer:
        names = []
        for name in market.stock(game).parts:
            weapon = campaign_of(game).part(name).weapon
            names += [name, FIXED + name] if weapon and weapon.damage.count else [name]
        offer = {
            Choice(self.verb, n, way): why for n in names for way, why in swaps.ways_to_fit(game, n).items()
        }
        return {choice: reason or self._why_not_pay(game, choice) for choice, reason in offer.items()}

    def refitted(self, game: Game, choice: Choice) -> Design:
        return swaps.with_swap(game, choice.what, choice.target)

    def _asked(self, game: Game, name: str) -> int:
        fitting, fittings = yard.fitting_named(game, name), game.ship.design.fittings
        kind = fitting.part.kind
        owned = sum(f.part.kind == kind for f in fittings) if kind in ("armor", "shields") else 0
        percent = 100 + campaign_of(game).market.rising * owned
        return market.price(game, yard.list_price(game, fitting) * percent // 100)

    def price(self, game: Game, choice: Choice) -> int:
        return self._asked(game, choice.what) - swaps.proceeds(game, choice.what, choice.target)

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        price = self._asked(game, choice.what)
        swaps.fit(game, choice.what, choice.target, log)
        stock, sold = market.stock(game), choice.what.removeprefix(FIXED)
        market.set_stock(game, replace(stock, parts=tuple(part for part in stock.parts if part != sold)))
        self._pay(game, choice, price, log)


class TradeUp(Refit):
    """Moves the ship's parts and any bulkheads into a larger hull, which has no damage and no scars."""

    verb = Verb.TRADE

    def offer(self, game: Game) -> Offer:
        choice = Choice(self.verb, hull := market.stock(game).hull)
        if not hull or campaign_of(game).chassis[hull].size <= game.ship.design.chassis.size:
            return {}
        return {choice: yard.why_not_hold(self.refitted(game, choice)) or self._why_not_pay(game, choice)}

    def refitted(self, game: Game, choice: Choice) -> Design:
        design, known = game.ship.design, campaign_of(game).chassis
        old, new = design.chassis, known[choice.what]
        bulkheads = old.hull - known.get(old.name, old).hull
        return replace(design, chassis=replace(new, hull=new.hull + bulkheads) if bulkheads else new)

    def price(self, game: Game, choice: Choice) -> int:
        campaign, ship = campaign_of(game), game.ship
        old = ship.design.chassis.price * max(0, 100 - campaign.market.scar * ship.scars) // 100
        return market.price(
            game, (campaign.chassis[choice.what].price - old) * campaign.market.hull_price // 100
        )

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        self._pay(game, choice, self.price(game, choice), log)
        yard.rebuild(game, after := self.refitted(game, choice))
        game.ship.hull, game.ship.scars = after.chassis.hull, 0


class Sell(Refit):
    """Sells a part in port, or wherever the ship is while a reward lacks the slots for it."""

    verb, phases = Verb.SELL, ("system", "reward")

    def offer(self, game: Game) -> Offer:
        if not (rewards.lack_slots(game) if run_of(game).rewards else market.is_open(game)):
            return {}
        names = game.ship.design.saleable
        return {Choice(self.verb, name): yard.why_not_remove(game, name) for name in names}

    def refitted(self, game: Game, choice: Choice) -> Design:
        return yard.without_part(game.ship.design, choice.what)

    def price(self, game: Game, choice: Choice) -> int:
        return -yard.sale_price(game, choice.what)

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        self._pay(game, choice, self.price(game, choice), log)
        yard.remove_part(game, choice.what)


KINDS = (Fit(), TradeUp(), Sell())
