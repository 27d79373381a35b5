"""The course of a fight: carry out a choice, then run on to the next one."""

from game.rules.choice import Choice
from game.rules.design import DRIVE, ENGINES
from game.rules.events import Log
from game.rules.fight import actions, events, hands, options, orders
from game.rules.fight.damage import end, take_out
from game.rules.fight.naming import claim_name
from game.rules.fight.state import Combatant, Fight, report
from game.rules.tables import Speed

_SPEEDS: dict[str, Speed] = {"slow": "slow", "cruise": "cruise", "full": "full"}


def perform(fight: Fight, choice: Choice, log: Log) -> None:
    """Carry out a choice that is open, and run on until a ship must decide or the fight is over."""
    _carry_out(fight, fight.actor, choice, log)
    proceed(fight, log)


def _carry_out(fight: Fight, ship: Combatant, choice: Choice, log: Log) -> None:
    verb, what, target, who = choice
    match verb:
        case "speed":
            _declare(fight, ship, _SPEEDS[what], log)
        case "card":
            hands.play(fight, ship, what, log)
            fight.phase = "sleeve"
        case "hold":
            fight.phase = "act"
        case "orders":
            _follow_orders(fight, ship, log)
        case "fire":
            actions.fire(fight, ship, what, fight.ships[target], actions.spend(ship, who), log)
            if fight.pulses:
                fight.phase = "emp"
        case "maneuver":
            actions.maneuver(fight, ship, fight.ships[target], log)
            fight.phase = "act"
        case "scan":
            actions.scan(fight, ship, fight.ships.get(target), actions.spend(ship, who), log)
        case "sleeve":
            hands.keep(fight, ship, (what,), log)
        case "repair":
            actions.repair(fight, ship, what, actions.spend(ship, who), log)
        case "outrun":
            actions.outrun(fight, ship, log)
            fight.phase = "act"
        case "disable":
            actions.disable(fight, fight.ships[ship.aim], what, log)
        case "end":
            _end_turn(fight, ship, log)


def _follow_orders(fight: Fight, ship: Combatant, log: Log) -> None:
    """Carry out the plan, and think again whenever a result changes what is best."""
    todo = orders.plan(fight, ship)
    while todo:
        order, faults = todo.pop(0), len(ship.faults)
        _carry_out(fight, ship, order, log)
        while fight.phase == "emp" and _pulse_waits(fight):
            _carry_out(fight, ship, orders.default(fight), log)
        if fight.ending:
            return
        target = fight.ships.get(order.target)
        changed = target.status != "fighting" if target else order.verb == "scan" or len(ship.faults) < faults
        if changed:
            todo = orders.plan(fight, ship)
    _end_turn(fight, ship, log)


def _pulse_waits(fight: Fight) -> bool:
    """Whether an EMP hit has a system left to pick. If not, the turn goes on."""
    if fight.pulses > 0 and options.emp_targets(fight):
        return True
    fight.pulses, fight.phase = 0, "act"
    return False


def proceed(fight: Fight, log: Log) -> None:
    """Run through everything that needs no decision. The player is always shown their hand."""
    while fight.ending is None:
        if not fight.queue:
            _next_stage(fight, log)
            continue
        ship = fight.ships[fight.queue[0]]
        match fight.phase:
            case "speed":
                may_jump = (
                    fight.may_jump and ship is fight.player and not ship.held and ship.has_working(DRIVE)
                )
                if may_jump or options.why_not_speed(ship, "cruise") is None:
                    return
                _declare(fight, ship, "slow", log)
            case "card":
                if len(ship.playable) > 1 or ship is fight.player:
                    return
                _carry_out(fight, ship, Choice("card", ship.playable[0]), log)
            case "sleeve":
                room = hands.sleeve_room(fight, ship) if ship.playable else 0
                if 0 < room < len(ship.playable):
                    return
                if room > 0:
                    hands.keep(fight, ship, ship.playable, log)
                hands.discard_hand(fight, ship)
                fight.phase, fight.queue = "card", fight.queue[1:]
            case "move":
                if ship.status == "fighting" and ship.crew and ship.works(ENGINES) and fight.foes(ship):
                    return
                fight.phase = "act"
            case "act":
                if ship.status == "fighting" and options.can_act(fight, ship):
                    return
                _end_turn(fight, ship, log)
            case "emp":
                if _pulse_waits(fight):
                    return


def _declaring_order(fight: Fight) -> tuple[str, ...]:
    """Enemies, then allies, then the player."""
    ships = fight.fighting()
    enemies = [ship.name for ship in ships if ship.side == "enemy"]
    return (*enemies, *[ship.name for ship in ships[1:] if ship.side == "player"], ships[0].name)


def _next_stage(fight: Fight, log: Log) -> None:
    if fight.phase == "speed":
        hands.deal(fight, log)
        fight.phase, fight.queue = "card", _declaring_order(fight)
    elif fight.phase == "card":
        ships = sorted(fight.fighting(), key=lambda ship: -ship.initiative)
        shown = {s.name: s.card for s in ships if s.card and not (s.hidden and s.side == "enemy")}
        log.append(events.TurnOrder(fight.round, shown))
        fight.phase, fight.queue = "move", tuple([ship.name for ship in ships])
        actions.start_turn(fight, ships[0], log)
    else:
        _end_round(fight, log)
        if fight.ending is None:
            start_round(fight, log)


def _declare(fight: Fight, ship: Combatant, speed: Speed, log: Log) -> None:
    set_speed(ship, speed)
    report(log, ship, events.SpeedSet(ship.name, fight.round, speed, ship.velocity))
    fight.queue = fight.queue[1:]


def set_speed(ship: Combatant, speed: Speed) -> None:
    ship.speed = speed
    ship.tags |= {speed}


def _end_turn(fight: Fight, ship: Combatant, log: Log) -> None:
    if ship.status == "fighting" and not ship.fired and (reason := _why_silent(fight, ship)):
        report(log, ship, events.NoShot(ship.name, fight.round, reason))
    ship.acted, ship.idle = True, ()
    fight.phase = "move"
    fight.queue = tuple([name for name in fight.queue[1:] if fight.ships[name].status == "fighting"])
    if fight.queue:
        actions.start_turn(fight, fight.actor, log)


def _why_silent(fight: Fight, ship: Combatant) -> str | None:
    """Why a ship had no shot with the weapons that the player knows of. Any others must not show in it."""
    if ship.side == "enemy" and not ship.scanned:
        if not ship.seen:
            return None
        ship = ship.copy()
        ship.design = ship.design.outside(ship.seen)
    return options.why_no_shot(fight, ship)


def start_round(fight: Fight, log: Log) -> None:
    fight.round += 1
    log.append(events.RoundStarted(fight.round))
    for ship in admit(fight):
        claim_name(fight, ship)
        report(log, ship, events.Joined(ship.name, fight.round))
    for ship in fight.fighting():
        tags: list[str] = [fight.terrain]
        if ship.design.veteran:
            tags.append("veteran")
        if ship.wounds:
            tags.append("wounded")
        if fight.round == 1:
            tags.append("first_round")
        ship.tags = frozenset(tags)
        ship.fired = ship.attackers = ()
        ship.acted = ship.fumbled = False
        ship.initiative = ship.distraction = 0
        ship.piloting, ship.outflanked, ship.range = None, "", "out"
    fight.phase, fight.queue = "speed", _declaring_order(fight)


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


def _end_round(fight: Fight, log: Log) -> None:
    now = fight.round
    for ship in fight.fighting():
        if ship.side == "enemy" and not ship.works(ENGINES) and _disarmed(ship):
            take_out(fight, ship, "surrendered", log)
            if fight.ending:
                return
            continue
        if ship.ambushed:
            ship.ambushed, ship.speed = False, "cruise"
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


def _disarmed(ship: Combatant) -> bool:
    guns = ship.design.guns
    return bool(guns) and not any(ship.works(system) and ship.ammo(system) != 0 for system in guns)
