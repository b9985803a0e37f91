"""The sea, lakes, rivers and streams, and the one level that the deep ones share."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import shapely
from rasterio.features import shapes
from rasterio.transform import Affine
from shapely import Geometry, LineString, Polygon

from maps.elevation import Relief
from maps.grid import Grid
from maps.importing.osm import Feature, Tags
from maps.importing.shapes import lines, measure, outlines, parts, square
from maps.landforms import BANK
from specs.map_values import HORIZON

_RIVERS = {"river": 16.0, "canal": 12.0}  # the usual width of those that are mapped only as lines
_STREAMS = {"stream": 2.5, "ditch": 1.5, "drain": 1.5}
_BODIES = (("natural", "water"), ("waterway", "riverbank"), ("waterway", "dock"), ("landuse", "reservoir"))
SEEN_AFAR = (*_BODIES, ("natural", "coastline"), *(("waterway", kind) for kind in _RIVERS))  # out to the horizon
_EDGE = HORIZON + 200.0
_CLOSE = Grid(2048.0, 512)
_FAR = Grid(HORIZON, 512)
_SAME_LEVEL = 3.0  # meters within which a lake is dug down to the map's water


class _Body(NamedTuple):
    area: Geometry
    height: float


def water(
    features: list[Feature], surveyed: Polygon, relief: Relief | None, size: float, sea_level: float | None
) -> dict[str, Any]:
    """A map's `level` and `lakes`. `surveyed` is what the OpenStreetMap files cover."""
    sea, inland = _coastal_sea(features, surveyed), _inland(features)
    if relief and (sea or sea_level is not None):
        low = _below(relief, (sea_level or 0) + 0.6)
        sea = low if not sea else sea.intersection(surveyed.union(low.buffer(60)))
    bodies = [_Body(area, 0.0) for area in inland]
    level = sea_level or 0.0 if sea or (inland and not relief) else None
    if relief and inland:
        ground = relief.extended(_CLOSE)
        bodies = [_Body(area, _height(area, ground, size)) for area in inland]
        level = _level(bodies, ground, size) if level is None else level
    lakes: list[dict[str, Any]] = [{"outline": outline} for outline in _outlines(sea)]
    for body in bodies:
        shallow = {"shallow": True} if level is None or (relief and abs(body.height - level) > _SAME_LEVEL) else {}
        lakes += [shallow | {"outline": outline} for outline in _outlines(body.area)]
    return ({} if level is None else {"level": round(level, 1)}) | ({"lakes": lakes} if lakes else {})


def streams(features: list[Feature], reach: float) -> Iterator[dict[str, Any]]:
    for feature in features:
        if feature.line and (width := _width(feature.tags, _STREAMS)):
            yield from ({"width": width, "line": line} for line in lines(feature.line, square(reach), 0.6))


def _width(tags: Tags, usual: dict[str, float]) -> float | None:
    if tags.get("waterway") not in usual or tags.get("tunnel", "no") != "no":
        return None
    return round(min(max(measure(tags.get("width")) or usual[tags["waterway"]], 1), 60), 1)


def _outlines(area: Geometry) -> Iterator[tuple]:
    close = square(_CLOSE.half)
    yield from outlines(area.intersection(close), 0.8)
    yield from outlines(area.intersection(square(_EDGE)).difference(close), 16.0)


def _inland(features: list[Feature]) -> list[Polygon]:
    areas = [feature.area for feature in features if feature.area and not feature.tags.items().isdisjoint(_BODIES)]
    drawn = shapely.union_all(areas)
    for feature in features:
        if feature.line and (width := _width(feature.tags, _RIVERS)):
            areas.append(feature.line.difference(drawn).buffer(width / 2, quad_segs=3))
    bodies = parts(shapely.union_all(areas).intersection(square(_EDGE)), Polygon)
    # Past the country around the map, a pond is smaller than a cell of the ground.
    return [body for body in bodies if body.area > (20 if body.intersects(square(_CLOSE.half)) else 20_000)]


def _coastal_sea(features: list[Feature], surveyed: Polygon) -> Geometry:
    """A coastline has the sea on its right. Where the data ends, it is carried on straight away from the middle."""
    ways = [
        way for f in features if f.line and f.tags.get("natural") == "coastline" for way in parts(f.line, LineString)
    ]
    if not ways:
        return Polygon()
    middle, coasts, probes = shapely.get_coordinates(surveyed.centroid)[0], [], []
    for coast in parts(shapely.line_merge(shapely.MultiLineString(ways), directed=True), LineString):
        points = shapely.get_coordinates(coast)
        along = np.diff(points, axis=0)
        right = along[:, ::-1] * (1, -1) / (np.linalg.norm(along, axis=1, keepdims=True) + 1e-9)
        probes.append([points[:-1] + along / 2 + side * right for side in (0.05, -0.05)])
        if not coast.is_closed:
            away = points[[0, -1]] - middle
            far = points[[0, -1]] + away / (np.linalg.norm(away, axis=1, keepdims=True) + 1e-9) * 4 * HORIZON
            points = np.vstack([far[0], points, far[1]])
        coasts.append(LineString(points))
    wet, dry = np.concatenate(probes, axis=1)
    faces = parts(shapely.polygonize([shapely.union_all([*coasts, square(_EDGE).exterior])]), Polygon)
    return shapely.union_all(
        [f for f in faces if shapely.contains_xy(f, wet).sum() > shapely.contains_xy(f, dry).sum()]
    )


def _below(relief: Relief, height: float) -> Geometry:
    found = []
    for grid in (_CLOSE, _FAR):
        low = (relief.extended(grid) < height).astype(np.uint8)
        corner = -grid.half - grid.cell / 2
        patches = shapes(low, low > 0, transform=Affine(grid.cell, 0, corner, 0, grid.cell, corner))
        areas = [area for patch, _ in patches if (area := shapely.geometry.shape(patch)).area > 12 * grid.cell**2]
        found.append(shapely.union_all(shapely.simplify(areas, grid.cell)) if areas else Polygon())
    return found[0].union(found[1].difference(square(_CLOSE.half)))


def _height(area: Geometry, ground: np.ndarray, size: float) -> float:
    """Of its surface, by the part that is nearest to play. Banks and bridges raise the data, so a low value is true."""
    area = area.intersection(square(size / 2)) or area
    west, south, east, north = area.bounds
    x, y = np.meshgrid(np.linspace(west, east, 40), np.linspace(south, north, 40))
    inside = shapely.contains_xy(area, x, y)
    points = np.vstack([np.column_stack([x[inside], y[inside]]), shapely.get_coordinates(area.point_on_surface())])
    return float(np.percentile(_CLOSE.sample(ground, *points.T), 20))


def _level(bodies: list[_Body], ground: np.ndarray, size: float) -> float | None:
    """That of the largest body that leaves the land its heights, since no dry land can lie lower than the water."""
    play = ground[_CLOSE.window((-size / 2,) * 2, (size / 2,) * 2)]
    for body in sorted(bodies, key=lambda body: -body.area.intersection(square(size / 2)).area - body.area.area / 100):
        if (
            body.area.area > 1500
            and (play < body.height - 2).mean() < 0.02
            and (ground < body.height - 20).mean() < 0.1
        ):
            return body.height - BANK
    return None
