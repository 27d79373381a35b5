import json

import pytest
import yaml

from game import limits
from game.content.problems import ContentError
from game.rules.travel.sector import Sector, System
from tests.commands.command import bulkrunner
from tests.content import writing
from tests.maps.samples import COLUMNS, LEGACY, TABS, invented, read, saved

SAMPLE = Sector(
    (32, 40),
    (
        System("0101", "Anvil", port=True, gas_giant=True, terrain="atmosphere"),
        System("0204", "Café Noir", terrain="asteroids", depot=True, zone="amber"),
        System("1210", "0042", gas_giant=True, zone="red"),
        System("1507", "System 1507"),
        System("3240", "Anvil", port=True, gas_giant=True, terrain="asteroids"),
    ),
    "Sample",
)
SAVED_AS = {
    "plain": str.encode,
    "Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "decomposed": lambda text: text.replace("é", "e\u0301").encode(),
    "a stray byte": lambda text: b"# Dr\xd5me\n" + text.encode(),
    "under a title": lambda text: f"My sector\n\n{text}\n\n".encode(),
}


@pytest.mark.parametrize("text", [TABS, COLUMNS, LEGACY], ids=["tabs", "columns", "legacy"])
@pytest.mark.parametrize("how", SAVED_AS)
def test_every_format_gives_the_same_sector_however_it_was_saved(tmp_path, text, how):
    found = read(tmp_path, SAVED_AS[how](text))
    assert (found.sector, found.notices) == (SAMPLE, ())


@pytest.mark.parametrize(
    "text",
    [
        TABS.replace("\t", ";"),
        TABS.replace("\t0101\t", "\t101\t").replace("\t002\t", "\t2\t").replace("Anvil", '"Anvil"'),
        TABS.replace("\tA\n", "\tamber\n").replace("UWP", " uwp ").replace("A564500-B", "a564500-b"),
        COLUMNS.replace("0101 Anvil      A", "0101 Anvil          A"),
    ],
    ids=["semicolons", "a spreadsheet", "typed", "out of line"],
)
def test_a_table_that_was_edited_reads_the_same(tmp_path, text):
    found = read(tmp_path, text)
    assert (found.sector, found.notices) == (SAMPLE, ())


@pytest.mark.parametrize(
    ("text", "line", "words", "worlds"),
    [
        (TABS + "Twin\t100\t0204\t\tE200410-9\t", 8, 'already holds "Café Noir", from line 4', 5),
        (TABS + "Astray\t100\t00x4\t\tE200410-9\t", 8, '"00x4" is no hex', 5),
        (TABS + "Astray\t100\t0500\t\tE200410-9\t", 8, '"0500" is no hex', 5),
        (TABS + "#1\t100\t0505\t\tE200410-9\t", 8, "makes it a comment", 5),
        (TABS + "Odd\t100\t0505\t\tA20\t", 8, "has no starport", 6),
        (TABS + "Odd\tmany\t0505\t\tE200410-9\t", 8, "has no gas giant", 6),
        (TABS + "N" * 70 + "\t100\t0505\t\tE200410-9\t", 8, "cut to 60", 6),
        (TABS.replace("Name\t", "Called\t"), 2, "no column is headed Name", 5),
        (TABS.replace("é", "\ufffd"), 4, "lacks a letter", 5),
        (LEGACY + "0505 Backwards E200410-9", 11, "a name, a hex and a profile", 5),
        (LEGACY + "Smudged 0505 E2004l0 9x", 11, "a name, a hex and a profile", 5),
        (LEGACY + "Short 0505 E200410-9", 11, "there is no PBG", 6),
    ],
)
def test_whatever_is_left_out_or_changed_is_told_with_its_line(tmp_path, text, line, words, worlds):
    ran = bulkrunner(tmp_path, "map", path := saved(tmp_path, text), "--json")
    assert ran.status == 0
    assert len(json.loads(ran.out)["sector"]["systems"]) == worlds
    (notice,) = ran.err.splitlines()
    assert notice.startswith(f"{path}:{line}:1: ")
    assert words in notice


def test_the_output_loads_as_a_scenario_and_names_stay_text(tmp_path):
    names = ["No", "1:30", "007", "[/] {x}: #", 'it\'s "so"', "*a", "\\", "null", "a\u200db", "\x1b[2J\u202e"]
    rows = [f"{name}\t100\t08{row:02}\t\tE200410-9\t" for row, name in enumerate(names, 1)]
    path = saved(tmp_path, TABS + "\n".join(rows))
    printed = bulkrunner(tmp_path, "map", path).out
    data = json.loads(bulkrunner(tmp_path, "map", path, "--json").out)
    assert yaml.safe_load(printed) == data
    assert data["sector"]["systems"][1] == {
        "hex": "0204", "name": "Café Noir", "port": False, "gas_giant": False, "terrain": "asteroids",
        "note": "Amber zone. Its starport has unrefined fuel only.",
    }  # fmt: skip
    loaded = writing.read(f"{writing.PLAYER}goal: {{reach: 3240}}\n{printed}").sector
    assert [system.name for system in loaded.systems[2:12]] == [*names[:-1], "\\x1b[2J\\u202e"]


def test_the_largest_file_still_loads_as_a_scenario(tmp_path):
    text = "\n".join(invented(100, size=(99, 99)).split("\n")[: limits.WORLDS + 2])
    printed = bulkrunner(tmp_path, "map", saved(tmp_path, text)).out
    assert (
        len(writing.read(f"{writing.PLAYER}goal: {{reach: 0505}}\n{printed}").sector.systems) == limits.WORLDS
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no world is listed"),
        ("Hex\tName\tUWP\tZone\n", "no world is listed"),
        ("<?xml version='1.0'?>\n<Sector/>", "metadata"),
        (TABS.encode("cp1252"), ':4:1: the name "Caf. Noir" is not UTF-8: .*Windows-1252.*save it as UTF-8'),
        ("x" * (limits.FILE_BYTES + 1), "the limit is 1,000,000 bytes"),
        ("A 0101 A564500-B   100\n" * (limits.WORLDS + 1), "the limit is 3,000"),
    ],
    ids=["empty", "a header", "XML", "Windows-1252", "too large", "too many"],
)
def test_a_file_with_no_world_or_past_a_limit_is_refused(tmp_path, text, words):
    with pytest.raises(ContentError, match=words):
        read(tmp_path, text)
