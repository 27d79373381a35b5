"""The words for an event and its options."""

from typing import NamedTuple

from game.rules.choice import Choice, Verb
from game.rules.dice import TraitRoll
from game.rules.game_state import View
from game.rules.run import deck_edits, run_events, story_play
from game.rules.run.campaign import Campaign
from game.rules.run.changes import spare_part
from game.rules.run.pursuit import campaign_of
from game.rules.run.story_choices import OptionOdds
from game.words import abilities, plan, run_terms, terms
from game.words.terms import clauses
from game.words.told import Told, narrate, summarise
from game.words.voyage.wording import Wording

_NEEDS = {
    "bad_card": "a bad card in the deck",
    "marked_card": "a marked card",
    "item": "an item",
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


def _option_label(view: View, choice: Choice) -> str:
    return story_play.option_named(view, choice.what).label


def _ending_warning(view: View, choice: Choice) -> str | None:
    result = story_play.option_named(view, choice.what).then
    if view.plot_state and choice.what in view.plot_state.dead_ends and not result.ending:
        return "After this the goal can no longer be met, and the game is lost."
    return f"This ends the {'run' if view.run else 'game'}." if result.ending and not result.passage else None


WORDING = {Verb.OPTION: Wording(_option_label, "choose", _ending_warning)}

REASONS = {
    "no_food": "Not enough food.",
    **{f"needs_{need}": f"Needs {words}." for need, words in _NEEDS.items()},
    **{f"broken_{need}": f"Needs {words} in working order." for need, words in _NEEDS.items()},
    "broken_ordnance": "Needs torpedoes or missiles that are loaded and in working order.",
}


class Explained(NamedTuple):
    """A mark, an item, a talent or a part that an option names."""

    name: str
    text: str
    harmful: bool = False


def _explained(campaign: Campaign, name: str) -> Explained | None:
    if mark := campaign.marks.get(name):
        return Explained(f"{name}, {'a bad' if mark.harmful else 'a'} mark", mark.text, mark.harmful)
    if item := campaign.items.get(name):
        return Explained(f"{terms.capital(name)}, an item", item.text)
    if talent := campaign.talents.get(name):
        return Explained(f"{name}, a talent", talent.text)
    part = campaign.rare_parts.get(name) or campaign.parts.get(name)
    return Explained(f"{terms.capital(name)}, a part", abilities.pitch(part)) if part else None


def things_named(view: View, odds: OptionOdds) -> list[Explained]:
    """Explain each thing that an option may bring by name, at once or after its fight."""
    changes = [change for result in (odds.then, odds.otherwise) if result for change in result.changes]
    names = dict.fromkeys(name for change in changes for name in (change.marked, change.reward, change.also))
    return [found for name in names if (found := _explained(campaign_of(view), name))]


def things_lost(view: View, odds: OptionOdds) -> str:
    """Name the part, the item and the card that an option may take away. The text is empty if none."""
    names: list[str | None] = []
    for change in (change for result in (odds.then, odds.otherwise) if result for change in result.changes):
        if change.ship == "stripped":
            names.append(spare_part(view))
        if change.ship == "emptied" and view.ship.items:
            names.append(view.ship.items[0].name)
        if change.deck and (card := deck_edits.card_taken(view, change.deck)):
            names.append(plan.card(card))
    lost = terms.listed(f"the {name}" for name in dict.fromkeys(names) if name)
    return lost and f"What you would lose is {lost}."


@summarise.register
def _(odds: OptionOdds, view: View, choice: Choice) -> str:
    cost, roll = run_terms.cost(odds), run_terms.roll(odds)
    then = run_terms.result_text(odds.then, odds.helps)
    if then == "nothing" and len(story_play.current(view).options) == 1:
        return ""
    battles = [result.battle for result in (odds.then, odds.otherwise) if result and result.battle]
    setback = run_terms.failure_cost(battles[0], odds.helps) if battles else ""
    return clauses(
        cost and f"costs {cost}",
        f"{roll}: {then}" if roll else "" if cost and then == "nothing" else then,
        odds.otherwise and f"else {run_terms.result_text(odds.otherwise, odds.helps)}",
        setback and f"if the fight is not won, {setback}",
        things_lost(view, odds).rstrip("."),
        *(f"{thing.name}: {thing.text.rstrip('.')}" for thing in things_named(view, odds)),
    )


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
