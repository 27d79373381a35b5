"""Bytes to keys, and keys to the game, with the clock in the test's hands."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from game.rules.run.run_state import Reward
from game.storage.session import Session
from game.ui.escape_sequences import Splitter
from game.ui.key_events import Decoder
from game.ui.kit.keys import Keymap
from game.ui.kit.settings import Settings
from game.ui.menus.new_run_page import NewRunPage
from game.ui.menus.rebind_page import RebindPage
from tests.shell.keyboards import KEYBOARDS, Player
from tests.shell.screens import duel, ended, fight_over, press_on
from tests.voyage.voyages import docked, opened
from tools.builtin import run_scenario
from tools.driver import Driver

SEQUENCES = {
    b"\x1b[<0;12;5M": ["MouseDown"],
    b"\x1b[<35;112;41M": ["MouseMove"],
    b"\x1b[<0;-3;5m": [],
    b"\x1b[M 1\xc3": [],
    b"\x1b[32;12;5M": [],
    b"\x1b[A": ["up"],
    b"\x1bOA": ["up"],
    b"\x1b[1;5C": ["ctrl+right"],
    b"\x1b[5~": ["pageup"],
    b"\x1b[[A": ["f1"],
    b"\x1b[3$": ["shift+delete"],
    b"\x1b[I": ["AppFocus"],
    b"\x1b[13u": ["enter"],
    b"\x1b[49;1:3u": [],
    b"\x1b[49~": [],
    b"\x1b[12;40R": [],
    b"\x1b[?62;1;4c": [],
    b"\x1b[?2026;0$y": [],
    b"\x1b[99999999999u": [],
    b"\x1b[?1;2;3;4;5;6;7;8;9;1;2;3;4;5;6;7;8;9c": [],
    b"\x1b]11;rgb:1a/2b/3c\x1b\\": [],
    b"\x1bP>|term 1.2\x1b\\": [],
    b"\x1b[200~1\r\x1b[A\x1b[201~": ["Paste"],
}


def read(*parts, gap=0.0):
    """The keys, and the kinds of the other events, that these reads give with an ESCDELAY of 100 ms."""
    splitter, decoder, pieces = Splitter(0.1), Decoder(), []
    for n, part in enumerate(parts):
        pieces += splitter.expire(n * gap) + splitter.feed(part, n * gap)
    pieces += splitter.expire(float("inf"))
    found = [event for piece in pieces for event in decoder.decode(piece)]
    return [event.key if isinstance(event, events.Key) else type(event).__name__ for event in found]


@pytest.mark.parametrize("sequence", SEQUENCES)
@pytest.mark.parametrize("gap", [0.03, 0.5])
def test_a_sequence_cut_anywhere_gives_its_own_event_or_only_a_late_escape(sequence, gap):
    places = range(1, len(sequence))
    for cuts in [(), *combinations(places, 1), *combinations(places, 2), tuple(places)]:
        parts = [sequence[a:b] for a, b in zip((0, *cuts), (*cuts, None), strict=True)]
        wanted = ["escape"] if 1 in cuts and gap > 0.1 else SEQUENCES[sequence]
        assert read(*parts, b"w", gap=gap) == [*wanted, "w"], parts


@pytest.mark.parametrize("sequence", [b"\x1b[<0;12;5M", b"\x1b[A", b"\x1bOA", b"\x1b[5~", b"\x1b[13u"])
def test_a_tail_is_no_key_however_late(sequence):
    for cut in range(1, len(sequence)):
        assert read(sequence[:cut], sequence[cut:], gap=60) == (
            SEQUENCES[sequence] if cut > 1 else ["escape"]
        )


@pytest.mark.parametrize(
    ("parts", "gap", "keys"),
    [
        ([b"\x1b"], 0, ["escape"]),
        ([b"\x1b", b"1"], 0.05, ["escape", "1"]),
        ([b"\x1b", b"1"], 0.2, ["escape", "1"]),
        ([b"\x1b", b"\x1b"], 0.2, ["escape", "escape"]),
        ([b"\x1b\x1b\x1b[B\r"], 0, ["escape", "escape", "down", "enter"]),
        ([b"\x1b", b"O"], 2, ["escape", "O"]),
        ([b"\x1be"], 0, ["alt+e"]),
        ([b"\x1b[", b"1"], 2, ["1"]),
        ([b"\x1b[<0;1", b"w"], 0, ["w"]),
        ([b"\x1b[1;", b"\x03"], 0, ["ctrl+c"]),
        ([b"\x1b[200~never ends", b"\x11"], 2, ["ctrl+q"]),
        ([b"\xd1", b"\x86\xff1"], 2, ["ц", "1"]),
    ],
)
def test_keys_near_an_escape_are_kept(parts, gap, keys):
    assert read(*parts, gap=gap) == keys


@given(st.lists(st.binary(min_size=1) | st.text("\x1b[<O;:019?$Mu~t", min_size=1).map(str.encode)))
def test_no_bytes_break_the_reader_or_shut_out_ctrl_q(parts):
    assert read(*parts, b"\x11", gap=2)[-1] == "ctrl+q"


@pytest.mark.parametrize("code", [*range(57441, 57455), 57358, 57359, 57360])
def test_a_lone_modifier_is_no_key(code):
    assert read(b"\x1b[%du\x1b[%d;6u" % (code, code)) == []


def test_a_modifier_that_the_settings_bind_gives_the_action_its_own_key_back():
    settings = Settings.read(
        {"theme": "light", "keys": {"map": "left_shift", "end": "caps_lock", "log": "z"}}
    )
    assert (settings.theme, settings.keymap.changes) == ("light", {"log": "z"})


@pytest.mark.parametrize(
    ("sequence", "key", "text"),
    [
        ("ц", "w", "ц"),
        ("Ц", "W", "Ц"),
        ("\x1b[1094;;1094u", "w", "ц"),
        ("\x1b[1094:1062:119;2;1062u", "W", "Ц"),
        ("\x1b[1089;5u", "ctrl+c", None),
        ("\x1b[1081::113;5u", "ctrl+q", None),
        ("\x1b[968::99;5u", "ctrl+c", None),  # Greek
        ("\x1b[1074::119;;1074u", "w", "в"),  # Bulgarian phonetic
        ("\x1b[97::113;;97u", "a", "a"),  # French
        ("\x1b[47:63;2;63u", "question_mark", "?"),
    ],
)
def test_a_letter_of_another_script_is_the_latin_key_in_its_place(sequence, key, text):
    (event,) = Decoder().decode(sequence.encode())
    assert (Keymap().resolve(event.key, event.base), event.character) == (key, text)


def test_cyrillic_letters_work_as_keys_as_text_and_as_bindings():
    assert Driver.playing(duel()).press("ц").bridge.tab == "weapons"
    assert Keymap({"map": "ц"}).resolve("ц") == "ц"
    driver = Driver()
    driver.shell.push(page := NewRunPage(driver.shell))
    driver.press("tab", *"Цирк")
    assert page.field.text == "Цирк"
    driver.shell.push(RebindPage(driver.shell))
    assert driver.press("enter", "я").shell.keymap.changes == {"up": "z"}
    assert driver.press("enter", "ctrl+с").shell.pages == []


@pytest.mark.parametrize("keyboard", KEYBOARDS)
def test_a_held_enter_stops_at_the_deal_at_the_result_and_at_the_ending(keyboard):
    player = Player(driver := Driver.playing(duel()))
    player.hold("enter", *keyboard)
    assert [name for name, _ in driver.bridge.session.moves] == ["speed cruise"]
    for _ in range(9):
        if not fight_over(driver):
            player.tap("left")
            player.hold("enter", *keyboard)
    assert fight_over(driver)
    player.tap("enter")
    press_on(driver, lambda _: driver.bridge.view.outcome)
    player.hold("enter", *keyboard)
    assert ended(driver)


@pytest.mark.parametrize("keyboard", [KEYBOARDS[0], KEYBOARDS[-1]])
def test_each_hold_of_enter_stops_at_the_next_reward_event_or_fight_of_a_run(keyboard):
    def shown(driver):
        view = driver.bridge.view
        return "result" if view.fight and view.fight.ending else "fight" if view.fight else view.run.phase

    def stops(driver, step):
        seen = []
        while not {"result", "reward"} <= set(seen):
            step()
            seen.append(shown(driver))
        return [now for now, was in zip(seen, [None, *seen], strict=False) if now != was]

    tapped, held = (Driver(Session.unsaved(run_scenario(), "bench-3")) for _ in range(2))
    player, (delay, gaps, marked) = Player(held), keyboard
    held.settle = lambda: held
    wanted = stops(tapped, lambda: tapped.press("enter"))
    assert stops(held, lambda: player.hold("enter", delay, gaps, marked)) == wanted
    assert held.bridge.session.moves == tapped.bridge.session.moves


@pytest.mark.parametrize(("gap", "repeat"), [(0.12, None), (0.3, None), (0.0, False)])
def test_fast_taps_all_count(gap, repeat):
    slow, player = Driver.playing(duel()), Player(Driver.playing(duel()))
    while not ended(slow):
        slow.press("enter")
        player.tap("enter", gap, repeat)
    assert ended(player.driver)


def rewarded():
    game = docked()
    game.run.rewards = (Reward("credits", "credits", 500), Reward("repairs", "repairs", 1))
    return opened(game)


def test_different_keys_all_count_and_keep_their_order():
    player = Player(driver := rewarded())
    for key, gap in (("enter", 0.3), ("enter", 0.01), ("w", 0)):
        player.tap(key, gap)
    assert driver.text == rewarded().press("enter", "enter", "w").text


@pytest.mark.parametrize(("gap", "shift", "counts"), [(0.15, 0, False), (0.4, 1, False), (0.7, 0, True)])
def test_the_second_click_of_a_pair_stays_out_of_a_new_scene(gap, shift, counts):
    player = Player(driver := Driver.playing(duel()))
    press_on(driver, fight_over)
    player.click(3, 23, gap)
    after = driver.text
    assert not fight_over(driver)
    player.click(3 + shift, 23, 0)
    assert (driver.text != after) == counts


def test_a_double_click_takes_a_reward_that_is_already_shown():
    player = Player(driver := rewarded())
    spot = next(
        spot
        for spot in driver.canvas.hotspots
        if spot.action == f"item {1 - driver.bridge.place.menu.cursor}"
    )
    for _ in range(3):
        player.click(spot.x, spot.y, 0.1)
    assert (len(driver.bridge.session.moves), driver.bridge.view.run.rewards) == (1, ())
    assert driver.bridge.tab == "main"
