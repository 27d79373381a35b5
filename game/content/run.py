"""The run as a scenario: a starting ship, a difficulty, and all the content that it may meet."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from typing import TypeVar

from game.content.assets import read_asset
from game.content.catalog import catalog
from game.content.errors import ContentError, Problem
from game.content.run_files import legs, settings, stories
from game.content.spelling import Index
from game.rules.design import Design
from game.rules.run.campaign import Campaign, Difficulty, Names
from game.rules.run.stories import models_named
from game.rules.scenario import Entry, Scenario

T = TypeVar("T")


@dataclass(frozen=True)
class StartingShip:
    name: str
    text: str
    design: Design
    credits: int
    food: int


def starting_ships() -> list[StartingShip]:
    """The default first."""
    models = catalog().models
    return [
        StartingShip(s.ship, models[s.ship].text, models[s.ship], s.credits, s.food)
        for s in settings().starts
    ]


def difficulties() -> list[Difficulty]:
    """From the easiest up."""
    return list(settings().difficulties)


def default_difficulty() -> str:
    return settings().difficulty


def daily_seed(day: date) -> str:
    """The same for everyone on a date."""
    return f"daily-{day.isoformat()}"


def _pick(what: str, name: str, known: Index[T]) -> T:
    if (found := known.get(name)) is None:
        raise ContentError([Problem(f"--{what}", 0, 0, known.unknown(what, name))])
    return found


def _sharpened(design: Design, dex: int) -> Design:
    return replace(design, crew=tuple(replace(member, dex=member.dex + dex) for member in design.crew))


@cache
def _campaign(difficulty: Difficulty) -> Campaign:
    known, figures = catalog(), settings()
    squads = [squad for leg in legs() for squad in (*leg.opening, *leg.squads, *leg.aces, *leg.fleet)]
    enemies, friends = models_named(squads, stories())
    ships = {name: known.models[name] for name in friends}
    ships |= {name: _sharpened(known.models[name], difficulty.enemy_dex) for name in enemies}
    changed = {name: known.models[name] for name in enemies if ships[name] != known.models[name]}
    traits = {trait.name for design in known.models.values() for trait in design.traits}
    return Campaign(
        difficulty=difficulty,
        legs=legs(),
        pursuit=figures.pursuit,
        fights=figures.fights,
        crew=figures.crew,
        market=figures.market,
        score=figures.score,
        names=read_asset("names.yaml", Names),
        stories=stories(),
        opening=figures.opening,
        stranded=figures.stranded,
        cargoes=figures.cargoes,
        ships=ships,
        talents={name: talent for name, talent in known.talents.items() if name not in traits},
        parts={name: part for name, part in known.common_parts.items() if part.kind != "drive"},
        rare_parts=known.rare_parts,
        chassis={name: known.chassis[name] for name in figures.crew.bunks},
        escort=known.temperaments[figures.escort],
        friends=changed,
        needs_working=figures.needs_working,
    )


def run_scenario(ship: str | None = None, difficulty: str | None = None) -> Scenario:
    """None is the default. A name may be typed in any case, with any gaps."""
    figures, starts = settings(), starting_ships()
    start = starts[0] if ship is None else _pick("ship", ship, Index((s.name, s) for s in starts))
    levels = Index((level.name, level) for level in figures.difficulties)
    level = _pick("difficulty", figures.difficulty if difficulty is None else difficulty, levels)
    return Scenario(
        figures.name, catalog().rules["standard"], Entry(start.design), figures.briefing,
        food=start.food, credits=start.credits, campaign=_campaign(level),
    )  # fmt: skip
