"""Sets up a run as a scenario, from a starting ship, a difficulty or a level of the ladder, and twists."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import combinations
from typing import NoReturn, TypeVar

from game import limits
from game.content.content import Content
from game.content.daily_draw import draw_daily
from game.content.problems import ContentError, Problem
from game.content.spelling import Index, either, index_of
from game.content.star_maps.map_runs import changes_the_stars, on_star_map
from game.content.twist_specs import TwistSpec, twisted
from game.rules.run.campaign import Difficulty
from game.rules.scenario import Entry, Scenario
from game.rules.travel.sector import Sector

T = TypeVar("T")

RULE_SETS = ("standard", "classic")
"""The rules by which the run can be played."""


def _refuse(option: str, message: str) -> NoReturn:
    raise ContentError([Problem(f"--{option}", 0, 0, message)])


def _pick(option: str, name: str, known: Index[T]) -> T:
    if (found := known.get(name)) is None:
        _refuse(option, known.unknown(option, name))
    return found


def twist_conflict(twists: Sequence[TwistSpec], ship: str, rules: str = "standard") -> str | None:
    """Say why some twists cannot be played together in a ship and by a rule set, or return None."""
    if len(twists) > limits.TWISTS:
        return f"a run takes at most {limits.TWISTS} twists"
    for twist in twists:
        if ship in twist.not_for:
            return f"{twist.name} cannot be played in {ship}"
        if rules not in twist.rules:
            return f"{twist.name} cannot be played by the {rules} rules"
    clashes = (f"{a.name} cannot be played with {b.name}" for a, b in combinations(twists, 2) if a.clashes(b))
    return next(clashes, None)


def _ladder(content: Content, level: int, difficulty: Difficulty, rules: str) -> list[TwistSpec]:
    if level == 0:
        return []
    ladder, base = content.run.ladder, content.run.settings.difficulty
    if not 0 < level <= len(ladder):
        _refuse("level", f"expected a level from 0 to {len(ladder)}, not {level}")
    if difficulty.name != base:
        _refuse("level", f"the ladder rises from {base}, so it cannot be climbed on {difficulty.name}")
    if any(rules not in step.rules for step in ladder[:level]):
        _refuse("level", f"the ladder cannot be climbed by the {rules} rules")
    return ladder[:level]


def _twists(content: Content, names: Iterable[str], ship: str, rules: str) -> list[TwistSpec]:
    """Return the twists named, in the pool's order, so that the same ones always make the same run."""
    if not (names := list(names)):
        return []
    pool = Index((twist.name, twist) for twist in content.run.twists)
    picked = {_pick("twist", name, pool).name for name in names}
    twists = [twist for twist in pool.values if twist.name in picked]
    if conflict := twist_conflict(twists, ship, rules):
        _refuse("twist", conflict)
    return twists


def ships_of(content: Content, rules: str = "standard") -> list[str]:
    """Name the ships that can fly the run by a rule set. The first is the default."""
    return [start.name for start in (content.classic_run if rules == "classic" else content.run).starts]


def run_scenario(
    content: Content,
    ship: str | None = None,
    difficulty: str | None = None,
    *,
    level: int = 0,
    twists: Iterable[str] = (),
    rules: str = "standard",
    star_map: Sector | None = None,
) -> Scenario:
    """Return the run for a ship, a difficulty and twists, named in any spelling. None is the default."""
    rules = _pick("rules", rules, index_of(RULE_SETS))
    run = content.classic_run if rules == "classic" else content.run
    if rules == "classic" and (why := content.classic_run.why_not()):
        _refuse("rules", why)
    starts = Index((each.name, each) for each in run.starts)
    if ship is not None and ship not in starts and (other := index_of(ships_of(content)).get(ship)):
        able = either([each.name for each in run.starts])
        _refuse("ship", f"{other} needs a deck of its own, so the {rules} rules take {able}")
    start = run.starts[0] if ship is None else _pick("ship", ship, starts)
    known = Index((each.name, each) for each in run.difficulties)
    chosen = _pick("difficulty", run.settings.difficulty if difficulty is None else difficulty, known)
    scenario = Scenario(
        run.settings.name,
        run.rules(content.rules[rules]),
        Entry(start.design),
        run.settings.briefing,
        food=start.food,
        credits=start.credits,
        campaign=run.campaign(chosen),
        endings=content.endings,
    )
    ladder = _ladder(content, level, chosen, scenario.rules.name)
    picked = _twists(content, twists, start.name, scenario.rules.name)
    if star_map is None:
        return twisted(scenario, ladder, picked)
    for twist in picked:
        if changes_the_stars(scenario, twisted(scenario, [], [twist])):
            _refuse("twist", f"{twist.name} changes the stars and ports, which --map takes from its file")
    return on_star_map(twisted(scenario, ladder, picked), star_map)


def daily_seed(day: date) -> str:
    """Return the seed that everyone gets on a date."""
    return f"daily-{day.isoformat()}"


@dataclass(frozen=True)
class Daily:
    """The run that everyone gets on a date. It is to be started with its `seed`."""

    day: date
    ship: str
    twists: tuple[TwistSpec, ...]
    seed: str
    scenario: Scenario


def daily(content: Content, day: date) -> Daily:
    """Return the daily run of a date. It is made from the first layer alone, so no pack changes it."""
    own = content if len(content.layers) == 1 else Content(content.layers[:1])
    ship, twists = draw_daily([start.name for start in own.run.starts], own.run.twists, day)
    scenario, seed = run_scenario(own, ship, twists=[twist.name for twist in twists]), daily_seed(day)
    assert scenario.campaign
    variant = replace(scenario.campaign.variant, daily=day.isoformat())
    scenario = replace(scenario, seed=seed, campaign=replace(scenario.campaign, variant=variant))
    return Daily(day, ship, twists, seed, scenario)


def same_set_up(content: Content, scenario: Scenario) -> Scenario:
    """Return a run in the ship and set-up of another, for a new seed. A daily's twists make a custom run.

    Where this content lacks the other's packs or star map, it is that run's own share of its content.
    """
    assert scenario.campaign
    variant = replace(scenario.campaign.variant, daily="")
    played = replace(scenario, seed=None, campaign=replace(scenario.campaign, variant=variant))
    fresh = None if variant.star_map else set_up_again(content, played)
    return fresh if fresh and fresh.campaign and fresh.campaign.variant.packs == variant.packs else played


def set_up_again(content: Content, scenario: Scenario) -> Scenario | None:
    """Return the run that this content makes of another's ship, difficulty and variant, if any."""
    assert scenario.campaign
    variant = scenario.campaign.variant
    try:
        if variant.daily:
            return daily(content, date.fromisoformat(variant.daily)).scenario
        return run_scenario(
            content,
            scenario.player.design.name,
            scenario.campaign.difficulty.name,
            level=variant.level,
            twists=[twist.name for twist in variant.twists],
            rules=scenario.rules.name,
        )
    except (ContentError, ValueError):
        return None
