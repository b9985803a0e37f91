"""Shells in flight, for a camera that is close enough to see one: a dart, a bullet shape or a missile."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from vispy import gloo

from geometry.primitives import Pairs, lathe
from geometry.transforms import placement
from renderer.drawer import Drawer, Material
from renderer.view import View
from timelines.frame import Frame
from timelines.shells import Form

Finish = tuple[float, float, float, float]  # linear albedo, and metalness

_STEEL, _ALLOY, _COPPER = (0.17, 0.17, 0.18, 0.6), (0.62, 0.62, 0.6, 0.6), (0.85, 0.42, 0.22, 0.8)
_BLACK, _OLIVE, _YELLOW = (0.035, 0.035, 0.04, 0.0), (0.1, 0.115, 0.05, 0.0), (0.7, 0.5, 0.03, 0.0)
_VERTEX = np.dtype([("position", np.float32, 3), ("normal", np.float32, 3), ("finish", np.float32, 4)])
_SIDES = 16


class ShellDrawer(Drawer):
    def __init__(self) -> None:
        self._material = Material("shell.vert", "shell.frag")
        self._buffer = lru_cache(None)(lambda form: gloo.VertexBuffer(_mesh(form)))

    def draw_opaque(self, frame: Frame, view: View) -> None:
        for shell in () if view.shadow else frame.shells:  # thinner than a shadow's texel, it would only flicker there
            vertices = self._buffer(shell.form)
            program = self._material.use(view, {name: vertices[name] for name in _VERTEX.names or ()})
            program["world_from_shell"] = shell.world_from_shell
            program.draw("triangles")


def _mesh(form: Form) -> np.ndarray:
    return np.concatenate(list(_parts(form))).astype(np.float32).reshape(-1).view(_VERTEX)


def _parts(form: Form) -> Iterator[np.ndarray]:
    """One caliber across, with the base at the origin and the nose toward +z."""
    if form == "dart":
        yield _turned(_STEEL, (0, 0), (0.42, 0), (0.56, 0.5), (0.56, 5))
        yield _turned(_BLACK, (0.56, 5), (0.5, 5.2), (0.5, 10))
        yield _turned(_BLACK, *((0.5 + 0.07 * (step % 2), 10 + step * 0.4) for step in range(21)))  # the sabot's grip
        yield _turned(_BLACK, (0.5, 18), (0.5, 22.5))
        yield _turned(_ALLOY, (0.5, 22.5), (0.06, 27), (0, 27.1))
        yield from _fins(_STEEL, 6, (0.5, 0.3), (1.75, 0), (1.75, 1.3), (0.5, 5))
    elif form == "missile":
        yield _turned(_STEEL, (0, 0.1), (0.3, 0.1), (0.36, 0), (0.46, 0.3))
        yield _turned(_OLIVE, (0.46, 0.3), (0.5, 1.2), (0.5, 5.4))
        yield _turned(_YELLOW, (0.5, 5.4), (0.5, 5.7))
        yield _turned(_BLACK, (0.5, 5.7), (0.5, 6.4), (0.43, 6.9), (0.27, 7.35), (0.1, 7.6), (0.09, 8.6), (0, 8.7))
        yield from _fins(_STEEL, 4, (0.45, 0.3), (1.45, 0.3), (1.45, 0.75), (0.45, 0.85))
        yield from _fins(_STEEL, 4, (0.5, 3.2), (1.55, 3.2), (1.55, 3.75), (0.5, 3.9))
    else:
        ogive = ((0.5 * math.cos(step * math.pi / 16) ** 0.9, 2.1 + 1.9 * step / 8) for step in range(8))
        paint = _OLIVE if form == "shell" else _BLACK
        yield _turned(_STEEL, (0, 0), (0.44, 0), (0.5, 0.35))
        yield _turned(_COPPER, (0.5, 0.35), (0.53, 0.38), (0.53, 0.62), (0.5, 0.65))
        yield _turned(paint, (0.5, 0.65), (0.5, 1.9))
        yield _turned(_YELLOW if form == "shell" else _ALLOY, (0.5, 1.9), (0.5, 2.1))
        yield _turned(paint, *ogive, (0, 4))


def _turned(finish: Finish, *profile: tuple[float, float]) -> np.ndarray:
    points, triangles, _ = lathe(0, profile, _SIDES)
    return _rows(points[triangles.ravel(), :, :3].reshape(-1, 6), finish)


def _fins(finish: Finish, count: int, *outline: tuple[float, float]) -> Iterator[np.ndarray]:
    """Blades with four corners, each a radius and a height."""
    faces = [_blade(outline, (0, 1, 2, 0, 2, 3), -1), _blade(outline, (2, 1, 0, 3, 2, 0), 1)]
    for number in range(count):
        turned = np.reshape(faces, (-1, 3)) @ placement(turn=360 * number / count)[:3, :3].T
        yield _rows(turned.reshape(-1, 6), finish)


def _blade(outline: Pairs, corners: tuple[int, ...], side: int) -> list[tuple[float, ...]]:
    return [(outline[corner][0], 0.0, outline[corner][1], 0.0, side, 0.0) for corner in corners]


def _rows(places_and_normals: np.ndarray, finish: Finish) -> np.ndarray:
    return np.hstack([places_and_normals, np.tile(finish, (len(places_and_normals), 1))])
