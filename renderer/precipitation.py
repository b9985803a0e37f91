"""Falling rain and snow."""

import numpy as np
from vispy import gloo

from renderer.drawer import Drawer, Material
from renderer.view import View
from renderer.weather import WEATHERS
from timelines.frame import Frame

DROPS = 12000


class Precipitation(Drawer):
    """One box of drops repeats through the world; the copy of each drop that is nearest the camera is drawn."""

    def __init__(self) -> None:
        self._material = Material("precipitation.vert", "precipitation.frag")
        drops = np.random.default_rng(0).random((DROPS, 4), np.float32)
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32)
        self._buffers = {
            "drop": gloo.VertexBuffer(np.repeat(drops, 4, axis=0)),
            "corner": gloo.VertexBuffer(np.tile(corners, (DROPS, 1))),
        }
        self._indices = gloo.IndexBuffer((np.arange(DROPS)[:, None] * 4 + (0, 1, 2, 0, 2, 3)).astype(np.uint32))

    def draw_blended(self, frame: Frame, view: View) -> None:
        fall = WEATHERS[frame.sky.weather].fall
        if frame.map is not None and fall:
            values = self._buffers | {"fall": (fall.speed, fall.radius, fall.flutter, fall.opacity)}
            self._material.use(view, values).draw("triangles", self._indices)
