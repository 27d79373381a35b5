"""The places on a one-card table: the helm, the move, and one for each thing that the crew can do."""

from game.rules.choice import Choice, Verb
from game.rules.event_log import Event
from game.rules.fight import events
from game.rules.fight.plan import HELM
from game.rules.fight.state import Combatant, Fight

MOVE = "move"
SCAN = "scan"


def repair_place(system: str) -> str:
    return f"fix {system}"


def place_of(choice: Choice) -> str:
    """Return the place at which a card, a move or a slot action is laid. It is empty for any other choice."""
    named = {
        Verb.CARD: HELM,
        Verb.FIRE: choice.what,
        Verb.REPAIR: repair_place(choice.what),
        Verb.SCAN: SCAN,
        **dict.fromkeys((Verb.HOLD, Verb.MANEUVER, Verb.OUTRUN), MOVE),
    }
    return named.get(choice.verb, "")


def places(ship: Combatant) -> list[str]:
    repairs = [repair_place(system) for system, fault in ship.faults.items() if fault != "ruined"]
    return [HELM, MOVE, *ship.design.guns, *repairs, SCAN]


def place_of_event(event: Event, after: Fight, otherwise: str) -> str:
    """Return the place of which an event of the player's turn tells, given the fight just after it."""
    own = after.player
    match event:
        case events.Attack() | events.Beam() if event.ship == own.name and own.fired:
            return own.fired[-1]
        case events.Maneuver() | events.Outrun():
            return MOVE
        case events.Scan():
            return SCAN
        case events.Repair():
            return repair_place(event.system)
    return otherwise
