"""Questions about the player's ship in a fight: what a choice would make of it, and who can repair it."""

from math import prod

from game.rules.cards import Card, find
from game.rules.choice import Choice, Verb
from game.rules.design import SENSORS
from game.rules.dice import Modifiers
from game.rules.event_log import Event, Log
from game.rules.fight import availability, choices, counting, hands, losses, stations, turns, what_if
from game.rules.fight.boosts import want_of
from game.rules.fight.events import CardAltered, Discarded
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.visibility import as_seen
from game.rules.game_state import View
from game.rules.parts import Crew
from game.rules.record import Record
from game.rules.ship import Ship

_NOTICE = 10
"""The rounds of notice that are given of a stand-off."""


def forget_forecasts() -> None:
    """Free the sums and counts that forecasts share. Few of one fight's are of use in the next."""
    losses.forget()
    counting.forget()


def last_round(fight: Fight) -> int | None:
    """Return the round after which time is up, in a timed fight or in one that is near to a stand-off."""
    near = not fight.parting and fight.limit - fight.round < _NOTICE
    return fight.limit if near or fight.limit != fight.rules.rounds.longest else None


def exposures(ship: Combatant, *, new_section: bool = False) -> Modifiers:
    """Return the percents that its talents add to shots at a ship: now, or in a section's first round."""
    tags = frozenset(("new_section",)) if new_section else ship.tags
    return {source: amount for source, amount in ship.effects("exposure", tags, {}).items() if amount}


def damage_share(ship: Combatant) -> int:
    """Return the percent of their damage that shots do to a ship this round."""
    return round(100 * prod([max(0, 100 + amount) / 100 for amount in exposures(ship).values()]))


def jam_blockers(ship: Combatant) -> list[str]:
    """Name what keeps a ship's sensors from jamming this round, with a card that otherwise would."""
    if not (ship.rules.stations and SENSORS in stations.names(ship)):
        return []
    given = sum([effect.amount for effect in want_of(ship, SENSORS).gives if effect.stat == "jam"])
    amounts = ship.effects("jam", ship.tags, {})
    blocked = given > 0 >= given + sum(amounts.values())
    return [source for source, amount in amounts.items() if amount < 0] if blocked else []


def card_of(fight: Fight, choice: Choice) -> Card:
    """Return the card in the player's hand or sleeve that a choice names."""
    return find(hands.held_cards(fight.player), choice.what)


def ship_after(fight: Fight, choice: Choice) -> Combatant:
    """Return a copy of the player's ship as a choice of speed or of card would leave it."""
    if choice.verb == Verb.SPEED:
        return what_if.at_speed(fight.player, choices.speed_of(fight, choice))
    return what_if.playing(fight.player, card_of(fight, choice))


def answer_event(fight: Fight, choice: Choice) -> Event | None:
    """Return what would happen to a card that is picked in answer to a trigger, or None if nothing would."""
    log = Log()
    choices.KINDS[choice.verb].perform(fight.copy(), choice, log)
    return next((event for event in log if isinstance(event, Discarded | CardAltered)), None)


def outrun_odds(fight: Fight) -> object:
    """Return the odds of one try to outrun, even before the ship is at a full run."""
    return choices.odds(fight, availability.OUTRUN)


def outrun_leads(fight: Fight) -> tuple[int, int]:
    """Return the player's lead after a try to outrun that is won, and after one that is lost."""
    return turns.lead_after(fight.player, True), turns.lead_after(fight.player, False)


def repairers(ship: Ship, system: str) -> list[Crew]:
    """Return those of the crew who could repair a system, the best first. It may be in a fight or not."""
    if ship.faults.get(system) in (None, "ruined"):
        return []
    crew = list(ship.crew)
    if isinstance(ship, Combatant):
        if availability.why_not_repair(ship, system):
            return []
        crew = [member for member in crew if member.name in ship.idle or not ship.idle]
    return sorted(crew, key=lambda member: -ship.repair_check(member, system).chance())


def view_at_end(before: View, ended: Fight) -> View:
    """Return the view from before a fight's last decision, with the fight as it ended."""
    view = Record.copy(before)
    view.fight = as_seen(ended, "player")
    return View(view)
