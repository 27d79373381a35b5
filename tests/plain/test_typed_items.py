"""One-use items in lines of text."""

import io

import pytest

from game.plain import text_loop
from game.storage.session import Session
from game.words.plan import in_brief
from tests.fightui.tables import game
from tools.builtin import CONTENT

ITEMS = ["parcel bomb", "sharp pencil", "search warrant", "gaffer tape"]


@pytest.fixture
def play(monkeypatch, capsys):
    def play(*lines):
        session = Session.unsaved(game(player={"items": ITEMS}), "1")
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        text_loop.play(session, lambda: CONTENT)
        return session, capsys.readouterr().out.split("> \n")

    return play


def test_the_table_names_the_items_and_a_page_gives_each_use(play):
    _, (table, page, *_) = play("items")
    assert "Items: parcel bomb, sharp pencil" in table and "Type items for" in table
    assert "Use the search warrant on hearts: Brings the 3♥ and 2♥." in page
    assert "The hull is whole." in page


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("use parcel bomb at Rook", "use parcel bomb at Rook"),
        ("use bomb a", "use parcel bomb at Rook"),
        ("Use the pencil on 4♠", "use sharp pencil at 4S"),
        ("use warrant hearts", "use search warrant at heart"),
    ],
)
def test_an_item_is_used_by_any_of_its_words(play, line, move):
    session, printed = play(line)
    assert [name for name, _ in session.moves] == [move]
    assert "Kestrel uses the" in printed[1]


@pytest.mark.parametrize(
    ("line", "answer"),
    [("use bomb", "one of these"), ("use a", "one of these"), ("use tape", "The hull is whole.")],
)
def test_an_unclear_or_closed_use_spends_nothing(play, line, answer):
    session, printed = play(line)
    assert not session.moves and answer in printed[1]


def test_the_plan_is_kept(play):
    session, _ = play("ks quad 4s a", "use pencil 4s")
    assert in_brief(session.view.fight.player.plan) == "K♠ at the helm; quad lasers at Rook with the A♠"
