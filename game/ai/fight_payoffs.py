"""What hangs on a fight, as shares of the prospects with which the player would leave it unharmed."""

from dataclasses import dataclass, replace

from game.rules.fight.state import Fight
from game.rules.run.stories import Battle, Change
from game.rules.state import Game
from game.rules.travel.jumps import hours_to_climb


@dataclass(frozen=True)
class Payoffs:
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
    half_beaten_wins: bool = False
    """Whether the fight is won if enough of the enemy are out when the die parts the ships."""
    safe_jump_round: int | None = None
    """The round at whose start a jump is safe, if a jump is a way out."""


VOYAGE = Payoffs(hull=0.25)
"""With a way still to go, and who knows what on it."""
BEFORE_SET_PIECE = 0.8
"""What is left of a run's prospects while a set piece has still to be passed."""


def payoffs_of(game: Game) -> Payoffs:
    fight = game.fight
    assert fight
    safe_jump_round = fight.round + hours_to_climb(game) if fight.may_jump else None
    if game.run:
        return battle_payoffs(game.run.battle or Battle(), safe_jump_round)
    return _scenario_payoffs(fight, safe_jump_round)


def _scenario_payoffs(fight: Fight, safe_jump_round: int | None) -> Payoffs:
    match fight.goal.kind:
        case "destroy":
            return Payoffs(parted=0.0, fled=0.0)
        case "capture" if fight.goal.target in fight.ships:
            return Payoffs(parted=0.0, fled=0.0)
        case "protect" if (ward := fight.ships.get(fight.goal.target)) and ward.status != "gone":
            return Payoffs(fled=0.0)
        case "reach":
            return replace(VOYAGE, safe_jump_round=safe_jump_round)
    return Payoffs(safe_jump_round=safe_jump_round)


def battle_payoffs(battle: Battle, safe_jump_round: int | None) -> Payoffs:
    failed = 0.0 if battle.lost.ending else _share_without_win(battle.won, battle.lost)
    return Payoffs(
        hull=0.01 if battle.vehicle or (battle.won.ending and battle.won.passage) else 0.15,
        bounty=0.004 if battle.salvage else 0.0,
        parted=1.0 if "outlasted" in battle.wins else failed,
        fled=1.0 if "escaped" in battle.wins else failed,
        wrecked=failed * 0.97 if battle.vehicle else 0.0,
        ward=failed,
        half_beaten_wins=battle.parting,
        safe_jump_round=None if battle.won.passage else safe_jump_round,
    )


def _share_without_win(won: Change, lost: Change) -> float:
    """What is left of the prospects when a battle is survived but not won."""
    if won.passage and not lost.passage:
        return BEFORE_SET_PIECE
    return 0.96 if won.reward else 0.99
