"""A drawing made of primitives, kept as recipes so that it can be tessellated at any level of detail."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Literal

import msgspec
import numpy as np

from geometry import primitives
from geometry.materials import MATERIAL_INDEX
from geometry.primitives import Shape
from geometry.transforms import Vector, placement, standing

Axis = Literal["x", "y", "z"]
Pair = tuple[float, float]

ORIGIN = (0.0, 0.0, 0.0)
_IDENTITY = np.eye(4)
# A primitive's z runs along the axis. Its x and y become (y, z) on the x axis, and (-x, z) on the y axis.
_ALONG = {"x": standing(ORIGIN, (1, 0, 0), (0, 0, 1)), "y": standing(ORIGIN, (0, 1, 0), (0, 0, 1)), "z": _IDENTITY}


class Stroke(msgspec.Struct, frozen=True, gc=False):  # a vehicle keeps a thousand, which collections need not walk
    make: Callable[..., Shape]
    arguments: tuple[Any, ...]
    matrix: np.ndarray
    material: int
    size: float  # roughly the square root of the area that it covers: the smallest go first at coarse levels


class Sketch:
    """`of` names a stroke's material; without it, a stroke takes the sketch's own."""

    def __init__(self, material: str = "paint", strokes: list[Stroke] | None = None, frame: np.ndarray = _IDENTITY):
        self.material = material
        self.strokes: list[Stroke] = [] if strokes is None else strokes
        self._frame = frame

    def moved(self, at: Vector = ORIGIN, turn: float = 0.0, tilt: float = 0.0, roll: float = 0.0) -> "Sketch":
        """A view that draws into this sketch from another frame."""
        return self.within(placement(at, turn, tilt, roll))

    def within(self, frame: np.ndarray) -> "Sketch":
        return Sketch(self.material, self.strokes, self._frame.dot(frame))

    def pointing(self, start: Vector, end: Vector) -> "Sketch":
        """A view from `start` whose z points at `end`."""
        return self.within(standing(start, (end[0] - start[0], end[1] - start[1], end[2] - start[2]), (0, 0, 1)))

    def made_of(self, material: str) -> "Sketch":
        return Sketch(material, self.strokes, self._frame)

    def around(self, count: int, start: float = 0.0) -> Iterator["Sketch"]:
        """Views turned evenly about z."""
        return (self.moved(turn=start + 360 * index / count) for index in range(count))

    def add(self, make: Callable[..., Shape], arguments: tuple, at: Vector, axis: Axis, of: str, size: float) -> None:
        matrix = self._frame
        if at is not ORIGIN or axis != "z":
            local = _ALONG[axis].copy()
            local[0, 3], local[1, 3], local[2, 3] = at
            matrix = local if matrix is _IDENTITY else matrix.dot(local)
        self.strokes.append(Stroke(make, arguments, matrix, MATERIAL_INDEX[of or self.material], size))

    def box(
        self, size: Vector, at: Vector = ORIGIN, of: str = "", bevel: float | None = None, top: Pair = (1, 1)
    ) -> None:
        least, middle, most = sorted(size)
        if bevel is None:
            bevel = 0.0 if least < 0.016 else min(0.007, least / 5)
        arguments = (tuple(size), min(bevel, least * 0.45), top)
        self.add(primitives.box, arguments, at, "z", of, math.sqrt(abs(middle * most)))

    def lathe(
        self, profile: Iterable[Pair], at: Vector = ORIGIN, axis: Axis = "z", of: str = "", sides: int = 0
    ) -> None:
        pairs = tuple(profile)
        radii, heights = zip(*pairs, strict=True)
        across = 2 * abs(max(radii))
        size = math.sqrt(across * max(across, max(heights) - min(heights)))
        self.add(primitives.lathe, (pairs, sides), at, axis, of, size)

    def cylinder(
        self, radius: float, length: float, at: Vector = ORIGIN, axis: Axis = "z", of: str = "", sides: int = 0
    ) -> None:
        """From `at` along the axis; a negative length runs the other way."""
        low, high = sorted((0.0, length))
        edge = min(0.008, (high - low) / 4) if radius > 0.045 else 0.0
        wall = ((radius - edge, low), (radius, low + edge), (radius, high - edge), (radius - edge, high))
        self.lathe(((0, low), *wall, (0, high)), at, axis, of, sides)

    def rod(self, start: Vector, end: Vector, radius: float, of: str = "") -> None:
        if length := round(math.dist(start, end), 3):
            self.pointing(start, end).cylinder(radius, length, of=of)

    def bar(self, start: Vector, end: Vector, width: float, depth: float, of: str = "") -> None:
        """A flat bar, `depth` across in the vertical plane that holds it."""
        if length := round(math.dist(start, end), 3):
            self.pointing(start, end).box((width, depth, length), (0, 0, length / 2), of)

    def tube(self, path: Iterable[Vector], radius: float, of: str = "", bend: float = 0.0) -> None:
        points = tuple(tuple(point) for point in path)
        span = max(math.dist(points[0], point) for point in points)
        self.add(primitives.tube, (points, radius, bend), ORIGIN, "z", of, math.sqrt(2 * radius * span))

    def prism(
        self,
        outline: Sequence[Pair],
        depth: float,
        at: Vector = ORIGIN,
        axis: Axis = "z",
        of: str = "",
        holes: Iterable[Sequence[Pair]] = (),
        dish: float = 0.0,
    ) -> None:
        loops = (_wound(outline, 1), *(_wound(hole, -1) for hole in holes))
        size = math.sqrt(abs(_area(outline)) + depth * math.dist(outline[0], outline[len(outline) // 2]))
        self.add(primitives.prism, (loops, depth, dish), at, axis, of, size)

    def pad(self, outline: Sequence[Pair], height: float, at: Vector = ORIGIN, of: str = "", dome: float = 0.0) -> None:
        arguments = (_wound(outline, 1), height, min(0.012, height * 0.45), dome)
        self.add(primitives.pad, arguments, at, "z", of, math.sqrt(abs(_area(outline))))

    def bolt(self, at: Vector, radius: float = 0.014, of: str = "") -> None:
        """A hexagonal head standing on z."""
        self.lathe(((radius, -radius), (radius, radius * 0.9), (0, radius * 1.1)), at, of=of, sides=6)

    def bolt_circle(self, count: int, circle_radius: float, z: float, radius: float = 0.014) -> None:
        for x, y in ellipse(circle_radius, circle_radius, count):
            self.bolt((x, y, z), radius)

    def handle(self, width: float = 0.14, height: float = 0.045, radius: float = 0.008) -> None:
        """A grab handle along x, standing on z = 0."""
        half, bend = width / 2, min(height, width / 2) * 0.4
        right = [(half, 0, -0.01), (half, 0, height - bend), (half - bend, 0, height)]
        self.tube([*right, *((-x, y, z) for x, y, z in reversed(right))], radius)


def ellipse(half_width: float, half_length: float, count: int, center: Pair = (0, 0)) -> list[Pair]:
    angles = (2 * math.pi * (index + 0.5) / count for index in range(count))
    return [(center[0] + half_width * math.cos(angle), center[1] + half_length * math.sin(angle)) for angle in angles]


def rounded_rectangle(width: float, length: float, radius: float) -> list[Pair]:
    radius = min(radius, width * 0.49, length * 0.49)
    return [
        (
            sign_x * (width / 2 - radius) + radius * math.cos(angle := math.radians(90 * quarter + 22.5 * step)),
            sign_y * (length / 2 - radius) + radius * math.sin(angle),
        )
        for quarter, (sign_x, sign_y) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
        for step in range(5)
    ]


def spread(count: int, span: float) -> list[float]:
    """The middles of `count` equal cells across a span centered on zero."""
    return [span * ((index + 0.5) / count - 0.5) for index in range(count)]


def _area(outline: Sequence[Pair]) -> float:
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in zip(outline, [*outline[1:], outline[0]], strict=True)) / 2


def _wound(outline: Sequence[Pair], sign: int) -> tuple[Pair, ...]:
    return tuple(outline if _area(outline) * sign > 0 else reversed(outline))
