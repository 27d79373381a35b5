"""The steps of a round that need no decision: its start, the order of turns, a turn's end, and its own."""

from game.rules.design import ENGINES
from game.rules.event_log import Log
from game.rules.fight import availability, counting, events, hands, talents, turns
from game.rules.fight.damage import end, take_out
from game.rules.fight.naming import claim_name
from game.rules.fight.state import Combatant, Fight, report
from game.rules.fight.triggers import notify


def declaring_order(fight: Fight) -> tuple[str, ...]:
    """The order in which speeds and cards are chosen: enemies, then allies, then the player."""
    ships = fight.fighting()
    enemies = [ship.name for ship in ships if ship.side == "enemy"]
    return (*enemies, *[ship.name for ship in ships[1:] if ship.side == "player"], ships[0].name)


def start_round(fight: Fight, log: Log) -> None:
    fight.round += 1
    log.append(events.RoundStarted(fight.round))
    joined = admit(fight)
    for ship in joined:
        claim_name(fight, ship)
        report(log, ship, events.Joined(ship.name, fight.round))
    ships = fight.fighting()
    for ship in ships:
        tags: list[str] = [fight.terrain]
        if ship.design.veteran:
            tags.append("veteran")
        if fight.round == 1:
            tags.append("first_round")
        if fight.rules.stations:
            if ship is fight.player:
                tags.append("stations")
            if ship.design.phases and (ship.sheltered or fight.round == 1 or ship in joined):
                tags.append("new_section")
            ship.lost_before, ship.lost, ship.steps, ship.evading = ship.lost, 0, 0, ""
        ship.tags = ship.hull_tags.union(tags)
        if fight.rules.stations or ship.design.counted:
            ship.round_counts, ship.card_counts, ship.unsleeved = counting.of_ship(fight, ship), {}, ()
        ship.fired = ship.attackers = ()
        ship.acted = ship.fumbled = ship.sheltered = False
        ship.initiative = ship.distraction = 0
        ship.piloting, ship.outflanked, ship.range = None, "", "out"
        if ship.queued:
            ship.queued, ship.uses_this_round = 0, {}
    fight.phase, fight.queue = "speed", () if fight.rules.stations else declaring_order(fight)
    for ship in ships if fight.round == 1 else joined:
        notify(fight, ship, "fight_start", log)
    for ship in ships:
        notify(fight, ship, "round_start", log)


def admit(fight: Fight) -> list[Combatant]:
    """Bring in the ships that are due, as far as there is room, and the next enemies if none is left."""
    waiting = [ship for ship in fight.ships.values() if ship.status == "waiting"]
    if not waiting:
        return []
    present = fight.fighting()
    due = [ship for ship in waiting if ship.arrives <= max(1, fight.round)]
    if not any(ship.side == "enemy" for ship in present + due):
        enemies = [ship for ship in waiting if ship.side == "enemy"]
        soonest = min(ship.arrives for ship in enemies)
        due += [ship for ship in enemies if ship.arrives == soonest]
    # Each side takes at most all but one of the places, so that both are always there.
    crowd = fight.rules.rounds.crowd
    joined: list[Combatant] = []
    for ship in due:
        there = present + joined
        if len(there) < crowd and sum(other.side == ship.side for other in there) < crowd - 1:
            ship.status = "fighting"
            joined.append(ship)
    return joined


def show_cards(fight: Fight, log: Log) -> None:
    """Turn every card face up, and line the ships up for their turns."""
    ships = sorted(fight.fighting(), key=lambda ship: -ship.initiative)
    fight.phase, fight.queue, fight.starting = "move", tuple([ship.name for ship in ships]), True
    hands.show_intents(fight)
    shown = {s.name: s.card.face for s in ships if s.card and not (s.hidden and s.side == "enemy")}
    log.append(events.TurnOrder(fight.round, shown))
    for ship in ships:
        notify(fight, ship, "card", log)


def begin_turn(fight: Fight, log: Log) -> None:
    fight.starting = False
    if fight.actor.status == "fighting":
        turns.start_turn(fight, fight.actor, log)


def end_turn(fight: Fight, ship: Combatant, log: Log) -> None:
    """Let a ship act no more. The turn passes on once the triggers that this sets off are done."""
    silent = ship.status == "fighting" and not ship.fired and not fight.rules.stations
    if silent and (reason := _why_silent(fight, ship)):
        report(log, ship, events.NoShot(ship.name, fight.round, reason))
    ship.acted, ship.idle = True, ()
    fight.phase, fight.following, fight.orders = "act", False, None
    notify(fight, ship, "turn_end", log)


def pass_turn(fight: Fight) -> None:
    fight.queue = tuple([name for name in fight.queue[1:] if fight.ships[name].status == "fighting"])
    fight.phase, fight.starting = "move", bool(fight.queue)


def _why_silent(fight: Fight, ship: Combatant) -> str | None:
    """Why a ship had no shot with the weapons that the player knows of. Any others must not show in it."""
    if ship.side == "enemy" and not ship.scanned:
        if not ship.seen:
            return None
        ship = ship.copy()
        ship.design = ship.design.outside(ship.seen)
    return availability.why_no_shot(fight, ship)


def end_round(fight: Fight, log: Log) -> None:
    now = fight.round
    for ship in fight.fighting():
        if ship.side == "enemy" and not ship.works(ENGINES) and _disarmed(ship) and _may_surrender(ship):
            take_out(fight, ship, "surrendered", log)
            if fight.ending:
                return
            continue
        if ship.ambushed:
            ship.ambushed, ship.speed = False, "cruise"
        if ship.changes:
            talents.expire(fight, ship, log)
        if ship.held <= now:
            ship.held = 0
        if ship.locks:
            ship.locks = {name: last for name, last in ship.locks.items() if last > now}
        if ship.disabled and (back := tuple(s for s, last in ship.disabled.items() if last <= now)):
            ship.disabled = {system: last for system, last in ship.disabled.items() if last > now}
            report(log, ship, events.Recovered(ship.name, now, back, False, 0))
    hands.gather(fight, log)
    if now >= fight.limit:
        end(fight, "time", log)
    elif fight.parting and now >= fight.rules.rounds.parting:
        roll = fight.dice.d(6)
        log.append(events.PartingRoll(now, roll, roll % 2 == 1))
        if roll % 2:
            end(fight, "parted", log)


def _may_surrender(ship: Combatant) -> bool:
    return not ship.phases_left and ship.wounds >= ship.rules.turns.surrender_wounds


def _disarmed(ship: Combatant) -> bool:
    guns = ship.design.guns
    return bool(guns) and not any(ship.works(system) and ship.ammo(system) != 0 for system in guns)
