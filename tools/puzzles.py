"""Play every plan of each puzzle, to show that just one is sure: `python -m tools.puzzles [NAME...]`.

Plans count as one if they put the same cards and hands in the same places, whatever a gun is aimed at.
"""

from collections.abc import Iterator
from itertools import combinations, permutations, product

import click

from game.ai import autoplay
from game.rules import engine
from game.rules.choice import Verb
from game.rules.dice import Stream
from game.rules.event_log import Log
from game.rules.fight import availability, hands, planning, stations
from game.rules.fight.plan import Job, Plan
from game.rules.fight.plan_choices import COMMIT
from game.rules.fight.state import Fight
from game.rules.game_state import Game
from game.rules.scenario import Scenario
from tools.builtin import shipped_scenarios


def _jobs(fight: Fight, station: str) -> Iterator[Job]:
    for job, reason in stations.jobs(fight, fight.player, station):
        if reason is None:
            yield job
            aims = (
                stations.aims(fight.player, job.what, fight.ships[job.target])
                if job.verb is Verb.FIRE
                else ()
            )
            yield from (job._replace(aim=system) for system in aims)


def every_plan(fight: Fight) -> Iterator[Plan]:
    """Yield each plan that can be committed, with nothing sleeved: there is no later round."""
    ship = fight.player
    speeds = [speed for speed in fight.rules.rounds.speeds if not availability.why_not_speed(ship, speed)]
    work = [list(_jobs(fight, station)) for station in stations.names(ship)]
    for count in range(len(work) + 1):
        for jobs in (jobs for manned in combinations(work, count) for jobs in product(*manned)):
            for speed, helm in product(speeds, planning.helm_cards(ship)):
                if planning.free_hands(ship, Plan(speed, helm, jobs)) < 0:
                    continue
                spare = [card for card in hands.held_cards(ship) if card != helm]
                for cards in dict.fromkeys(permutations([*spare, *[None] * count], count)):
                    laid = tuple(job._replace(card=card) for job, card in zip(jobs, cards, strict=True))
                    yield Plan(speed, helm, laid)


def wins(start: Game, plan: Plan, dice: int) -> bool:
    """Say whether a plan wins with one of many sets of dice."""
    game = start.copy()
    assert game.fight
    game.fight.dice, game.fight.player.plan = Stream.seeded("puzzle", dice), plan
    engine.step(game, COMMIT, Log())
    return bool(game.outcome and game.outcome.won)


def placing(plan: Plan) -> str:
    """Describe where a plan puts its cards and hands."""
    jobs = sorted(" ".join(filter(None, (j.station, j.target, j.card and j.card.id))) for j in plan.jobs)
    return ", ".join([f"helm {plan.helm.id if plan.helm else ''}", *jobs])


def sure_plans(scenario: Scenario, tries: int) -> tuple[list[Plan], int]:
    """Return the plans that win with each of so many sets of dice, and how many plans there are."""
    start = autoplay.begin(scenario, scenario.seed or "")[0]
    assert start.fight
    plans = list(every_plan(start.fight))
    return [plan for plan in plans if all(wins(start, plan, dice) for dice in range(tries))], len(plans)


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--tries", default=500, help="Sets of dice with which a plan must win.")
def main(names: tuple[str, ...], tries: int) -> None:
    flawed = []
    for listing in shipped_scenarios():
        if listing.scenario and listing.scenario.is_puzzle and (listing.name in names or not names):
            sure, count = sure_plans(listing.scenario, tries)
            placings = sorted(set(map(placing, sure)))
            click.echo(f"{listing.name}: of {count:,} plans, {' / '.join(placings) or 'none'}")
            flawed += [listing.name] if len(placings) != 1 else []
    if flawed:
        raise click.ClickException(f"not exactly one sure plan: {', '.join(flawed)}")


if __name__ == "__main__":
    main()
