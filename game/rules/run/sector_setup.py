"""Generates and enters a run's sectors, and gives the random streams for what is found in them."""

from dataclasses import replace

from game.rules.design import Design
from game.rules.dice import Stream
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.run import sites
from game.rules.run.campaign import Leg, Sign, Stretch
from game.rules.run.pursuit import campaign_of, lead, leg_of, run_of, zone_danger
from game.rules.run.run_events import SectorEntered
from game.rules.travel.hexes import Hex, hex_at
from game.rules.travel.sector import Sector, SectorPlan, System, generate


def stream(game: Game, purpose: str) -> Stream:
    """Return the stream for one purpose in the ship's hex. It depends on the seed, and not on play."""
    return Stream.seeded(game.chart.state, run_of(game).leg, game.voyage.at, purpose)


def _sign(leg: Leg, chart: Stream) -> Sign:
    return chart.pick([sign for sign, weight in leg.signs.items() for _ in range(weight)])


def _from_map(game: Game, leg: Leg, stretch: Stretch, chart: Stream) -> tuple[Sector, dict[Hex, Sign]]:
    """Return a stretch of a star map with its prices, and its signs.

    Only as many systems draw a sign as a generated sector has, so a dense map has no more to earn. Of the
    rest there is no news. A danger zone has no signal, which would make it a safe stop.
    """
    ends, markups = (stretch.start, stretch.end), campaign_of(game).market.markups
    systems = tuple(
        replace(system, markup=chart.pick(markups)) if system.port and system.hex not in ends else system
        for system in stretch.sector.systems
    )
    signs: dict[Hex, Sign] = {system.hex: "unknown" for system in systems}
    for system in chart.shuffled(systems)[: leg.density * leg.size[0] * leg.size[1] // 100]:
        if (sign := _sign(leg, chart)) in ("hostile", "ace") or not system.zone:
            signs[system.hex] = sign
    return replace(stretch.sector, systems=systems), signs | {stretch.start: "quiet", stretch.end: "exit"}


def draw(game: Game, number: int, fork: int = 0) -> tuple[Sector, Hex, Hex, dict[Hex, Sign]]:
    """Return a sector, generated or from the star map, with its entrance, its exit and its signs."""
    campaign = campaign_of(game)
    leg, chart = (
        campaign.stages[number][fork],
        Stream.seeded(game.chart.state, number + fork * len(campaign.stages)),
    )
    if stretch := campaign.stretches.get(leg.name):
        sector, charted = _from_map(game, leg, stretch, chart)
        return sector, stretch.start, stretch.end, charted
    columns, rows = leg.size
    # Each sector has its own share of the names, so none comes twice in a run.
    names = Stream.seeded(game.chart.state, "names").shuffled(campaign.names.systems)
    first, *names = names[number :: len(campaign.stages)]
    start, end = hex_at(1, 1 + chart.d(rows - 2)), hex_at(columns, 1 + chart.d(rows - 2))
    ends = (System(start, first, True, True), System(end, leg.exit, True, True))
    plan = SectorPlan(
        leg.size, tuple(names), leg.density, leg.ports, leg.gas_giants, leg.asteroids, leg.atmospheres,
        ends, leg.name,
    )  # fmt: skip
    systems = []
    for system in generate(plan, start, [end], chart).systems:
        if system not in ends:
            debris = system.terrain == "open" and chart.percent(leg.debris)
            markup = chart.pick(campaign.market.markups) if system.port else 0
            system = replace(system, terrain="debris" if debris else system.terrain, markup=markup)
        systems.append(system)
    signs: dict[Hex, Sign] = {system.hex: _sign(leg, chart) for system in systems}
    return Sector(leg.size, tuple(systems), leg.name), start, end, signs | {start: "quiet", end: "exit"}


def _draw_guards(game: Game, number: int) -> tuple[str, ...]:
    """Return the event that guards each sector of a stage: a different one for each, while they last."""
    campaign, dice, drawn = campaign_of(game), Stream.seeded(game.chart.state, "guards", number), list[str]()
    for leg in campaign.stages[number] if number < len(campaign.stages) else ():
        order = [story.id for story in dice.shuffled(campaign.guards(number, leg))]
        drawn.append(next((guard for guard in order if guard not in drawn), order[0]))
    return tuple(drawn)


def with_rule(design: Design, old: Leg | None, new: Leg) -> Design:
    """Return a design with the rule of a new sector in place of that of the one that it leaves."""
    gone = old.rule if old else None
    if not (gone or new.rule):
        return design
    kept = [trait for trait in design.traits if trait != gone]
    return replace(design, traits=(*kept, *filter(None, [new.rule])))


def enter(game: Game, number: int, fork: int, head_start: int, log: Log) -> None:
    """Enter one of the sectors of a stage."""
    run, voyage = run_of(game), game.voyage
    old, new = leg_of(game) if number else None, campaign_of(game).stages[number][fork]
    game.ship.design = with_rule(game.ship.design, old, new)
    voyage.sector, voyage.at, voyage.destination, run.signs = draw(game, number, fork)
    voyage.route, voyage.hours = (voyage.at,), 0
    run.leg, run.fork, run.fleet_day = number, fork, voyage.day + head_start
    run.guard, run.guards_ahead = _draw_guards(game, number)[fork], _draw_guards(game, number + 1)
    run.visited = run.climbed = (voyage.at,)
    run.cleared = run.engaged = False
    run.markets, run.agenda, run.prepared = {}, ("dock",), ()
    sites.lay_out(game, stream(game, "sites"))
    log.append(SectorEntered(number + 1, leg_of(game).name, leg_of(game).text, lead(game)))


def fight_chance(game: Game, where: Hex) -> int:
    """Return the percent chance that arriving at a hex means a fight, the fleet and events aside."""
    sign = run_of(game).sign(where)
    if sign == "unknown":
        return min(100, leg_of(game).unknown_fight + zone_danger(game, where))
    return 100 if sign in ("hostile", "ace") else 0
