from collections import Counter

from tools.balance_fights import Flown, Fought, fly, report, targets
from tools.builtin import CONTENT


def flown(wins, fights):
    rounds = Counter({"all": 10, "dull": 2, "lower helm": 6})
    return [Flown("Ship", n < wins, 0.2, fights, rounds) for n in range(10)]


def test_the_table_of_the_fight_says_which_targets_are_missed():
    fights = [
        Fought(False, "", 4, 0, "victory"),
        Fought(False, "", 1, 3, "jumped"),
        Fought(True, "Boss", 3, 9),
    ]
    wins = {"expert": 8, "myopic": 8, "greedy": 2, "naive": 0}
    rows = targets({bot: flown(won, fights) for bot, won in wins.items()})
    assert [name for name, _, _, met in rows if not met] == [
        "with `myopic`",
        "Rounds that Boss lasts",
        "Rounds with nothing hit, broken or answered",
    ]


def test_a_measured_run_counts_every_round_of_its_fights():
    run = fly("greedy", CONTENT.run.starts[0].name, "measured")
    assert run.rounds["all"] == sum(fight.rounds - (fight.ending == "jumped") for fight in run.fights) > 0
    assert sum(run.rounds[f"speed {speed}"] for speed in ("slow", "cruise", "full")) == run.rounds["all"]
    assert run.ship in report(dict.fromkeys(("expert", "myopic", "greedy", "naive"), [run]))  # noqa: RUF024
