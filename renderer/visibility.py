"""Finds the triangles of a solid mesh that show in any pixel, by drawing their depths.

llvmpipe spends half a microsecond on a triangle, though it be hidden or fall between pixels, as most of a vehicle's do.
This spends a tenth of that. A graphics card is faster without it.
"""

import math
import threading
from functools import lru_cache

import numpy as np

from geometry.kernels import greater, inner_kernel, lean_kernel, lesser
from renderer.gpu import viewport_size

_MARGIN = 0.01  # pixels; this close to an edge, the driver's rounding decides what is inside
_UNMOVED, _ONE_RUN = np.eye(4), np.array([(0, 2**31 - 1)], np.int32)

Row = tuple[float, float, float, float]
Point = tuple[float, float, float]


class _Canvas(threading.local):
    """Kept from call to call, and left blank by each. Filling a new one would take longer than most meshes do."""

    def __init__(self) -> None:
        self._depths, self._owners = np.zeros(0), np.zeros(0, np.int32)
        self.of_size = lru_cache(4)(self._shaped)
        self.shown, self.kept = np.zeros(0, bool), np.zeros((0, 3), np.uint32)

    def _shaped(self, width: int, height: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each pixel's nearness and the triangle that has it, and the first and last pixel drawn in each row."""
        if len(self._depths) < (count := width * height):
            self._depths, self._owners = np.zeros(count), np.empty(count, np.int32)
            self.of_size.cache_clear()
        spans = np.empty((height, 2), np.int32)
        return self._depths[:count].reshape(height, width), self._owners[:count].reshape(height, width), spans


_canvas = _Canvas()


def visible_triangles(positions: np.ndarray, triangles: np.ndarray, clip_from_world: np.ndarray) -> np.ndarray:
    """Which triangles to draw into the present viewport."""
    shown, canvas = np.zeros(len(triangles), bool), _canvas.of_size(*viewport_size())
    _mark_shown(positions, triangles, _ONE_RUN, clip_from_world, _UNMOVED, _UNMOVED[None], *canvas, shown)
    return shown


def visible_of_rig(
    positions: np.ndarray,
    triangles: np.ndarray,
    runs: np.ndarray,
    clip_from_world: np.ndarray,
    world_from_hull: np.ndarray,
    hull_from_rest: np.ndarray,
) -> tuple[np.ndarray, int]:
    """Their indices, which are good until the next call, and the count of those.

    A row of `runs` is a bone and the end of its triangles. Those of -1 are always drawn, and the last matrix also
    stands for all later bones.
    """
    canvas = _canvas
    if len(canvas.shown) < len(triangles):
        canvas.shown, canvas.kept = np.zeros(len(triangles), bool), np.empty((len(triangles), 3), np.uint32)
    posing = runs, clip_from_world, world_from_hull, hull_from_rest
    count = _keep_shown(positions, triangles, *posing, *canvas.of_size(*viewport_size()), canvas.shown, canvas.kept)
    return canvas.kept, 3 * count


@lean_kernel
def _keep_shown(
    positions: np.ndarray,
    triangles: np.ndarray,
    runs: np.ndarray,
    clip: np.ndarray,
    hull: np.ndarray,
    matrices: np.ndarray,
    depths: np.ndarray,
    owners: np.ndarray,
    spans: np.ndarray,
    shown: np.ndarray,
    kept: np.ndarray,
) -> int:
    """`shown` comes blank, and is left so."""
    _mark_shown(positions, triangles, runs, clip, hull, matrices, depths, owners, spans, shown)
    count = 0
    for number in range(len(triangles)):
        if shown[number]:
            for corner in range(3):
                kept[count, corner] = triangles[number, corner]
            shown[number], count = False, count + 1
    return count


@lean_kernel
def _mark_shown(
    positions: np.ndarray,
    triangles: np.ndarray,
    runs: np.ndarray,
    clip: np.ndarray,
    hull: np.ndarray,
    matrices: np.ndarray,
    depths: np.ndarray,
    owners: np.ndarray,
    spans: np.ndarray,
    shown: np.ndarray,
) -> None:
    height, width = depths.shape
    for y in range(height):
        spans[y, 0], spans[y, 1] = width, 0
    # The middles of pixels come to lie on whole numbers.
    across, up = _row(clip, 0, width / 2, (width - 1) / 2), _row(clip, 1, height / 2, (height - 1) / 2)
    near, far, start = _row(clip, 2, -1.0, 1.0), _row(clip, 3, 1.0, 0.0), 0
    across, up, near, far = _times(across, hull), _times(up, hull), _times(near, hull), _times(far, hull)
    for run in range(len(runs)):  # with its bone's matrix in registers
        bone, end = runs[run, 0], min(runs[run, 1], len(triangles))
        m = matrices[min(max(bone, 0), len(matrices) - 1)]
        rows = _times(across, m), _times(up, m), _times(near, m), _times(far, m)
        eye = _eye_of(rows[0], rows[1], rows[3])
        for number in range(start, end):
            if bone < 0:
                shown[number] = True
                continue
            a = _vertex(positions, triangles[number, 0])
            b = _vertex(positions, triangles[number, 1])
            c = _vertex(positions, triangles[number, 2])
            if not _faces(a, b, c, eye):
                continue
            a, b, c = _projected(a, rows), _projected(b, rows), _projected(c, rows)
            if not (lesser(a[2], lesser(b[2], c[2])) > 0 and greater(a[2], greater(b[2], c[2])) < 2):
                shown[number] = True
                continue
            left = max(math.ceil(lesser(a[0], lesser(b[0], c[0])) - _MARGIN), 0)
            right = min(math.floor(greater(a[0], greater(b[0], c[0])) + _MARGIN), width - 1)
            low = max(math.ceil(lesser(a[1], lesser(b[1], c[1])) - _MARGIN), 0)
            high = min(math.floor(greater(a[1], greater(b[1], c[1])) + _MARGIN), height - 1)
            if (left <= right) & (low <= high):
                shown[number] = _rasterize(number, a, b, c, (left, right, low, high), depths, owners, spans)
        start = end
    for y in range(height):
        for x in range(spans[y, 0], spans[y, 1] + 1):
            if depths[y, x] > 0:
                shown[owners[y, x]], depths[y, x] = True, 0


@inner_kernel
def _row(m: np.ndarray, row: int, scale: float, shift: float) -> Row:
    x, y = m[row, 0] * scale + m[3, 0] * shift, m[row, 1] * scale + m[3, 1] * shift
    return x, y, m[row, 2] * scale + m[3, 2] * shift, m[row, 3] * scale + m[3, 3] * shift


@inner_kernel
def _times(row: Row, m: np.ndarray) -> Row:
    """Of a rigid transform."""
    x, y, z, w = row
    return (
        x * m[0, 0] + y * m[1, 0] + z * m[2, 0],
        x * m[0, 1] + y * m[1, 1] + z * m[2, 1],
        x * m[0, 2] + y * m[1, 2] + z * m[2, 2],
        x * m[0, 3] + y * m[1, 3] + z * m[2, 3] + w,
    )


@inner_kernel
def _eye_of(across: Row, up: Row, far: Row) -> Row:
    """The homogeneous point that all three take to zero. Its sign follows the winding, as in a mirror."""
    (a, b, c, d), (e, f, g, h), (i, j, k, m) = across, up, far
    xy, xz, xw, yz, yw, zw = a * f - b * e, a * g - c * e, a * h - d * e, b * g - c * f, b * h - d * f, c * h - d * g
    return j * zw - k * yw + m * yz, k * xw - i * zw - m * xz, i * yw - j * xw + m * xy, j * xz - i * yz - k * xy


@inner_kernel
def _vertex(positions: np.ndarray, number: int) -> Point:
    return np.float64(positions[number, 0]), np.float64(positions[number, 1]), np.float64(positions[number, 2])


@inner_kernel
def _faces(a: Point, b: Point, c: Point, eye: Row) -> bool:
    ux, uy, uz, vx, vy, vz = b[0] - a[0], b[1] - a[1], b[2] - a[2], c[0] - a[0], c[1] - a[1], c[2] - a[2]
    x, y, z = eye[0] - a[0] * eye[3], eye[1] - a[1] * eye[3], eye[2] - a[2] * eye[3]
    return (uy * vz - uz * vy) * x + (uz * vx - ux * vz) * y + (ux * vy - uy * vx) * z > 0


@inner_kernel
def _projected(vertex: Point, rows: tuple[Row, Row, Row, Row]) -> Point:
    """Pixels across and up, and a nearness that is from 0 to 2 between the clipping planes."""
    (x, y, z), (across, up, near, far) = vertex, rows
    shrink = 1 / greater(far[0] * x + far[1] * y + far[2] * z + far[3], 1e-9)
    return (
        (across[0] * x + across[1] * y + across[2] * z + across[3]) * shrink,
        (up[0] * x + up[1] * y + up[2] * z + up[3]) * shrink,
        (near[0] * x + near[1] * y + near[2] * z + near[3]) * shrink,
    )


@inner_kernel
def _rasterize(
    number: int,
    first_corner: Point,
    second_corner: Point,
    third_corner: Point,
    box: tuple[int, int, int, int],
    depths: np.ndarray,
    owners: np.ndarray,
    spans: np.ndarray,
) -> bool:
    """Takes the pixels in which it is nearest. Gives whether its edge leaves that in doubt in any."""
    (ax, ay, az), (bx, by, bz), (cx, cy, cz), (left, right, low, high) = first_corner, second_corner, third_corner, box
    per_area = 1 / greater((bx - ax) * (cy - ay) - (by - ay) * (cx - ax), 1e-12)
    nearest, doubtful = greater(az, greater(bz, cz)), False
    bz, cz = (bz - az) * per_area, (cz - az) * per_area
    doubt_a = _MARGIN * (abs(cx - bx) + abs(cy - by))
    doubt_b = _MARGIN * (abs(ax - cx) + abs(ay - cy))
    doubt_c = _MARGIN * (abs(bx - ax) + abs(by - ay))
    for y in range(low, high + 1):
        entered, first = False, left
        spans[y, 0], spans[y, 1] = min(spans[y, 0], left), max(spans[y, 1], right)
        if right - left > 8:  # start at the last edge that the row comes in by
            for px, py, qx, qy in ((bx, by, cx, cy), (cx, cy, ax, ay), (ax, ay, bx, by)):
                if qy - py < -1:
                    first = max(first, int(px + (qx - px) * (y - py + math.copysign(_MARGIN, qx - px)) / (qy - py)) - 1)
        for x in range(first, right + 1):
            # Twice the areas that the pixel spans with the edge opposite each corner.
            a = (cx - bx) * (y - by) - (cy - by) * (x - bx)
            b = (ax - cx) * (y - cy) - (ay - cy) * (x - cx)
            c = (bx - ax) * (y - ay) - (by - ay) * (x - ax)
            if (a > doubt_a) & (b > doubt_b) & (c > doubt_c):
                entered, depth = True, az + b * bz + c * cz
                if depth >= depths[y, x]:
                    depths[y, x], owners[y, x] = depth, number
            elif (a >= -doubt_a) & (b >= -doubt_b) & (c >= -doubt_c):
                doubtful |= nearest >= depths[y, x]
            elif entered:
                break
    return doubtful
