"""Events in play: which one is met, which options are open, their odds, and the roll."""

from dataclasses import replace
from math import fsum
from typing import TypeVar

from game.rules.choice import Choice, Offer, Verb
from game.rules.design import SENSORS, SHIELDS
from game.rules.dice import SUCCESS, D20Roll, TraitCheck, TraitRoll, d20_chance, roll_d20
from game.rules.events import Log
from game.rules.parts import Crew
from game.rules.run import battles, crew, sector_setup, yard
from game.rules.run.changes import apply_change, remove_fuel, spare_part
from game.rules.run.odds import OptionOdds
from game.rules.run.pursuit import campaign_of, last_day, run_of
from game.rules.run.run_events import OptionTried, StoryBegan
from game.rules.run.stories import Change, Need, Option, Result, Story
from game.rules.ship import Ship
from game.rules.state import Game
from game.rules.travel.days import death_chance

C = TypeVar("C", bound=Change)

_PARTS = {
    "hold": "cargo",
    "berth": "passengers",
    "armor": "armor",
    "shields": "shields",
    "sensors": "sensors",
}
_TRAITS = ("piloting", "repair")


def has(game: Game, need: Need) -> bool:
    """Whether what an event needs is aboard or fitted, in whatever state."""
    design, run = game.ship.design, run_of(game)
    match need:
        case "robot":
            return any(member.robot for member in design.crew)
        case "company":
            return len(design.crew) > 1
        case "cargo":
            return any(contract.kind != "passengers" for contract in run.contracts)
        case "contraband" | "passengers":
            return any(contract.kind == need for contract in run.contracts)
        case "escort":
            return bool(run.escorts)
        case "spare":
            return spare_part(game) is not None
    if need in _PARTS:
        return any(fitting.part.kind == _PARTS[need] for fitting in design.fittings)
    return any(gun.weapon.family == need for gun in design.guns.values())


def _why_unmet(game: Game, need: Need | None) -> str | None:
    if need is None:
        return None
    if not has(game, need):
        return f"needs_{need}"
    return f"broken_{need}" if campaign_of(game).needs_working and not _usable(game.ship, need) else None


def _usable(ship: Ship, need: Need) -> bool:
    """Whether something that the ship has can be used now. Only systems can break or run out."""
    if need in (SHIELDS, SENSORS):
        return ship.works(need)
    if need == "robot":
        return any(member.robot for member in ship.crew)
    guns = [system for system, gun in ship.design.guns.items() if gun.weapon.family == need]
    return not guns or any(ship.works(system) and ship.ammo(system) != 0 for system in guns)


def begin(game: Game, story: Story, log: Log) -> None:
    run = run_of(game)
    run.story = story.id
    if story.id not in run.told:
        run.told += (story.id,)
    log.append(StoryBegan(story.id, story.title))


def unused_story(game: Game, settings: tuple[str, ...]) -> Story | None:
    """An event that fits the place and has not been told in this run, if one is left."""
    run = run_of(game)
    for story in sector_setup.stream(game, "story").shuffled(campaign_of(game).stories):
        if (
            story.where in settings
            and story.id not in run.told
            and (not story.sectors or run.leg + 1 in story.sectors)
            and _why_unmet(game, story.needs) is None
        ):
            return story
    return None


def begin_unused(game: Game, settings: tuple[str, ...], log: Log) -> bool:
    """Begin such an event. False if none is left."""
    if story := unused_story(game, settings):
        begin(game, story, log)
    return story is not None


def current(game: Game) -> Story:
    return campaign_of(game).story[run_of(game).story]


def option_named(game: Game, name: str) -> Option:
    return next(option for option in current(game).options if option.id == name)


def _why_not(game: Game, option: Option) -> str | None:
    voyage = game.voyage
    if reason := _why_unmet(game, option.needs):
        return reason
    rare = campaign_of(game).rare_parts.get(option.then.reward)
    if rare and yard.is_fitted(game, rare):
        return "have_one"
    if option.price > voyage.credits:
        return "no_credits"
    if option.rations * max(1, game.mouths) > voyage.food:
        return "no_food"
    return "no_fuel" if option.loads > voyage.fuel else None


def offer(game: Game) -> Offer:
    flags = ("", *run_of(game).flags)
    return {Choice(Verb.OPTION, o.id): _why_not(game, o) for o in current(game).options if o.flag in flags}


def default(game: Game) -> Choice:
    return next(choice for choice, reason in offer(game).items() if reason is None)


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


def _will_help(game: Game, flag: str) -> bool:
    """Whether a deed is not done yet, and a set piece that is still ahead has an option for it."""
    campaign, run = campaign_of(game), run_of(game)
    ahead = (campaign.story[leg.set_piece] for leg in campaign.legs[run.leg + run.cleared :])
    return flag not in run.flags and any(option.flag == flag for story in ahead for option in story.options)


def _shown_change(game: Game, change: C) -> C:
    """Without its words, help that may never come, or a new hand for whom there is no bunk."""
    if change.crew in ("joins", "robot") and not crew.has_bunk(game):
        change = replace(
            change, crew="", experience=change.experience + crew.experience_instead_of_recruit(game)
        )
    return replace(change, text="", flag=change.flag if change.flag and _will_help(game, change.flag) else "")


def _shown_result(game: Game, result: Result) -> Result:
    battle = result.battle
    if battle:
        won, lost = _shown_change(game, battle.won), _shown_change(game, battle.lost)
        battle = replace(
            battle, won=won, lost=lost, beaten=battle.beaten and _shown_change(game, battle.beaten)
        )
    return replace(_shown_change(game, result), battle=battle)


def odds(game: Game, choice: Choice) -> OptionOdds:
    """Whoever has the best chance makes the roll."""
    option, ship = option_named(game, choice.what), game.ship
    best = max((_odds_for(ship, option, member) for member in ship.design.crew), key=lambda each: each.chance)
    results = ((option.then, best.chance), (option.otherwise, 1 - best.chance))
    death = fsum(p * _death(game, option, result) for result, p in results if result)
    otherwise = option.otherwise and _shown_result(game, option.otherwise)
    return replace(best, then=_shown_result(game, option.then), otherwise=otherwise, death=death)


def _death(game: Game, option: Option, result: Result) -> float:
    if not result.days:
        return 0.0
    trial = game.copy()
    trial.voyage.food = max(0, game.voyage.food + (result.food - option.rations) * game.mouths)
    trial.ship.faults = {} if result.ship == "overhauled" else game.ship.faults
    return death_chance(trial, trial.ship, {result.days: 1.0})


def perform(game: Game, choice: Choice, log: Log) -> None:
    run, voyage, option, terms = (
        run_of(game),
        game.voyage,
        option_named(game, choice.what),
        odds(game, choice),
    )
    voyage.credits -= option.price
    voyage.food -= option.rations * max(1, game.mouths)
    remove_fuel(game, option.loads)
    member = game.ship.design.roster.get(terms.who)
    roll: TraitRoll | D20Roll | None = None
    passed = None
    if member:
        trait = option.roll in _TRAITS
        dice = game.dice
        roll = (
            _trait_check(game.ship, option, member).roll(dice) if trait else roll_d20(dice, terms.modifiers)
        )
        passed = roll.total >= terms.target
    elif option.roll:
        passed = game.dice.percent(option.target)
    log.append(
        OptionTried(run.story, option.id, option.label, terms.who, terms.chance, passed, terms.target, roll)
    )
    result = option.otherwise if passed is False and option.otherwise else option.then
    apply_change(game, result, member, log)
    run.story = ""
    if result.battle and not game.outcome and voyage.day <= last_day(game):
        battles.begin(game, result.battle, log)
