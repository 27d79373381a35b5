from dataclasses import replace

import pytest

from game.rules import engine
from game.rules.abilities import Action, Talent
from game.rules.cards import Card
from game.rules.choice import Choice, Verb
from game.rules.effects import Effect
from game.rules.fight.events import PhaseBegun
from game.rules.fight.plan_odds import plan_odds
from game.rules.fight.plan_preview import PlanPreview
from game.rules.intent import BossPhase, Intent
from game.rules.scenario import Entry
from game.rules.station_rules import Want
from game.words import abilities, build_words, choices, narration, plan, reference, threats, wants
from game.words.terms import percent
from game.words.voyage.travel_words import jump_now
from tests.rules.build import HOME, us, voyage
from tests.words.set_table import DIE, RULES, STATIONS, VOLLEY, dealt, enemy, take
from tools.builtin import CONTENT

MINE = Talent("Mine", (), "It goes off.")
CHARGE = Intent("charges", spoiled_by=9, then=replace(VOLLEY, name="big shot", reach="short"))
PHASES = (BossPhase("Porch"), BossPhase("Hall", Talent("Toll", (Effect("ac"),), "You pay.")))


def forecast(session):
    fight = session.view.fight
    return fight, plan_odds(PlanPreview(fight), fight.player.plan)


@pytest.mark.parametrize(
    ("terms", "short", "full"),
    [
        ({}, "any", "a card"),
        ({"suit": "spade"}, "♠", "a ♠"),
        ({"highest": 8}, "2-8", "an 8 or lower"),
        ({"lowest": 12}, "Q-A", "a Q or higher"),
        ({"lowest": 14}, "A", "an A"),
        ({"suit": "heart", "lowest": 5, "highest": 9}, "♥ 5-9", "a 5 to 9 in ♥"),
        ({"match": "helm_rank"}, "=helm", "a card of the helm's rank"),
        ({"suit": "club", "match": "above_target"}, "♣ >its card", "a ♣ above the target's card"),
    ],
)
def test_a_want_has_a_short_form_and_a_full_one(terms, short, full):
    want = Want(DIE, **terms)
    assert (wants.short_want(want), wants.want(want)) == (short, full)


@pytest.mark.parametrize(("amount", "words"), [(1, "+1 damage die"), (2, "+2 damage dice")])
def test_dice_are_counted(amount, words):
    assert wants.gives(Want((Effect("dice", amount),))) == words


@pytest.mark.parametrize(
    ("intent", "answers"),
    [
        (VOLLEY, []),
        (replace(VOLLEY, reach="medium"), ["stand off with 7 or lower at the helm"]),
        (replace(VOLLEY, reach="short"), ["stand off with J or lower at the helm"]),
        (replace(VOLLEY, spoiled_by=8), ["spoil it with 8 damage before it acts"]),
        (CHARGE, ["spoil it with 9 damage this round"]),
    ],
)
def test_an_intent_is_given_with_its_answers(intent, answers):
    fight = dealt(enemy("Them", intent=intent)).view.fight
    assert threats.answers(fight, fight.ships["Them"]) == [*answers, "jam it with a ♣ above its 9"]


def test_an_intent_that_does_nothing_has_no_answers():
    fight = dealt(enemy("Them", intent=Intent("drifts"))).view.fight
    assert threats.answers(fight, fight.ships["Them"]) == []


@pytest.mark.parametrize(
    ("face", "intent", "blunting"),
    [
        ("9S", VOLLEY, []),
        ("QS", VOLLEY, ["shields", "engines"]),
        ("AS", VOLLEY, ["shields", "engines"]),
        ("QS", replace(VOLLEY, spoiled_by=8), []),
        ("QS", Intent("drifts"), []),
    ],
)
def test_a_shot_that_the_hand_cannot_stop_says_what_blunts_it(face, intent, blunting):
    session = dealt(replace(enemy("Them", intent=intent), deck=(Card(face), Card(face, 2))))
    take(session, "card KD")
    fight, odds = forecast(session)
    assert threats.blunting(fight, fight.ships["Them"], odds.ships["Them"]) == blunting


def test_acting_first_is_not_said_to_stop_what_follows():
    fight = dealt(enemy("Them", "fixed twin lasers", intent=replace(VOLLEY, then=VOLLEY))).view.fight
    assert "act first (this shot only)" in threats.answers(fight, fight.ships["Them"], short=True)


@pytest.mark.parametrize(
    ("rounds", "words"), [(1, "for the round"), (2, "through next round"), (3, "for this round and 2 more")]
)
def test_a_talent_that_is_gained_counts_this_round(rounds, words):
    assert abilities.action(Action("gain", talent=MINE, rounds=rounds)) == f"gains Mine {words}"


def test_fixed_guns_are_answered_by_acting_first_and_the_forecast_agrees():
    session = dealt(enemy("Them", "fixed twin lasers"))
    take(session, "card KD")
    fight, odds = forecast(session)
    assert "act first" in threats.answers(fight, fight.ships["Them"], short=True)
    assert threats.threat(fight, fight.ships["Them"], odds.ships["Them"]) == "needs advantage"
    assert plan.costs(odds) == "You lose no hull."


@pytest.mark.parametrize(
    ("intent", "words"),
    [
        (CHARGE, "next round “big shot”"),
        (Intent("mines", do=(Action("plant", 2, "other", MINE),)), "slips 2 × Mine into your next hand"),
        (Intent("rams", do=(Action("damage", 5, "other"),)), "does 5 damage to you, past any shields"),
        (Intent("hides", screens=6), "screens itself for 6"),
    ],
)
def test_an_intent_without_guns_says_what_it_does(intent, words):
    fight, odds = forecast(dealt(enemy("Them", intent=intent)))
    assert threats.threat(fight, fight.ships["Them"], odds.ships["Them"]) == words


def test_what_is_unseen_is_never_called_safe():
    session = dealt(enemy("Them"), Entry(enemy("Lurker"), hidden=True))
    session.game.fight.ships["Lurker"].hidden = True
    fight = engine.view(session.game).fight
    assert plan.costs(plan_odds(PlanPreview(fight), fight.player.plan)).startswith("At a guess, you take")


def test_the_log_follows_each_card_of_a_plan():
    session = dealt(enemy("Them"))
    steps = ["card KD", "scan Them", "place JC at sensors", "shield", "place 7S at shields"]
    events = take(session, *steps, "fire quad lasers at Them", "place 7S#2 at quad lasers", "commit")
    said = [told.text for told in narration.tell_all(events, session.view)]
    assert {
        "A pair, 7♠ 7♠: +2 to the worth of each card!",
        "Them is jammed. So much for “volley”.",
        "The 7♠ at the shields: +5 to what they stop.",
        "The 7♠ at the quad lasers: +5 to hit, and just what was wanted (+1 die).",
    } <= set(said)


def test_a_new_phase_is_told_with_its_rule():
    view = dealt(enemy("Boss", phases=PHASES)).view
    told = narration.tell(PhaseBegun("Boss", 1, "Hall", 0), view)
    assert told.text == "Boss loses a section. Last: Hall. Toll: You pay."
    assert threats.phase(view.fight.ships["Boss"]) == "Porch, 1 of 2"


def test_leaving_a_fight_that_must_be_won_is_asked_about_at_the_commit():
    session = dealt(goal="destroy")
    session.game.fight.player.lead = RULES.turns.lead_to_escape - 1
    take(session, "card KD")
    assert choices.warning(session.view, Choice(Verb.OUTRUN)) is None
    assert choices.warning(session.view, Choice(Verb.COMMIT)) is None
    take(session, "outrun")
    assert "loses the game" in choices.warning(session.view, Choice(Verb.COMMIT))


def test_a_jump_in_the_well_is_priced_as_scattered_with_its_chances_of_stranding_and_death():
    view, jump = engine.view(voyage(player=us("bulk drive", "fuel tank"), hours=2)), Choice("jump", "0809")
    odds = engine.odds(view, jump)
    assert 0 < odds.death < 0.05
    price = f"60% scattered, {percent(odds.death)} death"
    line = f"60% scattered, {percent(odds.stranded)} stranded, {percent(odds.death)} death"
    assert (jump_now(view), jump_now(view, roomy=True)) == (line, f"{line}, 36% drive wrecked")
    assert price in choices.summary(view, jump, odds)
    assert f"60% to be scattered, {percent(odds.death)} to kill the crew" in choices.warning(view, jump)
    assert jump_now(engine.view(voyage())) == ""


def test_a_jump_on_the_last_fuel_is_priced_for_the_hex_that_strands_least():
    view = engine.view(voyage(replace(HOME, hex="0808"), replace(HOME, name="Port", hex="0811"), hours=4))
    empty, port = (engine.odds(view, Choice("jump", where)).stranded for where in ("0809", "0811"))
    assert port < empty / 2
    assert f"{percent(port)} stranded" in jump_now(view)


def test_the_reference_reads_the_standard_fight_from_the_rules_in_play():
    rules = replace(RULES, stations=replace(STATIONS, aimed=-17, evasion=-19))
    words = {topic.title: topic.words for topic in reference.topics(CONTENT, rules)}
    assert "-17 to hit" in words["Aimed shots"] and "-19 to hit you" in words["Maneuvers and running"]
    assert "a pair +2 to the worth" in words["Sets"]
    assert not any("catastroph" in text for text in words.values())
    assert "Intents" not in {topic.title for topic in reference.topics(CONTENT, CONTENT.rules["classic"])}


def test_the_reference_has_every_models_intents_and_phases_and_every_weapons_want():
    topics = reference.topics(CONTENT, CONTENT.rules["standard"])
    words = {(topic.section, topic.title.casefold()): topic.words for topic in topics}
    for name, model in CONTENT.models.items():
        suits = {card.suit for card in model.deck}
        first = {suit for phase in model.phases[:1] for each in phase.intents for suit in each.suits}
        shown = [each for each in model.intents if suits.intersection(each.suits) - first]
        assert all(
            each.name.casefold() in words["Ships", name.casefold()] for each in (*shown, *model.phases)
        )
    assert all("wants a" in words["Parts", n.casefold()] for n, part in CONTENT.parts.items() if part.weapon)


@pytest.mark.parametrize(
    ("stat", "size", "said"), [("jam", 1, "jams"), ("jam", -9, "no jam"), ("dice", -2, "-2 dice")]
)
def test_what_a_status_takes_away_is_not_told_as_a_gain(stat, size, said):
    assert build_words.amount(stat, size) == said
