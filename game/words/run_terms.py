"""Short phrases for a run: the chart's signs, the costs and results of options, and a refit's figures."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace

from game.rules.abilities import Talent
from game.rules.run.refit_choices import RefitOdds
from game.rules.run.run_state import Contract
from game.rules.run.stories import Battle, Change, DeckChange, Result
from game.rules.run.story_choices import OptionOdds
from game.rules.run.yard import Figures
from game.words import chart, terms

SIGNS = {
    "quiet": "quiet",
    "signal": "a signal",
    "unknown": "no news",
    "hostile": "hostiles",
    "ace": "an ace",
    "exit": "the way out",
    "cache": "a cache",
}
SIGN_MEANINGS = {
    "quiet": "Nothing more waits here.",
    "signal": "An event: someone has something to offer or to ask.",
    "unknown": "A fight or an event.",
    "hostile": "A fight, for bounties, a card and the prize that is shown.",
    "ace": "A hard fight to the end, for a rare part and any other prize that is shown.",
    "exit": "A port, and then the sector's boss.",
    "cache": "Two prizes that nobody guards, off the direct way.",
}
SKILLS = {"piloting": "Piloting", "repair": "Repair", "dex": "DEX", "mnd": "MND", "sensors": "Sensors"}

_CREW = {
    "hurt": "someone hurt",
    "lost": "someone lost",
    "healed": "the hurt healed",
    "joins": "a recruit",
    "robot": "a robot",
}
_SHIP = {
    "damaged": "a system damaged",
    "overhauled": "all mended and loaded",
    "stripped": "lose your cheapest part",
    "emptied": "lose an item",
}
_DECK: dict[DeckChange, str] = {
    "loses_highest": "lose your highest card",
    "loses_lowest": "lose your lowest card",
    "loses_marked": "lose a marked card",
    "cleansed": "every bad card goes",
    "raised": "every card up a rank",
    "lowered": "every card down a rank",
}
_LOSSES = {
    "damaged": "a system damaged",
    "stripped": "lose a part",
    "emptied": "lose an item",
    "loses_highest": "lose a card",
    "loses_lowest": "lose a card",
    "loses_marked": "lose a card",
    "lowered": "ranks lowered",
}
_FIGURES = {
    "hull": "hull",
    "ac": "AC",
    "agility": "Agility",
    "shields": "shields",
    "sensors": "Sensors",
    "firepower": "firepower",
    "fuel": "fuel",
    "tons": "tons",
    "seats": "seats",
    "bunks": "bunks",
}


def amounts(credits: int, food: int, fuel: int, hull: int, days: int, delay: int) -> list[str]:
    facts = [
        credits and f"{credits:+,} cr",
        food and f"{food:+} days' food",
        fuel and f"{fuel:+} fuel",
        hull and f"{hull:+} hull",
        days and f"{terms.count(days, 'day')} lost",
        delay and f"{delay:+} " + ("day's lead" if abs(delay) == 1 else "days' lead"),
    ]
    return [fact for fact in facts if fact]


def _new_cards(change: Change) -> str:
    if not change.cards:
        return ""
    marked = f" marked {change.marked}" if change.marked else ""
    return f"gain {' '.join(map(terms.card, change.cards))}{marked}"


def _rewards(change: Change) -> list[str]:
    first, second = (chart.prize(reward).phrase for reward in (change.reward, change.also))
    return [f"{first} and another"] if first and first == second else [first, second]


def _sequel(change: Change, helps: Collection[str]) -> str:
    if change.hint:
        return change.hint
    return "may help with a boss" if change.flag in helps else "the story goes on" if change.flag else ""


def _gains(change: Change, helps: Collection[str]) -> list[str]:
    if change.ending:
        return ["the game is won" if change.passage else "the game is lost"]
    facts = [
        "the way opens" if change.passage else "",
        "you can jump again" if change.rescue else "",
        *amounts(change.credits, change.food, change.fuel, change.hull, change.days, change.delay),
        "experience" if change.experience else "",
        _CREW.get(change.crew, ""),
        _SHIP.get(change.ship, ""),
        "contracts lost" if change.forfeit else "",
        _DECK[change.deck] if change.deck else "",
        *_rewards(change),
        _new_cards(change),
        change.escort and f"an escort ({change.escort})",
        _sequel(change, helps),
    ]
    return [fact for fact in facts if fact]


def _fight(battle: Battle, helps: Collection[str]) -> str:
    text, foes = "a chase" if battle.vehicle and "escaped" in battle.wins else "a fight", chart.squad(battle)
    text += f" with {foes}" if foes else ""
    # What guards an exit is a boss, and only its first section is softened.
    softened = "first section" if battle.won.passage else "hull"
    odds = [
        battle.vehicle and "the ship stays safe",
        battle.softened and f"{battle.softened}% of its {softened} gone",
        battle.allies and battle.goal != "protect" and f"{len(battle.allies)} more on your side",
        {"player": "you are ambushed", "enemy": "they are ambushed", None: ""}[battle.ambush],
    ]
    if notes := ", ".join(note for note in odds if note and isinstance(note, str)):
        text += f" ({notes})"
    won = [] if battle.won.ending else _gains(replace(battle.won, passage=False, flag="", hint=""), helps)
    text += f" for {terms.listed(won)}" if won else ""
    return f"{text} ({_sequel(battle.won, helps)})" if battle.won.flag or battle.won.hint else text


def result_text(result: Result, helps: Collection[str] = ()) -> str:
    """Say what comes of an option, as the player is told beforehand. `helps` is that of its odds."""
    fight = [_fight(result.battle, helps)] if result.battle else []
    return ", ".join([*_gains(result, helps), *fight]) or "nothing"


def _losses(change: Change, bad_marks: Collection[str]) -> list[str]:
    """List in the shortest phrases the parts of a change that hurt."""
    if change.ending:
        return [] if change.passage else _gains(change, ())
    signed = {name: min(0, getattr(change, name)) for name in ("credits", "food", "fuel", "hull", "delay")}
    facts = [
        terms.count(len(change.cards), "bad card") if change.marked in bad_marks else "",
        _CREW[change.crew] if change.crew in ("hurt", "lost") else "",
        _LOSSES.get(change.ship, ""),
        _LOSSES.get(change.deck or "", ""),
        *amounts(days=change.days, **signed),
        "contracts lost" if change.forfeit else "",
    ]
    return [fact for fact in facts if fact]


def _without_losses(change: Change, bad_marks: Collection[str]) -> Change:
    if change.ending and not change.passage:
        return Change()
    return replace(
        change,
        credits=max(0, change.credits),
        food=max(0, change.food),
        fuel=max(0, change.fuel),
        hull=max(0, change.hull),
        delay=max(0, change.delay),
        days=0,
        forfeit=False,
        cards=() if change.marked in bad_marks else change.cards,
        crew="" if change.crew in ("hurt", "lost") else change.crew,
        ship="" if change.ship in _LOSSES else change.ship,
        deck=None if change.deck in _LOSSES else change.deck,
    )


def at_best(odds: OptionOdds, marks: Mapping[str, Talent]) -> tuple[list[str], list[str]]:
    """List in short phrases what an option gains if all goes well, the prizes first, and what it loses."""
    prizes, rest, losses = Counter[str](), list[str](), list[str]()
    bad_marks = [name for name, mark in marks.items() if mark.harmful]
    for change in (odds.then, *([odds.then.battle.won] if odds.then.battle else [])):
        for reward in filter(None, (change.reward, change.also)):
            prizes[f"the {reward} mark" if reward in marks else chart.prize(reward).phrase] += 1
        prizes.update(["an escort"] if change.escort else [])
        rest += _gains(replace(_without_losses(change, bad_marks), reward="", also="", escort=""), odds.helps)
        losses += _losses(change, bad_marks)
    return [prize if n == 1 else f"{prize} ×{n}" for prize, n in prizes.items()] + rest, losses


def failure_cost(battle: Battle, helps: Collection[str]) -> str:
    """Say what it costs to survive a fight without winning it. The text is empty if nothing."""
    return ", ".join(_gains(battle.lost, helps))


def cost(odds: OptionOdds) -> str:
    """Say what an option costs whatever comes of it. The text is empty if nothing."""
    costs = [
        odds.price and terms.credits(odds.price),
        odds.rations and f"{odds.rations} days' food",
        odds.loads and f"{odds.loads} fuel",
    ]
    return terms.listed(each for each in costs if each)


def roll(odds: OptionOdds) -> str:
    """Return the chance and whose skill it is, as `65% (Lisle, MND)`; empty if nothing is rolled."""
    if not odds.roll:
        return ""
    return terms.percent(odds.chance) + (f" ({odds.who}, {SKILLS[odds.roll]})" if odds.who else "")


def _shown(figures: Figures, name: str) -> str:
    return f"{getattr(figures, name):g}"


def refit(odds: RefitOdds) -> str:
    """Return the figures that change."""
    before, after = odds.before, odds.after
    changes = [
        f"{word} {_shown(before, name)} to {_shown(after, name)}"
        for name, word in _FIGURES.items()
        if getattr(before, name) != getattr(after, name)
    ]
    return ", ".join([*changes, f"{after.slots_used} of {after.slots} slots"])


def load(contract: Contract) -> str:
    if contract.kind == "passengers":
        return terms.count(contract.size, "passenger")
    return terms.count(contract.size, "ton") + (" of contraband" if contract.kind == "contraband" else "")


def lead(days: int) -> str:
    return f"{terms.count(days, 'day')} ahead of the fleet" if days > 0 else "behind the fleet's line"
