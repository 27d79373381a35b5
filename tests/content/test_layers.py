"""Content is built from layers, and the game's own files are checked as a player's are."""

import random
import re
import shutil
from dataclasses import fields

import pytest

from game.ai import autoplay
from game.content import rule_forms, run_forms
from game.content.content import Content
from game.content.layers import FolderLayer, KeptLayer
from game.content.problems import ContentError
from game.content.runs import run_scenario
from game.content.scenarios import read_scenario, schema
from game.rules.run.dealing import dealt
from game.storage import field_bounds as stored
from game.storage.fingerprint import fingerprint
from game.storage.kinds import kind_name
from game.storage.saves import Saves
from game.words.reference import search, topics
from tests.content.test_mutants import mutate
from tests.content.writing import PLAYER, ROOT, play
from tools.builtin import CONTENT

ASSETS = ROOT / "assets"
RUN = (ASSETS / "run.yaml").read_text("utf-8")


def layer(folder, **sections):
    folder.mkdir(exist_ok=True)
    for section, text in sections.items():
        (folder / f"{section}.yaml").write_text(text, "utf-8")
    return FolderLayer(folder, folder.name)


KEPT = tuple(map(KeptLayer, CONTENT.layers))


def over_the_assets(mine):
    """The game's content with a further layer. Its own files are parsed only once for all the tests."""
    for kept in KEPT:
        kept.forget_refused()
    return Content((*KEPT, mine))


def problems(content):
    with pytest.raises(ContentError) as caught:
        run_scenario(content)
    return caught.value.problems


def event(option, last="{id: pass, label: Fly on, then: {}}"):
    return f"- {{id: x, title: X, text: Hm., options: [{{id: a, label: A, {option}}}, {last}]}}"


def sector(old, new):
    """The first sector of the run, with one change."""
    text = "- " + (ASSETS / "sectors" / "1-arrears.yaml").read_text("utf-8").split("\n- ")[1]
    assert old in text
    return text.replace(old, new, 1)


def squad(text):
    return sector("  squads:\n", f"  squads:\n    - {text}\n")


def changed(section, old, new):
    text = (ASSETS / f"{section}.yaml").read_text("utf-8")
    assert old in text
    return section, text.replace(old, new, 1)


GULLS = {
    "talents": "- {name: Beak, effects: [{stat: hit, amount: 2}]}\n- {name: carbon copy, effects: [ac]}",
    "parts": "- {name: chip fork, damage: 2d4, range: short}\n- {name: Armor, kind: armor, amount: 1}",
    "ships": """
- {name: Gull, chassis: large, slots: [bulk drive, chip fork], crew: [Ada, Bo], traits: [Beak]}
- {name: MAGPIE, model: Magpie, temperament: greedy}""",
    "temperaments": "- {name: greedy, prey: weakest, flees_wounds: never}",
    "starts": "- {ship: gull, credits: 2500, food: 40}\n- {ship: Last Word, credits: 1, food: 2}",
    "events": event("then: {reward: chip fork, battle: {ships: [gull]}}"),
    "difficulties": "- {name: kind, text: Kind., enemy_dex: -5, pay: 200, head_start: 9, score: 1}",
    "run": "name: Lunch\ndifficulty: Kind",
    "names": "people: [Cy, Di, Ed, Flo, Gus, Hal, Ida, Jo]",
}


@pytest.fixture(scope="module")
def gulls(tmp_path_factory):
    return CONTENT.with_layer(layer(tmp_path_factory.mktemp("gulls"), **GULLS))


def test_a_later_layer_adds_after_what_is_there(gulls):
    assert list(gulls.models)[len(CONTENT.models) :] == ["Gull"]
    scenario = run_scenario(gulls, "gull")
    design, campaign = scenario.player.design, scenario.campaign
    assert (design.name, design.veteran, list(design.guns), scenario.credits) == (
        "Gull",
        True,
        ["chip fork"],
        2500,
    )
    assert campaign.stories[-1].battles[0].ships == ("Gull",)
    assert "Gull" in campaign.ships and "chip fork" in campaign.parts
    assert search(topics(gulls, scenario.rules), "beak")[0].title == "Beak"
    assert "Gull" in str(schema(gulls)) and "Gull" not in str(schema(CONTENT))


def test_a_later_layer_replaces_in_place_and_for_all_that_name_the_item(gulls):
    scenario = run_scenario(gulls)
    design, campaign = scenario.player.design, scenario.campaign
    assert (design.name, design.armor) == ("Fair Copy", 1)
    assert [effect.stat for effect in design.traits[0].effects] == ["ac"]
    assert list(gulls.models).index("MAGPIE") == list(CONTENT.models).index("Magpie")
    named = {name for leg in campaign.legs for squad in leg.opening + leg.squads for name in squad.ships}
    assert "MAGPIE" in named and "Magpie" not in named
    assert campaign.ships["MAGPIE"].temperament.flees_wounds is None
    assert [start.credits for start in gulls.run.starts[:2]] == [CONTENT.run.starts[0].credits, 1]


def test_a_later_layer_replaces_only_the_keys_that_it_gives_of_the_run_and_the_names(gulls):
    scenario, usual = run_scenario(gulls), run_scenario(CONTENT)
    assert (scenario.name, scenario.campaign.difficulty.name) == ("Lunch", "kind")
    assert (scenario.briefing, scenario.campaign.market) == (usual.briefing, usual.campaign.market)
    assert (gulls.names.people[0], gulls.names.systems) == ("Cy", CONTENT.names.systems)


def test_the_earlier_content_is_untouched_and_an_empty_layer_changes_nothing(gulls, tmp_path):
    run_scenario(gulls)
    same = CONTENT.with_layer(layer(tmp_path, talents="# none yet", run=""))
    assert fingerprint(run_scenario(same)) == fingerprint(run_scenario(CONTENT))
    with pytest.raises(ContentError, match='unknown model "Gull"'):
        read_scenario(CONTENT, f"{PLAYER}encounters: [{{enemies: [Gull]}}]".encode(), "a.yaml")
    assert read_scenario(gulls, f"{PLAYER}encounters: [{{enemies: [Gull]}}]".encode(), "a.yaml")


def test_a_run_of_two_layers_is_played_and_opens_without_them(gulls, tmp_path):
    scenario = run_scenario(gulls, "Gull")
    assert play(scenario, "1").outcome.reason
    Saves(tmp_path).start(scenario, "1").close()
    session = Saves(tmp_path).resume()
    session.close()
    assert session.game.scenario == dealt(scenario, "1")


def test_a_reserve_may_be_listed_after_its_caller_and_brings_none_of_its_own(tmp_path):
    calls = "chassis: large, crew: [Ada], intents: [{suits: [spade], name: shouts, do: [call]}]"
    ships = f"- {{name: A, {calls}, reserve: c}}\n- {{name: B, model: A}}\n- {{name: C, {calls}, reserve: A}}"
    models = CONTENT.with_layer(layer(tmp_path, ships=ships)).models
    reserves = [models[name].reserve for name in "ABC"]
    assert [(each.name, each.crew[0].name, each.reserve) for each in reserves] == [
        (name, "Ada", None) for name in "CCA"
    ]


# `^` marks where the problem is to be reported, and is taken out of the file.
CASES = [
    ("talents", "- {name: A, effects: [^peirce]}", 'did you mean "pierce"?'),
    ("talents", "- {name: A, effects: ac}\n- {name: ^a, effects: ac}", "defined twice"),
    ("talents", "^" + "- {name: A, effects: ac}\n" * 501, "the limit is 500"),
    ("talents", "- {name: A, effects: ac, text: a^\x1b}", "control character"),
    ("parts", "- {name: A, damage: ^40d6}", "1 to 30 dice"),
    ("parts", "- {name: A, ^weapon: {family: laser}}", 'write its "damage"'),
    ("parts", "- {name: ^shields, damage: d6}", "a ship's system"),
    ("rare_parts", "- {name: ^Armor}", "is a common part"),
    ("temperaments", "- {name: A, prey: ^weekest}", 'did you mean "weakest"?'),
    ("temperaments", "- {name: A, flees_wounds: ^null}", 'write "flees_wounds: never"'),
    ("temperaments", "- ^{caution: 5}", 'needs "name"'),
    ("ships", "- {name: A, model: Magpie, traits: [^Carbon Cpy]}", 'did you mean "Carbon Copy"?'),
    ("ships", "- {name: A, model: Magpie, temperament: ^cross}", 'unknown temperament "cross"'),
    ("ships", "- {name: A, model: Magpie, slots: ^[quad lasers x9]}", "overfull"),
    ("starts", "- {ship: ^Fair Cop, credits: 1, food: 1}", 'unknown model "Fair Cop"'),
    ("starts", "- {ship: ^Magpie, credits: 1, food: 1}", "needs a bulk drive"),
    ("starts", "- ^{ship: Fair Copy, food: 1}", 'needs "credits"'),
    ("events", event("then: {battle: {ships: [^Magpei]}}"), 'unknown model "Magpei"; did you mean "Magpie"?'),
    ("events", event("then: {battle: {won: {escort: ^Nobody}}}"), 'unknown model "Nobody"'),
    ("events", event("then: {reward: ^tea earn}"), 'did you mean "tea urn"?'),
    ("events", event("then: {^credit: 5}"), 'unknown key "credit" in a result'),
    ("events", event("then: {hull: ^lots}"), "a whole number"),
    ("events", event("then: {}, otherwise: ^{}"), 'an option with a "roll"'),
    ("events", event("then: {}, roll: dex").replace("{id: a", "^{id: a"), 'needs "otherwise"'),
    ("events", event("then: {}", "{id: b, label: B, price: ^5, then: {}}"), "must always be open"),
    ("events", event("then: {}", "{id: ^a, label: B, then: {}}"), "defined twice"),
    ("events", event("then: {battle: {ships: [Tick], target: ^Magpie}}"), "one of the enemies"),
    ("events", event("then: {battle: ^{goal: protect}}"), 'needs "target"'),
    ("events", "- {id: x, title: X, text: Hm., options: ^[]}", "at least 1"),
    ("sectors", sector("stage: 1", "set_piece: ^tolgate"), 'unknown event "tolgate"'),
    ("sectors", squad("{ships: [^Tinkerer], text: Hm.}"), 'unknown model "Tinkerer"'),
    ("sectors", squad("^{text: Hm.}"), 'a squad needs "ships"'),
    ("sectors", sector("{signal:", "{^signl:"), 'did you mean "signal"?'),
    ("sectors", sector("pace: ", "pace: ^0 #"), "from 1 to"),
    ("sectors", sector("stage: 1", "stage: 9").replace("- name", "- ^name", 1), '"where: boss" for stage 4'),
    ("sectors", sector("{signal:", "^{cache: 1, signal:"), "caches are not drawn"),
    ("sectors", sector("  prizes:", "  #").replace("- name", "- ^name", 1), 'needs "prizes"'),
    ("sectors", sector("prizes: {talent", "prizes: {^talnet"), 'unknown reward "talnet"'),
    ("sectors", sector("  rule: ", "  rule: ^No "), "unknown talent"),
    ("sectors", sector("  squads:\n", "  squads:\n    ^- {ships: [Tick]}\n"), "a text of its own"),
    ("events", event("then: ^{marked: Dent}"), 'needs "cards"'),
    ("events", event("then: {cards: [2C], marked: ^Dnet}"), 'unknown mark "Dnet"'),
    ("events", event("then: {cards: [^1C]}"), "a card"),
    ("events", event("then: ^{also: card}"), 'needs "reward"'),
    ("events", event("then: {reward: ^Dent}"), 'unknown reward "Dent"'),
    ("events", event("then: {deck: ^clensed}"), 'did you mean "cleansed"?'),
    ("events", event("then: {}").replace("{id: x", "^{where: boss, id: x"), 'needs "boss"'),
    ("events", event("then: {}").replace("id: x", "places: [^Nowhere], id: x"), 'unknown sector "Nowhere"'),
    ("marks", "- {name: ^Carbon Copy, effects: ac}", "cannot be a mark"),
    ("items", "- {name: ^Tea Urn, price: 1, do: [draw]}", "is a rare part, so it cannot be an item"),
    ("talents", "- {name: ^Second Wind, effects: ac}", "is an item, so it cannot be a talent"),
    ("marks", "- {name: ^Copy, effects: ac}", "is a kind of reward, so it cannot be a mark"),
    ("parts", "- {name: ^dent, kind: armor, amount: 1}", "is a mark, so it cannot be a part"),
    ("upgrades", "- {name: ^Lucky, of: armor, kind: armor, amount: 1}", "so it cannot be an upgrade"),
    ("events", event("then: {passage: ^true}"), 'add an "ending"'),
    ("events", event("then: {battle: {won: {passage: ^true}}}"), 'add an "ending"'),
    ("ships", "- {name: A, model: Magpie, reserve: ^Nobody}", 'unknown model "Nobody"'),
    ("items", "- ^{name: a}", 'needs "do"'),
    ("upgrades", "- ^{name: a, kind: armor, amount: 1}", 'needs "of"'),
    ("upgrades", "- {name: a, of: ^armr, kind: armor, amount: 1}", 'did you mean "armor"?'),
    ("upgrades", "- {name: ^fuel tank, of: armor, kind: armor, amount: 1}", "the name of another part"),
    ("upgrades", "- {name: a, of: ^armor, damage: d6}", "of the same kind"),
    ("upgrades", "- {name: a, of: ^b, damage: d6}\n- {name: b, of: twin lasers, damage: d6}", 'part "b"'),
    (*changed("run", re.search(r"fewest: \d+", RUN)[0], "fewest: ^100"), 'above "most"'),
    (*changed("run", "[2C Dent", "[^2C Lucky"), 'unknown bad card "2C Lucky"'),
    (*changed("run", re.search(r"prices: {card: \d+, ", RUN)[0], "prices: ^{"), "needs a row for card"),
    (*changed("run", "rising: {remove", "rising: {^talent: 1, remove"), '"talent"'),
    (*changed("run", re.search(r"bosses: \d+", RUN)[0], "bosses: ^0"), "from 1 to"),
    ("run", "opening: ^nothing", 'unknown event "nothing"'),
    ("run", "escort: ^escrot", 'unknown temperament "escrot"'),
    ("run", "difficulty: ^norml", 'did you mean "normal"?'),
    ("run", "^starts: []", "starts.yaml"),
    ("run", "cargoes: ^{cargo: [tea]}", "needs a row for contraband and passengers"),
    ("names", "people: ^[]", "at least 1"),
    (*changed("run", "bunks: {", "bunks: {^medum: 1, "), 'unknown chassis "medum"'),
    (*changed("run", re.search(r"{flier: \d+, ", RUN)[0], "^{"), "the flier chassis"),
    (*changed("run", re.search(r"dex: \[.*?]", RUN)[0], "dex: ^[6, 3]"), "[least, most]"),
    (*changed("chassis", "presumed: twin lasers", "presumed: ^armor"), 'unknown weapon "armor"'),
    (*changed("chassis", "[55, 2000]", "^[55, 9000]"), "from 1 to 2,000"),
    (*changed("rules", "{slow: 1, ", "^{"), "needs a row for slow"),
    (*changed("rules", "crowd: 16", "crowd: ^60"), "from 2 to 26"),
    (*changed("rules", "breach: 1d6", "breach: ^6"), "dice such as"),
    (*changed("rules", "- name: standard", "- name: ^modern"), "standard or classic"),
]


@pytest.mark.parametrize(("section", "text", "words"), CASES, ids=[words for *_, words in CASES])
def test_one_mistake_in_a_layer_gives_one_problem_at_its_place(tmp_path, section, text, words):
    before = text[: text.index("^")]
    (problem,) = problems(over_the_assets(layer(tmp_path / "mine", **{section: text.replace("^", "")})))
    assert words in problem.message
    place = before.count("\n") + 1, len(before) - before.rfind("\n")
    assert (problem.file, problem.line, problem.column) == (f"mine/{section}.yaml", *place)


def test_the_problems_of_every_file_of_a_section_are_told_together(tmp_path):
    layer(tmp_path / "events", a=event("then: {escort: Nobody, hull: x}"), b="\n" + event("then: {}"))
    found = problems(CONTENT.with_layer(FolderLayer(tmp_path, "mine")))
    assert [(p.file, p.line) for p in found] == [*[("mine/events/a.yaml", 1)] * 2, ("mine/events/b.yaml", 2)]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [("starts", "", "missing or empty"), ("run", "name: A", 'run.yaml:1:1: the run needs "briefing"')],
)
def test_the_first_layer_must_be_whole(tmp_path, name, text, words):
    shutil.copytree(ASSETS, tmp_path / "assets")
    found = problems(Content((layer(tmp_path / "assets", **{name: text}),)))
    assert any(words in str(problem) for problem in found)


def test_a_mutated_asset_gives_a_run_that_starts_or_a_located_error(tmp_path):
    chance, started = random.Random(1), 0
    for number, section in enumerate(
        ("rules", "chassis", "run", "sectors", "rare_parts", "temperaments") * 2
    ):
        path = "sectors/1-arrears" if section == "sectors" else section
        text = mutate((ASSETS / f"{path}.yaml").read_text("utf-8"), chance)
        try:
            scenario = run_scenario(over_the_assets(layer(tmp_path / str(number), **{section: text})))
        except ContentError as error:
            assert all(problem.line >= 1 for problem in error.problems)
        else:
            started += autoplay.begin(scenario, "1")[0].outcome is None
    assert started


def ranges(part):
    """The least and the most of every whole number in a part of a JSON Schema."""
    if isinstance(part, dict) and "minimum" in part:
        return [part["minimum"], part["maximum"]]
    inside = part.values() if isinstance(part, dict) else part if isinstance(part, list) else ()
    return [end for each in inside for end in ranges(each)]


def test_every_number_that_a_form_takes_can_be_saved():
    tops = [
        form
        for module in (rule_forms, run_forms)
        for form in vars(module).values()
        if hasattr(form, "record")
    ]
    records = {
        f"{form.record.__name__}Form": form.record for top in tops for form in top.__base__.__subclasses__()
    }
    checked = 0
    for top in tops:
        whole = top.model_json_schema()
        for name, mapping in {top.__name__: whole, **whole.get("$defs", {})}.items():
            record = records.get(name)
            if record is None or record.__module__.startswith("game.content"):
                continue
            for field in fields(record):
                for end in ranges(mapping.get("anyOf", [mapping])[0]["properties"][field.name]):
                    assert stored.bounds(kind_name(record), field.name).fault(end) is None, (name, field.name)
                    checked += 1
    assert checked > 250


def test_only_the_entry_points_load_the_built_in_content():
    sources = {
        path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in ROOT.glob("game/**/*.py")
    }
    callers = {name for name, text in sources.items() if re.search(r"import .*\bbuiltin_content\b", text)}
    assert callers == {"game/cli.py", "game/ui/shell.py"}
