"""The debrief of a ship that was too weak for its boss: by how much, and what else it could have done."""

from collections.abc import Sequence
from math import ceil

from game.ai.decision_review import Moment
from game.ai.game_review import BossFight
from game.rules import engine
from game.rules.choice import Verb
from game.rules.game_state import View
from game.rules.queries import about_run, about_sector
from game.rules.queries.voyage_odds import OptionOdds
from game.words import choices, terms

_USEFUL_CREDITS = 1000
"""Less than this would have bought little."""
_MOST_WAYS = 2


def shortfall(fight: BossFight) -> str:
    """Say how far the ship's fire fell short of the boss's hull."""
    took = f"it took {fight.dealt} of {fight.hull} hull in {terms.count(fight.rounds, 'round')}"
    rates = f"{round(fight.dealt / fight.rounds)} a round where {ceil(fight.hull / fight.rounds)} was needed"
    return f"The ship was too weak for {fight.boss.name}: {took}, {rates}."


def _other_ways(lead_in: Moment) -> list[str]:
    """List the open options of the boss's event that lead past it, without the same fight unaided."""
    view, ways = lead_in.view, []
    for choice, closed in engine.offer(view).items():
        if closed or choice == lead_in.move or choice.verb is not Verb.OPTION:
            continue
        odds = engine.odds(view, choice)
        if isinstance(odds, OptionOdds) and any(change.passage for change in odds.then.changes):
            battle = odds.then.battle
            plain = battle and about_run.guard(view).boss in battle.ships
            if not (battle and plain) or battle.allies or battle.softened:
                ways.append(f"“{choices.label(view, choice)}”")
    return ways


def _unused(view: View, in_port: View | None) -> list[str]:
    """List what the ship came to the boss with, or had passed by, that could have made it stronger."""
    credits, offer = view.voyage.credits, engine.offer(in_port) if in_port else {}
    jobs = sum(choice.verb is Verb.PREPARE and not closed for choice, closed in offer.items())
    prizes = sum(bool(site.prizes) for site in about_sector.charted(view).values())
    facts = [
        (credits >= _USEFUL_CREDITS, f"{terms.credits(credits)} unspent"),
        (jobs, f"{terms.count(jobs, 'job')} at the exit not worked"),
        (prizes, f"{terms.count(prizes, 'prize')} left on the map"),
    ]
    return [text for holds, text in facts if holds]


def remedies(fight: BossFight, moments: Sequence[Moment]) -> str:
    """Say what other ways there were past the boss, and what could have made the ship stronger."""
    view = fight.lead_in.view
    stops = [m.view for m in moments if m.index < fight.lead_in.index and m.view.voyage.at == view.voyage.at]
    in_port = next((each for each in reversed(stops) if each.run and each.run.phase == "system"), None)
    ways, unused = _other_ways(fight.lead_in)[:_MOST_WAYS], _unused(view, in_port)
    said = [f"Another way past: {terms.listed(ways, 'or')}."] if ways else []
    if unused:
        lead = terms.count(max(0, about_run.fleet_lead(view)), "day")
        said.append(f"You came with {terms.listed([f'{lead} of lead', *unused])}.")
    return " ".join([*said, "The boss's page measures your ship against it from the sector's first day."])
