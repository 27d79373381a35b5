"""The run's words. The other modules ask here for whatever only a run has."""

from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.run import pursuit, story_play
from game.rules.run.odds import OnwardOdds, OptionOdds, PrizeOdds
from game.rules.run.pursuit import campaign_of, leg_of, run_of
from game.rules.state import View
from game.rules.travel.hexes import Hex, distance
from game.words import run_log, run_odds, run_terms, terms  # noqa: F401 (they register their words)

_NEEDS = {
    "robot": "a robot in the crew",
    "company": "a crew of two or more",
    "cargo": "cargo aboard",
    "contraband": "contraband aboard",
    "passengers": "passengers aboard",
    "escort": "an escort",
    "spare": "a part that the ship can spare",
    "hold": "a cargo berth",
    "berth": "a passenger berth",
    "armor": "armor",
    "shields": "shields",
    "sensors": "extra sensors",
    "laser": "a laser",
    "radium": "a radium cannon",
    "ordnance": "torpedoes or missiles",
    "emp": "an EMP cannon",
    "beam": "a gravitic beam",
}

REASONS: dict[str, str] = {
    "no_slots": "Not enough free slots. Sell something first.",
    "armor_limit": "The hull can carry no more armor.",
    "have_one": "The ship has one already.",
    "last_weapon": "It is the only weapon, and there is none here to replace it.",
    "in_use": "A contract needs the room.",
    "no_bunk": "Every bunk is taken.",
    "no_hold": "Not enough room for the cargo.",
    "no_seats": "Not enough passenger seats.",
    "no_food": "Not enough food.",
    "no_air": "It cannot leave the atmosphere.",
    **{f"needs_{need}": f"Needs {words}." for need, words in _NEEDS.items()},
    **{f"broken_{need}": f"Needs {words} in working order." for need, words in _NEEDS.items()},
    "broken_ordnance": "Needs torpedoes or missiles that are loaded and in working order.",
}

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
    "destroyed": "{ship} is destroyed, and the receipt with it. The Receivers still have no record.",
    "captured": "{ship} is taken whole. The receipt is filed somewhere safe, where nobody will ever look.",
    "foreclosed": "The court date passes with {ship} still on the road. Judgment is entered by default.",
    "surrendered": "The Receivers send a boat, hot soup and a form. The Marches are sold in lots.",
    "starved": "The crew of {ship} has starved. The receipt is in perfect condition.",
}


def label(view: View, choice: Choice) -> str | None:
    """None for a choice that every game has."""
    what, run = choice.what, run_of(view)
    match choice.verb:
        case "option":
            return story_play.option_named(view, what).label
        case "take":
            reward = next(reward for reward in run.rewards if reward.name == what)
            labels = {"talent": f"Learn {what}", "part": f"Fit the {what}", "repairs": "Mend the ship"}
            return labels.get(reward.kind, f"Take {terms.credits(reward.amount)}")
        case "confront":
            return f"Face what waits: {campaign_of(view).story[leg_of(view).set_piece].title}"
        case "onward":
            return f"On to {campaign_of(view).legs[run.leg + 1].name}"
    return {
        "keep": f"Keep {what} as an escort",
        "ransom": f"Sell {what}",
        "fit": f"Fit {what}",
        "sell": f"Sell the {what}",
        "trade": f"Trade up to a {what} hull",
        "hire": f"Hire {what}",
        "dismiss": f"Put {what} ashore",
        "accept": f"Carry {what}",
        "distress": "Stranded: see what can be done",
    }.get(choice.verb)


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
    """What the chart says waits at a hex; empty where there is no system."""
    mark = run_of(view).sign(where)
    return run_terms.SIGNS[mark] if mark else ""


def fleet(view: View) -> str:
    """Where the fleet is, in a sentence."""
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
    way = f"{leg.exit} ({voyage.destination}) is {terms.count(hexes, 'hex', 'hexes')} away. " * bool(hexes)
    lines = [f"{leg.name}, sector {run.leg + 1} of {len(campaign_of(view).legs)}. {way}{fleet(view)}"]
    for contract in run.contracts:
        to = f"{voyage.sector.by_hex[contract.to].name} ({contract.to})"
        lines.append(f"Carrying {contract.name} to {to} for {terms.credits(contract.pay)}.")
    return lines + [
        f"Escort: {e.design.name}, hull {e.hull} of {e.design.chassis.hull}." for e in run.escorts
    ]


def warning(view: View, choice: Choice) -> str | None:
    """The question to ask before a choice that ends the run or throws something away."""
    if choice.verb == Verb.DISMISS:
        return f"{choice.what} will leave for good, with every talent learned."
    if choice.verb == Verb.SELL and choice.what in campaign_of(view).rare_parts:
        return f"The {choice.what} is rare, and cannot be bought back."
    if choice.verb == Verb.SELL and choice.what in view.ship.design.guns:
        return f"Selling the {choice.what} cannot be undone."
    if choice.verb not in (Verb.OPTION, Verb.ONWARD, Verb.JUMP, Verb.KEEP):
        return None
    odds = engine.odds(view, choice)
    if isinstance(odds, OptionOdds) and odds.then.ending and not odds.then.passage:
        return "This ends the run."
    if isinstance(odds, PrizeOdds) and odds.replaces:
        return f"There is no room for both: {odds.replaces} will be sold."
    if isinstance(odds, OnwardOdds) and odds.death:
        return f"The passage is {terms.percent(odds.death)} to kill the crew."
    return None


def summary(view: View) -> dict[str, object]:
    """The run for the JSON protocol's view."""
    run, campaign = run_of(view), campaign_of(view)
    story = campaign.story.get(run.story)
    return {
        "difficulty": campaign.difficulty.name,
        "sector": run.leg + 1,
        "sectors": len(campaign.legs),
        "phase": "fight" if view.fight else run.phase,
        "cleared": run.cleared,
        "fleet": {
            "column": pursuit.fleet_column(view, view.voyage.day),
            "enters": run.fleet_day,
            "pace": leg_of(view).pace,
            "lead": pursuit.lead(view),
            "last_day": pursuit.last_day(view),
        },
        "signs": {where: run.sign(where) for where in run.signs},
        "story": {"id": story.id, "title": story.title, "text": story.text} if story else None,
        "contracts": [vars(contract) for contract in run.contracts],
        "escorts": [{"name": escort.design.name, "hull": escort.hull} for escort in run.escorts],
        "fallen": list(run.fallen),
    }
