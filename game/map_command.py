"""The `map` command, and the reading of the file that `--map` names."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.exits import Refused, say

if TYPE_CHECKING:
    from game.rules.travel.sector import Sector


def read_star_map(file: str) -> "Sector":
    """Read a sector file, and tell on standard error of each line that was left out or changed."""
    from game.content.problems import ContentError
    from game.content.star_maps.sector_file import read_sector_file

    try:
        read = read_sector_file(Path(file))
    except ContentError as error:
        raise Refused(str(error)) from error
    if read.notices:
        say("\n".join(map(str, read.notices)))
    return read.sector


@click.command("map")
@click.argument("file", type=click.Path(readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of YAML.")
def map_command(file: str, as_json: bool) -> None:
    """Print a sector file from travellermap.com as the `sector:` of a scenario."""
    from game.content.star_maps import sector_text

    sector = read_star_map(file)
    click.echo(sector_text.as_json(sector) if as_json else sector_text.as_yaml(sector))
