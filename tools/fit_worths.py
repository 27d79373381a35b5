"""Measure the figures of game/ai/drill/measured.py, or check the drill against fights that are really played.

    python -m tools.fit_worths [--fights 150] [--missing]
    python -m tools.fit_worths --check [--designs 40] [--fights 18]

It goes by the vocabulary, so a new stat, tag, moment or action needs no change here.
"""

import argparse
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import correlation, fmean, stdev

from game.ai.drill import measured
from game.ai.drill.table_prices import DEALT, PLAYED, PLAYED_ACTIONS
from game.ai.ship_strength import StrengthScale
from game.ai.voyage_gains import VOYAGE_STATS
from game.rules.abilities import Action, ActionKind, Talent, Target, Trigger
from game.rules.design import Design
from game.rules.dice import Stream
from game.rules.effects import Effect, Stat
from game.rules.tables import Terrain
from game.rules.vocabulary import ACTIONS, MOMENTS, STATS, TAGS
from tools.practice_fights import CAMPAIGN, RUN, STARTS, Played, enemies_of, fight, squads_of, varied_design

SQUADS = squads_of(0)
SCALE = StrengthScale(RUN.rules, enemies_of(SQUADS))
_DOSE = 3
"""The points of a stat that are tried, so that what it does stands out from the dice."""
_IDLE = 15
"""The fights after which something that has changed none is taken to do nothing."""
_BATCHES = 12
_SHARP = Talent("sharp", (Effect("hit", 2),))


def having(design: Design, talent: Talent) -> Design:
    return replace(design, traits=(*design.traits, talent))


def series(
    change: Callable[[Design], Design], bot: str, number: int, terrain: Terrain | None = None
) -> Played:
    """Play one fight of a series that goes through the starting ships and the first stage's squads."""
    squad = Stream.seeded("squad", number).pick(SQUADS)
    return fight(change(STARTS[number % len(STARTS)]), squad, bot, f"worths {number}", terrain)


def total(fights: list[Played]) -> Played:
    found = Played()
    for each in fights:
        found.add(each)
    return found


class PairedFights:
    """Measures a talent by the same fights with it and without."""

    def __init__(self, fights: int) -> None:
        self.plain = [series(lambda design: design, "greedy", number) for number in range(fights)]

    def worth(self, talent: Talent) -> float:
        """Return the strength that a talent adds, drawn towards 0 as far as it is uncertain."""
        played, changed = [], False
        for number, plain in enumerate(self.plain):
            played.append(series(lambda design: having(design, talent), "greedy", number))
            changed = changed or replace(played[-1], triggered=plain.triggered) != plain
            if number >= _IDLE and not changed:
                return 0.0
        gap = total(played).strength - total(self.plain).strength
        batches = min(_BATCHES, len(played))
        gaps = [
            total(played[at::batches]).strength - total(self.plain[at::batches]).strength
            for at in range(batches)
        ]
        return gap * max(0.0, 1 - 2 * stdev(gaps) ** 2 / batches / gap**2) if gap else 0.0


def drilled(talent: Talent) -> float:
    """Return the strength that the drill finds in a talent, on average over the starting ships."""
    return fmean(SCALE.strength(having(design, talent)) - SCALE.strength(design) for design in STARTS)


def stat_worth(stat: Stat, fights: Callable[[], PairedFights]) -> float:
    if stat in VOYAGE_STATS:
        return 0.0
    if stat in PLAYED or stat in DEALT:
        return drilled(Talent("probe", (Effect(stat),)))
    dose = 1 if STATS[stat].switch else _DOSE
    return fights().worth(Talent("probe", (Effect(stat, dose),))) / dose


def action_worth(kind: ActionKind, target: Target, fights: Callable[[], PairedFights]) -> float:
    """Return the worth of a point of an action in every round, for each ship that it is done to."""
    dose = _DOSE if ACTIONS[kind].signed else 1
    talent = (
        CAMPAIGN.marks["Mine"] if kind == "plant" else _SHARP if "talent" in ACTIONS[kind].reads else None
    )
    probe = Talent("probe", (), triggers=(Trigger("dealt", (Action(kind, dose, target, talent),)),))
    if target == "self" and kind == "draw":
        # The plain plan makes little of a further card.
        return drilled(Talent("probe", (Effect("hand"),)))
    if target == "self":
        return drilled(probe) if kind in PLAYED_ACTIONS else fights().worth(probe) / dose
    # Done to every enemy in every round, some actions would leave no fight to measure.
    once = Trigger("hit", (Action(kind, dose, "other", talent),), limit=1, per="round")
    return fights().worth(Talent("probe", (), triggers=(once,))) / dose / min(1.0, measured.MOMENTS["hit"])


def frequencies(fights: int) -> tuple[float, dict[str, float], dict[str, float]]:
    """Return the length of the expert's fights, and how often each moment comes and each tag holds."""
    nothing = (Action("mend", 0, "allies"),)
    triggers = [Trigger(moment, nothing, source=moment) for moment in MOMENTS]
    for tag, info in TAGS.items():
        shot = info.scope in ("station", "shot")
        triggers += [
            Trigger(on, nothing, frozenset((tag,)), source=f"#{tag}")
            for on in (("hit", "miss") if shot else ("card",))
        ]
    probe, played = Talent("probe", (), triggers=tuple(triggers)), Played()
    legs, dice = CAMPAIGN.legs, Stream.seeded("terrain")
    shares = [("asteroids", "asteroids"), ("debris", "debris"), ("atmosphere", "atmospheres")]
    for number in range(fights):
        leg = dice.pick(legs)
        terrain = next(
            (
                name
                for name, share in shares
                if dice.percent(getattr(leg, share) // (1 + (name == "atmosphere")))
            ),
            "open",
        )
        played.add(series(lambda design: having(design, probe), "expert", number, terrain))
    heard, shots = played.triggered, played.triggered["hit"] + played.triggered["miss"]
    tags = {
        tag: heard[f"#{tag}"] / (shots if info.scope in ("station", "shot") else heard["card"])
        for tag, info in TAGS.items()
    }
    return played.rounds / played.fights, {moment: heard[moment] / played.rounds for moment in MOMENTS}, tags


def fit(fights: int, only_missing: bool) -> None:
    """Measure the figures and write their file. The frequencies come first, since the rest need them."""
    paired = cache(lambda: PairedFights(fights))
    if not only_missing or set(TAGS) - set(measured.TAGS) or set(MOMENTS) - set(measured.MOMENTS):
        measured.ROUNDS, measured.MOMENTS, measured.TAGS = frequencies(fights // 2)
    stats, actions = (dict(measured.STATS), dict(measured.ACTIONS)) if only_missing else ({}, {})
    stats = {stat: stats[stat] if stat in stats else stat_worth(stat, paired) for stat in STATS}
    actions = {
        kind: actions.get(kind) or (action_worth(kind, "self", paired), action_worth(kind, "other", paired))
        for kind in ACTIONS
    }
    Path(measured.__file__).write_text(source(stats, actions), encoding="utf-8")


def _table(name: str, kind: str, rows: dict[str, str], note: str) -> str:
    lines = "".join(f'    "{key}": {value},\n' for key, value in rows.items())
    return f'{name}: dict[str, {kind}] = {{\n{lines}}}\n"""{note}"""\n'


def _figures(table: dict[str, float]) -> dict[str, str]:
    return {key: str(round(value, 4) + 0.0) for key, value in table.items()}


def source(stats: dict[str, float], actions: dict[str, tuple[float, float]]) -> str:
    pairs = {kind: str(tuple(round(worth, 4) + 0.0 for worth in both)) for kind, both in actions.items()}
    return "\n".join(
        (
            '"""Figures from seeded fights. `python -m tools.fit_worths` writes this file."""\n',
            f'ROUNDS = {measured.ROUNDS:.2f}\n"""Those of a fight."""\n',
            _table("MOMENTS", "float", _figures(measured.MOMENTS), "The times a round that each comes."),
            _table(
                "TAGS",
                "float",
                _figures(measured.TAGS),
                "The share of rounds, or of shots, in which each holds.",
            ),
            _table("STATS", "float", _figures(stats), "The strength that a point of each adds in a fight."),
            _table(
                "ACTIONS",
                "tuple[float, float]",
                pairs,
                "That of a point a round, on the ship and on an enemy.",
            ),
        )
    )


def ranks(values: list[float]) -> list[int]:
    ordered = sorted(values)
    return [ordered.index(value) for value in values]


def check(designs: int, fights: int) -> str:
    """Return the rank correlation of strength with what varied designs do in the expert's fights."""
    stages = range(len(CAMPAIGN.stages))
    squads = [
        squad
        for n in stages
        for squad in Stream.seeded("sq", n).shuffled(squads_of(n))[: fights // len(stages)]
    ]
    scale, rated, played = StrengthScale(RUN.rules, enemies_of(squads)), [], []
    for design in map(varied_design, range(designs)):
        rated.append(scale.strength(design))
        played.append(total([fight(design, squad, "expert", f"c{n}") for n, squad in enumerate(squads)]))
    results = {
        "Hull taken for each point lost": [each.strength for each in played],
        "Hull lost": [each.lost / each.fights for each in played],
        "Rounds": [each.rounds / each.fights for each in played],
    }
    return "\n".join(
        f"{name}: {correlation(ranks(rated), ranks(found)):+.2f}" for name, found in results.items()
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--fights", type=int, help="the fights behind each figure, or each design")
    parser.add_argument("--missing", action="store_true", help="measure only what the table lacks")
    parser.add_argument("--check", action="store_true", help="check the drill, and write nothing")
    parser.add_argument("--designs", type=int, default=40)
    args = parser.parse_args()
    if args.check:
        print(check(args.designs, args.fights or 18))
    else:
        fit(args.fights or 150, args.missing)


if __name__ == "__main__":
    main()
