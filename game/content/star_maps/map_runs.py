"""Sets a run on a star map."""

from dataclasses import replace
from operator import attrgetter

from game.content.problems import ContentError, Problem
from game.rules.run.stretches import why_not_flown
from game.rules.scenario import Scenario
from game.rules.travel.sector import Sector

_STARS = attrgetter("density", "ports", "gas_giants", "asteroids", "atmospheres", "debris")


def changes_the_stars(before: Scenario, after: Scenario) -> bool:
    """Whether a change to a run alters what its sectors are generated with, which a star map would undo."""
    assert before.campaign and after.campaign
    usual = {leg.name: _STARS(leg) for leg in before.campaign.legs}
    return any(_STARS(leg) != usual[leg.name] for leg in after.campaign.legs)


def on_star_map(run: Scenario, star_map: Sector) -> Scenario:
    """Return a run whose sectors each seed cuts from a map. Raises `ContentError` if it is too sparse."""
    campaign = run.campaign
    assert campaign
    if reason := why_not_flown(star_map, campaign):
        raise ContentError([Problem("--map", 0, 0, f"no run can be flown across {star_map.name}: {reason}")])
    variant = replace(campaign.variant, star_map=star_map.name)
    return replace(run, campaign=replace(campaign, star_map=star_map, variant=variant))
