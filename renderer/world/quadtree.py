"""Cuts a sheet of ground into square patches, each as coarse as it can be without visibly straying from the heights."""

import math
import mmap

import numpy as np

from geometry.kernels import inner_kernel, lean_kernel
from maps.model import Sheet
from renderer.view import View
from renderer.world.skyline import Skyline, hidden

PATCH = 8  # cells across one patch
FAINTEST_EDGE = 64  # of 255; ice, paving and shallows begin at about twice this
CLIFF, ICE, PAVING, FAR = 1, 2, 4, 8  # the bits of a patch's kind: what it may show, and whether it lacks detail
PLACE, SKIRTS, _DISTANCE, _KIND = slice(0, 3), slice(3, 7), 7, 8  # columns of a patch

# By quality, the pixels by which a patch's worst point may stray: close by, in the middle distance, and on the skyline.
_TOLERANCE = ((1.5, 9.0, 8.0), (1.5, 6.0, 3.5), (1.0, 2.0, 1.5))
_LEAN_TOLERANCE = (3.0, 18.0, 16.0)
_STEEP_TOLERANCE = 1.6
_FAINTEST_CLIFF = 24  # of 255
_FINEST_SORTED = 16.0  # meters; a draft splits near patches down to this, so that few pixels pay for what they lack


class Quadtree:
    """Its nodes run level by level from the coarsest. Each holds its lowest and highest point, its error, and
    whether it has any cliff, any ice, and any paving or shallows.
    """

    def __init__(self, sheet: Sheet, hole: float) -> None:
        self._half, self._hole = float(sheet.half), float(hole)
        heights = sheet.heights
        low, high = _per_patch(np.minimum, heights, PATCH), _per_patch(np.maximum, heights, PATCH)
        paved = (sheet.paving[..., 0] > FAINTEST_EDGE) | (sheet.shallows > FAINTEST_EDGE)
        marked = sheet.cover[..., 3] > _FAINTEST_CLIFF, sheet.cover[..., 2] > FAINTEST_EDGE, paved
        shows = (_per_patch(np.maximum, np.broadcast_to(where, heights.shape), PATCH) for where in marked)
        levels = [np.stack([low, high, np.zeros_like(low), *shows], axis=-1)]
        while len(levels[-1]) > 2:
            coarse = heights[::2, ::2]
            strays = np.zeros_like(heights)
            strays[::2, 1::2] = heights[::2, 1::2] - (coarse[:, 1:] + coarse[:, :-1]) / 2
            strays[1::2, ::2] = heights[1::2, ::2] - (coarse[1:] + coarse[:-1]) / 2
            strays[1::2, 1::2] = heights[1::2, 1::2] - (coarse[1:, 1:] + coarse[:-1, :-1]) / 2
            count = len(levels[-1]) // 2
            children = levels[-1].reshape(count, 2, count, 2, -1)
            level = children.max(axis=(1, 3))
            level[..., 0] = children[..., 0].min(axis=(1, 3))
            level[..., 2] = np.hypot(level[..., 2], _per_patch(np.maximum, np.abs(strays), 2 * PATCH))
            levels.append(level)
            heights = coarse
        self._nodes = np.concatenate([level.reshape(-1, 6) for level in reversed(levels)], dtype=np.float32)
        self._queue = np.empty((len(self._nodes), 3), np.int32)
        self._rows = np.empty((len(self._nodes), _KIND + 1), np.float32)
        # In a lean picture, a draw costs more than the few pixels of an outer sheet that could do without cliffs.
        self._assumed = CLIFF * int(hole > 0 and self._nodes[:4, 3].any())
        self._counts = np.zeros(2 * FAR, np.int64)
        shape = 2 * FAR, len(self._nodes), _DISTANCE + 1
        # Few of its pages are ever touched, but those of numpy's own large arrays are of 2 MB.
        self.by_kind = np.ndarray(shape, np.float32, mmap.mmap(-1, 4 * math.prod(shape)))
        self._chosen = np.zeros(len(self._nodes), bool)

    def choose(self, view: View, skyline: Skyline, detailed: float, shown: tuple[int, int]) -> list[int]:
        """Fill `by_kind`, nearest first, and give the count of each kind.

        A row is the southwest corner in cells, the meters across a cell, and the depths of four skirts.
        `shown` is the bits that count within `detailed` meters, and beyond.
        """
        tolerances = _LEAN_TOLERANCE if view.quality.lean else _TOLERANCE[view.quality.level]
        sight = view.planes, view.eye, float(view.pixel_scale), tolerances, not view.quality.level, detailed
        bits = *shown, self._assumed * view.quality.lean
        room = self._queue, self._chosen, self._rows, self.by_kind, self._counts
        _choose(self._nodes, self._half, self._hole, skyline, *sight, bits, *room)
        counts: list[int] = self._counts.tolist()
        return counts


def _per_patch(extreme: np.ufunc, values: np.ndarray, cells: int) -> np.ndarray:
    for _ in range(2):
        values = extreme(
            extreme.reduce(values[:-1].reshape(-1, cells, values.shape[1]), axis=1), values[cells::cells]
        ).T
    return values


@lean_kernel
def _choose(
    nodes: np.ndarray,
    half: float,
    hole: float,
    skyline: Skyline,
    planes: np.ndarray,
    eye: np.ndarray,
    pixel_scale: float,
    tolerances: tuple[float, float, float],
    draft: bool,
    detailed: float,
    bits: tuple[int, int, int],
    queue: np.ndarray,
    chosen: np.ndarray,
    rows: np.ndarray,
    by_kind: np.ndarray,
    counts: np.ndarray,
) -> None:
    """An entry of the queue is the nodes across its level, a column and a row. Chosen ones are moved to its front."""
    for quarter in range(4):
        queue[quarter, 0], queue[quarter, 1], queue[quarter, 2] = 2, quarter % 2, quarter // 2
    head, tail, count = 0, 4, 0
    while head < tail:
        across, column, row = queue[head, 0], queue[head, 1], queue[head, 2]
        head += 1
        node, width = (across * across - 4) // 3 + row * across + column, 2 * half / across
        low, high, side = nodes[node, 0], nodes[node, 1], width / 2
        x, y, z, rise = (column + 0.5) * width - half, (row + 0.5) * width - half, (low + high) / 2, (high - low) / 2
        reach = max(abs(x), abs(y))
        wanted = reach + side > hole
        for plane in range(6):
            a, b, c = planes[plane, 0], planes[plane, 1], planes[plane, 2]
            wanted &= a * x + b * y + c * z + planes[plane, 3] + (abs(a) + abs(b)) * side + abs(c) * rise >= 0
        if not wanted or hidden(skyline, x, y, width * 0.71, float(high)):
            continue
        east, north, up = abs(x - eye[0]), abs(y - eye[1]), abs(z - eye[2])
        distance = math.sqrt(max(east - side, 0.0) ** 2 + max(north - side, 0.0) ** 2 + max(up - rise, 0.0) ** 2)
        tolerance = tolerances[0] + (tolerances[1] - tolerances[0]) * min(max(distance - 40, 0.0) / 210, 1.0)
        tolerance += (tolerances[2] - tolerances[1]) * min(max(distance - 2000, 0.0) / 1000, 1.0)
        if draft and high - low > 0.45 * width:  # a steep face that strays upward hardly moves across the picture
            tolerance *= _STEEP_TOLERANCE
        allowed = distance * tolerance / pixel_scale
        shows = nodes[node, 3] * CLIFF + (nodes[node, 4] * ICE + nodes[node, 5] * PAVING if draft else ICE + PAVING)
        mixed = draft and shows > 0 and width > max(2 * distance, _FINEST_SORTED)
        finest = (4 * across * across - 4) // 3 >= len(nodes)
        if not finest and (nodes[node, 2] > allowed or reach - side < hole or mixed):
            for quarter in range(4):
                queue[tail, 0] = 2 * across
                queue[tail, 1], queue[tail, 2] = 2 * column + quarter % 2, 2 * row + quarter // 2
                tail += 1
            continue
        chosen[node] = True
        queue[count, 0], queue[count, 1], queue[count, 2] = across, column, row
        rows[count, 0], rows[count, 1] = (column - across / 2) * PATCH, (row - across / 2) * PATCH
        rows[count, 2], rows[count, 3] = width / PATCH, 2 * allowed + 0.02 * width
        near = math.sqrt(east * east + north * north) - width * 0.71 < detailed
        kind = int(shows) & bits[0] if near else int(shows) & bits[1] | bits[2] | FAR
        rows[count, _KIND], rows[count, _DISTANCE] = kind, distance
        count += 1
    for index in range(count):  # no skirt is needed beside a patch of the same size
        across, column, row, depth = queue[index, 0], queue[index, 1], queue[index, 2], rows[index, 3]
        node = (across * across - 4) // 3 + row * across + column
        rows[index, 3] = 0 if column > 0 and chosen[node - 1] else depth
        rows[index, 4] = 0 if row > 0 and chosen[node - across] else depth
        rows[index, 5] = 0 if column + 1 < across and chosen[node + 1] else depth
        rows[index, 6] = 0 if row + 1 < across and chosen[node + across] else depth
    for index in range(count):
        across = queue[index, 0]
        chosen[(across * across - 4) // 3 + queue[index, 2] * across + queue[index, 1]] = False
    _sort_out(rows[:count], by_kind, counts)


@inner_kernel
def _sort_out(rows: np.ndarray, by_kind: np.ndarray, counts: np.ndarray) -> None:
    """An insertion sort, from the last: the finest patches are nearly the nearest."""
    for kind in range(len(counts)):
        counts[kind] = 0
    for index in range(len(rows) - 1, -1, -1):
        kind = int(rows[index, _KIND])
        place, counts[kind] = counts[kind], counts[kind] + 1
        while place and by_kind[kind, place - 1, _DISTANCE] >= rows[index, _DISTANCE]:
            for column in range(_DISTANCE + 1):
                by_kind[kind, place, column] = by_kind[kind, place - 1, column]
            place -= 1
        for column in range(_DISTANCE + 1):
            by_kind[kind, place, column] = rows[index, column]
