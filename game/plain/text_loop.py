"""The loop that tells what happened and reads the next choice."""

import sys
from collections.abc import Callable
from functools import cache, partial
from unicodedata import normalize

from game.content.content import Content
from game.logbook.news import News
from game.plain import choice_list, pages, round_lines, typed_plan
from game.plain.review_commands import ReviewCommands
from game.rules.choice import Choice, Verb
from game.rules.event_log import Log
from game.rules.game_state import View
from game.rules.queries import about_goods
from game.rules.run.run_events import SectorEntered
from game.storage.history import Entry
from game.storage.session import Session
from game.storage.user_text import printable
from game.words import choices, narration, terms

_AT_THE_END = "Type debrief to see why, or press Enter to leave."
_ABOUT_HINTS = (
    "Hints may name keys of the screens. Here, type the helm's card, and then each station with its card, "
    "as in: kh laser 7d"
)


def play(
    session: Session, content: Callable[[], Content], news_of: Callable[[Entry], News] | None = None
) -> None:
    """Play on standard input and output, until the game or the input ends.

    `news_of` says what a finished run added to the logbook, and `content` loads what the reference lists.
    """
    _say(*session.notices, *pages.goals(session.view), "Type ? for help.")
    if session.view.scenario.hints and session.view.rules.stations:
        _say(_ABOUT_HINTS)
    review = ReviewCommands(session, cache(content), _say, _play_on)
    if _play_on(review):
        _conclude(session, review, news_of)


def _play_on(review: ReviewCommands) -> bool:
    """Play a session until there is no more to play, and return True, or until the player leaves."""
    session = review.session
    events, trouble, mid_plan = session.latest, None, False
    while True:
        news = [event for event in events if not round_lines.repeats_the_table(event, session.view)]
        if not mid_plan:
            _say("", *_told(news, session.view))
        if session.trouble != trouble:
            trouble = session.trouble
            _say(trouble or "The game is being saved again.")
        if session.over:
            return True
        planning, chosen = choice_list.planned_fight(session.view), _ask(session, events, mid_plan, review)
        if chosen is None:
            return False
        happened = [event for choice in chosen for event in session.decide(choice)]
        # To lay a plan rolls nothing, so the last events stay those that `dice` explains.
        mid_plan = planning is not None and not happened
        events = events if mid_plan else happened


def _conclude(session: Session, review: ReviewCommands, news_of: Callable[[Entry], News] | None) -> None:
    """Tell the result of a game and then, at a terminal, let the player look back on it."""
    outcome = session.game.outcome
    assert outcome
    stars = f" {terms.count(outcome.stars, 'star')}." if outcome.stars else ""
    verdict = "You win." if outcome.won else "You lose."
    _say(f"{verdict} Score {outcome.score:,}.{stars} Seed: {session.game.seed}")
    if entry := session.entry:
        if news_of and session.game.run:
            _say(*_news(news_of(entry)))
        _say(f"Report: {entry.report_path}", f"Replay: {entry.replay_path}")
        _say("`bulkrunner replay FILE --debrief` says why it went as it did.")
    if shared := session.share_lines():
        _say("", *shared)
    if sys.stdin.isatty():
        _say(_AT_THE_END)
        while (word := (_read() or "").casefold()) not in ("", "quit"):
            _say(*review.answer(word) or [_AT_THE_END])


def _news(news: News) -> list[str]:
    best = ["That is your best score."] if news.best_score else []
    rows = news.rows() | (
        {"Deeds": " ".join(f"{d.name}: {d.text}" for d in news.deeds)} if news.deeds else {}
    )
    return [*best, *(f"{heading}: {text.rstrip('.')}." for heading, text in rows.items())]


def _told(news: Log, view: View) -> list[str]:
    """Tell some events, with a new sector's rule and boss straight after its name."""
    cut = next((n for n, event in enumerate(news, 1) if isinstance(event, SectorEntered)), 0)
    before, after = (
        [told.text for told in narration.tell_all(part, view)] for part in (news[:cut], news[cut:])
    )
    return [*before, *(pages.sector(view) if cut else []), *after]


def _say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


def _read() -> str | None:
    """Read a line and tidy its spaces, or return None at the end of input."""
    print("> ", end="", flush=True)
    line = sys.stdin.readline()
    if not sys.stdin.isatty():
        print()
    return " ".join(normalize("NFC", line).lstrip("\ufeff").split()) if line else None


def _pages(session: Session, listed: list[Choice], events: Log) -> dict[str, Callable[[], list[str]]]:
    """Return what can be asked for without making a choice, by the word that asks."""
    view = session.view
    fight = choice_list.planned_fight(view)
    helps = [pages.HELP, round_lines.HELP] if fight else [pages.HELP]
    found: dict[str, Callable[[], list[str]]] = {
        "?": lambda: helps,
        "help": lambda: helps,
        "look": lambda: choice_list.lines_of(session, listed),
        "ship": lambda: pages.ship(view),
        "map": lambda: pages.chart(view),
        "sector": lambda: pages.sector_and_measure(view),
        "why": lambda: pages.closed(session),
        "dice": lambda: pages.dice(events, view),
        "goal": lambda: pages.goals(view),
        "advice": lambda: pages.advice(session),
        "seed": lambda: [session.game.seed],
        "deck": lambda: pages.deck(view),
    }
    found |= {verb: partial(choice_list.unfolded, session, listed, verb) for verb in choice_list.FOLDED}
    if fight:
        found["items"] = found["use"] = partial(choice_list.items, session, listed)
        found["steps"] = partial(choice_list.single_steps, session, listed)
        found |= {"hand": partial(round_lines.hand, fight), "rules": partial(round_lines.rules, fight)}
        for letter, foe in typed_plan.lettered(fight).items():
            found[letter] = partial(round_lines.enemy, fight, foe)
    return found


def _ask(session: Session, events: Log, mid_plan: bool, review: ReviewCommands) -> list[Choice] | None:
    """Return the choice that is typed, or the steps of a typed plan. None is for leaving."""
    view, listed = session.view, choice_list.numbered(session)
    typed = {name: choice for choice, name in _typed_ids(session).items()}
    typed = {choice.id: choice for choice in listed if choice.verb != Verb.JUMP} | typed
    typed |= {str(number): choice for number, choice in enumerate(listed, 1)}
    typed |= {"": session.default} if session.default else {}
    commands = _pages(session, listed, events)
    _say(*choice_list.lines_of(session, listed, whole=not mid_plan))
    while (answer := _read()) is not None and (word := answer.casefold()) != "quit":
        meant = [typed[answer]] if answer in typed else _in_any_case(session, answer)
        if not meant and word.startswith("use ") and choice_list.planned_fight(view):
            meant = typed_plan.item_uses(session.view, session.offer, word)
            if len(meant) != 1:
                _say("Type the number of one of these:", *commands["items"]())
                continue
        if word in commands:
            _say(*commands[word]())
        elif not meant and (lines := review.answer(word)):
            _say(*lines)
        elif not meant and choice_list.planned_fight(view) and not word.isdigit():
            try:
                return typed_plan.read(view, answer)
            except typed_plan.NotAPlan as mistake:
                _say(printable(str(mistake)))
        elif not meant:
            _say(f"Type a number from 1 to {len(listed)}, Enter for the default, or ? for help.")
        elif len(meant) > 1:
            _say("That could be more than one choice. Type one of these, with its capitals:")
            _say(*(session.ids[choice] for choice in meant))
        elif ways := choice_list.ways_of(session, meant[0]):
            if (way := _ask_way(session, ways)) and _confirmed(view, way):
                return [way]
            _say("Not done. Choose again.")
        elif code := session.offer[meant[0]]:
            _say(choices.reason(view, meant[0], code))
        elif _confirmed(view, meant[0]):
            return meant
        else:
            _say("Not done. Choose again.")
    return None


def _ask_way(session: Session, ways: list[Choice]) -> Choice | None:
    """Ask for the card, the swap or the item that a choice needs. None is for going back."""
    typed = {about_goods.way_of(way).casefold(): way for way in ways}
    typed |= {str(number): way for number, way in enumerate(ways, 1)}
    _say(*choice_list.way_lines(session, ways))
    while (answer := (_read() or "").casefold()) not in ("", "back", "quit", *typed):
        asked = pages.deck(session.view) if answer == "deck" else []
        _say(*asked, f"Type a number from 1 to {len(ways)}, or press Enter to go back.")
    return typed.get(answer)


def _typed_ids(session: Session) -> dict[Choice, str]:
    """Return the id that is typed for each choice. A jump goes by the number that the player is shown."""
    number = session.view.voyage.number
    return {
        choice: choice._replace(what=number(choice.what)).id
        if choice.verb == Verb.JUMP and choice.what
        else name
        for choice, name in session.ids.items()
    }


def _in_any_case(session: Session, answer: str) -> list[Choice]:
    """List the choices with this id in any capitals. Two ships may be named `Red` and `RED`."""
    return [choice for choice, name in _typed_ids(session).items() if name.casefold() == answer.casefold()]


def _confirmed(view: View, choice: Choice) -> bool:
    question = choices.warning(view, choice)
    if question is None:
        return True
    _say(f"{question} Type yes to go ahead.")
    return (_read() or "").casefold() in ("y", "yes")
