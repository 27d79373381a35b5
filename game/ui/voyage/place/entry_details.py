"""What the line under the cursor would do, in full. Odds with no layout of their own get their summary."""

from game.rules.choice import Choice, Verb
from game.rules.game_state import View
from game.rules.parts import Crew
from game.rules.queries import about_deck, about_run, about_sector, about_travel
from game.rules.queries.voyage_odds import (
    DISTRESS,
    Bill,
    ContractOdds,
    HireOdds,
    MendOdds,
    OptionOdds,
    PurgeOdds,
    RefitOdds,
    SkimOdds,
)
from game.rules.run.run_state import Contract, Escort
from game.rules.travel.hexes import distance
from game.ui.kit.canvas import Line
from game.ui.kit.text_fit import packed
from game.ui.voyage import symbols
from game.ui.voyage.deck.deck_lines import mark_line
from game.ui.voyage.jump_planner import JumpPlanner
from game.ui.voyage.place import refit_preview
from game.ui.voyage.place.crew_lines import member_lines
from game.ui.voyage.place.goods_lines import part_asks
from game.ui.voyage.place.option_lines import option_lines
from game.ui.voyage.place.place_menu import FIXED_MOUNT, MARKET, Entry, Gone, Link, PlaceMenu
from game.ui.voyage.place.supply_gauges import supply_gauges
from game.ui.voyage.sector.exit_lines import EXIT_VERBS, exit_lines
from game.ui.voyage.text_lines import GAP, dotted_row, gauge
from game.words import choices, deck_words, run, run_terms, terms
from game.words.voyage.travel_words import ware

_WIDEST_ROW = 48
_TABLE_WIDTH = 59
"""The width from which a refit shows all the figures, and not only those that change."""
_ROOM_INTROS = {
    "supplies": "Fuel, food, ammunition and repairs, one at a time.",
    "buy": "Weapons, parts and hulls. You see what each does to the ship before you pay.",
    "sell": "Sell a part to make room.",
    "hire": "Each of the crew is one more station worked in a fight, and one more card.",
    "contracts": "Cargo and passengers need a berth, and pay at the far end.",
}


def _sentence(text: str, style: str = "text") -> list[Line]:
    return [[(terms.capital(text.rstrip(".")) + ".", style)]] if text else []


def _delay(view: View, days: int, when: str = "") -> list[Line]:
    if not (view.run and days):
        return []
    lead = about_run.fleet_lead(view) - days
    then = f"is then {terms.count(lead, 'day')} behind" if lead > 0 else "is here by then"
    return [[(f"The fleet {then}{when}.", "warn" if lead > 0 else "bad")]]


def _bill(view: View, bill: Bill, width: int, *, mends: bool) -> list[Line]:
    width, lines = min(width, _WIDEST_ROW), []
    for line in bill.lines:
        name = {"repairs": f"repair the {line.system}", "ammo": f"{line.count} for the {line.system}"}
        what = name.get(line.ware) or ware(line.ware, line.count)
        if line.ware == "food" and view.mouths:
            what += f", {terms.count(line.count // view.mouths, 'day')}"
        lines.append(dotted_row(terms.capital(what), f"{line.cost:,}", width, figure="text"))
    total = f"Total, leaving {view.voyage.credits - bill.cost:,}"
    lines += [dotted_row(total, terms.credits(bill.cost), width, "bright bold", "heading bold"), GAP]
    if needless := about_sector.needless_cost(view, bill):
        spent = f"{terms.credits(needless)} of this is food or fuel"
        lines.insert(0, [(f"{spent}, of no use after a win here.", "warn")])
    lines += [[("That is all that the credits allow.", "warn")]] if bill.short else []
    mended = {line.system for line in bill.lines if line.ware == "repairs"}
    if mends and (broken := [f"the {system}" for system in view.ship.faults if system not in mended]):
        lines.append([(f"It does not repair {terms.listed(broken, 'or')}.", "bad")])
    lines += [[(f"The work takes {terms.count(bill.days, 'day')}.", "warn")]] if bill.days else []
    return lines + _delay(view, bill.days)


def _contract(view: View, job: Contract) -> list[Line]:
    assert view.voyage.sector
    size = run_terms.load(job)
    hexes, lead = distance(view.voyage.at, job.to), about_run.fleet_lead(view, job.to)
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


def _refit(place: PlaceMenu, stem: Choice, odds: RefitOdds, width: int) -> list[Line]:
    view, way = place.view, place.way(stem)
    fitting, left = about_run.fitting_of(view, way), view.voyage.credits - odds.price
    purse = [] if place.closed(stem) else _sentence(f"leaves you {terms.credits(left)}", "dim")
    figures = refit_preview.table(odds, width) if width >= _TABLE_WIDTH else [refit_preview.change_line(odds)]
    if fitting is None:
        text = about_run.campaign(view).chassis[way.what].text
        return [
            [(f"{text} Your parts move over; damage and scars do not.", "text")],
            GAP,
            *figures,
            GAP,
            *purse,
        ]
    return [
        *refit_preview.part_lines(view, fitting),
        *place.remember(("asks", stem), lambda: part_asks(view, fitting.part)),
        *refit_preview.too_many_guns_lines(view, way),
        GAP,
        *refit_preview.swap_lines(place, stem),
        *figures,
        GAP,
        *purse,
    ]


def _purge(view: View, odds: PurgeOdds) -> list[Line]:
    bad = [(mark, cards) for mark, cards in deck_words.marks_among(about_deck.deck(view)) if mark.harmful]
    return [
        *_sentence(f"in {terms.count(odds.days, 'day')} the crew can be rid of one, which you pick"),
        *_delay(view, odds.days),
        GAP,
        *(mark_line(mark, deck_words.faces(cards)) for mark, cards in bad),
    ]


def _stock(place: PlaceMenu, width: int) -> list[Line]:
    """List the market's wares by name, with those that cannot be bought now dim."""
    lines: list[Line] = []
    for room in place.counters:
        names = [(item.label, "dim" if item.style == "dim" else "bright") for item in place.items(room)]
        lines += [*packed(names, width, " · "), GAP]
    return lines


def _choice(place: PlaceMenu, choice: Choice, width: int) -> list[Line]:
    view, odds, closed = place.view, place.odds(choice), place.closed(choice)
    if choice.verb in EXIT_VERBS:
        return exit_lines(view, choice, odds, place.measure, width)
    if choice == DISTRESS:
        return _sentence("there are a few things left to try, and you see the odds of each first")
    if isinstance(odds, RefitOdds):
        return _refit(place, choice, odds, width)
    summary = "" if odds is None and closed else choices.summary(view, choice, odds)
    match odds:
        case Bill():
            mends = choice.verb == Verb.RESTOCK or choice.what == "repairs"
            return [] if closed else _bill(view, odds, width, mends=mends)
        case PurgeOdds():
            return _purge(view, odds)
        case HireOdds():
            design = view.ship.design
            bunks = f"{len(design.crew)} of {about_run.bunks(view)} bunks are taken."
            helm = " Would take the helm." if odds.pilot else ""
            bunks += " Someone can be put ashore: see Aboard." if closed == "no_bunk" else ""
            now, then = about_run.hands_after_hiring(view, odds.member)
            hands: list[Line] = [[(f"Stations worked a round: {now}→{then}", "good")]] if then > now else []
            member = member_lines(view, odds.member, recruit=True)
            return [*member, GAP, *hands, [(bunks, "dim"), (helm, "good")]]
        case OptionOdds():
            return option_lines(view, odds)
        case ContractOdds():
            return _contract(view, odds.contract)
        case SkimOdds():
            raw = "Unrefined fuel makes every jump a little less sure." if not odds.refined else ""
            return [*_sentence(summary), *_sentence(raw, "dim"), *_delay(view, odds.days)]
        case MendOdds():
            return [*_sentence(summary), *_delay(view, odds.most_days, ", at worst")]
    lines = [line for part in summary.split("; ") for line in _sentence(part)]
    if view.story_state and view.story_state.prizes:
        lines += [GAP, *_sentence(view.story_state.prizes[0].design.text, "dim italic")]
    return lines


def _course(planner: JumpPlanner) -> list[Line]:
    voyage = planner.view.voyage
    if planner.closed or voyage.sector is None:
        return [[(planner.closed, "warn")], [("The map is still yours to read.", "dim")]]
    suggested = " Safest, with few prizes:" if planner.view.run else " Suggested:"
    lines: list[Line] = [
        [("Choose a jump.", "text"), (suggested if planner.route else "", "dim")],
        GAP,
    ]
    for where in planner.route:
        system = voyage.sector.by_hex.get(where)
        mark = symbols.GOAL if where == voyage.destination else symbols.STOP
        name = f" {system.name} " if system else " Empty space "
        sign = symbols.SIGNS.get(symbols.sign(planner.view, where) or "")
        waits = [(" ", "text"), sign[0], (f" {run.sign(planner.view, where)}", "dim")] if sign else []
        lines.append([mark, (name, "text"), *(symbols.bodies(system) if system else []), *waits])
    return lines


def _link(place: PlaceMenu, link: Link, planner: JumpPlanner, width: int) -> list[Line]:
    if link.to == "map":
        return _course(planner)
    if link.to == "bridge":
        return []
    if link.to in MARKET:
        return _stock(place, width)
    if link.to == "supplies":
        return [[(_ROOM_INTROS[link.to], "text")], GAP, *supply_gauges(place.view, width)]
    intro: list[Line] = [[(_ROOM_INTROS[link.to], "text")], GAP] if link.to in _ROOM_INTROS else []
    items = [item for item in place.items(link.to) if item.label != FIXED_MOUNT]
    return intro + [
        dotted_row(i.label, i.note, min(width, _WIDEST_ROW), i.style, i.note_style) for i in items
    ]


def details(place: PlaceMenu, entry: Entry, planner: JumpPlanner, width: int) -> list[Line]:
    view = place.view
    match entry:
        case Link():
            return _link(place, entry, planner, width)
        case Gone():
            return []
        case Crew():
            return member_lines(view, entry)
        case Escort():
            return [*_escort(entry), GAP, [("It fights beside you, and is mended at every port.", "dim")]]
        case Contract():
            return _contract(view, entry)
    lines = _choice(place, entry, width)
    if reason := place.reason(entry):
        return [[(f"✗ {reason}", "warn")], *lines]
    if view.voyage.hours and about_travel.returns_to_planet(view, entry):
        lines += [GAP, [("It takes the ship back down the gravity well.", "warn")]]
    return lines
