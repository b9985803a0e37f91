"""Builds the mesh of everything man-made out of quads, boxes, beams and turned shapes."""

import math
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter
from struct import Struct
from typing import Any, NamedTuple

import numpy as np

from maps.colors import Color, srgb
from maps.materials import MATERIALS, PANES
from maps.meshing import Piece, meshed
from maps.model import Structures

MAX_FACES = 2_000_000  # each takes 300 bytes while it is meshed

Point = Sequence[float]


class OverbuiltError(Exception):
    """A mason has laid more than MAX_FACES."""


class Finish(NamedTuple):
    material: int
    red: float
    green: float
    blue: float
    sky: float = 1.0  # the share of the sky that it sees
    detail: int = 0
    age: float = 0.4  # how far rust, moss or peeling has gone
    stain_low: float = 0.0  # of soot or runoff, at a quad's first two corners
    stain_high: float = 0.0  # and at its last two
    cell: int = -1  # into PANES

    @property
    def fine(self) -> "Finish":
        """The same, on something too small to draw from afar."""
        return _changed(self, 5, 1)

    @property
    def tiny(self) -> "Finish":
        """The same, on something that is drawn only from close by."""
        return _changed(self, 5, 2)

    def shaded(self, sky: float) -> "Finish":
        return _changed(self, 4, sky)

    def aged(self, age: float) -> "Finish":
        return _changed(self, 6, age)

    def stained(self, low: float, high: float) -> "Finish":
        return _changed(self, 7, low, high)

    def toned(self, tone: float) -> "Finish":
        return _changed(self, 1, self.red * tone, self.green * tone, self.blue * tone)

    def of(self, material: str) -> "Finish":
        """The same color in another material."""
        return _changed(self, 0, MATERIALS.index(material))

    def pane(self, name: str) -> "Finish":
        """A window, door or sign out of PANES, painted this color."""
        return _changed(self.of("joinery"), 9, PANES.index(name))


@lru_cache(maxsize=1024)  # a town asks for the same few many thousands of times
def _changed(look: Finish, first: int, *values: float) -> Finish:
    return Finish._make((*look[:first], *values, *look[first + len(values) :]))


def finish(material: str, color: str | Color, tone: float = 1.0) -> Finish:
    red, green, blue = srgb(color, tone) if isinstance(color, str) else color
    return Finish(MATERIALS.index(material), red, green, blue)


class Quads(NamedTuple):
    """Many at once."""

    corners: np.ndarray  # (n, 4, 3)
    looks: np.ndarray  # (n, 10): each a Finish
    normals: np.ndarray | None = None  # (n, 4, 3), where they are not flat

    @classmethod
    def of(cls, built: Structures, piece: int, detail: int = 0) -> "Quads":
        """Those of a piece that are no finer than `detail`, without their stains and panes."""
        faces = np.arange(built.first[piece], built.first[piece + 1])
        faces = faces[built.detail[faces] <= detail]
        starts, first = np.unique(built.triangles[faces, 0], return_index=True)
        looks = np.zeros((len(starts), len(Finish._fields)))
        looks[:, 0], looks[:, 1:5], looks[:, 9] = built.material[faces[first]], built.colors[starts] / 255, -1
        vertices = starts[:, None] + np.arange(4)
        return cls(built.positions[vertices].astype(float), looks, built.normals[vertices])

    @property
    def materials(self) -> np.ndarray:
        return self.looks[:, 0].astype(int)

    def only(self, chosen: np.ndarray) -> "Quads":
        return Quads(self.corners[chosen], self.looks[chosen], None if self.normals is None else self.normals[chosen])

    def finish(self, index: int) -> Finish:
        material, red, green, blue = self.looks[index, :4].tolist()
        return Finish(int(material), red, green, blue)

    def facing(self) -> np.ndarray:
        """(n, 3): each one's normal, as long as its area."""
        return np.cross(self.corners[:, 2] - self.corners[:, 0], self.corners[:, 3] - self.corners[:, 1]) / 2


Shell = list[tuple[np.ndarray, Any]]  # the walls and roofs of a piece, each with its frame
# Quads are kept as bytes: a town's worth of tuples would take ten times the memory.
_ROW, _CORNERS, _LOOK = (Struct(f"{count}f").pack for count in (23, 12, 11))
_ROW_BYTES = 23 * 4
_FACES = {  # the corners of each face of a box, out of x0, x1, y0, y1, z0 and z1
    "f": itemgetter(0, 2, 4, 1, 2, 4, 1, 2, 5, 0, 2, 5),
    "l": itemgetter(0, 3, 4, 0, 2, 4, 0, 2, 5, 0, 3, 5),
    "r": itemgetter(1, 2, 4, 1, 3, 4, 1, 3, 5, 1, 2, 5),
    "b": itemgetter(1, 3, 4, 0, 3, 4, 0, 3, 5, 1, 3, 5),
    "t": itemgetter(0, 2, 5, 1, 2, 5, 1, 3, 5, 0, 3, 5),
    "u": itemgetter(0, 3, 4, 1, 3, 4, 1, 2, 4, 0, 2, 4),
}


class Mason:
    """Faces are given counterclockwise as seen from outside, in the current frame."""

    def __init__(self) -> None:
        self._rows = bytearray()  # four corners, a finish, a frame
        self._curved, self._normals = array("q"), bytearray()  # which quads are, and the normals at their corners
        self._rooms: dict[int, tuple[int, int]] = {}
        self._frames = [np.eye(4)]
        self._frame = 0
        self._pieces: list[Piece] = []
        self._open = ("", True, 0, 0)
        self.shells: dict[int, Shell] = {}  # by piece
        self.lamps: list[tuple[float, ...]] = []  # rows for MapModel, as are the next two
        self.plumes: list[tuple[float, ...]] = []
        self.wires: list[tuple[float, ...]] = []

    @contextmanager
    def piece(
        self, kind: str, at: Point, heading: float = 180.0, scale: float = 1.0, solid: bool = True
    ) -> Iterator[None]:
        """One building or prop. Its front, which faces `heading`, is toward -y."""
        with self.frame(at, 180.0 - heading, scale=scale):
            self._open = kind, solid, self.faces, self._frame
            yield
        self.split()

    def split(self, kind: str | None = None) -> None:
        """Go on in a new piece, which vehicles meet by itself: the next leg of a gate or a gantry."""
        old, solid, start, frame = self._open
        if self.faces > start:
            self._pieces.append(self._open)
        self._open = kind or old, solid, self.faces, frame

    @property
    def faces(self) -> int:
        return len(self._rows) // _ROW_BYTES

    @property
    def empty(self) -> bool:
        return not self._pieces

    def buildings(self) -> list[range]:
        """The pieces that each call of `piece` made."""
        frames = [frame for *_, frame in self._pieces]
        starts = [index for index, frame in enumerate(frames) if not index or frame != frames[index - 1]]
        return [range(*ends) for ends in pairwise([*starts, len(frames)])]

    def any_of(self, choices: Sequence[str]) -> str:
        """One that differs from call to call, and is the same whatever was built before this piece."""
        return choices[(self.faces - self._open[2]) ** 2 % 101 % len(choices)]

    def note(self, part: Any) -> None:
        """Keep a wall or a roof of this piece, for its ruin to be made from."""
        self.shells.setdefault(len(self._pieces), []).append((self._frames[self._frame], part))

    def in_world(self, point: Point) -> list[float]:
        return list((self._frames[self._frame][:3] @ (*point, 1.0)).tolist())

    def lamp(self, bulb: Point) -> None:
        self.lamps.append((*self.in_world(bulb), len(self._pieces)))

    def smoke(self, mouth: Point, radius: float, darkness: float) -> None:
        self.plumes.append((*self.in_world(mouth), radius, darkness))

    def wire(self, start: Point, end: Point, sag: float) -> None:
        self.wires.append((*self.in_world(start), *self.in_world(end), sag))

    @contextmanager
    def within(self, world_from_frame: np.ndarray) -> Iterator[None]:
        parent, self._frame = self._frame, len(self._frames)
        self._frames.append(world_from_frame)
        yield
        self._frame = parent

    @contextmanager
    def frame(self, at: Point, turn: float = 0.0, tilt: float = 0.0, scale: float = 1.0) -> Iterator[None]:
        """Move to `at`, turn counterclockwise about z, then tilt about x; in degrees."""
        s, c = math.sin(math.radians(turn)) * scale, math.cos(math.radians(turn)) * scale
        u, v = math.sin(math.radians(tilt)), math.cos(math.radians(tilt))
        local = [(c, -s * v, s * u, at[0]), (s, c * v, -c * u, at[1]), (0, u * scale, v * scale, at[2]), (0, 0, 0, 1)]
        parent, self._frame = self._frame, len(self._frames)
        self._frames.append(self._frames[parent] @ local)
        yield
        if self.faces > MAX_FACES:
            raise OverbuiltError
        self._frame = parent

    def sides(self, width: float, depth: float) -> Iterator[tuple[int, float]]:
        """Each side of a block and its length, front first, in a frame where that side lies on y = 0 and faces -y."""
        for side, at in enumerate(((0, -depth / 2, 0), (width / 2, 0, 0), (0, depth / 2, 0), (-width / 2, 0, 0))):
            with self.frame(at, 90 * side):
                yield side, depth if side % 2 else width

    def quad(
        self, a: Point, b: Point, c: Point, d: Point, look: Finish, normals: Sequence[Point] | None = None
    ) -> None:
        if normals is not None:
            self._curved.append(self.faces)
            self._normals += _CORNERS(*normals[0], *normals[1], *normals[2], *normals[3])
        self._rows += _ROW(*a, *b, *c, *d, *look, self._frame)

    def quads(self, many: Quads) -> None:
        if many.normals is not None:
            self._curved.extend(range(self.faces, self.faces + len(many.normals)))
            self._normals += many.normals.astype(np.float32).tobytes()
        columns = [many.corners.reshape(-1, 12), many.looks, np.full((len(many.looks), 1), self._frame)]
        self._rows += np.hstack(columns).astype(np.float32).tobytes()

    def polygon(self, corners: Sequence[Point], look: Finish) -> None:
        """A convex one."""
        for index in range(1, len(corners) - 1, 2):
            self.quad(corners[0], corners[index], corners[index + 1], corners[min(index + 2, len(corners) - 1)], look)

    def panel(self, x0: float, x1: float, z0: float, z1: float, y: float, look: Finish) -> None:
        """An upright rectangle that faces -y."""
        self._rows += _ROW(x0, y, z0, x1, y, z0, x1, y, z1, x0, y, z1, *look, self._frame)

    def rooms(self, across: int, up: int) -> None:
        """The last quad was glass before so many rooms, some of which are lit at night."""
        self._rooms[self.faces - 1] = across, up

    def box(self, x: Point, y: Point, z: Point, look: Finish, faces: str = "flrbtu") -> None:
        """Between low and high values on each axis. `faces` are front, left, right, back, top and underside."""
        limits, rest = (*x, *y, *z), _LOOK(*look, self._frame)
        for face in faces:
            self._rows += _CORNERS(*_FACES[face](limits)) + rest

    def beam(self, start: Point, end: Point, width: float, depth: float, look: Finish, ends: bool = False) -> None:
        """`width` is level; `depth` is square to it and to the beam."""
        (x0, y0, z0), (x1, y1, z1) = start, end
        dx, dy, dz = x1 - x0, y1 - y0, z1 - z0
        run, length = math.hypot(dx, dy), math.hypot(dx, dy, dz) or 1.0
        sx, sy = (dy / run, -dx / run) if run > 1e-6 else (1.0, 0.0)
        ux, uy, uz = sy * dz / length, -sx * dz / length, run / length
        wide, deep, near, far = width / 2, depth / 2, [], []
        for i, j in ((-wide, -deep), (-wide, deep), (wide, deep), (wide, -deep)):
            x, y, z = sx * i + ux * j, sy * i + uy * j, uz * j
            near.append((x0 + x, y0 + y, z0 + z))
            far.append((x1 + x, y1 + y, z1 + z))
        rest = _LOOK(*look, self._frame)
        for index in range(4):
            self._rows += _CORNERS(*near[index - 1], *near[index], *far[index], *far[index - 1]) + rest
        if ends:
            self.polygon(near[::-1], look)
            self.polygon(far, look)

    def turned(self, profile: Sequence[Point], sides: int, look: Finish, smooth: bool = True, arc: float = 360) -> None:
        """A profile of (radius, z), from the bottom up, turned about z."""
        angles = [math.radians(arc) * (index + (0.5 if arc == 360 else 0)) / sides for index in range(sides + 1)]
        rim = [(math.cos(angle), math.sin(angle)) for angle in angles]
        rest = _LOOK(*look, self._frame)
        for (r0, z0), (r1, z1) in pairwise(profile):
            rise, up = z1 - z0, r0 - r1
            for (ax, ay), (bx, by) in pairwise(rim):
                if smooth:
                    first, second = (ax * rise, ay * rise, up), (bx * rise, by * rise, up)
                    self._curved.append(self.faces)
                    self._normals += _CORNERS(*first, *second, *second, *first)
                corners = ax * r0, ay * r0, z0, bx * r0, by * r0, z0, bx * r1, by * r1, z1, ax * r1, ay * r1, z1
                self._rows += _CORNERS(*corners) + rest

    def structures(self) -> Structures:
        """The end of its work: it lets go of its quads."""
        rows, normals = (np.frombuffer(packed, np.float32) for packed in (self._rows, self._normals))
        curved = np.frombuffer(self._curved, np.int64), normals.reshape(-1, 4, 3)
        self._rows, self._curved, self._normals = bytearray(), array("q"), bytearray()
        return meshed(rows.reshape(-1, 23), self._frames, self._pieces, curved, self._rooms)
