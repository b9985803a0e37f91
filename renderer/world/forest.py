"""Trees and bushes: whole meshes close by, and pictures of those meshes on billboards farther off."""

from functools import cache, partial
from typing import Any

import numpy as np

from geometry.transforms import dot, lengths
from maps.grid import lattice_triangles
from maps.model import MapModel, Ruin
from renderer.drawer import Material
from renderer.gpu import packed
from renderer.view import View
from renderer.world.billboards import COLUMNS, Billboards, largest_lying
from renderer.world.buffers import CORNERS, Attributes, attributes, indices, quad_indices
from renderer.world.impostors import Grove
from renderer.world.outlines import BANDS
from renderer.world.skyline import Sight
from renderer.world.stands import Stands
from renderer.world.thickets import showing_through

_MESH_PIXELS = (800, 400, 320)  # a tree taller than this on screen is a mesh, by quality
_LEAST_SIZE = 7.0  # meters; a bush counts as this tall
_LEAVES = (0.5, 0.85, 1.0)  # the share of its leaves that a mesh draws
_SHADOW_LEAVES = (0.0, 0.3, 0.6)
_BLEND = 0.08  # the share of that size over which the two cross-fade
_MESH_SIZES, _NO_MESHES = [(pixels, _BLEND) for pixels in _MESH_PIXELS], (1e9, _BLEND)
_LEAST_PIXELS = (2.2, 1.5, 1.5)
_FAINTEST, _LEAN_FAINTEST = (0.4, 0.05, 0.02), 0.55  # see thickets.showing_through
_LEAST_SHADOW = (1.2, 0.5, 0.0)  # meters; what is lower casts none
_BANDED_PIXELS = 60.0  # in a draft, a billboard this tall is worth the triangles of a close outline
_PLAIN_PIXELS = 16.0  # and one under this tall is lit as a ball, without the picture of its normals
_FELLED_PIXELS, _MOST_FELLED = 40.0, 24
_STAND = 48.0  # meters
_KNOTS = np.column_stack([CORNERS, BANDS + 1 + CORNERS[:, 1]])  # of a small billboard


class Forest:
    def __init__(self) -> None:
        self._leaves = Material("world/tree.vert", "world/leaves.frag", two_sided=True, cutout=True)
        self._wood = Material("world/tree.vert", "world/wood.frag")
        billboards = partial(Material, "world/impostor.vert", "world/impostor.frag", two_sided=True, cutout=True)
        self._billboards_for = cache(lambda winter, plain: billboards(defines={"WINTER": winter, "PLAIN": plain}))
        knots = np.array([(side, band / BANDS, band) for band in range(BANDS + 1) for side in (0, 1)])
        self._bands, self._band_triangles = attributes(knot=knots), indices(lattice_triangles(BANDS + 1, 2))
        self._quads = cache(_quads)

    def load(self, model: MapModel) -> None:
        trees = model.trees
        forms, self._forms = np.unique(trees.form, return_inverse=True)
        grove = Grove(forms.tolist() or [0], model.season)
        self._specimens, self._atlases = grove.specimens, grove.atlases | {"atlas_rows": grove.rows}
        self._atlases["edges_texel"] = 1 / (BANDS + 3), 1 / len(grove.specimens)
        self._atlases = packed(self._atlases)
        sizes = (
            np.array([specimen.size for specimen in self._specimens], np.float32)[self._forms] * trees.scale[:, None]
        )
        self._heights = sizes[:, 1]
        bare = np.array([specimen.bare for specimen in self._specimens])[self._forms]
        self._masks = grove.masks
        self._winter = int(model.season == "winter")
        self._centers = trees.position + sizes[:, 1:] * np.array((0, 0, 0.5), np.float32)
        self._radii = np.maximum(sizes[:, 0], sizes[:, 1] / 2) * 1.15
        tops = trees.position[:, 2] + self._heights
        self._stands = Stands(self._centers, self._radii, tops, self._heights, _STAND)
        self._sizes = np.maximum(self._heights, _LEAST_SIZE)
        shapes, falls = (sizes, self._forms + 0.5 * bare, self._sizes), np.zeros((len(sizes), 2))
        self._rows = np.column_stack([trees.position, trees.scale, trees.tint, trees.turn, *shapes, falls]).astype("f4")
        self._feet, self._looks, _, self._falls = (self._rows[:, part] for part in COLUMNS.values())
        holds = np.where(bare, 0.25, 1.0)  # twigs thin out with distance
        self._crowns = np.column_stack([trees.position, sizes, self._forms, holds]).astype(np.float32)
        self._felled = np.zeros(0, int)
        self._fallen: np.ndarray | None = None  # the ruin's own array of those
        # In software, an instance costs more than a quad's four vertices.
        self._instances, self._corners = Billboards(self._rows, 1), Billboards(self._rows, 4)

    def fell(self, ruin: Ruin | None) -> None:
        if ruin is None or ruin.trees is not self._fallen:  # or the same ones have only fallen farther
            self._falls[self._felled], standing = 0, np.ones(len(self._rows), bool)
            self._fallen, self._felled = (ruin.trees, ruin.trees.astype(int)) if ruin else (None, np.zeros(0, int))
            standing[self._felled] = False
            self._stands.show(standing)
            bearings = np.radians(ruin.bearings if ruin else ())
            self._per_degree = np.radians(np.column_stack([np.sin(bearings), np.cos(bearings)]))
        if ruin:
            self._falls[self._felled] = self._per_degree * ruin.tilts[:, None]

    def draw(self, view: View, shared: dict[str, Any], sight: Sight, meshes: bool = True) -> None:
        level, lean = view.quality.level, view.quality.lean
        seen = self._seen(view, sight)
        if not lean:
            felled = self._felled_in(view)
            self._draw_meshes(view, shared, felled, np.ones(len(felled)))
        if meshes:
            scale = view.pixel_scale / (lengths(self._centers.take(seen, axis=0) - view.eye) + 0.01)
            presence = (self._sizes[seen] * scale / _MESH_PIXELS[level] - 1) / _BLEND
            if view.shadow:  # coarse shadows cannot show the difference
                presence *= view.texel < 0.2 and level > 0
            if view.shadow or level == 0:  # these do not cross-fade
                presence = np.rint(presence.clip(0, 1))
            self._draw_meshes(view, shared, seen[presence > 0], presence[presence > 0])
            seen = seen[presence < 1]
        shared = shared | self._atlases | {"mesh_size": _MESH_SIZES[level] if meshes else _NO_MESHES}
        banded_from = np.inf if level else _BANDED_PIXELS
        plain_under = 0.0 if level or view.shadow else banded_from if lean else _PLAIN_PIXELS
        if not level and (count := self._instances.gather(seen, view, banded_from, np.inf)):
            values = shared | self._bands | self._instances.attributes
            program = self._billboards_for(self._winter, int(lean)).use(view, values)
            program.draw("triangles", self._band_triangles, instances=count)
        for plain, (least, most) in enumerate([(plain_under, banded_from), (0.0, plain_under)]):
            if least < most and (count := self._corners.gather(seen, view, least, most)):
                knots, triangles = self._quads(1 << count.bit_length())
                program = self._billboards_for(self._winter, plain).use(view, shared | knots | self._corners.attributes)
                program.draw("triangles", triangles, 6 * count)

    def _seen(self, view: View, sight: Sight) -> np.ndarray:
        """Nearest first, to the eye or to the sun."""
        level, lean = view.quality.level, view.quality.lean
        # A hidden tree may still cast a shadow into view, but not from far behind a hill.
        margins = (4.0, 4.0) if view.shadow else (0.8, 0.0)
        seen = self._stands.in_view(view, sight, _LEAST_PIXELS[level] * (2 if lean else 1), *margins)
        if view.shadow:
            seen = seen[self._heights[seen] > _LEAST_SHADOW[level]]
            seen = seen[sight.camera.sees_shadows(self._centers[seen], self._radii[seen])]
            return seen[np.argsort(-dot(self._centers[seen], view.sun), kind="stable")]
        faintest, mesh_pixels = (_LEAN_FAINTEST, np.inf) if lean else (_FAINTEST[level], _MESH_PIXELS[level] / 2)
        seen = showing_through(self._crowns, seen, self._masks, view, faintest, mesh_pixels)
        return np.concatenate([self._felled_in(view), seen]) if lean and len(self._felled) else seen

    def _felled_in(self, view: View) -> np.ndarray:
        """The largest few. Only a lean picture shows them as billboards, which look flat on their sides."""
        return largest_lying(self._rows, self._felled, view, _FELLED_PIXELS, _MOST_FELLED)

    def _draw_meshes(self, view: View, shared: dict[str, Any], trees: np.ndarray, presence: np.ndarray) -> None:
        for tree, present in zip(trees, presence, strict=True):
            specimen, foot, look = self._specimens[self._forms[tree]], self._feet[tree], self._looks[tree]
            east, north = view.sun[:2] if view.shadow else view.eye[:2] - foot[:2]
            share = (_SHADOW_LEAVES if view.shadow else _LEAVES)[view.quality.level]
            if self._falls[tree].any():  # it must not go bald as it leaves its billboard
                share = max(share, _SHADOW_LEAVES[1] if view.shadow else _LEAVES[1])
            leaves = specimen.leaves_from(float(np.arctan2(north, east) - look[3]), share)
            for material, *part in (
                (self._wood, "triangles", specimen.wood),
                (self._leaves, specimen.primitive, leaves),
            ):
                placed = {"foot": foot, "look": look, "presence": present, "fall": self._falls[tree]}
                material.use(view, shared | specimen.values | placed).draw(*part)


def _quads(count: int) -> tuple[Attributes, np.ndarray]:
    return attributes(knot=np.tile(_KNOTS, (count, 1))), quad_indices(count)
