"""The targets of the fight and of the run, each with what some played runs measure against it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import fmean, median

from game.sim import wilson
from tools.balance_bots import BUILDS
from tools.balance_runs import Played

Results = dict[str, list[Played]]
"""By the name of a bot or a habit. One at another setting is named as in `expert on hard` or
`expert on level 4`."""
Row = tuple[str, str, str, bool]
"""A measure, its target, what was measured, and whether that meets the target."""

_OPENING = 3
_NEAR = 3
_LAST_STAGE = 3
_EVEN_GAP = 0.12
_TOP_LEVEL = (0.1, 0.25)


def share(facts: Iterable[bool]) -> float:
    return fmean([*facts] or [0.0])


def wins(runs: Sequence[Played]) -> float:
    return share(run.won for run in runs)


def rate(runs: Sequence[Played]) -> str:
    low, high = wilson(sum(run.won for run in runs), len(runs))
    return f"{wins(runs):.0%} ({low:.0%} to {high:.0%}; {len(runs):,} runs)"


def _within(name: str, target: str, found: float, least: float, most: float = 1.0) -> Row:
    return name, target, f"{found:.0%}", least <= found <= most


def _rates(results: Results, *rows: tuple[str, str, str, float, float]) -> Iterator[Row]:
    """Yield a row for each bot that was played: its name, the measure, the target and the rate's bounds."""
    for bot, name, target, least, most in rows:
        if runs := results.get(bot):
            yield name, target, rate(runs), least - 1e-9 <= wins(runs) <= most + 1e-9


def fight_targets(results: Results) -> list[Row]:
    expert, free = results["expert"], wins(results["expert"])
    fights = [fight for run in expert for fight in run.fights]
    ordinary = [fight.rounds for fight in fights if fight.kind != "set piece" and fight.ending != "jumped"]
    rounds = sum((run.rounds for run in expert), Counter[str]())
    rows = [
        *_rates(
            results,
            ("expert", "Runs won with `expert` in fights", "75 to 90%", 0.75, 0.9),
            ("myopic fights", "with `myopic`", "10 points fewer", 0, free - 0.1),
            ("greedy fights", "with `greedy`", "35 points fewer", 0, free - 0.35),
            ("naive fights", "with `naive`", "25% at most", 0, 0.25),
        ),
        _within("Fights with no damage taken", "25 to 45%", share(not f.damage for f in fights), 0.25, 0.45),
        _within(
            "Ordinary fights over within two rounds", "15% at most", share(n <= 2 for n in ordinary), 0, 0.15
        ),
        ("Their median length", "4 or 5 rounds", f"{median(ordinary):g}", 4 <= median(ordinary) <= 5),
    ]
    for _, boss in sorted({(fight.stage, fight.boss) for fight in fights if fight.boss}):
        lengths = [fight.rounds for fight in fights if fight.boss == boss]
        found = f"{median(lengths):g} ({len(lengths)} fights)"
        rows.append((f"Rounds that {boss} lasts", "median 6 to 9", found, 6 <= median(lengths) <= 9))
    close = share(run.lowest < 1 / 3 for run in expert if run.won)
    return [
        *rows,
        _within(
            "Rounds with nothing hit, broken or answered",
            "10% at most",
            rounds["dull"] / rounds["all"],
            0,
            0.1,
        ),
        _within("Won runs that fell below a third of the hull", "half or more", close, 0.5),
        _within(
            "Rounds with the highest card not at the helm",
            "50% or more",
            rounds["lower helm"] / rounds["all"],
            0.5,
        ),
    ]


def repeats(runs: Sequence[Played], met: Callable[[Played], set[str]]) -> float:
    """Return the share of what runs met that the run before each had met too."""
    return share(each in met(before) for before, run in pairwise(runs) for each in met(run))


def squads_met(run: Played) -> set[str]:
    return {fight.squad for fight in run.fights if fight.kind not in ("set piece", "event")}


def last_damage(runs: Sequence[Played]) -> tuple[float, float]:
    """Return the damage a round in the last sector: the mean of the best tenth of runs, and the median."""
    means = []
    for run in runs:
        fights = [fight for fight in run.fights if fight.stage == _LAST_STAGE]
        if rounds := sum(fight.rounds for fight in fights):
            means.append(sum(fight.dealt for fight in fights) / rounds)
    means = sorted(means or [0.0], reverse=True)
    return fmean(means[: max(1, len(means) // 10)]), median(means)


def run_targets(results: Results) -> list[Row]:
    expert, free = results["expert"], wins(results["expert"])
    best, middle = last_damage(expert)
    ratio = best / middle if middle else 0.0
    early = share(not run.won and len(run.fights) <= _OPENING for run in expert)
    return [
        _within(
            "Events also met in the run before", "20% at most", repeats(expert, lambda r: r.stories), 0, 0.2
        ),
        _within("Squads also met in the run before", "20% at most", repeats(expert, squads_met), 0, 0.2),
        *_rates(
            results,
            *(
                (
                    f"build: {name}",
                    f"Forced to build {name}, in {build['ship']}",
                    "0 to 20 points fewer",
                    free - 0.2,
                    free,
                )
                for name, build in BUILDS.items()
            ),
            ("fixed deck", "Never changing its deck", "20 points fewer", 0, free - 0.2),
            ("suggested route", "Held to the suggested route", "10 points fewer", 0, free - 0.1),
            (
                "other sector",
                "Sent to the sectors that it likes less",
                "within 12 points",
                free - _EVEN_GAP,
                free + _EVEN_GAP,
            ),
            ("armor", "Stacking armor", "no better", 0, free),
            ("shields", "Stacking shields", "no better", 0, free),
            ("fleeing", "Always fleeing", "no better", 0, free),
            (
                "rote",
                "Outrunning the bosses, with one plan for every round",
                "35 points fewer",
                0,
                free - 0.35,
            ),
        ),
        (
            "Damage a round in the last sector, best tenth against the median",
            "2.5 times or more",
            f"{ratio:.1f} ({best:.0f} against {middle:.0f})",
            ratio >= 2.5,
        ),
        _within(
            "Runs in which the fleet comes within 3 days",
            "half or more",
            share(r.closest <= _NEAR for r in expert),
            0.5,
        ),
        _within(
            "Runs with a jump before the fifth hour",
            "a third or more",
            share("an early jump" in r.used for r in expert),
            1 / 3,
        ),
        _within("Runs lost in the first three fights", "3% at most", early, 0, 0.03),
        *_rates(
            results,
            ("random", "Runs won by `random`", "0%", 0, 0),
            ("greedy", "Runs won by `greedy` throughout", "3 to 15%", 0.03, 0.15),
            ("expert on easy", "`expert` on easy", "more than on normal", free, 1),
            ("expert on hard", "`expert` on hard", "fewer than on normal", 0, free),
            ("expert on classic", "`expert` by the classic rules", "40 to 70%", 0.4, 0.7),
        ),
    ]


def ship_targets(expert: Sequence[Played]) -> list[Row]:
    ships = {run.ship: [each for each in expert if each.ship == run.ship] for run in expert}
    mean = fmean(map(wins, ships.values()))
    target = f"within 12 points of {mean:.0%}"
    return [(ship, target, rate(runs), abs(wins(runs) - mean) <= _EVEN_GAP) for ship, runs in ships.items()]


def ladder_targets(results: Results, ladder: Sequence[str]) -> list[Row]:
    """Return a row for each level that was played. Its interval should hold a straight line to the top."""
    free, top, rows = wins(results["expert"]), fmean(_TOP_LEVEL), []
    for level, name in enumerate(ladder, 1):
        if runs := results.get(f"expert on level {level}"):
            line = free + (top - free) * level / len(ladder)
            low, high = wilson(sum(run.won for run in runs), len(runs))
            target, met = f"about {line:.0%}", low <= line <= high
            if level == len(ladder):
                target, met = "10 to 25%", _TOP_LEVEL[0] <= wins(runs) <= _TOP_LEVEL[1]
            rows.append((f"Level {level}, {name}", target, rate(runs), met))
    return rows
