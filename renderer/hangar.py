"""The light of the hangar: soft boxes that turn with the camera, so that every side is seen at its best."""

from collections.abc import Callable
from typing import Any

import numpy as np
from vispy import gloo

from renderer.drawer import Drawer, Material
from renderer.gpu import depth_texture, texture
from renderer.lighting import Lighting
from renderer.projection import basis_toward
from renderer.sampling import Sample
from renderer.shadows import LightBox, ShadowAtlas
from renderer.view import View
from timelines.frame import Frame

# Degrees to the right of the camera and above the floor, as the subject sees them.
KEY, OVERHEAD, RIM = (-58.0, 33.0), (160.0, 82.0), (128.0, 16.0)  # these cast shadows
FILL, KICKER = (48.0, 6.0), (-132.0, 14.0)
SHADOW_SIZES = (384, 768, 1024)  # by quality level


class Hangar:
    vignette = 0.0  # the room has its own, and false colors must match their legend

    def __init__(self) -> None:
        self.lighting = Lighting("hangar.frag", "hangar_backdrop.frag")
        self._atlas = ShadowAtlas(compare=False)
        # Blended materials take the hangar for a gray day with no haze and no shadows.
        self._daylight = {
            "sun_color": (0.9, 0.86, 0.8),
            "sun_bearing": (1.0, 0.0),
            "ambient_up": (0.5, 0.5, 0.52),
            "ambient_side": (0.25, 0.26, 0.28),
            "ambient_down": (0.1, 0.1, 0.1),
            "ambient_sunward": (0.0, 0.0, 0.0),
            "sky_table": texture(np.zeros((1, 1, 3), np.float32)),
            "haze_shape": (0.0, 0.0, 0.0),
            "mist_shape": (0.0, 1.0, 0.0),
            "shadow_atlas": depth_texture((1, 1), compare=True),
            "light_from_world": np.eye(4),
            "cascades": np.full((3, 4), 1e6),
            "shadow_layout": (1.0, 1.0, 1.0, 0.0),
            "night": 0.0,
            "wetness": 0.0,
            "snow_cover": 0.0,
            "snowfall": 0.0,
            "darkness": 0.0,
        }

    def sun(self, frame: Frame, sample: Sample) -> np.ndarray:
        return _toward(frame, *KEY)

    def uniforms(self, frame: Frame, view: View) -> dict[str, Any]:
        center, radius = _stage(view)
        return self._daylight | {
            "stage": (*center[:2], radius),
            "soft_boxes": [_toward(frame, *place) for place in (KEY, OVERHEAD, RIM, FILL, KICKER)],
        }

    def draw_shadows(self, frame: Frame, view: View, draw_opaque: Callable[[View], None]) -> dict[str, Any]:
        center, radius = _stage(view)
        bases = [basis_toward(_toward(frame, *place)) for place in (KEY, OVERHEAD, RIM)]
        boxes = [LightBox(axes, (axes @ center).tolist(), 2.2 * radius, 8 * radius) for axes in bases]
        return {
            "box_depths": self._atlas.draw(boxes, SHADOW_SIZES[view.quality.level], view, draw_opaque),
            "box_from_world": [box.clip_from_world for box in boxes],
            "box_size": (boxes[0].width, boxes[0].depth, 1 / SHADOW_SIZES[view.quality.level]),
        }


class HangarFloor(Drawer):
    def __init__(self) -> None:
        self._material = Material("hangar_floor.vert", "hangar_floor.frag")
        rim = np.linspace(0, 2 * np.pi, 129, dtype=np.float32)
        self._corners = gloo.VertexBuffer(np.insert(np.column_stack([np.cos(rim), np.sin(rim)]), 0, 0, axis=0))

    def draw_opaque(self, frame: Frame, view: View) -> None:
        if frame.map is None and not view.shadow:
            self._material.use(view, {"corner": self._corners}).draw("triangle_fan")


def _toward(frame: Frame, right: float, elevation: float) -> np.ndarray:
    # The camera's right is level even when it looks straight down, where its forward has no bearing.
    across = np.cross(frame.camera.forward, frame.camera.up)
    angle, rise = np.arctan2(across[1], across[0]) + np.radians(right - 90), np.radians(elevation)
    return np.array([np.cos(angle) * np.cos(rise), np.sin(angle) * np.cos(rise), np.sin(rise)])


def _stage(view: View) -> tuple[np.ndarray, float]:
    """A sphere around all the vehicles."""
    spheres = np.reshape(view.vehicles, (-1, 4))
    centers, radii = spheres[:, :3], spheres[:, 3]
    if not len(radii):
        return np.zeros(3), 5.0
    center = centers.mean(axis=0)
    return center, float((np.linalg.norm(centers - center, axis=1) + radii).max())
