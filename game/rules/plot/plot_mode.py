"""The engine's `Mode` for a scenario with a plot."""

from dataclasses import dataclass, replace

from game.rules import challenge
from game.rules.choice import Choice, Offer, Verb
from game.rules.event_log import Log
from game.rules.fight.state import Fight
from game.rules.game_state import Game, Outcome
from game.rules.plot import plot_goals, scenes, stalls
from game.rules.plot.scenes import goals_of, plot_of, state_of
from game.rules.run import (
    arrival,
    battles,
    market,
    market_choices,
    refit_choices,
    reward_choices,
    run_default,
    shop_choices,
    story_choices,
    story_play,
)
from game.rules.run.run_events import GoalMet
from game.rules.run.run_state import PlotState
from game.rules.travel.days import death_chance, pass_days
from game.rules.travel.default_choice import upkeep
from game.rules.travel.travel_choices import STOPS, Climb, Drift, Jump
from game.rules.travel.voyage_choice import ChoiceTable, VoyageChoice

_REVISIT_DAYS = 1


@dataclass(frozen=True)
class RevisitOdds:
    days: int
    death: float


class Revisit(VoyageChoice):
    """Spends a day to begin again a scene that repeats, and that has been played since the ship came."""

    verb, at_planet = Verb.REVISIT, True

    def offer(self, game: Game) -> Offer:
        return {Choice(self.verb, title): None for title in state_of(game).revisits}

    def odds(self, game: Game, choice: Choice) -> RevisitOdds:
        return RevisitOdds(_REVISIT_DAYS, death_chance(game, game.ship, self.days(game, choice)))

    def days(self, game: Game, choice: Choice) -> dict[int, float]:
        return {_REVISIT_DAYS: 1.0}

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        pass_days(game, _REVISIT_DAYS, log)
        if not game.outcome:
            scenes.begin(game, state_of(game).revisits[choice.what], log)


class PlotClimb(Climb):
    """A climb, or in its place the fight that waits on the way out."""

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        if not scenes.begin_due(game, log, leaving=True):
            super().perform(game, choice, log)


class PlotJump(Jump):
    """A jump, followed by the steps of an arrival."""

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        arrival.jump(game, choice.what, log)
        state_of(game).played_here = ()


CHOICES = ChoiceTable(
    *reward_choices.KINDS,
    *story_choices.KINDS,
    Revisit(),
    *STOPS,
    *refit_choices.KINDS,
    *market_choices.KINDS,
    *shop_choices.KINDS,
    Drift(),
    PlotClimb(),
    PlotJump(),
)


def start(game: Game, log: Log) -> None:
    game.plot_state = PlotState(agenda=("dock",), visited=(game.voyage.at,))
    story_play.begin_unused(game, ("opening",), log)
    _advance(game, log)


def default(game: Game) -> Choice:
    """Return what Enter does. In an event, that is the first option that does not lose the game."""
    state, voyage = state_of(game), game.voyage
    if state.phase == "story":
        open_now = [choice for choice, reason in CHOICES.offer(game).items() if reason is None]
        return next((choice for choice in open_now if not gives_up(game, choice)), open_now[0])
    if state.phase != "system":
        return run_default.first_pick(game, CHOICES.offer(game))
    if state.revisits and voyage.destination in ("", voyage.at):
        return upkeep(game) or Choice(Verb.REVISIT, next(iter(state.revisits)))
    return challenge.default(game)


def gives_up(game: Game, choice: Choice) -> bool:
    """Whether an option loses the game when it goes well, at once or by leaving no way to the goal."""
    result = story_play.option_named(game, choice.what).then
    return choice.what in state_of(game).dead_ends or bool(result.ending and not result.passage)


def perform(game: Game, choice: Choice, log: Log) -> None:
    CHOICES.perform(game, choice, log)
    _advance(game, log)


def fight_over(game: Game, fight: Fight, log: Log) -> None:
    state = state_of(game)
    game.fates = game.fates | {name: ship.status for name, ship in fight.ships.items()}
    won = battles.apply_aftermath(game, fight, log)
    game.outcome = game.outcome or plot_goals.lost_in(game, fight)
    number = state.scene
    if won and number is not None and number not in state.done and plot_of(game).scenes[number].terms:
        state.done += (number,)
    if fight.ending != "jumped":
        if any(game.scenario.encounters[s.encounter].leaving for s in scenes.here(game).values() if s.terms):
            # That fight was on the way in, so the climb is still to be made.
            game.voyage.hours = 0
        _advance(game, log)


def finish(game: Game, outcome: Outcome) -> Outcome:
    return challenge.finish(game, outcome)


def _advance(game: Game, log: Log) -> None:
    """Go on until there is something to decide, and then note what the player is told of the way ahead."""
    state = state_of(game)
    while not (game.outcome or game.fight) and state.phase == "system" and _take_step(game, log):
        pass
    if game.outcome:
        return
    state.signs, state.dead_ends, state.stakes = scenes.signs(game), (), ""
    game.voyage.destination = plot_goals.destination(game)
    state.revisits = {
        scenes.title(game, scene): number
        for number, scene in scenes.here(game).items()
        if number in state.played_here
    }
    if game.fight:
        lost = plot_goals.lost_in(game, replace(game.fight, ending="escaped"))
        state.stakes = lost.reason if lost else "" if _can_be_left(game) else plot_goals.DEAD_END
    elif state.story:
        state.dead_ends = plot_goals.dead_ends(game)


def _can_be_left(game: Game) -> bool:
    """Whether the plot can be won without winning the fight in hand."""
    battle = state_of(game).battle
    assert battle
    return bool(
        "escaped" in battle.wins or battle.lost.flag or battle.lost.passage or plot_goals.can_be_won(game)
    )


def _take_step(game: Game, log: Log) -> bool:
    """Take the next step that needs no decision. Return False if there is none."""
    state = state_of(game)
    state.scene = None
    if state.cleared:
        _end_act(game)
    elif state.agenda[:1] == ("lost",):
        _arrive(game, log)
    elif scenes.begin_due(game, log):
        pass
    elif plot_goals.is_met(game, scenes.current_goal(game)):
        log.append(GoalMet(scenes.current_goal(game)))
        state.cleared = state.goals_met + 1 == len(goals_of(game))
        state.goals_met += 1
    elif state.agenda:
        _arrive(game, log)
    else:
        game.ship.faults = game.ship.lasting_faults
        if not plot_goals.can_be_won(game):
            game.outcome = Outcome(False, plot_goals.DEAD_END)
        return False
    return True


def _end_act(game: Game) -> None:
    state = state_of(game)
    if state.leg + 1 == len(plot_of(game).acts):
        game.outcome = Outcome(True, "story_told")
    else:
        state.leg, state.goals_met, state.cleared = state.leg + 1, 0, False


def _arrive(game: Game, log: Log) -> None:
    """Take an arrival's next step. An event is drawn only on a first visit, where no scene was played."""
    state, voyage = state_of(game), game.voyage
    step, state.agenda = state.agenda[0], state.agenda[1:]
    if step == "lost":
        story_play.begin_unused(game, ("lost",), log)
    elif step == "dock":
        market.dock(game, log, stalls.stock)
    elif step == "site" and voyage.at not in state.visited:
        state.visited += (voyage.at,)
        if state.played_here:
            return
        if voyage.system:
            story_play.begin_unused(game, arrival.settings_of(voyage.system), log)
        elif story_play.unused_story(game, ("wreck",)):
            arrival.sweep(game, True, log)
