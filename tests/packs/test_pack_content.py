"""What a pack adds to the run and replaces in it, and how its entries are dealt."""

from dataclasses import replace

import pytest

from game.content.pack_layer import read_pack
from game.content.packs import not_classic, with_packs
from game.content.problems import ContentError
from game.content.runs import run_scenario
from game.rules import engine
from game.rules.run.dealing import dealt
from game.storage.fingerprint import fingerprint, identity
from game.words.reference import topics
from tests.packs.packing import LAUNDRY, MOTHS, laundry, packed
from tools import mutate_packs
from tools.builtin import CONTENT


def legs(content, **options):
    return {leg.name: leg for leg in run_scenario(content, **options).campaign.legs}


def test_every_section_reaches_the_run():
    scenario = run_scenario(laundry(), "mangle", "delicates", twists=["wash day"])
    campaign = scenario.campaign
    assert (scenario.name, scenario.credits, campaign.variant.packs) == (
        "The Laundry List",
        2500,
        ("Laundry",),
    )
    assert "Sharp Crease" in campaign.talents and not {"Damp", "Spin Cycle"} & campaign.talents.keys()
    assert {"steam iron", "airing cupboard"} <= campaign.parts.keys() and "washboard" in campaign.rare_parts
    assert campaign.upgrade["trouser press"][0] == "steam iron" and campaign.marks["Stained"].harmful
    assert [item.name for item in scenario.player.items] == ["clothes peg"]
    assert campaign.ships["Lost Sock"].temperament.caution == 10
    assert "==###+" in campaign.ships["Lost Sock"].art and "pressed" in scenario.endings["laundered"]
    assert campaign.ships["Gleaner"].faction == "Launderers"
    assert campaign.names.systems == (*CONTENT.names.systems, "Lye", "Bluebag")
    assert run_scenario(laundry()).player.design.name == CONTENT.run.starts[0].name


def test_a_squad_joins_the_lists_that_it_names_and_no_other():
    before, after = legs(CONTENT), legs(laundry())
    for name, old in before.items():
        new = after[name]
        added = [
            len(getattr(new, key)) - len(getattr(old, key)) for key in ("squads", "aces", "opening", "fleet")
        ]
        assert added == [old.stage == 1, name == "The Arrears", bool(old.opening), 0]


def test_a_sector_that_is_like_another_differs_only_as_it_says():
    arrears, green = legs(CONTENT)["The Arrears"], legs(laundry())["The Drying Green"]
    assert (green.size, green.rule.name, green.set_piece) == ((12, 6), "Damp", "inspection")
    assert (green.pace, green.prizes, green.fleet) == (arrears.pace, arrears.prizes, arrears.fleet)


def test_entries_replace_those_of_their_names_and_lose_the_mark_of_the_games_own():
    squad, crews = legs(CONTENT)["Chancery"].squads[0], CONTENT.run.talents
    talent, upgrade = next(iter(crews)), CONTENT.upgrades["twin lasers"][0].name
    content = packed(f"""pack: Mine
talents: [{{name: "{talent}", effects: [ac]}}]
models: [{{name: Fair Copy, model: Fair Copy, traits: ["{talent}"]}}]
parts: [{{name: armor, kind: armor, amount: 1}}]
upgrades: [{{name: {upgrade}, of: twin lasers, damage: 9d4}}]
squads: [{{sector: Chancery, ships: [Tick], text: "{squad.text}"}}]
""")
    new = legs(content)["Chancery"].squads
    assert [each.ships for each in new if each.text == squad.text] == [("Tick",)]
    assert content.upgrades["twin lasers"][0].weapon.damage.count == 9
    mine = content.talents[talent], content.parts["armor"], content.upgrades["twin lasers"][0]
    assert not any(each.stock for each in mine) and not content.models["Fair Copy"].stock_model
    assert content.parts["shields"].stock and CONTENT.parts["armor"].stock
    # The talent that it took as a trait is still offered, and the trait that it dropped still is not.
    assert list(content.run.talents) == list(crews)


def test_the_fingerprint_of_a_run_counts_a_packs_temperament_by_its_figures():
    run = run_scenario(laundry(), "mangle")
    design = run.player.design
    other = replace(design, temperament=replace(design.temperament, caution=1))
    marks = [fingerprint(each) for each in (run, replace(run, player=replace(run.player, design=other)))]
    assert identity(marks[0]) != identity(marks[1])


def test_packs_change_single_figures_of_the_run_under_either_rules():
    first = "pack: A\nrun: {fights: {rewards: 5}, shop: {prices: {talent: 7}}, cargoes: {cargo: [tea]}}"
    content = packed(first, "pack: B\nrun: {fights: {bounty: {small: 9}}}")
    for rules in ("standard", "classic"):
        old, new = (run_scenario(each, rules=rules).campaign for each in (CONTENT, content))
        assert new.fights == replace(old.fights, rewards=5, bounty=old.fights.bounty | {"small": 9})
        assert new.shop == replace(old.shop, prices=old.shop.prices | {"talent": 7})
        assert new.cargoes == old.cargoes | {"cargo": ("tea",)}


def test_a_chassis_takes_after_the_one_that_it_is_like():
    scenario = run_scenario(laundry(), "mangle")
    design, campaign = scenario.player.design, scenario.campaign
    assert design.chassis == replace(CONTENT.chassis["large"], name="copper", hull=34, text="")
    assert design.art.startswith("large") and "copper" not in campaign.chassis
    for table in (campaign.fights.bounty, campaign.crew.bunks):
        assert table["copper"] == table["large"]


def test_the_reference_lists_a_packs_entries_with_the_pack_or_in_its_run():
    view = engine.view(engine.new_game(run_scenario(laundry(), "mangle"), "1")[0])
    for found in (topics(laundry(), view.rules), topics(CONTENT, view.rules, view)):
        titles = {topic.title for topic in found}
        assert {"Sharp Crease", "Lost Sock", "Washboard", "Clothes peg", "Mangle", "Copper hull"} <= titles


def test_a_pack_may_use_what_an_earlier_one_defines():
    later = "pack: Later\nsquads: [{ships: [Moth], text: A moth.}]"
    assert "Moth" in run_scenario(packed(MOTHS, later)).campaign.ships


def test_the_deal_favours_a_packs_entries_and_keeps_the_games_own():
    scenario = run_scenario(laundry())
    shares = [dealt(scenario, str(seed)).campaign for seed in range(40)]
    for share in shares:
        assert share.story["ticket"].weight == 8 and {"bundle", "matron"} <= share.story.keys()
        assert "The Copper" in [leg.name for leg in share.legs] and not share.favoured
        assert "Sharp Crease" in share.talents and len(share.talents) <= len(scenario.campaign.talents) // 2
        assert "Two socks that do not match." in [squad.text for squad in share.legs[0].squads]
    firsts = [share.legs[0].name for share in shares]
    assert firsts.count("The Drying Green") > 20 and len(set(firsts)) == 3
    assert {name for share in shares for name in share.talents} == scenario.campaign.talents.keys()


def test_a_classic_run_leaves_out_only_what_needs_the_standard_rules():
    campaign = run_scenario(laundry(), rules="classic").campaign
    assert legs(CONTENT).keys() | {"The Drying Green"} == {leg.name for leg in campaign.legs}
    assert "washboard" in campaign.rare_parts and "Lost Sock" not in campaign.ships
    notes = " ".join(note.message for note in not_classic(laundry()))
    assert '"Mangle" needs the standard rules' in notes and "washboard" not in notes


def test_a_pack_that_leaves_no_classic_run_says_why():
    opening = "{id: e, title: T, text: T, options: [{id: a, label: A, then: {cards: [2C]}}]}"
    with pytest.raises(ContentError, match='by the classic rules: the event "e" needs the standard'):
        run_scenario(packed(f"pack: P\nrun: {{opening: e}}\nevents: [{opening}]"), rules="classic")


@pytest.mark.parametrize(
    "text",
    [
        "sectors: [{name: The Arrears, like: The Arrears, prizes: {}, caches: 0, aces: [{hidden: [Tick]}]}]",
        "run: {cargoes: {cargo: [tea], contraband: [tea], passengers: [tea]}}",
    ],
)
def test_an_odd_pack_is_playable(text):
    mutate_packs.play(packed(f"pack: Odd\n{text}"), 2, "sectors", {"name": "The Arrears"})


def test_a_mutant_is_playable_or_refused_with_a_place():
    assert {mutate_packs.trial(number) for number in range(2, 12)} == {"played", "refused"}


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: f"---\n{text}".replace("models:", "Ships:").replace("rare_parts", "Rare Parts").encode(),
    ],
)
def test_a_pack_as_people_save_it_is_the_same_pack(saved):
    content = with_packs(CONTENT, [read_pack(saved(LAUNDRY.read_text("utf-8")), "a")])
    assert run_scenario(content, "mangle") == run_scenario(laundry(), "mangle")
