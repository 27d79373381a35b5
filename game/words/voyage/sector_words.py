"""The words for crossing a sector of a run and leaving it."""

from game.rules.choice import Choice, Verb
from game.rules.game_state import View
from game.rules.queries import about_sector
from game.rules.run import (
    run_events,
    sector_choices,
)
from game.rules.run.preparing_choices import PrepareOdds
from game.rules.run.run_jump_odds import RunJumpOdds
from game.rules.run.sector_choices import OnwardOdds, RunClimbOdds
from game.rules.travel.jump_odds import JumpOdds
from game.rules.travel.travel_choices import ClimbOdds
from game.words import chart, run, sector_facts, terms
from game.words.terms import clauses, percent
from game.words.told import Told, narrate, summarise
from game.words.voyage.wording import Wording


def _confront_label(view: View, choice: Choice) -> str:
    return f"Face {sector_facts.boss_name(about_sector.guard(view))}"


def _onward_label(view: View, choice: Choice) -> str:
    return f"On to {sector_choices.Onward().odds(view, choice).sector}"


def _onward_warning(view: View, choice: Choice) -> str | None:
    death = sector_choices.Onward().odds(view, choice).death
    return f"The passage is {percent(death)} to kill the crew." if death else None


def _prepare_label(view: View, choice: Choice) -> str:
    return f"Work for {chart.prize(choice.what).phrase.removesuffix(' for a card')}"


WORDING = {
    Verb.PREPARE: Wording(_prepare_label, "stay and work"),
    Verb.CONFRONT: Wording(_confront_label, "face it"),
    Verb.ONWARD: Wording(_onward_label, "go on", _onward_warning),
    Verb.DISTRESS: Wording("Stranded: see what can be done", "look into it"),
}

REASONS = {
    "fleet_first": "The fleet would be here before it was done.",
    "prepared": "That is done once in a sector.",
}


@summarise.register
def _(odds: PrepareOdds, view: View, choice: Choice) -> str:
    return clauses(
        f"{terms.count(odds.days, 'day')} in port, and then you pick {chart.prize(odds.reward).phrase}",
        odds.lead > 0 and f"leaves {terms.count(odds.lead, 'day')} of your lead",
        odds.death and f"{percent(odds.death)} the crew dies",
    )


@summarise.register
def _(odds: RunJumpOdds, view: View, choice: Choice) -> str:
    least, most = odds.lead
    fight = f" ({percent(odds.fight)} a fight)" if 0 < odds.fight < 1 else ""
    return clauses(
        summarise.dispatch(JumpOdds)(odds, view, choice),
        odds.sign and run.waiting(view, choice.what) + fight,
        least > 0 and f"{least} to {most} days ahead of the fleet",
        odds.overtaken and f"{percent(odds.overtaken)} the fleet is there first",
        odds.pay and f"delivers for {terms.credits(odds.pay)}",
    )


@summarise.register
def _(odds: RunClimbOdds, view: View, choice: Choice) -> str:
    threats = chart.climb(about_sector.climb_threats(view)) if odds.contested else ""
    return clauses(summarise.dispatch(ClimbOdds)(odds, view, choice), threats)


def passage(odds: OnwardOdds) -> str:
    """Say what the passage to the next sector costs."""
    return clauses(
        f"the passage takes {terms.count(odds.days, 'day')}, and burns no fuel",
        odds.forfeited and f"contracts worth {terms.credits(odds.forfeited)} lapse",
        odds.death and f"{percent(odds.death)} the crew dies",
    )


@summarise.register
def _(odds: OnwardOdds, view: View, choice: Choice) -> str:
    guard = next(fork.guard for fork in about_sector.forks(view) if fork.choice == choice)
    return clauses(
        odds.rule and f"its rule is {odds.rule}",
        f"its boss is {sector_facts.boss_name(guard)}",
        f"the fleet will be {terms.count(odds.head_start, 'day')} behind",
        passage(odds),
    )


@narrate.register
def _(event: run_events.SectorEntered, view: View) -> Told:
    fleet = f"The fleet is {terms.count(event.lead, 'day')} behind."
    return Told(f"Sector {event.number}: {event.name}. {event.text} {fleet}", "heading")


@narrate.register
def _(event: run_events.Overtaken, view: View) -> Told:
    left = terms.count(event.days_left, "day")
    return Told(f"The fleet is here before you. You have {left} to get out of this sector.", "bad")
