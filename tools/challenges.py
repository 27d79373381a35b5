"""How hard each shipped challenge is: `python -m tools.challenges [NAME...] [--games N]`.

The share of games won, with each optional goal, and with three stars: by Enter alone, by the expert, and by
the best simple style, which is chosen on other seeds than it is measured on.
"""

from collections import Counter
from collections.abc import Callable

import click

from game.ai import autoplay
from game.ai.bots import make_bot
from game.content.scenarios import shipped_names
from game.rules import engine
from game.rules.choice import Choice
from game.rules.event_log import Log
from game.rules.game_state import Outcome, View
from game.rules.scenario import Scenario
from tools.builtin import load_scenario
from tools.styles import Style, changed, habits_for


def play(scenario: Scenario, seed: str, choose: Callable[[View], Choice]) -> Outcome:
    game, _ = autoplay.begin(scenario, seed)
    while game.outcome is None:
        autoplay.advance(game, choose(engine.view(game)), Log())
    return game.outcome


def best_style(scenario: Scenario, games: int) -> Style:
    """Try each habit in turn, and keep what earns more stars, a win counting double."""

    def merit(style: Style) -> int:
        outcomes = [play(scenario, f"practice {n}", style.choose) for n in range(games)]
        return sum(outcome.stars + outcome.won for outcome in outcomes)

    best = Style()
    most = merit(best)
    for habit, values in habits_for(scenario).items():
        for style in [changed(best, habit, value) for value in values[1:]]:
            if (earned := merit(style)) > most:
                best, most = style, earned
    return best


def _cells(outcomes: list[Outcome]) -> str:
    shares = [[o.won for o in outcomes], *zip(*(o.bonuses for o in outcomes), strict=True)]
    shares.append([o.stars == 3 for o in outcomes])
    return " ".join(f"{sum(share) / len(outcomes):4.0%}" for share in shares)


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--games", default=200, show_default=True)
@click.option("--losses", is_flag=True, help="Also list the causes of loss.")
def main(names: tuple[str, ...], games: int, losses: bool) -> None:
    click.echo(f"{'':17}{'Enter alone':22}{'Expert':22}Best style\n{'':16}" + " won  2nd  3rd  ***   " * 3)
    for name in names or shipped_names():
        scenario = load_scenario(name)
        style = best_style(scenario, games // 2)
        seeds = [f"trial {n}" for n in range(games)]
        rows = [
            [play(scenario, seed, engine.default) for seed in seeds],
            [play(scenario, seed, make_bot("expert", seed)) for seed in seeds],
            [play(scenario, seed, style.choose) for seed in seeds],
        ]
        click.echo(f"{name:16}{'   '.join(map(_cells, rows))}   {style}")
        for outcomes in rows if losses else ():
            click.echo(f"{'':18}{dict(Counter(o.reason for o in outcomes if not o.won))}")


if __name__ == "__main__":
    main()
