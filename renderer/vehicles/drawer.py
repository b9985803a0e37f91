"""Draws each of a frame's vehicles in one call, and its markings and scars in another."""

import math
from collections import defaultdict
from collections.abc import Callable
from functools import cache, cached_property, lru_cache, partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

import numpy as np
from OpenGL import GL
from vispy import gloo

from geometry.paint import TILE_METERS, cell_size, coat_colors, edge_width, pattern_volume
from geometry.transforms import apply
from renderer.drawer import Drawer, Material
from renderer.gpu import float_bytes, in_software, packed, set_state, texture
from renderer.quality import OWN_RANGE
from renderer.soil import soil_of
from renderer.vehicles.buffers import material_tables
from renderer.vehicles.grime import GRIME_TEXEL
from renderer.vehicles.headlights import shining
from renderer.vehicles.inspector import Inspector, is_inspected, sliced
from renderer.vehicles.poses import Poser
from renderer.vehicles.store import Store
from renderer.view import View
from specs.paints import Paint
from timelines.frame import Frame, PosedVehicle, Vector

if TYPE_CHECKING:
    from renderer.vehicles.distant import DistantVehicles

# The pixels a meter under which each coarser level takes over, at each quality.
_LEVEL_FROM = ((170, 30, 10), (55, 17, 6), (24, 9, 3))
_LEAN_LEVEL_FROM = (250, 26, 12)
_DISTANT_PIXELS = 3.5  # to the meter, under which a lean picture shows no pattern in the paint
_SPARES = {False: 2, True: 12}  # models that are kept besides the frame's; in a battle they come and go
_BANDED = 2  # the first level without track links
_SWING, _TRAILING = 2.0, 8.0  # meters
_HANGAR_EARTH = (0.19, 0.148, 0.092)

Seen = tuple[PosedVehicle, int, dict[str, Any]]  # with its level of detail and its uniforms


class VehicleDrawer(Drawer):
    def __init__(self, grime_texel: float = GRIME_TEXEL) -> None:
        self._painted = [
            Material("vehicles/painted.vert", "vehicles/painted.frag", defines={"SNOWY": snowy}) for snowy in (0, 1)
        ]
        self._decal = Material("vehicles/decal.vert", "vehicles/decal.frag")
        self._store = Store(grime_texel)
        self._in_software = in_software()
        self._paint_uniforms = lru_cache(32)(partial(_paint_uniforms, cache(_pattern_texture)))
        self._no_grime = packed(
            {
                "grime": texture(np.zeros((1, 1, 4), np.uint8)),
                "has_grime": 0.0,
                "grime_corner": (0, 0, 0),
                "grime_cell": (0, 0, 0, 0),
            }
        )
        self._tables = material_tables()
        self._inspector = Inspector(self._store)
        self._posers: defaultdict[int, Poser] = defaultdict(Poser)

    def prepare(self, frame: Frame, view: View) -> None:
        vehicles, quality = frame.vehicles, view.quality
        self._store.hold([vehicle.model for vehicle in vehicles], _SPARES[quality.lean])
        self._pixels, self._slack = view.vehicle_pixels, list(map(_slack, vehicles))
        self._own = _followed(view) if quality.lean else None
        self._order = sorted(range(len(vehicles)), key=self._pixels.__getitem__, reverse=True)
        self._levels = [_level(pixels, view) for pixels in self._pixels]  # no shadow pass uses a finer one
        if self._own is not None:  # it keeps its tracks, however small the picture
            self._levels[self._own] = min(self._levels[self._own], 1)
        self._inspected = list(map(is_inspected, vehicles))
        self._cut = any(self._inspected) and any(vehicle.look.cut for vehicle in vehicles)
        self._outdoors = frame.map is not None
        self._distant_under = _DISTANT_PIXELS if quality.lean and self._outdoors else 0.0
        self._distant: list[int] = []
        self._listed: tuple[np.ndarray | None, list[Seen]] = None, []
        self._uniforms: dict[int, dict[str, Any]] = {}
        self._shared = self._tables | _dirt_colors(soil_of(frame.map).earth if frame.map else _HANGAR_EARTH)
        self._grimy: set[int] = set()
        for index, depth in enumerate(view.vehicle_depths) if quality.level else ():
            if depth > -self._slack[index] and self._levels[index] < 2 and vehicles[index].layer == "exterior":
                self._grimy.add(index)
                self._store.grime(vehicles[index].model)  # baking binds targets, so it cannot wait for a pass

    def forget(self) -> None:
        self._store.hold((), spares=0)
        self._uniforms, self._listed = {}, (None, [])

    def _bones(self, index: int, vehicle: PosedVehicle, view: View) -> np.ndarray:
        banded = self._levels[index] >= _BANDED and not self._inspected[index]
        detail = banded, view.quality.lean, self._outdoors, self._pixels[index]
        return self._posers[index].hull_from_rest(vehicle.model.rig, vehicle.articulation, *detail)

    def _pose(self, index: int, vehicle: PosedVehicle, view: View) -> dict[str, Any]:
        """Put off until a pass sees the vehicle."""
        uploads = self._store[model := vehicle.model]
        return {
            "hull_matrix": (hull := np.array(vehicle.world_from_hull, float, order="C")),
            "world_from_hull": float_bytes(hull),
            "charred": vehicle.charred or 0.0,  # always the same zero, which is not sent again
            "shining": shining(vehicle, view.uniforms["darkness"]),
            "hull_from_rest": self._bones(index, vehicle, view),
            **self._posers[index].inputs(),
            **self._shared,
            **uploads.constants,
            **(self._store.grime(model) if index in self._grimy else self._no_grime),
            **self._paint_uniforms(uploads.paint(vehicle.paint)),
        }

    def draw_opaque(self, frame: Frame, view: View) -> None:
        seen, program, inspecting = self._seen(frame, view), None, any(self._inspected)
        culled = self._in_software and frame.map is not None
        for vehicle, level, uniforms in seen[::-1] if self._cut else seen:  # a cut's opening erases what is before it
            if vehicle.layer == "exterior":
                buffers = self._store[vehicle.model].mesh("outside", level)
                if program is None:
                    painted = self._painted[int(view.uniforms["snow_cover"] > 0)]
                    program = painted.use(view, uniforms | buffers.attributes)
                else:
                    program.update(buffers.attributes, uniforms)
                if culled and not vehicle.look.cut:
                    standing = buffers.standing(vehicle.spent_tiles)
                    matrices = view.clip_from_world, uniforms["hull_matrix"], uniforms["hull_from_rest"]
                    program.draw("triangles", *_visibility().visible_of_rig(*standing, *matrices))
                else:
                    with sliced(vehicle):
                        program.draw("triangles", buffers.triangles(vehicle.spent_tiles))
            if inspecting and is_inspected(vehicle):
                self._inspector.draw_opaque(vehicle, level, uniforms, view, in_hangar=frame.map is None)
                program = None  # the state is no longer its own
        if self._distant and not view.shadow:
            self._draw_distant(frame, view)

    def _draw_distant(self, frame: Frame, view: View) -> None:
        listed = []
        for index in self._distant:
            uploads = self._store[(vehicle := frame.vehicles[index]).model]
            buffers = uploads.mesh("outside", self._levels[index])
            listed.append((vehicle, buffers, self._bones(index, vehicle, view), uploads.paint(vehicle.paint)))
        self._distant_vehicles.draw(listed, view, self._shared)

    @cached_property
    def _distant_vehicles(self) -> "DistantVehicles":
        from renderer.vehicles.distant import DistantVehicles

        return DistantVehicles()

    def draw_decals(self, frame: Frame, view: View) -> None:
        unmarked = 2 if view.quality.lean else 3
        for vehicle, level, uniforms in self._seen(frame, view):
            if level < unmarked and vehicle.layer == "exterior":
                uploads = self._store[vehicle.model]
                number = vehicle.model.spec.number if vehicle.number is None else vehicle.number
                lettering = uploads.paint(vehicle.paint).lettering
                if decals := uploads.decals(level, number, lettering, vehicle.scars, vehicle.spent_tiles):
                    program = self._decal.use(view, uniforms | decals)
                    # Under a cut, they would show on the inside of the plate too.
                    set_state(depth_test=GL.GL_LEQUAL, blend="over", cull=bool(vehicle.look.cut))
                    with sliced(vehicle):
                        program.draw("triangles")

    def draw_blended(self, frame: Frame, view: View) -> None:
        if any(self._inspected):
            inspected = [seen for seen in reversed(self._seen(frame, view)) if is_inspected(seen[0])]
            self._inspector.draw_blended(inspected, view, in_hangar=frame.map is None)

    def _seen(self, frame: Frame, view: View) -> list[Seen]:
        """Nearest first. Those that are drawn together are left in `_distant`."""
        if self._listed[0] is view.clip_from_world:
            return self._listed[1]
        self._distant, listed, lean_shadow = [], [], view.shadow and view.quality.lean
        pixels = self._pixels if view.shadow else view.vehicle_pixels  # a mirror has an eye of its own
        casting = len(_LEAN_LEVEL_FROM) if lean_shadow else math.inf  # the smallest cast none
        for index in self._order:
            if self._levels[index] >= casting:
                continue
            # Few vehicles come this far in a lean shadow pass, so it asks for each alone.
            depth = view.depth_of(*view.vehicles[index]) if lean_shadow else view.vehicle_depths[index]
            if depth > -self._slack[index] or (lean_shadow and index == self._own):
                vehicle, level = frame.vehicles[index], self._levels[index]
                if pixels[index] < self._distant_under and not self._inspected[index]:
                    self._distant.append(index)
                    continue
                if index not in self._uniforms:
                    self._uniforms[index] = self._pose(index, vehicle, view)
                if view.shadow or pixels is not self._pixels:
                    level = _level(pixels[index], view)
                listed.append((vehicle, level, self._uniforms[index]))
        self._listed = view.clip_from_world, listed
        return listed


def _level(pixels: float, view: View) -> int:
    quality = view.quality
    if view.stage == "shadow":
        pixels = min(pixels, 1 / view.texel) * (0.7 if quality.level else 0.5)
    fine, middle, coarse = _LEAN_LEVEL_FROM if quality.lean else _LEVEL_FROM[quality.level]
    return 3 if pixels < coarse else 2 if pixels < middle else 1 if pixels < fine else 0


def _followed(view: View) -> int | None:
    """The player's vehicle: of those close by, the one that the camera is most squarely behind."""
    (x, y, _), (east, north, _), least = view.eye.tolist(), view.right, view.pixel_scale / OWN_RANGE
    sized = enumerate(zip(view.vehicles, view.vehicle_pixels, view.vehicle_depths, strict=True))
    asides = {
        index: abs((sphere[0] - x) * east + (sphere[1] - y) * north)
        for index, (sphere, pixels, depth) in sized
        if pixels > least and depth > 0
    }
    return min(asides, key=asides.__getitem__, default=None)


@cache
def _visibility() -> Any:
    """Never in the hangar, which a window must show before numba has loaded."""
    return import_module("renderer.visibility")


def _slack(vehicle: PosedVehicle) -> float:
    """Round its sphere: room for its gun to swing, a broken track to trail and its turret to fly."""
    pose, ring = vehicle.articulation, vehicle.model.rig.ring
    thrown = 0.0 if pose.thrown_turret is None else math.dist(apply(pose.thrown_turret, ring), ring)
    return _SWING + thrown + _TRAILING * any(pose.broken_tracks)


@lru_cache(4)
def _dirt_colors(earth: Vector) -> dict[str, Any]:
    """Dry dust is paler and grayer than the earth that it came from, but never white."""
    dust = 0.55 * np.array(earth) + 0.2 * earth[1] + 0.25 * np.array(_HANGAR_EARTH)
    dust *= np.clip(dust[1], 0.13, 0.27) / dust[1]
    return packed({"dust_color": dust, "mud_color": dust * (0.37, 0.33, 0.3) + dust * 2.5 * (dust[1] - 0.13)})


def _pattern_texture(pattern: str) -> gloo.Texture3D:
    volume = np.pad(pattern_volume(pattern), [(0, 0)] * 3 + [(0, 1)])  # four channels are read faster
    return gloo.Texture3D(volume, interpolation="linear", wrapping="repeat", internalformat="rgba32f")


def _paint_uniforms(texture_of: Callable[[str], gloo.Texture3D], paint: Paint) -> dict[str, Any]:
    return packed(
        {
            "pattern": texture_of(paint.pattern),
            "pattern_shape": (
                1 / (TILE_METERS * paint.scale),
                cell_size(paint),
                edge_width(paint),
                paint.pattern == "whitewash",
            ),
            "coats": coat_colors(paint),
            "wear": paint.wear,
        }
    )
