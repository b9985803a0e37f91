"""A vehicle's mesh, as GL buffers."""

from functools import cached_property
from typing import Any

import numpy as np
from vispy import gloo

from geometry.colors import linear
from geometry.materials import MATERIAL_INDEX, MATERIALS
from geometry.model import TURRET_BONE, Mesh, Model
from geometry.transforms import cross, unit
from inspection.layers import vertex_layers
from renderer.gpu import Vertices, frozen, lasting, texture
from renderer.vehicles.headlights import GLASS, glass_of

_WIDENED = np.array([material.name == "wire" for material in MATERIALS])  # by painted.vert
_KINDS = {"paint": 1, "non-slip": 1, "track": -1}  # welded, or running steel
_GLOWS = [22.0, 14.0]  # of a headlight and a tail light, in times their own color


class MeshBuffers:
    def __init__(self, model: Model, mesh: Mesh) -> None:
        self._model, self._mesh = model, mesh
        rig = model.rig
        turning = np.zeros(rig.gear.first_bone + 2 * rig.gear.bones_a_side, bool)
        turning[TURRET_BONE : rig.frame_count] = rig.traverse != (0, 0)
        turning[[hatch.bone for hatch in rig.hatches]] = turning[[hatch.parent for hatch in rig.hatches]]
        materials = mesh.materials.copy()
        for row, kind in enumerate(GLASS, start=len(MATERIALS)):
            materials[glass_of(model, mesh, kind)] = row
        tags = np.stack([mesh.bones, materials, mesh.pieces, turning[mesh.bones]], axis=1, dtype=np.float32)
        arrays = {"position": mesh.positions, "normal": mesh.normals, "creases": mesh.creases, "tags": tags}
        self.attributes = {name: lasting(array) for name, array in arrays.items()}
        self.size = sum(array.nbytes for array in (tags, *vars(mesh).values()))  # bytes
        self.vertices = tuple(map(frozen, (mesh.positions, mesh.normals, mesh.bones, mesh.materials)))
        self._indices: dict[frozenset[int], gloo.IndexBuffer] = {}
        self._standing: tuple[frozenset[int], tuple[np.ndarray, np.ndarray, np.ndarray]] | None = None

    @cached_property
    def layered(self) -> dict[str, Vertices]:
        """The attributes, with each vertex's place in a palette of the layers. NO_LAYER takes the last."""
        places = vertex_layers(self._model, self._mesh) % (len(self._model.layers) + 1)
        return self.attributes | {"layer": lasting(places)}

    def triangles(self, spent_tiles: frozenset[int]) -> gloo.IndexBuffer:
        if spent_tiles not in self._indices:
            if len(self._indices) > 8:
                self._indices.clear()
            self._indices[spent_tiles] = gloo.IndexBuffer(_standing_triangles(self._mesh, spent_tiles))
        return self._indices[spent_tiles]

    def standing(self, spent_tiles: frozenset[int]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The positions, triangles and runs for `visibility.visible_of_rig`."""
        if self._standing is None or self._standing[0] != spent_tiles:
            triangles = _standing_triangles(self._mesh, spent_tiles)
            first = triangles[:, 0]
            owners = np.where(_WIDENED[self._mesh.materials[first]], -1, self._mesh.bones[first].astype(np.int32))
            ends = np.flatnonzero(np.diff(owners, append=-2)) + 1
            runs = np.column_stack([owners[ends - 1], ends]).astype(np.int32)
            self._standing = spent_tiles, (self.vertices[0], frozen(triangles), runs)
        return self._standing[1]

    def triangles_facing(self, directions: np.ndarray) -> list[gloo.IndexBuffer]:
        a, b, c = self._mesh.positions[self._mesh.triangles.T]
        toward = unit(cross(b - a, c - a)) @ directions.T > 0.08
        return [gloo.IndexBuffer(self._mesh.triangles[chosen]) for chosen in toward.T]


def _standing_triangles(mesh: Mesh, spent_tiles: frozenset[int]) -> np.ndarray:
    if not spent_tiles:
        return mesh.triangles
    return mesh.triangles[~np.isin(mesh.layers[mesh.triangles[:, 0]], list(spent_tiles))]


def material_tables() -> dict[str, Any]:
    """A texture with a row for each material: its color and whether that is the paint's, then its finish.

    The glass of headlights and of tail lights has two more rows.
    """
    glass = [MATERIALS[MATERIAL_INDEX[name]] for name in GLASS.values()]
    rows = [
        [
            (*linear(material.color or "#000000"), material.color is None),
            (material.roughness, material.metalness, material.grain, material.chips),
            (material.dust, _KINDS.get(material.name, 0), material.name == "wire", glow),
        ]
        for material, glow in zip([*MATERIALS, *glass], [0] * len(MATERIALS) + _GLOWS, strict=True)
    ]
    return {"materials": texture(np.array(rows, np.float32), smooth=False), "material_step": 1 / len(rows)}
