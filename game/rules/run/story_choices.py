"""The choice of an option in an event: which options are open, their odds, and the roll."""

from dataclasses import dataclass, replace
from math import fsum
from typing import TypeVar

from game.rules.choice import Choice, Offer, Verb
from game.rules.dice import SUCCESS, D20Roll, Modifiers, TraitCheck, TraitRoll, d20_chance, roll_d20
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.parts import Crew
from game.rules.run import battles, crew, yard
from game.rules.run.changes import apply_change, remove_fuel, with_hulk_sold
from game.rules.run.pursuit import campaign_of, guard_of, last_day, run_of
from game.rules.run.run_events import OptionTried
from game.rules.run.stories import Change, Option, Result, Skill
from game.rules.run.story_play import current, option_named, why_unmet
from game.rules.ship import Ship
from game.rules.travel.days import death_chance
from game.rules.travel.voyage_choice import VoyageChoice

C = TypeVar("C", bound=Change)

_TRAITS = ("piloting", "repair")


@dataclass(frozen=True)
class OptionOdds:
    chance: float
    roll: Skill | None
    who: str
    die: int
    """The sides of the die: 20, a trait die's, 100 for luck, or 0 if nothing is rolled."""
    target: int
    modifiers: Modifiers
    price: int
    rations: int
    loads: int
    then: Result
    otherwise: Result | None
    """The result of failing. Neither result has its text, which is told afterwards."""
    death: float = 0.0
    """The chance that the crew die in the days that the option takes."""
    helps: tuple[str, ...] = ()
    """The flags that open an option at a boss who may still come. Any other shown leads to a sequel."""


class ChooseOption(VoyageChoice):
    """Tries one of an event's options. Whoever has the best chance makes the roll."""

    verb, phases = Verb.OPTION, ("story",)

    def offer(self, game: Game) -> Offer:
        flags = ("", *run_of(game).flags)
        return {Choice(self.verb, o.id): _why_not(game, o) for o in current(game).options if o.flag in flags}

    def odds(self, game: Game, choice: Choice) -> OptionOdds:
        option, ship = option_named(game, choice.what), game.ship
        best = max((_odds_for(ship, option, m) for m in ship.design.crew), key=lambda odds: odds.chance)
        results = ((option.then, best.chance), (option.otherwise, 1 - best.chance))
        death = fsum(p * _death(game, option, result) for result, p in results if result)
        otherwise = option.otherwise and _shown_result(game, option.otherwise)
        then = _shown_result(game, option.then)
        flags = [change.flag for result in (then, otherwise) if result for change in result.changes]
        helps = tuple(flag for flag in dict.fromkeys(flags) if flag and _helps_at_a_boss(game, flag))
        return replace(best, then=then, otherwise=otherwise, death=death, helps=helps)

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        run, voyage = run_of(game), game.voyage
        option, odds = option_named(game, choice.what), self.odds(game, choice)
        voyage.credits -= option.price
        voyage.food -= option.rations * max(1, game.mouths)
        remove_fuel(game, option.loads)
        member = game.ship.design.roster.get(odds.who)
        roll: TraitRoll | D20Roll | None = None
        passed = None
        if member:
            if option.roll in _TRAITS:
                roll = _trait_check(game.ship, option, member).roll(game.dice)
            else:
                roll = roll_d20(game.dice, odds.modifiers)
            passed = roll.total >= odds.target
        elif option.roll:
            passed = game.dice.percent(option.target)
        log.append(
            OptionTried(run.story, option.id, option.label, odds.who, odds.chance, passed, odds.target, roll)
        )
        result = option.otherwise if passed is False and option.otherwise else option.then
        apply_change(game, result, member, log)
        run.story = ""
        if result.battle and not game.outcome and voyage.day <= last_day(game):
            battles.begin(game, result.battle, log)


def _why_not(game: Game, option: Option) -> str | None:
    voyage = game.voyage
    if reason := why_unmet(game, option.needs):
        return reason
    rare = campaign_of(game).rare_parts.get(option.then.reward)
    # In a plot the option may be the only way on. Its reward is then paid in credits.
    if rare and game.run and yard.is_fitted(game, rare):
        return "have_one"
    if option.price > voyage.credits:
        return "no_credits"
    if option.rations * max(1, game.mouths) > voyage.food:
        return "no_food"
    return "no_fuel" if option.loads > voyage.fuel else None


def _trait_check(ship: Ship, option: Option, member: Crew) -> TraitCheck:
    modifiers = {"difficulty": SUCCESS - option.target} if option.target != SUCCESS else {}
    ship.personal(member, modifiers)
    if option.roll == "piloting":
        return ship.trait(member.piloting, ship.effects("piloting", frozenset(), modifiers))
    return ship.trait(member.repair, ship.effects("repair", frozenset(), modifiers))


def _odds_for(ship: Ship, option: Option, member: Crew) -> OptionOdds:
    chance, who, die, target, modifiers = 1.0, member.name, 20, option.target, {}
    if option.roll in _TRAITS:
        check = _trait_check(ship, option, member)
        chance, die, target, modifiers = check.chance(), check.die, SUCCESS, check.modifiers
    elif option.roll in ("dex", "mnd", "sensors"):
        bonus = {"DEX": member.dex} if option.roll == "dex" else {"MND": member.mnd}
        modifiers = ship.scan_bonus(member) if option.roll == "sensors" else ship.personal(member, bonus)
        chance = d20_chance(target - sum(modifiers.values()))
    else:
        chance, who, die = (target / 100, "", 100) if option.roll else (1.0, "", 0)
    return OptionOdds(
        chance, option.roll, who, die, target, modifiers, option.price, option.rations, option.loads,
        option.then, option.otherwise,
    )  # fmt: skip


def _helps_at_a_boss(game: Game, flag: str) -> bool:
    """Whether a set piece that may still come has an option that asks for a flag."""
    campaign, run = campaign_of(game), run_of(game)
    ahead = [] if run.cleared or game.run is None else [guard_of(game)]
    for stage, legs in list(enumerate(campaign.stages))[run.leg + 1 :]:
        ahead += [story for leg in legs for story in campaign.guards(stage, leg)]
    return any(option.flag == flag for story in ahead for option in story.options)


def _matters(game: Game, flag: str) -> bool:
    """Whether a flag is not set yet, and a sequel or a set piece that may still come asks for it."""
    run = run_of(game)
    if game.run is None:
        # Where there is no other option, the flag is no news.
        return flag not in run.flags and len(current(game).options) > 1
    sequels = [story for story in campaign_of(game).stories if story.flag == flag]
    goes_on = any(max(story.sectors, default=run.leg + 1) > run.leg for story in sequels)
    return flag not in run.flags and (goes_on or _helps_at_a_boss(game, flag))


def _shown_change(game: Game, change: C) -> C:
    """Return a change as its odds show it: no text, no useless flag, no recruit without a bunk."""
    change = with_hulk_sold(game, change)
    if change.crew in ("joins", "robot") and not crew.has_bunk(game):
        change = replace(
            change, crew="", experience=change.experience + crew.experience_instead_of_recruit(game)
        )
    return replace(change, text="", flag=change.flag if change.flag and _matters(game, change.flag) else "")


def _shown_result(game: Game, result: Result) -> Result:
    battle = result.battle
    if battle:
        won, lost = _shown_change(game, battle.won), _shown_change(game, battle.lost)
        battle = replace(
            battle, won=won, lost=lost, beaten=battle.beaten and _shown_change(game, battle.beaten)
        )
    return replace(_shown_change(game, result), battle=battle)


def _death(game: Game, option: Option, result: Result) -> float:
    if not result.days:
        return 0.0
    trial = game.copy()
    trial.voyage.food = max(0, game.voyage.food + (result.food - option.rations) * game.mouths)
    trial.ship.faults = {} if result.ship == "overhauled" else game.ship.faults
    return death_chance(trial, trial.ship, {result.days: 1.0})


KINDS = (ChooseOption(),)
