"""A game at each of the player's prompts, and the digest that tells two such games apart."""

from dataclasses import dataclass
from hashlib import sha256

from game.ai import table
from game.rules.choice import Choice
from game.rules.events import Log, visible
from game.rules.fight.state import Fight
from game.rules.scenario import Scenario
from game.rules.state import Game
from game.storage.codec import dumps


@dataclass
class Frame:
    """The game at one of the player's prompts, or at its end. It is never changed."""

    decisions: int
    """How many the player has made."""
    game: Game
    events: Log
    """What the player saw since the frame before."""
    after: Choice | None = None
    """The choice that led here."""
    ended: Fight | None = None
    """The fight that this choice ended, as it stood then."""


def first_frame(scenario: Scenario, seed: str) -> Frame:
    game, log = table.begin(scenario, seed)
    return Frame(0, game, visible(log))


def next_frame(before: Game, choice: Choice, decisions: int) -> Frame:
    """The frame that follows a choice that is open."""
    game, log = before.copy(), Log()
    fight = game.fight
    table.advance(game, choice, log)
    return Frame(decisions, game, visible(log), choice, fight if fight and fight.ending else None)


def digest(game: Game) -> str:
    """Tells apart games that have drifted. Stored replays rely on it, so what it reads is fixed."""
    voyage, fight, outcome = game.voyage, game.fight, game.outcome
    facts: list[object] = [game.dice.state, game.deck.state, game.chart.state, game.tally.decisions]
    facts += [voyage.at, voyage.day, voyage.hours, voyage.credits, voyage.food, voyage.fuel]
    facts += [game.player.hull, sorted(game.player.faults.items())]
    if fight:
        facts += [fight.dice.state, fight.shuffle.state, fight.round, fight.phase]
        facts += [[s.hull, s.status, s.speed, s.card, s.hand, s.sleeve] for s in fight.ships.values()]
    if outcome:
        facts += [outcome.won, outcome.reason, outcome.score, outcome.stars]
    return sha256(dumps(facts).encode()).hexdigest()[:8]
