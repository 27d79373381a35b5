"""The loop that tells what happened and reads the next choice."""

import sys
from collections.abc import Callable
from functools import partial

from game.plain import menu, pages
from game.rules.choice import Choice
from game.rules.events import Log
from game.rules.state import View
from game.storage.session import Session
from game.words import choices, narration, terms


def play(session: Session) -> None:
    """Play on standard input and output, until the game or the input ends."""
    _say(*session.notices, *pages.goals(session.view), "Type ? for help.")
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
    view, listed = session.view, menu.numbered(session)
    typed = {choice.id.casefold(): choice for choice in session.offer}
    typed |= {str(number): choice for number, choice in enumerate(listed, 1)}
    typed |= {"": session.default} if session.default else {}
    commands: dict[str, Callable[[], list[str]]] = {
        "?": lambda: [pages.HELP],
        "help": lambda: [pages.HELP],
        "look": lambda: menu.lines_of(session, listed),
        "ship": lambda: pages.ship(view),
        "map": lambda: pages.chart(view),
        "why": lambda: pages.closed(session),
        "dice": lambda: pages.dice(events, view),
        "goal": lambda: pages.goals(view),
        "advice": lambda: pages.advice(session),
    }
    commands |= {verb: partial(menu.unfolded, session, listed, verb) for verb in menu.FOLDED}
    _say(*menu.lines_of(session, listed))
    while (answer := _read()) not in (None, "quit"):
        if answer in commands:
            _say(*commands[answer]())
        elif answer not in typed:
            _say(f"Type a number from 1 to {len(listed)}, Enter for the default, or ? for help.")
        elif code := session.offer[typed[answer]]:
            _say(choices.reason(view, typed[answer], code))
        elif _confirmed(view, typed[answer]):
            return typed[answer]
        else:
            _say("Not done. Choose again.")
    return None


def _confirmed(view: View, choice: Choice) -> bool:
    question = choices.warning(view, choice)
    if question is None:
        return True
    _say(f"{question} Type yes to go ahead.")
    return _read() in ("y", "yes")
