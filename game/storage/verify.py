"""Checking a replay by playing it again, and saying whose content it holds."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.problems import quoted
from game.content.spelling import either
from game.rules.design import STOCK_FIELDS, Design
from game.rules.parts import Part
from game.rules.run.dealing import dealt
from game.rules.run.stretches import flown_across
from game.rules.scenario import Scenario
from game.rules.temperament import Temperament
from game.storage import report
from game.storage.errors import StorageError
from game.storage.fingerprint import Stock, fingerprint, identity, stock_items
from game.storage.frames import Frame, digest
from game.storage.playback import Playback, ReplayDiffers, played_again, recorded_frames
from game.storage.replay import Replay, engine_fingerprint
from game.storage.scenario_results import released
from game.words import terms

if TYPE_CHECKING:
    from game.content.content import Content


@dataclass(frozen=True)
class Verdict:
    last: Frame | None
    """The last frame that was played as recorded."""
    problem: str | None = None
    retold: bool = False
    """Whether it was made by a version that told the same choices, dice and results in other details."""


def verify(replay: Replay) -> Verdict:
    """Play a replay from its seed with today's rules and opponents, and compare it with all that it holds."""
    last, retold = None, False
    try:
        recorded = recorded_frames(replay)
        shown = next(recorded, None)
        for frame in played_again(replay):
            if shown and shown.decisions == frame.decisions:
                if shown != frame:
                    if replay.engine == engine_fingerprint() or digest(shown.game) != digest(frame.game):
                        raise ReplayDiffers(replay, frame.decisions, "what it shows is not what happens")
                    retold = True
                shown = next(recorded, None)
            last = frame
    except StorageError as error:
        return Verdict(last, str(error))
    return Verdict(last, None, retold)


def _is_current(content: "Content", item: Stock, scenario: Scenario) -> bool:
    """Say whether something that claims to be the game's own has the figures of this version."""
    from game.content.scenario_builder import models_for

    if isinstance(item, Temperament):
        return item == content.temperaments.get(item.name)
    if not isinstance(item, Design):
        return item == (content.parts if isinstance(item, Part) else content.talents).get(item.name)
    model = models_for(content, scenario.rules).get(item.stock_model)
    # The player's ship never has its model's phases.
    taken = [
        name
        for name in STOCK_FIELDS
        if item.is_stock(name) and (name != "phases" or item != scenario.player.design)
    ]
    return model is not None and all(getattr(item, name) == getattr(model, name) for name in taken)


def _dealt_alike(run: Scenario, replay: Replay) -> Scenario:
    """Return what a replay's seed deals from a run, on the stretches of star map that the replay carries."""
    share, theirs = dealt(run, replay.seed), replay.scenario.campaign
    assert share.campaign and theirs
    charted = all(leg.name in theirs.stretches for leg in share.campaign.legs)
    return flown_across(share, theirs.stretches) if charted else share


def _other_content(content: "Content", replay: Replay, folder: Path) -> str | None:
    from game.content.scenarios import folder_scenarios, shipped_scenarios

    scenario = replay.scenario
    if scenario.campaign:
        from game.content.runs import set_up_again

        if (run := set_up_again(content, scenario)) is None or scenario != _dealt_alike(run, replay):
            return "its ships, events or figures are not those of this version's run"
        if run.seed not in (None, replay.seed):
            return "its seed is not that of the daily run that it claims to be"
        return None
    mark = identity(fingerprint(scenario))
    shipped = [each.scenario for each in shipped_scenarios(content) if each.scenario]
    own = (each.scenario for each in folder_scenarios(content, folder) if each.scenario)
    for whose, scenarios in (("this version's challenge", shipped), ("your file", own)):
        marks = {identity(fingerprint(each)): each for each in scenarios if each.name == scenario.name}
        if mark in marks and marks[mark].plot != scenario.plot:
            return "its goods or prices are not those of this version"
        if mark in marks:
            break
        if marks:
            what = "an earlier edition of" if mark in released() and scenarios is shipped else "not"
            return f"its scenario is {what} {whose} of that name"
    tables = replace(scenario.rules, rounds=replace(scenario.rules.rounds, draws_for_systems=False))
    if tables != content.rules.get(tables.name):
        return "its tables are not those of this version"
    if changed := [item.name for item in stock_items(scenario) if not _is_current(content, item, scenario)]:
        return f'its "{changed[0]}" is not that of this version'
    return None


def notice(content: "Content", replay: Replay, folder: Path) -> str | None:
    """Return a warning if a replay's content differs from this version's, or from a file in `folder`."""
    campaign = replay.scenario.campaign
    if campaign and (packs := campaign.variant.packs):
        named = f"the pack{'s' if len(packs) > 1 else ''} {either(map(quoted, packs), 'and')}"
        return f"This run was made with {named}, so it is not the game's own. It plays by what it carries."
    if other := _other_content(content, replay, folder):
        return f"This replay was made under other rules: {other}. It plays by the figures that it carries."
    if campaign and (name := campaign.variant.star_map):
        return (
            f"This run was flown across the star map {quoted(name)}. It carries its own stretches of that "
            "map, which are checked against no file. The rest is this version's run."
        )
    return None


def _ending(replay: Replay, frame: Frame) -> str:
    if frame.game.outcome is None:
        return "The game is not over."
    return report.verdict(report.result(frame.game, frame.decisions, replay.advised))


def verdict_text(replay: Replay, verdict: Verdict) -> str:
    """Return what `--verify` prints."""
    if verdict.problem or not verdict.last:
        return f"{verdict.problem}\n{_unverified(replay)}"
    decisions = terms.count(len(replay.moves), "decision")
    lines = [
        f"Verified {decisions} of {replay.scenario.name}, seed {replay.seed}.",
        _ending(replay, verdict.last),
        f"The scenario's fingerprint is {fingerprint(replay.scenario)}.",
    ]
    if verdict.retold:
        lines.append(
            "Another version recorded it. Its choices, dice and result are checked, and not its details."
        )
    return "\n".join(lines)


def _unverified(replay: Replay) -> str:
    try:
        playback = Playback(replay)
    except StorageError:
        return "It is not verified."
    watched = playback.frame(playback.last).decisions
    if playback.problem:
        return f"It is not verified, and can be watched only as far as decision {watched}."
    return "It is not verified. It can still be watched to its end, as it was recorded."
