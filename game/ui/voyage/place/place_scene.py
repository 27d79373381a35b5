"""The top of the screen between fights: the view from the bridge, and beside it what is going on."""

from game.rules.design import Design
from game.rules.game_state import View
from game.rules.queries import about_game, about_run, about_travel
from game.rules.travel.hexes import distance
from game.ui.art.ship_art import draw_ship, picture_of
from game.ui.kit.canvas import Canvas, Line, fit, width_of
from game.ui.kit.layout import FILL, centred, split_columns
from game.ui.voyage import symbols
from game.ui.voyage.jump_animation import draw_star_streaks
from game.ui.voyage.system_picture import draw_surroundings
from game.ui.voyage.text_lines import GAP, TONES, lay_out
from game.words import situation, terms
from game.words.told import Told

_WIDEST_TEXT = 64
_DROP_ORDER = ("dim", "good", "heading", "warn", "bad", "plain")


def news_lines(news: list[Told], width: int, height: int) -> list[Line]:
    """Return as much news as fits. The log has it all, so good news goes, and then last sentences."""
    news = list(news)
    while len(lines := lay_out([[(told.text + " ", TONES[told.tone]) for told in news]], width)) > height:
        if len(news) > 1:
            news.remove(min(news, key=lambda told: _DROP_ORDER.index(told.tone)))
        elif earlier := news[0].text.rpartition(". ")[0]:
            news = [Told(f"{earlier}.", news[0].tone)]
        else:
            return lay_out(lines, width + 1, height)
    return lines


def _goal_lines(view: View) -> list[Line]:
    voyage = view.voyage
    if voyage.sector is None or view.outcome:
        return []
    if about_travel.is_stranded(view) and voyage.at != voyage.destination:
        sale = " unless you sell a part" if about_travel.could_sell_its_way_out(view) else ""
        return [[("Stranded: ", "bad bold"), (f"the ship cannot jump again{sale}.", "bad")]]
    if view.run and about_run.fleet_lead(view) <= 0:
        left = terms.count(about_run.days_left(view), "day")
        return [[("The fleet is here. ", "bad bold"), (f"{left} left to get out of the sector.", "bad")]]
    wanted = about_game.current_goal(view)
    aim = f" {situation.goal(wanted)}." if view.plot_state and (wanted.text or wanted.kind != "reach") else ""
    if voyage.destination in ("", voyage.at):
        return [[symbols.GOAL, (aim, "good")]] if aim else []
    goal, hexes = voyage.sector.by_hex.get(voyage.destination), distance(voyage.at, voyage.destination)
    name = fit(goal.name, 30) if goal else voyage.destination
    return [[symbols.GOAL, (aim, "good"), (f" {name} is {terms.count(hexes, 'hex', 'hexes')} away.", "dim")]]


def _tale(view: View) -> list[Line]:
    story = about_run.current_story(view)
    return [[(story.title, "heading bold")], GAP, [(story.text, "bright")]]


def tale_rows(view: View, width: int) -> int:
    """Return the fewest rows in which the event in hand can be told at a width."""
    return sum(map(bool, lay_out(_tale(view), width)))


def _words(view: View, news: list[Told], width: int, height: int) -> list[Line]:
    run, system = view.story_state, view.voyage.system
    if run and run.phase == "story":
        tale = lay_out(_tale(view), width, height)
        room = height - len(tale) - 1
        # The log beneath has the news too, so here it gives way to the story.
        return [*news_lines(news, width, room), GAP, *tale] if news and room > 1 else tale
    if run and run.phase == "prize":
        question = lay_out([[(situation.prompt(view), "heading bold")]], width, 2)
        return [*news_lines(news, width, height - 3), GAP, *question]
    name = system.name if system else "Empty space"
    head: list[Line] = [
        [(fit(name, width - 6), "heading bold"), (f"  {view.voyage.number(view.voyage.at)}", "dim")]
    ]
    if view.run and width_of(name) + len(region := about_run.current_leg(view).name) + 8 <= width:
        head[0].append((f"  {region}", "dim"))
    head += [symbols.features(system)] if system else [[("No star, no fuel, no gravity well.", "dim")]]
    note: list[Line] = [[(system.note, "text italic")], GAP] if system and system.note else []
    foot = lay_out(_goal_lines(view), width, 2)
    head = lay_out(head, width, 3)
    told = news_lines(news, width, max(0, height - len(head) - len(foot)))
    rest = lay_out(note, width, height - len(head) - len(foot) - len(told))
    return lay_out([*head, GAP, *told, GAP, *rest, GAP, *foot], width + 2, height)


def _other_ship(view: View) -> tuple[Design | None, bool]:
    """Return the other ship in the picture, and whether it is a wreck or a prize."""
    run = view.story_state
    if run and run.phase == "prize":
        return run.prizes[0].design, True
    if run and run.phase == "story":
        story, ships = about_run.current_story(view), about_run.campaign(view).ships
        if hulk := next((option.then.hulk for option in story.options if option.then.hulk), ""):
            return ships[hulk], True
        if story.where == "wreck":
            return view.ship.design, True
        battles = [option.then.battle for option in story.options if option.then.battle]
        named = [ships[battle.ships[0]] for battle in battles if battle.ships and not battle.vehicle]
        return max(named, key=lambda design: design.chassis.size, default=None), False
    return None, False


def draw_scene(canvas: Canvas, view: View, news: list[Told]) -> None:
    margin = 1 if canvas.width < 110 else 3
    width = min(_WIDEST_TEXT, canvas.width * 53 // 100)
    if view.story_state and view.story_state.phase == "story" and tale_rows(view, width) > canvas.height:
        # The picture gives way to the words.
        canvas.write(margin, 0, _words(view, news, canvas.width - 2 * margin, canvas.height))
        return
    lines = _words(view, news, width, canvas.height)
    for y, line in enumerate(lines, (canvas.height - len(lines) + 2) // 3):
        canvas.spans(margin, y, line, width + 2)
    _, window = split_columns(canvas, margin + width, FILL, gap=1)
    if (
        view.story_state
        and view.story_state.phase == "story"
        and about_run.current_story(view).where == "lost"
    ):
        draw_star_streaks(window, "emp")
        draw_ship(centred(window, window.width // 2, window.height - 2), picture_of(view.ship.design))
    else:
        other_ship, derelict = _other_ship(view)
        draw_surroundings(window, view, other_ship, derelict=derelict)
