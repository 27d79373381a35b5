"""What another ship means to do and how to answer it, in the fullest words that fit its lane."""

from collections import Counter

from game.rules.abilities import Action
from game.rules.fight.plan_odds import ShipOdds
from game.rules.fight.state import Combatant, Fight
from game.rules.queries import about_plan
from game.ui.kit.canvas import Line, Span, width_of, wrap
from game.ui.kit.text_fit import shorten
from game.words import abilities, terms, threats

_NAME = 10
_INDENT = 2


def stop_chance(ship: Combatant, odds: ShipOdds) -> float:
    """Return the chance that a plan stops an intent or, if it has one, its sequel."""
    if odds.foiled:
        return 1.0
    return odds.spoiled if ship.intent and ship.intent.then else max(0.0, 1 - odds.acts)


def _deed(action: Action) -> str:
    if action.kind == "damage":
        return f"{action.amount} damage"
    if action.talent:
        times = f" ×{action.amount}" if action.amount > 1 else ""
        return f"{'plants ' if action.kind == 'plant' else ''}{action.talent.name}{times}"
    return "calls help" if action.kind == "call" else abilities.action(action)


def _brief_threat(fight: Fight, ship: Combatant, odds: ShipOdds) -> str:
    intent = ship.intent
    shots = Counter(threats.shot(gun) + ("!" if gun.pierces and not gun.reason else "") for gun in odds.guns)
    found = [shot if times == 1 else f"{shot} ×{times}" for shot, times in shots.items()]
    if intent is None:
        return f"maybe {', '.join(found)}" if found else "anything"
    if found and ship.target != fight.player.name:
        found[-1] += f" at {shorten(ship.target, _NAME)}"
    found += map(_deed, intent.do)
    if intent.screens:
        friend = not intent.fires and ship.target != ship.name
        found.append(f"◈{intent.screens}" + (f" for {shorten(ship.target, _NAME)}" if friend else ""))
    found += [abilities.effect(each) for each in intent.effects if each.stat == "ac" or not intent.fires]
    return ", ".join(found + ["repairs"] * intent.repairs + ["leaves"] * intent.leaves)


def _brief_sequel(ship: Combatant, named: bool) -> str:
    """Say what comes next round, with the dice of its guns. Its chance to hit is not yet known."""
    if not (ship.intent and (then := ship.intent.then)):
        return ""
    more = sum(effect.amount for effect in then.effects if effect.stat == "dice")
    weapons = [ship.design.guns[system].weapon for system in about_plan.next_guns(ship)]
    dice = Counter(
        f"{max(1, each.damage.count + more)}d{each.damage.sides}" if each.damage.count else each.family
        for each in weapons
    )
    found = [*(text if n == 1 else f"{text} ×{n}" for text, n in dice.items()), *map(_deed, then.do)]
    return "next " + ", ".join([then.name, *found] if named or not found else found)


def _answers(fight: Fight, ship: Combatant, odds: ShipOdds, short: bool) -> list[str]:
    """List the answers. Damage that must come first also needs a higher card, until the helm has one."""
    found = threats.answers(fight, ship, short)
    if short and ship.card and odds.first:
        rank = terms.card(ship.card.face)
        return [f"beat {rank} + {each[:-6]}" if each.endswith(" first") else each for each in found]
    return [each.removesuffix(" first") for each in found]


def _terse(text: str) -> str:
    for long, short in (
        ("damage", "dmg"),
        (" or lower", ""),
        ("helm ", "helm≤"),
        (" + ", "+"),
        ("beat ", ">"),
    ):
        text = text.replace(long, short)
    return text


def _wordings(fight: Fight, ship: Combatant, odds: ShipOdds) -> list[list[list[Span]]]:
    """List the ways to tell an intent that stands, the fullest first. Each is a list of paragraphs."""
    name = ship.intent.name if ship.intent else "face down"
    tone = "bad bold" if _is_threat(fight, ship, odds) else "text"
    brief, stopped = _brief_threat(fight, ship, odds), stop_chance(ship, odds) >= 0.5
    head: list[Span] = [(f"{name}: " if brief else name, "text italic"), (brief, tone)]
    full = head
    if ship.intent and brief:
        full = [head[0], (threats.threat(fight, ship, odds, named=True), tone)]
    answer = "good" if stopped else "player"
    short = _answers(fight, ship, odds, short=True)
    if ship.intent is None:
        short = ["working sensors would show its card"]

    def said(text: str, style: str, before: str = "") -> list[Span]:
        return [(before + text, style)] if text else []

    sequel, terse_sequel = _brief_sequel(ship, named=True), _brief_sequel(ship, named=False)
    coming = said(threats.next_card(fight, ship), "dim", "its next card: ")
    long = (
        terms.capital(terms.listed(_answers(fight, ship, odds, short=False), "or"))
        if ship.intent
        else short[0]
    )
    given = [said(text, "dim") for text in threats.handed_out(ship)]
    some = said(" | ".join(short), answer)
    few = " | ".join([each for each in short if not each.startswith("jam")] if ship.intent else [])
    least = said(_terse(few).replace(" | ", "|"), answer, "  ")
    return [
        [full, *given, said(sequel, "warn"), said(long, answer), coming],
        [full, said(sequel, "warn"), said(long, answer), coming],
        [full, said(sequel, "warn"), some, coming],
        [head, said(sequel, "warn"), some, coming],
        [head, said(sequel, "warn"), some],
        [[*head, *said(terse_sequel, "warn", "; ")], some],
        [[*head, *said(terse_sequel, "warn", "; ")], said(few, answer)],
        [[*head, *said(terse_sequel, "warn", "; "), *said(few, answer, "  ")]],
        [[*said(brief, tone), *said(terse_sequel, "warn", "; " if brief else ""), *said(few, answer, "  ")]],
        [[*said(_terse(brief), tone), *said(terse_sequel, "warn", " " if brief else ""), *least]],
    ]


def _is_threat(fight: Fight, ship: Combatant, odds: ShipOdds) -> bool:
    if ship.intent is None:
        return True
    harms = any(not gun.reason for gun in odds.guns) or any(a.target != "self" for a in ship.intent.do)
    return ship.side == "enemy" and harms


def _laid_out(paragraphs: list[list[Span]], width: int) -> list[Line]:
    lines: list[Line] = []
    for spans in paragraphs:
        if sum(width_of(text) for text, _ in spans) > width:
            lines += wrap(spans, width)
        elif spans:
            lines.append(spans)
    return lines


def intent_lines(fight: Fight, ship: Combatant, odds: ShipOdds | None, width: int, rows: int) -> list[Line]:
    """Tell a ship's intent under a plan. Without odds, as while the dice play out, give its name alone."""
    name = ship.intent.name if ship.intent else "face down" if ship.face_down else ""
    if foiled := ship.foiled or (odds.foiled if odds else None):
        tone = "good" if ship.side == "enemy" else "warn"
        return [
            [("✓ ", f"{tone} bold"), (threats.FOILS[foiled], f"{tone} bold"), (f": {name}", "dim italic")]
        ]
    if odds is None:
        return [[(" " * _INDENT + name, "dim italic" if ship.acted else "text italic")]]
    *fuller, tersest = _wordings(fight, ship, odds)
    fitting = (lines for each in fuller if len(lines := _laid_out(each, width - _INDENT)) <= rows)
    lines = next(fitting, _laid_out(tersest, width - _INDENT) if rows > 1 else tersest)
    sign = ("◄ ", "bad bold") if _is_threat(fight, ship, odds) else ("· ", "dim")
    return [[(" " * _INDENT, "text") if n else sign, *line] for n, line in enumerate(lines[:rows])]
