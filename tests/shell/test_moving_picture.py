"""The README's moving picture, as tools/screenshots.py records and draws it."""

from itertools import accumulate
from xml.etree import ElementTree

import pytest

from game.storage.session import Session
from tests.content.writing import read
from tools.screenshots import Recording
from tools.svg_screens import moving_picture

SVG = "{http://www.w3.org/2000/svg}"
DUEL = """
player: {chassis: large, slots: [quad lasers, shields], crew: [Ada, Bo], deck: [KS x4, 9H x4]}
encounters: [{enemies: [{name: A <b> & Co, chassis: colossal, slots: [laser cannon], crew: [Pilot]}]}]
"""


@pytest.fixture(scope="module")
def recording():
    recording = Recording(Session.unsaved(read(DUEL), "1"))
    recording.lay_plan()
    recording.commit()
    recording.play_out()
    return recording


def is_shown(group, seconds):
    """Tell whether a group shows at a time or, for None, in a viewer that cannot animate."""
    timing = group.find(f"{SVG}animate")
    if timing is None or seconds is None:
        return group.get("display") != "none"
    steps = zip(timing.get("keyTimes").split(";"), timing.get("values").split(";"), strict=True)
    share = seconds / float(timing.get("dur").removesuffix("s"))
    return [value for start, value in steps if float(start) <= share][-1] == "inline"


def letters_in_picture(svg, seconds):
    groups = [group for group in svg.find(f"{SVG}g") if is_shown(group, seconds)]
    texts = [text for group in groups for text in group.iter(f"{SVG}text")]
    texts.sort(key=lambda text: (int(text.get("y")), int(text.get("x"))))
    return "".join(filter(str.isalnum, "".join(text.text for text in texts)))


def letters_on_screen(frame):
    return "".join(filter(str.isalnum, "".join(frame.canvas.lines())))


def test_a_recording_goes_from_an_empty_plan_to_the_next_round(recording):
    first, planned, last = (letters_on_screen(recording.frames[n]) for n in (0, recording.poster, -1))
    assert "ROUND1" in first and "Entercommit" not in first
    assert "ROUND1" in planned and "Entercommit" in planned
    assert "ROUND2" in last


def test_the_picture_shows_each_frame_in_its_time_and_the_poster_when_still(recording):
    frames = recording.frames[:8]
    svg = ElementTree.fromstring(moving_picture(frames, poster=2))
    for frame, end in zip(frames, accumulate(frame.seconds for frame in frames), strict=True):
        assert letters_in_picture(svg, end - frame.seconds / 2) == letters_on_screen(frame)
    assert letters_in_picture(svg, None) == letters_on_screen(frames[2])
