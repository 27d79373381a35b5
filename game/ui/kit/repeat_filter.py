"""Keeps a held key, or the second half of a double click, out of a scene that the player has not seen."""

from collections.abc import Callable
from functools import partial

from game.ui.kit.page_stack import PageStack

REPEAT_SECONDS = 0.11
"""The same key again within this time is a repeat. Keyboards repeat faster, and fingers tap slower."""
_STILL_HELD_SECONDS = 0.2
"""A key that is plainly held down is allowed this much unevenness."""
_FIRST_REPEAT_SECONDS = 1.1
"""The longest that a keyboard waits before it starts to repeat."""
_DOUBLE_CLICK_SECONDS = 0.5
_DOUBLE_CLICK_CELLS = 2


class RepeatFilter:
    """Passes keys and clicks to a stack. Each comes with the time at which it arrived.

    A repeat works only in the scene where its key was pressed. Most terminals do not mark repeats, and the
    first of them looks like a second press. So the same key, soon after it brought a new scene, waits for
    `REPEAT_SECONDS`, and counts only if no repeat follows it.
    """

    def __init__(self, stack: PageStack) -> None:
        self._stack = stack
        self._last: str | tuple[int, int] | None = None
        """The last key, or the place of the last click."""
        self._last_at = 0.0
        self._origin: object = None
        """What was on the screen when that key or button was first pressed."""
        self._repeats = 0
        self._waiting: Callable[[], None] | None = None

    def press(self, key: str, text: str, at: float, repeat: bool | None = None) -> None:
        """Take a key. `repeat` is None unless the terminal says whether it is one."""
        gap = at - self._last_at if key == self._last else float("inf")
        unsure = repeat is None and gap < _FIRST_REPEAT_SECONDS
        if repeat is None:
            repeat = gap < (_STILL_HELD_SECONDS if self._repeats > 2 else REPEAT_SECONDS)
        if repeat:
            self._waiting = None
        self._release()
        self._last, self._last_at, self._repeats = key, at, self._repeats + 1 if repeat else 0
        scene = self._stack.scene
        if scene is None or scene == self._origin or not (repeat or unsure):
            self._deliver(key, text)
        elif not repeat:
            self._waiting = waiting = partial(self._deliver, key, text)
            self._stack.later(REPEAT_SECONDS, lambda: self._release() if self._waiting is waiting else None)

    def click(self, x: int, y: int, at: float) -> None:
        """Take a click. The second of a pair is also kept from a page that the first one opened."""
        self._release()
        last = self._last
        near = isinstance(last, tuple) and max(abs(x - last[0]), abs(y - last[1])) <= _DOUBLE_CLICK_CELLS
        again = near and at - self._last_at < _DOUBLE_CLICK_SECONDS
        self._last, self._last_at = (x, y), at
        shown = self._stack.scene, self._stack.pages[-1:]
        if not again or shown == self._origin:
            self._origin = shown
            self._stack.click(x, y)

    def _deliver(self, key: str, text: str) -> None:
        self._origin = self._stack.scene
        self._stack.press(key, text)

    def _release(self) -> None:
        waiting, self._waiting = self._waiting, None
        if waiting:
            waiting()
