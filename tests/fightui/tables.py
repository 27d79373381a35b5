"""Standard fights on the screen, between ships of these tests' own, with the luck taken out of the deal."""

import json
from dataclasses import replace

from game.rules.effects import Effect
from game.rules.station_rules import Want
from tests.fightui.seats import gifted, sit
from tools.builtin import read_scenario

GUNS = ("quad lasers", "radium cannon")
HAND = ("KS", "QC", "9H", "4S")
WANTS = {
    "shields": Want((Effect("double"),), "heart"),
    "sensors": Want((Effect("jam"),), "club", match="above_target"),
    "damage control": Want((Effect("sure"),), "diamond"),
}
STEADY = Effect("piloting", -99), Effect("steady"), Effect("immune")
"""No raise adds to the hand, and any card may take the helm."""


def enemy(name, card="JS", *, intent=None, **fields):
    suits = ["spade", "heart", "diamond", "club"]
    intent = {"suits": suits, "name": "opens fire", "fires": ["all"], **(intent or {})}
    ship = {"name": name, "chassis": "large", "slots": ["twin lasers"], "crew": [{"name": "Pilot"}]}
    return ship | {"deck": [card] * 4, "intents": [intent], **fields}


def pair():
    return [
        enemy("Rook", intent={"reach": "medium"}),
        enemy("Wren", "10D", chassis="medium", intent={"spoiled_by": 3}),
    ]


def game(enemies=None, hand=HAND, *, effects=STEADY, guns=GUNS, crew=3, allies=(), player=None, **fields):
    ship = {
        "name": "Kestrel",
        "chassis": "gargantuan",
        "slots": ["bulk drive", "fuel tank", "shields", "sensors", *guns],
        "crew": [{"name": f"Hand {n}", "dex": 9} for n in range(crew)],
        "deck": [*hand, "2H", "3H", "5D", "6D", "8C", "AC"],
    }
    systems = [{"hex": "0203", "name": "Harrow", "port": True}, {"hex": "0503", "name": "Landfall"}]
    document = {
        "name": "Table",
        "player": ship | (player or {}),
        "sector": {"size": [8, 6], "systems": systems},
        "start": "0203",
        "encounters": [{"cards": list(hand), "enemies": enemies or pair(), "allies": list(allies)}],
        "goal": {"reach": "0503"},
    }
    text = json.dumps(document | fields)
    found = read_scenario(text.encode(), "table.yaml")
    stations = replace(found.rules.stations, wants=found.rules.stations.wants | WANTS, most_cards=9)
    return gifted(replace(found, rules=replace(found.rules, stations=stations)), *effects)


def table(*args, size=(80, 24), seed="1", animation=False, **options):
    return sit(game(*args, **options), size, seed, animation)


def laid(driver):
    """The face at the helm and at each station that is worked, with None for no card."""
    plan = driver.draft.plan
    helm = {"helm": plan.helm.face} if plan.helm else {}
    return helm | {job.station: job.card and job.card.face for job in plan.jobs}


def go_to(driver, place):
    while driver.draft.cursor != place:
        driver.press("right")
    return driver


def lane(driver, name):
    """An enemy's headline and the two rows below it."""
    top = next(y for y, row in enumerate(driver.lines) if name in row and "■" in row)
    return "\n".join(driver.lines[top : top + 3])
