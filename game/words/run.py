"""Describes the state of a run: its prompt, its fleet, its endings, and its part of the protocol's view."""

from game.rules.game_state import View
from game.rules.queries import about_sector
from game.rules.run import pursuit, sites, story_play
from game.rules.run.pursuit import campaign_of, leg_of, run_of
from game.rules.travel.hexes import Hex, distance
from game.words import chart, run_terms, sector_facts, terms, variant_words

ENDINGS: dict[str, str] = {
    "station_broken": (
        "The Final Notice falls silent, and {ship} lands on the courthouse lawn. The judge reads the receipt "
        "twice. The Marches are paid up, and are owed eleven years' interest."
    ),
    "read_aloud": (
        "The last schedule is read, and the clerk of the court confirms that she has it all down. The guns "
        "stop. Forty worlds belong to the people who live on them."
    ),
    "blockade_run": (
        "{ship} comes down across three reserved spaces, and someone runs up the steps with a biscuit tin. "
        "The court finds for the Marches. The parking fine stands."
    ),
    "claim_paid": (
        "The Utmost Good Faith rings its own bell, and goes down. {ship} lands among the falling paper. The "
        "court finds for the Marches, and the Underwriters have to pay for everything."
    ),
    "syndicate_broken": (
        "The last of the syndicate strikes, and the flagship, uninsured, moves very carefully out of the "
        "way. {ship} lands. The hearing takes four minutes, and the Marches are paid up."
    ),
    "policy_lapsed": (
        "Noon strikes, and so do the gunners. A letter reaches {ship} to ask whether it has thought about "
        "life cover. By one o'clock the receipt is in evidence, and forty worlds are their own."
    ),
    "bank_broken": (
        "The House Edge pays out from every deck. The judge comes down in a lifeboat, reads the receipt on "
        "the wing of {ship}, and finds for the Marches. It rains chips for a week."
    ),
    "judge_delivered": (
        "The judge steps on to the courthouse roof in a borrowed coat. He declares an interest in {ship}, "
        "overrules himself, and reads the receipt. The Marches owe nothing, which he says must be nice."
    ),
    "long_odds": (
        "{ship} takes the courthouse steps by a length, and the receipt is upheld after an inquiry. Somebody "
        "in the Marches had put the church roof fund on you, at a thousand to one."
    ),
    "destroyed": "{ship} is destroyed, and the receipt with it. The Receivers still have no record.",
    "captured": "{ship} is taken whole. The receipt is filed somewhere safe, where nobody will ever look.",
    "no_judge": "The judge does not reach the court. {ship} may apply to his successor, in about nine years.",
    "foreclosed": "The court date passes with {ship} still on the road. Judgment is entered by default.",
    "surrendered": "The Receivers send a boat, hot soup and a form. The Marches are sold in lots.",
    "starved": "The crew of {ship} has starved. The receipt is in perfect condition.",
}


def prompt(view: View) -> str | None:
    run = run_of(view)
    match run.phase:
        case "story":
            return story_play.current(view).text
        case "reward":
            return "Take one."
        case "prize":
            return f"{run.prizes[0].design.name} is yours. Keep it or sell it?"
    return None


def sign(view: View, where: Hex) -> str:
    """Return the chart's sign for a hex in words. It is empty where there is no system."""
    mark = run_of(view).sign(where)
    return run_terms.SIGNS[mark] if mark else ""


def waiting(view: View, where: Hex) -> str:
    """Return the chart's sign for a hex, with all else that is known to wait there."""
    if where == view.voyage.destination and not run_of(view).cleared:
        return f"{sign(view, where)}, held by {sector_facts.boss_name(about_sector.guard(view))}"
    site = sites.shown(view, where)
    return f"{sign(view, where)}: {chart.waiting(site)}" if site else sign(view, where)


def sector(view: View) -> list[str]:
    """Give the sector's rule and boss or, at an open exit, those of each sector that can come next."""
    if forks := about_sector.forks(view):
        return [line for fork in forks for line in sector_facts.fork_lines(fork)]
    guard = about_sector.guard(view)
    ways = f"Ways past: {'; '.join(guard.ways)}."
    return [*sector_facts.describe(leg_of(view), guard), ways, *filter(None, [chart.carrying(view)])]


def fleet(view: View) -> str:
    """Say in a sentence where the fleet is."""
    if (lead := pursuit.lead(view)) > 0:
        return f"The fleet reaches this hex in {terms.count(lead, 'day')}."
    left = terms.count(pursuit.last_day(view) - view.voyage.day, "day")
    return f"The fleet holds this hex, and the yards are shut. You have {left} to leave the sector."


def describe(view: View) -> list[str]:
    run, voyage, leg = run_of(view), view.voyage, leg_of(view)
    if run.phase != "system":
        return []
    assert voyage.sector
    hexes = distance(voyage.at, voyage.destination)
    goal = f"{leg.exit} ({voyage.number(voyage.destination)})"
    way = f"{goal} is {terms.count(hexes, 'hex', 'hexes')} away. " if hexes else ""
    lines = [f"{leg.name}, sector {run.leg + 1} of {len(campaign_of(view).stages)}. {way}{fleet(view)}"]
    for contract in run.contracts:
        to = f"{voyage.sector.by_hex[contract.to].name} ({voyage.number(contract.to)})"
        lines.append(f"Carrying {contract.name} to {to} for {terms.credits(contract.pay)}.")
    return lines + escorts(view)


def escorts(view: View) -> list[str]:
    return [
        f"Escort: {e.design.name}, hull {e.hull} of {e.design.chassis.hull}." for e in run_of(view).escorts
    ]


def summary(view: View) -> dict[str, object]:
    """Return the run for the JSON protocol's view."""
    run, campaign = run_of(view), campaign_of(view)
    return story_summary(view) | {
        "difficulty": campaign.difficulty.name,
        "level": campaign.variant.level,
        "daily": campaign.variant.daily or None,
        "in_force": [rule._asdict() for rule in variant_words.in_force(view.scenario)],
        "sector": run.leg + 1,
        "sectors": len(campaign.stages),
        "cleared": run.cleared,
        "fleet": {
            "column": pursuit.fleet_column(view, view.voyage.day),
            "enters": run.fleet_day,
            "pace": leg_of(view).pace,
            "lead": pursuit.lead(view),
            "last_day": pursuit.last_day(view),
        },
        "contracts": [vars(contract) for contract in run.contracts],
    }


def story_summary(view: View) -> dict[str, object]:
    """Return for the JSON protocol's view what a run and a scenario with a plot both have."""
    run = run_of(view)
    story = campaign_of(view).story.get(run.story)
    return {
        "phase": "fight" if view.fight else run.phase,
        "signs": {where: run.sign(where) for where in run.signs},
        "story": {"id": story.id, "title": story.title, "text": story.text} if story else None,
        "escorts": [{"name": escort.design.name, "hull": escort.hull} for escort in run.escorts],
        "fallen": list(run.fallen),
    }
