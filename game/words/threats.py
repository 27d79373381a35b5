"""Intents in words and numbers, with the answers to each; and the phases of a boss."""

from dataclasses import replace
from typing import NamedTuple

from game.rules.abilities import Action, Talent
from game.rules.cards import RANKS
from game.rules.design import ENGINES, SENSORS, SHIELDS
from game.rules.fight import intents, stations
from game.rules.fight.boosts import boost, want_of
from game.rules.fight.plan_odds import GunOdds, ShipOdds
from game.rules.fight.state import Combatant, Fight, Foil
from game.rules.intent import ALL_GUNS, BossPhase, Intent
from game.rules.queries import about_fight
from game.rules.queries.about_plan import cards_held, ranks_beyond
from game.rules.tables import Rules
from game.words import abilities, terms, wants
from game.words.reasons import SHORT_REASONS
from game.words.terms import listed, percent

FOILS: dict[Foil, str] = {
    "jammed": "jammed",
    "spoiled": "spoiled",
    "out_of_reach": "out of reach",
    "pinned": "cannot leave",
    "broken": "broken off",
}
NO_JAM = "your sensors cannot jam this round."
_FAMILIES = {
    ALL_GUNS: "every gun",
    "laser": "its lasers",
    "radium": "its radium cannon",
    "ordnance": "its ordnance",
    "emp": "its EMP",
    "beam": "its beam",
}


def with_your_cards(action: Action) -> str:
    """Say what an enemy's action does to the player's cards. Empty for an action of any other sort."""
    if action.kind == "draw":
        return f"deals you {terms.count(action.amount, 'card')}"
    if action.kind in ("discard", "mark", "rank", "copy"):
        return abilities.action(action).replace(" its ", " your ")
    return ""


def _deed(action: Action, target: str) -> str:
    """One action of an intent. `target` is the name of its target, or `you`."""
    whom = {"other": target, "enemies": "each enemy", "allies": "each ally"}.get(action.target)
    if whom is None:
        return abilities.action(action)
    if action.kind == "damage":
        return f"does {action.amount} damage to {whom}, past any shields"
    if action.kind == "plant" and action.talent:
        whose = "your" if whom == "you" else f"{whom}'s"
        copies = f"{action.amount} × " if action.amount > 1 else ""
        return f"slips {copies}{action.talent.name} into {whose} next hand"
    if action.kind == "break":
        return f"puts {terms.count(action.amount, 'system')} of {'yours' if whom == 'you' else whom} offline"
    if whom == "you" and (meddling := with_your_cards(action)):
        return meddling
    return f"{'your ship' if whom == 'you' else whom} {abilities.action(action)}"


def _besides_guns(intent: Intent, target: str, screened: str) -> list[str]:
    found = [_deed(action, target) for action in intent.do]
    if intent.screens:
        found.append(f"screens {screened} for {intent.screens}")
    if intent.repairs:
        found.append("repairs a system")
    if intent.leaves:
        found.append("leaves the fight")
    return found


def does(intent: Intent) -> str:
    """What an intent does, apart from any fight: `fires every gun (+4 to hit)`."""
    bonuses, found = ", ".join(map(abilities.effect, intent.effects)), []
    if intent.fires:
        guns = listed(_FAMILIES.get(name, f"its {name}") for name in intent.fires)
        found.append(f"fires {guns}" + (f" ({bonuses})" if bonuses else ""))
    elif bonuses:
        found.append(bonuses)
    return ", ".join(found + _besides_guns(intent, "you", "a friend" if intent.lends else "itself"))


def sequel(intent: Intent) -> str:
    """What comes next round unless the intent is foiled; empty if its next card decides."""
    if intent.then is None:
        return ""
    deeds = does(intent.then)
    return f"next round, {intent.then.name}" + (f": {deeds}" if deeds else "")


def stand_off(rules: Rules, intent: Intent, target: Combatant | None = None) -> str:
    """The helm cards that are out of an intent's reach, such as `7 or lower`; empty if none is.

    Given the intent's target, it heeds whatever moves that ship's range.
    """
    if intent.reach == "any":
        return ""
    far = ranks_beyond(rules, intent.reach, target)
    return f"{far[-1]} or lower" if far else ""


def weaknesses(
    rules: Rules, intent: Intent, lost: int = 0, short: bool = False, target: Combatant | None = None
) -> list[str]:
    """The answers that an intent's own data gives. `lost` is the hull that its ship has lost this round."""
    found = []
    if cards := stand_off(rules, intent, target):
        found.append(f"helm {cards}" if short else f"stand off with {cards} at the helm")
    if intent.spoiled_by:
        damage = f"{max(1, intent.spoiled_by - lost)} damage"
        if short:
            found.append(damage if intent.then else f"{damage} first")
        else:
            found.append(f"spoil it with {damage} {'this round' if intent.then else 'before it acts'}")
    if intent.leaves:
        found.append("stop its engines" if short else "put its engines out or hold it in a beam")
    return found


def in_full(rules: Rules, intent: Intent) -> str:
    """An intent for the reference: its name, what it does, its answers, and the same for what follows."""
    facts = [does(intent), listed(weaknesses(rules, intent), "or")]
    said = f"{intent.name}: {'; '.join(filter(None, facts)) or 'nothing yet'}"
    return f"{said}. Next round, {in_full(rules, intent.then)}" if intent.then else said


def suits(intent: Intent) -> str:
    return "".join(terms.SUIT_SIGNS[suit] for suit in intent.suits)


def _outflank(fight: Fight, ship: Combatant, short: bool) -> list[str]:
    """Fixed guns fire only with advantage, which a higher card at the helm takes from them."""
    guns = [ship.design.guns[system] for system in ship.volley if system in ship.design.guns]
    fixed = guns and all(gun.fixed for gun in guns) and ship.amount("gimbal") <= 0
    if not (fixed and ship.target == fight.player.name):
        return []
    answer = "act first" if short else "act before it or outmaneuver it, as its guns are fixed"
    # A shot that is never fired does not foil the intent, so what it leads to still comes.
    return [f"{answer} (this shot only)" if ship.intent and ship.intent.then else answer]


def _is_idle(intent: Intent) -> bool:
    """Whether an intent does nothing at all, so that nothing is gained by stopping it."""
    return not (does(intent) or intent.then)


def _holds_jam(fight: Fight, ship: Combatant) -> bool:
    player = fight.player
    return any(boost(player, SENSORS, card, ship).amount("jam") > 0 for card in cards_held(player))


def _jam(fight: Fight, ship: Combatant, short: bool) -> list[str]:
    player = fight.player
    if not (ship.card and player.scanners and SENSORS in stations.names(player)):
        return []
    want = want_of(player, SENSORS)
    given = sum(effect.amount for effect in want.gives if effect.stat == "jam")
    if given <= 0 or given + fight.player.amount("jam") <= 0:
        return []
    if want.match == "above_target" and ship.card.rank not in RANKS[:-1]:
        return []
    if short:
        return [f"jam {wants.short_want(want).replace('its card', ship.card.rank)}"]
    card = wants.want(want).replace("the target's card", f"its {ship.card.rank}")
    return [f"jam it with {card}"]


def answers(fight: Fight, ship: Combatant, short: bool = False) -> list[str]:
    """What would bring an enemy's intent to nothing. A kill always does, and is not listed."""
    if ship.intent is None or ship.foiled or ship.side == "player" or _is_idle(ship.intent):
        return []
    # Only the helm of its target can stand off.
    intent = ship.intent if ship.target == fight.player.name else replace(ship.intent, reach="any")
    found = weaknesses(fight.rules, intent, ship.lost, short, fight.player)
    return found + _outflank(fight, ship, short) + _jam(fight, ship, short)


def blunting(fight: Fight, ship: Combatant, odds: ShipOdds) -> list[str]:
    """What would lessen a shot at the player that nothing in this hand can stop. Empty for any other."""
    guns, jam = [gun for gun in odds.guns if not gun.reason], _jam(fight, ship, short=True)
    if not guns or ship.side == "player" or ship.intent is None or ship.target != fight.player.name:
        return []
    if answers(fight, ship, short=True) not in ([], jam) or (jam and _holds_jam(fight, ship)):
        return []
    player, found = fight.player, []
    if player.works(SHIELDS) and any(gun.dice and not gun.pierces for gun in guns):
        found.append("shields")
    if player.works(ENGINES):
        found.append("engines")
    return found


def endings(ship: Combatant, odds: ShipOdds) -> dict[str, float]:
    """The chance of each way in which a plan puts a ship out, by its verb."""
    return {"break" if ship.phases_left else "kill": odds.out - odds.captured, "take": odds.captured}


def shot(gun: GunOdds) -> str:
    """A shot in a few characters: `55% 4d8`, or why there is none."""
    if gun.reason:
        return SHORT_REASONS[gun.reason]
    if gun.grab is not None:
        return f"{percent(gun.grab)} grab"
    if gun.dice is None:
        return f"{percent(gun.hit)} {'pulse' if gun.knocks else 'to hit'}"
    return f"{percent(gun.hit)} {'half ' if gun.halved else ''}{terms.dice(gun.dice)}"


def _volley(guns: tuple[GunOdds, ...], named: bool) -> list[str]:
    """Each shot, with those that are alike counted together."""
    shots: dict[str, int] = {}
    for gun in guns:
        said = shot(gun) + (" past shields" if gun.pierces and not gun.reason else "")
        if named:
            said = f"{gun.weapon.rstrip('0123456789 ')} {said}"
        shots[said] = shots.get(said, 0) + 1
    return [said if times == 1 else f"{said} ×{times}" for said, times in shots.items()]


def threat(fight: Fight, ship: Combatant, odds: ShipOdds, named: bool = False) -> str:
    """What a ship will do under a plan, in numbers: `55% 4d8`. `named` gives each gun its name."""
    intent, shots = ship.intent, _volley(odds.guns, named)
    if intent is None:
        return "card face down" + (f"; might be {', '.join(shots)}" if shots else "")
    if foiled := ship.foiled or odds.foiled:
        return FOILS[foiled]
    target = "you" if ship.target == fight.player.name else ship.target
    if shots and target != "you":
        shots[-1] += f" at {target}"
    guarded = [abilities.effect(each) for each in intent.effects if each.stat == "ac" or not intent.fires]
    screened = "itself" if not intent.lends or ship.target == ship.name else target
    found = [*shots, *guarded, *_besides_guns(intent, target, screened)]
    if intent.then:
        found.append(f"next round “{intent.then.name}”")
    return ", ".join(found) or "nothing"


def handed_out(ship: Combatant) -> list[str]:
    """A line for each talent that a ship's intent would hand out, with what that does."""
    given = [action.talent for action in (ship.intent.do if ship.intent else ()) if action.talent]
    return [f"{talent.name}: {talent.text or abilities.exactly(talent)}" for talent in given]


def next_card(fight: Fight, ship: Combatant) -> str:
    """The next card of a scanned ship and its usual meaning: `K♠ broadside`. Empty if it is not known."""
    if not (ship.hand and ship.intent and fight.rules.stations):
        return ""
    card, meant = ship.hand[0], intents.meaning(fight.rules.stations, ship.design, ship.stage, ship.hand[0])
    return f"{terms.card(card.face)} {(ship.intent.then or meant).name}"


def rule(phase: BossPhase) -> str:
    """The rule of a boss's phase, with its name; empty if it has none."""
    return _named_rule(phase.rule) if phase.rule else ""


def rule_text(talent: Talent) -> str:
    return talent.text or f"{terms.capital(abilities.exactly(talent))}."


def _named_rule(talent: Talent) -> str:
    return f"{talent.name}: {rule_text(talent)}"


def traits(ship: Combatant) -> list[Talent]:
    """The talents that another ship has as a ship, and has not lost."""
    return [trait for trait in ship.design.traits if trait.name not in ship.design.muted]


def trait_rules(ship: Combatant) -> list[str]:
    return [_named_rule(trait) for trait in traits(ship)]


def statuses(ship: Combatant) -> list[Talent]:
    """List what a ship has gained in this fight, for good or ill."""
    return [change.gained for change in ship.changes if change.gained]


def own_statuses(fight: Fight, ship: Combatant) -> list[Talent]:
    """List the player's statuses, but for those by which a boss's rule holds in every round."""
    rules = [boss.design.phases[boss.stage].rule for boss in fight.fighting() if boss.design.phases]
    always = [t for rule in rules if rule for t in rule.triggers if t.on == "dealt" and not t.when]
    told = {action.talent.name for trigger in always for action in trigger.do if action.talent}
    return [status for status in statuses(ship) if status.name not in told]


def _shots_do(percent: int) -> str:
    return f"shots do only {max(0, 100 + percent)}% damage" if percent < 0 else f"shots do {percent}% more"


class PassingRule(NamedTuple):
    name: str
    text: str
    gist: str


def this_round(fight: Fight) -> list[PassingRule]:
    """List the rules that now change the damage to an enemy, or stop a jam and are no section's own."""
    foes, player, found = fight.foes(fight.player), fight.player, []
    for foe in foes:
        whom = f" to {foe.name}" if len(foes) > 1 else ""
        for source, amount in about_fight.exposures(foe).items():
            text = f"{_shots_do(amount)}{whom} this round."
            found.append(PassingRule(source, text, f"{max(0, 100 + amount)}% damage"))
    standing = {talent.name for talent in statuses(player) if talent not in own_statuses(fight, player)}
    blockers = [source for source in about_fight.jam_blockers(player) if source not in standing]
    return found + [PassingRule(source, NO_JAM, "no jam") for source in blockers]


def opening_guard(boss: Combatant, when: str) -> str:
    """Say what guards a boss in a section's first round, which is `when`. Empty if nothing does."""
    found = about_fight.exposures(boss, new_section=True) if boss.design.phases else {}
    return " ".join(f"{source}: {_shots_do(amount)} {when}." for source, amount in found.items())


def phase(ship: Combatant) -> str:
    """Such as `The Registry, 2 of 3`. Empty for a ship that is no boss."""
    phases = ship.design.phases
    return f"{phases[ship.stage].name}, {ship.stage + 1} of {len(phases)}" if phases else ""


def phase_rule(ship: Combatant) -> str:
    """The rule that a boss is under now; empty if there is none."""
    return rule(ship.design.phases[ship.stage]) if ship.design.phases else ""
