"""Gathers the words of all the choices between fights. Importing it registers their odds and events too."""

from game.rules.choice import Verb
from game.words.voyage import (
    market_words,
    plot_words,
    prize_words,
    refit_words,
    reward_words,
    sector_words,
    story_words,
    travel_words,
)
from game.words.voyage.wording import Wording

_TOPICS = (
    travel_words,
    sector_words,
    story_words,
    reward_words,
    prize_words,
    refit_words,
    market_words,
    plot_words,
)

WORDING: dict[Verb, Wording] = {verb: wording for topic in _TOPICS for verb, wording in topic.WORDING.items()}
REASONS: dict[str, str] = {code: text for topic in _TOPICS for code, text in topic.REASONS.items()}
