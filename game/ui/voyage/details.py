"""What the line under the cursor would do, in full. Odds with no layout of their own get their summary."""

from game.rules.choice import Choice
from game.rules.parts import Crew
from game.rules.run import crew, market, passage, pursuit
from game.rules.run.odds import ContractOdds, HireOdds, OptionOdds, RefitOdds
from game.rules.run.state import Contract, Escort
from game.rules.state import View
from game.rules.travel.hexes import distance
from game.rules.travel.options import MendOdds, SkimOdds
from game.rules.travel.port import Bill
from game.ui.kit.canvas import Line
from game.ui.voyage import refit, symbols
from game.ui.voyage.deeds import FIXED_MOUNT, Deed, Deeds, Door
from game.ui.voyage.options import option_lines
from game.ui.voyage.people import member_lines
from game.ui.voyage.plans import Plans
from game.ui.voyage.prose import GAP, gauge, ledger
from game.ui.voyage.stores import stores
from game.words import choices, run, run_terms, terms
from game.words.travel_log import ware

_LEDGER = 48
_AT_THE_PLANET = ("restock", "buy", "skim", *market.VERBS)
_DOORS = {
    "supplies": "Fuel, food, ammunition and repairs, one at a time.",
    "buy": "Weapons, parts and hulls. You see what each does to the ship before you pay.",
    "sell": "Sell a part to make room.",
    "hire": "Every hand aboard is one more slot action in a fight.",
    "contracts": "Cargo and passengers need a berth, and pay at the far end.",
}


def _sentence(text: str, style: str = "text") -> list[Line]:
    return [[(terms.capital(text.rstrip(".")) + ".", style)]] if text else []


def _delay(view: View, days: int, when: str = "") -> list[Line]:
    if not (view.run and days):
        return []
    lead = pursuit.lead(view) - days
    then = f"is then {terms.count(lead, 'day')} behind" if lead > 0 else "is here by then"
    return [[(f"The fleet {then}{when}.", "warn" if lead > 0 else "bad")]]


def _bill(view: View, bill: Bill, width: int) -> list[Line]:
    width, lines = min(width, _LEDGER), []
    for line in bill.lines:
        name = {"repairs": f"repair the {line.system}", "ammo": f"{line.count} for the {line.system}"}
        what = name.get(line.ware) or ware(line.ware, line.count)
        if line.ware == "food" and view.mouths:
            what += f", {terms.count(line.count // view.mouths, 'day')}"
        lines.append(ledger(terms.capital(what), f"{line.cost:,}", width, figure="text"))
    total = f"Total, leaving {view.voyage.credits - bill.cost:,}"
    lines += [ledger(total, terms.credits(bill.cost), width, "bright bold", "heading bold"), GAP]
    lines += [[("That is all that the credits allow.", "warn")]] * bill.short
    lines += [[(f"The work takes {terms.count(bill.days, 'day')}.", "warn")]] * bool(bill.days)
    return lines + _delay(view, bill.days)


def _contract(view: View, job: Contract) -> list[Line]:
    assert view.voyage.sector
    size = run_terms.load(job)
    hexes, lead = distance(view.voyage.at, job.to), pursuit.lead(view, job.to)
    name = view.voyage.sector.by_hex[job.to].name
    catches = {"passengers": " They eat your food.", "contraband": " It draws fights on the climb."}
    return [
        [(f"{size} to ", "text"), (name, "accent bold"), (f", {hexes} hexes off.", "text")],
        [
            (f"Pays {terms.credits(job.pay)}", "good"),
            (f" within {terms.count(lead - 1, 'day')}.", "text"),
            (catches.get(job.kind, ""), "warn"),
        ],
    ]


def _escort(escort: Escort) -> list[Line]:
    design = escort.design
    hull = [
        *gauge(escort.hull / design.chassis.hull, 12, "ally"),
        (f" {escort.hull} of {design.chassis.hull}", "text"),
    ]
    return [
        [("Hull ", "dim"), *hull],
        *_sentence(f"a {design.chassis.name} ship with {terms.listed(design.guns) or 'no weapon'}"),
    ]


def _choice(deeds: Deeds, choice: Choice, width: int) -> list[Line]:
    view, odds, closed = deeds.view, deeds.odds(choice), deeds.offer[choice]
    if choice == passage.CONFRONT:
        story = pursuit.campaign_of(view).story[pursuit.leg_of(view).set_piece]
        return [
            [("Mend and refit first. You then choose how to go about it.", "warn")],
            GAP,
            [(story.text, "text")],
        ]
    if choice == passage.DISTRESS:
        return _sentence("there are a few things left to try, and you see the odds of each first")
    summary = "" if odds is None and closed else choices.summary(view, choice, odds)
    match odds:
        case Bill():
            return [] if closed else _bill(view, odds, width)
        case RefitOdds():
            fitting, left = refit.subject(view, choice), view.voyage.credits - odds.price
            purse = [] if closed else _sentence(f"leaves you {terms.credits(left)}", "dim")
            if fitting:
                about = refit.part_lines(view, fitting) + refit.hands_lines(view, choice)
                return [*about, GAP, *refit.table(odds, width), GAP, *purse]
            text = pursuit.campaign_of(view).chassis[choice.what].text
            return [
                [(f"{text} Your parts move over; damage and scars do not.", "text")],
                GAP,
                *refit.table(odds, width),
                GAP,
                *purse,
            ]
        case HireOdds():
            design = view.ship.design
            bunks = f"{len(design.crew)} of {crew.bunks(view, design)} bunks are taken."
            helm = " Would take the helm." * odds.pilot
            bunks += " Someone can be put ashore: see Aboard." * (closed == "no_bunk")
            return [*member_lines(view, odds.member, recruit=True), GAP, [(bunks, "dim"), (helm, "good")]]
        case OptionOdds():
            return option_lines(view, odds)
        case ContractOdds():
            return _contract(view, odds.contract)
        case SkimOdds():
            raw = "Unrefined fuel makes every jump a little less sure." * (not odds.refined)
            return [*_sentence(summary), *_sentence(raw, "dim"), *_delay(view, odds.days)]
        case MendOdds():
            return [*_sentence(summary), *_delay(view, odds.most_days, ", at worst")]
    lines = [line for part in summary.split("; ") for line in _sentence(part)]
    if view.run and view.run.prizes:
        lines += [GAP, *_sentence(view.run.prizes[0].design.text, "dim italic")]
    return lines


def _course(plans: Plans) -> list[Line]:
    voyage = plans.view.voyage
    if plans.closed or voyage.sector is None:
        return [[(plans.closed, "warn")], [("The map is still yours to read.", "dim")]]
    lines: list[Line] = [
        [("Choose a jump on the map.", "text"), (" Suggested:" * bool(plans.route), "dim")],
        GAP,
    ]
    for where in plans.route:
        system = voyage.sector.by_hex.get(where)
        mark = symbols.GOAL if where == voyage.destination else symbols.STOP
        name = f" {system.name} " if system else " Empty space "
        sign = symbols.SIGNS.get(symbols.sign(plans.view, where) or "")
        waits = [(" ", "text"), sign[0], (f" {run.sign(plans.view, where)}", "dim")] if sign else []
        lines.append([mark, (name, "text"), *(symbols.bodies(system) if system else []), *waits])
    return lines


def _door(deeds: Deeds, door: Door, plans: Plans, width: int) -> list[Line]:
    if door.to == "map":
        return _course(plans)
    if door.to == "bridge":
        return []
    if door.to == "supplies":
        return [[(_DOORS[door.to], "text")], GAP, *stores(deeds.view, width)]
    intro: list[Line] = [[(_DOORS[door.to], "text")], GAP] if door.to in _DOORS else []
    items = [item for item in deeds.items(door.to)[:-1] if item.label != FIXED_MOUNT]
    return intro + [ledger(i.label, i.note, min(width, _LEDGER), i.style, i.note_style) for i in items]


def details(deeds: Deeds, deed: Deed, plans: Plans, width: int) -> list[Line]:
    view = deeds.view
    match deed:
        case Door():
            return _door(deeds, deed, plans, width)
        case Crew():
            return member_lines(view, deed)
        case Escort():
            return [*_escort(deed), GAP, [("It fights beside you, and is mended at every port.", "dim")]]
        case Contract():
            return _contract(view, deed)
    lines = _choice(deeds, deed, width)
    if reason := deeds.reason(deed):
        return [[(f"✗ {reason}", "warn")], *lines]
    if view.voyage.hours and deeds.phase == "system" and deed.verb in _AT_THE_PLANET:
        lines += [GAP, [("It takes the ship back down the gravity well.", "warn")]]
    return lines
