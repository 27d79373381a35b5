"""Questions about the player's turn in a one-card fight, whether or not it has come."""

from collections.abc import Collection, Iterable
from functools import cached_property

from game.rules.cards import Card
from game.rules.choice import Choice, Offer, Verb
from game.rules.design import ENGINES
from game.rules.fight import choices, orders, what_if
from game.rules.fight.crewing import free_hands, slot_actions, spend
from game.rules.fight.state import Combatant, Fight

_MOVES = (Verb.HOLD, Verb.MANEUVER, Verb.OUTRUN)


def ready_for_its_turn(ship: Combatant) -> Combatant:
    """Return a copy of a ship as its turn will find it, with all of its crew's slot actions."""
    ship = what_if.at_its_turn(ship)
    ship.idle = slot_actions(ship)
    return ship


def _fires_first(fight: Fight, foe: Combatant, ship: Combatant) -> bool:
    """Say whether an enemy that has yet to act is ahead of a ship, and has a shot at it."""
    ahead = not foe.acted and foe.initiative > ship.initiative
    return ahead and bool(orders.open_fire(fight, ready_for_its_turn(foe), [ship]))


class TurnPreview:
    """A copy of a fight in which it is the player's turn.

    Where the turn is still to come, no club has struck, and each enemy that acts first has fired if it can.
    """

    def __init__(self, fight: Fight, ship: Combatant) -> None:
        self.fight, self.ship = fight.copy(), ship.copy()
        self.fight.ships[ship.name], self.fight.queue = self.ship, (ship.name,)

    @classmethod
    def of(cls, fight: Fight, card: Card | None = None) -> "TurnPreview":
        """Return the preview of the turn on a card of the hand, or else on the one that has been played."""
        ship = what_if.playing(fight.player, card) if card else fight.player
        if not fight.turns_begun:
            ship = ready_for_its_turn(ship)
            ship.attackers += tuple([foe.name for foe in fight.foes(ship) if _fires_first(fight, foe, ship)])
        return cls(fight, ship)

    def after(self, move: Choice | None, *, won: bool = True) -> "TurnPreview":
        """Return the preview once a move has been made."""
        if move is None or move.verb != Verb.MANEUVER:
            return self
        target = self.fight.ships[move.target]
        return TurnPreview(self.fight, what_if.after_maneuver(self.ship, target, won=won))

    @cached_property
    def moves(self) -> list[Choice]:
        """The moves that are open. A ship without engines or an enemy in sight has none."""
        if not (self.ship.works(ENGINES) and self.fight.foes(self.ship)):
            return []
        offers = (choices.KINDS[verb].offer(self.fight) for verb in _MOVES)
        return [move for offer in offers for move, reason in offer.items() if reason is None]

    def usual_move(self) -> Choice | None:
        """Return the move that Enter would make."""
        self.fight.phase = "move"
        return orders.default(self.fight) if self.moves else None

    @cached_property
    def actions(self) -> Offer:
        """Each slot action, as yet without anyone to do it, and why it is closed."""
        return {job: why for kind in choices.SLOT_ACTIONS for job, why in kind.jobs(self.fight, self.ship)}

    def hands_for(self, action: Choice) -> list[str]:
        """Name those of the crew who are free to do a slot action, the likeliest to succeed first."""
        names = list(dict.fromkeys(member.name for member in free_hands(self.ship))) if self.ship.idle else []
        roster = self.ship.design.roster
        if action.verb == Verb.REPAIR:
            names.sort(key=lambda name: -self.ship.repair_check(roster[name], action.what).chance())
        elif action.verb == Verb.SCAN:
            names = [name for name in names if roster[name] in self.ship.scanners]
            names.sort(key=lambda name: -sum(self.ship.scan_bonus(roster[name]).values()))
        return names

    def is_open(self, action: Choice) -> bool:
        return self.actions.get(action._replace(who=""), "unknown") is None and action.who in self.hands_for(
            action
        )

    def odds(self, choice: Choice) -> object:
        """Return the odds of a move or a slot action that is open."""
        return choices.KINDS[choice.verb].odds(self.fight, choice)

    def orders(self, given: Iterable[Choice], silent: Collection[str] = ()) -> list[Choice]:
        """Return those of some slot actions that can be done, and the crew's orders for the hands left.

        The weapons in `silent` are left out of the orders.
        """
        rest, kept = TurnPreview(self.fight, self.ship), list[Choice]()
        for action in given:
            if self.is_open(action) and action.who in rest.ship.idle:
                spend(rest.ship, action.who)
                kept.append(action)
        rest.ship.fired += (*silent, *(action.what for action in kept if action.verb == Verb.FIRE))
        taken = {(action.verb, action.what) for action in kept}
        return kept + [order for order in orders.plan(rest.fight, rest.ship) if order[:2] not in taken]
