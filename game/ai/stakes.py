"""What hangs on a fight, as shares of the prospects with which the player would leave it unharmed."""

from dataclasses import dataclass, replace

from game.rules.fight.state import Fight
from game.rules.run.stories import Battle, Change
from game.rules.state import Game
from game.rules.travel.jumps import hours_to_climb


@dataclass(frozen=True)
class Stakes:
    hull: float = 0.1
    """What losing nearly all of the hull costs."""
    bounty: float = 0.0
    """What each enemy that is beaten adds."""
    parted: float = 1.0
    fled: float = 1.0
    wrecked: float = 0.0
    """What is left if the enemy is only outlasted, if the ship gets away, and if it is lost."""
    ward: float = 0.0
    """What is left if the ship to protect is lost."""
    half_will_do: bool = False
    """Whether the fight is won if enough of the enemy are out when the die parts the ships."""
    leaps: int | None = None
    """The round at whose start a jump is safe, if a jump is a way out."""


VOYAGE = Stakes(hull=0.25)
"""With a way still to go, and who knows what on it."""
UNPASSED = 0.8
"""What is left of a run's prospects while a set piece has still to be passed."""


def stakes(game: Game) -> Stakes:
    fight = game.fight
    assert fight
    leaps = fight.round + hours_to_climb(game) if fight.may_jump else None
    if game.run:
        return in_a_run(game.run.battle or Battle(), leaps)
    return _in_a_scenario(fight, leaps)


def _in_a_scenario(fight: Fight, leaps: int | None) -> Stakes:
    match fight.goal.kind:
        case "destroy":
            return Stakes(parted=0.0, fled=0.0)
        case "capture" if fight.goal.target in fight.ships:
            return Stakes(parted=0.0, fled=0.0)
        case "protect" if (ward := fight.ships.get(fight.goal.target)) and ward.status != "gone":
            return Stakes(fled=0.0)
        case "reach":
            return replace(VOYAGE, leaps=leaps)
    return Stakes(leaps=leaps)


def in_a_run(battle: Battle, leaps: int | None) -> Stakes:
    failed = 0.0 if battle.lost.ending else _unearned(battle.won, battle.lost)
    return Stakes(
        hull=0.01 if battle.vehicle or (battle.won.ending and battle.won.passage) else 0.15,
        bounty=0.004 if battle.salvage else 0.0,
        parted=1.0 if "outlasted" in battle.wins else failed,
        fled=1.0 if "escaped" in battle.wins else failed,
        wrecked=failed * 0.97 if battle.vehicle else 0.0,
        ward=failed,
        half_will_do=battle.parting,
        leaps=None if battle.won.passage else leaps,
    )


def _unearned(won: Change, lost: Change) -> float:
    """What is left of the prospects when a battle is survived but not won."""
    if won.passage and not lost.passage:
        return UNPASSED
    return 0.96 if won.reward else 0.99
