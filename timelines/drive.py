"""Where an actor's keys take its hull, and what follows from that: its heading, its tracks' travel and its sway."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from geometry.model import HULL_BONE, Model
from specs.scene import MAX_ACTORS, Actor, ActorKey, EaseName
from timelines.curves import Curve, Key, short_way
from timelines.remembering import once_for_each_model

LEAD_IN = 6.0  # seconds for which an actor that starts at speed has already been driving

_SAMPLE_RATE = 30
_VIA_RATE = 4  # points a second
_MAX_SAMPLES = 30_000
_STEERING = 0.4  # seconds over which a corner is rounded, each way
_SPRING_RATE = math.tau * 1.1  # radians a second
_SPRING_DECAY = 2.3  # a second
_SETTLING = 3.0  # seconds
_SWAY = 0.6  # degrees for each m/s² of acceleration
_MAX_SWAY = 3.5


def spring(age: float) -> float:
    """How a hull rocks after a unit jolt."""
    return math.exp(-_SPRING_DECAY * age) * math.sin(_SPRING_RATE * age) if 0 < age < _SETTLING else 0.0


def engine_load(speeds: Any, pushes: Any) -> Any:
    """How hard the engine works, from 0.2 at idle to 1. It takes numbers or arrays."""
    return np.minimum(0.2 + np.abs(speeds) / 25 + np.maximum(pushes * np.sign(speeds), 0.0) / 3, 1.0)


@lru_cache(2 * MAX_ACTORS)  # an edit leaves most actors as they were
def angle_curve(first: float, keys: tuple[ActorKey, ...], channel: str, wraps: bool = True) -> Curve:
    unwound = [Key(0.0, first)]
    for key in keys:
        if (angle := getattr(key, channel)) is not None:
            value = short_way(unwound[-1].value, angle, key.turns) if wraps else angle
            unwound.append(Key(key.time, value, key.ease))
    return Curve.through(unwound)


@once_for_each_model
def hull_size(model: Model) -> tuple[float, float]:
    """Half its width and length."""
    mesh = model.hit_mesh
    width, length, _ = np.abs(mesh.corners[mesh.bones == HULL_BONE]).max(axis=(0, 1)).tolist()
    return width, length


def way_through(points: Sequence[Sequence[float]]) -> tuple[np.ndarray, np.ndarray]:
    """A smooth line through places, as close points and the meters along it to each."""
    places = np.array(points, float)
    places = places[np.append(True, np.hypot(*np.diff(places, axis=0).T) > 1e-3)]
    if len(places) < 2:
        return places, np.zeros(1)
    along = np.append(0, np.cumsum(np.hypot(*np.diff(places, axis=0).T)))
    stations, slopes = np.union1d(along, np.linspace(0, along[-1], 1000)), np.gradient(places, along, axis=0)
    curves = (Curve(list(zip(along, places[:, axis], *[slopes[:, axis]] * 2, strict=True))) for axis in (0, 1))
    line = np.column_stack([curve.sample(stations) for curve in curves])
    return line, np.append(0, np.cumsum(np.hypot(*np.diff(line, axis=0).T)))


def _stops(keys: Sequence[ActorKey]) -> list[tuple[float, Sequence[float], EaseName]]:
    """A time, a place and an ease for each key, and for many more along the way to a key with a `via`."""
    keys = list({key.time: key for key in keys}.values())
    stops: list[tuple[float, Sequence[float], EaseName]] = [(key.time, key.at or (), key.ease) for key in keys]
    if not any(key.via for key in keys):
        return stops
    ways = [way_through([key.at or (), *later.via, later.at or ()]) for key, later in pairwise(keys)]
    legs = (along[-1] * (-1 if key.reverse else 1) for key, (_, along) in zip(keys[1:], ways, strict=True))
    covered = Curve.through(
        [Key(key.time, so_far, key.ease) for key, so_far in zip(keys, accumulate(legs, initial=0.0), strict=True)]
    )
    stops, plain = stops[:1], stops
    for (key, later), (line, along), stop in zip(pairwise(keys), ways, plain[1:], strict=True):
        if not later.via or later.ease == "hold":
            stops.append(stop)
            continue
        times = np.linspace(key.time, later.time, min(math.ceil((later.time - key.time) * _VIA_RATE), 1500) + 2)[1:]
        reached = np.abs(covered.sample(times) - covered(key.time))
        places = np.column_stack([np.interp(reached, along, column) for column in line.T]).tolist()
        start = len(stops)
        stops += [(time, place, "smooth") for time, place in zip(times.tolist(), places, strict=True)]
        if later.ease in ("linear", "out"):  # it leaves at speed
            stops[start] = (*stops[start][:2], "linear")
        if later.ease in ("linear", "in"):
            stops[-1] = (*stops[-1][:2], "linear")
    return stops


@lru_cache(8)  # actors often stop together
def _sample_times(step: float, last: int) -> np.ndarray:
    return step * np.arange(-round(LEAD_IN / step), last + 1)


class Drive:
    """The tables are sampled at `times`, from LEAD_IN before the scene until the hull has settled."""

    def __init__(self, actor: Actor, model: Model) -> None:
        keys = tuple(sorted(actor.keys, key=lambda key: key.time))
        self.hull = hull_size(model)
        stops = _stops([ActorKey(time=0.0, at=actor.at or (0.0, 0.0)), *(key for key in keys if key.at)])
        self._x, self._y = (Curve.through([Key(time, at[axis], ease) for time, at, ease in stops]) for axis in (0, 1))
        last = max((key.time for key in keys if key.at or key.heading is not None), default=0.0) + _SETTLING
        step = max(1 / _SAMPLE_RATE, last / _MAX_SAMPLES)
        self._step, self.times = step, _sample_times(step, math.ceil(last / step))

        self.points = np.column_stack([self._led_in(curve) for curve in (self._x, self._y)])
        velocities = self.velocities()
        path = self._path_headings(keys, velocities)
        self._heading: Curve | None = None
        if path is None or any(key.heading is not None for key in keys):
            first = actor.heading if actor.heading is not None else 0.0 if path is None else float(path[0])
            self._heading = angle_curve(first, keys, "heading")
            self.headings = self._heading.sample(self.times)
        else:
            self.headings = self._steered_from(actor.heading, path, velocities, model.spec.mobility.turn_rate)

        turn = np.radians(self.headings)
        self.speeds = velocities[:, 0] * np.sin(turn) + velocities[:, 1] * np.cos(turn)
        self.covered = (np.cumsum(self.speeds) - self.speeds / 2) * step
        self.covered -= np.interp(0.0, self.times, self.covered)
        self.accelerations = np.gradient(self.speeds, step)
        response = np.array([spring(age) for age in np.arange(0, _SETTLING, step)])
        pushes = (self.accelerations, -self.speeds * np.gradient(turn, step))
        self._pitch, self._roll = (
            _MAX_SWAY * np.tanh(np.convolve(push, response / response.sum())[: len(push)] * _SWAY / _MAX_SWAY)
            for push in pushes
        )

    @cached_property
    def extent(self) -> np.ndarray:
        return np.array([[column.min() for column in self.points.T], [column.max() for column in self.points.T]])

    def velocities(self) -> np.ndarray:
        return np.asarray(np.gradient(self.points, self._step, axis=0))

    def position(self, time: float) -> tuple[float, float]:
        return self._x(time), self._y(time)

    def heading(self, time: float) -> float:
        """Unwound, so that it never jumps."""
        return self._heading(time) if self._heading else self.read(self.headings, time)

    def sway(self, time: float) -> tuple[float, float]:
        """The hull's pitch and roll on its springs, from speeding up, braking and cornering."""
        return self.read(self._pitch, time), self.read(self._roll, time)

    def load(self, times: np.ndarray) -> np.ndarray:
        return engine_load(*(np.interp(times, self.times, table) for table in (self.speeds, self.accelerations)))

    def read(self, table: np.ndarray, time: float) -> float:
        first, last = self.times.item(0), self.times.item(-1)
        place = (min(max(time, first), last) - first) / (last - first) * (len(table) - 1)
        index = min(int(place), len(table) - 2)
        return table.item(index) + (table.item(index + 1) - table.item(index)) * (place - index)

    def _led_in(self, curve: Curve) -> np.ndarray:
        speed = curve.slope(2e-6)
        return curve.sample(self.times) + np.minimum(self.times, 0) * (speed if abs(speed) > 1e-2 else 0.0)

    def _path_headings(self, keys: Sequence[ActorKey], velocities: np.ndarray) -> np.ndarray | None:
        """The way that it goes, held while it waits, with corners rounded; None where it never moves."""
        moving = np.hypot(*velocities.T) > 1e-4
        if not moving.any():
            return None
        legs = [key for key in keys if key.at and key.time > 0] or [ActorKey(time=0.0)]
        leg = np.minimum(np.searchsorted([key.time for key in legs], self.times[moving]), len(legs) - 1)
        backward = np.array([key.reverse for key in legs])[leg]
        bearings = np.unwrap(np.degrees(np.arctan2(*velocities[moving].T)) + 180 * backward, period=360)
        held = bearings[np.maximum(np.cumsum(moving) - 1, 0)]
        half = max(round(_STEERING / self._step), 1)
        window = np.hanning(2 * half + 3)[1:-1]
        return np.convolve(np.pad(held, half, mode="edge"), window / window.sum(), mode="valid")

    def _steered_from(
        self, first: float | None, path: np.ndarray, velocities: np.ndarray, turn_rate: float
    ) -> np.ndarray:
        """Start on the actor's own heading, and steer onto the path on setting off."""
        if first is None:
            return path
        sets_off = max(float(self.times[np.argmax(np.hypot(*velocities.T) > 1e-4)]), 0.0)
        off_path = math.remainder(first - self.read(path, 0.0), 360)
        seconds = min(max(abs(off_path) / turn_rate, 0.5), 1.5)
        start = max(sets_off - seconds / 2, 0.0)
        return path + Curve.through([Key(start, off_path), Key(start + seconds, 0.0)]).sample(self.times)
