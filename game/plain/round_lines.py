"""A standard round in lines of text: the table as it is dealt, the plan so far, and the pages about both."""

from game.plain.typed_plan import lettered
from game.rules import challenge
from game.rules.cards import highest_first
from game.rules.choice import Choice, Verb
from game.rules.design import SENSORS
from game.rules.event_log import Event
from game.rules.fight import events, intents, planning, stations
from game.rules.fight.boosts import want_of
from game.rules.fight.hands import held_cards
from game.rules.fight.plan import Job, Plan
from game.rules.fight.plan_choices import plan_of
from game.rules.fight.plan_odds import PlanOdds, plan_odds
from game.rules.fight.plan_preview import PlanPreview
from game.rules.fight.state import Combatant, Fight
from game.rules.game_state import View
from game.rules.queries import about_fight, about_game
from game.rules.queries.about_build import contributions
from game.rules.queries.about_plan import shields_at_risk, worst_loss
from game.words import abilities, build_words, choices, plan, situation, terms, threats, wants

HELP = """In a fight, Enter lays out the plain plan round whatever you have laid, and Enter again commits it.
Or type a plan in a line, in whole or in part:
  kd quad 7s b shields 4h    K♦ at the helm; the quad lasers with the 7♠ at enemy b; the shields with the 4♥
  quad aim engines           go for one system
  scan a jc, maneuver a, outrun, sweep, repair engines, sleeve 9d, slow, cruise, full
  clear quad, or clear       take back one place, or everything
A line that begins with the helm's card and goes on starts afresh. Any other changes only what it names.
A card is its rank and s, h, d or c, and the jokers are rj and bj. Two letters will do for a station.
  commit   commit the plan as it is, even with crew to spare
  items    your one-use items, each with its number. use and an item's name spends it at once
  hand     what each card would do at the helm, and what it is worth at a station
  a, b     that enemy in full, with its deck and its next card once it is scanned
  rules    the stations, the speeds and the sets"""

_SHOWN_ON_THE_TABLE = (
    events.RoundStarted, events.Declared, events.Piloting, events.SpeedSet, events.CardPlayed,
    events.Sleeved, events.TurnOrder, events.Shielded,
)  # fmt: skip


def repeats_the_table(event: Event, view: View) -> bool:
    """Whether an event's line would say only what the table or the plan does."""
    return view.rules.stations is not None and isinstance(event, _SHOWN_ON_THE_TABLE)


def _odds(fight: Fight, laid: Plan) -> PlanOdds:
    return plan_odds(PlanPreview(fight), laid)


def _condition(ship: Combatant) -> str:
    facts = [f"hull {ship.hull} of {ship.max_hull}", threats.phase(ship)]
    if ship.barrier:
        facts.append(f"shields {ship.barrier}")
    facts += [f"{system} {fault}" for system, fault in ship.faults.items()]
    facts += [f"{system} out through round {last}" for system, last in ship.disabled.items()]
    if ship.held:
        facts.append("held")
    if ship.lead:
        facts.append(f"lead {ship.lead} of {ship.rules.turns.lead_to_escape}")
    facts += [f"locked on {name}" for name in ship.locks]
    return ", ".join(filter(None, facts))


def _other(fight: Fight, ship: Combatant, tag: str, odds: PlanOdds) -> list[str]:
    """One other ship, with its intent and the answers to it."""
    shown = f"{terms.card(ship.card.face)} {ship.intent.name}: " if ship.card and ship.intent else ""
    doing = threats.threat(fight, ship, odds.ships[ship.name], named=True)
    line = f"{tag} {ship.name}, {_condition(ship)}. {terms.capital(shown + doing)}."
    if blunting := threats.blunting(fight, ship, odds.ships[ship.name]):
        line += f" Blunt it: {', or '.join(blunting)}."
    elif answers := threats.answers(fight, ship, short=True):
        line += f" Stop it: {', or '.join(answers)}."
    traits = threats.trait_rules(ship) if ship.side == "enemy" else []
    notes = threats.phase_rule(ship), *traits, *threats.handed_out(ship)
    return [line, *(f"   {note}" for note in notes if note)]


def _station(fight: Fight, station: str) -> str:
    """A station with its want; empty if it has nothing to do."""
    ship = fight.player
    if all(reason for _, reason in stations.jobs(fight, ship, station)):
        return ""
    want, name = want_of(ship, station), station
    if gun := ship.design.guns.get(station):
        ammo, damage = ship.ammo(station), gun.weapon.damage
        name += (f" {terms.dice(damage)}" if damage.count else "") + (
            "" if ammo is None else f", {ammo} left"
        )
    if station == SENSORS and about_fight.jam_blockers(ship):
        return f"{name} (no jam)"
    return f"{name} ({wants.short_want(want)}: {wants.short_gives(want)})"


def _hand(fight: Fight) -> str:
    ship = fight.player
    held, allowed = held_cards(ship), planning.helm_cards(ship)
    hands = planning.free_hands(ship, empty := planning.empty_plan(ship))
    manned = terms.count(hands, "station")
    line = f"Your cards: {plan.cards(held)}. Crew for {manned}."
    if ship.design.cards_bring_hands and (most := planning.most_hands(ship, empty)) > hands:
        line += f" These cards can make that {most}."
    if ship.sleeve:
        line += f" From the sleeve: {plan.cards(highest_first(ship.sleeve))}."
    if len(allowed) < len(held):
        line += f" Piloting failed: the helm takes only {terms.listed(map(plan.card, allowed), 'or')}."
    return line


def table(view: View, fight: Fight) -> list[str]:
    """The round as it is dealt. The enemies' odds are those against an empty helm."""
    ship, odds = fight.player, _odds(fight, planning.empty_plan(fight.player))
    lines = ["", f"{situation.heading(view, fight)} You: {_condition(ship)}."]
    for letter, foe in lettered(fight).items():
        lines += _other(fight, foe, f"{letter}.", odds)
    for ally in fight.fighting()[1:]:
        if ally.side == "player":
            lines += _other(fight, ally, "Ally", odds)
    passing = threats.this_round(fight)
    told = [rule.name for rule in passing]
    statuses = [each for each in threats.own_statuses(fight, ship) if each.name not in told]
    lines += [f"Now, {rule.name}: {rule.text}" for rule in passing]
    lines += [f"You have {status.name}: {threats.rule_text(status)}" for status in statuses]
    lines += situation.hiding(fight)
    lines += [f"To come: {late}."] if (late := situation.latecomers(view)) else []
    lines.append(f"Stations: {'; '.join(filter(None, (_station(fight, s) for s in stations.names(ship))))}.")
    lines.append(_hand(fight))
    lines += dict.fromkeys(f"   {mark}." for card in held_cards(ship) for mark in abilities.marks(card))
    if ship.items:
        lines.append(f"Items: {', '.join(item.name for item in ship.items)}. Type items to see them.")
    return lines + ([hint.text] if (hint := challenge.hint(view)) else [])


def _job(job: Job, odds: PlanOdds) -> str:
    done = odds.jobs[job.station]
    task = plan.task(job, jams=done.jams)
    name = f"{job.station} {task}" if job.verb is Verb.FIRE else task or job.station
    card = f"{plan.card(job.card)}{' as wanted' if done.wanted else ''}" if job.card else "no card"
    return f"  {name}, {card}: {plan.figures(job, done)}"


def laid(fight: Fight) -> list[str]:
    """The plan so far, and its forecast. Empty while nothing is laid."""
    ship, so_far = fight.player, plan_of(fight)
    if so_far == planning.empty_plan(ship):
        return []
    preview = PlanPreview(fight)
    odds = plan_odds(preview, so_far)
    helm = f"{plan.card(so_far.helm)} at the helm" if so_far.helm else "nothing at the helm"
    lines = [", ".join(filter(None, [f"Plan: {helm}", terms.SPEEDS[so_far.speed], plan.helm(fight, odds)]))]
    lines += [_job(job, odds) for job in so_far.jobs]
    lines += [f"  {wants.paid_set(fight.rules, kind)}" for kind in odds.sets]
    kept = planning.kept(ship, so_far)
    spare = [card for card in planning.free_cards(ship, so_far) if card not in kept]
    left = terms.clauses(
        bool(kept) and f"sleeve {plan.cards(kept)}",
        bool(spare) and f"discard {plan.cards(spare)}",
        odds.hands > 0 and f"crew for {odds.hands} more",
        *plan.set_off(odds),
    )
    lines += [f"  {left}"] if left else []
    if build := contributions(preview, so_far, odds):
        lines.append(f"  Your build: {build_words.in_a_line(build)}")
    foes = [f"{foe.name} {threats.threat(fight, foe, odds.ships[foe.name])}" for foe in fight.foes(ship)]
    lines += [f"  Against it: {'; '.join(foes)}"] if foes else []
    if shields_at_risk(preview, so_far, odds):
        lines.append("  A wound comes first, and may break the shields.")
    return [*lines, " ".join(plan.forecast(fight, odds, worst_loss(preview, so_far, odds)))]


def way_out(view: View, fight: Fight) -> list[str]:
    """Remind the player of a safe jump, if the plan so far risks death."""
    if not (about_game.can_jump_clear(view) and plan_of(fight).helm):
        return []
    reminder = plan.way_out(_odds(fight, plan_of(fight)), "type jump")
    return [reminder] if reminder else []


def question(view: View, listed: list[Choice]) -> str:
    """What Enter does, and the numbers of the other choices. The first of `listed` is the default."""
    said = [f"1. {choices.label(view, listed[0])} (default), or type a plan."]
    pages = {Verb.USE: "items", Verb.JUMP: "jump"}
    for word in ("steps", *pages.values()):
        numbers = [n for n, choice in enumerate(listed[1:], 2) if pages.get(choice.verb, "steps") == word]
        said += [f"Type {word} for {numbers[0]} to {numbers[-1]}."] if numbers else []
    return " ".join(said)


def hand(fight: Fight) -> list[str]:
    """Each card at the helm and at a station."""
    ship, rules, lines = fight.player, fight.rules, []
    assert rules.stations
    preview, bare = PlanPreview(fight), Plan(plan_of(fight).speed)
    for card in held_cards(ship):
        helm = "not for the helm"
        if card in planning.helm_cards(ship):
            odds = plan_odds(preview, bare.with_helm(card))
            facts = [
                plan.helm(fight, odds),
                wants.stance(rules, card.suit),
                plan.complication(odds, fight.rules),
            ]
            helm = f"at the helm, {terms.clauses(*facts)}"
        lines.append(f"{plan.card(card)}: worth {rules.stations.worths[card.rank]}; {helm}.")
    return lines


def deck(ship: Combatant) -> list[str]:
    return [
        f"To draw, in no order: {plan.cards(highest_first(ship.deck))}.",
        f"Discards: {plan.cards(highest_first(ship.discards))}.",
    ]


def enemy(fight: Fight, ship: Combatant) -> list[str]:
    """All that is known of one enemy."""
    assert fight.rules.stations
    lines = [situation.combatant(fight, ship), threats.phase_rule(ship), *threats.trait_rules(ship)]
    if ship.intent:
        answers = terms.listed(threats.answers(fight, ship), "or")
        lines.append(f"Now, {ship.intent.name}: {terms.clauses(threats.does(ship.intent), answers)}.")
        lines.append(terms.capital(threats.sequel(ship.intent)))
    if not (ship.scanned and ship.intent):
        return [*filter(None, lines), "Working sensors and a scan would show its deck and its next card."]
    lines += [f"Next: {threats.next_card(fight, ship)}." if ship.hand else "", *deck(ship)]
    cards = highest_first(ship.design.deck)
    meant = {
        card.suit: intents.meaning(fight.rules.stations, ship.design, ship.stage, card) for card in cards
    }
    lines += [f"{terms.SUIT_SIGNS[s]} {threats.in_full(fight.rules, each)}." for s, each in meant.items()]
    return [*filter(None, lines)]


def rules(fight: Fight) -> list[str]:
    """The player's stations in full, then the speeds, the sets and the aimed shot."""
    ship, rules = fight.player, fight.rules
    assert rules.stations
    lines = []
    for station in stations.names(ship):
        gun = ship.design.guns.get(station)
        does = abilities.weapon_figures(gun.weapon) if gun else wants.work(station)
        lines.append(
            f"{terms.capital(station)}: {does}. {terms.capital(wants.bargain(want_of(ship, station)))}."
        )
    lines += [f"{terms.capital(terms.SPEEDS[s])}: {wants.speed(rules, s)}." for s in rules.rounds.speeds]
    lines += [f"{terms.capital(wants.paid_set(rules, kind))}." for kind in wants.SETS]
    return [*lines, f"An aimed shot: {wants.aimed_shot(rules.stations)}."]
