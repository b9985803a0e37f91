"""OpenStreetMap's railways as a map's, and the kind of bridge that a road or a railway has."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely
from shapely import Geometry, Point, STRtree

from maps.importing.osm import Feature, Tags
from maps.importing.shapes import Points, lines, square

_KINDS = ("rail", "light_rail", "narrow_gauge", "subway", "tram", "preserved", "disused")
_MOST_WAYS = 10_000
# By a word in `bridge`, `bridge:structure` or `bridge:material`; the first that is found.
_STYLES = {
    **dict.fromkeys(("concrete", "reinforced_concrete"), "concrete"),
    **dict.fromkeys(("trestle", "boardwalk", "wood"), "trestle"),
    **dict.fromkeys(("truss", "cantilever", "movable", "steel", "metal", "iron"), "truss"),
    **dict.fromkeys(("arch", "humpback", "stone", "brick", "masonry"), "stone"),
    "beam": "concrete",
}


class Bridges:
    """The ways that are tagged as bridges."""

    def __init__(self, features: list[Feature]) -> None:
        self._ways = [feature for feature in features if feature.line and feature.tags.get("bridge", "no") != "no"]
        self._index = STRtree([feature.line for feature in self._ways])

    def on(self, path: Points, usual: str) -> dict[str, str]:
        """The `bridge` key for a way, by the longest bridge along it; nothing where it has none."""
        found = self._index.query(shapely.LineString(path).buffer(1.0), "contains")
        if not len(found):
            return {}
        tags = self._ways[found[shapely.length(self._index.geometries[found]).argmax()]].tags
        words = {tags.get(key) for key in ("bridge", "bridge:structure", "bridge:material", "material")}
        return {"bridge": next((style for word, style in _STYLES.items() if word in words), usual)}


def railways(features: list[Feature], reach: float) -> Iterator[dict[str, Any]]:
    """Each is one track. Ways that continue one another are joined."""
    bridges = Bridges(features)
    for wired in (False, True):
        ways = [f.line for f in features if f.line and _in_the_open(f.tags) and _wired(f.tags) == wired]
        merged = shapely.line_merge(shapely.MultiLineString(list(shapely.get_parts(_nearest(ways))))) if ways else None
        for path in lines(merged, square(reach), 0.1) if merged else ():
            yield {**({"catenary": True} if wired else {}), **bridges.on(path, "truss"), "straight": True, "path": path}


def _nearest(ways: list[Geometry]) -> np.ndarray:
    """In their own order. Joining takes long where very many cross, and a map holds far fewer."""
    return np.array(ways)[np.sort(shapely.distance(ways, Point(0, 0)).argsort(kind="stable")[:_MOST_WAYS])]


def _in_the_open(tags: Tags) -> bool:
    return tags.get("railway") in _KINDS and tags.get("tunnel", "no") == "no" and tags.get("area") != "yes"


def _wired(tags: Tags) -> bool:
    """A tram's wire hangs from no portals."""
    return tags.get("electrified") == "contact_line" and tags["railway"] != "tram"
