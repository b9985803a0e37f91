"""The ground, drawn as patches that each pay only for what they may show."""

import math
from collections.abc import Iterable, Iterator
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from geometry.colors import decode
from maps.colors import srgb
from maps.grid import lattice_triangles
from maps.model import ASPHALT, CONCRETE, MapModel, Sheet
from renderer.drawer import Material
from renderer.gpu import columns, packed, texture
from renderer.view import View
from renderer.world.assets import assets
from renderer.world.buffers import attributes, indices
from renderer.world.quadtree import CLIFF, FAINTEST_EDGE, FAR, ICE, PATCH, PAVING, PLACE, SKIRTS, Quadtree
from renderer.world.skyline import Sight

_DETAIL_PIXELS = 5.0  # to the meter, from which terrain.frag fades its detail in
_COLUMNS = {"patch_place": PLACE, "skirts": SKIRTS}


class Batch(NamedTuple):
    """Patches of one kind. Their rows are good until batches are next chosen."""

    near: bool
    material: Material
    values: dict[str, Any]
    patches: int


def sheet_uniforms(sheet: Sheet) -> dict[str, Any]:
    """What world/sheet.glsl declares, but for the shade."""
    size = len(sheet.heights)
    images = {
        name: getattr(sheet, name) for name in ("sward", "earth", "relief", "marks", "cover", "paving", "shallows")
    }
    images["height"] = sheet.heights
    return {f"{name}_map": texture(image) for name, image in images.items()} | {
        "overview_map": texture(sheet.overview, mipmaps=True),
        "sheet_scale": 1 / (sheet.grid.cell * size),
    }


def geology_textures(*names: str) -> dict[str, Any]:
    return {f"{name}_tile": texture(assets()[name], repeat=True, mipmaps=True) for name in names}


class Terrain:
    def __init__(self) -> None:
        self._tiles = geology_textures("rock", "beds", "drift", "ice")
        # The outer ring of vertices hangs down as a skirt, which hides the cracks between unlike patches.
        ring = np.mgrid[-1 : PATCH + 2, -1 : PATCH + 2].reshape(2, -1).T[:, ::-1]
        inner = ring.clip(0, PATCH)
        self._mesh = attributes(node=inner, side=np.column_stack([ring < 0, ring > PATCH]))
        self._triangles = indices(lattice_triangles(PATCH + 3, PATCH + 3))
        self._trees: list[Quadtree] = []

    def load(self, model: MapModel) -> None:
        self._chosen_for: tuple[object, object, float] = None, None, 0.0
        self._batches: list[Batch] = []
        holes = [-np.inf, *(sheet.half for sheet in model.sheets[:-1])]
        self._trees = [Quadtree(sheet, hole) for sheet, hole in zip(model.sheets, holes, strict=True)]
        self._features = [
            {"PAVED": len(sheet.paving) > 1 or len(sheet.shallows) > 1, "BEDDED": model.strata > 0}
            | {"FLOODED": bool(sheet.shallows.max() > FAINTEST_EDGE), "FROZEN": bool(sheet.cover[..., 2].any())}
            | {name: bool(sheet.cover[..., channel].any()) for channel, name in enumerate(("SNOW", "SAND", "ICE"))}
            for sheet in model.sheets
        ]
        self._kinds: dict[tuple[int, int, bool], tuple[Material, dict[str, Any]]] = {}
        self._snow, sine, cosine = model.snow, np.sin(np.radians(model.wind)), np.cos(np.radians(model.wind))
        colors = {"asphalt": srgb(ASPHALT), "concrete": srgb(CONCRETE), "water": model.water_color / 255}
        self._uniforms = {f"{name}_color": decode(np.array(color)) for name, color in colors.items()} | self._tiles
        self._uniforms |= {"strata": model.strata, "windward": np.array([(sine, cosine), (-cosine, sine)])}
        self._uniforms = packed(self._uniforms) | self._mesh

    def batches(self, view: View, sheets: list[dict[str, Any]], sight: Sight) -> list[Batch]:
        view, fresh_snow = sight.choosing(view), max(view.uniforms["snow_cover"] - self._snow, 0.0)
        planes, earlier_sheets, snow = self._chosen_for
        if view.planes is not planes or sheets is not earlier_sheets or fresh_snow != snow:
            self._batches = list(self._choose(view, sheets, sight, fresh_snow))
            self._chosen_for = view.planes, sheets, fresh_snow
        return self._batches

    def _choose(self, view: View, sheets: list[dict[str, Any]], sight: Sight, fresh_snow: float) -> Iterator[Batch]:
        # Close ground has ruts, stones and bumps; the rest is only colored.
        detailed = view.pixel_scale / _DETAIL_PIXELS / (4 if view.quality.lean else 1)
        for number, (tree, uniforms) in enumerate(zip(self._trees, sheets, strict=True)):
            features = self._features[number]
            close = CLIFF + ICE * features["ICE"] + PAVING * features["PAVED"]
            shown = close, close if features["FLOODED"] else close & ~PAVING
            counts = tree.choose(view, sight.skyline, float(detailed) if number < 2 else -math.inf, shown)
            for kind in compress(range(len(counts)), counts):
                material, values = self._kind(number, kind, fresh_snow > 0)
                values = {**uniforms, **values, "fresh_snow": fresh_snow or 0.0}
                yield Batch(not kind & FAR, material, values, counts[kind])

    def draw(self, view: View, batches: Iterable[Batch]) -> None:
        for batch in batches:
            batch.material.use(view, batch.values).draw("triangles", self._triangles, instances=batch.patches)

    def _kind(self, sheet: int, kind: int, snowed: bool) -> tuple[Material, dict[str, Any]]:
        if (key := (sheet, kind, snowed)) not in self._kinds:
            kinds = {"NEAR": not kind & FAR, "ROCK": kind & CLIFF, "ICE": kind & ICE, "PAVED": kind & PAVING}
            shown = self._features[sheet] | ({"SNOW": True} if snowed else {}) | kinds
            defines = {name: int(bool(on)) for name, on in shown.items()}
            rows = columns(self._trees[sheet].by_kind[kind], _COLUMNS, instanced=True)
            material = Material("world/terrain.vert", "world/terrain.frag", defines=defines)
            self._kinds[key] = material, self._uniforms | rows
        return self._kinds[key]
