"""What an actor's path runs into, and what its vehicle could not do."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from maps.model import MapModel
from maps.things import CELL, CELLS
from specs.battle_rules import battle_rules
from specs.remarks import Remark, SpecPath
from timelines.drive import Drive
from timelines.performer import Cast, Performer
from timelines.wreckage import Wreckage

_STRIDE = 0.5  # meters between the places that are tried
_STEP_OVER = 0.25  # meters
_GRAZE = 0.15  # meters by which two things may overlap unremarked
_LEEWAY = 1.05  # on a top speed
_MEETING_RATE, _MAX_MEETINGS = 8, 2400  # moments at which actors are compared: a second, and in all


class Contact(NamedTuple):
    time: float
    thing: int  # into MapModel.things
    bearing: float  # of the push


def overlaps(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """`sim.collisions.overlap` for many boxes at once. Rows are x, y, sine, cosine, half width and half length."""
    least = np.inf
    for sine, cosine in (first[2:4], second[2:4]):
        for east, north in ((cosine, -sine), (sine, cosine)):
            depth = -np.abs((first[0] - second[0]) * east + (first[1] - second[1]) * north)
            for box in (first, second):
                depth += box[4] * abs(east * box[3] - north * box[2]) + box[5] * abs(east * box[2] + north * box[3])
            least = np.minimum(least, depth)
    return np.asarray(least)


def contacts(drive: Drive, land: MapModel) -> list[Contact]:
    """The first touch of each thing that the hull sweeps over, in time order."""
    swept = np.cumsum(np.hypot(*np.diff(drive.points, axis=0, prepend=drive.points[:1]).T))
    swept += np.cumsum(np.abs(np.radians(np.diff(drive.headings, prepend=drive.headings[0])))) * drive.hull[1]
    first = int(drive.times.searchsorted(0.0))
    times = drive.times[first:][np.unique(swept[first:] // _STRIDE, return_index=True)[1]]
    boxes, things = _boxes(drive, times), land.things
    corners = boxes[:2, None] + np.array([[-1, -1, 1, 1], [-1, 1, -1, 1]])[..., None] * CELL / 2
    east, north = np.clip(corners // CELL + CELLS // 2, 0, CELLS - 1).astype(int)
    cells = (north * CELLS + east).T.ravel()
    counts = things.starts[cells + 1] - things.starts[cells]
    owners = np.repeat(np.arange(len(cells)), counts)
    numbers = things.members[(things.starts[cells] - np.cumsum(counts) + counts)[owners] + np.arange(len(owners))]
    samples, rows = owners // 4, things.rows
    footprints = np.array([rows[name][numbers] for name in ("x", "y", "sine", "cosine", "half_width", "half_depth")])
    met = (footprints[4] > 0) & (rows["ruin_of"][numbers] < 0) & (overlaps(boxes[:, samples], footprints) > _GRAZE)
    samples, numbers = samples[met], numbers[met]
    met = land.height(*boxes[:2, samples]) < rows["z"][numbers] + rows["height"][numbers] - _STEP_OVER
    numbers, firsts = np.unique(numbers[met], return_index=True)
    found = []
    for number, sample in zip(numbers.tolist(), samples[met][firsts].tolist(), strict=True):
        # Ahead of the hull, and a little away from its middle.
        time, away = float(times[sample]), (rows["x"][number], rows["y"][number]) - boxes[:2, sample]
        push = away + boxes[2:4, sample] * 3 * np.sign(drive.read(drive.speeds, time))
        found.append(Contact(time, number, math.degrees(math.atan2(*push))))
    return sorted(found)


def path_remarks(cast: Cast, met: list[list[Contact]], wreckage: Wreckage) -> Iterator[Remark]:
    for performer, touches in zip(cast.performers, met, strict=True):
        yield from _too_fast(performer)
        yield from _in_deep_water(performer, cast.land)
        yield from _through_buildings(performer, touches, cast.land, wreckage)
    yield from _meetings(cast)


def _boxes(drive: Drive, times: np.ndarray) -> np.ndarray:
    x, y, heading = (np.interp(times, drive.times, table) for table in (*drive.points.T, drive.headings))
    turn = np.radians(heading)
    return np.array([x, y, np.sin(turn), np.cos(turn), *(np.full(len(times), half) for half in drive.hull)])


def _leg(performer: Performer, time: float) -> SpecPath:
    """The key that it is driving to."""
    stops = sorted((key.time, index) for index, key in enumerate(performer.actor.keys) if key.at)
    index = next((index for reached, index in stops if reached >= time), stops[-1][1] if stops else None)
    return "actors", performer.name, *(("at",) if index is None or time <= 0 else ("keys", index, "at"))


def _driven(performer: Performer) -> np.ndarray:
    return (performer.drive.times >= 0) & (performer.drive.times <= max(performer.stopped_at, 0.0))


def _too_fast(performer: Performer) -> Iterator[Remark]:
    drive, mobility = performer.drive, performer.model.spec.mobility
    speeds = np.hypot(*drive.velocities().T) * 3.6 * _driven(performer)
    backing = drive.speeds * 3.6 < -0.7 * speeds
    limits = np.where(backing, mobility.reverse_speed, mobility.top_speed)
    over = np.flatnonzero(speeds > limits * _LEEWAY)
    legs = np.searchsorted(sorted(key.time for key in performer.actor.keys if key.at), drive.times[over])
    for leg in np.split(over, np.flatnonzero(np.diff(legs)) + 1) if len(over) else ():
        worst = leg[(speeds / limits)[leg].argmax()]
        way, time = " in reverse" * bool(backing[worst]), float(drive.times[worst])
        yield Remark(
            _leg(performer, max(time, 1e-9)),
            f"'{performer.name}' reaches {speeds[worst]:.0f} km/h{way} at {time:.1f} s, and {performer.model.spec.id} "
            f"can do {limits[worst]:g}; give it more time or a shorter way",
        )


def _in_deep_water(performer: Performer, land: MapModel) -> Iterator[Remark]:
    times = performer.drive.times[_driven(performer)][::3]
    depths = land.water_level - land.height(*performer.drive.points[_driven(performer)][::3].T)
    if (deep := depths > battle_rules().driving.wading).any():
        time = float(times[deep.argmax()])
        message = f"'{performer.name}' is in deep water at {time:.1f} s, down to {depths.max():.1f} m; move its path"
        yield Remark(_leg(performer, time), message)


def _through_buildings(
    performer: Performer, met: list[Contact], land: MapModel, wreckage: Wreckage
) -> Iterator[Remark]:
    remarked = set()
    for time, thing, _ in met:
        row, path = land.things.rows[thing], _leg(performer, time)
        sturdy = row["strength"] >= battle_rules().things.sturdy and row["tree"] < 0
        if sturdy and time <= max(performer.stopped_at, 0) and path not in remarked:
            if wreckage.broken_at(thing) < time and time > 0:
                continue
            remarked.add(path)
            kind = land.structures.kind[row["piece"]] if row["piece"] >= 0 else "side of the bridge"
            verb = f"runs through the {kind} at {time:.1f} s" if time > 0 else f"stands in the {kind}"
            yield Remark(path, f"'{performer.name}' {verb}; move its path")


def _meetings(cast: Cast) -> Iterator[Remark]:
    performers = cast.performers
    if len(performers) < 2:
        return
    last = max(float(each.drive.times[-1]) for each in performers)
    times = np.linspace(0, last, min(int(last * _MEETING_RATE), _MAX_MEETINGS) + 1)
    boxes = np.array([_boxes(each.drive, np.minimum(times, max(each.rests_at, 0))) for each in performers])
    reaches = np.hypot(boxes[:, 4, 0], boxes[:, 5, 0])
    low, high = boxes[:, :2].min(axis=2) - reaches[:, None], boxes[:, :2].max(axis=2) + reaches[:, None]
    for a, b in np.argwhere(np.triu(((low[:, None] < high) & (high[:, None] > low)).all(axis=2), 1)).tolist():
        near = np.flatnonzero(np.hypot(*(boxes[a, :2] - boxes[b, :2])) < reaches[a] + reaches[b])
        if len(near := near[overlaps(boxes[a][:, near], boxes[b][:, near]) > _GRAZE]):
            time = float(times[near[0]])
            speeds = [abs(each.drive.read(each.drive.speeds, time)) * (time < each.stopped_at) for each in performers]
            other, mover = (performers[number] for number in sorted((a, b), key=lambda number: speeds[number]))
            verb = f"runs through '{other.name}' at {time:.1f} s" if time else f"stands in '{other.name}'"
            yield Remark(_leg(mover, time), f"'{mover.name}' {verb}; move one of them")
