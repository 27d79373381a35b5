"""Simple ways to play a challenge: the few habits that a player picks up by trying one again.

A style decides from the player's view, so its win rate is one that a person could reach. In a standard fight
it lays what its habits call for, and leaves the rest of the plan to Enter.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from game.rules import engine
from game.rules.cards import Card
from game.rules.choice import Choice, Verb
from game.rules.design import ENGINES, SENSORS, SHIELDS
from game.rules.fight import availability, hands, intents, planning, stations
from game.rules.fight.boosts import satisfies, want_of
from game.rules.fight.gunnery import why_not_ready
from game.rules.fight.plain_plan import plain_plan
from game.rules.fight.plan import Job, Plan
from game.rules.fight.plan_choices import COMMIT, plan_of, steps
from game.rules.fight.safer_plan import threats
from game.rules.fight.state import Combatant, Fight
from game.rules.game_state import Game
from game.rules.scenario import Scenario
from game.rules.travel import default_choice, jumps, routes
from game.rules.travel import travel_choices as travel

Habits = dict[str, tuple[str | int | None, ...]]


@dataclass(frozen=True)
class Style:
    """The first value of each habit in `HABITS` is what Enter does."""

    jump: int | None = None
    """The percent chance of being scattered at which it jumps out of a fight, if it ever does."""
    route: str = "careful"
    chore: str = "none"
    helm: str = "highest"
    mark: str = "weakest"
    speed: str = "cruise"
    guard: str = "none"
    guns: str = "fire at will"
    restraint: str = "none"
    """In a classic fight, whether it holds its fire at a ship that could answer."""

    def __str__(self) -> str:
        changed = [f"{habit} {value}" for habit, value in vars(self).items() if value != HABITS[habit][0]]
        return ", ".join(changed) or "the defaults"

    def choose(self, view: Game) -> Choice:
        if view.fight is None:
            wish = self._travel(view)
        elif leap := self._way_out(view):
            wish = leap
        elif view.fight.phase == "plan":
            return next(iter(steps(plan_of(view.fight), self._plan(view.fight))), COMMIT)
        else:
            wish = self._classic(view.fight)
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

    def _way_out(self, view: Game) -> Choice | None:
        if self.jump is None or jumps.why_not_jump(view) or jumps.well_risk(view) > self.jump:
            return None
        leap = self._next_stop(view)
        return leap if leap in engine.choices(view) else None

    def _classic(self, fight: Fight) -> Choice | None:
        if fight.phase == "speed":
            return Choice(Verb.SPEED, self.speed)
        wary = self.restraint != "none" and fight.phase == "act"
        return availability.END if wary and any(map(_would_answer, fight.foes(fight.player))) else None

    def _plan(self, fight: Fight) -> Plan:
        ship = fight.player
        plan = planning.empty_plan(ship)
        speed = next(speed for speed in fight.rules.rounds.speeds if speed == self.speed)
        if not availability.why_not_speed(ship, speed):
            plan = plan.with_speed(speed)
        if self.helm != "highest":
            plan = plan.with_helm(_helm(fight, self.helm))
        plan = _with_jobs(fight, plan, _chores(fight, plan, self.chore))
        plan = _with_jobs(fight, plan, _chores(fight, plan, self.guard))
        if self.mark != "weakest" and plan.helm is None:
            plan = plan.with_helm(_helm(fight, "highest"))
        plan = _with_jobs(fight, plan, self._shots(fight, plan))
        plan = plain_plan(fight, plan)
        for job in plan.jobs:
            if job.verb is Verb.FIRE and self.guns == "save ordnance" and _is_wasteful(fight, plan, job):
                plan = plan.cleared(job.station)
        return plan

    def _shots(self, fight: Fight, plan: Plan) -> Iterator[Job]:
        """Yield a shot at the style's mark for each gun that bears on it, unless Enter is to choose."""
        foes = fight.foes(fight.player)
        if self.mark == "weakest" or not foes:
            return
        ship, foe = planning.in_force(fight.player, plan), max(foes, key=_MARKS[self.mark])
        for gun in ship.design.guns.values():
            if not intents.why_not_shot(ship, gun, foe):
                yield Job(Verb.FIRE, gun.system, foe.name)


def _helm(fight: Fight, liking: str) -> Card:
    """Return the highest card that has the suit, range or pair that is liked. A club is the last resort."""
    ship, ranges = fight.player, fight.rules.rounds.ranges

    def merit(card: Card) -> tuple[bool, bool, int]:
        paired = any(other != card and other.rank == card.rank for other in hands.held_cards(ship))
        liked = liking in (card.suit, ranges[card.rank]) or (liking == "pair" and paired)
        return card.suit != "club", liked, card.order

    return max(planning.helm_cards(ship), key=merit)


def _wanted(fight: Fight, plan: Plan, job: Job) -> list[Card]:
    """Return the free cards that a job's station wants, the highest first."""
    ship = fight.player
    want, other = want_of(ship, job.station), stations.opposed(fight, ship, job)
    theirs = other.card if other and not other.face_down else None
    return [card for card in planning.free_cards(ship, plan) if satisfies(want, card, plan.helm, theirs)]


def _chores(fight: Fight, plan: Plan, chore: str) -> Iterator[Job]:
    """Yield the jobs that would serve a habit, the best first."""
    ship = fight.player
    if chore == "jam":
        charging = [foe for foe in fight.foes(ship) if foe.intent and foe.intent.then]
        jams = [Job(Verb.SCAN, "", foe.name) for foe in threats(fight) + charging]
        yield from (job for job in jams if _wanted(fight, plan, job))
    elif chore == "scan":
        yield from (job for job, _ in stations.jobs(fight, ship, SENSORS))
    elif chore == "sweep":
        yield Job(Verb.SCAN)
    elif chore == "repair":
        broken = sorted(stations.repairable(ship), key=lambda system: system not in (SENSORS, SHIELDS))
        yield from (Job(Verb.REPAIR, system) for system in broken)
    elif chore == "run":
        yield Job(Verb.OUTRUN)
    elif chore == "shield" and threats(fight):
        yield Job(Verb.SHIELD)
    elif chore == "dodge" and ship.works(ENGINES):
        yield from (Job(Verb.MANEUVER, "", foe.name) for foe in threats(fight))


def _with_jobs(fight: Fight, plan: Plan, jobs: Iterator[Job]) -> Plan:
    """Add each job that is open and has a hand, with a card that it wants or else the highest to spare."""
    ship = fight.player
    for job in jobs:
        if plan.job(job.station) or (job, None) not in stations.jobs(fight, ship, job.station):
            continue
        helms = [card for card in planning.helm_cards(ship) if card not in plan.laid]
        free = [card for card in planning.free_cards(ship, plan) if plan.helm or helms != [card]]
        cards = [card for card in _wanted(fight, plan, job) if card in free] or free[plan.helm is None :]
        more = plan.with_job(job._replace(card=cards[0] if cards else None))
        if planning.free_hands(ship, more) >= 0:
            plan = more
    return plan


def _is_wasteful(fight: Fight, plan: Plan, shot: Job) -> bool:
    """Whether a shot spends ammunition without the card that its gun wants, with rounds enough to wait."""
    ship = fight.player
    if not ship.design.guns[shot.what].weapon.ammo or fight.limit - fight.round < (ship.ammo(shot.what) or 0):
        return False
    return shot.card not in _wanted(fight, plan.cleared(shot.station), shot)


def _would_answer(foe: Combatant) -> bool:
    """Whether an enemy that has yet to act is near enough to return fire."""
    ranged = any(why_not_ready(foe, gun) is None for gun in foe.design.guns.values())
    return ranged and not foe.acted and foe.hull > 8


_ROUTES = {"careful": 6.0, "bold": 30.0, "reckless": 100.0}
"""The points of misjump chance that it would make one more jump to avoid."""
_MARKS: dict[str, Callable[[Combatant], tuple[int, int]]] = {
    "largest": lambda foe: (foe.max_hull, -foe.hull),
    "spoilable": lambda foe: (bool(foe.intent and foe.intent.spoiled_by), -foe.hull),
}

_TRAVEL: Habits = {"jump": (None, 0, 20, 40), "route": tuple(_ROUTES)}
_STANDARD: Habits = {
    "chore": ("none", "jam", "scan", "sweep", "repair", "run"),
    "helm": ("highest", "medium", "long", "pair", "heart", "diamond"),
    "mark": ("weakest", *_MARKS),
    "speed": ("cruise", "slow", "full"),
    "guard": ("none", "jam", "shield", "dodge"),
    "guns": ("fire at will", "save ordnance"),
}
_CLASSIC: Habits = {"restraint": ("none", "provoke nobody"), "speed": _STANDARD["speed"]}
HABITS = _TRAVEL | _STANDARD | _CLASSIC


def habits_for(scenario: Scenario) -> Habits:
    """Return the habits that can matter in a scenario, in the order that they are tried."""
    fighting = _STANDARD if scenario.rules.stations else _CLASSIC
    return (_TRAVEL if scenario.sector else {}) | (fighting if scenario.encounters else {})


def changed(style: Style, habit: str, value: str | int | None) -> Style:
    return replace(style, **{habit: value})  # type: ignore[arg-type]
