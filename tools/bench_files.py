"""Time the reading of ever larger scenarios, and the refusal of bad ones: `python -m tools.bench_files`."""

from contextlib import suppress
from resource import RUSAGE_SELF, getrusage
from time import process_time

from game.content.problems import ContentError
from tools.builtin import read_scenario

_PLAYER = "player: {chassis: large, slots: [bulk drive, quad lasers], crew: [Ada]}\n"
_SHIP = "{{name: Ship {}, chassis: small, slots: [twin lasers, armor], crew: [{{name: Pilot, dex: 3}}]}}"


def ships(count: int) -> str:
    fights = (", ".join(_SHIP.format(n) for n in range(at, at + 5)) for at in range(0, count, 5))
    return _PLAYER + "encounters:\n" + "".join(f"  - enemies: [{fight}]\n" for fight in fights)


def systems(count: int) -> str:
    rows = (f"    - {{hex: {n // 60 + 1:02}{n % 60 + 1:02}, name: S{n}, port: true}}\n" for n in range(count))
    return _PLAYER + "goal: {reach: 0103}\nsector:\n  size: [60, 60]\n  systems:\n" + "".join(rows)


def aliases() -> str:
    levels = (f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
    return "a0: &a0 [x]\n" + "".join(levels)


def _milliseconds(text: str, refused: bool) -> float:
    times, raw = [], text.encode()
    for _ in range(7):
        start = process_time()
        with suppress(*[ContentError] * refused):
            read_scenario(raw, "bench.yaml")
        times.append(process_time() - start)
    return min(times) * 1000


def main() -> None:
    good = {f"{n:,} ships": ships(n) for n in (10, 100, 1000)}
    good |= {f"{n:,} systems": systems(n) for n in (30, 300, 3000)}
    bad = {
        "too large": "# padding\n" * 200_000,
        "too deep": "a: " + "[" * 100_000,
        "too many values": "a: [" + "1, " * 300_000 + "]",
        "aliases that multiply": aliases(),
    }
    for name, text in (good | bad).items():
        print(f"{name:24}{_milliseconds(text, name in bad):8.1f} ms")
    print(f"Peak memory: {getrusage(RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
