"""Where each bone stands: (4, 4) hull_from_rest matrices for an articulation."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import chain, repeat

import numpy as np

from geometry.articulation import Articulation
from geometry.gear.running import measured, pose_side
from geometry.gear.track_path import thrown_line, track_line
from geometry.model import HULL_BONE, TURRET_BONE, GearRig, Rig
from geometry.transforms import placement, standing

_HATCH_SWING = 105.0
_STILL = np.eye(4)


def frame_matrices(rig: Rig, articulation: Articulation) -> np.ndarray:
    """The bones that carry armor: hull, turret, mounts and weapons."""
    turn = articulation.turret
    if rig.traverse:
        turn = min(max((turn + 180) % 360 - 180, rig.traverse[0]), rig.traverse[1])
    # Worked out number by number, which for so few bones is several times as quick as multiplying matrices.
    (x, y, _), sine, cosine = rig.ring.tolist(), math.sin(math.radians(turn)), math.cos(math.radians(turn))

    def turned(tilt: float, forward: float, up: float) -> tuple[float, ...]:
        """Tilted by some radians, then moved, then turned with the turret."""
        rise, level, forward = math.sin(tilt), math.cos(tilt), forward - y
        return (
            cosine, sine * level, -sine * rise, x - cosine * x + sine * forward,
            -sine, cosine * level, -cosine * rise, y + sine * x + cosine * forward,
            0.0, rise, level, up,
            0.0, 0.0, 0.0, 1.0,
        )  # fmt: skip

    rows, mounted = [turned(0.0, 0.0, 0.0)] * rig.frame_count, []
    for mount in rig.mounts:
        tilt = math.radians(min(max(articulation.gun, mount.elevation[0]), mount.elevation[1]))
        (_, ahead, height), rise, level = mount.trunnion.tolist(), math.sin(tilt), math.cos(tilt)
        mounted.append((tilt, ahead - level * ahead + rise * height, height - rise * ahead - level * height))
        rows[mount.bone] = turned(*mounted[-1])
    for index, weapon in enumerate(rig.weapons):
        back = weapon.recoil * articulation.recoil[index] if index < len(articulation.recoil) else 0.0
        tilt, ahead, height = mounted[weapon.mount]
        rows[weapon.bone] = turned(tilt, ahead - back * math.cos(tilt), height - back * math.sin(tilt))
    matrices = np.array(rows).reshape(-1, 4, 4)
    if articulation.thrown_turret is not None:
        matrices = articulation.thrown_turret @ np.linalg.inv(matrices[TURRET_BONE]) @ matrices
    matrices[HULL_BONE] = _STILL
    return matrices


def bone_matrices(rig: Rig, articulation: Articulation, pose: Callable[..., None] = pose_side) -> np.ndarray:
    """Every bone: the frames, then hatches and running gear. `pose` may be the same function, compiled."""
    gear, lift = rig.gear, articulation.wheel_lift
    first, count = gear.first_bone, gear.bones_a_side
    matrices = np.zeros((first + 2 * count, 4, 4))
    matrices[:first] = body_matrices(rig, articulation)
    lifts = [[0.0] * len(gear.road_wheels)] * 2 if lift is None else lift.tolist()
    for lifted, travel, broken in zip(lifts, articulation.track_travel, articulation.broken_tracks, strict=True):
        moved = float(travel), 0.0 if broken else travel / gear.link_pitch
        pose(*_sprung(gear, tuple(lifted), broken), gear.rest_links, *moved, matrices[first : first + count])
        first += count
    return matrices


def body_matrices(rig: Rig, articulation: Articulation, *again: int) -> np.ndarray:
    """The frames and the hatches, and then some frames `again`."""
    matrices = frame_matrices(rig, articulation)
    matrices = matrices.take([*range(len(matrices)), *(hatch.parent for hatch in rig.hatches), *again], axis=0)
    for hatch in rig.hatches if articulation.hatches else ():
        along_hinge = standing(hatch.hinge, hatch.axis)
        swing = placement(turn=-_HATCH_SWING * articulation.hatches)
        matrices[hatch.bone] = matrices[hatch.parent] @ along_hinge @ swing @ np.linalg.inv(along_hinge)
    return matrices


@lru_cache(256)
def _sprung(gear: GearRig, lift: tuple[float, ...], broken: bool) -> tuple[np.ndarray, np.ndarray]:
    """One side's wheels and arms, and its track's line, as `pose_side` takes them."""
    road = gear.road_wheels.tolist()
    circles = [*road, *gear.end_wheels.tolist(), *gear.rollers.tolist()]
    lifts = zip(circles, chain(lift, repeat(0.0)), strict=False)
    rows = [(y, z, lifted, 0.0, -1 / (radius + gear.track_thickness / 2)) for (y, z, radius), lifted in lifts]
    for (y, z, _), (pivot_y, pivot_z), lifted in zip(road, gear.arm_pivots.tolist(), lift, strict=True):
        swing = math.atan((z - pivot_z + lifted) / (y - pivot_y)) - math.atan((z - pivot_z) / (y - pivot_y))
        rows.append((pivot_y, pivot_z, 0.0, swing, 0.0))
    line = thrown_line(gear, len(gear.rest_links) * gear.link_pitch) if broken else track_line(gear, np.array(lift))
    return np.array(rows), measured(line)
