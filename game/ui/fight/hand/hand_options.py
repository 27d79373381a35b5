"""The options of each phase of a fight, each with its odds, its words and its picture."""

from dataclasses import dataclass, field
from functools import cached_property

from game.rules import engine
from game.rules.cards import Card
from game.rules.choice import Choice, Offer, Verb
from game.rules.fight import forecast
from game.rules.fight.state import Combatant, Fight
from game.rules.game_state import View
from game.rules.queries import about_fight
from game.rules.queries.about_game import gravity_well
from game.ui.fight import short_words
from game.ui.fight.hand import consequences
from game.ui.fight.named_choices import END, ORDERS
from game.ui.fight.picture.fight_scene import Scene, previewed_scene
from game.ui.kit.canvas import Line
from game.words import choices, terms
from game.words.voyage.travel_words import jump_now

JUMP = Choice(Verb.JUMP)
"""Stands for every jump, and leads to the map."""

BY_HAND = Choice(Verb.FIRE)
"""Stands for every slot action, and leads to the weapons."""

_KEPT = "Play it in any later round of this fight, even if the Piloting check fails."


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
    card: Card | None = None

    @cached_property
    def scene(self) -> Scene:
        return previewed_scene(self.fight, self.own, self.targets)


def _jump(view: View, fight: Fight, offer: Offer) -> Option:
    option = Option(fight, JUMP, "Jump now")
    if code := offer.get(JUMP):
        option.closed = choices.reason(view, JUMP, code)
    risk, hours, _ = gravity_well(view)
    danger = f"A jump from here: {jump_now(view, roomy=True) or f'{risk}% scattered'}."
    option.lines = [
        [(danger, "warn")] if hours else [("No gravity well holds you: a jump ends this fight.", "good")],
        [
            (
                (f"Safe in {terms.count(hours, 'round')}. " if hours else "")
                + "You pick the hex on the map first.",
                "dim",
            )
        ],
    ]
    return option


def _option(view: View, fight: Fight, choice: Choice, code: str | None) -> Option:
    ship = fight.player
    option = Option(
        fight, choice, choices.label(view, choice), choices.reason(view, choice, code) if code else ""
    )
    option.odds = odds = engine.odds(view, choice) if code in (None, "stuck") else None
    option.note = short_words.briefly(code) or short_words.chances(odds)
    match choice.verb, odds:
        case Verb.SPEED, forecast.SpeedOdds():
            option.lines = consequences.speed_lines(fight, choice, odds)
            option.own = about_fight.ship_after(fight, choice)
        case Verb.CARD, forecast.CardOdds():
            option.card = card = about_fight.card_of(fight, choice)
            option.lines = consequences.mark_lines(card) + consequences.card_lines(fight, card, odds)
            option.own = about_fight.ship_after(fight, choice)
            option.note = terms.RANGES[odds.range] + (f", {odds.to_hit:+} to hit" if odds.to_hit else "")
        case Verb.SLEEVE | Verb.CHOOSE, _:
            option.card = card = about_fight.card_of(fight, choice)
            later = about_fight.later_round_odds(fight, card)
            option.lines = consequences.mark_lines(card) + consequences.sleeve_lines(fight, card, later)
            option.note = terms.RANGES[later.range]
            if choice.verb == Verb.SLEEVE:
                option.lines.append(consequences.plain(_KEPT))
            else:
                option.lines.insert(0, consequences.answer_line(view, fight, choice))
        case Verb.HOLD | Verb.OUTRUN | Verb.MANEUVER, _:
            option.lines, option.targets = consequences.move_lines(fight, choice), (choice.target,)
        case Verb.DISABLE, _:
            option.targets = (ship.aim,)
            option.lines = [consequences.good(short_words.loss(ship, choice.what))]
            option.lines += [
                consequences.plain(text) for text in [choices.summary(view, choice, odds)] if text
            ]
        case Verb.ORDERS, forecast.OrdersOdds():
            option.label, option.targets = "Give orders", tuple(order.target for order in odds.orders)
            option.odds = {order: engine.odds(view, order) for order in odds.orders}
            option.note = f"deal {short_words.amount(odds.damage)}" if odds.damage else ""
            option.lines = (
                [] if odds.orders else [consequences.plain("Nothing is worth doing: this ends the turn.")]
            )
            if (lock := ship.amount("lock")) > 0 and any(order.verb == Verb.SCAN for order in odds.orders):
                option.lines.append(consequences.good(f"a scan that succeeds adds {lock:+} to hit"))
        case Verb.END, _:
            option.lines = [consequences.bad(f"{terms.count(len(ship.idle), 'slot action')} will go unused")]
    return option


def options(view: View, offer: Offer) -> list[Option]:
    """List the hand's options. One stands for all jumps, and one for all single slot actions."""
    fight = view.fight
    if fight is None or not offer:
        return []
    if fight.phase == "act":
        by_hand = Option(
            fight,
            BY_HAND,
            "Choose by hand",
            lines=[consequences.plain("Pick each weapon, target and gunner.")],
        )
        orders = _option(view, fight, ORDERS, None)
        orders.lines += consequences.silent_guns(offer)
        return [orders, by_hand, _option(view, fight, END, None)]
    found = [_option(view, fight, choice, code) for choice, code in offer.items() if choice.verb != Verb.JUMP]
    if offer.get(JUMP) != "no_drive" and any(choice.verb == Verb.JUMP for choice in offer):
        found.append(_jump(view, fight, offer))
    return found
