"""The expert with one habit forced on it, for the balance tables."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import yaml

from game.ai import expert, run_expert
from game.ai.bots import Bot, make_bot
from game.ai.fight_payoffs import payoffs_of
from game.ai.leaning import Leaning
from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.design import Design
from game.rules.fight import availability, planning
from game.rules.fight.plain_plan import plain_plan
from game.rules.fight.plan import Job, Plan
from game.rules.fight.plan_choices import next_step
from game.rules.fight.state import Fight
from game.rules.game_state import Game, View
from game.rules.run import run_choices, run_default
from game.rules.run.deck_edits import EDITS
from game.rules.run.pursuit import guard_of, run_of
from game.rules.travel.jumps import hours_to_climb

BUILDS = yaml.safe_load((Path(__file__).parent / "builds.yaml").read_text("utf-8"))
_PIECE = 0.15
"""What a piece of its build is worth to a bot that is held to one, beyond its strength."""


def pieces_of(design: Design) -> list[str]:
    """The names of a ship's talents and parts, and of the mark on each card."""
    return [owner.name for owner in design.able] + [m.name for card in design.deck for m in card.marks]


def _pieces(build: dict) -> set[str]:
    lists = [names for key, names in build.items() if isinstance(names, list) and key != "escorts"]
    return {name for names in lists for name in names}


class Build(Leaning):
    """Takes the pieces of one build gladly, and no talent or rare part that belongs only to others."""

    def __init__(self, name: str) -> None:
        self.own = _pieces(BUILDS[name])
        self.others = {p for build in BUILDS.values() for p in build["talents"] + build["parts"]} - self.own

    def liking(self, design: Design) -> float:
        return _PIECE * len(self.own.intersection(pieces_of(design)))

    def refuses(self, view: Game, choice: Choice) -> bool:
        return choice.what in self.others


class Stacker(Leaning):
    """Fits every piece of one defence that it can."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def liking(self, design: Design) -> float:
        return 0.5 * sum(fitting.part.kind == self.kind for fitting in design.fittings)


class FixedDeck(Leaning):
    """Takes no card and makes no edit, but for getting rid of bad cards."""

    def refuses(self, view: Game, choice: Choice) -> bool:
        goods = run_choices.goods_of(view, choice)
        if goods is None or goods.kind not in ("card", *EDITS):
            return False
        card = run_choices.CHOICES.odds(view, choice).before
        return not (goods.kind == "remove" and card and any(mark.harmful for mark in card.marks))


def _leaning(leaning: Leaning, seed: str) -> Bot:
    fighter, captain = make_bot("expert", seed), run_expert.Captain(leaning)
    return lambda view: fighter(view) if view.fight else captain(view)


def _suggested_route(seed: str) -> Bot:
    free = make_bot("expert", seed)

    def choose(view: View) -> Choice:
        choice = free(view)
        route = run_default.suggested_route(view) if choice.verb == Verb.JUMP else []
        return Choice(Verb.JUMP, route[0]) if route else choice

    return choose


def _other_sector(seed: str) -> Bot:
    """The expert, sent at each exit into the sector that it would not have chosen."""
    free = make_bot("expert", seed)

    def choose(view: View) -> Choice:
        choice = free(view)
        if choice.verb != Verb.ONWARD:
            return choice
        return next((c for c in engine.choices(view) if c.verb == Verb.ONWARD and c != choice), choice)

    return choose


def _fleeing(seed: str) -> Bot:
    """The expert, except that it leaves every fight that it can, but for a set piece that needs winning."""
    fighter = make_bot("expert", seed)

    def choose(view: View) -> Choice:
        fight, battle = view.fight, run_of(view).battle
        if not (fight and battle) or (battle.won.passage and "escaped" not in battle.wins):
            return fighter(view)
        safe = not hours_to_climb(view) and payoffs_of(view).safe_jump_round is not None
        if expert.may_jump(view) and safe:
            return expert.way_out(view) or fighter(view)
        if availability.OUTRUN in engine.choices(view):
            return availability.OUTRUN
        plan = fight.player.plan
        return engine.default(view) if plan and plan.speed == "full" else fighter(view)

    return choose


def _rote_plan(fight: Fight) -> Plan:
    """Return Enter's plan or, in a chase, the highest card at the engines and the lowest at the helm."""
    ship, plan = fight.player, planning.empty_plan(fight.player)
    helm = planning.helm_cards(ship)[-1]
    if fight.goal.kind == "escape" and not (ship.held or availability.why_not_speed(ship, "full")):
        low = plan.with_helm(helm)
        running = low.with_job(Job(Verb.OUTRUN, card=next(iter(planning.free_cards(ship, low)), None)))
        plan = running if planning.free_hands(ship, running) >= 0 else plan
    return plain_plan(fight, plan)


def _rote(seed: str) -> Bot:
    """The expert's captain, who outruns each boss that allows it, with one plan for every round."""
    captain = run_expert.Captain()

    def choose(view: View) -> Choice:
        if fight := view.fight:
            return next_step(fight, _rote_plan(fight)) if fight.phase == "plan" else engine.default(view)
        for option in guard_of(view).options if run_of(view).story == guard_of(view).id else ():
            if option.then.battle and option.then.battle.goal == "escape":
                return Choice(Verb.OPTION, option.id)
        return captain(view)

    return choose


FIGHTERS = ("myopic", "greedy", "naive")
HABITS: dict[str, Callable[[str], Bot]] = {
    "fixed deck": partial(_leaning, FixedDeck()),
    "suggested route": _suggested_route,
    "other sector": _other_sector,
    "armor": partial(_leaning, Stacker("armor")),
    "shields": partial(_leaning, Stacker("shields")),
    "fleeing": _fleeing,
    "rote": _rote,
    **{f"{bot} fights": partial(make_bot, "expert", fights=bot) for bot in FIGHTERS},
    **{f"build: {name}": partial(_leaning, Build(name)) for name in BUILDS},
}


def make(name: str, seed: str) -> Bot:
    """Return one of the game's bots, or the expert with one of the `HABITS`."""
    return HABITS[name](seed) if name in HABITS else make_bot(name, seed)
