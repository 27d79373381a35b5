"""What makes every test quicker: no waiting for the disk, and one reading of the game's content."""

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


def pytest_collection_finish():
    """Keep the garbage collector from searching the modules and the content again and again."""
    gc.freeze()
