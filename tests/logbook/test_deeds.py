"""Every deed is done here by real decisions, in a ship that is set up for it."""

from dataclasses import replace
from datetime import date

import pytest

from game.content.deed_forms import read_deeds
from game.content.deed_list import builtin_deeds
from game.content.problems import ContentError
from game.content.runs import daily, twist_conflict
from game.logbook.progress import Progress
from game.rules.cards import VALUE
from game.rules.run import sector_setup
from game.rules.run.pursuit import lead
from game.rules.run.run_state import Contract
from game.words.endings import SHORT_ENDINGS
from tests.logbook.attempts import HARMLESS, STRONG, Attempt, laying
from tools.builtin import CONTENT, run_scenario

FIRE, FLEE = laying("guns"), laying("outrun", speed="full")


def sparring(seed, deck, bot, rounds, guns=0, ships=1, **aid):
    return Attempt(seed, HARMLESS | aid, deck, guns).meet(ships).play_out(bot, rounds)


def slaughter(seed, bot=FIRE):
    return Attempt(seed, guns=5).meet(5).play_out(bot)


def boss(seed, deck="", stage=0, scenario=None):
    return Attempt(seed, deck=deck, guns=3, scenario=scenario).confront(stage).play_out(FIRE)


def rising(seed):
    def helm(cards, fight):
        return min(cards, key=lambda card: abs(VALUE[card.face] - 8 - fight.round))

    return sparring(seed, "9S 10S JS", laying(helm=helm), 3)


def last_hull(seed):
    attempt = Attempt(seed)
    attempt.game.ship.design = replace(attempt.game.ship.design, chassis=CONTENT.chassis["large"])
    attempt.game.ship.hull = 2
    return attempt.meet(1).play_out()


def aces(seed):
    attempt = Attempt(seed, guns=3)
    for stage in (0, 1, 1, 2):
        attempt.enter(stage).jump("ace").play_out(FIRE)
    return attempt


def overtaken(seed):
    attempt = Attempt(seed, guns=4)
    attempt.game.run.fleet_day, attempt.game.run.engaged = -20, True
    return attempt.jump().play_out(FIRE)


def captures(seed):
    aid = {"hit": 30, "ac": 30, "beam": 60, "closer": 3, "softening": -9, "bay": 3}
    attempt = Attempt(seed, aid, scenario=run_scenario("Finders Keepers"))
    while attempt.game.tally.captures < 12 and attempt.game.tally.fights < 30 and not attempt.game.fight:
        attempt.meet(3).play_out(rounds=30)
    return attempt


def contraband(seed):
    attempt = Attempt(seed)
    attempt.game.run.contracts = tuple(Contract(name, "contraband", 1, "0204", 100) for name in "abc")
    return attempt.jump(port=True)


def story(seed):
    attempt = Attempt(seed).enter(2)
    attempt.game.run.flags = tuple(e.flag for e in CONTENT.run.events if e.flag and e.sectors == (3,))
    return attempt.jump("signal")


def late(seed):
    attempt = Attempt(seed, guns=3)
    attempt.game.voyage.at = attempt.game.voyage.destination
    attempt.game.voyage.day += lead(attempt.game) + 10
    return attempt.confront(0).play_out(FIRE)


def escapes(option):
    return option.then.battle.goal == "escape" and not option.then.battle.vehicle


def canyon(seed):
    attempt = Attempt(seed)
    design = attempt.game.ship.design
    attempt.game.ship.design = replace(design, crew=tuple(replace(each, dex=30) for each in design.crew))
    return attempt.confront(0, lambda option: option.then.battle.vehicle).play_out(FLEE)


def favours(seed):
    attempt = Attempt(seed, guns=3)
    for stage in (0, 1):
        attempt.confront(stage, lambda option: option.flag).play_out(FIRE)
    return attempt


def bloodless(seed):
    attempt = Attempt(seed, HARMLESS | {"outrun": 60})
    for stage in range(3):
        attempt.confront(stage, escapes).play_out(FLEE)
    return attempt


def five_endings(seed):
    def fights(option):
        return not option.flag and option.then.battle.goal == "destroy"

    won = [Attempt(seed, guns=4).confront(2, fights, n).play_out(FIRE) for n in range(5)]
    return [*won, Attempt(seed, HARMLESS | {"outrun": 60}).confront(2, escapes).play_out(FLEE)]


def three_twists(seed):
    twists = []
    for twist in CONTENT.run.twists:
        if len(twists) < 3 and not twist_conflict([*twists, twist], "Fair Copy"):
            twists.append(twist)
    return boss(seed, stage=2, scenario=run_scenario(twists=[twist.name for twist in twists]))


def classic(seed):
    return Attempt(seed, STRONG, scenario=run_scenario(rules="classic")).confront(2).play_out(rounds=30)


WAYS = {
    "Diversified Portfolio": lambda s: sparring(s, "9S 9H 9D 9C", laying("guns", "shields"), 4),
    "Annual Increment": rising,
    "The Customer Is Always Right": lambda s: sparring(s, "9S 2C! 2D! 2H!", FIRE, 1),
    "Something Put By": lambda s: sparring(s, "", FIRE, 5, sleeve=1, hand=2),
    "No Fixed Address": lambda s: slaughter(s, laying("guns", speed="full")),
    "Balloon Payment": slaughter,
    "Class Action": slaughter,
    "In Quintuplicate": lambda s: sparring(s, "9S 9S 9H 9H 9D", FIRE, 1, guns=4),
    "Belt, Braces and String": lambda s: sparring(s, "9S 9H 10S JS", FIRE, 1, guns=3),
    "Job Satisfaction": lambda s: sparring(s, "AS KS QS JS 10S 9S", FIRE, 1, guns=5),
    "Your Call Is Important": lambda s: sparring(s, "AS AC AC AC AC", laying("sensors"), 10, ships=2),
    "Limited Liability": lambda s: sparring(s, "AH AH AH AH", laying("shields"), 10, ships=4, ac=-20),
    "No Claims Bonus": slaughter,
    "Minimum Balance": last_hull,
    "Early Withdrawal": lambda s: Attempt(s).meet(1).jump(hours=2),
    "Four Aces": aces,
    "Refused Delivery": overtaken,
    "Hostile Takeover": captures,
    "Personal Use Only": contraband,
    "Further to Our Last": story,
    "Summary Judgment": boss,
    "Executive Summary": lambda s: boss(s, "9S 10S JS QS KS 9H 10H JH QH KH"),
    "Follow Suit": lambda s: boss(s, "7S 8S 9S 10S JS QS KS AS QH KH"),
    "Toxic Assets": lambda s: boss(s, "9S 10S JS QS 9C! 9D! 9H! 10C! 10D! 10H!"),
    "Cheque's in the Post": late,
    "Courtesy Car": canyon,
    "Character References": favours,
    "Settled Out of Court": bloodless,
    "Paid in Full": lambda s: boss(s, stage=2),
    "Supreme Court": lambda s: boss(s, stage=2, scenario=run_scenario(level=len(CONTENT.run.ladder))),
    "Repeat Business": lambda s: [boss(f"{s} {n}", stage=2) for n in range(3)],
    "Case Law": five_endings,
    "Same-Day Delivery": lambda s: boss(s, stage=2, scenario=daily(CONTENT, date(2027, 3, 9)).scenario),
    "Terms and Conditions": three_twists,
    "Letter of the Law": classic,
}


@pytest.mark.parametrize("deed", builtin_deeds(), ids=lambda deed: deed.name)
def test_every_deed_can_be_done(deed):
    def done(seed):
        flown = WAYS[deed.name](seed)
        history = [each.ended(first_try=True) for each in (flown if isinstance(flown, list) else [flown])]
        return Progress(CONTENT, history[::-1], set()).standing(deed).done

    assert any(done(str(seed)) for seed in range(12))


def test_a_round_in_which_nothing_is_tried_does_no_deed():
    history = [sparring("1", "", laying(), 1).ended()]
    assert not any(each.done for each in Progress(CONTENT, history, set()).standings)


def test_a_fight_that_costs_hull_is_not_unscathed_and_its_winner_is_remembered():
    hurt = Attempt("1", STRONG | {"ac": -20, "initiative": -20}, guns=1).meet(5).play_out(FIRE)
    assert hurt.keeper.facts.figures["last_hull"] < hurt.game.ship.max_hull
    assert "unscathed" not in hurt.keeper.facts.figures
    doomed = Attempt("1", HARMLESS | {"ac": -20})
    doomed.game.ship.hull = 1
    facts = doomed.meet(3).play_out(laying()).keeper.facts
    assert (facts.met, facts.beaten) == ({facts.lost_to: 3}, {})


def test_the_charts_of_a_run_can_hold_the_aces_that_a_deed_asks_for():
    game, most = Attempt("1").game, max(deed.goal for deed in builtin_deeds() if deed.figure == "aces")
    assert sum(list(sector_setup.draw(game, stage)[3].values()).count("ace") for stage in range(3)) >= most


def test_the_ships_after_the_first_five_are_each_opened_by_a_deed():
    opened = [deed.opens for deed in builtin_deeds() if deed.opens]
    assert sorted(opened) == sorted(start.name for start in CONTENT.run.starts[5:])


def test_every_ending_of_the_run_has_a_name_in_the_logbook():
    endings = {change.ending for event in CONTENT.run.events for change in event.changes if change.ending}
    assert endings <= SHORT_ENDINGS.keys()


@pytest.mark.parametrize(
    ("deeds", "message"),
    [
        ("{name: A, text: B, figure: voley}", r"deeds.yaml:1:.*volley"),
        ("{name: A, text: B, figure: won}, {name: A, text: B, figure: won}", "defined twice"),
    ],
)
def test_a_mistake_in_the_deeds_is_located(tmp_path, deeds, message):
    (path := tmp_path / "deeds.yaml").write_text(f"deeds: [{deeds}]")
    with pytest.raises(ContentError, match=message):
        read_deeds(path, path.name)
