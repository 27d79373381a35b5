"""Getting on: the travel choices as the fleet and the sector's exit bear on them."""

from game.rules.choice import Choice, Offer, Verb
from game.rules.events import Log
from game.rules.run import battles, market, pursuit, sector_setup
from game.rules.run.odds import OnwardOdds, RunClimbOdds, RunJumpOdds
from game.rules.run.pursuit import campaign_of, lead, run_of
from game.rules.run.run_jump_odds import RunJumpForecast
from game.rules.state import Game
from game.rules.travel import jumps
from game.rules.travel import travel_choices as travel
from game.rules.travel.days import death_chance, pass_days
from game.rules.travel.hexes import Hex
from game.rules.travel.routes import StopCost, next_stop, route

CONFRONT = Choice(Verb.CONFRONT)
ONWARD = Choice(Verb.ONWARD)
DISTRESS = Choice(Verb.DISTRESS)

_TOLLS = {None: 0.7, "ace": 0.6}
"""What the default route would give, in jumps, to keep out of an empty hex or away from an ace."""
_PORTLESS = 1.2
"""And to stop at a port next, when the ship is half gone or has fewer days of food than `_LOW_FOOD`."""
_LOW_FOOD = 24


def _at_exit(game: Game) -> bool:
    return game.voyage.at == game.voyage.destination


def offer(game: Game) -> Offer:
    result = Offer()
    if _at_exit(game):
        result[ONWARD if run_of(game).cleared else CONFRONT] = None
    routine, leaps = Offer(), Offer()
    for choice, reason in travel.offer(game).items():
        if choice != travel.DRIFT:
            (leaps if choice.verb in (Verb.CLIMB, Verb.JUMP) else routine)[choice] = reason
        elif not _at_exit(game):
            result[DISTRESS] = None
    return result | routine | market.offer(game) | leaps


def default(game: Game) -> Choice:
    """Upkeep, and then on towards the exit by safe jumps from system to system."""
    run, voyage = run_of(game), game.voyage
    chore = travel.upkeep(game)
    if _at_exit(game):
        return chore or (ONWARD if run.cleared else CONFRONT)
    if chore or jumps.why_not_jump(game):
        choice = chore or travel.default(game)
        return DISTRESS if choice == travel.DRIFT else choice
    if jumps.hours_to_climb(game):
        return travel.CLIMB_OUT
    return Choice(Verb.JUMP, suggested_stop(game) or voyage.destination)


def suggested_stop(game: Game) -> Hex | None:
    """The next hex of the careful route to the exit."""
    return next_stop(game, game.voyage.destination, _toll(game))


def suggested_route(game: Game) -> list[Hex]:
    """All of that route; empty if there is none."""
    return route(game, game.voyage.destination, toll=_toll(game))


def _toll(game: Game) -> StopCost:
    signs, voyage, food = run_of(game).signs, game.voyage, game.food_days
    assert voyage.sector
    systems, near = voyage.sector.by_hex, frozenset(jumps.targets(game))
    needy = game.ship.wounds > 1 or (food is not None and food < _LOW_FOOD)

    def toll(where: Hex) -> float:
        dry = needy and where in near and not (where in systems and systems[where].port)
        return _TOLLS.get(signs.get(where), 0.0) + _PORTLESS * dry

    return toll


def run_jump_odds(game: Game, target: Hex, *, climbed: bool = False) -> RunJumpOdds:
    """For a hex in reach, from here or, if `climbed`, from the top of the well."""
    return RunJumpForecast(game, climbed=climbed).odds(target)


def _onward(game: Game) -> OnwardOdds:
    campaign, run = campaign_of(game), run_of(game)
    days = campaign.pursuit.passage_days
    return OnwardOdds(
        campaign.legs[run.leg + 1].name, days, pursuit.next_head_start(game),
        sum(contract.pay for contract in run.contracts), death_chance(game, game.ship, {days: 1.0}),
    )  # fmt: skip


def odds(game: Game, choice: Choice) -> object:
    if choice.verb == Verb.JUMP:
        return run_jump_odds(game, choice.what)
    if choice == ONWARD:
        return _onward(game)
    plain = travel.odds(game, choice)
    if isinstance(plain, travel.ClimbOdds):
        return RunClimbOdds(
            plain.hours,
            plain.risk,
            pursuit.climb_attack_chance(game) / 100,
            pursuit.fleet_attack_chance(game) > 0,
        )
    return plain


def perform(game: Game, choice: Choice, log: Log) -> None:
    if choice == ONWARD:
        _leave_sector(game, log)
    elif not (choice.verb == Verb.CLIMB and _contest(game, log)):
        travel.perform(game, choice, log)


def _contest(game: Game, log: Log) -> bool:
    """Start the fight on the way out, if there is to be one. The locals are rolled for once in each hex."""
    run, where = run_of(game), game.voyage.at
    fleet, anyone, first = (
        pursuit.fleet_attack_chance(game),
        pursuit.climb_attack_chance(game),
        where not in run.climbed,
    )
    dice = sector_setup.stream(game, "climb") if first else game.dice
    roll = dice.d(100)
    run.climb_day = game.voyage.day
    run.climbed += (where,) if first else ()
    if roll <= fleet:
        battles.meet_fleet(game, log)
    elif roll <= anyone:
        battles.meet_locals(game, "picket", log)
    return roll <= anyone


def _leave_sector(game: Game, log: Log) -> None:
    run, terms = run_of(game), _onward(game)
    run.days_ahead += max(0, lead(game))
    market.close(game, list(run.contracts), "lapsed", log)
    pass_days(game, terms.days, log)
    if not game.outcome:
        sector_setup.enter(game, run.leg + 1, terms.head_start, log)
