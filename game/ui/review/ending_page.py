"""The end of a game, won or lost, and the ways on from it."""

from game.rules.queries import about_deck, about_game
from game.storage.playback import Playback
from game.storage.scenario_results import Results
from game.storage.session import Session
from game.ui.art.ship_art import draw_ship, picture_of
from game.ui.kit.canvas import Canvas, Line, wrap
from game.ui.kit.chrome import key_bar, starfield
from game.ui.kit.layout import FILL, centred, inset, split_columns, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.kit.pixels import Pixels, lettering, paint, stamp
from game.ui.kit.text_fit import packed
from game.ui.review.debrief_page import DebriefPage
from game.ui.review.history_page import ReportPage
from game.ui.review.replay_page import ReplayPage
from game.ui.shell import Shell
from game.ui.voyage.deck.deck_grid import flowed
from game.ui.voyage.deck.deck_page import DeckPage
from game.words import situation, terms
from game.words.endings import ending


def _listed(facts: list[str], style: str, width: int) -> list[Line]:
    return packed(
        [(fact + ("," if n < len(facts) else ""), style) for n, fact in enumerate(facts, 1)], width, " "
    )


class EndingPage(Page):
    def __init__(self, shell: Shell, session: Session) -> None:
        assert session.view.outcome
        self.shell, self.session, self.view, self.outcome = shell, session, session.view, session.view.outcome
        self.menu = Menu[str](self._choose, eager=True)
        entry, run = session.entry, self.view.run is not None
        earlier = Results(shell.saves.history()).of(session.game.scenario)
        rivals = [each.result.score for each in earlier if entry and each.path != entry.path]
        self.record = bool(rivals) and self.outcome.score > max(rivals)
        names = ["Debrief", "Replay", "Report", "Same seed again" if run else "Play again"]
        names += ["New run" if run else "Challenges", "Title screen"]
        if self.view.scenario.practice and self.outcome.won:
            # A lesson is over, and the game proper is next.
            names = ["New run", "Challenges", *names[:4], names[-1]]
        self.menu.set(
            Item(name, name, closed="not saved" if name == "Report" and not entry else "") for name in names
        )

    def _choose(self, name: str) -> None:
        shell, session = self.shell, self.session
        match name:
            case "Debrief":
                shell.push(DebriefPage(shell, session.replay()))
            case "Replay":
                shell.push(ReplayPage(shell, Playback(session.replay())))
            case "Report" if session.entry:
                shell.push(ReportPage(shell, session.entry))
            case "Play again":
                shell.start(session.game.scenario, briefed=True)
            case "Same seed again":
                with shell.showing_errors("The game cannot start"):
                    shell.play(
                        shell.saves.start_exactly(session.game.scenario, session.game.seed), briefed=True
                    )
            case "New run":
                from game.ui.menus.new_run_page import NewRunPage

                shell.home()
                shell.push(NewRunPage(shell))
            case "Challenges":
                from game.ui.menus.challenges_page import ChallengesPage

                shell.home()
                shell.push(ChallengesPage(shell))
            case _:
                shell.home()

    def draw(self, canvas: Canvas) -> None:
        sky = inset(canvas, bottom=1)
        starfield(sky)
        room = centred(sky, min(canvas.width - 4, 88), 30)
        tall = room.height >= 28
        words = wrap([(ending(self.outcome, self.view), "bright")], room.width - 4)
        cards = about_deck.deck(self.view) if self._has_deck else ()
        if cards:
            words += [[], *flowed(cards, room.width - 4)]
        picture, _, story, rule, foot = split_rows(room, FILL, 1 if tall else 0, len(words) + 1, 1, 8)
        inset(room, top=picture.height).fill()
        self._draw_picture(picture, stacked=tall)
        story.write(2, 0, words)
        rule.rule(0, "Won" if self.outcome.won else "Lost", "faint")
        menu, facts = split_columns(foot, 24, FILL, gap=3)
        self.menu.draw(menu)
        facts.write(0, 0, self._facts(facts.width))
        key_bar(canvas, self.shell.keymap, self.keys(), [("help", "help")])

    def _draw_picture(self, canvas: Canvas, *, stacked: bool) -> None:
        """Draw the verdict in large letters, and the ship as the game left it."""
        won, ship, pixels = self.outcome.won, self.view.ship, Pixels()
        art = lettering("MADE IT" if won else "LOST", self.shell.settings.ascii)
        wide, high = len(art[0]), (len(art) + 1) // 2
        left, top = ((canvas.width - wide) // 2, 1) if stacked else (2, (canvas.height - high) // 2)
        canvas.part(left, top, wide, high).fill()
        stamp(
            pixels,
            art,
            left,
            2 * top,
            {str(y): f"{'good' if won else 'bad'}/{100 - 4 * y}" for y in range(7)},
        )
        paint(canvas, pixels)
        stand = inset(canvas, top=high + 2) if stacked else inset(canvas, left=wide + 3)
        harm = 1 - max(0, ship.hull) / ship.max_hull
        draw_ship(
            stand,
            picture_of(ship.design),
            "player" if ship.hull > 0 else "line",
            harm=harm,
            scars=ship.scars,
        )

    def _facts(self, width: int) -> list[Line]:
        view, outcome, tally = self.view, self.outcome, self.view.tally
        notes = ("  a new best" if self.record else "") + ("  with advice" if self.session.advised else "")
        lines: list[Line] = [[("Score ", "dim"), (f"{outcome.score:,}", "heading bold"), (notes, "good")]]
        if campaign := view.scenario.campaign:
            parts = [f"{name} {points:,}" for name, points in about_game.run_score(view).items() if points]
            level = campaign.difficulty
            lines += _listed([*parts, f"{level.name} ×{level.score / 100:g}"], "dim", width)
        else:
            goals = [situation.goal(view.scenario.goal, view), *map(situation.bonus, view.scenario.bonuses)]
            for goal, met in zip(goals, (outcome.won, *outcome.bonuses), strict=False):
                lines.append([("★ ", "accent"), (goal, "text")] if met else [(f"☆ {goal}", "dim")])
        counts = {
            "day": view.voyage.day,
            "jump": tally.jumps,
            "fight": tally.fights,
            "kill": tally.kills,
            "capture": tally.captures,
        }
        lines += _listed([terms.count(n, thing) for thing, n in counts.items() if n], "text", width)
        lines.append([("Seed ", "dim"), (self.session.game.seed, "bright")])
        return lines + (wrap([(self.session.trouble, "bad")], width) if self.session.trouble else [])

    @property
    def _has_deck(self) -> bool:
        """Whether the game was a run with a deck of its own, which one of a card a round is not."""
        return bool(self.view.run and self.view.rules.stations)

    def act(self, action: str) -> bool:
        if action == "deck" and self._has_deck:
            self.shell.push(DeckPage(self.shell, self.view))
            return True
        if shortcut := {"advice": "Debrief", "replay": "Replay"}.get(action):
            self._choose(shortcut)
            return True
        return self.menu.act(action)

    def keys(self) -> list[KeyHint]:
        deck = [("deck", "the final deck")] if self._has_deck else []
        return [("up down", "choose"), ("accept", "open"), *deck, ("back", "title screen")]

    def subject(self) -> str:
        return "the end"

    def help(self) -> str:
        entry = self.session.entry
        share = (
            f"\n\nTo share this game, send {entry.replay_path}. `bulkrunner replay FILE` plays it."
            if entry
            else ""
        )
        return (
            "This game is over. The debrief tells luck from decisions, and names those that cost "
            f"most.{share}"
        )
