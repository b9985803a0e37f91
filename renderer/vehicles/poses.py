"""Where a vehicle's bones are on its hull, worked out and uploaded again only when they have moved."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from geometry.articulation import Articulation
from geometry.gear.running import pose_side
from geometry.model import HULL_BONE, Rig
from geometry.posing import body_matrices, bone_matrices
from renderer.gpu import overwrite, packed, texture
from timelines.frame import changed

_LEAN_AIM = 8.0  # degrees at one pixel to the meter, by which a muzzle 5 m out is never 0.4 pixels from its place
_LEAN_RECOIL = 3.0  # pixels to the meter, under which a gun runs back by only a pixel or two


class Poser:
    """Poses one place in the frames' lists of vehicles. Most of those are wrecks, or hold their aim."""

    def __init__(self) -> None:
        self._posed: tuple[object, ...] = ()
        self._inputs: dict[str, Any] = {}
        self._with_rows = cache(_bone_inputs)

    def hull_from_rest(
        self, rig: Rig, pose: Articulation, banded: bool, lean: bool, outdoors: bool, pixels: float
    ) -> np.ndarray:
        """`pixels` are those to the meter.

        A `banded` mesh has plain bands for tracks, and is too small on the screen for a wheel to be seen to move.
        Its last matrix stands for all of its running gear.
        """
        turret, gun, lift, travel, recoil = pose.turret, pose.gun, pose.wheel_lift, pose.track_travel, pose.recoil
        if lean and banded:
            step = _LEAN_AIM * _pixel(pixels)
            turret, gun = round(turret / step) * step, round(gun / step) * step
            recoil = () if pixels < _LEAN_RECOIL else recoil
        elif lean:
            step = _pixel(pixels)  # in such steps the same lifts recur, and their track's line is kept
            lift = None if lift is None else np.rint(lift / step) * step
            travel = round(travel[0] / step) * step, round(travel[1] / step) * step
        gear = None if banded else (_content(lift), *travel, *pose.broken_tracks)
        posed = rig, turret, gun, tuple(recoil), pose.hatches, _content(pose.thrown_turret), gear
        if posed != self._posed:
            pose = changed(pose, turret=turret, gun=gun, recoil=recoil, wheel_lift=lift, track_travel=travel)
            laying = _compiled_pose_side() if outdoors else pose_side
            self._bones = body_matrices(rig, pose, HULL_BONE) if banded else bone_matrices(rig, pose, laying)
            self._posed, self._banded, self._inputs = posed, banded, {}
        return self._bones

    def inputs(self) -> dict[str, Any]:
        """Of the last pose, what bones.glsl declares but for the hull's place."""
        if not self._inputs:
            count = len(self._bones)  # a banded one's gear reads the last row
            self._inputs = self._with_rows(count if self._banded else 1 << (count - 1).bit_length())
            overwrite(self._inputs["bones"], self._bones[:, :3])
        return self._inputs


@cache
def _compiled_pose_side() -> Callable[..., None]:
    """Never in the hangar, which a window must show before numba has loaded."""
    from geometry.kernels import lean_kernel

    return lean_kernel(pose_side)


def _pixel(pixels: float) -> float:
    """Meters that cover half a pixel to a whole one, and stay the same while the camera moves a little."""
    return 0.5 ** math.ceil(math.log2(pixels))


def _bone_inputs(rows: int) -> dict[str, Any]:
    return packed({"bones": texture(np.zeros((rows, 3, 4), np.float32), smooth=False), "bone_step": 1 / rows})


def _content(array: np.ndarray | None) -> bytes | None:
    return None if array is None else array.tobytes()
