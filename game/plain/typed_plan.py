"""Reads a plan that is typed in one line, such as `kd quad 7s b shields 4h`.

A place is named by the start of any of its words. The card, the enemy and the system that follow belong to
it. A card that comes before any place is the helm's. A line that begins with one and goes on is a whole
plan, and replaces any that has a helm card. Any other line changes only what it names.
"""

import re
from collections.abc import Iterable
from string import ascii_lowercase

from game.rules import engine
from game.rules.cards import Card
from game.rules.choice import Choice, Offer, Verb
from game.rules.design import ENGINES, SENSORS, SHIELDS
from game.rules.fight import planning, stations
from game.rules.fight.hands import held_cards
from game.rules.fight.plain_plan import marks
from game.rules.fight.plan import DAMAGE_CONTROL, HELM, SLEEVE, Job, Plan
from game.rules.fight.plan_choices import plan_of, steps
from game.rules.fight.state import Combatant, Fight
from game.rules.game_state import View
from game.words import choices, terms

_CARD = re.compile(r"(([2-9tjqka]|10)[shdc]|[rb]j)(#\d+)?")
_LETTERS = str.maketrans({"♠": "s", "♥": "h", "♦": "d", "♣": "c", ",": " ", ";": " "})
_FILLERS = ("fire", "at", "with", "the")
_TASKS = {
    "scan": SENSORS,
    "jam": SENSORS,
    "sweep": SENSORS,
    "maneuver": ENGINES,
    "outrun": ENGINES,
    "repair": DAMAGE_CONTROL,
}
"""Words that stand for a station. `sweep` and `outrun` also say what it does."""
_VERBS = {SHIELDS: Verb.SHIELD, SENSORS: Verb.SCAN, ENGINES: Verb.MANEUVER, DAMAGE_CONTROL: Verb.REPAIR}


class NotAPlan(Exception):
    """The line cannot be laid, for the reason that its text gives."""


def lettered(fight: Fight) -> dict[str, Combatant]:
    """The enemies in sight, each by the letter that names it."""
    return dict(zip(ascii_lowercase, fight.foes(fight.player), strict=False))


def _starting(word: str, names: Iterable[str]) -> list[str]:
    """The names of which a word begins the first word or, failing that, any other."""
    split = {name: name.casefold().split() for name in names} if len(word) > 1 else {}
    first = [name for name, words in split.items() if words[0].startswith(word)]
    return first or [name for name, words in split.items() if any(each.startswith(word) for each in words)]


class _Reader:
    def __init__(self, fight: Fight, line: str) -> None:
        self.fight, self.ship, self.plan = fight, fight.player, plan_of(fight)
        self.words = [word for word in line.casefold().translate(_LETTERS).split() if word not in _FILLERS]
        self.place = HELM
        self.named: list[str] = []
        """The stations that this line has named; below, the cards, and the enemy that it named last."""
        self.cards: list[Card] = []
        self.target = ""

    def read(self) -> Plan:
        if self.plan.helm and len(self.words) > 1 and _CARD.fullmatch(self.words[0]):
            self.plan = planning.empty_plan(self.ship)
        while self.words:
            word = self.words[0]
            if _CARD.fullmatch(word):
                self._lay(self._card(self.words.pop(0)))
            elif word == "clear":
                self._clear()
            elif word == "aim":
                self._aim()
            elif not (self._foe(whole=True) or self._place() or self._speed() or self._foe(whole=False)):
                raise NotAPlan(f'"{word[:30]}" is no card, station, enemy or speed. Type ? for help.')
        return self.plan

    def _take(self, names: Iterable[str], passed_over: Iterable[str] = ()) -> str | None:
        """Take the words of one of some names. Of those that fit equally, `passed_over` come last."""
        found = _starting(self.words[0], names) if self.words else []
        if not found:
            return None
        last = self.words.pop(0)
        while self.words and (longer := [name for name in found if _goes_on(name, last, self.words[0])]):
            found, last = longer, self.words.pop(0)
        return min(found, key=lambda name: name in passed_over)

    def _card(self, word: str) -> Card:
        """Of two copies, the one that this line has not named yet, and then one that is not laid."""
        name = re.sub("^T", "10", word.upper())
        held = [card for card in held_cards(self.ship) if name in (card.id, card.face)]
        if not held:
            raise NotAPlan(f"You do not hold the {terms.card(name)}.")
        free = planning.free_cards(self.ship, self.plan)
        card = min(held, key=lambda card: (card in self.cards, card not in free))
        if card in self.cards:
            raise NotAPlan(f"The {terms.card(name)} cannot be in two places.")
        self.cards.append(card)
        return card

    def _lay(self, card: Card) -> None:
        job = self.plan.job(self.place)
        if self.place == SLEEVE:
            self.plan = self.plan.without_card(card)
            if not planning.sleeve_room(self.ship, self.plan):
                self.plan = self.plan._replace(sleeve=self.plan.sleeve[1:])
            self.plan = self.plan.with_sleeved(card)
        elif job:
            self.plan = self.plan.with_job(job._replace(card=card))
        else:
            self.plan = self.plan.with_helm(card)
        if any(each not in (*self.plan.laid, *self.plan.sleeve) for each in self.cards):
            raise NotAPlan(f"The {terms.card(card.face)} needs a place: name a station before it.")

    def _places(self) -> list[str]:
        return [*stations.names(self.ship), HELM, SLEEVE]

    def _clear(self) -> None:
        del self.words[0]
        idle = [name for name in self._places() if not self.plan.job(name)]
        word = self._take([*self._places(), *_TASKS], idle)
        self.plan = self.plan.cleared(_TASKS.get(word, word)) if word else planning.empty_plan(self.ship)
        self.place = HELM

    def _speed(self) -> bool:
        word = self._take([*terms.SPEEDS.values()])
        for speed in self.fight.rules.rounds.speeds:
            if terms.SPEEDS[speed] == word:
                self.plan = self.plan.with_speed(speed)
        return word is not None

    def _place(self) -> bool:
        tasks = [task for task, station in _TASKS.items() if station in self._places()]
        word = self._take([*self._places(), *tasks], self.named)
        if word is None:
            return False
        self.place = _TASKS.get(word, word)
        if self.place not in (HELM, SLEEVE):
            self.named.append(self.place)
            self.plan = self.plan.with_job(self._job(word))
        return True

    def _job(self, word: str) -> Job:
        """The job that a word gives its station. Whatever the line leaves unsaid stays as it was laid."""
        station, before = self.place, self.plan.job(self.place)
        verb, card = Verb.OUTRUN if word == "outrun" else _VERBS.get(station, Verb.FIRE), None
        if before:
            verb, card = before.verb if word == station else verb, before.card
        if verb is Verb.REPAIR:
            broken = stations.repairable(self.ship)
            system = self._take(broken) or (before.what if before else next(iter(broken), ""))
            return Job(verb, system, card=card)
        if verb in (Verb.SHIELD, Verb.OUTRUN) or word == "sweep":
            return Job(verb, card=card)
        if before and before.verb is verb and (before.target or word == station):
            return before
        target = self.target or next((foe.name for foe in marks(self.fight, self.plan)), "")
        return Job(verb, station if verb is Verb.FIRE else "", target, card)

    def _foe(self, *, whole: bool) -> bool:
        """Take an enemy's letter or its name. With `whole`, a name's first word must be typed in full."""
        letters = lettered(self.fight)
        names = [foe.name for foe in letters.values()]
        if whole and self.words[0] in letters:
            name: str | None = letters[self.words.pop(0)].name
        else:
            name = self._take(n for n in names if not whole or n.casefold().split()[0] == self.words[0])
        if name is None:
            return False
        self.target, job = name, self.plan.job(self.place)
        if job and job.verb in (Verb.FIRE, Verb.SCAN, Verb.MANEUVER) and job.target != name:
            self.plan = self.plan.with_job(job._replace(target=name, aim=""))
        return True

    def _aim(self) -> None:
        del self.words[0]
        job = self.plan.job(self.place)
        if job is None or job.verb is not Verb.FIRE or not job.target:
            raise NotAPlan("Name a gun first, then aim and the system.")
        systems = stations.aims(self.ship, job.what, self.fight.ships[job.target])
        if (system := self._take(systems)) is None:
            raise NotAPlan(
                f"On {job.target}, that gun can aim at {terms.listed(systems, 'or') or 'nothing'}."
            )
        self.plan = self.plan.with_job(job._replace(aim=system))


def _goes_on(name: str, last: str, word: str) -> bool:
    """Whether a word is the one that comes after the last in a name, or is its number."""
    words = name.casefold().split()
    later = next((words[at + 1 :] for at, each in enumerate(words) if each.startswith(last)), [])
    return word in (later if word.isdigit() else later[:1])


def item_uses(view: View, offer: Offer, line: str) -> list[Choice]:
    """List the uses of items that a line such as `use parcel b` or `use pencil 7s` could mean.

    Each word must begin a word of the item's name, or else name its target.
    """
    assert view.fight
    letters = {foe.name: letter for letter, foe in lettered(view.fight).items()}
    words = [word for word in line.translate(_LETTERS).split()[1:] if word not in (*_FILLERS, "on")]

    def fits(choice: Choice, word: str) -> bool:
        target = choice.target.casefold()
        if word in (letters.get(choice.target), target, f"{target}s"):
            return True
        return len(word) > 1 and any(
            each.startswith(word) for each in f"{choice.what} {target}".casefold().split()
        )

    uses = [choice for choice in offer if choice.verb is Verb.USE]
    named = [choice for choice in uses if any(_starting(word, [choice.what]) for word in words)]
    return [choice for choice in named if all(fits(choice, word) for word in words)]


def read(view: View, line: str) -> list[Choice]:
    """Return the steps that lay a typed plan over what is laid. Raises `NotAPlan` unless all are open."""
    assert view.fight
    found = steps(plan_of(view.fight), _Reader(view.fight, line).read())
    trial = View(view.copy())
    for step in found:
        offer = engine.offer(trial)
        # A station that cannot be worked at all is offered once, without a target.
        code = offer.get(step, offer.get(step._replace(target=""), "unknown"))
        if code or step not in offer:
            why = choices.reason(trial, step, code) if code and code != "unknown" else "That cannot be done."
            remedy = "Clear a station first." if code == "no_crew" else "Nothing has changed."
            raise NotAPlan(f"{choices.label(trial, step)}: {why} {remedy}")
        engine.step(trial, step, [])
    return found
