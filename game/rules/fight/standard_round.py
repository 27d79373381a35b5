"""The course of a standard round, from the commit to its last turn. Nothing in it asks for a decision."""

from game.rules.event_log import Log
from game.rules.fight import intents, stages, stations
from game.rules.fight.state import Fight


def advance(fight: Fight, log: Log) -> None:
    """Take one step, after which any triggers that it set off can be resolved."""
    ship = fight.actor
    if fight.phase == "stations":
        stations.work_early(fight, fight.player, log)
        fight.phase = "move"
    elif fight.starting:
        stages.begin_turn(fight, log)
        fight.phase = "act"
    elif ship.acted:
        stages.pass_turn(fight)
    elif not (ship.status == "fighting" and (stations.step if ship.plan else intents.step)(fight, ship, log)):
        stages.end_turn(fight, ship, log)
