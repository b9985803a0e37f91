"""Buildings, bridges, fences and wires."""

from functools import cached_property
from typing import Any

import numpy as np

from geometry.colors import decode
from maps.colors import srgb
from maps.grid import lattice_triangles
from maps.materials import MATERIALS, SUBSTANCES
from maps.model import Structures as Built
from renderer.drawer import Material
from renderer.gpu import Stream, in_software, only_depth, packed, per_instance, texture
from renderer.view import View
from renderer.world.buffers import attributes, indices
from renderer.world.pieces import SCREENS, Pieces
from renderer.world.skyline import Sight
from renderer.world.terrain import geology_textures
from renderer.world.wall_tiles import WALL_METERS, wall_tiles

_LIT_ROOMS = 0.4
_WIRE_STEPS = 10
_LINEAR = decode(np.arange(256) / 255).astype(np.float32)
_NO_WIRES = np.zeros((0, 7))


class Structures:
    def __init__(self) -> None:
        self._shaders = [
            Material("world/structure.vert", "world/structure.frag", defines={"GLAZED": glazed}) for glazed in (0, 1)
        ]
        self._crag = Material("world/crag.vert", "world/crag.frag")
        self._wire = Material("world/wire.vert", "world/wire.frag", two_sided=True)
        self._looks: dict[str, dict[str, Any]] = {}
        self._in_software = in_software()
        steps = np.stack(np.meshgrid(np.linspace(0, 1, _WIRE_STEPS + 1), (-1, 1)), axis=-1).reshape(-1, 2)
        self._ribbon, self._ribbon_triangles = (
            attributes(step_side=steps),
            indices(lattice_triangles(2, _WIRE_STEPS + 1)),
        )

    def load(self, built: Built, wires: np.ndarray = _NO_WIRES) -> None:
        colors = np.column_stack([_LINEAR[built.colors[:, :3]], built.colors[:, 3] / np.float32(255)])
        self._mesh = attributes(position=built.positions, normal=built.normals, marks=built.uvs, color=colors)
        self._pieces, self._bounds, self._spans = Pieces(built), built.bounds, wires
        self.show(np.ones(len(built.bounds), bool))

    def show(self, pieces: np.ndarray) -> None:
        """Draw only those that are marked. A wire goes with the pole that held it."""
        self._pieces.stands.show(pieces)
        vars(self).pop("_wires", None)

    def draw(self, view: View, shared: dict[str, Any], sight: Sight) -> None:
        triangles, shared = self._pieces.indices, shared | self._mesh
        for material, first, count in self._pieces.batches(view, sight, self._in_software):
            if material == SCREENS:
                # Materials are drawn one by one, not near to far. This spares the work on walls that a later one hides.
                program = self._shaders[0].use(view.at_stage("shadow"), self._mesh)
                with only_depth():
                    program.draw("triangles", triangles, count, first=first)
                continue
            name = MATERIALS[material]
            if name not in self._looks:
                self._looks[name] = packed(_uniforms(name))
            shader = self._crag if name == "crag" else self._shaders[SUBSTANCES[name].glazed]
            shader.use(view, shared | self._looks[name]).draw("triangles", triangles, count, first=first)

    @cached_property
    def _wires(self) -> dict[str, Stream]:
        fallen, ends = self._bounds[~self._pieces.stands.present], self._spans[:, :6].reshape(-1, 2, 1, 3)
        wires = self._spans[~((fallen[:, 0] - 0.1 <= ends) & (ends <= fallen[:, 1] + 0.1)).all(axis=3).any(axis=(1, 2))]
        return {"start": per_instance(wires[:, :3]), "end": per_instance(wires[:, 3:])} if len(wires) else {}

    def draw_wires(self, view: View) -> None:
        if self._wires:
            self._wire.use(view, self._ribbon | self._wires).draw("triangles", self._ribbon_triangles)


def _uniforms(name: str) -> dict[str, Any]:
    if name == "crag":
        return geology_textures("rock", "beds")
    made, tile = SUBSTANCES[name], {"wall_tile": texture(wall_tiles()[name], repeat=True, mipmaps=True)}
    if made.glazed:
        wall = 1.0 if name == "joinery" else 1 / WALL_METERS, made.roughness, float(name == "glass"), 0.0
        return tile | {"wall": wall, "lighting": (1.0, 4.0) if name == "lamp" else (_LIT_ROOMS, 1.5)}
    wall = 1 / WALL_METERS, made.roughness, made.spread, float(name in ("plaster", "adobe"))
    return tile | {
        "wall": wall,
        "metalness": made.metalness,
        "blemish": (*decode(np.array(srgb(made.blemish))), made.edge),
    }
