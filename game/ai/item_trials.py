"""Whether to spend an item now: each use is tried on a copy of the view, and priced as the round's plans are.

A use is first rated by a quick change to the plan that the expert has. Only one that comes near to paying
gets a proper search. Cards are drawn from a stream of the trial's own, never from the game's.
"""

from collections.abc import Callable
from math import fsum
from statistics import fmean
from typing import NamedTuple

from game.ai.item_values import USUAL_ROUNDS, holding_value
from game.ai.plan_search import WORK, PlanSearch
from game.ai.planners import ExpertPlanner
from game.rules.abilities import Item
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.event_log import Log
from game.rules.fight import hands, item_use
from game.rules.fight.plan_preview import PlanPreview, fate_of
from game.rules.fight.state import Fight
from game.rules.game_state import Game

JumpProspects = Callable[[Game], float]
"""The prospects of the best jump out of a view's fight, or 0 if that is no better than staying."""

_LEAST_GAIN = 1.0
"""Points of hull. A smaller gain is within the error of the values."""
_NEAR = 0.55
"""The share of an item's worth that the quick rating must reach, for the use to get a proper search."""
_BAD_ROUND = 0.4
"""The share of an item's worth that the round must cost, for a change of cards to be tried at all."""
_AGAINST_A_BOSS = 0.6
_LATER_ROUND = 0.4
"""What each further round of a talent is worth, as a share of the round for which it is picked."""
_DRAWS = 3
_MOST_TARGETS = 5
_CARD_ACTIONS = ("draw", "redraw", "dig", "copy", "rank", "mark", "discard")


class ItemUse(NamedTuple):
    choice: Choice
    gain: float
    """In points of the ship's own hull; below, what the item is worth if it is kept."""
    kept: float


class ItemTrials:
    """The trials of one round, against the plan that a planner has found for it."""

    def __init__(self, view: Game, planner: ExpertPlanner, jump_prospects: JumpProspects) -> None:
        assert view.fight
        self._view, self._planner, self._jump_prospects = view, planner, jump_prospects
        self._fight = view.fight.copy()
        self._fight.player.plan = planner.plan
        self._base = planner.search.value(planner.plan)

    def keeping(self, item: Item) -> float:
        """Return what an item is worth if it is kept, which is little against a boss or near death."""
        view, value = self._view, self._planner.value
        boss = any(foe.ship.design.phases for foe in value.foes)
        more_fights = not boss and (view.story_state is not None or bool(view.voyage.destination))
        worth = holding_value(item, USUAL_ROUNDS if more_fights else value.rounds_left)
        worth *= min(1.0, self._planner.prospects) ** 2 * (_AGAINST_A_BOSS if boss else 1.0)
        return max(_LEAST_GAIN, worth)

    def best(self) -> ItemUse | None:
        """Return the use that gains most over keeping its item, if any does."""
        planner, found = self._planner, []
        if planner.search.spent > WORK / 2:
            return None
        own = fate_of(planner.preview.of(planner.plan), self._fight.player.name)
        cost = own.loss + planner.value.death * own.out
        for item in {item.name: item for item in self._fight.player.items}.values():
            kept = self.keeping(item)
            if all(action.kind in _CARD_ACTIONS for action in item.do) and cost < _BAD_ROUND * kept:
                continue
            if (use := self.trial(item, _NEAR * kept)) and use[1] > kept:
                found.append(ItemUse(*use, kept))
        return max(found, key=lambda use: use.gain - use.kept, default=None)

    def trial(self, item: Item, least: float = 0.0) -> tuple[Choice, float] | None:
        """Return the best use of an item and its gain. None if even a quick rating of it is below `least`."""
        uses = [c for c, reason in item_use.uses(self._fight) if c.what == item.name and reason is None]
        quick = {use: self._gain(item, use, 0, thorough=False) for use in uses[:_MOST_TARGETS]}
        if not quick or max(quick.values()) < least:
            return None
        use = max(quick, key=quick.__getitem__)
        draws = range(1, 1 + (_DRAWS if item_use.draws_by_chance(item) else 1))
        return use, fmean([self._gain(item, use, draw, thorough=True) for draw in draws])

    def _gain(self, item: Item, use: Choice, draw: int, *, thorough: bool) -> float:
        before, value = self._fight, self._planner.value
        before.shuffle = Stream.seeded("items", self._view.tally.rounds, before.round, draw)
        after = item_use.tried(before, use, Log())
        if after.player.status != "fighting":
            return -value.death
        gain = self._at_once(after) - self._base
        if after.ending:
            return gain
        preview, plan = PlanPreview(after), after.player.plan
        assert plan
        search = PlanSearch(after, preview, value.repriced(preview))
        held = hands.held_cards(before.player)
        new = [card for card in hands.held_cards(after.player) if card not in held]
        gain += search.value(search.adapted(plan, new, thorough=thorough))
        lasts = [action.rounds or USUAL_ROUNDS for action in item.do if action.kind == "gain"]
        later = min(max(lasts, default=1) - 1, value.rounds_left)
        return gain * (1 + _LATER_ROUND * later) + self._climb(after.hours_gained)

    def _at_once(self, after: Fight) -> float:
        """Return the worth of the hull and the systems that an item has changed by itself."""
        value, was, ship = self._planner.value, self._fight.player, after.player
        gains = [float(ship.hull - was.hull)]
        gains += [value.system(s) for s in was.design.systems if ship.works(s) and not was.works(s)]
        for foe in value.foes:
            if now := after.ships.get(foe.name):
                gains.append(foe.point * (now.lost - foe.ship.lost))
                if now.status != "fighting" or now.stage > foe.ship.stage:
                    gains.append(foe.kill)
        return fsum(gains)

    def _climb(self, hours: int) -> float:
        """Return the worth of some hours of the well, which is none unless a jump then pays."""
        if not hours:
            return 0.0
        higher = self._view.copy()
        higher.voyage.hours += hours
        now = max(self._planner.prospects, self._jump_prospects(self._view))
        return max(0.0, self._jump_prospects(higher) - now) * self._planner.value.death
