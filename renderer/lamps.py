"""Headlights, tail lights and street lamps: what they light, their beams in the air, and their glare.

Each is drawn as the cone that it can reach, over the lit picture, so it costs only the pixels that it covers.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from renderer.atmosphere import daylight_of
from renderer.drawer import Drawer, Material, PointLight
from renderer.gpu import set_state
from renderer.vehicles.headlights import bulbs_of, shining
from renderer.view import View
from timelines.frame import Frame, as_vector


class Kind(NamedTuple):
    color: tuple[float, float, float]  # linear; a white surface shows this over the square of its distance, softened
    tightness: float  # the light falls to 37% where one less the cosine of the angle is one over this
    reach: float  # meters along its direction
    width: float  # the radius of its cone at that distance
    glare: float


HEAD = Kind((205.0, 180.0, 145.0), 26.0, 60.0, 30.0, 1.0)
TAIL = Kind((3.2, 0.09, 0.04), 1.2, 4.0, 5.5, 0.22)
STREET = Kind((95.0, 55.0, 20.0), 3.6, 11.0, 24.0, 0.8)
DIP = 0.075  # radians by which headlights point down
SOFTENING = 30.0  # square meters added to the distance's square; without it, what is near a lamp would burn out
STREET_HEIGHT = 7.3  # meters; a higher lamp is a floodlight, which is stronger to match
BY_DAY = 0.1  # of their light, to an eye that is used to the sun
_POOL_PIXELS, _LEAN_POOL_PIXELS = 4.0, 30.0  # a lamp whose reach covers fewer is only a glare
_THICK_AIR = 6e-4  # extinction a meter, under which a draft leaves the faint beams out
_MIRRORED_HEIGHT = 60.0  # meters over the water

# Columns of a lamp. Each four are one attribute of lamp.vert and glare.vert.
_POSITION, _REACH, _WAY, _COLOR = slice(0, 3), 3, slice(4, 8), slice(8, 11)
_WIDTH, _SOFTENING, _GLARE, _GLASS = 11, 15, 16, 17
_ATTRIBUTES = ("place", "way", "color", "apart", "bulb", "corner")
_SIDES = 8


def _cone() -> np.ndarray:
    """Triangles that face inward, so that they are drawn wherever the eye is: across, up, along and nothing."""
    turns = np.arange(_SIDES) * math.tau / _SIDES
    ring = np.column_stack([np.cos(turns), np.sin(turns)]) / math.cos(math.pi / _SIDES)
    points = np.array([(x, y, end, 0) for end in (0, 1) for x, y in ring])
    walls = [(a, b + _SIDES, b, a, a + _SIDES, b + _SIDES) for a in range(_SIDES) for b in [(a + 1) % _SIDES]]
    caps = [(0, a, a + 1, _SIDES, _SIDES + a + 1, _SIDES + a) for a in range(1, _SIDES - 1)]
    return points[np.ravel(walls + caps)]


_CONE = _cone()
_QUADS = np.array(
    [(x, y, side, 0) for side in (-1, 1) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, -1), (1, 1), (-1, 1))]
)


def any_lamps(frame: Frame) -> bool:
    return frame.map is not None and (
        daylight_of(frame).darkness > 0 or any(vehicle.headlights for vehicle in frame.vehicles)
    )


def lamps_of(frame: Frame) -> np.ndarray:
    """A row for each lamp or pair of lamps that shines."""
    assert frame.map is not None
    darkness = daylight_of(frame).darkness
    street = frame.map.lamps if darkness else frame.map.lamps[:0]
    if frame.ruin:
        street = street[~np.isin(street[:, 3], frame.ruin.pieces)]
    rows = np.tile(_row(STREET, darkness, np.zeros((1, 3)), np.array([0.0, 0.0, -1.0]), 0.16), (len(street), 1))
    rows[:, _POSITION] = street[:, :3]
    tall = np.clip((street[:, 2] - frame.map.height(street[:, 0], street[:, 1])) / STREET_HEIGHT, 1, 4.5)[:, None]
    rows[:, [_REACH, _WIDTH, _SOFTENING, _GLARE, _GLASS]] *= tall ** np.array([1, 0.85, 1.7, -1.7, 0.6])
    rows[:, _COLOR] *= tall**1.7
    carried = []
    for vehicle in frame.vehicles:
        if shining(vehicle, darkness):
            turn, origin = vehicle.world_from_hull[:3, :3], vehicle.world_from_hull[:3, 3]
            ways = (0, math.cos(DIP), -math.sin(DIP)), (0, -0.96, -0.28)
            for kind, bulbs, way in zip((HEAD, TAIL), bulbs_of(vehicle.model), ways, strict=True):
                if len(bulbs):
                    places = bulbs[:, :3] @ turn.T + origin
                    carried.append(_row(kind, max(darkness, BY_DAY), places, turn @ way, bulbs[0, 3]))
    return np.vstack([rows, *carried])


def _row(kind: Kind, strength: float, places: np.ndarray, way: np.ndarray, radius: float) -> np.ndarray:
    middle, color = places.mean(axis=0), np.multiply(kind.color, strength)
    glare = kind.glare * math.sqrt(strength) / max(color.max(), 1e-9)
    return np.array(
        [
            *middle,
            kind.reach,
            *way,
            kind.tightness,
            *color,
            kind.width,
            *places[0] - middle,
            SOFTENING,
            glare,
            radius,
            0,
            0,
        ]
    )


class Lamps(Drawer):
    def __init__(self) -> None:
        self._cones = {
            (wet, beams): Material("lamp.vert", "lamp.frag", defines={"WET": wet, "BEAMS": beams})
            for wet in (0, 1)
            for beams in (0, 1)
        }
        self._glare, self._streak = (Material("glare.vert", "glare.frag", defines={"MIRRORED": on}) for on in (0, 1))

    def lights(self, frame: Frame) -> Sequence[PointLight]:
        rows = lamps_of(frame)
        ranges = np.linalg.norm(rows[:, _POSITION] - frame.camera.position, axis=1) / rows[:, _REACH]
        return [
            PointLight(as_vector(row[_POSITION]), as_vector(row[_COLOR]), row[_REACH], tuple(row[_WAY]))
            for row in rows[np.argsort(ranges, kind="stable")[:6]]
        ]

    def prepare(self, frame: Frame, view: View) -> None:
        self._rows = lamps_of(frame)

    def draw_glaze(self, frame: Frame, view: View) -> None:
        rows, reaches = self._rows, self._rows[:, _REACH]
        middles = rows[:, _POSITION] + rows[:, _WAY][:, :3] * reaches[:, None] * 0.6
        large = view.pixels_per_meter(middles) * reaches > (_LEAN_POOL_PIXELS if view.quality.lean else _POOL_PIXELS)
        seen = view.sees(middles, reaches * 0.4 + rows[:, _WIDTH])
        thick = view.uniforms["haze_shape"][0] + view.uniforms["mist_shape"][0] > _THICK_AIR
        beams = view.quality.level > 0 or (thick and not view.quality.lean)
        self._draw(self._cones[int(view.uniforms["wetness"] > 0), int(beams)], view, rows[seen & large], _CONE)

    def draw_blended(self, frame: Frame, view: View) -> None:
        assert frame.map is not None
        rows = self._rows[view.sees(self._rows[:, _POSITION], 4.0)]
        self._draw(self._glare, view, rows, _QUADS)
        level = frame.map.water_level
        if view.quality.level and view.eye[2] > level:
            near_water = (rows[:, 2] > level) & (rows[:, 2] < level + _MIRRORED_HEIGHT)
            self._draw(self._streak, view, rows[near_water], _QUADS, water_level=level)

    def _draw(self, material: Material, view: View, rows: np.ndarray, corners: np.ndarray, **uniforms: float) -> None:
        if not len(rows):
            return
        vertices = np.empty((len(rows), len(corners), 24), np.float32)
        vertices[..., :20], vertices[..., 20:] = rows[:, None], corners
        attributes = dict(zip(_ATTRIBUTES, np.hsplit(vertices.reshape(-1, 24), 6), strict=True))
        program = material.use(view, attributes | uniforms)
        set_state(blend="add", cull=corners is _CONE)
        program.draw("triangles")
