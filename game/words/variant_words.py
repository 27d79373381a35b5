"""Says how a run was set up: its level of the ladder, its twists, and the rules that they put in force."""

from typing import NamedTuple

from game.rules.run.campaign import Campaign, Variant
from game.rules.scenario import Scenario
from game.words import terms


class RuleInForce(NamedTuple):
    source: str
    """`twist`, or a level such as `level 3`."""
    name: str
    text: str


def variant_of(scenario: Scenario) -> Variant:
    return scenario.campaign.variant if scenario.campaign else Variant()


def grade(campaign: Campaign) -> str:
    """Return a run's level, such as `level 3`, or off the ladder the name of its difficulty."""
    level = campaign.variant.level
    return f"level {level}" if level else campaign.difficulty.name


def in_force(scenario: Scenario) -> list[RuleInForce]:
    """Return a run's twists, and then the rules of the ladder from the run's own level down."""
    variant = variant_of(scenario)
    levels = [RuleInForce(f"level {n}", each.name, each.text) for n, each in enumerate(variant.ladder, 1)]
    return [*(RuleInForce("twist", each.name, each.text) for each in variant.twists), *reversed(levels)]


def lines(scenario: Scenario) -> list[str]:
    return [f"{terms.capital(rule.source)}, {rule.name}: {rule.text}" for rule in in_force(scenario)]


def title(scenario: Scenario) -> str:
    """Return a scenario's name, followed by any run's set-up."""
    return ", ".join(filter(None, [scenario.name, set_up(scenario)]))


def set_up(scenario: Scenario) -> str:
    """Name a run's daily, level, twists and map, such as `level 3, with Audit`. A plain run has none."""
    variant = variant_of(scenario)
    parts = [f"the daily of {variant.daily}"] if variant.daily else []
    parts += [f"level {variant.level}"] if variant.level else []
    parts += [f"with {terms.listed([twist.name for twist in variant.twists])}"] if variant.twists else []
    parts += [f"across {variant.star_map}"] if variant.star_map else []
    return ", ".join(parts)
