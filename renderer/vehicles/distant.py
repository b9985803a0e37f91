"""The vehicles that are only a few pixels high in a lean picture, gathered into one draw."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np

from geometry.colors import linear
from geometry.kernels import lean_kernel
from geometry.materials import MATERIALS
from geometry.paint import mean_color
from renderer.drawer import Material
from renderer.gpu import columns
from renderer.vehicles.buffers import MeshBuffers
from renderer.view import View
from renderer.visibility import visible_of_rig
from specs.paints import Paint
from timelines.frame import PosedVehicle

Distant = tuple[PosedVehicle, MeshBuffers, np.ndarray, Paint]  # with its bones' hull_from_rest

_COLUMNS = {"place": slice(0, 4), "facing": slice(4, 8), "tint": slice(8, 12), "worn": slice(12, 13)}  # of distant.vert
_LOOKS = np.array([(*linear(each.color or "#000000"), each.color is None, each.dust) for each in MATERIALS])


class DistantVehicles:
    def __init__(self) -> None:
        self._material = Material("vehicles/distant.vert", "vehicles/distant.frag")
        self._make_room(np.empty((0, 13), np.float32), 3)

    def draw(self, vehicles: Iterable[Distant], view: View, dirt: dict[str, Any]) -> None:
        used = 0
        for vehicle, buffers, bones, paint in vehicles:
            hull = np.ascontiguousarray(vehicle.world_from_hull, float)
            kept, count = visible_of_rig(*buffers.standing(vehicle.spent_tiles), view.clip_from_world, hull, bones)
            if used + count > len(self._rows):
                self._make_room(self._rows[:used], 2 * (used + count))
            look = *_coat_of(paint), float(vehicle.charred)
            _lay_out(buffers.vertices, kept, count, hull, bones, _LOOKS, look, self._rows, used)
            used += count
        if used:
            self._material.use(view, dirt | self._attributes).draw("triangles", used=used)

    def _make_room(self, kept: np.ndarray, count: int) -> None:
        self._rows = np.resize(kept, (count, kept.shape[1]))
        self._attributes = columns(self._rows, _COLUMNS)


@lru_cache(32)
def _coat_of(paint: Paint) -> tuple[float, ...]:
    return *mean_color(paint).tolist(), float(paint.wear)


@lean_kernel
def _lay_out(
    vertices: tuple,
    triangles: np.ndarray,
    count: int,
    hull: np.ndarray,
    bones: np.ndarray,
    looks: np.ndarray,
    look: tuple,
    rows: np.ndarray,
    first: int,
) -> None:
    """Write a row for each of `count` corners. The last of the bones also stands for all later ones."""
    positions, normals, owners, materials = vertices
    for corner in range(count):
        vertex, row = triangles[corner // 3, corner % 3], first + corner
        bone, material = min(owners[vertex], len(bones) - 1), materials[vertex]
        for axis in range(3):
            rows[row, axis], rows[row, 4 + axis] = hull[axis, 3], 0.0
            rows[row, 8 + axis] = look[axis] if looks[material, 3] else looks[material, axis]
        for along in range(3):
            place, way = bones[bone, along, 3], 0.0
            for axis in range(3):
                place += bones[bone, along, axis] * positions[vertex, axis]
                way += bones[bone, along, axis] * normals[vertex, axis]
            for axis in range(3):
                rows[row, axis] += hull[axis, along] * place
                rows[row, 4 + axis] += hull[axis, along] * way
        rows[row, 3], rows[row, 7], rows[row, 11], rows[row, 12] = place, looks[material, 4], look[4], look[3]
