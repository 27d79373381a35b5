"""Whatever is done to a good file, the result is a game that ends or an error with a place.

For a longer hunt: MUTANTS=20000 pytest tests/content/test_mutants.py
"""

import os
import re
from random import Random

import pytest

from game.ai.bots import make_bot
from game.content.problems import ContentError
from tests.content.test_manual import EXAMPLES, FILES
from tests.content.writing import play, read

SOURCES = [*EXAMPLES, *(path.read_text("utf-8") for path in FILES)]
VALUE = re.compile(r"(?<=: )[^\s,{}\[\]>\"'][^,{}\[\]\n]*|(?<=[\[,] )[\w ]+(?=[,\]])|(?<=\[)[\w ]+")
KEY = re.compile(r"\w+(?=:)")
KEYS = sorted({key for text in SOURCES for key in KEY.findall(text)})
NUMBERS = ["0", "1", "-1", "2", "5", "16", "50", "100", "-100", "9999"]
ODD = [
    "",
    "null",
    "[]",
    "{}",
    "[[a]]",
    "{a: b}",
    "*a",
    "&a",
    "No",
    "0000",
    "9999999999999999999",
    '"\\0"',
    "²",
    "٣",
]
LIKE = {}
for source in SOURCES:
    for key, value in re.findall(r"(\w+): ([^\s,{}\[\]>\"'][^,{}\[\]\n]*)", source):
        LIKE.setdefault(key, []).append(value)


def mutate(text, random):
    lines, kind = text.split("\n"), random.randrange(10)
    at = random.randrange(len(lines))
    if kind == 0:
        return "\n".join(lines[:at] + lines[at + random.randint(1, 3) :])
    if kind == 1:
        return "\n".join([*lines[:at], random.choice(lines), *lines[at:]])
    if kind == 2:
        cut = random.randrange(len(text) + 1)
        return text[:cut] + random.choice(["", *"\t\n:-[]{},&*!#'\"?|%\0é"]) + text[cut + 1 :]
    spans = list((KEY if kind == 3 else VALUE).finditer(text))
    if not spans:
        return text
    span = random.choice(spans)
    key = re.search(r"(\w*)(: )?$", text[max(0, span.start() - 20) : span.start()])[1]
    plausible = NUMBERS if span[0].lstrip("+-").isdigit() and span[0][0] != "0" else LIKE.get(key, ODD)
    word = random.choice(KEYS if kind == 3 else ODD if kind == 4 else plausible)
    return text[: span.start()] + word + text[span.end() :]


@pytest.mark.parametrize("seed", range(int(os.environ.get("MUTANTS", 200))))
def test_a_mutant_is_playable_or_refused_with_a_place(seed):
    random = Random(seed)
    text = random.choice(SOURCES)
    for _ in range(random.randint(1, 3)):
        text = mutate(text, random)
    try:
        scenario = read(text)
    except ContentError as error:
        assert error.problems
        for problem in error.problems:
            assert 1 <= problem.line <= text.count("\n") + 2 and problem.column >= 1
            assert str(problem).isprintable()
    else:
        assert play(scenario, "1", make_bot(random.choice(["random", "greedy"]), "1")).outcome.reason
