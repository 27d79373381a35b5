import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import FILL, Flex, centred, inset, share_out, split_columns, split_rows


@pytest.mark.parametrize(
    ("total", "sizes", "gap", "lengths"),
    [
        (24, [1, FILL, 1], 0, [1, 22, 1]),
        (24, [1, FILL, 1], 2, [1, 18, 1]),
        (10, [3, 3], 0, [3, 3]),
        (10, [FILL, FILL, FILL], 0, [3, 3, 4]),
        (38, [Flex(2), Flex(3)], 0, [15, 23]),
        (20, [Flex(least=15), FILL], 0, [15, 5]),
        (20, [Flex(most=4), FILL], 0, [4, 16]),
        (20, [Flex(most=4), Flex(most=5)], 0, [4, 5]),
        (30, [Flex(most=2), Flex(least=11), FILL], 0, [2, 14, 14]),
        (30, [Flex(most=9), Flex(least=20), FILL], 0, [5, 20, 5]),
        (20, [Flex(least=8, most=3), FILL], 0, [8, 12]),
        (20, [Flex(0, least=3), FILL], 0, [3, 17]),
        (10, [6, FILL, 6], 0, [6, 0, 4]),
        (10, [Flex(least=7), 6], 1, [7, 2]),
        (5, [-2, FILL], 0, [0, 5]),
        (0, [1, FILL], 1, [0, 0]),
        (9, [], 1, []),
    ],
)
def test_sizes_are_shared_out(total, sizes, gap, lengths):
    assert share_out(total, sizes, gap) == lengths


SMALL = st.integers(0, 12)
SIZES = st.lists(SMALL | st.builds(Flex, st.integers(1, 4), SMALL, st.none() | SMALL), min_size=1, max_size=5)


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 60), SIZES, st.integers(0, 2))
def test_parts_keep_their_bounds_and_use_all_that_they_may(total, sizes, gap):
    lengths, room = share_out(total, sizes, gap), total - gap * (len(sizes) - 1)
    bounds = [(s.least, s.bounded(total)) if isinstance(s, Flex) else (s, s) for s in sizes]
    assert min(lengths) >= 0 and sum(lengths) <= total
    if sum(least for least, _ in bounds) <= room:
        assert all(least <= n <= most for n, (least, most) in zip(lengths, bounds, strict=True))
        assert sum(lengths) == min(room, sum(most for _, most in bounds))


def test_parts_draw_and_take_clicks_in_their_own_places():
    canvas = Canvas(9, 5)
    head, body = split_rows(canvas, 1, FILL, gap=1)
    left, right = split_columns(body, 2, FILL, gap=1)
    head.fill("h")
    left.fill("l")
    inset(right, left=1, right=1, bottom=1).fill("r")
    middle = centred(right, 2, 1)
    middle.fill("m")
    middle.hot(0, 0, 9, 9, "middle")
    assert canvas.lines() == ["hhhhhhhhh", "         ", "ll  rrrr ", "ll  rmmr ", "ll       "]
    assert [x for x in range(9) if canvas.action_at(x, 3)] == [5, 6]


def test_a_part_is_never_larger_than_its_canvas():
    canvas = Canvas(4, 2)
    parts = centred(canvas, 9, 9), inset(canvas, left=3, right=3), split_rows(canvas, 5, 5)[1]
    assert [(part.width, part.height) for part in parts] == [(4, 2), (0, 2), (4, 0)]
