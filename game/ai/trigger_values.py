"""What the player's triggers and counts are worth to a plan, beyond what its forecast holds.

The forecast leaves out the triggers that wait for the dice, and all that pays after this round. A charge, a
count or a passing talent is measured by lining up the ship's shots with it and without.
"""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from game.ai.foe_threat import GETS_THROUGH, Foe
from game.rules.abilities import Action, Listener, Talent
from game.rules.cards import Card
from game.rules.choice import Verb
from game.rules.effects import NO_TAGS, Tags
from game.rules.fight import counting, intents, stations
from game.rules.fight.boosts import NO_BOOST
from game.rules.fight.fates import Attempt
from game.rules.fight.gunnery import line_up, shot_tags
from game.rules.fight.plan_preview import Outcome, acts, fate_of
from game.rules.fight.stance import Stance
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.triggers import done_to, scaled
from game.rules.vocabulary import COUNTS, TAGS

_AC, _SHIELDS = 0.06, 0.03
"""The share of an enemy's fire that a point of each keeps off."""
_TRIED = 4
"""How many of something are counted to measure it, which is enough for any step that a talent takes."""
_SET_UP = 0.6
"""The share of later rounds in which the cards let a count or a charge pay."""
_IN_TURNS = ("turn_start", "turn_end", "hit", "miss", "kill", "jam", "capture", "struck", "blocked", "wound")
_HOPED = frozenset(tag for tag, info in TAGS.items() if info.scope in ("card", "hand"))


class Prices(NamedTuple):
    """In points of the player's own hull."""

    foes: list[Foe]
    round: float
    """A round of the ship's guns; below, a card in next round's hand."""
    card: float
    rounds_left: float


class _Occasion(NamedTuple):
    """A moment that may come in a round."""

    moment: str
    chance: float
    other: str = ""
    tags: Tags = NO_TAGS
    stopped: int = 0


def _harm(ship: Combatant, target: Combatant) -> float:
    """Return what a ship's guns would do in a round at medium range, with no cards at them."""
    ship = ship.copy()
    ship.range = "medium"
    shots = [line_up(ship, gun, target, ship.pilot) for gun in list(ship.design.guns.values())[:6]]
    return fsum([shot.chance * max(0.0, shot.dice.mean) for shot in shots if shot.count])


def _gain(before: float, after: float) -> float:
    return after / before - 1 if before else 0.0


class TriggerValue:
    def __init__(self, fight: Fight, prices: Prices) -> None:
        self._fight, self._ship, self._prices = fight, fight.player, prices
        self._foes = {foe.name: foe for foe in prices.foes}
        self._threat = fsum([foe.threat for foe in prices.foes])
        self._measured: dict[tuple[object, ...], float] = {}
        self._shot_tags: dict[tuple[Attempt, Tags], Tags] = {}
        self._heard: dict[tuple[object, ...], list[tuple[Listener, tuple[Action, ...]]]] = {}

    def _edge(self, before: Combatant, after: Combatant) -> float:
        """Return what a round is worth to the player with a ship changed so."""
        if before.side != self._ship.side:
            foe = self._foes.get(before.name)
            harder = _gain(_harm(before, self._ship), _harm(after, self._ship))
            return -harder * foe.threat - _AC * (after.ac - before.ac) * self._prices.round if foe else 0.0
        if not self._prices.foes:
            return 0.0
        first = self._prices.foes[0]
        was, now = _harm(before, first.ship), _harm(after, first.ship)
        if before.name != self._ship.name:
            return (now - was) * first.point
        shields = stations.own_shields(after, NO_BOOST) - stations.own_shields(before, NO_BOOST)
        guard = _AC * (after.ac - before.ac) + _SHIELDS * shields
        return _gain(was, now) * self._prices.round + guard * GETS_THROUGH * self._threat

    def _of_count(self, count: str, source: str = "") -> float:
        """Return what one more of a count is worth for a round, if the cards meet its conditions."""
        if (found := self._measured.get(key := (count, source))) is None:
            before = self._ship.copy()
            before.tags |= _HOPED & before.design.conditions
            after = before.copy()
            if source:
                after.growth = {**after.growth, source: after.growth.get(source, 0) + _TRIED}
            else:
                after.card_counts = {count: _TRIED}
            found = self._measured[key] = self._edge(before, after) / _TRIED
        return found

    def of_full_sleeve(self, cards: int) -> float:
        """Return what so many cards from the sleeve are worth together, beyond what each one promises."""
        if "from_sleeve" not in self._ship.design.counted:
            return 0.0
        if (found := self._measured.get(key := ("sleeve", cards))) is None:
            before = self._ship.copy()
            before.tags |= _HOPED & before.design.conditions
            after = before.copy()
            after.card_counts = {"from_sleeve": cards}
            more = self._edge(before, after) - cards * self._of_count("from_sleeve")
            # Half of a card's promise stays, since a sleeve that is short now can be filled next round.
            found = self._measured[key] = _SET_UP * more / 2
        return found

    def of_tag(self, tag: str) -> float:
        """Return what it is worth for a round that a tag holds."""
        if (found := self._measured.get(key := ("tag", tag))) is None:
            after = self._ship.copy()
            after.tags |= {tag}
            found = self._measured[key] = self._edge(self._ship, after)
        return found

    def _of_talent(self, ship: Combatant, talent: Talent) -> float:
        """Return what it is worth for a round that a ship has a talent."""
        if (found := self._measured.get(key := ("talent", ship.name, talent.name))) is None:
            before = self._fight.ships[ship.name]
            after = before.copy()
            after.design = after.design.altered((*after.design.gained, talent), after.design.muted)
            found = self._measured[key] = self._edge(before, after)
        return found

    def promise(self, card: Card) -> float:
        """Return what the ship's counts would make of a card that is laid from the sleeve next round."""
        if not (counted := self._ship.design.counted):
            return 0.0
        counts = {*counting.of_cards(self._ship, None, (card,)), "from_sleeve"} - {"unlaid", "suits"}
        return _SET_UP * fsum([self._of_count(name) for name in COUNTS if name in counted and name in counts])

    def settled(self, stance: Stance) -> float:
        """Return the worth of the hull mended and the charges gained as a stance's cards were shown."""
        before, ship = self._ship, stance.ship
        value = float(max(0, ship.hull - before.hull + ship.lost - before.lost))
        for source, charges in ship.growth.items():
            if more := charges - before.growth.get(source, 0):
                value += more * self._of_count("growth", source) * self._prices.rounds_left
        return value

    def awaited(self, outcome: Outcome) -> float:
        """Return the worth of the triggers that a plan's turns may set off."""
        stance = outcome.stance
        if not any(moment in stance.ship.design.listeners for moment in _IN_TURNS):
            return 0.0
        value, times = 0.0, dict[str, float]()
        for occasion in self._occasions(outcome):
            for listener, actions in self._set_off(stance, occasion):
                trigger, source, key = listener
                chance = occasion.chance / trigger.every
                if trigger.limit:
                    used = 0 if trigger.per == "round" else stance.ship.uses.get(key, 0)
                    chance *= min(1.0, max(0.0, trigger.limit - used - times.get(key, 0.0)))
                    times[key] = times.get(key, 0.0) + chance
                value += chance * fsum([self._of_action(outcome, source, a, occasion.other) for a in actions])
        return value

    def _set_off(self, stance: Stance, occasion: _Occasion) -> list[tuple[Listener, tuple[Action, ...]]]:
        key = (stance, occasion.moment, occasion.tags, occasion.stopped)
        if (found := self._heard.get(key)) is None:
            ship = stance.ship
            tags = ship.tags | occasion.tags
            found = self._heard[key] = [
                (each, scaled(ship, each.source, each.trigger.do, occasion.stopped))
                for each in ship.design.listeners.get(occasion.moment, ())
                if each.trigger.when <= tags
            ]
        return found

    def _occasions(self, outcome: Outcome) -> Iterator[_Occasion]:
        ship = outcome.stance.ship
        heard, able = ship.design.listeners, acts(outcome, ship.name)
        yield from (_Occasion(moment, able) for moment in ("turn_start", "turn_end") if moment in heard)
        if outcome.jammed and "jam" in heard:
            yield _Occasion("jam", 1.0, outcome.jammed)
        if "wound" in heard:
            own = fate_of(outcome, ship.name)
            yield _Occasion("wound", own.wound - own.out)
        if "capture" in heard and len(self._foes) > 1:
            yield from (_Occasion("capture", fate_of(outcome, name).captured, name) for name in self._foes)
        if "hit" in heard or "miss" in heard or "kill" in heard:
            yield from self._of_own_shots(outcome, able)
        if "struck" in heard or "blocked" in heard:
            yield from self._of_their_shots(outcome)

    def _of_own_shots(self, outcome: Outcome, able: float) -> Iterator[_Occasion]:
        stance = outcome.stance
        ship, shots = stance.ship, [done for done in outcome.work if done.job.verb is Verb.FIRE]
        heard = ship.design.listeners
        attempts = {each.system: each for each in outcome.branches[0].volleys.get(ship.name, ())}
        for done in shots:
            _, system, name, _, aim = done.job
            if (attempt := attempts.get(system)) is None or attempt.shot is None:
                continue
            if (tags := self._shot_tags.get(key := (attempt, done.boost.tags))) is None:
                gun, target = ship.design.guns[system], stance.fight.ships[name]
                tags = self._shot_tags[key] = shot_tags(ship, gun, target, done.boost, aim)
            if "hit" in heard:
                yield _Occasion("hit", able * attempt.lands, name, tags)
            if "miss" in heard:
                yield _Occasion("miss", able * (1 - attempt.lands), name, tags)
            if "kill" in heard and len(self._foes) > 1:
                fate = fate_of(outcome, name)
                sharing = sum([other.job.target == name for other in shots])
                yield _Occasion("kill", (fate.out - fate.captured) / sharing, name, tags)

    def _of_their_shots(self, outcome: Outcome) -> Iterator[_Occasion]:
        """Yield the hits on the player in their order, each meeting the shields that are left on average."""
        barrier = float(outcome.barrier)
        for name, volley in outcome.branches[0].volleys.items():
            for attempt in volley if name in self._foes else ():
                if attempt.target != self._ship.name or not (attempt.shot and attempt.blow):
                    continue
                chance, hit = attempt.blow[0] * acts(outcome, name), attempt.blow[1]
                yield _Occasion("struck", chance, name)
                if not hit.pierces and (stopped := round(min(barrier, hit.mean))):
                    yield _Occasion("blocked", chance, name, stopped=stopped)
                    barrier -= chance * stopped

    def _of_action(self, outcome: Outcome, source: str, action: Action, other: str) -> float:
        fight, ship, prices = outcome.stance.fight, outcome.stance.ship, self._prices
        own = action.target == "self"
        if own and action.kind == "fire":
            return self._of_shot(outcome)
        if own and action.kind == "grow":
            return action.amount * self._of_count("growth", source) * (prices.rounds_left + 0.3)
        if own and action.kind == "draw":
            return action.amount * prices.card * min(1.0, prices.rounds_left)
        if own and action.kind == "plant" and action.talent and action.talent.harmful:
            return -action.amount * prices.card * min(1.0, prices.rounds_left)
        if own and action.kind in ("damage", "mend"):
            return (
                -action.amount if action.kind == "damage" else min(action.amount, ship.max_hull - ship.hull)
            )
        names = {"self": [ship.name], "other": [other], "enemies": list(self._foes)}.get(action.target, [])
        value = 0.0
        for name in filter(None, names):
            lasts = 1 - fate_of(outcome, name).out
            if action.kind == "damage" and (foe := self._foes.get(name)):
                damage = sum([each.amount for each in done_to(foe.ship.hull, action)])
                value += lasts * min(damage, foe.ship.hull) * foe.point
            elif action.kind == "gain" and action.talent:
                rounds = min(action.rounds - 1 if action.rounds else 99, prices.rounds_left) + 0.5
                value += lasts * rounds * self._of_talent(fight.ships[name], action.talent)
        return value

    def _of_shot(self, outcome: Outcome) -> float:
        """Return the worth of one more shot from the best gun that bears, with no card."""
        stance = outcome.stance
        if (found := self._measured.get(key := ("shot", stance))) is None:
            ship, found = stance.ship, 0.0
            for foe in self._prices.foes[:3]:
                target = stance.fight.ships[foe.name]
                for gun in list(ship.design.guns.values())[:6]:
                    if not intents.why_not_shot(ship, gun, target):
                        found = max(found, line_up(ship, gun, target, ship.pilot).harm()[0] * foe.point)
            self._measured[key] = found
        if len(self._foes) == 1:
            return found * (1 - fate_of(outcome, self._prices.foes[0].name).out)
        return found
