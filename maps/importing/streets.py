"""OpenStreetMap's highways as a map's roads."""

import re
from collections import Counter, defaultdict
from typing import Any, NamedTuple

import shapely
from shapely import Geometry, STRtree

from maps.importing.osm import NEAR, Feature, Tags
from maps.importing.rails import Bridges
from maps.importing.shapes import lines, measure, square

# The usual surface and width of each kind, the most important first.
_KINDS = {
    "motorway": ("asphalt", 11.0),
    "trunk": ("asphalt", 9.0),
    "primary": ("asphalt", 9.0),
    "secondary": ("asphalt", 8.0),
    "tertiary": ("asphalt", 7.0),
    "residential": ("asphalt", 7.0),
    "unclassified": ("asphalt", 5.5),
    "road": ("asphalt", 5.5),
    "living_street": ("asphalt", 5.0),
    "busway": ("asphalt", 6.0),
    "raceway": ("asphalt", 10.0),
    "runway": ("concrete", 40.0),
    "taxiway": ("concrete", 16.0),
    "pedestrian": ("concrete", 6.0),
    "service": ("asphalt", 4.0),
    "track": ("dirt", 3.0),
    "cycleway": ("asphalt", 2.4),
    "footway": ("concrete", 2.0),
    "bridleway": ("dirt", 2.0),
    "path": ("dirt", 2.0),
}
_FOOTPATHS = ("cycleway", "footway", "bridleway", "path")
_STREETS = ("primary", "secondary", "tertiary", "residential", "unclassified")
_SURFACES = {
    **dict.fromkeys(("asphalt", "paved", "chipseal"), "asphalt"),
    **dict.fromkeys(("concrete", "paving_stones"), "concrete"),
    **dict.fromkeys(("sett", "cobblestone", "unhewn_cobblestone", "bricks"), "cobbles"),
    **dict.fromkeys(("gravel", "fine_gravel", "compacted", "pebblestone", "unpaved"), "gravel"),
    **dict.fromkeys(("dirt", "earth", "ground", "grass", "mud", "sand"), "dirt"),
}
_USUAL_BRIDGES = {
    "asphalt": "concrete",
    "concrete": "concrete",
    "cobbles": "stone",
    "gravel": "stone",
    "dirt": "trestle",
}


class _Street(NamedTuple):
    rank: int
    name: str
    surface: str
    width: float
    sidewalks: float


def kind_of(tags: Tags) -> str | None:
    """None for all that is not a road in the open. Sidewalks come with their streets."""
    kind = (tags.get("highway") or tags.get("aeroway", "")).removesuffix("_link")
    hidden = tags.get("tunnel", "no") != "no" or tags.get("indoor") == "yes" or tags.get("area") == "yes"
    return kind if kind in _KINDS and not hidden and tags.get("footway") not in ("sidewalk", "crossing") else None


def roads(features: list[Feature], reach: float, size: float) -> dict[str, dict[str, Any]]:
    """Ways that continue one another become one road. Footpaths are kept only where one plays."""
    buildings = STRtree([feature.area for feature in features if "building" in feature.tags])
    known = square(NEAR)  # no building is read beyond it
    ways: dict[_Street, list[Geometry]] = defaultdict(list)
    for feature in features:
        if feature.line and feature.line.length and (kind := kind_of(feature.tags)):
            near = feature.line if known.contains(feature.line) else feature.line.intersection(known)
            built_up = len(buildings.query(near, "dwithin", 25)) > near.length / 40
            ways[_street(kind, feature.tags, built_up)] += list(shapely.get_parts(feature.line))
    found: dict[str, dict[str, Any]] = {}
    counts: Counter[str] = Counter()
    bridges = Bridges(features)
    for street, pieces in sorted(ways.items()):
        within = square(min(size / 2 + 50, reach) if list(_KINDS)[street.rank] in _FOOTPATHS else reach)
        for path in lines(shapely.line_merge(shapely.MultiLineString(pieces)), within):
            name = street.name
            while name in found:
                counts[street.name] += 1
                name = f"{street.name}-{counts[street.name] + 1}"
            sidewalks = {"sidewalks": street.sidewalks} if street.sidewalks else {}
            found[name] = {
                "surface": street.surface,
                "width": street.width,
                **sidewalks,
                **bridges.on(path, _USUAL_BRIDGES[street.surface]),
                "straight": True,
                "path": path,
            }
    return found


def _street(kind: str, tags: Tags, built_up: bool) -> _Street:
    surface, width = _KINDS[kind]
    surface = _SURFACES.get(tags.get("surface", "").partition(":")[0], surface)
    if lanes := measure(tags.get("lanes")):
        width = 3.2 * lanes + 0.8
    elif tags.get("highway", "").endswith("_link"):
        width = 5.0
    sidewalk = tags.get("sidewalk", "yes" if kind == "residential" or (built_up and kind in _STREETS) else "no")
    return _Street(
        list(_KINDS).index(kind),
        "-".join(re.findall(r"\w+", (tags.get("name") or tags.get("ref", "")).lower()))[:60] or kind,
        surface,
        round(min(max(measure(tags.get("width")) or width, 2.0), 40.0), 1),
        2.0 * (surface in ("asphalt", "concrete", "cobbles") and sidewalk not in ("no", "none")),
    )
