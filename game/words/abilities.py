"""Effects, triggers, talents and parts in words, made from their data and the rules' vocabulary."""

from game.rules.abilities import Action, Talent, Trigger
from game.rules.cards import Card
from game.rules.effects import Effect, Tag
from game.rules.fight.gunnery import DamageSum
from game.rules.parts import Part, Weapon
from game.rules.tables import Dice
from game.rules.vocabulary import ACTIONS, COUNTS, MOMENTS, STATS, TAGS
from game.words.terms import RANGES, capital, count, dice, listed, signed

_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def _conditions(tags: frozenset[Tag]) -> list[str]:
    return [info.wording for tag, info in TAGS.items() if tag in tags]


def fill(wording: str, n: int) -> str:
    """The wording of a stat, for an amount of it."""
    return wording.format(
        n=signed(n),
        minus=signed(-n),
        size=abs(n),
        s="" if abs(n) == 1 else "s",
        dice="die" if abs(n) == 1 else "dice",
        sooner="sooner" if n > 0 else "later",
        closer="closer" if n > 0 else "further",
    )


def _scale(scaled: Effect | Action) -> str:
    """Such as ` for each ♣ laid`. Empty for what does not scale."""
    if scaled.per is None:
        return ""
    counted = COUNTS[scaled.per]
    return f" for each {counted.one}" if scaled.every == 1 else f" for every {scaled.every} {counted.many}"


def effect(effect: Effect, conditions: bool = True) -> str:
    text = fill(STATS[effect.stat].wording, effect.amount) + _scale(effect)
    return " ".join([text, *_conditions(effect.when)]) if conditions else text


def _picked(action: Action, number: int) -> str:
    if action.pick == "choose":
        return f"{'a card' if number == 1 else count(number, 'card')} of its choice"
    return f"its {action.pick} card" if number == 1 else f"its {number} {action.pick} cards"


def _dug(action: Action) -> str:
    noun = "card" if action.suit in ("any", "choose") else action.suit
    best = f"its best {noun}" if action.amount == 1 else f"its {action.amount} best {noun}s"
    return f"{best} of a chosen suit" if action.suit == "choose" else best


def action(action: Action) -> str:
    """What an action's target does, such as `draws a card`."""
    n = action.amount
    spells = {0: "", 1: " for the round", 2: " through next round"}
    lasting = spells.get(action.rounds, f" for this round and {action.rounds - 1} more")
    text = ACTIONS[action.kind].wording.format(
        cards="a card" if n == 1 else count(n, "card"),
        picked=_picked(action, n),
        one=_picked(action, 1),
        dug=_dug(action),
        raises="raises" if n > 0 else "lowers",
        size=abs(n),
        s="" if abs(n) == 1 else "s",
        talent=action.talent.name if action.talent else "",
        name=action.name,
        lasting=lasting,
    )
    return text + _scale(action)


def _actions(trigger: Trigger) -> str:
    """Its actions, with a subject before each that has another target than the last."""
    subjects = {
        "self": "the ship",
        "other": MOMENTS[trigger.on].other,
        "enemies": "each enemy",
        "allies": "each ally",
    }
    phrases, last = [], None
    for each in trigger.do:
        phrases.append(action(each) if each.target == last else f"{subjects[each.target]} {action(each)}")
        last = each.target
    return listed(phrases)


def trigger(trigger: Trigger) -> str:
    """Such as `as the turn ends on ♠, every third time, the ship fires its best gun again`."""
    clauses = [" ".join([MOMENTS[trigger.on].wording, *_conditions(trigger.when)])]
    if trigger.every > len(_ORDINALS) + 1:
        clauses.append(f"once in every {trigger.every} times")
    elif trigger.every > 1:
        clauses.append(f"every {_ORDINALS[trigger.every - 2]} time")
    times = {1: "once", 2: "twice"}.get(trigger.limit, f"{trigger.limit} times")
    limit = f" ({times} a {trigger.per})" if trigger.limit else ""
    return f"{', '.join(clauses)}, {_actions(trigger)}{limit}"


def rules_of(owner: Talent | Part) -> list[str]:
    """A phrase for each of the abilities of a talent or a part."""
    return [*map(effect, owner.effects), *map(trigger, owner.triggers)]


def exactly(owner: Talent | Part) -> str:
    return "; ".join(rules_of(owner))


def marks(card: Card) -> list[str]:
    """Each of a card's marks, with what it does: in its own words, if it is one of the game's."""
    return [
        f"{mark.name}: {mark.text.removesuffix('.') if mark.stock and mark.text else exactly(mark)}"
        for mark in card.marks
    ]


def question(asking: Action) -> str:
    """What the player is asked by an action that needs a card."""
    if asking.kind == "discard":
        return "Pick a card to discard" + (f", the first of {asking.amount}." if asking.amount > 1 else ".")
    if asking.kind == "copy":
        return "Pick a card to copy."
    if asking.talent:
        return f"Pick a card to mark with {asking.talent.name}."
    return (
        f"Pick a card to {'raise' if asking.amount > 0 else 'lower'} by {count(abs(asking.amount), 'rank')}."
    )


_PART_KINDS = {
    "armor": "+{} AC",
    "shields": "stops {} damage",
    "engines": "+{} Agility",
    "sensors": "+{} Sensors",
    "drive": "jumps; fuel for {}",
    "tank": "fuel for {} more",
    "passengers": "{} seats",
    "cargo": "{} tons",
}


def weapon_figures(weapon: Weapon) -> str:
    if weapon.disables:
        harm = f"disables {count(weapon.disables, 'system')}"
    else:
        harm = "grabs" if weapon.family == "beam" else dice(weapon.damage)
    facts = f"{harm}, {signed(weapon.to_hit)} to hit, {RANGES[weapon.range]}"
    return f"{facts}, snapfire" if weapon.snapfire else facts


def damage_sum(terms: DamageSum, total: Dice) -> str:
    """How a shot's dice come about: `4d6, +1 die wanted, +3 Cudgel, ×1.5 Aged = 7d6+6`."""
    steps = [dice(terms.weapon)]
    steps += [f"{fill('{n} {dice}', n)} {source}" for source, n in terms.dice.items()]
    steps += [f"{signed(n)} {source}" for source, n in terms.damage.items()]
    steps += [f"×{max(0, 100 + n) / 100:g} {source}" for source, n in terms.percents.items()]
    return f"{', '.join(steps)} = {dice(total)}"


def part(part: Part) -> str:
    """What a part does, in its figures."""
    facts = [_PART_KINDS[part.kind].format(part.amount)] if part.kind in _PART_KINDS else []
    if part.weapon:
        facts.append(weapon_figures(part.weapon))
    return ", ".join([*facts, *rules_of(part)])


def pitch(offered: Part) -> str:
    """A part for someone who might take it. A weapon gives its figures; other rare ones, their own words."""
    if rules_of(offered) and offered.text and not offered.weapon:
        return offered.text
    return capital(part(offered)) + "."
