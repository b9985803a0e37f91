"""What hills and thick woods hide from the eye. From a low camera that is most of the landscape."""

import math
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from geometry.kernels import inner_kernel
from maps.grid import Grid, blur
from maps.model import MapModel
from renderer.view import View

_BEARINGS = 512
_PER_RADIAN = _BEARINGS / math.tau
_RINGS = 56
_NEAREST, _FARTHEST = 30.0, 4000.0
_RING_STEP = math.log(_FARTHEST / _NEAREST) / (_RINGS - 1)
_RING_METERS = 2.0
_RING_AT = (np.log(np.arange(0, _FARTHEST + 2 * _NEAREST, _RING_METERS).clip(_NEAREST) / _NEAREST) / _RING_STEP).astype(
    np.uint8
)
_WIDEST = 32  # bearings to either side; what spans more is taken to show
_WOODS_FROM = 90.0  # meters; from closer by, one sees between the trunks


class Skyline(NamedTuple):
    """For each bearing and distance from one eye, the steepest line of sight that is blocked by then."""

    heights: np.ndarray  # (n, n, 2): of the screen's ground, and of its woods
    half: float
    eye: tuple[float, float, float]
    woods_from: float
    slopes: np.ndarray  # (bearings, rings + 1). A bearing is traced when first asked for, and starts with 0 until then.


class Sight(NamedTuple):
    """What the camera sees, by which every pass is culled."""

    camera: View
    skyline: Skyline

    def choosing(self, view: View) -> View:
        """The view by which a pass chooses what to draw. A lean picture draws the land in only one."""
        return self.camera if view.quality.lean else view


class Screen:
    """A height under which the land is surely opaque."""

    def __init__(self, model: MapModel) -> None:
        sheet = model.sheets[1]
        self._grid = Grid(sheet.half, sheet.grid.cells // 2)
        canopy, ground = sheet.canopy[::2, ::2] * np.float32(0.25), sheet.heights[::2, ::2] - 1.5
        self._wooded = blur((canopy > 6).astype(np.float32), 5)
        self.heights = np.dstack([ground, ground + np.where(self._wooded > 0.8, 0.85 * blur(canopy, 2), 0)])
        self._traced_from = lru_cache(1)(partial(_untraced, self._grid, self.heights, self._wooded))

    def seen_from(self, eye: np.ndarray) -> Skyline:
        return self._traced_from(*eye.tolist())


def _untraced(grid: Grid, heights: np.ndarray, wooded: np.ndarray, x: float, y: float, z: float) -> Skyline:
    woods_from = _WOODS_FROM if grid.nearest(wooded, x, y) < 0.15 else math.inf
    return Skyline(heights, float(grid.half), (x, y, z), woods_from, np.zeros((_BEARINGS, _RINGS + 1), np.float32))


@inner_kernel
def angle_of(east: float, north: float) -> float:
    """As atan2, to a ten-thousandth of a radian, in a third of its time."""
    slope = min(abs(east), abs(north)) / (max(abs(east), abs(north)) + 1e-30)
    squared = slope * slope
    angle = slope * (0.99921 + squared * (-0.32118 + squared * (0.14626 - 0.03899 * squared)))
    angle = math.pi / 2 - angle if abs(north) > abs(east) else angle
    return math.copysign(math.pi - angle if east < 0 else angle, north)


@inner_kernel
def hidden(skyline: Skyline, x: float, y: float, radius: float, top: float) -> bool:
    """Whether an upright cylinder is wholly out of sight."""
    east, north, rise = x - skyline.eye[0], y - skyline.eye[1], top - skyline.eye[2]
    distance = math.sqrt(east * east + north * north)
    near = distance - radius
    if not near > _NEAREST or radius * _PER_RADIAN > _WIDEST * near:
        return False
    ring, reach = _RING_AT[int(min(near, _FARTHEST + _NEAREST) / _RING_METERS)], int(radius / near * _PER_RADIAN) + 1
    middle, slope = (
        int((angle_of(east, north) + math.pi) * _PER_RADIAN),
        rise / (near if rise > 0 else distance + radius),
    )
    for unwrapped in range(middle - reach, middle + reach + 1):
        bearing = unwrapped % _BEARINGS
        if skyline.slopes[bearing, 0] == 0:
            _trace(skyline, bearing)
        if slope >= skyline.slopes[bearing, ring]:
            return False
    return True


@inner_kernel
def _trace(skyline: Skyline, bearing: int) -> None:
    angle, half = (bearing + 0.5) / _PER_RADIAN - math.pi, skyline.half
    east, north, per_meter = math.cos(angle), math.sin(angle), (len(skyline.heights) - 1) / (2 * half)
    steepest, distance = -math.inf, _NEAREST
    for ring in range(_RINGS + 1):
        skyline.slopes[bearing, ring] = steepest
        x, y = skyline.eye[0] + distance * east, skyline.eye[1] + distance * north
        if abs(x) < half and abs(y) < half:
            row, column = int((y + half) * per_meter + 0.5), int((x + half) * per_meter + 0.5)
            top = skyline.heights[row, column, int(distance > skyline.woods_from)]
            steepest = max(steepest, (top - skyline.eye[2]) / distance)
        distance *= math.exp(_RING_STEP)
