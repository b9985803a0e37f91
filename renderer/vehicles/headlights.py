"""Where a vehicle's own lamps are, and when they shine. No OpenGL."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from geometry.materials import MATERIAL_INDEX
from geometry.model import HULL_BONE, Mesh, Model
from timelines.frame import PosedVehicle

GLASS = {"lamp": "lens", "tail-light": "red"}


class Bulbs(NamedTuple):
    """In the hull's frame. Rows are x, y, z and the radius."""

    front: np.ndarray  # the leftmost and the rightmost, or one, or none
    rear: np.ndarray


_bulbs: WeakKeyDictionary[Model, Bulbs] = WeakKeyDictionary()


def shining(vehicle: PosedVehicle, darkness: float) -> bool:
    wanted = darkness > 0.5 if vehicle.headlights is None else vehicle.headlights
    return wanted and not vehicle.charred and vehicle.layer == "exterior"


def bulbs_of(model: Model) -> Bulbs:
    if model not in _bulbs:
        mesh = model.passing_mesh()
        _bulbs[model] = Bulbs(_outermost(model, mesh, "lamp"), _outermost(model, mesh, "tail-light"))
    return _bulbs[model]


def glass_of(model: Model, mesh: Mesh, kind: str) -> np.ndarray:
    """Which vertices are the glass of the hull's fittings of one kind."""
    return _of_kind(model, mesh, kind) & (mesh.materials == MATERIAL_INDEX[GLASS[kind]])


def _of_kind(model: Model, mesh: Mesh, kind: str) -> np.ndarray:
    return np.array([item.kind == kind and item.frame == HULL_BONE for item in model.items])[mesh.items]


def _outermost(model: Model, mesh: Mesh, kind: str) -> np.ndarray:
    chosen = glass_of(model, mesh, kind)
    if kind == "lamp":
        chosen &= mesh.normals[:, 1] > 0.5
    if not chosen.any():  # blackout lamps shine through a slit
        chosen = _of_kind(model, mesh, kind) & (mesh.materials == MATERIAL_INDEX["black"])
    points = mesh.positions[chosen].astype(float)
    if not len(points):
        return np.zeros((0, 4))
    ends = points[[points[:, 0].argmin(), points[:, 0].argmax()]]
    groups = [points[np.linalg.norm(points - end, axis=1) < 0.25] for end in ends[: 1 + (np.ptp(ends[:, 0]) > 0.5)]]
    return np.array([(*(group.min(axis=0) + group.max(axis=0)) / 2, np.ptp(group[:, 0]) / 2) for group in groups])
