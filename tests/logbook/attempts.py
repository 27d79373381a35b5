"""Runs that are set up for a feat, and then played by real decisions while their facts are gathered."""

from dataclasses import replace
from itertools import count
from pathlib import Path
from unittest.mock import patch

from game.rules import engine
from game.rules.abilities import Talent
from game.rules.cards import another
from game.rules.choice import Choice, Verb
from game.rules.effects import Effect
from game.rules.fight.plan import Job, Plan
from game.rules.fight.plan_choices import COMMIT, plan_of, steps
from game.rules.game_state import Outcome
from game.rules.parts import Fitting
from game.rules.run import sector_setup
from game.rules.run.pursuit import leg_of
from game.rules.run.stories import Battle, Option, Result, Story
from game.storage import report
from game.storage.fact_keeper import FactKeeper
from game.storage.frames import next_frame
from game.storage.history import Entry, GameResult
from tests.run.docked import tell
from tools.builtin import CONTENT, run_scenario

STRONG = {"hit": 30, "damage": 150, "ac": 30, "initiative": 20, "closer": 3, "steady": 1}
HARMLESS = {"hit": -40, "ac": 30, "steady": 1}
_clock = count(1_800_000_000)


def entry(won=True, ship="Fair Copy", facts=None, **fields):
    """An entry of the history that is later than the last, for a run that was never played."""
    ended = next(_clock)
    result = GameResult("Run", ship, "s", won, "It ended.", 100, 0, 50, 10, ended, difficulty="normal")
    return Entry(replace(result, **fields), Path(f"{ended}.json"), facts)


def laying(*stations, speed="cruise", helm=lambda cards, fight: cards[0]):
    """A planner that puts a card at each of these stations, from the sleeve first. `guns` is all of them."""

    def plan(fight):
        ship, foes = fight.player, [foe.name for foe in fight.foes(fight.player)]
        if not foes:
            return None
        cards = [*ship.sleeve, *ship.hand]
        cards.remove(first := helm(cards, fight))
        jobs = {
            "guns": [Job(Verb.FIRE, gun, foes[n % len(foes)]) for n, gun in enumerate(ship.design.guns)],
            "shields": [Job(Verb.SHIELD)],
            "sensors": [Job(Verb.SCAN, target=foes[0])],
            "outrun": [Job(Verb.OUTRUN)],
        }
        wanted = [job for station in stations for job in jobs[station]]
        laid = tuple(job._replace(card=card) for job, card in zip(wanted, cards, strict=False))
        return Plan(speed, first, laid)

    return plan


class Attempt:
    def __init__(self, seed, aid=STRONG, deck="", guns=0, scenario=None):
        """`deck` lists faces, each with `!` if it has a Dent. `guns` are quad lasers, each with a gunner."""
        scenario = scenario or run_scenario()
        scenario = replace(scenario, campaign=replace(scenario.campaign, deal=None))
        self.game, self.keeper = engine.new_game(scenario, seed)[0], FactKeeper()
        self.game.run.story = ""
        ship, design, cards = self.game.ship, self.game.ship.design, []
        for face in deck.split():
            cards.append(another(face.rstrip("!"), cards, (CONTENT.marks["Dent"],) if "!" in face else ()))
        ship.design = replace(
            design,
            chassis=replace(design.chassis, hull=1000, slots=100),
            traits=(*design.traits, Talent("Aid", tuple(Effect(*pair) for pair in aid.items()))),
            deck=tuple(cards) or design.deck,
            crew=(*design.crew, *(replace(design.crew[-1], name=f"Gunner {n}") for n in range(guns))),
            fittings=(
                *(f for f in design.fittings if not (guns and f.part.weapon)),
                *[Fitting(CONTENT.parts["quad lasers"])] * guns,
            ),
        )
        ship.hull = ship.max_hull

    def decide(self, choice):
        assert engine.offer(self.game)[choice] is None
        frame = next_frame(self.game, choice, 0)
        self.keeper.note(self.game, frame)
        self.game = frame.game

    def play_out(self, planner=None, rounds=12):
        """Play the fight in hand for at most so many rounds, and then take what comes after it."""
        while (fight := self.game.fight) and fight.round <= rounds:
            if planner and fight.phase == "plan" and not plan_of(fight).helm and (plan := planner(fight)):
                for step in [*steps(plan_of(fight), plan), COMMIT]:
                    if engine.offer(self.game).get(step, "unknown") is None:
                        self.decide(step)
            if self.game.fight is fight:
                self.decide(engine.default(self.game))
        while not (self.game.fight or self.game.outcome) and self.game.run.phase in ("prize", "reward"):
            self.decide(engine.default(self.game))
        return self

    def meet(self, ships):
        """Begin a fight with so many of the first model of the sector's squads."""
        battle = Battle((leg_of(self.game).squads[0].ships[0],) * ships, parting=False)
        tell(self.game, Story(f"met {ships}", "Met", "", (Option("fight", "Fight", Result(battle=battle)),)))
        self.decide(engine.default(self.game))
        return self

    def enter(self, stage):
        if self.game.run.leg != stage:
            self.game.run.guards_ahead = sector_setup._draw_guards(self.game, stage)
            sector_setup.enter(self.game, stage, 0, 30, [])
        return self

    def jump(self, sign="quiet", port=False, hours=5):
        """Jump to a system next door, which has this sign."""
        voyage, run = self.game.voyage, self.game.run
        voyage.at, voyage.hours, voyage.refined = "0104", hours, 1
        system = replace(voyage.sector.systems[0], hex="0204", name="Nearby", port=port, terrain="open")
        others = tuple(each for each in voyage.sector.systems if each.hex != "0204")
        voyage.sector = replace(voyage.sector, systems=(*others, system))
        run.signs, run.sites, run.visited = {**run.signs, "0204": sign}, {}, ()
        self.decide(Choice(Verb.JUMP, "0204"))
        return self

    def confront(self, stage, way=lambda option: not option.flag, skip=0):
        """Go to the exit of a stage, and take an option of one of its bosses that `way` accepts."""
        self.enter(stage)
        campaign, run = self.game.scenario.campaign, self.game.run
        bosses = campaign.guards(stage, leg_of(self.game))
        boss, option = [(boss, option) for boss in bosses for option in boss.options if way(option)][skip]
        run.guard, run.flags = boss.id, (*run.flags, *filter(None, [option.flag]))
        self.game.voyage.at = self.game.voyage.destination
        self.decide(Choice(Verb.CONFRONT))
        self.decide(next(choice for choice in engine.choices(self.game) if choice.what == option.id))
        return self

    def ended(self, first_try=False):
        """Return its entry in the history. A run that is not over is given up."""
        self.game.outcome = self.game.outcome or Outcome(False, "surrendered")
        # The fingerprint of a run that holds all the content is slow, and no deed reads it.
        with patch.object(report, "fingerprint", lambda scenario: ""):
            result = report.result(self.game, 0, False, first_try)
        return Entry(replace(result, ended=next(_clock)), Path(f"{next(_clock)}.json"), self.keeper.facts)
