"""Whole fights that agree with what the player sees, with all that is hidden drawn afresh."""

from dataclasses import replace

from game.ai import opponents
from game.ai.budget import Budget, decision
from game.ai.damage_race import worth
from game.ai.fight_expert import FightExpert
from game.ai.fight_payoffs import Payoffs
from game.ai.firepower import unseen_guns
from game.rules.cards import highest_first
from game.rules.choice import Choice, Verb
from game.rules.design import Design
from game.rules.dice import Stream
from game.rules.event_log import Log
from game.rules.fight import hands, piles, rounds
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.visibility import as_seen
from game.rules.parts import Fitting

_ARMED = 50
"""The percent chance that a hand on an unscanned ship has a weapon that has not been seen."""


class FightSampler:
    def __init__(self, seen: Fight) -> None:
        self.seen = seen
        self.loadouts = {foe.name: _loadouts(foe) for foe in seen.foes(seen.player)}
        self.lurker = _stand_in(seen) if seen.contacts else None

    def draw(self, stream: Stream) -> Fight:
        fight = self.seen.copy()
        fight.dice, fight.shuffle, fight.contacts = stream.fork(), stream.fork(), ()
        piles.restock(fight)
        for name, designs in self.loadouts.items():
            foe = fight.ships[name]
            foe.design = designs[sum([stream.percent(_ARMED) for _ in designs[1:]])]
            if fight.round > 1 and hands.sleeve_room(fight, foe) > 0:
                hands.keep(fight, foe, piles.draw(fight, foe, 1, []), [])
            if foe.face_down:
                _commit(fight, foe)
        for number in range(len(self.seen.contacts)) if self.lurker else ():
            self._lurk(fight, f"\0{number}")
        return fight

    def _lurk(self, fight: Fight, name: str) -> None:
        assert self.lurker
        ship = Combatant(
            name, fight.rules, self.lurker, self.lurker.chassis.hull, status="fighting", hidden=True
        )
        if len(fight.fighting()) < fight.rules.rounds.crowd:
            fight.ships[name] = ship
            if (fight.resume or fight.phase) != "speed":
                _commit(fight, ship)
            if fight.turns_begun and ship.initiative < fight.player.initiative:
                fight.queue += (name,)


def _commit(fight: Fight, ship: Combatant) -> None:
    card = highest_first(piles.draw(fight, ship, fight.rules.rounds.cards, []) or ship.sleeve)[0]
    hands.apply_card(ship, card)
    piles.move((card,), ship, "sleeve" if card in ship.sleeve else "hand", ship, "card")
    hands.discard_hand(fight, ship)
    ship.face_down = False


def _loadouts(foe: Combatant) -> list[Design]:
    """What is known of a ship, and the same with each further weapon that it may carry."""
    design = foe.design
    gun = Fitting(replace(design.chassis.presumed, name="\0"), presumed=True)
    more = range(1, unseen_guns(foe) + 1)
    return [design, *(replace(design, fittings=design.fittings + (gun,) * count) for count in more)]


def _stand_in(fight: Fight) -> Design:
    """A guess at a hidden ship: like one that has been seen or, with none, like the player's own."""
    known = [ship.design for ship in fight.ships.values() if ship.side == "enemy"]
    return known[0] if known else fight.player.design.outside(())


def play_out(fight: Fight, choice: Choice, payoffs: Payoffs, budget: Budget) -> float | None:
    """The prospects once a choice has told: as the next round starts or, for a sleeve, the one after.

    None if the budget runs out first.
    """
    last, log = fight.round + (choice.verb == Verb.SLEEVE), Log()
    if not budget.spend(decision(fight)):
        return None
    rounds.perform(fight, choice, log)
    while fight.ending is None:
        ship = fight.actor
        seen = as_seen(fight, ship.side)
        if not budget.spend(decision(seen)) or (ship is fight.player and not budget.spend_on_race(seen)):
            return None
        if ship is not fight.player:
            rounds.perform(fight, opponents.choose(seen), log)
        elif fight.round > last:
            return worth(seen, payoffs)
        else:
            rounds.perform(fight, FightExpert(seen, payoffs).choose(), log)
    return worth(fight, payoffs)
