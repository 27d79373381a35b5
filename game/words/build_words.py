"""What the player's talents, parts and marks add to a plan, in a few words each."""

from game.rules.abilities import Action
from game.rules.effects import Stat
from game.rules.queries.about_build import Contribution
from game.rules.vocabulary import COUNTS, STATS
from game.words import abilities, terms

_BRIEF: dict[Stat, str] = {
    "hit": "{n} hit",
    "dice": "{n} {dice}",
    "worth": "{n} worth",
    "double": "double worth",
    "satisfied": "wanted",
    "shields": "{n} shields",
    "standby": "shields up",
    "initiative": "{size} {sooner}",
    "closer": "{closer}",
    "actions": "{n} hand{s}",
    "immune": "no trouble",
    "pierce": "pierces",
    "reload": "no ammo",
    "jam": "jams",
    "sure": "no roll",
    "weld": "welds",
    "pulse": "{n} system{s}",
    "beam": "{n} grip",
}
"""Any other stat has its full wording."""
_SUBJECTS = {"other": "the enemy", "enemies": "each enemy", "allies": "each ally"}


def amount(stat: Stat, size: int) -> str:
    """Say what is added to a stat: `×1.5`, `+2 dice`."""
    if stat == "multiplier":
        return f"×{max(0, 100 + size) / 100:g}"
    wording = _BRIEF.get(stat) or STATS[stat].wording
    return f"no {stat}" if size < 0 and "{" not in wording else abilities.fill(wording, size)


def _deed(action: Action) -> str:
    size = "" if action.per else f" {action.amount}"
    match action.kind:
        case "damage" if action.target == "self":
            return f"costs{size} hull"
        case "damage":
            return f"deals{size or ' damage'}{' to all' if action.target == 'enemies' else ''}"
        case _ if action.target != "self":
            return f"{_SUBJECTS[action.target]} {abilities.action(action)}"
        case "draw" | "mend":
            return f"{action.kind}s{size}"
        case "fire":
            return "fires again"
        case "grow":
            return "grows"
        case "gain" if action.talent:
            return f"gives {action.talent.name}"
    return abilities.action(action)


def adds(found: Contribution) -> str:
    """Say what one source adds. A trigger that may not come has a question mark."""
    if found.progress:
        return f"{found.progress.has} of {found.progress.needs}"
    said = [amount(stat, size) for stat, size in found.amounts.items()]
    if found.actions:
        said.append(", ".join(map(_deed, found.actions)) + ("" if found.chance == 1 else "?"))
    return ", ".join(said)


def in_a_line(found: list[Contribution]) -> str:
    return "; ".join(f"{each.source} {adds(each)}" for each in found)


def in_full(found: Contribution) -> str:
    """Say what one source adds, where it does so, and how likely its trigger is."""
    if found.progress:
        return f"{found.source}: nothing yet, with {adds(found)} {COUNTS[found.progress.counted].many}."
    places = f" ({terms.listed(found.places)})" if found.places else ""
    chance = f" About {terms.percent(found.chance)}." if 0 < found.chance < 1 else ""
    return f"{found.source}: {adds(found).rstrip('?')}{places}.{chance}"
