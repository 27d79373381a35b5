"""The choice of rewards, laid out as cards."""

from game.rules.choice import Choice
from game.rules.run.odds import RewardOdds
from game.ui.kit.canvas import Canvas, Line
from game.ui.kit.menu import Menu
from game.ui.voyage import refit
from game.ui.voyage.deeds import Deed, Deeds
from game.ui.voyage.details import details
from game.ui.voyage.plans import Plans
from game.ui.voyage.prose import GAP, lay_out, write
from game.ui.voyage.scene import news_lines
from game.ui.voyage.vista import draw_vista
from game.words import terms
from game.words.told import Told

_LOOKS = {
    "talent": ("◆", "emp"),
    "part": ("■", "fire"),
    "repairs": ("+", "good"),
    "credits": ("$", "heading"),
}
_LEAST_CARD = 19


def _face(deeds: Deeds, choice: Choice, odds: RewardOdds) -> tuple[str, list[Line]]:
    """A reward's name, and what it does."""
    view, reward = deeds.view, odds.reward
    if reward.kind == "credits":
        total = terms.credits(view.voyage.credits + reward.amount)
        return terms.credits(reward.amount), [[(f"You would have {total}.", "text")]]
    if reward.kind == "repairs":
        hull = f"{view.ship.hull}→{view.ship.hull + reward.amount} ▲"
        mended: list[Line] = [[("Every system is mended too.", "text")]] * bool(view.ship.faults)
        return "Patch the ship", [[("Hull ", "bright"), (hull, "good bold")], *mended]
    name = terms.capital(reward.name)
    if odds.refit and (fitting := refit.subject(view, choice)):
        slots = terms.count(view.ship.design.width(fitting.part), "slot")
        does = odds.text if fitting.part.effects else terms.capital(terms.part(fitting.part)) + "."
        return name, [[(does, "text")], GAP, *refit.changes(odds.refit), [(slots, "dim")]]
    return name, [[(odds.text, "text")], GAP, [(f"for {odds.who}", "dim")]]


def _card(canvas: Canvas, deeds: Deeds, choice: Choice, number: int, here: bool) -> None:
    odds, closed = deeds.odds(choice), deeds.reason(choice)
    assert isinstance(odds, RewardOdds)
    (glyph, role), (name, lines) = _LOOKS[odds.reward.kind], _face(deeds, choice, odds)
    role = "dim" if closed else role
    inside = canvas.box("", "accent bold" if here else f"{role}/60", "double" if here else "round")
    canvas.centre(0, f" {glyph} {odds.reward.kind} ", role)
    canvas.centre(canvas.height - 1, f" {number} ", "key bold")
    pad = int(inside.width > 17) + int(inside.width > 26)
    room = inside.part(pad, int(inside.height > 10), inside.width - 2 * pad, inside.height)
    refusal: list[Line] = [[(f"✗ {closed}", "warn")]] if closed else []
    write(room, [[(name, f"{role} bold")], GAP, *refusal, *lines])
    canvas.hot(0, 0, canvas.width, canvas.height, f"item {number - 1}")


def draw_spoils(canvas: Canvas, deeds: Deeds, menu: Menu[Deed], plans: Plans, news: list[Told]) -> None:
    """The rewards come first in the menu. Whatever follows them is a row of buttons."""
    takes = [i.value for i in menu.items if isinstance(i.value, Choice) and i.value.verb == "take"]
    across = min(len(takes), canvas.width // _LEAST_CARD)
    width = min(32, canvas.width // max(1, across))
    lines = lay_out([news_lines(news)], min(110, canvas.width - 2), 3)
    tall = min(14, canvas.height - len(lines) - 3 - (3 if canvas.height >= 23 else 0))
    bays = min(8, canvas.height - len(lines) - tall - 2)
    bays *= bays >= 4
    top = min(canvas.height - len(lines) - tall - 2 - bays, 14 if bays else 1)
    if top >= 6:
        wide = min(canvas.width, 6 * top)
        draw_vista(canvas.part((canvas.width - wide) // 2, 0, wide, top - 1), deeds.view)
    for y, line in enumerate(lines, top):
        canvas.spans((canvas.width - sum(len(text) for text, _ in line)) // 2, y, line)
    y = top + len(lines)
    first = max(0, min(menu.cursor + 1, len(takes)) - across)
    canvas.centre(
        y, "Take one" + (f" of {len(takes)}: ← → for more" if across < len(takes) else ""), "heading bold"
    )
    left = (canvas.width - across * width) // 2
    for n, choice in enumerate(takes[first : first + across], first):
        card = canvas.part(left + (n - first) * width, y + 1, width - (width > 20), tall)
        _card(card, deeds, choice, n + 1, n == menu.cursor)
    x, y = left, y + tall + 1
    for n, item in enumerate(menu.items[len(takes) :], len(takes)):
        back = " on panel" if n == menu.cursor else ""
        spans = [
            ("► " if back else "  ", f"accent{back}"),
            (str(n + 1), f"key{back}"),
            (f" {item.label} ", f"text{back}"),
        ]
        after = canvas.spans(x, y, spans)
        canvas.hot(x, y, after - x, 1, f"item {n}")
        x = after + 1
    deed = menu.items[menu.cursor].value
    if isinstance(deed, Choice) and deed not in takes:
        write(canvas.part(x + 1, y, canvas.width, bays + 1), details(deeds, deed, plans, canvas.width - x))
    elif bays >= 3:
        odds = deeds.odds(deed) if isinstance(deed, Choice) else None
        part = deed if isinstance(deed, Choice) and isinstance(odds, RewardOdds) and odds.refit else None
        refit.draw_bays(canvas.part(0, y + 1, canvas.width, bays), deeds.view, part)
