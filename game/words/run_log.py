"""What happens in a run, told in plain sentences."""

from game.rules.choice import Verb
from game.rules.dice import TraitRoll
from game.rules.run import run_events
from game.rules.state import View
from game.words import run_terms, terms
from game.words.told import Told, Tone, narrate


@narrate.register
def _(event: run_events.SectorEntered, view: View) -> Told:
    fleet = f"The fleet is {terms.count(event.lead, 'day')} behind."
    return Told(f"Sector {event.number}: {event.name}. {event.text} {fleet}", "heading")


@narrate.register
def _(event: run_events.Overtaken, view: View) -> Told:
    left = terms.count(event.days_left, "day")
    return Told(f"The fleet is here before you. You have {left} to get out of this sector.", "bad")


@narrate.register
def _(event: run_events.StoryBegan, view: View) -> Told:
    return Told(f"{event.title}.", "heading")


@narrate.register
def _(event: run_events.OptionTried, view: View) -> Told:
    if event.passed is None:
        return Told(f"{event.label}.", "dim")
    dice: tuple[str, ...] = ()
    if isinstance(event.check, TraitRoll):
        dice = (terms.trait_roll(event.check),)
    elif event.check:
        dice = (f"{terms.d20_roll(event.check)}, needing {event.target}",)
    result = f"{event.who or 'it'} {'succeeds' if event.passed else 'fails'}"
    chance = terms.percent(event.chance)
    return Told(f"{event.label} ({chance}): {result}.", "good" if event.passed else "bad", dice)


@narrate.register
def _(event: run_events.ChangeApplied, view: View) -> Told:
    facts = run_terms.amounts(event.credits, event.food, event.fuel, event.hull, event.days, event.delay)
    return Told(f"{event.text} ({', '.join(facts)})".strip() if facts else event.text)


@narrate.register
def _(event: run_events.ShipChanged, view: View) -> Told:
    match event.what:
        case "damaged":
            return Told(f"The {event.system} {'are' if terms.plural(event.system) else 'is'} damaged.", "bad")
        case "stripped":
            return Told(f"You lose the {event.system}.", "warn")
        case "overhauled":
            return Told("Every system works, and every magazine is full.", "good")
        case "rescued":
            return Told("The ship can jump again.", "good")
        case "patched":
            return Told(f"The crew patch {event.hull} hull.", "good")


_CREW: dict[str, tuple[str, Tone]] = {
    "hurt": (
        "{who} is hurt: -1 to every roll until the next port. A second injury could be the last.",
        "bad",
    ),
    "lost": ("{who} is gone. Nobody moves the mug.", "bad"),
    "healed": ("{who} is fit again.", "good"),
    "joined": ("{who} signs on{cost}.", "good"),
    "dismissed": ("{who} goes ashore with a good reference.", "plain"),
    "helm": ("{who} takes the helm.", "plain"),
    "no_bunk": ("There is no bunk for {who}, who stays for supper and teaches the crew something.", "plain"),
}


@narrate.register
def _(event: run_events.CrewChanged, view: View) -> Told:
    text, tone = _CREW[event.what]
    return Told(text.format(who=event.who, cost=f" for {terms.credits(event.cost)}" * bool(event.cost)), tone)


@narrate.register
def _(event: run_events.Improved, view: View) -> Told:
    now = f"d{event.now}" if event.gain in ("piloting", "repair") else terms.signed(event.now)
    return Told(f"{event.who} improves: {run_terms.SKILLS[event.gain]} {now}.", "good")


@narrate.register
def _(event: run_events.Salvaged, view: View) -> Told:
    return Told(f"Salvage from {terms.listed(event.ships)} brings {terms.credits(event.credits)}.", "good")


@narrate.register
def _(event: run_events.EscortChanged, view: View) -> Told:
    match event.what:
        case "joined":
            return Told(f"{event.ship} will fly beside you from now on.", "good")
        case "sold":
            return Told(f"{event.ship} brings {terms.credits(event.credits)}.", "good")
        case "lost":
            return Told(f"Your escort, {event.ship}, is not coming back.", "bad")


@narrate.register
def _(event: run_events.Rewarded, view: View) -> Told:
    texts = {
        "talent": f"{event.who} learns {event.name}.",
        "part": f"You fit the {event.name}.",
        "credits": f"You take {terms.credits(event.amount)}.",
        "repairs": f"You mend {event.amount} hull, and every system.",
    }
    return Told(texts[event.kind], "good")


@narrate.register
def _(event: run_events.Refitted, view: View) -> Told:
    price = terms.credits(abs(event.price))
    if event.verb == Verb.TRADE:
        return Told(f"For {price} everything is moved into a {event.name} hull, the name last.", "good")
    return Told(f"You {event.verb} the {event.name} for {price}.")


@narrate.register
def _(event: run_events.ContractChanged, view: View) -> Told:
    pay = terms.credits(event.pay)
    match event.what:
        case "accepted":
            return Told(f"You take on {event.name} for {event.system}, to be paid {pay}.")
        case "delivered":
            return Told(f"You deliver {event.name} to {event.system}, and are paid {pay}.", "good")
        case "lapsed":
            return Told(f"The contract to carry {event.name} to {event.system} lapses.", "warn")


@narrate.register
def _(event: run_events.SensorsSwept, view: View) -> Told:
    if event.found:
        return Told("The sensors find something in the dark.", "good")
    return Told("The sensors find nothing out here.", "dim")
