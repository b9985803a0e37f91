"""Gathers the rows of the trees that are drawn as billboards, by their size on the screen."""

import math

import numpy as np

from geometry.kernels import lean_kernel
from renderer.gpu import columns
from renderer.view import View
from renderer.world.stands import in_frustum

COLUMNS = {"foot": slice(0, 4), "look": slice(4, 8), "shape": slice(8, 12), "fall": slice(12, 14)}  # of a tree's row
_HEIGHT = 9


class Billboards:
    """`attributes` are good until the next `gather`. With one of each row, those are instances."""

    def __init__(self, rows: np.ndarray, copies: int) -> None:
        self._rows, self._copies = rows, copies
        self._make_room(1)

    def gather(self, trees: np.ndarray, view: View, least: float, most: float) -> int:
        """Those whose height is more than `least` pixels, up to `most`. Gives their count."""
        if len(trees) * self._copies > len(self._gathered):
            self._make_room(2 * len(trees))
        sizing = float(view.pixel_scale), float(view.texel), float(least), float(most)
        return _gather(self._rows, trees, view.eye, sizing, self._copies, self._gathered)

    def _make_room(self, count: int) -> None:
        self._gathered = np.empty((count * self._copies, self._rows.shape[1]), np.float32)
        self.attributes = columns(self._gathered, COLUMNS, instanced=self._copies == 1)


def largest_lying(rows: np.ndarray, trees: np.ndarray, view: View, least: float, most: int) -> np.ndarray:
    """At `most` so many of those in view that are over `least` pixels long, whichever way they have fallen."""
    found, pixels = np.empty(most, trees.dtype), np.empty(most)
    sizing = float(view.pixel_scale), 1 / view.texel if view.texel else math.inf, least
    return found[: _rank_lying(rows, trees, view.planes, view.eye, sizing, found, pixels)]


@lean_kernel
def _gather(rows: np.ndarray, trees: np.ndarray, eye: np.ndarray, sizing: tuple, copies: int, out: np.ndarray) -> int:
    (pixel_scale, texel, least, most), count = sizing, 0
    for tree in trees:
        height = rows[tree, _HEIGHT]
        east, north, up = rows[tree, 0] - eye[0], rows[tree, 1] - eye[1], rows[tree, 2] + height / 2 - eye[2]
        scale = 1 / texel if texel else pixel_scale / (math.sqrt(east * east + north * north + up * up) + 0.01)
        if least < height * scale <= most:
            for copy in range(count * copies, (count + 1) * copies):
                for column in range(rows.shape[1]):
                    out[copy, column] = rows[tree, column]
            count += 1
    return count


@lean_kernel
def _rank_lying(
    rows: np.ndarray,
    trees: np.ndarray,
    planes: np.ndarray,
    eye: np.ndarray,
    sizing: tuple,
    found: np.ndarray,
    pixels: np.ndarray,
) -> int:
    (pixel_scale, finest, least), count = sizing, 0
    for tree in trees:
        x, y, z, height = rows[tree, 0], rows[tree, 1], rows[tree, 2], rows[tree, _HEIGHT]
        distance = math.sqrt((x - eye[0]) ** 2 + (y - eye[1]) ** 2 + (z - eye[2]) ** 2)
        size = height * min(pixel_scale / max(distance, 0.1), finest)
        if size > least and in_frustum(planes, x, y, z, height) and (count < len(found) or size > pixels[count - 1]):
            count = min(count + 1, len(found))
            place = count - 1
            while place and pixels[place - 1] < size:
                found[place], pixels[place], place = found[place - 1], pixels[place - 1], place - 1
            found[place], pixels[place] = tree, size
    return count
