"""Single seeded fights of a design against a run's squads, and varied designs to fight them with."""

from collections import Counter
from dataclasses import dataclass, field, replace
from math import log

from game.ai import autoplay
from game.ai.bots import make_bot
from game.rules import engine
from game.rules.cards import FACES, Card, another
from game.rules.design import Design
from game.rules.dice import Stream
from game.rules.event_log import Log
from game.rules.fight import events
from game.rules.parts import Crew, Fitting
from game.rules.run.stories import Squad
from game.rules.scenario import Encounter, Entry, Scenario
from game.rules.tables import Terrain
from tools.builtin import CONTENT, run_scenario

_LONGEST = 12
RUN = run_scenario()
assert RUN.campaign
CAMPAIGN = RUN.campaign
STARTS = [run_scenario(start.name).player.design for start in CONTENT.run.starts]


@dataclass
class Played:
    """The totals of some fights."""

    fights: int = 0
    rounds: int = 0
    lost: int = 0
    """The player's hull, less what was mended; below, the enemy's."""
    taken: int = 0
    deaths: int = 0
    triggered: Counter[str] = field(default_factory=Counter)

    @property
    def strength(self) -> float:
        """Return the logarithm of the hull taken for each point lost."""
        return log((self.taken + self.fights) / (self.lost + self.fights))

    def add(self, other: "Played") -> None:
        self.fights, self.rounds = self.fights + other.fights, self.rounds + other.rounds
        self.lost, self.taken = self.lost + other.lost, self.taken + other.taken
        self.deaths += other.deaths
        self.triggered += other.triggered


def squads_of(stage: int) -> list[Squad]:
    return [squad for leg in CAMPAIGN.stages[stage] for squad in leg.squads]


def enemies_of(squads: list[Squad]) -> list[Design]:
    return [
        CAMPAIGN.ships[name] for name in sorted(n for squad in squads for n in squad.ships + squad.hidden)
    ]


def fight(
    design: Design, squad: Squad, bot: str, seed: str, terrain: Terrain | None = None, run: Scenario = RUN
) -> Played:
    """Play one fight to its end, or, given a terrain, as in a run: there the die may part the ships."""
    assert run.campaign
    ships = run.campaign.ships
    enemies = [Entry(ships[name], hidden=name in squad.hidden) for name in squad.ships + squad.hidden]
    enemies += [Entry(ships[name], arrives=squad.arrives) for name in squad.late]
    encounter = Encounter(tuple(enemies), terrain=terrain or "open", rounds=_LONGEST, parting=bool(terrain))
    scenario = Scenario("Practice", run.rules, Entry(design), encounters=(encounter,))
    (game, first), choose = autoplay.begin(scenario, seed), make_bot(bot, seed)
    told, held = Log(first), game.fight
    while game.fight and not game.outcome:
        held = game.fight
        autoplay.advance(game, choose(engine.view(game)), told)
    if held is None:
        return Played()
    player, *others = held.ships.values()
    taken = sum(
        foe.max_hull - (0 if foe.status in ("captured", "surrendered") else foe.hull) for foe in others
    )
    heard = Counter(e.source for e in told if isinstance(e, events.Triggered) and e.ship == player.name)
    return Played(
        1, held.round, player.max_hull - player.hull, taken, held.ending in ("destroyed", "captured"), heard
    )


def varied_design(number: int) -> Design:
    """Return a starting ship with up to a run's worth of random changes, of which some are bad."""
    dice, design = Stream.seeded("varied design", number), STARTS[number % len(STARTS)]
    parts = [part for part in (CAMPAIGN.parts | CAMPAIGN.rare_parts).values() if part.weapon or part.effects]
    parts += [CAMPAIGN.parts[name] for name in ("armor", "shields", "engines")] * 4
    for _ in range(dice.d(24) - 1):
        deck, kind = list(design.deck), dice.d(10)
        at = dice.d(len(deck)) - 1
        if kind <= 3:
            design = replace(design, traits=(*design.traits, dice.pick(list(CAMPAIGN.talents.values()))))
        elif kind == 4:
            design = replace(design, fittings=(*design.fittings, Fitting(dice.pick(parts))))
        elif kind <= 7:
            deck[at] = Card(deck[at].face, deck[at].copy, (dice.pick(list(CAMPAIGN.marks.values())),))
        elif kind == 8:
            deck.append(another(dice.pick(FACES), deck))
        elif kind == 9 and len(deck) > 9:
            del deck[at]
        elif len(design.crew) < 4 and dice.percent(40):
            design = replace(design, crew=(*design.crew, Crew(f"Hand {len(design.crew)}", 5, 3)))
        design = replace(design, deck=tuple(deck))
    return design
