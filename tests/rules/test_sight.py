from game.rules.cards import Card
from game.rules.fight import forecast
from game.rules.fight.visibility import as_seen
from game.rules.scenario import Entry
from tests.one_card import ONE_CARD
from tests.rules.build import Loaded, at_turn, design, do, fight, them, us


def test_an_unscanned_ship_shows_only_what_it_has_fired():
    enemy = them("twin lasers", "torpedoes", "armor", "shields", "cargo berth")
    state = at_turn(us(), enemy, cards=("QH", "AH"))

    def known():
        return [f.part.name for f in as_seen(state, "player").ships["Them"].design.fittings if not f.presumed]

    assert known() == ["armor", "shields"]
    do(state, "end")
    do(state, "hold")
    do(state, "fire", "twin lasers", "Us", "Ann", dice=[1])
    assert known() == ["armor", "shields", "twin lasers"]
    state.ships["Them"].scanned = True
    assert len(known()) == 5


def test_fights_that_differ_only_in_secrets_look_the_same():
    def seen(weapon, cards, seed, extra):
        enemy = Entry(them(weapon, veteran=True), cards=cards)
        state = fight(us(), enemy, *extra, rules=ONE_CARD, seed=seed, cards=("KS", "4D"))
        do(state, "speed", "cruise")
        do(state, "speed", "cruise", dice=[4, 4, 4, 1, 4, 1])
        do(state, "card", "9H")
        return as_seen(state, "player")

    late = [Entry(design("Late"), arrives=9)]
    assert seen("twin lasers", ("9H", "3D", "AS"), 1, []) == seen("torpedoes", ("9H", "RJ", "2C"), 2, late)


def test_a_hidden_ships_scan_goes_unnoticed():
    state = at_turn(us(), Entry(them(crew=2), hidden=True), dice=Loaded(1), rules=ONE_CARD)
    do(state, "end")
    do(state, "hold")
    before = as_seen(state.copy(), "player")
    do(state, "scan", "", "Us", "Ann", dice=[20])
    assert state.player.scanned
    assert as_seen(state, "player") == before


def test_a_hidden_ship_is_only_a_contact():
    view = as_seen(fight(us(), Entry(them(), hidden=True), terrain="asteroids", dice=Loaded(1)), "player")
    assert (list(view.ships), view.contacts) == (["Us"], (19,))


def test_without_sensors_cards_lie_face_down_until_the_turns_begin():
    state = fight(
        us("twin lasers"), Entry(them("twin lasers"), cards=("9H", "5H")), cards=("KS", "4D"), rules=ONE_CARD
    )
    state.player.faults = {"sensors": "damaged"}
    do(state, "speed", "cruise")
    do(state, "speed", "cruise", dice=[4, 4, 1, 1])
    view = as_seen(state, "player")
    foe = view.ships["Them"]
    assert (foe.card, foe.face_down, foe.ac) == (None, True, 14)
    odds = forecast.card_odds(view, view.player, Card("KS"))
    assert (odds.unknown, odds.guessed) == (("Them",), True)
    do(state, "card", "KS")
    assert as_seen(state, "player").ships["Them"].card.face == "5H"


def test_a_cards_forecast():
    enemy = Entry(them("fixed twin lasers"), cards=("QH", "KH"))
    state = fight(us("quad lasers"), enemy, cards=("KC", "9S"), rules=ONE_CARD)
    state.ships["Them"].scanned = True
    do(state, "speed", "cruise")
    do(state, "speed", "cruise", dice=[4, 4, 1, 1])
    high, low = (forecast.card_odds(state, state.player, Card(card)) for card in ("KC", "9S"))
    assert (high.before, high.silenced, high.take, high.trouble) == (("Them",), ("Them",), 0, 5 / 8)
    # Quad lasers at +2 against AC 18 hit on 16, and with the spade, the range and no advantage, on 16 too.
    assert (round(high.deal, 6), round(low.deal, 6)) == (14 * 0.25, 14 * 0.25)
    # Fixed twin lasers at +2 against AC 16, for 2d6+2.
    assert (low.after, round(low.take, 6), low.trouble) == (("Them",), round(9 * 0.35, 6), 0)
