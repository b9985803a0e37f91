"""From samples of linear light to the finished picture: anti-aliasing, focus, bloom, tone curve, look and dither."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise

import numpy as np
from OpenGL import GL

from renderer.buffers import BLOOM_LEVELS, Buffers
from renderer.gpu import Blend, ScreenPass, Target, only_where
from renderer.projection import texel_of
from renderer.quality import Quality
from renderer.view import View
from timelines.finishing import Finishing
from timelines.finishing.looks import NEUTRAL, Grade
from timelines.frame import Camera, Frame

EDGE_COMPRESSION = 3.0  # see samples.glsl
BLUR_COMPRESSION = 0.7  # less, so that a highlight spread by the lens or the shutter stays bright
WIDEST_BLUR = 0.009  # of the picture's height
_UNFINISHED = Finishing()
_GRAIN_TILES = 3.6  # of noise, across the picture's shorter side


Lens = tuple[float, float, float]  # see focus.glsl


def lens_of(camera: Camera, view: View, height: int) -> Lens | None:
    """The camera's depth of field in a picture of some height, or None if all of it is sharp."""
    at_infinity = camera.aperture / 2 / max(camera.focus, 0.1) * view.pixel_scale
    return (at_infinity, camera.focus, min(max(1.5 * at_infinity, 2), WIDEST_BLUR * height)) if at_infinity else None


class Finish:
    def __init__(self) -> None:
        self._add, self._develop = ScreenPass("accumulate.frag"), ScreenPass("develop.frag")
        self._glow, self._spread = ScreenPass("bloom_first.frag"), ScreenPass("bloom_spread.frag")
        self._shrink, self._blur = ScreenPass("focus_shrink.frag"), ScreenPass("focus_blur.frag")
        self._mix = ScreenPass("focus_mix.frag")
        self._mask, self._erase = ScreenPass("edge_mask.frag"), ScreenPass("erase.frag")
        self._resolve = ScreenPass("resolve.frag")

    @contextmanager
    def on_edges(self, buffers: Buffers, lens: Lens | None) -> Iterator[None]:
        """Empty the geometry buffer on the edges of `buffers.opaque`, and confine drawing to them."""
        values = _reading(buffers.opaque) | buffers.uniforms | {"lens": lens}
        buffers.stencil.bind()
        with only_where(lambda: self._mask.draw(values, BLURRED=int(bool(lens)))):
            buffers.normals.bind()
            self._erase.draw({}, depth_test=GL.GL_ALWAYS, depth_write=True)
            yield

    def resolve(self, buffers: Buffers) -> None:
        """Fill `buffers.lit` from the sum of the opaque layers."""
        buffers.lit.bind()
        self._resolve.draw(_reading(buffers.opaque, 1, EDGE_COMPRESSION))

    def defocus(self, buffers: Buffers, lens: Lens) -> None:
        """Blur `buffers.lit` by the depth of what is opaque."""
        values = buffers.uniforms | {"lens": lens, "layers": buffers.opaque.color}
        buffers.spare.bind()
        self._shrink.draw(values | _reading(buffers.lit, 1, BLUR_COMPRESSION))
        buffers.soft.bind()
        self._blur.draw(values | _reading(buffers.spare, 1, BLUR_COMPRESSION))
        buffers.blurred.bind()  # fills the gaps between the taps
        self._spread.draw(_reading(buffers.soft) | {"gain": 1.0, "reach": lens[2] / 9})
        buffers.lit.bind()
        self._mix.draw(values | _reading(buffers.blurred), blend="over")

    def add(self, buffers: Buffers, index: int, compression: float) -> None:
        """Add `buffers.lit` to the sum of samples, which sample 0 starts."""
        buffers.sum.bind()
        buffers.compression = compression
        blend: Blend = "add" if index else "replace"
        self._add.draw(_reading(buffers.lit, 1, compression), blend=blend)

    def bloom(self, buffers: Buffers, samples: int) -> Target:
        """What glows. One sample is read from `buffers.lit`."""
        buffers.bloom[0].bind()
        self._glow.draw(_exposed(buffers, samples), SUMMED=int(samples > 1))
        for larger, smaller in pairwise(buffers.bloom):
            smaller.bind()
            self._spread.draw(_reading(larger) | {"gain": 1.0, "reach": 1.0})
        for smaller, larger in pairwise(reversed(buffers.bloom[-BLOOM_LEVELS:])):
            larger.bind()
            self._spread.draw(_reading(smaller) | {"gain": 0.88, "reach": 1.0}, blend="add")
        return buffers.bloom[-BLOOM_LEVELS]

    def develop(
        self,
        buffers: Buffers,
        samples: int,
        frame: Frame,
        quality: Quality,
        values: dict[str, object],
        transparent: bool,
    ) -> np.ndarray:
        """uint8 RGBA, top row first. One sample has its edges smoothed."""
        finish = frame.finish or _UNFINISHED
        grade, graded = _grade_uniforms(finish.grade)
        values = values | _exposed(buffers, samples) | grade | {"smoothing": quality.smoothing, "veil": finish.veil}
        buffers.picture.bind()
        self._develop.draw(
            values,
            SUMMED=int(samples > 1),
            LEAN=int(quality.lean),
            TRANSPARENT=transparent * (1 + bool(frame.effects)),
            GRADED=int(graded),
            GRAINED=int(finish.grade.grain > 0 and quality.level > 0),
        )
        return buffers.picture.read(np.uint8)


@lru_cache(2)
def _grade_uniforms(grade: Grade) -> tuple[dict[str, object], bool]:
    """And whether it has more than gain and grain."""
    values = {f"grade_{name}": value for name, value in grade._asdict().items()}
    return values, grade._replace(gain=NEUTRAL.gain, grain=0.0) != NEUTRAL


def grain_layout(frame: Frame, size: tuple[int, int]) -> tuple[float, ...]:
    seed = zlib.crc32(f"{frame.finish.seed if frame.finish else 0:.4f}".encode())
    across, up = (side / min(size) * _GRAIN_TILES for side in size)
    return across, up, seed % 2**16 / 2**12, (seed >> 16) / 2**12


def _exposed(buffers: Buffers, samples: int) -> dict[str, object]:
    return _reading(buffers.sum if samples > 1 else buffers.lit, samples, buffers.compression)


def _reading(target: Target, samples: int = 1, compression: float = 0.0) -> dict[str, object]:
    return {"source": target.color, "texel": texel_of(target.size), "weight": 1 / samples, "compression": compression}
