"""Hexes, named by column and row from `0101`. Even columns sit half a hex lower."""

from functools import cache

Hex = str
Size = tuple[int, int]
Axial = tuple[int, int]

DIRECTIONS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
"""Steps in axial coordinates, clockwise from straight up."""


@cache
def hex_at(column: int, row: int) -> Hex:
    return f"{column:02}{row:02}"


@cache
def place(where: Hex) -> tuple[int, int]:
    """Return a hex's column and row."""
    return int(where[:2]), int(where[2:])


@cache
def axial(where: Hex) -> Axial:
    column, row = place(where)
    return column, row - (column + 1) // 2


def turned(step: Axial, turns: int) -> Axial:
    """Return a step turned clockwise by so many sixths of a circle."""
    q, r = step
    for _ in range(turns):
        q, r = -r, q + r
    return q, r


def on_map(where: Hex, size: Size) -> bool:
    column, row = place(where)
    return 1 <= column <= size[0] and 1 <= row <= size[1]


def every_hex(size: Size) -> list[Hex]:
    return [hex_at(column, row) for column in range(1, size[0] + 1) for row in range(1, size[1] + 1)]


def distance(a: Hex, b: Hex) -> int:
    (aq, ar), (bq, br) = axial(a), axial(b)
    return (abs(aq - bq) + abs(ar - br) + abs(aq + ar - bq - br)) // 2


def _shifted(where: Hex, dq: int, dr: int, size: Size) -> Hex | None:
    q, r = axial(where)
    column = q + dq
    row = r + dr + (column + 1) // 2
    return hex_at(column, row) if 1 <= column <= size[0] and 1 <= row <= size[1] else None


@cache
def straight(where: Hex, steps: int, size: Size) -> tuple[Hex, ...]:
    """Return the hexes on the map that lie this many steps away in a straight line."""
    ends = (_shifted(where, dq * steps, dr * steps, size) for dq, dr in DIRECTIONS)
    return tuple(end for end in ends if end)


@cache
def _shared(pair: tuple[Hex, int]) -> tuple[Hex, int]:
    """Return the first pair that was equal to this one, so that the tables below hold each only once."""
    return pair


@cache
def within_by_distance(where: Hex, reach: int, size: Size) -> tuple[tuple[Hex, int], ...]:
    """Return the other hexes on the map that are at most `reach` away, each with its distance."""
    return tuple(
        _shared((end, max(abs(dq), abs(dr), abs(dq + dr))))
        for dq in range(-reach, reach + 1)
        for dr in range(max(-reach, -dq - reach), min(reach, reach - dq) + 1)
        if (dq or dr) and (end := _shifted(where, dq, dr, size))
    )


@cache
def within(where: Hex, reach: int, size: Size) -> tuple[Hex, ...]:
    """Return the other hexes on the map that are at most `reach` away."""
    return tuple(end for end, _ in within_by_distance(where, reach, size))
