"""What waits at a hex of a run and what a call there costs: in the hex, in the panel and in a list."""

from game.rules.queries import about_run, about_sector
from game.rules.travel.hexes import Hex, distance
from game.ui.kit.canvas import Canvas, Line, Span, width_of
from game.ui.voyage import symbols
from game.ui.voyage.jump_planner import JumpPlanner
from game.ui.voyage.sector.boss_lines import boss_heading, company_lines, rule_lines
from game.ui.voyage.text_lines import dotted_row, lay_out, range_text
from game.words import chart, terms

_NAME_COLUMN = 18
_BEAT_ENOUGH = f"Beat {terms.percent(about_run.share_to_beat()).replace('50%', 'half')} of them for"


def price_tag(planner: JumpPlanner, where: Hex) -> Span | None:
    """Return the jumps that a call at a place of interest adds, or the fleet's mark if it comes first."""
    detour = planner.detour(where) if where in planner.sites else None
    if detour and detour.lead <= 0:
        return symbols.FLEET
    if detour is None or detour.jumps <= 0:
        return None
    return f"+{min(9, detour.jumps)}", "warn" if detour.exit_lead > 0 else "bad bold"


def what_waits(planner: JumpPlanner, where: Hex, key: str) -> list[Line]:
    """Say what the chart knows of a hex. `key` opens the page of the boss."""
    view = planner.view
    if view.run and where == view.voyage.destination and not view.run.cleared:
        guard = about_sector.guard(view)
        heading = [
            symbols.GOAL,
            (" ", "text"),
            *boss_heading(guard),
            (f" {key}", "key bold"),
            (" more", "dim"),
        ]
        return [heading, *company_lines(guard)]
    if (sign := symbols.sign(view, where)) not in symbols.SIGNS:
        return []
    symbol, _, sentence = symbols.SIGNS[sign]
    if (site := planner.sites.get(where)) is None:
        return [[symbol, (f" {sentence}", symbol[1].split()[0])]]
    if site.story:
        return [[symbol, (" A story goes on: ", "text"), (site.story, "bright bold")]]
    lead_in = {"cache": "Unguarded:", "ace": "Beat an ace for"}.get(sign, _BEAT_ENOUGH)
    lines: list[Line] = [[symbol, (f" {lead_in} ", "text"), (chart.prizes(site), symbols.PRIZE)]]
    return [*lines, [(terms.capital(foes), "enemy")]] if (foes := chart.squad(site)) else lines


def lead_row(label: str, least: int, most: int, width: int) -> Line:
    """Return the row for the days of lead over the fleet that the ship will have somewhere."""
    days = f"{range_text((least, most))} day{'' if most == 1 else 's'}"
    lead = days if least > 0 else f"{least} to {most} days" if most > 0 else f"{most}: caught"
    return dotted_row(label, lead, width, "dim", "text" if least > 0 else "bad")


def detour_lines(planner: JumpPlanner, where: Hex, width: int) -> list[Line]:
    """Say what a call at a hex costs. For one in reach, the jump's own odds give the lead there."""
    voyage, detour = planner.view.voyage, planner.detour(where)
    if not planner.view.run or where == voyage.at:
        return []
    if detour is None:
        return [[("No safe way on with the fuel that you can afford.", "warn")]]
    lines = []
    if len(detour.there) > 1 or where not in planner.reach:
        label = (
            "Or safely" if where in planner.reach else terms.count(distance(voyage.at, where), "hex", "hexes")
        )
        lines.append(dotted_row(label, terms.count(len(detour.there), "jump"), width, "bright"))
        lines.append(
            lead_row("Lead then" if where in planner.reach else "Lead there", detour.lead, detour.lead, width)
        )
    if where == voyage.destination:
        return lines
    if where in planner.route:
        cost: Line = [symbols.STOP, (" On the suggested route", "good")]
    else:
        cost = dotted_row("Detour", chart.extra(detour), width, "dim", "warn" if detour.jumps > 0 else "good")
    return [*lines, cost, lead_row("Lead at exit", detour.exit_lead, detour.exit_lead, width)]


def draw_places(canvas: Canvas, planner: JumpPlanner, cursor: Hex, key: str) -> None:
    """Draw the sector's rule, and as many of the places of interest as fit. `key` steps through them."""
    rule = lay_out(rule_lines(about_run.current_leg(planner.view)), canvas.width)
    y = canvas.write(0, 0, rule) + (1 if rule else 0) if len(rule) + 5 <= canvas.height else 0
    places, room = [where for where in planner.places if where in planner.sites], canvas.height - y - 1
    if not places or room < 2:
        return
    canvas.rule(y)
    canvas.spans(1, y, [(f" {key}", "key bold"), (" Prizes ", "heading")])
    canvas.right(canvas.width, y, " extra jumps", "dim")
    first = max(0, places.index(cursor) - room + 1) if cursor in places else 0
    for row, where in enumerate(places[first : first + room], y + 1):
        site, sign = planner.sites[where], symbols.SIGNS[symbols.sign(planner.view, where) or "signal"][0]
        what = site.story or ", ".join(chart.prize(kind).word for kind in site.prizes)
        tag = price_tag(planner, where) or (("0", "good") if planner.detour(where) else ("no fuel", "dim"))
        line: Line = [("►" if where == cursor else " ", "accent bold"), sign, (f" {what}", symbols.PRIZE)]
        after, name = max(_NAME_COLUMN, canvas.spans(0, row, line, canvas.width - 3)), planner.name(where)
        if after + width_of(name) + len(tag[0]) + 2 <= canvas.width:
            canvas.text(after + 1, row, name, "bright" if where == cursor else "dim")
        canvas.right(canvas.width, row, *tag)
        canvas.hot(0, row, canvas.width, 1, f"point {where}")
