from statistics import fmean, stdev

import pytest

from game.ai import adviser, autoplay, decision_review, expert, game_review
from game.ai.adviser import advise
from game.rules import engine
from game.rules.cards import Card
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.words.advice import explain
from game.words.debrief import report
from tests.ai.arena import corvette, duel, melee, scrambled, ship, steps
from tests.one_card import load_scenario, run_scenario

RAIDER = ship("Raider", "medium", ["quad lasers"], "zealot", dex=7)
END = Choice("end")


def prompt(scenario, phase, seed=0):
    """A game at the first prompt of a phase."""
    return next(game for game, _, _ in steps(scenario, seed) if game.fight.phase == phase)


def holding(*cards):
    game = prompt(duel(RAIDER, cards=cards), "card")
    game.fight.player.hand = game.fight.player.playable = tuple(map(Card, cards))
    return game


@pytest.mark.parametrize("seed", range(6))
def test_advice_is_legal_pure_and_owes_nothing_to_what_is_hidden(seed):
    for game, _, _ in list(steps(melee(seed), seed))[:10:3]:
        before, view = game.copy(), engine.view(game)
        given = advise(view, effort=1)
        assert game == before
        assert {rated.choice for rated in given.rated} <= set(engine.choices(game))
        assert advise(engine.view(scrambled(game, "player", Stream.seeded(seed))), effort=1) == given
        assert explain(view, given).rows[0].verdict == "best"


def test_advice_prefers_a_spade_to_a_higher_club_and_says_why():
    view = engine.view(holding("KC", "QS", "2C"))
    given = advise(view)
    assert given.best == Choice("card", "QS")
    assert given.rated[-1].choice.what == "2C" and given.rated[-1].worse
    assert "avoids a complication" in " ".join(explain(view, given).why)


def test_the_error_is_the_real_spread_of_the_gap():
    view, cards = engine.view(holding("QH", "9S")), (Choice("card", "QH"), Choice("card", "9S"))
    rated = [adviser.compare(adviser.trials(view, cards, 150, str(n)), *cards) for n in range(20)]
    assert fmean(r.error for r in rated) / 2 == pytest.approx(stdev(r.gap for r in rated), rel=0.45)


def test_advice_warns_off_a_jump_from_the_foot_of_the_well():
    view = engine.view(autoplay.begin(load_scenario("tests/examples/long-jump.yaml"), "well")[0])
    given = advise(view)
    assert given.best.verb != "jump"
    assert all(rated.gap > 0.3 for rated in given.rated if rated.choice.verb == "jump")


def weighed(made):
    return game_review.sum_up(
        decision_review.weigh(index, *step, autoplay.decide(*step[:2])[1]) for index, step in enumerate(made)
    )


def test_holding_fire_is_a_mistake_and_is_named_with_the_better_choice():
    def pacifist(view):
        return END if view.fight.phase == "act" else expert.choose(view)

    made = list(steps(duel(RAIDER, player=corvette(hull=20)), 2, pacifist))
    result = weighed(made)
    assert result.mistakes
    for mistake in result.mistakes:
        assert (made[mistake.index][1], mistake.better.move) == (END, Choice("orders"))
        assert mistake.loss > mistake.better.error
    assert [m.loss for m in result.mistakes] == sorted((m.loss for m in result.mistakes), reverse=True)
    assert report(result).points[0].remark == "Better: Give the crew their orders."


def test_a_choice_that_changes_nothing_is_no_mistake():
    twins = duel(ship("Twin", "small", ["laser cannon"]), rules="classic", cards=("QH", "QD"))
    game = prompt(twins, "card")
    game.fight.player.hand = game.fight.player.playable = (Card("QH"), Card("QD"))
    game.fight.ships["Twin"].initiative = 0
    for choice in engine.choices(game):
        assert not decision_review.weigh(0, game, choice, autoplay.decide(game, choice)[0]).mistake


def test_luck_averages_nothing_and_tells_wins_from_losses():
    scenario = duel(RAIDER, player=corvette(hull=12))
    results = [weighed(steps(scenario, seed, expert.choose)) for seed in range(20)]
    luck = [sum(moment.luck for moment in result.moments) for result in results]
    assert abs(fmean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5
    won, lost = ([n for n, r in zip(luck, results, strict=True) if r.prospects[-1] == end] for end in (1, 0))
    assert fmean(lost) < -0.2 < 0 < fmean(won)
    assert not any(result.mistakes or result.close_calls for result in results)
    assert sum(r.given.hit for r in results) == pytest.approx(
        sum(r.given.expected for r in results), rel=0.25
    )


def test_a_run_can_be_advised_and_debriefed_between_its_fights():
    made = [step for step in steps(run_scenario(), "debrief") if step[0].fight is None][:25]
    result = weighed(made)
    assert len(result.prospects) == len(made) + 1 and all(0 <= p <= 1 for p in result.prospects)
    assert report(result).why.startswith("So far, your chance to win ")
    for game, _, _ in made[::2]:
        view = engine.view(game)
        given = advise(view)
        assert given.best == expert.choose(view)
        assert explain(view, given).why


def test_an_empty_debrief_has_words():
    assert "nothing to look back on" in report(game_review.sum_up([])).why
