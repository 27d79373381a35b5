"""A standard fight with its own rules, ships and cards, so that no test of the text follows the tuning."""

from dataclasses import replace

from game.rules.abilities import Talent
from game.rules.cards import RANKS, Card
from game.rules.effects import Effect
from game.rules.intent import Intent
from game.rules.scenario import Encounter, Entry, Goal, Scenario
from game.rules.station_rules import StationRules, Want
from game.storage.session import Session
from tests.rules.build import CLASSIC, design

DIE = (Effect("dice"),)
VOLLEY = Intent("volley", ("spade", "heart", "diamond", "club"), fires=("all",))
STATIONS = StationRules(
    worths=dict.fromkeys((*RANKS, "joker"), 3),
    wants={
        "laser": Want(DIE, suit="spade"),
        "radium": Want(DIE, highest=7),
        "ordnance": Want((Effect("hit", 5),), match="helm_rank"),
        "emp": Want((Effect("pulse"),), suit="club"),
        "beam": Want((Effect("beam", 9),), suit="diamond"),
        "shields": Want((Effect("double"),), suit="heart"),
        "sensors": Want((Effect("jam"),), suit="club", match="above_target"),
        "engines": Want((Effect("sure"),), match="target_suit"),
        "damage control": Want((Effect("sure"),), suit="diamond"),
    },
    aimed=-3,
    aimed_rounds=1,
    evasion=-6,
    most_cards=9,
    deck=(Card("AS"), Card("KS")),
    other_deck=(Card("9S"), Card("9S", 2)),
    intents=(VOLLEY,),
    running=Intent("runs", leaves=True),
    mending=Intent("mends", repairs=True),
)
RULES = replace(
    CLASSIC,
    name="table",
    stations=STATIONS,
    effects=(
        Effect("sleeve", 1, frozenset({"stations"}), "sleeve"),
        Effect("worth", 2, frozenset({"set_pair"}), "pair"),
        Effect("traverse", source="traverse"),
    ),
)
HAND = (Card("KD"), Card("JC"), Card("7S"), Card("7S", 2), Card("4H"))


def without_wants(built):
    fittings = tuple(replace(each, part=replace(each.part, wants=None)) for each in built.fittings)
    return replace(built, fittings=fittings)


def enemy(name, *parts, intent=VOLLEY, **more):
    """Its cards are all nines of spades."""
    built = design(name, parts=parts or ("twin lasers",))
    return replace(built, deck=STATIONS.other_deck, intents=(replace(intent, suits=("spade",)),), **more)


def scenario(*enemies, parts=("quad lasers", "radium cannon", "shields"), goal="survive", **more):
    """The player has a crew of three, is dealt all of `HAND`, and may give the helm any of it."""
    built = without_wants(design("Us", parts=parts, crew=3, deck=HAND, **more))
    player = replace(built, traits=(Talent("calm", (Effect("steady"), Effect("hand"))),))
    foes = tuple(each if isinstance(each, Entry) else Entry(each) for each in enemies)
    foes = foes or (Entry(enemy("Rag Barge")), Entry(enemy("Tick")))
    return Scenario("Table", RULES, Entry(player), encounters=(Encounter(foes),), goal=Goal(goal))


def dealt(*enemies, **more):
    return Session.unsaved(scenario(*enemies, **more), "table")


def take(session, *ids):
    """Make choices by their ids, and return the events of the last."""
    events = []
    for name in ids:
        events = session.decide(next(choice for choice, each in session.ids.items() if each == name))
    return events
