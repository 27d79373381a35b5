"""Starts a practice from a replay or a debrief."""

from game.storage.errors import StorageError
from game.storage.playback import Playback
from game.storage.practice_session import PracticeSession
from game.ui.shell import Shell

TAKE_OVER_HELP = (
    "Taking over starts a practice from there, with new dice. It is not saved and counts for nothing. In a "
    "game that is still in progress, only a fight that is over can be practised."
)


def take_over(shell: Shell, playback: Playback, place: int, hint: str = "") -> None:
    """Open a practice over the present page, once the replay has been read, or say why there can be none."""
    asker = shell.pages[-1]

    def begin() -> PracticeSession | StorageError:
        try:
            return PracticeSession(playback, place, hint)
        except StorageError as refusal:
            return refusal

    def show(result: PracticeSession | StorageError) -> None:
        if shell.pages[-1:] != [asker]:
            return
        if isinstance(result, StorageError):
            shell.notify(str(result))
        else:
            shell.practise(result)

    shell.work(begin, show)
