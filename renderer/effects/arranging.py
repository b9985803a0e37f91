"""Turns a frame's particles into triangles, from far to near."""

import math

import numpy as np

from geometry.kernels import inner_kernel, lean_kernel
from renderer.effects.particles import DRAWN, GLOW, HEAT, OPACITY, RADIUS
from renderer.effects.shading import DEPTHS, PUFF_WIDTH, shade
from renderer.gpu import columns
from renderer.view import View

# The attributes of effects/particle.vert.
_COLUMNS = {
    name: slice(4 * number, 4 * number + 4)
    for number, name in enumerate(("place", "shape", "tint", "look", "sun_depth", "sky_depth", "fire_depth"))
} | {"corner": slice(DRAWN + DEPTHS, DRAWN + DEPTHS + 2)}

# A puff is round, and a square costs a fifth more pixels than an octagon, but a third of the triangles.
_SIDES, _INDICES = 8, 18
_TURNS = (np.arange(_SIDES) + 0.5) * math.tau / _SIDES
_OCTAGON = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
_CORNERS = np.array([np.resize([(1, 1), (-1, 1), (-1, -1), (1, -1)], (_SIDES, 2)) * _OCTAGON.max(), _OCTAGON])
_FANS = np.array([np.resize([0, 1, 2, 2, 3, 0], _INDICES), [0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 0, 0, 2, 4, 4, 6, 0]])
_SQUARE_WITHIN = 9.0  # pixels of radius, in a lean picture
_THINNEST = 1.3  # pixels of radius, to which the shader widens and dims a particle
_FAINTEST = 0.01  # of such a pixel, under which a lean picture leaves it out


class Arranger:
    """`attributes` and the indices into them are good until it is next called."""

    def __init__(self) -> None:
        self._make_room(1)

    def __call__(self, rows: np.ndarray, view: View, detail: float) -> tuple[np.ndarray, int, bool]:
        """Indices, how many of them are of those that show, and whether any is hot."""
        if len(rows) > len(self._depths):
            self._make_room(2 * len(rows))
        keys, lean, scale = np.empty(len(rows)), view.quality.lean, float(view.pixel_scale)
        ways = np.array([view.sun.tolist(), (0.0, 0.0, 1.0), view.forward, view.eye.tolist()], float)
        count = _rank(rows, view.planes, ways, scale, _FAINTEST * lean, keys)
        shade(rows, keys, ways, detail**-0.7, self._puffs, self._depths)
        order, squared = keys.argsort(kind="stable")[:count], lean * _SQUARE_WITHIN / scale
        used, hot = _lay_out(rows, self._depths, keys, order, squared, self._vertices, self._indices)
        return self._indices, used, hot

    def _make_room(self, count: int) -> None:
        self._puffs, self._depths = np.empty((count, PUFF_WIDTH), np.float32), np.empty((count, DEPTHS), np.float32)
        self._vertices = np.empty((count * _SIDES, DRAWN + DEPTHS + 2), np.float32)
        self._indices, self.attributes = np.empty(count * _INDICES, np.uint32), columns(self._vertices, _COLUMNS)


@lean_kernel
def _rank(
    rows: np.ndarray, planes: np.ndarray, ways: np.ndarray, pixel_scale: float, faintest: float, keys: np.ndarray
) -> int:
    """Fill keys that sort those which show to the front, the farthest first. The last of `ways` is the eye."""
    shown = 0
    for row in range(len(rows)):
        keys[row] = _key(rows, row, planes, ways, pixel_scale, faintest)
        shown += keys[row] < math.inf
    return shown


@inner_kernel
def _key(
    rows: np.ndarray, row: int, planes: np.ndarray, ways: np.ndarray, pixel_scale: float, faintest: float
) -> float:
    x, y, z, radius = rows[row, 0], rows[row, 1], rows[row, 2], rows[row, RADIUS]
    stretch = math.sqrt(rows[row, 4] ** 2 + rows[row, 5] ** 2 + rows[row, 6] ** 2)
    for side in range(len(planes)):
        if not planes[side, 0] * x + planes[side, 1] * y + planes[side, 2] * z + planes[side, 3] > -radius - stretch:
            return math.inf
    x, y, z = x + rows[row, DRAWN], y + rows[row, DRAWN + 1], z + rows[row, DRAWN + 2]
    distance = math.sqrt((x - ways[3, 0]) ** 2 + (y - ways[3, 1]) ** 2 + (z - ways[3, 2]) ** 2)
    least = _THINNEST * distance / pixel_scale
    if not rows[row, OPACITY] * radius * (radius + stretch) >= faintest * least * (least + stretch):
        return math.inf
    # Fire is drawn a little late, so that the smoke which it feeds does not smother it.
    return radius * rows[row, GLOW] * 1.6 - distance


@lean_kernel
def _lay_out(
    rows: np.ndarray,
    depths: np.ndarray,
    keys: np.ndarray,
    order: np.ndarray,
    squared: float,
    vertices: np.ndarray,
    indices: np.ndarray,
) -> tuple[int, bool]:
    """One whose radius is under `squared` times its distance is a square. Gives the count of indices."""
    first, used, hot = 0, 0, False
    for place in range(len(order)):
        row = np.uint64(order[place])
        hot |= rows[row, HEAT] != 0
        shape = int(rows[row, RADIUS] >= -keys[row] * squared)
        for index in range(_INDICES if shape else 6):
            indices[used] = first + _FANS[shape, index]
            used += 1
        for corner in range(_SIDES if shape else 4):
            vertex = np.uint64(first)
            for column in range(DRAWN):
                vertices[vertex, column] = rows[row, column]
            for column in range(DEPTHS):
                vertices[vertex, DRAWN + column] = depths[row, column]
            for column in range(2):
                vertices[vertex, DRAWN + DEPTHS + column] = _CORNERS[shape, corner, column]
            first += 1
    return used, hot
