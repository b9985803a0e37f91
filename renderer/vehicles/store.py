"""All that has been uploaded for each model. It is let go together, so that browsing or reloading piles nothing up."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from vispy import gloo

from geometry.model import FINE_LEVELS, Model, Rig
from inspection.layers import Source, mesh_of, triangles_of
from inspection.marks import selected_triangles
from renderer.gpu import packed, release_inputs
from renderer.vehicles.buffers import MeshBuffers
from renderer.vehicles.decals import decal_cutter
from renderer.vehicles.grime import GrimeBaker

DETAIL_BYTES = 300_000_000  # or a film would end up holding all that its camera has ever passed
_GRIME_BYTES = 12_000_000  # about


class Uploads:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._meshes: dict[tuple[Source, int], MeshBuffers] = {}
        self.detail_bytes = 0  # of all that only a close look needs
        self.idle = 0  # pictures since any of that was used
        self.decals = decal_cutter(model)
        self.batch = lru_cache(16)(lambda *which: _indices(triangles_of(model, *which)))
        self.selection = lru_cache(4)(lambda *which: _indices(selected_triangles(model, *which)))
        gear = model.rig.gear
        self.constants = packed({"soot": _soot(model.rig), "gear": (gear.first_bone, *gear.end_wheels[:, 0].tolist())})
        self.paint = lru_cache(16)(model.spec.paint_named)
        self.grime: dict[str, Any] | None = None

    def mesh(self, source: Source, level: int) -> MeshBuffers:
        which = source, level if source == "outside" else 0
        if fine := which[1] in FINE_LEVELS:
            self.idle = 0
        if which not in self._meshes:
            self._meshes[which] = MeshBuffers(self._model, mesh_of(self._model, *which))
            self.detail_bytes += fine * self._meshes[which].size
        return self._meshes[which]

    def coarse(self) -> "Uploads":
        """With only the meshes that a look from afar needs."""
        rest = Uploads(self._model)
        rest._meshes = {which: mesh for which, mesh in self._meshes.items() if which[1] not in FINE_LEVELS}
        return rest


class Store:
    def __init__(self, grime_texel: float) -> None:
        self._grime_texel = grime_texel
        self._uploads: dict[Model, Uploads] = {}
        self._held: object = None

    def __getitem__(self, model: Model) -> Uploads:
        return self._uploads[model]

    def hold(self, models: Sequence[Model], spares: int) -> None:
        """Once a picture. Besides these, so many of the last others are kept, but for older versions of their files."""
        self._trim()
        if self._held == (models, spares):
            return
        self._held = models, spares
        wanted = {model: self._uploads.get(model) or Uploads(model) for model in models}
        names, before = {model.spec.id for model in wanted}, self._uploads.keys() | wanted.keys()
        others = [pair for pair in self._uploads.items() if pair[0].spec.id not in names]
        self._uploads = dict(others[max(len(others) - spares, 0) :]) | wanted
        if len(self._uploads) < len(before):
            release_inputs()

    def grime(self, model: Model) -> dict[str, Any]:
        uploads = self[model]
        if uploads.grime is None:
            uploads.grime = self._baker.bake(model, uploads.mesh("outside", 0))
            uploads.detail_bytes += _GRIME_BYTES
            release_inputs()
        return uploads.grime

    def _trim(self) -> None:
        """Over the budget, those that were longest ago seen close up start afresh. The last picture's never do."""
        room = DETAIL_BYTES
        for model, uploads in sorted(self._uploads.items(), key=lambda pair: pair[1].idle):
            room -= uploads.detail_bytes
            if room < 0 and uploads.idle and uploads.detail_bytes:
                self._uploads[model] = uploads.coarse()
                model.shed()
            uploads.idle += 1
        if room < 0:
            release_inputs()

    @cached_property
    def _baker(self) -> GrimeBaker:
        return GrimeBaker(self._grime_texel)


def _soot(rig: Rig) -> np.ndarray:
    """(3, 4): the middle and the inverse radius of the stains at the muzzle and at two exhausts."""
    stains = [(*rig.weapons[0].muzzle, 2.8), *((*(place + way * 0.08), 1.9) for place, way in rig.exhausts)]
    return np.array([*stains, (0, 0, -9, 9), (0, 0, -9, 9)][:3])


def _indices(triangles: np.ndarray) -> gloo.IndexBuffer | None:
    return gloo.IndexBuffer(triangles) if len(triangles) else None
