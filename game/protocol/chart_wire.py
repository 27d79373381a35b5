"""What a run's chart shows, for the protocol's view. docs/authors/bots.md describes every key."""

from game.rules.abilities import Talent
from game.rules.game_state import View
from game.rules.queries import about_run, about_sector
from game.rules.queries.about_sector import Fork, Guard
from game.rules.queries.detours import Detours
from game.words import sector_facts


def _rule(rule: Talent | None) -> dict[str, str] | None:
    return {"name": rule.name, "text": sector_facts.rule_text(rule)} if rule else None


def _boss(guard: Guard) -> dict[str, object]:
    boss, squad = guard.boss, guard.squad
    return {
        "name": sector_facts.boss_name(guard),
        "hull": boss.chassis.hull if boss else None,
        "sections": [{"name": each.name, "rule": _rule(each.rule)} for each in (boss.phases if boss else ())],
        "reserve": boss.reserve.name if boss and boss.reserve else None,
        "ships": squad.ships,
        "late": squad.late,
        "arrives": squad.arrives,
        "hidden": squad.hidden,
        "ways": guard.ways,
    }


def _fork(fork: Fork) -> dict[str, object]:
    leg = fork.leg
    return {
        "id": fork.choice.id,
        "name": leg.name,
        "text": leg.text,
        "rule": _rule(leg.rule),
        "boss": _boss(fork.guard),
        "ports": leg.ports,
        "caches": leg.caches,
        "prizes": leg.prizes,
        "head_start": fork.head_start,
    }


def chart(view: View) -> dict[str, object]:
    """Return the keys that the chart adds to `run`. Routes are worked out only where a course can be set."""
    assert view.run
    leg, sites = about_run.current_leg(view), about_sector.charted(view)
    detours = Detours(view) if view.run.phase == "system" and not view.fight else None
    return {
        "name": leg.name,
        "rule": _rule(leg.rule),
        "boss": _boss(about_sector.guard(view)),
        "sites": sites,
        "route": detours and {"stops": detours.route, "exit_lead": detours.exit_lead},
        "detours": detours and {where: detours.via(where) for where in sites},
        "climb": detours and about_sector.climb_threats(view),
        "forks": [_fork(fork) for fork in about_sector.forks(view)],
    }
