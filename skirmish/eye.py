"""The player's camera: behind the vehicle at several distances, and then through the gunner's sight."""

import math

import numpy as np

from geometry.transforms import axes, placement
from maps.model import MapModel
from sim.battle import Outfit
from timelines.frame import Camera, Vector, as_vector

DISTANCES = (27.0, 19.0, 13.5, 9.0)  # meters
POWERS = (2, 4, 8, 16)
CHASE_FOV = 52.0
_USUAL = 2
_STEEPEST = 55.0, 35.0  # degrees down and up
_CLEARANCE = 0.5  # meters from a wall or the ground
_EASES_OUT = 4.0  # a second
_SHAKE_HERTZ = 9.0, 13.0, 7.0


def fov_of(power: int) -> float:
    return 2 * math.degrees(math.atan(math.tan(math.radians(CHASE_FOV / 2)) / (power or 1)))


class Eye:
    def __init__(self, land: MapModel) -> None:
        self._land = land
        self.bearing, self.elevation = 0.0, 0.0
        self.notch = _USUAL  # counts through DISTANCES and then POWERS
        self._other = len(DISTANCES) + 1  # the notch that the sight's key goes to
        self._reach = DISTANCES[_USUAL]
        self._shake = self._kick = self._clock = 0.0

    @property
    def power(self) -> int:
        """0 for the chase camera."""
        return POWERS[self.notch - len(DISTANCES)] if self.notch >= len(DISTANCES) else 0

    @property
    def fov(self) -> float:
        return fov_of(self.power)

    @property
    def forward(self) -> Vector:
        return axes(self.bearing, self.elevation, 0.0)[1]

    def turn(self, right: float, up: float) -> None:
        """By degrees of the chase camera; a sight turns less, so that the picture moves as far."""
        self.bearing = (self.bearing + right / (self.power or 1)) % 360
        self.elevation = min(max(self.elevation + up / (self.power or 1), -_STEEPEST[0]), _STEEPEST[1])

    def face(self, way: np.ndarray) -> None:
        self.bearing = math.degrees(math.atan2(way[0], way[1])) % 360
        self.elevation = math.degrees(math.atan2(way[2], math.hypot(way[0], way[1])))

    def zoom(self, notches: int) -> None:
        notch = min(max(self.notch + notches, 0), len(DISTANCES) + len(POWERS) - 1)
        if (notch >= len(DISTANCES)) != bool(self.power):
            self._other = self.notch
        self.notch = notch

    def toggle_sight(self) -> None:
        self.notch, self._other = self._other, self.notch

    def jolt(self, strength: float, kick: float = 0.0) -> None:
        self._shake, self._kick = min(math.hypot(self._shake, strength), 2.0), max(self._kick, kick)

    def settle(self, seconds: float) -> None:
        self._clock += seconds
        self._shake *= math.exp(-6 * seconds)
        self._kick *= math.exp(-7 * seconds)
        if not self.power:
            self._reach += (DISTANCES[self.notch] - self._reach) * (1 - math.exp(-_EASES_OUT * seconds))

    def pivot(self, outfit: Outfit, pose: np.ndarray) -> Vector:
        """The point that the line of sight always passes through. `pose` is a row of `motion.POSE`."""
        model, (x, y, z, *angles) = outfit.model, pose.tolist()[:6]
        if self.power:
            ring, height = model.rig.ring, model.rig.weapons[0].muzzle[2] + 0.25
            return as_vector(placement((x, y, z), *angles)[:3] @ (ring[0], ring[1], height, 1.0))
        return x, y, z + model.bounds.item(1, 2) + 0.5 + 0.05 * self._reach

    def camera(self, outfit: Outfit, pose: np.ndarray, broken: np.ndarray, shakes: bool = True) -> Camera:
        position = self.pivot(outfit, pose)
        if not self.power:
            position = self._backed_off(position, broken)
        fov, kick = self.fov, self._kick * shakes
        sway = [math.sin(self._clock * math.tau * hertz) * self._shake * shakes * fov / 70 for hertz in _SHAKE_HERTZ]
        _, forward, up = axes(self.bearing + sway[0], self.elevation + sway[1] + kick * fov / 45, sway[2])
        return Camera(position, forward, up, fov * (1 + 0.035 * kick))

    def _backed_off(self, pivot: Vector, broken: np.ndarray) -> Vector:
        (x, y, z), (east, north, up), free = pivot, self.forward, 0.0

        def back(meters: float) -> Vector:
            return x - east * meters, y - north * meters, z - up * meters

        # A trunk passes too quickly to be worth a jump of the camera.
        while hit := self._land.first_hit(back(free), back(self._reach + _CLEARANCE), broken):
            gap = math.dist(pivot, hit.position)
            if hit.kind != "tree":
                self._reach = max(min(self._reach, gap - _CLEARANCE), 0.0)
                break
            if (free := gap + 1.5) >= self._reach:
                break
        x, y, z = back(self._reach)
        return x, y, max(z, max(self._land.height(x, y), self._land.water_level) + _CLEARANCE / 2)
