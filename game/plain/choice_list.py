"""The numbered list of choices."""

from itertools import groupby

from game.plain import round_lines
from game.plain.pages import detour_cost, hex_facts
from game.rules import challenge, engine
from game.rules.cards import find
from game.rules.choice import Choice, Verb
from game.rules.fight.state import Fight
from game.rules.game_state import View
from game.rules.queries import about_deck, about_goods
from game.rules.queries.voyage_odds import PurgeOdds, RefitOdds, RewardOdds
from game.storage.session import Session
from game.words import choices, deck_words, item_words, plan, run_terms, situation, terms

FOLDED = {
    Verb.FIT: "Parts to fit",
    Verb.SELL: "Parts to sell",
    Verb.SHOP: "Cards, edits and gear",
    Verb.JUMP: "Jumps",
    Verb.FIRE: "Shots",
}
"""Many choices of one of these verbs take one line, until the verb is typed or is the default's."""
_MANY = 5


def numbered(session: Session) -> list[Choice]:
    """List the open choices that get a number: no jumps to empty hexes, and only each task's best hand.

    Several ways to take one thing get one number, under their stem.
    """
    view, best = session.view, dict[Choice, Choice]()
    systems = view.voyage.sector.by_hex if view.voyage.sector else {}

    def skill(choice: Choice) -> float:
        odds = engine.odds(view, choice)
        return float(getattr(odds, "hit", getattr(odds, "chance", 0)))

    for choice, closed in session.offer.items():
        if closed or (choice.verb == Verb.JUMP and choice.what not in systems and choice != session.default):
            continue
        task = choice._replace(who="") if view.fight else choice
        if task not in best or skill(choice) > skill(best[task]):
            best[task] = choice
    verbs = [choice.verb for choice in best]
    stems = [ways[0] if len(ways) == 1 else stem for stem, ways in about_goods.grouped(best.values()).items()]
    listed = sorted(stems, key=lambda choice: verbs.index(choice.verb))
    return sorted(listed, key=lambda choice: choice != session.default) if planned_fight(view) else listed


def ways_of(session: Session, stem: Choice) -> list[Choice]:
    """List the open choices that differ from a stem only in their card, swap or item, the likeliest first."""
    ways = [c for c, closed in session.offer.items() if not closed and c != stem == about_goods.stem(c)]
    return about_goods.best_first(session.view, ways, session.offer) if ways else []


def _terms_of(view: View, way: Choice) -> str:
    """Say what one way to take a thing costs or gives up, which is all that tells it from the others."""
    odds = engine.odds(view, way)
    if refit := odds.refit if isinstance(odds, RewardOdds) else odds if isinstance(odds, RefitOdds) else None:
        money = terms.credits(refit.price) if refit.price > 0 else f"brings {terms.credits(-refit.price)}"
        return terms.clauses(money, run_terms.refit(refit))
    if isinstance(odds, PurgeOdds):
        return " ".join(map(deck_words.text_of, odds.card.marks))
    return next(item_words.text(item) for item in view.ship.items if item.name == way.target)


def way_lines(session: Session, ways: list[Choice]) -> list[str]:
    """Ask which of several ways to take a thing. Edits differ only in their card, so they need few words."""
    view, goods = session.view, about_goods.goods_of(session.view, ways[0])
    if goods and goods.kind in about_goods.EDITS:
        deck = about_deck.deck(view)
        prices = [about_goods.price(view, way) for way in ways]
        entries = [
            f"{n}. {plan.card(find(deck, way.target))}"
            + (f", {terms.credits(price)}" if len({*prices}) > 1 else "")
            for n, (way, price) in enumerate(zip(ways, prices, strict=True), 1)
        ]
        lines = [f"{choices.label(view, about_goods.stem(ways[0]))}: which?", "; ".join(entries) + "."]
    else:
        lines = [
            "Which?",
            *(f"{n}. {choices.label(view, w)}: {_terms_of(view, w)}" for n, w in enumerate(ways, 1)),
        ]
    return [*lines, "Type a number, or press Enter to go back."]


def planned_fight(view: View) -> Fight | None:
    """Return the fight, if it is a standard one that waits for a plan."""
    return view.fight if view.fight and view.fight.phase == "plan" else None


def lines_of(session: Session, listed: list[Choice], *, whole: bool = True) -> list[str]:
    """Without `whole`, a standard round has only the plan, and not the table again."""
    view = session.view
    if fight := planned_fight(view):
        table = round_lines.table(view, fight) if whole else []
        laid = [*round_lines.laid(fight), *round_lines.way_out(view, fight)]
        return [*table, *laid, round_lines.question(view, listed)]
    # Within a round the events say what has changed, so the whole picture is not read out again.
    lines = [] if view.fight and view.fight.phase not in ("speed", "card") else situation.describe(view)
    if hint := challenge.hint(view):
        lines.append(hint.text)
    if any(choice.verb == Verb.ONWARD for choice in listed):
        lines.append("The way is open. Type sector for the rule and the boss of each sector ahead.")
    lines.append(situation.prompt(view))
    for verb, entries in groupby(enumerate(listed, 1), key=lambda entry: entry[1].verb):
        group = dict(entries)
        if verb in FOLDED and len(group) >= _MANY and session.default not in group.values():
            lines.append(f"{min(group)} to {max(group)}. {FOLDED[verb]}: type {verb} to list them")
        else:
            lines += [_entry(session, number, choice) for number, choice in group.items()]
    return lines


def unfolded(session: Session, listed: list[Choice], verb: Verb) -> list[str]:
    entries = [_entry(session, n, choice) for n, choice in enumerate(listed, 1) if choice.verb == verb]
    return entries or [f"{FOLDED[verb]}: none just now."]


def single_steps(session: Session, listed: list[Choice]) -> list[str]:
    """List the steps of a plan, several to a line, without the forecast of each."""
    entries = [(n, choice) for n, choice in enumerate(listed, 1) if choice.verb not in (Verb.JUMP, Verb.USE)]
    return [
        " ".join(f"{number}. {choices.label(session.view, choice)}." for number, choice in group)
        for _, group in groupby(entries, key=lambda entry: entry[1].verb)
    ]


def items(session: Session, listed: list[Choice]) -> list[str]:
    """List the ship's items and, at the prompt of a plan, each way to use one or why there is none."""
    lines = []
    for item in dict.fromkeys(session.view.player.items):
        lines.append(f"{item.name}: {item_words.text(item)}")
        uses = [choice for choice in session.offer if choice[:2] == (Verb.USE, item.name)]
        entries = [_entry(session, n, choice) for n, choice in enumerate(listed, 1) if choice in uses]
        codes = [(choice, code) for choice in uses[:1] if (code := session.offer[choice])]
        lines += [f"  {line}" for line in entries or [choices.reason(session.view, *each) for each in codes]]
    return lines or ["The ship carries no items."]


def _stem_entry(session: Session, number: int, stem: Choice, ways: list[Choice]) -> str:
    view, goods = session.view, about_goods.goods_of(session.view, stem)
    way = session.default if session.default in ways else ways[0]
    assert way
    facts = choices.summary(view, way, engine.odds(view, way)).rstrip(".")
    asks = {"part": f"what to sell, such as the {way.target}", "item": "which item to leave"}
    question = asks.get(goods.kind if goods else "", "which card")
    mark = f" (default: {choices.label(view, way)})" if way == session.default else ""
    return f"{number}. {choices.label(view, stem)}{mark}: {facts}; asks {question}"


def _entry(session: Session, number: int, choice: Choice) -> str:
    view = session.view
    if ways := ways_of(session, choice):
        return _stem_entry(session, number, choice, ways)
    facts = [choices.summary(view, choice, engine.odds(view, choice))]
    if choice.verb == Verb.JUMP:
        facts += [", ".join(hex_facts(view, choice.what)), detour_cost(view, choice.what)]
    summary = "; ".join(filter(None, facts))
    mark = " (default)" if choice == session.default else ""
    return f"{number}. {choices.label(view, choice)}{mark}{': ' if summary else ''}{summary}"
