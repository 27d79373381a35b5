"""A rule set, parts and ships of the tests' own for the standard fight, and fights laid out card by card.

Nothing here comes from `assets/`, so the game's figures can be tuned without changing a test.
"""

from dataclasses import replace

from game.rules.abilities import Action, Talent, Trigger
from game.rules.cards import RANKS, another, find
from game.rules.choice import Choice, Verb
from game.rules.design import Design
from game.rules.dice import Stream
from game.rules.effects import Effect
from game.rules.fight import choices, hands, plan_choices, rounds
from game.rules.fight.opening import open_fight, set_up
from game.rules.fight.plan import Job, Plan
from game.rules.fight.plan_odds import plan_odds
from game.rules.fight.plan_preview import PlanPreview
from game.rules.fight.visibility import as_seen
from game.rules.intent import Intent
from game.rules.parts import Chassis, Crew, Fitting, Part, Weapon
from game.rules.scenario import Encounter, Entry, Goal
from game.rules.ship import Ship
from game.rules.station_rules import StationRules, Want
from game.rules.tables import Dice
from game.rules.temperament import Temperament
from tests.one_card import ONE_CARD

SUITS = ("spade", "heart", "diamond", "club")


def effect(stat, amount=1, *when):
    return Effect(stat, amount, frozenset(when))


def effects(**amounts):
    return tuple(effect(stat, amount) for stat, amount in amounts.items())


def trigger(on, *do, when=(), **more):
    return Trigger(on, do, frozenset(when), **more)


def talent(*abilities, name="knack"):
    """A talent with these effects and triggers."""
    passive = tuple(each for each in abilities if isinstance(each, Effect))
    return Talent(name, passive, "", tuple(each for each in abilities if isinstance(each, Trigger)))


def cards(text, **marks):
    """A deck such as `AS 7D 7D`. A keyword such as `_7D=talent` marks the cards of that face."""
    deck = ()
    for face in text.split():
        deck += (another(face, deck, (marks[f"_{face}"],) if f"_{face}" in marks else ()),)
    return deck


def intent(name="shoots", fires=("all",), suits=SUITS, bonus=(), **more):
    return Intent(name, tuple(suits), tuple(fires), effects(**dict(bonus)), **more)


STATIONS = StationRules(
    worths={rank: (place + 2) // 2 for place, rank in enumerate(RANKS)} | {"joker": 7},
    wants={
        "laser": Want(effects(dice=1), "spade"),
        "radium": Want(effects(dice=1), highest=7),
        "ordnance": Want(effects(hit=5), match="helm_rank"),
        "emp": Want(effects(pulse=1), "club"),
        "beam": Want(effects(beam=10), "diamond"),
        "shields": Want(effects(double=1), "heart"),
        "sensors": Want(effects(jam=1), "club", match="above_target"),
        "engines": Want(effects(sure=1), match="target_suit"),
        "damage control": Want(effects(sure=1, weld=1), "diamond"),
    },
    aimed=-3,
    aimed_rounds=1,
    evasion=-6,
    most_cards=9,
    deck=cards("AS QS 8S 5S KH 10H 7H 4H KD 9D 6D 3D AC JC 9C 7C"),
    other_deck=cards("AS JS QH 9H KD 8D 10C 6C"),
    intents=(
        intent("close pass", suits=["spade"], reach="medium", spoiled_by=4),
        intent("plain shot", suits=SUITS[1:]),
    ),
    running=intent("runs", (), (), then=intent("leaves", (), (), leaves=True)),
    mending=intent("mends", (), (), repairs=True),
)
RULES = replace(
    ONE_CARD,
    turns=replace(ONE_CARD.turns, emp_rounds=Dice(1, 2, 1), emp_resisted_rounds=1),
    stations=STATIONS,
    effects=(
        effect("sleeve", 1, "stations"),
        effect("traverse"),
        effect("lock", 3),
        effect("pierce", 1, "ordnance"),
        effect("softening", 2),
    ),
)
MINE = talent(trigger("held", Action("damage", 5)), name="Mine")
PAINTED = talent(effect("ac", -4), name="Painted")


def gun(name, family="laser", dice=(2, 6), range="long", to_hit=0, **more):
    return Part(name, "weapon", weapon=Weapon(family, to_hit, range, Dice(*dice), **more))


PARTS = {
    part.name: part
    for part in (
        gun("laser"),
        gun("cannon", "radium", (2, 10)),
        gun("stub", dice=(3, 6), range="short"),
        gun("torpedo", "ordnance", (3, 8), ammo=2),
        gun("zapper", "emp", (0, 6), disables=1),
        gun("hook", "beam", (0, 6)),
        Part("shields", "shields", amount=3),
        Part("armor", "armor", amount=2),
        Part("bulk drive", "drive", amount=1),
    )
}
STUBBORN = Temperament("stubborn", flees_wounds=None)


def design(name, *parts, hull=40, size=3, crew=1, has=(), deck="", sensors=0, **more):
    """A ship of AC 10 whose crew add nothing to a roll. `has` are its effects and triggers."""
    fittings = tuple(
        Fitting(PARTS[part.removeprefix("fixed ")], "fixed" if part.startswith("fixed ") else "turret")
        if isinstance(part, str)
        else Fitting(part)
        for part in parts
    )
    return Design(
        name,
        Chassis("hulk", size, hull, 0, sensors, 500, 1, 6, PARTS["laser"]),
        fittings,
        tuple(Crew(f"Hand {number}", piloting=8, repair=6) for number in range(crew)),
        traits=(talent(*has),) if has else (),
        deck=cards(deck) if isinstance(deck, str) else deck,
        **{"temperament": STUBBORN} | more,
    )


def us(*parts, hand="KS 9H 6D 4C", crew=3, **more):
    """The player's ship, whose deck is the hand that `fight` deals it."""
    return design("Us", *parts, **{"deck": hand, "crew": crew, "size": 4} | more)


def them(*parts, card="10D", does=None, name="Them", **more):
    """An enemy whose every card is one face, and means one intent."""
    intents = (does or intent(),)
    return design(name, *parts, **{"deck": f"{card} {card} {card}", "intents": intents} | more)


class Rigged(Stream):
    """Dice that show, by their number of sides, the faces given in turn. The last one goes on showing.

    Any other die shows 3, which passes no trait check.
    """

    def __init__(self, **faces):
        super().__init__(0)
        self.faces = {int(die[1:]): [*to] if isinstance(to, tuple) else [to] for die, to in faces.items()}

    def d(self, sides):
        faces = self.faces.get(sides, [min(3, sides)])
        return faces.pop(0) if len(faces) > 1 else faces[0]


def fight(player, *enemies, allies=(), rules=RULES, goal=None, log=None, piloting=6, stack=None, **encounter):
    """A fight at its first plan. The deck is dealt in its order, with `piloting` on the pilot's die.

    The Agility check fails, so that 5 is the least that passes and 7 gives no raise.
    """
    entry = player if isinstance(player, Entry) else Entry(player)
    stack = tuple(card.face for card in entry.design.deck) if stack is None else stack
    sides = [tuple(e if isinstance(e, Entry) else Entry(e) for e in side) for side in (enemies, allies)]
    encounter = Encounter(*sides, cards=stack, **{"parting": False} | encounter)
    ship = Ship("Us", rules, entry.design, entry.hull or entry.design.chassis.hull, entry.faults)
    state = set_up(ship, encounter, goal or Goal(), Rigged(d8=piloting, d20=1), Stream.seeded("deck"))
    open_fight(state, encounter.ambush, [] if log is None else log)
    return state


def job(state, text):
    """Read `verb[ what][>target][=card][@aim]`, as in `fire laser>Them=KS@engines`."""
    text, _, aim = text.partition("@")
    text, _, card = text.partition("=")
    text, _, target = text.partition(">")
    verb, _, what = text.partition(" ")
    return Job(Verb(verb), what, target, find(hands.held_cards(state.player), card) if card else None, aim)


def plan(state, helm, *jobs, speed="cruise", sleeve=""):
    held = hands.held_cards(state.player)
    kept = tuple(find(held, card) for card in sleeve.split())
    return Plan(speed, find(held, helm) if helm else None, tuple(job(state, text) for text in jobs), kept)


def do(state, choice, log=None):
    assert choices.offer(state)[choice] is None, choice.id
    rounds.perform(state, choice, [] if log is None else log)


def lay(state, whole):
    """Lay a plan by choices, all of which must be open."""
    for choice in plan_choices.steps(state.player.plan, whole):
        do(state, choice)
    assert state.player.plan == whole


def play(state, helm, *jobs, speed="cruise", sleeve="", **dice):
    """Lay a plan and commit it with rigged dice, and return the events up to the next decision.

    Unless told otherwise, a d20 shows 19 and the pilot's die 6.
    """
    lay(state, plan(state, helm, *jobs, speed=speed, sleeve=sleeve))
    state.dice, log = Rigged(**{"d20": 19, "d8": 6} | dice), []
    do(state, Choice(Verb.COMMIT), log)
    return log


def odds(state, helm, *jobs, **more):
    return plan_odds(PlanPreview(as_seen(state, "player")), plan(state, helm, *jobs, **more))


def with_effects(*more):
    return replace(RULES, effects=(*RULES.effects, *more))
