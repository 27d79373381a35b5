"""The share of the content that a seed deals to a run."""

from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest

from game.ai.ship_strength import strength_scale
from game.rules import engine
from game.rules.run.dealing import dealt
from game.storage.recording import Recorder
from game.storage.replay import Replay
from game.storage.saves import Saves
from game.storage.session import Session
from game.storage.verify import notice, verify
from tests.storage.playing import play, scenario
from tools.builtin import CONTENT, run_scenario
from tools.multiplied import multiplied
from tools.random_runs import aided, frames, wanderer

RUN = run_scenario()
WHOLE = RUN.campaign


def limited(run, most):
    limits = replace(WHOLE.deal, **dict.fromkeys(vars(WHOLE.deal), most))
    return replace(run, campaign=replace(run.campaign, deal=limits))


def everything(campaign):
    tables = ("story", "ships", "talents", "parts", "rare_parts", "marks", "items", "upgrade")
    found = {(table, name) for table in tables for name in getattr(campaign, table)}
    return found | {(leg.name, squad.text) for leg in campaign.legs for squad in leg.every_squad}


@pytest.fixture(scope="module")
def shares():
    return [dealt(RUN, str(seed)).campaign for seed in range(60)]


def test_a_seed_always_deals_the_same_and_a_share_is_not_dealt_again():
    share = dealt(RUN, "a")
    assert share == dealt(RUN, "a") != dealt(RUN, "b")
    assert dealt(share, "b") is share and dealt(scenario(), "a") is scenario()
    assert engine.new_game(share, "a") == engine.new_game(RUN, "a")


def test_all_the_content_is_dealt_by_some_seed(shares):
    # The upgrades of a built-in part come only with its ship.
    runs = [run_scenario(start.name) for start in CONTENT.run.starts]
    shares = [*shares, *(dealt(run, str(seed)).campaign for run in runs for seed in range(3))]
    missed = everything(WHOLE) - set().union(*map(everything, shares))
    # A bad mark comes only with what names it.
    assert {name for _, name in missed} <= {name for name, mark in WHOLE.marks.items() if mark.harmful}


def test_a_story_is_dealt_whole(shares):
    for share in shares:
        flags = {change.flag for story in share.stories for change in story.changes} - {""}
        sequels = {
            s.id
            for s in WHOLE.stories
            if s.flag in flags and any(s.belongs(x.stage, x.name) for x in share.legs)
        }
        assert {story.id for story in share.stories if story.flag} == sequels


def first_events(campaign, leg):
    """By setting, the number of events in a sector that follow from no other."""
    return Counter(s.where for s in campaign.stories if s.belongs(leg.stage, leg.name) and not s.flag)


def test_every_sector_is_dealt_as_many_events_as_the_limits_allow(shares):
    rare, apart = ("lost", "wreck"), ("lost", "wreck", "opening", "boss", "set_piece")
    for share in shares:
        for leg in share.legs:
            here, whole = first_events(share, leg), first_events(WHOLE, leg)
            assert all(here[where] >= min(WHOLE.deal.rare_events, whole[where]) > 0 for where in rare)
            usual = [where for where in whole if where not in apart]
            dealt_here, written = (sum(counts[where] for where in usual) for counts in (here, whole))
            assert dealt_here >= min(WHOLE.deal.events, written)


def test_a_sector_usually_has_events_to_spare_for_its_systems(shares):
    assert fmean(first_events(share, leg)["system"] for share in shares for leg in share.legs) >= 10


def test_a_share_does_not_tell_which_boss_guards_a_later_sector(shares):
    for share in shares:
        assert [len(legs) for legs in share.stages] == [1, *map(len, WHOLE.stages[1:])]
        for stage, legs in list(enumerate(share.stages))[1:]:
            assert all(share.guards(stage, leg) == WHOLE.guards(stage, leg) for leg in legs)


def test_runs_against_the_same_enemies_share_the_experts_scale():
    games = [engine.new_game(RUN, str(seed))[0] for seed in range(8)]
    assert len({id(strength_scale(game)) for game in games}) <= len(WHOLE.stages[0])


def test_ten_times_the_content_makes_about_the_same_save():
    def size(run):
        return sum(len(Recorder.start(dealt(run, str(seed))).content) for seed in range(3))

    assert size(multiplied(RUN, 10)) < 1.5 * size(RUN) < 1.5 * 3 * 150_000


@pytest.mark.parametrize("run", [lambda run: limited(run, 1), lambda run: multiplied(run, 3)])
def test_any_share_holds_all_that_it_names_and_can_be_played(tmp_path, run):
    run, saves = run(aided(None, None)), Saves(tmp_path)
    for seed in "abc":
        saves.start(run, seed, seed).close()
        saves.resume(seed).close()
        assert saves.session.game.scenario == dealt(run, seed)
    assert list(frames(run, "a", wanderer("a")))[-1].game.tally.jumps > 5


def test_a_replay_verifies_and_one_with_the_share_of_another_seed_is_noticed(tmp_path):
    for share, honest in ((RUN, True), (dealt(RUN, "luckier"), False)):
        play(Session.unsaved(share, "a"), 5).replay().write(path := tmp_path / "run.replay")
        replay = Replay.read(path)
        assert verify(replay).problem is None
        assert (notice(CONTENT, replay, tmp_path) is None) == honest
