"""What each place of a one-card fight says: its job and odds while a turn is laid, and then its result."""

from game.rules.choice import Choice, Verb
from game.rules.design import Gun
from game.rules.fight import forecast
from game.rules.fight.plan import HELM
from game.rules.fight.state import Combatant, Fight
from game.rules.queries import about_fight
from game.ui.fight import short_words
from game.ui.fight.table.draft_spots import ordinal, short_reason
from game.ui.fight.table.hand_row import HeldCard
from game.ui.fight.table.spots import Spot, column_room, narrow_room
from game.ui.fight.table.threat_lines import shot_figures
from game.ui.fight.turn.turn_draft import TurnDraft, TurnPlan
from game.ui.fight.turn_places import MOVE, SCAN, place_of, places, repair_place
from game.ui.kit.canvas import Line, Span, width_of
from game.words import terms
from game.words.terms import percent

_MOVES = {Verb.HOLD: "steady", Verb.MANEUVER: "maneuver", Verb.OUTRUN: "outrun"}
_EMPTY = " "
"""The word in a slot that nobody works."""


def _room(ship: Combatant, width: int) -> int:
    return column_room(width, len(ship.design.guns) + 1, len(places(ship)) - 1)


def _bare(ship: Combatant, place: str) -> Spot:
    gun = ship.design.guns.get(place)
    return Spot(place, family=gun.weapon.family if gun else "", word="" if place == HELM else _EMPTY)


def _gun_facts(ship: Combatant, gun: Gun) -> list[Line]:
    if fault := short_words.fault_of(ship, gun.system):
        return [[(fault, "bad")]]
    weapon, ammo = gun.weapon, ship.ammo(gun.system)
    harm = terms.dice(weapon.damage) if weapon.damage.count else "pulse" if weapon.disables else "grab"
    facts = [
        f"{harm} {'fixed' if gun.fixed else ''}",
        f"to {weapon.range}",
        *([f"{ammo} left"] if ammo else []),
    ]
    return [[(text, "dim")] for text in facts]


def _worked(fight: Fight, job: Choice, room: int) -> Spot:
    """Describe a place with its job, and the line that says what the job is done to."""
    spot = _bare(fight.player, place_of(job))
    spot.state, spot.word = "worked", _MOVES.get(job.verb) or job.who
    room = narrow_room(room) if spot.narrow else room
    if job.target in fight.ships:
        spot.lines = [[(short_words.target_name(fight, job.target, room), "enemy")]]
    else:
        spot.lines = [[({Verb.SCAN: "sweep", Verb.REPAIR: "repair"}.get(job.verb, ""), "text")]]
    return spot


def _figures(odds: object, room: int) -> Line:
    if isinstance(odds, forecast.ShotOdds):
        text = shot_figures(odds)
        return [(text if width_of(text) <= room else percent(odds.hit), "bright bold")]
    if isinstance(odds, forecast.CheckOdds | forecast.ContestOdds):
        return [(percent(odds.chance), "bright bold")]
    return [("no roll", "dim")]


def _order(fight: Fight, ship: Combatant) -> Span:
    foes = fight.foes(ship)
    if any(foe.face_down for foe in foes):
        return "?", "warn"
    ahead = sum(foe.initiative > ship.initiative for foe in foes)
    return ordinal(ahead), "warn" if ahead else "good"


def _helm(fight: Fight, ship: Combatant, room: int) -> Spot:
    speed: Line = [(terms.SPEEDS[ship.pace], "dim" if ship.pace == "cruise" else "warn bold")]
    if ship.card is None:
        return Spot(HELM, want="?", lines=[[("not dealt", "dim")]] if fight.phase == "speed" else [[], speed])
    band = short_words.band(ship, tight=room <= 9)
    return Spot(HELM, "worked", ship.card, lines=[[(f"{band} ", "bright bold"), _order(fight, ship)], speed])


def still_spots(fight: Fight, jobs: dict[str, Choice], results: dict[str, Span], width: int) -> list[Spot]:
    """Describe the places while no turn is being laid, with their jobs and what came of those."""
    ship = fight.player
    room, spots = _room(ship, width), []
    mended = [repair_place(job.what) for job in jobs.values() if job.verb == Verb.REPAIR]
    for place in dict.fromkeys([*places(ship)[:-1], *mended, SCAN]):
        spot, result = _bare(ship, place), [results[place]] if place in results else []
        if place == HELM:
            spot = _helm(fight, ship, room)
        elif job := jobs.get(place):
            spot = _worked(fight, job, room)
            spot.lines.append(result)
        elif result:
            spot.state, spot.lines = "worked", [[], result]
        elif gun := ship.design.guns.get(place):
            spot.lines = _gun_facts(ship, gun)
        elif place not in (MOVE, SCAN):
            spot.lines = [[("repair", "dim")]]
        spots.append(spot)
    return spots


def _laid(fight: Fight, plan: TurnPlan, place: str, room: int) -> Spot:
    ship, job = plan.turn.ship, plan.at(place)
    spot, gun = _worked(fight, job, room) if job else _bare(ship, place), ship.design.guns.get(place)
    if job:
        odds = (plan.start if place == MOVE else plan.turn).odds(job)
        spot.lines.append(_figures(odds, room))
        spot.actions = ("target",)
        if gun and not ship.has_advantage(fight.ships[job.target]):
            spot.lines.append([("in reply" if job.target in ship.attackers else "from behind", "warn")])
        elif isinstance(odds, forecast.ShotOdds) and odds.kill:
            spot.lines.append([(f"kill {percent(odds.kill)}", "good")])
    elif code := plan.why_closed(place):
        tone = "dim" if code in ("scanned", "no_target") else "warn"
        room = narrow_room(room) if spot.narrow else room
        spot.state, spot.lines = "closed", [[(short_reason(code, room), tone)]]
    else:
        spot.lines = _gun_facts(ship, gun) if gun else [[(plan.open_at(place)[0].verb, "dim")]]
    return spot


def draft_spots(
    draft: TurnDraft, jobs: dict[str, Choice], results: dict[str, Span], width: int
) -> list[Spot]:
    """Describe the places of a turn that is being laid. Those that have had their turn keep their results."""
    fight, plan, room = draft.fight, draft.plan, _room(draft.ship, width)
    past = {spot.place: spot for spot in still_spots(fight, jobs, results, width)}
    spots = [_helm(fight, plan.start.ship, room)]
    for place in draft.places[1:]:
        over = not plan.at(place) and (place in results or (place == MOVE and fight.phase == "act"))
        spots.append(past[place] if over else _laid(fight, plan, place, room))
    return spots


def hand_cards(draft: TurnDraft, width: int) -> list[HeldCard]:
    """Describe each card of the hand by its range and its turn, for cards so many cells wide."""
    found = []
    for card in draft.cards:
        held = HeldCard(card, laid=card == draft.plan.card, sleeved=card in draft.ship.sleeve)
        if card not in draft.ship.playable:
            held.barred, held.labels = True, [("stuck", "dim")]
        elif not held.laid:
            ship = about_fight.ship_after(draft.fight, Choice(Verb.CARD, card.id))
            held.labels = [(short_words.band(ship, tight=width <= 5), "text")]
            held.labels.append(_order(draft.fight, ship))
        found.append(held)
    return found
