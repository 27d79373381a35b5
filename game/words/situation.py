"""The state of a game in words: what is asked, what is wanted, and how things stand."""

from game.rules.fight.hands import sleeve_room
from game.rules.fight.state import Combatant, Fight
from game.rules.game_state import View
from game.rules.queries import about_fight, about_game
from game.rules.scenario import Bonus, Goal
from game.rules.ship import Ship
from game.rules.travel.sector import System
from game.words import abilities, chart, run, terms
from game.words.voyage.travel_words import jump_now


def goal(goal: Goal, view: View | None = None) -> str:
    """With a view, a hex to reach is given its system's name."""
    if goal.text:
        return goal.text.rstrip(".")
    sector = view.voyage.sector if view else None
    system = sector.by_hex.get(goal.target) if sector else None
    return {
        "survive": "Survive",
        "destroy": f"Beat {goal.target}" if goal.target else "Destroy every enemy",
        "escape": "Escape",
        "capture": f"Capture {goal.target}",
        "protect": f"Protect {goal.target}",
        "flag": goal.target,
        "reach": f"Reach {system.name} ({goal.target})" if system else f"Reach {goal.target}",
    }[goal.kind]


def bonus(bonus: Bonus) -> str:
    n = bonus.amount
    return (
        bonus.text.rstrip(".")
        or {
            "flag": bonus.target,
            "hull": f"End with {n} hull or more",
            "credits": f"End with {terms.credits(n)} or more",
            "kills": f"Destroy {terms.count(n, 'ship')}",
            "captures": f"Take {terms.count(n, 'ship')} whole",
            "rounds": f"Fight {terms.count(n, 'round')} at most",
            "days": f"Take {terms.count(n, 'day')} at most",
            "jumps": f"Make {terms.count(n, 'jump')} at most",
            "destroy": f"Destroy {bonus.target}",
            "capture": f"Capture {bonus.target}",
            "protect": f"Keep {bonus.target} alive",
        }[bonus.kind]
    )


def prompt(view: View) -> str:
    """The question that the game is asking."""
    fight = view.fight
    if fight is None:
        return (view.story_state and run.prompt(view)) or "What now?"
    ship = fight.player
    match fight.phase:
        case "speed":
            return "Set your speed."
        case "card" | "plan" | "stations":
            check = ship.piloting
            result = f"Piloting {check.total}: {terms.check_result(check)}. " if check else ""
            steady = ship.effects("steady", ship.tags, {}) if check and not check.passed else {}
            if steady:
                return f"{result}{terms.capital(next(iter(steady)))}: play any card."
            return result + ("Play a card." if fight.phase == "card" else "Lay your plan.")
        case "sleeve":
            if (room := min(sleeve_room(fight, ship), len(ship.playable))) > 1:
                return f"Keep {room} cards in the sleeve for later rounds. Pick the first."
            return f"Keep {'another' if ship.sleeve else 'a'} card in the sleeve for a later round."
        case "move":
            return "Your turn. Make a move."
        case "act":
            return f"{terms.count(len(ship.idle), 'slot action')} left: {terms.listed(ship.idle)}."
        case "emp":
            return f"The pulse hits {ship.aim}. Pick a system to disable."
        case "choose":
            task = fight.pending[0]
            return f"{task.source or 'Something unseen'}: {abilities.question(task.action)}"


def features(system: System) -> list[str]:
    """What a star system has."""
    terrain = {"asteroids": "asteroid belt", "debris": "debris field", "atmosphere": "world with air"}
    found = [f"{system.zone} zone"] if system.zone else []
    has = {"port": system.port, "depot": system.depot, "gas giant": system.gas_giant}
    found += [name for name, present in has.items() if present]
    return [*found, terrain[system.terrain]] if system.terrain in terrain else found


def _condition(ship: Ship) -> list[str]:
    facts = [f"hull {ship.hull} of {ship.max_hull}", f"AC {ship.ac}"]
    if ship.wounds:
        facts.append(terms.count(ship.wounds, "wound"))
    return facts + [f"{system} {fault}" for system, fault in ship.faults.items()]


def armament(ship: Ship) -> str:
    guns = []
    for system, gun in ship.design.guns.items():
        if not gun.fitting.presumed:
            ammo = ship.ammo(system)
            guns.append(f"{'fixed ' if gun.fixed else ''}{system}{'' if ammo is None else f' ({ammo} left)'}")
    return ", ".join(guns)


def combatant(fight: Fight, ship: Combatant) -> str:
    role = "you" if ship is fight.player else "ally" if ship.side == "player" else "enemy"
    facts = _condition(ship)
    if ship.design.shields or ship.shielding:
        facts.append(f"shields stop {ship.shielding}")
    facts += [f"{system} disabled through round {last}" for system, last in ship.disabled.items()]
    facts.append(f"{terms.SPEEDS[ship.pace]} at {ship.velocity}")
    if ship.card:
        facts.append(f"played the {terms.card_name(ship.card.face).lower()}, {terms.RANGES[ship.range]}")
    states = {
        "card face down": ship.face_down,
        "shaken": ship.shaken,
        "held": ship.held,
        f"lead {ship.lead}": ship.lead,
    }
    facts += [state for state, holds in states.items() if holds]
    facts += [f"locked on {name}" for name in ship.locks]
    facts += [f"{terms.card_name(card.face).lower()} in the sleeve" for card in ship.sleeve]
    guns, unknown = armament(ship), ship.side == "enemy" and not ship.scanned
    weapons = f"{'Weapons seen' if unknown else 'Weapons'}: {guns or 'none'}."
    return f"{ship.name} ({role}, {ship.design.chassis.name}): {', '.join(facts)}. {weapons}"


def supplies(view: View) -> str:
    voyage, food = view.voyage, view.food_days
    fuel = f"fuel {voyage.fuel} of {view.player.design.fuel_capacity}"
    facts = [f"Day {voyage.day}", fuel + (f" ({voyage.unrefined} unrefined)" if voyage.unrefined else "")]
    if food is not None:
        facts.append(f"food for {terms.count(food, 'day')}")
    return ", ".join([*facts, terms.credits(voyage.credits)]) + "."


def _well(view: View) -> str:
    price = jump_now(view, roomy=True)
    return f" A jump now: {price}." if price else ""


def heading(view: View, fight: Fight) -> str:
    """The round, the place, and the price of jumping out."""
    now = f"{fight.round} of {last}" if (last := about_fight.last_round(fight)) else fight.round
    return f"Round {now}, {terms.TERRAINS[fight.terrain]}.{_well(view) if fight.may_jump else ''}"


def latecomers(view: View) -> str:
    """Say who is known to join a run's fight late, such as `Magpie in round 3`. Empty if nobody is."""
    battle = view.story_state.battle if view.story_state else None
    return chart.latecomers(battle.late, battle.arrives) if battle else ""


def hiding(fight: Fight) -> list[str]:
    """A line for the enemies that hide, if any do."""
    return [f"{terms.count(len(fight.contacts), 'enemy', 'enemies')} in hiding."] if fight.contacts else []


def describe(view: View) -> list[str]:
    """How things stand, in lines that need no picture."""
    fight, voyage = view.fight, view.voyage
    if fight:
        return [heading(view, fight), *[combatant(fight, ship) for ship in fight.fighting()], *hiding(fight)]
    if system := voyage.system:
        sights = terms.listed(features(system)) or "nothing but a star"
        place = f"At {system.name} ({voyage.number(voyage.at)}): {sights}. {system.note}"
    else:
        place = f"In empty space at {voyage.number(voyage.at)}." if voyage.sector else ""
    lines = [
        place.strip() + _well(view),
        f"{view.ship.name}: {', '.join(_condition(view.ship))}.",
        supplies(view),
    ]
    if view.plot_state and view.plot_state.phase == "system":
        lines += [f"Goal: {goal(about_game.current_goal(view), view)}.", *run.escorts(view)]
    return [line for line in lines if line] + (run.describe(view) if view.run else [])
