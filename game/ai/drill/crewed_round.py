"""Which cards of a deck go to which stations, and the round that a helm card makes of that."""

from math import exp, log
from typing import NamedTuple

from game.ai.drill.bench import Bench
from game.ai.drill.deal_odds import picks
from game.ai.drill.rig import Rig, Stand
from game.ai.drill.tally import Tally
from game.rules.cards import Card

_FOCUS = 0.55
"""The share of the fire still to come in a round that the ship's own can stop, at most."""
_FRICTION = 0.4
"""What a round costs in hull even if no shot lands: it gives time for mines, reserves and the fleet."""
_LEAST_FIRE = 0.3
_SCARCE = 0.5
"""The share of a card's worth at a later station that counts against laying it at an earlier one."""
HURT = 0.6
"""The share of rounds in which there is hull to mend."""
_MOST_CUT = 0.9
_IDLE = 0.4
"""How little a round without a shot is minded, as a share of the usual fire."""
_VARIED = 0.08
"""How much rounds differ in whether a further gun or a further guard does more, in units of strength."""
_LAST_HAND = 0.6
"""The share of rounds in which the last hand goes to its usual posting, and not to the next."""


class Posting(NamedTuple):
    """Where a hand works with each card of the deck and, last, with none."""

    stations: list[int]
    values: list[float]
    """In units of strength."""


class Crewing:
    """The postings, which take the best card that is left in the hand in turn.

    Every gun is one. So are two guards: the best and the next best use of a card among the other stations.
    """

    def __init__(
        self, rig: Rig, cards: list[tuple[object, Card | None]], rows: list[list[float]], usual: Stand
    ) -> None:
        self.rig, self.cards, self.rows, self.usual = rig, cards, rows, usual
        self.guns = guns = len(rig.guns)
        self.disabling = [bool(gun.weapon.disables and not gun.weapon.damage.count) for gun in rig.guns]
        lethal = sorted([usual.yields[at] for at in range(guns) if not self.disabling[at]], reverse=True)
        self.scale = _LEAST_FIRE
        """About what the ship's guns do in a round."""
        for fire in lethal[: max(1, usual.hands - 1)]:
            self.scale += fire
        self._units = [usual.yields[at] / (1.0 if self.disabling[at] else self.scale) for at in range(guns)]
        uses = [self._uses(row) for row in rows]
        self.postings = [
            Posting([use[at][1] for use in uses], [use[at][0] for use in uses]) for at in range(guns + 2)
        ]

        order = [*range(min(1, guns)), guns, *range(1, guns), guns + 1]
        shares = (
            [1.0] * (usual.hands - 1)
            + [_LAST_HAND, 1 - _LAST_HAND] * min(1, usual.hands)
            + [0.0] * len(order)
        )
        self.turns = list(zip(order, shares, strict=False))
        """The postings in their order, each with the share of rounds in which it takes a card."""
        self.demand = [0.0] * len(rows)
        """What each card can add at a station over a hand with no card."""
        self._priorities: dict[int, list[float]] = {}
        for at, share in reversed(self.turns):
            pairs = list(zip(values := self.postings[at].values, self.demand, strict=True))
            self._priorities[at] = [value - _SCARCE * later for value, later in pairs]
            self.demand = [max(later, share * (value - values[-1])) for value, later in pairs]

    def row_on(self, bench: Bench, at: int) -> list[float]:
        """Return a card's yields on another bench, with whatever its marks add on a condition."""
        key, card = self.cards[at]
        row, plain = bench.row(key, card), self.usual.bench.row(key, card)
        if self.rows[at] is plain:
            return row
        return [new + whole - old for new, whole, old in zip(row, self.rows[at], plain, strict=True)]

    def _uses(self, row: list[float]) -> list[tuple[float, int]]:
        """Return a card's value and station at each posting."""
        shields = self.guns
        guards = [(row[at], at) for at in range(shields + 1, len(row))]
        guards.append((self.usual.yields[shields] * row[shields], shields))
        return [(unit * row[at], at) for at, unit in enumerate(self._units)] + sorted(guards, reverse=True)[
            :2
        ]

    def values(self, row: list[float]) -> list[float]:
        return [value for value, _ in self._uses(row)]

    def deal(self, held: list[float], draws: list[float] | None = None) -> "Crewed":
        """Hand out the cards, given each one's chance of being held and what laying it anywhere is worth."""
        chances, laid, lift = {}, [0.0] * len(held), 0.0
        for at, share in self.turns:
            values, priorities = self.postings[at].values, self._priorities[at]
            if draws:
                priorities = [priority + draw for priority, draw in zip(priorities, draws, strict=False)]
            picked = picks(held, priorities) if self.rig.ship.plan else [0.0] * len(held)
            held, none, even = list(held), 1.0, 1 / len(held)
            for card, chance in enumerate(picked):
                if draws and draws[card] + values[card] < values[-1]:
                    picked[card] = 0.0
                else:
                    none -= chance
                    held[card] -= share * chance
                    laid[card] += share * chance
                    lift += share * (chance - even) * values[card]
            chances[at] = [*picked, none]
        lift = max(0.0, lift) / max(1, min(self.usual.hands, len(chances)))
        return Crewed(self, [chances[at] for at in range(len(chances))], laid, lift)


class Crewed:
    def __init__(self, crewing: Crewing, chances: list[list[float]], laid: list[float], lift: float) -> None:
        self.crewing, self.chances = crewing, chances
        self.laid, self.lift = laid, lift
        """Each card's chance of being laid at a station, and what a chosen card adds over a random one."""
        self.shares: dict[str, float] = {}
        """How often the deal gives what a trigger asks of it."""
        self._means: dict[int, list[tuple[float, float]]] = {}

    def _mean(self, bench: Bench) -> list[tuple[float, float]]:
        """Return each posting's mean multiple of its gun or of the shields, and its mean of support."""
        crewing, guns, rows = self.crewing, self.crewing.guns, self.crewing.rows
        if bench is not crewing.usual.bench:
            rows = [crewing.row_on(bench, at) for at in range(len(rows))]
        means = []
        for chances, posting in zip(self.chances, crewing.postings, strict=True):
            own = support = 0.0
            for chance, station, row in zip(chances, posting.stations, rows, strict=True):
                if station > guns:
                    support += chance * row[station]
                else:
                    own += chance * row[station]
            means.append((own, support))
        return means

    def play(self, stand: Stand) -> Tally:
        """Return the round under a helm card, with the hands shared out between guns and guards."""
        crewing, guns, yields, hands = self.crewing, self.crewing.guns, stand.yields, stand.hands
        if (means := self._means.get(id(stand.bench))) is None:
            means = self._means[id(stand.bench)] = self._mean(stand.bench)
        shots: list[float] = []
        cuts = [yields[guns] * own + support for own, support in means[guns:]]
        for at in range(guns):
            if yields[at] > 0:
                (cuts if crewing.disabling[at] else shots).append(yields[at] * means[at][0])
        shots.sort(reverse=True)
        cuts.sort(reverse=True)
        fires, hurt, mended, bonus, again = [0.0], _FRICTION, 0.0, 0.0, 0.0
        for asked, proceeds in stand.proceeds.items():
            share = self.share(asked) if asked else 1.0
            fires[0] += share * proceeds.fire
            hurt, mended = hurt + share * proceeds.hurt, mended + share * proceeds.mended
            again, bonus = again + share * proceeds.shots, bonus + share * proceeds.bonus
        fires[0] = max(0.0, fires[0]) + _LEAST_FIRE + (0.75 * again * shots[0] if shots else 0.0)
        for shot in shots[:hands]:
            fires.append(fires[-1] + shot * crewing.rig.more_guns)
        throughs = [1.0]
        for cut in cuts[:hands]:
            throughs.append(throughs[-1] * (1 - min(_MOST_CUT, cut)))

        idle, stopping, most = _IDLE * crewing.scale, crewing.rig.panel.stopping, len(throughs) - 1
        ways = []
        for manned in range(min(hands - most, len(fires) - 1), len(fires)):
            fire = fires[manned]
            harm = stand.early + stand.late * (1 - _FOCUS * fire / (fire + stopping))
            harm = harm * throughs[min(most, hands - manned)] + hurt
            harm /= 1 + HURT * mended / harm
            ways.append(((1 + _IDLE) * log(fire + idle) - log(harm), fire, harm))
        # The ways are blended, so that a small change to a design never makes a large one here.
        best, whole, score, fire, harm = max(ways)[0], 0.0, 0.0, 0.0, 0.0
        for way in ways:
            weight = exp((way[0] - best) / _VARIED)
            whole, score = whole + weight, score + weight * (way[0] - best)
            fire, harm = fire + weight * way[1], harm + weight * way[2]
        return Tally(fire / whole, harm / whole, bonus + _VARIED * log(whole) - score / whole)

    def share(self, asked: tuple[str, ...]) -> float:
        share = 1.0
        for name in asked:
            share *= self.shares[name]
        return share
