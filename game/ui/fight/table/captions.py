"""The table's sentences: on the place under the cursor, on the plan's outlook, and on the rules in force."""

from collections.abc import Collection, Iterable

from game.rules.abilities import Talent
from game.rules.cards import Card, highest_first, is_bad
from game.rules.design import SENSORS, SHIELDS, with_granted
from game.rules.effects import Effect, Stat
from game.rules.fight.plan import HELM, SLEEVE, Plan
from game.rules.fight.plan_odds import GunOdds, PlanOdds
from game.rules.fight.state import Combatant, Fight
from game.rules.queries import about_build, about_fight, about_plan
from game.rules.queries.turn_forecast import TurnForecast
from game.ui.fight import short_words
from game.ui.fight.draft import Draft
from game.ui.kit.canvas import Line, Span, line_width, width_of, wrap
from game.ui.kit.text_fit import packed
from game.words import abilities, build_words, terms, threats, wants
from game.words import plan as plan_words
from game.words.reasons import REASONS
from game.words.terms import percent
from game.words.threats import rule_text

_WORTH_TELLING = 0.005
_ADDED: tuple[Stat, ...] = ("dice", "damage")
_GRAVE = 0.05
"""The chance of death from which it is shown in reverse."""


def as_many_as_fit(spans: list[Span], width: int, rows: int) -> list[Line]:
    """Wrap as many of some sentences as fit whole. The first is always there."""
    for count in range(len(spans), 0, -1):
        lines = wrap([*((f"{text} ", style) for text, style in spans[: count - 1]), spans[count - 1]], width)
        if len(lines) <= rows or count == 1:
            return lines[:rows]
    return []


def speed_sentence(draft: Draft) -> str:
    speed = draft.plan.speed
    hands = [draft.rules.free_hands(Plan(each)) for each in (speed, "cruise")]
    costs = "takes the pilot's hand" if hands[0] < hands[1] else ""
    facts = ", ".join(filter(None, [wants.stance(draft.fight.rules, speed), costs]))
    return f"{terms.capital(terms.SPEEDS[speed])}: {facts or 'no bonus and no cost'}."


def _stance(draft: Draft, suit: str) -> str:
    """Say what a suit gives at the helm. Shields that hold by themselves are told as this ship has them."""
    rules, ship = draft.fight.rules, draft.ship
    said = wants.stance(rules, suit)
    standby = abilities.effect(Effect("standby"))
    if not ship.has_working(SHIELDS):
        return said.replace(standby, "nothing without shields")
    return said.replace(standby, f"shields stop {ship.design.shields} unmanned")


def _about_helm(draft: Draft) -> list[Span]:
    fight, helm, check = draft.fight, draft.plan.helm, draft.ship.piloting
    suits = {suit: _stance(draft, suit) for suit in ("spade", "heart", "diamond")}
    stuck: list[Span] = []
    if len(draft.rules.helm_cards) < len(draft.cards):
        allowed = terms.listed(dict.fromkeys(terms.card(card.face) for card in draft.rules.helm_cards), "or")
        stuck = [(f"Piloting failed: only the {allowed} can take the helm.", "warn")]
    if helm:
        found = [(f"{terms.capital(plan_words.helm(fight, draft.odds))}.", "bright")]
        if trouble := plan_words.complication(draft.odds, draft.fight.rules):
            found.append((f"♣ {trouble}.", "warn"))
        elif gives := suits.get(helm.suit):
            found.append((f"{terms.SUIT_SIGNS[helm.suit]} {gives}.", "good"))
        if stuck and draft.forced_helm:
            return [*stuck, ("Its digit moves on.", "text"), *found]
        return [*found, *stuck, (speed_sentence(draft), "dim")]
    table = [f"{terms.SUIT_SIGNS[suit]} {gives}" for suit, gives in suits.items() if gives]
    found = [(f"At the helm: {', '.join([*table, '♣ trouble'])}.", "text")]
    if stuck:
        return [*stuck, *found, ("That bars all of this deal but the pilot's lower card.", "dim")]
    found.append(("A high card acts first, and a low one stands off.", "dim"))
    return found + ([(f"Piloting {check.total}: {terms.check_result(check)}.", "dim")] if check else [])


def _damage_chain(gun: GunOdds) -> str:
    """Sum up how a gun's dice come about, such as `3d6 +4 dice ×2 = 14d6.` Empty if a single thing adds."""
    added, whole = gun.terms, gun.dice
    if not (added and whole):
        return ""
    steps = about_build.damage_steps(added, whole)
    totals = {stat: sum(step.amount for step in steps if step.stat == stat) for stat in _ADDED}
    said = [build_words.amount(stat, total) for stat, total in totals.items() if total]
    said += [build_words.amount(step.stat, step.amount) for step in steps if step.stat == "multiplier"]
    return f"{terms.dice(added.weapon)} {' '.join(said)} = {terms.dice(whole)}." if len(steps) > 1 else ""


def _about_station(draft: Draft, station: str) -> list[Span]:
    name, want = terms.capital(station), draft.wants[station]
    if code := draft.rules.closed.get(station):
        return [(f"{name}: {REASONS[code][0].lower()}{REASONS[code][1:]}", "warn")]
    bargain = (f"Wants {wants.want(want)}: {wants.gives(want)}.", "text")
    if blockers := about_fight.jam_blockers(draft.ship) if station == SENSORS else []:
        bargain = (f"{terms.listed(blockers)}: {threats.NO_JAM}", "warn")
    work = (f"{name}: {wants.work(station)}.", "dim")
    if (job := draft.plan.job(station)) is None:
        usual = draft.job_at(station)
        code = draft.rules.why_not_shot(draft.plan, usual) if usual else None
        adds = wants.worth(station, 0).replace("+0", "its worth")
        found = [bargain, (f"Any card adds {adds}.", "dim"), work]
        return [(REASONS[code], "warn"), *found] if code else found
    odds, found = draft.odds.jobs[station], []
    if odds.gun and odds.gun.reason and odds.gun.reason != "no_helm":
        found.append((f"Wasted. {REASONS[odds.gun.reason]}", "bad"))
    if job.aim and draft.fight.rules.stations:
        found.append((f"At {job.target}'s {job.aim}: half damage, and a hit puts it out.", "emp"))
    elif task := plan_words.task(job, jams=odds.jams):
        found.append((f"{terms.capital(task)}.", "bright"))
    if odds.gun and (chain := _damage_chain(odds.gun)):
        found.append((chain, "fire bold"))
    gains = odds.wanted and not blockers
    if job.card and not odds.jams:
        gift = f", {wants.gift(want)}" if gains else ""
        adds = f"{terms.card(job.card.face)}: {wants.worth(station, odds.worth)}{gift}."
        found.append((adds, "good" if gains else "text"))
    return [*found, *([] if gains else [bargain]), work]


def about_place(draft: Draft) -> list[Span]:
    """Describe the place under the cursor in sentences, the weightiest first."""
    if draft.cursor == HELM:
        return _about_helm(draft)
    if draft.cursor == SLEEVE:
        room = terms.count(draft.rules.sleeve_room, "card")
        return [(f"The sleeve keeps {room} for later.", "text"), ("Left alone, it takes the highest.", "dim")]
    return _about_station(draft, draft.cursor)


def _gains(draft: Draft, width: int) -> Line:
    odds, ships = draft.odds, draft.fight.ships
    if odds.range is None:
        return [("With nothing at the helm:", "dim")]
    foes = {name: each for name, each in odds.ships.items() if ships[name].side == "enemy"}
    ends = {name: threats.endings(ships[name], each) for name, each in foes.items()}
    kills = [(chance, verb, name) for name in ends for verb, chance in ends[name].items()]
    return deal_line(draft.fight, sum(each.loss for each in foes.values()), kills, width)


def deal_line(fight: Fight, dealt: float, kills: list[tuple[float, str, str]], width: int) -> Line:
    """Give a plan's damage and its likeliest kills, each of which is a chance, a verb and a name."""
    line: Line = [("Deal ", "dim"), (f"{short_words.amount(dealt):<4}", "good bold" if dealt else "text")]
    room = width - 9
    for chance, verb, name in sorted(kills, key=lambda kill: kill[::2], reverse=True):
        spare = room - len(f" {verb} {percent(chance)} ")
        named = short_words.whole_ship_name(fight, name, spare) if spare >= 5 else ""
        if chance < _WORTH_TELLING or not named:
            break
        line += [
            (f" {verb} ", "dim"),
            (percent(chance), "good bold"),
            (f" {named}", "text"),
        ]
        room = spare - width_of(line[-1][0])
    return line


def cost_line(odds: PlanOdds | TurnForecast, width: int) -> Line:
    guess, calm = ("?", "warn") if odds.guessed else ("", "good")
    death = "bad bold reverse" if odds.death >= _GRAVE else "bad bold" if odds.death else calm
    line = [
        ("Lose ", "dim"),
        (f"{short_words.amount(odds.take) + guess:<4}", "bright bold" if odds.take else calm),
        (" wound ", "dim"),
        (percent(odds.wound), "warn bold" if odds.wound else calm),
        (" death ", "dim"),
        (percent(odds.death), death),
    ]
    if line_width(line) > width:
        line[1] = line[1][0].strip(), line[1][1]
    if line_width(line) > width:
        del line[2:4]
    return line


def _causes(losses: dict[str, int], width: int) -> list[Span]:
    """Name what is sure to cost hull, the heaviest first, and as many of them as fit."""
    named = [f"-{losses[name]} {name}" for name in sorted(losses, key=lambda name: -losses[name])]
    wordings = [" ".join(named[:n]) + ("…" if n < len(named) else "") for n in range(len(named), 0, -1)]
    return [(next((w for w in wordings if width_of(w) <= width), wordings[-1]), "bad")] if named else []


def _extras(draft: Draft, width: int, *, roomy: bool) -> list[Span]:
    odds, rules = draft.odds, draft.fight.rules
    losses = draft.rules.sure_losses(draft.plan, odds)
    found = [(f"♣ {trouble}", "warn")] if (trouble := plan_words.complication(odds, rules)) else []
    if found and not roomy:
        kind = {"distraction": "spoils the aim", "disaster": f"{percent(odds.trouble)} disaster"}
        usual = f"{percent(odds.trouble)} {'all draw' if rules.rounds.draws_for_systems else 'lose a system'}"
        found = [(f"♣ {'trouble' if losses else kind.get(odds.complication or '', usual)}", "warn")]
        width -= line_width(found) + 2
    if draft.rules.shields_at_risk(draft.plan, odds):
        found.insert(0, ("A wound may break the shields" if roomy else "shields at risk", "warn bold"))
    found = [*_causes(losses, width), *found]
    for made in odds.sets:
        found.append((terms.capital(wants.paid_set(rules, made)) if roomy else f"{made}!", "accent bold"))
    for source, chance in odds.triggers.items():
        if source not in losses:
            found.append((f"{source}{'' if chance == 1 else '?'}", "emp"))
    return found + ([("a guess at what is unseen" if roomy else "a guess", "warn")] if odds.guessed else [])


def deck_line(fight: Fight) -> Line:
    cards = sorted(highest_first(fight.player.deck), key=lambda card: card.suit, reverse=True)
    faces = [(f"{terms.card(c.face)} ", "enemy" if c.suit in ("heart", "diamond") else "text") for c in cards]
    return [("In the deck: ", "dim"), *(faces or [("nothing, so the discards come next", "dim")])]


def outlook(draft: Draft, width: int, rows: int) -> list[Line]:
    """Forecast the plan: what it deals and costs and why, its sets and triggers, and what is left to draw."""
    lines, rows = [_gains(draft, width), cost_line(draft.odds, width)], rows - 2
    extras = [row for line in packed(_extras(draft, width, roomy=True), width) for row in wrap(line, width)]
    if len(extras) > rows:
        extras = packed(_extras(draft, width, roomy=False), width)[:rows]
    worst = draft.rules.worst_loss(draft.plan, draft.odds)
    if worst and worst >= draft.odds.take + 1:
        brief = f"  worst {worst}", "dim"
        if len(extras) < rows:
            extras.insert(0, [("At worst, lose ", "dim"), (str(worst), "text")])
        elif extras and line_width([*extras[-1], brief]) <= width:
            extras[-1] = [*extras[-1], brief]
    deck = wrap(deck_line(draft.fight), width)
    spare = rows - len(extras) - len(deck)
    if spare < 0 or rows < 2:
        return [*lines, *extras]
    unmade = [wants.paid_set(draft.fight.rules, kind) for kind in wants.SETS if kind not in draft.odds.sets]
    hints = [line for text in unmade for line in wrap([(terms.capital(text), "dim")], width)]
    extras += hints if len(hints) <= spare else []
    return [*lines, *extras, *[[] for _ in range(rows - len(extras) - len(deck))], *deck]


def phase_notes(fight: Fight) -> list[Line]:
    """Give each boss's phase, after the signs by which its lane counts its sections, and the phase's rule."""
    found = []
    for boss in fight.fighting():
        if boss.design.phases:
            rule = boss.design.phases[boss.stage].rule
            name = f"{section_signs(boss)} {threats.phase(boss)}" + (": " if rule else "")
            found.append([(name, "accent bold"), (rule_text(rule) if rule else "", "text")])
    return found


def rule_notes(fight: Fight) -> list[Line]:
    """Give the rules that hold in this round only, and then each boss's phase."""
    rules = threats.this_round(fight)
    if len(rules) > 1:
        # A new section's own rule needs the room.
        gists = ", ".join(f"{rule.gist} ({rule.name})" for rule in rules)
        return [[("Now: ", "warn bold"), (f"{gists}.", "warn")], *phase_notes(fight)]
    return [*([(f"{rule.name}: ", "warn bold"), (rule.text, "warn")] for rule in rules), *phase_notes(fight)]


def shown_talents(ship: Combatant) -> list[Talent]:
    """List another ship's traits. A one-card fight has no intents, and so has room for its crew's talents."""
    crews = [] if ship.rules.stations else [talent for member in ship.crew for talent in member.talents]
    return [*threats.traits(ship), *crews]


def trait_notes(fight: Fight) -> dict[Talent, Line]:
    """Say what each trait of the enemies does, after the first ship that has it, or its name if alone.

    Those that act on the player's ship come first. One that has a note for this round is left out.
    """
    foes = fight.foes(fight.player)
    owned = [(foe, trait) for foe in foes for trait in shown_talents(foe)]
    owned = [(foe, trait) for foe, trait in owned if trait.name not in about_fight.exposures(foe)]
    owned.sort(key=lambda pair: not any(a.target == "enemies" for t in pair[1].triggers for a in t.do))
    notes: dict[Talent, Line] = {}
    for foe, trait in owned:
        label = foe.name if len(foes) > 1 else trait.name
        notes.setdefault(trait, [(f"{label}: ", "enemy bold"), (rule_text(trait), "text")])
    return notes


def section_signs(boss: Combatant) -> str:
    return "◆" * (boss.phases_left + 1) + "◇" * boss.stage


def _marked(fight: Fight, laid: tuple[Card, ...]) -> list[Card]:
    """List the marked cards in the hand. Those still to be laid come first, and of those the bad."""
    marked = [card for card in about_plan.cards_held(fight.player) if card.marks]
    return sorted(marked, key=lambda card: (card in laid, not about_plan.is_burden(card), not is_bad(card)))


def _card_names(fight: Fight, cards: list[Card]) -> str:
    """Name some cards of the hand. Where it has others of the same face, add their numbers: `10♠[1,3]`."""
    hand, names = about_plan.cards_held(fight.player), []
    for face in dict.fromkeys(card.face for card in cards):
        alike = {n: card for n, card in enumerate(hand, 1) if card.face == face}
        numbers = ",".join(str(n) for n, card in alike.items() if card in cards)
        names.append(terms.card(face) + (f"[{numbers}]" if len(alike) > 1 else ""))
    return " ".join(names)


def _mark_style(card: Card, marks: Iterable[Talent]) -> str:
    bad = any(mark.harmful or about_plan.is_burden(card._replace(marks=(mark,))) for mark in marks)
    return "bad bold" if bad else "emp bold"


def mark_notes(fight: Fight, laid: tuple[Card, ...] = ()) -> dict[Talent, Line]:
    """Say what each mark in the hand does, after the cards that have it."""
    marked, found = _marked(fight, laid), dict[Talent, Line]()
    for mark in dict.fromkeys(mark for card in marked for mark in card.marks):
        cards = [card for card in marked if mark in card.marks]
        name = f"{_card_names(fight, cards)} {mark.name}: "
        found[mark] = [(name, _mark_style(cards[0], [mark])), (rule_text(mark), "text")]
    return found


def marked_cards(fight: Fight, laid: tuple[Card, ...], marks: Collection[Talent]) -> list[Span]:
    """Name the cards in the hand that have any of some marks, with those that each has: `7♠ Hot, Echo`."""
    groups: dict[tuple[Talent, ...], list[Card]] = {}
    for card in _marked(fight, laid):
        if has := tuple(mark for mark in card.marks if mark in marks):
            groups.setdefault(has, []).append(card)
    return [
        (f"{_card_names(fight, cards)} {', '.join(mark.name for mark in has)}", _mark_style(cards[0], has))
        for has, cards in groups.items()
    ]


def status_lines(fight: Fight) -> list[Line]:
    """Say what each status does, unless it comes of an enemy's trait or rule, whose own line says that."""
    rules = [boss.design.phases[boss.stage].rule for boss in fight.fighting() if boss.design.phases]
    rules += [trait for foe in fight.foes(fight.player) for trait in threats.traits(foe)]
    told = {talent.name for talent in with_granted(filter(None, rules))}
    ships = (fight.player, *fight.foes(fight.player))
    untold = {each.name: each for ship in ships for each in threats.statuses(ship) if each.name not in told}
    return [[(f"{name}: ", "warn bold"), (rule_text(talent), "text")] for name, talent in untold.items()]
