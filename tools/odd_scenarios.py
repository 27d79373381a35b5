"""Scenario files that are legal but odd, from the bare to the limits, for trying the AI on."""

import json
from random import Random
from typing import Any, get_args

from game import limits
from game.content.scenarios import ContentError
from game.rules.effects import Stat, Tag
from game.rules.scenario import Scenario
from tools.builtin import CONTENT, read_scenario

Form = dict[str, Any]

_DAMAGE = ("1d2", "1d2-1", "1d100-1", "2d6", "3d8", "3d100+100", "30d10")
_BONUSES = (-100, -5, -1, 0, 1, 2, 5, 100)
_SYSTEMS = ("engines", "life support", "sensors", "thrusters")


def _weapon(rng: Random, name: str) -> Form:
    family = rng.choice(("laser", "laser", "radium", "ordnance", "emp", "beam"))
    weapon = {"name": name, "family": family, "to_hit": rng.choice(_BONUSES), "ammo": rng.choice((0, 0, 1))}
    weapon |= {"range": rng.choice(("short", "medium", "long")), "snapfire": rng.random() < 0.2}
    if family == "emp":
        return weapon | {"disables": rng.choice((1, 20))}
    return weapon if family == "beam" else weapon | {"damage": rng.choice(_DAMAGE)}


def _effects(rng: Random, count: int) -> list[Form]:
    stats, tags = rng.choices(get_args(Stat), k=rng.choice((1, 9))), get_args(Tag)
    return [
        {"stat": rng.choice(stats), "amount": rng.choice(_BONUSES), "when": rng.sample(tags, conditions)}
        for conditions in rng.choices((0, 1), k=count)
    ]


def _actions(rng: Random, count: int, *, intent: bool = False) -> list[Any]:
    kinds: list[Any] = ["mend 3", "gain knack", "lose knack", "fire"]
    kinds += [{"kind": kind, "target": "enemies"} for kind in ("damage", "break", "discard")]
    kinds += [{"kind": "plant", "talent": "knack", "target": "other"}] if intent else ["draw 2", "discard"]
    return rng.choices(kinds, k=count)


def _triggers(rng: Random, vast: bool) -> list[Form]:
    count, actions = rng.choice(((0, 0), (1, 1), (limits.TRIGGERS, limits.ACTIONS) if vast else (2, 2)))
    moments = rng.choices(("dealt", "card", "turn_start", "hit", "miss", "wound"), k=count)
    return [{"on": moment, "do": _actions(rng, actions)} for moment in moments]


def _tactics(rng: Random, vast: bool) -> Form:
    """Return the keys that only a ship of the standard fight has: its intents and phases."""
    shot = {"name": "shoots", "fires": ["all"], "reach": rng.choice(("any", "short"))}
    acts = {"do": _actions(rng, limits.ACTIONS if vast else 2, intent=True)}
    kinds = (shot, shot | acts, {"name": "aims", "spoiled_by": 5, "then": shot}, shot | {"screens": 9})
    found: Form = {"intents": [rng.choice(kinds) | {"suits": [suit]} for suit in ("spade", "heart", "club")]}
    phases = [f"Phase {number}" for number in range(limits.PHASES if vast else 2)]
    return found | {"phases": phases} if rng.random() < 0.2 else found


def _ship(rng: Random, name: str, weapons: list[Form], vast: bool, drive: bool = False) -> Form:
    known = CONTENT
    guns = [weapon["name"] for weapon in weapons]
    if vast and rng.random() < 0.7:
        chassis: Any = {"name": "colossal", "hull": rng.choice((55, limits.HULL)), "slots": limits.SLOTS}
        slots = guns[: rng.choice((3, 12, limits.WEAPONS))]
        slots += rng.choice(([], [], ["gadget x10"], ["gadget x300"], ["shields x100"], ["fuel tank x300"]))
        hands = rng.choice((2, 12, limits.CREW))
    else:
        chassis, hands = rng.choice(("small", "medium", "large", "large", "huge")), rng.randint(1, 3)
        stock = [*guns[:3], "gravitic beam", "EMP cannon", "quad lasers", "torpedoes", "shields", "gadget"]
        slots = rng.sample(stock, 0 if chassis == "small" and drive else rng.choice((0, 1, 1, 2)))
    armed = [slot for slot in slots if slot in guns]
    broken = [system for system in (*_SYSTEMS, *armed) if rng.random() < rng.choice((0.1, 0.1, 0.5))]
    robot = rng.random() < 0.2
    hand = {"count": hands, "dex": rng.choice((5, 5, 5, *_BONUSES)), "robot": robot}
    return {
        "name": name,
        "chassis": chassis,
        "slots": [*(["bulk drive"] if drive else []), *slots],
        "crew": [hand | {"built_in": robot and rng.random() < 0.5}],
        "traits": rng.choice(([], [], ["knack"])),
        "temperament": rng.choice(list(known.temperaments)),
        "faults": {rng.choice(("offline", "damaged", "ruined")): broken},
        "hull": rng.choice((None, None, None, 1)),
    }


def _file(rng: Random, vast: bool) -> Form:
    weapons = [_weapon(rng, f"gun {n}") for n in range(limits.WEAPONS if vast else 3)]
    charted, rules = rng.random() < 0.5, rng.choice(("standard", "standard", "classic"))
    columns, rows = rng.choice(((99, 99), (99, 99), (99, 1), (20, 20)) if vast else ((2, 1), (1, 9), (9, 6)))
    far = f"{columns:02}{rows:02}"

    def side(name: str, kinds: int) -> list[Form]:
        return [
            _ship(rng, f"{name} {letter}", weapons, vast)
            | (_tactics(rng, vast) if rules == "standard" and rng.random() < 0.5 else {})
            | {"hidden": rng.random() < 0.2, "arrives": rng.choice((1, 1, 1, 2))}
            | {"count": rng.choice((1, 7, 60)) if vast and letter != "A" else 1}
            for letter in "ABC"[:kinds]
        ]

    encounter = {
        "enemies": side("Foe", rng.randint(1, 3)),
        "allies": side("Friend", rng.choice((0, 0, 1, 2))),
    }
    encounter |= {"rounds": rng.choice((None, None, 1, 100)), "leaving": charted and rng.random() < 0.2}
    goals: list[Any] = ["survive", "destroy", "escape", {"capture": "Foe A"}, {"protect": "Friend A"}]
    supplies = {"food": rng.choice((0, 60, limits.DAYS)), "credits": rng.choice((0, 2000, limits.NUMBER))}
    supplies |= {"fuel": rng.choice(("refined", "refined", "unrefined", "none"))}
    gadget: Form = {"name": "gadget", "effects": _effects(rng, limits.EFFECTS if vast else 3)}
    file = {
        "rules": rules,
        "weapons": weapons,
        "parts": [gadget | {"triggers": _triggers(rng, vast)}],
        "talents": [{"name": "knack", "effects": _effects(rng, rng.choice((1, 4, limits.EFFECTS)))}],
        "player": _ship(rng, "Us", weapons, vast, charted) | supplies,
        "encounters": [encounter],
        "goal": rng.choice(goals),
        "days": rng.choice((1, 1000, 1000, limits.DAYS)),
    }
    if not charted:
        return file
    shares = {name: rng.choice((0, 3, 33, 33, 100)) for name in ("density", "ports", "gas_giants")}
    home = {"hex": "0101", "port": rng.random() < 0.5}
    sector = {"size": [columns, rows], "systems": [home], "generate": rng.random() < 0.8, "shares": shares}
    if not sector["generate"]:
        del sector["shares"]
    encounter["at"] = rng.choice((None, "0101", far)) if not encounter["leaving"] else "0101"
    file |= {"sector": sector, "start": "0101", "hours": rng.choice((0, 5))}
    if rng.random() < 0.6:
        file |= {"goal": {"reach": far}, "encounters": rng.choice(([], [encounter]))}
    return file


def odd_scenario(seed: int, *, vast: bool = False) -> Scenario:
    """The first file of a seed that `check` accepts. A `vast` one goes up to the limits of a file."""
    rng = Random(seed)
    while True:
        try:
            return read_scenario(json.dumps(_file(rng, vast)).encode(), f"odd-{seed}.yaml")
        except ContentError:
            continue
