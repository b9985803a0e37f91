"""Which triangles of a map's buildings a pass draws, and with which material."""

import math
from collections.abc import Iterator

import numpy as np

from geometry.kernels import lean_kernel
from maps.materials import GLAZED, MATERIALS
from maps.model import Structures as Built
from renderer.gpu import frozen
from renderer.view import View
from renderer.visibility import visible_triangles
from renderer.world.skyline import Sight
from renderer.world.stands import Stands

SCREENS = len(MATERIALS)  # in place of a material: triangles that may hide enough to be worth drawing twice

_STAND = 96.0  # meters
_DETAIL_PIXELS = (10.0, 4.0, 3.0)  # to the meter, below which window bars and the like are left out
_SHADOW_DETAIL_PIXELS = 12.0
_TINY = 2.5  # times as many, for the smallest parts
_SCREENING_PIXELS = 150.0  # of a screen's area
_LEAN_TEXTURED = 3.0  # pixels to the meter, under which a lean picture has one draw for most materials
_JOINERY = MATERIALS.index("joinery")
_FROM_AFAR = np.where(GLAZED | np.equal(MATERIALS, "crag"), range(len(MATERIALS)), MATERIALS.index("plain"))


class Pieces:
    def __init__(self, built: Built) -> None:
        self._positions, self._centers = frozen(built.positions), built.bounds.mean(axis=1, dtype=float)
        self._radii = np.linalg.norm(built.bounds[:, 1] - built.bounds[:, 0], axis=1).astype(float) / 2
        self.stands = Stands(self._centers, self._radii, built.bounds[:, 1, 2], self._radii, _STAND)
        # A piece's triangles are sorted by detail, so those that a distance earns are the first so many.
        keys = np.repeat(np.arange(len(self._radii)) * 3, np.diff(built.first)) + built.detail
        order = np.lexsort((built.material, keys))
        self._starts = np.searchsorted(keys[order], np.arange(3 * len(self._radii) + 1))
        self._triangles, self._materials = built.triangles[order].astype(np.uint32), built.material[order].astype("u1")
        a, b, c = built.positions[self._triangles.T]
        self._areas = np.linalg.norm(np.cross(b - a, c - a), axis=1).astype(np.float32) / 2
        self._listed, self._tags = np.empty_like(self._triangles), np.empty((len(order), 2), np.uint8)
        self.indices = np.empty((2 * len(order), 3), np.uint32)  # of the latest batches
        self._seen: np.ndarray | None = None  # the pieces that are listed

    def batches(self, view: View, sight: Sight, in_software: bool) -> Iterator[tuple[int, int, int]]:
        """Each material's number, the first of its `indices` and their count. Its triangles are nearest first.

        SCREENS comes before the materials; a shadow has only one.
        """
        quality, shadow = view.quality, view.shadow
        seen = self.stands.in_view(view, sight, 1.0, math.inf if shadow else 1.0)
        if shadow and not quality.level:
            seen = seen[sight.camera.sees_shadows(self._centers[seen], self._radii[seen])]
        if not len(seen):
            return
        culled = in_software and not shadow
        if seen is not self._seen:
            self._seen, self._count = seen, self._list(seen, sight.choosing(view), culled)
        listed = self._listed[: self._count]
        if culled:
            shown = visible_triangles(self._positions, listed, view.clip_from_world)
        else:
            shown = np.ones(len(listed), bool)
        _group(listed, self._tags, shown, ends := np.zeros(SCREENS + 1, int), self.indices)
        edges = [0, *ends.tolist()]
        for material in (SCREENS, *range(SCREENS)):
            if count := edges[material + 1] - edges[material]:
                yield material, 3 * edges[material], 3 * count

    def _list(self, seen: np.ndarray, view: View, culled: bool) -> int:
        quality, shadow = view.quality, view.shadow
        least = (_SHADOW_DETAIL_PIXELS if shadow else _DETAIL_PIXELS[quality.level]) * (3 if quality.lean else 1)
        screening = _SCREENING_PIXELS if culled and not quality.level else math.inf
        finest = 1 / view.texel if shadow else math.inf
        limits = float(view.pixel_scale), finest, least, screening, _LEAN_TEXTURED * quality.lean
        tables = self._centers, self._radii, self._starts, self._triangles, self._materials, self._areas
        return _list_triangles(seen, *tables, view.eye, limits, shadow, self._listed, self._tags)


@lean_kernel
def _list_triangles(
    pieces: np.ndarray,
    centers: np.ndarray,
    radii: np.ndarray,
    starts: np.ndarray,
    triangles: np.ndarray,
    materials: np.ndarray,
    areas: np.ndarray,
    eye: np.ndarray,
    limits: tuple[float, float, float, float, float],
    shadow: bool,
    listed: np.ndarray,
    tags: np.ndarray,
) -> int:
    """A row of `tags` is the material, and whether the triangle is a screen."""
    (pixel_scale, finest, least, screening, textured), count = limits, 0
    for piece in pieces:
        east, north, up = centers[piece, 0] - eye[0], centers[piece, 1] - eye[1], centers[piece, 2] - eye[2]
        pixels = min(pixel_scale / max(math.sqrt(east * east + north * north + up * up), 0.1), finest)
        details = (pixels * radii[piece] > 1) * (1 + (pixels > least) + (pixels > least * _TINY))
        for number in range(starts[3 * piece], starts[3 * piece + details]):
            if not (shadow and materials[number] == _JOINERY):  # windows and doors have wall behind them
                for corner in range(3):
                    listed[count, corner] = triangles[number, corner]
                tags[count, 0] = (
                    0 if shadow else materials[number] if pixels > textured else _FROM_AFAR[materials[number]]
                )
                tags[count, 1] = areas[number] * pixels**2 > screening
                count += 1
    return count


@lean_kernel
def _group(listed: np.ndarray, tags: np.ndarray, shown: np.ndarray, ends: np.ndarray, grouped: np.ndarray) -> None:
    """A counting sort by material. `ends` comes as zeros."""
    for number in range(len(listed)):
        ends[tags[number, 0]] += shown[number]
        ends[SCREENS] += shown[number] * tags[number, 1]
    start = 0
    for material in range(len(ends)):
        start, ends[material] = start + ends[material], start
    for number in range(len(listed)):
        for copy in range(shown[number] * (1 + tags[number, 1])):
            material = SCREENS if copy else int(tags[number, 0])
            for corner in range(3):
                grouped[ends[material], corner] = listed[number, corner]
            ends[material] += 1
