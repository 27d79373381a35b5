"""What is offered to a ship, and what suits it."""

from dataclasses import replace

import pytest

from game.rules.run.usefulness import is_useful, kindred_to
from tests.builds.test_pieces import OFFERED, RUN, deck
from tests.standard import bench
from tools.builtin import CONTENT
from tools.measure_builds import BUILDS, assembled, with_piece

PLAIN = "AS JS 9S 4S QH 10H 7H 4H KD 9D 6D 3D QC 10C 7C 5C"


def ship(*parts, cards=PLAIN, crew=3, more=(), sensors=0):
    known = [CONTENT.parts[name] for name in parts]
    return bench.design("Us", *known, crew=crew, deck=deck([*cards.split(), *more]), sensors=sensors)


LASERS, FEW = ship("quad lasers"), "AS KS QS JS AH KH QH JH AD KD QD JD"
CASES = {
    # For each piece, a ship that can use it and the nearest that cannot.
    "Long Division": (ship("missiles"), LASERS),
    "Small Change": (ship("missiles"), LASERS),
    "Underbidder": (LASERS, ship("quad lasers", cards=FEW)),
    "Cudgel": (LASERS, ship("quad lasers", cards=FEW)),
    "Heckler": (LASERS, ship("quad lasers", sensors=None)),
    "Full House": (LASERS, ship("quad lasers", cards="AS KS QH 9D 4C")),
    "Procession": (LASERS, ship("quad lasers", cards="KS QS 9H 9D 6C")),
    "Broad Church": (LASERS, ship("quad lasers", crew=1)),
    "Lean Years": (LASERS, ship("quad lasers", more=["8S"])),
    "Pack Rat": (ship(more=["8S", "8H"]), ship(more=["8S"])),
    "Familiar Faces": (ship(more=["8S Hot"]), ship(more=["8S Dent"])),
    "Make Do": (ship(more=["8S Dent"]), ship(more=["8S Hot"])),
    "Chip on the Shoulder": (with_piece(RUN, LASERS, "in-tray"), LASERS),
    "Collateral": (ship("torpedoes"), LASERS),
    "Example to Others": (ship("boathook"), LASERS),
    "Firm Handshake": (ship("boathook"), LASERS),
    "Safety in Numbers": (ship("boathook"), LASERS),
    "Tit for Tat": (ship("shields"), LASERS),
    "gimbal ring": (CONTENT.models["Last Word"], LASERS),
    "Big Hearted": (ship("shields"), ship("shields", cards="AS KS QS JS AH KD QD 5C 4C")),
    "dowsing rod": (LASERS, ship("quad lasers", cards="AH KH QD JD 9C 4C")),
    "Iron": (ship("shields"), LASERS),
    "Unflappable": (LASERS, with_piece(RUN, LASERS, "in-tray")),
}


@pytest.mark.parametrize("name", CASES)
def test_a_piece_is_useful_only_where_it_can_work(name):
    assert [is_useful(design, (OFFERED | RUN.marks)[name]) for design in CASES[name]] == [True, False]


@pytest.mark.parametrize("name", BUILDS)
def test_the_pieces_of_a_build_are_useful_to_it_and_most_are_known_for_kin(name):
    whole, build = assembled(RUN, name), BUILDS[name]
    start = CONTENT.models[build["ship"]]
    pieces = [OFFERED[piece] for piece in (*build["talents"], *build["parts"])]
    assert [p.name for p in pieces[:6] if not is_useful(replace(start, deck=whole.deck), p)] == []
    begun = with_piece(RUN, with_piece(RUN, start, pieces[0].name), pieces[1].name)
    assert sum(map(kindred_to(begun), pieces[2:])) >= len(pieces[2:]) / 2
    assert sum(map(kindred_to(begun), OFFERED.values())) < len(OFFERED) / 4


def test_every_piece_is_useful_to_some_start_or_build():
    ships = [CONTENT.models[start.name] for start in CONTENT.run.starts]
    ships += [replace(CONTENT.models[build["ship"]], deck=deck(build["deck"])) for build in BUILDS.values()]
    ships.append(ship("EMP cannon", more=["8S", "8H"]))
    pieces = (OFFERED | RUN.marks).values()
    assert [piece.name for piece in pieces if not any(is_useful(design, piece) for design in ships)] == []
