"""A game at each of the player's prompts, and the digest that tells two such games apart."""

from dataclasses import dataclass, field
from hashlib import sha256

from game.ai import autoplay
from game.rules.cards import faces
from game.rules.choice import Choice
from game.rules.event_log import Event, Log, Secret, visible
from game.rules.fight.state import Fight
from game.rules.fight.visibility import as_seen
from game.rules.game_state import Game
from game.rules.scenario import Scenario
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
    pictures: list[Fight | None] = field(default_factory=list, compare=False)
    """If asked for, the fight as the player saw it after each of the events. They are not stored."""


def first_frame(scenario: Scenario, seed: str) -> Frame:
    game, log = autoplay.begin(scenario, seed)
    return Frame(0, game, visible(log))


class _PicturedLog(Log):
    """A log that takes a picture of the game's fight as each event that the player sees is added."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.pictures: list[Fight | None] = []

    def append(self, event: Event) -> None:
        super().append(event)
        if not isinstance(event, Secret):
            fight = self.game.fight
            self.pictures.append(as_seen(fight.copy(), "player") if fight else None)


def next_frame(before: Game, choice: Choice, decisions: int, *, pictured: bool = False) -> Frame:
    """Make an open choice, and return the frame at the player's next prompt."""
    game = before.copy()
    fight, log = game.fight, _PicturedLog(game) if pictured else Log()
    autoplay.advance(game, choice, log)
    frame = Frame(decisions, game, visible(log), choice, fight if fight and fight.ending else None)
    if isinstance(log, _PicturedLog):
        frame.pictures = log.pictures
    return frame


def digest(game: Game) -> str:
    """Tells apart games that have drifted. Stored replays rely on it, so what it reads is fixed."""
    voyage, fight, outcome = game.voyage, game.fight, game.outcome
    facts: list[object] = [game.dice.state, game.deck.state, game.chart.state, game.tally.decisions]
    facts += [voyage.at, voyage.day, voyage.hours, voyage.credits, voyage.food, voyage.fuel]
    facts += [game.player.hull, sorted(game.player.faults.items())]
    if fight:
        facts += [fight.dice.state, fight.shuffle.state, fight.round, fight.phase]
        for ship in fight.ships.values():
            card = ship.card.face if ship.card else None
            facts.append([ship.hull, ship.status, ship.speed, card, faces(ship.hand), faces(ship.sleeve)])
    if outcome:
        facts += [outcome.won, outcome.reason, outcome.score, outcome.stars]
    return sha256(dumps(facts).encode()).hexdigest()[:8]
