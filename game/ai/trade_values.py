"""Prices each purchase, sale, hire, contract and reward of a run."""

from collections.abc import Sequence
from dataclasses import replace

from game.ai.run_values import CREDIT, WHOLE_RUN, RunValues
from game.ai.trial_values import trial_value
from game.rules.choice import Choice, Offer, Verb
from game.rules.design import Design
from game.rules.parts import Crew
from game.rules.run import deck_edits, pools, run_choices, swaps, yard
from game.rules.run.deck_edits import EDITS
from game.rules.run.market_choices import ContractOdds, HireOdds
from game.rules.run.pursuit import lead
from game.rules.run.reward_choices import PrizeOdds
from game.rules.run.run_state import Reward
from game.rules.run.shop_choices import PurgeOdds
from game.rules.travel.hexes import distance
from game.rules.travel.port import stranded

_LEAST_GAIN = 0.004
"""The least that a change to the ship must add."""
_SWAPS = 2
_FURTHER_EDIT = 0.7
"""What each further card of an edit adds, as a share of the first."""
_DELIVERED = 0.7
_ESCORT = 0.3
"""The strength that an escort adds which is as strong as the ship itself."""


class TradeValues:
    """Of the many ways to take one thing, only the likeliest are valued, and those that `also` names."""

    def __init__(
        self, values: RunValues, offer: Offer, also: Sequence[Choice] = (), passed: set[Choice] | None = None
    ) -> None:
        self.values, self.view, self.also = values, values.view, also
        self.offer = {c: why for c, why in offer.items() if not values.leaning.refuses(self.view, c)}
        self.design = self.view.ship.design
        self.passed = set() if passed is None else passed
        """The choices, less their ways, that were found to be poor. They are left out, and more are added."""

    def _gain(self, design: Design, price: int) -> float:
        return self.values.design(design) - self.values.own + self.values.credits(-price) - _LEAST_GAIN

    def _refit(self, choice: Choice) -> float:
        design, price = run_choices.refitted(self.view, choice), run_choices.refit_price(self.view, choice)
        if price < 0 and choice.target:
            # A swap is not made for the sake of the money that it raises.
            return self._gain(design, 0) - price * CREDIT / 2
        return self._gain(design, price)

    def worths(self) -> dict[Choice, float]:
        """Return the value of the open choices. A dismissal that frees a bunk has that of the exchange."""
        ways: dict[Choice, list[Choice]] = {}
        for choice, reason in self.offer.items():
            if reason is None and (thing := choice._replace(target="")) not in self.passed:
                ways.setdefault(thing, []).append(choice)
        likely = [choice for each in ways.values() for choice in self._likeliest(each)]
        likely += [choice for choice in self.also if self.offer.get(choice, "closed") is None]
        worths = {choice: self._plain(choice) for choice in likely}
        for choice, reason in self.offer.items():
            exchange = self._replace(choice) if reason == "no_bunk" and choice not in self.passed else None
            if exchange and exchange[1] > 0:
                worths[exchange[0]] = max(worths.get(exchange[0], 0.0), exchange[1])
            elif exchange:
                self.passed.add(choice)
        for thing, each in ways.items():
            if max([worths.get(way, -1.0) for way in each]) < 0:
                self.passed.add(thing)
        return worths

    def _likeliest(self, ways: list[Choice]) -> list[Choice]:
        first = ways[0]
        if first.verb == Verb.SELL:
            # A sale that makes room is made as a swap, and money is raised by one only to get away.
            return ways if stranded(self.view) else []
        if first.verb == Verb.DISMISS:
            return []
        if first.what.startswith(yard.FIXED) and not any(gun.fixed for gun in self.design.guns.values()):
            return []
        if len(ways) == 1:
            return ways
        goods = run_choices.goods_of(self.view, first)
        if goods and goods.kind in EDITS:
            variants = [run_choices.refitted(self.view, way) for way in ways]
            return [ways[place] for place, _ in self.values.scale.best_ways(variants, 1)]
        return ways if goods and goods.kind == "item" else self._likeliest_swaps(ways)

    def _likeliest_swaps(self, ways: list[Choice]) -> list[Choice]:
        """Return the swap of the cheapest parts, and for a weapon that of the weakest weapon."""
        view, guns, name = self.view, self.design.guns, ways[0].what
        ways = sorted(ways, key=lambda way: swaps.proceeds(view, name, way.target))
        if not yard.fitting_named(view, name).part.weapon:
            return ways[:_SWAPS]
        for_guns = [way for way in ways if not guns.keys().isdisjoint(swaps.sold(view, name, way.target))]
        return list(dict.fromkeys([ways[0], *for_guns[:_SWAPS]]))

    def _plain(self, choice: Choice) -> float:
        view, values, design = self.view, self.values, self.design
        if goods := run_choices.goods_of(view, choice):
            return self._goods(choice, goods)
        match choice.verb:
            case Verb.FIT | Verb.SELL:
                return self._refit(choice)
            case Verb.TRADE:
                return self._refit(choice) + values.hull(view.ship.max_hull) / 3
            case Verb.DISMISS:
                return min(-_LEAST_GAIN, self._gain(_without(design, choice.what), 0))
        match odds := run_choices.CHOICES.odds(view, choice):
            case HireOdds():
                hunger = values.feeding(int(not odds.member.robot), odds.price)
                return self._gain(_joined(design, odds.member), odds.price) + hunger
            case ContractOdds():
                return self._contract(odds)
            case PrizeOdds():
                return self._prize(choice, odds)
            case PurgeOdds():
                purged = replace(design, deck=deck_edits.edited(view, pools.REMOVE, odds.card))
                late = odds.days + self.values.campaign.pursuit.near > lead(view)
                days = odds.days * values.day * (1 + late) - values.food(-odds.days)
                return self._gain(purged, 0) - days - WHOLE_RUN * odds.death
        return trial_value(values, choice)

    def _goods(self, choice: Choice, goods: Reward) -> float:
        view, values = self.view, self.values
        paid = values.credits(-run_choices.refit_price(view, choice)) - _LEAST_GAIN
        match goods.kind:
            case "credits":
                return values.credits(goods.amount)
            case "delay":
                return goods.amount * values.day + paid
            case "item":
                dropped = [values.item(item) for item in view.ship.items if item.name == choice.target]
                return values.item(values.campaign.items[goods.name]) - sum(dropped[:1]) + paid
            case "repairs":
                system, ports = view.voyage.system, view.rules.ports
                bill = (
                    values.credits(goods.amount * ports.hull) + goods.amount / ports.hull_a_day * values.day
                )
                return bill if system and system.port else max(bill, values.hull(goods.amount) * 0.7)
        gain = self._refit(choice)
        if goods.kind in EDITS and choice.verb == Verb.TAKE and gain > 0:
            return gain * (1 + _FURTHER_EDIT * (goods.amount - 1))
        return gain

    def _contract(self, odds: ContractOdds) -> float:
        voyage, contract = self.view.voyage, odds.contract
        there = distance(contract.to, voyage.destination)
        detour = odds.distance + there - distance(voyage.at, voyage.destination)
        if detour > 3 or odds.lead < 3 * odds.distance:
            return -_LEAST_GAIN
        mouths = contract.size if contract.kind == "passengers" else 0
        food = mouths * 3 * odds.distance * self.view.rules.ports.ration
        return (
            self.values.credits(_DELIVERED * contract.pay - food)
            + self.values.feeding(mouths, 0)
            - _LEAST_GAIN
        )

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
            for old in sorted(design.crew[1:], key=lambda member: (len(member.talents), member.dex))[:1]
        ]
        return max(swaps, key=lambda swap: swap[1], default=None)


def _without(design: Design, name: str) -> Design:
    return replace(design, crew=tuple(member for member in design.crew if member.name != name))


def _joined(design: Design, member: Crew) -> Design:
    return replace(design, crew=tuple(sorted((*design.crew, member), key=lambda each: -each.piloting)))
