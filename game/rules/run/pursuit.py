"""The pursuing fleet, which takes a sector column by column from the left on a known timetable."""

from game.rules.game_state import Game
from game.rules.run.campaign import Campaign, Leg
from game.rules.run.run_state import Run
from game.rules.run.stories import Story
from game.rules.travel.hexes import Hex, place


def run_of(game: Game) -> Run:
    state = game.run or game.plot_state
    assert state
    return state


def campaign_of(game: Game) -> Campaign:
    if plot := game.scenario.plot:
        return plot.campaign
    assert game.scenario.campaign
    return game.scenario.campaign


def leg_of(game: Game) -> Leg:
    run = run_of(game)
    return campaign_of(game).stages[run.leg][run.fork]


def purse(game: Game) -> int:
    """Return the credits that can be taken in place of a reward."""
    return game.scenario.plot.purse if game.scenario.plot else leg_of(game).purse


def guard_of(game: Game) -> Story:
    """Return the event that guards this sector's exit."""
    return campaign_of(game).story[leg_of(game).set_piece or run_of(game).guard]


def forks_ahead(game: Game) -> list[tuple[Leg, Story]]:
    """Return the sectors that can come next, each with the event that guards its exit."""
    campaign, run = campaign_of(game), run_of(game)
    legs = [leg for stage in campaign.stages[run.leg + 1 : run.leg + 2] for leg in stage]
    return [(leg, campaign.story[leg.set_piece or run.guards_ahead[fork]]) for fork, leg in enumerate(legs)]


def day_taken(game: Game, where: Hex) -> int:
    """Return the day on which the fleet takes a hex."""
    return run_of(game).fleet_day + (place(where)[0] - 1) * leg_of(game).pace


def fleet_column(game: Game, day: int) -> int:
    """Return the last column that the fleet holds on a day; 0 before it enters the sector."""
    leg = leg_of(game)
    return max(0, min(leg.size[0], (day - run_of(game).fleet_day) // leg.pace + 1))


def lead(game: Game, where: Hex = "") -> int:
    """Return the days until the fleet takes a hex, by default the ship's. At 0 or less it has taken it."""
    return day_taken(game, where or game.voyage.at) - game.voyage.day


def waits_for_the_fleet(game: Game, days: int) -> bool:
    """Whether the fleet is not here yet, and would be after so many days."""
    return 0 < lead(game) <= days


def overrun(game: Game) -> bool:
    """Whether the fleet holds the ship's hex."""
    return game.run is not None and lead(game) <= 0


def last_day(game: Game) -> int:
    """Return the last day on which the ship may be in this sector without losing the game."""
    if game.run is None:
        return game.scenario.days
    leg = leg_of(game)
    return run_of(game).fleet_day + (leg.size[0] - 1) * leg.pace + campaign_of(game).pursuit.grace


def head_start(game: Game, leg: Leg) -> int:
    """Return the lead that a sector gives at this difficulty, before any that is carried into it."""
    return leg.head_start + campaign_of(game).difficulty.head_start


def next_head_start(game: Game, leg: Leg) -> int:
    """Return the lead with which the ship would enter a sector of the next stage, leaving now."""
    rules = campaign_of(game).pursuit
    kept = min(rules.most_carried, max(-rules.most_lost, lead(game) * rules.carried // 100))
    return head_start(game, leg) + kept


def lead_carried_in(game: Game) -> int:
    """Return what the last sector added to the lead of a ship that has just entered this one."""
    return lead(game) - head_start(game, leg_of(game)) if run_of(game).leg else 0


def fleet_attack_chance(game: Game) -> int:
    """Return the percent chance that the fleet contests a climb from here."""
    rules = campaign_of(game).pursuit
    if run_of(game).engaged or run_of(game).climb_day == game.voyage.day:
        return 0
    return 100 if overrun(game) else min(100, max(0, rules.near - lead(game)) * rules.scouts)


def zone_danger(game: Game, where: Hex) -> int:
    """Return the points that a hex's zone adds to the chance of meeting the locals."""
    rules, sector = campaign_of(game).pursuit, game.voyage.sector
    system = sector.by_hex.get(where) if sector else None
    return {"": 0, "amber": rules.amber, "red": rules.red}[system.zone] if system else 0


def climb_attack_chance(game: Game) -> int:
    """Return the percent chance that anyone contests a climb from here."""
    run, voyage = run_of(game), game.voyage
    if voyage.at in run.climbed:
        return fleet_attack_chance(game)
    smuggled = sum(contract.kind == "contraband" for contract in run.contracts)
    local = leg_of(game).contested + smuggled * campaign_of(game).pursuit.contraband
    local += zone_danger(game, voyage.at)
    return min(100, fleet_attack_chance(game) + max(0, local + game.ship.amount("notice")))
