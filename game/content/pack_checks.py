"""The checks that compare a pack with other packs, and with the content that it joins."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from game.content.campaign_checks import result_forms
from game.content.content import Content
from game.content.layers import Layer, reading
from game.content.pack_contents import NOUNS, Clash, EntryKey, Pack, PackEntry, entry_key
from game.content.problems import ContentError, Problem, quoted
from game.content.run_forms import EventForm, RunSectorForm
from game.content.spelling import Index, index_of
from game.rules.run.campaign import Leg, by_stage
from game.rules.run.stories import Story, models_named

MOST_PACKS = 20
MOST_ENTRIES = 4_000
MOST_BYTES = 2_000_000
"""Like `MOST_ENTRIES`, of all the packs of a run together."""


def refuse_excess(packs: Sequence[Pack]) -> None:
    entries = size = 0
    for count, pack in enumerate(packs, 1):
        entries, size = entries + len(pack.entries), size + len(pack.raw)
        totals = (count, MOST_PACKS, "packs"), (entries, MOST_ENTRIES, "entries"), (size, MOST_BYTES, "bytes")
        for total, most, what in totals:
            if total > most:
                message = f"this makes {total:,} {what}; the limit for all the packs of a run is {most:,}"
                raise ContentError([pack.problem(pack.position, message)])


def refuse_clashes(packs: Sequence[Pack]) -> None:
    """Refuse each name that two packs define, at the later place and with the earlier one."""
    names, firsts, problems = Index[Pack](), dict[EntryKey, tuple[Pack, PackEntry]](), list[Problem]()
    for pack in packs:
        if other := names.get(pack.name):
            message = f"a pack called {quoted(pack.name)} is here already, at {other.place(other.position)}"
            problems.append(pack.problem(pack.position, message))
            continue
        names.add(pack.name, pack)
        for entry in (entry for entry in pack.entries if entry.section != "names"):
            other, first = firsts.setdefault(entry_key(entry.section, entry.name), (pack, entry))
            if other is not pack:
                message = (
                    f"the {NOUNS[entry.section]} {quoted(entry.name)} clashes with the "
                    f"{NOUNS[first.section]} in the pack {quoted(other.name)}, at "
                    f"{other.place(first.position)}; rename one, or play them apart"
                )
                problems.append(pack.problem(entry.position, message))
    if problems:
        raise Clash(problems)


def endings_of(events: Iterable[Story]) -> set[str]:
    return {change.ending for event in events for change in event.changes if change.ending}


def refuse_unworded(layers: Sequence[Layer], worded: set[str]) -> None:
    """Refuse each result of some layers that ends the run with no last words."""
    with reading(layers, "events") as reader:
        for result in (result for form in reader.items(EventForm, "id") for result in result_forms(form)):
            if result.has("ending") and result.ending not in worded:
                near = index_of(sorted(worded)).nearest(result.ending)
                advice = f"did you mean {quoted(near)}?" if near else 'give it some under "endings"'
                result.refuse(f"ending: {quoted(result.ending)} has no last words; {advice}", "ending")


def refuse_unset_flags(layers: Sequence[Layer], content: Content) -> None:
    """Refuse each flag that an event of some layers asks for, and that no result sets."""
    with reading(layers, "events") as reader:
        forms: list[Any] = reader.items(EventForm, "id")
        # The forms are read as well as the events, since one with an unknown name has not been built.
        results = [change for event in content.run.events for change in event.changes]
        results += [result for form in forms for result in result_forms(form)]
        exact = dict.fromkeys(result.flag for result in results if result.flag)
        flags = index_of(exact)
        for form in forms:
            for asker, key in ((form, "flag"), (form, "unless"), *((each, "flag") for each in form.options)):
                if asker.has(key) and (flag := getattr(asker, key)) not in exact:
                    near = flags.get(flag) or flags.nearest(flag)
                    advice = f"did you mean {quoted(near)}?" if near else f'give one "flag: {flag}"'
                    asker.refuse(f"{key}: no result sets the flag {quoted(flag)}; {advice}", key)


def refuse_unreachable(layers: Sequence[Layer], content: Content) -> None:
    """Refuse the sectors and events of some layers that no run can meet, and exits that none can pass."""
    run = content.run
    stages, events = by_stage(run.sectors), Index((event.id, event) for event in run.events)
    pieces = {leg.set_piece for leg in run.sectors}
    with reading(layers, "events") as reader:
        forms: list[Any] = reader.items(EventForm, "id")
        for form in forms:
            event = events.get(form.id)
            assert event
            _check_homes(form, event, stages)
            if event.where == "boss" or event.id in pieces:
                _check_guard(form, event)
            if event.where == "boss" or event.id in (*pieces, run.settings.stranded):
                _check_retries(form, event)
    with reading(layers, "sectors") as reader:
        last = _last_stage(stages, run.events)
        reached = index_of(leg.name for legs in stages[:last] for leg in legs)
        forms = reader.items(RunSectorForm)
        for form in forms:
            if form.name not in reached:
                form.refuse(f"stage: no run gets here, since every way out of stage {last} ends it", "stage")
            guard = form.set_piece and events.get(form.set_piece.name)
            if guard and not any(change.passage for change in guard.changes):
                form.refuse(f'set_piece: no result of {quoted(guard.id)} has "passage: true"', "set_piece")


def _last_stage(stages: Sequence[Sequence[Leg]], events: Sequence[Story]) -> int:
    """Return the first stage, counted from 1, from which no way leads on."""
    ways = [event for event in events if any(each.passage and not each.ending for each in event.changes)]
    for stage, legs in enumerate(stages, 1):
        if not any(
            event.id == leg.set_piece if event.where == "set_piece" else event.belongs(stage, leg.name)
            for event in ways
            for leg in legs
        ):
            return stage
    return len(stages)


def _check_homes(form: Any, event: Story, stages: Sequence[Sequence[Leg]]) -> None:
    reach = stages[:1] if event.where == "opening" else stages
    if not any(event.belongs(stage, leg.name) for stage, legs in enumerate(reach, 1) for leg in legs):
        key = "sectors" if form.given("sectors") else "places"
        why = "an opening is in stage 1" if event.where == "opening" else f"the stages are 1 to {len(stages)}"
        form.refuse(f'{key}: it can never happen; {why}, and each of its "places" has its own', key)


def _check_guard(form: Any, event: Story) -> None:
    if not event.is_passable:
        form.refuse('options: nobody could leave the sector; give some result "passage: true"', "options")
    if event.boss and event.boss not in models_named((), [event])[0]:
        form.refuse(f"boss: {quoted(event.boss)} is among the ships of none of its battles", "boss")


def _check_retries(form: Any, event: Story) -> None:
    """Refuse a result that costs no time in an event that comes again, since that would never end."""
    for source, option in zip(form.options, event.options, strict=True):
        for key in filter(source.has, ("then", "otherwise")):
            result, spot = getattr(option, key), getattr(source, key)
            if result.passage or result.ending:
                continue
            after = {name: getattr(result.battle, name, None) for name in ("won", "beaten", "lost")}
            for name, change in after.items() if result.battle else [("", result)]:
                if change is None or change.passage or change.ending:
                    continue
                steps = (result, change) if name else (result,)
                if sum(each.days - each.delay for each in steps) < 1:
                    fix = f"{name}: {{days: 2}}" if name else "days: 2"
                    message = f'this event can be tried again, so each try must lose days; write "{fix}"'
                    spot.refuse(message, *(("battle", name) if name else ()))


def unused(pack: Pack, content: Content) -> Iterator[Problem]:
    """Yield a note for each model and set piece of a pack that nothing in the run names."""
    run = content.run
    enemies, friends = models_named([squad for leg in run.sectors for squad in leg.every_squad], run.events)
    named = [*enemies, *friends, *(start.name for start in run.starts)]
    named += [reserve.name for name in named if (reserve := content.models[name].reserve)]
    pieces = {run.settings.opening, run.settings.stranded, *(leg.set_piece for leg in run.sectors)}
    used = {
        "models": index_of(named),
        "events": index_of(each.id for each in run.events if each.where != "set_piece" or each.id in pieces),
    }
    namers = {"models": "start, squad or event", "events": "sector"}
    for entry in pack.entries:
        if entry.section in used and entry.name not in used[entry.section]:
            message = f"note: no {namers[entry.section]} names {quoted(entry.name)}, so it is never met"
            yield pack.problem(entry.position, message)
