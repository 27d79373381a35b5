import json
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest

from game.ai.bots import make_bot
from game.protocol.channel import encode
from game.protocol.messages import prompt
from game.rules.dice import Stream
from game.rules.event_log import Event
from game.rules.fight.state import Ending, Status
from game.storage.kinds import family
from game.storage.session import Session
from game.words import endings, run
from tests.commands.command import bulkrunner, by_default
from tests.storage.faults import full_disk
from tests.storage.playing import FIGHT, JUMP, ROOT, scenario

MANUAL = (ROOT / "docs" / "authors" / "bots.md").read_text()


def start(folder, source=FIGHT, given=b""):
    return bulkrunner(folder, "play", source, "--json", "--seed", "seed", given=given)


@pytest.mark.parametrize("source", [FIGHT, JUMP])
def test_taking_the_defaults_reaches_an_ending(tmp_path, source):
    ran = start(tmp_path, source, by_default)
    *prompts, last = ran.lines
    assert (ran.status, ran.err) == (0, "")
    assert all(list(line) == ["events", "view", "choices", "outcome"] for line in prompts)
    assert list(last) == ["events", "view", "choices", "outcome", "seed", "replay"]
    assert all(line["outcome"] is None for line in prompts)
    assert last["choices"] == []
    assert last["events"][-1] == {"type": "game_ended"} | {
        key: last["outcome"][key] for key in ("won", "reason")
    }


def test_the_fixed_ids_and_their_odds(tmp_path):
    first, second = start(tmp_path, given=b"speed full\n").lines
    assert [choice["id"] for choice in first["choices"]] == ["speed slow", "speed cruise", "speed full"]
    assert all(0 < choice["odds"]["success"] < 1 and "%" in choice["summary"] for choice in first["choices"])
    assert all(
        re.fullmatch(r"card (([2-9JQKA]|10)[CDHS]|[RB]J)", choice["id"]) for choice in second["choices"]
    )
    travel = {choice["id"]: choice["odds"] for choice in start(tmp_path, JUMP).lines[0]["choices"]}
    assert travel["climb"]["hours"] == 1
    assert travel["jump 0809"]["catastrophic"] == 1


@pytest.mark.parametrize(
    "bad",
    [b"card 1X", b"", b"  ", b"\xff\xfe\0", b"\x1b[2J", b"x" * 200_000, b"jump 0101", b"{}"],
    ids=range(8),
)
def test_a_bad_line_gets_one_error_and_changes_nothing(tmp_path, bad):
    first, error, second = start(tmp_path, given=bad + b"\nspeed slow\n").lines
    assert list(error) == ["error"]
    assert len(error["error"]) < 300
    assert [first, second] == start(tmp_path, given=b"speed slow\n").lines


def test_a_closed_choice_gets_its_reason(tmp_path):
    assert "is not open" in start(tmp_path, JUMP, b"skim\n").lines[1]["error"]


@pytest.mark.parametrize(
    "typed", [b"speed slow\r\n", b"\xef\xbb\xbfspeed slow\r\n", b" speed slow \n", b"speed slow"]
)
def test_an_id_may_come_as_any_system_sends_it(tmp_path, typed):
    assert start(tmp_path, given=typed).lines == start(tmp_path, given=b"speed slow\n").lines


def test_an_id_may_hold_any_script(tmp_path):
    file = tmp_path / "wide.yaml"
    file.write_text(Path(FIGHT).read_text().replace("Red One", "灯台").replace("Red Two", "灯台"), "utf-8")
    sent = []

    def aim(line):
        sent.append(next((c["id"] for c in line["choices"] if "灯台" in c["id"]), by_default(line)))
        return sent[-1]

    lines = start(tmp_path, file, aim).lines
    assert lines[-1]["outcome"]
    assert "灯台" in "".join(sent)
    assert [ship["name"] for ship in lines[0]["view"]["fight"]["ships"]] == ["灯台 1", "灯台 2"]


@pytest.mark.parametrize("leave", [b"quit\nspeed slow\n", b""])
def test_leaving_keeps_the_save_and_resuming_gives_the_same_line(tmp_path, leave):
    ran = start(tmp_path, given=b"speed slow\n" + leave)
    assert (ran.status, len(ran.lines)) == (0, 2)
    assert bulkrunner(tmp_path, "resume", "--json").out == ran.out.splitlines(keepends=True)[-1]


def test_a_full_disk_is_told_at_once_and_play_goes_on(tmp_path):
    with full_disk():
        ran = start(tmp_path, given=b"speed slow\n")
    assert "no space left" in ran.lines[0]["warning"]
    assert ran.lines[1]["choices"]
    assert "could not be saved" in ran.err


def test_a_line_does_not_change_with_what_the_player_may_not_know():
    session = Session.unsaved(scenario(), "secret seed")
    session.decide(session.default)
    other = session.game.copy()
    other.seed, other.dice, other.deck, other.chart = "another", Stream(1), Stream(2), Stream(3)
    other.fight.dice, other.fight.shuffle, other.fight.deck = Stream(4), Stream(5), []
    enemy = other.fight.ships["Red One"]
    enemy.sleeve = enemy.hand = ("RJ",)
    enemy.design = replace(enemy.design, fittings=session.game.ship.design.fittings[1:2])
    line = prompt(Session(session.game, []))
    assert prompt(Session(other, [])) == line
    assert line["view"]["fight"]["ships"][0]["weapons"] == []


def test_every_line_of_a_run_is_json_and_its_view_is_documented():
    keys = set()
    for bot_name, most in (("random", 8), ("greedy", 16)):
        session, bot = Session.unsaved(scenario("run"), bot_name), make_bot(bot_name, "seed")
        while session.default and len(session.moves) < most:
            line = prompt(session)
            assert json.loads(json.dumps(line, allow_nan=False))["choices"]
            assert len({choice["id"] for choice in line["choices"]}) == len(line["choices"])
            assert by_default(line) == session.default.id
            view = line["view"]
            assert len(encode(view)) < 30_000
            fight = view["fight"] or {"ships": []}
            keys |= {*view, *view["player"], *view["voyage"], *view["run"], *fight}
            keys |= {key for ship in fight["ships"] for key in ship}
            session.decide(bot(session.view))
    assert {key for key in keys if f"`{key}`" not in MANUAL} == set()


def test_every_event_is_documented():
    types = {
        kind.type for kind in family(Event) if hasattr(kind, "type") and kind.__module__.startswith("game.")
    }
    assert {name for name in types if f"| `{name}` |" not in MANUAL} == set()


def test_every_reason_for_an_ending_is_documented():
    reasons = {*endings.ENDINGS, *run.ENDINGS, *get_args(Ending), *get_args(Status)} - {"waiting"}
    assert {reason for reason in reasons if f"`{reason}`" not in MANUAL} == set()


def test_the_manuals_bot_plays_a_game(tmp_path):
    (source,) = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    path = {"PATH": str(Path(sys.executable).parent), "BULKRUNNER_SAVES": str(tmp_path)}
    said = subprocess.run(
        [sys.executable, "-c", source], env=path, capture_output=True, text=True, check=True
    )
    assert json.loads(said.stderr)["games"] == len(said.stdout.splitlines()) == 2
