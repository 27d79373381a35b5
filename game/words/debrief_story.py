"""Why a game was won or lost, in two sentences."""

from collections.abc import Sequence

from game.ai import game_review
from game.ai.decision_review import Moment
from game.ai.game_review import Debrief
from game.rules.choice import Choice, Verb
from game.rules.fight.events import Attack
from game.rules.game_state import View
from game.rules.queries import about_game
from game.rules.run.run_events import ShipChanged
from game.words import debrief_boss, terms
from game.words.terms import percent

_LOSSES = {
    "destroyed": "{ship} was destroyed",
    "captured": "{ship} was captured",
    "enemy_survived": "The fight ended with an enemy unbeaten",
    "prize_destroyed": "{target}, which was wanted whole, was destroyed",
    "prize_escaped": "{target} got away",
    "ward_lost": "{target} was lost",
    "ward_abandoned": "You left {target} behind",
    "starved": "The food ran out, and the crew starved",
    "suffocated": "The air ran out",
    "adrift": "{ship} was left adrift",
    "out_of_time": "Time ran out",
    "foreclosed": "The court date passed",
    "surrendered": "You gave up",
    "no_judge": "The judge was lost",
    "dead_end": "The last way to the goal closed",
}
_BATTERED = 0.7
"""A ship that begins its last fight with less than this share of its hull is said to have."""
_SURPRISING = 3
"""A shot is told as luck only if its damage was this far from what could be expected of it."""
_LIKELY = 0.75
_MOST_NAMED = 2


def story(debrief: Debrief, end: View | None) -> str:
    """Say what happened and why. Without an ending, say how the chance to win has moved."""
    if end is None or end.outcome is None:
        return f"{_so_far(debrief.moments)} {_faults(debrief)}"
    if end.outcome.won:
        return f"{_how_won(debrief.moments, end)} {_why_won(debrief)}"
    return f"{_how_lost(debrief.moments, end, end.outcome.reason)} {_why_lost(debrief)}"


def place(view: View) -> str:
    system = view.voyage.system
    return system.name if system else view.voyage.number(view.voyage.at)


def change(before: float, after: float) -> str:
    if percent(before) == percent(after):
        return f"stayed at {percent(after)}"
    return f"{'rose' if after > before else 'fell'} from {percent(before)} to {percent(after)}"


def telling_shots(moment: Moment) -> list[Attack]:
    """Return the two shots of a round that went furthest the way of its luck, the more telling first."""
    fight = moment.view.fight
    if fight is None:
        return []
    ours = {ship.name for ship in fight.ships.values() if ship.side == "player"}

    def surprise(shot: Attack) -> float:
        size = (shot.rolled if shot.hit else 0) - shot.chance * shot.dice.mean
        size = min(size, shot.damage)  # A high roll that the shields stopped was no luck for either side.
        return size if (shot.ship in ours) == (moment.luck > 0) else -size

    shots = [event for event in moment.events if isinstance(event, Attack) and surprise(event) >= _SURPRISING]
    return sorted(shots, key=surprise, reverse=True)[:2]


def shot(view: View, attack: Attack) -> str:
    """Tell a shot with its odds, as a clause."""
    own = view.player.name
    gun = f"your {attack.weapon}" if attack.ship == own else f"{attack.ship}'s {attack.weapon}"
    target = "you" if attack.target == own else attack.target
    deed = f"hit {target} for {attack.damage}" if attack.hit else f"missed {target}"
    if attack.hit and attack.chance >= _LIKELY and attack.rolled > attack.dice.mean:
        return f"{gun} {deed} (a high roll)"
    return f"{gun} {deed} ({percent(attack.chance)} to hit)"


def _at(moment: Moment, moments: Sequence[Moment]) -> str:
    """Say when a moment was. Its fight is numbered only if there were others."""
    view = moment.view
    if view.fight is None:
        return f"on day {view.voyage.day} at {place(view)}"
    several = any(other.fight not in (0, moment.fight) for other in moments)
    return f"in round {view.fight.round}" + (f" of fight {moment.fight}" if several else "")


def _foes(fight: Sequence[Moment]) -> str:
    """Name the enemies of a fight, those that did most harm first."""
    views = [moment.view.fight for moment in fight if moment.view.fight]
    harm = game_review.suffered(fight)
    seen = dict.fromkeys([*(foe.name for view in views for foe in view.foes(view.player)), *harm])
    names = sorted(seen, key=lambda name: -harm[name])
    if len(names) > _MOST_NAMED:
        return f"{names[0]} and {len(names) - 1} other ships"
    return terms.listed(names) or "an unseen enemy"


def _how_lost(moments: Sequence[Moment], end: View, reason: str) -> str:
    last, fight = moments[-1], game_review.last_fight(moments)
    what = _LOSSES.get(reason, "The game was lost").format(
        ship=end.ship.name, target=about_game.decisive_ship(end)
    )
    if isinstance(last.move, Choice) and last.move.verb == Verb.JUMP:
        return f"{what} on day {end.voyage.day}, after a jump from {place(last.view)}."
    if not fight:
        return f"{what} on day {end.voyage.day} at {place(end)}."
    ship = fight[0].view.player
    battered = f", having begun the fight with {ship.hull} of {ship.max_hull} hull"
    tail = battered if ship.hull < _BATTERED * ship.max_hull else ""
    return f"{what} {_at(last, moments)}, against {_foes(fight)}{tail}."


def _worst(moment: Moment, moments: Sequence[Moment]) -> str:
    assert moment.better
    own, better = percent(moment.better.own), percent(moment.better.other)
    return f"{_at(moment, moments)}, cut your chance from {better} to {own}"


def _why_lost(debrief: Debrief) -> str:
    moments = debrief.moments
    turning = game_review.why_lost(moments)
    moment, at = turning.moment, _at(turning.moment, moments)
    match turning.cause:
        case "mistakes":
            return f"Decisions cost more than the dice: the worst, {_worst(moment, moments)}."
        case "slips":
            chance = f"from {percent(moment.before)} {at}"
            return (
                f"No one decision was clearly wrong, but small losses added up and took your chance {chance}."
            )
        case "bad luck":
            cause = next((f", when {shot(moment.view, each)}" for each in telling_shots(moment)), "")
            return f"Bad luck cost most: your chance {change(moment.before, moment.after)} {at}{cause}."
        case "too weak" if fight := game_review.unbeaten_boss(moments):
            return debrief_boss.shortfall(fight)
        case "outmatched" | "wrong fight":
            chances = [each.before for each in game_review.last_fight(moments)]
            first, best = percent(chances[0]), percent(max(chances))
            outmatched = f"You were outmatched: your chance was {first} as that fight began"
            outmatched += "" if best == first else f" and {best} at best"
            if turning.cause == "wrong fight":
                return f"{outmatched}, and the choice that led there, {at}, was a mistake."
            return f"{outmatched}."
    slid = f"your chance slid from {percent(moment.before)} {at}"
    return f"You were worn down: {slid}, by more than luck or decisions explain."


def _how_won(moments: Sequence[Moment], end: View) -> str:
    ship, tally, dealt = end.ship, end.tally, game_review.dealt(moments)
    if tally.fights == 1 and not tally.jumps:
        took = terms.count(tally.rounds, "round")
    else:
        counts = {"day": end.voyage.day, "fight": tally.fights}
        took = terms.listed(terms.count(n, thing) for thing, n in counts.items() if n) or "no time"
    # What is patched after the last fight would hide how close it was.
    patched = sum(e.hull for last in moments[-1:] for e in last.events if isinstance(e, ShipChanged))
    text = f"{ship.name} won in {took}, with {max(0, ship.hull - patched)} of {ship.max_hull} hull left"
    if len(dealt) < 2:
        return f"{text}."
    ((source, most),) = dealt.most_common(1)
    return f"{text}; {most:,} of its {dealt.total():,} damage came from the {source}."


def _why_won(debrief: Debrief) -> str:
    moments = debrief.moments
    turning = game_review.why_won(moments)
    low = percent(turning.moment.before)
    if turning.cause == "one decision" and (usual := turning.moment.usual):
        rival = "the expert's" if usual.source == "expert" else "the default"
        chances = f"a chance of {percent(usual.own)}, where {rival} gave {percent(usual.other)}"
        return f"One decision did most: your choice {_at(turning.moment, moments)} gave you {chances}."
    if turning.cause == "safe":
        flawless = "" if debrief.mistakes else ", and you made no clear mistake"
        return f"You were always the favourite: your chance was {low} at its lowest{flawless}."
    turned = {
        "skill": "your own decisions did more than the dice to turn it",
        "good luck": "good luck did most to turn it",
        "held on": "it came back with no great help from the dice",
    }[turning.cause]
    start = "began at" if turning.moment is moments[0] else "sank to"
    at = "" if turning.moment is moments[0] else f" {_at(turning.moment, moments)}"
    return f"Your chance {start} {low}{at}, and {turned}."


def _so_far(moments: Sequence[Moment]) -> str:
    moved = f"chance to win {change(moments[0].before, moments[-1].after)}"
    if len(game_review.last_fight(moments)) < len(moments):
        return f"So far, your {moved}."
    dealt, taken = game_review.dealt(moments).total(), game_review.suffered(moments).total()
    return f"Against {_foes(moments)} you dealt {dealt} and took {taken}, and your {moved}."


def _faults(debrief: Debrief) -> str:
    if not debrief.mistakes:
        return "No decision was clearly wrong."
    return f"The costliest decision, {_worst(debrief.mistakes[0], debrief.moments)}."
