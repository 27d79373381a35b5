from dataclasses import replace

from game.rules.intent import BossPhase
from game.ui.voyage.place.option_lines import foe_summary
from tests.rules.build import design


def test_a_boss_is_sized_up_with_all_its_sections():
    ship = design("Keep", parts=("twin lasers",))
    boss = replace(ship, phases=(BossPhase("Gate"), BossPhase("Tower")))
    assert f"Keep: {ship.chassis.hull} hull" in foe_summary(ship)
    assert f"2 sections of {ship.chassis.hull} hull" in foe_summary(boss)
