"""What the player can ask to read, each as a list of lines."""

from game.ai.adviser import advise
from game.ai.boss_practice import practise
from game.plain import round_lines
from game.rules.choice import Choice
from game.rules.event_log import Log
from game.rules.game_state import View
from game.rules.queries import about_game, about_goods
from game.rules.queries.detours import Detours
from game.rules.travel.hexes import Hex, distance
from game.storage.session import Session
from game.words import (
    abilities,
    choices,
    deck_words,
    item_words,
    narration,
    plan,
    practice_words,
    run,
    situation,
    terms,
    variant_words,
)
from game.words import chart as chart_words
from game.words.advice import explain

HELP = """Type a choice's number, or press Enter for the default. You can also type:
  look     how things stand, and the choices again
  ship     your ship's parts, crew, talents and items
  deck     your cards, their marks, and what the stations want of them
  map      every star system, the nearest first; in a run, what waits there and what the detour costs
  sector   in a run, the sector's rule, its boss, and how your ship measures against it
  why      the choices that are closed, and why
  dice     the rolls behind what just happened
  goal     the briefing, the goals, and a run's twists and the rules of its level
  seed     this game's seed, on a line of its own
  advice   the best choice and how the others compare; the game is marked as advised
  debrief  how the game has gone so far, and the decisions that mattered most
  practice 1   take over at that turning point of the debrief, with new dice; it counts for nothing
  reference    the rules, parts, talents, marks, items and ships; add words to search, as in reference jam
  jump 0812, or any other choice by its id; this is how to jump to an empty hex
  quit     leave; the game is saved after every choice"""


def goals(view: View) -> list[str]:
    scenario = view.scenario
    lines = [variant_words.title(scenario), scenario.briefing, *variant_words.lines(scenario)]
    if not view.run:
        lines += [
            f"{'Done' if met else 'Goal'}: {situation.goal(goal, view)}."
            for goal, met in about_game.goals_met(view)
        ]
    return [line for line in lines if line] + [f"For a star: {situation.bonus(b)}." for b in scenario.bonuses]


def ship(view: View) -> list[str]:
    design = view.player.design
    lines = [
        f"{design.name}: {design.chassis.name}, {design.slots_used} of {design.chassis.slots} slots used."
    ]
    lines += [
        f"{'fixed ' if f.mount == 'fixed' else ''}{f.part.name}: {abilities.part(f.part)}."
        for f in design.fittings
    ]
    lines += [f"{member.name}: {terms.crew(member)}." for member in design.crew]
    lines += [f"{talent.name}: {abilities.exactly(talent)}." for talent in design.talents]
    lines += [f"{item.name}, an item: {item_words.text(item)}" for item in view.player.items]
    return [*lines, situation.supplies(view)]


def deck(view: View) -> list[str]:
    """The player's own cards: in a fight, those left to draw and the discards."""
    if view.rules.stations and not view.fight:
        return deck_words.overview(view)
    cards = view.player.design.deck
    if not cards:
        return ["Every ship is dealt from one deck of 54 cards."]
    lines = round_lines.deck(view.fight.player) if view.fight else [f"Your deck: {plan.cards(cards)}."]
    return [*lines, *dict.fromkeys(f"{mark}." for card in cards for mark in abilities.marks(card))]


def chart(view: View) -> list[str]:
    voyage = view.voyage
    if voyage.sector is None:
        return ["This game has no map."]
    lines, detours = [], Detours(view) if view.run else None
    for system in sorted(voyage.sector.systems, key=lambda system: distance(voyage.at, system.hex)):
        facts = [f"{terms.count(distance(voyage.at, system.hex), 'hex', 'hexes')} away"]
        facts += hex_facts(view, system.hex)
        note = terms.capital(run.waiting(view, system.hex)) + "." if view.run else system.note
        if view.plot_state and (sign := run.sign(view, system.hex)):
            note = f"{terms.capital(sign)}. {note}"
        if detours and (detour := detours.via(system.hex)):
            note += f" {terms.capital(chart_words.cost(detour))}."
        lines.append(f"{voyage.number(system.hex)} {system.name}: {', '.join(facts)}. {note}".rstrip())
    if detours and detours.route:
        stops = [voyage.number(where) for where in detours.route]
        lines.append(f"{chart_words.SAFE_AND_POOR} It goes by {terms.listed(stops)}.")
    return lines


def sector(view: View) -> list[str]:
    return run.sector(view) if view.run else ["Only a run has sectors with rules and bosses."]


def sector_and_measure(view: View) -> list[str]:
    """Describe the sector, and how the ship measures against its boss."""
    practice = practise(view) if view.run else None
    return [*sector(view), *([practice_words.sentences(practice)] if practice else [])]


def detour_cost(view: View, where: Hex) -> str:
    """Say what a jump in a run adds to the suggested route. The text is empty if it is not a safe one."""
    detour = Detours(view).via(where) if view.run else None
    if detour is None or len(detour.there) > 1 or not detour.onward:
        return ""
    return f"{chart_words.extra(detour)}, for a lead of {max(0, detour.exit_lead)} at the exit"


def hex_facts(view: View, where: Hex) -> list[str]:
    """Say how far a hex is from the goal, and what is there."""
    voyage = view.voyage
    system = voyage.sector.by_hex.get(where) if voyage.sector else None
    facts = [f"{distance(where, voyage.destination)} from the goal"] if voyage.destination else []
    return facts + (situation.features(system) if system else [])


def closed(session: Session) -> list[str]:
    view = session.view
    reasons: dict[Choice, str] = {}
    for stem, ways in about_goods.grouped(session.offer).items():
        codes = {way: code for way in ways if (code := session.offer[way])}
        if len(codes) == len(ways):
            reasons[stem] = codes[ways[0]]
    lines = [f"{choices.label(view, c)}: {choices.reason(view, c, code)}" for c, code in reasons.items()]
    return lines or ["Nothing is closed."]


def dice(events: Log, view: View) -> list[str]:
    rolled = [told for told in narration.tell_all(events, view) if told.dice]
    return [line for told in rolled for line in (told.text, *(f"  {d}" for d in told.dice))] or [
        "No dice were rolled."
    ]


def advice(session: Session) -> list[str]:
    session.mark_advised()
    counsel = explain(session.view, advise(session.view))
    lines = [f"{counsel.headline}.", *counsel.why]
    for row in counsel.rows:
        lines.append(f"{row.label}: {row.prospects}, {row.verdict}.")
        if row.option:
            typed = "; ".join(session.ids_of(row.option.steps))
            lines += [f"  {line}" for line in (row.move, row.forecast, f"Type, one a line: {typed}") if line]
    return [*lines, counsel.note]
