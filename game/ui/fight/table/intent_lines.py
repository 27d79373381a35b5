"""What another ship means to do and how to answer it, in the fullest words that fit its lane."""

from collections import Counter
from dataclasses import replace
from itertools import chain

from game.rules.abilities import Action
from game.rules.fight.plan_odds import ShipOdds
from game.rules.fight.state import Combatant, Fight
from game.rules.queries import about_plan
from game.ui.fight.short_words import ship_name
from game.ui.kit.canvas import Line, Span, width_of, wrap
from game.ui.kit.text_fit import could_fit
from game.words import abilities, terms, threats

_NAME = 10
_INDENT = 2


def stop_chance(ship: Combatant, odds: ShipOdds) -> float:
    """Return the chance that a plan stops an intent or, if it has one, its sequel."""
    if odds.foiled:
        return 1.0
    return odds.spoiled if ship.intent and ship.intent.then else max(0.0, 1 - odds.acts)


def _deed(action: Action) -> str:
    if action.kind == "damage" and action.target == "self":
        return f"loses {action.amount} hull"
    if action.kind == "damage":
        return f"{action.amount} to its allies" if action.target == "allies" else f"{action.amount} damage"
    if action.kind == "mend" and action.target == "allies":
        return f"mends its allies {action.amount}"
    if action.kind == "break" and action.target != "self":
        return f"knocks out {terms.count(action.amount, 'system')}"
    if action.talent:
        times = f" ×{action.amount}" if action.amount > 1 else ""
        return f"{'plants ' if action.kind == 'plant' else ''}{action.talent.name}{times}"
    if action.kind == "call":
        return "calls help"
    if action.target == "allies":
        return f"each ally {abilities.action(action)}"
    return (threats.with_your_cards(action) if action.target != "self" else "") or abilities.action(action)


def _full_threat(fight: Fight, ship: Combatant, odds: ShipOdds) -> str:
    """Say what a ship does this round, with the names of its guns. Its sequel has a line of its own."""
    now = ship.copy()
    now.intent = ship.intent and replace(ship.intent, then=None)
    return threats.threat(fight, now, odds, named=True)


def _brief_deeds(fight: Fight, ship: Combatant, odds: ShipOdds, *, targets: bool = True) -> list[str]:
    """List what a ship does this round, each in a few words. `targets` names any that is not the player."""
    intent = ship.intent
    shots = Counter(threats.shot(gun) + ("!" if gun.pierces else "") for gun in odds.guns if not gun.reason)
    found = [shot if times == 1 else f"{shot} ×{times}" for shot, times in shots.items()]
    if intent is None:
        return [f"maybe {found[0]}", *found[1:]] if found else ["anything"]
    if targets and found and ship.target != fight.player.name:
        found[-1] += f" at {ship_name(fight, ship.target, _NAME)}"
    if odds.guns and not found:
        behind = odds.guns[0].reason == "needs_advantage" and ship.target == fight.player.name
        found.append(f"no shot ({'you act first' if behind else threats.shot(odds.guns[0])})")
    found += map(_deed, intent.do)
    if intent.screens:
        friend = targets and intent.lends and ship.target != ship.name
        found.append(
            f"screen {intent.screens}" + (f" for {ship_name(fight, ship.target, _NAME)}" if friend else "")
        )
    found += [abilities.effect(each) for each in intent.effects if each.stat == "ac" or not intent.fires]
    if intent.repairs:
        found.append("fixes a system")
    if intent.leaves:
        found.append("leaves")
    return found


def _sequel(fight: Fight, ship: Combatant) -> tuple[str, str]:
    """Say what comes next round, in full and in brief. Its chance to hit is not yet known."""
    if not (ship.intent and (then := ship.intent.then)):
        return "", ""
    shots = about_plan.next_shots(fight, ship)
    dice = Counter(terms.dice(each) if each.count else family for family, each in shots)
    deeds = ", ".join(
        [*(text if n == 1 else f"{text} ×{n}" for text, n in dice.items()), *map(_deed, then.do)]
    )
    return f"next round, {then.name}" + (f": {deeds}" if deeds else ""), f"next: {deeds or then.name}"


def _answers(fight: Fight, ship: Combatant, odds: ShipOdds) -> tuple[list[str], list[str]]:
    """List the answers in short, and the chief of them in signs. Damage may need a higher card too."""
    intent, short, signs = ship.intent, list[str](), list[str]()
    if intent is None or ship.card is None or ship.side == "player":
        return [], []
    if ship.target == fight.player.name and (cards := threats.stand_off(fight.rules, intent, fight.player)):
        short.append(f"helm {cards}")
        signs.append(f"helm 2-{cards.split()[0]}".replace("2-2", "2"))
    if intent.spoiled_by:
        deal, behind = f"deal {max(1, intent.spoiled_by - ship.lost)}", odds.first and not intent.then
        short.append(f"beat {terms.card(ship.card.face)} and {deal}" if behind else deal)
        signs.append(f"{deal} first" if behind else deal)
    rest = ship.copy()
    rest.intent = replace(intent, reach="any", spoiled_by=0)
    others = [each.replace(" >", ">") for each in threats.answers(fight, rest, short=True)]
    return short + others, signs or others[:1]


def _wordings(fight: Fight, ship: Combatant, odds: ShipOdds) -> list[list[list[Span]]]:
    """List the ways to tell an intent that stands, the fullest first. Each is a list of paragraphs."""

    def said(text: str, style: str, before: str = "") -> list[Span]:
        return [(before, "dim"), (text, style)] if text else []

    name, brief = ship.intent.name if ship.intent else "face down", ", ".join(_brief_deeds(fight, ship, odds))
    tone = "bad bold" if _is_threat(fight, ship, odds) else "text"
    bare = said(brief, tone)
    spoiling = ship.intent and ship.intent.spoiled_by and stop_chance(ship, odds) >= 0.5
    head = [(f"{name}: " if brief else name, "text italic"), *bare]
    full = [head[0], (_full_threat(fight, ship, odds), tone)] if brief and ship.intent else head
    given = [said(text, "dim") for text in threats.handed_out(ship)]
    (sequel, soon), coming = _sequel(fight, ship), said(threats.next_card(fight, ship), "text", "next card: ")
    later, after = said(sequel, "warn"), said(soon, "warn", "; ")
    terse = bare + after if brief else after[1:]
    (short, signs), style = (
        _answers(fight, ship, odds),
        "good" if spoiling else "player",
    )
    lead = "stop it: "
    if blunting := threats.blunting(fight, ship, odds):
        lead, short, signs = "blunt it: ", blunting, blunting[:1]
    answers, chief = said(", ".join(short), style, lead), said(", ".join(signs), style, lead)
    # Without its lead, a station that blunts the shot would read as something that the ship does.
    tail, bare_tail = ([] if blunting else said("|".join(signs), style, gap) for gap in ("  stop: ", "  "))
    deeds = _brief_deeds(fight, ship, odds, targets=False)
    clipped = [
        ", ".join(deeds[:n]) + (" +more" if deeds[n:] or soon else "") for n in range(len(deeds), 0, -1)
    ]
    if ship.intent is None:
        answers = chief = said("working sensors would show its card", "dim")
    return [
        [full, *given, later, answers, coming],
        [full, later, answers, coming],
        [head, later, answers, coming],
        [head + after, answers, coming],
        [full, later, answers],
        [head + after, answers],
        [head + after, chief],
        [terse, answers],
        [terse, chief],
        [head + after + tail],
        [(terse or head) + tail],
        [(terse or head) + bare_tail],
        [terse or head],
        [(bare or head) + said("more next" if soon else "", "warn", "; ")],
        *([said(text, tone)] for text in clipped),
    ]


def _is_threat(fight: Fight, ship: Combatant, odds: ShipOdds) -> bool:
    if ship.intent is None:
        return True
    harms = any(not gun.reason for gun in odds.guns) or any(a.target != "self" for a in ship.intent.do)
    return ship.side == "enemy" and harms


def _best_fit(wordings: list[list[list[Span]]], width: int, rows: int) -> list[Line]:
    """Lay out the fullest wording that fits.

    In two rows, one whose every paragraph has a line to itself is the easiest to scan, even if it says less.
    """
    said = [[spans for spans in wording if spans] for wording in wordings]
    pairs = [each for each in said if len(each) == rows == 2]
    for paragraphs in (*pairs, *said):
        if len(paragraphs) <= rows and could_fit(chain(*paragraphs), width, rows):
            lines = [line for spans in paragraphs for line in wrap(spans, width)]
            if len(lines) <= rows:
                return lines
    return wordings[-1]


def intent_lines(fight: Fight, ship: Combatant, odds: ShipOdds | None, width: int, rows: int) -> list[Line]:
    """Tell a ship's intent under a plan. Without odds, as while the dice play out, give its name alone."""
    name = ship.intent.name if ship.intent else "face down" if ship.face_down else ""
    if foiled := ship.foiled or (odds.foiled if odds else None):
        tick, tone = ("✓", "good") if ship.side == "enemy" else ("✗", "warn")
        said = f"{tick} {threats.FOILS[foiled]}"
        return [
            [
                (said, f"{tone} bold"),
                (f": {name}" if width_of(f"{said}: {name}") <= width else "", "dim italic"),
            ]
        ]
    if odds is None:
        return [[(" " * _INDENT + name, "dim italic" if ship.acted else "text italic")]]
    lines = _best_fit(_wordings(fight, ship, odds), width - _INDENT, rows)
    sign = ("◄ ", "bad bold") if _is_threat(fight, ship, odds) else ("· ", "dim")
    return [[(" " * _INDENT, "text") if n else sign, *line] for n, line in enumerate(lines[:rows])]
