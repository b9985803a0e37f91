"""Assembles the running gear on both sides, a bone for each piece that moves."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np
from msgspec import structs

from geometry.assembly import Assembly
from geometry.gear.links import draw_link, draw_plain_link, tooth_line, track_thickness
from geometry.gear.running import link_poses
from geometry.gear.suspension import arm_pivots, draw_arm, draw_bracket, draw_mountings
from geometry.gear.track_path import line_length, track_line
from geometry.gear.wheels import draw_disc, draw_sprocket
from geometry.model import HULL_BONE, GearRig, Layer
from geometry.primitives import Shape, grid_triangles, shape
from geometry.sketch import ORIGIN, Sketch
from geometry.transforms import MIRROR, placement, standing, unit
from specs.errors import refuse
from specs.running_gear import RunningGear, Wheel

_Slots = slice | np.ndarray
_CLOSE, _FAR = range(2), range(2, 4)
# Where a station's discs stand, in shares of half its width, outermost first; stations take turns.
_DISCS: dict[str, list[tuple[float, ...]]] = {
    "single": [(0.0,)],
    "paired": [(0.6, -0.6)],
    "interleaved": [(0.84, -0.05, -0.86), (0.5, -0.55)],
    "overlapped": [(0.82, -0.36), (0.38, -0.8)],
}
_DISC_WIDTH = {"single": 1.0, "paired": 0.4, "interleaved": 0.125, "overlapped": 0.17}
_STATION_WIDTH = {"single": 0.42, "paired": 0.72, "interleaved": 0.94, "overlapped": 0.86}
_INNER_ROLLER_RADIUS = 0.11


def build_gear(gear: RunningGear, assembly: Assembly) -> GearRig:
    rig = _rig(gear, assembly.next_bone)
    left, right = assembly.take_bones(2 * rig.bones_a_side).reshape(2, -1)
    stations, rollers = len(rig.road_wheels), len(rig.rollers)

    def on_both_sides(sketch: Sketch, frames: list[np.ndarray] | np.ndarray, slots: _Slots, levels: range) -> None:
        stacked = np.reshape(frames, (-1, 4, 4))
        assembly.place(sketch, [*(MIRROR @ stacked), *stacked], [*left[slots], *right[slots]], levels=levels)

    def wheels(sketch: Sketch, wheel: Wheel, width: float, circles: np.ndarray, slots: _Slots, far: range) -> None:
        frames = [standing((rig.track_x, y, z), (1, 0, 0), _phase(rig, y, z)) for y, z, _ in circles]
        on_both_sides(sketch, frames, slots, _CLOSE)
        on_both_sides(_far_wheel(wheel, width), frames, slots, far)

    road = gear.road_wheels
    width = road.width or gear.track.width * _STATION_WIDTH[road.layout]
    patterns = _DISCS[road.layout]
    for chosen in _alike(rig.road_wheels, len(patterns)):
        offsets = patterns[chosen[0] % len(patterns)]
        sized = structs.replace(road, diameter=2 * float(rig.road_wheels[chosen[0], 2]))
        station = _station(sized, width, offsets, _DISC_WIDTH[road.layout])
        wheels(station, sized, width * max(0.3, offsets[0]) * 1.15, rig.road_wheels[chosen], chosen, _FAR)

    layout = "single" if road.layout == "single" else "paired"
    fixed = Sketch()

    def bracket(x: float, y: float, z: float, radius: float) -> None:
        on_axle = fixed.within(standing((rig.track_x + x, y, z), (1, 0, 0)))
        draw_bracket(on_axle, radius, gear.track.width * 0.55 + x)

    for wheel in (gear.sprocket, gear.idler):
        end = int(wheel.y < rig.road_wheels[0, 0])
        if wheel is gear.sprocket:
            sketch, ring = Sketch(), tooth_line(gear.track)
            draw_sprocket(sketch, gear.sprocket, float(rig.end_wheels[end, 2]), ring, rig.track_thickness)
            bracket(-ring * 0.5, wheel.y, wheel.z, wheel.diameter * 0.28)
        else:
            across = min(width, gear.track.width * (0.6 if road.staggered else 0.78))
            sketch = _station(wheel, across, _DISCS[layout][0], _DISC_WIDTH[layout])
            bracket(0, wheel.y, wheel.z, wheel.diameter * 0.15)
        wheels(sketch, wheel, width, rig.end_wheels[end, None], slice(stations + end, stations + end + 1), _FAR)
    full_width = len(gear.rollers.y) if gear.rollers else 0
    for first, last, x, discs in ((0, full_width, 0.0, layout), (full_width, rollers, -0.22, "single")):
        if len(circles := rig.rollers[first:last]):
            roller = Wheel(diameter=2 * float(circles[0, 2]), tire=0.022, bolts=0, hub=0.34, face="flat")
            across = gear.track.width * (0.55 if discs == "paired" else 0.24)
            station = _station(roller, across, _DISCS[discs][0], _DISC_WIDTH[discs], x * gear.track.width)
            wheels(station, roller, width * 0.6, circles, slice(stations + 2 + first, stations + 2 + last), range(2, 3))
            for y, z, radius in circles.tolist():
                bracket(x * gear.track.width, y, z, radius * 0.5)
    draw_mountings(fixed, gear, rig.road_wheels)
    assembly.place(fixed, [MIRROR, np.eye(4)], HULL_BONE, levels=range(3))

    # Arms differ only in which way they point and in their wheel's size, so each sort is drawn once.
    first_arm = stations + 2 + rollers
    for chosen in _alike(rig.road_wheels, 2):
        arm, origin = Sketch(), rig.road_wheels[chosen[0], 0]
        draw_arm(arm, gear, rig.road_wheels[chosen[0]], rig.arm_pivots[chosen[0]])
        frames = [placement((0, y - origin, 0)) for y in rig.road_wheels[chosen, 0]]
        on_both_sides(arm, frames, first_arm + chosen, _CLOSE)

    link_frames = np.array(
        [placement((rig.track_x, y, z), tilt=math.degrees(angle)) for y, z, angle in rig.rest_links.tolist()]
    )
    for turn, (level, draw) in product(range(2), enumerate((draw_link, draw_plain_link))):
        link, slots = Sketch("track"), slice(first_arm + stations + turn, None, 2)
        draw(link, gear, turn == 0 or gear.track.link != "waffle")
        on_both_sides(link, link_frames[turn::2], slots, range(level, level + 1))
    for frame, side in ((MIRROR, "left"), (np.eye(4), "right")):
        armor = gear.track.thickness
        layer = Layer("external", f"{side} track", armor, armor, armor, False, f"{side}-track", gear.track.source.at())
        band = Sketch("track")
        band.add(_band, (rig,), ORIGIN, "z", "", math.inf)
        assembly.place(band, frame, HULL_BONE, assembly.add_layer(layer), _FAR)
    return rig


def _alike(road_wheels: np.ndarray, period: int) -> Iterator[np.ndarray]:
    """The stations that share a drawing: those of one size, at one place in a pattern that repeats."""
    for turn in range(period):
        stations = np.arange(turn, len(road_wheels), period)
        radii = road_wheels[stations, 2]
        yield from (stations[radii == radius] for radius in np.unique(radii))


def _rig(gear: RunningGear, first_bone: int) -> GearRig:
    thickness = track_thickness(gear.track)
    radius = gear.road_wheels.diameter / 2
    road = np.array([(y, thickness + radius, radius) for y in sorted(gear.road_wheels.y, reverse=True)])
    if end_diameter := gear.road_wheels.end_diameter:
        road[[0, -1], 1:] = thickness + end_diameter / 2, end_diameter / 2
    ends = sorted(((wheel.y, wheel.z, wheel.diameter / 2) for wheel in (gear.sprocket, gear.idler)), reverse=True)
    rollers = []
    if gear.rollers:
        size = gear.rollers.diameter / 2
        small = min(size, _INNER_ROLLER_RADIUS)
        rollers = [(y, gear.rollers.z, size) for y in gear.rollers.y]
        rollers += [(y, gear.rollers.z + size - small, small) for y in gear.rollers.inner]
    problems = []
    if not ends[1][0] + 0.05 < road[-1, 0] < road[0, 0] < ends[0][0] - 0.05:
        problems.append(gear.road_wheels.problem("the road wheels must lie between the sprocket and the idler", "y"))
    if (np.diff(road[:, 0]) > -0.05).any():
        problems.append(gear.road_wheels.problem("two road wheels stand in the same place", "y"))
    for wheel in (gear.sprocket, gear.idler):
        if wheel.z - wheel.diameter / 2 < thickness - 0.02:
            lowest = wheel.diameter / 2 + thickness
            problems.append(wheel.problem(f"this wheel is in the ground; raise z to {lowest:.2f} or more", "z"))
    refuse(problems)
    # A hull that aims by pitching needs its end wheels to reach that far.
    pitch = max(abs(limit) for limit in gear.suspension.pitch or (0.0,))
    reach = float(road[0, 0] - road[-1, 0]) / 2 * math.tan(math.radians(pitch))
    travel = (-max(gear.suspension.travel * 0.6, reach), max(gear.suspension.travel, reach))
    rig = GearRig(
        gear.track.x, gear.track.width, thickness, gear.track.sag, travel, road, np.array(ends),
        np.array(rollers).reshape(-1, 3), arm_pivots(gear, road), np.empty((0, 3)), 0.0, first_bone,
    )  # fmt: skip
    line = track_line(rig)
    count = 2 * max(4, round(line_length(line) / gear.track.pitch / 2))
    if teeth := gear.sprocket.teeth:
        # The sprocket grows or shrinks a little, until a tooth is exactly a link from the next and they stay in mesh.
        seat = gear.sprocket.diameter / 2
        for _ in range(3):
            meshing = teeth * line_length(line) / count / math.tau - thickness / 2
            rig.end_wheels[int(gear.sprocket.y < road[0, 0]), 2] = min(max(meshing, seat * 0.88), seat * 1.12)
            line = track_line(rig)
    return replace(rig, rest_links=link_poses(line, count), link_pitch=line_length(line) / count)


def _phase(rig: GearRig, y: float, z: float) -> tuple[float, float, float]:
    """Which way a wheel's own y points at rest: for an end wheel at a link that wraps it, and for others anywhere."""
    if y not in rig.end_wheels[:, 0]:
        return 0, math.cos(y * 7), math.sin(y * 7)
    link_y, link_z, _ = rig.rest_links[(rig.rest_links[:, 0] * (y - rig.road_wheels[0, 0])).argmax()]
    return 0, link_y - y, link_z - z


def _station(wheel: Wheel, width: float, offsets: tuple[float, ...], disc_share: float, shift: float = 0.0) -> Sketch:
    sketch = Sketch().moved((0, 0, shift))
    for offset in offsets:
        draw_disc(sketch.moved((0, 0, offset * width / 2)), wheel, width * disc_share, face=offset == offsets[0])
    if len(offsets) > 1:
        length = (offsets[0] - offsets[-1]) * width / 2 - 0.04
        sketch.cylinder(wheel.diameter * wheel.hub * 0.4, length, (0, 0, offsets[-1] * width / 2), sides=8)
    return sketch


def _far_wheel(wheel: Wheel, width: float) -> Sketch:
    sketch, radius, half = Sketch(), wheel.diameter / 2, width / 2
    rim = radius - min(wheel.tire, radius * 0.4)
    sketch.lathe([(radius, -half), (radius, half), (rim, half)], of="rubber" if wheel.tire else "track")
    sketch.lathe([(rim, half), (0, half - 0.04)])
    return sketch


def _band(level: int, rig: GearRig) -> Shape:
    """A whole track as one closed belt: what shells meet, and what is drawn from afar."""
    y, z, angle = link_poses(track_line(rig), 24 if level == 3 else 64).T
    inward = np.column_stack([0 * y, -np.sin(angle), np.cos(angle)])
    middle = np.column_stack([0 * y + rig.track_x, y, z])
    section = np.array([(1, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)])
    across, up = section[:, 0, None, None] * np.array([1.0, 0, 0]), section[:, 1, None, None] * inward
    positions = middle + across * rig.track_width / 2 + up * rig.track_thickness / 2
    return shape(positions, unit(up + across * 0.3), grid_triangles(5, len(y)).reshape(-1, 3)[:, ::-1])
