"""The value of each way that a fight can end, as a share of the prospects after an unharmed win."""

from dataclasses import dataclass, replace

from game.rules.fight.state import Fight
from game.rules.game_state import Game
from game.rules.run.stories import Battle, Change
from game.rules.travel.jumps import hours_to_climb


@dataclass(frozen=True)
class Payoffs:
    hull: float = 0.1
    """The cost of losing nearly all of the hull."""
    bounty: float = 0.0
    """The gain for each enemy that is beaten."""
    parted: float = 1.0
    """The value of only outlasting the enemy."""
    fled: float = 1.0
    """The value of getting away."""
    wrecked: float = 0.0
    """The value of losing the ship, which is above zero only for a vehicle."""
    ward: float = 0.0
    """The value of losing the ship that is to be protected."""
    half_beaten_wins: bool = False
    """Whether the fight is won if enough of the enemy are out when the die parts the ships."""
    safe_jump_round: int | None = None
    """The round at whose start a jump is safe, if a jump is a way out."""


VOYAGE = Payoffs(hull=0.25)
"""The payoffs when there is a way still to go, on which the hull may be needed."""
BEFORE_SET_PIECE = 0.8
"""The share of a run's prospects that is left while a set piece is still to be won."""
_TO_TRY_AGAIN = 0.35
"""The share that is left after giving a set piece up. It will be no easier, and the fleet is nearer."""


def payoffs_of(game: Game) -> Payoffs:
    fight = game.fight
    assert fight
    safe_jump_round = fight.round + hours_to_climb(game) if fight.may_jump else None
    if game.run:
        return battle_payoffs(game.run.battle or Battle(), safe_jump_round)
    if (state := game.plot_state) and state.battle:
        # To jump away from where the goal leads would only mean coming back.
        wanted_here = game.voyage.destination in ("", game.voyage.at)
        payoffs = battle_payoffs(state.battle, None if wanted_here else safe_jump_round)
        if state.stakes:
            return replace(
                payoffs,
                parted=float("outlasted" in state.battle.wins),
                fled=0.0,
                ward=0.0,
                safe_jump_round=None,
            )
        return payoffs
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
    """Return the share of the prospects that is left when a battle is survived but not won."""
    if won.passage and not lost.passage:
        return _TO_TRY_AGAIN
    return 0.96 if won.reward else 0.99
