"""A stand-in for the camera by which a lean picture chooses what to draw, so that the choice lasts some frames."""

import math
from functools import lru_cache

import numpy as np

from renderer.view import View
from timelines.frame import changed

_LATTICE, _STRAY = 2.0, 1.5  # meters; the second is the farthest that an eye is from its point of that
_STEPS = 14  # of its direction, in half the picture's height
_ZOOMS = 16  # of its lens, in a doubling


def outlook_of(view: View) -> View:
    """It sees all that the camera does, from a little higher. For as long as it stays, `planes` is the same array.

    It is not for drawing with. Where a picture is not lean, it is the camera's view itself.
    """
    if not view.quality.lean:
        return view
    (x, y, z), zoom = view.eye.tolist(), round(math.log2(view.pixel_scale) * _ZOOMS)
    eye = _LATTICE * round(x / _LATTICE), _LATTICE * round(y / _LATTICE), math.ceil(2 * z) / 2
    step = min(view.size[1] / 2 / 2 ** (zoom / _ZOOMS), 1.0) / _STEPS
    ways = tuple([round(part / step) for part in (*view.forward, *view.up)])
    return changed(view, **_shape(eye, ways, step, zoom, view.size))


@lru_cache(1)
def _shape(
    eye: tuple[float, ...], ways: tuple[int, ...], step: float, zoom: int, size: tuple[int, int]
) -> dict[str, object]:
    scale, (fx, fy, fz, ux, uy, uz) = 2 ** (zoom / _ZOOMS), ways
    right = fy * uz - fz * uy, fz * ux - fx * uz, fx * uy - fy * ux
    up = right[1] * fz - right[2] * fy, right[2] * fx - right[0] * fz, right[0] * fy - right[1] * fx
    axes = [[part / math.hypot(*way) for part in way] for way in (right, up, ways[:3])]
    # What rounding can have turned it by, and what a picture's corners are then out by.
    across, high = (side / 2 / scale * 2 ** (0.5 / _ZOOMS) for side in size)
    wide = min(math.atan(across) + 0.9 * step * (1 + high), math.pi / 2)
    tall = min(math.atan(high) + 0.9 * step * (1 + across), math.pi / 2)
    normals = [(side * math.cos(wide), 0.0, math.sin(wide)) for side in (1, -1)]
    normals += [(0.0, side * math.cos(tall), math.sin(tall)) for side in (1, -1)]
    planes = np.zeros((6, 4))
    planes[:4, :3] = np.dot(normals, axes)
    planes[:, 3] = _STRAY - planes[:, :3] @ eye  # the last two take everything in
    return {"eye": np.array(eye), "forward": tuple(axes[2]), "pixel_scale": scale, "planes": planes}
