"""The choices of a run's ports that do not change the ship's parts: crew and contracts."""

from dataclasses import dataclass, replace

from game.rules.choice import Choice, Offer, Verb
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.parts import Crew
from game.rules.run import crew, market, yard
from game.rules.run.pursuit import lead, run_of
from game.rules.run.run_events import ContractChanged, CrewChanged
from game.rules.run.run_state import Contract
from game.rules.travel.hexes import distance
from game.rules.travel.voyage_choice import VoyageChoice


@dataclass(frozen=True)
class HireOdds:
    member: Crew
    price: int
    pilot: bool
    """Whether they would take the helm."""


class Hire(VoyageChoice):
    """Signs on one of the port's recruits."""

    verb, at_planet = Verb.HIRE, True

    def offer(self, game: Game) -> Offer:
        roster = game.ship.design.roster
        choices = [Choice(self.verb, m.name) for m in market.stock(game).recruits if m.name not in roster]
        return {choice: self._why_not(game, choice) for choice in choices}

    def _why_not(self, game: Game, choice: Choice) -> str | None:
        if not crew.has_bunk(game):
            return "no_bunk"
        return "no_credits" if self.odds(game, choice).price > game.voyage.credits else None

    def odds(self, game: Game, choice: Choice) -> HireOdds:
        member = next(member for member in market.stock(game).recruits if member.name == choice.what)
        fee = market.price(game, crew.hiring_fee(game, member))
        return HireOdds(member, fee, member.piloting > game.ship.design.crew[0].piloting)

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        odds, stock = self.odds(game, choice), market.stock(game)
        game.voyage.credits -= odds.price
        crew.join(game, odds.member, odds.price, log)
        left = tuple(member for member in stock.recruits if member.name != choice.what)
        market.set_stock(game, replace(stock, recruits=left))


class Dismiss(VoyageChoice):
    """Puts anyone but the pilot ashore, to free a bunk for a recruit."""

    verb, at_planet = Verb.DISMISS, True

    def offer(self, game: Game) -> Offer:
        if not market.stock(game).recruits or crew.has_bunk(game):
            return {}
        return {Choice(self.verb, member.name): None for member in game.ship.design.crew[1:]}

    def odds(self, game: Game, choice: Choice) -> HireOdds:
        return HireOdds(game.ship.design.roster[choice.what], 0, False)

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        log.append(CrewChanged(choice.what, "dismissed"))
        crew.leave(game, choice.what, log)


@dataclass(frozen=True)
class ContractOdds:
    contract: Contract
    system: str
    distance: int
    room: int
    """The tons or seats that are free now."""
    lead: int
    """Days until the fleet takes the port that it goes to, which voids it."""


class Accept(VoyageChoice):
    """Takes on one of the port's contracts."""

    verb, at_planet = Verb.ACCEPT, True

    def offer(self, game: Game) -> Offer:
        return {Choice(self.verb, c.name): self._why_not(game, c) for c in market.stock(game).contracts}

    def _why_not(self, game: Game, contract: Contract) -> str | None:
        if yard.free_room(game, game.ship.design, contract.kind) >= contract.size:
            return None
        return "no_seats" if contract.kind == "passengers" else "no_hold"

    def odds(self, game: Game, choice: Choice) -> ContractOdds:
        contract = next(contract for contract in market.stock(game).contracts if contract.name == choice.what)
        room, to = yard.free_room(game, game.ship.design, contract.kind), contract.to
        hexes = distance(game.voyage.at, to)
        return ContractOdds(contract, market.port_name(game, to), hexes, room, lead(game, to))

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        odds, stock = self.odds(game, choice), market.stock(game)
        contract = odds.contract
        run_of(game).contracts += (contract,)
        if contract.kind == "passengers":
            game.voyage.passengers += contract.size
        log.append(ContractChanged(contract.name, "accepted", odds.system, contract.pay))
        left = tuple(other for other in stock.contracts if other.name != contract.name)
        market.set_stock(game, replace(stock, contracts=left))


KINDS = (Hire(), Dismiss(), Accept())
