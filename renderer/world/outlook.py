"""A stand-in for the camera by which a lean picture chooses what to draw, so that the choice lasts some frames."""

import math
from functools import lru_cache

import numpy as np

from renderer.view import View
from timelines.frame import Vector, changed

_STEPS = 14  # of its direction, in half the picture's height
_ZOOMS = 16  # of its lens, in a doubling


class Outlook:
    def __init__(self) -> None:
        self._shaped = lru_cache(1)(_shape)

    def around(self, view: View, eye: Vector, stray: float) -> View:
        """It sees from `eye` all that `view` does from within `stray` meters of that. It is not for drawing with."""
        zoom = round(math.log2(view.pixel_scale) * _ZOOMS)
        step = min(view.size[1] / 2 / 2 ** (zoom / _ZOOMS), 1.0) / _STEPS
        ways = tuple([round(part / step) for part in (*view.forward, *view.up)])
        return changed(view, **self._shaped(eye, stray, ways, step, zoom, view.size))


def _shape(
    eye: Vector, stray: float, ways: tuple[int, ...], step: float, zoom: int, size: tuple[int, int]
) -> dict[str, object]:
    scale, (fx, fy, fz, ux, uy, uz) = 2 ** (zoom / _ZOOMS), ways
    right = fy * uz - fz * uy, fz * ux - fx * uz, fx * uy - fy * ux
    up = right[1] * fz - right[2] * fy, right[2] * fx - right[0] * fz, right[0] * fy - right[1] * fx
    axes = np.array([[part / math.hypot(*way) for part in way] for way in (right, up, ways[:3])])
    # What rounding can have turned it by, and what a picture's corners are then out by.
    across, high = (side / 2 / scale * 2 ** (0.5 / _ZOOMS) for side in size)
    wide = min(math.atan(across) + 0.9 * step * (1 + high), math.pi / 2)
    tall = min(math.atan(high) + 0.9 * step * (1 + across), math.pi / 2)
    normals = [(side * math.cos(wide), 0.0, math.sin(wide)) for side in (1, -1)]
    normals += [(0.0, side * math.cos(tall), math.sin(tall)) for side in (1, -1)]
    planes = np.zeros((6, 4))
    planes[:4, :3] = normals @ axes
    planes[:, 3] = stray - planes[:, :3] @ eye  # the last two take everything in
    return {"eye": np.array(eye), "pixel_scale": scale, "planes": planes}
