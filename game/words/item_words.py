"""One-use items in words: the choice of one, what it does, and its odds."""

from game.rules.abilities import Item
from game.rules.cards import find
from game.rules.choice import Choice
from game.rules.fight.hands import held_cards
from game.rules.fight.item_use import ItemOdds, carried, target_kind
from game.rules.fight.state import Fight
from game.rules.game_state import View
from game.words import abilities, plan, terms
from game.words.told import summarise

_SUBJECTS = {"self": "the ship", "other": "one enemy", "enemies": "each enemy", "allies": "each ally"}


def text(item: Item) -> str:
    """Return an item's own words or, if it has none, what its actions do."""
    deeds = [f"{_SUBJECTS[action.target]} {abilities.action(action)}" for action in item.do]
    return item.text or f"{terms.capital(terms.listed(deeds))}."


def target(fight: Fight, choice: Choice) -> str:
    """Return the enemy, the card or the suit that an item is used on. Empty if it needs none."""
    match choice.target and target_kind(carried(fight.player, choice.what)):
        case "card":
            return f"the {plan.card(find(held_cards(fight.player), choice.target))}"
        case "suit":
            return f"{choice.target}s"
    return choice.target


def label(fight: Fight, choice: Choice) -> str:
    named = target(fight, choice)
    return f"Use the {choice.what}" + (f" on {named}" if named else "")


def results(odds: ItemOdds) -> str:
    """Return what an item is sure to do at once, apart from its bearing on the plan."""
    return terms.clauses(
        odds.cards and f"brings the {terms.listed(map(terms.card, odds.cards))}",
        odds.drawn and f"draws {terms.count(odds.drawn, 'card')}",
        odds.hull and f"{terms.signed(odds.hull)} hull",
        odds.repairs and f"repairs the {terms.listed(odds.repairs)}",
        odds.hours and f"climbs {terms.count(odds.hours, 'hour')}",
        odds.destroys and f"destroys {terms.listed(odds.destroys)}",
    )


def shortfall(item: Item, odds: ItemOdds) -> str:
    """Warn that an item would bring fewer cards than it says. The text is empty if it would bring all."""
    asked = sum(a.amount for a in item.do if a.kind in ("draw", "dig", "copy") and a.target == "self")
    short = asked - odds.drawn - len(odds.cards)
    return f"{terms.count(short, 'card')} short: the hand is full, or none is left." if short > 0 else ""


@summarise.register
def _(odds: ItemOdds, view: View, choice: Choice) -> str:
    assert view.fight
    item, done = carried(view.fight.player, choice.what), results(odds)
    found = filter(None, [f"{terms.capital(done)}." if done else text(item), shortfall(item, odds)])
    return " ".join([*found, *(["Then:", *plan.forecast(view.fight, odds.plan)] if odds.plan else [])])
