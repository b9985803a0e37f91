"""Where a line crosses a vehicle's layers: a tree of boxes over the hit mesh of each frame, and the walk through it."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from geometry.kernels import greater, lean_kernel, lesser
from geometry.model import MAIN_BODY, Model
from geometry.transforms import cross, unit
from geometry.trees import MAX_DEPTH, grow_trees
from geometry.vectors import Triple

# Shells of one body that come closer than this, in meters, touch: corners are only as exact as float32.
_TOUCHING = 5e-5


class RayIndex(NamedTuple):
    boxes: np.ndarray  # this and the next as in geometry.trees
    links: np.ndarray
    trees: np.ndarray  # (R, 3): root node, frame, and 1 for a tree of modules and crew
    corners: np.ndarray  # (T, 9) float32, in the rest pose
    normals: np.ndarray  # (T, 3), outward
    tags: np.ndarray  # (T, 3): layer, body and frame


class Crossings(NamedTuple):
    """Room for what one line finds. `cross_line` fills the first rows, nearest first."""

    distances: np.ndarray  # (T,)
    faces: np.ndarray  # (T,): twice the triangle, plus 1 where the line enters
    order: np.ndarray  # (T,), scratch
    pending: np.ndarray  # (MAX_DEPTH + 2,), scratch


_indexes: WeakKeyDictionary[Model, RayIndex] = WeakKeyDictionary()


def ray_index(model: Model) -> RayIndex:
    if model not in _indexes:
        _indexes[model] = _build_index(model)
    return _indexes[model]


def forget_index(model: Model) -> None:
    """It takes over 2 MB, and is grown again if another ray is cast."""
    _indexes.pop(model, None)


def room_for_crossings(index: RayIndex) -> Crossings:
    count = len(index.corners)
    return Crossings(np.empty(count), np.empty(count, np.int64), np.empty(count), np.empty(MAX_DEPTH + 2, np.int64))


def _build_index(model: Model) -> RayIndex:
    mesh = model.hit_mesh
    corners = mesh.corners.astype(float)
    interior = np.array([layer.kind in ("module", "crew") for layer in model.layers])[mesh.layers]
    boxes, links, order, groups = grow_trees(corners, mesh.bones * 2 + interior, seldom=interior)
    corners = corners.take(order, 0)
    normals = unit(cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
    trees = np.column_stack([np.arange(len(groups)), groups // 2, groups % 2]).astype(np.int64)
    tags = np.column_stack([mesh.layers, mesh.bodies, mesh.bones]).take(order, 0)
    rows = corners.astype(np.float32).reshape(-1, 9)  # no less exact: the hit mesh is of float32
    return RayIndex(boxes, links.astype(np.int32), trees, rows, np.ascontiguousarray(normals), tags)


@lean_kernel
def rotated(frames: np.ndarray, frame: int, vector: Triple) -> Triple:
    x, y, z = vector
    return (
        frames[frame, 0, 0] * x + frames[frame, 0, 1] * y + frames[frame, 0, 2] * z,
        frames[frame, 1, 0] * x + frames[frame, 1, 1] * y + frames[frame, 1, 2] * z,
        frames[frame, 2, 0] * x + frames[frame, 2, 1] * y + frames[frame, 2, 2] * z,
    )


@lean_kernel
def _unrotated(frames: np.ndarray, frame: int, vector: Triple) -> Triple:
    x, y, z = vector
    return (
        frames[frame, 0, 0] * x + frames[frame, 1, 0] * y + frames[frame, 2, 0] * z,
        frames[frame, 0, 1] * x + frames[frame, 1, 1] * y + frames[frame, 2, 1] * z,
        frames[frame, 0, 2] * x + frames[frame, 1, 2] * y + frames[frame, 2, 2] * z,
    )


@lean_kernel
def box_entry(boxes: np.ndarray, node: int, start: Triple, inverse: Triple, reach: float) -> float:
    """How far along the line it enters the box, or infinity where it does not within reach."""
    x0, x1 = (boxes[node, 0] - start[0]) * inverse[0], (boxes[node, 3] - start[0]) * inverse[0]
    y0, y1 = (boxes[node, 1] - start[1]) * inverse[1], (boxes[node, 4] - start[1]) * inverse[1]
    z0, z1 = (boxes[node, 2] - start[2]) * inverse[2], (boxes[node, 5] - start[2]) * inverse[2]
    enter = greater(greater(lesser(x0, x1), lesser(y0, y1)), lesser(z0, z1))
    leave = lesser(lesser(greater(x0, x1), greater(y0, y1)), lesser(greater(z0, z1), reach))
    return enter if enter <= leave else np.inf


@lean_kernel
def _passes_left(area: float, ax: float, ay: float, bx: float, by: float) -> bool:
    """Which side of an edge the line is on. One exactly on it is nudged, the same way for both its triangles."""
    if area != 0:
        return area > 0
    return ay > by if ay != by else bx > ax


@lean_kernel
def sheared(start: Triple, way: Triple, inverse: Triple) -> tuple[tuple[int, int, int], Triple, Triple]:
    """A line as `meet_triangle` takes it."""
    k = 0 if abs(way[0]) > max(abs(way[1]), abs(way[2])) else 1 if abs(way[1]) > abs(way[2]) else 2
    i, j = (k + 1) % 3, (k + 2) % 3
    return (i, j, k), (start[i], start[j], start[k]), (way[i] * inverse[k], way[j] * inverse[k], inverse[k])


@lean_kernel
def meet_triangle(
    corners: np.ndarray, triangle: int, axes: tuple[int, int, int], start: Triple, shear: Triple
) -> tuple[float, bool]:
    """The watertight test of Woop, Benthin and Wald (2013): the distance or infinity, and whether the line enters."""
    i, j, k = axes
    az, bz, cz = (
        corners[triangle, k] - start[2],
        corners[triangle, 3 + k] - start[2],
        corners[triangle, 6 + k] - start[2],
    )
    ax, ay = corners[triangle, i] - start[0] - shear[0] * az, corners[triangle, j] - start[1] - shear[1] * az
    bx, by = corners[triangle, 3 + i] - start[0] - shear[0] * bz, corners[triangle, 3 + j] - start[1] - shear[1] * bz
    cx, cy = corners[triangle, 6 + i] - start[0] - shear[0] * cz, corners[triangle, 6 + j] - start[1] - shear[1] * cz
    u, v, w = bx * cy - by * cx, cx * ay - cy * ax, ax * by - ay * bx
    left = _passes_left(u, bx, by, cx, cy)
    if left != _passes_left(v, cx, cy, ax, ay) or left != _passes_left(w, ax, ay, bx, by) or u + v + w == 0:
        return np.inf, False
    return (u * az + v * bz + w * cz) * shear[2] / (u + v + w), left != (shear[2] > 0)


@lean_kernel
def _collect_hits(
    index: RayIndex, frames: np.ndarray, origin: Triple, direction: Triple, outer_only: bool, found: Crossings
) -> int:
    """Every triangle on the whole line, behind its origin too, in order."""
    boxes, links, count, reach = index.boxes, index.links, 0, 1e30
    for tree in range(len(index.trees)):
        if outer_only and index.trees[tree, 2]:
            continue
        frame = index.trees[tree, 1]
        offset = (origin[0] - frames[frame, 0, 3], origin[1] - frames[frame, 1, 3], origin[2] - frames[frame, 2, 3])
        start, way = _unrotated(frames, frame, offset), _unrotated(frames, frame, direction)
        inverse = (1 / (way[0] + 1e-200), 1 / (way[1] + 1e-200), 1 / (way[2] + 1e-200))
        node = index.trees[tree, 0]
        if box_entry(boxes, node, start, inverse, reach) > reach:
            continue
        axes, turned_start, shear = sheared(start, way, inverse)
        waiting = 0
        while True:
            first, size = links[node, 0], links[node, 1]
            if size == 0:
                near = box_entry(boxes, first, start, inverse, reach)
                far = box_entry(boxes, first + 1, start, inverse, reach)
                if lesser(near, far) <= reach:
                    node = first + (far < near)
                    found.pending[waiting] = first + (far >= near)
                    waiting += greater(near, far) <= reach
                    continue
            for triangle in range(first, first + size):
                distance, enters = meet_triangle(index.corners, triangle, axes, turned_start, shear)
                if not distance <= reach:
                    continue
                rank = distance
                if enters and distance >= 0:
                    rank = max(distance - _TOUCHING, 0.0)
                    if outer_only and index.tags[triangle, 1] == MAIN_BODY:
                        reach = min(reach, distance + _TOUCHING)
                slot = count
                while slot and found.order[slot - 1] > rank:
                    found.order[slot], found.distances[slot] = found.order[slot - 1], found.distances[slot - 1]
                    found.faces[slot] = found.faces[slot - 1]
                    slot -= 1
                found.order[slot], found.distances[slot], found.faces[slot] = rank, distance, 2 * triangle + enters
                count += 1
            node = -1
            while waiting and node < 0:
                waiting -= 1
                if reach == 1e30 or box_entry(boxes, found.pending[waiting], start, inverse, reach) <= reach:
                    node = found.pending[waiting]
            if node < 0:
                break
    return count


@lean_kernel
def cross_line(
    index: RayIndex, frames: np.ndarray, origin: Triple, direction: Triple, outer_only: bool, found: Crossings
) -> tuple[int, bool]:
    """Find where a ray passes into or out of each body. Gives their count, and whether it starts within main armor.

    `frames` is (F, 4, 4), rigid, and takes each frame from the rest pose to the ray's space. `direction` is a unit
    vector. With `outer_only`, what is found is complete only up to the first main armor, and holds no module or crew.
    """
    hits = _collect_hits(index, frames, origin, direction, outer_only, found)
    main_depth = 0
    for hit in range(hits):
        body, enters = index.tags[found.faces[hit] >> 1, 1], found.faces[hit] & 1
        depth = 0
        for earlier in range(hit):
            if index.tags[found.faces[earlier] >> 1, 1] == body:
                depth += 2 * (found.faces[earlier] & 1) - 1
        behind = found.distances[hit] < 0
        if behind and body == MAIN_BODY:
            main_depth += 2 * enters - 1
        found.order[hit] = not behind and (depth <= 0 if enters else depth == 1)
    count = 0
    for hit in range(hits):
        if found.order[hit]:
            found.distances[count], found.faces[count] = found.distances[hit], found.faces[hit]
            count += 1
    return count, main_depth > 0
