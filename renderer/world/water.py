"""Water, blended over its bed. It mirrors the sky and, above draft quality, the banks, buildings and vehicles."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from OpenGL import GL

from geometry.colors import decode
from maps.model import MapModel
from renderer.drawer import Material
from renderer.gpu import (
    Target,
    bind_framebuffer,
    blank_texture,
    depth_texture,
    packed,
    set_viewport,
    texture,
    viewport_size,
)
from renderer.view import View
from renderer.world.assets import assets
from renderer.world.buffers import CORNERS, attributes, indices, quad_indices
from renderer.world.skyline import Sight
from renderer.world.stands import Stands

_TILE = 8  # cells across one quad of the surface
_STAND = 400.0  # meters
_MIRROR_SCALE = 0.5
_SEA_REACH = 3.2  # times as far as the land
_FEWEST_PADDIES = 0.02  # the share of a map under shallow water at which it is worth a pass to mirror hills in it
_OVER_ICE = 0.1  # meters


class Water:
    def __init__(self) -> None:
        self._materials = {
            kind: Material("world/water.vert", "world/water.frag", two_sided=True, defines={"SEA": sea, "FROZEN": ice})
            for kind, sea, ice in (("still", 0, 0), ("sea", 1, 0), ("ice", 0, 1))
        }
        self._paddies = Material("world/paddies.vert", "world/paddies.frag", two_sided=True)
        self._screen = attributes(corner=CORNERS), indices(quad_indices(1))
        self._ripples = texture(assets()["ripples"], repeat=True, mipmaps=True)
        self._mirror: Target | None = None
        self._seen: np.ndarray | None = None

    def load(self, model: MapModel) -> None:
        frozen = any(sheet.cover[..., 2].any() for sheet in model.sheets)
        self._material = self._materials["ice" if frozen else "sea" if model.swell else "still"]
        self._flooded = np.mean(model.sheets[0].shallows > 127) > _FEWEST_PADDIES
        tiles, hole = [], -1.0
        for sheet in model.sheets:
            wet = sheet.heights < model.water_level + 0.3
            count, width = sheet.grid.cells // _TILE, sheet.grid.cell * _TILE
            nodes = np.argwhere(wet[:-1, :-1].reshape(count, _TILE, count, _TILE).any(axis=(1, 3)))[:, ::-1]
            corners = (nodes[:, None] + CORNERS) * width - sheet.half
            tiles.append(corners[np.abs(corners).max(axis=(1, 2), initial=0) > hole])
            hole = sheet.half
        corners = np.concatenate(tiles)
        if not frozen:  # a sea that reaches the end of the land runs on to the true horizon
            corners *= np.where(np.abs(corners).max(axis=2, keepdims=True) >= hole, _SEA_REACH, 1)
        self._level = model.water_level
        self._corners = np.concatenate(
            [corners, np.full((len(corners), 4, 1), self._level + _OVER_ICE * frozen)], axis=2
        )
        middles, radii = self._corners.mean(axis=1), np.linalg.norm(corners[:, 2] - corners[:, 0], axis=1) / 2
        self._stands = Stands(middles, radii, middles[:, 2], radii, _STAND)
        sea = {"swell": model.swell, "murkiness": 1 / model.water_clarity, "ripple_tile": self._ripples}
        self._values = packed(sea | {"water_color": decode(model.water_color / 255)})
        self._values |= attributes(position=self._corners.reshape(-1, 3)) if len(corners) else {}
        self._triangles = quad_indices(len(corners)).reshape(-1, 6)

    def draw(self, view: View, sight: Sight, draw_world: Callable[[View], None]) -> None:
        if self._flooded and view.quality.level:
            self._paddies.use(view, self._screen[0]).draw("triangles", self._screen[1])
        seen = self._stands.in_view(view, sight, least_pixels=1e-6)
        if not len(seen) or view.eye[2] <= self._level:
            return
        uniforms = self._values
        if view.quality.level:
            uniforms = uniforms | self._reflect(view, self._corners[seen].reshape(-1, 3), draw_world)
        if seen is not self._seen:
            self._seen, self._drawn = seen, self._triangles.take(seen, axis=0)
        self._material.use(view, uniforms).draw("triangles", self._drawn)

    def _reflect(self, view: View, corners: np.ndarray, draw_world: Callable[[View], None]) -> dict[str, Any]:
        """Draw the world's surfaces upside down, only in the rows of the picture that show water."""
        framebuffer, size = int(GL.glGetIntegerv(GL.GL_FRAMEBUFFER_BINDING)), viewport_size()
        width, height = (max(1, round(pixels * _MIRROR_SCALE)) for pixels in size)
        if self._mirror is None or self._mirror.size != (width, height):
            layers = (blank_texture((width, height), smooth=True) for _ in range(3))
            self._mirror = Target((width, height), *layers, depth=depth_texture((width, height)))
        _, y, _, w = view.clip_from_world @ np.column_stack([corners, np.ones(len(corners))]).T
        rows = (0.5 + 0.5 * y / np.maximum(w, 1e-3)) * height
        first = int(np.clip(rows.min() - 6, 0, height - 1))
        last = int(np.clip(rows.max() + 6, first + 1, height))

        mirror = np.diag([1.0, 1.0, -1.0, 1.0])
        mirror[2, 3] = 2 * self._level
        clip = view.clip_from_world @ mirror
        clip[0] *= -1  # a second reflection, so that triangles keep their winding
        clip[1] = (clip[1] * height - clip[3] * (first + last - height)) / (last - first)
        clip[2] = 0.2 * np.array([0, 0, 1, -self._level]) - clip[3]  # the near plane is the water's surface
        eye = mirror[:3] @ (*view.eye, 1)
        pixel_scale = view.pixel_scale * _MIRROR_SCALE * 0.5
        uniforms = view.uniforms | {"clip_from_world": clip, "eye": eye, "pixel_scale": pixel_scale}
        self._mirror.clear()
        set_viewport(0, first, width, last - first)
        draw_world(
            replace(view, stage="opaque", clip_from_world=clip, eye=eye, pixel_scale=pixel_scale, uniforms=uniforms)
        )
        bind_framebuffer(framebuffer, size)
        return dict(zip(("mirror_albedo", "mirror_normal", "mirror_light"), self._mirror.colors, strict=True))
