"""The people aboard: who joins, who improves, who is hurt and who is lost."""

from collections.abc import Iterable
from dataclasses import replace

from game.rules.abilities import Talent
from game.rules.design import Design
from game.rules.dice import Stream
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.parts import Crew
from game.rules.run.campaign import Gain
from game.rules.run.pursuit import campaign_of, run_of
from game.rules.run.run_events import CrewChanged, Improved

_DICE = (4, 6, 8, 10, 12)


def bunks(game: Game, design: Design) -> int:
    usual = campaign_of(game).crew.bunks.get(design.chassis.name, len(design.crew))
    return max(1, usual + sum([effect.amount for effect in design.index.get("bunks", ()) if not effect.when]))


def has_bunk(game: Game) -> bool:
    return len(game.ship.design.crew) < bunks(game, game.ship.design)


def experience_instead_of_recruit(game: Game) -> int:
    """Return the experience that the crew get when there is no bunk for someone who would have joined."""
    return campaign_of(game).crew.level // 2


def _set_crew(game: Game, crew: Iterable[Crew]) -> None:
    game.ship.design = replace(game.ship.design, crew=tuple(crew))


def _update(game: Game, member: Crew) -> None:
    _set_crew(game, (member if other.name == member.name else other for other in game.ship.design.crew))


def _set_crew_and_pilot(game: Game, crew: list[Crew], log: Log) -> None:
    """Make these the crew, with the best pilot at the helm."""
    before, best = game.ship.design.crew[0].name, max(crew, key=lambda member: member.piloting)
    _set_crew(game, (best, *(member for member in crew if member is not best)))
    if best.name != before:
        log.append(CrewChanged(best.name, "helm"))


def new_recruit(game: Game, chart: Stream, *, robot: bool, besides: Iterable[str] = ()) -> Crew:
    """Generate someone who might sign on. Those of later sectors are better."""
    campaign, run = campaign_of(game), run_of(game)
    rules, taken = campaign.crew, {*game.ship.design.roster, *run.fallen, *besides}
    names = chart.shuffled(campaign.names.robots if robot else campaign.names.people)
    name = next((name for name in names if name not in taken), f"{names[0]} {game.voyage.day}")
    dex, mnd = (low + chart.d(high - low + 1) - 1 + run.leg for low, high in (rules.dex, rules.mnd))
    piloting, repair = (_DICE[min(len(_DICE) - 1, chart.d(3) - 1 + run.leg)] for _ in range(2))
    if robot:
        return Crew(name, dex - 1, mnd + 2, _DICE[0], _raised(repair), robot=True)
    talents = chart.shuffled(campaign.drawn(campaign.talents).values())[: chart.percent(rules.talented)]
    known = {talent.name for talent in game.ship.design.talents}
    return Crew(name, dex, mnd, piloting, repair, talents=tuple(t for t in talents if t.name not in known))


def hiring_fee(game: Game, member: Crew) -> int:
    """Return the list price of signing someone on."""
    rules = campaign_of(game).crew
    points = 2 * member.dex + member.mnd + (member.piloting + member.repair) // 2
    extras = rules.talent_wage * len(member.talents) + (rules.robot_wage if member.robot else 0)
    return rules.wage + rules.wage_per_point * points + extras


def join(game: Game, member: Crew, cost: int, log: Log) -> None:
    log.append(CrewChanged(member.name, "joined", cost))
    _set_crew_and_pilot(game, [*game.ship.design.crew, member], log)


def leave(game: Game, name: str, log: Log) -> None:
    _set_crew_and_pilot(game, [member for member in game.ship.design.crew if member.name != name], log)


def lose(game: Game, member: Crew, log: Log) -> None:
    """Remove someone from the crew. The last member is only hurt instead."""
    if len(game.ship.design.crew) == 1:
        _injure(game, member, log)
        return
    run_of(game).fallen += (member.name,)
    log.append(CrewChanged(member.name, "lost"))
    leave(game, member.name, log)


def _injure(game: Game, member: Crew, log: Log) -> None:
    if not member.hurt:
        _update(game, replace(member, hurt=True))
        log.append(CrewChanged(member.name, "hurt"))


def hurt(game: Game, member: Crew, log: Log) -> None:
    """Injure someone. If they are hurt already, roll for whether they are lost."""
    if member.hurt and game.dice.percent(campaign_of(game).crew.lost):
        lose(game, member, log)
    else:
        _injure(game, member, log)


def count_casualties(game: Game, wounds: int, log: Log) -> None:
    """Roll once for each wound to the ship, to see whether one of the crew is hurt."""
    for _ in range(0 if game.ship.amount("medic") > 0 else wounds):
        if game.dice.percent(campaign_of(game).crew.hurt):
            hurt(game, game.dice.pick(game.ship.design.crew), log)


def heal(game: Game, log: Log) -> None:
    for member in game.ship.design.crew:
        if member.hurt:
            _update(game, replace(member, hurt=False))
            log.append(CrewChanged(member.name, "healed"))


def _raised(die: int) -> int:
    return next((better for better in _DICE if better > die), die)


def _gain(member: Crew, gain: Gain) -> tuple[Crew, Gain]:
    """Improve a skill, and say which one grew. A die that can grow no more gives DEX or MND instead."""
    if gain == "piloting" and member.piloting < _DICE[-1]:
        return replace(member, piloting=_raised(member.piloting)), gain
    if gain == "repair" and member.repair < _DICE[-1]:
        return replace(member, repair=_raised(member.repair)), gain
    if gain in ("mnd", "repair"):
        return replace(member, mnd=member.mnd + 1), "mnd"
    return replace(member, dex=member.dex + 1), "dex"


def give_experience(game: Game, experience: int, log: Log) -> None:
    """Give experience to the living. Robots stay as they were built."""
    rules, crew = campaign_of(game).crew, list(game.ship.design.crew)
    for seat, member in enumerate(crew):
        if member.robot:
            continue
        gains, total = rules.gains if seat else rules.pilot_gains, member.experience + experience
        for level in range(member.experience // rules.level, total // rules.level):
            member, gain = _gain(member, gains[level % len(gains)])
            log.append(Improved(member.name, gain, getattr(member, gain)))
        crew[seat] = replace(member, experience=total)
    _set_crew(game, crew)


def next_learner(game: Game) -> Crew:
    """Return who learns the next talent: whoever has the fewest, and the living before robots."""
    return min(game.ship.design.crew, key=lambda member: (member.robot, len(member.talents)))


def teach(game: Game, talent: Talent) -> None:
    member = next_learner(game)
    _update(game, replace(member, talents=(*member.talents, talent)))
