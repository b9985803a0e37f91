"""Where each bone stands: (4, 4) hull_from_rest matrices for an articulation."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from geometry.articulation import Articulation
from geometry.gear.building import planar_frames
from geometry.gear.track_path import Track, thrown_line, track_line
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


def bone_matrices(rig: Rig, articulation: Articulation) -> np.ndarray:
    """Every bone: the frames, then hatches and running gear."""
    gear = rig.gear
    lifts = np.zeros((2, len(gear.road_wheels))) if articulation.wheel_lift is None else articulation.wheel_lift
    sides = zip(map(tuple, lifts.tolist()), articulation.track_travel, articulation.broken_tracks, strict=True)
    return np.concatenate([body_matrices(rig, articulation), _gear_matrices(gear, *sides)])


@lru_cache(16)
def _gear_matrices(gear: GearRig, *sides: tuple[tuple[float, ...], float, bool]) -> np.ndarray:
    """A vehicle that has halted to shoot moves only its turret."""
    return planar_frames(*np.concatenate([_side(gear, *side) for side in sides], axis=1))


def body_matrices(rig: Rig, articulation: Articulation, *again: int) -> np.ndarray:
    """The frames and the hatches, and then some frames `again`."""
    matrices = frame_matrices(rig, articulation)
    matrices = matrices.take([*range(len(matrices)), *(hatch.parent for hatch in rig.hatches), *again], axis=0)
    for hatch in rig.hatches if articulation.hatches else ():
        along_hinge = standing(hatch.hinge, hatch.axis)
        swing = placement(turn=-_HATCH_SWING * articulation.hatches)
        matrices[hatch.bone] = matrices[hatch.parent] @ along_hinge @ swing @ np.linalg.inv(along_hinge)
    return matrices


class _Sprung(NamedTuple):
    """One side's gear with its wheels lifted. Points are y + iz, and a turn is a complex number of length 1."""

    track: Track
    spin: np.ndarray  # of each wheel: i times its radians a meter
    arm_turns: np.ndarray
    places: np.ndarray  # of the wheels and the arms' pivots
    rest_places: np.ndarray  # of those, and of the links
    from_rest: np.ndarray  # the turns that take the links' rest angles away


def _side(gear: GearRig, lift: tuple[float, ...], travel: float, broken: bool) -> np.ndarray:
    """(2, bones a side): each bone's turn, and then its move."""
    sprung = _sprung(gear, lift, broken)
    middles, ways = sprung.track.links(len(gear.rest_links), 0.0 if broken else travel / gear.link_pitch)
    turns = np.concatenate([np.exp(sprung.spin * travel), sprung.arm_turns, ways * sprung.from_rest])
    return np.array([turns, np.concatenate([sprung.places, middles]) - turns * sprung.rest_places])


@lru_cache(256)
def _sprung(gear: GearRig, lift: tuple[float, ...], broken: bool) -> _Sprung:
    wheels, lifted = np.concatenate([gear.road_wheels, gear.end_wheels, gear.rollers]), np.array(lift)
    rest = np.concatenate([wheels[:, :2], gear.arm_pivots, gear.rest_links[:, :2]]) @ np.array([1, 1j])
    places = rest[: -len(gear.rest_links)].copy()
    places[: len(lift)] += 1j * lifted
    reach_y, reach_z = (gear.road_wheels[:, :2] - gear.arm_pivots).T
    swing = np.arctan((reach_z + lifted) / reach_y) - np.arctan(reach_z / reach_y)
    line = thrown_line(gear, len(gear.rest_links) * gear.link_pitch) if broken else track_line(gear, lifted)
    spin = -1j / (wheels[:, 2] + gear.track_thickness / 2)
    return _Sprung(Track(line), spin, np.exp(1j * swing), places, rest, np.exp(-1j * gear.rest_links[:, 2]))
