"""Rounds that are really played, for the part of a forecast that triggers make too tangled to reckon.

Each round is played twice on the same dice, with the triggers and without. The reckoned figures are
moved by what differs, so a trigger that seldom matters adds little noise.
"""

from collections import Counter
from dataclasses import replace
from statistics import fmean

from game.rules.abilities import Action, Trigger
from game.rules.design import with_granted
from game.rules.dice import EvenStream
from game.rules.event_log import Log
from game.rules.fight import hands, planning, resolve, standard_round
from game.rules.fight.events import Triggered
from game.rules.fight.fates import Fate
from game.rules.fight.foiling import spoil_margin
from game.rules.fight.plan import Plan
from game.rules.fight.stance import is_blow
from game.rules.fight.state import HULL_TAGS, Combatant, Fight
from game.rules.fight.triggers import MOST_ACTIONS
from game.rules.vocabulary import TAGS

_SAMPLES = ((40, 23), (120, 5))
"""For a fight with at most so many guns, so many rounds are played. For a larger one, none is."""
_TELLING = ("damage", "mend", "fire", "gain", "lose", "break", "jam", "repair", "grow")
_IN_TURNS = (
    "jam", "jammed", "turn_start", "turn_end", "hit", "miss", "kill", "capture", "struck", "blocked",
    "damaged", "wound",
)  # fmt: skip
_SETTLED = frozenset(tag for tag, info in TAGS.items() if info.scope in ("ship", "card", "hand")) - HULL_TAGS
"""The tags that cannot change once the cards are shown."""


def _tells(trigger: Trigger) -> bool:
    if trigger.on in _IN_TURNS:
        return any(action.kind in _TELLING for action in trigger.do)
    return trigger.on == "card" and any(action.kind == "fire" for action in trigger.do)


def _unreckoned(action: Action) -> bool:
    """Whether an action of an intent bears on the round in a way that the preview leaves out."""
    return action.kind in ("damage", "fire") and not is_blow(action)


def sample_count(fight: Fight) -> int:
    guns = sum([len(ship.design.guns) for ship in fight.fighting()])
    return next((count for most, count in _SAMPLES if guns <= most), 0)


def needs_samples(fight: Fight) -> bool:
    """Whether a round whose cards are shown holds anything that the preview cannot reckon."""
    ships = fight.fighting()
    actions = [action for ship in ships if ship.intent for action in ship.intent.do]
    triggers = [
        each.trigger
        for ship in ships
        for listeners in ship.design.listeners.values()
        for each in listeners
        if each.trigger.when & _SETTLED <= ship.tags
    ]
    done = [*actions, *(action for trigger in triggers for action in trigger.do)]
    granted = with_granted([action.talent for action in done if action.talent])
    triggers += [*fight.rules.triggers, *(trigger for owner in granted for trigger in owner.triggers)]
    return (any(map(_unreckoned, actions)) or any(map(_tells, triggers))) and sample_count(fight) > 0


def played(fight: Fight, plan: Plan, log: Log) -> None:
    """Commit a plan and play its round, in place. A trigger that asks for a card gets the usual one."""
    planning.lay_down(fight, plan, log)
    _play_out(fight, log, plainly=False)


def _play_out(fight: Fight, log: Log, *, plainly: bool) -> None:
    """Play a round whose cards are laid. Played `plainly`, it has only what the preview reckons with."""
    if plainly:
        fight.pending = tuple([task for task in fight.pending if task.action.kind != "fire"])
    while fight.ending is None and (fight.pending or fight.queue):
        if fight.phase == "choose":
            resolve.answer(fight, hands.usual_pick(fight.actor, fight.pending[0].action), log)
        elif fight.pending:
            resolve.run_queue(fight, log)
        else:
            if plainly and fight.phase == "stations":
                _make_plain(fight)
            standard_round.advance(fight, log)


def _make_plain(fight: Fight) -> None:
    for ship in fight.fighting():
        ship.queued = MOST_ACTIONS + 1
        if (intent := ship.intent) and any(map(_unreckoned, intent.do)):
            ship.intent = replace(intent, do=tuple([each for each in intent.do if not _unreckoned(each)]))


def _result(before: Combatant, after: Combatant) -> Fate:
    """The fate of a ship in one round that was played, so that each chance is 1 or 0."""
    lost = after.lost - before.lost
    out = after.status in ("destroyed", "captured") or after.stage > before.stage
    wounded = out or after.wounds > before.wounds or after.wounds_taken > before.wounds_taken
    return Fate(lost, out, out or 0 < spoil_margin(before) <= lost, wounded)


def _chance(reckoned: float, rounds: list[tuple[float, float]]) -> float:
    """Return a chance with the triggers. Each round says whether it came about without them, and with."""
    kept, gained = ([real for bare, real in rounds if bare == case] for case in (1, 0))
    chance = reckoned * fmean(kept or [1]) + (1 - reckoned) * fmean(gained or [0])
    # So few rounds must not argue a danger away altogether, nor make a hope certain.
    return min(1 - (1 - reckoned) / len(rounds), max(reckoned / len(rounds), chance))


def _with_triggers(fate: Fate, hull: int, rounds: list[tuple[Fate, Fate]]) -> Fate:
    out = _chance(fate.out, [(bare.out, real.out) for bare, real in rounds])
    more = fmean([real.loss - bare.loss for bare, real in rounds])
    return fate._replace(
        loss=max(fate.loss / len(rounds), fate.loss + more, (out - fate.captured) * hull),
        out=out,
        stopped=max(out, _chance(fate.stopped, [(bare.stopped, real.stopped) for bare, real in rounds])),
        wound=max(out, _chance(fate.wound, [(bare.wound, real.wound) for bare, real in rounds])),
    )


def corrected(start: Fight, plan: Plan, fates: dict[str, Fate]) -> tuple[dict[str, Fate], dict[str, float]]:
    """Return reckoned fates with what the triggers add, and by name the chance that each is set off."""
    count, set_off = sample_count(start), Counter[str]()
    results: dict[str, list[tuple[Fate, Fate]]] = {name: [] for name in fates}
    laid, opening = start.copy(), Log()
    planning.lay_down(laid, plan, opening)
    for number in range(count):
        whole, plain, log = laid.copy(), laid.copy(), Log(opening)
        whole.dice, plain.dice = EvenStream.of(number, count), EvenStream.of(number, count)
        _play_out(whole, log, plainly=False)
        _play_out(plain, Log(), plainly=True)
        set_off.update({event.source: 1 for event in log if isinstance(event, Triggered)})
        for name, rounds in results.items():
            ship = start.ships[name]
            rounds.append((_result(ship, plain.ships[name]), _result(ship, whole.ships[name])))
    found = {
        name: _with_triggers(fate, start.ships[name].hull, results[name]) for name, fate in fates.items()
    }
    return found, {source: times / count for source, times in set_off.items()}
