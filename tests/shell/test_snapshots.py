"""After a change that is meant, run `make test ARGS=--snapshot-update` and read the difference."""

from tests.shell.screens import duel, ended, press_on, travelling
from tools.driver import Driver


def test_title(snapshot):
    driver = Driver()
    assert "► 5 Tutorial" in driver.text
    assert driver.text == snapshot


def test_one_card_table(snapshot):
    driver = Driver.playing(duel()).press("enter")
    assert driver.text == snapshot
    assert driver.press("enter").bridge.session.moves[1][0] == "card AS"


def test_weapons(snapshot):
    driver = Driver.playing(duel()).press("w")
    assert "ready" in next(line for line in driver.lines if "4d6" in line)
    assert driver.text == snapshot


def test_damage(snapshot):
    driver = Driver.playing(duel()).press("d")
    assert "32/32" in driver.text
    assert driver.text == snapshot


def test_map(snapshot):
    driver = press_on(Driver.playing(duel()), travelling).press("m")
    assert driver.text == snapshot
    assert driver.press("enter").bridge.view.voyage.at == "0403"


def test_ending(snapshot):
    driver = press_on(Driver.playing(duel()), ended)
    assert driver.text.count("★") == 2
    assert driver.text == snapshot
