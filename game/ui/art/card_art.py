"""Playing cards, face up and face down."""

from game.rules.cards import JOKERS, Card, highest_first, is_bad
from game.ui.kit.canvas import Canvas, Line, Span
from game.words.terms import SUIT_SIGNS, card_name

_EMBLEMS = {
    "spade": ("  ▄█▄  ", "▄█████▄", " ▀▀█▀▀ "),
    "heart": ("▄██▄██▄", "▀█████▀", "  ▀█▀  "),
    "diamond": ("  ▄█▄  ", " █████ ", "  ▀█▀  "),
    "club": ("  ███  ", "██▄█▄██", "▀▀ █ ▀▀"),
    "joker": ("▀▄ █ ▄▀", "▄▄███▄▄", "▄▀ █ ▀▄"),
}

BACK: Span = ("░░░", "shield on panel")


def _stock(card: Card) -> str:
    """Return the colour of a card's face, which tells a marked card and a bad one from the rest."""
    return "bad_card" if is_bad(card) else "marked_card" if card.marks else "card"


def mark_signs(card: Card) -> str:
    """Return a sign for each of a card's marks: `!` for a harmful one, and `*` for any other."""
    return "".join(sorted("!" if mark.harmful else "*" for mark in card.marks))


def _ink(card: Card) -> str:
    if is_bad(card):
        return "card"
    return "red_ink" if card.suit in ("heart", "diamond") or card.face == "RJ" else "ink"


def _rank(card: Card) -> str:
    return "Jkr" if card.face in JOKERS else card.rank


def small_card(card: Card) -> Span:
    """Return a card as three cells, for a line of text."""
    return f"{_rank(card):<2}{SUIT_SIGNS[card.suit]}"[:3], f"{_ink(card)} bold on {_stock(card)}"


def pile_lines(label: str, cards: tuple[Card, ...], width: int) -> list[Line]:
    """Lay out some cards after a label. They go by suits, which says nothing of their order."""
    ordered = sorted(highest_first(cards), key=lambda card: card.suit, reverse=True)
    across, lines = max(1, (width - len(label)) // 4), list[Line]()
    for start in range(0, len(ordered), across):
        line: Line = [(" " * len(label) if start else label, "dim")]
        for card in ordered[start : start + across]:
            line += [
                small_card(card),
                (mark_signs(card)[:1] or " ", "bad bold" if is_bad(card) else "emp bold"),
            ]
        lines.append(line)
    return lines or [[(f"{label}none", "dim")]]


def draw_card(canvas: Canvas, card: Card | None, closed: bool = False) -> None:
    """Fill the canvas with a card, or with a card's back. Its top and bottom rows are half cells."""
    width, last = canvas.width, canvas.height - 1
    face = "shield" if card is None else "line" if closed else _stock(card)
    canvas.text(0, 0, "▄" * width, face)
    canvas.text(0, last, "▀" * width, face)
    if card is None:
        for y in range(1, last):
            canvas.text(0, y, "█" + "▒" * (width - 2) + "█", face)
        return
    ink = f"{'text' if closed else _ink(card)} bold on {face}"
    for y in range(1, last):
        canvas.text(0, y, " " * width, ink)
    if last == 2:
        name, signs = small_card(card)[0], mark_signs(card)
        name = name if len(name + signs) <= width else name.replace(" ", "")
        canvas.centre(1, (name + signs)[:width], ink)
        return
    if width < 4:
        return
    rank, pip = _rank(card), SUIT_SIGNS[card.suit]
    inset, joker = width > 5, card.face in JOKERS
    if width >= 9 and last >= 6:
        for y, row in enumerate(_EMBLEMS[card.suit], last // 2 - 1):
            canvas.text((width - 7) // 2, y, row, ink)
        rank += pip
    else:
        canvas.centre(last // 2, pip, ink)
        rank += pip if card.marks and width > 5 else ""
    head, foot = card_name(card.face).upper().split() if joker and inset else (rank, rank)
    canvas.text(inset, 1, head, ink)
    canvas.right(width - inset, last - 1, foot, ink)
    if room := width - 2 * inset - len(head):
        canvas.right(width - inset, 1, mark_signs(card)[:room], ink)
    elif card.marks:
        canvas.right(width - inset, 2, mark_signs(card)[0], ink)
