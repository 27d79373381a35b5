"""Tries each thing that can change a deck's round by itself, and finds the factor that it brings."""

from math import fsum, log

from game.ai.drill import measured, table_prices
from game.ai.drill.crewed_round import HURT, Crewing
from game.ai.drill.deck_chances import SOUGHT, DeckChances
from game.ai.drill.rig import USUAL_HELM, Gained, Rig
from game.ai.drill.station_yields import boosts_of
from game.ai.drill.table_prices import Proceeds
from game.ai.drill.tally import SAME, Tally, blend
from game.ai.drill.twists import PLAIN, Condition, Helms, Twist, twist_of
from game.rules.abilities import Talent
from game.rules.cards import Card, Face
from game.rules.design import SENSORS
from game.rules.memo import MethodMemo

_AT_HELM = Twist(frozenset(("at_helm",)))
_MIDDLING = Card("8D")
_MOST_CONDITIONS = 4
"""Of one mark."""
_MOST_WORK, _USUAL_ABILITIES = 2000, 60
_CAPTURES = 0.2
"""Those that a ship with a beam makes in a round."""


def card_key(card: Card) -> tuple[object, ...]:
    return (card.face, *map(id, card.marks))


class Trials:
    """The stations have their cards from an even deal of all but one card of the hand."""

    def __init__(self, rig: Rig, deck: tuple[Card, ...]) -> None:
        self.rig, self.deck, self.chances = rig, deck, DeckChances(rig, deck)
        self.factors = MethodMemo(self._factor)
        """By a helm card and a twist, what the twist brings beyond what its tags do one by one."""
        self._rounds: dict[int, Tally] = {}
        self._marks: dict[tuple[int, Face, Twist, bool], Tally] = {}
        self._granting = False
        marks = {id(mark): mark for card in deck for mark in card.marks}.values()
        tries = len(rig.conditions) + sum([1 + len(rig.asked(mark).conditions) for mark in marks])
        self._thorough = len(deck) * tries * (1 + rig.abilities / _USUAL_ABILITIES) <= _MOST_WORK
        """Whether there is time to try abilities under each helm card that they hang on."""

        usual = rig.stand(USUAL_HELM)._replace(bench=rig.bench())
        cards: list[tuple[object, Card | None]] = [(card_key(card), card) for card in deck]
        cards.append((None, None))
        self.crewing = Crewing(rig, cards, [self.row(key, card) for key, card in cards], usual)
        self.crewed = self.crewing.deal([(self.chances.hand - 1) / len(deck)] * len(deck))
        self.crewed.shares = MethodMemo(self._share)

    def row(self, key: object, card: Card | None) -> list[float]:
        """Return a card's yield at each station, with what its marks give there on a condition."""
        row = plain = self.rig.bench().row(key, card)
        for mark in card.marks if card else ():
            for condition in self.rig.asked(mark).own:
                for chance, twist in self.chances.mixes[condition, ""]:
                    other = self.rig.bench(twist).row(key, card)
                    row = [
                        now + chance * (new - old) for now, new, old in zip(row, other, plain, strict=True)
                    ]
        return row

    def _share(self, name: str) -> float:
        """Return the share of shots that have a station's tag, or the times a round that a moment comes."""
        rig, chances, guns = self.rig, self.crewed.chances, len(self.rig.guns)
        if name == "reshuffle":
            return max(0.0, self.chances.held - 0.5 / measured.ROUNDS)
        if name == "blocked":
            return measured.MOMENTS.get(name, 0.0) if rig.design.shields else 0.0
        if name == "capture":
            return _CAPTURES * any(gun.weapon.family == "beam" for gun in rig.guns)
        if name == "here":
            return 1 / max(1, self.chances.slots)
        if name == "jam":
            return fsum(
                (chance * met if given.amount("jam") > 0 else 0.0)
                for chance, at, card in zip(
                    chances[guns], self.crewing.postings[guns].stations, self.deck, strict=False
                )
                if rig.stations[at] == SENSORS
                for met, given in boosts_of(rig.panel, rig.ship, SENSORS, card)
            )
        if not guns:
            return 0.0
        found = fsum(
            chance * met
            for chance, card in zip(chances[0], self.deck, strict=False)
            for met, given in boosts_of(rig.panel, rig.ship, rig.stations[0], card)
            if name in given.tags
        )
        if name == "wanted" and (match := rig.matching[0]):
            # Those boosts were for a ship with no helm card to match.
            found += self.chances.chance("set_pair" if match == "helm_rank" else match, "")
        return min(1.0, SOUGHT * found)

    def round(self, helm: Face, twist: Twist = PLAIN, gained: Gained = ()) -> Tally:
        stand = self.rig.stand(helm, twist, gained)
        if (found := self._rounds.get(id(stand))) is None:
            found = self._rounds[id(stand)] = self.crewed.play(stand)
        if not stand.grants or self._granting:
            return found
        granted = [self.crewed.share(asked) * self._granted(each) for asked, each in stand.proceeds.items()]
        return Tally(found.fire, found.harm, found.bonus + fsum(granted))

    def _granted(self, proceeds: Proceeds) -> float:
        """Return the worth of the talents that some actions give. What those give in turn is left out."""
        bonus, self._granting = 0.0, True
        for talent, share in proceeds.grants:
            whole = self._mark(talent, USUAL_HELM, PLAIN)
            gain = SAME.times(whole, abs(share)).gain + abs(share) * self._at_own_station(talent)
            bonus += gain if share > 0 else -gain
        self._granting = False
        return bonus

    def _at_own_station(self, mark: Talent) -> float:
        """Return what a mark adds to a middling card, at the station where it adds the most."""
        if not any("here" in effect.when for effect in mark.effects):
            return 0.0
        plain, marked = (
            self.crewing.values(self.row(card_key(card), card))
            for card in (_MIDDLING, _MIDDLING._replace(marks=(mark,)))
        )
        return log(1 + max([0.0, *[new - old for new, old in zip(marked, plain, strict=True)]]))

    def stand_in(self, helm: Face, helms: Helms) -> Face:
        """Return the helm card under which to try some abilities: a usual one, unless this one matters."""
        if helms and self._thorough:
            own, usual = self.rig.stand(helm).tags, self.rig.stand(USUAL_HELM).tags
            if any(tags <= own or tags <= usual for tags in helms):
                return helm
        return USUAL_HELM

    def _factor(self, asked: tuple[Face, Twist]) -> Tally:
        helm, twist = asked
        factor = self.round(helm, twist).over(self.round(helm))
        for tag in sorted(twist.tags):
            if (alone := Condition((tag,))) in self.rig.conditions and twist_of(alone) != twist:
                factor = factor.over(self.round(helm, Twist(frozenset((tag,)))).over(self.round(helm)))
        return factor

    def _mark(self, mark: Talent, helm: Face, place: Twist) -> Tally:
        """Return what a mark does for the whole ship in a round in which its card is laid."""
        asked = self.rig.asked(mark)
        if not (asked.anywhere or place.tags):
            return SAME
        helm = self.stand_in(helm, asked.helms)
        if (found := self._marks.get(key := (id(mark), helm, place, self._granting))) is None:

            def brings(twist: Twist) -> Tally:
                return self.round(helm, twist.plus(place), (mark,)).over(self.round(helm, twist))

            found = plain = brings(PLAIN)
            for condition in list(asked.conditions)[:_MOST_CONDITIONS]:
                mix = self.chances.mixes[condition, ""]
                found = found.times(blend([(chance, brings(twist).over(plain)) for chance, twist in mix]))
            self._marks[key] = found
        return found

    def at_helm(self, card: Card) -> Tally:
        """Return what a card's marks bring from the helm."""
        factor = SAME
        for mark in card.marks:
            factor = factor.times(
                self._mark(mark, card.face, _AT_HELM if self.rig.asked(mark).at_helm else PLAIN)
            )
        return factor

    def at_station(self, card: Card) -> Tally:
        """Return what a card's marks bring to the whole ship from a station."""
        factor = SAME
        for mark in card.marks if self.chances.slots else ():
            asked = self.rig.asked(mark)
            helms = self.chances.faces if asked.helms and asked.anywhere and self._thorough else [USUAL_HELM]
            factor = factor.times(blend([(1 / len(helms), self._mark(mark, face, PLAIN)) for face in helms]))
        return factor

    def _unshared(self, mark: Talent) -> float:
        """Return the hands that hold a mark, as a share of the cards with it that are held."""
        cards, held = max(1, sum([mark in card.marks for card in self.deck])), self.chances.held
        return (1 - (1 - held) ** cards) / (cards * held)

    def kept_back(self, card: Card, usual: Tally) -> float:
        """Return what a card's marks bring in a round in which it is held and not laid."""
        proceeds = Proceeds()
        for mark in card.marks:
            for trigger in (trigger for trigger in mark.triggers if trigger.on == "held"):
                times = table_prices.rate(trigger, {"held": 1.0}, 1.0)
                for action in trigger.do:
                    # A talent is gained once, however many cards give it.
                    proceeds.add(action, times * self._unshared(mark) if action.kind == "gain" else times)
        hull = (HURT * proceeds.mended - proceeds.hurt) / usual.harm
        return (
            hull + proceeds.fire / usual.fire + proceeds.shots / 2 + proceeds.bonus + self._granted(proceeds)
        )
