"""What holds in this round only, and a way out of it, are told in that round by every front end."""

import pytest

from game.plain import round_lines
from game.rules.effects import Effect
from game.rules.queries import about_plan
from game.words.narration import tell_all
from tests.fightui.tables import STEADY, enemy, go_to, table
from tests.shell.screens import prose

TALENTS = [
    {"name": "Shutters", "effects": [{"stat": "exposure", "amount": -75, "when": ["new_section"]}]},
    {
        "name": "Howl",
        "triggers": [
            {"on": "jammed", "do": [{"kind": "gain", "talent": "Numb", "target": "other", "rounds": 2}]}
        ],
    },
    {"name": "Numb", "effects": [{"stat": "jam", "amount": -9}]},
]
IDLE = {"fires": [], "screens": 1}
SHUT, NUMB = "Shutters: shots do only 25% damage", "Numb: your sensors cannot jam this round."


def keep(size=(80, 24), **options):
    boss = enemy("Keep", "3S", intent=IDLE, traits=["Howl", "Shutters"], phases=["Gate", "Tower"])
    return table([boss], talents=TALENTS, size=size, **options)


def in_plain_text(driver):
    view = driver.bridge.view
    return " ".join(round_lines.table(view, view.fight))


def logged(driver):
    return " ".join(told.text for told in tell_all(driver.bridge.session.latest, driver.bridge.view))


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
def test_a_guard_for_a_sections_first_round_is_told_in_that_round_alone(size):
    driver = keep(size)
    assert f"{SHUT} this round" in driver.text and f"{SHUT} this round" in in_plain_text(driver)
    assert "takes 25%" in driver.text and f"{SHUT} in round 1" in logged(driver)
    driver.lay("KS").press("e")
    assert "25% damage this round" not in driver.text + in_plain_text(driver)
    assert "takes 25%" not in driver.text


def test_the_guard_is_back_with_the_next_section():
    driver = keep(effects=(*STEADY, Effect("damage", 900), Effect("hit", 30))).lay("KS", "4S").press("e")
    assert f"{SHUT} next round" in logged(driver) and f"{SHUT} this round" in driver.text


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
def test_sensors_that_cannot_jam_say_so_for_as_long_as_that_lasts(size):
    driver = keep(size)
    assert "no jam" not in driver.text + in_plain_text(driver)
    go_to(driver.lay("KS"), "sensors").lay("QC").press("e")
    assert "gains Numb: the sensors cannot jam" in logged(driver)
    assert NUMB in driver.text and "no jam" in driver.text and "jams" not in driver.text
    assert NUMB in in_plain_text(driver) and "sensors (no jam)" in in_plain_text(driver)
    assert "no jam" not in driver.press("1", "e").text + in_plain_text(driver)


def test_both_rules_at_once_share_a_row():
    driver = keep(effects=(*STEADY, Effect("damage", 900), Effect("hit", 30))).lay("KS", "4S")
    go_to(driver, "sensors").lay("QC").press("e")
    assert "Now: 25% damage (Shutters), no jam (Numb)." in driver.text and "Tower, 2 of 2" in driver.text


def test_a_status_from_the_players_own_mark_is_routine_in_the_log():
    gain = {"on": "held", "do": [{"kind": "gain", "talent": "Braced", "rounds": 1}]}
    talents = [{"name": "Brace", "triggers": [gain]}, {"name": "Braced", "effects": ["ac"]}]
    deck = ["KS", "QC", "9H", {"card": "4S", "marks": ["Brace"]}, "2H", "3H", "5D", "6D"]
    driver = table([enemy("Rook", intent=IDLE)], talents=talents, player={"deck": deck}).lay("KS").press("e")
    told = tell_all(driver.bridge.session.latest, driver.bridge.view)
    assert [line.tone for line in told if "gains Braced" in line.text] == ["dim"]


@pytest.mark.parametrize(
    ("toll", "hours", "reminded"), [(99, 5, True), (99, 4, False), (1, 5, False)], ids=str
)
def test_a_deadly_plan_points_to_a_jump_that_is_safe(toll, hours, reminded, monkeypatch):
    blow = {"fires": [], "do": [{"kind": "damage", "amount": toll, "target": "enemies"}]}
    monkeypatch.setattr("game.rules.travel.jumps.well_risk", lambda view: 20 * (5 - hours))
    driver = table([enemy("Rook", "AS", intent=blow, bulkheads=100)]).lay("KS")
    assert "jump instead" not in driver.text
    view = about_plan.view_with_plan(driver.bridge.view, driver.press("o").draft.plan)
    assert driver.draft.finished
    assert ("clear to jump instead: press j" in prose(driver)) == reminded
    assert bool(round_lines.way_out(view, view.fight)) == reminded


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("size", [(100, 29), (100, 30), (100, 31), (110, 34), (120, 36), (140, 45)])
def test_ships_of_one_model_have_lanes_alike(size, count):
    driver = table([enemy("Rook")] * count, size=size)
    heads = [row[row.index("■") :].rstrip(" ▀▄█") for row in driver.lines if "Rook" in row and "■" in row]
    assert len(heads) == count
    assert len({(head.count("■"), "AC" in head) for head in heads}) == 1
