"""The whole game as lines of text with numbered choices, for screen readers and pipes."""

import sys
from collections.abc import Callable

from game.rules import challenge, engine
from game.rules.choice import Choice
from game.rules.events import Log
from game.rules.state import View
from game.rules.travel.hexes import distance
from game.storage.session import Session
from game.words import choices, narration, situation, terms

_HELP = """Type a choice's number, or press Enter for the default. You can also type:
  look   how things stand, and the choices again
  ship   your ship's parts and crew
  map    every star system, the nearest first
  why    the choices that are closed, and why
  dice   the rolls behind what just happened
  goal   the briefing and the goals
  jump 0812, or any other choice by its id; this is how to jump to an empty hex
  quit   leave; the game is saved after every choice"""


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
    }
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
    return list(best.values())


def _menu(session: Session, listed: list[Choice]) -> list[str]:
    view = session.view
    # Within a round the events say what has changed, so the whole picture is not read out again.
    lines = [] if view.fight and view.fight.phase not in ("speed", "card") else situation.describe(view)
    if hint := challenge.hint(view):
        lines.append(hint.text)
    lines.append(situation.prompt(view))
    for number, choice in enumerate(listed, 1):
        summary = choices.summary(view, choice, engine.odds(view, choice))
        mark = " (default)" if choice == session.default else ""
        lines.append(f"{number}. {choices.label(view, choice)}{mark}{': ' if summary else ''}{summary}")
    return lines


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
        if voyage.destination:
            facts.append(f"{distance(system.hex, voyage.destination)} from the goal")
        lines.append(
            f"{system.hex} {system.name}: {', '.join(facts + situation.features(system))}. {system.note}"
        )
    return lines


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
