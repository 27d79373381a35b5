"""The work of a debrief on a replay, in pieces that a front end can show as they are done."""

from game.ai import played_chances
from game.ai.decision_review import Moment, weigh
from game.ai.game_review import sum_up
from game.ai.stopping import checkpoint
from game.rules import engine
from game.rules.queries.about_plan import is_decision
from game.storage.playback import Playback
from game.words.debrief import Report, report

_BATCH = 8


class Debriefing:
    """The decisions of a whole game so far, or of one of its fights by number. Making it reads the replay."""

    def __init__(self, playback: Playback, fight: int | None = None) -> None:
        for place in range(playback.last + 1):
            checkpoint()
            playback.frame(place)
        made = [(n, playback.frame(n).game, playback.choice(n)) for n in range(playback.last)]
        games = {n: game for n, game, choice in made if choice and is_decision(game, choice)}
        self.playback = playback
        self.places = [n for n, g in games.items() if not fight or (g.fight and g.tally.fights == fight)]
        """The place of each decision in the replay."""
        self.moments: list[Moment] = []
        self._whole = len(self.places) == len(games)

    @property
    def done(self) -> bool:
        return len(self.moments) == len(self.places)

    def weigh_more(self) -> None:
        """Weigh a few more of the decisions, or one that has to be played out."""
        for place in self.places[len(self.moments) :][:_BATCH]:
            game, then = self.playback.frame(place).game, self.playback.frame(place + 1)
            assert then.after
            moment = weigh(place, game, then.after, then.game, then.events)
            # To play out a fight that is still on would tell the player of what its enemies hide.
            if played_chances.applies(game) and not self.playback.still_fought(place):
                self.moments.append(played_chances.played_out(moment, game))
                return
            self.moments.append(moment)

    def report(self) -> Report:
        """Weigh whatever is left, and put the debrief in words."""
        while not self.done:
            self.weigh_more()
        end = engine.view(self.playback.frame(self.playback.last).game)
        return report(sum_up(self.moments), end if self._whole else None)
