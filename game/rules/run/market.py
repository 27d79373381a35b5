"""A run's ports: their stock of parts, recruits and contracts, and what happens on docking."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from game.rules.cards import JOKERS
from game.rules.dice import Stream
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.parts import Crew
from game.rules.run import crew, pools, sector_setup
from game.rules.run.campaign import Campaign
from game.rules.run.pursuit import campaign_of, lead, leg_of, overrun, run_of
from game.rules.run.run_events import ContractChanged
from game.rules.run.run_state import Contract, Escort, Market, Reward
from game.rules.travel import port
from game.rules.travel.hexes import Hex, distance, place


def is_open(game: Game) -> bool:
    """Whether the ship is at a market that it can trade in. The fleet shuts those that it takes."""
    return game.voyage.at in run_of(game).markets and not overrun(game)


def stock(game: Game) -> Market:
    """Return what is on offer where the ship is, which is nothing unless a market is open."""
    return run_of(game).markets[game.voyage.at] if is_open(game) else Market()


def price(game: Game, base: int) -> int:
    """Return what the port here asks for something with a list price."""
    assert game.voyage.system
    return port.price(game, game.voyage.system, base)


def set_stock(game: Game, market: Market) -> None:
    run = run_of(game)
    run.markets = {**run.markets, game.voyage.at: market}


def _draw_stock(game: Game) -> Market:
    return replace(draw_yard(game), wares=draw_wares(game))


def draw_yard(game: Game) -> Market:
    """Draw a port's parts, hull and recruits and, in a run, its contracts."""
    campaign, dice = campaign_of(game), sector_setup.stream(game, "market")
    rules, common = campaign.market, pools.common_parts(game, dice)
    weapons = [part.name for part in common if part.weapon][: rules.weapons]
    parts = [part.name for part in common if not part.weapon][: rules.parts]
    rare = (
        [r.name for r in pools.rare_parts(game, dice)]
        if campaign.shop
        else dice.shuffled(campaign.drawn(campaign.rare_parts))
    )
    larger = [c for c in campaign.chassis.values() if c.size > game.ship.design.chassis.size]
    hull = min(larger, key=lambda c: c.size).name if dice.percent(rules.hulls) and larger else ""
    recruits: list[Crew] = []
    for number in range(rules.recruits):
        others = [member.name for member in recruits]
        recruits.append(crew.new_recruit(game, dice, robot=number > 0 and dice.percent(50), besides=others))
    contracts = _contracts(game, dice) if game.run else ()
    return Market((*weapons, *parts, *rare[: rules.rare]), hull, tuple(recruits), contracts)


def draw_wares(game: Game) -> tuple[Reward, ...]:
    campaign, dice = campaign_of(game), sector_setup.stream(game, "shop")
    if (shop := campaign.shop) is None:
        return ()
    shelves = {
        "card": pools.cards(game, dice, shop.stock.get("card", 0)) if campaign.deck else [],
        "edit": [e for e in pools.edits(game, dice) if e.kind not in shop.rising] if campaign.deck else [],
        "upgrade": pools.upgrades(game, dice),
        "talent": pools.talents(game, dice),
        "item": pools.items(game, dice),
    }
    wares = [ware for shelf, count in shop.stock.items() for ware in shelves[shelf][:count]]
    endless = [pools.REMOVE, pools.COPY] if campaign.deck else []
    wares += [ware for ware in (*endless, Reward("delay", "delay", shop.delay)) if ware.kind in shop.rising]
    return tuple(priced(game, ware) for ware in wares)


def priced(game: Game, ware: Reward) -> Reward:
    return replace(ware, price=_list_price(campaign_of(game), ware))


def _list_price(campaign: Campaign, ware: Reward) -> int:
    shop = campaign.shop
    assert shop
    if ware.kind == "item":
        return campaign.items[ware.name].price
    if ware.kind == "upgrade":
        return campaign.upgrade[ware.name][1].price
    marks = len(ware.card.marks) + (ware.card.face in JOKERS) if ware.card else 0
    return shop.prices[ware.kind] + marks * shop.prices["mark"]


def _contracts(game: Game, dice: Stream) -> tuple[Contract, ...]:
    campaign, voyage = campaign_of(game), game.voyage
    assert voyage.sector
    rules, column = campaign.market, place(voyage.at)[0]
    ahead = [s.hex for s in voyage.sector.systems if s.port and place(s.hex)[0] > column + 1]
    contracts: dict[str, Contract] = {}
    for number in range(rules.contracts if ahead else 0):
        kind: Literal["cargo", "contraband", "passengers"] = "passengers"
        if number % 2 == 0:
            kind = "contraband" if dice.percent(rules.contraband) else "cargo"
        sizes = rules.seats if kind == "passengers" else rules.tons
        # The first of each kind is one that the least berth can hold.
        size, to = min(sizes) if number < 2 else dice.pick(list(sizes)), dice.pick(ahead)
        pay = leg_of(game).purse * sizes[size] // 100 + rules.per_hex * distance(voyage.at, to)
        pay = (
            pay * (rules.contraband_pay if kind == "contraband" else 100) * campaign.difficulty.pay // 10_000
        )
        if names := [name for name in campaign.cargoes[kind] if name not in contracts]:
            name = dice.pick(names)
            contracts[name] = Contract(name, kind, size, to, round(pay, -1))
    return tuple(contracts.values())


def dock(game: Game, log: Log, draw: Callable[[Game], Market | None] = _draw_stock) -> None:
    """Heal the crew and mend the escorts. Unless the fleet is here, also deliver and draw the stock."""
    run, system = run_of(game), game.voyage.system
    if not (system and system.port):
        return
    if not overrun(game):
        close(game, [c for c in run.contracts if c.to == system.hex], "delivered", log)
    crew.heal(game, log)
    run.escorts = tuple(Escort(escort.design, escort.design.chassis.hull) for escort in run.escorts)
    if system.hex not in run.markets and not overrun(game) and (drawn := draw(game)):
        set_stock(game, drawn)


def port_name(game: Game, where: Hex) -> str:
    assert game.voyage.sector
    return game.voyage.sector.by_hex[where].name


def close(game: Game, contracts: list[Contract], what: Literal["delivered", "lapsed"], log: Log) -> None:
    """End contracts, and collect their pay if they were delivered."""
    run, voyage = run_of(game), game.voyage
    for contract in contracts:
        voyage.credits += contract.pay if what == "delivered" else 0
        if contract.kind == "passengers":
            voyage.passengers = max(0, voyage.passengers - contract.size)
        log.append(ContractChanged(contract.name, what, port_name(game, contract.to), contract.pay))
    run.contracts = tuple(contract for contract in run.contracts if contract not in contracts)


def void_contracts(game: Game, log: Log) -> None:
    """End the contracts whose port the fleet has taken, or whose passengers have died."""
    dead = not game.voyage.passengers
    void = [c for c in run_of(game).contracts if lead(game, c.to) <= 0 or (dead and c.kind == "passengers")]
    close(game, void, "lapsed", log)
