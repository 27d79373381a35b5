"""What each card does at each station of a ship."""

from game.ai.drill.mockups import Holding, Mockup, Post, holding
from game.ai.drill.station_yields import SUPPORT
from game.ai.drill.twists import LATER
from game.rules.cards import Card
from game.rules.effects import Effect, Tags
from game.rules.fight.state import Combatant


def bearing_on(post: Post, ship: Combatant) -> list[tuple[Tags, Effect]]:
    """Return the effects of a ship that a station reads, each with the tags that the ship must have."""
    index = ship.design.index
    return [(e.when - LATER, e) for stat in post.stats for e in index.get(stat, ()) if "here" not in e.when]


class Bench:
    """It serves every round of a ship that is alike in the abilities which bear on the stations' cards."""

    def __init__(self, ship: Combatant, posts: list[Post], matching: list[str]) -> None:
        self.ship, self.posts, self.matching = ship, posts, matching
        self._effects = [holding(ship, bearing_on(post, ship)) for post in posts]
        self._plain = [self._mockup(at, ()) for at in range(len(posts))]
        self._units = [1.0 if each.station in SUPPORT else each.usual for each in self._plain]
        self._rows: dict[object, list[float]] = {}

    def _mockup(self, at: int, own: Holding) -> Mockup:
        post = self.posts[at]
        close = any(gun.weapon.range == "short" for gun in post.design.guns.values())
        matched = self.matching[at] in self.ship.tags
        return post.mockup(
            self.ship, self._effects[at] + own, "short" if close else "medium", matched=matched
        )

    def row(self, key: object, card: Card | None) -> list[float]:
        """Return each station's yield with a card: as a multiple of the usual card's, but for support."""
        if (found := self._rows.get(key)) is None:
            pairs = zip(
                self._for_marks(card) if card and card.marks else self._plain, self._units, strict=True
            )
            found = self._rows[key] = [
                each.with_card(card) / unit if unit > 0 else 1.0 for each, unit in pairs
            ]
        return found

    def _for_marks(self, card: Card) -> list[Mockup]:
        """Return the mock-ups with what a card's marks do where it lies."""
        own = [
            (
                e.when - LATER,
                Effect(e.stat, e.amount, e.when - {"here"}, e.source or mark.name, e.per, e.every),
            )
            for mark in card.marks
            for e in mark.effects
            if "here" in e.when
        ]
        if not (held := holding(self.ship, own)):
            return self._plain
        return [
            self._mockup(at, tuple([e for e in held if e[0] in post.stats]))
            for at, post in enumerate(self.posts)
        ]
