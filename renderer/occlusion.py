"""How much of the sky, and of the hangar's soft boxes and walls, each pixel sees."""

from itertools import compress
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from geometry.model import Model
from geometry.transforms import placement
from renderer.buffers import Buffers
from renderer.gpu import ScreenPass, Target, only_within, texture
from renderer.projection import texel_of
from renderer.quality import OWN_RANGE
from renderer.regions import WHOLE_SCREEN, Region, around, box, carried, in_pixels, region_of
from renderer.view import View
from timelines.frame import Frame, PosedVehicle, Vector

HULL_REACH = 3.0  # meters beside a hull within which it hides some of the sky
_REACHES = HULL_REACH, 1.6  # the second in a lean picture
HULL_PIXELS = (11.0, 4.0, 4.0)  # a meter, by quality; where a vehicle is drawn smaller, that is not worth a pass
_LEAN_CASTER_PIXELS = 11.0  # a meter; a little under that at which a vehicle stops casting a shadow
_LONGEST_SHADOW, _FALLING_GROUND = 40.0, 1.0  # meters; the second is allowed for between a vehicle and its shadow


class Hull:
    """A model's hull as a box that stands on the ground. Its sets of corners are in the hull's frame."""

    def __init__(self, model: Model) -> None:
        gear, (low, high) = model.rig.gear, model.bounds.tolist()
        (front, _, front_radius), (rear, _, rear_radius) = gear.end_wheels.tolist()
        front, rear = front + front_radius, rear - rear_radius
        self.middle = middle = (front + rear) / 2
        self.size = across, along, height = gear.track_x + gear.track_width / 2, (front - rear) / 2, 0.6 * high[2]

        def grown(beside: float, above: float) -> list[Vector]:
            top = height + above
            return box((0, middle, (top - 0.4) / 2), (across + beside, along + beside, (top + 0.4) / 2))

        self.searched, self.reached = grown(0.8, height), {reach: grown(reach, 0) for reach in _REACHES}
        self.body = box((0, middle, high[2] / 2), (across + 0.3, along + 0.5, high[2] / 2))
        east, north, _ = model.rig.ring.tolist()
        corners = (low[0], low[1] / 2), (high[0], low[1] / 2), (0, high[1])
        self.top = [(x - east, y - north, high[2]) for x, y in corners]  # from the turret's pivot

    def box_from_world(self, world_from_hull: np.ndarray) -> list[float]:
        (*axes, (x, y, z, _)), shifts = world_from_hull.T.tolist(), (0, self.middle, 0)
        rows: list[float] = []
        for (a, b, c, _), shift in zip(axes, shifts, strict=True):
            rows += a, b, c, -a * x - b * y - c * z - shift
        return [*rows, 0.0, 0.0, 0.0, 1.0]


_hulls: WeakKeyDictionary[Model, Hull] = WeakKeyDictionary()


def _hull_of(model: Model) -> Hull:
    return _hulls.get(model) or _hulls.setdefault(model, Hull(model))


class Occlusion:
    def __init__(self) -> None:
        self._search, self._blur = ScreenPass("occlusion.frag"), ScreenPass("occlusion_blur.frag")
        self._hull, self._mirror = ScreenPass("hull_occlusion.frag"), ScreenPass("floor_mirror.frag")
        self._open = texture(np.array([[(1, 0, 0, 0)]], np.float32))

    def draw(self, frame: Frame, view: View, buffers: Buffers) -> dict[str, Any]:
        """Search at half size with a different pattern in each pixel of a 4 by 4 block, then average the block."""
        hangar = int(frame.map is None)
        least = HULL_PIXELS[view.quality.level] * (1 + view.quality.lean)
        sized = zip(frame.vehicles, view.vehicle_pixels, view.vehicle_depths, strict=True)
        near = [each for each, pixels, depth in sized if pixels > least and depth > -HULL_REACH]
        hulls = [(_hull_of(each.model), each.world_from_hull) for each in near]
        result, size = buffers.occlusion, buffers.occlusion.size
        values: dict[str, Any] = {"occlusion_texel": texel_of(size)}

        def blur(source: Target, result: Target) -> None:
            for read, written, stride in ((source, buffers.spare, (1, 0)), (buffers.spare, result, (0, 1))):
                written.bind()
                reading = {"occlusion_buffer": read.color, "stride": stride}
                self._blur.draw(view.uniforms | values | reading, HANGAR=hangar)

        region = WHOLE_SCREEN
        if view.quality.lean and not hangar:
            result = buffers.blurred
            if hulls:
                result.clear(color=(1, 0, 0, 0))
            else:
                values["occlusion_buffer"] = self._open
        elif view.quality.level == 0 and not hangar:  # only the vehicles are searched, and the result is read filtered
            region = around(region_of(carried(hull.searched, at), view.clip_from_world) for hull, at in hulls)
            result = buffers.blurred
            for target in (buffers.occlusion, buffers.spare, result):
                target.clear(color=(1, 0, 0, 0))
        if hangar or not view.quality.lean:
            with only_within(*in_pixels(region, size)):
                buffers.occlusion.bind()
                self._search.draw(view.uniforms | {"region": region}, QUALITY=view.quality.level, HANGAR=hangar)
                blur(buffers.occlusion, result)

        reach = _REACHES[view.quality.lean]
        beside = [region_of(carried(hull.reached[reach], at), view.clip_from_world) for hull, at in hulls]
        # What lies under and beside a hull is mostly hidden from the search.
        for (hull, at), covered in zip(hulls, beside, strict=True):
            shape = {"hull_from_world": hull.box_from_world(at), "hull_size": (*hull.size, reach)}
            with only_within(*in_pixels(covered, size)):
                self._hull.draw(view.uniforms | shape, blend="multiply")
        if hangar:
            buffers.soft.bind()
            self._mirror.draw(view.uniforms)
            blur(buffers.soft, buffers.soft)
            values["floor_mirror"] = buffers.soft.color
        elif view.quality.lean:
            least = min(_LEAN_CASTER_PIXELS, view.pixel_scale / OWN_RANGE)
            casting = compress(frame.vehicles, [pixels > least for pixels in view.vehicle_pixels])
            region = around([_with_shadow(each, view) for each in casting])
        return {"occlusion_buffer": result.color, "shaded_region": around([region, *beside])} | values


def _with_shadow(vehicle: PosedVehicle, view: View) -> Region:
    pose, hull, (x, y, z) = vehicle.articulation, _hull_of(vehicle.model), view.sun.tolist()
    east, north, _ = vehicle.model.rig.ring.tolist()
    if pose.thrown_turret is None:
        top = carried(hull.top, placement((east, north, 0.0), pose.turret))
    else:
        top = carried(hull.top, pose.thrown_turret @ placement((east, north, 0.0)))
    points, floor = carried(hull.body + top, vehicle.world_from_hull), vehicle.world_from_hull.item(2, 3)
    for east, north, up in points.copy():
        fall = min((up - floor + _FALLING_GROUND) / z, _LONGEST_SHADOW)
        points.append((east - fall * x, north - fall * y, up - fall * z))
    return region_of(points, view.clip_from_world)
