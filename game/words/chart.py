"""The chart of a run in words: what waits at a hex, what a call there costs, and who may contest a climb."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.rules.game_state import View
from game.rules.queries.about_sector import ClimbThreats
from game.rules.queries.detours import Detour
from game.rules.run.pursuit import campaign_of, lead_carried_in, run_of, zone_danger
from game.rules.run.sites import SiteOdds
from game.rules.run.stories import Squad
from game.rules.travel.hexes import Hex
from game.words import terms


class Prize(NamedTuple):
    letter: str
    """What stands for it in a small hex."""
    word: str
    phrase: str


_PRIZES = {
    "talent": Prize("T", "talent", "a talent"),
    "rare": Prize("R", "rare", "a rare part"),
    "upgrade": Prize("U", "upgrade", "an upgrade"),
    "mark": Prize("M", "mark", "a mark for a card"),
    "item": Prize("I", "item", "an item"),
    "card": Prize("C", "card", "a new card"),
    "edit": Prize("E", "edit", "an edit to the deck"),
    "remove": Prize("E", "edit", "a card removed"),
    "copy": Prize("E", "edit", "a card copied"),
    "rank": Prize("E", "edit", "a change of rank"),
    "suit": Prize("E", "edit", "a change of suit"),
    "any": Prize("A", "reward", "a reward"),
}

SAFE_AND_POOR = "The suggested route is the safe one, and the poor one."


def prize(kind: str) -> Prize:
    """Return the words for a kind of reward, or for one that is given by its name."""
    return _PRIZES.get(kind) or Prize("A", "reward", kind)


def prizes(site: SiteOdds) -> str:
    return terms.listed(prize(kind).phrase for kind in site.prizes)


def ships(names: Sequence[str]) -> list[str]:
    """Name each model once, with its number if there are several."""
    return [name if n == 1 else f"{n} x {name}" for name, n in Counter(names).items()]


def present(names: Sequence[str], hidden: object) -> str:
    """List the ships that begin a fight. Those that hide are neither named nor counted."""
    return terms.listed([*ships(names), *(["something hidden"] if hidden else [])])


def latecomers(names: Sequence[str], arrives: int) -> str:
    """Say who arrives late, such as `Magpie in round 3`. The text is empty if nobody does."""
    return f"{terms.listed(ships(names))} in round {arrives}" if names else ""


def squad(site: SiteOdds | Squad) -> str:
    """Say who fights, such as `Tinker and something hidden, then Magpie in round 3`."""
    parts = present(site.ships, site.hidden), latecomers(site.late, site.arrives)
    return ", then ".join(filter(None, parts))


def waiting(site: SiteOdds) -> str:
    """Say in a phrase all that is known to wait at a hex."""
    if site.story:
        return f"the next part of a story, {site.story}"
    if foes := squad(site):
        return f"{foes}, for {prizes(site)}" if site.prizes else foes
    return prizes(site)


def extra(detour: Detour) -> str:
    """Say what a detour adds to the suggested route, such as `+1 jump, 8 days`."""
    if detour.jumps <= 0:
        return "no extra jump"
    return f"+{terms.count(detour.jumps, 'jump')}, {terms.count(detour.days, 'day')}"


def cost(detour: Detour) -> str:
    there, last = (
        terms.count(days, "day") if days > 0 else "none" for days in (detour.lead, detour.exit_lead)
    )
    return f"{extra(detour)}; lead on the fleet {there} there, and {last} at the exit"


def carrying(view: View) -> str:
    """Say what becomes of the lead at this sector's exit. The text is empty in the last sector."""
    campaign = campaign_of(view)
    rules = campaign.pursuit
    if run_of(view).leg + 1 == len(campaign.stages) or not (rules.carried and rules.most_carried):
        return ""
    share = "" if rules.carried == 100 else f", at {rules.carried}%"
    return f"Up to {rules.most_carried} days of lead carry into the next sector{share}."


def carried_in(view: View) -> str:
    """Add to a new sector's lead how much of it comes from the last. The text is empty if none does."""
    days = lead_carried_in(view)
    return f", {days} of them carried over" if days > 0 else f", after {-days} lost before" if days else ""


def climb(threats: ClimbThreats) -> str:
    """Say who may contest a climb, and how far up. The text is empty if nobody may."""
    locals_ = "pickets, who stay until you win or jump" if threats.pickets else "local ships"
    fleet = "the fleet, which pays nothing" + (" and leaves a bad card" if threats.bad_card else "")
    foes = [
        f"{chance}% {who}" for chance, who in ((threats.locals, locals_), (threats.fleet, fleet)) if chance
    ]
    start = f" {terms.count(threats.hours, 'hour')} up" if threats.hours else " on the way"
    return f"a fight{start}: {', or '.join(foes)}" if foes else ""


def zone_warning(view: View, where: Hex) -> str:
    """Say what a hex's danger zone does. The text is empty if it has none."""
    danger = zone_danger(view, where) if view.run else 0
    return f"Danger zone: fights +{danger}%." if danger else ""


def star_map_help(view: View) -> list[str]:
    """Explain what only the chart of a star map has. The list is empty for any other."""
    campaign = campaign_of(view)
    if not campaign.stretches:
        return []
    return [
        f"This is a stretch of {campaign.variant.star_map}, turned to be flown from left to right, with the "
        "map's own hex numbers. ∩ depots sell unrefined fuel cheaply, with no delay. z is an amber zone, "
        f"and Z a red one. They add {campaign.pursuit.amber} and {campaign.pursuit.red} points to the "
        "chance of a fight on the climb, and of one under a ?."
    ]
