"""Rates a design against some enemies, by the logarithm of the damage that it does before it is destroyed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import fsum, log
from statistics import median_low

from game.ai.drill.deck_drill import DeckDrill
from game.ai.drill.panel import Panel
from game.ai.drill.rig import Rig
from game.ai.drill.table_prices import stat_worth
from game.ai.drill.tally import Tally
from game.ai.drill.trials import card_key
from game.ai.firepower import Same
from game.rules.cards import DECK, Card, is_bad
from game.rules.design import Design, counts_of
from game.rules.fight.counting import USUAL_DECK
from game.rules.game_state import Game
from game.rules.memo import Memo
from game.rules.parts import Part
from game.rules.run.campaign import Campaign
from game.rules.run.pursuit import campaign_of, run_of
from game.rules.tables import Rules

_MOST_RIGS, _MOST_CARDS = 20, 60
_HULL = 0.8
"""The weight of a larger hull. It puts off the end and the wounds, but what is lost costs as much to mend."""
_OVERKILL = 400
"""The damage a round at which half of any more is wasted, since a squad has only so much hull."""
_RUNNERS_UP = 1
_MOST_ESCORTS = 3

_Averages = dict[object, tuple[tuple[Card, ...], Tally]]
"""The decks that a rig has been drilled with. Each is kept, so that the ids of its marks stay good."""


class StrengthScale:
    """Rates designs against a panel of enemies, and remembers what it has tried."""

    def __init__(self, rules: Rules, enemies: Sequence[Design]) -> None:
        self.rules, self.panel = rules, Panel(rules, enemies)
        self._rigs: dict[object, tuple[Rig, _Averages]] = {}
        self._screening: tuple[object, DeckDrill | None] = None, None

    def _rig(self, design: Design, deck: tuple[Card, ...]) -> tuple[Rig, _Averages]:
        counted = design.counted.union(*[counts_of(card.marks) for card in deck if card.marks])
        counts = {name: n for name, n in _deck_counts(design, deck).items() if n > 0 and name in counted}
        key = (_rig_key(design), *counts.items())
        # What is used goes to the back, and the front is dropped.
        found = self._rigs.pop(key) if key in self._rigs else (Rig(self.panel, _fighting(design), counts), {})
        self._rigs[key] = found
        if len(self._rigs) > _MOST_RIGS:
            del self._rigs[next(iter(self._rigs))]
        return found

    def _deck(self, design: Design) -> tuple[Card, ...]:
        return design.deck or (self.rules.stations.deck if self.rules.stations else DECK)

    def average_round(self, design: Design, *, brief: bool = False) -> Tally:
        """Return the hull that a design takes and loses in a round, and the worth of all else it does."""
        rig, averages = self._rig(design, deck := self._deck(design))
        cards = _in_order([Card(card.face) for card in deck] if brief else deck)
        if (key := (brief, *map(card_key, cards))) not in averages:
            averages[key] = cards, DeckDrill(rig, cards, brief=brief).average
        return averages[key][1]

    def strength(self, design: Design, *, brief: bool = False) -> float:
        """Return a design's strength, in which 0.1 more is about 10% more damage done for the hull lost."""
        repair = stat_worth("repair", max([member.repair for member in design.crew]) / 2 - 2)
        tally = self.average_round(design, brief=brief)
        return tally.gain - log(1 + tally.fire / _OVERKILL) + _HULL * log(design.chassis.hull) + repair

    def strength_near(self, design: Design, known: Design) -> float:
        """Return about a design's strength, in a third of the time if it has another's deck and abilities.

        What the sets, marks and circumstances add is then taken to be the same for both. That fails
        where cards bring hands, since those decide whether a further station is worked at all.
        """
        if design.cards_bring_hands or design.deck != known.deck or _abilities(design) != _abilities(known):
            return self.strength(design)
        return self.strength(known) + (self.strength(design, brief=True) - self.strength(known, brief=True))

    def best_ways(self, variants: Sequence[Design], count: int = 2) -> list[tuple[int, float]]:
        """Return the places and strengths of the strongest few of some designs, the best first.

        They are to differ only in a card or two each. Only the most promising are drilled.
        """
        places = list(range(len(variants)))
        if len(places) > count + _RUNNERS_UP + 1:
            promise = self._promises(variants)
            ranked = sorted(places, key=lambda place: -promise[place])
            places = ranked[: count + _RUNNERS_UP]
            if "bad" in variants[0].counted:
                # A promise leaves out what a bad card counts for, so the best of each number is drilled too.
                best = {sum(map(is_bad, variants[place].deck)): place for place in reversed(ranked)}
                places = list(dict.fromkeys((*places, *best.values())))
        rated = [(place, self.strength(variants[place])) for place in places]
        return sorted(rated, key=lambda entry: -entry[1])[:count]

    def _promises(self, variants: Sequence[Design]) -> list[float]:
        """Return about what each design gains over the deck that most of them have in common."""
        cards = {card_key(card): card for variant in variants for card in self._deck(variant)}
        decks = [Counter(map(card_key, self._deck(variant))) for variant in variants]
        common = {key: median_low([deck[key] for deck in decks]) for key in cards}
        shared = _in_order([cards[key] for key, copies in common.items() for _ in range(copies)])
        shared = shared or _in_order(self._deck(variants[0]))
        rig = self._rig(variants[0], shared)[0]
        if self._screening[0] != (key := (id(rig), *map(card_key, shared))):
            self._screening = key, DeckDrill(rig, shared)
        drill = self._screening[1]
        assert drill
        worth = Memo[tuple[object, ...], float](lambda key: drill.promise(cards[key]))
        return [
            fsum([(deck[key] - n) * worth[key] for key, n in common.items() if deck[key] != n])
            for deck in decks
        ]


def _in_order(deck: Sequence[Card]) -> tuple[Card, ...]:
    """Return a deck in an order of its own, or an even sample of a vast one."""
    cards = sorted(deck, key=lambda card: (card.order, [mark.name for mark in card.marks]))
    return tuple(cards[:: 1 + (len(cards) - 1) // _MOST_CARDS])


def _deck_counts(design: Design, deck: tuple[Card, ...]) -> dict[str, int]:
    """Return the counts that are the same in every round. A ship with a beam is taken to keep escorts."""
    beam = any(each.part.weapon and each.part.weapon.family == "beam" for each in design.fittings)
    places = sum([effect.amount for effect in design.index.get("hangar", ())])
    escorts = max(1, min(_MOST_ESCORTS, places)) if beam else 0
    thin = USUAL_DECK - len(deck)
    return {"thin": thin, "thick": -thin, "escorts": escorts, "bad_in_deck": sum(map(is_bad, deck))}


def _abilities(design: Design) -> list[int]:
    return sorted([id(owner) for owner in design.able if owner.effects or owner.triggers])


def _fights(part: Part) -> bool:
    return part.kind not in ("cargo", "passengers", "tank", "drive") or bool(part.effects or part.triggers)


def _fighting(design: Design) -> Design:
    return replace(design, fittings=tuple([each for each in design.fittings if _fights(each.part)]))


def _rig_key(design: Design) -> object:
    """Return what tells designs apart but for their decks. A rig keeps its design, so the ids stay good."""
    crew = [(m.dex, m.mnd, m.piloting, m.robot, m.hurt, *map(id, m.talents)) for m in design.crew]
    parts = [(id(each.part), each.mount) for each in design.fittings if _fights(each.part)]
    chassis = design.chassis
    hull = (chassis.size, chassis.hull, chassis.agility, chassis.sensors, chassis.vigor, design.veteran)
    return hull, tuple(parts), tuple(crew), tuple(map(id, design.traits))


@lru_cache(maxsize=6)
def _strength_scale(key: Same[Campaign], stage: int) -> StrengthScale:
    campaign = key.thing
    squads = [squad for each in campaign.stages[stage : stage + 2] for leg in each for squad in leg.squads]
    names = sorted(name for squad in squads for name in squad.ships + squad.hidden)
    return _scale_against(tuple(Same(key.rules, campaign.ships[name]) for name in names))


@lru_cache(maxsize=6)
def _scale_against(enemies: tuple[Same[Design], ...]) -> StrengthScale:
    """Each run is dealt a campaign of its own, and those with the same enemies share a scale."""
    return StrengthScale(enemies[0].rules, [enemy.thing for enemy in enemies])


def strength_scale(game: Game) -> StrengthScale:
    """Return the scale for the enemies of a run's present stage and its next."""
    return _strength_scale(Same(game.rules, campaign_of(game)), run_of(game).leg)
