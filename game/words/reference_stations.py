"""The reference's topics on the standard fight, with every figure taken from the rule set in play."""

from game.rules.design import ENGINES, SENSORS, SHIELDS, Design
from game.rules.fight.intents import meaning
from game.rules.fight.plan import DAMAGE_CONTROL
from game.rules.intent import Intent
from game.rules.station_rules import StationRules
from game.rules.tables import Rules
from game.words import abilities, terms, threats, wants
from game.words.terms import capital

Block = str | dict[str, str]
"""A paragraph, or a table of two columns."""

_OTHER_STATIONS = (SHIELDS, SENSORS, ENGINES, DAMAGE_CONTROL)
_FAMILIES = {"laser": "Lasers", "radium": "Radium", "ordnance": "Ordnance", "emp": "EMP", "beam": "Beam"}


def topics(rules: Rules, stations: StationRules) -> dict[str, list[Block]]:
    """Return the topics that stand in for those of the one-card fight, and those that it lacks."""
    return _round(rules, stations) | _stations(rules, stations) | _enemies(rules, stations)


def _round(rules: Rules, stations: StationRules) -> dict[str, list[Block]]:
    rounds = rules.rounds
    suits = {terms.SUIT_SIGNS[suit]: wants.stance(rules, suit) for suit in terms.SUIT_SIGNS}
    return {
        "A round": [
            {
                "Intents": "Every other ship shows a card, and keeps to what it means.",
                "Deal": f"{rounds.cards} cards, one for each raise on a Piloting check, and one for each of "
                f"the crew after the pilot. You hold {stations.most_cards} at most.",
                "Plan": "Pick a speed, put one card at the helm, and give each of the crew a station, with "
                "a card or without. Nothing is rolled until you commit.",
                "Turns": "Your sensors, engines and shields work first. Then the highest card acts, and you "
                "have advantage over every ship that acts after you.",
                "End": f"From round {rounds.parting}, an odd d6 parts the ships. A fight to the end is a "
                f"stand-off after {rounds.longest} rounds.",
            },
        ],
        "The helm": [
            "Its card sets your place in the order and your range. Ties go ♠ ♥ ♦ ♣. Its suit gives:",
            suits | {"♣": terms.clauses(suits["♣"], "a complication; see Clubs")},
        ],
        "Your deck and sleeve": [
            "Your ship has a deck of its own, which is shuffled when it runs out. You can see what is left "
            "in it, but not the order.",
            "The sleeve keeps a card for a later round of the fight, and the helm may take it even after a "
            "failed Piloting check. Unless you choose, it takes the highest card left over."
            if "sleeve" in rules.index
            else "",
        ],
        "Speed": [
            "Speed is part of the plan, and starts each round at cruise.",
            {capital(terms.SPEEDS[speed]): wants.speed(rules, speed) for speed in rounds.speeds},
            f"Acceleration is Agility {rules.ships.acceleration:+}. Your speed counts in next round's "
            "Piloting check.",
        ],
        "Sets": [
            "The cards at the helm and the stations make sets together. A joker has every suit and no rank.",
            {capital(name): wants.pays(rules, kind) for kind, name in wants.SETS.items()},
        ],
    }


def _stations(rules: Rules, stations: StationRules) -> dict[str, list[Block]]:
    usual = stations.wants
    return {
        "Stations": [
            "Each of the crew works one station a round. Every gun is a station, and so are these:",
            {capital(name): wants.work(name) for name in _OTHER_STATIONS},
            "The shields stop nothing unless they are worked. A gun whose target is gone holds its fire.",
        ],
        "A card's worth": [
            "A station works without a card, and better with one. The card adds its worth to the station's "
            "roll, or to what the shields stop.",
            {terms.listed(ranks): terms.signed(worth) for worth, ranks in wants.worths(stations).items()},
        ],
        "What stations want": [
            "A station gives more for the card that it wants. A joker is wanted everywhere.",
            {capital(name): wants.bargain(usual[name]) for name in _OTHER_STATIONS},
            *(
                [f"Damage control has the plate to mend {stations.most_welded} hull in a fight."]
                if stations.most_welded
                else []
            ),
            "Some weapons have a want of their own, which their page gives. The rest go by their kind:",
            {name: wants.bargain(usual[family]) for family, name in _FAMILIES.items()},
        ],
        "Aimed shots": [
            "A gun may go for the engines, the shields or any weapon that you know of: "
            f"{wants.aimed_shot(stations)}.",
            "An EMP that is aimed disables that system first, at no penalty."
            + (
                f" A boss or an ace loses at most {terms.count(stations.boss_pulses, 'system')} to one hit."
                if stations.boss_pulses
                else ""
            ),
        ],
        "Maneuvers and running": [
            "The engines do either. Both sides roll d20 + the pilot's DEX + Agility, and your card adds its "
            "worth.",
            {
                "Maneuver": "Win, and you have advantage over one ship and it has none over you. It is at "
                f"{stations.evasion:+} to hit you this round.",
                "Outrun": "At a full run, and it takes no further hand. A win adds 1 to your lead and a loss "
                f"takes 1 off. At {rules.turns.lead_to_escape} you are away.",
            },
        ],
    }


def _enemies(rules: Rules, stations: StationRules) -> dict[str, list[Block]]:
    return {
        "Intents": [
            "An enemy's card is its intent: each model has its own deck, and its own meaning for each suit. "
            "Without sensors the cards are face down. A scan shows the deck and the next card.",
            "An intent can be jammed, and a shot met with shields or a maneuver. Fixed guns cannot fire "
            "if you act first. Some intents fail if your helm stands off, or if the ship loses enough hull.",
            "An intent that leads to another next round leads nowhere if it is stopped. A suit that a model "
            "gives no meaning has the usual one:",
            {threats.suits(intent): threats.in_full(rules, intent) for intent in stations.intents},
            {
                "Beaten": threats.in_full(rules, stations.running),
                "Disarmed": threats.in_full(rules, stations.mending),
            },
        ],
        "Bosses": [
            "A boss has phases. Each is a section with a whole hull, and most have a rule that bends your "
            "cards. Its own page gives them.",
            "When a section falls, the rest of that round's fire at the boss is lost, and so is its intent. "
            "What was broken comes back. A wound breaks nothing on a boss.",
        ],
    }


def _by_suit(rules: Rules, design: Design, stage: int) -> dict[str, Intent]:
    assert rules.stations
    cards = design.deck or rules.stations.other_deck
    meant = {card.suit: meaning(rules.stations, design, stage, card) for card in cards}
    return {sign: meant[suit] for suit, sign in terms.SUIT_SIGNS.items() if suit in meant}


def model(rules: Rules, design: Design) -> list[Block]:
    """Return a model's intents by suit, and each phase with its rule and the intents that it changes."""
    first = _by_suit(rules, design, 0)
    blocks: list[Block] = [{sign: threats.in_full(rules, intent) for sign, intent in first.items()}]
    for stage, phase in enumerate(design.phases):
        blocks.append(f"Phase {stage + 1}, {phase.name}. {threats.rule(phase)}".strip())
        meant = _by_suit(rules, design, stage)
        blocks.append(
            {sign: threats.in_full(rules, new) for sign, new in meant.items() if new != first[sign]}
        )
    return [*blocks, f"Its reserve: {design.reserve.name}." if design.reserve else ""]


def additions(rules: Rules) -> list[Block]:
    """Return every effect of the rules themselves, under its name."""
    rows: dict[str, list[str]] = {}
    for effect in rules.effects:
        rows.setdefault(capital(effect.source), []).append(abilities.effect(effect))
    return [
        "These names appear among the modifiers of a roll.",
        {source: "; ".join(texts) for source, texts in rows.items()},
    ]
