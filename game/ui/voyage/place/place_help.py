"""The place screen's help text, the breakdowns of its figures, and its hint for Enter."""

from dataclasses import replace

from game.rules.choice import Choice, Verb
from game.rules.game_state import View
from game.rules.parts import Crew
from game.rules.queries import about_goods, about_run, about_travel
from game.rules.queries.voyage_odds import (
    PRACTICE_AC,
    Bill,
    HireOdds,
    MendOdds,
    OptionOdds,
    RefitOdds,
    RewardOdds,
)
from game.ui.kit.keys import Keymap
from game.ui.kit.pane import Breakdown
from game.ui.voyage.jump_planner import JumpPlanner
from game.ui.voyage.map import map_help
from game.ui.voyage.place.place_menu import BACK, TO_MAP, Entry, Link, PlaceMenu, Room
from game.words import choices, terms
from game.words.voyage.all_words import WORDING

_HELP = {
    "system": "You are between fights. The list is what can be done here, and beside it is what the line "
    "under the cursor would cost and bring. The cursor starts on what a careful captain would do, so "
    "{accept} alone restocks, mends and moves on. {map} opens the map, where you jump.",
    "story": "Something has happened. Under the list is what the option at the cursor costs, its chance, and "
    "what comes of success and failure. Whoever aboard has the best chance makes the roll. An option marked "
    "✗ needs crew, parts or cargo that you lack.",
    "reward": "Take one reward, or skip them all for the money. Beneath them is what the one under the "
    "cursor would change. A card joins the deck for good, and its mark acts in a round when it is laid. An "
    "edit or a mark asks for its card first. A talent belongs to one of the crew and bends the rules for the "
    "whole ship. A part that lacks the slots is offered as a swap, and {work} shows the next one. {deck} "
    "shows your deck.",
    "cards": "New cards, and edits to those that you have. What is dim and marked ✗ cannot be bought now. An "
    "edit asks for its card before you pay. {deck} shows your deck, and what the stations want of it.",
    "gear": "An upgrade turns a part that you have into a better one. A talent bends the rules for good, and "
    "an item is used once in a fight. An appeal holds up the fleet. What is dim and marked ✗ cannot be "
    "bought now.",
    "prize": "A ship is yours to keep or sell. Kept, it fights beside you as an escort until it is lost.",
    "supplies": "Buy one thing at a time. {restock} buys all the fuel, food, ammunition and system repairs "
    "at once. Hull is repaired apart, because that takes days.",
    "buy": "Move the cursor to see a part's figures, the ship's before and after, and where it would sit "
    "among the slots. A fixed weapon costs less and hits harder, but fires only with advantage. Armor and "
    "shields cost more for each that you have. ◆ marks a rare part. ⇄ marks one that lacks the slots, and is "
    "offered as a swap: its price is less what you sell for it, and {work} shows the next swap.",
    "sell": "A part sells for less than it cost, and frees its slots. Click one in the grid for its price.",
    "hire": "Each of the crew works one station a round, and adds a card to your hand. The best pilot "
    "flies. The living eat and improve; robots do neither.",
    "contracts": "A contract needs free room in a berth, and pays when you dock at its port. It lapses if "
    "the fleet gets there first, or you leave the sector.",
    "aboard": "Who and what is aboard. DEX adds to shots and MND to scans; the Piloting die draws cards, and "
    "the Repair die mends systems.",
}
_WITHOUT_A_DECK = {
    "reward": "Take one reward, or skip them all for the money. Beneath them is what the one under the "
    "cursor would change. A talent belongs to one of the crew and bends the rules for the whole ship. A part "
    "that lacks the slots is offered as a swap, and {work} shows the next one.",
    "gear": "An upgrade turns a part that you have into a better one. A talent bends the rules for good. An "
    "appeal holds up the fleet. What is dim and marked ✗ cannot be bought now.",
    "hire": "Each of the crew has one slot action a round: to fire, repair or scan. The best pilot flies. "
    "The living eat and improve; robots do neither.",
}


def place_help(place: PlaceMenu, room: Room, keymap: Keymap) -> str:
    keys = {action: keymap.label(action) for action in ("accept", "map", "restock", "work", "deck")}
    texts = _HELP if place.view.rules.stations else _HELP | _WITHOUT_A_DECK
    return texts[place.phase if room == "bridge" else room].format(**keys)


def accept_hint(entry: Entry, place: PlaceMenu) -> str:
    """Return what choosing a line does, in a word or two. Empty if it does nothing."""
    if isinstance(entry, Link):
        return "to the map" if entry == TO_MAP else "back" if entry == BACK else "open"
    if isinstance(entry, Crew):
        return "dismiss" if place.offer.get(Choice(Verb.DISMISS, entry.name), "") is None else ""
    if not isinstance(entry, Choice) or place.closed(entry):
        return ""
    if place.question(entry) == "card":
        return "pick a card"
    return "swap" if place.swaps(entry) else WORDING[entry.verb].key_hint


def _refit_breakdowns(view: View, choice: Choice, odds: RefitOdds) -> list[Breakdown]:
    after, breakdowns = replace(view.ship, design=about_run.design_after(view, choice)), []
    if choice.verb in (Verb.FIT, Verb.SELL) and (fitting := about_run.fitting_of(view, choice)):
        sold = about_goods.swap_proceeds(view, choice) if choice.target else 0
        listed, paid = fitting.part.price, abs(odds.price + sold)
        why = "second hand" if choice.verb == Verb.SELL else "mount, scarcity and this port"
        prices = {"list price": listed, why: paid - listed} | ({"sold in the swap": -sold} if sold else {})
        breakdowns.append(Breakdown("Price", prices))
    return [
        *breakdowns,
        Breakdown("AC afterwards", after.defence()),
        Breakdown(
            "Firepower", note=f"A round's mean damage to AC {PRACTICE_AC} at short range. A gun needs a hand."
        ),
    ]


def breakdowns(place: PlaceMenu, entry: Entry, planner: JumpPlanner) -> list[Breakdown]:
    view = place.view
    if entry == TO_MAP:
        return map_help.jump_breakdowns(planner, planner.next_stop)
    if isinstance(entry, Crew):
        gunnery = view.ship.personal(entry, {"DEX": entry.dex})
        return [
            Breakdown(f"{entry.name}: shots", gunnery),
            Breakdown(f"{entry.name}: scans", view.ship.scan_bonus(entry)),
            *(Breakdown(t.name, note=t.text) for t in (*entry.talents, *view.ship.design.traits)),
        ]
    if not isinstance(entry, Choice):
        return []
    entry, odds = place.way(entry), place.odds(entry)
    match odds:
        case Bill() if odds.lines:
            costs = {f"{line.system or line.ware} ×{line.count}": line.cost for line in odds.lines}
            markup = view.voyage.system.markup if view.voyage.system else 0
            return [
                Breakdown(
                    "The bill",
                    costs,
                    f"This port asks {terms.signed(markup)}% on list prices." if markup else "",
                )
            ]
        case OptionOdds() if odds.who:
            note = f"d{odds.die} and these must reach {odds.target}: {terms.percent(odds.chance)}."
            return [Breakdown(f"{odds.who}'s roll", odds.modifiers, note)]
        case MendOdds() if check := about_travel.mend_check(view):
            note = f"Repair d{check.die} and these must reach 4: {terms.percent(odds.chance)} a day."
            return [Breakdown(f"{odds.who}'s roll", check.modifiers, note)]
        case RefitOdds():
            return _refit_breakdowns(view, entry, odds)
        case RewardOdds() if odds.refit:
            return _refit_breakdowns(view, entry, odds.refit)
        case HireOdds():
            return [Breakdown(odds.member.name, note=terms.crew(odds.member))]
    note = place.reason(entry) or terms.capital(choices.summary(view, entry, odds))
    return [Breakdown(choices.label(view, entry), note=note)]
