"""A run's sector in words: its rule, its boss, its ports and its prizes."""

from game.rules.abilities import Talent
from game.rules.design import Design
from game.rules.queries.about_sector import Fork, Guard
from game.rules.run.campaign import Leg
from game.words import abilities, chart, terms

_USUAL_PRIZES = 3


def rule_text(rule: Talent) -> str:
    return rule.text or f"{terms.capital(abilities.exactly(rule))}."


def boss_name(guard: Guard) -> str:
    return guard.boss.name if guard.boss else guard.title


def size(boss: Design) -> str:
    """Size up a boss, each of whose sections has the whole hull of its chassis."""
    hull = f"{boss.chassis.hull} hull"
    return f"{len(boss.phases)} sections of {hull} each" if len(boss.phases) > 1 else hull


def standing_rules(guard: Guard) -> tuple[Talent, ...]:
    """Return the rules that a boss has in every section."""
    return guard.boss.traits if guard.boss else ()


def company(guard: Guard) -> str:
    """Say in sentences who fights beside a boss, and who comes later. The text is empty if nobody does."""
    squad, reserve = guard.squad, guard.boss.reserve if guard.boss else None
    beside, late = chart.present(squad.ships, squad.hidden), chart.latecomers(squad.late, squad.arrives)
    facts = (
        beside and f"With {beside}.",
        late and f"Late: {late}.",
        reserve and f"May call in {reserve.name}.",
    )
    return " ".join(fact for fact in facts if fact)


def ports(leg: Leg) -> str:
    caches = f"; {terms.count(leg.caches, 'cache')}" if leg.prizes and leg.caches else ""
    return f"at {leg.ports}% of stars{caches}"


def prizes(leg: Leg) -> str:
    """Name a sector's commonest prizes. The text is empty if it charts none."""
    kinds = sorted(leg.prizes, key=lambda kind: -leg.prizes[kind])
    words = list(dict.fromkeys(chart.prize(kind).word for kind in kinds))
    return ", ".join(words[:_USUAL_PRIZES])


def fork_lines(fork: Fork) -> list[str]:
    """Describe a sector that can come next, in lines that need no picture."""
    leg, usual = fork.leg, prizes(fork.leg)
    facts = f"Head start: {terms.count(fork.head_start, 'day')}. Ports: {ports(leg)}."
    return [
        f"{leg.name}. {leg.text}",
        f"{facts} Usual prizes: {usual}." if usual else facts,
        *describe(leg, fork.guard),
    ]


def guard_lines(guard: Guard) -> list[str]:
    """Describe a boss, with a line for each of its standing rules and its sections."""
    if (boss := guard.boss) is None:
        return [f"At the exit: {guard.title}."]
    lines = [f"Boss: {boss.name}, {boss.chassis.name}, {size(boss)}. {company(guard)}".rstrip()]
    lines += [f"Always, {rule.name}: {rule_text(rule)}" for rule in standing_rules(guard)]
    for number, phase in enumerate(boss.phases, 1):
        rule = f" {phase.rule.name}: {rule_text(phase.rule)}" if phase.rule else ""
        lines.append(f"Section {number}, {phase.name}.{rule}")
    return lines


def describe(leg: Leg, guard: Guard) -> list[str]:
    """Give a sector's rule and its boss, in lines that need no picture."""
    rule = [f"Sector rule, {leg.rule.name}: {rule_text(leg.rule)}"] if leg.rule else []
    return [*rule, *guard_lines(guard)]
