"""The reference, built from the game's own data. The rules' topics are in `reference_rules`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.content.content import Content
from game.rules.abilities import Item, Talent
from game.rules.cards import Card
from game.rules.design import Design, with_granted
from game.rules.game_state import View
from game.rules.parts import Chassis, Fitting, Part
from game.rules.run.campaign import Campaign
from game.rules.ship import Ship
from game.rules.tables import Rules
from game.words import abilities, item_words, reference_rules, reference_stations, terms, variant_words, wants
from game.words.reference_stations import Block


@dataclass(frozen=True)
class Topic:
    section: str
    title: str
    kind: str
    blocks: tuple[Block, ...]
    picture: str = ""
    """What to picture it with."""

    @property
    def words(self) -> str:
        texts = (b if isinstance(b, str) else " ".join(map(" ".join, b.items())) for b in self.blocks)
        return " ".join([self.title, self.kind, *texts]).casefold()


def topics(content: Content, rules: Rules, view: View | None = None) -> list[Topic]:
    """Return every topic. A game's view adds the talents, parts and decks of the ships that are in sight."""
    ships = [] if view is None else [*view.fight.ships.values()] if view.fight else [view.ship]
    decks = (
        _topic("Ships", f"{s.name}'s deck", "cards", _deck(s.design.deck)) for s in ships if s.design.deck
    )
    own = (
        [_topic("Rules", r.name, r.source, r.text) for r in variant_words.in_force(view.scenario)]
        if view
        else []
    )
    carried = _carried(ship.design for ship in ships)
    return [*own, *_topics(content, _goods(content, view), rules, carried), *decks]


class _Goods(NamedTuple):
    """The things that the reference lists, by name."""

    parts: dict[str, Part]
    rare_parts: dict[str, Part]
    upgrades: dict[str, tuple[Part, ...]]
    talents: dict[str, Talent]
    marks: dict[str, Talent]
    items: dict[str, Item]
    models: dict[str, Design]


def _goods(content: Content, view: View | None) -> _Goods:
    """Return the game's content, with what a run's packs or a plot add to it.

    A run of one card a round has its own, under many of the same names.
    """
    if view and (run := view.scenario.campaign) and not view.rules.stations:
        owned = {t.name: t for design in run.ships.values() for t in design.talents}
        parts = content.common_parts | run.parts | run.rare_parts
        return _Goods(parts, run.rare_parts, run.upgrades, run.talents | owned, {}, {}, run.ships)
    goods = _Goods(*(getattr(content, name) for name in _Goods._fields))
    if view and (run := view.scenario.campaign) and run.variant.packs:
        designs = [view.scenario.player.design, *(run.ships | run.friends).values()]
        ships = {design.name: design for design in designs if not design.stock_model}
        owned = {t.name: t for t in _carried(ships.values()) if isinstance(t, Talent)}
        return _with_goods_of(run, goods._replace(talents=goods.talents | owned, models=goods.models | ships))
    return _with_goods_of(view.scenario.plot.campaign, goods) if view and view.scenario.plot else goods


def _with_goods_of(campaign: Campaign, goods: _Goods) -> _Goods:
    return goods._replace(
        parts=goods.parts | campaign.parts | campaign.rare_parts,
        rare_parts=goods.rare_parts | campaign.rare_parts,
        upgrades=goods.upgrades
        | {base: parts for base, parts in campaign.upgrades.items() if _any_own(parts)},
        talents=goods.talents | campaign.talents | campaign.marks,
        marks=goods.marks | campaign.marks,
        items=goods.items | campaign.items,
    )


def _any_own(parts: Iterable[Part]) -> bool:
    return not all(part.stock for part in parts)


def _carried(designs: Iterable[Design]) -> list[Talent | Part]:
    """Return the talents and parts of some ships, with their cards' marks and all that triggers can give."""
    found: list[Talent | Part] = []
    for design in designs:
        found += [*design.traits, *(talent for member in design.crew for talent in member.talents)]
        found += [*design.gained, *(mark for card in design.deck for mark in card.marks)]
        found += [fitting.part for fitting in design.fittings if not fitting.presumed]
    return with_granted(found)


def search(among: list[Topic], query: str) -> list[Topic]:
    """Return the topics that have every word, with the best matches of title first."""
    words = query.casefold().split()
    found = [topic for topic in among if all(word in topic.words for word in words)]
    return sorted(
        found,
        key=lambda t: (t.title.casefold().split() != words, -sum(w in t.title.casefold() for w in words)),
    )


def fitted(fittings: Iterable[Fitting]) -> str:
    """Return a list of parts such as `fixed missiles, armor ×2`."""
    return _counted(f"fixed {f.part.name}" if f.mount == "fixed" else f.part.name for f in fittings)


def _counted(names: Iterable[str]) -> str:
    return ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in Counter(names).items())


def _topic(section: str, title: str, kind: str, *blocks: Block, picture: str = "") -> Topic:
    kept = (b if isinstance(b, str) else {name: text for name, text in b.items() if text} for b in blocks)
    return Topic(section, terms.capital(title), kind, tuple(filter(None, kept)), picture)


def _topics(content: Content, goods: _Goods, rules: Rules, carried: list[Talent | Part]) -> Iterator[Topic]:
    upgrades = goods.upgrades
    bases = {part.name: base for base, each in upgrades.items() for part in each}
    parts = goods.parts | {part.name: part for each in upgrades.values() for part in each}
    parts |= {part.name: part for part in carried if isinstance(part, Part)}
    talents = goods.talents | {talent.name: talent for talent in carried if isinstance(talent, Talent)}
    for title, blocks in reference_rules.topics(rules).items():
        yield _topic("Rules", title, "", *blocks)
    for part in sorted(
        parts.values(), key=lambda p: (p.name in bases, p.name in goods.rare_parts, not p.weapon)
    ):
        kind = "weapon" if part.weapon else "part"
        kind = f"rare {kind}" if part.name in goods.rare_parts else kind
        kind = f"upgrade of the {bases[part.name]}" if part.name in bases else kind
        better = {"Upgrades": ", ".join(each.name for each in upgrades.get(part.name, ()))}
        yield _topic("Parts", part.name, kind, part.text, _part(part, rules) | better)
    for name, talent in sorted(talents.items(), key=lambda entry: (entry[0] in goods.marks, entry[0])):
        kind = "bad mark" if talent.harmful else "mark" if name in goods.marks else "talent"
        section = "Marks" if name in goods.marks else "Talents"
        yield _topic(section, name, kind, talent.text, {"Exactly": abilities.exactly(talent)})
    for name, item in sorted(goods.items.items()):
        price = {"Price": terms.credits(item.price) if item.price else ""}
        yield _topic("Items", name, "one-use item", item_words.text(item), price)
    others = {
        d.chassis.name: d.chassis for d in goods.models.values() if d.chassis.name not in content.chassis
    }
    for name, chassis in (content.chassis | others).items():
        picture = content.chassis_like.get(name, name) if name in content.chassis else ""
        yield _topic("Ships", f"{name} hull", "chassis", chassis.text, _chassis(chassis), picture=picture)
    for design in goods.models.values():
        kind = ", ".join(filter(None, [design.chassis.name, design.faction]))
        blocks = [_model(design, rules), *(reference_stations.model(rules, design) if rules.stations else ())]
        yield _topic(
            "Ships", design.name, kind, design.text, *blocks, picture=design.art or design.chassis.name
        )
    for name, temperament in content.temperaments.items():
        ships = ", ".join(d.name for d in goods.models.values() if d.temperament.name == name)
        yield _topic("Ships", name, "temperament", temperament.text, {"Flown by": ships})


def _want(part: Part, rules: Rules) -> str:
    """The card that a part's station wants, if the part is a weapon or states one."""
    want = wants.of_part(rules, part)
    return f"{wants.want(want)}: {wants.gives(want)}" if want else ""


def _part(part: Part, rules: Rules) -> dict[str, str]:
    weapon = part.weapon
    ammo = weapon and weapon.ammo and rules.turns.ammunition
    return {
        "Does": abilities.part(part),
        "Wants": _want(part, rules),
        "Slots": "by the chassis" if part.kind == "engines" else str(part.slots),
        "Shots": f"{weapon.ammo}, at {terms.credits(weapon.ammo_price)} each" if weapon and ammo else "",
        "Price": terms.credits(part.price) if part.price else "",
    }


def _chassis(chassis: Chassis) -> dict[str, str]:
    sensors = "no sensors" if chassis.sensors is None else f"Sensors {chassis.sensors:+}"
    return {
        "Hull": f"{chassis.hull}, Vigor d{chassis.vigor}",
        "Handling": f"Agility {chassis.agility:+}, {sensors}",
        "Slots": f"{chassis.slots}; an engine takes {chassis.engine_slots}",
        "Fuel": f"{terms.credits(chassis.refuel)} a load" if chassis.refuel else "",
    }


def _model(design: Design, rules: Rules) -> dict[str, str]:
    ship = Ship(design.name, rules, design, design.chassis.hull)
    veteran = ", veteran" if design.veteran else ""
    return {
        "Hull": f"{ship.max_hull}, AC {ship.ac}, Agility {ship.agility:+}",
        "Parts": fitted(design.fittings),
        "Crew": f"{len(design.crew)}{veteran}; flies as {design.temperament.name}",
        "Talents": ", ".join(talent.name for talent in design.talents),
        "Deck": _deck(design.deck or rules.stations.other_deck) if rules.stations else "",
    }


def _deck(deck: Iterable[Card]) -> str:
    """Return a list of cards such as `A♠, 7♦ ×2, 10♣ (Lucky)`."""
    names = []
    for card in deck:
        marks = f" ({', '.join(mark.name for mark in card.marks)})" if card.marks else ""
        names.append(terms.card(card.face) + marks)
    return _counted(names)
