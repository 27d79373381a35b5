"""One deck in one rig: the average round, with the helm and the stations given the cards that suit them."""

from math import fsum
from typing import NamedTuple

from game.ai.drill.deal_odds import HandOdds, lower_of_two, picks
from game.ai.drill.rig import USUAL_HELM, Rig
from game.ai.drill.tally import SAME, Tally, blend
from game.ai.drill.trials import Trials, card_key
from game.ai.drill.twists import CHOSEN, Condition, twist_of
from game.rules.cards import ORDER, Card, Face
from game.rules.memo import MethodMemo

_HELM_COST = 0.6
"""The share of a card's worth at a station that counts against giving it to the helm."""
_GLUT = 8.0
"""The fire, in hulls of an enemy, of which half is wasted for want of targets."""
_RARE = 0.03
"""The chance below which a set is not worth trying."""


class _Option(NamedTuple):
    """A card at the helm."""

    plain: Tally
    best: Tally
    chance: float
    """That the hand also has a set or the like which pays, and so gives the `best` round."""


class _Marks(NamedTuple):
    """What a card's marks bring at a station, and when it is held back."""

    laid: Tally = SAME
    kept: float = 0.0

    @property
    def draw(self) -> float:
        return self.laid.gain - self.kept


class DeckDrill:
    """A `brief` drill tries no condition but the helm card that a gun wants."""

    def __init__(self, rig: Rig, deck: tuple[Card, ...], *, brief: bool = False) -> None:
        self.rig, self.deck = rig, deck
        self._choices = rig.choices
        if brief:
            self._choices = {
                tags: [each for each in asked if not each[0].per]
                for tags, asked in rig.choices.items()
                if not twist_of(Condition(tags)).tags.isdisjoint(rig.matching)
            }
        self._unchosen = [] if brief else rig.circumstances
        self.trials = trials = Trials(rig, deck)
        self._steady: dict[tuple[Condition, Face], Tally] = {}
        self._helms = MethodMemo(self._helm)
        self._options = options = [self._option(card) for card in deck]
        self._forced = lower_of_two(trials.chances.faces)
        self._usual = Tally(*[fsum([option.best[at] for option in options]) / len(deck) for at in (0, 1)])
        marks = [self._marks(card) for card in deck]
        self._draws = draws = [each.draw for each in marks]
        share = _HELM_COST * min(1, trials.chances.slots)
        costs = [
            share * max(0.0, demand + draw) + each.kept
            for demand, draw, each in zip(trials.crewing.demand, draws, marks, strict=False)
        ]
        self._weights, _ = self._steer(costs, self._usual)
        tally, self._at_helm = self._steer(costs, self._weights)

        # Those rounds had their stations' cards from an even deal. The helm has in fact picked first.
        left = [max(0.0, trials.chances.held - chance) for chance in self._at_helm]
        self._crewed = crewed = trials.crewing.deal(left, draws if any(draws) else None)
        crewed.shares, stand = trials.crewed.shares, rig.stand(USUAL_HELM)
        tally = tally.times(crewed.play(stand).over(trials.crewed.play(stand)))
        for card, each, held, laid in zip(deck, marks, left, crewed.laid, strict=True):
            if card.marks:
                laid = min(held, laid)
                tally = tally.times(each.laid, laid).times(Tally(1.0, 1.0, each.kept), held - laid)
        self.average = tally._replace(fire=tally.fire / (1 + tally.fire / (_GLUT * rig.panel.hull)))

    def _marks(self, card: Card) -> _Marks:
        if not card.marks:
            return _Marks()
        return _Marks(self.trials.at_station(card), self.trials.kept_back(card, self._usual))

    def _option(self, card: Card) -> _Option:
        option = self._helms[card.face]
        if not card.marks:
            return option
        factor = self.trials.at_helm(card)
        return _Option(option.plain.times(factor), option.best.times(factor), option.chance)

    def _circumstances(self, face: Face) -> Tally:
        """Return the round under a helm card, with what comes about whether it is wanted or not."""
        trials, tally = self.trials, self.trials.round(face)
        for condition, helms, by_card in self._unchosen:
            helm = trials.stand_in(face, helms)
            if by_card or (factor := self._steady.get((condition, helm))) is None:
                mix = trials.chances.mixes[condition, face if by_card else ""]
                factor = blend([(chance, trials.factors[helm, twist]) for chance, twist in mix])
                self._steady[condition, helm] = factor
            tally = tally.times(factor)
        return tally

    def _helm(self, face: Face) -> _Option:
        trials, chosen, mean, variance = self.trials, SAME, 0.0, 0.0
        sets: list[tuple[float, float, Tally]] = []
        for tags, asked in self._choices.items():
            chance = 1.0
            for tag in tags:
                chance *= trials.chances.chance(tag, face)
            if chance < _RARE:
                continue
            factor, tied = SAME, max([CHOSEN.get(tag, 0) for tag in tags])
            for condition, helms in asked:
                helm, ways = trials.stand_in(face, helms), trials.chances.once_met(condition, face)
                factor = factor.times(blend([(p, trials.factors[helm, twist]) for p, twist in ways]))
            cost = tied * trials.crewed.lift * (1 - chance)
            if (gain := factor.gain - cost) > 0 and tied:
                sets.append((gain, chance, Tally(factor.fire, factor.harm, factor.bonus - cost)))
            elif gain > 0:
                chosen = chosen.times(factor, chance)
                mean, variance = mean + chance * gain, variance + chance * (1 - chance) * gain**2
        # The sets compete for the same cards, so only the best in the hand is laid.
        unmet, laid, gained, squares = 1.0, [], 0.0, 0.0
        for gain, chance, factor in sorted(sets, reverse=True):
            chance, unmet = chance * unmet, unmet * (1 - chance)
            laid.append((chance, factor))
            gained, squares = gained + chance * gain, squares + chance * gain**2
        chosen, mean, variance = chosen.times(blend(laid)), mean + gained, variance + squares - gained**2
        # One outcome stands for them all, with the same mean and variance.
        chance = min(1.0, mean**2 / (mean**2 + variance)) if mean > 1e-6 else 1.0
        fire, harm, bonus = SAME.times(chosen, 1 / chance)
        plain = self._circumstances(face)
        return _Option(plain, plain.times(Tally(max(0.1, fire), max(0.1, harm), bonus)), chance)

    def _steer(self, costs: list[float], usual: Tally) -> tuple[Tally, list[float]]:
        """Return the mean round and each card's chance of the helm. Rounds are weighed against `usual`."""
        held, priorities, stuck, dealt = [], [], self.rig.stuck, self.trials.chances.held
        for (plain, best, chance), cost in zip(self._options, costs, strict=True):
            held += [dealt * chance, dealt * (1 - chance)]
            priorities += [_weigh(best, usual) - cost, _weigh(plain, usual) - cost]
        free, at_helm, fire, harm, bonus = picks(held, priorities), [], 0.0, 0.0, 0.0
        for at, (plain, best, chance) in enumerate(self._options):
            met = (1 - stuck) * free[2 * at] + stuck * self._forced[at] * chance
            unmet = (1 - stuck) * free[2 * at + 1] + stuck * self._forced[at] * (1 - chance)
            at_helm.append(met + unmet)
            fire, harm = fire + met * best[0] + unmet * plain[0], harm + met * best[1] + unmet * plain[1]
            bonus += met * best[2] + unmet * plain[2]
        return Tally(fire, harm, bonus), at_helm

    def promise(self, card: Card) -> float:
        """Return about what it adds to a round to hold a card, which need not be one of the deck.

        It is far quicker than a drill of the changed deck, and good for picking out the changes to drill.
        """
        trials, chances, weights = self.trials, self.trials.chances, self._weights
        odds = chances.odds
        if card.face not in chances.faces:
            chances.odds = HandOdds([*chances.faces, card.face], chances.hand)
        (plain, best, chance), marks = self._option(card), self._marks(card)
        chances.odds, helm, forced = odds, 0.0, 0.0
        met, unmet = _weigh(best, weights), _weigh(plain, weights)
        for other, option, share in zip(self.deck, self._options, self._at_helm, strict=True):
            theirs = (
                _weigh(option.plain, weights) * (1 - option.chance)
                + _weigh(option.best, weights) * option.chance
            )
            helm += share * (chance * max(0.0, met - theirs) + (1 - chance) * max(0.0, unmet - theirs))
            if ORDER[other.face] > ORDER[card.face]:
                forced += (chance * met + (1 - chance) * unmet - theirs) / len(self.deck)
        station, crewing = 0.0, trials.crewing
        values = crewing.values(trials.row(card_key(card), card))
        for at, manned in crewing.turns:
            rivals = zip(
                self._crewed.chances[at], crewing.postings[at].values, [*self._draws, 0.0], strict=True
            )
            own = values[at] + marks.draw
            station = max(
                station, manned * fsum([p * max(0.0, own - value - draw) for p, value, draw in rivals])
            )
        helm *= 1 - self.rig.stuck
        forced *= 2 * self.rig.stuck / chances.hand
        return max(helm, station) + min(helm, station) / 2 + forced + marks.kept + min(0.0, marks.draw) / 4


def _weigh(tally: Tally, usual: Tally) -> float:
    return tally[0] / usual[0] - tally[1] / usual[1] + tally[2]
