"""How vehicles stand on uneven ground, wheel by wheel."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from geometry.kernels import lean_kernel
from geometry.model import GearRig
from geometry.vectors import Axes, Triple, axes_of, placed
from maps.model import MapModel
from maps.rays import top_height
from maps.things import Ground


class Footing(NamedTuple):
    """Where several vehicles meet the ground: road wheels, left then right, then end wheels, padded to one length."""

    points: np.ndarray  # (V, P, 2): x and y in the vehicle's frame
    fit: np.ndarray  # (V, 3, P): from the ground's heights to the plane on which equal springs balance
    travel: np.ndarray  # (V, 2, P): the lowest and highest that the ground can be, relative to the hull

    def of(self, vehicles: Sequence[int]) -> "Footing":
        return Footing(*(array[list(vehicles)] for array in self))


class Stance(NamedTuple):
    world_from_hull: np.ndarray  # (V, 4, 4)
    pitch: np.ndarray  # (V,) degrees, nose up
    roll: np.ndarray  # (V,) degrees, right side down
    lifts: np.ndarray  # (V, P) meters


def footing(gears: Sequence[GearRig]) -> Footing:
    width = max(2 * len(gear.road_wheels) for gear in gears) + 4
    points, fit = np.zeros((len(gears), width, 2)), np.zeros((len(gears), 3, width))
    travel = np.tile([[-np.inf], [np.inf]], (len(gears), 1, width))
    for row, gear in enumerate(gears):
        sides, count = (-gear.track_x, gear.track_x), 2 * len(gear.road_wheels)
        sprung = [(x, y) for x in sides for y in gear.road_wheels[:, 0]]
        points[row, : count + 4] = sprung + [(x, y) for x in sides for y in gear.end_wheels[:, 0]]
        fit[row, :, :count] = np.linalg.pinv(np.column_stack([np.ones(count), sprung]))
        travel[row, :, :count] = np.array(gear.travel)[:, None]
        clearance = gear.end_wheels[:, 1] - gear.end_wheels[:, 2] - gear.track_thickness
        travel[row, 1, count : count + 4] = np.tile(np.maximum(clearance, 0), 2)
    return Footing(points, fit, travel)


@lean_kernel
def ground_plane(ground: Ground, feet: Footing, row: int, x: float, y: float, heading: float) -> Triple:
    """The height, pitch and roll at which a vehicle's springs balance."""
    sine, cosine = math.sin(math.radians(heading)), math.cos(math.radians(heading))
    z = side_slope = slope = 0.0
    for wheel in range(feet.points.shape[1]):
        if feet.travel[row, 0, wheel] > -np.inf:
            across, along = feet.points[row, wheel, 0], feet.points[row, wheel, 1]
            under = top_height(ground, x + across * cosine + along * sine, y - across * sine + along * cosine)
            z += feet.fit[row, 0, wheel] * under
            side_slope += feet.fit[row, 1, wheel] * under
            slope += feet.fit[row, 2, wheel] * under
    return z, math.degrees(math.atan(slope)), -math.degrees(math.atan(side_slope / math.hypot(1, slope)))


@lean_kernel
def _lift(ground: Ground, feet: Footing, row: int, wheel: int, origin: Triple, frame: Axes) -> float:
    x, y, z = placed(origin, frame, (feet.points[row, wheel, 0], feet.points[row, wheel, 1], 0.0))
    return (top_height(ground, x, y) - z) * max(frame[2][2], 0.1)


@lean_kernel
def raised(ground: Ground, feet: Footing, row: int, origin: Triple, frame: Axes) -> float:
    """The hull's height once it has risen so far that no wheel is past the end of its travel."""
    excess = 0.0
    for wheel in range(feet.points.shape[1]):
        if feet.travel[row, 1, wheel] < np.inf:
            excess = max(excess, _lift(ground, feet, row, wheel, origin, frame) - feet.travel[row, 1, wheel])
    return origin[2] + excess / max(frame[2][2], 0.1)


@lean_kernel
def _stand_all(ground: Ground, feet: Footing, poses: np.ndarray, rest: bool, stance: Stance) -> None:
    """A row of `poses` is x, y, z, heading, pitch and roll. With `rest`, the ground gives z and adds to the angles."""
    for row in range(len(poses)):
        x, y, z = poses[row, 0], poses[row, 1], poses[row, 2]
        heading, pitch, roll = poses[row, 3], poses[row, 4], poses[row, 5]
        if rest:
            z, ground_pitch, ground_roll = ground_plane(ground, feet, row, x, y, heading)
            pitch, roll = pitch + ground_pitch, roll + ground_roll
        frame = axes_of(heading, pitch, roll)
        origin = x, y, raised(ground, feet, row, (x, y, z), frame)
        stance.pitch[row], stance.roll[row], stance.world_from_hull[row, 3, 3] = pitch, roll, 1.0
        for axis in range(3):
            stance.world_from_hull[row, axis, 3] = origin[axis]
            for column in range(3):
                stance.world_from_hull[row, axis, column] = frame[column][axis]
        for wheel in range(feet.points.shape[1]):
            lift = _lift(ground, feet, row, wheel, origin, frame)
            stance.lifts[row, wheel] = min(max(lift, feet.travel[row, 0, wheel]), feet.travel[row, 1, wheel])


def stand(land: MapModel, feet: Footing, places: np.ndarray) -> Stance:
    """Rest each vehicle on the ground.

    A row of `places` is x, y, heading, and the pitch and roll of the hull on its springs, in degrees. The hull rises
    where a wheel would otherwise pass the end of its travel, so nothing sinks.
    """
    return _stance(land, feet, np.insert(np.asarray(places, float), 2, 0.0, axis=1), rest=True)


def hold(land: MapModel, feet: Footing, poses: np.ndarray) -> Stance:
    """Put wheels on the ground under hulls whose rows start with x, y, z, heading, pitch and roll, as a battle's do."""
    return _stance(land, feet, poses, rest=False)


def _stance(land: MapModel, feet: Footing, poses: np.ndarray, rest: bool) -> Stance:
    count, wheels, _ = feet.points.shape
    stance = Stance(np.zeros((count, 4, 4)), np.empty(count), np.empty(count), np.empty((count, wheels)))
    _stand_all(land.packed_ground, feet, np.ascontiguousarray(poses, float), rest, stance)
    return stance


def wheel_lift(gear: GearRig, lifts: np.ndarray) -> np.ndarray:
    """One vehicle's row of `Stance.lifts`, as an Articulation takes it."""
    return lifts[: 2 * len(gear.road_wheels)].reshape(2, -1)
