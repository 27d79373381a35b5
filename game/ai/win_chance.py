"""How the player stands, from 0 to 1: about the chance of winning, less a little for damage."""

from game.ai import damage_race
from game.ai.fight_payoffs import VOYAGE, payoffs_of
from game.ai.run_win_chance import run_win_chance
from game.ai.sampled_voyages import VoyageSampler
from game.rules.game_state import Game


def ahead(view: Game) -> float:
    """The prospects beyond the present fight, for a ship that leaves it with a whole hull."""
    if view.run:
        return run_win_chance(view)
    if view.fight and view.scenario.goal.kind != "reach":
        return 1.0
    if view.plot_state and view.plot_state.story:
        # The event in hand may move or refuel the ship, so the way cannot be judged from here.
        return 1.0
    return VoyageSampler(view).mean() / damage_race.kept(VOYAGE, view.player.hull / view.player.max_hull)


def prospects(view: Game, beyond: float | None = None) -> float:
    """`beyond` spares working out `ahead` again, where it is known."""
    if view.outcome:
        return float(view.outcome.won)
    beyond = ahead(view) if beyond is None else beyond
    if view.fight:
        return min(1.0, beyond * damage_race.worth(view.fight, payoffs_of(view)))
    return beyond * damage_race.kept(VOYAGE, view.ship.hull / view.ship.max_hull)
