"""Reads OpenStreetMap files into tagged shapes.

A region's file has millions of objects, and a map wants few of them. So nodes are kept as arrays and the rest as packed
text, until the origin is known. Only what lies about it becomes Python's objects.
"""

import zlib
from array import array
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import osmium
import shapely
from osmium.filter import KeyFilter, TagFilter
from shapely import Geometry, LineString

from maps.importing.opl import NODE, RELATION, STEPS, WAY, Page, objects, pages
from maps.importing.place import DEGREES, Origin
from maps.importing.request import OSM_FORMATS, suffix_of
from specs.errors import InputError
from specs.layout import REACH
from specs.map_values import HORIZON

CREDIT = "© OpenStreetMap contributors, ODbL: openstreetmap.org/copyright"
MAX_MEGABYTES = {"osm": 1000, "pbf": 50, "osm.gz": 100, "osm.bz2": 80}
MAX_OBJECTS = 40_000_000  # in all files
MAX_NEAR = 400_000  # features about the map
NEAR = 1.1 * REACH
_CURE = "cut out the place first, as with `osmium extract --bbox`"
_KEYS = ("highway", "building", "natural", "landuse", "leisure", "waterway", "amenity", "barrier", "railway", "aeroway")
_IS_NEAR, _IN_SIGHT = 0x0F, 0xF0  # a bit for each border of a square that a point is inside
_BLOCK, _SHAPES = 2**18, 2**13  # the nodes, and the features, that are worked on at once

Tags = dict[str, str]
_Tagged = dict[int, tuple[Tags, np.ndarray]]  # by id: its tags, and the ids of its parts


class Feature(NamedTuple):
    """A closed way is both a line and an area; its tags say which is meant."""

    id: int
    tags: Tags
    line: Geometry | None
    area: Geometry | None


class _Index:
    """Finds objects by their ids. Of two with one id, it finds the first."""

    def __init__(self, ids: np.ndarray) -> None:
        self._ids, self._order = ids, None if (ids[:-1] <= ids[1:]).all() else np.argsort(ids, kind="stable")

    def find(self, wanted: Any) -> tuple[np.ndarray, np.ndarray]:
        """The row of each, and whether it is there at all."""
        rows = np.searchsorted(self._ids, wanted, sorter=self._order).clip(max=len(self._ids) - 1)
        rows = rows if self._order is None else self._order[rows]
        return rows, self._ids[rows] == wanted

    def sides_of(self, page: Page, sides: np.ndarray) -> np.ndarray:
        """For each line, the bits of all its parts. A shape meets a square only if it has all four of the square's."""
        (rows, known), joined = self.find(page.parts), np.zeros(len(page.ids), np.uint8)
        np.bitwise_or.at(joined, np.arange(len(joined)).repeat(page.counts), sides[rows] * known)
        return joined


@dataclass
class Extract:
    """Ways are joined to their nodes here, so that a file may be in any order, cut off, or have an editor's own ids."""

    boxes: list[np.ndarray] = field(default_factory=list)  # each file's low and high longitude and latitude
    broken: int = 0  # areas that lack some of their outline
    _node_ids: array = field(default_factory=lambda: array("q"))
    _node_places: array = field(default_factory=lambda: array("i"))
    _packed: dict[int, list[bytes]] = field(default_factory=lambda: {NODE: [], WAY: [], RELATION: []})
    _objects: int = 0

    def add(self, path: Path) -> None:
        kind = OSM_FORMATS[suffix_of(path)]
        if path.stat().st_size > MAX_MEGABYTES[kind] * 1e6:
            raise InputError(f"{path}: the file is over the limit of {MAX_MEGABYTES[kind]:,} MB; {_CURE}")
        start = len(self._node_ids)
        try:
            box = osmium.FileProcessor(osmium.io.File(str(path.absolute()), kind)).header.box()
            with closing(pages(path, kind)) as read:
                for page in read:
                    self._keep(page, path)
        except InputError:
            raise
        except (RuntimeError, ValueError, osmium.InvalidLocationError) as error:
            raise InputError(f"{path}: cannot be read as OpenStreetMap data: {error}") from error
        if start == len(self._node_ids):
            raise InputError(f"{path}: it has no nodes, so nothing in it has a place; export the ways with their nodes")
        stated = [np.array([(end.lon, end.lat) for end in (box.bottom_left, box.top_right)])] if box.valid() else []
        extremes: list[np.ndarray] = []
        for places in stated or self._degrees(start):
            # Across the date line, longitude is counted on past 180.
            places[:, 0] += 360 * np.rint(((self.boxes or extremes or [places])[0][0, 0] - places[:, 0]) / 360)
            extremes.append(_box_of([places]))
        self.boxes.append(_box_of(extremes))

    def _keep(self, page: Page, path: Path) -> None:
        self._objects += len(page.ids)
        if self._objects > MAX_OBJECTS:
            raise InputError(
                f"{path}: the import is over the limit of {MAX_OBJECTS:,} nodes, ways and relations; {_CURE}"
            )
        placed = page.placed
        self._node_ids.frombytes(page.ids[placed].tobytes())
        self._node_places.frombytes(page.places[placed].tobytes())
        kept = {NODE: placed & page.tagged, WAY: ~page.deleted, RELATION: page.tagged}
        for kind, packed in self._packed.items():
            if text := page.lines(kept[kind] & (page.kinds == kind)):
                packed.append(zlib.compress(text, 1))

    @property
    def box(self) -> np.ndarray:
        return _box_of(self.boxes)

    @property
    def _places(self) -> np.ndarray:
        return np.frombuffer(self._node_places, np.int32).reshape(-1, 2)

    def _degrees(self, first: int = 0) -> Iterator[np.ndarray]:
        return (self._places[start : start + _BLOCK] / STEPS for start in range(first, len(self._node_ids), _BLOCK))

    def _pages(self, kind: int) -> Iterator[Page]:
        return (Page.of(zlib.decompress(packed)) for packed in self._packed[kind])

    def features(self, origin: Origin, seen_afar: Iterable[tuple[str, str]]) -> list[Feature]:
        """Those about the map, and those in sight that have one of these tags, in the map's meters."""
        nodes = _Index(np.frombuffer(self._node_ids, np.int64))
        trees, ways, relations = self._select(nodes, origin, TagFilter(*seen_afar))
        members = self._ways({way for _, numbers in relations.values() for way in numbers.tolist()})

        def runs(numbers: np.ndarray) -> Iterator[LineString]:
            rows, known = nodes.find(numbers)
            edges = np.flatnonzero(np.diff(known, prepend=False, append=False)).reshape(-1, 2)
            return (LineString(self._places[rows[start:end]] / STEPS) for start, end in edges if end - start > 1)

        places = self._places[nodes.find(np.array(list(trees), np.int64))[0]] / STEPS
        found = [Feature(n, trees[n][0], point, None) for n, point in zip(trees, shapely.points(places), strict=True)]
        for number, (tags, numbers) in ways.items():
            rows, known = nodes.find(numbers)
            closed, whole = len(numbers) > 3 and numbers[0] == numbers[-1], len(numbers) > 1 and known.all()
            self.broken += bool(closed and not whole)
            points = self._places[rows] / STEPS
            line = shapely.linestrings(points) if whole else shapely.MultiLineString([*runs(numbers)])
            found.append(Feature(number, tags, line, shapely.polygons(points) if closed and whole else None))
        for number, (tags, numbers) in relations.items():
            lines = shapely.MultiLineString([run for way in numbers if way in members for run in runs(members[way])])
            if lines:
                area = shapely.build_area(shapely.node(lines))
                self.broken += area.is_empty
                found.append(Feature(number, tags, None, None if area.is_empty else area))
        for start in range(0, len(found), _SHAPES):
            found[start : start + _SHAPES] = _on_map(found[start : start + _SHAPES], origin)
        return found

    def _select(self, nodes: _Index, origin: Origin, afar: TagFilter) -> tuple[_Tagged, _Tagged, _Tagged]:
        """The trees, ways and multipolygons that are wanted."""
        trees, ways, relations = found = _Tagged(), _Tagged(), _Tagged()

        def take(into: _Tagged, page: Page, sides: np.ndarray, *filters: Any) -> None:
            near, in_sight = (page.tagged & (sides & bits == bits) for bits in (_IS_NEAR, _IN_SIGHT))
            far = [item.id for item in objects(page.lines(in_sight & ~near), afar)]
            parts = page.parts_of(chosen := near | np.isin(page.ids, far))
            into.update((item.id, (dict(item.tags), parts[item.id])) for item in objects(page.lines(chosen), *filters))
            if sum(map(len, found)) > MAX_NEAR:
                raise InputError(
                    f"the place is over the limit of {MAX_NEAR:,} trees, ways and areas about the map; {_CURE}"
                )

        sides_of = _Sides(origin)
        node_sides = np.concatenate([sides_of(places) for places in self._degrees()])
        for page in self._pages(NODE):
            take(trees, page, sides_of(page.places / STEPS) & _IS_NEAR, TagFilter(("natural", "tree")))
        way_ids, way_sides = array("q"), bytearray()
        for page in self._pages(WAY):
            take(ways, page, sides := nodes.sides_of(page, node_sides), KeyFilter(*_KEYS))
            way_ids.frombytes(page.ids.tobytes())
            way_sides += sides.tobytes()
        members = _Index(np.frombuffer(way_ids, np.int64))
        for page in self._pages(RELATION) if way_ids else ():
            sides = members.sides_of(page, np.frombuffer(way_sides, np.uint8))
            take(relations, page, sides, KeyFilter(*_KEYS), TagFilter(("type", "multipolygon")))
        return found

    def _ways(self, wanted: set[int]) -> dict[int, np.ndarray]:
        numbers, found = np.fromiter(wanted, np.int64), dict[int, np.ndarray]()
        for page in self._pages(WAY) if wanted else ():
            found |= page.parts_of(np.isin(page.ids, numbers))
        return found


class _Sides:
    """Gives points, in degrees, their bits of _IS_NEAR and _IN_SIGHT."""

    def __init__(self, origin: Origin) -> None:
        self._middle, corners = origin[:2], np.array([(1, 1), (-1, -1)])
        self._halves = [
            np.abs(self._offsets(origin.from_map(DEGREES, half * corners))).max(axis=0)
            for half in (NEAR, 1.1 * HORIZON)
        ]

    def _offsets(self, points: np.ndarray) -> np.ndarray:
        return np.asarray((points - self._middle + 180) % 360 - 180)

    def __call__(self, points: np.ndarray) -> np.ndarray:
        offsets = self._offsets(points)
        inside = [side for half in self._halves for side in (offsets < half, offsets > -half)]
        return np.packbits(np.hstack(inside), bitorder="little")


def _box_of(points: list[np.ndarray]) -> np.ndarray:
    joined = np.concatenate(points)
    return np.array([joined.min(axis=0), joined.max(axis=0)])


def _on_map(features: list[Feature], origin: Origin) -> list[Feature]:
    shapes = np.array([shape for feature in features for shape in feature[2:]], object)
    shapes = shapely.transform(shapes, lambda points: origin.to_map(DEGREES, points)).reshape(-1, 2)
    areas = shapely.make_valid(shapes[:, 1], method="structure", keep_collapsed=False)
    return [
        Feature(feature.id, feature.tags, line, area or None)
        for feature, line, area in zip(features, shapes[:, 0], areas, strict=True)
    ]
