"""The choices that the screens of a fight bind to keys or rows of their own."""

from game.rules.choice import Choice, Verb

ORDERS = Choice(Verb.ORDERS)
MEND = Choice(Verb.MEND)
