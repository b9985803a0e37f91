"""A film's whole sound: the action and the music, faded and limited."""

import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import IO, TYPE_CHECKING

import numpy as np

from exporters.ffmpeg import run_ffmpeg
from exporters.output import OutputError
from exporters.sound.action import BLOCK, Action
from exporters.sound.mixer import LIMITER_REACH, TICK, limited
from exporters.sound.signals import RATE, write_wave
from inspection.cores import core_count
from specs.errors import InputError
from specs.finish import Music, media_path

if TYPE_CHECKING:
    from timelines.scene import Timeline

_SPAN = BLOCK * TICK
_MOST_THREADS = 3  # part of each block's work holds the interpreter
_EDGE = 0.01  # seconds of fade at the film's ends, so that it neither starts nor stops with a click
_MUSIC_FORMATS = "wav,w64,flac,mp3,ogg,mov,aac,aiff,matroska"  # not playlists, which name other files


class Soundtrack(ExitStack):
    """Any stretch of it is the same samples, whatever was asked for before. Close it to free the decoded music."""

    def __init__(self, timeline: "Timeline") -> None:
        super().__init__()
        self._finisher, self._audible = timeline.finisher, not timeline.finisher.sound.mute
        self._ahead = min(core_count(), _MOST_THREADS)
        threads, action = ThreadPoolExecutor(self._ahead, "sound"), Action(timeline)
        self._action = lru_cache(4 + self._ahead)(lambda number: threads.submit(action.block, number))
        self._block = lru_cache(3)(self._unlimited)
        self.callback(threads.shutdown, cancel_futures=True)
        self._music: IO[bytes] | None = None
        if music := self._finisher.music:
            self._music = self.enter_context(_decoded(music, timeline.duration))

    def samples(self, start: int, stop: int) -> np.ndarray:
        """int16, (stop - start, 2), at RATE from the start of the film."""
        return np.concatenate([np.empty((0, 2), np.int16), *self._pieces(start, stop)])

    def write(self, path: Path, frames: range, fps: Fraction) -> None:
        """A WAV file exactly as long as the frames."""
        start = round(frames.start / fps * RATE)
        write_wave(path, self._pieces(start, start + round(len(frames) / fps * RATE)))

    def _pieces(self, start: int, stop: int) -> Iterator[np.ndarray]:
        end = -(-stop // _SPAN)
        for number in range(start // _SPAN, end):
            for coming in range(number + 1, min(number + 2 + self._ahead, end)) if self._audible else ():
                self._action(coming)
            before, this, after = map(self._block, range(number - 1, number + 2))
            sound = limited(np.hstack([before[:, -LIMITER_REACH:], this, after[:, :LIMITER_REACH]]))
            yield np.rint(sound.T[max(start - number * _SPAN, 0) : stop - number * _SPAN] * 32767).astype(np.int16)

    def _unlimited(self, number: int) -> np.ndarray:
        finisher, sound = self._finisher, np.zeros((2, _SPAN), np.float32)
        if not 0 <= number * _SPAN < finisher.duration * RATE:
            return sound
        times = (number * _SPAN + np.arange(_SPAN)) / RATE
        if self._audible:
            echoes = self._action(number - 1).result()[:, _SPAN:] if number else sound[:, :0]
            sound += self._action(number).result()[:, :_SPAN]
            sound[:, : echoes.shape[1]] += echoes
            sound *= 10 ** (finisher.sound.gain / 20)
        if self._music and (music := finisher.music):
            late = round(music.start * RATE) - number * _SPAN
            self._music.seek(8 * max(-late, 0))
            played = np.frombuffer(self._music.read(8 * max(_SPAN - max(late, 0), 0)), "<f4").reshape(-1, 2).T
            where = slice(max(late, 0), max(late, 0) + played.shape[1])
            level = _faded(times[where] - music.start, music.fade_in) * _faded(
                finisher.duration - times[where], music.fade
            )
            sound[:, where] += np.nan_to_num(played).clip(-8, 8) * level**2 * 10 ** (music.gain / 20)
        sound *= finisher.presence(times) * _faded(np.minimum(times, finisher.duration - times), _EDGE)
        return sound


def _faded(elapsed: np.ndarray, seconds: float) -> np.ndarray:
    return np.clip(elapsed / max(seconds, _EDGE), 0, 1)


def _decoded(music: Music, duration: float) -> IO[bytes]:
    """Stereo floats, on disk so that a long film takes no more memory."""
    path, file = media_path(music, "file"), tempfile.TemporaryFile()  # noqa: SIM115 (the caller closes it)
    source = ["-protocol_whitelist", "file", "-format_whitelist", _MUSIC_FORMATS, "-i", f"file:{path}"]
    wanted = f"-map 0:a:0 -ss {music.skip:f} -t {duration:f} -ac 2 -ar {RATE} -f f32le pipe:1"
    try:
        run_ffmpeg([*source, *wanted.split()], output=file)
    except OSError as error:
        file.close()
        if isinstance(error, OutputError):
            raise
        message = f"cannot play '{path.name}'; use a .wav, .flac, .mp3, .ogg, .opus, .m4a or .aiff file ({error})"
        raise InputError(music.problem(message, "file")) from None
    if not file.seek(0, 2):
        file.close()
        raise InputError(music.problem(f"'{path.name}' has no sound after {music.skip:g} s", "skip"))
    return file
