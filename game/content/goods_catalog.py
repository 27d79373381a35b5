"""The goods that a scenario can give or sell, and the campaign that holds them for its plot."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from game.content.content import Content
from game.content.form import Form
from game.content.problems import quoted
from game.content.runs import run_scenario
from game.content.scenario_forms import ScenarioForm, SystemForm
from game.content.ship_builder import ShipBuilder
from game.content.spelling import Index, fold, index_of
from game.rules.abilities import Item
from game.rules.design import Design
from game.rules.plot.stalls import ENDLESS
from game.rules.run import rewards
from game.rules.run.campaign import Campaign, Variant
from game.rules.run.classic_stories import CLASSIC_KINDS
from game.rules.run.stories import Change, Story
from game.rules.scenario import Stall
from game.rules.tables import Rules

T = TypeVar("T")


class GoodsCatalog:
    """The run's goods, with those that a scenario defines added or put in their place."""

    def __init__(
        self, form: ScenarioForm, content: Content, rules: Rules, builder: ShipBuilder, items: Index[Item]
    ) -> None:
        run = run_scenario(content, rules=rules.name).campaign
        assert run and run.shop
        self._form, self.purse = form, run.stages[0][0].purse
        self._kinds = rewards.KINDS if rules.stations else CLASSIC_KINDS
        self._own = {
            "talents": _built(form.talents, builder.abilities.talent),
            "marks": _built(form.marks, builder.abilities.talent),
            "rare_parts": _built([*form.weapons, *form.parts], builder.part),
            "items": _built(form.items, items.get),
        }
        hidden = index_of(name for table in self._own.values() for name in table)
        tables: dict[str, Any] = {
            key: {n: each for n, each in getattr(run, key).items() if n not in hidden}
            | self._own.get(key, {})
            for key in ("parts", *self._own)
        }
        self._run = replace(run, **tables)
        good_marks = [name for name, mark in self._run.marks.items() if not mark.harmful]
        goods = [*tables["talents"], *tables["rare_parts"], *good_marks, *tables["items"], *tables["parts"]]
        # Only the last names of an index are suggested for a misspelling.
        self._goods = sorted(goods, key=hidden.__contains__)

    @property
    def lookups(self) -> dict[str, Index[Any]]:
        """The names that results may give as a reward, and as a mark."""
        return {"reward": index_of((*self._goods, *self._kinds)), "mark": index_of(self._run.marks)}

    def refuse_shared_names(self, named: set[str]) -> None:
        """Refuse two of the scenario's goods with one name, if a reward or a shop gives that name."""
        form, seen = self._form, {fold(kind) for kind in rewards.KINDS}
        wanted = index_of(named)
        goods: list[Any] = [*form.talents, *form.marks, *form.weapons, *form.parts, *form.items]
        for each in goods:
            if each.name in wanted and fold(each.name) in seen:
                each.refuse(f"{quoted(each.name)} is another reward too; give this its own name", "name")
            seen.add(fold(each.name))

    def stall(self, system: SystemForm) -> Stall | None:
        """Return what a system sells, if it has a shop or a yard."""
        known = index_of((*self._goods, *self._run.chassis, *(ENDLESS if self._run.deck else ())))
        goods: list[str] = []
        for key in ("yard", "shop"):
            listed = getattr(system, key)
            if listed and not system.port and system.valid("port"):
                system.refuse(f'{key}: only a port has one; add "port: true"', key)
            for place, name in enumerate(listed if isinstance(listed, list) else ()):
                if (found := known.get(name)) is None:
                    system.refuse(f"{key}: {known.unknown('ware', name)}", key, place)
                elif found in goods or (found in self._run.chassis and set(goods) & set(self._run.chassis)):
                    system.refuse(f"{key}: a port sells one of each thing, and one hull", key, place)
                else:
                    goods.append(found)
        stall = Stall(tuple(goods), system.yard is True, system.shop is True)
        return None if stall == Stall() else stall

    def campaign(
        self, stories: Iterable[Story], ships: dict[str, Design], changes: list[Change], stalls: list[Stall]
    ) -> Campaign:
        """Return a campaign with the goods that are named and, if any are drawn, with all of the run's."""
        run = self._run
        named = {name for change in changes for name in (change.reward, change.also, change.marked)}
        named |= {name for stall in stalls for name in stall.goods}
        self.refuse_shared_names(named - {""})
        own = [name for table in self._own.values() for name in table]
        draws = any(stall.yard or stall.shop for stall in stalls) or any(
            {change.reward, change.also} & set(rewards.KINDS) for change in changes
        )

        def share(goods: dict[str, T]) -> dict[str, T]:
            return {n: each for n, each in goods.items() if n in named or (draws and n not in own)}

        assert run.shop
        return replace(
            run,
            legs=(),
            stories=tuple(stories),
            opening=None,
            stranded="",
            ships=ships,
            friends={},
            talents=share(run.talents),
            parts=share(run.parts),
            rare_parts=share(run.rare_parts),
            marks=share(run.marks),
            items=share(run.items),
            upgrades=run.upgrades if draws else {},
            fights=replace(run.fights, bounty=run.fights.bounty | self._own_bounties()),
            shop=replace(run.shop, rising={k: n for k, n in run.shop.rising.items() if k in ENDLESS}),
            deal=None,
            variant=Variant(),
            own=tuple(name for name in own if name in named),
            favoured=frozenset(),
        )

    def _own_bounties(self) -> dict[str, int]:
        """Return for each of the scenario's own chassis the bounty of the one that it is like."""
        bounties = Index(self._run.fights.bounty.items())
        return {each.name: bounties.get(each.like.name) or 0 for each in self._form.chassis if each.like}


def _built(forms: Iterable[Form], find: Any) -> dict[str, Any]:
    found = [find(str(form.node["name"]).strip()) for form in forms if form.has("name")]
    return {each.name: each for each in found if each}
