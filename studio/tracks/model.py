"""The scene as tracks of items in film time."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from specs.remarks import SpecPath
from specs.scene import MAX_ACTORS, Actor, camera_order
from studio.edits.actors import legs_of, length_of
from studio.state import StudioState
from studio.wording import ACTOR, CAMERA, EFFECT, SPEED, TITLE, Label, key_label, label_of, shot_label, shot_of
from timelines.clock import Clock
from workbench.text import tr
from workbench.theme import ALARM, QUIET_INK


class Item(NamedTuple):
    """A `key` or a `clip` can be dragged. A `span` shows what a key leads to, and a `mark` a result."""

    shape: Literal["key", "clip", "span", "mark"]
    path: SpecPath
    start: float
    end: float
    label: Label
    length_key: str = ""  # that stretching it sets
    warning: str = ""


class Track(NamedTuple):
    title: Label
    path: SpecPath
    items: tuple[Item, ...]


def tracks_of(state: StudioState) -> list[Track]:
    if not (state.spec and state.timeline):
        return []
    warnings = {remark.path[: 4 if remark.path[:1] == ("actors",) else 2]: remark.message for remark in state.remarks}
    marks, clock = _marks(state), state.timeline.clock
    parts: list[tuple[Label, SpecPath, Iterable[Item]]] = [
        (Label(tr("Camera"), "video-camera", CAMERA), ("camera",), _camera(state)),
        (Label(tr("Events"), "lightning", EFFECT), ("events",), _events(state)),
        *(
            (label_of(state, ("actors", name)), ("actors", name), [*_keys_on(clock)(name, actor), *marks[name]])
            for name, actor in state.spec.actors.items()
        ),
        (Label(tr("Speed"), "gauge", SPEED), ("speed",), _speed(state)),
        (Label(tr("Titles"), "text-t", TITLE), ("titles",), _titles(state)),
    ]
    if state.spec.replay:
        parts += [(label_of(state, ("actors", name)), ("actors", name), marks[name]) for name in state.cast]
    duration = state.timeline.duration

    def shown(items: Iterable[Item]) -> Iterator[Item]:
        for item in items:
            if item.start < (duration if item.shape == "mark" else math.inf):
                yield item._replace(warning=warnings[item.path]) if item.path and item.path in warnings else item

    return [Track(title, path, tuple(shown(items))) for title, path, items in parts]


def _camera(state: StudioState) -> Iterator[Item]:
    assert state.spec and state.timeline
    keys, order, duration = state.spec.camera, camera_order(state.spec), state.timeline.duration
    if not keys:
        text = tr("Directed for you") if state.spec.replay else tr("Automatic: keeps all in frame")
        yield Item("span", (), 0.0, duration, Label(text, "magic-wand", QUIET_INK))
        return
    cuts = [index for index in order if keys[index].cut or index == order[0]]
    starts = [0.0, *(keys[index].time for index in cuts[1:])]
    for number, (index, start, end) in enumerate(zip(cuts, starts, [*starts[1:], duration], strict=True), 1):
        label = label_of(state, ("camera", index))
        yield Item("span", ("camera", index), start, max(end, start), label._replace(text=f"{number}  {label.text}"))
    for index in order:
        yield Item("key", ("camera", index), keys[index].time, keys[index].time, label_of(state, ("camera", index)))


def _events(state: StudioState) -> Iterator[Item]:
    assert state.spec and state.timeline
    clock, duration = state.timeline.clock, state.timeline.duration
    for index, event in enumerate(state.spec.events):
        path, start = ("events", index), clock.film_time(event.time)
        label = label_of(state, path)
        if event.xray:
            held = [span for span in clock.spans if span.hold is not None]
            span = min(held, key=lambda span: abs(span.moment - event.time), default=None)
            yield Item(
                "clip",
                path,
                span.start if span else start,
                min(span.end, duration) if span else start,
                label,
                "seconds",
            )
            continue
        shot = shot_of(state, index)
        label = label._replace(text=tr("{} (out of date)").format(label.text)) if shot and shot.out_of_date else label
        end = min(clock.film_time(event.time + event.lasts), max(duration, start)) if event.lasts else start
        yield Item("clip", path, start, end, label, "seconds" if event.lasts else "")
    for kill in state.timeline.kills if state.spec.replay else ():
        for time in clock.film_times(kill.time):
            yield Item("mark", (), time, time, Label(tr("{} is destroyed").format(kill.victim), "flame", ALARM))


def _marks(state: StudioState) -> dict[str, list[Item]]:
    """By actor: its loss, and in a replay its shots."""
    assert state.spec and state.timeline
    clock, marks = state.timeline.clock, defaultdict[str, list[Item]](list)
    for shot in state.timeline.shots if state.spec.replay else ():
        marks[shot.shooter] += [Item("mark", (), time, time, shot_label(shot)) for time in clock.film_times(shot.time)]
    for kill in state.timeline.kills:
        time = clock.film_time(kill.time)
        marks[kill.victim].append(Item("mark", (), time, time, Label(tr("Destroyed"), "flame", ALARM)))
    return marks


@lru_cache(2)
def _keys_on(clock: Clock) -> Callable[[str, Actor], list[Item]]:
    return lru_cache(2 * MAX_ACTORS)(partial(_keys, clock))  # an edit leaves most actors as they were


def _keys(clock: Clock, name: str, actor: Actor) -> list[Item]:
    items, times = [], [clock.film_time(key.time) for key in actor.keys]
    for index, start, places in legs_of(actor):
        if (meters := length_of(places)) > 0.5:
            speed = 3.6 * meters / max(actor.keys[index].time - start, 1e-3)
            label = Label(tr("{:.0f} m at {:.0f} km/h").format(meters, speed), "path", ACTOR)
            path = "actors", name, "keys", index
            items.append(Item("span", path, clock.film_time(start), min(times[index], 1e6), label))
    for index, (key, time) in enumerate(zip(actor.keys, times, strict=True)):
        items.append(Item("key", ("actors", name, "keys", index), time, time, key_label(key)))
    return items


def _speed(state: StudioState) -> Iterator[Item]:
    assert state.spec and state.timeline
    keys = sorted(enumerate(state.spec.speed), key=lambda entry: entry[1].time)
    for (index, key), end in zip(keys, [*(key.time for _, key in keys[1:]), state.timeline.duration], strict=False):
        if key.rate != 1:
            yield Item("span", ("speed", index), key.time, max(end, key.time), label_of(state, ("speed", index)))
        yield Item("key", ("speed", index), key.time, key.time, label_of(state, ("speed", index)))


def _titles(state: StudioState) -> Iterator[Item]:
    assert state.spec
    for index, title in enumerate(state.spec.titles):
        path = "titles", index
        yield Item("clip", path, title.time, title.time + title.duration, label_of(state, path), "duration")
    for index, dip in enumerate(state.spec.fades):
        yield Item(
            "clip",
            ("fades", index),
            dip.time,
            dip.time + dip.hold,
            label_of(state, ("fades", index)),
            "hold" * bool(dip.hold),
        )
