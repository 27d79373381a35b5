"""The loop that tells what happened and reads the next choice."""

import sys
from collections.abc import Callable
from functools import partial
from unicodedata import normalize

from game.plain import choice_list, pages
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
    """Read a line and tidy its spaces, or return None at the end of input."""
    print("> ", end="", flush=True)
    line = sys.stdin.readline()
    if not sys.stdin.isatty():
        print()
    return " ".join(normalize("NFC", line).lstrip("\ufeff").split()) if line else None


def _ask(session: Session, events: Log) -> Choice | None:
    view, listed = session.view, choice_list.numbered(session)
    typed = {name: choice for choice, name in session.ids.items()}
    typed |= {str(number): choice for number, choice in enumerate(listed, 1)}
    typed |= {"": session.default} if session.default else {}
    commands: dict[str, Callable[[], list[str]]] = {
        "?": lambda: [pages.HELP],
        "help": lambda: [pages.HELP],
        "look": lambda: choice_list.lines_of(session, listed),
        "ship": lambda: pages.ship(view),
        "map": lambda: pages.chart(view),
        "why": lambda: pages.closed(session),
        "dice": lambda: pages.dice(events, view),
        "goal": lambda: pages.goals(view),
        "advice": lambda: pages.advice(session),
    }
    commands |= {verb: partial(choice_list.unfolded, session, listed, verb) for verb in choice_list.FOLDED}
    _say(*choice_list.lines_of(session, listed))
    while (answer := _read()) is not None and (word := answer.casefold()) != "quit":
        meant = [typed[answer]] if answer in typed else _in_any_case(session, answer)
        if word in commands:
            _say(*commands[word]())
        elif not meant:
            _say(f"Type a number from 1 to {len(listed)}, Enter for the default, or ? for help.")
        elif len(meant) > 1:
            _say("That could be more than one choice. Type one of these, with its capitals:")
            _say(*(session.ids[choice] for choice in meant))
        elif code := session.offer[meant[0]]:
            _say(choices.reason(view, meant[0], code))
        elif _confirmed(view, meant[0]):
            return meant[0]
        else:
            _say("Not done. Choose again.")
    return None


def _in_any_case(session: Session, answer: str) -> list[Choice]:
    """List the choices with this id in any capitals. Two ships may be named `Red` and `RED`."""
    return [choice for choice, name in session.ids.items() if name.casefold() == answer.casefold()]


def _confirmed(view: View, choice: Choice) -> bool:
    question = choices.warning(view, choice)
    if question is None:
        return True
    _say(f"{question} Type yes to go ahead.")
    return (_read() or "").casefold() in ("y", "yes")
