import io
from random import Random

import pytest

from game.plain import text_loop, typed_plan
from game.rules.fight.plan import Plan
from game.words.plan import in_brief
from tests.words.set_table import dealt, enemy
from tools.builtin import CONTENT


@pytest.fixture
def play(monkeypatch, capsys):
    def play(*lines, session=None):
        """Return the session, and what was printed before the first line and after each."""
        session = session or dealt()
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        text_loop.play(session, lambda: CONTENT)
        return session, capsys.readouterr().out.split("> \n")

    return play


def laid(session):
    return in_brief(session.view.fight.player.plan)


@pytest.mark.parametrize(
    ("lines", "plan"),
    [
        (["kd"], "K♦ at the helm"),
        (["KD qu 7s b sh 4h"], "K♦ at the helm; quad lasers at Tick with the 7♠; shields with the 4♥"),
        (["K♦; fire the quad lasers at Tick with 7♠"], "K♦ at the helm; quad lasers at Tick with the 7♠"),
        (["qu b 7s ra 7s"], "quad lasers at Tick with the 7♠; radium cannon at Tick with the 7♠"),
        (["cannon rag barge"], "radium cannon at Rag Barge"),
        (["quad b aim twin"], "quad lasers at the twin lasers of Tick"),
        (["jam a jc maneuver b"], "scan Rag Barge with the J♣; outmaneuver Tick"),
        (["outrun 4h"], "full run; outrun with the 4♥"),
        (["slow sleeve jc"], "slow; sleeve the J♣"),
        (["kd quad 7s a", "quad b"], "K♦ at the helm; quad lasers at Tick with the 7♠"),
        (["kd quad 7s a", "helm 4h"], "4♥ at the helm; quad lasers at Rag Barge with the 7♠"),
        (["kd quad 7s a", "sh kd"], "quad lasers at Rag Barge with the 7♠; shields with the K♦"),
        (["kd qu ra sh", "4h scan b"], "4♥ at the helm; scan Tick"),
        (["kd qu a sh", "clear quad"], "K♦ at the helm; shields"),
        (["kd slow qu a", "clear"], ""),
        (["card KD", "shield", "place 4H at shields"], "K♦ at the helm; shields with the 4♥"),
    ],
)
def test_a_plan_is_typed_in_whole_or_in_part(play, lines, plan):
    assert laid(play(*lines)[0]) == plan


@pytest.mark.parametrize(
    ("line", "guns"), [("tw tw", ["1", "2"]), ("twin lasers 2", ["2"]), ("twin 2 7s twin", ["2", "1"])]
)
def test_guns_of_one_name_go_by_number_or_in_turn(play, line, guns):
    session, _ = play(line, session=dealt(parts=("twin lasers", "twin lasers")))
    assert [job.what for job in session.view.fight.player.plan.jobs] == [f"twin lasers {n}" for n in guns]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("kd quad as", "You do not hold the A♠."),
        ("kd quad kd", "cannot be in two places"),
        ("kd 4h", "needs a place"),
        ("kd qu ra sh scan", "Nobody is free to do it."),
        ("kd repair", "Nothing needs repair."),
        ("kd sweep", "That cannot be done."),
        ("kd sh aim engines", "Name a gun first"),
        ("kd quad aim kettle", "can aim at twin lasers or engines"),
        ("kd \x1b[2Jkettle", "is no card, station, enemy or speed"),
    ],
)
def test_a_bad_plan_says_why_and_lays_nothing(play, line, words):
    session, (_, answer, *_) = play(line)
    assert words in answer and "\x1b" not in answer
    assert (session.moves, session.view.fight.player.plan) == ([], Plan())


def test_any_words_make_open_steps_or_an_error():
    words = (
        "kd jc 7s 7s#2 4h as qu ra sh scan sweep en outrun repair a b tick aim twin clear helm sleeve full 2"
    )
    rng, session, taken = Random(0), dealt(), 0
    for _ in range(400):
        try:
            steps = typed_plan.read(session.view, " ".join(rng.choices(words.split(), k=rng.randint(1, 5))))
        except typed_plan.NotAPlan:
            continue
        taken += len([session.decide(step) for step in steps])
    assert taken > 100 and session.view.fight.round == 1


def test_a_round_is_shown_in_a_few_lines_and_two_enters_play_it(play):
    session, (table, plan, after, *_) = play("", "")
    lines = table[table.index("Round 1") :].splitlines()
    assert [line.split()[0] for line in lines] == ["Round", "a.", "b.", "Stations:", "Your", "1."]
    assert "9♠ volley: twin lasers" in lines[1] and "jam ♣ >9" in lines[1]
    assert "quad lasers 4d6 (♠: +1 die)" in lines[3] and "K♦ J♣ 7♠ 7♠ 4♥" in lines[4]
    assert plan.startswith("Plan: K♦ at the helm") and "death." in plan and "Stations:" not in plan
    assert "Round 2" in after
    assert [move for move, _ in session.moves] == ["orders", "commit"]


def test_an_enemys_cards_are_told_only_once_it_is_scanned(play):
    session = dealt(enemy("Them"))
    assert "Next:" not in play("a", session=session)[1][1]
    session.game.fight.ships["Them"].scanned = True
    assert "Next: 9♠ volley." in play("kd", "a", session=session)[1][2]


def test_the_pages_of_a_round_decide_nothing(play):
    session, (_, hand, deck, rules, steps, helped, *_) = play("hand", "deck", "rules", "steps", "?")
    assert "K♦: worth 3; at the helm, short range" in hand
    assert "To draw, in no order: none." in deck
    assert "Wants a ♥: twice the card's worth." in rules
    assert "2. K♦ to the helm." in steps and "kd quad 7s" in helped
    assert not session.moves
