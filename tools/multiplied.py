"""A run with many times its content, as players' packs might make it."""

from dataclasses import replace

from game.rules.dice import Stream

_TABLES = ("ships", "talents", "parts", "rare_parts", "marks", "items")


def _copy(campaign, tag):
    """Return a campaign whose sectors, events, flags, models and goods have names and texts of their own."""

    def name(old):
        return old and f"{old}{tag}"

    def text(old):
        # A text that only recurred would be packed away.
        return " ".join(Stream.seeded(tag, old).shuffled(old.split()))

    def squad(old):
        lists = {key: tuple(map(name, getattr(old, key))) for key in ("ships", "hidden", "late")}
        return replace(old, text=text(old.text), **lists)

    def change(old):
        return old and replace(old, text=text(old.text), flag=name(old.flag))

    def option(old):
        return replace(old, then=change(old.then), otherwise=change(old.otherwise), flag=name(old.flag))

    def story(old):
        return replace(
            old, id=name(old.id), text=text(old.text), options=tuple(map(option, old.options)),
            places=tuple(map(name, old.places)), flag=name(old.flag), unless=name(old.unless),
        )  # fmt: skip

    def leg(old):
        keys = ("opening", "squads", "aces", "pickets", "fleet")
        return replace(
            old, name=name(old.name), **{key: tuple(map(squad, getattr(old, key))) for key in keys}
        )

    def table(old):
        return {name(key): replace(each, name=name(key), text=text(each.text)) for key, each in old.items()}

    tables = {key: table(getattr(campaign, key)) for key in _TABLES}
    upgrades = {
        name(base): tuple(replace(part, name=name(part.name)) for part in parts)
        for base, parts in campaign.upgrades.items()
    }
    legs, stories = tuple(map(leg, campaign.legs)), tuple(map(story, campaign.stories))
    return replace(campaign, legs=legs, stories=stories, upgrades=upgrades, **tables)


def multiplied(scenario, times):
    campaign = scenario.campaign
    copies = [campaign, *(_copy(campaign, f" {number}") for number in range(2, times + 1))]
    lists = {
        key: tuple(each for copy in copies for each in getattr(copy, key)) for key in ("legs", "stories")
    }
    tables = {
        key: {name: each for copy in copies for name, each in getattr(copy, key).items()}
        for key in (*_TABLES, "upgrades")
    }
    return replace(scenario, campaign=replace(campaign, **lists, **tables))
