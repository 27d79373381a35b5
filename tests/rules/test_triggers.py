"""Triggers: when they act, what each action does, and the queue that they go through."""

import json
from dataclasses import replace

import pytest

from game.rules.abilities import Action, Talent, Trigger
from game.rules.cards import Card, another, faces
from game.rules.choice import Choice
from game.rules.effects import Effect
from game.rules.event_log import visible
from game.rules.fight import choices, events, piles, rounds, triggers
from game.rules.fight.opening import after_fight
from game.rules.fight.state import Fight
from game.rules.fight.visibility import as_seen
from game.rules.scenario import Entry
from game.storage import rule_kinds  # noqa: F401 (registers the stored names)
from game.storage.codec import Specs, Table, decode, dumps, encode
from game.words import abilities
from tests.one_card import ONE_CARD
from tests.rules.build import at_turn, do, every, fight, only, pass_round, them, us

FURY = Talent("Fury", (Effect("hit", 5),))
SURE = [Effect("hit", 30), Effect("immune")]
LASER = "laser cannon"


def on(moment, *actions, when=(), **more):
    actions = tuple(Action(each) if isinstance(each, str) else each for each in actions)
    return Trigger(moment, actions, frozenset(when), **more)


def hold(state, ship, pile, *names):
    piles.move(tuple(map(Card, names)), state, "deck", ship, pile)


def shoot(state, *dice, target="Them", who="Ann", gun=LASER):
    return do(state, "fire", gun, target, who, dice=dice)


def gunner(*listening, crew=2, **more):
    return us(LASER, LASER, crew=crew, effects=SURE, triggers=listening, **more)


def test_a_card_drawn_on_a_kill_is_kept_and_can_be_played_after_a_failed_check():
    player = us(LASER, crew=2, effects=[*SURE, Effect("piloting", -99)], triggers=[on("kill", "draw")])
    state = at_turn(player, Entry(them(), 1), them(), cards=("AH", "QH", "JH"))
    (drawn,) = only(shoot(state, 10, 6, target="Them 1"), events.Drew).cards
    assert faces(state.player.hand) == (drawn,)
    pass_round(state)
    while state.phase != "card" or state.actor is not state.player:
        first = next(choice for choice, closed in choices.offer(state).items() if not closed)
        rounds.perform(state, first, [])
    assert (len(state.player.hand), len(state.player.playable)) == (3, 2)
    assert Card(drawn) in state.player.playable
    assert len(piles.all_cards(state, state)) == 54


def test_every_third_spade_fires_a_gun_again():
    player = us(LASER, effects=SURE, triggers=[on("turn_end", "fire", when=["spade"], every=3)])
    stout = them(effects=SURE)
    stout = replace(stout, chassis=replace(stout.chassis, hull=500))
    state, shots = fight(player, stout, rules=ONE_CARD, parting=False), []
    for face in ("KS", "KH", "QS", "AS", "JS", "10S", "9S"):
        state.player.deck, state.player.discards = (Card(face), Card(face, 2)), ()
        state.player.design = replace(state.player.design, deck=state.player.deck)
        shots.append(len(every(pass_round(state), events.Attack)))
    assert shots == [0, 0, 0, 1, 0, 0, 1]


def wounded_in_their_orders():
    """The enemy has three guns under orders, and its first hit wounds a player who holds two cards."""
    player = us(triggers=[on("wound", "discard")])
    state = at_turn(player, them(*["twin lasers"] * 3, crew=3, effects=SURE), cards=("QH", "AH"))
    state.queue, state.player.acted = ("Them",), True
    state.actor.idle = ("Ann", "Bo", "Cy")
    hold(state, state.player, "sleeve", "9D", "4C")
    return state, do(state, "orders", dice=(10, 4, 4, 1, 1))


def test_a_wound_asks_for_a_card_in_the_middle_of_an_enemys_orders():
    state, log = wounded_in_their_orders()
    assert (state.phase, state.actor.name, len(every(log, events.Attack))) == ("choose", "Us", 1)
    assert list(choices.offer(state)) == [Choice("choose", "9D"), Choice("choose", "4C")]
    assert as_seen(state, "player").orders is None
    log = do(state, "choose", "9D", dice=(1, 1))
    assert (only(log, events.Discarded).card, len(every(log, events.Attack))) == ("9D", 2)
    assert (faces(state.player.sleeve), state.round) == (("4C",), 2)


def test_a_fight_is_stored_whole_while_a_trigger_waits_for_its_answer():
    state, _ = wounded_in_their_orders()
    stored = decode(Fight, json.loads(dumps(encode(state, Specs()))), Table([]))
    assert stored == state
    assert do(stored, "choose", "4C", dice=(1, 1)) == do(state, "choose", "4C", dice=(1, 1))


@pytest.mark.parametrize(
    ("action", "held", "left"),
    [
        (Action("discard"), ["9D"], []),
        (Action("discard"), [], []),
        (Action("discard", 2), ["9D", "4C"], []),
        (Action("discard", pick="highest"), ["4C", "9D"], ["4C"]),
        (Action("discard", 2, pick="lowest"), ["4C", "9D", "2S"], ["9D"]),
        (Action("rank", 3, pick="lowest"), ["4C", "9D"], ["7C#2", "9D"]),
        (Action("rank", -20), ["9D"], ["2D#2"]),
        (Action("rank", 1), ["RJ"], ["RJ"]),
    ],
)
def test_a_card_is_picked_without_asking_where_there_is_no_choice(action, held, left):
    state = at_turn(gunner(on("hit", action)), them())
    hold(state, state.player, "sleeve", *held)
    shoot(state, 10, 1, gun=f"{LASER} 1")
    assert (state.phase, [card.id for card in state.player.sleeve]) == ("act", left)


def test_an_enemy_changes_its_talents_once_at_half_hull():
    turn = on(
        "damaged", Action("lose", name="Plating"), Action("gain", talent=FURY), when=["half_hull"], limit=1
    )
    boss = them(chassis="small", triggers=[turn])
    boss = replace(boss, traits=(*boss.traits, Talent("Plating", (Effect("ac", 4),))))
    state = at_turn(us(*[LASER] * 4, crew=4, effects=SURE), Entry(boss, 10))
    foe, told = state.ships["Them"], []
    for who, number, dice in (("Ann", 1, (10, 1)), ("Bo", 2, (10, 1, 1, 1)), ("Cy", 3, (10, 1))):
        log = shoot(state, *dice, who=who, gun=f"{LASER} {number}")
        told.append((foe.hull, foe.ac, [(e.talent, e.has) for e in every(log, events.TalentChanged)]))
    assert told == [(9, 21, []), (8, 17, [("Plating", False), ("Fury", True)]), (7, 17, [])]
    assert foe.amount("hit") == 5


@pytest.mark.parametrize(("lasting", "expected"), [(1, [0, 0]), (2, [5, 0]), (0, [5, 5])])
def test_a_gained_talent_lasts_its_lastingand_never_past_the_fight(lasting, expected):
    player = us(triggers=[on("fight_start", Action("gain", talent=FURY, rounds=lasting))])
    state, later = fight(player, them(effects=SURE)), []
    assert state.player.amount("hit") == 5
    for _ in expected:
        pass_round(state)
        later.append(state.player.amount("hit"))
    assert (later, after_fight(state.player).design) == (expected, player)


@pytest.mark.parametrize(("per", "expected"), [("fight", [2, 0]), ("round", [2, 2])])
def test_a_limit_holds_for_its_fight_or_its_round(per, expected):
    state, times = fight(us(triggers=[on("damaged", "mend", limit=2, per=per)]), them()), []
    for _ in expected:
        log = []
        for _ in range(3):
            triggers.notify(state, state.player, "damaged", log)
        times.append(len(log))
        pass_round(state)
    assert times == expected


@pytest.mark.parametrize(
    ("target", "hurt"), [("self", "Us"), ("other", "Them 1"), ("enemies", "Them 1 Them 2"), ("allies", "Pal")]
)
def test_an_action_falls_on_its_targets(target, hurt):
    player, pal = gunner(on("miss", Action("damage", 2, target))), replace(them(), name="Pal")
    state = at_turn(player, them(), them(), allies=[pal], cards=("AH", "KH", "QH", "JH"))
    log = shoot(state, 1, target="Them 1", gun=f"{LASER} 1")
    assert " ".join(event.target for event in every(log, events.Damaged)) == hurt
    assert " ".join(ship.name for ship in state.ships.values() if ship.hull == 30) == hurt


def test_a_trigger_mends_restores_and_recharges():
    state = at_turn(gunner(on("miss", Action("mend", 3), "restore", "recharge")), them())
    ship = state.player
    ship.hull, ship.strain, ship.faults = 30, 4, {"engines": "offline", "sensors": "offline"}
    shoot(state, 1, gun=f"{LASER} 1")
    assert (ship.hull, ship.strain, ship.faults) == (32, 0, {"sensors": "offline"})


def test_each_moment_comes_when_it_should():
    moments = [
        "fight_start",
        "round_start",
        "card",
        "turn_start",
        "turn_end",
        "hit",
        "miss",
        "kill",
        "struck",
        "damaged",
        "wound",
    ]
    listening = [on(moment, "recharge", source=moment) for moment in moments]
    state = fight(us(triggers=listening), them(effects=SURE), log=(log := []))
    log += pass_round(state)
    assert [e.source for e in every(log, events.Triggered)] == [*moments[:5], "round_start"]
    state = at_turn(
        us(*[LASER] * 4, crew=4, effects=SURE, triggers=listening), Entry(them(triggers=listening), 9)
    )
    volley = [("Ann", (1,)), ("Bo", (10, 1, 1, 1)), ("Cy", (10, 6)), ("Di", (10, 6))]
    heard = [
        [event.source for event in every(shoot(state, *dice, who=who, gun=f"{LASER} {n}"), events.Triggered)]
        for n, (who, dice) in enumerate(volley, 1)
    ]
    assert heard == [["miss"], ["hit", "struck", "damaged", "wound"], ["hit", "struck", "damaged"], ["hit"]]


def test_a_loop_of_triggers_ends():
    spiteful = [on("damaged", Action("mend", 1), Action("damage", 1, "other"))]
    state = at_turn(gunner(*spiteful), them(triggers=spiteful))
    log = shoot(state, 10, 1, gun=f"{LASER} 1")
    assert (only(log, events.ChainBroken).ship, state.pending, state.phase) == ("Them", (), "act")
    assert len(every(log, events.Damaged)) == triggers.MOST_ACTIONS


def test_a_hidden_enemys_triggers_are_secret():
    lurker = Entry(
        them(chassis="small", triggers=[on("round_start", "draw", Action("gain", talent=FURY))]), hidden=True
    )
    blind = replace(us(), chassis=replace(us().chassis, sensors=None))
    fight(blind, lurker, log=(log := []))
    assert len(log) - len(visible(log)) >= 3
    assert "Them" not in repr(visible(log))


def test_a_deck_of_its_own_may_hold_a_card_twice_and_is_reshuffled_when_it_runs_out():
    deck = (Card("7S"), another("7S", [Card("7S")]), Card("KH"))
    state, played = fight(us(deck=deck, effects=[Effect("steady")]), them(effects=SURE), parting=False), set()
    for _ in range(12):
        played |= {e.card for e in every(pass_round(state), events.CardPlayed) if e.ship == "Us"}
        assert sorted(piles.all_cards(state, state.player)) == sorted(deck)
        assert len(piles.all_cards(state, state)) == 54
    assert ([card.id for card in deck], played) == (["7S", "7S#2", "KH"], {"7S", "KH"})
    assert as_seen(state, "enemy").player.design.deck == as_seen(state, "enemy").player.deck == ()


def test_a_mark_works_in_the_round_that_its_card_is_played_and_not_while_it_lies_face_down():
    marked = them(deck=[Card("9S", 1, (FURY,)), Card("9S", 2, (FURY,))], effects=[Effect("piloting", -99)])
    state = fight(us(), marked)
    state.player.faults = {"sensors": "damaged"}
    for _ in range(2):
        rounds.perform(state, Choice("speed", "cruise"), [])
    foe = state.ships["Them"]
    assert (foe.amount("hit"), as_seen(state, "player").ships["Them"].amount("hit")) == (5, 0)
    pass_round(state)
    assert foe.amount("hit") == 0


def test_a_trigger_marks_a_card_once():
    state = at_turn(gunner(on("miss", Action("mark", talent=FURY)), crew=3), them())
    hold(state, state.player, "sleeve", "9D")
    for number, who in ((1, "Ann"), (2, "Bo")):
        shoot(state, 1, gun=f"{LASER} {number}", who=who)
    assert state.player.sleeve == (Card("9D", 1, (FURY,)),)


@pytest.mark.parametrize(
    ("trigger", "words"),
    [
        (on("kill", "draw"), "on a kill, the ship draws a card"),
        (
            on("turn_end", "fire", when=["spade"], every=3),
            "as the turn ends on ♠, every third time, the ship fires its best gun again",
        ),
        (on("wound", "discard"), "on a wound, the ship discards a card of its choice"),
        (
            on(
                "damaged",
                Action("lose", name="Calm"),
                Action("gain", talent=FURY),
                when=["half_hull"],
                limit=1,
            ),
            "on losing hull at half hull or less, the ship loses Calm and gains Fury (once a fight)",
        ),
        (
            on(
                "struck",
                Action("damage", 2, "other"),
                Action("rank", -1, pick="highest"),
                limit=3,
                per="round",
            ),
            "on being hit, the attacker loses 2 hull and the ship lowers its highest card by 1 rank "
            "(3 times a round)",
        ),
    ],
)
def test_a_trigger_is_worded_from_its_data(trigger, words):
    assert abilities.trigger(trigger) == words
