"""Builds the solids and plates of one part: the hull, the turret or a mount."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from geometry.assembly import Assembly
from geometry.model import FINE_LEVELS, NO_LAYER, Item, Layer
from geometry.plating import bare_faces, names_in, plate_surface
from geometry.primitives import Shape, shape
from geometry.sketch import ORIGIN, Sketch
from geometry.snapping import Footing
from geometry.solids import build_solid, combine
from geometry.surface import Surface
from geometry.transforms import lengths
from specs.errors import InputError, Problem, Problems, refuse, unknown
from specs.shapes import Fitting, Part, Plate, Solid

_TOLERANCE_AT_LEVEL = {2: 0.012, 3: 0.045}
_COARSE_LEVELS = range(2, 4)


@dataclass
class BuiltPart:
    frame: np.ndarray  # vehicle_from_part
    bone: int
    patches: list[tuple[set[str], np.ndarray, np.ndarray]] = field(default_factory=list)  # names, corners, normals
    openings: list[tuple[int, np.ndarray]] = field(default_factory=list)  # layer, corners
    _footings: dict[str | None, Footing] = field(default_factory=dict)

    def footing(self, fitting: Fitting) -> Footing:
        name = fitting.plate
        if name not in self._footings:
            chosen = [patch for patch in self.patches if name is None or name in patch[0]]
            if not chosen:
                known = sorted(set().union(*(patch[0] for patch in self.patches)))
                raise InputError(fitting.problem(unknown("plate or solid", name or "", known), "plate"))
            _, corners, normals = zip(*chosen, strict=True)
            self._footings[name] = Footing(np.concatenate(corners), np.concatenate(normals))
        return self._footings[name]


def build_part(part: Part, built: BuiltPart, assembly: Assembly) -> None:
    problems = Problems(_plate_problems(part))
    by_kind: dict[str, list[tuple[Solid, Surface]]] = {}
    for tag, solid in enumerate(part.solids.values()):
        with problems:
            by_kind.setdefault(solid.kind, []).append((solid, build_solid(solid, tag)))
    refuse(problems)

    first_item = len(assembly.items)
    for name, solid in part.solids.items():
        assembly.add_items(Item("trim" if solid.kind == "trim" else "solid", name, built.bone, solid.source.at()))
    trim = by_kind.pop("trim", [])
    for kind, solids in by_kind.items():
        whole = combine(solids)
        if kind == "main":
            assembly.shells.append(replace(whole.moved(built.frame), tags=whole.tags + first_item))
        surface, plates = plate_surface(whole, part)
        refuse(bare_faces(surface, plates, part))
        _add_armor(surface, plates, part, solids[0][0], built, assembly, first_item)
        if any(plate.opening for plate in part.plates.values()):
            continue
        _add_coarse(whole, solids[0][0], math.inf, built, assembly)
    names = list(part.solids)
    for index, (solid, surface) in enumerate(trim):
        if not solid.cut:
            carved = combine([(solid, surface), *(later for later in trim[index:] if _carves(*later, surface))])
            everything = np.arange(len(carved.triangles))
            size = math.sqrt(lengths(carved.area_normals).sum() / 5)
            sketch = Sketch(solid.material)
            sketch.add(_patch, (carved, everything, carved.creases()), ORIGIN, "z", "", size)
            assembly.place(sketch, built.frame, built.bone, NO_LAYER, FINE_LEVELS, items=first_item + surface.tags[0])
            built.patches.append(({names[surface.tags[0]]}, carved.corners, carved.normals))
            _add_coarse(carved, solid, size, built, assembly)


def armor_layer(kind: str, name: str, rated: Plate | Fitting, default: float = 0.0, role: str = "") -> Layer:
    thickness = default if rated.thickness is None else rated.thickness
    kinetic, chemical = (thickness if rating is None else rating for rating in (rated.kinetic, rated.chemical))
    opening = isinstance(rated, Plate) and rated.opening
    return Layer(kind, name, thickness, kinetic, chemical, opening, role, rated.source.at())  # type: ignore[arg-type]


def _carves(solid: Solid, cutter: Surface, surface: Surface) -> bool:
    overlap = (cutter.vertices.min(0) < surface.vertices.max(0)) & (cutter.vertices.max(0) > surface.vertices.min(0))
    return solid.cut and bool(overlap.all())


def _plate_problems(part: Part) -> list[Problem]:
    armored = [name for name, solid in part.solids.items() if solid.kind != "trim"]
    problems: list[Problem] = []
    for name, plate in part.plates.items():
        strays = (solid for solid in names_in(plate.of) if solid not in armored)
        problems += (plate.problem(unknown("armor solid", solid, armored), "of") for solid in strays)
        if not plate.thickness and not plate.opening:
            problems.append(plate.problem(f"'{name}' needs a 'thickness' above zero, or 'opening: true'"))
    return problems


def _add_armor(
    surface: Surface,
    plates: np.ndarray,
    part: Part,
    first: Solid,
    built: BuiltPart,
    assembly: Assembly,
    first_item: int,
) -> None:
    creases = surface.creases()
    solids = list(part.solids.items())
    # Simplifying would roof over an opening, so an open part keeps its own triangles at every level.
    levels = range(4) if any(plate.opening for plate in part.plates.values()) else FINE_LEVELS
    body = None
    for index, (name, plate) in enumerate(part.plates.items()):
        if not len(faces := np.flatnonzero(plates == index)):
            continue
        layer = assembly.add_layer(armor_layer(first.kind, name, plate), body)
        body = assembly.bodies[layer]
        if plate.opening:
            built.openings.append((layer, surface.corners[faces]))
            continue
        for tag in np.flatnonzero(np.bincount(surface.tags[faces])).tolist():
            solid_name, solid = solids[tag]
            chosen = faces[surface.tags[faces] == tag]
            sketch = Sketch(plate.material or solid.material)
            sketch.add(_patch, (surface, chosen, creases), ORIGIN, "z", "", math.inf)
            assembly.place(sketch, built.frame, built.bone, layer, levels, items=first_item + tag)
            built.patches.append(({name, solid_name}, surface.corners[chosen], surface.normals[chosen]))
    if any(plate.opening for plate in part.plates.values()):
        lining = Sketch("olive")
        solid_faces = ~np.array([plate.opening for plate in part.plates.values()])[plates]
        lining.add(_lining, (surface, np.flatnonzero(solid_faces)), ORIGIN, "z", "", math.inf)
        assembly.place(lining, built.frame, built.bone, NO_LAYER, range(3), items=first_item + surface.tags[0])


def _add_coarse(surface: Surface, solid: Solid, size: float, built: BuiltPart, assembly: Assembly) -> None:
    sketch = Sketch(solid.material)
    sketch.add(_coarse, (surface,), ORIGIN, "z", "", size)
    assembly.place(sketch, built.frame, built.bone, NO_LAYER, _COARSE_LEVELS)


def _unwelded(corners: np.ndarray, normals: np.ndarray) -> Shape:
    return shape(corners, normals, np.arange(3 * len(corners), dtype=np.int32).reshape(-1, 3))


def _patch(level: int, surface: Surface, faces: np.ndarray, creases: np.ndarray) -> Shape:
    return _unwelded(surface.corners[faces], surface.normals[faces])._replace(creases=creases[faces].reshape(-1, 3))


def _lining(level: int, surface: Surface, faces: np.ndarray) -> Shape:
    """The inner side of the plates, which an opening shows."""
    return _unwelded(surface.corners[faces, ::-1], -surface.normals[faces, ::-1])


def _coarse(level: int, surface: Surface) -> Shape:
    simple = surface.simplified(_TOLERANCE_AT_LEVEL[level])
    return _unwelded(simple.corners, simple.normals)
