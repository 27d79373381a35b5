"""Describes what a choice would bring, in lines marked as good, bad or neutral."""

from collections.abc import Iterable
from dataclasses import replace

from game.rules.cards import Card
from game.rules.choice import Choice, Offer, Verb
from game.rules.effects import Effect
from game.rules.fight import forecast, preview
from game.rules.fight.state import Combatant, Fight
from game.rules.game_state import View
from game.rules.queries import about_fight
from game.ui.fight import short_words
from game.ui.kit.canvas import Line
from game.ui.kit.text_fit import shorten
from game.words import abilities, plan, terms
from game.words.narration import tell

_MOST_SOURCES = 3


def good(text: str) -> Line:
    return [("+ ", "good bold"), (text, "text")]


def bad(text: str) -> Line:
    return [("- ", "bad bold"), (text, "text")]


def plain(text: str) -> Line:
    return [("· ", "dim"), (text, "dim")]


def _who(names: tuple[str, ...], everyone: int) -> str:
    if len(names) == everyone > 1:
        return "both" if everyone == 2 else f"all {everyone}"
    return terms.listed(shorten(n, 16) for n in names) if len(names) < 3 else f"{len(names)} of {everyone}"


def _effect_lines(ship: Combatant, card: Card, effects: Iterable[Effect]) -> list[Line]:
    """Return a line for each source of these effects or, if there are many, one for their totals."""
    sources: dict[str, list[str]] = {}
    totals: dict[str, Effect] = {}
    marks = {mark.name for mark in card.marks}  # They have lines of their own.
    for effect in (effect for effect in effects if effect.source not in marks):
        if not (effect.stat.startswith("as_") or (effect.stat == "recharge" and not ship.design.shields)):
            sources.setdefault(effect.source, []).append(abilities.effect(effect, conditions=False))
            earlier = totals[effect.stat].amount if effect.stat in totals else 0
            totals[effect.stat] = replace(effect, amount=earlier + effect.amount)
    if len(sources) > _MOST_SOURCES:
        return [
            good(
                "in all: " + ", ".join(abilities.effect(total, conditions=False) for total in totals.values())
            )
        ]
    return [good(f"{source}: {', '.join(gains)}") for source, gains in sources.items()]


def card_lines(fight: Fight, card: Card, odds: forecast.CardOdds) -> list[Line]:
    foes, lines, hull = len(fight.foes(fight.player)), [], fight.player.hull
    if odds.take >= hull:
        lines.append([("! ", "bad bold"), (f"deadly: you have only {hull} hull", "bad bold")])
    if trouble := plan.complication(odds):
        lines.append(bad(trouble))
    if odds.before:
        lines.append(good(f"advantage over {_who(odds.before, foes)}"))
    if odds.after:
        lines.append(bad(f"acts after {_who(odds.after, foes)}"))
    idle = [system for system in fight.player.design.guns if system not in odds.guns]
    if idle and foes:
        lines.append(bad(f"cannot fire: {', '.join(idle)}" if odds.guns else "none of your weapons can fire"))
    lines += _effect_lines(
        fight.player, card, [effect for effect in odds.effects if effect.stat != "restore"]
    )
    lines += map(plain, plan.set_off(odds))
    if odds.restores:
        lines.append(good(f"restores the {terms.listed(odds.restores)}"))
    if odds.silenced:
        whom = "any enemy" if len(odds.silenced) == foes > 1 else _who(odds.silenced, foes)
        sure = all(fight.ships[name].scanned for name in odds.silenced)
        lines.append(good(f"{'no shot' if sure else 'likely no shot'} from {whom}"))
    if odds.unknown:
        lines.append(plain(f"face down: {_who(odds.unknown, foes)}"))
    take = ("about " if odds.guessed else "") + short_words.amount(odds.take)
    return [*lines, plain(f"damage: deal {short_words.amount(odds.deal)}, take {take}")]


def sleeve_lines(fight: Fight, card: Card, odds: forecast.CardOdds) -> list[Line]:
    lines = [bad(f"when played: {trouble}") for trouble in [plan.complication(odds)] if trouble]
    return lines + _effect_lines(fight.player, card, odds.effects)


def answer_line(view: View, fight: Fight, choice: Choice) -> Line:
    """Say what a trigger would do to the card that is picked."""
    event = about_fight.answer_event(fight, choice)
    told = tell(event, view) if event else None
    return [("► ", "accent bold"), (told.text if told else "Nothing would change.", "bright")]


def mark_lines(card: Card) -> list[Line]:
    return [[("* ", "accent bold"), (mark, "text")] for mark in abilities.marks(card)]


def speed_lines(fight: Fight, choice: Choice, odds: forecast.SpeedOdds) -> list[Line]:
    lines = []
    if foes := fight.foes(fight.player):
        fastest = max(foes, key=lambda foe: foe.velocity)
        roll = ", ".join(filter(None, [f"d{odds.die}", terms.modifiers(odds.modifiers)]))
        pace = f"The fastest enemy, {shorten(fastest.name, 16)}, makes {fastest.velocity}."
        lines.append([(f"{pace} Piloting {roll}.", "text")])
    if choice.what == "full":
        outrun = short_words.chances(about_fight.outrun_odds(fight))
        lines.append(
            [(f"Costs the pilot's slot action, and lets you try to outrun: {outrun} a try.", "warn")]
        )
    if odds.snapfire:
        lines.append([(f"Snapfire weapons are at {fight.rules.turns.snapfire:+} beyond short range.", "dim")])
    return [*lines, [("A success lets you choose your card. Each raise (4 more) draws another.", "dim")]]


def _maneuver_table(fight: Fight, foe: Combatant) -> list[Line]:
    """Tabulate what the player would deal, and take from an enemy, after each result of a maneuver."""

    def row(name: str, damage: list[float]) -> Line:
        return [
            ("  ", "text"),
            (name, "dim"),
            ("".join(short_words.amount(figure).rjust(8) for figure in damage), "bright"),
        ]

    rounds = about_fight.maneuver_previews(fight, foe)
    rows = [row("deal", [each.own.damage for each in rounds])]
    if not foe.acted:
        rows.append(row("take", [each.enemies[foe.name].damage for each in rounds]))
    heads = "".join(case.rjust(8) for case in ("win", "lose", "steady"))
    return [[], [("  ", "text"), ("if  " + heads, "dim")], *rows]


def move_lines(fight: Fight, choice: Choice) -> list[Line]:
    ship, rules = fight.player, fight.rules.turns
    if choice.verb == Verb.HOLD:
        threat = preview.rest_of_turn(fight, ship)
        shots = f"expect to deal {short_words.amount(threat.damage)} to {shorten(threat.target, 20)}"
        return [plain("Nothing is rolled."), good(shots) if threat.guns else bad("no weapon has a shot")]
    if choice.verb == Verb.OUTRUN:
        won, lost = about_fight.outrun_leads(fight)
        gone = won >= rules.lead_to_escape
        return [
            good("win: you are gone" if gone else f"win: your lead is {won} of {rules.lead_to_escape}"),
            bad(f"lose: your lead is {lost}"),
            plain(f"A lead of {rules.lead_to_escape} takes you out of the fight."),
        ]
    foe = fight.ships[choice.target]
    gain = "" if ship.has_advantage(foe) else "advantage, and "
    return [
        good(f"win: {gain}{rules.maneuver:+} to its shots"),
        bad(f"lose: {rules.maneuver:+} to your shots this round"),
        *_maneuver_table(fight, foe),
    ]


def silent_guns(offer: Offer) -> list[Line]:
    shots = [(choice.what, code) for choice, code in offer.items() if choice.verb == Verb.FIRE]
    able = {system for system, code in shots if code in (None, "fired")}
    reasons = {system: code for system, code in shots if system not in able}
    return [plain(f"{system}: {short_words.briefly(code)}") for system, code in reasons.items()]
