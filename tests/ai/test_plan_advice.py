"""Advice and the debrief in the standard fight, in every front end."""

import io
import json
import re
from dataclasses import replace
from statistics import fmean, stdev
from threading import Event

import pytest

from game.ai import autoplay, decision_review, expert, game_review
from game.ai.adviser import advise
from game.ai.bots import make_bot
from game.ai.plan_advice import same_plan
from game.ai.stopping import unless_stopped
from game.ai.win_chance import prospects
from game.plain import text_loop
from game.protocol import messages
from game.protocol.channel import encode
from game.rules import engine
from game.rules.abilities import Action
from game.rules.choice import Choice, Verb
from game.rules.fight.plan_choices import COMMIT
from game.rules.queries.about_plan import is_decision
from game.rules.scenario import Entry
from game.rules.travel.sector import Sector, System
from game.storage.session import Session
from game.ui.review.debrief_page import DebriefPage
from game.words.advice import explain
from game.words.debrief import report
from tests.ai.arena import play, steps
from tests.ai.skirmishes import (
    CHARGE,
    MORTAR,
    STEADY,
    charging,
    dealt,
    laid,
    plan_by,
    scenario,
    skirmish,
    with_other_secrets,
)
from tests.ai.stop_signal import Fuse
from tests.shell.screens import prose
from tests.standard.bench import design, intent, plan, them, trigger, us
from tools.builtin import CONTENT
from tools.driver import Driver

PLAYER = us("laser", "cannon", "shields", hand="KS QC 9H 4D 2H 3H 5D 6D", has=STEADY)


def shelled():
    """A round in which the Q♣ can jam a shot that may well be the last."""
    return dealt(Entry(PLAYER, hull=30), them(MORTAR, does=intent("shells"), hull=45))


def sources(given):
    return [rated.option.source for rated in given.rated]


@pytest.mark.parametrize("seed", range(6))
def test_advice_is_the_experts_plan_and_others_that_differ_and_can_be_laid(seed):
    prompts = [before for before, choice, _ in steps(skirmish(seed), seed) if choice.verb == Verb.ORDERS]
    for game in prompts[:2]:
        before, given = game.copy(), advise(engine.view(game))
        assert game == before and advise(engine.view(with_other_secrets(game))) == given
        options = [rated.option for rated in given.rated]
        assert 2 <= len(options) <= 4
        assert any(same_plan(plan_by(make_bot("expert", ""), game), option.move) for option in options)
        assert [rated.gap for rated in given.rated] == sorted(rated.gap for rated in given.rated)
        for option in options:
            assert sum(same_plan(option.move, other.move) for other in options) == 1
            trial = game
            for step in option.steps[:-1]:
                trial = autoplay.decide(trial, step)[0]
            assert (trial.fight.player.plan, option.steps[-1]) == (option.move, COMMIT)
            assert option.odds == engine.odds(engine.view(trial), COMMIT) and option.odds.hands >= 0


def test_advice_says_what_the_best_plan_answers_against_the_players_own():
    game = shelled()
    game = laid(game, plan(game.fight, "KS", "fire laser>Them=QC", "fire cannon>Them=4D"))
    given = advise(view := engine.view(game))
    draft = given.rated[sources(given).index("draft")]
    assert draft.worse and draft.gap > 0.05 and draft.option.steps == (COMMIT,)
    (why,) = explain(view, given).why
    assert why.startswith("Compared with your plan, it risks death less (0%, not ")
    assert "jams Them's “shells”" in why and "jam Them with the Q♣" in explain(view, given).rows[0].move


def test_advice_says_what_is_spoiled_for_next_round():
    game = charging("KS 9H 8D")
    view = engine.view(laid(game, plan(game.fight, "9H", "fire laser>Other=KS")))
    assert "is likelier to spoil Them's “charges”" in explain(view, advise(view)).why[0]


def test_a_helm_card_that_is_laid_gets_its_own_best_plan():
    game = shelled()
    given = advise(engine.view(laid(game, plan(game.fight, "4D"))))
    assert any(rated.option.move.helm.face == "4D" and rated.option.move.jobs for rated in given.rated)


def test_following_the_best_step_comes_to_the_commit_and_is_told_so():
    game = shelled()
    view = engine.view(laid(game, plan_by(lambda view: advise(view).best, game)))
    assert explain(view, advise(view)).headline == "Best: your plan"


def near_a_way_out(hours, *enemies):
    player = Entry(us("laser", "bulk drive", has=STEADY), hull=12)
    sector = Sector((5, 5), (System("0101", "Home"), System("0102", "Away", port=True)))
    fight = scenario(player, *enemies)
    goal = replace(fight.goal, kind="reach", target="0102")
    return autoplay.begin(replace(fight, sector=sector, start="0101", hours=hours, goal=goal), "1")[0]


def test_the_jump_is_best_in_a_hopeless_fight_and_staying_is_then_a_mistake():
    game = near_a_way_out(5, *[them(MORTAR, name=name, card="AS", hull=90) for name in "ABC"])
    given = advise(view := engine.view(game))
    assert given.best == Choice(Verb.JUMP, "0102") and all(rated.worse for rated in given.rated[1:])
    assert "staying is likely to cost more" in explain(view, given).why[0]
    game = laid(game, given.rated[1].option.move)
    moment = decision_review.weigh(0, game, COMMIT, autoplay.decide(game, COMMIT)[0])
    assert "Better: Jump to Away" in report(game_review.sum_up([moment])).points[0].remark


def test_a_wild_jump_from_an_easy_fight_is_not_shown_and_is_a_mistake():
    game, jump = near_a_way_out(0, them(hull=3)), Choice(Verb.JUMP, "0102")
    assert "jump" not in sources(advise(engine.view(game)))
    moment = decision_review.weigh(0, game, jump, autoplay.decide(game, jump)[0])
    assert moment.mistake and "Jump to Away" in report(game_review.sum_up([moment])).points[0].sides[0].line


def test_a_card_that_a_trigger_asks_for_is_advised_and_debriefed():
    game = dealt(us("laser", has=(trigger("dealt", Action("discard")),)), them("laser"))
    given = advise(view := engine.view(game))
    assert given.best == engine.default(game) and "not weighed" in explain(view, given).note
    for choice in engine.choices(game):
        assert not decision_review.weigh(0, game, choice, autoplay.decide(game, choice)[0]).mistake


def test_advice_and_the_debrief_stop_in_the_middle_of_a_search():
    game = shelled()
    game = laid(game, plan(game.fight, "KS"))
    after = autoplay.decide(game, COMMIT)[0]
    for job in (lambda: advise(engine.view(game)), lambda: decision_review.weigh(0, game, COMMIT, after)):
        assert unless_stopped(stop := Fuse(30), job) is None and stop.looks == 0
        assert unless_stopped(Event(), job) == job()


def debriefed(made):
    judged = [(n, *step) for n, step in enumerate(made) if is_decision(*step[:2])]
    return game_review.sum_up(decision_review.weigh(*step, autoplay.decide(*step[1:3])[1]) for step in judged)


def test_the_expert_makes_one_decision_a_round_and_no_mistake_and_its_luck_averages_nothing():
    fight = scenario(us("laser", hand="", hull=14, crew=2), design("Foe", "cannon", hull=20))
    results = [debriefed(list(steps(fight, seed, make_bot("expert", "")))) for seed in range(25)]
    for result in results:
        assert [m.view.fight.round for m in result.moments] == list(range(1, len(result.moments) + 1))
        assert all(moment.better is None for moment in result.moments) and not result.mistakes
    told = 0
    for result in results:
        for point in (point for point in report(result).points if point.kind == "bad luck"):
            (moment,) = [moment for moment in result.moments if moment.index == point.index]
            for shot in (e for e in moment.events if e.type == "attack" and e.hit and e.target == "Us"):
                assert f"Foe's cannon hit you for {shot.damage} (" in point.text
                told += 1
    assert told
    luck = [sum(moment.luck for moment in result.moments) for result in results]
    assert abs(fmean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5


def test_the_win_chance_ranks_fights_as_they_turn_out():
    def told_and_true(foes):
        fight = scenario(
            us("laser", "cannon", hand=""), *[design(n, "cannon", hull=25) for n in "ABCDEF"[:foes]]
        )
        told = prospects(engine.view(autoplay.begin(fight, "1")[0]))
        return told, fmean(play(fight, seed)[0].outcome.won for seed in range(20))

    easy, hard = told_and_true(1), told_and_true(6)
    assert min(easy) > 0.85 and max(hard) < 0.3


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
def test_one_key_lays_an_advised_plan_on_the_table_and_decides_nothing(size):
    driver = Driver(session := Session(shelled(), []), size=size)
    driver.bridge.load_plan(own := plan(session.view.fight, "KS", "fire laser>Them=QC"))
    best = driver.press("a").page.counsel.rows[0]
    assert "Your plan" in driver.text and "marked as advised" in prose(driver)
    assert best.move[:50] in driver.text and best.forecast[:50] in driver.text
    assert driver.press("enter").bridge.hand.draft.plan == best.option.move and not session.moves
    assert driver.press("backspace").bridge.hand.draft.plan == own


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
def test_the_debrief_shows_both_plans_and_opens_the_replay_at_their_round(size):
    stack = tuple(card.face for card in PLAYER.deck)
    idler = them(MORTAR, deck="10H 10H", intents=(replace(CHARGE, spoiled_by=0),), hull=60)
    session = Session.unsaved(scenario(Entry(PLAYER, hull=30), idler, cards=(*stack[4:], *stack[:4])), "1")
    while session.view.fight.round == 1:
        session.decide(expert.choose(session.view))
    session.decide_all([Choice(Verb.CARD, "KS"), Choice(Verb.FIRE, "laser", "Them"), COMMIT])
    driver = Driver(size=size)
    driver.shell.push(page := DebriefPage(driver.shell, session.replay()))
    assert "Mistake: Fight 1, round 2" in driver.settle().text and len(page.debriefing.moments) == 2
    point = page.menu.current.value
    assert [row.text for row in point.sides[0].rows[:2]] == ["helm, cruise", "laser at Them"]
    assert re.search(r"You chose  \d+% to win +Better  \d+% to win", driver.text)
    assert "K ♠ helm, cruise" in driver.text and "Q ♣ jam Them" in driver.text
    assert "jams Them's “lets fly”" in point.text and point.text in prose(driver)
    assert ("▄▄▄▄▄▄▄  " in driver.text.partition("You chose")[2]) == (size == (140, 45))
    assert driver.press("enter").page.view.fight.round == 2 and "Better: " in driver.text
    for moment, number in (("moment 0", 1), ("moment 1", 2)):
        driver.press("escape").page.act(moment)
        assert driver.settle().page.view.fight.round == number


def test_plain_advice_gives_the_ids_that_lay_the_plan(monkeypatch, capsys):
    def typed(*lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        text_loop.play(session := Session(shelled(), []), lambda: CONTENT)
        return session, capsys.readouterr().out

    text = typed("advice")[1]
    ids = (
        next(line for line in text.splitlines() if "one a line: " in line)
        .split("one a line: ")[1]
        .split("; ")
    )
    session = typed(*ids[:-1])[0]
    assert ids[-1] == "commit" and "jam Them with the Q♣" in text
    assert session.view.fight.player.plan == advise(engine.view(shelled())).rated[0].option.move


def test_the_protocol_gives_each_plan_with_its_forecast_and_its_steps():
    advice = json.loads(encode(messages.advice(Session(shelled(), []))))["advice"]
    assert advice["best"] == advice["choices"][0]["steps"][0]
    for each in advice["choices"]:
        session = Session(shelled(), [])
        for name in each["steps"][:-1]:
            session.decide(next(choice for choice, known in session.ids.items() if known == name))
        fight = json.loads(encode(messages.prompt(session)))["view"]["fight"]
        assert (fight["plan"], fight["forecast"]) == (each["plan"], each["forecast"])
