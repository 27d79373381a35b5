"""An enemy's traits are read before the commit, and what they renew each round is logged once."""

import pytest

from game.plain import round_lines
from game.words.narration import tell_all
from tests.fightui.tables import enemy, table
from tests.shell.screens import prose

RULE = "Laying a pair costs you 3 hull."


def lends(name, status, text):
    gain = {"kind": "gain", "talent": status, "target": "enemies", "rounds": 1}
    return [
        {"name": name, "text": text, "triggers": [{"on": "dealt", "do": [gain]}]},
        {"name": status, "text": text, "effects": ["ac"]},
    ]


TALENTS = [
    *lends("Spoilsport", "Watched", RULE),
    *lends("Killjoy", "Frowned At", "No fun."),
    {
        "name": "Dealer",
        "text": "You draw.",
        "triggers": [{"on": "dealt", "do": [{"kind": "draw", "target": "enemies"}]}],
    },
]


def against(*traits, others=0):
    idle = {"fires": [], "screens": 99}
    foes = [enemy("Rook", traits=list(traits), intent=idle, bulkheads=100)]
    return table(foes + [enemy(f"Wren {n}", intent=idle) for n in range(others)], talents=TALENTS)


@pytest.mark.parametrize("others", [0, 1, 2, 3])
def test_a_trait_is_on_the_smallest_table_once(others):
    label = "Rook" if others else "Spoilsport"
    assert prose(against("Spoilsport", others=others)).count(f"{label}: {RULE}") == 1


def test_traits_that_do_not_fit_are_named_and_the_inspection_has_them_whole():
    driver = against("Spoilsport", "Killjoy", "Dealer", others=3)
    assert "Killjoy" in driver.text and "i explains" in driver.text
    assert f"Spoilsport: {RULE}" in prose(driver.press("i", "last"))


def test_a_trait_is_in_the_plain_table():
    view = against("Spoilsport").bridge.view
    assert f"   Spoilsport: {RULE}" in round_lines.table(view, view.fight)


def test_a_status_that_is_renewed_is_logged_once_and_other_triggers_every_round():
    driver = against("Spoilsport", "Killjoy", "Dealer")
    while driver.bridge.view.fight.round < 3:
        driver.press("enter")
    log = " ".join(told.text for told in tell_all(driver.bridge.session.recent, driver.bridge.view))
    assert [log.count(word) for word in ("Watched", "Spoilsport", "Killjoy", "Dealer")] == [1, 1, 1, 3]
