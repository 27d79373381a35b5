"""Starts the fights of a run, and applies their aftermath."""

from dataclasses import replace

from game.rules.cards import Card
from game.rules.dice import Stream
from game.rules.encounters import begin_fight, count_beaten
from game.rules.event_log import Log
from game.rules.fight.opening import ship_names
from game.rules.fight.results import beaten_enough
from game.rules.fight.state import BEATEN, Combatant, Fight
from game.rules.game_state import Game
from game.rules.run import crew, deck_edits, rewards, sector_setup
from game.rules.run.changes import apply_change
from game.rules.run.pursuit import campaign_of, leg_of, run_of
from game.rules.run.run_events import Cause, EscortChanged, PrizeMissed, Salvaged, ShipChanged
from game.rules.run.run_state import Escort
from game.rules.run.stories import Battle, Change, Exit, Squad
from game.rules.scenario import Encounter, Entry, Goal
from game.rules.ship import Ship

ACE = Battle(parting=False, won=Change(reward="rare", experience=2))
PICKET = Battle(parting=False, won=Change())
FLEET = Battle(salvage=False, won=Change())


def with_squad(squad: Squad, battle: Battle) -> Battle:
    return replace(
        battle, ships=squad.ships, hidden=squad.hidden, late=squad.late, arrives=squad.arrives,
        text=battle.text or squad.text,
    )  # fmt: skip


def _pick_squad(game: Game, squads: list[Squad], dice: Stream) -> Squad:
    """Pick a squad that the ship has not met lately, if there is one, and best one that is not charted."""
    run, order = run_of(game), dice.shuffled(squads)
    charted = {site.squad for site in run.sites.values()}
    fresh = [squad for squad in order if squad.text not in run.met]
    return _note_met(game, min(fresh, key=lambda squad: squad.text in charted, default=None) or order[0])


def _note_met(game: Game, squad: Squad) -> Squad:
    run = run_of(game)
    run.met = (*run.met, squad.text)[-len(leg_of(game).squads) :]
    return squad


def local_squad(game: Game, dice: Stream) -> Squad:
    """Pick a squad of this sector. A ship with much armor or many shields tends to meet their counter."""
    rules, leg, design = campaign_of(game).fights, leg_of(game), game.ship.design
    if leg.opening and game.tally.fights < rules.opening:
        return _pick_squad(game, list(leg.opening), dice)
    counts = {"armor": design.plates, "shields": sum(f.part.kind == "shields" for f in design.fittings)}
    answers = [squad for squad in leg.squads if counts.get(squad.answers, 0) >= rules.stacked]
    return _pick_squad(game, answers if dice.percent(rules.answered) and answers else list(leg.squads), dice)


def meet_locals(game: Game, purpose: str, log: Log) -> None:
    begin(game, with_squad(local_squad(game, sector_setup.stream(game, purpose)), Battle()), log)


def charted_battle(squad: Squad, prizes: tuple[str, ...], *, ace: bool) -> Battle:
    reward, also, *_ = (*prizes, "", "")
    won = Change(reward=reward, also=also, experience=ACE.won.experience if ace else 0)
    return with_squad(squad, Battle(parting=not ace, won=won))


def meet_charted(game: Game, squad: Squad, prizes: tuple[str, ...], log: Log) -> None:
    begin(game, charted_battle(_note_met(game, squad), prizes, ace=squad in leg_of(game).aces), log)


def sends_pickets(game: Game) -> bool:
    """Whether pickets are the locals who contest a climb. A run's first fights are never with pickets."""
    leg = leg_of(game)
    return bool(leg.pickets) and not (leg.opening and game.tally.fights < campaign_of(game).fights.opening)


def meet_pickets(game: Game, log: Log) -> None:
    """Begin the fight of a climb that the locals contest."""
    leg = leg_of(game)
    if sends_pickets(game):
        begin(
            game,
            with_squad(_pick_squad(game, list(leg.pickets), sector_setup.stream(game, "picket")), PICKET),
            log,
        )
    else:
        meet_locals(game, "picket", log)


def _leader(squad: Squad) -> str:
    return (squad.ships or squad.hidden)[0]


def meet_ace(game: Game, log: Log) -> None:
    """Begin a fight with an ace not yet met. After the sector's last, the ace signs become plain hostiles."""
    run = run_of(game)
    aces = [squad for squad in leg_of(game).aces if _leader(squad) not in run.flags]
    if not aces:
        meet_locals(game, "arrival", log)
        return
    squad = sector_setup.stream(game, "ace").pick(aces)
    run.flags += (_leader(squad),)
    if len(aces) == 1:
        run.signs = {where: "hostile" if sign == "ace" else sign for where, sign in run.signs.items()}
    begin(game, with_squad(squad, ACE), log)


def meet_fleet(game: Game, log: Log) -> None:
    """Begin a fight with the fleet, which pays nothing and leaves a bad card."""
    squad, run_of(game).engaged = game.dice.pick(leg_of(game).fleet), True
    if rules := campaign_of(game).deck:
        _add_bad_card(game, rules.summonses, "fleet", log)
    begin(game, with_squad(squad, FLEET), log)


def _add_bad_card(game: Game, cards: tuple[Card, ...], cause: Cause, log: Log) -> None:
    card = game.dice.pick(cards)
    deck_edits.add(game, card.face, card.marks, log, cause)


def begin(game: Game, battle: Battle, log: Log) -> None:
    campaign, system = campaign_of(game), game.voyage.system
    models = campaign.ships
    if not (battle.ships or battle.hidden):
        battle = with_squad(local_squad(game, sector_setup.stream(game, "event")), battle)
    enemies = [
        *(Entry(models[name]) for name in battle.ships),
        *(Entry(models[name], hidden=True) for name in battle.hidden),
        *(Entry(models[name], arrives=battle.arrives) for name in battle.late),
    ]
    if battle.softened:
        hull = enemies[0].design.chassis.hull
        enemies[0] = replace(enemies[0], hull=max(1, hull * (100 - battle.softened) // 100))
    allies = [Entry(campaign.friend(name)) for name in battle.allies]
    encounter = Encounter(
        tuple(enemies), tuple(allies), battle.terrain or (system.terrain if system else "open"),
        ambush=battle.ambush, rounds=battle.rounds, parting=battle.parting, text=battle.text,
    )  # fmt: skip
    engage(game, battle, encounter, Goal(battle.goal, battle.target), log)


def engage(game: Game, battle: Battle, encounter: Encounter, goal: Goal, log: Log) -> None:
    """Begin an encounter on the terms of a battle: in its vehicle, or else with the escorts."""
    run = run_of(game)
    if battle.vehicle:
        vehicle = campaign_of(game).ships[battle.vehicle]
        design = replace(vehicle, crew=game.ship.design.crew[: len(vehicle.crew)], veteran=True)
        run.parked, game.ship = game.ship, Ship(design.name, game.rules, design, design.chassis.hull)
    else:
        escorts = [Entry(escort.design, escort.hull) for escort in run.escorts]
        encounter = replace(encounter, allies=(*escorts, *encounter.allies))
    run.battle = battle
    begin_fight(game, encounter, _goal_in_act(game, encounter, goal), log)
    if game.fight and battle.vehicle:
        game.fight.may_jump = False


def _goal_in_act(game: Game, encounter: Encounter, own: Goal) -> Goal:
    """Return a plot's goal that names a ship in a fight, or else the fight's own, or one for all fights."""
    plot = game.scenario.plot
    goals, names = plot.acts[run_of(game).leg].goals if plot else (), ship_names(game.ship.name, encounter)
    named = [goal for goal in goals if goal.ship in names]
    general = [goal for goal in goals if goal in (Goal("destroy"), Goal("escape"))]
    return next(iter(named + (general if own == Goal() else [])), own)


def _exit(fight: Fight, enemies: list[Combatant]) -> Exit | None:
    """Return how the ship came out of a fight, or None if it was in no way that can count as a win."""
    ward = fight.ships.get(fight.goal.target) if fight.goal.kind == "protect" else None
    if ward and ward.status in BEATEN:
        return None
    # Help that was called in the last round never came, and counts for neither side.
    came = [ship for ship in enemies if not (ship.called and ship.status == "waiting")]
    match fight.ending:
        case "victory" | "decided":
            return "beaten"
        case "parted" if beaten_enough(sum(ship.status != "fighting" for ship in came), len(came)):
            return "beaten"
        case "parted" | "time":
            return "outlasted"
        case "escaped":
            return "escaped"
    return None


def apply_aftermath(game: Game, fight: Fight, log: Log) -> bool:
    """Apply a fight's casualties, salvage and experience and its battle's result. Say whether it was won."""
    run, battle = run_of(game), run_of(game).battle
    assert battle
    run.battle = None
    if run.parked:
        game.ship, run.parked, game.outcome = run.parked.copy(), None, None
        game.voyage.hours = 0
    elif game.outcome:
        return False
    else:
        _recall_escorts(game, fight, log)
        _count_casualties_and_patch(game, fight, log)
    enemies = [ship for ship in fight.ships.values() if ship.side == "enemy"]
    way_out = _exit(fight, enemies)
    won = way_out in battle.wins
    held_the_field = fight.ending in ("victory", "decided", "parted", "time")
    # A set piece can be tried again, so it pays only when it is won.
    if battle.salvage and (won or not battle.won.passage):
        _salvage(game, [s for s in enemies if held_the_field or s.status == "captured"], log)
        if experience := held_the_field + won:
            crew.give_experience(game, experience, log)
    if game.run and _goes_uncounted(game, battle, won):
        count_beaten(game, fight, -1)
    if not won or fight.ending == "jumped":
        _note_missed_prize(battle, fight, enemies, log)
    triumph = battle.beaten if way_out == "beaten" else None
    change = triumph or battle.won if won else battle.lost
    card = "card" if won and battle.salvage and campaign_of(game).deck else ""
    # A ship that has jumped away gets neither result of a battle that it was free to leave.
    if fight.ending == "jumped" and not (game.run and battle.must_stay):
        change = Change()
    apply_change(game, change, None, log, then=card)
    return won


def _goes_uncounted(game: Game, battle: Battle, won: bool) -> bool:
    """Whether a fight's beaten ships are left out of the tally, as it could be fought again and again."""
    rules = campaign_of(game).fights
    may_retry = (battle.won.passage or battle.won.rescue) and not battle.lost.ending
    return (may_retry and not won and rules.forget_lost_tries) or (not battle.salvage and rules.forget_unpaid)


def _note_missed_prize(battle: Battle, fight: Fight, enemies: list[Combatant], log: Log) -> None:
    """Log what a win would have brought. A set piece can be tried again, so nothing is missed there."""
    prizes = tuple(prize for prize in (battle.won.reward, battle.won.also) if prize)
    if not prizes or battle.won.passage:
        return
    # Ships that hide or have yet to come are not given away.
    known = [ship for ship in enemies if not ship.hidden and ship.status != "waiting"]
    beaten = sum(ship.status != "fighting" for ship in known)
    if fight.ending in ("jumped", "escaped"):
        log.append(PrizeMissed(prizes, "left", beaten, len(known)))
    else:
        too_few = fight.ending in ("parted", "time") and _exit(fight, enemies) == "outlasted"
        log.append(PrizeMissed(prizes, "too_few" if too_few else "failed", beaten, len(known)))


def _recall_escorts(game: Game, fight: Fight, log: Log) -> None:
    run, kept = run_of(game), []
    for escort, ship in zip(run.escorts, list(fight.ships.values())[1:], strict=False):
        if ship.status in BEATEN:
            log.append(EscortChanged(ship.name, "lost"))
        else:
            kept.append(Escort(escort.design, ship.hull))
    run.escorts = tuple(kept)


def _count_casualties_and_patch(game: Game, fight: Fight, log: Log) -> None:
    ship = game.ship
    crew.count_casualties(game, fight.player.wounds_taken, log)
    if rules := campaign_of(game).deck:
        for _ in range(fight.player.wounds_taken):
            if game.dice.percent(rules.dented):
                _add_bad_card(game, rules.dents, "wound", log)
    if (hull := min(ship.amount("patch"), ship.max_hull - ship.hull)) > 0:
        ship.hull += hull
        log.append(ShipChanged("patched", hull=hull))


def _salvage(game: Game, enemies: list[Combatant], log: Log) -> None:
    percents = {"destroyed": 100, "surrendered": campaign_of(game).fights.surrender_bounty}
    wrecks = [ship for ship in enemies if ship.status in percents]
    if wrecks:
        credits = sum(rewards.bounty(game, ship.design, percents[ship.status]) for ship in wrecks)
        game.voyage.credits += credits
        log.append(Salvaged(tuple(ship.name for ship in wrecks), credits))
    friends, taken = campaign_of(game).friends, [ship for ship in enemies if ship.status == "captured"]
    for ship in taken:
        design = friends.get(ship.design.name, ship.design.altered())
        run_of(game).prizes += (Escort(design, min(ship.hull, design.chassis.hull)),)
