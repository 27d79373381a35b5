"""Gathers the facts of a run from each decision's events and the state that it leaves."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.rules.cards import JOKERS, SUITS, VALUE, is_bad
from game.rules.choice import Verb
from game.rules.event_log import Event
from game.rules.fight import events
from game.rules.fight.state import BEATEN, Combatant, Fight
from game.rules.game_state import Game
from game.rules.run import run_events
from game.rules.run.deck_edits import deck_of
from game.rules.run.deeds import LEAST, Figure
from game.rules.run.pursuit import campaign_of, guard_of, lead, leg_of, run_of
from game.rules.run.stories import Squad
from game.rules.travel.travel_events import Jumped
from game.storage import kinds
from game.storage.facts import Facts
from game.storage.frames import Frame


@dataclass
class FactKeeper:
    """It is saved with the game, so that a run that is left and resumed has the same facts."""

    facts: Facts = field(default_factory=Facts)
    in_round: dict[str, int] = field(default_factory=dict)
    """The running counts of this round; below, of this fight."""
    in_fight: dict[str, int] = field(default_factory=dict)
    last_hit_by: str = ""
    favoured: bool = False
    """Whether the latest option tried at an exit was one that an earlier event opened."""

    def note(self, before: Game | None, frame: Frame) -> None:
        """Take in one decision of a run or, with no game before it, the run's start."""
        game = frame.game
        if before and before.fight and frame.after and frame.after.verb == Verb.COMMIT:
            self._note_plan(before.fight.player)
        # One decision can end a fight and begin the next.
        fight = frame.ended or game.fight
        for event in frame.events:
            if isinstance(event, events.FightStarted):
                fight, self.in_round, self.in_fight = game.fight, {}, {"unhurt": 1}
                self.last_hit_by = ""
            elif fight:
                self._note_fighting(event, fight)
            if before:
                self._note_voyage(event, before, frame)
        if before and frame.ended:
            self._note_fight_end(before, frame.ended, game)
        if before and run_of(game).cleared and not run_of(before).cleared:
            self._note_exit(before, frame.ended)
        if not (before and game.fight) and not run_of(game).parked:
            self._note_ship(game)

    def _keep(self, figure: Figure, value: int) -> None:
        """Keep a value if it is the run's best."""
        figures = self.facts.figures
        if figure in LEAST:
            figures[figure] = min(value, figures.get(figure, value))
        elif value > figures.get(figure, 0):
            figures[figure] = value

    def _add(self, figure: Figure) -> None:
        _raise(self.facts.figures, figure)

    def _add_to_round(self, figure: Figure, amount: int = 1) -> None:
        self._keep(figure, _raise(self.in_round, figure, amount))

    def _add_to_fight(self, figure: Figure, amount: int = 1) -> None:
        self._keep(figure, _raise(self.in_fight, figure, amount))

    def _note_fighting(self, event: Event, fight: Fight) -> None:
        player = fight.player.name
        match event:
            case events.RoundStarted():
                self.in_round = {}
            case events.Attack() | events.Damaged():
                self._note_damage(event, fight)
            case events.Breach() if event.ship == player:
                self.in_fight["unhurt"] = 0
            case events.Worked() if event.ship == player and event.card and event.wanted:
                self._add_to_round("wanted")
            case events.SetMade() if event.ship == player:
                self._add_to_round("sets")
            case events.Foiled() if event.how == "jammed" and _enemy(fight, event.ship):
                self._add_to_fight("jams")
            case events.ShipOut() if event.status == "destroyed" and _enemy(fight, event.ship):
                self._add_to_round("round_kills")
                if self.in_round.get("full run"):
                    self._add_to_fight("fast_kills")

    def _note_plan(self, ship: Combatant) -> None:
        """Note the plan that a ship is about to commit."""
        plan = ship.plan
        assert plan
        assert plan.helm
        ranked = [card for card in plan.laid if card.face not in JOKERS]
        self._keep("of_a_kind", max(Counter(card.rank for card in ranked).values(), default=0))
        if len({card.suit for card in ranked}) == len(SUITS):
            self._add_to_fight("four_suits")
        self._keep("bad_laid", sum(map(is_bad, plan.laid)))
        self._add_to_fight("unsleeved", sum(card in ship.sleeve for card in plan.laid))
        self.in_round["full run"] = int(plan.speed == "full")
        rank = 0 if plan.helm.face in JOKERS else VALUE[plan.helm.face]
        if rank != self.in_fight.get("helm", 0) + 1:
            self.in_fight["rising"] = 0
        self.in_fight["helm"] = rank
        self._add_to_fight("rising", 1 if rank else 0)

    def _note_damage(self, event: events.Attack | events.Damaged, fight: Fight) -> None:
        player = fight.player.name
        if event.target == player:
            if isinstance(event, events.Attack):
                self._add_to_fight("stopped", event.stopped)
            if event.damage:
                self.in_fight["unhurt"] = 0
            if enemy := _enemy(fight, event.ship):
                self.last_hit_by = enemy.design.name
        elif event.ship == player and (enemy := _enemy(fight, event.target)):
            best = self.facts.figures.get("volley", 0)
            self._add_to_round("volley", event.damage)
            if self.in_round["volley"] > best:
                self.facts.volley_on = enemy.design.name

    def _note_voyage(self, event: Event, before: Game, frame: Frame) -> None:
        campaign, run = campaign_of(before), run_of(before)
        match event:
            case Jumped() if frame.ended and not event.catastrophic:
                self._keep("rash_jump", event.well_risk)
            case run_events.ContractChanged() if event.what == "delivered":
                if any(c.name == event.name and c.kind == "contraband" for c in run.contracts):
                    self._add("contraband")
            case run_events.OptionTried() if event.story == guard_of(before).id:
                self.favoured = any(o.flag for o in guard_of(before).options if o.id == event.option)
            case run_events.StoryBegan() if run_of(frame.game).leg == len(campaign.stages) - 1:
                story = campaign.story[event.story]
                if story.flag and story.sectors and story.id not in run.told:
                    self._add("stories")

    def _note_fight_end(self, before: Game, fight: Fight, game: Game) -> None:
        facts, battle, leg = self.facts, run_of(before).battle, leg_of(before)
        seen = [
            s for s in fight.ships.values() if s.side == "enemy" and s.status != "waiting" and not s.hidden
        ]
        beaten = [ship for ship in seen if ship.status in BEATEN]
        for ship in seen:
            _raise(facts.met, ship.design.name)
        for ship in beaten:
            _raise(facts.beaten, ship.design.name)
        self._keep("captures", game.tally.captures)
        if game.outcome and fight.ending in ("destroyed", "captured"):
            facts.lost_to = self.last_hit_by or next((ship.design.name for ship in seen), "")
        if battle and _is_among(battle, leg.aces) and battle.ships[0] in (s.design.name for s in beaten):
            self._add("aces")
        if fight.ending == "victory" and beaten and not run_of(before).parked:
            self._keep("last_hull", fight.player.hull)
            if self.in_fight.get("unhurt") and not game.fight:
                self._keep("unscathed", len(beaten))
            if battle and _is_among(battle, leg.fleet):
                self._add("fleet_wins")

    def _note_exit(self, before: Game, fight: Fight | None) -> None:
        """Note how the way out of a sector was opened, and with what deck."""
        self._keep("exits", run_of(before).leg + 1)
        if self.favoured:
            self._add("favours")
        if run_of(before).parked:
            self._add("vehicle_exits")
        boss, ships = guard_of(before).boss, fight.ships.values() if fight else ()
        if not (fight and any(ship.design.name == boss and ship.status in BEATEN for ship in ships)):
            self._add("bosses_spared")
            return
        self._keep("boss_rounds", fight.round)
        self._keep("boss_days_late", -lead(before))
        if deck := deck_of(before):
            self._keep("boss_deck", len(deck))
            self._keep("boss_bad_cards", sum(map(is_bad, deck)))
            self._keep("boss_suit", 100 * max(Counter(card.suit for card in deck).values()) // len(deck))

    def _note_ship(self, game: Game) -> None:
        facts, design = self.facts, game.ship.design
        _extend(facts.marks, (mark.name for card in deck_of(game) for mark in card.marks))
        _extend(facts.talents, (talent.name for member in design.crew for talent in member.talents))
        _extend(facts.parts, (fitting.part.name for fitting in design.fittings))
        _extend(facts.parts, (item.name for item in game.ship.items))


kinds.register({"FactKeeper": FactKeeper})


def _raise(counts: dict[str, int], name: str, amount: int = 1) -> int:
    counts[name] = counts.get(name, 0) + amount
    return counts[name]


def _extend(names: list[str], more: Iterable[str]) -> None:
    names += [name for name in dict.fromkeys(more) if name not in names]


def _enemy(fight: Fight, name: str) -> Combatant | None:
    ship = fight.ships.get(name)
    return ship if ship and ship.side == "enemy" else None


def _is_among(battle: Squad, squads: tuple[Squad, ...]) -> bool:
    return bool(battle.ships) and any((s.ships, s.text) == (battle.ships, battle.text) for s in squads)
