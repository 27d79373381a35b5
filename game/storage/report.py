"""What is said of a stored game: its line among the slots, and its report once it is over."""

from datetime import datetime
from textwrap import fill
from typing import Any

from game.rules import engine
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.run.deck_edits import deck_of
from game.rules.travel.travel_events import Jumped
from game.storage.fingerprint import fingerprint
from game.storage.history import GameResult
from game.words import deck_words, situation, terms, variant_words
from game.words.endings import ending
from game.words.voyage.travel_words import MISHAPS


def _place(game: Game) -> str:
    voyage = game.voyage
    if voyage.sector is None:
        return f"fight {game.tally.fights}"
    here = voyage.system.name if voyage.system else f"deep space {voyage.number(voyage.at)}"
    return f"{here}, {voyage.sector.name}" if voyage.sector.name else here


def summary(game: Game) -> dict[str, Any]:
    date = variant_words.variant_of(game.scenario).daily[:200]
    return {
        "title": game.scenario.name[:200],
        "ship": game.ship.name[:200],
        "place": _place(game)[:200],
        "day": game.voyage.day,
    } | ({"daily": date} if date else {})


def stops(before: Game | None, after: Game, events: Log) -> tuple[str, ...]:
    """Return what a decision adds to the route: each jump's end, and the first place on each map."""
    route = []
    for jump in (event for event in events if isinstance(event, Jumped)):
        misses = [word for name, word in MISHAPS.items() if getattr(jump, name)]
        route.append(f"{jump.system or 'deep space'} ({', '.join([jump.arrived, *misses])})")
    sector = after.voyage.sector
    if sector and (before is None or before.voyage.sector != sector):
        system, heading = after.voyage.system, f"{sector.name}: " if sector.name else ""
        route.append(f"{heading}{system.name if system else 'deep space'} ({after.voyage.at})")
    return tuple(route)


def result(
    game: Game, decisions: int, advised: bool, first_try: bool = False, hashed: str = ""
) -> GameResult:
    """Sum up a game that is over. `hashed` is its scenario's fingerprint, if that is known already."""
    outcome, campaign = game.outcome, game.scenario.campaign
    assert outcome
    variant = variant_words.variant_of(game.scenario)
    return GameResult(
        title=game.scenario.name,
        ship=game.scenario.player.design.name,
        seed=game.seed,
        won=outcome.won,
        ending=ending(outcome, engine.view(game)),
        score=outcome.score,
        stars=outcome.stars,
        day=game.voyage.day,
        decisions=decisions,
        ended=datetime.now().timestamp(),
        advised=advised,
        difficulty=campaign.difficulty.name if campaign else None,
        fingerprint=hashed or fingerprint(game.scenario),
        practice=game.scenario.practice,
        rules=game.rules.name,
        reason=outcome.reason,
        level=variant.level,
        twists=tuple(twist.name for twist in variant.twists),
        daily=variant.daily,
        first_try=first_try,
        packs=variant.packs,
        star_map=variant.star_map,
    )


def verdict(result: GameResult) -> str:
    stars = f", {terms.count(result.stars, 'star')}" if result.stars else ""
    advised = ", with advice" if result.advised else ""
    return f"{'Won' if result.won else 'Lost'}{advised}. {result.ending} Score {result.score:,}{stars}."


def text(game: Game, result: GameResult, route: tuple[str, ...]) -> str:
    assert game.outcome
    ship, design, tally = game.ship, game.ship.design, game.tally
    counts = {"fight": tally.fights, "round": tally.rounds, "jump": tally.jumps, "day": result.day}
    faults = [f"{system} {fault}" for system, fault in ship.lasting_faults.items()]
    goals = zip(game.scenario.bonuses, game.outcome.bonuses, strict=False)
    deck = deck_of(game)
    rows = {
        "Rules": [
            ", ".join(filter(None, [game.rules.name, result.difficulty, variant_words.set_up(game.scenario)]))
        ],
        "In force": variant_words.lines(game.scenario),
        "Content": [f"fingerprint {result.fingerprint}"],
        "Ended": [f"{datetime.fromtimestamp(result.ended):%Y-%m-%d %H:%M}, {_place(game)}"],
        "Goals": [f"{situation.bonus(bonus)}: {'met' if met else 'missed'}" for bonus, met in goals],
        "Ship": [
            ", ".join([ship.name, design.chassis.name, f"hull {ship.hull} of {ship.max_hull}", *faults])
        ],
        "Parts": [
            ", ".join(f"{'fixed ' if f.mount == 'fixed' else ''}{f.part.name}" for f in design.fittings)
        ],
        "Talents": [", ".join(talent.name for talent in design.traits)],
        "Deck": [f"{deck_words.size(deck)}: {deck_words.listed(deck)}" if deck else ""],
        "Items": [", ".join(item.name for item in ship.items)],
        "Crew": [f"{member.name}: {terms.crew(member)}" for member in design.crew],
        "Fallen": [", ".join(game.story_state.fallen if game.story_state else ())],
        "Record": [
            ", ".join(terms.count(n, thing) for thing, n in counts.items() if n),
            f"{terms.count(tally.kills, 'ship')} destroyed, {tally.captures} taken",
        ],
        "Route": list(route),
    }
    # The seed is never wrapped, so that it can be copied.
    lines = [result.title, "", fill(verdict(result), 76), "", f"{'Seed':9}{result.seed}"]
    for heading, texts in rows.items():
        for row, words in enumerate(filter(None, texts)):
            lines.append(
                fill(words, 76, initial_indent=f"{'' if row else heading:9}", subsequent_indent=" " * 11)
            )
    return "\n".join(lines) + "\n"
