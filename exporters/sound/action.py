"""What the camera hears of a scene."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from exporters.sound.loops import FED, Curve, Part, loop, vehicle_parts, weather_parts
from exporters.sound.mixer import TICK, Mixer, placed, surrounding, ticks_in
from exporters.sound.signals import RATE, dice
from exporters.sound.space import SPEED_OF_SOUND, Hearing, hear
from exporters.sound.voices import LONGEST, VOICES, voice

if TYPE_CHECKING:
    from timelines.hearing import Happening
    from timelines.scene import Timeline

BLOCK = ticks_in(4.0)  # the sound is made a block at a time, each from the scene alone
_OVERLAP = ticks_in(0.3)  # over which one block's loops give way to the next's
_SLOWEST = 0.5  # the pitch of frozen action: an octave down
_FARTHEST = 3000.0  # meters
_MEMORY = math.ceil(ticks_in(LONGEST / _SLOWEST + _FARTHEST / SPEED_OF_SOUND) / BLOCK)  # blocks that a voice may span
_LOUDEST = 16  # loops in a block; more only add mud
_ROUNDS = 10  # a second, from a machine gun
_ROUND_SIZE = 0.1
_SECONDS = TICK / RATE


class _Ear(NamedTuple):
    """The listener at each of a run of ticks."""

    position: np.ndarray
    right: np.ndarray
    world: np.ndarray  # seconds
    rate: np.ndarray

    @property
    def pitch(self) -> np.ndarray:
        """Slow motion lowers a sound far less than it slows the picture, or nothing would be left to hear."""
        return np.clip(self.rate**0.27, _SLOWEST, 1.5)

    def part(self, start: int, stop: int) -> "_Ear":
        return _Ear._make(column[start:stop] for column in self)


class _Shot(NamedTuple):
    time: float  # film seconds
    kind: str
    size: float
    seed: int
    position: np.ndarray


class Action:
    def __init__(self, timeline: "Timeline") -> None:
        self._timeline = timeline
        self._listen = lru_cache(_MEMORY + 4)(self._listen_to)
        self._fed = [each for each in timeline.happenings if each.kind in FED]
        self._shots = sorted(
            (shot for each in timeline.happenings for shot in self._shots_of(each)), key=lambda shot: shot.time
        )

    def block(self, number: int) -> np.ndarray:
        """(2, n): the sounds of one block, and their echoes after it."""
        mixer, earliest = Mixer(BLOCK + _OVERLAP), max(number - _MEMORY, 0)
        ear = _Ear._make(map(np.concatenate, zip(*map(self._listen, range(earliest, number + 2)), strict=True)))
        start = (number - earliest) * BLOCK
        first, last = (
            bisect_left(self._shots, tick * _SECONDS, key=lambda shot: shot.time)
            for tick in (earliest * BLOCK, (number + 1) * BLOCK)
        )
        for shot in self._shots[first:last]:
            _play(mixer, shot, shot.time / _SECONDS - earliest * BLOCK, ear.part(0, start + BLOCK + 1), start)

        ear, ticks = ear.part(start, start + BLOCK + _OVERLAP + 1), np.arange(BLOCK + _OVERLAP + 1)
        shares = np.minimum(ticks / _OVERLAP if number else 1, ticks[::-1] / _OVERLAP).clip(0, 1)
        window = np.sin(shares * np.pi / 2) * np.clip(ear.rate**0.25, 0.25, 1)
        loops = list(self._loops(ear, (number * BLOCK + ticks) * _SECONDS))
        for index, (part, gains, bent) in enumerate(sorted(loops, key=lambda entry: -entry[1].sum())[:_LOUDEST]):
            signal = loop(part.loop)
            places = (dice(number).random() + 0.382 * index) % 1 * len(signal) + _covered(ear.pitch * bent(part.pitch))
            mixer.add(signal, places, gains * window, looped=True)
        return mixer.mixed()

    def _listen_to(self, block: int) -> _Ear:
        timeline, rows = self._timeline, list[tuple[float, ...]]()
        for tick in range(block * BLOCK, (block + 1) * BLOCK):
            time = min(tick * _SECONDS + 1e-6, timeline.duration)  # just after the tick, when a cut on it is made
            if time < timeline.duration or not rows:  # past the end, the last row holds
                camera, clock = timeline.camera_at(time), timeline.clock
                row = *camera.position, *camera.forward, *camera.up, clock.world_time(time), clock.rate(time)
            rows.append(row)
        table = np.array(rows)
        return _Ear(table[:, :3], np.cross(table[:, 3:6], table[:, 6:9]), table[:, 9], np.maximum(table[:, 10], 0))

    def _shots_of(self, each: "Happening") -> Iterator[_Shot]:
        if each.kind in VOICES:
            yield _Shot(each.time, each.kind, each.size, each.seed, np.array(each.position))
        elif each.kind == "machine-gun":
            seeds = dice(each.seed).integers(2**16, size=max(1, round(each.lasts * _ROUNDS))).tolist()
            moments = each.world_time + np.arange(len(seeds)) / _ROUNDS
            for seed, moment, place in zip(seeds, moments.tolist(), _whereabouts(each, moments), strict=True):
                if (time := self._timeline.clock.film_time(moment, each.time - 1e-6)) < math.inf:
                    yield _Shot(time, "muzzle", _ROUND_SIZE * each.size, seed, place)

    def _loops(self, ear: _Ear, times: np.ndarray) -> Iterator[tuple[Part, np.ndarray, Callable[[Curve], Curve]]]:
        """Each with its gains and what becomes of its pitch, which is worked out only for the loudest."""
        sky = self._timeline.sky
        for part in weather_parts(sky.weather, math.hypot(*sky.wind)):
            yield from ((part, surrounding(side, np.full(len(times), part.gain)), np.asarray) for side in (0, 1))
        for engine in self._timeline.engines(np.minimum(times, self._timeline.duration)):
            hearing = hear(engine.positions, ear.position, ear.right)
            running, load = _smoothed(engine.running * 1.0), _smoothed(engine.load).clip(0, 1)
            for part in vehicle_parts(engine.model.spec.published.mass, engine.speed, load):
                yield part, placed(hearing, part.gain * running, 0.3), partial(_bent, hearing, 0.5 + 0.5 * running)
        for each in self._fed:
            age = ear.world - each.world_time
            dying = 0.3 if FED[each.kind].loop == "torch" else 3.0
            level = np.clip(age * 10 / dying, 0, 1) * np.clip((each.lasts + dying - age) / dying, 0, 1)
            level *= (times >= each.time) & (
                times < self._timeline.clock.next_jump(each.time)
            )  # each showing is a happening
            if level.any():
                hearing, part = hear(_whereabouts(each, ear.world), ear.position, ear.right), FED[each.kind]
                bent = partial(_bent, hearing, 0.9 + each.seed % 21 / 100)
                yield part, placed(hearing, part.gain * each.size * level, 0.3), bent


def _play(mixer: Mixer, shot: _Shot, tick: float, ear: _Ear, start: int) -> None:
    """Add what falls from the ear's tick `start` on, of a voice that sets out at its tick `tick`.

    It travels in film time, since slow motion would otherwise part a bang from its flash by seconds. It arrives when
    it first reaches the camera, wherever a cut has put that.
    """
    sent = max(int(tick), 0)
    ear = ear.part(sent, len(ear.rate))
    hearing, ticks = hear(shot.position, ear.position, ear.right), np.arange(sent, sent + len(ear.rate))
    arrivals = np.maximum(tick + hearing.distance / SPEED_OF_SOUND / _SECONDS, ticks)
    if not (reached := (arrivals < ticks + 1) & (hearing.distance < _FARTHEST)).any():
        return
    arrival, signal = arrivals[reached.argmax()], voice(shot.kind, shot.size, shot.seed)
    places = _covered(ear.pitch * (0.97 + shot.seed % 13 / 200))
    places -= np.interp(arrival, ticks, places)
    first, last = max(int(arrival), start) - sent, int(np.searchsorted(places, len(signal)))
    if first < min(last, len(places) - 1):
        gains = placed(hearing, 1.0, VOICES[shot.kind].echo)[:, first : last + 1]
        mixer.add(signal, places[first : last + 1], gains, first + sent - start)


def _covered(pitch: np.ndarray) -> np.ndarray:
    """The samples of a signal that have been played by each tick."""
    return (np.cumsum(pitch) - pitch) * TICK


def _smoothed(curve: np.ndarray) -> np.ndarray:
    return np.convolve(np.pad(curve, 6, "edge"), np.hanning(13) / 6, "valid")


def _bent(hearing: Hearing, factor: Curve, pitch: Curve) -> Curve:
    return pitch * _doppler(hearing) * factor


def _doppler(hearing: Hearing) -> np.ndarray:
    receding = np.gradient(hearing.distance) / _SECONDS
    steady = np.median(
        np.lib.stride_tricks.sliding_window_view(np.pad(receding, 2, "reflect"), 5), axis=1
    )  # but for cuts
    return 1 / (1 + np.clip(steady / SPEED_OF_SOUND, -0.35, 0.6))


def _whereabouts(each: "Happening", world: np.ndarray) -> np.ndarray:
    if each.path is None:
        return np.tile(each.position, (len(world), 1))
    return np.column_stack([np.interp(world, each.path[:, 3], each.path[:, axis]) for axis in range(3)])
