"""Makes the pictures in docs/img, and the README's moving one, by playing the real screens.

python -m tools.screenshots

Each scene is searched for by what it must show, so none depends on a seed or on the run's figures.
"""

from collections.abc import Callable, Iterator
from pathlib import Path

from game.rules.fight import events
from game.rules.fight.plan import HELM
from game.rules.game_state import View
from game.rules.scenario import Scenario
from game.storage.session import Session
from game.ui.kit.canvas import Canvas
from tools.builtin import run_scenario
from tools.driver import Driver
from tools.svg_screens import Frame, moving_picture, still

FOLDER = Path(__file__).parents[1] / "docs" / "img"

_SEEDS = 500
_ROUND_SIZE = (100, 30)
_FRAME_SECONDS = 0.125


def games(scenario: Scenario, wanted: Callable[[View], object], fights: int = 99) -> Iterator[Session]:
    """Play each seed by its defaults, and yield the game at its first wanted view within so many fights."""
    for seed in range(_SEEDS):
        session = Session.unsaved(scenario, str(seed))
        while not wanted(session.view) and session.default and session.view.tally.fights <= fights:
            session.decide(session.default)
        if wanted(session.view):
            yield session
    raise LookupError(f"None of {_SEEDS} games of {scenario.name} has the picture wanted")


def _clear_round(view: View) -> object:
    """Whether a fight opens with two intents to answer, five unmarked cards and a free choice of helm."""
    fight = view.fight
    if not (fight and fight.phase == "plan" and fight.player.plan and fight.player.plan.helm is None):
        return False
    ship, foes = fight.player, fight.foes(fight.player)
    sound = fight.round == 1 and ship.piloting and ship.piloting.passed and not ship.faults
    in_sight = len(fight.fighting()) == 3 and [foe.face_down for foe in foes] == [False] * 2
    return sound and in_sight and [card.marks for card in ship.hand + ship.sleeve] == [()] * 5


def _chart(view: View) -> object:
    return view.run and not view.fight and view.run.phase == "system" and view.tally.jumps == 2


class Recording:
    """The frames of a round that is played by keys, each with a caption beneath the screen."""

    def __init__(self, session: Session) -> None:
        self.driver = Driver(session, _ROUND_SIZE, animation=True).wait(float("inf"))
        self.frames: list[Frame] = []
        self.poster = 0
        """The index of the frame with the finished plan."""

    def hold(self, seconds: float, caption: str, key: str = "") -> None:
        """Add the screen as it now is."""
        screen = self.driver.canvas
        canvas = Canvas(screen.width, screen.height + 2)
        canvas.chars[: screen.height], canvas.styles[: screen.height] = screen.chars, screen.styles
        bar = canvas.part(0, screen.height + 1, screen.width, 1)
        bar.fill(" ", "text on panel")
        bar.text(1, 0, caption, "bright bold on panel")
        bar.right(bar.width - 1, 0, f"[{key}]" if key else "", "key bold on panel")
        self.frames.append(Frame(canvas, seconds))

    def lay_plan(self) -> None:
        """Lay the cards of the plain plan one by one, and let Enter add whatever else it has."""
        driver, draft = self.driver, self.driver.draft
        plan = draft.rules.plain(draft.plan)
        cards = {HELM: plan.helm} | {job.station: job.card for job in plan.jobs}
        self.hold(3, "Each enemy shows what it means to do.")
        for place in draft.places:
            if card := cards.get(place):
                driver.press(*["right"] * (draft.places.index(place) - draft.places.index(draft.cursor)))
                key = str(draft.cards.index(card) + 1)
                driver.press(key)
                if place == HELM:
                    self.hold(2.2, "One card at the helm sets your range and your turn.", key)
                else:
                    self.hold(1.6, "Others go to your stations. The forecast follows each.", key)
        if not draft.finished:
            driver.press("enter")
            self.hold(1.6, "Enter fills in the rest.", "Enter")
        self.poster = len(self.frames) - 1

    def commit(self) -> None:
        self.driver.press("enter")

    def play_out(self) -> None:
        while self.driver.shell.animating:
            self.hold(_FRAME_SECONDS, "Commit, and the dice fall.", "Enter")
            self.driver.wait(_FRAME_SECONDS)
        self.hold(3, "Then a new hand, and new intents.")


def _worth_watching(session: Session) -> bool:
    """Whether the last round had three cards at stations, made a set, and put out one of two enemies."""
    kinds, fight = {type(event) for event in session.latest}, session.view.fight
    laid = sum(1 for event in session.latest if isinstance(event, events.Worked) and event.card)
    goes_on = fight is not None and fight.phase == "plan"
    return goes_on and laid >= 3 and {events.SetMade, events.ShipOut} <= kinds


def record_round(sessions: Iterator[Session]) -> Recording:
    """Play a round of each game until one is worth watching, and return that one's recording."""
    while True:
        session = next(sessions)
        recording = Recording(session)
        recording.lay_plan()
        recording.commit()
        if _worth_watching(session):
            recording.play_out()
            return recording


def main() -> None:
    run = run_scenario()

    def shot(wanted: Callable[[View], object], *keys: str, size: tuple[int, int] = (80, 24)) -> str:
        return still(Driver(next(games(run, wanted)), size).press(*keys).canvas)

    recording = record_round(games(run, _clear_round, fights=2))
    pictures = {
        "round": moving_picture(recording.frames, recording.poster),
        "hand": shot(_clear_round, "1", "2"),
        "weapons": shot(_clear_round, "enter", "w"),
        "damage": shot(lambda view: view.fight and view.player.wounds == 2, "d"),
        "map": shot(_chart, "m"),
        "large": shot(_clear_round, "1", "2", size=(140, 45)),
        "debrief": shot(lambda view: view.outcome and view.tally.fights > 7, "enter", "a"),
    }
    for name, picture in pictures.items():
        path = FOLDER / f"{name}.svg"
        print(f"{path}: {path.write_bytes(picture.encode()) // 1000} kB")


if __name__ == "__main__":
    main()
