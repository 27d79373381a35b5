"""A signal to stop that comes after a fixed amount of work, and not of time."""

from threading import Event


class Fuse(Event):
    """Is set as it is looked at for the nth time."""

    def __init__(self, looks):
        super().__init__()
        self.looks = looks

    def is_set(self):
        self.looks -= 1
        return self.looks <= 0
