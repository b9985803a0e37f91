"""Which of a map's many trees, buildings or tiles of water are in view, large enough, and not behind a hill."""

import math

import numpy as np

from geometry.kernels import inner_kernel, lean_kernel
from renderer.view import View
from renderer.world.skyline import Sight, Skyline, hidden

_NUMBER = 2**32 - 1  # the bits of a key that are the thing's number; over them is its distance
_PER_METER = 1024.0


class Stands:
    """Things in squares that are tested as one. A row of either is the middle, a radius, the top and a size."""

    def __init__(
        self, centers: np.ndarray, radii: np.ndarray, tops: np.ndarray, sizes: np.ndarray, width: float
    ) -> None:
        east, north = np.floor(centers[:, :2].T / width).astype(int)
        squares = east * 2**16 + north
        self._numbers = np.argsort(squares, kind="stable")
        self._things = np.column_stack([centers, radii, tops, sizes]).astype(np.float32)[self._numbers]
        starts = np.unique(squares[self._numbers], return_index=True)[1]
        low, high = (extreme.reduceat(self._things, starts) for extreme in (np.minimum, np.maximum))
        spans = np.linalg.norm(high[:, :3] - low[:, :3], axis=1) / 2
        self._stands = np.column_stack([(low[:, :3] + high[:, :3]) / 2, spans + high[:, 3], high[:, 4:]])
        self._starts, self._keys = np.append(starts, len(radii)), np.empty(len(radii), int)
        self.show(np.ones(len(radii), bool))

    def show(self, present: np.ndarray) -> None:
        """Those that are not marked are never in view."""
        self.present = present
        self._planes: np.ndarray | None = None

    def in_view(
        self, view: View, sight: Sight, least_pixels: float, widening: float = 1.0, raising: float = 0.0
    ) -> np.ndarray:
        """Their numbers, nearest first. The skyline is asked about things so much wider, and meters higher.

        For as long as the view by which they are chosen stays, this is the same array.
        """
        view = sight.choosing(view)
        if view.planes is not self._planes:
            limits = float(view.pixel_scale / least_pixels), widening, raising
            tables = self._stands, self._starts, self._things, self._numbers, self.present
            keys = self._keys[: _list_seen(*tables, sight.skyline, view.planes, view.eye, limits, self._keys)]
            keys.sort()
            self._planes, self._seen = view.planes, keys & _NUMBER
        return self._seen


@inner_kernel
def in_frustum(planes: np.ndarray, x: float, y: float, z: float, radius: float) -> bool:
    for plane in range(6):
        if planes[plane, 0] * x + planes[plane, 1] * y + planes[plane, 2] * z + planes[plane, 3] <= -radius:
            return False
    return True


@inner_kernel
def _distance_if_seen(rows: np.ndarray, row: int, sight: tuple, widening: float) -> float:
    """Negative if it is not."""
    skyline, planes, eye, reach, raising = sight
    x, y, z, radius = float(rows[row, 0]), float(rows[row, 1]), rows[row, 2], rows[row, 3]
    distance = math.sqrt((x - eye[0]) ** 2 + (y - eye[1]) ** 2 + (z - eye[2]) ** 2)
    if distance > rows[row, 5] * reach + radius:
        return -1.0
    if not in_frustum(planes, x, y, z, radius):
        return -1.0
    return -1.0 if hidden(skyline, x, y, radius * widening, rows[row, 4] + raising) else distance


@lean_kernel
def _list_seen(
    stands: np.ndarray,
    starts: np.ndarray,
    things: np.ndarray,
    numbers: np.ndarray,
    present: np.ndarray,
    skyline: Skyline,
    planes: np.ndarray,
    eye: np.ndarray,
    limits: tuple[float, float, float],
    keys: np.ndarray,
) -> int:
    (reach, widening, raising), count = limits, 0
    sight = skyline, planes, (eye[0], eye[1], eye[2]), reach, raising
    for stand in range(len(stands)):
        if _distance_if_seen(stands, stand, sight, max(widening, 1.0)) >= 0:
            for thing in range(starts[stand], starts[stand + 1]):
                distance = _distance_if_seen(things, thing, sight, widening)
                if distance >= 0 and present[numbers[thing]]:
                    keys[count] = int(min(distance, 1e6) * _PER_METER) << 32 | numbers[thing]
                    count += 1
    return count
