"""Adds up sounds whose pitch and place change from tick to tick, and keeps the sum from clipping."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from exporters.sound.signals import RATE, fast_length, response
from exporters.sound.space import CUTOFFS, Hearing, echoes
from geometry.kernels import lean_kernel

TICK = 1600  # samples: a thirtieth of a second
CEILING = 0.8  # of full scale, which leaves room for what lossy codecs overshoot
_STEP = 64  # samples that share one reading of the peak
_ATTACK, _RELEASE = 3, 90  # steps
LIMITER_REACH = _STEP * (_ATTACK + _RELEASE + 7)  # samples to each side that affect a limited one
_RAMP = np.arange(TICK, dtype=np.float32) / TICK
_SILENT = 2e-4


class Mixer:
    """One stretch of sound. A curve has a value at the start of each of its ticks, and one at the end."""

    def __init__(self, ticks: int) -> None:
        self._buses = np.zeros((2 * len(CUTOFFS) + 1, ticks, TICK), np.float32)  # left and right of each, and the echo

    def add(
        self, signal: np.ndarray, places: np.ndarray, gains: np.ndarray, first: int = 0, looped: bool = False
    ) -> None:
        """From the tick `first`, play a signal through its samples `places`, with the (buses, ticks + 1) `gains`."""
        heard = np.maximum(gains[:, :-1], gains[:, 1:]) > _SILENT
        if not heard.any():
            return
        start, stop = np.flatnonzero(heard.any(axis=0))[[0, -1]] + (0, 1)
        places, gains = places[start : stop + 1], np.ascontiguousarray(gains[:, start : stop + 1], np.float32)
        whole = np.floor(places[:-1])
        steps = np.column_stack([places[:-1] - whole, np.diff(places)]).astype(np.float32)
        buses, samples = np.flatnonzero(heard.any(axis=1)), np.empty(TICK, np.float32)
        _play(signal, looped, whole.astype(np.int64), steps, gains, buses, _RAMP, samples, self._buses, first + start)

    def mixed(self) -> np.ndarray:
        """(2, n), which runs on past the stretch for as long as its echoes do."""
        buses = self._buses.reshape(len(self._buses), -1)
        length = fast_length(buses.shape[1] + echoes().shape[1])
        dulling, echoing = _responses(length)
        spectrum = echoing * np.fft.rfft(buses[-1], length)
        for index, dull in enumerate(dulling, 1):
            spectrum += dull * np.fft.rfft(buses[2 * index : 2 * index + 2], length)
        result = np.fft.irfft(spectrum, length)
        result[:, : buses.shape[1]] += buses[:2]
        return result[:, : buses.shape[1] + echoes().shape[1]]


@lean_kernel
def _play(
    signal: np.ndarray,
    looped: bool,
    starts: np.ndarray,
    steps: np.ndarray,
    gains: np.ndarray,
    heard: np.ndarray,
    ramp: np.ndarray,
    samples: np.ndarray,
    buses: np.ndarray,
    first: int,
) -> None:
    """A tick starts at a whole sample of `starts`. Its `steps` are the fraction beyond that, and how far it plays."""
    length = len(signal)
    for tick in range(len(starts)):
        start = starts[tick] % length if looped else starts[tick]
        for number in range(len(ramp)):
            along = steps[tick, 0] + steps[tick, 1] * ramp[number]
            index = start + int(along)
            if 0 <= index < length - 1:
                before, after = signal[index], signal[index + 1]
            elif looped:
                before, after = signal[index % length], signal[(index + 1) % length]
            else:
                before = after = signal[index] if index == length - 1 else np.float32(0)
            samples[number] = before + (after - before) * (along - np.float32(int(along)))
        for bus in heard:
            gain, rise, sound = gains[bus, tick], gains[bus, tick + 1] - gains[bus, tick], buses[bus, first + tick]
            for number in range(len(ramp)):
                sound[number] += (gain + rise * ramp[number]) * samples[number]


def placed(hearing: Hearing, gain: np.ndarray | float, echo: float) -> np.ndarray:
    """The gains of a sound from one place."""
    sides = [share * side for share in hearing.shares for side in (hearing.left, hearing.right)]
    return np.array([*sides, echo * hearing.echo]) * gain


def surrounding(side: int, gain: np.ndarray) -> np.ndarray:
    """The gains of a sound that is only on the left (0) or the right (1)."""
    return np.eye(2 * len(CUTOFFS) + 1)[side, :, None] * gain


def limited(sound: np.ndarray) -> np.ndarray:
    """(2, n) turned down around its peaks, less LIMITER_REACH at each end. `n` is a multiple of a tick's."""
    peaks = np.abs(sound).max(axis=0).reshape(-1, _STEP).max(axis=1)
    needed = np.pad(1 - CEILING / np.maximum(peaks, CEILING), (_RELEASE + 1, _ATTACK + 1))
    # Each step's own need holds in full to both of its ends, so that the line between them never falls short of it.
    shape = np.concatenate([np.linspace(0, 1, _RELEASE + 1) ** 2, np.linspace(1, 0, _ATTACK + 1)])
    cuts = (sliding_window_view(needed, len(shape)) * shape).max(axis=1)
    gain = 1 - np.interp(np.arange(sound.shape[1]), np.arange(len(cuts)) * _STEP, cuts).astype(np.float32)
    return (sound * gain)[:, LIMITER_REACH:-LIMITER_REACH]


def ticks_in(seconds: float) -> int:
    return round(seconds * RATE / TICK)


@cache
def _responses(length: int) -> tuple[list[np.ndarray], np.ndarray]:
    return [response(length, high=cutoff) for cutoff in CUTOFFS[1:]], np.fft.rfft(echoes(), length)
