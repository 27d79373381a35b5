"""The words for the goods of rewards and ports: cards, edits, talents, parts, upgrades, items and appeals."""

from game.rules.cards import Card, find
from game.rules.choice import Choice, Verb
from game.rules.game_state import View
from game.rules.parts import Part
from game.rules.queries import about_deck, about_goods
from game.rules.queries.about_goods import EDITS
from game.rules.run import run_events
from game.rules.run.pursuit import campaign_of, run_of
from game.rules.run.reward_choices import RewardOdds
from game.rules.run.run_state import Reward
from game.rules.run.shop_choices import PurgeOdds
from game.words import abilities, chart, deck_words, plan, run_terms, terms, wants
from game.words.terms import clauses
from game.words.told import Told, narrate, summarise
from game.words.voyage.refit_words import part_summary, swap_clause
from game.words.voyage.wording import Wording

_EDIT_TEXTS = {
    "remove": "It leaves the deck for good, so the rest come round sooner.",
    "copy": "The deck gains a second of it, marks and all.",
    "rank": "It keeps its suit and its marks.",
    "suit": "It keeps its rank and its marks.",
}
_CAUSES = {"wound": "The wound leaves its mark", "fleet": "The fleet serves papers on you"}


def kind_of(goods: Reward) -> str:
    """Return the word for the sort of thing that some goods are."""
    return "edit" if goods.kind in EDITS and goods.kind != "mark" else goods.kind.replace("delay", "appeal")


def _edit(edit: Reward, card: str) -> str:
    match edit.kind:
        case "mark":
            return f"Mark {card} {edit.to}"
        case "rank":
            return f"Make {card} {wants.a_rank(edit.to)}"
        case "suit":
            return f"Make {card} a {terms.SUIT_SIGNS[edit.to]}"
    return f"{edit.kind.capitalize()} {card}"


def name(goods: Reward) -> str:
    """Return the name of some goods, as a heading or a line of a list."""
    if goods.card:
        return f"Add the {plan.card(goods.card)}"
    if goods.kind in EDITS:
        return _edit(goods, "a card") + (f", {_times(goods.amount)}" if goods.amount > 1 else "")
    if goods.kind == "delay":
        return f"Gain {terms.count(goods.amount, 'day')}"
    return terms.capital(goods.name)


def ware_name(goods: Reward) -> str:
    """Return the name of a port's goods. Its price is for one use of an edit, however many are in stock."""
    if goods.kind in EDITS and goods.amount > 1:
        return f"{_edit(goods, 'a card')} ({goods.amount} left)"
    return name(goods)


def _times(count: int) -> str:
    return "twice" if count == 2 else f"{count} times"


def edit_text(view: View, edit: Reward) -> str:
    """Say what an edit does, whichever card it is done to."""
    return _EDIT_TEXTS.get(edit.kind) or deck_words.text_of(campaign_of(view).marks[edit.to])


def why_unchanged(edit: Reward, card: Card) -> str:
    """Say why an edit cannot be done to a card."""
    if edit.kind == "mark":
        has_it = any(mark.name == edit.to for mark in card.marks)
        return "It has that mark already." if has_it else "It has no room for another mark."
    return "A joker stays as it is." if card.suit == "joker" else f"It has that {edit.kind} already."


def _money_label(view: View, amount: int) -> str:
    if not amount:
        return "Leave the rest"
    others = any(reward.kind != "credits" for reward in run_of(view).rewards)
    return f"{'Skip, and take' if others else 'Take'} {terms.credits(amount)}"


def _label(view: View, choice: Choice) -> str:
    """Name a choice, or the stem that stands for all the ways to take its goods."""
    goods, way = about_goods.goods_of(view, choice), choice.target
    assert goods
    verb = "Buy" if choice.verb == Verb.SHOP else "Take"
    match goods.kind:
        case "talent":
            return f"Learn {goods.name}"
        case "part":
            return f"Fit the {goods.name}{swap_clause(choice)}"
        case "upgrade":
            return f"Upgrade the {goods.to} to the {goods.name}"
        case "item":
            return f"{verb} the {goods.name}" + (f", leaving the {way}" if way else "")
        case "repairs":
            return f"Mend {goods.amount} hull"
        case "credits":
            return _money_label(view, goods.amount)
        case "delay":
            return "Lodge an appeal"
    if way:
        return _edit(goods, f"the {plan.card(find(about_deck.deck(view), way))}")
    return ware_name(goods) if choice.verb == Verb.SHOP else name(goods)


def _purge_label(view: View, choice: Choice) -> str:
    card = f"the {plan.card(find(about_deck.deck(view), choice.what))}" if choice.what else "a bad card"
    return f"Work {card} out"


WORDING = {
    Verb.TAKE: Wording(_label, "take"),
    Verb.SHOP: Wording(_label, "buy"),
    Verb.PURGE: Wording(_purge_label, "work it out"),
}

REASONS = {
    "no_room": "There is no room for another item.",
    "deck_full": "The deck can hold no more cards.",
    "deck_thin": "The deck can spare no more cards.",
}


def part_text(view: View, part: Part) -> str:
    """Say what a part does and, if it has a station, what that wants and gives."""
    return " ".join(filter(None, [abilities.pitch(part), wants.part_bargain(view.rules, part)]))


def outgrown_text(view: View, old: Part, new: Part) -> str:
    """Describe the part that an upgrade replaces, with its station's want if the upgrade changes that."""
    usual = about_deck.station_wants(view).get(old.kind) if new.wants and not old.wants else None
    return part_text(view, old) + (f" {terms.capital(wants.bargain(usual))}." if usual else "")


def appeal_text(days: int) -> str:
    return f"The fleet must stop and answer it, which holds it up for {terms.count(days, 'day')}."


def _sentences(view: View, odds: RewardOdds) -> list[str]:
    """Say what some goods do, and how they suit the deck."""
    goods, cards = odds.reward, about_deck.deck(view)
    if card := goods.card:
        return [odds.text, deck_words.wanted_by(view, card, cards), deck_words.twins(card, cards)]
    if goods.kind in EDITS:
        return [edit_text(view, goods)]
    match goods.kind:
        case "talent":
            asks = deck_words.conditions(view, campaign_of(view).talents[goods.name])
            return [odds.text, *asks, f"{odds.who} learns it."]
        case "upgrade":
            old, new = about_goods.upgrade_parts(view, goods)
            return [f"Now: {outgrown_text(view, old, new)}", f"After: {part_text(view, new)}"]
        case "item":
            return [odds.text, "One use, in a fight."]
        case "delay":
            return [appeal_text(goods.amount)]
    return []


@summarise.register
def _(odds: RewardOdds, view: View, choice: Choice) -> str:
    if odds.reward.kind == "repairs":
        return "every system is mended too"
    price, text = odds.price and terms.credits(odds.price), " ".join(filter(None, _sentences(view, odds)))
    if odds.refit is None:
        return clauses(price, text)
    if odds.reward.kind == "part":
        brings = odds.refit.price < 0 and f"brings {terms.credits(-odds.refit.price)}"
        return clauses(brings, part_summary(view, choice.what), run_terms.refit(odds.refit))
    return clauses(price, text.rstrip("."), run_terms.refit(odds.refit))


@summarise.register
def _(odds: PurgeOdds, view: View, choice: Choice) -> str:
    risk = odds.death > 0 and f"{terms.percent(odds.death)} to kill the crew"
    return clauses(terms.count(odds.days, "day"), "it leaves the deck for good", risk)


@narrate.register
def _(event: run_events.DeckChanged, view: View) -> Told:
    if event.card is None:
        return Told(f"Every card is {event.what} by a rank.")
    known, face = campaign_of(view).marks, terms.card(event.card)
    bad = [known[mark] for mark in event.marks if mark in known and known[mark].harmful]
    card = face + (f" ({', '.join(event.marks)})" if event.marks else "")
    if event.was == event.card:
        return Told(f"The {face} is marked {event.marks[-1]}.", "good")
    if event.was:
        return Told(f"The {terms.card(event.was)} is now the {card}.", "good")
    if event.what == "removed":
        return Told(f"The {card} leaves the deck.", "good" if bad else "plain")
    if not bad:
        return Told(f"The {card} joins the deck.", "good")
    opening = f"{_CAUSES[event.cause]}: a" if event.cause else "A"
    return Told(f"{opening} bad card, the {card}, joins the deck. {bad[0].text}".strip(), "bad")


@narrate.register
def _(event: run_events.PrizeMissed, view: View) -> Told:
    why = {
        "left": "You left the fight",
        "too_few": f"You beat {event.beaten} of {terms.count(event.ships, 'ship')}, which is too few",
        "failed": "The fight was not won",
    }[event.why]
    prizes = terms.listed(chart.prize(kind).phrase for kind in event.prizes)
    return Told(f"{why}, so you miss out on {prizes}.", "warn")


@narrate.register
def _(event: run_events.CacheFound, view: View) -> Told:
    return Told("The cache is where the chart said, and nobody is minding it.", "good")


@narrate.register
def _(event: run_events.Rewarded, view: View) -> Told | None:
    """A card or an edit is told by the change to the deck that follows, so only its price is told here."""
    paid = f" for {terms.credits(event.price)}" if event.price else ""
    match event.kind:
        case "talent":
            text = f"{event.who} learns {event.name}{paid}."
        case "part":
            text = f"You fit the {event.name}{paid}."
        case "upgrade":
            text = f"You upgrade the {campaign_of(view).upgrade[event.name][0]} to the {event.name}{paid}."
        case "item":
            text = f"You stow the {event.name}{paid}" + (
                f", and leave the {event.way}." if event.way else "."
            )
        case "delay":
            text = f"You lodge an appeal{paid}. The fleet loses {terms.count(event.amount, 'day')}."
        case "repairs":
            text = f"You mend {event.amount} hull, and every system."
        case "credits" if event.amount:
            text = f"You take {terms.credits(event.amount)}."
        case _:
            return Told(f"You pay {terms.credits(event.price)}.") if event.price else None
    return Told(text, "good")
