"""Whether a talent, a part or a mark can do anything for a ship, and whether it suits what the ship has."""

from game.rules.abilities import Talent
from game.rules.design import Design
from game.rules.parts import Part
from game.rules.vocabulary import ACTIONS, STATS, TAGS


def is_useful(design: Design, offered: Talent | Part) -> bool:
    """Whether the first and chief of its abilities is new to the ship, and has what it needs there."""
    aboard: set[str | None] = {None, *(tag for gun in design.guns.values() for tag in gun.tags)}
    if design.shields:
        aboard.add("shields")
    if offered.effects:
        effect, stat = offered.effects[0], STATS[offered.effects[0].stat]
        if stat.switch and any(other.when <= effect.when for other in design.index.get(effect.stat, ())):
            return False
        return {stat.needs, *(TAGS[tag].needs for tag in effect.when)} <= aboard
    if offered.triggers:
        trigger = offered.triggers[0]
        return {ACTIONS[trigger.do[0].kind].needs, *(TAGS[tag].needs for tag in trigger.when)} <= aboard
    return True


def _conditions(owner: Talent | Part) -> set[str]:
    return {tag for each in (owner.effects, owner.triggers) for ability in each for tag in ability.when}


def is_kindred(design: Design, offered: Talent | Part) -> bool:
    """Whether it asks for a condition that something aboard rewards already."""
    owners = [*design.able, *(mark for card in design.deck for mark in card.marks if not mark.harmful)]
    return any(_conditions(offered) & _conditions(owner) for owner in owners)
