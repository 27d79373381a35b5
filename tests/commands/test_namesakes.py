"""Ships and crew whose names spell two choices alike."""

import io
from pathlib import Path

import pytest

from game.plain.text_loop import play
from game.rules.choice import Choice
from game.storage.session import Session
from tests.commands.command import bulkrunner, by_default
from tests.storage.playing import FIGHT
from tools.builtin import CONTENT, load_scenario

TWINS = {"Red One": "A", "Red Two": "A by B", "Ines": "B by C", "Okoro": "C"}
SHARED = "scan A by B by C"


def renamed(folder, names):
    text = Path(FIGHT).read_text().replace("- armor", "- sensors")
    for old, new in names.items():
        text = text.replace(old, new)
    (file := folder / "twins.yaml").write_text(text)
    return file


def before(file, verb):
    """A session at the first prompt that offers a verb."""
    session = Session.unsaved(load_scenario(file), "seed")
    while not any(choice.verb == verb and not closed for choice, closed in session.offer.items()):
        session.decide(Choice("speed", "slow") if session.default.verb == "speed" else session.default)
    return session


@pytest.mark.parametrize("front", [("play", "--json"), ("sim", "--bot", "stdio", "--games", 1)])
@pytest.mark.parametrize("name", [SHARED, f"{SHARED} #2"])
def test_a_bot_gets_the_choice_whose_id_it_sends(tmp_path, front, name):
    meant = []

    def bot(line):
        offered = {choice["id"]: choice for choice in line["choices"]}
        assert len(offered) == len(line["choices"])
        if meant:
            return None
        if f"{SHARED} #2" in offered:
            meant.append(offered[name])
            return f" {name} "
        return "speed slow" if "speed slow" in offered else by_default(line)

    ran = bulkrunner(tmp_path, *front, renamed(tmp_path, TWINS), "--seed", "seed", given=bot)
    scan = ran.lines[-1]["events"][0]
    assert (scan["type"], scan["target"], scan["who"]) == ("scan", meant[0]["target"], meant[0]["who"])


def typing(session, typed, monkeypatch):
    made = len(session.moves)
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    play(session, lambda: CONTENT)
    return [chosen for chosen, _ in session.moves[made:]]


@pytest.mark.parametrize("name", [SHARED, f"{SHARED} #2"])
def test_plain_play_takes_either_id_in_any_case(tmp_path, monkeypatch, name):
    assert typing(before(renamed(tmp_path, TWINS), "scan"), name.upper(), monkeypatch) == [name]


@pytest.mark.parametrize(
    ("typed", "made"),
    [("maneuver Red", ["maneuver Red"]), ("maneuver RED", ["maneuver RED"]), ("maneuver red", [])],
)
def test_plain_play_never_guesses_between_names_that_differ_by_case(
    tmp_path, monkeypatch, capsys, typed, made
):
    session = before(renamed(tmp_path, {"Red One": "Red", "Red Two": "RED"}), "maneuver")
    assert typing(session, typed, monkeypatch) == made
    assert ("maneuver Red\nmaneuver RED" in capsys.readouterr().out) == (not made)
