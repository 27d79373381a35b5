"""The log's sentences for the events of a run that many choices, or a fight, can bring about."""

from game.rules.game_state import View
from game.rules.run import run_events
from game.words import run_terms, terms
from game.words.told import Told, Tone, narrate


@narrate.register
def _(event: run_events.ShipChanged, view: View) -> Told:
    match event.what:
        case "damaged":
            return Told(f"The {event.system} {'are' if terms.plural(event.system) else 'is'} damaged.", "bad")
        case "stripped" | "emptied":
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
    "lost": ("{who} is gone, and their talents with them. Nobody moves the mug.", "bad"),
    "healed": ("{who} is fit again.", "good"),
    "joined": ("{who} signs on{cost}.", "good"),
    "dismissed": ("{who} goes ashore with a good reference.", "plain"),
    "helm": ("{who} takes the helm.", "plain"),
    "no_bunk": ("There is no bunk for {who}, who stays for supper and teaches the crew something.", "plain"),
}


@narrate.register
def _(event: run_events.CrewChanged, view: View) -> Told:
    text, tone = _CREW[event.what]
    return Told(
        text.format(who=event.who, cost=f" for {terms.credits(event.cost)}" if event.cost else ""), tone
    )


@narrate.register
def _(event: run_events.Improved, view: View) -> Told:
    now = f"d{event.now}" if event.gain in ("piloting", "repair") else terms.signed(event.now)
    return Told(f"{event.who} improves: {run_terms.SKILLS[event.gain]} {now}.", "good")


@narrate.register
def _(event: run_events.Salvaged, view: View) -> Told:
    return Told(f"Salvage from {terms.listed(event.ships)} brings {terms.credits(event.credits)}.", "good")


@narrate.register
def _(event: run_events.SensorsSwept, view: View) -> Told:
    if event.found:
        return Told("The sensors find something in the dark.", "good")
    return Told("The sensors find nothing out here.", "dim")
