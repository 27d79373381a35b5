"""Which of a plot's scenes wait, which one is due, and how it begins."""

from dataclasses import replace

from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.run import battles, story_play
from game.rules.run.campaign import Sign
from game.rules.run.run_state import PlotState
from game.rules.scenario import Goal, Plot, Scene
from game.rules.travel.hexes import Hex
from game.rules.travel.jumps import hours_to_climb


def plot_of(game: Game) -> Plot:
    assert game.scenario.plot
    return game.scenario.plot


def state_of(game: Game) -> PlotState:
    assert game.plot_state
    return game.plot_state


def goals_of(game: Game) -> tuple[Goal, ...]:
    """Return the goals of the act that is under way."""
    return plot_of(game).acts[state_of(game).leg].goals


def current_goal(game: Game) -> Goal:
    """Return what a scenario asks for now, with or without a plot."""
    if game.plot_state is None:
        return game.scenario.goal
    goals = goals_of(game)
    return goals[min(game.plot_state.goals_met, len(goals) - 1)]


def unspent(game: Game) -> list[int]:
    """Return the scenes that have not been played out, and that no flag rules out."""
    state = state_of(game)
    done, told, flags = set(state.done), set(state.told), set(state.flags)
    return [
        number
        for number, scene in enumerate(plot_of(game).scenes)
        if number not in done and flags.isdisjoint(scene.unless) and not (scene.drawn and scene.story in told)
    ]


def waiting(game: Game) -> dict[int, Scene]:
    """Return the scenes that would begin if the ship came to them now."""
    state, scenes = state_of(game), plot_of(game).scenes
    flags = set(state.flags)
    return {
        number: scene
        for number in unspent(game)
        if (scene := scenes[number]).act in (None, state.leg)
        and flags.issuperset(scene.requires)
        and not scene.drawn
        and (scene.terms or not story_play.why_unmet(game, plot_of(game).campaign.story[scene.story].needs))
    }


def here(game: Game) -> dict[int, Scene]:
    """Return the scenes that wait where the ship is. Those with no hex come first."""
    found = [entry for entry in waiting(game).items() if entry[1].at in ("", game.voyage.at)]
    return dict(sorted(found, key=lambda entry: bool(entry[1].at)))


def waits_for_climb(game: Game, scene: Scene) -> bool:
    """Whether a scene is a fight on a climb that is still to come."""
    if scene.terms is None or not game.scenario.encounters[scene.encounter].leaving:
        return False
    ends_here = goals_of(game)[state_of(game).goals_met :] == (Goal("reach", game.voyage.at),)
    return hours_to_climb(game) > 0 and not (ends_here and state_of(game).leg + 1 == len(plot_of(game).acts))


def begin_due(game: Game, log: Log, *, leaving: bool = False) -> bool:
    """Begin the next scene that is due, if there is one."""
    for number, scene in here(game).items():
        if number not in state_of(game).played_here and (leaving or not waits_for_climb(game, scene)):
            begin(game, number, log)
            return True
    return False


def begin(game: Game, number: int, log: Log) -> None:
    state, plot = state_of(game), plot_of(game)
    scene = plot.scenes[number]
    state.scene, state.played_here = number, tuple(dict.fromkeys((*state.played_here, number)))
    if not scene.repeat:
        state.done += (number,)
    if scene.terms is None:
        story_play.begin(game, plot.campaign.story[scene.story], log)
        return
    encounter = game.scenario.encounters[scene.encounter]
    game.met += (scene.encounter,)
    battles.engage(game, replace(scene.terms, text=encounter.text), encounter, Goal(scene.terms.goal), log)


def title(game: Game, scene: Scene) -> str:
    """Return what a scene is called, when the ship may go back to it."""
    if scene.terms is None:
        return plot_of(game).campaign.story[scene.story].title
    enemies = game.scenario.encounters[scene.encounter].enemies
    return next(
        (entry.design.name for entry in enemies if not entry.hidden and entry.arrives == 1), "the fight"
    )


def signs(game: Game) -> dict[Hex, Sign]:
    """Return the chart's sign for each system where a scene waits. An ambush or an empty hex has none."""
    systems = game.voyage.sector.by_hex if game.voyage.sector else {}
    found: dict[Hex, Sign] = {}
    for scene in waiting(game).values():
        if scene.at not in systems:
            continue
        if scene.terms is None:
            found.setdefault(scene.at, "signal")
        elif not all(entry.hidden for entry in game.scenario.encounters[scene.encounter].enemies):
            found[scene.at] = "hostile"
    return found
