"""Measures the ship against its sector's boss, in practice fights that Enter's choices play."""

from dataclasses import dataclass

from game.ai import autoplay
from game.rules import engine
from game.rules.event_log import Log
from game.rules.game_state import View
from game.rules.queries import about_sector

FIGHTS = 8
_MOST_DECISIONS = 400


@dataclass(frozen=True)
class Practice:
    """What the practice fights came to, all together."""

    fights: int
    won: int
    dealt: float
    """The hull that the boss lost in a round, and below it the hull that the ship lost."""
    taken: float
    boss_hull: int
    """That of all its sections."""
    hull: int

    @property
    def rounds_to_win(self) -> float:
        return self.boss_hull / self.dealt if self.dealt else float("inf")

    @property
    def rounds_lasted(self) -> float:
        return self.hull / self.taken if self.taken else float("inf")


def practise(view: View) -> Practice | None:
    """Fight the boss with dice that are not the game's. Return None if there is none to fight."""
    won = rounds = dealt = taken = whole = 0
    for number in range(FIGHTS):
        if (bout := about_sector.practice_fight(view, number)) is None:
            return None
        game, name = bout
        fight, log = game.fight, Log()
        assert fight
        for _ in range(_MOST_DECISIONS):
            if fight.ending:
                break
            autoplay.let_others_play(game, log)
            if not fight.ending:
                engine.step(game, engine.default(engine.view(game)), log)
        boss, lost = fight.ships[name], fight.ending in ("destroyed", "captured")
        whole = boss.max_hull * max(1, len(boss.design.phases))
        beaten = fight.ending in ("victory", "decided")
        won += beaten
        rounds += fight.round
        dealt += whole if beaten else whole - max(0, boss.hull) - boss.phases_left * boss.max_hull
        taken += view.ship.hull if lost else max(0, view.ship.hull - fight.player.hull)
    return Practice(FIGHTS, won, dealt / rounds, taken / rounds, whole, view.ship.hull)
