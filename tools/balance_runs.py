"""One run played for the balance table, and the two one-sided bots that the expert is measured against."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial

from game.ai import autoplay, expert, run_expert
from game.ai.bots import Bot, make_bot
from game.ai.fight_payoffs import payoffs_of
from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.event_log import Log, visible
from game.rules.fight import availability, events
from game.rules.game_state import Game, View
from game.rules.run import market, yard
from game.rules.run.pursuit import campaign_of, run_of
from game.rules.travel.hexes import distance
from game.rules.travel.jumps import hours_to_climb
from game.rules.travel.travel_events import Jumped
from tools.builtin import run_scenario

_MOST_DECISIONS = 20_000
_SAFE_HEXES = 3


def _stacker(kind: str, seed: str) -> Bot:
    """The expert, except that it fits every piece of one defence that it can, and sells none."""
    fighter = make_bot("expert", seed)

    def of_kind(view: View, choice: Choice) -> bool:
        campaign = campaign_of(view)
        part = campaign.parts.get(choice.what) or campaign.rare_parts.get(choice.what)
        return part is not None and part.kind == kind

    def choose(view: View) -> Choice:
        if view.fight:
            return fighter(view)
        best = run_expert.choose(view)
        if best.verb == Verb.SELL and of_kind(view, best):
            worths = run_expert.appraise(view)
            best = max(
                (c for c in worths if not (c.verb == Verb.SELL and of_kind(view, c))), key=worths.__getitem__
            )
        wanted = [c for c in engine.choices(view) if c.verb in (Verb.FIT, Verb.TAKE) and of_kind(view, c)]
        return wanted[0] if wanted and best.verb != Verb.BUY else best

    return choose


def _fleeing(seed: str) -> Bot:
    """The expert, except that it leaves every fight that it can, but for a set piece that needs winning."""
    fighter = make_bot("expert", seed)

    def choose(view: View) -> Choice:
        fight, battle = view.fight, run_of(view).battle
        if not (fight and battle) or (battle.won.passage and "escaped" not in battle.wins):
            return fighter(view)
        if (
            expert.may_jump(view)
            and not hours_to_climb(view)
            and payoffs_of(view).safe_jump_round is not None
        ):
            return expert.way_out(view) or fighter(view)
        if availability.OUTRUN in engine.choices(view):
            return availability.OUTRUN
        plan = fight.player.plan
        return engine.default(view) if plan and plan.speed == "full" else fighter(view)

    return choose


ONE_SIDED: dict[str, Callable[[str], Bot]] = {
    "armor": partial(_stacker, "armor"),
    "shields": partial(_stacker, "shields"),
    "fleeing": _fleeing,
}


@dataclass
class Played:
    ship: str
    won: bool = False
    reason: str = "stalled"
    fights: int = 0
    jumps: int = 0
    sector: int = 0
    shots: int = 0
    hits: int = 0
    used: set[str] = field(default_factory=set)
    offered: set[str] = field(default_factory=set)
    taken: set[str] = field(default_factory=set)
    """Parts and talents, like `offered`."""
    defences: dict[str, int] = field(default_factory=dict)


_scenario = cache(run_scenario)
Watcher = Callable[[Game, Choice, Log], None]


def play(name: str, ship: str, difficulty: str, seed: str, watch: Watcher | None = None) -> Played:
    bot, played = ONE_SIDED[name](seed) if name in ONE_SIDED else make_bot(name, seed), Played(ship)
    game, _ = autoplay.begin(_scenario(ship, difficulty), seed)
    while not game.outcome and game.tally.decisions < _MOST_DECISIONS:
        choice, log, player = bot(engine.view(game)), Log(), game.player.name
        _note_choice(played, game, choice)
        autoplay.advance(game, choice, log)
        _note_events(played, player, visible(log))
        if watch:
            watch(game, choice, log)
    if game.outcome:
        played.won, played.reason = game.outcome.won, game.outcome.reason
    played.fights, played.jumps, played.sector = game.tally.fights, game.tally.jumps, run_of(game).leg + 1
    kinds = [fitting.part.kind for fitting in game.ship.design.fittings]
    played.defences = {kind: kinds.count(kind) for kind in ("armor", "shields")}
    return played


def _note_choice(played: Played, game: Game, choice: Choice) -> None:
    if game.fight:
        return
    stock = market.stock(game)
    played.offered.update(stock.parts, (reward.name for reward in run_of(game).rewards))
    if choice.verb in (Verb.FIT, Verb.TAKE):
        played.taken.add(choice.what.removeprefix(yard.FIXED))


def _note_events(played: Played, player: str, log: Log) -> None:
    for event in log:
        match event:
            case events.Attack(ship=ship) if ship == player:
                played.shots += 1
                played.hits += event.hit
            case Jumped():
                if distance(event.origin, event.target) > _SAFE_HEXES:
                    played.used.add("long jump")
                if event.well_risk:
                    played.used.add("early jump")
