"""Every tag of a fight of one card a round, where it holds and where it does not."""

import pytest

from game.rules.cards import Card
from game.rules.dice import TraitRoll
from game.rules.effects import Effect
from game.rules.fight import hands, stages
from game.rules.fight.gunnery import line_up
from game.rules.vocabulary import TAGS
from tests.rules.build import fight, them, us
from tests.standard.test_scaling import CARD_TAGS
from tests.standard.test_stations import STATION_TAGS

USUAL = {
    "veteran": False, "hull": 32, "round": 2, "terrain": "open", "speed": "cruise",
    "card": "9H", "others": ["4C"], "sleeve": [], "last": None, "piloting": 4,
    "gun": "laser cannon", "their_card": "5D", "their_chassis": "large", "their_hull": None,
    "locks": {}, "attackers": (),
}  # fmt: skip

CASES = {
    # For each tag, what makes it hold, and the nearest thing that does not.
    "veteran": ({"veteran": True}, {}),
    "wounded": ({"hull": 24}, {"hull": 25}),
    "half_hull": ({"hull": 16}, {"hull": 17}),
    "first_round": ({"round": 1}, {}),
    "open": ({}, {"terrain": "debris"}),
    "asteroids": ({"terrain": "asteroids"}, {"terrain": "debris"}),
    "debris": ({"terrain": "debris"}, {"terrain": "asteroids"}),
    "atmosphere": ({"terrain": "atmosphere"}, {}),
    "slow": ({"speed": "slow"}, {}),
    "cruise": ({}, {"speed": "full"}),
    "full": ({"speed": "full"}, {}),
    "spade": ({"card": "9S"}, {"card": "9C"}),
    "heart": ({}, {"card": "9D"}),
    "diamond": ({"card": "9D"}, {}),
    "club": ({"card": "9C"}, {"card": "9S"}),
    "joker": ({"card": "BJ"}, {"card": "AS"}),
    "ace": ({"card": "AH"}, {"card": "KH"}),
    "face": ({"card": "JH"}, {"card": "AH"}),
    "short": ({"card": "QH"}, {"card": "JH"}),
    "medium": ({"card": "8H"}, {"card": "7H"}),
    "long": ({"card": "7H"}, {"card": "8H"}),
    "out": ({"card": "2H"}, {"card": "3H"}),
    "pair": ({"sleeve": ["9C"]}, {"others": ["4H"]}),
    "suited": ({"others": ["4H"]}, {"others": ["9C"]}),
    "streak": ({"last": "2H"}, {"last": "9D"}),
    "one_up": ({"last": "8D"}, {"last": "9D"}, {"last": "10D"}),
    "sleeved": ({"sleeve": ["9H"]}, {"sleeve": ["8H"]}),
    "lowest": ({"others": ["KC"]}, {"others": []}),
    "stuck": ({"piloting": 3}, {}),
    "fixed": ({"gun": "fixed laser cannon"}, {}),
    "turret": ({}, {"gun": "fixed laser cannon"}),
    "laser": ({}, {"gun": "radium cannon"}),
    "radium": ({"gun": "radium cannon"}, {}),
    "ordnance": ({"gun": "missiles"}, {}),
    "emp": ({"gun": "EMP cannon"}, {"gun": "gravitic beam"}),
    "beam": ({"gun": "gravitic beam"}, {"gun": "EMP cannon"}),
    "advantage": ({"their_card": "9D"}, {"their_card": "9S"}),
    "disadvantage": ({"their_card": "9S"}, {"their_card": "9D"}),
    "locked": ({"locks": {"Them": 9}}, {"locks": {"Another": 9}}),
    "revenge": ({"attackers": ("Them",)}, {"attackers": ("Another",)}),
    "target_wounded": ({"their_hull": 24}, {"their_hull": 25, "hull": 1}),
    "target_fresh": ({"their_hull": 25}, {"their_hull": 24}),
    "target_half": ({"their_hull": 16}, {"their_hull": 17}),
    "target_larger": ({"their_chassis": "huge"}, {"their_chassis": "medium"}, {}),
    "target_smaller": ({"their_chassis": "medium"}, {"their_chassis": "huge"}, {}),
}


def shot(effect, changes):
    given = USUAL | changes
    player = us(given["gun"], veteran=given["veteran"], effects=[effect])
    state = fight(player, them("shields", chassis=given["their_chassis"]), terrain=given["terrain"])
    ship, foe = state.ships.values()
    ship.hull, foe.hull, state.round = given["hull"], given["their_hull"] or foe.hull, given["round"] - 1
    stages.start_round(state, [])
    hands.set_speed(ship, given["speed"])
    card, ship.sleeve = Card(given["card"]), tuple(map(Card, given["sleeve"]))
    ship.hand = tuple(each for each in (card, *map(Card, given["others"])) if each not in ship.sleeve)
    ship.playable = hands.held_cards(ship)
    ship.last_card = given["last"] and Card(given["last"])
    ship.piloting = TraitRoll(8, (), (), {}, given["piloting"])
    ship.locks, ship.attackers = given["locks"], given["attackers"]
    hands.apply_card(ship, card)
    hands.apply_card(foe, Card(given["their_card"]))
    # Nothing fires from out of range, but the tag that says so is still there to be read.
    ship.range = "long" if ship.range == "out" else ship.range
    return line_up(ship, next(iter(player.guns.values())), foe, ship.pilot)


@pytest.mark.parametrize("tag", CASES)
def test_an_effect_counts_where_its_tag_holds_and_nowhere_near(tag):
    holds, *fails = (
        "knack" in shot(Effect("hit", 1, frozenset([tag])), case).modifiers for case in CASES[tag]
    )
    assert holds and not any(fails)


def test_every_tag_has_a_test_here_or_among_those_of_the_stations():
    assert {*CASES, *STATION_TAGS, *CARD_TAGS, "natural_20", "stations", "new_section"} == TAGS.keys()


def test_a_natural_20_alone_has_its_tag():
    piercing = shot(Effect("pierce", 1, frozenset(["natural_20"])), {})
    assert (piercing.critical_shields, piercing.shields) == (0, 2)
