from collections import Counter

import icepool
import pytest

from game.rules.dice import Contest, Stream, TraitCheck, totals
from tests.rules.build import Loaded, near

DICE = (4, 6, 8, 10, 12)


def test_a_veteran_succeeds_as_published():
    chances = [TraitCheck(die, True, {}).chance() for die in DICE]
    assert chances == pytest.approx([0.625, 0.75, 0.8125, 0.85, 0.875])


@pytest.mark.parametrize("die", DICE)
@pytest.mark.parametrize("veteran", [False, True])
def test_trait_odds_agree_with_icepool(die, veteran):
    pool = icepool.d(die).explode(depth=8)
    if veteran:
        pool = icepool.highest(pool, icepool.d(6).explode(depth=8))
    for modifier in range(-9, 7):
        for raises in range(4):
            expected = float(pool.probability(">=", 4 + 4 * raises - modifier))
            assert TraitCheck(die, veteran, {"all": modifier}).chance(raises) == pytest.approx(expected)


@pytest.mark.parametrize(("die", "veteran", "modifier"), [(4, False, 0), (8, True, -2), (12, True, 3)])
def test_trait_odds_agree_with_rolls(die, veteran, modifier):
    check, dice = TraitCheck(die, veteran, {"all": modifier}), Stream.seeded(die)
    rolls = [check.roll(dice) for _ in range(10_000)]
    for raises in range(3):
        assert near(sum(r.passed and r.raises >= raises for r in rolls), len(rolls), check.chance(raises))


@pytest.mark.parametrize(
    ("veteran", "faces", "total", "raises"),
    [(False, [3], 3, 0), (False, [8, 8, 1], 17, 3), (True, [7, 6, 2], 8, 1), (True, [5, 2], 5, 0)],
)
def test_dice_explode_and_a_veteran_keeps_the_better(veteran, faces, total, raises):
    roll = TraitCheck(8, veteran, {}).roll(Loaded(*faces))
    assert (roll.total, roll.raises, roll.passed) == (total, raises, total >= 4)


@pytest.mark.parametrize("edge", [-25, -7, 0, 1, 12, 25])
def test_contest_odds_agree_with_icepool(edge):
    expected = float((icepool.d20 + edge > icepool.d20).probability(True))
    assert Contest({"edge": edge}, {}).chance() == pytest.approx(expected)


def test_a_tie_goes_to_the_defender():
    assert not Contest({"a": 2}, {"b": 1}).roll(Loaded(10, 11)).won
    assert Contest({"a": 2}, {"b": 1}).roll(Loaded(10, 10)).won


def test_sums_agree_with_icepool():
    pool = 4 @ icepool.d10
    assert totals(4, 10) == pytest.approx({n: float(pool.probability(n)) for n in pool.outcomes()})


def test_a_stream_is_even_and_has_no_memory():
    dice = Stream.seeded("pairs")
    pairs = Counter((dice.d(6), dice.d(6)) for _ in range(36_000))
    assert len(pairs) == 36
    assert all(near(count, 36_000, 1 / 36) for count in pairs.values())


def test_a_seed_gives_the_same_dice_on_every_python():
    assert Stream.seeded("seed", "dice").roll(8, 20) == (13, 5, 10, 12, 9, 12, 11, 17)
