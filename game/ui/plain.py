"""The whole game as lines of text with numbered choices, for screen readers and pipes."""

import sys
from collections.abc import Callable
from functools import partial
from itertools import groupby

from game.ai.advice import advise
from game.rules import challenge, engine
from game.rules.choice import Choice
from game.rules.events import Log
from game.rules.state import View
from game.rules.travel.hexes import Hex, distance
from game.storage.session import Session
from game.words import choices, narration, run, situation, terms
from game.words.advice import explain

_HELP = """Type a choice's number, or press Enter for the default. You can also type:
  look     how things stand, and the choices again
  ship     your ship's parts and crew
  map      every star system, the nearest first
  why      the choices that are closed, and why
  dice     the rolls behind what just happened
  goal     the briefing and the goals
  advice   the best choice and how the others compare; the game is marked as advised
  jump 0812, or any other choice by its id; this is how to jump to an empty hex
  quit     leave; the game is saved after every choice"""

_FOLDED = {"fit": "Parts to fit", "sell": "Parts to sell", "jump": "Jumps", "fire": "Shots"}
"""Many choices of one of these verbs take one line, until the verb is typed or is the default's."""
_MANY = 5


def play(session: Session) -> None:
    """Play on standard input and output, until the game or the input ends."""
    _say(*session.notices, *_goals(session.view), "Type ? for help.")
    events, trouble = session.latest, None
    while True:
        _say("", *(told.text for told in narration.tell_all(events, session.view)))
        if session.trouble != trouble:
            trouble = session.trouble
            _say(trouble or "The game is being saved again.")
        if outcome := session.game.outcome:
            stars = f" {terms.count(outcome.stars, 'star')}." if outcome.stars else ""
            verdict = "You win." if outcome.won else "You lose."
            _say(f"{verdict} Score {outcome.score:,}.{stars} Seed: {session.game.seed}")
            if entry := session.entry:
                _say(f"Report: {entry.report_path}", f"Replay: {entry.replay_path}")
            return
        choice = _ask(session, events)
        if choice is None:
            return
        events = session.decide(choice)


def _say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


def _read() -> str | None:
    """The next line, tidied; None at the end of input."""
    print("> ", end="", flush=True)
    line = sys.stdin.readline()
    if not sys.stdin.isatty():
        print()
    return " ".join(line.lstrip("\ufeff").split()).casefold() if line else None


def _ask(session: Session, events: Log) -> Choice | None:
    view, listed = session.view, _listed(session)
    typed = {choice.id.casefold(): choice for choice in session.offer}
    typed |= {str(number): choice for number, choice in enumerate(listed, 1)}
    typed |= {"": session.default} if session.default else {}
    pages: dict[str, Callable[[], list[str]]] = {
        "?": lambda: [_HELP],
        "help": lambda: [_HELP],
        "look": lambda: _menu(session, listed),
        "ship": lambda: _ship(view),
        "map": lambda: _chart(view),
        "why": lambda: _closed(session),
        "dice": lambda: _dice(events, view),
        "goal": lambda: _goals(view),
        "advice": lambda: _advice(session),
    }
    pages |= {verb: partial(_unfolded, session, listed, verb) for verb in _FOLDED}
    _say(*_menu(session, listed))
    while (answer := _read()) not in (None, "quit"):
        if answer in pages:
            _say(*pages[answer]())
        elif answer not in typed:
            _say(f"Type a number from 1 to {len(listed)}, Enter for the default, or ? for help.")
        elif code := session.offer[typed[answer]]:
            _say(choices.reason(view, typed[answer], code))
        elif _confirmed(view, typed[answer]):
            return typed[answer]
        else:
            _say("Not done. Choose again.")
    return None


def _listed(session: Session) -> list[Choice]:
    """The open choices worth a number: no jumps to empty hexes, and each task with its best hand only."""
    view, best = session.view, dict[Choice, Choice]()
    systems = view.voyage.sector.by_hex if view.voyage.sector else {}

    def skill(choice: Choice) -> float:
        odds = engine.odds(view, choice)
        return float(getattr(odds, "hit", getattr(odds, "chance", 0)))

    for choice, closed in session.offer.items():
        if closed or (choice.verb == "jump" and choice.what not in systems and choice != session.default):
            continue
        task = choice._replace(who="") if view.fight else choice
        if task not in best or skill(choice) > skill(best[task]):
            best[task] = choice
    verbs = [choice.verb for choice in best]
    return sorted(best.values(), key=lambda choice: verbs.index(choice.verb))


def _menu(session: Session, listed: list[Choice]) -> list[str]:
    view = session.view
    # Within a round the events say what has changed, so the whole picture is not read out again.
    lines = [] if view.fight and view.fight.phase not in ("speed", "card") else situation.describe(view)
    if hint := challenge.hint(view):
        lines.append(hint.text)
    lines.append(situation.prompt(view))
    for verb, entries in groupby(enumerate(listed, 1), key=lambda entry: entry[1].verb):
        group = dict(entries)
        if verb in _FOLDED and len(group) >= _MANY and session.default not in group.values():
            lines.append(f"{min(group)} to {max(group)}. {_FOLDED[verb]}: type {verb} to list them")
        else:
            lines += [_entry(session, number, choice) for number, choice in group.items()]
    return lines


def _unfolded(session: Session, listed: list[Choice], verb: str) -> list[str]:
    entries = [_entry(session, n, choice) for n, choice in enumerate(listed, 1) if choice.verb == verb]
    return entries or [f"{_FOLDED[verb]}: none just now."]


def _entry(session: Session, number: int, choice: Choice) -> str:
    view = session.view
    facts = [choices.summary(view, choice, engine.odds(view, choice))]
    if choice.verb == "jump":
        facts.append(", ".join(_whereabouts(view, choice.what)))
    summary = "; ".join(filter(None, facts))
    mark = " (default)" if choice == session.default else ""
    return f"{number}. {choices.label(view, choice)}{mark}{': ' if summary else ''}{summary}"


def _advice(session: Session) -> list[str]:
    session.mark_advised()
    counsel = explain(session.view, advise(session.view))
    rows = [f"{row.label}: {row.prospects}, {row.verdict}." for row in counsel.rows]
    return [f"{counsel.headline}.", *counsel.why, *rows, counsel.note]


def _confirmed(view: View, choice: Choice) -> bool:
    question = choices.warning(view, choice)
    if question is None:
        return True
    _say(f"{question} Type yes to go ahead.")
    return _read() in ("y", "yes")


def _goals(view: View) -> list[str]:
    scenario = view.scenario
    lines = [scenario.name, scenario.briefing]
    if not view.run:
        lines.append(f"Goal: {situation.goal(scenario.goal, view)}.")
    return [line for line in lines if line] + [f"For a star: {situation.bonus(b)}." for b in scenario.bonuses]


def _ship(view: View) -> list[str]:
    design = view.player.design
    lines = [
        f"{design.name}: {design.chassis.name}, {design.slots_used} of {design.chassis.slots} slots used."
    ]
    lines += [
        f"{'fixed ' * (f.mount == 'fixed')}{f.part.name}: {terms.part(f.part)}." for f in design.fittings
    ]
    lines += [f"{member.name}: {terms.crew(member)}." for member in design.crew]
    lines += [f"{talent.name}: {', '.join(map(terms.effect, talent.effects))}." for talent in design.talents]
    return [*lines, situation.supplies(view)]


def _chart(view: View) -> list[str]:
    voyage = view.voyage
    if voyage.sector is None:
        return ["This game has no map."]
    lines = []
    for system in sorted(voyage.sector.systems, key=lambda system: distance(voyage.at, system.hex)):
        facts = [f"{terms.count(distance(voyage.at, system.hex), 'hex', 'hexes')} away"]
        facts += _whereabouts(view, system.hex)
        note = run.sign(view, system.hex) if view.run else system.note
        lines.append(f"{system.hex} {system.name}: {', '.join(facts)}. {note}".rstrip())
    return lines


def _whereabouts(view: View, where: Hex) -> list[str]:
    """How far a hex is from the goal, and what is there."""
    voyage = view.voyage
    system = voyage.sector.by_hex.get(where) if voyage.sector else None
    facts = [f"{distance(where, voyage.destination)} from the goal"] if voyage.destination else []
    return facts + (situation.features(system) if system else [])


def _closed(session: Session) -> list[str]:
    view = session.view
    closed = [(choice, code) for choice, code in session.offer.items() if code]
    return [f"{choices.label(view, c)}: {choices.reason(view, c, code)}" for c, code in closed] or [
        "Nothing is closed."
    ]


def _dice(events: Log, view: View) -> list[str]:
    rolled = [told for told in narration.tell_all(events, view) if told.dice]
    return [line for told in rolled for line in (told.text, *(f"  {d}" for d in told.dice))] or [
        "No dice were rolled."
    ]
