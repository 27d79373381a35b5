"""The sentences of a one-card table: on the place under the cursor, on the turn's outlook, and on a speed."""

from dataclasses import replace

from game.rules.choice import Choice, Verb
from game.rules.fight import forecast
from game.rules.fight.plan import HELM
from game.rules.fight.state import Fight
from game.rules.game_state import View
from game.rules.queries import about_fight
from game.ui.fight import short_words
from game.ui.fight.table import captions
from game.ui.fight.turn.turn_draft import TurnDraft
from game.ui.fight.turn_places import MOVE
from game.ui.kit.canvas import Line, Span, wrap
from game.words import abilities, choices, situation, terms
from game.words import plan as plan_words
from game.words.reasons import REASONS
from game.words.terms import percent


def _about_helm(view: View, draft: TurnDraft) -> list[Span]:
    if (odds := draft.plan.card_odds) is None:
        return [(situation.prompt(view), "bright")]
    aim = f", {odds.to_hit:+} to hit" if odds.to_hit else ""
    found = [(situation.prompt(view), "warn" if len(draft.ship.playable) < len(draft.cards) else "text")]
    found.append((f"{terms.capital(terms.RANGES[odds.range])}{aim}.", "bright"))
    if odds.before or odds.after:
        whom = "all of them" if len(odds.before) > 1 and not odds.after else terms.listed(odds.before)
        found.append((f"Advantage over {whom}.", "good") if odds.before else ("No advantage.", "warn"))
    return found


def _about_move(draft: TurnDraft, move: Choice) -> list[Span]:
    fight, rules = draft.fight, draft.fight.rules.turns
    if move.verb == Verb.OUTRUN:
        won, lost = about_fight.outrun_leads(fight)
        gain = (
            "you are gone" if won >= rules.lead_to_escape else f"your lead is {won} of {rules.lead_to_escape}"
        )
        return [(f"Outrun. Win: {gain}.", "good"), (f"Lose: it is {lost}.", "warn")]
    if move.verb == Verb.MANEUVER:
        gain = "" if draft.plan.start.ship.has_advantage(fight.ships[move.target]) else "advantage, and "
        return [
            (f"Win: {gain}{rules.maneuver:+} to its shots at you.", "good"),
            (f"Lose: {rules.maneuver:+} to yours.", "warn"),
        ]
    others = "A maneuver can win advantage" + (
        ", or you can outrun." if Choice(Verb.OUTRUN) in draft.plan.moves else "."
    )
    return [("Hold steady.", "bright"), (others, "dim"), ("Outrunning needs a full run.", "dim")]


def about_place(view: View, draft: TurnDraft) -> list[Span]:
    """Describe the place under the cursor in sentences, the weightiest first."""
    place, plan = draft.cursor, draft.plan
    if place == HELM:
        return _about_helm(view, draft)
    if place == MOVE and draft.fight.phase == "act":
        return [(situation.prompt(view), "bright")]
    if (job := plan.at(place)) is None:
        code = plan.why_closed(place)
        return [
            (REASONS[code], "warn")
            if code
            else ("Nobody is on it. Each of the crew has one slot action.", "dim")
        ]
    if place == MOVE:
        return _about_move(draft, job)
    summary = choices.summary(view, job, plan.turn.odds(job))
    said = terms.capital(summary) if job.verb == Verb.FIRE else f"{choices.label(view, job)}: {summary}"
    found = [(f"{said}.", "bright")]
    if job.verb == Verb.FIRE and not plan.start.ship.has_advantage(draft.fight.ships[job.target]):
        if plan.turn.ship.has_advantage(draft.fight.ships[job.target]):
            found.append(("That is if the maneuver wins.", "warn"))
        elif job.target not in draft.ship.attackers and job.target in plan.turn.ship.attackers:
            found.append(("That is if it fires on you first.", "warn"))
    return found


def _card_notes(draft: TurnDraft, odds: forecast.CardOdds) -> list[Span]:
    """List what the card at the helm brings: its trouble, and what it sets off."""
    notes = [(f"♣ {trouble}", "warn")] if (trouble := plan_words.complication(odds, draft.ship.rules)) else []
    gains: dict[str, list[str]] = {}
    for effect in odds.effects:
        if not (
            effect.stat.startswith("as_") or (effect.stat == "recharge" and not draft.ship.design.shields)
        ):
            gains.setdefault(effect.source, []).append(abilities.effect(replace(effect, when=frozenset())))
    notes += [(f"{source}: {', '.join(each)}", "emp") for source, each in gains.items()]
    return notes + [(text, "emp") for text in plan_words.set_off(odds)]


def outlook(draft: TurnDraft, width: int) -> list[Line]:
    """Forecast the turn: what it deals and costs, and then what its card brings."""
    ahead, odds = draft.plan.forecast, draft.plan.card_odds
    kills = [(each.out, "take" if each.captured else "kill", name) for name, each in ahead.ships.items()]
    dealt = sum(each.loss for each in ahead.ships.values())
    lines = [captions.deal_line(draft.fight, dealt, kills, width), captions.cost_line(ahead, width)]
    notes = _card_notes(draft, odds) if odds else []
    if odds and (free := draft.plan.free_hands):
        notes.append((f"{terms.count(len(free), 'hand')} free", "accent"))
    notes += [("a guess at what is unseen", "dim")] if ahead.guessed else []
    return lines + [line for note in notes for line in wrap([note], width)]


def about_speeds(view: View, fight: Fight) -> list[Span]:
    found = [(situation.prompt(view), "heading bold")]
    if foes := fight.foes(fight.player):
        found.append((f"Their fastest makes {max(foe.velocity for foe in foes)}.", "text"))
    return [*found, ("Beat that, and Piloting is easier." if foes else "", "dim")]


def speed_outlook(fight: Fight, speed: Choice, odds: forecast.SpeedOdds) -> list[Line]:
    """Say what a speed does for the Piloting check, and what it costs."""
    lines: list[Line] = [
        [("Your pick of the cards ", "dim"), (percent(odds.success), "good bold")],
        [("A third card ", "dim"), (percent(odds.raises[0]), "bright bold")],
    ]
    lines[1] += [("  a fourth ", "dim"), (percent(odds.raises[1]), "bright")]
    if speed.what == "full":
        chance = short_words.chances(about_fight.outrun_odds(fight))
        lines.append([(f"{terms.count(odds.actions, 'slot action')} only; outrun {chance} a try", "warn")])
    if odds.snapfire:
        lines.append([(f"Snapfire {fight.rules.turns.snapfire:+} beyond short range", "warn")])
    ship = about_fight.ship_after(fight, speed)
    owned = [
        effect for effects in ship.design.index.values() for effect in effects if speed.what in effect.when
    ]
    lines += [
        [(f"{each.source}: {abilities.effect(replace(each, when=each.when - {ship.speed}))}", "emp")]
        for each in owned
    ]
    return [
        *lines,
        [(", ".join(filter(None, [f"Piloting d{odds.die}", terms.modifiers(odds.modifiers)])), "dim")],
    ]
