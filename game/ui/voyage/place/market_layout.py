"""The port's market: its two counters side by side, and beneath them the ware under the cursor."""

from game.rules.choice import Choice
from game.rules.queries import about_goods
from game.ui.art.card_art import draw_card
from game.ui.kit.canvas import Canvas, Line, width_of
from game.ui.kit.layout import FILL, Flex, centred, inset, split_columns, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.scroll import first_shown, scrollbar
from game.ui.voyage.place.goods_lines import ROLES, describe
from game.ui.voyage.place.place_menu import Entry, PlaceMenu, Room
from game.ui.voyage.text_lines import GAP, lay_out, write
from game.words import terms
from game.words.voyage import reward_words

_WIDEST = 116
_DETAIL_ROWS = 9
_ART_HEIGHT = 7
_KIND_WIDTH = len("upgrade ")
_NAMED = ("upgrade", "talent", "item", "appeal")
"""The kinds of ware whose names do not say what they are."""
_MARGINS = len("► 1 " + "  " + " ✗")


def _needed(items: list[Item[Entry]]) -> int:
    return max(width_of(item.label) + width_of(item.note.removesuffix(" ✗")) for item in items) + _MARGINS


def _label(place: PlaceMenu, item: Item[Entry], *, with_kind: bool) -> Line:
    goods = place.goods(item.value) if isinstance(item.value, Choice) else None
    kind = reward_words.kind_of(goods) if goods else ""
    line: Line = [(item.label, item.style)]
    if with_kind:
        line.insert(0, (kind.ljust(_KIND_WIDTH), "dim" if item.style == "dim" else ROLES.get(kind, "dim")))
    return line


def _draw_counter(
    canvas: Canvas, place: PlaceMenu, room: Room, items: list[Item[Entry]], menu: Menu[Entry] | None
) -> None:
    """Draw one counter. `menu` is None for the one that the keys are not at, which shows no numbers."""
    cursor = menu.cursor if menu else None
    top = first_shown(cursor or 0, canvas.height, len(items))
    width = canvas.width - scrollbar(canvas, top, len(items))
    with_kind = room == "gear" and _needed(items) + _KIND_WIDTH <= width
    for y, (n, item) in enumerate(list(enumerate(items))[top : top + canvas.height]):
        row = canvas.part(0, y, width, 1)
        number = f"{menu.key_of(n)} " if menu else "  "
        back = " on panel" if n == cursor else ""
        note = item.note if item.note.endswith("✗") else f"{item.note}  "
        spans = [
            ("► " if back else "  ", "accent bold"),
            (number, "key"),
            *_label(place, item, with_kind=with_kind),
        ]
        row.fill(" ", "text" + back)
        edge = row.right(width, 0, note, item.note_style + back)
        row.spans(0, 0, [(text, style + back) for text, style in spans], edge - 1)
        row.hot(0, 0, width, 1, f"ware {room} {n}")


def _draw_ware(canvas: Canvas, place: PlaceMenu, stem: Choice) -> None:
    goods, said, view = place.goods(stem), describe(place, stem), place.view
    assert goods
    kind, closed = reward_words.kind_of(goods), place.reason(stem)
    canvas.rule(0, reward_words.ware_name(goods) + (f" ({kind})" if kind in _NAMED else ""), "faint")
    left = view.voyage.credits - about_goods.price(view, place.way(stem))
    verdict = f"✗ {closed}" if closed else f"leaves you {terms.credits(left)}"
    canvas.right(canvas.width - 1, 0, f" {verdict} ", "warn" if closed else "dim")
    body = inset(canvas, left=2, top=1, right=1)
    about, beneath = [*said.does, *said.suits], lay_out(said.changes, body.width)
    if goods.card is None:
        write(body, [*about, GAP, *beneath])
        return
    tall = _ART_HEIGHT if body.height - len(beneath) >= _ART_HEIGHT else _ART_HEIGHT - 2
    top, foot = split_rows(body, Flex(most=tall + 1), len(beneath))
    art, text = split_columns(top, tall + 2, FILL, gap=2)
    draw_card(split_rows(art, tall)[0], goods.card)
    write(text, about, 1 if len(lay_out(about, text.width)) < text.height else 0)
    write(foot, beneath)


def draw_market(
    canvas: Canvas, place: PlaceMenu, counters: dict[Room, list[Item[Entry]]], room: Room, menu: Menu[Entry]
) -> None:
    canvas = centred(canvas, _WIDEST, canvas.height)
    rows = min(max(map(len, counters.values())), canvas.height - _DETAIL_ROWS)
    roomy = canvas.height - rows > _DETAIL_ROWS + 1
    lists, detail = split_rows(
        inset(canvas, top=1 if roomy else 0, right=1), rows, FILL, gap=1 if roomy else 0
    )
    needs = [_needed(items) + (_KIND_WIDTH if each == "gear" else 0) for each, items in counters.items()]
    sizes = [Flex(need, least=_needed(items)) for need, items in zip(needs, counters.values(), strict=True)]
    for column, (each, items) in zip(split_columns(lists, *sizes, gap=1), counters.items(), strict=True):
        _draw_counter(column, place, each, items, menu if each == room else None)
    if isinstance(entry := counters[room][menu.cursor].value, Choice):
        _draw_ware(detail, place, entry)
    else:
        detail.rule(0, style="faint")
