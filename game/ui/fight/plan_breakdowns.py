"""Turns the odds of a plan into the modifiers that make them."""

from game.rules.choice import Verb
from game.rules.dice import SUCCESS
from game.rules.fight.plan import Job
from game.rules.fight.plan_odds import GunOdds, JobOdds
from game.ui.fight import breakdowns
from game.ui.fight.draft import Draft
from game.ui.kit.pane import Breakdown
from game.words import abilities, build_words, terms, threats, wants
from game.words import plan as plan_words
from game.words.reasons import REASONS


def _of_shot(draft: Draft, title: str, gun: GunOdds) -> list[Breakdown]:
    if gun.reason:
        return [Breakdown(f"{title}: no shot", {}, REASONS[gun.reason])]
    note = "Added to a d20. A 20 always hits and a 1 always misses."
    if gun.halved and draft.fight.rules.stations:
        note += f" An aimed shot is at {wants.aimed_shot(draft.fight.rules.stations)}."
    if gun.pierces:
        note += " It passes through shields."
    if gun.terms and gun.dice:
        note += f" Damage: {abilities.damage_sum(gun.terms, gun.dice)}."
    defence = gun.defence or {}
    return [
        Breakdown(f"{title}: {threats.shot(gun)}", gun.modifiers or {}, note),
        Breakdown(f"{gun.target}: AC {sum(defence.values())}", defence),
    ]


def _of_job(draft: Draft, job: Job, odds: JobOdds) -> list[Breakdown]:
    title = f"{terms.capital(job.station)} {plan_words.task(job)}".strip() + f" ({odds.who})"
    if odds.gun:
        return _of_shot(draft, title, odds.gun)
    title = f"{title}: {plan_words.figures(job, odds)}"
    if job.verb is Verb.SHIELD:
        parts = {"shields": draft.ship.design.shields, "card": odds.worth}
        parts["talents and friends"] = odds.amount - sum(parts.values())
        return [Breakdown(title, parts, "They are spent by what they stop.")]
    modifiers, against = odds.modifiers or {}, odds.against or {}
    if job.verb is Verb.SCAN:
        return [Breakdown(title, modifiers, f"Added to a d20, needing {sum(against.values())}.")]
    if job.verb is Verb.REPAIR:
        return [Breakdown(title, modifiers, f"Added to the Repair die, needing {SUCCESS}.")]
    theirs = Breakdown(job.target or "The best pursuer", against, "Added to its d20. It wins a tie.")
    return [Breakdown(title, modifiers, "Added to a d20."), *([theirs] if against else [])]


def of_plan(draft: Draft, first: str) -> list[Breakdown]:
    """Break down each job, beginning with that of one station, then each enemy's shots and the deal."""
    odds, found = draft.odds, []
    for job in sorted(draft.plan.jobs, key=lambda job: job.station != first):
        found += _of_job(draft, job, odds.jobs[job.station])
    if build := draft.contributions:
        found.insert(0, Breakdown("Your build", {}, "\n".join(map(build_words.in_full, build))))
    for name, each in odds.ships.items():
        for gun in () if each.foiled else each.guns:
            found += _of_shot(draft, f"{name}, {gun.weapon}" + (", at a guess" if each.guessed else ""), gun)
    found.append(breakdowns.defence(draft.rules.in_force(draft.plan)))
    found.append(Breakdown("This plan", {}, " ".join(plan_words.forecast(draft.fight, odds))))
    if check := draft.ship.piloting:
        note = f"{terms.capital(terms.trait_roll(check))}. Each raise dealt one more card."
        found.append(Breakdown(f"Piloting {check.total}: {terms.check_result(check)}", {}, note))
    return list({breakdown.title: breakdown for breakdown in found}.values())
