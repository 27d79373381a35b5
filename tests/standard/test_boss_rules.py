"""Each rule of the game's bosses does to a hand what its text says."""

import pytest

from game.rules.fight import events, hands
from game.rules.intent import BossPhase
from game.rules.scenario import Entry
from game.words import threats
from tests.standard.bench import fight, intent, play, them, us
from tools.builtin import CONTENT


def facing(rule, hand, fires=()):
    """A fight of a ship with 30 of its 40 hull against a boss, idle by default, with 100 of its 200."""
    phases = (BossPhase("Only", CONTENT.talents[rule]),)
    boss = them("laser", does=intent(fires=fires), hull=200, phases=phases, card="4D")
    ship = us("laser", "torpedo", "shields", hand=f"{hand} 2D 2D 2D 2D")
    return fight(Entry(ship, 30), Entry(boss, 100))


def outcome(rule, hand, helm, jobs):
    """The figures of one round that a rule may change."""
    state = facing(rule, hand)
    log = play(state, helm, *jobs)
    shots = [event for event in log if isinstance(event, events.Attack)]
    worked = [event for event in log if isinstance(event, events.Worked)]
    played = next(event for event in log if isinstance(event, events.CardPlayed))
    order = next(event for event in log if isinstance(event, events.TurnOrder))
    return {
        "hull": state.player.hull - 30,
        "mended": state.ships["Them"].hull + sum(shot.damage for shot in shots) - 100,
        "worth": worked[0].worth if worked else None,
        "dice": shots[0].dice.count if shots else None,
        "plus": shots[0].dice.plus if shots else None,
        "range": played.range,
        "first": next(iter(order.cards)),
        "jammed": any(isinstance(event, events.Foiled) for event in log),
        "sleeved": any(isinstance(event, events.Sleeved) for event in log),
    }


@pytest.mark.parametrize(
    ("rule", "held"),
    [
        ("Toll", "KS 9H 6D"),
        ("Confiscation", "9H 6D 4C"),
        ("By the Book", "10S 9H 6D 4C"),
        ("Skeleton Crew", "KS 9H 6D"),
        ("Easy Terms", "KS:Debt 9H 6D 4C 2D"),
        ("Further Tests", "KS 9H 6D 4C:Specimen"),
    ],
)
def test_a_rule_changes_the_hand_that_is_dealt(rule, held):
    cards = hands.held_cards(facing(rule, "KS 9H 6D 4C").player)
    assert [":".join([card.face, *(mark.name for mark in card.marks)]) for card in cards] == held.split()


@pytest.mark.parametrize(
    ("rule", "hand", "helm", "jobs", "expected"),
    [
        ("Curtain Fire", "KS 9H 6D 4C", "KS", ["shield=9H"], {"hull": -1}),
        ("Tithe", "KS 9H 6D 4C", "KS", ["shield=9H"], {"hull": -3}),
        ("Last Ditch", "KS 9H 6D 4C", "KS", ["shield=9H"], {"hull": -5}),
        ("House Rules", "KS 9H 6D 4C", "KS", ["shield=9H"], {"worth": 0}),
        ("House Rules", "KS 9H 6D 4C", "KS", ["shield=4C"], {"worth": 5}),
        ("One Per Customer", "KS KH 6D 4C", "KS", ["shield=KH"], {"hull": -3}),
        ("One Per Customer", "KS QH JD 4C", "KS", ["shield=QH", "fire laser>Them=JD"], {"dice": 3}),
        ("Everything Must Go", "KS 10H 6D 4C", "KS", ["fire laser>Them=10H"], {"dice": 3, "worth": 2}),
        ("Conveyor", "KS 9H 6D 4C", "6D", [], {"range": "medium"}),
        ("Paid by Results", "KS 9H 6D 4C", "9H", ["fire laser>Them=KS"], {"worth": 8}),
        ("Paid by Results", "KS 9H 6D 4C", "KS", ["fire laser>Them=9H"], {"worth": 0}),
        ("Bag Search", "KS 9H 6D 4C", "KS", [], {"sleeved": False}),
        ("Other Ranks", "KS 9H 6D 4C", "9H", ["shield=KS"], {"worth": 2}),
        ("Other Ranks", "KS 9H 6D 4C", "9H", ["shield=6D"], {"worth": 6}),
        ("In Unison", "KS 9H 6D 4C", "9H", ["shield=KS"], {"worth": 4}),
        ("Ringing the Changes", "KS 9S 6S 4C", "KS", ["shield=9S", "fire laser>Them=6S"], {"hull": -3}),
        ("Heard It Coming", "KS AC 6D 4C", "KS", ["scan>Them=AC"], {"jammed": False}),
        ("Heard It Coming", "KS 9H 6D 4C", "KS", ["fire torpedo>Them"], {"dice": 2}),
        ("Further Tests", "KS 9H 6D 4C", "KS", ["shield=4C"], {"mended": 6}),
        ("Count Back from Ten", "KS 9H 6D 4C", "KS", ["fire laser>Them=6D"], {"worth": 6, "dice": 3}),
        ("Kill or Cure", "KS 9H 6D 4C", "KS", [], {"hull": -3}),
        ("Kill or Cure", "KS 9H 6D 4C", "9H", [], {"hull": 2}),
        ("Stamp Duty", "KS 9H 6D 4C", "KS", [], {"hull": -2}),
        ("Stamp Duty", "KS 9H 6D 4C", "6D", [], {"hull": 0}),
        ("In Triplicate", "KS 9H 6D 4C", "KS", ["fire laser>Them"], {"dice": 1}),
        ("In Triplicate", "KS QH JD 4C", "KS", ["shield=QH", "fire laser>Them=JD"], {"dice": 4}),
        ("Time Lock", "AS 9H 6D 4C", "AS", [], {"first": "Them"}),
        ("Fully Covered", "KS KH 6D 4C", "KS", ["shield=KH"], {"mended": 10}),
        ("Policy Excess", "KS 9H 6D 4C", "KS", ["fire laser>Them=9H"], {"plus": -6}),
        ("Policy Excess", "KS 9H 6D 4C", "KS", ["fire laser>Them=4C"], {"plus": 6}),
        ("Knock for Knock", "KS 9H 6D 4C", "KS", ["fire laser>Them"], {"dice": 4}),
        ("Minimum Stake", "KS 9H 6D 4C", "6D", [], {"hull": -3}),
        ("Minimum Stake", "AS 9H 6D 4C", "AS", ["shield=6D"], {"worth": 7, "hull": 0}),
        ("Rouge et Noir", "KS 9H 6D 4C", "KS", ["shield=4C"], {"worth": 5}),
        ("Rouge et Noir", "KS 9H 6D 4C", "9H", ["shield=KS"], {"worth": 1}),
        ("Double or Quits", "KS KH 6D 4C", "KS", ["fire laser>Them=KH"], {"dice": 4}),
    ],
)
def test_a_rule_changes_the_round(rule, hand, helm, jobs, expected):
    found = outcome(rule, hand, helm, jobs)
    assert {figure: found[figure] for figure in expected} == expected


def test_a_helm_card_from_the_sleeve_opens_the_time_lock():
    state = facing("Time Lock", "KS 9H 6D 3H")
    play(state, "KS", sleeve="3H")
    order = next(event for event in play(state, "3H") if isinstance(event, events.TurnOrder))
    assert list(order.cards) == ["Us", "Them"]


@pytest.mark.parametrize(("rule", "hull", "worth"), [("In Unison", 30, 6), ("Ringing the Changes", 27, 3)])
def test_a_rule_reads_the_helms_last_suit(rule, hull, worth):
    state = facing(rule, "KD 9H 6S 4C")
    play(state, "KD", sleeve="6S")
    worked = next(event for event in play(state, "2D", "shield=6S") if isinstance(event, events.Worked))
    assert (state.player.hull, worked.worth) == (hull, worth)


@pytest.mark.parametrize(("rule", "suggested"), [("Conveyor", True), ("Heard It Coming", False)])
def test_a_jam_is_suggested_only_where_it_can_work(rule, suggested):
    state = facing(rule, "KS AC 6D 4C", fires=("all",))
    assert any("jam" in text for text in threats.answers(state, state.ships["Them"], short=True)) == suggested
