"""Rates a design against some enemies, by the logarithm of the damage that it does before it is destroyed."""

from collections.abc import Sequence
from functools import lru_cache
from math import log

from game.ai.drill.crewed_round import Tally
from game.ai.drill.deck_drill import DeckDrill, card_key
from game.ai.drill.panel import Panel
from game.ai.drill.rig import Rig
from game.ai.drill.table_prices import stat_worth
from game.ai.firepower import Same
from game.rules.cards import DECK, is_bad
from game.rules.design import Design, counts_of
from game.rules.fight.counting import USUAL_DECK
from game.rules.game_state import Game
from game.rules.run.campaign import Campaign
from game.rules.run.pursuit import campaign_of, run_of
from game.rules.tables import Rules

_MOST_RIGS, _MOST_CARDS = 60, 60
_HULL = 0.8
"""The weight of a larger hull. It puts off the end and the wounds, but what is lost costs as much to mend."""


class StrengthScale:
    """Rates designs against a panel of enemies, and remembers what it has tried."""

    def __init__(self, rules: Rules, enemies: Sequence[Design]) -> None:
        self.rules, self.panel = rules, Panel(rules, enemies)
        self._rigs: dict[object, tuple[Rig, dict[object, tuple[Design, Tally]]]] = {}

    def average_round(self, design: Design) -> Tally:
        """Return the hull that a design takes and loses in a round, and the worth of all else it does."""
        deck = design.deck or (self.rules.stations.deck if self.rules.stations else DECK)
        counted = design.counted.union(*[counts_of(card.marks) for card in deck if card.marks])
        beams = any(
            fitting.part.weapon and fitting.part.weapon.family == "beam" for fitting in design.fittings
        )
        counts = {
            "thin": USUAL_DECK - len(deck), "thick": len(deck) - USUAL_DECK, "escorts": int(beams),
            "bad_in_deck": sum(map(is_bad, deck)),
        }  # fmt: skip
        counts = {name: number for name, number in counts.items() if number > 0 and name in counted}
        key = (_rig_key(design), *counts.items())
        # What is used goes to the back, and the front is dropped.
        rig, decks = self._rigs[key] = (
            self._rigs.pop(key) if key in self._rigs else (Rig(self.panel, design, counts), {})
        )
        if len(self._rigs) > _MOST_RIGS:
            del self._rigs[next(iter(self._rigs))]
        cards = sorted(deck, key=lambda card: (card.order, [mark.name for mark in card.marks]))
        cards = cards[:: 1 + (len(cards) - 1) // _MOST_CARDS]
        if (dealt := tuple(map(card_key, cards))) not in decks:
            decks[dealt] = design, DeckDrill(rig, tuple(cards)).average()
        return decks[dealt][1]

    def strength(self, design: Design) -> float:
        """Return a design's strength, in which 0.1 more is about 10% less hull lost in a fight."""
        fire, harm, bonus = self.average_round(design)
        repair = stat_worth("repair", max([member.repair for member in design.crew]) / 2 - 2)
        return log(fire / harm) + _HULL * log(design.chassis.hull) + bonus + repair

    def best_ways(self, variants: Sequence[Design], count: int = 2) -> list[tuple[int, float]]:
        """Return the places and strengths of the strongest few of some designs, the best first."""
        rated = [(place, self.strength(variant)) for place, variant in enumerate(variants)]
        return sorted(rated, key=lambda entry: -entry[1])[:count]


def _rig_key(design: Design) -> object:
    """Return what tells designs apart but for their decks. A rig keeps its design, so the ids stay good."""
    crew = [(m.dex, m.mnd, m.piloting, m.robot, m.hurt, *map(id, m.talents)) for m in design.crew]
    parts = [(id(fitting.part), fitting.mount) for fitting in design.fittings]
    chassis = design.chassis
    hull = (chassis.size, chassis.hull, chassis.agility, chassis.sensors, chassis.vigor, design.veteran)
    return hull, tuple(parts), tuple(crew), tuple(map(id, design.traits))


@lru_cache(maxsize=6)
def _strength_scale(key: Same[Campaign], stage: int) -> StrengthScale:
    campaign = key.thing
    squads = [squad for each in campaign.stages[stage : stage + 2] for leg in each for squad in leg.squads]
    names = sorted(name for squad in squads for name in squad.ships + squad.hidden)
    return _scale_against(tuple(Same(key.rules, campaign.ships[name]) for name in names))


@lru_cache(maxsize=12)
def _scale_against(enemies: tuple[Same[Design], ...]) -> StrengthScale:
    """Each run is dealt a campaign of its own, and those with the same enemies share a scale."""
    return StrengthScale(enemies[0].rules, [enemy.thing for enemy in enemies])


def strength_scale(game: Game) -> StrengthScale:
    """Return the scale for the enemies of a run's present stage and its next."""
    return _strength_scale(Same(game.rules, campaign_of(game)), run_of(game).leg)
