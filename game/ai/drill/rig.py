"""A ship but for its deck, tried with one helm card or station card at a time by the rules' own functions.

Designs that differ only in their decks share a rig, and with it all that has been tried.
"""

from dataclasses import replace
from math import fsum
from typing import NamedTuple
from weakref import proxy

from game.ai.drill import table_prices
from game.ai.drill.bench import Bench
from game.ai.drill.mockups import OF_A_CARD, OF_A_SHOT, OF_STATION, gun_post, holding, other_post
from game.ai.drill.panel import Panel, rank_of
from game.ai.drill.station_yields import SUPPORT, USUAL
from game.ai.drill.table_prices import DEALT, PLAYED, Proceeds, action_worth, stat_worth
from game.ai.drill.twists import (
    CARD_TAGS,
    CHOSEN,
    LATER,
    PLAIN,
    SHOT_TAGS,
    Asks,
    Condition,
    Helms,
    Twist,
    asks,
)
from game.ai.stopping import checkpoint
from game.rules.abilities import Listener, Talent
from game.rules.cards import Card, Face
from game.rules.design import SHIELDS, Design, Gun
from game.rules.effects import NO_TAGS, Effect, Tags, bound
from game.rules.fight import checks, counting, hands, stations, triggers, turns
from game.rules.fight.boosts import want_of
from game.rules.fight.crewing import free_hands, slot_actions
from game.rules.fight.gunnery import why_not_ready
from game.rules.fight.plan import Plan
from game.rules.fight.state import Combatant
from game.rules.tables import RANGES

USUAL_HELM = "QS"
"""The helm card that stands in for the rest, when what is tried does not hang on which it is."""
_MOST_GUNS, _MOST_CONDITIONS = 6, 24
_HULL_LEFT = 0.8
"""The share of its hull that an enemy has in an average round."""
_ANY_SYSTEM = 0.35
"""What it costs to lose a system at random, as a share of losing the one most needed."""
_SLEEVED, _PRIMED = 0.7, 0.2
"""What a place in the sleeve adds to the hand, and a card that starts there."""
_AT_A_STATION = (*OF_A_CARD, *(stat for stats in OF_STATION.values() for stat in stats))

Gained = tuple[Talent, ...]


class Stand(NamedTuple):
    """The ship under one helm card, with the usual card at every station."""

    tags: Tags
    yields: list[float]
    """For each gun, and then the shields."""
    hands: int
    early: float
    late: float
    """The damage that it takes before its turn and after it, if nothing answers."""
    proceeds: dict[tuple[str, ...], Proceeds]
    """What its triggers and unplayed stats bring, by what they ask of the deal."""
    grants: bool
    """Whether any of those gives a talent."""
    bench: Bench


class Rig:
    def __init__(self, panel: Panel, design: Design, counts: dict[str, int]) -> None:
        self.panel, rules = panel, panel.rules
        self.design = design = replace(design, deck=(), gained=(), muted=())
        self.ship = ship = Combatant(
            "ship", rules, design, design.chassis.hull, side="player", status="fighting"
        )
        ship.tags, ship.round_counts = frozenset(("veteran",) if design.veteran else ()), counts
        if rules.stations:
            ship.tags |= {"stations"}
            ship.plan = Plan()
        crew = free_hands(ship)
        guns = sorted(design.guns.values(), key=lambda gun: -gun.weapon.weight)[: 2 * _MOST_GUNS]
        guns.sort(key=self._promise, reverse=True)
        self.guns = guns[:_MOST_GUNS]
        self.more_guns = max(1.0, min(len(design.guns), len(crew)) / _MOST_GUNS)
        """The factor for the guns of a great ship that the drill leaves out."""
        gunners = crew + (crew[-1:] or [ship.pilot]) * _MOST_GUNS
        self.stations = [*(gun.system for gun in self.guns), SHIELDS, *SUPPORT]
        self.posts = [
            gun_post(panel, ship, gun.system, hand) for gun, hand in zip(self.guns, gunners, strict=False)
        ]
        self.posts += [other_post(panel, ship, station) for station in (SHIELDS, *SUPPORT)]
        self.matching = [""] * len(self.posts)
        """For the first gun that wants the helm's rank and the first that wants its suit, that match."""
        for at, gun in enumerate(self.guns if rules.stations else ()):
            match = want_of(ship, gun.system).match
            if match in ("helm_rank", "helm_suit") and match not in self.matching:
                self.matching[at] = str(match)
        asked = asks([Talent(rules.name, rules.effects, triggers=rules.triggers), *design.able]).conditions
        if "helm_suit" in self.matching:
            asked[Condition(("helm_suit",))] = [NO_TAGS]
        if "helm_rank" in self.matching:
            asked[Condition(("set_pair",))] = [NO_TAGS]
        self.conditions = dict(list(asked.items())[:_MOST_CONDITIONS])
        """What the ship's abilities and guns ask for, each with the helm cards that it hangs on."""
        self.abilities = sum([len(owner.effects) + len(owner.triggers) for owner in design.able])
        self.choices: dict[tuple[str, ...], list[tuple[Condition, Helms]]] = {}
        """Those that a player may go for, by their tags. All that have the same tags are met together."""
        self.circumstances: list[tuple[Condition, Helms, bool]] = []
        """The rest, with whether the chance of each hangs on the helm card."""
        for condition, helms in self.conditions.items():
            chosen = not CHOSEN.keys().isdisjoint(condition.tags)
            if chosen and (not condition.per or condition.counts_a_set):
                self.choices.setdefault(condition.tags, []).append((condition, helms))
            else:
                by_card = chosen or (bool(condition.per) and not condition.per.startswith("growth "))
                self.circumstances.append((condition, helms, by_card))
        self._asked: dict[int, tuple[Talent, Asks]] = {}
        self._counts: dict[tuple[str, ...], dict[str, int]] = {}
        self._designs = {tuple[int, ...](): design}
        self._variants: dict[tuple[int, ...], _Variant] = {}
        self._stands: dict[tuple[Face, Twist, tuple[int, ...]], Stand] = {}
        self._benches: dict[tuple[Twist, tuple[int, ...]], Bench] = {}
        self._deal()

    def _promise(self, gun: Gun) -> float:
        """Return about what a gun does in a round. The best get the best hands."""
        done = (
            gun_post(self.panel, self.ship, gun.system, self.ship.pilot).mockup(self.ship, (), "short").usual
        )
        return done * (0.6 if gun.weapon.range == "short" else 1.0)

    def _deal(self) -> None:
        """Work out the size of the hand, and the chance that the helm may take any card of it."""
        ship, rules = self.twisted(PLAIN, ()), self.panel.rules
        ship.shaken = True  # This stands for wounds and terrain too.
        self.dealt = {stat: ship.amount(stat) for stat in DEALT}
        agile, passed, raises = checks.agility_check(ship).chance(), 0.0, 0.0
        for race in self.panel.races:
            for chance, result in ((agile, True), (1 - agile, False)):
                check, share = checks.piloting_check(race, ship, result), chance / len(self.panel.races)
                passed += share * check.chance()
                raises += share * (check.chance(1) + check.chance(2) + check.chance(3))
        self.sleeve = max(0, self.dealt["sleeve"])
        hand = rules.rounds.cards + raises + passed * self.dealt["cards"] + _SLEEVED * self.sleeve
        hand += _PRIMED * min(self.sleeve, self.dealt["primed"])
        if rules.stations:
            hand += max(0, len(ship.crew) - 1 + self.dealt["hand"])
            hand = min(hand, rules.stations.most_cards - 0.2)
        self.hand = max(1.0, hand)
        self.stuck = 0.0 if self.dealt["steady"] > 0 else (1 - passed) * 0.65**self.sleeve
        self.failed = 1 - passed

    def asked(self, mark: Talent) -> Asks:
        if id(mark) not in self._asked:
            self._asked[id(mark)] = mark, asks([mark])
        return self._asked[id(mark)][1]

    def counts(self, card: Card) -> dict[str, int]:
        """Return what a card adds to the counts of the cards laid."""
        if (key := (card.face, *[mark.name for mark in card.marks])) not in self._counts:
            self._counts[key] = counting.of_cards(self.ship, None, (card,))
        return self._counts[key]

    def with_talents(self, gained: Gained) -> Design:
        """Return the design with some further talents. Those of `Design.altered` would outlive the rig."""
        if (ids := tuple(map(id, gained))) not in self._designs:
            self._designs[ids] = replace(self.design, gained=gained)
        return self._designs[ids]

    def twisted(self, twist: Twist, gained: Gained) -> Combatant:
        """Return the ship with no card, but with some further talents, tags and counts."""
        ship = self.ship.copy()
        ship.design = self.with_talents(gained)
        hands.set_speed(
            ship, "slow" if "slow" in twist.tags else "full" if "full" in twist.tags else "cruise"
        )
        ship.tags |= twist.tags
        if "at_helm" in twist.tags:
            ship.tags = ship.tags.union(*[bound(frozenset(("at_helm",)), talent.name) for talent in gained])
        ship.card_counts = dict(twist.counts)
        ship.growth = {name.partition(" ")[2]: n for name, n in twist.counts if name.startswith("growth ")}
        return ship

    def bench(self, twist: Twist = PLAIN, gained: Gained = ()) -> Bench:
        if (key := (twist, tuple(map(id, gained)))) not in self._benches:
            self._benches[key] = Bench(self.twisted(twist, gained), self.posts, self.matching)
        return self._benches[key]

    def stand(self, helm: Face, twist: Twist = PLAIN, gained: Gained = ()) -> Stand:
        ids = tuple(map(id, gained))
        if (found := self._stands.get((helm, twist, ids))) is None:
            checkpoint()
            if ids not in self._variants:
                self._variants[ids] = _Variant(self, gained)
            found = self._stands[helm, twist, ids] = self._variants[ids].stand(helm, twist)
        return found


def _bears_on_stations(effect: Effect) -> bool:
    return "here" not in effect.when and bool(effect.stat in _AT_A_STATION or effect.when & CARD_TAGS)


class _Variant:
    """A rig with the talents that some marks or triggers give it."""

    def __init__(self, rig: Rig, gained: Gained) -> None:
        self.rig: Rig = proxy(rig)
        """A cycle here would keep every dropped rig in memory until a full collection, which is rare."""
        self.panel, self.gained = rig.panel, gained
        rules, design = rig.panel.rules, rig.with_talents(gained)
        effects = [
            effect for index in (rules.index, design.index) for each in index.values() for effect in each
        ]
        self._at_stations = [(e.when - LATER, e.per) for e in effects if _bears_on_stations(e)]
        self._changes_bench = any(_bears_on_stations(e) for talent in gained for e in talent.effects)
        self._shots_read = frozenset(tag for e in effects if e.stat in OF_A_SHOT for tag in e.when)
        self._of_shots = [
            (e.when - LATER, e)
            for stat in OF_A_SHOT
            for e in design.index.get(stat, ())
            if not e.when & CARD_TAGS
        ]
        self._unplayed = [e for e in effects if e.stat not in PLAYED and e.stat not in DEALT]
        self._dealt = sorted({e.stat for e in effects if e.stat in DEALT})
        heard = [each for index in (rules.listeners, design.listeners) for each in index.values()]
        self._listeners = [each for group in heard for each in group if each.trigger.on != "held"]
        self._volleys: dict[object, list[tuple[float, float, float, float]]] = {}

    def stand(self, helm: Face, twist: Twist) -> Stand:
        panel, ship = self.panel, self.rig.twisted(twist, self.gained)
        hands.apply_card(ship, Card(helm))
        turns.prepare_guns(ship)
        rank, crew = rank_of(ship), len(slot_actions(ship))
        ahead, volley = panel.ahead[rank], self._volley(ship, twist)
        yields = [ahead * first + (1 - ahead) * late for first, _, late, _ in volley]
        chances = [ahead * first + (1 - ahead) * late for _, first, _, late in volley if first][:crew]
        early, late = panel.incoming[ship.ac, RANGES.index(ship.range), rank]
        through, fire = panel.through(stations.own_shields(ship, None)), fsum(yields[:crew])
        yields.append(1 - panel.through(stations.own_shields(ship, USUAL)) / through if ship.plan else 0.0)
        proceeds = self._proceeds(ship, ahead, fire, chances)
        grants, bench = any(each.grants for each in proceeds.values()), self._bench(ship, twist)
        return Stand(ship.tags, yields, crew, early * through, late * through, proceeds, grants, bench)

    def _volley(self, ship: Combatant, twist: Twist) -> list[tuple[float, float, float, float]]:
        """Return each gun's yield and chance with advantage, and then without it."""
        key = (ship.range, ship.speed, ship.distraction, ship.tags & self._shots_read, twist.counts)
        if (found := self._volleys.get(key)) is None:
            effects = holding(ship, self._of_shots)
            found = self._volleys[key] = [
                (0.0, 0.0, 0.0, 0.0)
                if why_not_ready(ship, gun)
                else post.mockup(ship, effects, ship.range).shots
                for gun, post in zip(self.rig.guns, self.rig.posts, strict=False)
            ]
        return found

    def _bench(self, ship: Combatant, twist: Twist) -> Bench:
        tags, counted = twist.tags.intersection(self.rig.matching), False
        for when, per in self._at_stations:
            if when <= ship.tags:
                tags, counted = tags | when, counted or per is not None
        asked = Twist(tags - self.rig.ship.tags, twist.counts if counted else ())
        return self.rig.bench(asked, self.gained if self._changes_bench else ())

    def _proceeds(
        self, ship: Combatant, ahead: float, fire: float, chances: list[float]
    ) -> dict[tuple[str, ...], Proceeds]:
        plain = Proceeds(mended=max(0, ship.amount("mend")))
        found: dict[tuple[str, ...], Proceeds] = {(): plain}
        for effect in self._unplayed:
            if effect.when - LATER <= ship.tags:
                share = self._share(effect.when, ahead) * (0.5 if effect.when & CARD_TAGS else 1.0)
                plain.bonus += share * stat_worth(effect.stat, ship.scaled(effect))
        for stat in self._dealt:
            plain.bonus += stat_worth(stat, ship.amount(stat) - self.rig.dealt[stat])
        if (club := checks.club(ship)) and (check := checks.club_check(ship, club)):
            plain.bonus += (1 - check.chance()) * _ANY_SYSTEM * action_worth("break", own=True)
        if self._listeners:
            hits = fsum(chances)
            moments = {"hit": hits, "miss": len(chances) - hits, "kill": min(1.0, fire / self.panel.hull)}
            for listener in self._listeners:
                self._hear(ship, listener, ahead, moments, found)
        return found

    def _share(self, when: Tags, ahead: float) -> float:
        """Return the share of the ship's shots that have those of some tags which tell of a shot."""
        share, guns = 1.0, self.rig.guns
        for tag in sorted(when & SHOT_TAGS):
            if tag in ("advantage", "disadvantage", "revenge"):
                share *= ahead if tag == "advantage" else 1 - ahead
            else:
                share *= sum([tag in gun.tags for gun in guns]) / max(1, len(guns))
        return share

    def _hear(
        self,
        ship: Combatant,
        listener: Listener,
        ahead: float,
        moments: dict[str, float],
        found: dict[tuple[str, ...], Proceeds],
    ) -> None:
        trigger = listener.trigger
        when: Tags = trigger.when
        if not all(tag in ship.tags or tag in LATER or tag.startswith("here ") for tag in when):
            return
        asked = tuple(sorted(when & CARD_TAGS))
        if trigger.on in ("jam", "reshuffle", "capture", "blocked"):
            asked, moments = (*asked, trigger.on), {trigger.on: 1.0}
        times = table_prices.rate(trigger, moments, self._share(when, ahead))
        stopped = min(stations.own_shields(ship, USUAL), round(self.panel.blow))
        for action in triggers.scaled(ship, listener.source, trigger.do, stopped):
            hull = ship.hull if action.target == "self" else round(self.panel.hull * _HULL_LEFT)
            for each in triggers.done_to(hull, action):
                found.setdefault(asked, Proceeds()).add(each, times)
