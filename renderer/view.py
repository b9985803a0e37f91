"""What a drawer is told about the pass that it draws."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import starmap
from typing import Any, Literal

import numpy as np

from geometry.transforms import lengths
from renderer.quality import Quality
from timelines.frame import Vector, changed

Stage = Literal["shadow", "opaque", "decal", "blended"]
Sphere = tuple[float, float, float, float]  # the center and the radius


@dataclass(frozen=True, eq=False)
class View:
    """One pass. Only `clip_from_world` and the culling follow a shadow pass's light; the rest is the camera's."""

    stage: Stage
    quality: Quality
    clip_from_world: np.ndarray  # (4, 4)
    eye: np.ndarray  # (3,)
    forward: Vector
    right: Vector
    up: Vector
    pixel_scale: float  # drawn pixels covered by one meter, one meter away
    sun: np.ndarray  # (3,), unit, toward the light that casts shadows
    uniforms: dict[str, Any]  # what the shared shader includes declare
    vehicles: list[Sphere]  # round each of the frame's, wherever its turret points
    size: tuple[int, int]  # of the whole picture, in drawn pixels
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
        for name in ("_plane_rows", "planes", "vehicle_depths"):
            vars(view).pop(name, None)
        return view

    # A few things at a time are worked out number by number, which is several times as quick as starting numpy.
    @cached_property
    def _plane_rows(self) -> list[tuple[float, float, float, float]]:
        (*rows, (east, north, up, shift)), planes = self.clip_from_world.tolist(), []
        for sign in (1, -1):
            for a, b, c, d in rows:
                x, y, z = east + sign * a, north + sign * b, up + sign * c
                length = math.hypot(x, y, z)
                planes.append((x / length, y / length, z / length, (shift + sign * d) / length))
        return planes

    @cached_property
    def planes(self) -> np.ndarray:
        """(6, 4): the frustum's planes, with unit normals that point inward."""
        return np.array(self._plane_rows)

    def depth_of(self, x: float, y: float, z: float, radius: float) -> float:
        """How far a sphere reaches into the frustum; negative for one that is outside."""
        return min([a * x + b * y + c * z + d for a, b, c, d in self._plane_rows]) + radius

    def pixels_at(self, points: Iterable[Sequence[float]]) -> list[float]:
        """To the meter, for the camera."""
        eye, scale = self.eye.tolist(), self.pixel_scale
        return [scale / max(math.dist(point[:3], eye), 0.1) for point in points]

    @cached_property
    def vehicle_depths(self) -> list[float]:
        return list(starmap(self.depth_of, self.vehicles))

    @cached_property
    def vehicle_pixels(self) -> list[float]:
        return self.pixels_at(self.vehicles)

    def sees(self, centers: np.ndarray, radii: np.ndarray | float) -> np.ndarray:
        """Which of many spheres, (N, 3), reach into the frustum."""
        return (centers @ self.planes[:, :3].T + self.planes[:, 3]).min(axis=-1) > -radii

    def sees_shadows(self, centers: np.ndarray, radii: np.ndarray) -> np.ndarray:
        """Which spheres that stand on the ground may cast a shadow into the frustum."""
        planes = self.planes
        reach = (1.6 * radii[:, None] + 6) / max(self.sun[2], 0.05)
        inside = centers @ planes[:, :3].T + planes[:, 3] + reach * np.maximum(-planes[:, :3] @ self.sun, 0)
        return inside.min(axis=1) > -radii

    def pixels_per_meter(self, centers: np.ndarray) -> np.ndarray:
        """As `pixels_at`, for many."""
        return self.pixel_scale / np.maximum(lengths(centers - self.eye), 0.1)
