"""Questions about a run between its fights: the fleet, the event in hand, and changes to the ship."""

from dataclasses import replace

from game.rules.choice import Choice, Verb
from game.rules.design import Design
from game.rules.fight.results import BEATEN_SHARE
from game.rules.game_state import View
from game.rules.parts import Crew, Fitting
from game.rules.run import crew, pursuit, run_choices, story_play, yard
from game.rules.run.campaign import Campaign, Leg
from game.rules.run.stories import Story
from game.rules.travel.hexes import Hex


def campaign(view: View) -> Campaign:
    """Return the run's content: its sectors, ships, parts and figures."""
    return pursuit.campaign_of(view)


def current_leg(view: View) -> Leg:
    return pursuit.leg_of(view)


def guard(view: View) -> Story:
    """Return the event that guards this sector's exit."""
    return pursuit.guard_of(view)


def current_story(view: View) -> Story:
    return story_play.current(view)


def fleet_lead(view: View, where: Hex = "") -> int:
    """Return the days until the fleet takes a hex, by default the ship's. At 0 or less it has taken it."""
    return pursuit.lead(view, where)


def brings_the_fleet(view: View, days: int) -> bool:
    """Say whether the fleet of a run would arrive during a stop of so many days."""
    return view.run is not None and pursuit.waits_for_the_fleet(view, days)


def fleet_column(view: View, days: int) -> int:
    """Return the last column that the fleet will hold after this many more days."""
    return pursuit.fleet_column(view, view.voyage.day + days)


def days_left(view: View) -> int:
    """Return the days for which the ship may stay in this sector."""
    return pursuit.last_day(view) - view.voyage.day


def bunks(view: View) -> int:
    return crew.bunks(view, view.ship.design)


def part_indices(view: View) -> dict[str, int]:
    """Return the index among the ship's fittings of each part, by the name that a sale calls it."""
    return view.ship.design.saleable


def fitting_of(view: View, choice: Choice) -> Fitting | None:
    """Return the part that a choice fits, takes or sells, or None if it trades the hull."""
    if choice.verb == Verb.SELL:
        return view.ship.design.fittings[part_indices(view)[choice.what]]
    return None if choice.verb == Verb.TRADE else yard.fitting_named(view, choice.what)


def design_after(view: View, choice: Choice) -> Design:
    """Return the ship's design after a refit, or after taking a part as a reward."""
    return run_choices.refitted(view, choice)


def share_to_beat() -> float:
    """Return the share of a charted squad that must be out, when the sides part, for its prize to be won."""
    return BEATEN_SHARE


def hands_after_hiring(view: View, recruit: Crew) -> tuple[int, int]:
    """Return how many stations the crew can work in a round, as it is and with a recruit."""
    design = view.ship.design
    larger = replace(design, crew=(*design.crew, recruit))
    return yard.shots_a_round(view, design), yard.shots_a_round(view, larger)


def shots_a_round(view: View, design: Design) -> int:
    """Return how many weapons the crew of a design can fire in a round."""
    return yard.shots_a_round(view, design)
