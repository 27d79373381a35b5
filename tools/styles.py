"""Simple ways to play a challenge: the few habits that a player picks up by trying one again.

A style decides from the player's view, so its win rate is one that a person could reach.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.ai import behaviour
from game.rules import engine
from game.rules.cards import SUITS
from game.rules.choice import Choice, Verb
from game.rules.fight import availability, orders
from game.rules.fight.forecast import card_odds
from game.rules.fight.gunnery import why_not_ready
from game.rules.fight.state import Combatant, Fight
from game.rules.state import Game
from game.rules.travel import default_choice, jumps, routes
from game.rules.travel import travel_choices as travel


@dataclass(frozen=True)
class Style:
    """The first value of each habit in `HABITS` is what Enter does."""

    speed: str = "cruise"
    cards: str = "highest"
    move: str = "attack"
    mark: str = "best shot"
    chore: str = "none"
    jump: int | None = None
    """The percent of catastrophe at which it jumps out of a fight, if it ever does."""
    route: str = "careful"

    def __str__(self) -> str:
        changed = [f"{habit} {value}" for habit, value in vars(self).items() if value != HABITS[habit][0]]
        return ", ".join(changed) or "the defaults"

    def choose(self, view: Game) -> Choice:
        wish = self._fight(view, view.fight) if view.fight else self._travel(view)
        return wish if wish and wish in engine.choices(view) else engine.default(view)

    def _next_stop(self, view: Game) -> Choice | None:
        way = routes.route(view, view.voyage.destination, _ROUTES[self.route])
        return Choice(Verb.JUMP, way[0]) if way else None

    def _travel(self, view: Game) -> Choice | None:
        if self.route == "careful":
            return None
        if not view.voyage.fuel and travel.SKIM in engine.choices(view) and self.route == "reckless":
            return travel.SKIM
        if (chore := default_choice.upkeep(view)) and (self.route != "reckless" or jumps.why_not_jump(view)):
            return chore
        return travel.CLIMB_OUT if jumps.hours_to_climb(view) else self._next_stop(view)

    def _fight(self, view: Game, fight: Fight) -> Choice | None:
        ship = fight.player
        match fight.phase:
            case "speed":
                ready = self.jump is not None and jumps.why_not_jump(view) is None
                if ready and jumps.well_risk(view) <= (self.jump or 0) and (leap := self._next_stop(view)):
                    return leap
                return Choice(Verb.SPEED, "full" if self.move == "run" else self.speed)
            case "card" if self.cards != "highest":
                return Choice(Verb.CARD, max(ship.playable, key=lambda card: self._worth(fight, card)).id)
            case "sleeve" if self.cards != "highest":
                return Choice(Verb.SLEEVE, max(ship.playable, key=self._keeping).id)
            case "move" if self.move == "run":
                return availability.OUTRUN
            case "move" if self.move == "dodge":
                return Choice(Verb.MANEUVER, "", (self._mark(fight) or fight.foes(ship)[0]).name)
            case "move" if self.move == "steady":
                return availability.HOLD
            case "act":
                return self._act(fight, ship)
        return None

    def _worth(self, fight: Fight, card: str) -> float:
        odds = card_odds(fight, fight.player, card)
        if self.cards in SUITS.values():
            return self._keeping(card) + 40 * (card.suit in (self.cards, "joker"))
        attack, defence = _CARDS[self.cards]
        broken = odds.trouble * (odds.complication != "distraction") - len(odds.restores)
        return attack * (odds.deal + 2 * len(odds.guns)) - defence * odds.take - 4 * broken + odds.ac / 100

    def _keeping(self, card: str) -> float:
        liked = {"wary": "heart", "even": "spade", "bold": "spade"}.get(self.cards, self.cards)
        return card.order + {liked: 16, "club": -24}.get(card.suit, 0)

    def _mark(self, fight: Fight) -> Combatant | None:
        rank = _MARKS.get(self.mark)
        return max(fight.foes(fight.player), key=rank, default=None) if rank else None

    def _act(self, fight: Fight, ship: Combatant) -> Choice | None:
        mark, foes = self._mark(fight), fight.foes(ship)
        idle = [ship.design.roster[name] for name in ship.idle]
        if len(idle) >= len(ship.crew) - (ship.speed == "full"):
            broken = [system for system in ship.faults if availability.why_not_repair(ship, system) is None]
            if self.chore == "repair" and broken:
                return Choice(Verb.REPAIR, broken[0], "", max(idle, key=lambda member: member.repair).name)
            if self.chore == "scan" and (fight.contacts or foes):
                target = "" if fight.contacts else (mark or foes[0]).name
                if ship.locks.get(target, 0) < fight.round:
                    return Choice(Verb.SCAN, "", target, max(idle, key=lambda m: m.mnd - m.dex).name)
        shots = orders.best_shots(fight, ship, ship.pilot) if self.chore == "save shots" else []
        if shots and all(gun.weapon.ammo and shot.chance < 0.55 for _, gun, _, shot in shots):
            return Choice(Verb.SCAN, "", shots[0][2].name, idle[0].name)
        if self.chore == "provoke nobody" and any(_would_answer(foe) for foe in foes):
            return availability.END
        if mark and len(foes) > 1:
            plan = orders.plan(behaviour.narrowed(fight, ship, mark), ship)
            return plan[0] if any(order.verb == Verb.FIRE for order in plan) else None
        return None


def _would_answer(foe: Combatant) -> bool:
    """Whether an enemy that has yet to act is near enough to return fire."""
    ranged = any(why_not_ready(foe, gun) is None for gun in foe.design.guns.values())
    return ranged and not foe.acted and foe.hull > 8


_CARDS = {"bold": (1.0, 0.15), "even": (1.0, 1.0), "wary": (0.1, 1.0)}
"""The weights of damage dealt and damage taken."""
_ROUTES = {"careful": 6.0, "bold": 30.0, "reckless": 100.0}
"""The points of misjump chance that it would make one more jump to avoid."""
_MARKS: dict[str, Callable[[Combatant], float]] = {
    "weakest": lambda foe: -foe.hull,
    "largest": lambda foe: foe.max_hull * 100 - foe.hull,
    "slowest": lambda foe: -foe.velocity * 100 - foe.hull,
}

HABITS: dict[str, tuple[str | int | None, ...]] = {
    "jump": (None, 0, 20, 40),
    "move": ("attack", "run", "dodge", "steady"),
    "route": tuple(_ROUTES),
    "speed": ("cruise", "slow", "full"),
    "cards": ("highest", *_CARDS, "spade", "heart", "diamond"),
    "mark": ("best shot", *_MARKS),
    "chore": ("none", "scan", "repair", "save shots", "provoke nobody"),
}


def changed(style: Style, habit: str, value: str | int | None) -> Style:
    return replace(style, **{habit: value})  # type: ignore[arg-type]
