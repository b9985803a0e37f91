"""Compiles a vehicle spec to its model."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from geometry.assembly import Assembly, Copies, merge, vertex_count
from geometry.fittings.placing import place_fitting
from geometry.gear.building import build_gear
from geometry.guns import build_weapon
from geometry.interior import draw_crew_member, draw_module
from geometry.model import HULL_BONE, NO_LAYER, TURRET_BONE, HitMesh, Item, Layer, Mesh, Model, MountRig, Rig
from geometry.parts import BuiltPart, build_part
from geometry.sketch import Sketch
from geometry.transforms import MIRROR, apply, extent, placement
from specs.content import locate
from specs.errors import Place, Problems, refuse
from specs.shapes import Part
from specs.vehicle import Vehicle, read_vehicle

MAX_MARKINGS = 8

_Layered = tuple[np.ndarray, np.ndarray, np.ndarray]  # triangles' corners, layers and bones


def load_model(vehicle: str | Path, relative_to: Path | None = None, place: Place | None = None) -> Model:
    """The model of a built-in vehicle's id, or of a file."""
    return build_model(read_vehicle(locate("vehicle", vehicle, relative_to, place)))


def build_model(spec: Vehicle) -> Model:
    ring = np.array(spec.turret.ring if spec.turret else (0.0, 0.0, 0.0))
    on_ring = placement(ring)
    parts: dict[str, tuple[Part, BuiltPart]] = {"hull": (spec.hull, BuiltPart(np.eye(4), HULL_BONE))}
    if spec.turret:
        parts["turret"] = spec.turret, BuiltPart(on_ring, TURRET_BONE)
    mounts = []
    for bone, (name, mount) in enumerate(spec.mounts.items(), start=2):
        parts[name] = mount, BuiltPart(on_ring, bone)
        mounts.append(MountRig(bone, ring + mount.trunnion, mount.elevation))

    assembly = Assembly(next_bone=2 + len(mounts) + len(spec.weapons))
    problems = Problems()
    if not any(solid.kind == "main" for solid in spec.hull.solids.values()):
        problems.append(spec.hull.problem("the hull needs a solid of main armor"))
    for part, built in parts.values():
        with problems:
            build_part(part, built, assembly)
            for name, fitting in part.fittings.items():
                with problems:
                    place_fitting(name, fitting, built, spec.running_gear, assembly)
    weapons = []
    for bone, weapon in enumerate(spec.weapons, start=2 + len(mounts)):
        carrier = parts[spec.mount_of(weapon)][1].bone
        assembly.add_items(Item("weapon", weapon.name, carrier, weapon.source.at()))
        with problems:
            weapons.append(
                build_weapon(weapon, on_ring, bone, list(spec.mounts).index(spec.mount_of(weapon)), assembly)
            )
    assembly.add_items(Item("gear", "running gear", HULL_BONE, spec.running_gear.source.at()))
    with problems:
        gear = build_gear(spec.running_gear, assembly)
    if len(assembly.markings) > MAX_MARKINGS:
        problems.append(spec.problem(f"over the limit of {MAX_MARKINGS} numbers and markings, twins included", "hull"))
    refuse(problems)

    outside = sorted(assembly.copies, key=lambda copies: not copies.measured)
    build_interior = _furnish(spec, {name: built for name, (_, built) in parts.items()}, assembly)
    exterior = merge(outside, 0)
    unmeasured = vertex_count([copies for copies in outside if not copies.measured])
    measured = exterior.positions[: len(exterior.positions) - unmeasured]
    bounds = extent(measured).astype(float)
    traverse = spec.turret.traverse if spec.turret else (0.0, 0.0)
    exhausts = np.reshape(assembly.exhausts, (-1, 2, 3))
    rig = Rig(ring, traverse, tuple(mounts), tuple(weapons), tuple(assembly.hatches), gear, exhausts)
    openings = [
        (apply(part.frame, corners), np.full(len(corners), layer), np.full(len(corners), part.bone))
        for _, part in parts.values()
        for layer, corners in part.openings
    ]
    return Model(
        spec, rig, tuple(assembly.layers), tuple(assembly.items), tuple(assembly.markings), bounds, {0: exterior},
        partial(merge, outside), partial(tuple, assembly.shells), build_interior,
        partial(_hit_mesh, outside, openings, np.array(assembly.bodies, np.int32)),
    )  # fmt: skip


def _furnish(spec: Vehicle, parts: dict[str, BuiltPart], assembly: Assembly) -> Callable[[], Mesh]:
    """Give the modules and crew their layers. Drawing them can wait until something looks or shoots inside."""
    pending: list[tuple[Callable[[], Sketch], np.ndarray, int, int, np.ndarray]] = []

    def add(draw: Callable[[], Sketch], part: BuiltPart, layer: Layer, mirrored: bool = False) -> None:
        frame = part.frame @ MIRROR if mirrored else part.frame
        items = assembly.add_items(Item(layer.kind, layer.name, part.bone, layer.place))
        pending.append((draw, frame, part.bone, assembly.add_layer(layer), items))

    for name, module in spec.modules.items():
        sides = ("left ", "right ")[:: -1 if module.at[0] > 0 else 1] if module.mirror else ("",)
        for twin, side in enumerate(sides):
            layer = Layer("module", side + name, role=module.kind, place=module.source.at())
            add(partial(draw_module, module), parts[module.part], layer, bool(twin))
    for name, member in spec.crew.items():
        layer = Layer("crew", name, role=member.role, place=member.source.at())
        add(partial(draw_crew_member, member), parts[member.part], layer)

    def build_interior() -> Mesh:
        interior = Assembly(next_bone=0)
        for draw, frame, bone, index, items in pending:
            interior.place(draw(), frame, bone, index, items=items)
        return merge(interior.copies, 0)

    return build_interior


def _hit_mesh(outside: list[Copies], openings: list[_Layered], bodies: np.ndarray, model: Model) -> HitMesh:
    belts = merge([copies for copies in outside if 0 not in copies.levels and copies.tags[1, 0] != NO_LAYER], 2)
    pieces = [_layered(mesh) for mesh in (model.exterior, belts, model.interior)]
    corners, layers, bones = (np.concatenate(column) for column in zip(*pieces, *openings, strict=True))
    return HitMesh(corners.astype(np.float32), layers.astype(np.int32), bodies[layers], bones.astype(np.int32))


def _layered(mesh: Mesh) -> _Layered:
    triangles = mesh.triangles.compress(mesh.layers.take(mesh.triangles[:, 0]) != NO_LAYER, 0)
    return mesh.positions.take(triangles, 0), mesh.layers.take(triangles[:, 0]), mesh.bones.take(triangles[:, 0])
