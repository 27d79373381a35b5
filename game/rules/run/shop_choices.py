"""The choices that buy a port's cards, edits, items, talents, upgrades and delay, or work a bad card out."""

from dataclasses import dataclass, replace

from game.rules.cards import Card, find, is_bad
from game.rules.choice import Choice, Offer, Verb
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.run import deck_edits, goods, market, pools
from game.rules.run.deck_edits import deck_of
from game.rules.run.pursuit import campaign_of, run_of
from game.rules.run.reward_choices import RewardOdds, reward_odds
from game.rules.run.run_state import Reward
from game.rules.travel.days import death_chance, wait
from game.rules.travel.voyage_choice import VoyageChoice


def ware_named(game: Game, name: str) -> Reward:
    return next(ware for ware in market.stock(game).wares if ware.name == name)


def _is_cleaning(game: Game, ware: Reward, way: str) -> bool:
    return ware.kind == "remove" and bool(way) and is_bad(find(deck_of(game), way))


def price(game: Game, ware: Reward, way: str) -> int:
    """Return what a ware costs here. Some rise with each that is bought, but not to remove a bad card."""
    shop = campaign_of(game).shop
    assert shop
    bought = 0 if _is_cleaning(game, ware, way) else run_of(game).bought.get(ware.kind, 0)
    return market.price(game, ware.price + shop.rising.get(ware.kind, 0) * bought)


class Shop(VoyageChoice):
    """Buys one of a port's wares. Those whose price rises never run out."""

    verb, at_planet = Verb.SHOP, True

    def offer(self, game: Game) -> Offer:
        credits = game.voyage.credits
        return {
            Choice(self.verb, ware.name, way): reason
            or ("no_credits" if price(game, ware, way) > credits else None)
            for ware in market.stock(game).wares
            if pools.is_new(game, ware)
            for way, reason in goods.ways(game, ware).items()
        }

    def odds(self, game: Game, choice: Choice) -> RewardOdds:
        ware = ware_named(game, choice.what)
        return reward_odds(game, ware, choice.target, price(game, ware, choice.target))

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        run, shop, ware = run_of(game), campaign_of(game).shop, ware_named(game, choice.what)
        assert shop
        cleaning = _is_cleaning(game, ware, choice.target)
        goods.grant(game, ware, choice.target, price(game, ware, choice.target), log)
        if ware.kind not in shop.rising:
            stock, left = market.stock(game), goods.remainder(game, ware)
            wares = (left if each is ware else each for each in stock.wares)
            market.set_stock(game, replace(stock, wares=tuple(filter(None, wares))))
        elif not cleaning:
            run.bought = {**run.bought, ware.kind: run.bought.get(ware.kind, 0) + 1}


@dataclass(frozen=True)
class PurgeOdds:
    card: Card
    days: int
    death: float


class Purge(VoyageChoice):
    """Stops for some days, anywhere, while the crew get a bad card out of the deck."""

    verb = Verb.PURGE

    def offer(self, game: Game) -> Offer:
        if not (campaign_of(game).deck and any(map(is_bad, deck_of(game)))):
            return {}
        return {Choice(self.verb, c.id): None for c in deck_edits.candidates(game, pools.REMOVE) if is_bad(c)}

    def odds(self, game: Game, choice: Choice) -> PurgeOdds:
        rules = campaign_of(game).deck
        assert rules
        days = rules.purge_days
        return PurgeOdds(find(deck_of(game), choice.what), days, death_chance(game, game.ship, {days: 1.0}))

    def days(self, game: Game, choice: Choice) -> dict[int, float]:
        return {self.odds(game, choice).days: 1.0}

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        odds = self.odds(game, choice)
        deck_edits.remove(game, odds.card, log)
        wait(game, odds.days, log)


KINDS = (Shop(), Purge())
