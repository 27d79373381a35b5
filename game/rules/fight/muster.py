"""Setting up a fight, and taking a ship out of one."""

from game.rules.cards import DECK
from game.rules.design import numbered
from game.rules.dice import Stream
from game.rules.events import Log
from game.rules.fight import actions, events, hands, rounds
from game.rules.fight.naming import number_as_seen
from game.rules.fight.state import Combatant, Fight, report
from game.rules.scenario import Encounter, Entry, Goal, Side
from game.rules.ship import Ship
from game.rules.tables import Rules


def launch(entry: Entry, rules: Rules) -> Ship:
    design = entry.design
    return Ship(design.name, rules, design, entry.hull or design.chassis.hull, entry.faults)


def ship_names(player: str, encounter: Encounter) -> list[str]:
    """What the player's ship, the allies and the enemies are called in a fight, in that order."""
    return numbered([player, *(entry.design.name for entry in encounter.allies + encounter.enemies)])


def _enlist(ship: Ship, name: str, side: Side) -> Combatant:
    return Combatant(name, ship.rules, ship.design, ship.hull, ship.faults, ship.spent, ship.scars, side)


def stand_down(ship: Combatant) -> Ship:
    """The ship as it is after the fight, when what was only offline has come back."""
    return Ship(
        ship.design.name, ship.rules, ship.design, ship.hull, ship.lasting_faults, ship.spent, ship.scars
    )


def muster(
    player: Ship,
    encounter: Encounter,
    goal: Goal,
    dice: Stream,
    shuffle: Stream,
    may_jump: bool,
    log: Log,
    named: tuple[str, ...] = (),
) -> Fight:
    """A new fight, run on to its first decision. `named` are the ships that optional goals name."""
    rules, names = player.rules, ship_names(player.name, encounter)
    ships = [_enlist(player, names[0], "player")]
    ships[0].stack = encounter.cards
    for place, entry in enumerate(encounter.allies + encounter.enemies):
        ship = _enlist(
            launch(entry, rules), names[place + 1], "player" if place < len(encounter.allies) else "enemy"
        )
        ship.hidden, ship.arrives, ship.stack = entry.hidden, entry.arrives, entry.cards
        ships.append(ship)
    stacked = {card for ship in ships for card in ship.stack}
    deck = [card for card in DECK if card not in stacked]
    limit = encounter.rounds or rules.rounds.longest
    fight = Fight(
        rules, encounter.terrain, goal, {ship.name: ship for ship in ships}, dice, shuffle, deck, limit,
        encounter.parting, may_jump, encounter.text,
    )  # fmt: skip

    present = rounds.admit(fight)
    if rules.rounds.numbered_as_seen:
        number_as_seen(fight, {goal.ship, *named})
    allies = tuple(ship.name for ship in present[1:] if ship.side == "player")
    enemies = tuple(ship.name for ship in fight.foes(ships[0]))
    log.append(events.FightStarted(fight.terrain, enemies, allies, len(fight.lurkers(ships[0])), fight.text))
    for ship in ships:
        ship.tags = frozenset((fight.terrain, "veteran") if ship.design.veteran else (fight.terrain,))
        if ship.design.index:
            _open_with_talents(fight, ship, log)
    for ship in present:
        if encounter.ambush == ship.side or _fails_first_scan(fight, ship, log):
            ship.ambushed = True
            report(log, ship, events.Ambushed(ship.name))
    rounds.start_round(fight, log)
    rounds.proceed(fight, log)
    return fight


def _open_with_talents(fight: Fight, ship: Combatant, log: Log) -> None:
    if ship.amount("insight") > 0:
        for other in fight.ships.values():
            other.scanned = other.scanned or other.side != ship.side
    if (primed := min(ship.amount("primed"), hands.sleeve_room(fight, ship))) > 0:
        hands.keep(fight, ship, hands.draw(fight, ship, primed, log), log)


def _fails_first_scan(fight: Fight, ship: Combatant, log: Log) -> bool:
    """Make a ship's one scan on meeting hidden enemies. It fails unless it finds them all."""
    if fight.lurkers(ship) and ship.scanners:
        best = max(ship.scanners, key=lambda member: sum(ship.scan_bonus(member).values()))
        actions.scan(fight, ship, None, best, log)
    return bool(fight.lurkers(ship))
