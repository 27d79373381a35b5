"""What a choice would bring, as lines that each start with a sign: for, against or aside."""

from game.rules.cards import RANK, SUIT, Card
from game.rules.choice import Choice, Offer
from game.rules.fight import forecast
from game.rules.fight.options import OUTRUN
from game.rules.fight.state import Combatant, Fight
from game.ui.fight import labels
from game.ui.kit.canvas import Line
from game.words import odds_lines, terms


def good(text: str) -> Line:
    return [("+ ", "good bold"), (text, "text")]


def bad(text: str) -> Line:
    return [("- ", "bad bold"), (text, "text")]


def plain(text: str) -> Line:
    return [("· ", "dim"), (text, "dim")]


def _who(names: tuple[str, ...], everyone: int) -> str:
    if len(names) == everyone > 1:
        return "both" if everyone == 2 else f"all {everyone}"
    return (
        terms.listed(labels.shorten(n, 16) for n in names)
        if len(names) < 3
        else f"{len(names)} of {everyone}"
    )


def card_lines(fight: Fight, odds: forecast.CardOdds) -> list[Line]:
    foes, lines = len(fight.foes(fight.player)), []
    if trouble := odds_lines.complication(odds):
        lines.append(bad(trouble))
    if odds.before:
        lines.append(good(f"advantage over {_who(odds.before, foes)}"))
    if odds.after:
        lines.append(bad(f"acts after {_who(odds.after, foes)}"))
    boons: dict[str, list[str]] = {}
    for effect in odds.effects:
        idle_shields = effect.stat == "recharge" and not fight.player.design.shields
        if not (idle_shields or effect.stat == "restore" or effect.stat.startswith("as_")):
            boons.setdefault(effect.source, []).append(terms.effect(effect, conditions=False))
    lines += [good(f"{source}: {', '.join(gains)}") for source, gains in boons.items()]
    if odds.restores:
        lines.append(good(f"restores the {terms.listed(odds.restores)}"))
    idle = [system for system in fight.player.design.guns if system not in odds.guns]
    if idle and foes:
        lines.append(bad(f"cannot fire: {', '.join(idle)}" if odds.guns else "none of your weapons can fire"))
    if odds.silenced:
        lines.append(good(f"no shot at you from {_who(odds.silenced, foes)}"))
    if odds.unknown:
        lines.append(plain(f"face down: {_who(odds.unknown, foes)}"))
    take = "about " * odds.guessed + labels.amount(odds.take)
    return [*lines, plain(f"expect to deal {labels.amount(odds.deal)} damage, and take {take}")]


def sleeve_lines(ship: Combatant, card: Card) -> list[Line]:
    effects = [
        e for index in (ship.rules.index, ship.design.index) for group in index.values() for e in group
    ]
    mine = [e for e in effects if e.when and e.when <= {SUIT[card], "sleeved"}]
    lines = [good(f"{effect.source}: {terms.effect(effect, conditions=False)}") for effect in mine]
    if SUIT[card] == "club":
        lines.append(bad(f"a club: {ship.rules.rounds.clubs[RANK[card]].kind} when it is played"))
    return [*lines, plain("Play it in any later round of this fight, even if the Piloting check fails.")]


def speed_lines(fight: Fight, choice: Choice, odds: forecast.SpeedOdds) -> list[Line]:
    lines = []
    if foes := fight.foes(fight.player):
        fastest = max(foes, key=lambda foe: foe.velocity)
        sum_ = terms.modifiers(odds.modifiers)
        pace = f"The fastest enemy, {labels.shorten(fastest.name, 16)}, makes {fastest.velocity}."
        lines.append([(f"{pace} Piloting d{odds.die}{', ' * bool(sum_)}{sum_}.", "text")])
    if choice.what == "full":
        outrun = labels.chances(forecast.odds(fight, OUTRUN))
        lines.append(
            [(f"Costs the pilot's slot action, and lets you try to outrun: {outrun} a try.", "warn")]
        )
    if odds.snapfire:
        lines.append([(f"Snapfire weapons are at {fight.rules.turns.snapfire:+} beyond short range.", "dim")])
    return [*lines, [("Success lets you choose your card, and each raise draws another.", "dim")]]


def _prospects(foe: Combatant, cases: dict[str, Combatant]) -> list[Line]:
    """What the player's ship would deal to an enemy in each case, and take from it."""

    def row(name: str, damage: list[float]) -> Line:
        return [("  ", "text"), (name, "dim"), ("".join(f"{figure:8.1f}" for figure in damage), "bright")]

    rows = [row("deal", [forecast.threat(ship, foe).damage for ship in cases.values()])]
    if not foe.acted:
        rows.append(row("take", [forecast.threat(foe, ship).damage for ship in cases.values()]))
    heads = "".join(case.rjust(8) for case in cases)
    return [[], [("  ", "text"), ("hull" + heads, "dim")], *rows]


def move_lines(fight: Fight, choice: Choice) -> list[Line]:
    ship, rules = fight.player, fight.rules.turns
    if choice.verb == "hold":
        best = max(fight.foes(ship), key=lambda foe: forecast.threat(ship, foe).damage)
        threat = forecast.threat(ship, best)
        guns = f"the {terms.listed(threat.guns)}" if len(threat.guns) < 4 else f"{len(threat.guns)} weapons"
        shots = f"deal {threat.damage:.1f} with {guns}"
        return [plain("Nothing is rolled."), good(shots) if threat.guns else bad("no weapon has a shot")]
    if choice.verb == "outrun":
        gone = ship.lead + 1 >= rules.lead_to_escape
        return [
            good(
                "win: you are gone"
                if gone
                else f"win: your lead is {ship.lead + 1} of {rules.lead_to_escape}"
            ),
            bad(f"lose: your lead is {max(0, ship.lead - 1)}"),
            plain(f"A lead of {rules.lead_to_escape} takes you out of the fight."),
        ]
    foe, won, lost = fight.ships[choice.target], ship.copy(), ship.copy()
    won.outflanked = won.evading = foe.name
    lost.fumbled = True
    gain = "" if ship.has_advantage(foe) else "advantage, and "
    return [
        good(f"won: {gain}{rules.maneuver:+} to its shots"),
        bad(f"lost: {rules.maneuver:+} to your shots this round"),
        *_prospects(foe, {"won": won, "lost": lost, "steady": ship}),
    ]


def silent_guns(offer: Offer) -> list[Line]:
    shots = [(choice.what, code) for choice, code in offer.items() if choice.verb == "fire"]
    able = {system for system, code in shots if code in (None, "fired")}
    reasons = {system: code for system, code in shots if system not in able}
    return [plain(f"{system}: {labels.briefly(code)}") for system, code in reasons.items()]
