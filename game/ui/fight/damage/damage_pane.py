"""The damage readout: a ship's schematic, its systems and its crew, and the odds of each repair."""

from game.rules.choice import Choice, Verb
from game.rules.design import ENGINES, THRUSTERS
from game.rules.event_log import Log
from game.rules.fight.plan import DAMAGE_CONTROL, Job
from game.rules.fight.plan_odds import JobOdds
from game.rules.fight.state import Combatant
from game.rules.game_state import View
from game.rules.parts import Crew
from game.rules.queries import about_fight, about_game
from game.rules.ship import Ship
from game.ui.art.ship_art import picture_of, sprite
from game.ui.fight import breakdowns, help_texts, short_words
from game.ui.fight.damage import readout
from game.ui.fight.damage.schematic import system_cells
from game.ui.fight.draft import Draft
from game.ui.fight.main_pane import MainFightPane
from game.ui.fight.named_choices import MEND, ORDERS
from game.ui.kit.canvas import Canvas, Line, wrap
from game.ui.kit.layout import FILL, Flex, inset, split_columns, split_rows
from game.ui.kit.page import KeyHint
from game.ui.kit.pane import Breakdown, Bridge, Pane
from game.ui.kit.scroll import first_shown, scrollbar
from game.words import abilities, choices, terms

_LIST = 44
"""The most columns that the list of systems takes."""


def _systems(ship: Ship) -> tuple[str, ...]:
    """List a ship's known systems, without the weapons that a view only guesses at."""
    guessed = [system for system, gun in ship.design.guns.items() if gun.fitting.presumed]
    return (
        *(s for s in ship.design.systems if s not in guessed),
        *([THRUSTERS] if THRUSTERS in ship.faults else []),
    )


class DamagePane(Pane):
    title = "The damage readout"

    def __init__(self, bridge: Bridge, hand: MainFightPane | None = None) -> None:
        super().__init__(bridge)
        self._hand = hand
        self._name = self._system = self._who = ""
        """The ship, system and repairer picked. One that is not there gives way to the likeliest."""

    def changed(self, before: View | None, events: Log) -> None:
        self._system = self._who = ""
        if self.bridge.tab != "damage":
            self._name = ""

    @property
    def _ships(self) -> list[Ship]:
        view = self.bridge.view
        others = [ship for ship in view.fight.fighting() if ship is not view.player] if view.fight else []
        return [view.player, *others]

    @property
    def _ship(self) -> Ship:
        return next((ship for ship in self._ships if ship.name == self._name), self.bridge.view.player)

    @property
    def _picked(self) -> str:
        ship = self._ship
        systems = _systems(ship)
        return (
            self._system
            if self._system in systems
            else next((s for s in systems if short_words.fault_of(ship, s)), systems[0])
        )

    def _repairers(self, system: str) -> list[Crew]:
        """List those who could repair a system of the player's ship, the best first."""
        ship = self._ship
        return about_fight.repairers(ship, system) if ship is self.bridge.view.player else []

    def _repairer(self, system: str) -> Crew | None:
        crew = self._repairers(system)
        return next((member for member in crew if member.name == self._who), crew[0] if crew else None)

    def _repair(self) -> Choice | None:
        """Return the choice that Enter makes: a job or slot action in a fight, or else a stop for repairs."""
        view, offer, system = self.bridge.view, self.bridge.offer, self._picked
        member = self._repairer(system)
        if draft := self._draft:
            job = Job(Verb.REPAIR, system)
            mine = self._ship is view.player and job in draft.rules.jobs[DAMAGE_CONTROL]
            return Choice(Verb.REPAIR, system) if mine else None
        if member and ORDERS in offer:
            return Choice(Verb.REPAIR, system, "", member.name)
        can_stop = member and offer.get(MEND, "") is None
        return MEND if can_stop and about_game.next_to_mend(view) == system else None

    def act(self, action: str) -> bool:
        ships, ship, picked = self._ships, self._ship, self._picked
        systems, (verb, _, number) = _systems(ship), action.partition(" ")
        if action in ("left", "right", "previous", "next") or verb == "tab":
            at = int(number) if number else ships.index(ship) + (1 if action in ("right", "next") else -1)
            self._name, self._system = ships[at % len(ships)].name, ""
        elif action in ("up", "down", "page_up", "page_down"):
            step = (1 if "down" in action else -1) * (5 if "page" in action else 1)
            self._system = systems[(systems.index(picked) + step) % len(systems)]
        elif verb in ("pick", "system") and int(number) <= len(systems):
            self._system = systems[int(number) - 1]
            if self._system == picked and verb == "system":
                self._accept()
        elif action == "gunner" and (member := self._repairer(picked)):
            crew = self._repairers(picked)
            self._who = crew[(crew.index(member) + 1) % len(crew)].name
        elif verb == "crew" and int(number) < len(ship.design.crew):
            self._who = ship.design.crew[int(number)].name
        elif action == "accept" and self._repair():
            self._accept()
        elif action == "accept":
            self.bridge.show("main")
        else:
            return False
        return True

    def _accept(self) -> None:
        choice, draft = self._repair(), self._draft
        if choice and draft:
            if said := draft.assign(Job(Verb.REPAIR, choice.what)):
                self.bridge.host.notify(said)
            draft.cursor = DAMAGE_CONTROL
            self.bridge.show("main")
        elif choice:
            self.bridge.decide(choice)

    @property
    def _draft(self) -> Draft | None:
        return self._hand.draft if self._hand else None

    def _planned_repair(self, ship: Ship, system: str) -> JobOdds | None:
        """Return the odds of a system's repair, if the plan on the table has one."""
        draft = self._draft
        job = draft.plan.job(DAMAGE_CONTROL) if draft and ship is draft.ship else None
        return draft.odds.jobs[DAMAGE_CONTROL] if draft and job and job.what == system else None

    def _about(self, ship: Ship, system: str) -> list[Line]:
        """Say what a system's state means, and what can be done about it."""
        view, fault, part = self.bridge.view, short_words.fault_of(ship, system), ship.design.part(system)
        if not fault:
            facts = f"{terms.capital(abilities.part(part))}. " if part and part.weapon else ""
            return [[(facts, "text"), (f"If lost: {short_words.loss(ship, system).lower()}", "dim")]]
        lines: list[Line] = [[(short_words.loss(ship, system), "warn")]]
        choice, member = self._repair(), self._repairer(system)
        if choice == MEND:
            odds = readout.mend_summary(view)
            return [*lines, [(f"Stop for repairs? {odds}.", "text")]]
        if (planned := self._planned_repair(ship, system)) and planned.chance is not None:
            return [
                *lines,
                [(f"In the plan, {planned.who} repairs it: {terms.percent(planned.chance)}.", "good")],
            ]
        if choice and self._draft:
            return [*lines, [("Damage control can take it on, and does better with a card.", "text")]]
        if isinstance(ship, Combatant) and system in ship.disabled:
            return [
                *lines,
                [(f"The pulse lasts through round {ship.disabled[system]}; no repair helps.", "emp")],
            ]
        if fault == "ruined":
            return [*lines, [(choices.reason(view, MEND, "ruined"), "text")]]
        if member:
            when = "now" if choice else "in your turn" if view.fight else "once a day"
            after = " It comes back after the fight." if fault == "offline" else ""
            chance = terms.percent(ship.repair_check(member, system).chance())
            lines.append([(f"{member.name} can try {when}: {chance}.", "text"), (after, "dim")])
        return lines

    def _draw_systems(self, canvas: Canvas, ship: Ship, focus: bool) -> int:
        """Draw the list, and return the row of the picked system."""
        systems, picked = _systems(ship), self._picked
        top = first_shown(systems.index(picked), canvas.height, len(systems))
        width = canvas.width - scrollbar(canvas, top, len(systems))
        for y, system in enumerate(systems[top : top + canvas.height]):
            member = self._repairer(system)
            chance = ship.repair_check(member, system).chance() if member else None
            if planned := self._planned_repair(ship, system):
                chance = planned.chance
            row = canvas.part(0, y, width, 1)
            readout.draw_system(row, ship, system, top + y + 1, chance, focus and system == picked)
            row.hot(0, 0, width, 1, f"system {top + y + 1}")
        if isinstance(ship, Combatant) and ship.side == "enemy" and not ship.scanned:
            canvas.paragraph(
                3, len(systems), width - 3, [("A scan would show all its weapons.", "dim italic")]
            )
        return systems.index(picked) - top

    def _draw_schematic(self, canvas: Canvas, ship: Ship, row: int | None, height: int) -> int:
        """Draw the ship with a line from the picked system to its row. Return the rows used."""
        size = (picture_of(ship.design), canvas.width - 1, height)
        paint = short_words.paint(self.bridge.view.fight, ship)
        art = sprite(*size, paint, False, 1 - ship.hull / ship.max_hull, ship.scars, not ship.works(ENGINES))
        left, systems, picked = (canvas.width - 1 - art.width) // 2, _systems(ship), self._picked
        places = system_cells(sprite(*size), systems)
        if row is not None and picked in places and row < canvas.height:
            readout.draw_pointer_line(canvas, left + places[picked][0], places[picked][1], row)
        art.draw(canvas, left, 0)
        if row is not None and picked in places and row < canvas.height:
            start, level = places[picked]
            for x, y, char, style in art.cells:
                if y == level and x > start and (char == "█" or " on " in style):
                    canvas.text(left + x, y, "─", f"back on {style.split()[0]}")
        for system, (x, y) in places.items():
            number, here = systems.index(system) + 1, row is not None and system == picked
            sign, style = (
                ("✗", "bad bold reverse") if short_words.fault_of(ship, system) else ("", "bright on panel")
            )
            if art.height > 5 or sign or here:
                canvas.text(left + x, y, f"{number}{sign}", "accent bold reverse" if here else style)
                canvas.hot(left + x, y, 2, 1, f"system {number}")
        return art.height

    def draw(self, canvas: Canvas) -> None:
        ship, fight = self._ship, self.bridge.view.fight
        gap = 1 if canvas.height > 22 else 0
        wide = canvas.width >= 70 and canvas.height >= 17
        size = Flex(least=12 if wide else 9, most=max(12 + gap, len(_systems(ship))))
        tabs, _, upper, _ = split_rows(canvas, 1, gap, size, 7)
        lower = inset(canvas, top=1 + gap + upper.height)
        picture, systems, _, aside = split_columns(
            inset(upper, left=1, right=1), 45 if wide else 23, _LIST, 4, FILL
        )
        readout.draw_tabs(tabs, fight, self._ships, ship)
        self._draw_ship(picture, systems, ship, wide)
        rest = self._draw_repair(lower, ship, gap)
        talents = [[(f"{each.title}: ", "accent"), (each.note, "dim")] for each in readout.talents(ship)]
        beside = [line for talent in talents for line in wrap(talent, aside.width)]
        if aside.width >= 30 and len(beside) <= aside.height:
            aside.write(0, 0, beside)
        else:
            below = [line for talent in talents for line in wrap(talent, rest.width - 3)]
            rest = inset(rest, top=rest.write(2, 0, below))
        if len(self._ships) > 1 and rest.height >= 6:
            _, fleet = split_rows(rest, FILL, 8 if rest.height >= 8 else 6)
            readout.draw_fleet(fleet, fight, self._ships)

    def _draw_ship(self, picture: Canvas, systems: Canvas, ship: Ship, wide: bool) -> None:
        """Draw the schematic with the hull under it, and beside them the list of systems."""
        focus = self.bridge.tab == "damage"
        row = self._draw_systems(systems, ship, focus)
        used = self._draw_schematic(picture, ship, row if focus else None, picture.height - 2)
        readout.draw_hull(inset(picture, top=max(used, 10) if wide else used, right=1), ship)

    def _draw_repair(self, canvas: Canvas, ship: Ship, gap: int) -> Canvas:
        """Describe the picked system, list the crew with their odds, and return the room that is left."""
        picked = self._picked
        canvas.rule(0, terms.capital(f"{picked}: {short_words.fault_of(ship, picked) or 'working'}"))
        spans = [span for line in self._about(ship, picked) for span in (*line, (" ", "text"))]
        after = canvas.paragraph(2, 1, canvas.width - 3, spans)
        about, _ = split_rows(canvas, Flex(least=after, most=3), len(ship.design.crew))
        below, member = inset(canvas, top=about.height + gap), self._repairer(picked)
        odds = {m.name: ship.repair_check(m, picked).chance() for m in self._repairers(picked)}
        used = readout.draw_crew(inset(below, left=1, right=1), ship, odds, member.name if member else "")
        return inset(below, top=used + 1)

    def keys(self) -> list[KeyHint]:
        hints = ([("accept", "repair")] if self._repair() else []) + [("up down", "system")]
        hints += [("left right", "ship")] if len(self._ships) > 1 else []
        return hints + (
            [("gunner", "who")]
            if ORDERS in self.bridge.offer and not self._draft and len(self._repairers(self._picked)) > 1
            else []
        )

    def help(self) -> str:
        return help_texts.DAMAGE

    def explain(self) -> list[Breakdown]:
        ship, system = self._ship, self._picked
        member = self._repairer(system)
        return [
            *([breakdowns.of_repair(ship, member, system)] if member else []),
            *breakdowns.of_ship(ship),
            *readout.talents(ship),
        ]
