"""What the player is asked in each phase, worked out once: every option with its odds, words and picture."""

from dataclasses import dataclass, field
from functools import cached_property

from game.rules import engine
from game.rules.cards import RANK, SUIT, Card
from game.rules.choice import Choice, Offer
from game.rules.fight import forecast
from game.rules.fight.options import END, ORDERS, OUTRUN
from game.rules.fight.state import Combatant, Fight
from game.rules.state import View
from game.rules.travel.jumps import hours_to_climb, well_risk
from game.ui.fight import labels
from game.ui.fight.scene import Scene, foresee
from game.ui.kit.canvas import Line
from game.words import choices, odds_lines, terms

JUMP = Choice("jump")
"""Stands for every jump, and leads to the map."""

BY_HAND = Choice("by hand")
"""Leads to the weapons."""


@dataclass
class Option:
    fight: Fight
    choice: Choice
    label: str
    closed: str = ""
    """Why it cannot be chosen."""
    odds: object = None
    note: str = ""
    lines: list[Line] = field(default_factory=list)
    """Its consequences, the weightiest first."""
    own: Combatant | None = None
    """The player's ship as it would then be."""
    targets: tuple[str, ...] = ()

    @cached_property
    def scene(self) -> Scene:
        return foresee(self.fight, self.own, self.targets)


def _good(text: str) -> Line:
    return [("+ ", "good bold"), (text, "text")]


def _bad(text: str) -> Line:
    return [("- ", "bad bold"), (text, "text")]


def _plain(text: str) -> Line:
    return [("· ", "dim"), (text, "dim")]


def _who(names: tuple[str, ...], everyone: int) -> str:
    if len(names) == everyone > 1:
        return "both" if everyone == 2 else f"all {everyone}"
    return (
        terms.listed(labels.shorten(n, 16) for n in names)
        if len(names) < 3
        else f"{len(names)} of {everyone}"
    )


def _card_lines(fight: Fight, odds: forecast.CardOdds) -> list[Line]:
    foes, lines = len(fight.foes(fight.player)), []
    if trouble := odds_lines.complication(odds):
        lines.append(_bad(trouble))
    if odds.before:
        lines.append(_good(f"advantage over {_who(odds.before, foes)}"))
    if odds.after:
        lines.append(_bad(f"acts after {_who(odds.after, foes)}"))
    boons: dict[str, list[str]] = {}
    for effect in odds.effects:
        idle_shields = effect.stat == "recharge" and not fight.player.design.shields
        if not (idle_shields or effect.stat == "restore" or effect.stat.startswith("as_")):
            boons.setdefault(effect.source, []).append(terms.effect(effect, conditions=False))
    lines += [_good(f"{source}: {', '.join(gains)}") for source, gains in boons.items()]
    if odds.restores:
        lines.append(_good(f"restores the {terms.listed(odds.restores)}"))
    idle = [system for system in fight.player.design.guns if system not in odds.guns]
    if idle and foes:
        lines.append(
            _bad(f"cannot fire: {', '.join(idle)}" if odds.guns else "none of your weapons can fire")
        )
    if odds.silenced:
        lines.append(_good(f"no shot at you from {_who(odds.silenced, foes)}"))
    if odds.unknown:
        lines.append(_plain(f"face down: {_who(odds.unknown, foes)}"))
    take = "about " * odds.guessed + labels.amount(odds.take)
    return [*lines, _plain(f"expect to deal {labels.amount(odds.deal)} damage, and take {take}")]


def _sleeve_lines(ship: Combatant, card: Card) -> list[Line]:
    effects = [
        e for index in (ship.rules.index, ship.design.index) for group in index.values() for e in group
    ]
    mine = [e for e in effects if e.when and e.when <= {SUIT[card], "sleeved"}]
    lines = [_good(f"{effect.source}: {terms.effect(effect, conditions=False)}") for effect in mine]
    if SUIT[card] == "club":
        lines.append(_bad(f"a club: {ship.rules.rounds.clubs[RANK[card]].kind} when it is played"))
    return [*lines, _plain("Play it in any later round of this fight, even if the Piloting check fails.")]


def _speed_lines(fight: Fight, option: Option, odds: forecast.SpeedOdds) -> list[Line]:
    lines = []
    if foes := fight.foes(fight.player):
        fastest = max(foes, key=lambda foe: foe.velocity)
        sum_ = terms.modifiers(odds.modifiers)
        pace = f"The fastest enemy, {labels.shorten(fastest.name, 16)}, makes {fastest.velocity}."
        lines.append([(f"{pace} Piloting d{odds.die}{', ' * bool(sum_)}{sum_}.", "text")])
    if option.choice.what == "full":
        outrun = labels.chances(forecast.odds(fight, OUTRUN))
        lines.append(
            [(f"Costs the pilot's slot action, and lets you try to outrun: {outrun} a try.", "warn")]
        )
    if odds.snapfire:
        lines.append([(f"Snapfire weapons are at {fight.rules.turns.snapfire:+} beyond short range.", "dim")])
    return [*lines, [("Success lets you choose your card, and each raise draws another.", "dim")]]


def _jump(view: View, fight: Fight, offer: Offer) -> Option:
    option = Option(fight, JUMP, "Jump now")
    if code := offer.get(JUMP):
        option.closed = choices.reason(view, JUMP, code)
    hours = hours_to_climb(view)
    danger = (
        f"{well_risk(view)}% of jumps from here scatter the ship far off, and most of those wreck the drive."
    )
    option.lines = [
        [(danger, "warn")] if hours else [("No gravity well holds you: a jump ends this fight.", "good")],
        [
            (
                f"Safe in {terms.count(hours, 'round')}. " * bool(hours)
                + "You pick the hex on the map first.",
                "dim",
            )
        ],
    ]
    return option


def _prospects(foe: Combatant, cases: dict[str, Combatant]) -> list[Line]:
    """What the player's ship would deal to an enemy in each case, and take from it."""

    def row(name: str, damage: list[float]) -> Line:
        cells = [
            [(f"{figure:5.1f} ", "bright"), (case, "dim")] for figure, case in zip(damage, cases, strict=True)
        ]
        return [("  ", "text"), (name, "dim"), *(span for cell in cells for span in cell)]

    rows = [row("deal", [forecast.threat(ship, foe).damage for ship in cases.values()])]
    if not foe.acted:
        rows.append(row("take", [forecast.threat(foe, ship).damage for ship in cases.values()]))
    return [[], *rows]


def _move_lines(fight: Fight, option: Option) -> list[Line]:
    ship, rules, choice = fight.player, fight.rules.turns, option.choice
    if choice.verb == "hold":
        best = max(fight.foes(ship), key=lambda foe: forecast.threat(ship, foe).damage)
        threat = forecast.threat(ship, best)
        guns = f"the {terms.listed(threat.guns)}" if len(threat.guns) < 4 else f"{len(threat.guns)} weapons"
        shots = f"deal {threat.damage:.1f} with {guns}"
        return [_plain("Nothing is rolled."), _good(shots) if threat.guns else _bad("no weapon has a shot")]
    if choice.verb == "outrun":
        gone = ship.lead + 1 >= rules.lead_to_escape
        return [
            _good(
                "win: you are gone"
                if gone
                else f"win: your lead is {ship.lead + 1} of {rules.lead_to_escape}"
            ),
            _bad(f"lose: your lead is {max(0, ship.lead - 1)}"),
            _plain(f"A lead of {rules.lead_to_escape} takes you out of the fight."),
        ]
    foe, won, lost = fight.ships[choice.target], ship.copy(), ship.copy()
    won.outflanked = won.evading = foe.name
    lost.fumbled = True
    gain = "" if ship.has_advantage(foe) else "advantage, and "
    return [
        _good(f"won: {gain}{rules.maneuver:+} to its shots"),
        _bad(f"lost: {rules.maneuver:+} to your shots this round"),
        *_prospects(foe, {"won": won, "lost": lost, "steady": ship}),
    ]


def _option(view: View, fight: Fight, choice: Choice, code: str | None) -> Option:
    ship = fight.player
    option = Option(
        fight, choice, choices.label(view, choice), choices.reason(view, choice, code) if code else ""
    )
    option.odds = odds = engine.odds(view, choice) if code in (None, "stuck") else None
    option.note = labels.briefly(code) or labels.chances(odds)
    match choice.verb, odds:
        case "speed", forecast.SpeedOdds():
            option.lines, option.own = _speed_lines(fight, option, odds), ship.copy()
            option.own.speed = next(speed for speed in fight.rules.rounds.speeds if speed == choice.what)
        case "card", forecast.CardOdds():
            option.lines, option.own = _card_lines(fight, odds), forecast.with_card(ship, choice.what)
            option.note = terms.RANGES[odds.range] + f", {odds.to_hit:+} to hit" * bool(odds.to_hit)
        case "sleeve", _:
            option.lines = _sleeve_lines(ship, choice.what)
            option.note = terms.RANGES[fight.rules.rounds.ranges[RANK[choice.what]]]
        case "hold" | "outrun" | "maneuver", _:
            option.lines, option.targets = _move_lines(fight, option), (choice.target,)
        case "disable", _:
            option.targets = (ship.aim,)
            option.lines = [_good(labels.loss(ship, choice.what))]
            option.lines += [_plain(text) for text in [choices.summary(view, choice, odds)] if text]
        case "orders", forecast.OrdersOdds():
            option.label, option.targets = "Give orders", tuple(order.target for order in odds.orders)
            option.odds = {order: engine.odds(view, order) for order in odds.orders}
            option.note = f"deal {odds.damage:.1f}" if odds.damage else ""
            option.lines = [] if odds.orders else [_plain("Nothing is worth doing: this ends the turn.")]
        case "end", _:
            option.lines = [_bad(f"{terms.count(len(ship.idle), 'slot action')} will go unused")]
    return option


def _silent_guns(offer: Offer) -> list[Line]:
    shots = [(choice.what, code) for choice, code in offer.items() if choice.verb == "fire"]
    able = {system for system, code in shots if code in (None, "fired")}
    reasons = {system: code for system, code in shots if system not in able}
    return [_plain(f"{system}: {labels.briefly(code)}") for system, code in reasons.items()]


def options(view: View, offer: Offer) -> list[Option]:
    """What the hand offers. Slot actions by hand are left to the weapons, and hexes to the map."""
    fight = view.fight
    if fight is None or not offer:
        return []
    if fight.phase == "act":
        by_hand = Option(
            fight, BY_HAND, "Choose by hand", lines=[_plain("Pick each weapon, target and gunner.")]
        )
        orders = _option(view, fight, ORDERS, None)
        orders.lines += _silent_guns(offer)
        return [orders, by_hand, _option(view, fight, END, None)]
    found = [_option(view, fight, choice, code) for choice, code in offer.items() if choice.verb != "jump"]
    if offer.get(JUMP) != "no_drive" and any(choice.verb == "jump" for choice in offer):
        found.append(_jump(view, fight, offer))
    return found
