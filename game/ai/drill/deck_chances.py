"""How often a deck meets the conditions that abilities ask for."""

from functools import cached_property
from math import comb, fsum, pow

from game.ai.drill import measured, table_prices
from game.ai.drill.deal_odds import HandOdds
from game.ai.drill.rig import USUAL_HELM, Rig
from game.ai.drill.station_yields import boosts_of
from game.ai.drill.table_prices import how_often
from game.ai.drill.twists import CHOSEN, HELM_TAGS, Condition, Twist, twist_of
from game.rules.cards import SUIT, SUITS, VALUE, Card, Face
from game.rules.design import SENSORS
from game.rules.memo import Memo, MethodMemo

SOUGHT = 1.4
"""How much more often a card is laid for a talent that counts it."""
_MOST_SLOTS = 3
_WORKED_FOR = {"locked": 0.35, "aimed": 0.4}
"""The share of shots with each tag that a job brings, on a ship that has an ability which pays for it."""
_JAMMED = 0.6
"""The share of such a ship's shots that are at a jammed target, when its hand has a card that can jam."""

Mix = list[tuple[float, Twist]]
"""Twists that exclude each other, each with its chance."""


class DeckChances:
    def __init__(self, rig: Rig, deck: tuple[Card, ...]) -> None:
        self.rig, self.deck, self.faces = rig, deck, [card.face for card in deck]
        self.hand = min(rig.hand, len(deck))
        self.held = self.hand / len(deck)
        """The chance that a card is in the hand."""
        self.odds = HandOdds(self.faces, self.hand)
        self.slots = min(rig.stand(USUAL_HELM).hands, _MOST_SLOTS) if rig.ship.plan else 0
        """The stations that take cards."""
        self.mixes = MethodMemo(self._mix)
        """By a condition and a helm card, or none for any, the ways in which it can be met."""
        self._totals = Memo[str, int](lambda count: sum([rig.counts(card).get(count, 0) for card in deck]))

    def chance(self, tag: str, helm: Face) -> float:
        """Return the chance that a tag holds, or can be had, under a helm card or, with none, under any."""
        odds, rig = self.odds, self.rig
        if tag in HELM_TAGS:
            return min(
                1.0, SOUGHT * sum([tag in rig.stand(face).tags for face in self.faces]) / len(self.faces)
            )
        if not helm and tag in CHOSEN:
            return fsum([self.chance(tag, face) for face in self.faces]) / len(self.faces)
        if CHOSEN.get(tag, 0) > self.slots:
            return 0.0
        match tag:
            case "set_pair" | "pair":
                return odds.pair(helm)
            case "set_run":
                return odds.run(helm)
            case "set_flush":
                return odds.flush(helm)
            case "suited" | "helm_suit":
                return odds.suited(helm)
            case "streak":
                return odds.streak(helm)
            case "one_up":
                return odds.one_up(helm)
            case "lowest":
                return odds.lowest(helm)
            case "sleeved" | "laid_sleeved":
                return min(1.0, rig.sleeve * 0.8 / self.hand)
            case "slow" | "full":
                return 1.0
            case "stuck":
                return rig.failed
            case "target_jammed":
                return _JAMMED * self._can_jam
            case "target_smaller":
                return rig.panel.share_smaller(rig.design.chassis.size)
            case "target_larger":
                return 1 - rig.panel.share_smaller(rig.design.chassis.size + 1)
        return _WORKED_FOR.get(tag, how_often(tag))

    @cached_property
    def _can_jam(self) -> float:
        """The chance that the hand has a card beside the helm's which jams the target."""
        rig = self.rig
        if not (self.slots and rig.ship.scanners):
            return 0.0
        boosts = [each for card in self.deck for each in boosts_of(rig.panel, rig.ship, SENSORS, card)]
        share = fsum([met for met, given in boosts if given.amount("jam") > 0]) / len(self.deck)
        return 1 - pow(max(0.0, 1 - share), self.hand - 1)

    def _mix(self, asked: tuple[Condition, Face]) -> Mix:
        condition, helm = asked
        chance = 1.0
        for tag in condition.tags:
            chance *= self.chance(tag, helm)
        return [(chance * p, twist) for p, twist in self.once_met(condition, helm)] if chance else []

    def once_met(self, condition: Condition, helm: Face) -> Mix:
        """Return the ways in which a condition can be met, with their chances once its tags hold."""
        tags, count = condition
        if not count or count.startswith("copy "):
            return [(1.0, twist_of(condition))]
        spread = self._set_sizes(count, helm) if condition.counts_a_set else self._spread(count, helm)
        return [(p, Twist(frozenset(tags), ((count, n),))) for p, n in spread if p]

    def _set_sizes(self, count: str, helm: Face) -> list[tuple[float, int]]:
        """Return the chance of each number of cards that a set has, given that it is laid."""
        odds, places = self.odds, 1 + self.slots
        if count == "in_row":
            return [(1.0, 3)]
        if count == "helm_suit":
            alike = odds.suits[SUIT[helm]] if helm else max(odds.suits.values())
            return _between(min(places, odds.held_of(alike, 3)))
        alike = odds.values[VALUE[helm]] if helm else max(odds.values)
        sizes = []
        for p, n in _between(min(places, odds.held_of(alike, 2))):
            second = odds.second_pair(alike, n) if n + 2 <= places else 0.0
            sizes += [(p * (1 - second), n), (p * second, n + 2)]
        return sizes

    def _spread(self, count: str, helm: Face) -> list[tuple[float, int]]:
        """Return the chance of each number but 0 that a count can come to."""
        size, others, sure = len(self.deck), min(self.slots, self.hand - 1), 0
        if count.startswith("growth "):
            return _between(self._charges(count.partition(" ")[2]))
        if count == "unlaid":
            return _between(max(0.0, self.hand - 1 - others))
        if count == "unlaid_suit":
            alike = [self.odds.suits[SUIT[face]] - 1 for face in ([helm] if helm else self.faces)]
            return _between(SOUGHT * (self.hand - 1) * sum(alike) / len(alike) / max(1, size - 1))
        if count == "from_sleeve" and self.rig.sleeve > _MOST_SLOTS:
            # A sleeve that can fill every place is saved up, and laid all at once every other round.
            return [(0.5, int(others) + 1)]
        if count == "from_sleeve":
            return _between(min(others + 1, 0.7 * self.rig.sleeve))
        if count == "suits":
            shares = [self.odds.suits[suit] / size for suit in SUITS.values()]
            return _between(fsum([1 - (1 - share) ** ((1 + others) * 1.25) for share in shares]))
        if count == "helm_suit":
            alike = [self.odds.suits[SUIT[face]] - 1 for face in ([helm] if helm else self.faces)]
            sure, share = 1, sum(alike) / len(alike) / max(1, size - 1)
        else:
            if helm:
                sure = self.rig.counts(Card(helm)).get(count, 0)
            elif count.startswith("copies "):
                sure = 1
            share = max(0, self._totals[count] - sure) / max(1, size - 1)
        slots = self.slots + (not helm and not sure)
        chance = min(
            1.0, share * (1 + (SOUGHT - 1) * (1 - share)) * min(1.0, (self.hand - 1) / max(1, self.slots))
        )
        ways = [
            (comb(slots, n) * chance**n * (1 - chance) ** (slots - n), sure + n) for n in range(slots + 1)
        ]
        return [(p, number) for p, number in ways if number]

    def _charges(self, owner: str) -> float:
        """Return the charges that a talent, a part or a mark has in an average round."""
        marks = [mark for card in self.deck for mark in card.marks if mark.name == owner]
        growing = [each for each in (*self.rig.design.able, *marks[:1]) if each.name == owner]
        charges = 0.0
        for trigger in (trigger for each in growing for trigger in each.triggers):
            share = min(1.0, len(marks) * self.held) if marks else 1.0
            for tag in sorted(trigger.when):
                share *= self.chance(tag, "")
            rounds = measured.ROUNDS * (1.0 if trigger.on == "fight_start" else 0.45)
            points = sum([action.amount for action in trigger.do if action.kind == "grow"])
            charges += points * rounds * table_prices.rate(trigger, {}, share)
        return charges


def _between(mean: float) -> list[tuple[float, int]]:
    """Return the two whole numbers that make a mean, each with its chance, and leave out 0."""
    low = int(mean)
    return [(p, number) for p, number in ((1 - mean + low, low), (mean - low, low + 1)) if number and p > 0]
