"""Depth pictures of the scene as lights see it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter, mul
from typing import Any

import numpy as np

from renderer.gpu import Target, depth_texture, set_viewport
from renderer.projection import basis_toward
from renderer.view import View
from timelines.frame import Frame, Vector

Sphere = tuple[list[float], float]

SUN_DEPTH = 2400.0  # meters along the light, half of it on each side of the eye
SUBJECT_PIXELS = 40  # a vehicle whose radius covers fewer does not earn the finest cascade


@dataclass(frozen=True, eq=False)
class LightBox:
    """What one depth picture covers."""

    axes: tuple[Vector, Vector, Vector]  # across, up, and toward the light
    center: Sequence[float]  # along those axes
    width: float
    depth: float

    @cached_property
    def clip_from_world(self) -> np.ndarray:
        along = zip(self.axes, self.center, (2 / self.width, 2 / self.width, -2 / self.depth), strict=True)
        rows = [(x * by, y * by, z * by, -middle * by) for (x, y, z), middle, by in along]
        return np.array([*rows, (0.0, 0.0, 0.0, 1.0)])


class ShadowAtlas:
    """Square depth pictures side by side in one texture."""

    def __init__(self, *, compare: bool) -> None:
        self._compare = compare
        self._target: Target | None = None

    def draw(self, boxes: Sequence[LightBox], size: int, view: View, draw_opaque: Callable[[View], None]) -> Any:
        """Draw the scene into each box, and give the texture."""
        whole = size * len(boxes), size
        if self._target is None or self._target.size != whole:
            self._target = Target(whole, depth=depth_texture(whole, compare=self._compare))
        self._target.clear()
        for index, box in enumerate(boxes):
            set_viewport(index * size, 0, size, size)
            draw_opaque(view.from_light(box.clip_from_world, box.width / size))
        return self._target.depth


def sun_cascades(frame: Frame, view: View) -> list[LightBox]:
    """Finest first: one on the vehicle that is largest on screen, then ever longer stretches of the frustum."""
    axes, eye = basis_toward(view.sun), view.eye.tolist()
    spread = math.hypot(*view.size) / 2 / view.pixel_scale
    # From the air, or through a long lens, nothing is near: the cascades start where there is something to shade.
    start = _ground_range(frame, view)
    stretch = max(1.0, 0.35 / spread) ** 0.7

    def around(near: float, far: float) -> Sphere:
        middle = min(far, (near + far) / 2 * (1 + spread**2 / 2))
        center = [place + way * middle for place, way in zip(eye, view.forward, strict=True)]
        return center, max(middle - near, math.hypot(far - middle, far * spread * 0.8))

    spheres = [around(start, start * 2 + reach * stretch) for reach in view.quality.shadow_reach]
    if not view.quality.lean:
        spheres.insert(0, _subject(view) or around(start, start * 1.5 + 14 * stretch))
    boxes = []
    for center, radius in spheres:
        # Widths come in steps and centers in whole texels, so that edges hold still while the camera moves.
        width = 2 ** (math.ceil(4 * math.log2(2.1 * radius)) / 4)
        texel = width / view.quality.shadow_size
        across, up, toward = (sum(map(mul, *pair)) for pair in zip(axes, (center, center, eye), strict=True))
        place = round(across / texel) * texel, round(up / texel) * texel, round(toward)
        boxes.append(LightBox(axes, place, float(width), SUN_DEPTH))
    return boxes


def cascade_uniforms(boxes: Sequence[LightBox], size: int) -> dict[str, Any]:
    """What shadow.glsl declares, but for the atlas."""
    (across, up, _), (x, y, z, shift) = boxes[0].axes, boxes[0].clip_from_world[2].tolist()
    light_from_world = [*across, 0.0, *up, 0.0, x / 2, y / 2, z / 2, shift / 2 + 0.5, 0.0, 0.0, 0.0, 1.0]
    cascades = [part for index, box in enumerate(boxes) for part in (*box.center[:2], 1 / box.width, index + 0.5)]
    cascades += cascades[-4:] * (3 - len(boxes))
    return {
        "light_from_world": light_from_world,
        "cascades": cascades,
        "shadow_layout": (1 / len(boxes), 1 / size, 1 / SUN_DEPTH, 0),
    }


def _subject(view: View) -> Sphere | None:
    sized = zip(view.vehicles, view.vehicle_pixels, view.vehicle_depths, strict=True)
    shown = [(pixels * sphere[3], sphere) for sphere, pixels, depth in sized if depth > 0.3 * sphere[3]]
    pixels, (*center, radius) = max(shown, key=itemgetter(0), default=(0.0, (0.0,)))
    return (center, radius * 1.15) if pixels >= SUBJECT_PIXELS * view.quality.scale else None


def _ground_range(frame: Frame, view: View) -> float:
    """About how far away the nearest ground in the picture is."""
    assert frame.map is not None
    x, y, z = view.eye.tolist()
    return max(0.0, z - frame.map.height(x, y) - 12.0)
