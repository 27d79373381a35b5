"""What a run added to the logbook, as lines for the ending screen."""

from game.logbook.news import News
from game.ui.kit.canvas import Line
from game.ui.kit.text_fit import hanging

_STYLES = {"Opened": "good bold", "Deeds": "good", "Records": "bright", "Logbook": "dim"}
_SPARED_FIRST = ("First met", "Logbook", "Records", "Deeds")


def news_lines(news: News, width: int, most: int) -> list[Line]:
    """Return the news in the fullest form that fits in `most` lines, or else in its shortest."""
    rows = news.rows()
    told = "\n".join(f"{deed.name}: {deed.text}" for deed in news.deeds)
    forms = [rows | {"Deeds": told}] if told else []
    forms.append(rows)
    if len(news.deeds) > 2:
        forms.append(rows := rows | {"Deeds": f"{news.deeds[0].name}, and {len(news.deeds) - 1} more"})
    for spared in _SPARED_FIRST:
        forms.append(rows := {heading: text for heading, text in rows.items() if heading != spared})
    versions = [hanging(form, width, _STYLES) for form in forms]
    return next((lines for lines in versions if len(lines) <= most), versions[-1])
