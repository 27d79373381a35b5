"""One-use items: what each kind of action does, what is on offer, and what is kept of the plan."""

from collections import Counter

import pytest

from game.rules.abilities import Action, Item, Talent
from game.rules.cards import faces
from game.rules.choice import Choice, Verb
from game.rules.dice import Stream
from game.rules.fight import choices, events, hands, piles, planning, rounds
from game.rules.fight.visibility import as_seen
from game.rules.scenario import Entry
from tests.standard.bench import (
    MINE,
    PAINTED,
    cards,
    do,
    effect,
    fight,
    intent,
    lay,
    odds,
    plan,
    play,
    talent,
    them,
    trigger,
    us,
)
from tools.builtin import CONTENT

HAND = "KS 9H 6D 4C"
DECK = f"{HAND} AH QH 3H 2S 5C"
BOMB = Action("damage", 14, "other")


def armed(*do, deck=DECK, enemies=None, ship=None, hull=None, faults=None, **more):
    """A fight in which the player holds `HAND`, and one item called `thing`."""
    design = ship or us("laser", "cannon", "shields", deck=deck)
    entry = Entry(design, hull, faults or {})
    state = fight(entry, *(enemies or [them("laser")]), stack=tuple(HAND.split()), **more)
    state.player.items = (Item("thing", do),)
    return state


def thing(target=""):
    return Choice(Verb.USE, "thing", target)


def use(state, target=""):
    do(state, thing(target), log := [])
    return log


def held(state):
    return " ".join(faces(hands.held_cards(state.player)))


def uses(state):
    return {
        choice.target: reason for choice, reason in choices.offer(state).items() if choice.verb is Verb.USE
    }


@pytest.mark.parametrize(
    ("action", "target", "hand"),
    [
        (Action("dig"), "", "AH KS 9H 6D 4C"),
        (Action("dig", 2, suit="choose"), "heart", "AH KS QH 9H 6D 4C"),
        (Action("dig", 2, suit="choose"), "club", "KS 9H 6D 5C 4C"),
        (Action("dig", suit="spade"), "", "KS 9H 6D 4C 2S"),
        (Action("copy"), "9H", "KS 9H 9H 6D 4C"),
        (Action("rank", 12), "4C", "AC KS 9H 6D"),
        (Action("discard"), "6D", "KS 9H 4C"),
        (Action("draw", 5), "", "AH KS QH 9H 6D 5C 4C 3H 2S"),
    ],
)
def test_an_item_changes_the_hand_at_once_and_is_gone(action, target, hand):
    state = armed(action)
    log = use(state, target)
    assert (held(state), state.player.items, state.phase, state.round) == (hand, (), "plan", 1)
    assert log[0] == events.ItemUsed("Us", 1, "thing", "")
    assert not uses(state)


@pytest.mark.parametrize(("deck", "old"), [(DECK, 0), (f"{HAND} AH 2S", 2)])
def test_a_redraw_brings_the_old_cards_back_only_when_there_are_no_others(deck, old):
    state = armed(Action("redraw"), deck=deck)
    use(state)
    assert len(state.player.hand) == 4
    assert len(set(held(state).split()) & set(HAND.split())) == old


def test_the_best_card_has_the_most_marks_and_is_never_a_bad_one():
    bad = Talent("Dent", (), harmful=True)
    state = armed(Action("dig", 2), deck=cards(DECK, _AH=bad, _3H=PAINTED))
    use(state)
    assert held(state) == "KS QH 9H 6D 4C 3H"


def test_a_copy_has_the_marks_of_its_card():
    state = armed(Action("copy"), deck=cards(DECK, _6D=MINE))
    use(state, "6D")
    assert [card.id for card in state.player.hand if card.marks] == ["6D", "6D#2"]


def test_a_card_that_an_item_brings_may_take_a_stuck_helm():
    state = armed(Action("dig"), piloting=2)
    assert faces(planning.helm_cards(state.player)) == ("9H",)
    use(state)
    assert faces(planning.helm_cards(state.player)) == ("AH", "9H")


@pytest.mark.parametrize("sensors", [0, None])
def test_a_jam_stops_an_intent_and_the_forecast_knows_it_even_face_down(sensors):
    state = armed(Action("jam", target="other"), ship=us("laser", deck=DECK, sensors=sensors))
    lay(state, plan(state, "6D"))
    assert odds(state, "6D").take > 0
    assert choices.odds(as_seen(state, "player"), thing("Them")).plan.take == 0
    use(state, "Them")
    assert odds(state, "6D").take == 0
    assert not [event for event in play(state, "6D") if isinstance(event, events.Attack)]


def test_a_jam_takes_down_the_screen_that_the_intent_gave():
    state = armed(Action("jam", target="other"), enemies=[them("laser", does=intent(screens=6))])
    assert state.ships["Them"].barrier == 6
    use(state, "Them")
    assert state.ships["Them"].barrier == 0


def test_a_repair_brings_back_all_but_what_is_ruined():
    state = armed(Action("repair", 3), faults={"laser": "damaged", "cannon": "ruined", "shields": "offline"})
    assert set(choices.odds(state, thing()).repairs) == {"laser", "shields"}
    use(state)
    assert state.player.faults == {"cannon": "ruined"}


def test_a_talent_for_the_round_gives_a_hand_now_and_is_gone_the_next():
    state = armed(Action("gain", talent=talent(effect("actions")), rounds=1))
    use(state)
    assert planning.free_hands(state.player, state.player.plan) == 4
    play(state, "KS", d20=1)
    assert planning.free_hands(state.player, state.player.plan) == 3


@pytest.mark.parametrize(
    ("do", "reasons"),
    [
        ([Action("mend", 5)], {"": "hull_whole"}),
        ([Action("repair")], {"": "nothing_broken"}),
        ([Action("climb")], {"": "no_climb"}),
        ([Action("mend", 5), Action("draw")], {"": None}),
        ([BOMB], {"Them": None}),
        (
            [Action("dig", suit="choose")],
            {"spade": None, "heart": None, "diamond": "none_left", "club": None},
        ),
    ],
)
def test_an_item_is_closed_only_if_it_would_do_nothing(do, reasons):
    state = armed(*do)
    assert uses(state) == reasons == uses(as_seen(state, "player"))


def test_the_plan_keeps_a_changed_card_in_its_place():
    state = armed(Action("rank", 12))
    lay(state, plan(state, "KS", "fire laser>Them=6D", "shield=9H"))
    use(state, "6D")
    assert state.player.plan == plan(state, "KS", "fire laser>Them=AD", "shield=9H")


def test_the_plan_keeps_its_jobs_when_its_cards_go():
    state = armed(Action("redraw"))
    lay(state, plan(state, "KS", "fire laser>Them=6D", speed="slow", sleeve="9H"))
    use(state)
    assert state.player.plan == plan(state, "", "fire laser>Them", speed="slow")


def test_the_plan_drops_the_jobs_against_a_ship_that_is_gone():
    state = armed(BOMB, enemies=[them("laser", hull=10), them("laser", name="Other")])
    lay(state, plan(state, "KS", "fire laser>Them=6D", "fire cannon>Other=4C"))
    assert choices.odds(state, thing("Them")).destroys == ("Them",)
    use(state, "Them")
    assert state.player.plan == plan(state, "KS", "fire cannon>Other=4C")


def test_an_item_may_end_the_fight():
    state = armed(BOMB, enemies=[them("laser", hull=10)])
    use(state, "Them")
    assert state.ending == "victory"


def test_a_question_that_an_item_sets_off_comes_back_to_a_valid_plan():
    ship = us("laser", deck=DECK, has=[trigger("kill", Action("discard"))])
    state = armed(BOMB, ship=ship, enemies=[them("laser", hull=10), them("laser", name="Other")])
    lay(state, plan(state, "KS", "fire laser>Other=6D"))
    use(state, "Them")
    do(state, Choice(Verb.CHOOSE, "6D"))
    assert (state.phase, state.player.plan) == ("plan", plan(state, "KS", "fire laser>Other"))


def test_the_enemy_sees_no_item_and_the_odds_show_no_card_to_come():
    state = armed(Action("draw", 2))
    assert as_seen(state, "enemy").ships["Us"].items == ()
    seen = choices.odds(state, thing())
    assert (seen.cards, seen.drawn) == ((), 2)


def test_enter_never_spends_an_item():
    state = armed(BOMB, hull=1)
    while not state.ending:
        rounds.perform(state, choices.default(state), [])
    assert len(state.player.items) == 1


@pytest.mark.parametrize("seed", range(12))
def test_the_games_items_used_at_random_leave_every_card_in_one_place_and_the_plan_open(seed):
    pick, items = Stream.seeded("items", seed), tuple(CONTENT.items.values())
    state = armed(
        enemies=[them("laser", hull=25), them("cannon", name="Other")], hull=30, piloting=2 + seed % 6
    )
    state.player.items, state.dice, state.may_jump = items, Stream.seeded("dice", seed), True
    while not state.ending and state.round < 4:
        offer = choices.offer(state)
        assert offer == choices.offer(as_seen(state, "player"))
        do(state, pick.pick([choice for choice, reason in offer.items() if reason is None]))
        assert max(Counter(card.id for card in piles.all_cards(state, state.player)).values()) == 1
        if state.phase == "plan" and not state.ending:
            assert set(state.player.plan.laid) <= set(hands.held_cards(state.player))
    assert len(state.player.items) < len(items)


def test_the_games_items_fit_their_places():
    assert len(CONTENT.items) >= 16
    for name, item in CONTENT.items.items():
        assert name == name.lower() and len(name) <= 16 and item.text and 250 <= item.price <= 900
