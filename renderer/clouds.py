"""Clouds, marched once into a panorama that every frame under the same sky then reads."""

import math
import zlib
from typing import Any

import numpy as np
from OpenGL import GL
from vispy import gloo

from renderer.atmosphere import Daylight
from renderer.gpu import ScreenPass, Target, blank_texture, only_within, texture
from renderer.noise import spectral_noise
from renderer.view import View
from timelines.frame import Frame

MIRROR_SIZE = (192, 192)  # the whole sky, for reflections
COLUMNS, ROWS = 32, 8  # of panorama tiles, each marched when a camera first looks at it
_TILES_AHEAD = 4  # that a lean picture marches besides
SWAY = 0.15  # radians; the panorama drifts by turning, but not so far that its light leaves the sun


class Clouds:
    def __init__(self) -> None:
        self._march, self._mirror_pass = ScreenPass("cloud_march.frag"), ScreenPass("sky_mirror.frag")
        plan = np.stack([spectral_noise(seed, 256, *band) for seed, band in ((3, (9, 60, 1.6)), (8, (2, 70, 1.5)))], -1)
        self._shapes = {
            "cloud_plan": texture(plan.astype(np.float32), repeat=True),
            "cloud_billows": gloo.Texture3D(
                _billows(64)[..., None], format="red", internalformat="r32f", interpolation="linear", wrapping="repeat"
            ),
        }
        self._mirror = Target(MIRROR_SIZE, blank_texture(MIRROR_SIZE, smooth=True))
        self._small = _panorama((256, 48))
        self._large = self._small
        self._made_for: tuple[Daylight, tuple[int, int], int] | None = None
        self._marched, self._complete = np.zeros((ROWS, COLUMNS), bool), False

    def uniforms(self, frame: Frame, view: View, light: Daylight, sky: dict[str, Any]) -> dict[str, Any]:
        assert frame.map is not None
        seed = zlib.crc32(frame.map.id.encode())  # each map has clouds of its own
        size = _panorama_size(view)
        if self._made_for != (light, size, seed):
            self._made_for = None  # until both are drawn, since a picture may be abandoned after any draw
            self._marched[:] = self._complete = False
            values = self._values(view, light, sky, seed)
            if self._large.size != size:
                self._large = _panorama(size)
            self._small.bind()
            self._march.draw(values)
            self._mirror.bind()
            self._mirror_pass.draw(values | {"cloud_panorama": self._small.color, "cloud_turn": 0.0})
            self._made_for = light, size, seed

        turn = SWAY * math.sin(frame.time * math.hypot(*frame.sky.wind) * 6e-4 / SWAY) / math.tau
        if not self._complete:
            missing = _tiles_in(view, turn) & ~self._marched
            if view.quality.lean:  # a player will soon look all round, and is better off waiting a little at a time
                missing.flat[np.flatnonzero(~self._marched)[:_TILES_AHEAD]] = True
            if missing.any():
                self._march_tiles(missing, self._values(view, light, sky, seed))
        return self._shapes | {
            "cloud_panorama": self._large.color,
            "cloud_turn": turn,
            "sky_mirror": self._mirror.color,
        }

    def _values(self, view: View, light: Daylight, sky: dict[str, Any], seed: int) -> dict[str, Any]:
        own = {"cloud_cover": light.weather.cover, "cirrus": light.weather.cirrus}
        return view.uniforms | sky | self._shapes | own | {"cloud_start": (seed % 97 / 97, seed % 89 / 89)}

    def _march_tiles(self, tiles: np.ndarray, values: dict[str, Any]) -> None:
        self._large.bind()
        width, height = self._large.size[0] // COLUMNS, self._large.size[1] // ROWS
        for row, column in np.argwhere(tiles).tolist():
            with only_within(column * width, row * height, width, height):
                self._march.draw(values)
        self._marched |= tiles
        self._complete = bool(self._marched.all())


def _panorama_size(view: View) -> tuple[int, int]:
    """It follows the picture's size and not the lens, so that clouds keep their look through a zoom."""
    pixels = (1.5 if view.quality.name == "best" else 1.0) * 16 / 9 / view.uniforms["pixel_size"][1]
    steps = 2 if view.quality.lean else min(max(round(pixels / 240), 2), 12)
    return 512 * steps, 96 * steps


def _panorama(size: tuple[int, int]) -> Target:
    colors = blank_texture(size, GL.GL_RGBA16, smooth=True)
    colors.wrapping = "repeat", "clamp_to_edge"
    return Target(size, colors)


def _tile_directions() -> np.ndarray:
    """(3, 9 * ROWS * COLUMNS): the corners, edges and middle of each tile, as panorama.glsl lays them out."""
    steps = np.array([(across, up) for across in (0, 0.5, 1) for up in (0, 0.5, 1)])
    bearing = ((np.arange(COLUMNS)[None, :, None] + steps[:, 0]) / COLUMNS - 0.5) * 2 * np.pi
    v = (np.arange(ROWS)[:, None, None] + steps[:, 1]) / ROWS
    elevation = 2 * np.arctan(0.6 * v / (1.6 - v))
    level = np.cos(elevation)
    directions = np.broadcast_arrays(level * np.sin(bearing), level * np.cos(bearing), np.sin(elevation))
    return np.moveaxis(np.array(directions), 3, 1).reshape(3, -1)


TILE_DIRECTIONS = _tile_directions()


def _tiles_in(view: View, turn: float) -> np.ndarray:
    """(ROWS, COLUMNS): the tiles that are not wholly beyond one side of the frustum."""
    cosine, sine = math.cos(math.tau * turn), math.sin(math.tau * turn)
    normals = view.planes[:5, :3] @ np.array([[cosine, -sine, 0], [sine, cosine, 0], [0, 0, 1]])
    return ((normals @ TILE_DIRECTIONS).reshape(5, -1, ROWS, COLUMNS).max(axis=1) > -0.02).all(axis=0)


def _billows(size: int) -> np.ndarray:
    """A tileable cube of lumps upon lumps, of unit deviation."""
    coarse, fine = _cell_distances(size, 4), _cell_distances(size // 2, 4)
    lumps = coarse + 0.55 * np.tile(fine, (2, 2, 2)) + 0.3 * np.tile(_cell_distances(size // 2, 8), (2, 2, 2))
    return (lumps - lumps.mean()) / lumps.std()


def _cell_distances(size: int, cells: int) -> np.ndarray:
    """A tileable cube of the distance to the nearest of some scattered points (Worley noise), in cells."""
    points = np.random.default_rng(size + cells).random((cells, cells, cells, 3), np.float32)
    per_cell = size // cells
    within = (np.arange(per_cell, dtype=np.float32) + 0.5) / per_cell
    nearest = np.full((cells, per_cell) * 3, 9, np.float32)
    for shift in np.ndindex(3, 3, 3):
        offset = np.array(shift) - 1
        near = (np.roll(points, -offset, axis=(0, 1, 2)) + offset.astype(np.float32))[:, None, :, None, :, None]
        squared = (
            (near[..., 0] - within[:, None, None, None, None]) ** 2
            + (near[..., 1] - within[:, None, None]) ** 2
            + (near[..., 2] - within) ** 2
        )
        np.minimum(nearest, squared, out=nearest)
    return np.sqrt(nearest).reshape(size, size, size)
