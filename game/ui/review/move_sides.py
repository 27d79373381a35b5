"""A turning point of the debrief: the move that was made beside another, as cards where it has any."""

from game.ui.art.card_art import draw_card, mark_signs, small_card
from game.ui.kit.canvas import Canvas, Line, width_of, wrap
from game.ui.kit.layout import FILL, split_columns, split_rows
from game.ui.voyage.text_lines import write
from game.words.debrief import Point, Row, Side

_TONES = {("mistake", True): "warn", ("mistake", False): "good", ("best move", True): "good"}
"""The colour of a side's title, by the kind of point and whether the side is the player's."""
_GAP = 2
_CARD_WIDTH, _CARD_ROWS = 7, 5
CARD_ROWS = _CARD_ROWS + 2
"""The rows that large cards add, with the name of each one's place and a gap."""


def _column_width(width: int) -> int:
    return (width - _GAP) // 2


def _row_lines(row: Row, width: int, style: str, *, of_plan: bool) -> list[Line]:
    if row.card:
        lead: Line = [small_card(row.card), (f"{mark_signs(row.card)[:1]:1}", "emp bold")]
    else:
        lead = [(" ·  ", "faint")] if of_plan else []
    indent = 4 if lead else 0
    lines = wrap([(row.text, style)], width - indent)
    return [[*([(" " * indent, "text")] if n else lead), *line] for n, line in enumerate(lines)]


def _side_lines(point: Point, side: Side, width: int, *, brief: bool) -> list[Line]:
    """Lay out a side. What it shares with the other is dim or, if `brief`, left out."""
    others = [row for other in point.sides if other is not side for row in other.rows]
    tone = _TONES.get((point.kind, side is point.sides[0]), "heading")
    lines: list[Line] = [[(side.title, f"{tone} bold"), (f"  {side.chance}", "bright")]]
    shared = [row for row in side.rows if row in others]
    hidden = shared if brief and len(shared) > 1 else []
    for row in side.rows:
        if row not in hidden:
            lines += _row_lines(row, width, "dim" if row in shared else "bright", of_plan=bool(row.place))
    if hidden:
        lines.append([(f"    and {len(hidden)} the same in both", "dim")])
    return lines + (wrap([(side.forecast, "text")], width) if side.forecast else [])


def _lay_out(point: Point, width: int, *, brief: bool) -> tuple[list[list[Line]], list[Line]]:
    """Return the columns, and the lines below them. The text of a lone move is its second column."""
    half = _column_width(width)
    columns = [_side_lines(point, side, half, brief=brief) for side in point.sides]
    if len(columns) == 1:
        title = "What else could be done" if point.kind == "too weak" else "What came of it"
        return [*columns, [[(title, "heading bold")], *wrap([(point.text, "text")], half)]], []
    return columns, wrap([(point.text, "accent")], width) if point.text else []


def rows_wanted(point: Point, width: int) -> int:
    """Return the rows that a turning point takes without large cards."""
    columns, foot = _lay_out(point, width, brief=False)
    return max(map(len, columns)) + len(foot)


def draw_point(canvas: Canvas, point: Point) -> None:
    """Draw a turning point, with large cards if there is room for them, and only its differences if short."""
    spare = canvas.height - rows_wanted(point, canvas.width)
    columns, foot = _lay_out(point, canvas.width, brief=spare < 0)
    half, laid = _column_width(canvas.width), [[r for r in side.rows if r.card] for side in point.sides]
    if large := spare >= CARD_ROWS and 0 < max(map(len, laid)) * (_CARD_WIDTH + 1) <= half + 1:
        for lines in columns[: len(laid)]:
            lines[1:1] = [[(" ", "text")]] * CARD_ROWS
    tall = min(max(map(len, columns)), canvas.height - len(foot))
    top, below = split_rows(canvas, tall, FILL, gap=1 if tall + len(foot) < canvas.height else 0)
    rooms = split_columns(top, half, half, gap=_GAP)
    for room, lines in zip(rooms, columns, strict=True):
        write(room, lines)
    below.write(0, 0, foot)
    if large:
        for room, rows in zip(rooms, laid, strict=False):
            _draw_cards(room.part(0, 1, half, CARD_ROWS), rows)


def _draw_cards(canvas: Canvas, rows: list[Row]) -> None:
    step = min(_CARD_WIDTH + 5, (canvas.width + 1) // max(1, len(rows)))
    for n, row in enumerate(rows):
        draw_card(canvas.part(n * step, 0, _CARD_WIDTH, _CARD_ROWS), row.card)
        name = row.place if width_of(row.place) < step else row.place.partition(" ")[0]
        canvas.text(n * step, _CARD_ROWS, name, "dim", step - 1)
