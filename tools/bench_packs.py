"""Time ever larger packs, and the refusal of bad ones: `python -m tools.bench_packs`."""

from contextlib import suppress
from time import process_time

from game.content.pack_layer import read_pack
from game.content.packs import with_packs
from game.content.problems import ContentError
from game.content.runs import run_scenario
from game.storage.frames import first_frame
from game.storage.recording import record
from tools.bench_files import aliases
from tools.builtin import CONTENT

_ENTRIES = {
    "models": "{{name: Ship {0}, chassis: small, slots: [twin lasers, armor], crew: [Pilot]}}",
    "squads": "{{stage: 1, ships: [Ship {0}, Ship {0}], text: Squad {0}.}}",
    "talents": "{{name: Talent {0}, effects: [{{stat: hit, amount: 2, when: [spade]}}]}}",
    "rare_parts": "{{name: gun {0}, damage: 3d6, slots: 2}}",
    "events": "{{id: event {0}, title: Event, text: Text., options: [{{id: a, label: A, roll: dex,"
    " then: {{reward: Talent {0}}}, otherwise: {{hull: -3}}}}, {{id: b, label: B, then: {{days: 1}}}}]}}",
}


def pack_of(entries):
    """Return a pack with so many entries, as many of each of five kinds."""
    sections = (
        f"{section}:\n" + "".join(f"  - {entry.format(n)}\n" for n in range(entries // len(_ENTRIES)))
        for section, entry in _ENTRIES.items()
    )
    return "pack: Bench\n" + "".join(sections)


def _load(text):
    return with_packs(CONTENT, [read_pack(text.encode(), "bench.yaml")])


def _milliseconds(job, *arguments):
    times = []
    for _ in range(3):
        start = process_time()
        with suppress(ContentError):
            job(*arguments)
        times.append(process_time() - start)
    return min(times) * 1000


def _begin(scenario):
    frame = first_frame(scenario, "1")
    return record(frame.game.scenario, [frame])


def main():
    empty = _milliseconds(_load, "pack: Bench")
    print(f"Building the run again, with an empty pack: {empty:.0f} ms")
    print(f"{'entries':>8}{'load':>10}{'beyond that':>13}{'begin and store':>17}")
    for entries in (20, 200, 2000):
        text = pack_of(entries)
        load, begin = _milliseconds(_load, text), _milliseconds(_begin, run_scenario(_load(text)))
        print(f"{entries:8,}{load:7.0f} ms{load - empty:10.0f} ms{begin:14.0f} ms")
    bad = {
        "too large": "# padding\n" * 200_000,
        "too many values": "a: [" + "1, " * 300_000 + "]",
        "too many entries": "talents:\n" + "- {name: A, effects: ac}\n" * 501,
        "aliases that multiply": aliases(),
    }
    for name, text in bad.items():
        print(f"Refusing {name:24}{_milliseconds(_load, f'pack: Bench{chr(10)}{text}'):5.0f} ms")


if __name__ == "__main__":
    main()
