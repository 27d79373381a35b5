"""The odds of a fight's choices, each in a line."""

from game.rules.choice import Choice, Verb
from game.rules.fight import forecast
from game.rules.game_state import View
from game.words import abilities, terms
from game.words.plan import complication, set_off
from game.words.terms import clauses, percent
from game.words.told import summarise


@summarise.register
def _(odds: forecast.SpeedOdds, view: View, choice: Choice) -> str:
    return clauses(
        f"speed {odds.speed}",
        f"Piloting succeeds {percent(odds.success)}, with a raise {percent(odds.raises[0])}",
        terms.modifiers(odds.modifiers),
        choice.what == "full" and "costs the pilot's slot action, and allows outrunning",
        odds.snapfire and f"snapfire {terms.signed(view.rules.turns.snapfire)} beyond short range",
    )


@summarise.register
def _(odds: forecast.CardOdds, view: View, choice: Choice) -> str:
    boons = [
        abilities.effect(effect, conditions=False) + (f" ({effect.source})" if effect.source else "")
        for effect in odds.effects
        if effect.stat not in ("ac", "restore")
    ]
    return clauses(
        terms.RANGES[odds.range],
        f"AC {odds.ac}",
        odds.before and f"advantage over {terms.listed(odds.before)}",
        odds.after and f"acts after {terms.listed(odds.after)}",
        ", ".join(boons),
        odds.restores and f"restores the {terms.listed(odds.restores)}",
        complication(odds, view.rules),
        ", ".join(set_off(odds)),
        f"expect to deal {odds.deal:.1f} and take {'about ' * odds.guessed}{odds.take:.1f}",
    )


@summarise.register
def _(odds: forecast.ContestOdds, view: View, choice: Choice) -> str:
    rules, chance = view.rules.turns, percent(odds.chance)
    if choice.verb == Verb.OUTRUN:
        lead = view.fight.actor.lead if view.fight else 0
        return f"{chance} to add 1 to a lead of {lead}, else 1 is lost; gone at {rules.lead_to_escape}"
    penalty = terms.signed(rules.maneuver)
    return f"{chance} to gain advantage and put it at {penalty} to hit you; else {penalty} to your shots"


@summarise.register
def _(odds: forecast.ShotOdds, view: View, choice: Choice) -> str:
    hit = f"{percent(odds.hit)} to hit"
    if odds.grab is not None:
        return f"{hit}; {percent(odds.grab)} to {'capture' if odds.captures else 'hold'} it"
    if odds.lasting is not None:
        return clauses(hit, odds.lasting < 1 and f"{percent(odds.lasting)} that a system stays out for long")
    damage = terms.dice(odds.dice) + (f" less {odds.shields} for shields" if odds.shields else "")
    return f"{hit} for {damage}; {percent(odds.kill)} to kill"


@summarise.register
def _(odds: forecast.CheckOdds, view: View, choice: Choice) -> str:
    if choice.verb == Verb.DISABLE:
        short = terms.count(view.rules.turns.emp_resisted_rounds, "round")
        return f"{percent(odds.chance)} for {terms.dice(view.rules.turns.emp_rounds)} rounds, else {short}"
    lock = view.player.amount("lock") if choice.verb == Verb.SCAN else 0
    return clauses(
        f"{percent(odds.chance)} to succeed", lock > 0 and f"a lock gives {terms.signed(lock)} to hit"
    )


def order(choice: Choice) -> str:
    """One of the crew's orders."""
    if choice.verb == Verb.FIRE:
        return f"{choice.who} fires the {choice.what} at {choice.target}"
    if choice.verb == Verb.REPAIR:
        return f"{choice.who} repairs the {choice.what}"
    return f"{choice.who} scans {choice.target or 'for hidden ships'}"


@summarise.register
def _(odds: forecast.OrdersOdds, view: View, choice: Choice) -> str:
    damage = odds.damage and f"expect to deal {odds.damage:.1f}"
    return clauses(*map(order, odds.orders), damage) or "nothing is worth doing"
