"""What `?`, `x` and the key bar say between fights."""

from dataclasses import replace

from game.rules.choice import Choice, Offer, Verb
from game.rules.parts import Crew
from game.rules.run import yard
from game.rules.run.odds import HireOdds, OptionOdds, RefitOdds, RewardOdds
from game.rules.run.yard import MARK_AC
from game.rules.state import View
from game.rules.travel.days import next_repair
from game.rules.travel.options import MendOdds
from game.rules.travel.port import Bill
from game.ui.kit.keys import Keymap
from game.ui.kit.pane import Sum
from game.ui.voyage import guide, refit
from game.ui.voyage.deeds import BACK, COURSE, Deed, Deeds, Door, Room
from game.ui.voyage.plans import Plans
from game.words import choices, terms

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
    "hire": "Each of the crew takes one slot action a round: firing, repairing or scanning. The best pilot "
    "flies. The living eat and improve; robots do neither.",
    "contracts": "A contract needs free room in a berth, and pays when you dock at its port. It lapses if "
    "the fleet gets there first, or you leave the sector.",
    "aboard": "Who and what is aboard. DEX adds to shots and MND to scans; the Piloting die draws cards, and "
    "the Repair die mends systems.",
}

_VERBS = {
    "fit": "buy",
    "option": "choose",
    "accept": "accept",
    "ransom": "sell",
    "onward": "go on",
    "confront": "face it",
    "distress": "look into it",
}


def place_help(deeds: Deeds, room: Room, keymap: Keymap) -> str:
    keys = {action: keymap.label(action) for action in ("accept", "map", "restock")}
    return _HELP[deeds.phase if room == "bridge" else room].format(**keys)


def verb(deed: Deed, offer: Offer) -> str:
    """What choosing a line does, in a word or two. Empty if it does nothing."""
    if isinstance(deed, Door):
        return "to the map" if deed == COURSE else "back" if deed == BACK else "open"
    if isinstance(deed, Crew):
        return "dismiss" if offer.get(Choice(Verb.DISMISS, deed.name), "") is None else ""
    return _VERBS.get(deed.verb, deed.verb) if isinstance(deed, Choice) and offer[deed] is None else ""


def _refit_sums(view: View, choice: Choice, odds: RefitOdds) -> list[Sum]:
    after, sums = replace(view.ship, design=yard.refitted(view, choice)), []
    if choice.verb != Verb.TAKE and (fitting := refit.subject(view, choice)):
        listed, paid = fitting.part.price, abs(odds.price)
        why = "second hand" if choice.verb == Verb.SELL else "mount, scarcity and this port"
        sums.append(Sum("Price", {"list price": listed, why: paid - listed}))
    return [
        *sums,
        Sum("AC afterwards", after.defence()),
        Sum("Firepower", note=f"A round's mean damage to AC {MARK_AC} at short range. A gun needs a hand."),
    ]


def sums(deeds: Deeds, deed: Deed, plans: Plans) -> list[Sum]:
    view = deeds.view
    if deed == COURSE:
        return guide.jump_sums(plans, plans.next_stop)
    if isinstance(deed, Crew):
        gunnery = view.ship.personal(deed, {"DEX": deed.dex})
        return [
            Sum(f"{deed.name}: shots", gunnery),
            Sum(f"{deed.name}: scans", view.ship.scan_bonus(deed)),
            *(Sum(t.name, note=t.text) for t in (*deed.talents, *view.ship.design.traits)),
        ]
    if not isinstance(deed, Choice):
        return []
    odds = deeds.odds(deed)
    match odds:
        case Bill() if odds.lines:
            costs = {f"{line.system or line.ware} ×{line.count}": line.cost for line in odds.lines}
            markup = view.voyage.system.markup if view.voyage.system else 0
            return [
                Sum(
                    "The bill",
                    costs,
                    f"This port asks {terms.signed(markup)}% on list prices." * bool(markup),
                )
            ]
        case OptionOdds() if odds.who:
            note = f"d{odds.die} and these must reach {odds.target}: {terms.percent(odds.chance)}."
            return [Sum(f"{odds.who}'s roll", odds.modifiers, note)]
        case MendOdds() if repair := next_repair(view.ship):
            note = f"Repair d{repair[2].die} and these must reach 4: {terms.percent(odds.chance)} a day."
            return [Sum(f"{odds.who}'s roll", repair[2].modifiers, note)]
        case RefitOdds():
            return _refit_sums(view, deed, odds)
        case RewardOdds() if odds.refit:
            return _refit_sums(view, deed, odds.refit)
        case HireOdds():
            return [Sum(odds.member.name, note=terms.crew(odds.member))]
    note = deeds.reason(deed) or terms.capital(choices.summary(view, deed, odds))
    return [Sum(choices.label(view, deed), note=note)]
