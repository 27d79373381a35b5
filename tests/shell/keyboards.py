"""A player who taps and holds keys at set times, and the ways in which keyboards repeat."""

from game.ui.kit.repeat_filter import RepeatFilter


class Player:
    """Presses keys and clicks at set times."""

    def __init__(self, driver):
        self.driver, self.input, self.now = driver, RepeatFilter(driver.shell), 100.0

    def pause(self, seconds):
        self.now += seconds
        self.driver.wait(seconds)

    def tap(self, key, then=2.0, repeat=None):
        self.input.press(key, "", self.now, repeat)
        self.pause(then)

    def hold(self, key, delay, gaps, marked):
        self.tap(key, delay, False if marked else None)
        for gap in gaps * (60 // len(gaps)):
            self.tap(key, gap, True if marked else None)
        self.pause(2)

    def click(self, x, y, then):
        self.input.click(x, y, self.now)
        self.pause(then)


KEYBOARDS = [
    (0.66, [0.04], False),
    (0.25, [0.033], False),
    (0.5, [0.09], False),
    (0.5, [0.03] * 5 + [0.4, 0, 0, 0, 0], False),
    (2, [0.5], True),
]
