"""The debrief and the reference, as lines of text."""

from collections.abc import Callable
from time import monotonic

from game.content.content import Content
from game.rules.game_state import View
from game.storage.debriefing import Debriefing
from game.storage.errors import StorageError
from game.storage.playback import Playback
from game.words import reference, terms
from game.words.debrief import NOTE, Report, Side
from game.words.reference import Topic

_MOST_NAMED = 30
_PATIENCE = 1.0
"""The least seconds between two reports of progress."""


def debrief(report: Report) -> list[str]:
    lines = [report.why, *report.counts]
    for number, point in enumerate(report.points, 1):
        lines += ["", f"{number}. {terms.capital(point.kind)}: {point.when}."]
        lines += [f"  {line}" for line in (*map(_side, point.sides), point.text) if line]
    return [*lines, "", NOTE] if report.counts else lines


def weighed(playback: Playback, say: Callable[[str], object]) -> Report:
    """Weigh a game's decisions, and say how far that has come whenever it has been silent for a while."""
    debriefing, said = Debriefing(playback), monotonic()
    while not debriefing.done:
        debriefing.weigh_more()
        if monotonic() - said >= _PATIENCE and not debriefing.done:
            say(f"Weighed {len(debriefing.moments)} of {len(debriefing.places)} decisions.")
            said = monotonic()
    return debriefing.report()


def debrief_of(playback: Playback, say: Callable[[str], object]) -> list[str]:
    """Return the debrief of a replay file, which is a stranger's data. Raises `StorageError`."""
    try:
        lines = debrief(weighed(playback, say))
    except Exception as error:
        raise StorageError("The replay holds a game that cannot be weighed by these rules.") from error
    return [*lines, *filter(None, [playback.problem])]


def _side(side: Side) -> str:
    told = side.line, side.forecast, side.chance
    return f"{side.title}: " + " ".join(f"{text.rstrip('.')}." for text in told if text)


def look_up(content: Content, view: View, query: str) -> list[str]:
    """Return the reference's sections, the titles in one, or the best match for some words and the others."""
    topics = reference.topics(content, view.rules, view)
    sections = list(dict.fromkeys(topic.section.casefold() for topic in topics))
    if not query:
        return [
            f"The reference has {terms.listed(sections)}.",
            "Type reference and one of those for its topics, or reference and any words to look them up.",
        ]
    if query in sections:
        return [f"{'; '.join(topic.title for topic in topics if topic.section.casefold() == query)}."]
    if not (found := reference.search(topics, query)):
        return ["Nothing in the reference has those words."]
    namesakes = [topic for topic in found if topic.title == found[0].title]
    lines = [line for topic in namesakes for line in _topic(topic)]
    if others := [topic.title for topic in found if topic not in namesakes]:
        more = f"; and {len(others) - _MOST_NAMED} more" if len(others) > _MOST_NAMED else ""
        lines.append(f"See also: {'; '.join(others[:_MOST_NAMED])}{more}.")
    return lines


def _topic(topic: Topic) -> list[str]:
    lines = [f"{topic.title} ({topic.kind})" if topic.kind else topic.title]
    for block in topic.blocks:
        lines += [block] if isinstance(block, str) else [f"  {name}: {text}" for name, text in block.items()]
    return lines
