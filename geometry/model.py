"""The compiled, read-only vehicle.

Every coordinate is in the vehicle's frame (x right, y forward, z up, origin on the ground under the middle of the
hull), in meters, in the rest pose: turret forward, guns level. `geometry.posing` moves the bones from there.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal

import numpy as np

from specs.errors import Place

if TYPE_CHECKING:
    from geometry.surface import Surface
    from specs.vehicle import Vehicle

LayerKind = Literal["main", "spaced", "era", "external", "module", "crew"]

HULL_BONE = 0
TURRET_BONE = 1
MAIN_BODY = 0
NO_LAYER = -1
DETAIL_LEVELS = 4
FINE_LEVELS = range(2)  # those that draw the armor's own triangles


@dataclass(frozen=True, slots=True)
class Layer:
    """Something a shell can cross: a plate, one reactive tile, a track, a barrel, a module or a crew member."""

    kind: LayerKind
    name: str
    thickness: float = 0.0  # mm
    kinetic: float = 0.0  # mm; for a reactive tile, that of its casing
    chemical: float = 0.0  # mm
    opening: bool = False  # closes the solid, is not drawn and stops nothing
    role: str = ""  # a module's kind, a crew member's role, a tile's type, "gun", "left-track" or "right-track"
    place: Place | None = None


@dataclass(frozen=True, slots=True)
class Item:
    """Something that the file names: a solid, one copy of a fitting, a weapon, a set of wheels, a module."""

    kind: str  # "solid", "trim", "weapon", "gear", "module", "crew", or a fitting's kind
    name: str
    frame: int  # the bone of the part that holds it
    place: Place | None = None


@dataclass(frozen=True, eq=False)
class Mesh:
    """Drawn triangles, counterclockwise from outside. All corners of a triangle share bone, material and layer."""

    positions: np.ndarray  # (V, 3) float32
    normals: np.ndarray  # (V, 3) float32
    creases: np.ndarray  # (V, 3) float32, meters to each sharp edge of the triangle; large where there is none
    bones: np.ndarray  # (V,) int32
    materials: np.ndarray  # (V,) int32, into geometry.materials.MATERIALS
    layers: np.ndarray  # (V,) int32, into Model.layers, or NO_LAYER for what shells ignore
    items: np.ndarray  # (V,) int32, into Model.items
    pieces: np.ndarray  # (V,) int32, different for each small piece; 0 on the armor solids
    triangles: np.ndarray  # (T, 3) uint32


@dataclass(frozen=True, eq=False)
class HitMesh:
    """The triangles that shells meet.

    A body is the union of closed, outward shells, which may overlap and may ride on different bones. All main armor
    is MAIN_BODY, so the turret's floor, being inside the hull, is no wall. A line crosses a layer only where it passes
    between the outside and the inside of that layer's body.
    """

    corners: np.ndarray  # (T, 3, 3) float32
    layers: np.ndarray  # (T,) int32
    bodies: np.ndarray  # (T,) int32
    bones: np.ndarray  # (T,) int32, all below Rig.frame_count


@dataclass(frozen=True, eq=False)
class Marking:
    """A number or an emblem, projected onto the paint."""

    symbol: str
    bone: int
    frame: np.ndarray  # (4, 4): x along the writing, y up it, z out of the surface
    size: tuple[float, float]
    color: str | None  # sRGB; None is the paint's lettering


@dataclass(frozen=True, eq=False)
class MountRig:
    """A part that elevates."""

    bone: int
    trunnion: np.ndarray  # (3,)
    elevation: tuple[float, float]  # degrees, up positive


@dataclass(frozen=True, eq=False)
class WeaponRig:
    bone: int  # recoils along the bore
    mount: int  # into Rig.mounts
    muzzle: np.ndarray  # (3,); the bore points along +y
    recoil: float  # meters of full stroke


@dataclass(frozen=True, eq=False)
class HatchRig:
    bone: int
    parent: int
    hinge: np.ndarray  # (3,)
    axis: np.ndarray  # (3,); a positive turn opens the lid
    center: np.ndarray  # (3,), of the hole


@dataclass(frozen=True, eq=False)
class GearRig:
    """The wheels of the right side, front to rear; the left side mirrors them."""

    track_x: float  # of the track's center line
    track_width: float
    track_thickness: float
    sag: float
    travel: tuple[float, float]  # lowest and highest lift of a road wheel
    road_wheels: np.ndarray  # (N, 3): y, z, radius
    end_wheels: np.ndarray  # (2, 3): the front one, then the rear one
    rollers: np.ndarray  # (R, 3)
    arm_pivots: np.ndarray  # (N, 2): y, z of each road wheel's swing arm
    rest_links: np.ndarray  # (L, 3): y, z and angle about x
    link_pitch: float
    first_bone: int  # then, for the left side and the right: road wheels, end wheels, rollers, arms and links

    @property
    def bones_a_side(self) -> int:
        return 2 * len(self.road_wheels) + 2 + len(self.rollers) + len(self.rest_links)


@dataclass(frozen=True, eq=False)
class Rig:
    """The bones: hull, turret, mounts and weapons (together the frames), then hatches, wheels, arms and links."""

    ring: np.ndarray  # (3,), the turret's pivot
    traverse: tuple[float, float] | None  # degrees, clockwise positive; None is all round, (0, 0) is fixed
    mounts: tuple[MountRig, ...]
    weapons: tuple[WeaponRig, ...]  # in the order of the spec's weapons
    hatches: tuple[HatchRig, ...]
    gear: GearRig
    exhausts: np.ndarray  # (E, 2, 3): position and direction, on the hull

    @property
    def frame_count(self) -> int:
        return 2 + len(self.mounts) + len(self.weapons)


@dataclass(frozen=True, eq=False)
class Model:
    spec: "Vehicle"
    rig: Rig
    layers: tuple[Layer, ...]
    items: tuple[Item, ...]
    markings: tuple[Marking, ...]
    bounds: np.ndarray  # (2, 3): lowest and highest corner, gun forward, without antennas and roof machine guns
    _meshes: dict[int, Mesh]  # by level, those that are built so far
    build_mesh: Callable[[int], Mesh]
    build_shells: Callable[[], tuple["Surface", ...]]
    build_interior: Callable[[], Mesh]
    build_hit_mesh: Callable[["Model"], HitMesh]

    def mesh(self, level: int = 0) -> Mesh:
        """The exterior, from full detail at level 0 down to under 2,000 triangles at DETAIL_LEVELS - 1."""
        return self._meshes.setdefault(level, self.passing_mesh(level))

    def passing_mesh(self, level: int = 0) -> Mesh:
        """For a single look: one that has to be built is not kept."""
        return self._meshes.get(level) or self.build_mesh(level)

    def shed(self) -> None:
        """Let go of the meshes, which take over 10 MB. They are built again, the same, when next asked for."""
        self._meshes.clear()
        vars(self).pop("interior", None)

    @property
    def exterior(self) -> Mesh:
        """At full detail."""
        return self.mesh(0)

    @cached_property
    def shells(self) -> tuple["Surface", ...]:
        """Each part's main solids, joined; tagged by item."""
        return self.build_shells()

    @cached_property
    def interior(self) -> Mesh:
        """Modules and crew."""
        return self.build_interior()

    @cached_property
    def hit_mesh(self) -> HitMesh:
        return self.build_hit_mesh(self)
