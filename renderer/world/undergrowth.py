"""Grass, flowers and stones around the camera.

One tile of scattered places is repeated over the ground. A tile far from the eye draws only the first of them, and
each shrinks away before it is dropped, so that nothing pops.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from vispy import gloo

from geometry.colors import decode
from maps.colors import srgb
from maps.crops import PLANT_NUMBERS, PLANTS
from maps.model import MapModel
from renderer.drawer import Material
from renderer.gpu import per_instance, texture
from renderer.view import View
from renderer.world.assets import assets
from renderer.world.buffers import CORNERS, Attributes, attributes, indices, quad_indices
from renderer.world.strips import ASPECT
from timelines.frame import Frame

TILE = 4.0  # meters
MAX_PRESSED = 4  # vehicles that flatten the grass under them
_TUFTS = 384
_STONES = 48
# By quality: their density; meters at 1080p beyond which they thin faster; and how many times farther any are drawn.
_REACH = ((0.23, 9.0, 4.0), (1.55, 18.0, 6.0), (2.8, 28.0, 6.0))
_NAMED = ("seeding", "daisies", "poppies", "tussock", "ferns", "litter")  # plants that the shaders know
_TALL = 0.68  # meters; such a crop is drawn farther out than grass
_TALL_REACH = ((3.0, 0.0104), (1.8, 0.02), (1.8, 0.04))  # by quality: how many times farther, and its least density
_GLANCE = 1.5  # seen from a low eye, fewer tufts hide the ground: all are needed only within this many eye heights


@dataclass(frozen=True, eq=False)
class Scatter:
    material: Material
    mesh: Attributes
    prefixes: dict[int, gloo.IndexBuffer]  # the triangles of the first so many, fewest first
    reach: float  # as a share of the grass's


class Undergrowth:
    def __init__(self) -> None:
        rng = np.random.default_rng(3)
        tufts = attributes(corner=np.tile(CORNERS, (_TUFTS, 1)), **_places(rng, _TUFTS, 4))
        lumps, faces = _lumps(rng)
        stones = attributes(lump=lumps.reshape(-1, 3), **_places(rng, _STONES, lumps.shape[1]))
        stone_faces = lumps.shape[1] * np.arange(_STONES)[:, None] + faces.ravel()
        defines = {"PLANTS": len(PLANTS), "ASPECT": float(ASPECT), "TALL": _TALL}
        defines |= {name.upper(): float(PLANT_NUMBERS[name]) for name in _NAMED}
        self._atlas = texture(assets()["plants"], repeat=True, mipmaps=True)
        self._scatters = (
            Scatter(
                Material("world/grass.vert", "world/grass.frag", two_sided=True, cutout=True, defines=defines),
                tufts,
                {count: indices(quad_indices(count)) for count in (4, 8, 16, 32, 64, 128, 224, _TUFTS)},
                1.0,
            ),
            Scatter(
                Material("world/stones.vert", "world/stones.frag", defines=defines),
                stones,
                {count: indices(stone_faces[:count]) for count in (3, 12, _STONES)},
                0.45,
            ),
        )

    def load(self, model: MapModel) -> None:
        plants, late = PLANTS.values(), model.season in ("autumn", "winter")
        leaves = [(late and plant.autumn) or plant.leaves for plant in plants]
        table = [
            [(plant.height, plant.share, plant.rows, plant.lies) for plant in plants],
            [(*_linear(color or "#000000"), color is not None) for color in leaves],
            [(*_linear(plant.petals), plant.sown) for plant in plants],
        ]
        self._plants = {
            "plant_atlas": self._atlas,
            "flower_map": texture(model.flowers),
            "plant_map": texture(model.crops, smooth=False),
            "plant_table": texture(np.array(table, np.float32), smooth=False),
        }
        self._tall = np.array([plant.height >= _TALL for plant in plants])[model.crops]

    def draw(self, frame: Frame, model: MapModel, view: View, uniforms: dict[str, Any]) -> None:
        share, full, times = _REACH[view.quality.level]
        full *= float(np.clip(view.pixel_scale / view.quality.scale / 1484, 0.4, 9.0)) ** 0.6
        farther, least = tall_crops = _TALL_REACH[view.quality.level]
        span = np.arange(-(tiles := np.ceil(full * times * farther / TILE)), tiles + 1)
        corners = (np.stack(np.meshgrid(span, span), axis=-1).reshape(-1, 2) + view.eye[:2] // TILE) * TILE
        sheet = model.sheets[0]
        corners = corners[np.abs(corners + TILE / 2).max(axis=1) < sheet.half]
        tall = sheet.grid.nearest(self._tall, *(corners + TILE / 2).T)
        wanted = tall | (np.abs(corners - view.eye[:2]).max(axis=1) < full * times + TILE)
        corners, tall = corners[wanted], tall[wanted]
        centers = np.column_stack([corners + TILE / 2, sheet.grid.nearest(sheet.heights, *(corners + TILE / 2).T)])
        seen = view.sees(centers, TILE * 0.71 + 2)
        distance = np.maximum(np.linalg.norm(centers[seen] - view.eye, axis=1) - TILE * 0.75, 0.1)
        order = np.argsort(distance, kind="stable")
        corners, distance, tall = corners[seen][order], distance[order], tall[seen][order]
        steep = _GLANCE * (max(view.eye[2] - model.height(view.eye[0], view.eye[1]), 0.0) + 0.9)
        uniforms = uniforms | self._plants | {"pressed": _footprints(frame, view), "water_level": model.water_level}
        for scatter in self._scatters[: 2 if view.quality.level else 1]:
            counts, reach = list(scatter.prefixes), full * scatter.reach
            standing = tall & (scatter is self._scatters[0])
            kept = (share * np.minimum(steep / distance, 1) * np.minimum(reach / distance, 1)).clip(least * standing, 1)
            within = distance < reach * times * scatter.reach * np.where(standing, farther, 1)
            rank = np.where(within, np.searchsorted(counts, counts[-1] * kept), -1)
            for index in np.unique(rank[rank >= 0])[::-1]:
                tiles = {"tile": per_instance(corners[rank == index])}
                program = scatter.material.use(view, uniforms | scatter.mesh | tiles)
                program["thinning"] = reach, share, reach * times * scatter.reach, steep
                program["tall_crops"] = tall_crops
                program.draw("triangles", scatter.prefixes[counts[index]])


def _linear(color: str) -> np.ndarray:
    return decode(np.array(srgb(color)))


def _places(rng: np.random.Generator, count: int, vertices: int) -> dict[str, np.ndarray]:
    """Every prefix of the places covers the tile evenly: they follow the R2 sequence, jittered."""
    spread = np.outer(np.arange(count), (0.7548777, 0.5698403)) + rng.normal(0, 0.02, (count, 2))
    places = np.column_stack([spread % 1, (np.arange(count) + 0.5) / count])
    return {"place": places.repeat(vertices, axis=0), "dice": rng.random((count, 4)).repeat(vertices, axis=0)}


def _lumps(rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Stones as two uneven rings of five and a top."""
    angles = np.r_[np.arange(5), np.arange(5) + 0.5, 0] * 2 * np.pi / 5
    radii, rises = np.repeat((1.0, 0.72, 0.0), (5, 5, 1)), np.repeat((-0.1, 0.5, 0.68), (5, 5, 1))
    shape = np.column_stack([radii * np.cos(angles), radii * np.sin(angles), rises])
    ring = np.arange(5)
    after = (ring + 1) % 5
    faces = np.column_stack([ring, after, ring + 5, after, after + 5, ring + 5, ring + 5, after + 5, ring * 0 + 10])
    return (shape + rng.normal(0, 0.1, (_STONES, 11, 3))) * rng.uniform(0.7, 1.3, (_STONES, 1, 3)), faces


def _footprints(frame: Frame, view: View) -> np.ndarray:
    """For the nearest vehicles, two rows each that take a world x, y, 1 to -1..1 across and along the hull."""
    rows = np.tile((0.0, 0.0, 9.0), (2 * MAX_PRESSED, 1))
    nearest = sorted(frame.vehicles, key=lambda vehicle: np.linalg.norm(vehicle.world_from_hull[:3, 3] - view.eye))
    for index, vehicle in enumerate(nearest[:MAX_PRESSED]):
        low = vehicle.model.bounds[0]
        halves = np.array([-low[0], min(-low[1], -low[0] * 2.1)])
        axes = vehicle.world_from_hull[:2, :2].T / halves[:, None]
        rows[2 * index : 2 * index + 2] = np.column_stack([axes, -axes @ vehicle.world_from_hull[:2, 3]])
    return rows
