"""Whether a plot's goals are met or lost, and where the next one leads."""

from collections import defaultdict

from game.rules import challenge
from game.rules.fight.state import Fight
from game.rules.game_state import Game, Outcome
from game.rules.plot import outlook, scenes
from game.rules.plot.outlook import Prospect, Way
from game.rules.plot.scenes import current_goal, goals_of, plot_of, state_of
from game.rules.run import story_play
from game.rules.scenario import Goal, Scene
from game.rules.travel.hexes import Hex, distance

DEAD_END = "dead_end"
"""The reason for which a plot is lost once its goals can no longer be met."""


def _beaten(game: Game, goal: Goal) -> bool:
    fate = game.fates.get(goal.target)
    return fate in challenge.TAKEN or (fate == "destroyed" and goal.kind == "destroy")


def _to_come_through(game: Game, goal: Goal) -> list[Scene]:
    """Return the scenes that stand between the ship and a goal that names no place, flag or enemy."""
    played = state_of(game).played_here
    left = [
        scene
        for number, scene in scenes.waiting(game).items()
        if scene.terms or not (scene.repeat and (scene.story in state_of(game).told or number in played))
    ]
    return [scene for scene in left if goal.kind != "protect" or goal.target in scene.ships]


def is_met(game: Game, goal: Goal) -> bool:
    """Whether a goal is met, with no scene under way."""
    if goal.kind == "reach":
        return game.voyage.at == goal.target
    if goal.kind == "flag":
        return goal.target in state_of(game).flags
    if goal.target and goal.kind != "protect":
        return _beaten(game, goal)
    return not _to_come_through(game, goal)


def lost_in(game: Game, fight: Fight) -> Outcome | None:
    """Return the loss that the end of a fight brings. An enemy who can be fought again may get away."""
    scene = state_of(game).scene
    again = scene is not None and plot_of(game).scenes[scene].repeat
    for goal in goals_of(game):
        verdict = None if goal.kind == "destroy" and goal.target else challenge.verdict(goal, fight)
        if verdict and not verdict.won and not (again and verdict.reason in challenge.GOT_AWAY):
            return verdict
    return None


def _open_ways(game: Game) -> list[Way]:
    unspent = set(scenes.unspent(game))
    return [way for way in outlook.ways(plot_of(game)) if way.scene in unspent]


def _can_win(game: Game, open_ways: list[Way], first: Way | None = None) -> bool:
    plot, state = plot_of(game), state_of(game)
    named = [goal for act in plot.acts for goal in act.goals if goal.ship]
    prospect = Prospect(set(state.flags), {goal.target for goal in named if _beaten(game, goal)})
    if first:
        prospect.add(first)
    return outlook.first_impossible(plot, open_ways, prospect, state.leg, state.goals_met) is None


def can_be_won(game: Game) -> bool:
    """Whether the plot can be won by the scenes that are still to begin."""
    return _can_win(game, _open_ways(game))


def dead_ends(game: Game) -> tuple[str, ...]:
    """Return the options of the event in hand after which the plot cannot be won, however they turn out."""
    open_ways, options = _open_ways(game), story_play.current(game).options
    if _can_win(game, open_ways):
        return ()
    return tuple(o.id for o in options if not _can_win(game, open_ways, outlook.option_way(-1, (), o)))


def _leads(game: Game, goal: Goal) -> list[Scene]:
    """Return the waiting scenes that meet a goal, or else those that set a flag on the way to it."""
    plot, state, waiting = plot_of(game), state_of(game), scenes.waiting(game)
    open_ways = [way for way in _open_ways(game) if plot.scenes[way.scene].act in (None, state.leg)]
    setting: dict[str, list[Way]] = defaultdict(list)
    for way in open_ways:
        for flag in way.flags:
            setting[flag].append(way)
    wanted, flags = [way for way in open_ways if way.serves(goal)], set(state.flags)
    while wanted:
        if ready := [waiting[way.scene] for way in wanted if way.needs <= flags and way.scene in waiting]:
            return ready
        wanted = [
            each for way in wanted for flag in sorted(way.needs - flags) for each in setting.pop(flag, ())
        ]
    return []


def destination(game: Game) -> Hex:
    """Return where the ship should go for its goal or, if no scene leads there, the nearest new system."""
    goal, voyage = current_goal(game), game.voyage
    if goal.kind == "reach":
        return goal.target
    named = goal.target and goal.kind != "protect"
    leads = _leads(game, goal) if named else _to_come_through(game, goal)
    if voyage.sector is None:
        return ""
    if hexes := [scene.at or voyage.at for scene in leads]:
        return min(hexes, key=lambda where: (distance(voyage.at, where), where))
    others = [system.hex for system in voyage.sector.systems if system.hex != voyage.at]
    return min(others, key=lambda where: (where in voyage.route, distance(voyage.at, where)), default="")
