"""Practice enemies: what some models do to a ship, and how hard they are to hit, over all of their cards."""

from collections.abc import Sequence
from dataclasses import replace
from math import exp, fsum
from typing import NamedTuple

from game.ai.stopping import checkpoint
from game.rules.cards import FACES, SUITS, Card, Face
from game.rules.design import Design
from game.rules.fight import hands, intents, stations
from game.rules.fight.boosts import satisfies
from game.rules.fight.crewing import assign, free_hands
from game.rules.fight.gunnery import hit_chance, line_up, why_not_ready
from game.rules.fight.joining import combatant
from game.rules.fight.stance import is_blow
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.visibility import BLANK
from game.rules.intent import Intent
from game.rules.memo import MethodMemo
from game.rules.parts import Crew
from game.rules.scenario import Goal
from game.rules.ship import Ship
from game.rules.station_rules import Match, Want
from game.rules.tables import RANGES, Rules

SQUAD = 2.3
"""The enemies that are there in an average round."""
NO_DICE = 7.0
"""The damage that a weapon which does none counts as."""
_VOLLEY = 1.2
"""The hits in a round that has any."""
_ENDLESS = 5000
_CERTAIN = 1000
_MOST_CARDS, _MOST_GUNS, _MOST_MODELS = 12, 6, 60
_ONE_CARD = tuple(map(Card, ("AS", "KH", "QD", "JS", "10H", "9D", "8C", "6S")))
"""The cards of an enemy in the one-card fight, about as they are played."""
_RANK = len(FACES) * len(SUITS)
"""A rank's worth of initiative."""


class _Attack(NamedTuple):
    damage: float
    """That of a hit, times the share of the panel's rounds in which the shot is taken."""
    bonus: int
    reach: int
    initiative: int
    fixed: bool


def rank_of(ship: Combatant) -> int:
    """Return a ship's place in the order in whole ranks, from 0 for a two."""
    return max(-1, min(16, ship.initiative // _RANK))


class Panel:
    """Every figure is a mean over the models, of which one may be listed more than once."""

    def __init__(self, rules: Rules, models: Sequence[Design]) -> None:
        self.rules, models = rules, models[:: 1 + (len(models) - 1) // _MOST_MODELS]
        self.foes = [self._foe(design) for design in models]
        self.hull = fsum([foe.hull for foe in self.foes]) / len(models)
        self._cards: dict[Card, float] = {}
        self._attacks: list[_Attack] = []
        self._defences: dict[tuple[int, int], float] = {}
        self._ranks: dict[int, float] = {}
        self._barrier = self._piercing = self._blows = self._stopping = 0.0
        by_agility = sorted(self.foes, key=lambda foe: foe.agility)
        self._middling = by_agility[len(models) // 2]
        self.target = MethodMemo(self._target)
        """By the size of its chassis, a ship with endless hull to shoot at."""
        for foe in self.foes:
            checkpoint()
            deck = (foe.design.deck if rules.stations else _ONE_CARD)[:_MOST_CARDS]
            for number, card in enumerate(deck):
                self._turn_up(foe, card, number, 1 / len(deck) / len(models))
        self.target.clear()

        whole = fsum([attack.damage for attack in self._attacks]) or 1.0
        self.piercing = self._piercing / whole
        """The share of their damage that passes through shields."""
        self.blow = max(1.0, self._blows / whole)
        """The damage of a usual hit."""
        self.stopping = max(1.0, self._stopping / whole)
        """The damage that a ship which is about to fire must take to be stopped."""
        by_speed = sorted(self.foes, key=lambda foe: foe.velocity)
        self.races = [self.fight(by_speed[len(models) * share // 12]) for share in (5, 8, 11)]
        """Fights against a squad's fastest ship, for the Piloting check."""
        self.hit = MethodMemo(self._hit)
        """By the bonus to hit and whether it ignores armor, the chance of a shot."""
        self.ahead = MethodMemo(self._ahead)
        """By a place in the order, the chance of advantage over the ship that is picked as a target."""
        self.incoming = MethodMemo(self._incoming)
        """By AC, range band and place in the order, a squad's damage before the ship's turn and after it."""
        self.matched = MethodMemo(self._matched)
        """By what a station asks of the target's card and the card laid, the chance that a target fits."""
        self._exposure = MethodMemo(self._sort_attacks)

    def _foe(self, design: Design) -> Combatant:
        foe = combatant(Ship("foe", self.rules, design, design.chassis.hull), "foe", "enemy")
        foe.status, foe.speed = "fighting", design.temperament.speed
        foe.tags = frozenset(("veteran",) if design.veteran else ())
        return foe

    def _target(self, size: int) -> Combatant:
        model = self._middling.design
        chassis = replace(model.chassis, size=size, hull=_ENDLESS, agility=self._middling.agility)
        target = self._foe(Design("target", chassis, (), (Crew("pilot", model.crew[0].dex),)))
        # It is neither fresh nor at half its hull.
        target.barrier, target.tags = round(self._barrier), frozenset(("wounded",))
        return target

    def fight(self, *ships: Combatant) -> Fight:
        return Fight(
            self.rules, "open", Goal(), {s.name: s for s in ships}, BLANK, BLANK, (), 1, False, round=1
        )

    def _turn_up(self, foe: Combatant, card: Card, number: int, share: float) -> None:
        """Note what a card makes of a model. A boss's cards are spread over its sections."""
        self._cards[Card(card.face)] = self._cards.get(Card(card.face), 0.0) + share
        foe, mark = foe.copy(), self.target[foe.design.chassis.size].copy()
        mark.name, mark.side, mark.initiative, mark.barrier = "mark", "player", -_ENDLESS * _RANK, 0
        if not self.rules.stations:
            hands.apply_card(foe, card)
            foe.volley = tuple(foe.design.guns)
            self._note(foe, mark, Intent(""), share)
            return
        foe.stage = number % max(1, len(foe.design.phases))
        first = intents.meaning(self.rules.stations, foe.design, foe.stage, card)
        sequence = [first, first.then] if first.then else [first]
        for intent in sequence:
            shown = foe.copy()
            intents.set_intent(self.fight(mark, shown), shown, card, intent)
            self._note(shown, mark, intent, share / len(sequence))

    def _note(self, foe: Combatant, mark: Combatant, intent: Intent, share: float) -> None:
        defence, rank = (foe.ac, foe.design.armor), rank_of(foe)
        self._defences[defence] = self._defences.get(defence, 0.0) + share * foe.hull / self.hull
        self._ranks[rank] = self._ranks.get(rank, 0.0) + share
        self._barrier += share * (stations.own_shields(foe, None) + intent.screens / 2)
        blows = [(float(action.amount), _CERTAIN, False, True) for action in intent.do if is_blow(action)]
        guns = [foe.design.guns[system] for system in foe.volley]
        for gun, gunner in assign(guns, free_hands(foe))[:_MOST_GUNS]:
            if not why_not_ready(foe, gun):
                shot = line_up(foe, gun, mark, gunner)
                damage = shot.harm()[0] / shot.chance if shot.count else NO_DICE
                blows.append(
                    (damage, sum(shot.modifiers.values()), gun.fixed, shot.pierces or not shot.count)
                )
        reach = len(RANGES) if intent.reach == "any" else RANGES.index(intent.reach)
        for damage, bonus, fixed, pierces in blows:
            self._attacks.append(_Attack(share * damage, bonus, reach, rank, fixed))
            self._piercing += share * damage * pierces
            self._blows += share * damage * damage
            self._stopping += share * damage * min(foe.hull, intent.spoiled_by or foe.hull)

    def _hit(self, shot: tuple[int, bool]) -> float:
        bonus, bare = shot
        spread = self._defences.items()
        return fsum(
            [share * hit_chance(ac - (armor if bare else 0) - bonus) for (ac, armor), share in spread]
        )

    def _ahead(self, rank: int) -> float:
        behind = fsum([share * _behind(rank, theirs) for theirs, share in self._ranks.items()])
        return 1 - behind * (1 + behind) / 2

    def _sort_attacks(self, place: tuple[int, int]) -> dict[tuple[int, bool], float]:
        """Return the damage that can reach a ship, by its bonus to hit and whether it comes late."""
        band, rank = place
        found: dict[tuple[int, bool], float] = {}
        for damage, bonus, reach, theirs, fixed in self._attacks:
            if band <= reach:
                behind = _behind(rank, theirs)
                if behind:
                    found[bonus, False] = found.get((bonus, False), 0.0) + damage * behind
                if behind < 1 and not fixed:
                    late = bonus + self.rules.turns.no_advantage, True
                    found[late] = found.get(late, 0.0) + damage * (1 - behind)
        return found

    def _incoming(self, stand: tuple[int, int, int]) -> tuple[float, float]:
        ac, band, rank = stand
        damage = [0.0, 0.0]
        for (bonus, late), blow in self._exposure[band, rank].items():
            damage[late] += SQUAD * blow * hit_chance(ac - bonus)
        return damage[0], damage[1]

    def through(self, barrier: float) -> float:
        """Return the share of a round's damage that passes shields which hold so much."""
        return self.piercing + (1 - self.piercing) * exp(-barrier / (_VOLLEY * self.blow))

    def _matched(self, asked: tuple[Match, Face]) -> float:
        want, card = Want((), match=asked[0]), Card(asked[1])
        unmet = fsum(
            [share for theirs, share in self._cards.items() if not satisfies(want, card, None, theirs)]
        )
        return 1 - unmet * (1 + unmet) / 2

    def share_smaller(self, size: int) -> float:
        return sum([foe.design.chassis.size < size for foe in self.foes]) / len(self.foes)


def _behind(rank: int, theirs: int) -> float:
    """Return the chance of acting after an enemy."""
    return 1.0 if rank < theirs else 0.5 if rank == theirs else 0.0
