"""What a drawer is told about the pass that it draws."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np

from geometry.transforms import lengths
from renderer.quality import Quality
from timelines.frame import changed

Stage = Literal["shadow", "opaque", "decal", "blended"]
Spheres = tuple[np.ndarray, np.ndarray]  # centers (N, 3) and radii (N,)


@dataclass(frozen=True, eq=False)
class View:
    """One pass. Only `clip_from_world` and the culling follow a shadow pass's light; the rest is the camera's."""

    stage: Stage
    quality: Quality
    clip_from_world: np.ndarray  # (4, 4)
    eye: np.ndarray  # (3,)
    forward: np.ndarray  # (3,)
    right: np.ndarray  # (3,)
    up: np.ndarray  # (3,)
    pixel_scale: float  # drawn pixels covered by one meter, one meter away
    sun: np.ndarray  # (3,), unit, toward the light that casts shadows
    uniforms: dict[str, Any]  # what the shared shader includes declare
    vehicles: Spheres  # round each of the frame's, wherever its turret points
    texel: float = 0.0  # meters across one texel of a shadow pass

    @property
    def shadow(self) -> bool:
        return self.stage == "shadow"

    def at_stage(self, stage: Stage) -> "View":
        """As `replace`, but it keeps what has been worked out."""
        return changed(self, stage=stage)

    def from_light(self, clip_from_world: np.ndarray, texel: float) -> "View":
        uniforms = self.uniforms | {"clip_from_world": clip_from_world}
        view = changed(self, stage="shadow", clip_from_world=clip_from_world, uniforms=uniforms, texel=texel)
        for name in ("planes", "vehicle_depths"):
            vars(view).pop(name, None)
        return view

    @cached_property
    def planes(self) -> np.ndarray:
        """(6, 4): the frustum's planes, with unit normals that point inward."""
        (*rows, (east, north, up, shift)), planes = self.clip_from_world.tolist(), []
        for sign in (1, -1):  # number by number, which for so few is the quicker
            for a, b, c, d in rows:
                x, y, z = east + sign * a, north + sign * b, up + sign * c
                length = math.hypot(x, y, z)
                planes += x / length, y / length, z / length, (shift + sign * d) / length
        return np.array(planes).reshape(6, 4)

    @cached_property
    def vehicle_depths(self) -> list[float]:
        """How far inside the frustum each vehicle's sphere reaches; negative for one that is outside."""
        centers, radii = self.vehicles
        depths: list[float] = (self._inside(centers) + radii).tolist()
        return depths

    @cached_property
    def vehicle_pixels(self) -> list[float]:
        """As `pixels_per_meter` in a pass that is not a shadow's."""
        eye, scale = self.eye.tolist(), self.pixel_scale
        return [scale / max(math.dist(center, eye), 0.1) for center in self.vehicles[0].tolist()]

    def _inside(self, points: np.ndarray) -> np.ndarray:
        return np.minimum.reduce(points.dot(self.planes[:, :3].T) + self.planes[:, 3], -1)

    def sees(self, centers: np.ndarray, radii: np.ndarray | float) -> np.ndarray:
        """Which of the spheres, (N, 3) or (3,), reach into the frustum."""
        return self._inside(centers) > -radii

    def sees_shadows(self, centers: np.ndarray, radii: np.ndarray) -> np.ndarray:
        """Which spheres that stand on the ground may cast a shadow into the frustum."""
        planes = self.planes
        reach = (1.6 * radii[:, None] + 6) / max(self.sun[2], 0.05)
        inside = centers @ planes[:, :3].T + planes[:, 3] + reach * np.maximum(-planes[:, :3] @ self.sun, 0)
        return inside.min(axis=1) > -radii

    def pixels_per_meter(self, centers: np.ndarray) -> np.ndarray:
        """How finely things at `centers` are drawn, for choosing a level of detail. Texels, in a coarse shadow pass."""
        pixels = self.pixel_scale / np.maximum(lengths(centers - self.eye), 0.1)
        return np.minimum(pixels, 1 / self.texel) if self.shadow else pixels
