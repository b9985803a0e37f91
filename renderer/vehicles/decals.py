"""Numbers, emblems and scars: the triangles that each one touches, to be drawn again with its picture on them."""

import math
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from vispy import gloo

from geometry.markings import MARKING_PIXELS, marking_picture
from geometry.materials import MATERIALS
from geometry.model import Mesh, Model
from geometry.snapping import Footing
from geometry.transforms import apply, dot, lengths, placement, standing
from renderer.gpu import lasting, texture
from timelines.frame import Scar

_PAINTED = np.array([material.color is None for material in MATERIALS])
_DEPTH = 0.2  # meters to either side of its plane that a decal reaches
_SCAR_PICTURES = 2

# The vertices of the triangles inside a decal's box, and their places in it (-1 to 1) with its picture.
Cutting = tuple[np.ndarray, np.ndarray]
Patches = Callable[[int, int], "_Patch"]  # by level and bone


def decal_cutter(model: Model) -> Callable[..., dict[str, Any]]:
    """`_inputs`, from the level on. Each decal is cut out once, so that a new hit costs only its own scar."""
    painted, armor = cache(partial(_painted_patch, model)), cache(partial(_armor_patch, model))
    marked, scarred = cache(partial(_marked, model, painted)), lru_cache(512)(partial(_scarred, model, painted, armor))
    return lru_cache(32)(partial(_inputs, model, marked, scarred, lru_cache(16)(partial(_pictures, model))))


def _inputs(
    model: Model,
    marked: Callable[[int, int], Cutting],
    scarred: Callable[[int, Scar], Cutting],
    pictures: Callable[[str, str], gloo.Texture2D],
    level: int,
    number: str,
    lettering: str,
    scars: tuple[Scar, ...],
    spent_tiles: frozenset[int],
) -> dict[str, Any]:
    mesh = model.mesh(level)
    found = [marked(level, index) for index in range(len(model.markings))] + [scarred(level, scar) for scar in scars]
    if not any(len(vertices) for vertices, _ in found):
        return {}
    vertices, coordinates = (np.concatenate(column) for column in zip(*found, strict=True))
    kept = ~np.isin(mesh.layers[vertices], list(spent_tiles))
    return {
        "position": lasting(mesh.positions[vertices[kept]]),
        "tags": lasting(np.column_stack([mesh.bones[vertices[kept]]] * 4)),
        "in_decal": lasting(coordinates[kept]),
        "pictures": pictures(number, lettering),
        "picture_step": 1 / (_SCAR_PICTURES + len(model.markings)),
    }


def _pictures(model: Model, number: str, lettering: str) -> gloo.Texture2D:
    markings = (marking_picture(marking, number, lettering) for marking in model.markings)
    return texture(np.hstack([_scar_picture(False), _scar_picture(True), *markings]), mipmaps=True)


class _Patch:
    """Some of a mesh's triangles, among which those near a point are quickly found."""

    def __init__(self, mesh: Mesh, wanted: np.ndarray, bone: int) -> None:
        first = mesh.triangles[:, 0]
        self._triangles = mesh.triangles[wanted[first] & (mesh.bones[first] == bone)]
        a, b, c = mesh.positions[self._triangles.T]
        self._low, self._high = np.minimum(np.minimum(a, b), c).T.copy(), np.maximum(np.maximum(a, b), c).T.copy()

    def near(self, point: ArrayLike, reach: float) -> np.ndarray:
        place = np.array(point, np.float32)[:, None]
        return self._triangles[((self._low <= place + reach) & (self._high >= place - reach)).all(axis=0)]


def _painted_patch(model: Model, level: int, bone: int) -> _Patch:
    return _Patch(mesh := model.mesh(level), _PAINTED[mesh.materials], bone)


def _armor_patch(model: Model, level: int, bone: int) -> _Patch:
    return _Patch(mesh := model.mesh(level), mesh.layers >= 0, bone)


def _marked(model: Model, painted: Patches, level: int, index: int) -> Cutting:
    marking = model.markings[index]
    return _touched(
        model.mesh(level), painted(level, marking.bone), marking.frame, marking.size, _SCAR_PICTURES + index
    )


def _scarred(model: Model, painted: Patches, armor: Patches, level: int, scar: Scar) -> Cutting:
    fine = min(level, 1)  # coarser armor strays from where the shell met it
    normal = _normal_near(model.mesh(fine), armor(fine, scar.bone), scar)
    frame = standing(scar.position, normal) @ placement(turn=scar.position[0] * 997)
    return _touched(model.mesh(level), painted(level, scar.bone), frame, (scar.radius * 9,) * 2, int(scar.pierced))


def _touched(mesh: Mesh, patch: _Patch, frame: np.ndarray, size: tuple[float, float], picture: int) -> Cutting:
    triangles = patch.near(frame[:3, 3], math.hypot(size[0] / 2, size[1] / 2, _DEPTH))
    a, b, c = local = apply(np.linalg.inv(frame), mesh.positions[triangles.T]) / (size[0] / 2, size[1] / 2, _DEPTH)
    inside = ((np.minimum(np.minimum(a, b), c) < 1) & (np.maximum(np.maximum(a, b), c) > -1)).all(axis=1)
    inside &= dot(mesh.normals[triangles[:, 0]], frame[:3, 2]) > 0.35
    places = local[:, inside].transpose(1, 0, 2).reshape(-1, 3)
    return triangles[inside].ravel(), np.column_stack([places, np.full(len(places), picture)])


def _normal_near(mesh: Mesh, patch: _Patch, scar: Scar) -> np.ndarray:
    armor = patch.near(scar.position, _DEPTH)
    if not len(armor):
        return np.array([0.0, 0.0, 1.0])
    return Footing(mesh.positions[armor], mesh.normals[armor]).nearest(np.array([scar.position]))[1][0]


@cache
def _scar_picture(pierced: bool) -> np.ndarray:
    """A hole or a bright gouge, in a ring of bared steel and a star of soot."""
    across = np.linspace(-1, 1, MARKING_PIXELS)
    point = np.stack(np.meshgrid(across, across), axis=-1)
    reach, angle = lengths(point), np.arctan2(point[..., 1], point[..., 0])
    rays = sum(np.sin(angle * order + order**2) for order in (3, 7, 12, 19, 31)) / 5
    soot = np.clip((0.8 + 0.25 * rays - reach) / 0.4, 0, 1) * 0.95
    bared = np.clip((0.33 + 0.09 * rays - reach) * 25, 0, 1)
    core = np.clip((0.23 + 0.02 * rays - reach) * 40, 0, 1)
    shade = 0.08 * soot * (1 - bared) + bared * (0.42 * (1 - core) + core * (0.01 if pierced else 0.6))
    return (np.dstack([shade, shade * 0.96, shade * 0.92, np.maximum(soot, bared)]) * 255).astype(np.uint8)
