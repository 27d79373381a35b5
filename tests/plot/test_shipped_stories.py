"""The shipped puzzles and campaigns, through the bots, the saves, the protocol and the screens."""

import json
import re
from dataclasses import replace

import pytest

from game.ai import autoplay, decision_review
from game.ai.adviser import advise
from game.ai.bots import make_bot
from game.content.layers import FolderLayer
from game.content.scenarios import read_scenario, shipped_names
from game.protocol.messages import prompt
from game.rules import engine
from game.rules.fight.plan_odds import plan_odds
from game.rules.fight.plan_preview import PlanPreview
from game.storage.fingerprint import fingerprint, identity
from game.storage.saves import Saves
from game.storage.session import Session
from game.storage.verify import notice, verify
from game.words import narration, situation
from game.words.advice import explain
from tests.content.writing import ROOT, play
from tools.builtin import CONTENT, load_shipped
from tools.driver import Driver
from tools.puzzles import placing, sure_plans

PUZZLES, CAMPAIGNS = shipped_names()[13:19], shipped_names()[19:]


@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzle_has_one_sure_plan_and_enter_does_not_find_it(name):
    scenario = load_shipped(name)
    sure, plans = sure_plans(scenario, 40)
    assert scenario.is_puzzle and plans > 50 and len(set(map(placing, sure))) == 1
    assert not play(scenario, scenario.seed).outcome.won
    fight = engine.view(autoplay.begin(scenario, scenario.seed)[0]).fight
    assert plan_odds(PlanPreview(fight), sure[0]).death < 0.05


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_a_campaign_is_told_advised_and_saved_at_every_kind_of_prompt(name, tmp_path):
    saves, seen = Saves(tmp_path), set()
    session, bot = saves.start(load_shipped(name), "1"), make_bot("greedy", "1")
    while not (view := session.view).outcome:
        before, choice = session.game, bot(view)
        kind = view.plot_state.leg, "fight" if view.fight else view.plot_state.phase
        if fresh := kind not in seen:
            seen.add(kind)
            assert json.loads(json.dumps(prompt(session)))["view"]["plot"]["phase"] == kind[1]
            assert all(situation.describe(view))
            session.close()
            session = saves.resume(saves.slots()[0].name)
            assert session.game == before
        narration.tell_all(session.decide(choice), session.view)
        if fresh and not view.fight and kind[0] < 2:
            advice = advise(view, 20)
            assert advice.best in engine.choices(view) and explain(view, advice).headline
            assert 0 <= decision_review.weigh(0, before, choice, session.game).before <= 1
    assert {phase for _, phase in seen} >= {"story", "reward", "system", "fight"}
    assert verify(session.replay()).problem is None


def test_a_replay_whose_campaign_has_other_figures_is_noticed(tmp_path):
    scenario = load_shipped("lost-property")
    richer = replace(scenario, plot=replace(scenario.plot, purse=10**6))
    notices = [notice(CONTENT, Session.unsaved(each, "a").replay(), tmp_path) for each in (scenario, richer)]
    assert notices[0] is None and "goods or prices" in notices[1]


def test_a_campaign_keeps_its_stars_when_the_run_and_its_goods_are_retuned(tmp_path):
    def retuned(found):
        return f"{found[1]}: {int(found[2]) % 97 + 1}"

    for name in ("run", "rules", "parts", "rare_parts", "items"):
        text = (ROOT / "assets" / f"{name}.yaml").read_text("utf-8")
        text = re.sub(r"\b(price|remove|prize|scan_difficulty): (\d+)", retuned, text)
        (tmp_path / f"{name}.yaml").write_text(text, "utf-8")
    later = CONTENT.with_layer(FolderLayer(tmp_path, "later"))
    for name in CAMPAIGNS:
        raw = (ROOT / "scenarios" / f"{name}.yaml").read_bytes()
        before, after = fingerprint(load_shipped(name)), fingerprint(read_scenario(later, raw, name))
        assert identity(before) == identity(after) and before != after


def test_the_list_has_headings_and_a_campaign_opens_on_its_first_event(tmp_path):
    driver = Driver(folder=tmp_path).click_on("Challenges").press("end")
    assert "Puzzles" in driver.text and "Campaigns" in driver.text
    driver.press("up", "enter")
    assert "The claimant" in driver.text and "The form is confidential" in driver.text
