import pytest

from game.ai import autoplay
from game.rules import engine
from game.rules.fight.events import TalentChanged
from game.words.narration import tell
from tools.builtin import load_scenario

FILE = """
player: {name: Us, model: Fair Copy}
encounters: [{enemies: [{name: Them, model: Gleaner}], allies: [{name: Friend, model: Militia Cutter}]}]
"""


@pytest.mark.parametrize(
    ("ship", "has", "routine"),
    [("Us", True, False), ("Them", True, False), ("Friend", True, True), ("Us", False, True)],
)
def test_a_talent_that_wears_off_or_befalls_an_ally_is_routine(tmp_path, ship, has, routine):
    (tmp_path / "fight.yaml").write_text(FILE)
    game, _ = autoplay.begin(load_scenario(str(tmp_path / "fight.yaml")), "a")
    told = tell(TalentChanged(ship, 1, "Painted", has), engine.view(game))
    assert (told.tone == "dim") is routine
