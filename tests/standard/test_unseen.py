"""Cards that are face down and ships that hide: what a view keeps back, and what the forecast makes of it."""

from dataclasses import replace

import pytest

from game.rules.abilities import Action
from game.rules.event_log import visible
from game.rules.fight import choices, events
from game.rules.fight.visibility import as_seen
from game.rules.intent import BossPhase
from game.rules.scenario import Entry
from tests.rules.build import every, only
from tests.standard.bench import cards, effect, fight, gun, intent, odds, play, them, trigger, us

SEEING = us("laser", "shields", "shields", "shields", hand="KS AH 6D 2D", hull=400)
BLIND = Entry(SEEING, faults={"sensors": "ruined"})
RIFLE = gun("rifle", "ordnance", (3, 8))
SNIPES = intent("snipes", bonus={"hit": 8, "closer": 3})


def known(player, *enemies):
    """All that the player is given at the first prompt."""
    state = fight(player, *enemies, log=(log := []))
    seen = as_seen(state, "player")
    ships = [vars(ship) | {"design": replace(ship.design, deck=())} for ship in seen.ships.values()]
    forecasts = [choices.odds(state, choice) for choice, why in choices.offer(state).items() if why is None]
    return visible(log), ships, seen.contacts, choices.offer(state), forecasts


def test_a_card_that_is_face_down_tells_nothing_of_itself_or_its_intent():
    first = (
        them(RIFLE, card="AS", does=SNIPES),
        them(name="Other", card="3H", does=intent(fires=(), screens=9)),
    )
    second = (
        them("laser", card="4C", does=intent(fires=(), screens=2)),
        them("cannon", name="Other", card="RJ"),
    )
    assert known(BLIND, *first) == known(BLIND, *second)
    assert known(SEEING, *first) != known(SEEING, *second)


def test_a_ship_that_hides_tells_nothing_by_its_card_its_screen_or_its_guns():
    lurkers = (
        them(RIFLE, name="Lurker", card="AS", does=SNIPES),
        them("laser", name="Other", card="3H", hull=9, does=intent(fires=(), screens=9)),
    )
    first, second = (known(SEEING, them("laser"), Entry(lurker, hidden=True)) for lurker in lurkers)
    assert first == second


def test_an_unscanned_ship_tells_nothing_of_its_other_cards_intents_guns_or_reserve():
    def boss(*hidden, **more):
        shown = intent(fires=["laser"], suits=["diamond"])
        phases = BossPhase("one"), BossPhase("two", None, hidden)
        return Entry(
            them("laser", *more.pop("guns", ()), intents=(shown, *hidden), phases=phases, **more),
            cards=("10D",),
        )

    secret = boss(intent("ambush", ["rifle"], ["club"]), guns=[RIFLE], deck="10D AC AC", reserve=them())
    assert known(SEEING, boss(deck="10D 2S 3S 4S")) == known(SEEING, secret)


def test_a_scan_shows_the_deck_the_intents_and_the_next_card_but_not_the_order_of_the_rest():
    def scanned(order):
        state = fight(SEEING, Entry(them("laser", deck=cards("2S 3S 4S 5S 6S")), cards=tuple(order.split())))
        play(state, "KS", "scan>Them")
        return as_seen(state, "player").ships["Them"]

    ship = scanned("2S 3S 4S 5S 6S")
    assert ship == scanned("2S 3S 4S 6S 5S") and ship.design.intents
    assert [[card.face for card in pile] for pile in (ship.hand, ship.deck)] == [["4S"], ["6S", "5S"]]


def test_the_player_sees_what_is_left_in_their_own_deck_but_not_its_order():
    player = us(hand="KS 9H 6D 4C AS 2S")
    first, second = (
        fight(player, them(), stack=("KS", "9H", "6D", "4C", *rest)) for rest in (("AS", "2S"), ("2S", "AS"))
    )
    assert as_seen(first, "player").player == as_seen(second, "player").player


def test_cards_stay_face_down_through_the_deal_and_turn_up_at_the_commit():
    state = fight(BLIND, them(RIFLE, does=SNIPES))

    class Pictured(list):
        def append(self, event):
            pictures[type(event)] = as_seen(state.copy(), "player").ships["Them"]

    pictures = {}
    for _ in range(2):
        choices.kind(state, choice := choices.default(state)).perform(state, choice, Pictured())
    assert pictures[events.CardPlayed].face_down and not pictures[events.TurnOrder].face_down
    assert (
        list(pictures[events.TurnOrder].design.guns) == list(pictures[events.TurnOrder].volley) == ["rifle"]
    )


def test_a_ship_that_a_trigger_brings_into_sight_shows_the_guns_of_its_intent():
    lurker = them(RIFLE, does=SNIPES, has=[trigger("dealt", Action("damage", 1, "enemies"))])
    state = fight(SEEING, Entry(lurker, hidden=True))
    assert odds(state, "KS", speed="slow").ships["Them"].guns[0].weapon == "rifle"


def test_a_sweep_finds_a_ship_and_one_that_fires_gives_itself_away():
    state = fight(SEEING, Entry(them(RIFLE, does=SNIPES), hidden=True))
    assert list(as_seen(state, "player").ships) == ["Us"]
    for jobs, first in ((["scan"], events.Scan), ([], events.TurnOrder)):
        log = visible(play(state.copy(), "KS", *jobs, speed="slow"))
        assert isinstance(log[log.index(only(log, events.Revealed)) - 1], first) and every(log, events.Attack)


SNIPER = them(RIFLE, card="3D", does=SNIPES)
SNIPERS = {
    "unscanned": (SEEING, [SNIPER]),
    "face down": (BLIND, [SNIPER]),
    "hidden": (SEEING, [Entry(SNIPER, hidden=True)]),
    "hidden behind an unarmed ship": (SEEING, [them(name="Decoy"), Entry(SNIPER, hidden=True)]),
}


@pytest.mark.parametrize("case", SNIPERS)
@pytest.mark.parametrize("helm", ["KS", "6D", "2D"])
@pytest.mark.parametrize("jobs", [[], ["shield=AH"]])
def test_a_sniper_is_never_forecast_to_take_nothing(case, helm, jobs):
    player, enemies = SNIPERS[case]
    forecast = odds(fight(player, *enemies), helm, *jobs)
    assert forecast.take >= 0.5 and forecast.guessed == (case != "unscanned")


def test_a_face_down_ship_whose_known_guns_are_out_or_harmless_is_still_a_danger():
    foe = them("zapper", "laser", RIFLE, crew=2, does=intent(fires=["zapper", "laser"]))
    state = fight(BLIND, foe)
    play(state, "KS", d20=1)
    state.ships["Them"].harm("laser", "ruined")
    assert odds(state, "KS").take >= 0.5


def test_armor_that_only_a_natural_20_gets_through_still_leaves_an_unseen_shot_its_chance():
    state = fight(replace(BLIND, design=us("shields", has=[effect("ac", 50), effect("shields", 50)])), SNIPER)
    assert round(odds(state, "KS", "shield").take, 1) > 0


@pytest.mark.parametrize(
    ("does", "hidden"),
    [
        (intent("lies low", fires=()), True),
        (intent("braces", fires=(), bonus={"ac": 4}), True),
        (intent("takes aim", fires=(), then=SNIPES), False),
        (SNIPES, False),
    ],
)
def test_a_ship_that_hides_shows_itself_only_by_an_intent_that_does_something(does, hidden):
    state = fight(SEEING, Entry(them(RIFLE, card="3D", does=does), hidden=True))
    log = play(state, "KS", speed="slow")
    assert state.ships["Them"].hidden == hidden
    assert any(isinstance(event, events.IntentBegun) for event in log) != hidden
