"""The rules, topic by topic, with every figure taken from the rule set in play."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import TypeVar

from game.rules.cards import MOST_MARKS
from game.rules.tables import Club, Rules
from game.words import abilities, chart, reference_stations, run_terms, terms
from game.words.reference_stations import Block

K = TypeVar("K")

_ONE_CARD = ("Suits and the sleeve", "Moves")
"""The topics that the standard fight has no use for."""

_WOUNDS = {
    "maimed": "a lasting scar",
    "offline": "any system goes offline",
    "internal": "a vital system is damaged",
    "engine": "the drive goes offline, or Agility drops",
    "cockpit": "sensors, a robot or a weapon go offline",
}


def topics(rules: Rules) -> dict[str, list[Block]]:
    fight = _cards(rules) | _turns(rules) | _triggers(rules) | _harm(rules)
    if rules.stations:
        standard = reference_stations.topics(rules, rules.stations)
        shared = {title: blocks for title, blocks in fight.items() if title not in (*standard, *_ONE_CARD)}
        fight = standard | shared | {"What these rules add": reference_stations.additions(rules)}
    return fight | _travel(rules) | _RUN


def _spans(table: Mapping[K, str]) -> dict[str, str]:
    """Join neighbouring rows that say the same, under a key such as `3 to 7`."""
    runs = ((text, [key for key, _ in rows]) for text, rows in groupby(table.items(), lambda row: row[1]))
    return {f"{keys[0]} to {keys[-1]}" if keys[1:] else str(keys[0]): text for text, keys in runs}


def _effects(rules: Rules, *, tags: Iterable[str] = (), stats: Iterable[str] = ()) -> list[Block]:
    """Return what this rule set adds under any of some conditions, or to any of some stats."""
    rows: dict[str, list[str]] = {}
    for effect in rules.effects:
        if effect.when & set(tags) or effect.stat in stats:
            rows.setdefault(terms.capital(effect.source), []).append(abilities.effect(effect))
    return [{source: "; ".join(texts) for source, texts in rows.items()}]


def _club(club: Club, draws: bool) -> str:
    if club.kind == "distraction":
        return f"always {club.modifier:+} to hit this round"
    if club.kind == "disaster":
        return f"Piloting at {club.modifier:+}, or lose engines, life support or some hull"
    failure = "each system draws a card, and goes offline on a ♣" if draws else "a system goes offline"
    return f"Vigor at {club.modifier:+}, or {failure}"


def _cards(rules: Rules) -> dict[str, list[Block]]:
    rounds, to_hit = rules.rounds, rules.turns.range_to_hit
    bands = {band: f"{terms.RANGES[band]}, {amount:+} to hit" for band, amount in to_hit.items()}
    card = "The helm's card" if rules.stations else "Your own card"
    suits = _effects(rules, tags=("spade", "heart", "diamond", "joker"))
    return {
        "A round": [
            {
                "Speed": "Every ship sets one. You see theirs first.",
                "Deal": f"{rounds.cards} cards each. A Piloting check decides which you may play.",
                "Turns": "The highest card acts first: one move, then one action for each of the crew.",
                "End": f"From round {rounds.parting}, an odd d6 parts the ships.",
            },
            "You have advantage over every ship that acts after you.",
        ],
        "Checks and raises": [
            "A trait check rolls one die, and again on its top face. A veteran also rolls a d6 and keeps the "
            "better. 4 succeeds, and each 4 more is a raise.",
            "A d20 check must reach a number. When two ships roll against each other, a tie goes to "
            "the defender.",
        ],
        "Speed": [
            {terms.capital(terms.SPEEDS[speed]): f"{n} × acceleration" for speed, n in rounds.speeds.items()},
            f"Acceleration is Agility {rules.ships.acceleration:+}. A full run costs the pilot's "
            "action, and is "
            "the only speed at which a ship can outrun.",
        ],
        "Piloting": [
            "Fail, and the helm takes only the lower of the pilot's cards, or one held from before. Succeed, "
            "and it takes any, with one more card for each raise."
            if rules.stations
            else "Fail, and you must play the lower card. Succeed, and you choose, with one more card for "
            "each raise.",
            {
                "Agility check": f"{rounds.agility_check:+} passed, {-rounds.agility_check:+} failed",
                "Fastest": f"{rounds.faster:+}, or {rounds.twice_as_fast:+} at double their best",
                "Best climb": f"{rounds.better_climb:+} in an atmosphere",
                **{terms.capital(terrain): f"{n:+}" for terrain, n in rounds.terrain.items()},
                "Each wound": f"{rules.ships.wound:+}",
                "Shaken": f"{rounds.shaken:+} after losing hull",
            },
        ],
        "Range": [
            f"{card} sets your range. A weapon works at its range or closer.",
            _spans({rank: bands.get(band, "out of range: no shot") for rank, band in rounds.ranges.items()}),
            *_effects(rules, tags=("short", "medium", "long", "out")),
        ],
        "Suits and the sleeve": [
            "Ties go ♠ ♥ ♦ ♣. After a round with a joker, the whole deck is shuffled.",
            *suits,
            "A veteran keeps one card in the sleeve, to play in any later round of the fight, even after a "
            "failed check."
            if "sleeve" in rules.index
            else "",
        ],
        "Clubs": [
            f"A club{' at the helm' if rules.stations else ''} brings a complication as your turn starts.",
            _spans(
                {f"{rank}♣": _club(club, rounds.draws_for_systems) for rank, club in rounds.clubs.items()}
            ),
        ],
    }


def _turns(rules: Rules) -> dict[str, list[Block]]:
    turns = rules.turns
    whom = "any enemy" if "traverse" in rules.index else "a ship that has fired on you this round"
    lasting = f"for {terms.dice(turns.emp_rounds)} rounds"
    if rules.stations:
        pulse = f"It disables the systems that matter most {lasting}, unless damage control brings them back"
    else:
        pulse = f"The gunner picks systems to disable {lasting}, beyond repair"
    hiding = terms.listed(f"{n} harder among {terrain}" for terrain, n in turns.hiding.items())
    return {
        "Moves": [
            "Both sides roll d20 + the pilot's DEX + Agility.",
            {
                "Hold": "Nothing risked.",
                "Maneuver": f"Win advantage over one ship, and it is at {turns.maneuver:+} to hit "
                "you. Lose, and "
                f"you are at {turns.maneuver:+} to hit.",
                "Outrun": f"At a full run. A win adds 1 to your lead and a loss takes 1 off. At "
                f"{turns.lead_to_escape} you are away.",
            },
        ],
        "Firing": [
            "Roll d20 + DEX + the weapon + range against AC. A 20 hits and a 1 misses. Each weapon "
            "fires once a round.",
            {
                "Fixed": f"Needs advantage. {turns.fixed_damage:+} on each damage die.",
                "Turret": f"Without advantage it fires at {whom}, at {turns.no_advantage:+}.",
                "Snapfire": f"Reaches one band further. {turns.snapfire:+} unless you are slow or at "
                "short range.",
            },
        ],
        "Scans and ambushes": [
            f"A scan is d20 + MND + Sensors against {turns.scan_difficulty} + the target's Agility. "
            "It shows the "
            f"loadout, or finds a hidden ship ({hiding}).",
            *_effects(rules, stats=["lock"]),
            "Miss a hidden ship as a fight opens, and you are ambushed: slow in round 1.",
        ],
        "EMP": [
            f"A hit does no damage. {pulse}. Shields do not help."
            + (" Nor does armor." if turns.emp_ignores_armor else ""),
            f"A Vigor check cuts the loss to {terms.count(turns.emp_resisted_rounds, 'round')}."
            if turns.emp_resisted_rounds
            else "",
        ],
        "Capture": [
            "After a gravitic beam hits, both ships roll d20 + hull + Agility. If the beam wins, a "
            "smaller ship "
            "is captured. Any other is held, and cannot outrun or jump until the end of the next round.",
            *_effects(rules, stats=["softening"]),
            "An armed enemy with no engines and no working weapon surrenders"
            + (f", once it has {terms.count(n, 'wound')}." if (n := turns.surrender_wounds) else "."),
        ],
    }


def _triggers(rules: Rules) -> dict[str, list[Block]]:
    rows: dict[str, list[str]] = {}
    for trigger in rules.triggers:
        rows.setdefault(terms.capital(trigger.source or "every ship"), []).append(abilities.trigger(trigger))
    return {
        "Triggers": [
            "Some talents and parts act by themselves at a set moment, such as a kill or a wound. A card's "
            "forecast allows for them.",
            "A card that is drawn between deals joins your next hand. A marked card gives its ship a talent "
            "for the round in which it is played.",
            {source: "; ".join(texts) for source, texts in rows.items()},
        ]
    }


def _harm(rules: Rules) -> dict[str, list[Block]]:
    ships, turns = rules.ships, rules.turns
    mass = f" Every {ships.plates_per_agility} plates cost 1 Agility." if ships.plates_per_agility else ""
    return {
        "Armor and shields": [
            f"AC is {ships.base_ac} + Agility + armor. Armor gives at most half the hull.{mass}",
            "Shields stop up to their strength each round, and are spent by what they stop. Yours hold only "
            "when they are worked."
            if rules.stations
            else "Shields take their strength off the damage of every hit.",
            *_effects(rules, stats=("strain", "pierce")),
        ],
        "Wounds": [
            f"Each quarter of the hull lost is a wound: {ships.wound:+} on every trait check until "
            "the hull is "
            "mended, and a roll of 2d6.",
            _spans({roll: _WOUNDS[effect] for roll, effect in turns.wounds.items()}),
        ],
        "Vigor": [
            "The toughness of a hull, as a die. It is rolled against an EMP, and against some of the trouble "
            "that a club brings."
        ],
        "Systems and repairs": [
            {
                "Offline": "A Repair check, or back by itself after the fight.",
                "Damaged": f"A Repair check at {turns.repair_damaged:+}, or a port. The crew try once a day.",
                "Ruined": "Only a port can replace it.",
            },
            "Without engines a ship is slow and has no move. Without sensors it cannot scan, and sees enemy "
            f"cards face down. Without life support the living are at {ships.airless:+}, and die after "
            f"{rules.travel.airless_days} days.",
        ],
    }


def _travel(rules: Rules) -> dict[str, list[Block]]:
    travel = rules.travel
    leaps = {
        hexes: f"{leap.refined}%, or {leap.unrefined}% unrefined. Lost for {terms.dice(leap.lost)} days; "
        f"displaced by {leap.displaced}."
        for hexes, leap in travel.leaps.items()
    }
    return {
        "Jumps": [
            f"A jump of any length burns one load of fuel and takes {terms.dice(travel.days)} days. A "
            "misjump is "
            "getting lost or being displaced. The chance of each, by hexes:",
            _spans(leaps),
        ],
        "The gravity well": [
            "A jump from a planet is always scattered. Each hour of climbing takes "
            f"{100 // travel.well_hours} points off that chance, so {travel.well_hours} make it safe. In a "
            "fight each round is an hour, and you may jump as any round starts.",
            f"A scattered ship lands {travel.scatters} times 1d{travel.scatter_die} hexes from its target. "
            f"Its drive is wrecked {travel.drive_wrecked}% of the time, and another system is damaged "
            f"{travel.fried}% of the time. That is seldom death: the crew die only if the air or the food "
            "gives out, and the map gives the chance.",
        ],
        "Fuel and food": [
            "Ports sell refined fuel, which burns first. Skimming a gas giant fills the tanks with "
            "unrefined, "
            f"free, in {terms.count(travel.skim_days, 'day')}.",
            f"The living eat every day, and starve {travel.starving_days} days after the food is "
            "gone. Robots eat nothing.",
        ],
    }


_RUN: dict[str, list[Block]] = {
    "The fleet": [
        "In a run, a fleet takes the map column by column as the days pass. Jumps, skimming and hull repairs "
        "all cost days. When it is near, its scouts contest your climb; where it has arrived, the "
        "yards are shut.",
        "The map shows where it will be when you land. Your lead at an exit carries into the next sector.",
        "A climb may be contested, part of the way up. Pickets stay until you win or jump. The fleet pays "
        "nothing, and leaves a bad card in your deck.",
    ],
    "Detours": [
        f"{chart.SAFE_AND_POOR} The map shows each prize, who guards it, who arrives late, whether anything "
        "hides, and the jumps that a call there adds. A jump takes about a week, however short.",
        "A story's next part is charted by its title. Nothing can be collected where the fleet has arrived.",
    ],
    "Sectors and bosses": [
        "Each sector has a rule, which holds while you are in it, and a boss at its exit. The briefing shows "
        "both from the start, so that you can build for them. At an exit you choose the next sector.",
    ],
    "Growing the deck": [
        "Your deck goes with you from fight to fight. Wins, ports and events add cards to it, and edit those "
        "that it has. You may always skip a card, since a small deck brings its best cards round sooner.",
        {
            "Remove": "the card leaves the deck",
            "Copy": "the deck gains a second, with its marks",
            "Mark": f"the card gains a rule of its own, and may have {MOST_MARKS}",
            "Rank, suit": "the card takes another rank or suit, and keeps its marks",
        },
    ],
    "Bad cards": [
        "A wound may put a bad card into your deck, and a fight with the fleet always does, as do some "
        "events. Its mark says what harm it does. A port removes one for money, or the crew can work one out "
        "anywhere in a few days.",
    ],
    "Upgrades and swaps": [
        "An upgrade turns a part that you have into another, which may want a different card or give more "
        "for it. A part that lacks the slots is offered as a swap, which sells one or two others for room.",
    ],
    "The market": [
        "Each port of a run sells a few cards, edits, upgrades, talents and one-use items. Every port will "
        "also remove a card, or lodge an appeal that holds the fleet up. Those two cost more each time.",
    ],
    "Signs on the map": [
        {terms.capital(name): run_terms.SIGN_MEANINGS[sign] for sign, name in run_terms.SIGNS.items()}
    ],
}
