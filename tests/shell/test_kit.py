import pytest
from rich.cells import cell_len
from rich.color import ColorSystem, parse_rgb_hex

from game.ui.kit.ascii import to_ascii
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import DEFAULT_KEYS, Keymap
from game.ui.kit.menu import Item, Menu
from game.ui.kit.palette import palette
from game.ui.kit.settings import Settings
from game.ui.kit.themes import DARK, THEMES
from game.ui.play.ticker import Ticker
from game.words.told import Told

WORDS = [role for role in DARK if role not in ("back", "panel", "faint", "line", "card", "ink", "red_ink")]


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
    pairs += [("ink", "card"), ("red_ink", "card")]
    assert theme.keys() == DARK.keys()
    assert [pair for pair in pairs if contrast(theme[pair[0]], theme[pair[1]]) < least] == []


@pytest.mark.parametrize("name", THEMES)
def test_in_sixteen_colours_nothing_is_the_colour_of_its_ground(name):
    colours = palette(name, "sixteen")
    names = [f"{role} on {ground}" for role in WORDS for ground in ("back", "panel", "gas/40")]
    for style in map(colours.style, [*names, "faint", "line", "gas/20", "ink on card", "red_ink on card"]):
        assert style.color.system == style.bgcolor.system == ColorSystem.STANDARD
        assert style.color.number != style.bgcolor.number
    assert colours.style("text on panel").bgcolor != colours.style("text").bgcolor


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
    lines, hidden = Ticker([], news).lay_out(78, 2)
    text = " ".join("".join(words for words, _ in line) for line in lines)
    assert text.startswith("Your engines are damaged.")
    assert hidden == 4 - text.count("Gunner") > 0
    lines, hidden = Ticker([], news).lay_out(78, 6)
    assert (len(lines), hidden) == (6, 0)
