"""The programs that can fly the player's ship. Each decides from the player's view alone."""

from collections.abc import Callable

from game.ai import expert
from game.rules import engine
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.state import View

Bot = Callable[[View], Choice]


def _random(seed: str) -> Bot:
    """Any open choice. A verb is drawn first, so that ninety hexes do not drown out all else."""
    stream = Stream.seeded("random bot", seed)

    def choose(view: View) -> Choice:
        choices = engine.choices(view)
        verb = stream.pick(list(dict.fromkeys(choice.verb for choice in choices)))
        return stream.pick([choice for choice in choices if choice.verb == verb])

    return choose


def _greedy(seed: str) -> Bot:
    """The highest card, the best shot, the shortest route and basic upkeep: what Enter does."""
    return engine.default


def _expert(seed: str) -> Bot:
    return expert.choose


_MAKERS: dict[str, Callable[[str], Bot]] = {"random": _random, "greedy": _greedy, "expert": _expert}

BOTS = tuple(_MAKERS)


def make_bot(name: str, seed: str) -> Bot:
    """A bot for one game. The same name and seed make the same choices."""
    return _MAKERS[name](seed)
