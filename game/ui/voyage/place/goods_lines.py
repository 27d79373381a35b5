"""What is shown of a reward or a ware: what it does, how it suits the ship, and what it would change."""

from dataclasses import dataclass, field

from game.rules.abilities import Talent
from game.rules.cards import Card
from game.rules.choice import Choice, Verb
from game.rules.game_state import View
from game.rules.parts import Part
from game.rules.queries import about_deck, about_goods, about_run
from game.rules.queries.voyage_odds import RewardOdds
from game.ui.kit.canvas import Line
from game.ui.voyage.deck import deck_lines
from game.ui.voyage.deck.deck_grid import deck_line
from game.ui.voyage.place import refit_preview
from game.ui.voyage.place.place_menu import PlaceMenu
from game.words import abilities, deck_words, terms, wants
from game.words.voyage import reward_words

ROLES = {
    "card": "bright",
    "edit": "player",
    "mark": "emp",
    "talent": "emp",
    "part": "fire",
    "upgrade": "fire",
    "item": "ally",
    "appeal": "warn",
}
"""The colour of each kind of goods, by `reward_words.kind_of`."""


@dataclass(frozen=True)
class Description:
    does: list[Line]
    suits: list[Line] = field(default_factory=list)
    """How well it goes with this deck and ship."""
    changes: list[Line] = field(default_factory=list)
    """What there is now, and what there would be."""


def _plain(*texts: str, style: str = "text") -> list[Line]:
    return [[(text, style)] for text in texts if text]


def _card(view: View, card: Card) -> Description:
    cards = about_deck.deck(view)
    wanted = bool(about_deck.stations_wanting(view, card, cards))
    suits = _plain(deck_words.wanted_by(view, card, cards), style="good" if wanted else "dim")
    return Description(
        deck_lines.mark_lines(card),
        suits
        + _plain(deck_words.serves(view, card), style="good")
        + _plain(deck_words.twins(card, cards), style="player"),
        [deck_line(cards), deck_lines.set_changes(view, (*cards, card))],
    )


def _kin(view: View, offered: Talent | Part) -> list[Line]:
    return _plain(deck_words.goes_with(view, offered), style="good")


def _fit(view: View, offered: Talent | Part) -> list[Line]:
    """Say how many cards meet a piece's conditions, and what aboard asks for the same."""
    return _plain(*deck_words.conditions(view, offered), style="player") + _kin(view, offered)


def part_asks(view: View, part: Part) -> list[Line]:
    """Say how well the deck meets the want of a part's station, and the conditions of its abilities."""
    want = wants.of_part(view.rules, part)
    sentences = [deck_words.how_often_met(view, want) if want else "", *deck_words.conditions(view, part)]
    return _plain(*dict.fromkeys(sentences), style="player")


def _part_does(view: View, part: Part) -> list[Line]:
    return _plain(abilities.pitch(part)) + _plain(wants.part_bargain(view.rules, part), style="good")


def _part(place: PlaceMenu, stem: Choice, odds: RewardOdds) -> Description:
    view, way = place.view, place.way(stem)
    fitting = about_run.fitting_of(view, way)
    assert fitting and odds.refit
    does = _part_does(view, fitting.part) + _plain(
        way.target and f"In place of the {way.target}.", style="warn"
    )
    changes = [*refit_preview.swap_lines(place, stem), refit_preview.change_line(odds.refit)]
    return Description(
        does,
        part_asks(view, fitting.part) + _kin(view, fitting.part),
        changes + refit_preview.too_many_guns_lines(view, way),
    )


def _upgrade(view: View, odds: RewardOdds) -> Description:
    old, new = about_goods.upgrade_parts(view, odds.reward)
    assert odds.refit
    now: Line = [("Before:", "dim"), (f" {reward_words.outgrown_text(view, old, new)}", "text")]
    return Description(
        [[(f"From your {old.name}:", "dim")], *_part_does(view, new)],
        part_asks(view, new) + _kin(view, new),
        [now, refit_preview.change_line(odds.refit)],
    )


def _item(view: View, odds: RewardOdds) -> Description:
    carried, room = [item.name for item in view.ship.items], about_goods.item_room(view)
    rack = f"You carry {len(carried)} of {room}" + (f": {terms.listed(carried)}." if carried else ".")
    full = _plain("You must leave one behind.", style="warn") if len(carried) >= room else []
    return Description(
        _plain(odds.text), _plain("One use, in a fight.", style="dim") + full, _plain(rack, style="dim")
    )


def _edit(view: View, stem: Choice, odds: RewardOdds) -> Description:
    edit = odds.reward
    notes = ["You pick the card." if edit.amount == 1 else f"You pick up to {edit.amount} cards."]
    if stem.verb == Verb.SHOP and edit.amount > 1:
        notes.append("The price is for each.")
    if stem.verb == Verb.SHOP and about_goods.price_rises(view, edit):
        notes.append(
            "It costs more each time" + (", but not for a bad card." if edit.kind == "remove" else ".")
        )
    asks = _fit(view, about_run.campaign(view).marks[edit.to]) if edit.kind == "mark" else []
    return Description(
        _plain(reward_words.edit_text(view, edit)),
        asks + _plain(" ".join(notes), style="dim"),
        [deck_line(about_deck.deck(view))],
    )


def _describe(place: PlaceMenu, stem: Choice) -> Description:
    view, odds = place.view, place.odds(stem)
    assert isinstance(odds, RewardOdds)
    goods = odds.reward
    if goods.card:
        return _card(view, goods.card)
    if goods.kind in about_goods.EDITS:
        return _edit(view, stem, odds)
    match goods.kind:
        case "part":
            return _part(place, stem, odds)
        case "upgrade":
            return _upgrade(view, odds)
        case "item":
            return _item(view, odds)
        case "talent":
            asks = _fit(view, about_run.campaign(view).talents[goods.name])
            suits = asks + _plain(f"{odds.who} learns it.", style="dim")
            return Description(_plain(odds.text), suits, [deck_line(about_deck.deck(view))] if asks else [])
        case "delay":
            lead = terms.count(about_run.fleet_lead(view) + goods.amount, "day")
            rises = _plain("Each appeal costs more than the last.", style="dim")
            return Description(
                _plain(reward_words.appeal_text(goods.amount)),
                rises if about_goods.price_rises(view, goods) else [],
                _plain(f"The fleet is then {lead} behind.", style="good"),
            )
        case "repairs":
            hull = f"Hull {view.ship.hull}→{view.ship.hull + goods.amount}▲"
            return Description([], [], [[(hull, "good bold"), (", and every system is mended.", "text")]])
    total = f"You would have {terms.credits(view.voyage.credits + goods.amount)}." if goods.amount else ""
    others = [each for each in (view.story_state.rewards if view.story_state else ()) if each != goods]
    advice = "" if others else "There is nothing else here that the ship could use."
    if any(each.card for each in others):
        advice = "A card that you do not need only makes the others come round later."
    return Description([], [], _plain(total) + _plain(advice, style="dim"))


def describe(place: PlaceMenu, stem: Choice) -> Description:
    """Describe a reward or a ware. It is worked out once for a prompt, and once for each swap."""
    return place.remember(("description", place.way(stem)), lambda: _describe(place, stem))
