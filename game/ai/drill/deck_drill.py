"""One deck in one rig: the average round, with the helm and the stations given the cards that suit them."""

from math import comb, fsum, log

from game.ai.drill import measured, table_prices
from game.ai.drill.crewed_round import HURT, Crewing, Tally
from game.ai.drill.deal_odds import HandOdds, lower_of_two, picks
from game.ai.drill.rig import Gained, Rig
from game.ai.drill.station_yields import boosts_of
from game.ai.drill.table_prices import Proceeds, how_often
from game.ai.drill.twists import HELM_TAGS, PLAIN, Condition, Helms, Twist
from game.rules.abilities import Talent
from game.rules.cards import SUIT, SUITS, Card, Face
from game.rules.design import SENSORS
from game.rules.memo import Memo

_USUAL_HELM = "QS"
"""The helm card that stands in for the rest, when what is tried does not hang on which it is."""
_CHOSEN = {
    "set_pair": 1, "set_run": 2, "set_flush": 2, "pair": 0, "suited": 0, "streak": 0, "sleeved": 0,
    "lowest": 0, "slow": 0, "full": 0, "helm_suit": 1,
}  # fmt: skip
"""The tags that a player goes for or leaves, each with the cards at stations that it ties down."""
_SET_COUNTS = {"paired": ("set_pair", 2), "in_row": ("set_run", 3)}
_AT_HELM = Twist(frozenset(("at_helm",)))
_SAME = Tally(1.0, 1.0)
_MOST_COUNTED = 4
_HELM_COST = 0.6
"""The share of a card's worth at a station that counts against giving it to the helm."""
_SOUGHT = 1.4
"""How much more often a card is laid for a talent that counts it."""

Mix = list[tuple[float, Twist]]
"""Twists that exclude each other, each with its chance."""


def _times(tally: Tally, factor: Tally, chance: float = 1.0) -> Tally:
    return Tally(
        tally[0] * (1 + chance * (factor[0] - 1)),
        tally[1] * (1 + chance * (factor[1] - 1)),
        tally[2] + chance * factor[2],
    )


def _over(tally: Tally, base: Tally) -> Tally:
    return Tally(tally[0] / base[0], tally[1] / base[1], tally[2] - base[2])


def _gain(factor: Tally) -> float:
    return log(factor[0] / factor[1]) + factor[2]


def card_key(card: Card) -> tuple[object, ...]:
    return (card.face, *map(id, card.marks))


class DeckDrill:
    """Tries each thing that can change a round by itself, and multiplies the factors that they bring."""

    def __init__(self, rig: Rig, deck: tuple[Card, ...]) -> None:
        self.rig, self.deck, self.faces = rig, deck, [card.face for card in deck]
        self.hand = min(rig.hand, len(deck))
        self.held = self.hand / len(deck)
        self.odds = HandOdds(self.faces, self.hand)
        self._forced = lower_of_two(self.faces)
        self.stands = [rig.stand(face) for face in self.faces]
        self.slots = min(rig.stand(_USUAL_HELM).hands, _MOST_COUNTED - 1) if rig.ship.plan else 0
        """The stations that take cards."""
        self._rounds: dict[int, Tally] = {}
        self._mixes = Memo(self._mix)
        self._talents: dict[tuple[int, Face, Twist, bool], Tally] = {}
        self._chosen: dict[tuple[Face, Twist], Tally] = {}
        self._granting = False

        usual = rig.stand(_USUAL_HELM)._replace(bench=rig.bench())
        cards: list[tuple[object, Card | None]] = [(card_key(card), card) for card in deck]
        cards.append((None, None))
        self.crewing = Crewing(rig, cards, [self._row(key, card) for key, card in cards], usual)
        self.crewed = self.crewing.deal([(self.hand - 1) / len(deck)] * len(deck))
        self.crewed.shares = Memo(self._share)

    def _row(self, key: object, card: Card | None) -> list[float]:
        """Return a card's yield at each station, with what its marks give there on a condition."""
        row = plain = self.rig.bench().row(key, card)
        for mark in card.marks if card else ():
            for condition in self.rig.asked(mark).own:
                for chance, twist in self._mixes[condition, "", True]:
                    other = self.rig.bench(twist).row(key, card)
                    row = [
                        now + chance * (new - old) for now, new, old in zip(row, other, plain, strict=True)
                    ]
        return row

    def _share(self, name: str) -> float:
        """Return the share of shots that have a station's tag, or the times a round that a moment comes."""
        rig, chances, guns = self.rig, self.crewed.chances, len(self.rig.guns)
        if name == "reshuffle":
            return max(0.0, self.hand / len(self.deck) - 0.5 / measured.ROUNDS)
        if name == "blocked":
            return measured.MOMENTS.get(name, 0.0) if rig.design.shields else 0.0
        if name == "capture":
            return 0.2 * any(gun.weapon.family == "beam" for gun in rig.guns)
        if name == "here":
            return 1 / max(1, self.slots)
        if name == "jam":
            return fsum(
                chance * met * (given.amount("jam") > 0)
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
        return min(1.0, _SOUGHT * found)

    def _chance(self, tag: str, helm: Face) -> float:
        """Return the chance that a tag holds, or can be had, under a helm card or, with none, under any."""
        odds, rig = self.odds, self.rig
        if tag in HELM_TAGS:
            return min(1.0, _SOUGHT * sum([tag in stand.tags for stand in self.stands]) / len(self.stands))
        if not helm and tag in _CHOSEN:
            return fsum([self._chance(tag, face) for face in self.faces]) / len(self.faces)
        if _CHOSEN.get(tag, 0) > self.slots:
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
            case "lowest":
                return odds.lowest(helm)
            case "sleeved" | "laid_sleeved":
                return min(1.0, rig.sleeve * 0.8 / self.hand)
            case "slow" | "full":
                return 1.0
            case "stuck":
                return rig.failed
            case "target_smaller":
                return rig.panel.share_smaller(rig.design.chassis.size)
            case "target_larger":
                return 1 - rig.panel.share_smaller(rig.design.chassis.size + 1)
        return how_often(tag)

    def _mix(self, asked: tuple[Condition, Face, bool]) -> Mix:
        """Return the ways in which a condition can be met. The last of `asked` is whether a mark asks."""
        (tags, count), helm, by_mark = asked
        if count in _SET_COUNTS:
            tag, number = _SET_COUNTS[count]
            tags, spread = tuple(dict.fromkeys((*tags, tag))), [(1.0, number)]
        else:
            spread = self._spread(count, helm, by_mark) if count else [(1.0, 0)]
        chance = 1.0
        for tag in tags:
            chance *= self._chance(tag, helm)
        held = frozenset((*tags, "helm_rank") if tags == ("set_pair",) and not count else tags)
        return [
            (chance * p, Twist(held, ((count, n),) if count else ())) for p, n in spread if chance * p > 0
        ]

    def _counted(self, count: str) -> list[int]:
        return [self.rig.counts(card).get(count, 0) for card in self.deck]

    def _spread(self, count: str, helm: Face, by_mark: bool) -> list[tuple[float, int]]:
        """Return the chance of each number but 0 that a count can come to."""
        size, others, sure = len(self.deck), min(self.slots, self.hand - 1), 0
        if count.startswith("growth "):
            return _between(self._charges(count.partition(" ")[2]))
        if count == "unlaid":
            return _between(max(0.0, self.hand - 1 - others))
        if count == "from_sleeve":
            return _between(min(others + 1, 0.7 * self.rig.sleeve))
        if count == "suits":
            shares = [self.odds.suits[suit] / size for suit in SUITS.values()]
            return _between(fsum([1 - (1 - share) ** ((1 + others) * 1.25) for share in shares]))
        if count == "helm_suit":
            alike = [self.odds.suits[SUIT[face]] - 1 for face in ([helm] if helm else self.faces)]
            sure, share = 1, sum(alike) / len(alike) / max(1, size - 1)
        else:
            counted = self._counted(count)
            if helm:
                sure = self.rig.counts(Card(helm)).get(count, 0)
            elif by_mark and count.startswith("copies "):
                sure = 1
            share = max(0, sum(counted) - sure) / max(1, size - 1)
        slots = self.slots + (not helm and not sure)
        chance = min(
            1.0, share * (1 + (_SOUGHT - 1) * (1 - share)) * min(1.0, (self.hand - 1) / max(1, self.slots))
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
                share *= self._chance(tag, "")
            rounds = measured.ROUNDS * (1.0 if trigger.on == "fight_start" else 0.45)
            points = sum([action.amount for action in trigger.do if action.kind == "grow"])
            charges += points * rounds * table_prices.rate(trigger, {}, share)
        return charges

    def _round(self, helm: Face, twist: Twist = PLAIN, gained: Gained = ()) -> Tally:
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
            gain = _gain(_times(_SAME, self._mark(talent, _USUAL_HELM, PLAIN), abs(share)))
            bonus += gain if share > 0 else -gain
        self._granting = False
        return bonus

    def _stand_in(self, helm: Face, helms: Helms) -> Face:
        """Return the helm card under which to try some abilities: a usual one, unless this one matters."""
        for face in (helm, _USUAL_HELM):
            if any(tags <= self.rig.stand(face).tags for tags in helms):
                return helm
        return _USUAL_HELM

    def _factor(self, helm: Face, mix: Mix, place: Twist = PLAIN, gained: Gained = ()) -> Tally:
        """Return what a condition brings on average, with the rounds in which it is not met."""
        base, fire, harm, bonus = self._round(helm, place, gained), 1.0, 1.0, 0.0
        for chance, twist in mix:
            met = _over(self._round(helm, twist.plus(place) if place.tags else twist, gained), base)
            if gained:
                met = _over(met, _over(self._round(helm, twist), self._round(helm)))
            elif len(twist.tags) + len(twist.counts) > 1:
                # Each of its tags that is a condition by itself has been counted there.
                for tag in sorted(twist.tags):
                    alone = self._mixes[Condition((tag,)), helm, False]
                    if alone and alone[0][1] != twist and Condition((tag,)) in self.rig.conditions:
                        met = _over(met, _over(self._round(helm, Twist(frozenset((tag,)))), base))
            fire, harm, bonus = (
                fire + chance * (met[0] - 1),
                harm + chance * (met[1] - 1),
                bonus + chance * met[2],
            )
        return Tally(fire, harm, bonus)

    def _mark(self, mark: Talent, helm: Face, place: Twist) -> Tally:
        """Return what a mark does for the whole ship in a round in which its card is laid."""
        asked = self.rig.asked(mark)
        if not (asked.anywhere or place.tags):
            return _SAME
        helm = self._stand_in(helm, asked.helms)
        if (found := self._talents.get((id(mark), helm, place, self._granting))) is None:
            found = _over(self._round(helm, place, (mark,)), self._round(helm))
            for condition in list(asked.conditions)[:_MOST_COUNTED]:
                mix = self._mixes[condition, "", True]
                found = _times(found, self._factor(helm, mix, place, (mark,)))
            self._talents[id(mark), helm, place, self._granting] = found
        return found

    def _helm(self, face: Face) -> tuple[Tally, Tally, float]:
        """Return the round under a helm card, that with the sets and such that pay, and their chance."""
        tally, chosen, mean, variance = self._round(face), _SAME, 0.0, 0.0
        sets: list[tuple[float, float, Tally]] = []
        for condition, helms in self.rig.conditions.items():
            mix = self._mixes[condition, face, False]
            if not mix:
                continue
            stand_in = self._stand_in(face, helms)
            tied = [_CHOSEN[tag] for tag in mix[0][1].tags if tag in _CHOSEN]
            if not tied or len(mix) > 1:
                tally = _times(tally, self._factor(stand_in, mix))
                continue
            chance, twist = mix[0]
            if (factor := self._chosen.get((stand_in, twist))) is None:
                factor = self._chosen[stand_in, twist] = self._factor(stand_in, [(1.0, twist)])
            cost = max(tied) * self.crewed.lift * (1 - chance)
            if (gain := _gain(factor) - cost) > 0 and max(tied):
                sets.append((gain, chance, Tally(factor[0], factor[1], factor[2] - cost)))
            elif gain > 0:
                chosen = _times(chosen, factor, chance)
                mean, variance = mean + chance * gain, variance + chance * (1 - chance) * gain**2
        # The sets compete for the same cards, so only the best in the hand is laid.
        unmet, laid, gained, squares = 1.0, [1.0, 1.0, 0.0], 0.0, 0.0
        for gain, chance, factor in sorted(sets, reverse=True):
            chance, unmet = chance * unmet, unmet * (1 - chance)
            laid = [
                laid[0] + chance * (factor[0] - 1),
                laid[1] + chance * (factor[1] - 1),
                laid[2] + chance * factor[2],
            ]
            gained, squares = gained + chance * gain, squares + chance * gain**2
        chosen, mean, variance = _times(chosen, Tally(*laid)), mean + gained, variance + squares - gained**2
        # One outcome in place of them all, with the same mean and variance.
        chance = mean**2 / (mean**2 + variance) if mean > 1e-9 else 1.0
        best = Tally(1 + (chosen[0] - 1) / chance, max(0.1, 1 + (chosen[1] - 1) / chance), chosen[2] / chance)
        return tally, _times(tally, best), chance

    def _kept_back(self, card: Card, harm: float, fire: float) -> float:
        """Return what a card's marks bring in a round in which it is held and not laid."""
        proceeds = Proceeds()
        for trigger in (trigger for mark in card.marks for trigger in mark.triggers if trigger.on == "held"):
            for action in trigger.do:
                proceeds.add(action, table_prices.rate(trigger, {"held": 1.0}, 1.0))
        hull = (HURT * proceeds.mended - proceeds.hurt) / harm
        return hull + proceeds.fire / fire + proceeds.shots / 2 + proceeds.bonus + self._granted(proceeds)

    def _options(self) -> list[tuple[Tally, Tally, float]]:
        """Return what `_helm` does for each card, with its marks."""
        helms, options = Memo(self._helm), []
        for card in self.deck:
            plain, best, chance = helms[card.face]
            for mark in card.marks:
                factor = self._mark(mark, card.face, _AT_HELM if self.rig.asked(mark).at_helm else PLAIN)
                plain, best = _times(plain, factor), _times(best, factor)
            options.append((plain, best, chance))
        return options

    def _steer(
        self, options: list[tuple[Tally, Tally, float]], costs: list[float], usual: Tally
    ) -> tuple[Tally, list[float]]:
        """Return the mean round and each card's chance of the helm. Rounds are weighed against `usual`."""
        held, priorities, stuck = [], [], self.rig.stuck
        for (plain, best, chance), cost in zip(options, costs, strict=True):
            held += [self.held * chance, self.held * (1 - chance)]
            priorities += [each[0] / usual[0] - each[1] / usual[1] + each[2] - cost for each in (best, plain)]
        free, at_helm, fire, harm, bonus = picks(held, priorities), [], 0.0, 0.0, 0.0
        for at, (plain, best, chance) in enumerate(options):
            met = (1 - stuck) * free[2 * at] + stuck * self._forced[at] * chance
            unmet = (1 - stuck) * free[2 * at + 1] + stuck * self._forced[at] * (1 - chance)
            at_helm.append(met + unmet)
            fire, harm = fire + met * best[0] + unmet * plain[0], harm + met * best[1] + unmet * plain[1]
            bonus += met * best[2] + unmet * plain[2]
        return Tally(fire, harm, bonus), at_helm

    def average(self) -> Tally:
        deck, size, options = self.deck, len(self.deck), self._options()
        usual = Tally(*[fsum([option[1][at] for option in options]) / size for at in (0, 1)])
        # For each card: what its marks bring at a station, what they bring held back, and the gap between.
        factors, kept, draws = [_SAME] * size, [0.0] * size, [0.0] * size
        marked = [at for at, card in enumerate(deck) if card.marks]
        for at in marked:
            for mark in deck[at].marks if self.slots else ():
                factors[at] = _times(factors[at], self._at_station(mark))
            kept[at] = self._kept_back(deck[at], usual.harm, usual.fire)
            draws[at] = _gain(factors[at]) - kept[at]
        share = _HELM_COST * min(1, self.slots)
        costs = [share * max(0.0, self.crewing.demand[at] + draws[at]) + kept[at] for at in range(size)]
        tally, at_helm = self._steer(options, costs, self._steer(options, costs, usual)[0])

        # Those rounds had their stations' cards from an even deal. The helm has in fact picked first.
        left = [max(0.0, self.held - chance) for chance in at_helm]
        crewed, stand = self.crewing.deal(left, draws if marked else None), self.rig.stand(_USUAL_HELM)
        crewed.shares = self.crewed.shares
        tally = _times(tally, _over(crewed.play(stand), self.crewed.play(stand)))
        for at in marked:
            laid = min(left[at], crewed.laid[at])
            tally = _times(
                tally._replace(bonus=tally.bonus + (left[at] - laid) * kept[at]), factors[at], laid
            )
        return tally

    def _at_station(self, mark: Talent) -> Tally:
        if not self.rig.asked(mark).anywhere:
            return _SAME
        if not self.rig.asked(mark).helms:
            return self._mark(mark, _USUAL_HELM, PLAIN)
        each = [self._mark(mark, face, PLAIN) for face in self.faces]
        return Tally(*[fsum(column) / len(each) for column in zip(*each, strict=True)])


def _between(mean: float) -> list[tuple[float, int]]:
    """Return the two whole numbers that make a mean, each with its chance, and leave out 0."""
    low = int(mean)
    return [(p, number) for p, number in ((1 - mean + low, low), (mean - low, low + 1)) if number and p > 0]
