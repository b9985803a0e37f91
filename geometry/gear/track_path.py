"""The line that a track's pins follow round the wheels, in the (y, z) plane.

It runs rearward along the ground, up the rear wheel, forward along the top and down the front wheel.
"""

import math
from itertools import pairwise

import numpy as np

from geometry.model import GearRig

Circle = tuple[float, float, float]

_ARC_STEP = math.radians(12)
_SAG_POINTS = (0.12, 0.3, 0.5, 0.7, 0.88)


def track_line(gear: GearRig, lift: np.ndarray | None = None) -> np.ndarray:
    """(N, 2): a closed line, its first point repeated last."""
    swell = (0, 0, gear.track_thickness / 2)
    road = gear.road_wheels + swell
    if lift is not None:
        road[:, 1] += lift
    front, rear = (gear.end_wheels + swell).tolist()
    bottom = [front, *road.tolist(), rear]
    top = _supports(rear, [*(gear.rollers + swell).tolist(), *road.tolist()], front, gear.sag)
    circles = [*bottom[1:], *top[1:], bottom[1]]
    slack = [0.0] * (len(bottom) - 2) + [gear.sag] * (len(top) - 1) + [0.0]
    spans = [_span(*pair, sag) for pair, sag in zip(pairwise(circles), slack, strict=True)]
    points: list[tuple[float, float]] = []
    for (y, z, radius), (_, arrive, _), (leave, _, between) in zip(circles, [spans[-1], *spans], spans, strict=False):
        wrap = (arrive - leave + math.pi / 2) % math.tau - math.pi / 2
        if wrap < 0:  # pushed up by the ground, the track follows the wheel without wrapping it
            angles = [arrive - wrap / 2]
        else:
            steps = int(wrap / _ARC_STEP) + 1
            angles = [arrive - wrap * step / steps for step in range(steps + 1)]
        points += [(y + radius * math.cos(angle), z + radius * math.sin(angle)) for angle in angles]
        points += between
    return np.array([*points, points[0]])


def thrown_line(gear: GearRig, length: float) -> np.ndarray:
    """A broken track: paid out on the ground from just ahead of the wheels, and rucked up behind them."""
    y = gear.road_wheels[0, 0] + 0.7 - np.linspace(0, length * 0.97, 120)
    behind = np.clip(gear.end_wheels[1, 0] - y, 0, None)
    ruck = 0.2 * np.exp(-(((behind - 0.9) / 0.35) ** 2)) + 0.09 * np.exp(-(((behind - 2.6) / 0.3) ** 2))
    return np.column_stack([y, gear.track_thickness / 2 + ruck])


def line_length(line: np.ndarray) -> float:
    return float(np.hypot(*np.diff(line, axis=0).T).sum())


def _supports(rear: Circle, candidates: list[Circle], front: Circle, sag: float) -> list[Circle]:
    """The wheels that the top run rests on, rear to front."""

    def above_the_run(circle: Circle) -> float:
        share = (circle[0] - rear[0]) / (front[0] - rear[0])
        run = (rear[1] + rear[2]) * (1 - share) + (front[1] + front[2]) * share
        return circle[1] + circle[2] - run + 4 * sag * (front[0] - rear[0]) ** 2 * share * (1 - share)

    between = [circle for circle in candidates if rear[0] + rear[2] < circle[0] < front[0] - front[2]]
    highest = max(between, key=above_the_run, default=None)
    if highest is None or above_the_run(highest) < 0:
        return [rear, front]
    return _supports(rear, between, highest, sag)[:-1] + _supports(highest, between, front, sag)


def _span(start: Circle, end: Circle, sag: float) -> tuple[float, float, list[tuple[float, float]]]:
    """From one wheel to the next: the angles at which the track leaves and arrives, and its hanging points."""
    dy, dz = end[0] - start[0], end[1] - start[1]
    length = math.hypot(dy, dz)
    outward = math.atan2(dz, dy) + math.acos(max(-1.0, min(1.0, (start[2] - end[2]) / length)))
    if not sag:
        return outward, outward, []
    droop = math.atan(4 * sag * length)
    leave, arrive = outward - droop, outward + droop
    y0, z0 = start[0] + start[2] * math.cos(leave), start[1] + start[2] * math.sin(leave)
    y1, z1 = end[0] + end[2] * math.cos(arrive), end[1] + end[2] * math.sin(arrive)
    depth = 4 * sag * length * (y1 - y0)
    return leave, arrive, [(y0 + (y1 - y0) * t, z0 + (z1 - z0) * t - depth * t * (1 - t)) for t in _SAG_POINTS]
