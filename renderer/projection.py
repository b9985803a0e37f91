"""From a camera and a sample to the camera's view."""

import math
from dataclasses import replace
from functools import lru_cache
from operator import add
from weakref import WeakKeyDictionary

import numpy as np

from geometry.model import Model
from renderer.quality import Quality
from renderer.sampling import Sample
from renderer.strips import Strip
from renderer.view import Sphere, View
from timelines.frame import Frame, Vector

FAR = 40_000.0

_spheres: WeakKeyDictionary[Model, tuple[float, float]] = WeakKeyDictionary()  # the middle's height, and the radius


def camera_view(frame: Frame, size: tuple[int, int], quality: Quality, sample: Sample, sun: np.ndarray) -> View:
    camera = frame.camera
    (fx, fy, fz), (ux, uy, uz) = forward, up = camera.forward, camera.up
    rx, ry, rz = right = fy * uz - fz * uy, fz * ux - fx * uz, fx * uy - fy * ux

    def along(across: float, upward: float, ahead: float) -> Vector:
        return (
            across * rx + upward * ux + ahead * fx,
            across * ry + upward * uy + ahead * fy,
            across * rz + upward * uz + ahead * fz,
        )

    half_height = math.tan(math.radians(camera.fov) / 2)
    half_width = half_height * size[0] / size[1]
    # The eye moves over the lens, and the frustum leans back so that the plane in focus stays where it was.
    lens_x, lens_y = (share * camera.aperture / 2 for share in sample.lens or (0, 0))
    east, north, height = eye = tuple(map(add, camera.position, along(lens_x, lens_y, 0.0)))
    x = 2 * half_width * sample.pixel[0] / size[0] - lens_x / max(camera.focus, 0.1)
    y = 2 * half_height * sample.pixel[1] / size[1] - lens_y / max(camera.focus, 0.1)

    near = min(max(0.07 / half_height, 0.1), 2.0)  # a long lens looks far, and needs the depth precision there
    clip: list[float] = []
    for a, b, c in (
        along(1 / half_width, 0.0, -x / half_width),
        along(0.0, 1 / half_height, -y / half_height),
        along(0.0, 0.0, (FAR + near) / (FAR - near)),
        forward,
    ):
        clip += a, b, c, -(a * east + b * north + c * height)
    clip[11] -= 2 * FAR * near / (FAR - near)

    pixel_scale, corner = size[1] / (2 * half_height), along(x - half_width, y - half_height, 1.0)
    uniforms = {
        "clip_from_world": clip,
        "eye": eye,
        "eye_forward": forward,
        "eye_right": right,
        "eye_up": up,
        "pixel_scale": pixel_scale,
        "pixel_size": texel_of(size),
        "rays": (*corner, *along(2 * half_width, 0.0, 0.0), *along(0.0, 2 * half_height, 0.0)),
        "sun": sun,
        "time": frame.time,
        "wind": frame.sky.wind,
        "sample_phase": sample.phase,
    }
    # Drawers get the middle of the lens, so that levels of detail agree between the samples of a picture.
    clip_from_world, position = np.array(clip).reshape(4, 4), np.array(camera.position, float)
    vehicles = _vehicle_spheres(frame)
    axes = forward, right, up
    return View("opaque", quality, clip_from_world, position, *axes, pixel_scale, sun, uniforms, vehicles, size)


@lru_cache(16)
def texel_of(size: tuple[int, int]) -> tuple[float, float]:
    """Always the same tuple, which programs need not be given again."""
    return 1 / size[0], 1 / size[1]


def cropped(view: View, strip: Strip) -> View:
    """The part of a camera's view that a strip shows."""
    if strip.width == strip.whole:
        return view
    (share, start), whole, clip = strip.crop, view.uniforms, view.clip_from_world.copy()
    clip[0] = (clip[0] - (2 * start + share - 1) * clip[3]) / share
    corner, across, upward = np.reshape(whole["rays"], (3, 3))
    uniforms = whole | {
        "clip_from_world": clip,
        "pixel_size": (1 / strip.width, whole["pixel_size"][1]),
        "rays": np.concatenate([corner + start * across, share * across, upward]),
    }
    return replace(view, clip_from_world=clip, uniforms=uniforms)


def basis_toward(direction: np.ndarray) -> tuple[Vector, Vector, Vector]:
    """Across, up and along a unit direction, right-handed."""
    x, y, z = direction.tolist()
    level = math.hypot(x, y)
    east, north = (-y / level, x / level) if abs(z) < 0.9999 else (1.0, 0.0)
    return (east, north, 0.0), (-z * north, z * east, x * north - y * east), (x, y, z)


def _vehicle_spheres(frame: Frame) -> list[Sphere]:
    rows = []
    for vehicle in frame.vehicles:
        if (known := _spheres.get(model := vehicle.model)) is None:
            x, y, z = np.abs(model.bounds).max(axis=0).tolist()
            known = _spheres[model] = model.bounds.item(1, 2) / 2, math.hypot(x, y, z / 2)
        height, radius = known
        (_, _, x, east), (_, _, y, north), (_, _, z, up), _ = vehicle.world_from_hull.tolist()
        rows.append((east + x * height, north + y * height, up + z * height, radius))
    return rows
