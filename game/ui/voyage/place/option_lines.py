"""The terms of an event's option: its cost, its roll, and what comes of it either way."""

from game.rules.design import Design
from game.rules.game_state import View
from game.rules.queries import about_run
from game.rules.queries.voyage_odds import OptionOdds
from game.rules.run.stories import Battle, Result
from game.ui.kit.canvas import Line, width_of
from game.ui.voyage.text_lines import chance_style, gauge
from game.words import run_terms, sector_facts, terms
from game.words.voyage import story_words


def _shortenings(facts: list[str], one: str, several: str) -> list[str]:
    """Return a list as text: whole, then with ever fewer of its facts, and at last as only their number."""
    fewer = [f"{', '.join(facts[:n])} and more" for n in range(len(facts) - 1, 0, -1)]
    counted = [one if len(facts) == 1 else f"{len(facts)} {several}"] if facts else []
    return [", ".join(facts), *fewer, *counted]


def _is_page(view: View) -> bool:
    """Whether the event in hand has only one way on, so that nothing need be said of it."""
    return len(about_run.current_story(view).options) == 1


def at_best(view: View, odds: OptionOdds, width: int) -> Line:
    """Say what an option gains and loses if all goes well. Gains are left out before losses are."""
    gains, losses = run_terms.at_best(odds, about_run.campaign(view).marks)
    if not (gains or losses):
        return [] if _is_page(view) else [("nothing", "dim")]
    joint = "; " if gains and losses else ""
    *fuller, counted = _shortenings(gains, "a gain", "gains")
    wordings = [
        (gain + joint, loss)
        for loss in _shortenings(losses, "a catch", "catches")
        for gain in (*fuller, gains[0] if gains else "")
    ]
    wordings.append((counted + joint, wordings[-1][1]))
    gain, loss = next((each for each in wordings if width_of("".join(each)) <= width), wordings[-1])
    return [(gain, "dim"), (loss, "warn")]


def _battle(view: View, battle: Battle, helps: tuple[str, ...]) -> list[Line]:
    """Return how a fight is won, what failing costs, and who is in it."""
    outlast = f"last {terms.count(battle.rounds, 'round')}" if battle.rounds else "last until they leave"
    ways = {"beaten": "beat " + (battle.target if battle.goal != "protect" and battle.target else "them")}
    ways |= {"escaped": "get away", "outlasted": outlast}
    aim = terms.listed((ways[way] for way in battle.wins), "or")
    aim += f", with {battle.target} alive" if battle.goal == "protect" else ""
    terms_line: Line = [("To win: ", "dim"), (f"{aim}. ", "text")]
    if failing := run_terms.failure_cost(battle, helps):
        terms_line += [("If you fail, and live: ", "dim"), (f"{failing}.", "text")]
    designs = [about_run.campaign(view).ships[name] for name in dict.fromkeys((*battle.ships, *battle.late))]
    return [terms_line, [(foe_summary(design), "enemy") for design in designs]]


def foe_summary(design: Design) -> str:
    """Size up a ship that an option would fight."""
    return f"{design.name}: {sector_facts.size(design)}, {terms.count(len(design.guns), 'gun')}. "


def option_lines(view: View, odds: OptionOdds) -> list[Line]:
    cost, then = run_terms.cost(odds), terms.capital(run_terms.result_text(odds.then, odds.helps)) + "."
    price: Line = [(f"Costs {cost}.  ", "heading")] if cost else []
    battle = odds.then.battle or (odds.otherwise.battle if odds.otherwise else None)
    fight = _battle(view, battle, odds.helps) if battle else []
    fight += [
        [(f"{thing.name}: ", "bad" if thing.harmful else "emp"), (thing.text, "text")]
        for thing in story_words.things_named(view, odds)
    ]
    if loss := story_words.things_lost(view, odds):
        fight.insert(0, [(loss, "warn")])
    if odds.then.hull > 0 and view.ship.hull == view.ship.max_hull:
        fight.insert(0, [("The hull is whole already.", "warn")])
    results = [each for result in (odds.then, odds.otherwise) if result for each in result.changes]
    if about_run.brings_the_fleet(view, max(each.days - each.delay for each in results)):
        fight.insert(0, [("The fleet may arrive in the days that it takes.", "warn")])
    if odds.death:
        fight.insert(
            0, [(f"{terms.percent(odds.death)} the crew dies in the days that it takes.", "bad bold")]
        )
    if not odds.roll:
        outcome = then if odds.then != Result() else "" if cost or _is_page(view) else "Nothing comes of it."
        return [[*price, (outcome, "text")], *fight]
    whose = f" {odds.who} rolls {run_terms.SKILLS[odds.roll]}" if odds.who else " Pure luck"
    otherwise = terms.capital(run_terms.result_text(odds.otherwise or odds.then, odds.helps)) + "."
    return [
        [*price, *gauge(odds.chance, 20, chance_style(odds.chance)), (whose, "dim")],
        [(f"✓ {terms.percent(odds.chance)} ", "good bold"), (then, "text")],
        [(f"✗ {terms.percent(1 - odds.chance)} ", "bad bold"), (otherwise, "text")],
        *fight,
    ]
