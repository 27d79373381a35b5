"""The logbook as lines of plain text."""

from collections.abc import Collection, Iterator
from textwrap import wrap

from game.logbook.chapters import Logbook, Row

_WIDTH = 79


def _entry(name: str, text: str, pad: int) -> list[str]:
    head = f"  {name:{pad}}  "
    return wrap(text, _WIDTH, initial_indent=head, subsequent_indent=" " * len(head)) or [head.rstrip()]


def _table(rows: dict[str, str]) -> Iterator[str]:
    pad = max(map(len, rows), default=0)
    for name, text in rows.items():
        yield from _entry(name, text, pad)


def _told(title: str, row: Row) -> str:
    """Return what is printed beside a row's name, or nothing for a row that is left out."""
    if title == "Deeds":
        opens = f" Opens {row.facts['Opens']}." if row.facts["Opens"] else ""
        return f"[{row.note or 'not done'}] {row.text}{opens}"
    if title == "Ships":
        facts = (
            f"{name}: {text.rstrip('.')}." for name, text in row.facts.items() if text and name != "Next"
        )
        return " ".join(facts) or row.note
    return f"{row.note}, in {row.facts['Ship']}" if "Ship" in row.facts else row.note


def lines(logbook: Logbook, titles: Collection[str] = ()) -> Iterator[str]:
    """Yield the chapters of these titles or, with none, the whole logbook."""
    if not titles:
        yield "Logbook"
        yield from _table(logbook.overview)
        if logbook.endings:
            yield from ("", "How your runs end")
            yield from _table({row.name: row.note for row in logbook.endings})
    for title, make in logbook.chapters.items():
        if not titles or title in titles:
            chapter = make()
            yield from ("", f"{title}: {chapter.summary or chapter.empty}")
            yield from _table({row.name: text for row in chapter.rows if (text := _told(title, row))})
