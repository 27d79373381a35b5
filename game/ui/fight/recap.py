"""An exchange of fire in few words: one sentence for each ship that was shot at."""

from game.rules.event_log import Event, Log
from game.rules.fight import events
from game.rules.game_state import View
from game.ui.kit.canvas import width_of
from game.ui.kit.text_fit import shorten
from game.words import terms
from game.words.narration import tell, without_renewals
from game.words.told import Told, Tone

ON_THE_TABLE = (events.Declared, events.IntentBegun, events.Worked, events.Shielded, events.SetMade)
"""The events of a standard round that the table itself shows, and the strip of log leaves out."""

ON_A_ONE_CARD_TABLE = (events.SpeedSet, events.Piloting, events.CardPlayed)
"""Likewise, those of a one-card round."""

_UNTOLD = (events.FightEnded, events.NoShot, events.Triggered)
"""The events that a recap leaves out. What a trigger does is told by the events that follow it."""

_NAME = 24
_NAMED = 3
_NAMED_WIDTH = 44
"""More enemies than this are counted, as are those whose names are longer than this together."""


def _are_many(names: tuple[str, ...]) -> bool:
    return len(names) > _NAMED or (len(names) > 1 and width_of("".join(names)) > _NAMED_WIDTH)


def _ship_harmed(event: Event) -> str:
    match event:
        case events.Attack() | events.Damaged():
            return event.target
        case events.Wound() | events.SystemLost() | events.Breach() | events.ShipOut(status="destroyed"):
            return event.ship
    return ""


def _ours(name: str, view: View) -> bool:
    ship = view.fight.ships.get(name) if view.fight else None
    return name == view.player.name or (ship is not None and ship.side == "player")


def _source(suffered: Log, mine: bool) -> str:
    """Say where a ship's damage came from, if one short phrase is true of all of it."""
    harms = [
        e for e in suffered if isinstance(e, events.Attack | events.Breach | events.Damaged) and e.damage
    ]
    if any(isinstance(harm, events.Breach) for harm in harms):
        return ""
    causes = {e.source if isinstance(e, events.Damaged) and e.ship == e.target else e.ship for e in harms}
    if mine and len(causes) == 1:
        return f" from {shorten(causes.pop(), _NAME)}"
    shots_only = all(isinstance(harm, events.Attack) for harm in harms)
    return f" from {len(harms)} hits" if shots_only and len(harms) > 1 else ""


def _sum_up(name: str, suffered: Log, view: View) -> Told:
    mine, short = name == view.player.name, shorten(name, _NAME)
    ours = _ours(name, view)
    shots = [event for event in suffered if isinstance(event, events.Attack)]
    hits = [shot for shot in shots if shot.hit]
    damage = sum(
        event.damage
        for event in suffered
        if isinstance(event, events.Attack | events.Breach | events.Damaged)
    )
    broken = [e.system for e in suffered if isinstance(e, events.Wound | events.SystemLost) and e.system]
    s, results = "" if mine else "s", []
    if damage:
        results.append(f"take{s} {damage}{_source(suffered, mine)}")
    if any(isinstance(event, events.ShipOut) for event in suffered):
        results.append("are destroyed" if mine else "is destroyed")
    elif systems := list(dict.fromkeys(broken)):
        what = f"the {terms.listed(systems)}" if len(systems) <= 1 + 3 * mine else f"{len(systems)} systems"
        results.append(f"lose{s} {what}")
    if results:
        return Told(f"{'You' if mine else short} {' and '.join(results)}.", "bad" if ours else "good")
    whom = "you" if mine else short
    tone: Tone = "plain" if ours else "warn"
    if hits:
        return Told(f"{terms.count(len(hits), 'hit')} on {whom}, and no hull lost.", tone)
    return Told(f"{terms.count(len(shots), 'shot')} {'misses' if len(shots) == 1 else 'miss'} {whom}.", tone)


def recap(log: Log, view: View) -> list[Told]:
    """Tell some events briefly, leaving out what the picture or the result banner shows."""
    suffered: dict[str, Log] = {}
    for event in log:
        suffered.setdefault(_ship_harmed(event), []).append(event)
    repairs = [event for event in log if isinstance(event, events.Repair) and event.ship == view.player.name]
    joined = [e for e in log if isinstance(e, events.Joined) and not _ours(e.ship, view)]
    out = {event.ship for event in log if isinstance(event, events.ShipOut)}
    failures, told = [repair for repair in repairs if not repair.passed], []
    for event in without_renewals(log):
        name = _ship_harmed(event)
        if name and len(suffered[name]) > 1:
            told += [_sum_up(name, suffered[name], view)] if event is suffered[name][0] else []
        elif isinstance(event, events.FightStarted) and (event.text or _are_many(event.enemies)):
            told.append(Told(event.text or f"A fight with {len(event.enemies)} ships.", "heading"))
        elif len(joined) > 1 and event in joined:
            told += (
                [Told(f"{len(joined)} more enemies join the fight.", "warn")] if event is joined[0] else []
            )
        elif len(failures) > 1 and event in failures:
            told += [Told(f"{len(failures)} repairs fail.")] if event is failures[0] else []
        elif isinstance(event, events.Foiled) and event.ship in out:
            continue
        elif not isinstance(event, _UNTOLD) and (sentence := tell(event, view)):
            told.append(sentence)
    return told
