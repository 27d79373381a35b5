"""A port beyond its routine trade: what it stocks, who is for hire, and what wants carrying."""

from dataclasses import replace
from typing import Literal

from game.rules.choice import Choice, Offer, Verb
from game.rules.dice import Stream
from game.rules.events import Log
from game.rules.parts import Crew
from game.rules.run import crew, sector_setup, yard
from game.rules.run.odds import ContractOdds, HireOdds
from game.rules.run.pursuit import campaign_of, lead, leg_of, overrun, run_of
from game.rules.run.run_events import ContractChanged, CrewChanged
from game.rules.run.run_state import Contract, Escort, Market
from game.rules.state import Game
from game.rules.travel import port
from game.rules.travel.hexes import Hex, distance, place

VERBS = ("fit", "sell", "trade", "hire", "dismiss", "accept")


def here(game: Game) -> Market | None:
    """The market that the ship can trade in. The fleet shuts those that it takes."""
    return None if overrun(game) else run_of(game).markets.get(game.voyage.at)


def _set(game: Game, market: Market) -> None:
    run = run_of(game)
    run.markets = {**run.markets, game.voyage.at: market}


def _stock(game: Game) -> Market:
    campaign, dice = campaign_of(game), sector_setup.stream(game, "market")
    rules, common = campaign.market, dice.shuffled(campaign.parts.values())
    weapons = [part.name for part in common if part.weapon][: rules.weapons]
    parts = [part.name for part in common if not part.weapon][: rules.parts]
    rare = dice.shuffled(campaign.rare_parts)[: rules.rare]
    larger = [c for c in campaign.chassis.values() if c.size > game.ship.design.chassis.size]
    hull = min(larger, key=lambda c: c.size).name if dice.percent(rules.hulls) and larger else ""
    recruits: list[Crew] = []
    for number in range(rules.recruits):
        others = [member.name for member in recruits]
        recruits.append(crew.new_recruit(game, dice, robot=number > 0 and dice.percent(50), besides=others))
    return Market((*weapons, *parts, *rare), hull, tuple(recruits), _contracts(game, dice))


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
        name = dice.pick([name for name in campaign.cargoes[kind] if name not in contracts])
        contracts[name] = Contract(name, kind, size, to, round(pay, -1))
    return tuple(contracts.values())


def dock(game: Game, log: Log) -> None:
    """See to the hurt and the escorts and, unless the fleet is here, deliver and look over the stock."""
    run, system = run_of(game), game.voyage.system
    if not (system and system.port):
        return
    if not overrun(game):
        close(game, [c for c in run.contracts if c.to == system.hex], "delivered", log)
    crew.heal(game, log)
    run.escorts = tuple(Escort(escort.design, escort.design.chassis.hull) for escort in run.escorts)
    if system.hex not in run.markets and not overrun(game):
        _set(game, _stock(game))


def _name(game: Game, where: Hex) -> str:
    assert game.voyage.sector
    return game.voyage.sector.by_hex[where].name


def close(game: Game, contracts: list[Contract], what: Literal["delivered", "lapsed"], log: Log) -> None:
    run, voyage = run_of(game), game.voyage
    for contract in contracts:
        voyage.credits += contract.pay if what == "delivered" else 0
        if contract.kind == "passengers":
            voyage.passengers = max(0, voyage.passengers - contract.size)
        log.append(ContractChanged(contract.name, what, _name(game, contract.to), contract.pay))
    run.contracts = tuple(contract for contract in run.contracts if contract not in contracts)


def void_contracts(game: Game, log: Log) -> None:
    """Give up on those whose port the fleet has taken, or whose passengers have died."""
    dead = not game.voyage.passengers
    void = [c for c in run_of(game).contracts if lead(game, c.to) <= 0 or (dead and c.kind == "passengers")]
    close(game, void, "lapsed", log)


def _hire(game: Game, market: Market, name: str) -> HireOdds:
    member, system = next(member for member in market.recruits if member.name == name), game.voyage.system
    assert system
    fee = port.price(game, system, crew.hiring_fee(game, member))
    return HireOdds(member, fee, member.piloting > game.ship.design.crew[0].piloting)


def _contract(game: Game, market: Market, name: str) -> ContractOdds:
    contract = next(contract for contract in market.contracts if contract.name == name)
    room, to = yard.free_room(game, game.ship.design, contract.kind), contract.to
    return ContractOdds(contract, _name(game, to), distance(game.voyage.at, to), room, lead(game, to))


def offer(game: Game) -> Offer:
    market, design = here(game), game.ship.design
    if market is None:
        return {}
    result = yard.offer(game, market)
    for member in market.recruits:
        if member.name not in design.roster:
            dear = _hire(game, market, member.name).price > game.voyage.credits
            reason = "no_bunk" if not crew.has_bunk(game) else "no_credits" if dear else None
            result[Choice(Verb.HIRE, member.name)] = reason
    if market.recruits and not crew.has_bunk(game):
        result.update({Choice(Verb.DISMISS, member.name): None for member in design.crew[1:]})
    for contract in market.contracts:
        full = yard.free_room(game, design, contract.kind) < contract.size
        lacking = "no_seats" if contract.kind == "passengers" else "no_hold"
        result[Choice(Verb.ACCEPT, contract.name)] = lacking if full else None
    return result


def odds(game: Game, choice: Choice) -> object:
    market = here(game) or Market()
    match choice.verb:
        case "hire":
            return _hire(game, market, choice.what)
        case "accept":
            return _contract(game, market, choice.what)
        case "dismiss":
            return HireOdds(game.ship.design.roster[choice.what], 0, False)
    return yard.odds(game, choice)


def perform(game: Game, choice: Choice, log: Log) -> None:
    """All of it is done in dock, at the foot of the well."""
    market, voyage, name = here(game), game.voyage, choice.what
    assert market
    voyage.hours = 0
    match choice.verb:
        case "hire":
            terms = _hire(game, market, name)
            voyage.credits -= terms.price
            crew.join(game, terms.member, terms.price, log)
            _set(game, replace(market, recruits=tuple(m for m in market.recruits if m.name != name)))
        case "dismiss":
            log.append(CrewChanged(name, "dismissed"))
            crew.leave(game, name, log)
        case "accept":
            job = _contract(game, market, name)
            run_of(game).contracts += (job.contract,)
            voyage.passengers += job.contract.size if job.contract.kind == "passengers" else 0
            log.append(ContractChanged(name, "accepted", job.system, job.contract.pay))
            _set(game, replace(market, contracts=tuple(c for c in market.contracts if c.name != name)))
        case verb:
            yard.perform(game, choice, log)
            if verb == Verb.FIT:
                sold = name.removeprefix(yard.FIXED)
                _set(game, replace(market, parts=tuple(part for part in market.parts if part != sold)))
