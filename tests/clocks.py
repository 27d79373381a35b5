"""A stopped clock, to put in the place of a module's `datetime`."""

from datetime import datetime


class MorningInAuckland(datetime):
    @classmethod
    def now(cls, tz=None):
        moment = datetime.fromisoformat("2027-03-10T08:00+13:00")
        return moment.astimezone(tz) if tz else moment.replace(tzinfo=None)
