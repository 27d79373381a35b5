"""The plain plan of a ship whose own rule counts its cards, where the highest card at the helm will not do.

A few plans are laid out for each helm card, and compared by a rough figure. The enemy's fire is left out.
"""

from collections.abc import Callable, Iterator
from math import fsum

from game.rules.cards import Card
from game.rules.choice import Verb
from game.rules.effects import Effect
from game.rules.fight import checks, intents, next_rank, planning, stations
from game.rules.fight.boosts import boost
from game.rules.fight.gunnery import line_up
from game.rules.fight.plan import Plan
from game.rules.fight.state import Combatant, Fight
from game.rules.vocabulary import COUNTS

_MOST_HELMS = 7
_AC, _JOB, _WORTH, _TROUBLE = 0.8, 2.0, 0.25, 4.0
"""In points of damage: a point of AC, a job that is no shot, a point of its card, and a club's trouble."""
_PUT_BY, _FOLLOWED = 0.25, 0.35
"""As shares of the guns' dice: a card kept for a rule that counts the sleeve, and the next rank to come."""


def _counting(ship: Combatant) -> list[Effect]:
    """Return the effects of a ship's own rule that count its cards, or look back at last round's."""
    effects = [effect for trait in ship.design.traits for effect in trait.effects]
    return [e for e in effects if (e.per and COUNTS[e.per].scope != "ship") or "one_up" in e.when]


def has_counting_rule(ship: Combatant) -> bool:
    return bool(_counting(ship))


class OwnRulePlan:
    """`fill` gives a plan's idle hands something to do. What is already `laid` is never changed."""

    def __init__(self, fight: Fight, laid: Plan, fill: Callable[[Plan], Plan]) -> None:
        self._fight, self._ship, self._laid, self._fill = fight, fight.player, laid, fill
        self._counts = {effect.per for effect in _counting(self._ship)}
        guns = sorted([gun.weapon.damage.mean for gun in self._ship.design.guns.values()], reverse=True)
        self._dice = fsum(guns[: len(self._ship.crew)])

    def best(self, plain: Plan) -> Plan:
        """Return the best of a plain plan and those that play to the rule, after any one swap that helps."""
        best = max(dict.fromkeys([plain, *self._starts()]), key=self._worth)
        swaps = best.swaps([], (), len(self._laid.jobs))
        return max([best, *swaps], key=self._worth)

    def _starts(self) -> Iterator[Plan]:
        ship, laid = self._ship, self._laid
        free = [card for card in planning.helm_cards(ship) if card not in laid.laid + laid.sleeve]
        for helm in [laid.helm] if laid.helm else free[:_MOST_HELMS]:
            start = laid.with_helm(helm)
            if planning.free_hands(ship, start) >= 0:
                for held in dict.fromkeys(self._held_back(helm, planning.free_cards(ship, start))):
                    # The cards in a plan's sleeve are passed over as it is filled.
                    yield self._fill(start._replace(sleeve=laid.sleeve + held))._replace(sleeve=laid.sleeve)

    def _held_back(self, helm: Card, cards: list[Card]) -> Iterator[tuple[Card, ...]]:
        """Yield each set of cards that the rule gives a reason to keep from the stations."""
        ship = self._ship
        yield ()
        if following := next_rank.successor(ship, helm, cards):
            yield (following,)
        if "unlaid_suit" in self._counts:
            yield tuple([card for card in cards if card.suit == helm.suit])
        if "suits" in self._counts:
            highest = {card.suit: card for card in (*reversed(cards), helm)}
            yield tuple([card for card in cards if card not in highest.values()])
        if "from_sleeve" in self._counts:
            yield tuple([card for card in cards if card not in ship.sleeve])
            yield tuple(cards[: ship.amount("sleeve")])
        if "unlaid" in self._counts:
            yield tuple(cards)

    def _worth(self, plan: Plan) -> float:
        fight, ship = self._fight, planning.in_force(self._ship, plan)
        worth = _AC * ship.ac - (_TROUBLE if checks.club(ship) else 0.0) + self._next_round(plan)
        for job in plan.jobs:
            other = stations.opposed(fight, ship, job)
            card = boost(ship, job.station, job.card, other)
            if job.verb is not Verb.FIRE:
                worth += _JOB * (1 + card.wanted) + _WORTH * card.worth
            elif other and not intents.why_not_shot(ship, gun := ship.design.guns[job.what], other):
                shot = line_up(ship, gun, other, ship.pilot, card)
                worth += shot.harm()[0] if shot.count else shot.chance * gun.weapon.weight
        return worth

    def _next_round(self, plan: Plan) -> float:
        """Return what the cards that a plan leaves are worth to the rule in the next round."""
        ship, share = self._ship, 0.0
        if "from_sleeve" in self._counts:
            # A rule that pays for a set number of cards has no use for more.
            enough = max([effect.every for effect in _counting(ship) if effect.per == "from_sleeve"])
            count = len(planning.kept(ship, plan))
            share += _PUT_BY * (min(count, enough) if enough > 1 else count)
        if plan.helm and next_rank.counts_up(ship):
            kept = planning.kept(ship, plan)
            share += _FOLLOWED * next_rank.chance_to_be_dealt(
                ship, plan.helm, kept, planning.least_dealt(ship)
            )
        return share * self._dice
