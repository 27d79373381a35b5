"""A decision, and the reasons for which one may be closed."""

from typing import NamedTuple


class Choice(NamedTuple):
    verb: str
    what: str = ""
    target: str = ""
    who: str = ""

    @property
    def id(self) -> str:
        """Its name in the protocol and in replays: `card 10H`, `fire missiles at Red One by Okoro`."""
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


class IllegalChoice(ValueError):
    """The choice is not one of those open."""
