"""A run's events in play: which one comes next, and whether the ship has what it needs."""

from game.rules.cards import is_bad
from game.rules.design import SENSORS, SHIELDS
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.run import sector_setup, sites
from game.rules.run.changes import spare_part
from game.rules.run.deck_edits import deck_of
from game.rules.run.pursuit import campaign_of, run_of
from game.rules.run.run_events import StoryBegan
from game.rules.run.stories import Need, Option, Story
from game.rules.ship import Ship

_PARTS = {
    "hold": "cargo",
    "berth": "passengers",
    "armor": "armor",
    "shields": "shields",
    "sensors": "sensors",
}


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
        case "bad_card":
            return any(map(is_bad, deck_of(game)))
        case "marked_card":
            return any(card.marks and not is_bad(card) for card in deck_of(game))
        case "item":
            return bool(game.ship.items)
    if need in _PARTS:
        return any(fitting.part.kind == _PARTS[need] for fitting in design.fittings)
    return any(gun.weapon.family == need for gun in design.guns.values())


def why_unmet(game: Game, need: Need | None) -> str | None:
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
    """Return an event that fits the place and is new to this run, if one is left.

    It is the one on the chart here, or else a sequel if any is due. One charted elsewhere waits there.
    """
    run = run_of(game)
    charted = {site.story: where for where, site in run.sites.items()}
    weighted = [story for story in campaign_of(game).stories for _ in range(story.weight)]
    fitting = [
        story
        for story in sector_setup.stream(game, "story").shuffled(weighted)
        if story.where in settings
        and charted.get(story.id, game.voyage.at) == game.voyage.at
        and sites.fits(game, story)
    ]
    fitting.sort(key=lambda story: (story.id not in charted, not story.flag))
    return next((story for story in fitting if why_unmet(game, story.needs) is None), None)


def begin_unused(game: Game, settings: tuple[str, ...], log: Log) -> bool:
    """Begin an event that fits the place and is new to this run. Return False if none is left."""
    if story := unused_story(game, settings):
        begin(game, story, log)
    return story is not None


def current(game: Game) -> Story:
    return campaign_of(game).story[run_of(game).story]


def option_named(game: Game, name: str) -> Option:
    return next(option for option in current(game).options if option.id == name)
