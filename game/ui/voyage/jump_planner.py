"""Asks the rules about jumps and routes, and keeps the answers for the length of one prompt."""

from functools import cached_property

from game.rules import engine
from game.rules.choice import Choice, Offer, Verb
from game.rules.design import DRIVE
from game.rules.game_state import View
from game.rules.queries import about_sector, about_travel
from game.rules.queries.about_game import gravity_well
from game.rules.queries.about_travel import view_after_climb
from game.rules.queries.detours import Detour, Detours
from game.rules.queries.voyage_odds import CLIMB_OUT, JumpOdds
from game.rules.travel.hexes import Hex, distance
from game.words import choices


class JumpPlanner:
    def __init__(self, view: View, offer: Offer) -> None:
        self.view, self.offer = view, offer
        driven = DRIVE in view.player.design.systems
        self.reach = frozenset(about_travel.hexes_in_reach(view) if driven else ())
        self.hours = gravity_well(view).hours if driven else 0
        self.climbs = bool(self.hours) and view.fight is None
        """Whether leaving means a climb first."""
        self._odds: dict[Hex, JumpOdds] = {}

    @cached_property
    def route(self) -> list[Hex]:
        return about_travel.suggested_route(self.view)

    @cached_property
    def next_stop(self) -> Hex:
        voyage = self.view.voyage
        if self.route or voyage.destination == voyage.at:
            return self.route[0] if self.route else voyage.at
        return about_travel.stop_without_route(self.view) or voyage.at

    @cached_property
    def stops(self) -> list[Hex]:
        """The systems in reach, those nearest to the goal first."""
        voyage = self.view.voyage
        systems = self.reach.intersection(voyage.sector.by_hex if voyage.sector else ())
        return sorted(systems, key=lambda where: (distance(where, voyage.destination or voyage.at), where))

    @cached_property
    def sites(self) -> dict[Hex, about_sector.SiteOdds]:
        return about_sector.charted(self.view) if self.view.run else {}

    @cached_property
    def _detours(self) -> Detours:
        return Detours(self.view)

    def detour(self, where: Hex) -> Detour | None:
        """Return the careful way to a run's exit through a hex, if there is one."""
        return self._detours.via(where) if self.view.run else None

    @cached_property
    def places(self) -> list[Hex]:
        """A run's places of interest, the richest and cheapest first, and then its exit."""
        if (run := self.view.run) is None:
            return []

        def rank(where: Hex) -> tuple[bool, bool, int, int, Hex]:
            if (way := self.detour(where)) is None:
                return True, True, len(run.signs), 0, where
            return way.lead <= 0, run.sign(where) == "hostile", max(0, way.jumps), len(way.there), where

        return [*sorted(self.sites, key=rank), self.view.voyage.destination]

    def name(self, where: Hex) -> str:
        sector = self.view.voyage.sector
        return sector.by_hex[where].name if sector and where in sector.by_hex else "Empty space"

    @cached_property
    def risks(self) -> list[int]:
        """The well's risk in percent, now and after each further hour."""
        return [gravity_well(view_after_climb(self.view, hours)).risk for hours in range(self.hours + 1)]

    @cached_property
    def climb(self) -> object:
        return engine.odds(self.view, CLIMB_OUT) if self.offer.get(CLIMB_OUT, "") is None else None

    @cached_property
    def _at_jump(self) -> View:
        """The view as it will be at the first chance of the jump that Enter makes."""
        fight = self.view.fight
        if self.climbs:
            return view_after_climb(self.view, self.hours)
        return view_after_climb(self.view, 1 if fight and not fight.at_first_prompt else 0)

    def odds(self, target: Hex) -> JumpOdds | None:
        if target not in self.reach:
            return None
        if target not in self._odds:
            odds = engine.odds(self._at_jump, Choice(Verb.JUMP, target))
            assert isinstance(odds, JumpOdds)
            self._odds[target] = odds
        return self._odds[target]

    def odds_at_once(self, target: Hex) -> JumpOdds:
        """The odds of a jump that is open, made without a climb."""
        odds = engine.odds(self.view, Choice(Verb.JUMP, target))
        assert isinstance(odds, JumpOdds)
        return odds

    @cached_property
    def closed(self) -> str:
        """The reason for which no jump can be made now. It is empty if one can."""
        view = self.view
        if any(choice.verb == Verb.JUMP and code is None for choice, code in self.offer.items()):
            return ""
        if view.outcome:
            return "The voyage is over."
        if code := self.offer.get(Choice(Verb.JUMP)) or gravity_well(view).no_jump:
            return choices.reason(view, Choice(Verb.JUMP), code)
        if view.fight:
            return "A jump is made at the start of a round."
        return "There is a decision to make here first." if self.reach else "There is nowhere to jump to."
