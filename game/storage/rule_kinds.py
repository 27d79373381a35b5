"""The stored names of the rules' classes. Importing this module registers them.

The names on the left are in players' files and stay as they are, whatever the classes come to be called.
An event is stored under its `type`, which the protocol fixes.
"""

from game.rules import (
    abilities,
    cards,
    choice,
    design,
    dice,
    effects,
    event_log,
    game_state,
    intent,
    parts,
    scenario,
    ship,
    station_rules,
    tables,
    temperament,
)
from game.rules.fight import events as fight_events
from game.rules.fight import plan
from game.rules.fight import state as fight_state
from game.rules.run import campaign, run_events, run_state, stories
from game.rules.travel import sector, travel_events
from game.storage.errors import Damaged
from game.storage.field_bounds import Bounds, set_bounds
from game.storage.kinds import SHORT_FORMS, ShortForm, register
from game.storage.record_checks import add_checks
from game.storage.run_checks import add_run_checks

register(
    {
        "Choice": choice.Choice,
        "Design": design.Design,
        "ContestRoll": dice.ContestRoll,
        "D20Roll": dice.D20Roll,
        "Stream": dice.Stream,
        "TraitRoll": dice.TraitRoll,
        "Effect": effects.Effect,
        "Secret": event_log.Secret,
        "Chassis": parts.Chassis,
        "Crew": parts.Crew,
        "Fitting": parts.Fitting,
        "Part": parts.Part,
        "Talent": abilities.Talent,
        "Action": abilities.Action,
        "Item": abilities.Item,
        "Trigger": abilities.Trigger,
        "Card": cards.Card,
        "Intent": intent.Intent,
        "BossPhase": intent.BossPhase,
        "Want": station_rules.Want,
        "StationRules": station_rules.StationRules,
        "Plan": plan.Plan,
        "Job": plan.Job,
        "Weapon": parts.Weapon,
        "Act": scenario.Act,
        "Plot": scenario.Plot,
        "Scene": scenario.Scene,
        "Stall": scenario.Stall,
        "PlotState": run_state.PlotState,
        "Bonus": scenario.Bonus,
        "Encounter": scenario.Encounter,
        "Entry": scenario.Entry,
        "Goal": scenario.Goal,
        "Hint": scenario.Hint,
        "Scenario": scenario.Scenario,
        "Ship": ship.Ship,
        "Game": game_state.Game,
        "Outcome": game_state.Outcome,
        "Tally": game_state.Tally,
        "Voyage": game_state.Voyage,
        "Club": tables.Club,
        "Dice": tables.Dice,
        "Leap": tables.Leap,
        "PortRules": tables.PortRules,
        "RoundRules": tables.RoundRules,
        "Rules": tables.Rules,
        "ShipRules": tables.ShipRules,
        "TravelRules": tables.TravelRules,
        "TurnRules": tables.TurnRules,
        "Temperament": temperament.Temperament,
        "Combatant": fight_state.Combatant,
        "Fight": fight_state.Fight,
        "TalentChange": fight_state.TalentChange,
        "Task": fight_state.Task,
        "Campaign": campaign.Campaign,
        "CrewRules": campaign.CrewRules,
        "DealLimits": campaign.DealLimits,
        "DeckRules": campaign.DeckRules,
        "ShopRules": campaign.ShopRules,
        "Difficulty": campaign.Difficulty,
        "FightRules": campaign.FightRules,
        "Leg": campaign.Leg,
        "MarketRules": campaign.MarketRules,
        "Names": campaign.Names,
        "PursuitRules": campaign.PursuitRules,
        "ScoreRules": campaign.ScoreRules,
        "Stretch": campaign.Stretch,
        "Twist": campaign.Twist,
        "Variant": campaign.Variant,
        "Battle": stories.Battle,
        "Change": stories.Change,
        "Option": stories.Option,
        "Result": stories.Result,
        "Squad": stories.Squad,
        "Story": stories.Story,
        "Contract": run_state.Contract,
        "Escort": run_state.Escort,
        "Market": run_state.Market,
        "Reward": run_state.Reward,
        "Site": run_state.Site,
        "Run": run_state.Run,
        "Sector": sector.Sector,
        "SectorPlan": sector.SectorPlan,
        "System": sector.System,
    }
)
register(
    {
        kind.type: kind
        for module in (event_log, fight_events, travel_events, run_events)
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, event_log.Event) and hasattr(kind, "type")
    }
)


def _read_card(text: str) -> cards.Card:
    face, _, copy = text.partition("#")
    if face not in cards.ORDER or len(copy) > 4:
        raise Damaged(f"it holds the unknown card {text!a:.20}")
    return cards.Card(face, int(copy or 1))


SHORT_FORMS[cards.Card] = ShortForm(lambda card: None if card.marks else card.id, _read_card)

set_bounds("Card", "marks", Bounds(items=cards.MOST_MARKS))
add_checks()
add_run_checks()
