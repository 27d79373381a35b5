"""A fight, told in plain sentences."""

from game.rules.design import THRUSTERS
from game.rules.dice import D20Roll
from game.rules.fight import events
from game.rules.game_state import View
from game.rules.ship import Fault
from game.words import terms, threats
from game.words.reasons import REASONS
from game.words.told import Told, Tone, narrate

_WOUNDS = {
    "maimed": "maimed",
    "offline": "system offline",
    "internal": "internal damage",
    "engine": "engine damage",
    "cockpit": "cockpit damage",
}
_TROUBLES = {"disaster": "disaster", "major": "major complication", "complication": "complication"}
_ENDINGS: dict[str, tuple[str, Tone]] = {
    "victory": ("No enemy is left. The fight is over.", "good"),
    "destroyed": ("The fight is lost.", "bad"),
    "captured": ("The fight is lost.", "bad"),
    "escaped": ("You leave them behind. The fight is over.", "good"),
    "jumped": ("You jump under fire.", "warn"),
    "parted": ("The ships part. The fight is over.", "heading"),
    "time": ("Time is up, and the ships part.", "heading"),
    "decided": ("That settles it. The fight is over.", "heading"),
}


def _mine(view: View, ship: str) -> bool:
    return ship == view.player.name


def _ours(view: View, ship: str) -> bool:
    other = view.fight.ships.get(ship) if view.fight else None
    return _mine(view, ship) or (other is not None and other.side == "player")


def tone_of_harm(view: View, ship: str) -> Tone:
    """The tone of something bad that befalls a ship."""
    return "bad" if _ours(view, ship) else "good"


def tone_for(view: View, ship: str, passed: bool) -> Tone:
    """The tone of a check that a ship makes."""
    if _mine(view, ship):
        return "good" if passed else "plain"
    return "warn" if passed and not _ours(view, ship) else "dim"


def _broken(system: str, fault: Fault | None) -> str:
    many = terms.plural(system)
    if system == THRUSTERS:
        return "the thrusters are damaged, and it loses Agility"
    if fault == "offline":
        return f"the {system} {'go' if many else 'goes'} offline"
    return f"the {system} {'are' if many else 'is'} {fault}"


@narrate.register
def _(event: events.FightStarted, view: View) -> Told:
    seen = list(event.enemies)
    if event.contacts:
        seen.append(terms.count(event.contacts, "faint contact"))
    where = "in " + terms.TERRAINS[event.terrain].replace("atmosphere", "the atmosphere")
    allies = f" With you: {terms.listed(event.allies)}." if event.allies else ""
    ships = view.fight.ships if view.fight else {}
    guards = [threats.opening_guard(ships[name], "in round 1") for name in event.enemies if name in ships]
    said = event.text, f"Fight {where}: {terms.listed(seen)}.{allies}", *guards
    return Told(" ".join(filter(None, said)), "heading")


@narrate.register
def _(event: events.Ambushed, view: View) -> Told:
    return Told(f"{event.ship} is ambushed, and is slow in round 1.", tone_of_harm(view, event.ship))


@narrate.register
def _(event: events.RoundStarted, view: View) -> Told:
    return Told(f"Round {event.round}", "dim")


@narrate.register
def _(event: events.Joined, view: View) -> Told:
    return Told(f"{event.ship} joins the fight.", "good" if _ours(view, event.ship) else "warn")


@narrate.register
def _(event: events.Revealed, view: View) -> Told:
    return Told(f"{event.ship} comes out of hiding.", "warn")


@narrate.register
def _(event: events.SpeedSet, view: View) -> Told:
    how = {"slow": "goes slow", "cruise": "cruises", "full": "makes a full run"}[event.setting]
    return Told(f"{event.ship} {how}, at speed {event.speed}.", "dim")


@narrate.register
def _(event: events.Piloting, view: View) -> Told:
    hand = terms.listed(map(terms.card, event.hand))
    text = f"{event.ship} is dealt {hand}. Piloting {event.total}: {terms.check_result(event.check)}."
    dice = (f"Agility: {terms.trait_roll(event.agility)}", f"Piloting: {terms.trait_roll(event.check)}")
    return Told(text, "dim", dice)


@narrate.register
def _(event: events.CardPlayed, view: View) -> Told:
    source = " from the sleeve" if event.sleeved else ""
    place = " at the helm" if view.rules.stations else ""
    text = f"{event.ship} plays the {terms.card(event.card)}{source}{place}: {terms.RANGES[event.range]}."
    return Told(text, "dim")


@narrate.register
def _(event: events.Sleeved, view: View) -> Told:
    return Told(f"{event.ship} keeps the {terms.listed(map(terms.card, event.cards))} in the sleeve.", "dim")


@narrate.register
def _(event: events.TurnOrder, view: View) -> Told:
    return Told(
        "Turns: " + ", ".join(f"{ship} {terms.card(c)}" for ship, c in event.cards.items()) + ".", "dim"
    )


@narrate.register
def _(event: events.Shuffled, view: View) -> Told:
    return Told(
        "A joker has shown: the deck is shuffled." if event.joker else "The discards are shuffled.", "dim"
    )


@narrate.register
def _(event: events.Recovered, view: View) -> Told:
    gains = [f"gets the {terms.listed(event.systems)} back"] if event.systems else []
    if event.shields:
        gains.append("recharges its shields")
    if event.hull:
        gains.append(f"mends {event.hull} hull")
    return Told(f"{event.ship} {terms.listed(gains)}.", tone_for(view, event.ship, True))


@narrate.register
def _(event: events.Complication, view: View) -> Told:
    card = terms.card(event.card)
    if event.check is None:
        return Told(
            f"The {card} distracts {event.ship}, and spoils its aim this round.",
            tone_of_harm(view, event.ship),
        )
    dice = (f"{'Piloting' if event.kind == 'disaster' else 'Vigor'}: {terms.trait_roll(event.check)}",)
    if event.passed:
        tone: Tone = "plain" if _mine(view, event.ship) else "dim"
        return Told(f"{event.ship} rides out the {_TROUBLES[event.kind]} of the {card}.", tone, dice)
    return Told(f"The {card} brings {event.ship} a {_TROUBLES[event.kind]}.", "dim", dice)


@narrate.register
def _(event: events.Breach, view: View) -> Told:
    return Told(
        f"Disaster on {event.ship}: a breach costs {event.damage} hull.", tone_of_harm(view, event.ship)
    )


@narrate.register
def _(event: events.ClubDrawn, view: View) -> Told:
    text = f"{event.ship} draws the {terms.card(event.card)}: {_broken(event.system, 'offline')}."
    return Told(text, tone_of_harm(view, event.ship))


@narrate.register
def _(event: events.NoClubDrawn, view: View) -> Told:
    return Told(f"{event.ship} draws a card for each system, and none is a club.")


@narrate.register
def _(event: events.SystemLost, view: View) -> Told:
    return Told(
        f"Trouble on {event.ship}: {_broken(event.system, 'offline')}.", tone_of_harm(view, event.ship)
    )


@narrate.register
def _(event: events.Maneuver, view: View) -> Told:
    if event.won:
        text = f"{event.ship} outmaneuvers {event.target}, and takes the advantage."
    elif view.rules.stations:
        text = f"{event.ship} fails to outmaneuver {event.target}."
    else:
        text = f"{event.ship} fails to outmaneuver {event.target}, and its aim suffers."
    dice = terms.contest(event.contest, event.ship, event.target) if event.contest else ()
    return Told(text, tone_for(view, event.ship, event.won), dice)


@narrate.register
def _(event: events.Outrun, view: View) -> Told:
    lead = f"lead {event.lead} of {view.rules.turns.lead_to_escape}"
    tone = tone_for(view, event.ship, event.won)
    if event.target is None:
        return Told(f"{event.ship} pulls away with nobody able to chase: {lead}.", tone)
    how = "pulls away from" if event.won else "cannot shake"
    dice = terms.contest(event.contest, event.ship, event.target) if event.contest else ()
    return Told(f"{event.ship} {how} {event.target}: {lead}.", tone, dice)


@narrate.register
def _(event: events.Attack, view: View) -> Told:
    who = event.gunner if _mine(view, event.ship) else event.ship
    natural = {20: ": a 20 always hits", 1: ": a 1 always misses"}.get(event.roll, "")
    dice = [
        terms.d20_roll(D20Roll(event.roll, event.modifiers, event.roll + event.bonus)) + natural,
        f"against AC {event.ac} ({terms.modifiers(event.defence)}); {terms.percent(event.chance)} to hit",
    ]
    mark = f"the {event.aim} of {event.target}" if event.aim else event.target
    if not event.hit:
        return Told(f"{who} misses {mark} with the {event.weapon}.", "plain", tuple(dice))
    text = f"{who} hits {mark} with the {event.weapon}"
    if event.faces:
        plus = terms.signed(event.dice.plus) if event.dice.plus else ""
        dice.append(
            f"damage {terms.dice(event.dice)} rolls {'+'.join(map(str, event.faces))} {plus}".strip()
            + f"{', halved' if event.aim else ''} = {event.rolled}"
        )
        stopped = event.rolled - event.damage
        if stopped and not event.damage:
            return Told(f"{text}, but the shields stop all {stopped}.", "plain", tuple(dice))
        if not event.damage:
            return Told(f"{text}, but does no damage.", "plain", tuple(dice))
        text += f" for {event.damage}" + (f" (shields stop {stopped})" if stopped else "")
    return Told(text + ".", tone_of_harm(view, event.target), tuple(dice))


@narrate.register
def _(event: events.NoShot, view: View) -> Told:
    why = REASONS[event.reason]
    gun = f" with the {event.weapon}" if event.weapon else ""
    return Told(
        f"{event.ship} has no shot{gun}: {why[0].lower()}{why[1:]}",
        "plain" if _mine(view, event.ship) else "dim",
    )


@narrate.register
def _(event: events.Wound, view: View) -> Told:
    if event.system:
        result = _broken(event.system, event.fault)
    else:
        result = "it will carry the scar" if event.effect == "maimed" else "nothing more breaks"
    dice = f"2d6 rolls {'+'.join(map(str, event.faces))} = {event.roll}: {_WOUNDS[event.effect]}"
    return Told(f"{event.ship} is wounded: {result}.", tone_of_harm(view, event.ship), (dice,))


@narrate.register
def _(event: events.Disabled, view: View) -> Told:
    dice = (f"Vigor: {terms.trait_roll(event.check)}",) if event.check else ()
    if view.rules.stations:
        text = f"{event.ship} loses the {event.system} through round {event.round + event.rounds}."
    else:
        rounds = terms.count(event.rounds, "round")
        text = f"The pulse disables the {event.system} of {event.ship} for {rounds}."
    return Told(text, tone_of_harm(view, event.ship), dice)


@narrate.register
def _(event: events.Beam, view: View) -> Told:
    dice = terms.contest(event.contest, event.ship, event.target)
    if event.result == "slipped":
        return Told(f"{event.target} tears free of the beam.", "plain", dice)
    if event.result == "held":
        text = f"The beam holds {event.target}: no outrunning or jumping until the end of next round."
    else:
        text = f"The beam drags {event.target} into the bay of {event.ship}."
    return Told(text, tone_of_harm(view, event.target), dice)


@narrate.register
def _(event: events.Repair, view: View) -> Told:
    who = event.who if _mine(view, event.ship) else event.ship
    text = f"{who} {'repairs' if event.passed else 'fails to repair'} the {event.system}."
    dice = (f"Repair: {terms.trait_roll(event.check)}",) if event.check else ()
    return Told(text, tone_for(view, event.ship, event.passed), dice)


@narrate.register
def _(event: events.Scan, view: View) -> Told:
    who = event.who if _mine(view, event.ship) else event.ship
    if event.target is None:
        text = f"{who} sweeps for hidden ships, and finds {'something' if event.passed else 'nothing'}."
    elif not event.passed:
        text = f"{who} fails to scan {event.target}."
    elif event.lock:
        text = f"{who} scans {event.target} and locks on: {terms.signed(event.lock)} to hit."
    else:
        text = f"{who} scans {event.target}, and reads its loadout."
    dice = f"{terms.d20_roll(event.check)}, needing {event.difficulty}"
    return Told(text, tone_for(view, event.ship, event.passed), (dice,))


@narrate.register
def _(event: events.ShipOut, view: View) -> Told:
    if event.status == "gone":
        return Told(f"{event.ship} gets away.", "good" if _ours(view, event.ship) else "warn")
    what = "surrenders" if event.status == "surrendered" else f"is {event.status}"
    return Told(f"{event.ship} {what}.", tone_of_harm(view, event.ship))


@narrate.register
def _(event: events.PartingRoll, view: View) -> Told:
    text = "The courses diverge." if event.parted else "The ships stay locked together."
    return Told(text, "dim", (f"d6 rolls {event.roll}: the ships part on an odd number",))


@narrate.register
def _(event: events.FightEnded, view: View) -> Told:
    return Told(*_ENDINGS[event.reason])
