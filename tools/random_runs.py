"""Play random runs, and report each crash, dead end or impossible state.

    python -m tools.random_runs [--runs 2000] [--first 1] [--jobs 2]

A run's number fixes its ship, difficulty and choices, so `--first N --runs 1` plays one again. One run in
five is the `random` bot's, and ends early. To reach the late game, the others get a sturdier ship, more time
and sometimes more money, and take Enter's choice part of the time. Each choice made is worded, with its odds
and its events, and one run in ten is also recorded and read back within a save's limits.
"""

import argparse
import os
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache

from game.ai.bots import make_bot
from game.rules import engine
from game.rules.abilities import Talent
from game.rules.dice import Stream
from game.rules.effects import Effect
from game.rules.run import crew, goods, pursuit, yard
from game.storage.frames import first_frame, next_frame
from game.storage.recording import record
from game.words import choices, narration
from tools.builtin import CONTENT, run_scenario

MOST_DECISIONS = 10_000
_AIDS = [(10, 20, 4, 8), (12, 40, 8, 6), (20, 80, 12, 5), (30, 100, 20, 8)]
"""What is added to a ship's aim, its damage and its AC, and the factor on its hull. All double its damage."""


def wanderer(seed, in_fights=0):
    """Return a bot that chooses at random, but mostly jumps as Enter does and never surrenders.

    `in_fights` is the percent of its choices in a fight that are random.
    """
    random, dice = make_bot("random", seed), Stream.seeded(seed)

    def choose(view):
        choice = random(view)
        rash = choice.what == "surrender" or (choice.verb == "jump" and not dice.percent(10))
        if rash or not dice.percent(in_fights if view.fight else 70):
            return engine.default(view)
        if choice.verb == "jump":
            waiting = view.run.sites.keys() - view.run.visited
            prizes = [c for c in engine.choices(view) if c.verb == "jump" and c.what in waiting]
            return min(prizes, key=lambda jump: engine.odds(view, jump).lost, default=choice)
        return choice

    return choose


@cache
def aided(ship, difficulty, aid=_AIDS[-1], credits=0):
    """Return a run whose ship is hard to beat, with more food and a longer lead."""
    scenario = run_scenario(ship, difficulty)
    design, campaign = scenario.player.design, scenario.campaign
    effects = tuple(map(Effect, ("hit", "damage", "ac", "patch", "multiplier"), (*aid[:3], 100, 100)))
    chassis = replace(design.chassis, hull=aid[3] * design.chassis.hull)
    design = replace(design, chassis=chassis, traits=(*design.traits, Talent("Aid", effects)))
    return replace(
        scenario,
        player=replace(scenario.player, design=design),
        food=scenario.food + 150,
        credits=scenario.credits + credits,
        campaign=replace(campaign, difficulty=replace(campaign.difficulty, head_start=25)),
    )


def check_state(game):
    """Assert what holds of every run between its fights."""
    ship, voyage, design, run = game.ship, game.voyage, game.ship.design, game.run
    assert min(voyage.credits, voyage.food, voyage.refined, voyage.unrefined, voyage.passengers) >= 0
    assert voyage.fuel <= design.fuel_capacity
    assert 0 < ship.hull <= ship.max_hull
    assert not (design.overfull or design.overarmored)
    assert 0 < len(design.roster) == len(design.crew) <= crew.bunks(game, design)
    assert set(ship.faults) <= {*design.systems, "thrusters"}
    assert set(ship.spent) <= set(design.guns)
    assert min(yard.free_room(game, design, kind) for kind in ("cargo", "passengers")) >= 0
    assert voyage.passengers == sum(c.size for c in run.contracts if c.kind == "passengers")
    assert run.battle is run.parked is None
    assert run.rewards or not run.owed
    assert len({card.id for card in design.deck}) == len(design.deck) <= game.scenario.campaign.deck.most
    assert len(ship.items) <= goods.item_room(game)
    rules = {leg.rule for leg in game.scenario.campaign.legs}
    assert [trait for trait in design.traits if trait in rules] == [
        *filter(None, [pursuit.leg_of(game).rule])
    ]


def frames(scenario, seed, bot):
    """Yield the frames of a run, and assert that each prompt has a way on."""
    yield (frame := first_frame(scenario, seed))
    while not frame.game.outcome:
        assert frame.decisions < MOST_DECISIONS, "the run does not end"
        view = engine.view(frame.game)
        if not view.fight:
            check_state(frame.game)
            assert engine.offer(view)[engine.default(view)] is None, "Enter's choice is closed"
        choice = bot(view)
        assert choices.label(view, choice)
        if not view.fight or choice.verb == "use":
            choices.summary(view, choice, engine.odds(view, choice))
        yield (frame := next_frame(frame.game, choice, frame.decisions + 1))
        narration.tell_all(frame.events, engine.view(frame.game))


def play(number):
    """Return the frames of the run with this number."""
    seed = f"random {number}"
    dice = Stream.seeded(seed)
    ship, level = dice.pick(CONTENT.run.starts).name, dice.pick(CONTENT.run.difficulties).name
    if number % 5 == 0:
        return list(frames(run_scenario(ship, level), seed, make_bot("random", seed)))
    scenario = aided(ship, level, dice.pick(_AIDS), dice.pick((0, 30_000)))
    played = list(frames(scenario, seed, wanderer(seed, in_fights=50)))
    if number % 10 == 1:
        assert list(record(played[0].game.scenario, played).read()) == played
    return played


def _tallied(number):
    """Return the counts of a run, and the traceback if it failed."""
    try:
        played = play(number)
    except Exception:
        return Counter(), traceback.format_exc()
    end = played[-1].game
    counts = Counter(
        {f"ended in sector {end.run.leg + 1}": 1, "won" if end.outcome.won else end.outcome.reason: 1}
    )
    counts.update(decisions=len(played) - 1, fights=end.tally.fights)
    counts["items used"] = sum(frame.after.verb == "use" for frame in played[1:])
    return counts, ""


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--first", type=int, default=1, help="the number of the first run")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    numbers, totals, failed = range(options.first, options.first + options.runs), Counter(), 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for number, (counts, fault) in zip(numbers, pool.map(_tallied, numbers), strict=True):
            totals += counts
            if fault:
                failed += 1
                print(f"Run {number} failed:\n{fault}", flush=True)
    print(f"{options.runs:,} runs, {failed} with a crash or a dead end")
    print(", ".join(f"{count:,} {name}" for name, count in sorted(totals.items())))
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
