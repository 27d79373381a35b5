"""The stations in words: what each does, the card that it wants and what it gives; and the sets."""

from game.rules.cards import RANKS
from game.rules.design import ENGINES, SENSORS, SHIELDS
from game.rules.effects import Effect, Stat
from game.rules.fight.plan import DAMAGE_CONTROL, SetKind
from game.rules.parts import Part
from game.rules.station_rules import Match, StationRules, Want
from game.rules.tables import Rules, Speed
from game.words import abilities
from game.words.terms import SUIT_SIGNS, clauses, count, listed, signed

SETS: dict[SetKind, str] = {"pair": "a pair", "run": "three in a row", "flush": "three of a suit"}

_MATCHES: dict[Match, tuple[str, str]] = {
    "helm_rank": ("=helm", "of the helm's rank"),
    "helm_suit": ("helm suit", "of the helm's suit"),
    "target_suit": ("its suit", "of the target's suit"),
    "above_target": (">its card", "above the target's card"),
}
_GIFTS: dict[Stat, str] = {
    "hit": "{n} hit",
    "dice": "{n} {dice}",
    "damage": "{n} damage",
    "multiplier": "{n}%",
    "pulse": "{n} system{s}",
    "beam": "{n} grip",
    "double": "doubled",
    "jam": "jams",
    "sure": "no roll",
    "weld": "welds",
    "pierce": "pierces",
    "reload": "no ammo",
}
"""Short forms. Any other stat has its full wording."""
_WORK = {
    SHIELDS: ("stop damage this round, and are spent by what they stop", "{n} to what they stop"),
    SENSORS: ("scan a ship and lock on, jam it instead, or sweep for those that hide", "{n} to the scan"),
    ENGINES: ("outmaneuver one enemy, or outrun them all", "{n} to the roll"),
    DAMAGE_CONTROL: ("repairs one system", "{n} to the repair"),
}
_GUN_WORK = ("fires at one enemy", "{n} to hit")


def _rank(value: int) -> str:
    return RANKS[value - 2]


def a_rank(rank: str) -> str:
    return f"{'an' if rank in ('8', 'A') else 'a'} {rank}"


def short_want(want: Want) -> str:
    """The card wanted, for a narrow column: `♠`, `2-7`, `♣ >its card`."""
    ranks = ""
    if want.lowest == want.highest:
        ranks = _rank(want.lowest)
    elif want.lowest > 2 or want.highest < 14:
        ranks = f"{_rank(want.lowest)}-{_rank(want.highest)}"
    parts = [SUIT_SIGNS[want.suit] if want.suit else "", ranks, _MATCHES[want.match][0] if want.match else ""]
    return " ".join(filter(None, parts)) or "any"


def want(want: Want) -> str:
    """The card wanted, in full: `a ♠`, `a 7 or lower`, `a ♣ above the target's card`."""
    low, high, ranks = _rank(want.lowest), _rank(want.highest), ""
    if low == high:
        ranks = a_rank(low)
    elif want.lowest > 2:
        ranks = f"{a_rank(low)} or higher" if want.highest == 14 else f"{a_rank(low)} to {high}"
    elif want.highest < 14:
        ranks = f"{a_rank(high)} or lower"
    sign = SUIT_SIGNS[want.suit] if want.suit else ""
    card = f"{ranks} in {sign}" if ranks and sign else ranks or f"a {sign or 'card'}"
    return f"{card} {_MATCHES[want.match][1]}" if want.match else card


def _short_gift(effect: Effect) -> str:
    return (
        abilities.fill(_GIFTS[effect.stat], effect.amount)
        if effect.stat in _GIFTS
        else abilities.effect(effect)
    )


def short_gives(want: Want) -> str:
    """What a station gives for the card that it wants, for a narrow column: `+1 die`."""
    return ", ".join(map(_short_gift, want.gives))


def gives(want: Want) -> str:
    return ", ".join(map(abilities.effect, want.gives))


def gift(want: Want) -> str:
    """What a wanted card gives, as a phrase that follows what its worth adds."""
    others = [abilities.effect(effect) for effect in want.gives if effect.stat != "double"]
    doubled = ["which is twice its worth"] if len(others) < len(want.gives) else []
    return ", ".join([*doubled, *([f"and {', '.join(others)}"] if others else [])])


def bargain(wanted: Want) -> str:
    """Such as `wants a ♠: +1 damage die`."""
    return f"wants {want(wanted)}: {gives(wanted)}"


def of_part(rules: Rules, part: Part) -> Want | None:
    """What a part's station wants, if the rules have stations and the part is a weapon or states a want."""
    if rules.stations is None:
        return None
    return part.wants or (rules.stations.wants[part.weapon.family] if part.weapon else None)


def part_bargain(rules: Rules, part: Part) -> str:
    """Such as `Wants a ♠: +1 damage die.` Empty for a part that wants nothing."""
    wanted = of_part(rules, part)
    return f"Wants {want(wanted)}: {gives(wanted)}." if wanted else ""


def work(station: str) -> str:
    """What a station does, as a phrase that follows its name."""
    return _WORK.get(station, _GUN_WORK)[0]


def worth(station: str, amount: int) -> str:
    """What a card of some worth adds at a station: `+3 to hit`."""
    return _WORK.get(station, _GUN_WORK)[1].format(n=signed(amount))


def worths(rules: StationRules) -> dict[int, list[str]]:
    """The ranks that have each worth, the least first."""
    found: dict[int, list[str]] = {}
    for rank, amount in rules.worths.items():
        found.setdefault(amount, []).append(rank)
    return dict(sorted(found.items()))


def aimed_shot(rules: StationRules) -> str:
    lasting = (
        f"this round and {count(rules.aimed_rounds, 'more', 'more')}" if rules.aimed_rounds else "the round"
    )
    return (
        f"{signed(rules.aimed)} to hit and half the damage, but a hit puts that system out for {lasting}. "
        "A gun that was about to fire loses only that shot"
    )


def _payoff(effect: Effect) -> str:
    if effect.stat == "initiative" and effect.amount >= len(RANKS):
        return "you act first"
    if effect.stat == "satisfied":
        return "every station has the card that it wants, though a jam must still beat theirs"
    if effect.stat == "worth":
        return f"{signed(effect.amount)} to the worth of each card"
    return abilities.effect(effect, conditions=False)


def pays(rules: Rules, kind: SetKind) -> str:
    """What the rules pay for a set. Empty if nothing."""
    tag = f"set_{kind}"
    paid = [_payoff(effect) for effect in rules.effects if tag in effect.when]
    return listed([*paid, *(abilities.trigger(each) for each in rules.triggers if tag in each.when)])


def paid_set(rules: Rules, kind: SetKind) -> str:
    """Such as `a pair: +2 to the worth of each card`."""
    return ": ".join(filter(None, (SETS[kind], pays(rules, kind))))


def stance(rules: Rules, tag: str) -> str:
    """What the rules give the player's ship for one speed, range or suit at the helm. Empty if nothing."""
    alone = ({tag}, {tag, "stations"})
    given = [_payoff(effect) for effect in rules.effects if effect.when in alone]
    done = [abilities.action(each) for rule in rules.triggers if rule.when in alone for each in rule.do]
    return ", ".join([*given, *done])


def speed(rules: Rules, setting: Speed) -> str:
    """What one speed gives and costs in a standard fight."""
    given = [
        stance(rules, setting),
        "takes the pilot's hand, and allows outrunning" if setting == "full" else "",
    ]
    return clauses(f"{rules.rounds.speeds[setting]} × acceleration", *given)
