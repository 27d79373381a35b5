import math

import pytest
from rich.cells import cell_len
from rich.color import ColorSystem, parse_rgb_hex

from game.ui.kit.ascii import to_ascii
from game.ui.kit.canvas import Canvas, fit, width_of, wrap
from game.ui.kit.canvas_widget import changed_stretch
from game.ui.kit.colours256 import oklab
from game.ui.kit.keys import DEFAULT_KEYS, Keymap
from game.ui.kit.menu import Item, Menu
from game.ui.kit.palette import palette
from game.ui.kit.settings import Settings
from game.ui.kit.themes import DARK, THEMES
from game.ui.play.log_strip import LogStrip
from game.words.told import Told

PRINTS = [(ink, face) for ink in ("ink", "red_ink") for face in ("card", "marked_card")] + [
    ("card", "bad_card")
]
"""Each ink with a card's face that it is printed on."""
PRINTED = [f"{ink} on {face}" for ink, face in PRINTS]
WORDS = [role for role in DARK if role not in ("back", "panel", "faint", "line", *sum(PRINTS, ()))]


def contrast(one, other):
    def light(colour):
        parts = [
            c / 12.92 if c <= 0.03928 else ((c + 0.055) / 1.055) ** 2.4
            for c in parse_rgb_hex(colour[1:]).normalized
        ]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    return max(light(one), light(other)) / min(light(one), light(other))


@pytest.mark.parametrize("name", THEMES)
def test_every_theme_has_the_contrast_that_wcag_asks_of_text(name):
    theme, least = THEMES[name], 7 if name == "high contrast" else 4.5
    pairs = [(role, ground) for role in WORDS for ground in ("back", "panel")]
    pairs += PRINTS
    assert theme.keys() == DARK.keys()
    assert [pair for pair in pairs if contrast(theme[pair[0]], theme[pair[1]]) < least] == []


@pytest.mark.parametrize("name", THEMES)
def test_in_sixteen_colours_nothing_is_the_colour_of_its_ground(name):
    colours = palette(name, "sixteen")
    names = [f"{role} on {ground}" for role in WORDS for ground in ("back", "panel", "gas/40")]
    for style in map(colours.style, [*names, "faint", "line", "gas/20", *PRINTED]):
        assert style.color.system == style.bgcolor.system == ColorSystem.STANDARD
        assert style.color.number != style.bgcolor.number
    assert colours.style("text on panel").bgcolor != colours.style("text").bgcolor


def hue_between(one, other):
    (_, a, b), (_, c, d) = oklab(one), oklab(other)
    return abs(math.degrees(math.remainder(math.atan2(b, a) - math.atan2(d, c), math.tau)))


@pytest.mark.parametrize("name", THEMES)
def test_in_256_colours_text_is_as_readable_and_nothing_changes_its_hue(name):
    few, least = palette(name, "256"), 7 if name == "high contrast" else 4.5
    pairs = [f"{role} on {ground}" for role in WORDS for ground in ("back", "panel")]
    for pair in [*pairs, *PRINTED]:
        style = few.style(pair)
        assert style.color.system == style.bgcolor.system == ColorSystem.EIGHT_BIT
        assert contrast(style.color.get_truecolor().hex, style.bgcolor.get_truecolor().hex) >= least, pair
    for role, colour in THEMES[name].items():
        shown = few.style(role).color.get_truecolor()
        assert len(set(shown)) == 1 or hue_between(shown, parse_rgb_hex(colour[1:])) <= 30, role
    assert len({few.style(role).color.number for role in ("back", "panel", "card", "faint", "line")}) == 5


@pytest.mark.parametrize("name", THEMES)
def test_in_256_colours_the_shades_of_the_map_keep_their_hue_and_stay_apart(name):
    def shade(tint):
        return palette(name, "256").style(f"text on {tint}").bgcolor.get_truecolor()

    for role in ("enemy", "emp", "accent", "player"):
        for strength in range(5, 50, 5):
            colour = shade(f"{role}/{strength}")
            assert len(set(colour)) > 1
            assert hue_between(colour, parse_rgb_hex(THEMES[name][role][1:])) < 50
    apart = "back panel accent/35 player/30 enemy/10 enemy/20 emp/5 emp/20 emp/35 emp/45"
    assert len(set(map(shade, apart.split()))) == 10


def test_without_colour_cards_and_pictures_keep_their_shape():
    plain = palette("dark", "none")
    assert plain.style("red_ink bold on card").reverse
    assert plain.style("enemy on panel").color is None
    assert plain.paint("▀▀", "player on dim")[0] == "██"
    assert plain.paint("▀▀", "card")[0] == "▀▀"
    assert plain.paint("██", "gas/20")[0] == "░░"


def test_ascii_keeps_widths_suits_apart_and_names_as_typed():
    assert to_ascii("10♠ K♥ 2♦ A♣ ★☆") == "10S KH 2D AC *-"
    assert to_ascii("Zoë 田中") == "Zoë 田中"
    signs = "".join(map(chr, range(0x2500, 0x2700)))
    assert to_ascii(signs).isascii()
    assert len(to_ascii(signs)) == cell_len(signs)


@pytest.mark.parametrize("name", ["[/]", "[b]x", "幽霊船", "e\u0301", "a\x1b[31mb"])
@pytest.mark.parametrize("x", [-1, 0, 7, 9])
def test_any_name_keeps_the_row_as_wide_as_it_was(name, x):
    canvas = Canvas(10, 1)
    canvas.text(x, 0, name)
    canvas.text(1, 0, "|")
    (line,) = canvas.lines()
    assert cell_len(line) == 10
    assert "\x1b" not in line


WIDE = [
    "❤\ufe0f",
    "▶\ufe0f",
    "1\ufe0f\u20e3",
    "👍🏽",
    "👩\u200d🚀",
    "❤\ufe0f\u200d🔥",
    "👩🏽\u200d👩\u200d👧",
    "🇺🇦",
    "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    "か\u3099",
]


@pytest.mark.parametrize(
    ("sign", "width"), [*((sign, 2) for sign in WIDE), ("❤", 1), ("♥\ufe0e", 1), ("e\u0323\u0301", 1)]
)
def test_a_sign_of_several_characters_is_measured_and_kept_whole(sign, width):
    name = sign * 5
    assert width_of(name) == cell_len(to_ascii(name)) == 5 * width
    assert fit(name, 4) == sign * (3 // width) + "…"
    lines = ["".join(text for text, _ in line) for line in wrap([(name, "text")], 3)]
    assert lines == ([sign] * 5 if width == 2 else [sign * 3, sign * 2])
    for x in range(-2, 10):
        canvas = Canvas(10, 1)
        assert canvas.text(x, 0, name) == x + 5 * width
        canvas.text(4, 0, "|")
        (line,) = canvas.lines()
        assert cell_len(line) == 10
        assert set(line.replace(sign, "")) <= set(" |")


@pytest.mark.parametrize(
    ("change", "stretch"),
    [
        ((0, "aa", "good"), None),
        ((4, "x", "dim"), (2, 6)),
        ((5, "c", "bad"), (4, 8)),
        ((7, "x", "bad"), (6, 10)),
        ((4, "漢", "dim"), (0, 10)),
    ],
)
def test_a_change_is_painted_with_the_whole_runs_that_it_touches(change, stretch):
    old, new = Canvas(10, 1), Canvas(10, 1)
    for canvas in (old, new):
        canvas.spans(0, 0, [("aa", "good"), ("bb", "warn"), ("cc", "dim"), ("dd", "bad"), ("ee", "good")])
    new.text(change[0], 0, *change[1:])
    assert changed_stretch(old, new, 0) == stretch


@pytest.mark.parametrize("left", range(-4, 6))
def test_a_picture_is_cut_off_like_its_cells_written_one_by_one(left):
    whole, by_cell = Canvas(8, 3), Canvas(8, 3)
    whole.part(2, 1, 4, 1).picture(left, 0, [(1, y, "abc", ("good", "bad", "dim")) for y in (-1, 0, 1)])
    for x, (char, style) in enumerate(zip("abc", ("good", "bad", "dim"), strict=True), left + 1):
        by_cell.part(2, 1, 4, 1).text(x, 0, char, style)
    assert (whole.chars, whole.styles) == (by_cell.chars, by_cell.styles)


@pytest.mark.parametrize("name", ["a\u200db", "\ufe0fab", "ab\u200d", "a\u202eb", "\u0301ab"])
def test_an_invisible_character_that_joins_nothing_is_left_out(name):
    canvas = Canvas(4, 1)
    canvas.text(1, 0, name)
    assert canvas.lines() == [" ab "]


def test_a_menu_scrolls_to_its_cursor_and_says_why_an_entry_is_closed():
    chosen, refused = [], []
    items = [Item(f"entry {n}", n, closed="too dear" * (n == 1)) for n in range(20)]
    menu, canvas = Menu(chosen.append, items, refuse=refused.append), Canvas(30, 5)
    menu.draw(canvas)
    assert "too dear" in canvas.lines()[1]
    for action in ("pick 2", "pick 3", "first", "up"):
        assert menu.act(action)
    menu.draw(canvas := Canvas(30, 5))
    assert (chosen, refused) == ([2], [items[1]])
    assert canvas.lines()[-1].split()[:3] == ["►", "entry", "19"]
    menu.act(canvas.action_at(5, 3))
    assert chosen == [2]
    menu.act(canvas.action_at(5, 3))
    assert chosen == [2, 18]


def test_rebinding_leaves_every_action_a_key_and_the_arrows_their_work():
    keymap = Keymap()
    assert keymap.bind("right", "l") == "log"
    assert keymap.bind("weapons", "d") == "damage"
    again = Keymap(keymap.changes)
    wanted = {"l": "right", "right": "right", "L": "log", "d": "weapons", "w": "damage", "M": "map"}
    assert {key: again.action(key) for key in wanted} == wanted
    assert {again.action(again.key(action)) for action in DEFAULT_KEYS} == set(DEFAULT_KEYS)


@pytest.mark.parametrize(
    "stored",
    [
        {"theme": []},
        {"theme": "mauve", "ascii": 3},
        {"keys": "w"},
        {"keys": {"map": 4, "fly": "f", "log": "ctrl+q"}},
    ],
)
def test_settings_that_make_no_sense_are_the_defaults(stored):
    assert Settings.read(stored).stored() == Settings().stored()


def test_a_short_log_keeps_the_worst_news_and_counts_the_rest():
    misses = [Told(f"Gunner number {n} misses the enemy with the quad lasers.") for n in range(4)]
    news = [Told("Your engines are damaged.", "bad"), *misses, Told("Round 2", "dim")]
    lines, hidden = LogStrip([], news).lay_out(78, 2)
    text = " ".join("".join(words for words, _ in line) for line in lines)
    assert text.startswith("Your engines are damaged.")
    assert hidden == 4 - text.count("Gunner") > 0
    lines, hidden = LogStrip([], news).lay_out(78, 6)
    assert (len(lines), hidden) == (6, 0)


def test_a_sentence_too_long_for_the_log_strip_ends_in_an_ellipsis():
    lines, hidden = LogStrip([], [Told("It cannot reach that far, and comes to nothing.")]).lay_out(30, 1)
    assert ([text for line in lines for text, _ in line], hidden) == (["It cannot reach that far, and…"], 1)
