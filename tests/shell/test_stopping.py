"""Leaving advice or the debrief stops the work behind it."""

from game.ai import expert
from game.storage.session import Session
from game.ui.review.debrief_page import DebriefPage
from tests.ai.arena import duel, ship
from tools.driver import Driver

RAID = duel(ship("Raider", "medium", ["quad lasers"]))


def leave_during(driver, monkeypatch):
    """Do the waiting jobs, with Esc pressed as the expert is first asked. Returns how often it was asked."""
    asked, choose = [], expert.choose

    def interrupted(view):
        if not asked:
            driver.shell.press("escape")
        asked.append(view)
        return choose(view)

    monkeypatch.setattr(expert, "choose", interrupted)
    results = []
    while driver.shell.jobs:
        job, then = driver.shell.jobs.pop()
        results.append(job())
        then(results[-1])
    assert results[-1] is None
    return len(asked)


def test_closing_the_advice_box_stops_its_work(monkeypatch):
    driver = Driver.playing(RAID)
    driver.working = False
    assert "Playing it out" in driver.press("a").text
    assert leave_during(driver, monkeypatch) == 1
    assert driver.settle().page is driver.bridge


def test_leaving_the_debrief_stops_its_work(monkeypatch):
    session = Session.unsaved(RAID, "1")
    driver = Driver(session)
    for _ in range(4):
        session.decide(expert.choose(session.view))
    driver.working = False
    driver.shell.push(page := DebriefPage(driver.shell, session.replay()))
    assert leave_during(driver, monkeypatch) == 1
    assert page.report is None and driver.page is not page
