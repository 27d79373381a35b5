"""The end of a game, won or lost, and the ways on from it."""

from game.content.runs import same_set_up
from game.logbook.news import News, news_of
from game.rules.queries import about_deck, about_game
from game.storage.playback import Playback
from game.storage.scenario_results import Results
from game.storage.session import Session
from game.storage.user_text import fresh_seed
from game.ui import warmup
from game.ui.art.ship_art import draw_ship, picture_of
from game.ui.kit.canvas import Canvas, Line, wrap
from game.ui.kit.chrome import key_bar, starfield
from game.ui.kit.layout import FILL, centred, inset, split_columns, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.kit.pixels import Pixels, lettering, paint, stamp
from game.ui.kit.text_fit import packed
from game.ui.review.ending_news import news_lines
from game.ui.review.history_page import ReportPage
from game.ui.review.logbook_page import LogbookPage
from game.ui.review.replay_page import ReplayPage
from game.ui.shell import Shell
from game.ui.voyage.deck.deck_grid import DeckGrid, flowed, legend
from game.ui.voyage.deck.deck_page import DeckPage
from game.words import situation, terms, variant_words
from game.words.endings import ending

_AGAIN, _COPY = "restock", "climb"
"""The actions whose keys, `r` and `c` unless they are rebound, start again and copy a daily's result."""
_MENU_WIDTH = 23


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
        self.shared, self.news, self.record = session.share_lines(), News(), False
        if entry and run:
            # After Continue, the content has yet to be loaded.
            shell.work(lambda: warmup.alone(lambda: news_of(entry, shell.saves, shell.content)), self._tell)
        elif entry:
            earlier = Results(shell.saves.history()).of(session.game.scenario)
            rivals = [each.result.score for each in earlier if each.path != entry.path]
            self.record = bool(rivals) and self.outcome.score > max(rivals)
        names = ["Debrief", "Replay", "Report"]
        names += ["Same seed again", "New run", "Logbook"] if run else ["Play again", "Challenges"]
        names.append("Title screen")
        if self.view.scenario.practice and self.outcome.won:
            # A lesson is over, and the game proper is next.
            names = ["New run", "Challenges", *names[:4], names[-1]]
        self.menu.set(
            Item(name, name, closed="not saved" if name == "Report" and not entry else "") for name in names
        )

    def _tell(self, news: News) -> None:
        self.news, self.record = news, news.best_score

    def _choose(self, name: str) -> None:
        shell, session = self.shell, self.session
        if self.view.run:
            warmup.stop()
        match name:
            case "Debrief":
                from game.ui.review.debrief_page import DebriefPage

                shell.push(DebriefPage(shell, session.replay()))
            case "Replay":
                shell.push(ReplayPage(shell, Playback(session.replay())))
            case "Report" if session.entry:
                shell.push(ReportPage(shell, session.entry))
            case "Logbook":
                shell.push(LogbookPage(shell))
            case "Fly again":
                scenario = session.game.scenario
                content = shell.run_content if variant_words.variant_of(scenario).packs else shell.content
                shell.start(same_set_up(content, scenario), fresh_seed(), briefed=True)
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
        room = centred(sky, min(canvas.width, 96), 42 if self.view.run else 30)
        facts = self._facts(room.width - _MENU_WIDTH - 2)
        foot_rows = min(8, max(len(facts), len(self.menu.items))) if self.view.run else 8
        body, rule, foot = split_rows(room, FILL, 1, foot_rows)
        self._draw_body(body)
        inset(room, top=body.height).fill()
        rule.rule(0, "Won" if self.outcome.won else "Lost", "faint")
        menu, beside = split_columns(foot, _MENU_WIDTH, FILL, gap=2)
        self.menu.draw(menu)
        beside.write(0, 0, facts)
        key_bar(canvas, self.shell.keymap, self.keys(), [("help", "help")])

    def _draw_body(self, room: Canvas) -> None:
        """Draw the verdict, the last words, the deck and the logbook's news, each as large as fits."""
        width = room.width - 4
        words = wrap([(ending(self.outcome, self.view), "bright")], width)
        cards = about_deck.deck(self.view) if self._has_deck else ()
        deck = flowed(cards, width) if cards else []
        spare = room.height - len(words) - len(deck)
        news = news_lines(self.news, width, wanted=spare - (5 if spare < 25 else 20), most=spare - 1)
        spare -= len(news) + 1 if news else 0
        grid = DeckGrid(cards)
        deck_rows = grid.height(width, min(8, spare - 14)) + 1 if cards and spare >= 19 else 0
        spare -= deck_rows - len(deck) if deck_rows else 0
        gap = 1 if spare >= 8 else 0
        picture, story, deck_room, news_room = split_rows(
            room,
            FILL,
            len(words) + 2 * gap,
            (deck_rows or len(deck)) + (gap if cards else 0),
            len(news) + 1 if news else 0,
        )
        inset(room, top=picture.height).fill()
        self._draw_heading(picture)
        story.write(2, gap, words)
        if deck_rows:
            deck_room.spans(2, 0, [(f"The deck, {terms.count(len(cards), 'card')}  ", "dim"), *legend(cards)])
            grid.draw(deck_room.part(1, 1, width, deck_rows - 1))
        else:
            deck_room.write(2, 0, deck)
        news_room.rule(0, "Logbook", "faint")
        news_room.write(2, 1, news)

    def _draw_heading(self, canvas: Canvas) -> None:
        """Draw the picture or, with no room for it, the verdict on one line."""
        if canvas.height >= 4:
            self._draw_picture(canvas, stacked=canvas.height >= 13)
        else:
            canvas.fill()
            style = f"{'good' if self.outcome.won else 'bad'} bold"
            canvas.centre((canvas.height - 1) // 2, self._verdict, style)

    @property
    def _verdict(self) -> str:
        return "MADE IT" if self.outcome.won else "LOST"

    def _draw_picture(self, canvas: Canvas, *, stacked: bool) -> None:
        """Draw the verdict in large letters, and the ship as the game left it."""
        won, ship, pixels = self.outcome.won, self.view.ship, Pixels()
        art = lettering(self._verdict, self.shell.settings.ascii)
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
        trouble = wrap([(self.session.trouble, "bad")], width) if self.session.trouble else []
        if self.shared:
            return trouble + wrap([("\n".join(self.shared), "text")], width)
        view, outcome, tally = self.view, self.outcome, self.view.tally
        notes = ("  a new best" if self.record else "") + ("  with advice" if self.session.advised else "")
        lines: list[Line] = [[("Score ", "dim"), (f"{outcome.score:,}", "heading bold"), (notes, "good")]]
        if campaign := view.scenario.campaign:
            parts = [f"{name} {points:,}" for name, points in about_game.run_score(view).items() if points]
            scale = f"{variant_words.grade(campaign)} ×{campaign.difficulty.score / 100:g}"
            lines += _listed([*parts, scale], "dim", width)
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
        return lines + trouble

    @property
    def _has_deck(self) -> bool:
        """Whether the game was a run with a deck of its own, which one of a card a round is not."""
        return bool(self.view.run and self.view.rules.stations)

    def act(self, action: str) -> bool:
        if action.partition(" ")[0] in ("deck", "card") and self._has_deck:
            self.shell.push(DeckPage(self.shell, self.view))
            return True
        if action == _COPY and self.shared:
            self.shell.copy("\n".join(self.shared), "The daily's result")
            return True
        again = "Fly again" if self.view.run else "Play again"
        if shortcut := {"advice": "Debrief", "replay": "Replay", _AGAIN: again}.get(action):
            self._choose(shortcut)
            return True
        return self.menu.act(action)

    def keys(self) -> list[KeyHint]:
        again = (_AGAIN, "fly again" if self.view.run else "play again")
        copy = [(_COPY, "copy result")] if self.shared else []
        deck = [("deck", "the final deck")] if self._has_deck else []
        return [again, *copy, ("accept", "open"), *deck, ("back", "title screen"), ("up down", "choose")]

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
            "This game is over. The debrief says why it went as it did, and lets you practise the moments "
            f"that mattered.{share}"
        )
