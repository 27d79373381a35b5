"""The events as a collection: how many there are, that each can be met, and that each is a real decision."""

from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from game.rules.dice import Stream
from game.rules.run import story_play
from game.rules.run.stories import Battle, Option, Result
from tests.run.docked import docked
from tools.builtin import run_scenario

CAMPAIGN = run_scenario().campaign
EVENTS = [story for story in CAMPAIGN.stories if story.where not in ("boss", "set_piece")]
SECTORS = [(stage, leg) for stage, legs in enumerate(CAMPAIGN.stages, 1) for leg in legs]
BOSS_FLAGS = {o.flag for story in CAMPAIGN.stories if story.where == "boss" for o in story.options} - {""}
BUILDING = {
    "card", "mark", "edit", "remove", "copy", "rank", "suit", "upgrade", "item",
    *CAMPAIGN.marks, *CAMPAIGN.items,
}  # fmt: skip


def happens_in(story, stage, leg):
    share = {
        "port": leg.ports,
        "gas_giant": leg.gas_giants,
        "asteroids": leg.asteroids,
        "atmosphere": leg.atmospheres,
        "debris": leg.debris,
        "opening": stage == 1,
    }
    return (
        share.get(story.where, 1) > 0
        and stage in (story.sectors or [stage])
        and leg.name in (story.places or [leg.name])
    )


def stages_of(story):
    return {stage for stage, leg in SECTORS if happens_in(story, stage, leg)}


def flags_set(story):
    return {change.flag for change in story.changes} - {""}


def flags_by(stage):
    """The flags that some run can hold at the exit of a stage, before it meets what guards that."""
    flags = set()
    for now in range(1, stage + 1):
        stories = [s for s in CAMPAIGN.stories if now in stages_of(s) and (s.where != "boss" or now < stage)]
        for _ in range(3):
            for story in stories:
                if story.flag in {"", *flags}:
                    options = tuple(option for option in story.options if option.flag in {"", *flags})
                    flags |= flags_set(replace(story, options=options))
    return flags


FLAGS_BY = {0: set()} | {stage: flags_by(stage) for stage, _ in SECTORS}


def sequels(story):
    """The later parts that an event leads to, in the stage after its own."""
    after = min(stages_of(story)) + 1
    return [later for later in EVENTS if later.flag in flags_set(story) and after in stages_of(later)]


FIRST_PARTS = [story for story in EVENTS if story.weight > 1]


def test_there_are_enough_of_each_kind():
    drawn = [story for story in EVENTS if not story.flag]
    settings = Counter(story.where for story in drawn)
    assert len(EVENTS) >= 140
    assert len(FIRST_PARTS) >= 10
    assert min(settings[where] for where in ("opening", "port", "gas_giant", "wreck", "lost")) >= 6
    assert all(sum(leg.name in story.places for story in drawn) >= 8 for _, leg in SECTORS)


def test_half_of_the_events_can_change_the_deck_the_items_or_a_part():
    building = [
        story
        for story in EVENTS
        if any(
            change.cards or change.deck or {change.reward, change.also} & BUILDING for change in story.changes
        )
    ]
    assert len(building) >= len(EVENTS) / 2


def test_no_title_or_line_is_used_twice():
    lines = [line for story in EVENTS for line in (story.title, story.text, *(r.text for r in story.results))]
    assert [line for line, count in Counter(lines).items() if line and count > 1] == []


def test_every_event_and_option_can_be_reached():
    for story in CAMPAIGN.stories:
        assert all(stages_of(replace(story, places=(place,))) for place in story.places), story.id
        assert stages_of(story), story.id
        last = max(stages_of(story))
        # A sequel is charted as the ship enters a sector, so its flag must come from an earlier one.
        assert story.flag in {"", *FLAGS_BY[last - 1]}, story.id
        assert {story.unless, *(option.flag for option in story.options)} <= {"", *FLAGS_BY[last]}, story.id


def test_every_flag_that_is_set_is_asked_for():
    asked = {each.flag for story in CAMPAIGN.stories for each in (story, *story.options)} - {""}
    assert {flag for story in CAMPAIGN.stories for flag in flags_set(story)} == asked >= BOSS_FLAGS


@pytest.mark.parametrize("first", FIRST_PARTS, ids=lambda story: story.id)
def test_a_story_branches_and_every_branch_can_reach_the_last_stage(first):
    middles = sequels(first)
    assert len(middles) >= 2
    assert all(sequels(middle) for middle in middles)


def test_only_an_event_of_one_stage_names_the_ships_that_fight_the_players():
    for story in EVENTS:
        if any(battle.ships and not battle.vehicle for battle in story.battles):
            assert len(stages_of(story)) == 1, story.id


def test_the_texts_fit_a_small_screen():
    for story in EVENTS:
        assert len(story.title) <= 40, story.id
        assert len(story.text) <= 260, story.id
        assert 2 <= sum(not option.flag for option in story.options) <= 4, story.id
        assert all(len(option.label) <= 46 for option in story.options), story.id
        assert all(len(change.text) <= 130 for change in story.changes), story.id


def figures(option, result):
    """What a result comes to, with more always better, and then whatever is a matter of judgement."""
    gains = Counter(
        credits=result.credits - option.price,
        food=result.food - option.rations,
        fuel=result.fuel - option.loads,
        hull=result.hull,
        lead=result.delay - result.days,
        experience=result.experience,
    )
    gains.update(filter(None, (result.reward, result.also, result.escort, result.rescue and "rescue")))
    gains.subtract(["forfeit"] if result.forfeit else [])
    for effect in filter(None, (result.crew, result.ship)):
        gains[effect] += 1 if effect in ("healed", "joins", "robot", "overhauled") else -1
    cards, deck = result.cards, result.deck
    if cards and result.marked and CAMPAIGN.marks[result.marked].harmful:
        gains["bad cards"], cards = -len(cards), ()
    if deck in ("cleansed", "loses_marked"):
        gains[deck], deck = 1 if deck == "cleansed" else -1, None
    return gains, (cards, deck, result.flag, result.battle)


def at_least(one, other):
    (gains, rest), (other_gains, other_rest) = one, other
    return rest == other_rest and all(gains[key] >= other_gains[key] for key in {*gains, *other_gains})


def dominates(one, other):
    """Whether an option is open whenever another is, and its worst result is as good as the other's best."""
    ours, theirs = ([figures(o, r) for r in (o.then, o.otherwise) if r] for o in (one, other))
    as_open = one.needs in (None, other.needs) and one.flag in ("", other.flag)
    return as_open and all(at_least(a, b) for a in ours for b in theirs)


@pytest.mark.parametrize(
    ("option", "expected"),
    [
        ({"then": Result(credits=600, reward="mark")}, True),
        ({"then": Result(credits=900), "price": 500}, False),
        ({"then": Result(credits=900), "needs": "robot"}, False),
        ({"then": Result(credits=900), "roll": "luck", "otherwise": Result(credits=500)}, True),
        ({"then": Result(credits=900), "roll": "luck", "otherwise": Result()}, False),
        ({"then": Result(credits=900, cards=("2C",), marked="Debt")}, False),
        ({"then": Result(credits=900, battle=Battle())}, False),
    ],
)
def test_what_counts_as_dominating_an_option(option, expected):
    assert dominates(Option("a", "A", **option), Option("b", "B", Result(credits=500))) == expected


def test_no_option_is_dominated_by_another():
    pairs = [(story.id, *pair) for story in EVENTS for pair in permutations(story.options, 2)]
    assert [(name, one.id, other.id) for name, one, other in pairs if dominates(one, other)] == []


def test_an_event_is_drawn_in_proportion_to_its_weight():
    plain = next(
        s for s in EVENTS if s.where == "system" and not (s.needs or s.sectors or s.places or s.flag)
    )
    others = tuple(story for story in CAMPAIGN.stories if story.where in ("boss", "set_piece", "opening"))
    game, drawn = docked(stories=(*others, plain, replace(plain, id="heavy", weight=4))), Counter()
    for seed in range(300):
        game.chart = Stream.seeded(seed)
        drawn[story_play.unused_story(game, ("system",)).id] += 1
    assert drawn["heavy"] / drawn.total() == pytest.approx(0.8, abs=0.07)
