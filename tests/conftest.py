"""The settings that make every test quicker."""

import gc
from unittest.mock import patch

import pytest

from tools.builtin import CONTENT


@pytest.fixture(autouse=True, scope="session")
def no_flush():
    """Skip the flush of each save. The tests of flushing put their own `fsync` in its place."""
    with patch("os.fsync", lambda file: None):
        yield


@pytest.fixture(autouse=True, scope="session")
def content_read_once():
    """Give the commands and screens that run in this process the content that the tests already hold."""
    with patch("game.content.assets.builtin_content", lambda: CONTENT):
        yield


@pytest.fixture(autouse=True, scope="session")
def few_practice_fights():
    """Measure a ship against its boss in two fights, since many screens ask for that in passing."""
    with patch("game.ai.boss_practice.FIGHTS", 2):
        yield


def pytest_runtest_setup():
    """Collect garbage seldom. This is set for each test, since a command sets its own threshold."""
    gc.set_threshold(200_000, 20, 20)


def pytest_collection_finish():
    """Keep the garbage collector from searching the modules and the content again and again."""
    gc.freeze()
