"""Estimates what each level of the ladder and each twist does to a ship's strength in a fight.

    python -m tools.twist_table ladder               by the drill, for each starting ship
    python -m tools.twist_table twists --fights 200  and by so many single fights, played by myopic

Figures are in percent of strength. Neither way sees a rule of the map or the ports.
"""

import argparse
from collections.abc import Sequence
from statistics import fmean

from game.ai.ship_strength import StrengthScale
from game.content.twist_specs import ShipChange, TwistSpec, twisted
from game.rules.scenario import Scenario
from tools import practice_fights
from tools.builtin import CONTENT, run_scenario

_FOES = practice_fights.squads_of(0)


def drilled(run: Scenario, *, bosses: bool) -> float:
    """Return the strength of a run's ship against the first stage's squads, or against the bosses."""
    assert run.campaign
    ships = run.campaign.ships
    foes = [ships[name] for squad in _FOES for name in squad.ships + squad.hidden]
    foes = [design for design in ships.values() if design.phases] if bosses else foes
    return StrengthScale(run.rules, foes).strength(run.player.design)


def fought(runs: Sequence[Scenario], fights: int) -> float:
    """Return the strength that some runs' ships show between them, in the same seeded fights for any runs."""
    total = practice_fights.Played()
    for number in range(fights):
        run, squad = runs[number % len(runs)], _FOES[number // len(runs) % len(_FOES)]
        total.add(practice_fights.fight(run.player.design, squad, "myopic", f"twist {number}", run=run))
    return total.strength


def _changes_fights(spec: TwistSpec) -> bool:
    return bool(spec.deck) or any(
        change != ShipChange() for change in (spec.player, spec.enemies, spec.bosses)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("section", choices=("ladder", "twists"))
    parser.add_argument("names", nargs="*", help="Only these.")
    parser.add_argument("--fights", type=int, default=0)
    options = parser.parse_args()
    plain = [run_scenario(start.name) for start in CONTENT.run.starts]
    before = {bosses: [drilled(run, bosses=bosses) for run in plain] for bosses in (False, True)}
    played = fought(plain, options.fights) if options.fights else 0.0
    print(f"{'':20}", *(f"{run.player.design.name[:6]:>6}" for run in plain), "  mean", "fights")
    for spec in getattr(CONTENT.run, options.section):
        if not _changes_fights(spec) or (options.names and spec.name not in options.names):
            continue
        runs, bosses = [twisted(run, (), [spec]) for run in plain], bool(spec.bosses.talents)
        gains = [drilled(run, bosses=bosses) - old for run, old in zip(runs, before[bosses], strict=True)]
        gains += [
            fmean(gains),
            *([fought(runs, options.fights) - played] if options.fights and not bosses else []),
        ]
        print(f"{spec.name:20}", *(f"{100 * gain:+6.1f}" for gain in gains), flush=True)


if __name__ == "__main__":
    main()
