"""Prices each purchase, sale, hire, contract and reward of a run."""

from dataclasses import replace

from game.ai.run_values import RunValues
from game.ai.trial_values import trial_value
from game.rules.choice import Choice, Offer, Verb
from game.rules.design import Design
from game.rules.parts import Crew
from game.rules.run import run_choices, yard
from game.rules.run.market_choices import ContractOdds, HireOdds
from game.rules.run.reward_choices import PrizeOdds
from game.rules.run.run_state import Reward
from game.rules.travel.hexes import distance

_LEAST_GAIN = 0.004
"""The least that a change to the ship must add."""
_DELIVERED = 0.7
_ESCORT = 0.3
"""The strength that an escort adds which is as strong as the ship itself."""


class TradeValues:
    def __init__(self, values: RunValues, offer: Offer) -> None:
        self.values, self.offer, self.view = values, offer, values.view
        self.design = self.view.ship.design
        self.now = values.design(self.design)

    def _gain(self, design: Design, price: int) -> float:
        return self.values.design(design) - self.now + self.values.credits(-price) - _LEAST_GAIN

    def worths(self) -> dict[Choice, float]:
        """Return the value of each open choice. A sale that makes room has that of the whole exchange."""
        worths = {choice: self._plain(choice) for choice, reason in self.offer.items() if reason is None}
        sales = {choice: worth for choice, worth in worths.items() if choice.verb == Verb.SELL}
        for choice, reason in self.offer.items():
            exchange = self._swap(choice, sales) if reason == "no_slots" else None
            exchange = self._replace(choice) if reason == "no_bunk" else exchange
            if exchange and exchange[0] in worths:
                worths[exchange[0]] = max(worths[exchange[0]], exchange[1])
        return worths

    def _plain(self, choice: Choice) -> float:
        view, values, design = self.view, self.values, self.design
        match choice.verb:
            case Verb.FIT | Verb.SELL | Verb.TRADE:
                mended = values.hull(view.ship.max_hull) / 3 if choice.verb == Verb.TRADE else 0.0
                return (
                    self._gain(run_choices.refitted(view, choice), run_choices.refit_price(view, choice))
                    + mended
                )
            case Verb.TAKE:
                return self._reward(choice, next(r for r in values.run.rewards if r.name == choice.what))
            case Verb.DISMISS:
                return min(-_LEAST_GAIN, self._gain(_without(design, choice.what), 0))
        match odds := run_choices.CHOICES.odds(view, choice):
            case HireOdds():
                return self._gain(_joined(design, odds.member), odds.price)
            case ContractOdds():
                return self._contract(odds)
            case PrizeOdds():
                return self._prize(choice, odds)
        return trial_value(values, choice)

    def _reward(self, choice: Choice, reward: Reward) -> float:
        values, design = self.values, self.design
        match reward.kind:
            case "talent":
                talent = values.campaign.talents[reward.name]
                return self._gain(replace(design, traits=(*design.traits, talent)), 0)
            case "credits":
                return values.credits(reward.amount)
            case "repairs":
                system = self.view.voyage.system
                bill = values.credits(reward.amount * self.view.rules.ports.hull) + 2 * values.day
                return bill if system and system.port else max(bill, values.hull(reward.amount) * 0.7)
        return self._gain(run_choices.refitted(self.view, choice), 0)

    def _contract(self, odds: ContractOdds) -> float:
        voyage, contract = self.view.voyage, odds.contract
        there = distance(contract.to, voyage.destination)
        detour = odds.distance + there - distance(voyage.at, voyage.destination)
        if detour > 3 or odds.lead < 3 * odds.distance:
            return -_LEAST_GAIN
        mouths = contract.size if contract.kind == "passengers" else 0
        food = mouths * 3 * odds.distance * self.view.rules.ports.ration
        return self.values.credits(_DELIVERED * contract.pay - food) - _LEAST_GAIN

    def _prize(self, choice: Choice, odds: PrizeOdds) -> float:
        values = self.values
        if choice.verb == Verb.RANSOM:
            return values.credits(odds.price)

        def help_of(design: Design) -> float:
            gap = values.scale.strength(design) - values.scale.strength(self.design)
            return float(_ESCORT * 1.4**gap)

        old = next(
            (escort.design for escort in values.run.escorts if escort.design.name == odds.replaces), None
        )
        new = help_of(values.run.prizes[0].design)
        return new - help_of(old) + values.credits(odds.price) - _LEAST_GAIN if old else new

    def _swap(self, wanted: Choice, sales: dict[Choice, float]) -> tuple[Choice, float] | None:
        """Return the first of the sales that best make room for a part, and the value of the exchange."""
        view, design = self.view, self.design
        crowded, price = run_choices.refitted(view, wanted), run_choices.refit_price(view, wanted)
        if crowded.overarmored or self._gain(crowded, price // 2) <= 0:
            return None
        places, short = yard.saleable(design), crowded.slots_used - design.chassis.slots

        def width(sale: Choice) -> int:
            return design.width(design.fittings[places[sale.what]].part)

        cheapest = sorted(filter(width, sales), key=lambda sale: -sales[sale] / min(short, width(sale)))
        # A weapon is missed less when another takes its place.
        guns = [sale for sale in cheapest if sale.what in design.guns and crowded.fittings[-1].part.weapon]
        exchanges = []
        for first in dict.fromkeys(cheapest[:1] + guns):
            sold, rest = [first], [sale for sale in cheapest if sale != first]
            while rest and sum(map(width, sold)) < short:
                sold.append(rest.pop(0))
            gone = {places[sale.what] for sale in sold}
            after = replace(
                crowded, fittings=tuple(f for n, f in enumerate(crowded.fittings) if n not in gone)
            )
            cost = price + sum(run_choices.refit_price(view, sale) for sale in sold)
            if not after.overfull and cost <= view.voyage.credits:
                exchanges.append((first, self._gain(after, cost) - _LEAST_GAIN))
        return max(exchanges, key=lambda exchange: exchange[1], default=None)

    def _replace(self, hire: Choice) -> tuple[Choice, float] | None:
        odds, design = run_choices.CHOICES.odds(self.view, hire), self.design
        assert isinstance(odds, HireOdds)
        if odds.price > self.view.voyage.credits:
            return None
        swaps = [
            (
                Choice(Verb.DISMISS, old.name),
                self._gain(_joined(_without(design, old.name), odds.member), odds.price),
            )
            for old in design.crew[1:]
        ]
        return max(swaps, key=lambda swap: swap[1], default=None)


def _without(design: Design, name: str) -> Design:
    return replace(design, crew=tuple(member for member in design.crew if member.name != name))


def _joined(design: Design, member: Crew) -> Design:
    return replace(design, crew=tuple(sorted((*design.crew, member), key=lambda each: -each.piloting)))
