"""A decision, and the reasons for which one may be closed."""

from typing import NamedTuple


class Choice(NamedTuple):
    verb: str
    what: str = ""
    target: str = ""
    who: str = ""

    @property
    def id(self) -> str:
        """Its name, such as `fire missiles at Red One by Okoro`. `ids` makes those of an offer unique."""
        words = [self.verb]
        if self.what:
            words.append(self.what)
        if self.target:
            words.append(f"at {self.target}" if self.what else self.target)
        if self.who:
            words.append(f"by {self.who}")
        return " ".join(words)


Offer = dict[Choice, str | None]
"""What could be chosen: None for what is open, and for the rest a code that says why it is not."""


def ids(offer: Offer) -> dict[Choice, str]:
    """The id of each choice in the protocol and in replays, the open choices first.

    Names such as `A` and `A by B` can spell two choices alike. The later one then ends in `#2`.
    """
    spelled, found = {choice.id for choice in offer}, {}
    given: set[str] = set()
    for choice in sorted(offer, key=lambda choice: offer[choice] is not None):
        name, number = choice.id, 1
        while name in given or (number > 1 and name in spelled):
            number += 1
            name = f"{choice.id} #{number}"
        given.add(name)
        found[choice] = name
    return found


class IllegalChoice(ValueError):
    """The choice is not one of those open."""
