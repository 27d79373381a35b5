"""All that `assets/` gives a game: the stock, and the ship models built from it."""

from functools import cache, cached_property

from game.content.assets import asset_names, open_asset
from game.content.nodes import Items
from game.content.stock import Stock
from game.rules.design import Design


class Catalog(Stock):
    @cached_property
    def models(self) -> dict[str, Design]:
        """The ships of `assets/ships/`. One may start from any before it."""
        # Imported here because the forms offer this catalog's names to editors.
        from game.content.ship_forms import DesignForm
        from game.content.shipyard import Shipyard

        yard = Shipyard(self, dict)
        for name in asset_names("ships"):
            node, report = open_asset(name)
            yard.add_models(
                [DesignForm.read(item, report) for item in (node if isinstance(node, Items) else [node])]
            )
            report.close()
        return yard.own_models


@cache
def catalog() -> Catalog:
    return Catalog()
