"""The steps of an arrival: a misjump's event, the fleet, whatever waits at the hex, and docking."""

from game.rules.dice import roll_d20
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.run import battles, market, rewards, sector_setup, sites, story_play
from game.rules.run.pursuit import campaign_of, last_day, overrun, run_of
from game.rules.run.run_events import CacheFound, Overtaken, SensorsSwept
from game.rules.run.run_state import Step
from game.rules.travel import jumps
from game.rules.travel.sector import System
from game.rules.travel.travel_events import Jumped


def jump(game: Game, target: str, log: Log) -> None:
    """Make a jump, and list the steps of the arrival for `resume` to take."""
    run, start = run_of(game), len(log)
    jumps.jump(game, target, log)
    jumped = next(event for event in log[start:] if isinstance(event, Jumped))
    run.agenda, run.engaged = ("fleet", "site", "dock"), False
    if jumped.lost or jumped.displaced or jumped.catastrophic:
        run.agenda = ("lost", *run.agenda)


def resume(game: Game, log: Log) -> None:
    """Go on with an arrival until there is something to decide."""
    run = run_of(game)
    while run.agenda and run.phase == "system" and not (game.fight or game.outcome):
        step, run.agenda = run.agenda[0], run.agenda[1:]
        _run_step(game, step, log)


def _run_step(game: Game, step: Step, log: Log) -> None:
    run, voyage = run_of(game), game.voyage
    match step:
        case "lost":
            story_play.begin_unused(game, ("lost",), log)
        case "fleet" if overrun(game):
            log.append(Overtaken(last_day(game) - voyage.day))
            # The fleet attacks only in systems, never in empty hexes.
            if voyage.system:
                battles.meet_fleet(game, log)
        case "site" if voyage.at not in run.visited and not (voyage.system and overrun(game)):
            _visit(game, log)
        case "dock":
            market.dock(game, log)


def _visit(game: Game, log: Log) -> None:
    run, system, where = run_of(game), game.voyage.system, game.voyage.at
    sign, dice = run.signs.get(where), sector_setup.stream(game, "site")
    fight = dice.percent(sector_setup.fight_chance(game, where))
    site = run.sites.get(where)
    run.visited += (where,)
    if system is None:
        sweep(game, dice.percent(campaign_of(game).fights.wreck), log)
    elif site and (squad := sites.squad_of(game, site)):
        battles.meet_charted(game, squad, site.prizes, log)
    elif site and site.prizes:
        log.append(CacheFound())
        rewards.owe(game, *site.prizes)
    elif sign == "ace":
        battles.meet_ace(game, log)
    elif fight:
        battles.meet_locals(game, "arrival", log)
    elif sign in ("signal", "unknown") and not story_play.begin_unused(game, settings_of(system), log):
        log.append(SensorsSwept(False))


def settings_of(system: System) -> tuple[str, ...]:
    """Return the settings of the events that can be drawn at a system."""
    features = {"port": system.port, "gas_giant": system.gas_giant, system.terrain: True}
    return "system", *(name for name, there in features.items() if there)


def sweep(game: Game, has_wreck: bool, log: Log) -> None:
    """Search an empty hex with the sensors, and begin the event of any wreck that they find."""
    rules, ship = campaign_of(game).fights, game.ship
    best = max((ship.scan_bonus(m) for m in ship.scanners), key=lambda b: sum(b.values()), default=None)
    seen = best is not None and roll_d20(game.dice, best).total >= rules.wreck_difficulty
    wreck = story_play.unused_story(game, ("wreck",)) if has_wreck and seen else None
    log.append(SensorsSwept(wreck is not None))
    if wreck:
        story_play.begin(game, wreck, log)
