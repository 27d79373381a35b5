"""What a run added to the logbook, as lines for the ending screen."""

from game.logbook.news import News
from game.ui.kit.canvas import Line
from game.ui.kit.text_fit import hanging

_STYLES = {"Opened": "good bold", "Deeds": "good", "Records": "bright", "Note": "dim"}
_SPARED_FIRST = ("First met", "Note", "Records", "Deeds")


def news_lines(news: News, width: int, *, wanted: int, most: int) -> list[Line]:
    """Return the news in at most `most` lines. Each deed is explained if all then fits in `wanted`."""
    rows = news.rows()
    if news.deeds:
        told = "\n".join(f"{deed.name}: {deed.text}" for deed in news.deeds)
        if len(lines := hanging(rows | {"Deeds": told}, width, _STYLES)) <= wanted:
            return lines
    for spared in _SPARED_FIRST:
        if len(hanging(rows, width)) > most:
            rows.pop(spared, None)
    return hanging(rows, width, _STYLES)
