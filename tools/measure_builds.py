"""Flies each build of builds.yaml against the last stage's squads, beside ships of as many pieces at random.

python -m tools.measure_builds [--fights 12] [--seed builds] [BUILD ...]
"""

import argparse
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from game.ai import autoplay
from game.ai.bots import make_bot
from game.rules import engine
from game.rules.abilities import Talent
from game.rules.cards import Card, another
from game.rules.design import Design
from game.rules.dice import Stream
from game.rules.fight import events
from game.rules.parts import Fitting, Part
from game.rules.run.campaign import Campaign
from game.rules.run.usefulness import is_useful
from game.rules.scenario import Encounter, Entry, Goal, Scenario
from tools.balance import markdown
from tools.builtin import CONTENT, run_scenario

BUILDS: dict[str, dict[str, list[str]]] = yaml.safe_load(Path(__file__).with_name("builds.yaml").read_text())
PIECES, UPGRADES, MARKS = 8, 3, 7
"""What a finished ship has: its talents and rare parts together, its upgrades and its marked cards."""
_ROUNDS = 8


def campaign() -> Campaign:
    found = run_scenario().campaign
    assert found
    return found


def with_piece(run: Campaign, design: Design, name: str) -> Design:
    """Return a design with a talent or a rare part. No part is left out for want of slots."""
    if name in run.talents:
        return replace(design, traits=(*design.traits, run.talents[name]))
    return replace(design, fittings=(*design.fittings, Fitting(run.rare_parts[name])))


def with_upgrade(run: Campaign, design: Design, name: str) -> Design:
    base, part = run.upgrade[name]
    for place, fitting in enumerate(fittings := list(design.fittings)):
        if fitting.part.name == base:
            fittings[place] = replace(fitting, part=part)
            return replace(design, fittings=tuple(fittings))
    return design


def assembled(run: Campaign, name: str) -> Design:
    """Return a build's ship with its deck, its first pieces and its first upgrades."""
    build, deck = BUILDS[name], tuple[Card, ...]()
    for face, *marks in map(str.split, build["deck"]):
        deck += (another(face, deck, tuple([run.marks[mark] for mark in marks])),)
    design, parts = replace(CONTENT.models[str(build["ship"])], deck=deck), build["parts"][:2]
    for piece in (*build["talents"][: PIECES - len(parts)], *parts):
        design = with_piece(run, design, piece)
    for upgrade in build["upgrades"][:UPGRADES]:
        design = with_upgrade(run, design, upgrade)
    return design


def at_random(run: Campaign, design: Design, dice: Stream) -> Design:
    """Return a starting ship with as much as a build has, all of some use and none chosen."""
    deck, good = dice.shuffled(design.deck), [mark for mark in run.marks.values() if not mark.harmful]
    marked = [card._replace(marks=(dice.pick(good),)) for card in deck[:MARKS]]
    design = replace(design, deck=(*marked, *deck[MARKS:]))
    pool: list[Talent | Part] = [*run.talents.values(), *run.rare_parts.values()]
    useful = [each for each in dice.shuffled(pool) if is_useful(design, each)]
    for piece in useful[:PIECES]:
        design = with_piece(run, design, piece.name)
    for _ in range(UPGRADES):
        open_to = [part for fitting in design.fittings for part in run.upgrades.get(fitting.part.name, ())]
        design = with_upgrade(run, design, dice.pick(open_to).name)
    return design


@dataclass
class Totals:
    fights: int = 0
    wins: int = 0
    rounds: int = 0
    dealt: int = 0
    """The hull that enemies lost, with all that a captured one had left."""
    rolled: int = 0
    """The same, with what a hit did beyond a kill."""
    lost: int = 0

    def row(self, name: str) -> tuple[str, ...]:
        figures = (self.dealt / self.rounds, self.rolled / self.rounds, self.rounds / self.fights)
        wins, lost = f"{self.wins / self.fights:.0%}", f"{self.lost / self.fights:.0f}"
        return (name, *(f"{figure:.1f}" for figure in figures), lost, wins)


def fly(run: Campaign, design: Design, escorts: list[str], number: int, seed: str, totals: Totals) -> None:
    """Have the expert fight one of the last stage's squads, and add what happened to some totals."""
    squads = [squad for leg in run.stages[-1] for squad in leg.squads]
    squad = squads[number * 5 % len(squads)]
    enemies = [Entry(run.ships[name]) for name in (*squad.ships, *squad.hidden)]
    enemies += [Entry(run.ships[name], arrives=squad.arrives) for name in squad.late]
    allies = tuple([Entry(replace(run.ships[name], name=f"Our {name}")) for name in escorts])
    encounter = Encounter(tuple(enemies), allies, rounds=_ROUNDS, parting=False)
    scenario = Scenario(
        "", CONTENT.rules["standard"], Entry(design), encounters=(encounter,), goal=Goal("destroy")
    )
    (game, log), bot = autoplay.begin(scenario, f"{seed}-{number}"), make_bot("expert", seed)
    fight = game.fight
    while not game.outcome:
        fight = game.fight
        autoplay.advance(game, bot(engine.view(game)), log)
    assert fight
    foes = {name: ship for name, ship in fight.ships.items() if ship.side == "enemy"}
    taken = sum([ship.hull for ship in foes.values() if ship.status == "captured"])
    blows = [event for event in log if isinstance(event, events.Attack | events.Damaged)]
    totals.fights += 1
    totals.wins += game.outcome.won
    totals.rounds += fight.round
    totals.dealt += taken + sum([ship.max_hull * (1 + ship.stage) - ship.hull for ship in foes.values()])
    totals.rolled += taken + sum([blow.damage for blow in blows if blow.target in foes])
    totals.lost += fight.player.max_hull - fight.player.hull


def main() -> None:
    parser = argparse.ArgumentParser(description="Print what each build does to the last stage's squads.")
    parser.add_argument("builds", nargs="*", default=["start", "random", *BUILDS])
    parser.add_argument("--fights", type=int, default=12)
    parser.add_argument("--seed", default="builds")
    args, run, rows = parser.parse_args(), campaign(), []
    starts = [CONTENT.models[start.name] for start in CONTENT.run.starts]
    for name in args.builds:
        totals = Totals()
        for number in range(args.fights):
            design = assembled(run, name) if name in BUILDS else starts[number % len(starts)]
            if name == "random":
                design = at_random(run, design, Stream.seeded(args.seed, number))
            fly(run, design, BUILDS.get(name, {}).get("escorts", []), number, args.seed, totals)
        rows.append(totals.row(name))
    print(markdown(("Ship", "Damage a round", "With overkill", "Rounds", "Hull lost", "Won"), rows))


if __name__ == "__main__":
    main()
