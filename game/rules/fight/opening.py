"""Setting up a fight, and taking a ship out of one."""

from game.rules.cards import DECK, Face, another
from game.rules.design import numbered
from game.rules.dice import Stream
from game.rules.event_log import Log
from game.rules.fight import events, hands, piles, rounds, stages, turns
from game.rules.fight.joining import combatant
from game.rules.fight.naming import number_as_seen
from game.rules.fight.state import Combatant, Fight, report
from game.rules.scenario import Encounter, Entry, Goal, Side
from game.rules.ship import Ship
from game.rules.tables import Rules


def new_ship(entry: Entry, rules: Rules) -> Ship:
    design = entry.design
    return Ship(
        design.name, rules, design, entry.hull or design.chassis.hull, entry.faults, items=entry.items
    )


def ship_names(player: str, encounter: Encounter) -> list[str]:
    """What the player's ship, the allies and the enemies are called in a fight, in that order."""
    return numbered([player, *(entry.design.name for entry in encounter.allies + encounter.enemies)])


def after_fight(ship: Combatant) -> Ship:
    """The ship as it is after the fight, when what was only offline has come back."""
    return Ship(
        ship.design.name,
        ship.rules,
        ship.design.altered(),
        ship.hull,
        ship.lasting_faults,
        ship.spent,
        ship.scars,
        items=ship.items,
    )


def set_up(
    player: Ship, encounter: Encounter, goal: Goal, dice: Stream, shuffle: Stream, named: tuple[str, ...] = ()
) -> Fight:
    """A new fight, before anything has happened in it. `named` are the ships that optional goals name."""
    rules, names = player.rules, ship_names(player.name, encounter)
    entries = encounter.allies + encounter.enemies
    ships = [combatant(player, names[0], "player", flown=True)]
    for place, entry in enumerate(entries):
        side: Side = "player" if place < len(encounter.allies) else "enemy"
        ship = combatant(new_ship(entry, rules), names[place + 1], side)
        ship.hidden, ship.arrives = entry.hidden, entry.arrives
        ships.append(ship)
    limit = encounter.rounds or rules.rounds.longest
    fight = Fight(
        rules, encounter.terrain, goal, {ship.name: ship for ship in ships}, dice, shuffle, DECK, limit,
        encounter.parting, text=encounter.text, unaided=encounter.unaided,
    )  # fmt: skip
    for ship, stacked in zip(ships, [encounter.cards, *(entry.cards for entry in entries)], strict=True):
        for face in stacked:
            _stack(fight, ship, face)
    stages.admit(fight)
    if rules.rounds.numbered_as_seen:
        number_as_seen(fight, {goal.ship, *named})
    return fight


def _stack(fight: Fight, ship: Combatant, face: Face) -> None:
    """Set a card aside to be dealt to a ship. If its deck has none of that face, it gains one."""
    dealer = piles.dealer(fight, ship)
    card = next((card for card in dealer.deck if card.face == face), None)
    if card is None:
        card = another(face, piles.all_cards(fight, dealer))
        dealer.deck += (card,)
    piles.move((card,), dealer, "deck", ship, "stack")


def open_fight(fight: Fight, ambushed: Side | None, log: Log) -> None:
    """Make the first scans of a fight that is set up, and run it on to its first decision."""
    ships = list(fight.ships.values())
    present = [ship for ship in ships if ship.status == "fighting"]
    allies = tuple(ship.name for ship in present[1:] if ship.side == "player")
    enemies = tuple(ship.name for ship in fight.foes(ships[0]))
    log.append(events.FightStarted(fight.terrain, enemies, allies, len(fight.lurkers(ships[0])), fight.text))
    for ship in ships:
        ship.tags = frozenset((fight.terrain, "veteran") if ship.design.veteran else (fight.terrain,))
        if fight.rules.stations and ship is fight.player:
            ship.tags |= {"stations"}
        if ship.design.index and (ship is fight.player or not fight.rules.stations):
            _apply_opening_stats(fight, ship, log)
    for ship in present:
        if ambushed == ship.side or _fails_first_scan(fight, ship, log):
            ship.ambushed = True
            report(log, ship, events.Ambushed(ship.name))
    stages.start_round(fight, log)
    rounds.proceed(fight, log)


def _apply_opening_stats(fight: Fight, ship: Combatant, log: Log) -> None:
    if ship.amount("insight") > 0:
        for other in fight.ships.values():
            other.scanned = other.scanned or other.side != ship.side
    if (primed := min(ship.amount("primed"), hands.sleeve_room(fight, ship))) > 0:
        hands.keep(fight, ship, piles.draw(fight, ship, primed, log), log)


def _fails_first_scan(fight: Fight, ship: Combatant, log: Log) -> bool:
    """Make a ship's one scan on meeting hidden enemies. It fails unless it finds them all."""
    if fight.lurkers(ship) and ship.scanners:
        best = max(ship.scanners, key=lambda member: sum(ship.scan_bonus(member).values()))
        turns.scan(fight, ship, None, best, log)
    return bool(fight.lurkers(ship))
