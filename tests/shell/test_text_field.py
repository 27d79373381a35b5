import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.kit.canvas import Canvas, width_of
from game.ui.kit.text_field import TextField
from tools.driver import Driver


def edited(*keys, longest=20):
    """A key that starts with `+` is a paste."""
    field = TextField(longest)
    for key in keys:
        if key.startswith("+"):
            field.typed("paste", key[1:])
        else:
            field.typed(key, key if len(key) == 1 else "")
    return field


def drawn(field, width=8):
    canvas = Canvas(width, 1)
    field.draw(canvas, "hint")
    return canvas


def under_cursor(canvas):
    cells = zip(canvas.chars[0], canvas.styles[0], strict=True)
    return "".join(char for char, style in cells if style.startswith("accent"))


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ([*"ac", "left", "b"], "ab|c"),
        ([*"bc", "home", "left", "a", "end", "right", "d"], "abcd|"),
        ([*"abc", "home", "right", "delete"], "a|c"),
        ([*"abc", "left", "backspace"], "a|c"),
        ([*"ab", "delete", "home", "backspace"], "|ab"),
        ([*"ad", "left", "+ b\r\n\tc\x1b\n"], "ab c|d"),
        (["+one two x", "left", "ctrl+w"], "one |x"),
        (["+one two", "left", "ctrl+u"], "|"),
        ([*"名前", "left", "x"], "名x|前"),
        (["+e\u0301e\u0301", "left", "backspace"], "|e\u0301"),
        (["+🇳🇿🇫🇷", "backspace"], "🇳🇿|"),
        (["+" + "a" * 18, "home", "+bcd", "e"], "bc|" + "a" * 18),
    ],
)
def test_keys_edit_at_the_cursor(keys, shown):
    field = edited(*keys)
    assert f"{field.text[: field.cursor]}|{field.text[field.cursor :]}" == shown


def test_the_page_gets_the_keys_that_edit_nothing():
    assert [edited().typed(key, "") for key in ("left", "end", "up", "enter")] == [False] * 4
    assert [edited("a").typed(key, "") for key in ("left", "end", "up", "enter")] == [
        True,
        True,
        False,
        False,
    ]


def test_long_text_scrolls_only_when_the_cursor_would_leave():
    field = edited("+abcdefghij")
    assert drawn(field).lines() == ["‹fghij_ "]
    for presses, row in ((4, "‹efghij "), (3, "‹defghi›"), (9, " abcdef›")):
        for _ in range(presses):
            field.typed("left", "")
        assert drawn(field).lines() == [row]


@pytest.mark.parametrize(("x", "cursor"), [(0, 0), (1, 0), (2, 1), (3, 1), (4, 2), (6, 3)])
def test_a_click_puts_the_cursor_on_the_character_under_it(x, cursor):
    field = edited(*"a名b", "left")
    assert field.act(drawn(field).action_at(x, 0))
    assert field.cursor == cursor


KEYS = [*"a 名\u0301\ufe0f♥🇳", "+x名y\u200d", "left", "right", "home", "end", "delete", "backspace", "ctrl+w"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(KEYS), max_size=30), st.integers(4, 12))
def test_the_cursor_is_always_in_sight_and_the_row_keeps_its_width(keys, width):
    field = edited(*keys)
    canvas = drawn(field, width)
    assert len(field.text) <= 20 and len(canvas.chars[0]) == width
    if width_of(field.text[field.cursor :]):
        assert under_cursor(canvas) and under_cursor(canvas) in field.text[field.cursor :]
    elif field.cursor == len(field.text):
        assert under_cursor(canvas) == "_"


def test_a_seed_is_corrected_by_keys_and_a_click_and_the_difficulty_stays_in_reach():
    driver = Driver().click_on("New run").press("tab", *"kestel", "left", "left", "r")
    assert "PgUp/PgDn difficulty" in driver.text
    game = driver.press("pagedown").click_on("kestrel").press("delete", "K", "enter").bridge.session.game
    assert (game.seed, game.scenario.campaign.difficulty.name) == ("Kestrel", "hard")


def test_a_search_is_edited_in_place_and_tab_still_changes_the_section():
    driver = Driver().click_on("Reference").press(*"uad las", "home", "q")
    assert "4d6" in driver.text
    assert "type to search" in driver.press("tab").text
