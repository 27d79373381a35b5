"""The stock of the shops and yards that a scenario puts in its ports."""

from dataclasses import replace

from game.rules.game_state import Game
from game.rules.plot.scenes import plot_of
from game.rules.run import market, pools
from game.rules.run.run_state import Market, Reward

ENDLESS: dict[str, Reward] = {ware.kind: ware for ware in (pools.REMOVE, pools.COPY)}
"""The edits that a shop may list beside goods with names."""


def _ware(game: Game, name: str) -> Reward:
    campaign = plot_of(game).campaign
    if name in campaign.marks:
        return pools.marking(name)
    return ENDLESS.get(name) or Reward("item" if name in campaign.items else "talent", name)


def stock(game: Game) -> Market | None:
    """Return what the port here sells beside supplies: what the file lists, and then what is drawn."""
    plot = plot_of(game)
    stall, campaign = plot.stalls.get(game.voyage.at), plot.campaign
    if stall is None:
        return None
    drawn = market.draw_yard(game) if stall.yard else Market()
    parts = [name for name in stall.goods if name in campaign.parts or name in campaign.rare_parts]
    hull = next((name for name in stall.goods if name in campaign.chassis), "")
    wares = [market.priced(game, _ware(game, name)) for name in stall.goods if name not in (*parts, hull)]
    wares += [ware for ware in market.draw_wares(game) if ware.name not in stall.goods] if stall.shop else []
    return replace(
        drawn, parts=tuple(dict.fromkeys((*parts, *drawn.parts))), hull=hull or drawn.hull, wares=tuple(wares)
    )
