"""The programs that can fly the player's ship. Each decides from the player's view alone."""

from collections.abc import Callable

from game.ai import expert, planners
from game.ai.run_expert import Captain
from game.rules import engine
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.fight.plan import Plan
from game.rules.fight.plan_choices import COMMIT, next_step
from game.rules.game_state import View

Bot = Callable[[View], Choice]


def _random(seed: str) -> Bot:
    """Any open choice. A verb is drawn first, so that ninety hexes do not drown out all else."""
    stream = Stream.seeded("random bot", seed)

    def choose(view: View) -> Choice:
        choices = engine.choices(view)
        verb = stream.pick(list(dict.fromkeys(choice.verb for choice in choices)))
        return stream.pick([choice for choice in choices if choice.verb == verb])

    return choose


class _Planning:
    """A bot that makes one plan a round and lays it step by step. `otherwise` takes every other decision."""

    def __init__(self, plan: Callable[[View], Plan | Choice], otherwise: Bot) -> None:
        self._plan, self._otherwise = plan, otherwise
        self._round: object = None
        self._made: Plan | Choice = COMMIT

    def __call__(self, view: View) -> Choice:
        fight = view.fight
        if fight is None or fight.phase != "plan":
            return self._otherwise(view)
        now = view.tally.fights, fight.round, fight.player.hand, len(fight.player.items)
        if now != self._round:
            self._round, self._made = now, self._plan(view)
        if isinstance(self._made, Choice):
            return self._made
        return next_step(fight, self._made)


def _naive(seed: str) -> Bot:
    return _Planning(lambda view: planners.naive_plan(view.fight) if view.fight else COMMIT, engine.default)


def _greedy(seed: str) -> Bot:
    """The plain plan, the shortest route and basic upkeep: what Enter does."""
    return engine.default


def _myopic(seed: str) -> Bot:
    return _Planning(lambda view: planners.myopic_plan(view.fight) if view.fight else COMMIT, engine.default)


def _expert(seed: str) -> Bot:
    captain = Captain()
    return _Planning(
        expert.plan_or_jump,
        lambda view: captain(view) if view.run and not view.fight else expert.choose(view),
    )


_MAKERS: dict[str, Callable[[str], Bot]] = {
    "random": _random,
    "naive": _naive,
    "greedy": _greedy,
    "myopic": _myopic,
    "expert": _expert,
}

BOTS = tuple(_MAKERS)


def make_bot(name: str, seed: str, fights: str | None = None) -> Bot:
    """A bot for one game, and another for its fights if one is named. The same seed chooses alike."""
    bot = _MAKERS[name](seed)
    if fights is None:
        return bot
    fighter = _MAKERS[fights](seed)
    return lambda view: fighter(view) if view.fight else bot(view)
