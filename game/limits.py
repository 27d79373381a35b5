"""How much a file may hold, be it a scenario or a stored game. docs/authors/scenarios.md states each."""

FILE_BYTES = 1_000_000
DEPTH = 20
VALUES = 50_000
"""Keys, values, lists and mappings, with every alias written out."""
CHARACTERS = 1_000_000
"""Likewise."""
PROBLEMS = 200

NAME = 60
TEXT = 5_000
SEED = 1_000
"""As for `--seed`."""
NUMBER = 1_000_000_000
BONUS = 100
"""The most that one line may add to a roll, or take off it."""

ENCOUNTERS = 200
SHIPS_IN_ENCOUNTER = 200
SHIPS = 1_000
CREW = 50
SLOTS = 500
WEAPONS = 100
HULL = 2_000
DEFINITIONS = 500
"""Each of models, weapons, parts, talents and hints."""
EFFECTS = 50
TRIGGERS = 10
"""Of one talent or part; below, of one trigger."""
ACTIONS = 10
TALENT_DEPTH = 5
"""The longest chain of talents that one can lead to, each gained or marked by a trigger of the last."""
TALENTS_GAINED = 100
"""The talents that one can lead to in all, with every repeat counted."""
DECK = 100
PHASES = 9
ACTS = 20
GOALS = 10
"""Of one act, and the flags that one encounter asks for."""
STOCK = 50
"""The goods that a shop or a yard lists."""
ART = 60
"""The columns of a ship's own picture, and its rows."""
ITEMS = 9
"""That a scenario gives its player."""
TWISTS = 4
"""In one run."""

DICE = 30
SIDES = 100
DICE_TOTAL = 300
"""The most that a weapon's dice may show together."""

MAP = 99
"""Columns, and rows: as many as four digits can name."""
DAYS = 10_000

WORLDS = 3_000
"""Of a sector file. So many still fit in a scenario, within `VALUES`."""
