"""Where the game writes. A checkout keeps everything inside itself."""

import os
from pathlib import Path


def _checkout() -> Path | None:
    root = Path(__file__).parents[1]
    return root if (root / "pyproject.toml").is_file() and (root / "Makefile").is_file() else None


def saves_folder() -> Path:
    if chosen := os.environ.get("BULKRUNNER_SAVES"):
        return Path(chosen)
    if checkout := _checkout():
        return checkout / "saves"
    from platformdirs import user_data_path

    return user_data_path("bulkrunner", appauthor=False)


def cache_folder() -> Path:
    if chosen := os.environ.get("BULKRUNNER_CACHE"):
        return Path(chosen)
    if checkout := _checkout():
        return checkout / ".content_cache"
    from platformdirs import user_cache_path

    return user_cache_path("bulkrunner", appauthor=False)
