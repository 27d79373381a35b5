"""One run, played and counted for the balance tables."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from game.ai import autoplay
from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.event_log import Log, visible
from game.rules.fight import events, hands
from game.rules.fight.state import Fight
from game.rules.game_state import Game
from game.rules.run import market, run_choices, yard
from game.rules.run.pursuit import guard_of, lead, leg_of, run_of
from game.rules.run.run_events import StoryBegan
from game.rules.run.run_state import Reward
from game.rules.scenario import Scenario
from game.rules.travel.hexes import distance
from game.rules.travel.sector import SAFE_JUMP
from game.rules.travel.travel_events import Jumped
from tools.balance_bots import make
from tools.builtin import run_scenario

_MOST_DECISIONS = 20_000


@dataclass
class Fought:
    kind: str
    """`set piece`, or the list of the sector that its squad is from, or else `event`."""
    squad: str = ""
    stage: int = 1
    boss: str = ""
    """The boss that a set piece is won by beating or outlasting, if any."""
    rounds: int = 0
    damage: int = 0
    dealt: int = 0
    ending: str = ""


@dataclass
class Played:
    ship: str
    won: bool = False
    reason: str = "stalled"
    jumps: int = 0
    stage: int = 1
    shots: int = 0
    hits: int = 0
    lowest: float = 1.0
    """The least share of its hull that the ship had."""
    closest: int = 1000
    """The least lead over the fleet, in days."""
    fights: list[Fought] = field(default_factory=list)
    rounds: Counter[str] = field(default_factory=Counter)
    """By what happened in them, with every round under "all"."""
    stories: set[str] = field(default_factory=set)
    used: set[str] = field(default_factory=set)
    offered: set[str] = field(default_factory=set)
    taken: set[str] = field(default_factory=set)
    """Talents, parts, upgrades, marks and items, like `offered`."""


@cache
def _scenario(ship: str, setting: str | None) -> Scenario:
    """Return a ship's run at a difficulty, at a level such as `level 4`, or by the `classic` rules."""
    if setting and setting.startswith("level "):
        return run_scenario(ship, level=int(setting.removeprefix("level ")))
    return run_scenario(ship, rules=setting) if setting == "classic" else run_scenario(ship, setting)


Watcher = Callable[[Game, Choice, Log], None]


def play(name: str, ship: str, setting: str | None, seed: str, watch: Watcher | None = None) -> Played:
    bot, played, last = make(name, seed), Played(ship), None
    game, log = autoplay.begin(_scenario(ship, setting), seed)
    _note_events(played, ship, log)
    while not game.outcome and game.tally.decisions < _MOST_DECISIONS:
        fight, borrowed = game.fight, run_of(game).parked
        if fight and fight is not last:
            played.fights.append(_begun(game, fight))
        choice, log, player, last = bot(engine.view(game)), Log(), game.player.name, fight
        _note_choice(played, game, choice)
        autoplay.advance(game, choice, log)
        _note_events(played, player, visible(log))
        played.closest = min(played.closest, lead(game))
        if fight:
            fought = played.fights[-1]
            fought.rounds, fought.ending = fight.round - (fight.ending == "jumped"), fight.ending or ""
            _note_round(log, player, fought, played.rounds if choice.verb is Verb.COMMIT else Counter())
            if not borrowed:
                played.lowest = min(played.lowest, fight.player.hull / fight.player.max_hull)
        if watch:
            watch(game, choice, log)
    if game.outcome:
        played.won, played.reason = game.outcome.won, game.outcome.reason
    played.jumps, played.stage = game.tally.jumps, run_of(game).leg + 1
    return played


def _begun(game: Game, fight: Fight) -> Fought:
    run, leg = run_of(game), leg_of(game)
    battle = run.battle
    assert battle
    if battle.won.passage:
        boss = battle.target if battle.target == guard_of(game).boss and battle.goal != "escape" else ""
        return Fought("set piece", battle.text, run.leg + 1, boss)
    for kind in ("opening", "squads", "aces", "pickets", "fleet"):
        for squad in getattr(leg, kind):
            if (squad.ships, squad.hidden, squad.late) == (battle.ships, battle.hidden, battle.late):
                return Fought(kind, squad.text, run.leg + 1)
    return Fought("event", battle.text, run.leg + 1)


def _names(goods: Reward) -> list[str]:
    return [mark.name for mark in goods.card.marks] if goods.card else [goods.name]


def _note_choice(played: Played, game: Game, choice: Choice) -> None:
    if game.fight:
        if choice.verb is Verb.COMMIT:
            _note_plan(game.fight, played.rounds)
        return
    stock = market.stock(game)
    played.offered.update(stock.parts, *map(_names, run_of(game).rewards + stock.wares))
    if goods := run_choices.goods_of(game, choice):
        played.taken.update(_names(goods))
    elif choice.verb is Verb.FIT:
        played.taken.add(choice.what.removeprefix(yard.FIXED))
    elif choice.verb is Verb.TRADE:
        played.used.add("a larger hull")


def _note_plan(fight: Fight, rounds: Counter[str]) -> None:
    """Count what the plan that is about to be committed makes use of."""
    plan = fight.player.plan
    assert plan
    assert plan.helm
    lower = plan.helm.rank != hands.held_cards(fight.player)[0].rank
    jobs = {"guns" if job.verb is Verb.FIRE else job.station for job in plan.jobs}
    aims = {"aimed shot" for job in plan.jobs if job.aim}
    rounds.update({"all", f"{plan.helm.suit} at the helm", f"speed {plan.speed}", *jobs, *aims})
    rounds["lower helm"] += lower


def _note_round(log: Log, player: str, fought: Fought, rounds: Counter[str]) -> None:
    """Count what came of a choice in a fight."""
    seen, lively = set(), False
    for event in log:
        if isinstance(event, events.Attack | events.Damaged):
            lively = lively or getattr(event, "hit", True)
            if event.target == player:
                fought.damage += event.damage
            elif event.ship == player:
                fought.dealt += event.damage
        elif isinstance(event, events.Breach) and event.ship == player:
            lively, fought.damage = True, fought.damage + event.damage
        elif isinstance(event, events.Foiled):
            lively = True
            seen.add(f"an intent {event.how.replace('_', ' ')}")
        elif isinstance(event, events.SetMade):
            seen.add(f"set: {event.kind}")
        elif isinstance(event, events.SystemLost):
            lively = True
    rounds.update(seen | (set() if lively else {"dull"}))


def _note_events(played: Played, player: str, log: Log) -> None:
    for event in log:
        match event:
            case events.Attack(ship=ship) if ship == player:
                played.shots += 1
                played.hits += event.hit
            case StoryBegan():
                played.stories.add(event.story)
            case Jumped():
                if distance(event.origin, event.target) > SAFE_JUMP:
                    played.used.add("a long jump")
                if event.well_risk:
                    played.used.add("an early jump")
