"""The foot of the table while a round plays out: a headline for a great event, and the story so far."""

from game.rules.fight import events
from game.rules.game_state import View
from game.ui.fight.table.playout import RoundBeat
from game.ui.kit.canvas import Canvas, Line, Span, width_of, wrap
from game.words import threats, wants
from game.words.narration import tell_all

_GREAT_HIT = 20
_TONES = {"plain": "text", "dim": "dim"}


def headline(beat: RoundBeat) -> Span | None:
    """Return the words with which an event is announced, if it is a great one."""
    event, fight = beat.event, beat.after.fight
    ship = fight.ships.get(getattr(event, "ship", ""))
    theirs = ship is not None and ship.side == "enemy"
    match event:
        case events.SetMade():
            return wants.SETS[event.kind].upper(), "accent"
        case events.Foiled():
            return threats.FOILS[event.how].upper(), "good" if theirs else "warn"
        case events.PhaseBegun():
            return "A SECTION FALLS", "fire"
        case events.Triggered():
            chain = f"  ×{beat.chain}" if beat.chain > 1 else ""
            return event.source.upper() + chain, "warn" if theirs else "emp"
        case events.ItemUsed():
            return event.item.upper(), "good"
        case events.Attack() if beat.weapon and event.damage >= _GREAT_HIT:
            return f"{event.damage} DAMAGE", "fire"
        case events.Attack(roll=20):
            return "NATURAL 20", "bad" if theirs else "good"
    return None


def draw_headline(row: Canvas, words: Span, part: float) -> None:
    """Draw a headline on a bar that spreads from the middle of a row."""
    text, role = f"  {words[0]}  ", words[1]
    reach = max(width_of(text), round(row.width * min(1.0, 3 * part)))
    row.centre(0, "━" * reach, role)
    row.centre(0, text, f"{role} bold reverse")


def draw_story(canvas: Canvas, beats: list[RoundBeat], view: View) -> None:
    """Tell the latest of some beats, as many as fit, with the last in bold."""
    told = tell_all([beat.event for beat in beats[-2 * canvas.height :] if not beat.counting], view)
    lines: list[Line] = []
    for n, each in enumerate(told, 1):
        style = _TONES.get(each.tone, each.tone)
        lines += wrap([(each.text, f"{style} bold" if n == len(told) else style)], canvas.width)
    canvas.write(0, 0, lines[-canvas.height :])
