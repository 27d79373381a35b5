"""The place screen's help text, the breakdowns of its figures, and its hint for Enter."""

from dataclasses import replace

from game.rules.choice import Choice, Offer, Verb
from game.rules.game_state import View
from game.rules.parts import Crew
from game.rules.queries import about_run, about_travel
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
    "reward": "Take one reward; the others are lost. A talent belongs to one of the crew and bends the rules "
    "for the whole ship. A part needs free slots, and if there are none you may sell another on the spot.",
    "prize": "A ship is yours to keep or sell. Kept, it fights beside you as an escort until it is lost.",
    "supplies": "Buy one thing at a time. {restock} buys all the fuel, food, ammunition and system repairs "
    "at once. Hull is repaired apart, because that takes days.",
    "buy": "Move the cursor to see a part's figures, the ship's before and after, and where it would sit "
    "among the slots. A fixed weapon costs less and hits harder, but fires only with advantage. Armor and "
    "shields cost more for each that you have.",
    "sell": "A part sells for less than it cost, and frees its slots. Click one in the grid for its price.",
    "hire": "Each of the crew works one station a round, and adds a card to your hand. The best pilot "
    "flies. The living eat and improve; robots do neither.",
    "contracts": "A contract needs free room in a berth, and pays when you dock at its port. It lapses if "
    "the fleet gets there first, or you leave the sector.",
    "aboard": "Who and what is aboard. DEX adds to shots and MND to scans; the Piloting die draws cards, and "
    "the Repair die mends systems.",
}


def place_help(place: PlaceMenu, room: Room, keymap: Keymap) -> str:
    keys = {action: keymap.label(action) for action in ("accept", "map", "restock")}
    return _HELP[place.phase if room == "bridge" else room].format(**keys)


def accept_hint(entry: Entry, offer: Offer) -> str:
    """Return what choosing a line does, in a word or two. Empty if it does nothing."""
    if isinstance(entry, Link):
        return "to the map" if entry == TO_MAP else "back" if entry == BACK else "open"
    if isinstance(entry, Crew):
        return "dismiss" if offer.get(Choice(Verb.DISMISS, entry.name), "") is None else ""
    return WORDING[entry.verb].key_hint if isinstance(entry, Choice) and offer[entry] is None else ""


def _refit_breakdowns(view: View, choice: Choice, odds: RefitOdds) -> list[Breakdown]:
    after, breakdowns = replace(view.ship, design=about_run.design_after(view, choice)), []
    if choice.verb != Verb.TAKE and (fitting := about_run.fitting_of(view, choice)):
        listed, paid = fitting.part.price, abs(odds.price)
        why = "second hand" if choice.verb == Verb.SELL else "mount, scarcity and this port"
        breakdowns.append(Breakdown("Price", {"list price": listed, why: paid - listed}))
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
    odds = place.odds(entry)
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
