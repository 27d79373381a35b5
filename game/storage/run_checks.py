"""What must hold in a stored run: each name in its campaign and in its state stands for something.

Each function returns what is wrong, as the end of a sentence about the record, or None.
"""

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Any

from game.rules.cards import RANKS, SUITS
from game.rules.game_state import Game
from game.rules.plot.stalls import ENDLESS
from game.rules.run import rewards
from game.rules.run.campaign import CONTRACT_KINDS, WARES, Campaign, Leg
from game.rules.run.run_state import Reward, Run
from game.rules.run.stories import Change, models_named
from game.rules.scenario import Scenario
from game.storage.kinds import CHECKS

_Names = tuple[str, Iterable[str | None], Container[str]]
"""What some names stand for, the names, and those that exist. An empty name stands for nothing."""

_OF_THE_DECK = ("card", "edit", "rank", "suit")
"""The kinds of reward that cannot be dealt without the figures of the deck."""


def _unknown(groups: Iterable[_Names]) -> str | None:
    for what, names, known in groups:
        for name in names:
            if name and name not in known:
                return f"names the {what} {name!a:.40}, which it lacks"
    return None


def _reward_names(campaign: Campaign) -> set[str]:
    kinds = [kind for kind in rewards.KINDS if campaign.deck or kind not in _OF_THE_DECK]
    return {
        *kinds,
        *campaign.talents,
        *campaign.parts,
        *campaign.rare_parts,
        *campaign.marks,
        *campaign.items,
    }


def _in_changes(campaign: Campaign, changes: list[Change]) -> Iterator[_Names]:
    yield "reward", [name for each in changes for name in (each.reward, each.also)], _reward_names(campaign)
    yield "mark", [change.marked for change in changes], campaign.marks
    yield "model", [name for each in changes for name in (each.escort, each.hulk)], campaign.ships


def _in_campaign(campaign: Campaign) -> Iterator[_Names]:
    legs, stories = campaign.legs, campaign.stories
    enemies, friends = models_named([squad for leg in legs for squad in leg.every_squad], stories)
    yield "model", enemies + friends, campaign.ships
    yield "event", [campaign.opening, campaign.stranded, *(leg.set_piece for leg in legs)], campaign.story
    yield "reward", [name for leg in legs for name in leg.prizes], _reward_names(campaign)
    yield from _in_changes(campaign, [change for story in stories for change in story.changes])
    models = [*campaign.ships.values(), *campaign.friends.values()]
    models += [design.reserve for design in models if design.reserve]
    yield "bounty", [design.chassis.name for design in models], campaign.fights.bounty
    yield "cargo", CONTRACT_KINDS, campaign.cargoes
    if campaign.shop:
        yield "price", WARES, campaign.shop.prices
        yield "reward", campaign.shop.preparing, _reward_names(campaign)


def _upgrades_circle(campaign: Campaign) -> bool:
    bases = {name: base for name, (base, _) in campaign.upgrade.items()}
    while firsts := [name for name, base in bases.items() if base not in bases]:
        for name in firsts:
            del bases[name]
    return bool(bases)


def _campaign(campaign: Campaign) -> str | None:
    if fault := _unknown(_in_campaign(campaign)):
        return fault
    tables: list[Mapping[str, Any]] = [
        campaign.talents,
        campaign.parts,
        campaign.rare_parts,
        campaign.chassis,
    ]
    for table in (*tables, campaign.marks, campaign.items):
        if any(name != each.name for name, each in table.items()):
            return "lists something under another name than its own"
    if (campaign.legs and not campaign.stranded) or not all(
        campaign.guards(stage, leg) for stage, legs in enumerate(campaign.stages) for leg in legs
    ):
        return "has no event for a stranded ship, or none to guard an exit"
    for leg in campaign.legs:
        if (stretch := campaign.stretches.get(leg.name)) and not (
            stretch.sector.size == leg.size and {stretch.start, stretch.end} <= stretch.sector.by_hex.keys()
        ):
            return "has a stretch of map that does not fit its sector"
    return "has an upgrade that is made from itself" if _upgrades_circle(campaign) else None


def _leg(leg: Leg) -> str | None:
    if not (leg.squads and leg.fleet and any(leg.signs.values())):
        return "lacks squads, a fleet or signs"
    return None if all(squad.ships or squad.hidden for squad in leg.every_squad) else "has an empty squad"


def _is_on_offer(campaign: Campaign, goods: Reward) -> bool:
    """Whether some goods are ones that a campaign can give."""
    match goods.kind:
        case "talent":
            return goods.name in campaign.talents
        case "part":
            return goods.name in campaign.parts or goods.name in campaign.rare_parts
        case "upgrade":
            return goods.name in campaign.upgrade and campaign.upgrade[goods.name][0] == goods.to
        case "item":
            return goods.name in campaign.items
        case "mark":
            return goods.to in campaign.marks
        case "rank":
            return goods.to in RANKS
        case "suit":
            return goods.to in SUITS.values()
        case "card":
            return goods.card is not None
    return True


def _in_run(campaign: Campaign, run: Run, systems: Container[str]) -> Iterator[_Names]:
    sites, markets = run.sites.values(), run.markets.values()
    squads = campaign.stages[run.leg][run.fork].every_squad if campaign.legs else ()
    yield "event", [run.story, run.guard, *run.guards_ahead, *(site.story for site in sites)], campaign.story
    yield "squad", [site.squad for site in sites], {squad.text for squad in squads}
    yield "reward", [*run.owed, *(name for site in sites for name in site.prizes)], _reward_names(campaign)
    yield "part", [name for stock in markets for name in stock.parts], {*campaign.parts, *campaign.rare_parts}
    yield "chassis", [stock.hull for stock in markets], campaign.chassis
    yield "bounty", [ship.design.chassis.name for ship in run.prizes + run.escorts], campaign.fights.bounty
    contracts = [*run.contracts, *(contract for stock in markets for contract in stock.contracts)]
    yield (
        "system",
        [*run.markets, *run.sites, *run.signs, *(contract.to or " " for contract in contracts)],
        systems,
    )
    if battle := run.battle:
        yield from _in_changes(campaign, list(filter(None, (battle.won, battle.beaten, battle.lost))))


def _in_plot(scenario: Scenario) -> Iterator[_Names]:
    assert scenario.plot
    campaign, scenes = scenario.plot.campaign, scenario.plot.scenes
    terms = [scene.terms for scene in scenes if scene.terms]
    yield "event", [scene.story or " " for scene in scenes if not scene.terms], campaign.story
    yield "model", [battle.vehicle for battle in terms], campaign.ships
    yield from _in_changes(campaign, [c for t in terms for c in (t.won, t.beaten, t.lost) if c])
    wares = {*_reward_names(campaign) - {*rewards.KINDS}, *campaign.chassis, *ENDLESS}
    yield "ware", [name or " " for stall in scenario.plot.stalls.values() for name in stall.goods], wares
    designs = [entry.design for encounter in scenario.encounters for entry in encounter.enemies]
    designs += [design.reserve for design in designs if design.reserve]
    yield "bounty", [design.chassis.name for design in designs], campaign.fights.bounty


def _scenario(scenario: Scenario) -> str | None:
    if (run := scenario.campaign) and not (run.legs and run.stories and run.ships and run.parts):
        return "has a run without sectors, events, ships or parts"
    if (plot := scenario.plot) is None:
        return None
    if run or plot.campaign.legs or not plot.campaign.shop:
        return "has a plot with the sectors of a run, or with no prices"
    if any(scene.terms and scene.encounter >= len(scenario.encounters) for scene in plot.scenes):
        return "has a scene with a fight that it lacks"
    if not all(battle.ships or battle.hidden for story in plot.campaign.stories for battle in story.battles):
        return "has a fight with no enemy"
    return _unknown(_in_plot(scenario))


def _plot_state(game: Game) -> str | None:
    plot, state, sector = game.scenario.plot, game.plot_state, game.voyage.sector
    if not (plot and state) or game.run:
        return "has only some parts of a plot"
    goals = plot.acts[state.leg].goals if state.leg < len(plot.acts) else ()
    if state.goals_met >= len(goals) and not (goals and game.outcome):
        return "is past its last goal"
    if max([state.scene or 0, *state.revisits.values()]) >= max(1, len(plot.scenes)):
        return "is in a scene that it lacks"
    return _story_state(game, plot.campaign, state, sector.by_hex if sector else ())


def _run(game: Game) -> str | None:
    if game.scenario.plot or game.plot_state:
        return _plot_state(game)
    campaign, run, sector = game.scenario.campaign, game.run, game.voyage.sector
    if not (campaign and run and sector):
        return "has only some parts of a run" if campaign or run else None
    if run.leg >= len(campaign.stages) or run.fork >= len(campaign.stages[run.leg]):
        return "is in a sector that it lacks"
    ahead = campaign.stages[run.leg + 1] if run.leg + 1 < len(campaign.stages) else ()
    guards = dict(enumerate((run.guard, *run.guards_ahead)))
    legs = (campaign.stages[run.leg][run.fork], *ahead)
    if not all(leg.set_piece or guards.get(place) for place, leg in enumerate(legs)):
        return "has an exit with no guard"
    if run.cleared and not (ahead or game.outcome):
        return "has passed its last exit, and is not over"
    return _story_state(game, campaign, run, sector.by_hex)


def _story_state(game: Game, campaign: Campaign, run: Run, systems: Container[str]) -> str | None:
    if game.fight and not run.battle:
        return "has a fight with no battle"
    wares = [ware for stock in run.markets.values() for ware in stock.wares]
    if wares and not campaign.shop:
        return "has wares and no shop"
    if odd := [goods.name for goods in (*run.rewards, *wares) if not _is_on_offer(campaign, goods)]:
        return f"offers {odd[0]!a:.40}, which it lacks"
    if len({card.id for card in game.ship.design.deck}) < len(game.ship.design.deck):
        return "has the same card twice"
    return _unknown(_in_run(campaign, run, systems))


def add_run_checks() -> None:
    CHECKS.update({Campaign: _campaign, Leg: _leg, Scenario: _scenario, Game: _run})
