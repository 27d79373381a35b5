"""The one interface to the rules, for screens, bots, saves and replays alike.

A game waits for a decision from `decider`. `offer`, `choices`, `default` and `odds` give the same answers
on that side's view as on the game.
"""

from dataclasses import replace
from typing import Protocol

from game.rules import challenge
from game.rules.choice import Choice, IllegalChoice, Offer, Verb
from game.rules.dice import Stream
from game.rules.encounters import close_fight, count_hours
from game.rules.event_log import GameEnded, Log
from game.rules.fight import choices as fight_choices
from game.rules.fight import damage, rounds
from game.rules.fight.opening import new_ship
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.visibility import BLANK, as_seen
from game.rules.game_state import Game, Outcome, View, Voyage
from game.rules.plot import plot_mode
from game.rules.record import Record
from game.rules.run import dealing, run_mode
from game.rules.run.pursuit import run_of
from game.rules.scenario import Scenario
from game.rules.travel.sector import SectorPlan, generate
from game.rules.travel.travel_choices import Jump
from game.rules.travel.voyage_choice import ChoiceTable


class Mode(Protocol):
    """What a kind of game does between its fights."""

    CHOICES: ChoiceTable

    def start(self, game: Game, log: Log) -> None: ...
    def default(self, game: Game) -> Choice: ...
    def perform(self, game: Game, choice: Choice, log: Log) -> None: ...
    def fight_over(self, game: Game, fight: Fight, log: Log) -> None:
        """If the fight ended by a jump, `perform` is called next with that jump."""

    def finish(self, game: Game, outcome: Outcome) -> Outcome:
        """Score an outcome."""


def _mode(game: Game) -> Mode:
    return run_mode if game.scenario.campaign else plot_mode if game.scenario.plot else challenge


def voyage_choices(game: Game) -> ChoiceTable:
    """The kinds of choice that this game has between its fights."""
    return _mode(game).CHOICES


def new_game(scenario: Scenario, seed: str) -> tuple[Game, Log]:
    scenario = dealing.dealt(scenario, seed)
    dice, deck, chart = (Stream.seeded(seed, name) for name in ("dice", "deck", "chart"))
    ship, sector = new_ship(scenario.player, scenario.rules), scenario.sector
    if isinstance(sector, SectorPlan):
        sector = generate(sector, scenario.start, scenario.stops, chart)
    voyage = Voyage(sector, scenario.start, scenario.credits, 0, hours=scenario.hours)
    voyage.route = (scenario.start,) if sector else ()
    voyage.refined = ship.design.fuel_capacity if scenario.fuel == "refined" else 0
    voyage.unrefined = ship.design.fuel_capacity if scenario.fuel == "unrefined" else 0
    game, log = Game(scenario, seed, dice, deck, chart, ship, voyage), Log()
    # A run's crew of robots carry rations for one, since an event may put someone living aboard.
    voyage.food = scenario.food * (max(1, game.mouths) if scenario.campaign else game.mouths)
    _mode(game).start(game, log)
    _settle(game, log)
    return game, log


def streams(game: Game) -> list[Stream]:
    """The streams that all of a game's chance comes from."""
    return [game.chart, game.dice, game.deck, *((game.fight.dice, game.fight.shuffle) if game.fight else ())]


def with_new_dice(game: Game, *seed: object) -> Game:
    """A copy of a game in which all that is still to be rolled, drawn or charted comes from another seed."""
    twin = game.copy()
    for number, stream in enumerate(streams(twin)):
        stream.state = Stream.seeded(*seed, number).state
    return twin


def decider(game: Game) -> Combatant | None:
    """The ship that is to decide, if it is not the player's."""
    fight = game.fight
    if fight is None or (ship := fight.ships[fight.queue[0]]) is fight.player:
        return None
    return ship


def offer(game: Game) -> Offer:
    """The choices that are open, and those that are not with the reason for each."""
    if game.outcome:
        return {}
    if game.fight is None:
        return voyage_choices(game).offer(game)
    if game.fight.at_first_prompt and decider(game) is None:
        return fight_choices.offer(game.fight) | Jump().offer(game)
    return fight_choices.offer(game.fight)


def choices(game: Game) -> list[Choice]:
    return [choice for choice, reason in offer(game).items() if reason is None]


def default(game: Game) -> Choice:
    """What Enter does, in a game that is not over."""
    return fight_choices.default(game.fight) if game.fight else _mode(game).default(game)


def odds(game: View, choice: Choice) -> object:
    """A dataclass of what an open choice risks and brings, or None if it needs no figures."""
    if game.fight and choice.verb != Verb.JUMP:
        return fight_choices.odds(game.fight, choice)
    return voyage_choices(game).odds(game, choice)


def apply(game: Game, choice: Choice) -> tuple[Game, Log]:
    """The game after a choice, and what happened. The game given is left as it was."""
    if offer(game).get(choice, "unknown") is not None:
        raise IllegalChoice(choice.id)
    after, log = game.copy(), Log()
    step(after, choice, log)
    return after, log


def step(game: Game, choice: Choice, log: Log) -> None:
    """`apply` for search and simulation: in place, and trusting that the choice is open."""
    game.tally.decisions += 1
    fight = game.fight
    if fight is None:
        _mode(game).perform(game, choice, log)
    elif choice.verb == Verb.JUMP:
        damage.end(fight, "jumped", log)
        close_fight(game, fight)
        _mode(game).fight_over(game, fight, log)
        if not game.outcome:
            _mode(game).perform(game, choice, log)
    else:
        before = fight.round
        rounds.perform(fight, choice, log)
        count_hours(game, fight, fight.round - before)
        if not fight.ending:
            return
    _settle(game, log)


def _settle(game: Game, log: Log) -> None:
    while (fight := game.fight) and fight.ending:
        close_fight(game, fight)
        _mode(game).fight_over(game, fight, log)
    if game.outcome:
        game.outcome = _mode(game).finish(game, game.outcome)
        log.append(GameEnded(game.outcome.won, game.outcome.reason))


def view(game: Game) -> View:
    """What the player may know. It shares parts with the game, so it is stale after a `step`."""
    seen = Record.copy(game)
    seen.scenario, seen.seed = game.scenario.public, ""
    seen.dice = seen.deck = seen.chart = BLANK
    if game.fight:
        seen.fight = as_seen(game.fight, "player")
    if game.fates:
        # A ship that a fight left in it, or waiting to join, may never have been seen.
        seen.fates = {name: fate for name, fate in game.fates.items() if fate not in ("fighting", "waiting")}
    if (state := game.story_state) and (battle := state.battle) and (battle.hidden or battle.late):
        seen.run, seen.plot_state = game.run and game.run.copy(), game.plot_state and game.plot_state.copy()
        state = run_of(seen)
        state.battle = replace(battle, hidden=())
        if not (game.fight and _are_awaited(game.fight, battle.arrives)):
            state.battle = replace(battle, hidden=(), late=(), arrives=0)
    return View(seen)


def _are_awaited(fight: Fight, arrives: int) -> bool:
    """Say whether the latecomers of a run's battle, which are no secret, have yet to join it."""
    return any(s.status == "waiting" and s.arrives == arrives and not s.called for s in fight.ships.values())


def fight_view(game: Game) -> Fight:
    """All that the ship to decide in a fight may know, when it is not the player's."""
    assert game.fight
    return as_seen(game.fight, game.fight.actor.side)


def outcome(game: Game) -> Outcome | None:
    return game.outcome
