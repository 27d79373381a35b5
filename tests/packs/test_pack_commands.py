"""Packs on the command line and on the screens."""

import json

import pytest

from game.ui.menus.packs_page import PacksPage
from tests.commands.command import bulkrunner
from tests.packs.packing import MOTHS
from tests.shell.screens import prose
from tools.driver import Driver

SHORT = f"""{MOTHS}
run: {{opening: lamp}}
endings: {{singed: '{{ship}} is singed.'}}
rare_parts: [{{name: wick}}]
talents: [{{name: Unseen, effects: [ac], triggers: [{{on: kill, do: [lose Unseen]}}]}}]
events:
  - id: lamp
    where: set_piece
    title: A lamp
    text: It is lovely.
    options:
      - {{id: fly, label: Fly at it, roll: luck, target: 100, then: {{ending: singed}}, otherwise: {{}}}}
"""


def written(folder, name, text):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(text, "utf-8")
    return folder / name


def test_check_takes_packs_and_notes_what_is_never_met(tmp_path):
    idle = written(tmp_path, "a.yaml", "pack: Idle\nmodels: [{name: Moth, model: Tick}]")
    ran = bulkrunner(tmp_path, "check", idle, written(tmp_path, "b.yaml", MOTHS), "tutorial")
    assert (ran.status, ran.out) == (1, f"{idle}: ok\ntutorial: ok\n")
    assert 'a.yaml:2:17: note: no start, squad or event names "Moth"' in ran.err
    assert 'b.yaml:2:17: the model "Moth" clashes' in ran.err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["FILE"], "this is a pack, not a scenario"),
        (["tutorial", "--pack", "FILE"], "--pack is for the run"),
        (["--daily", "--pack", "FILE"], "takes no --pack"),
        (["--pack", "none.yaml"], "none.yaml: cannot be read"),
    ],
)
def test_a_pack_is_only_for_the_run(tmp_path, arguments, words):
    file = written(tmp_path, "a.yaml", MOTHS)
    ran = bulkrunner(tmp_path, "play", "--json", *(file if each == "FILE" else each for each in arguments))
    assert ran.status and words in ran.err


def test_a_save_and_its_replay_need_no_pack(tmp_path):
    file = written(tmp_path, "a.yaml", SHORT)
    assert (
        bulkrunner(tmp_path, "play", "--json", "--pack", file, "--pack", file, "--ship", "moth").status == 0
    )
    file.unlink()
    assert "Moth is singed." in bulkrunner(tmp_path, "resume", "--plain", given=b"\ny\n").out
    (replay,) = tmp_path.glob("history/*replay*")
    ran = bulkrunner(tmp_path, "replay", "--verify", replay)
    assert ran.status == 0 and "Verified 1 decision" in ran.out and 'made with the pack "Moths"' in ran.out


def test_sim_counts_each_entry(tmp_path):
    ending = "{reward: wick, battle: {ships: [Moth], rounds: 1, wins: [], lost: {ending: singed}}}"
    file = written(tmp_path, "a.yaml", SHORT.replace("{ending: singed}", ending))
    (pack,) = json.loads(bulkrunner(tmp_path, "sim", "--pack", file, "--games", 2, "--json").out)["packs"]
    rows = {(row["kind"], row["name"]): row for row in pack["entries"]}
    assert rows["event", "lamp"]["options"] == {"fly": {"chosen": 2, "rolled": 2, "passed": 2}}
    assert [rows["model", "Moth"][key] for key in ("met", "taken", "fights", "win_rate")] == [2, None, 2, 0]
    assert [rows["talent", "Unseen"][key] for key in ("met", "taken", "win_rate")] == [0, 0, None]
    assert rows["starting ship", "Moth"]["met"] == 0 and rows["rare part", "wick"]["met"] == 2
    text = " ".join(bulkrunner(tmp_path, "sim", "--pack", file, "--games", 1).out.split())
    assert "event lamp 100% - 0%" in text and "fly: chosen 1, passed 1" in text


def packs_screen(folder):
    driver = Driver(folder=folder).click_on("Packs")
    assert isinstance(driver.page, PacksPage)
    return driver


def test_a_pack_is_switched_on_for_new_runs_and_stays_on(tmp_path):
    written(tmp_path / "packs", "a.yaml", f"{MOTHS}marks: [{{name: Hot, effects: ac}}]")
    written(tmp_path / "packs", "b.yaml", MOTHS.replace("Moths", "Twins"))
    written(tmp_path / "packs", "c.yaml", "pack: Bad\nevnets: []")
    driver = packs_screen(tmp_path).press("enter")
    assert "Replaces mark Hot Adds starting ship Moth model Moth" in " ".join(
        " ".join(line[30:-1] for line in driver.lines).split()
    )
    assert "[x] Moths on" in prose(driver) and "Twins clash" in prose(driver)
    assert "c.yaml:2:1: unknown key" in prose(driver.press("down", "enter", "down", "enter"))
    driver = Driver(folder=tmp_path)
    assert driver.shell.settings.packs == ("a.yaml",) and "Moth" not in driver.shell.content.models
    driver.click_on("New run").press("up", "enter")
    assert driver.bridge.view.scenario.campaign.variant.packs == ("Moths",)
    assert driver.bridge.view.ship.name == "Moth"
    driver.shell.home()


def test_a_pack_that_breaks_or_goes_is_left_out_and_can_be_switched_off(tmp_path):
    file = written(tmp_path / "packs", "a.yaml", MOTHS)
    driver = packs_screen(tmp_path).press("enter", "escape")
    file.write_text(MOTHS.replace("quad", "qad"), "utf-8")
    assert "Left out: a.yaml" in prose(driver.click_on("New run")) and "Moth" not in driver.text
    file.unlink()
    assert "a.yaml gone" in prose(driver.press("escape").click_on("Packs"))
    assert driver.press("enter").shell.settings.packs == () and "none yet" in prose(driver)
