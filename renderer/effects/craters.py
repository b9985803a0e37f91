"""Shell holes. The rim is a mound on the land, which is not dug: crater.frag traces the bowl inside it."""

import math
from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from maps.grid import lattice_triangles
from maps.model import MapModel
from renderer.drawer import Material
from renderer.effects.formulas.assembly import Rows
from renderer.effects.givens import Effect, ground_of, in_sight, is_water, pixels_per_meter
from renderer.gpu import columns
from renderer.view import View
from timelines.frame import Frame

RADIUS = 2.0  # meters to the crest of the rim, at size 1
RIM, DEPTH = 0.15, 0.5  # in radii
MAX_CLEARINGS = 8
_SMALLEST = 3.0  # pixels in radius, under which the scorch alone shows it
_RINGS = np.array([0, math.sqrt(DEPTH / (RIM + DEPTH)), 0.95, 1.03, 1.14, 1.3, 1.5, 1.9])
_LIFTS = np.array([0.012, 0.012, 0.6 * RIM, RIM, 0.85 * RIM, 0.45 * RIM, 0.16 * RIM, 0.0])
_SECTORS, _CLODS = 30, 46
_CLOD = np.array([(1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0), (0, 0, 1.1)])
_CLOD_FACES = np.array([0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4])
WIDTH = 8  # its middle, its radius, which of the shapes it has, and the color of its soil


def in_view(out: Rows, crater: Effect) -> None:
    center, radius = crater.position.at_height(crater.ground), RADIUS * crater.size
    shows = (pixels_per_meter(center) * radius > _SMALLEST) * in_sight(center, 4 * radius)
    out.when(shows * (1 - is_water(crater.surface))).add(
        center, radius, crater.seed % 8, ground_of(crater.surface).clods
    )


def clearings(frame: Frame) -> np.ndarray:
    """(MAX_CLEARINGS, 3): x, y and radius of the nearest places where craters have left no grass."""
    craters = (each for each in frame.effects if each.kind == "crater" and each.surface != "water")
    nearest = sorted(craters, key=lambda crater: math.dist(crater.position, frame.camera.position))
    rows = [(*crater.position[:2], 1.55 * RADIUS * crater.size) for crater in nearest]
    return np.array([*rows, *[(0, 0, 0)] * MAX_CLEARINGS][:MAX_CLEARINGS])


class Craters:
    def __init__(self) -> None:
        self._material = Material("effects/crater.vert", "effects/crater.frag", defines={"RIM": RIM, "DEPTH": DEPTH})
        self._shown: object = None
        self._mesh: Mapping[str, object] = {}

    def prepare(self, craters: np.ndarray | None, land: MapModel | None) -> None:
        """The mesh is kept for as long as the same ones are in view."""
        if (shown := None if craters is None else (land, craters.tobytes())) != self._shown:
            self._shown, self._mesh = shown, {}
            if craters is not None and len(craters):
                rows = np.concatenate([_placed(crater, land) for crater in craters])
                self._mesh = columns(rows, {"point": slice(0, 4), "local": slice(4, 8), "soil": slice(8, 12)})

    def draw(self, view: View) -> None:
        if self._mesh and not (view.shadow and view.quality.lean):
            self._material.use(view, self._mesh).draw("triangles")


def _placed(crater: np.ndarray, land: MapModel | None) -> np.ndarray:
    x, y, z, radius, shape, *soil = crater.tolist()
    rows = _unit_crater(int(shape)).copy()
    rows[:, :3] *= radius
    rows[:, :2] += x, y
    rows[:, 2] += land.height(rows[:, 0], rows[:, 1]) if land else z
    rows[:, 8:] = *soil, radius
    return rows


@lru_cache(8)
def _unit_crater(seed: int) -> np.ndarray:
    """Triangles, as rows of the attributes of crater.vert, with the soil left empty."""
    turns = np.linspace(0, math.tau, _SECTORS + 1)
    stream = np.random.default_rng(seed)
    waves = [
        np.sin(np.outer(turns, orders) + stream.uniform(0, 7, 4)).mean(axis=1)
        for orders in ([2, 3, 5, 8], [3, 4, 7, 11])
    ]
    outward = np.column_stack([np.cos(turns), np.sin(turns)])[::-1]
    rim = np.zeros((len(_RINGS), _SECTORS + 1, 12), np.float32)
    rim[..., 4:6] = _RINGS[:, None, None] * outward
    rim[..., :2] = rim[..., 4:6] * (1 + 0.16 * waves[0][:, None])
    rim[..., 2] = _LIFTS[:, None] * (1 + 0.8 * waves[1] * (_RINGS[:, None] > 0.9))
    rim[..., 6:8] = np.gradient(_LIFTS, _RINGS)[:, None, None] * outward

    far, large, around = stream.random((3, _CLODS, 1))
    reach, size = 0.98 + 1.5 * far**2, 0.025 + 0.075 * large**3
    places = np.hstack(
        [
            np.cos(around * math.tau) * reach,
            np.sin(around * math.tau) * reach,
            np.interp(reach, _RINGS, _LIFTS) * 0.7,
        ]
    )
    shapes = _CLOD + stream.uniform(-0.4, 0.4, (_CLODS, 5, 3))
    clods = np.zeros((_CLODS, 5, 12), np.float32)
    clods[..., :3], clods[..., 3] = places[:, None] + shapes * size[:, None], 1
    clods[..., 4:6], clods[..., 6:8] = clods[..., :2], -1.3 * shapes[..., :2]
    faces = lattice_triangles(len(_RINGS), _SECTORS + 1).ravel()
    return np.concatenate([rim.reshape(-1, 12)[faces], clods[:, _CLOD_FACES].reshape(-1, 12)])
