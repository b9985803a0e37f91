"""Puts the files of an import together as what a map file says."""

import math
import zlib
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import shapely

from maps.elevation import Layer, Relief
from maps.grid import Grid
from maps.importing import buildings, cover, heights, osm, rails, streets, waters
from maps.importing.biomes import BIOMES
from maps.importing.place import DEGREES, Origin
from maps.importing.rasters import open_raster
from maps.importing.request import OSM_FORMATS, RASTER_DRIVERS, Request
from maps.importing.shapes import square
from specs.errors import InputError, Problems, refuse
from specs.layout import REACH
from specs.map import MAX_BARRIER_METERS, MAX_STREAM_METERS, MAX_TRACK_METERS
from specs.map_values import HORIZON, MAX_AREAS

# What may be drawn in all before the town beyond the playable square is cut short.
_BACKDROP_BUILDINGS, _BACKDROP_WAYS, _BACKDROP_ROAD_METERS, _BACKDROP_PLOTS = 5_000, 2_000, 90_000, 1_500
_DRAWN = ("roads", "railways", "fields", "woods", "blocks")
_STEEP_COUNTRY = 0.14  # the median slope above which no fields are invented


@dataclass
class Draft:
    document: dict[str, Any] = field(default_factory=dict)
    layers: list[Layer] = field(default_factory=list)
    origin: Origin = Origin(0, 0, False)  # noqa: RUF009 (a tuple)
    notes: list[str] = field(default_factory=list)  # what was assumed or left out


def draft_map(request: Request, name: str, pictures: list[str]) -> Draft:
    """`pictures` are the names that the elevation pictures may take, the widest first."""
    draft, problems, rasters, extract = Draft(), Problems(), [], osm.Extract()
    for path in request.having(RASTER_DRIVERS):
        with problems:
            rasters.append(open_raster(path, request, draft.notes))
    for path in request.having(OSM_FORMATS):
        with problems:
            extract.add(path)
    refuse(problems)
    mosaics = heights.mosaics_of(rasters)
    draft.origin, raster_origin = _origins(request, mosaics, extract, draft.notes)
    if mosaics:
        _check_cover(request, mosaics, raster_origin, draft.notes)
        draft.layers = heights.lay_out(mosaics, raster_origin, request.size, pictures)
    relief, biome = Relief(draft.layers) if draft.layers else None, BIOMES[request.biome]
    credits = [*([osm.CREDIT] if extract.boxes else []), *(raster.credit for raster in rasters), *request.credits]
    document: dict[str, Any] = {
        "name": name,
        "credits": list(dict.fromkeys(credits)),
        "seed": zlib.crc32(f"{draft.origin.x:.4f} {draft.origin.y:.4f}".encode()) % 1000,
        "size": request.size,
        "sky": {"time": "16:00", "weather": "clear"},
        "palette": biome.palette,
        "land": {"base": (request.sea_level or 0) + 2.5, "relief": 1} | biome.land,
        "countryside": dict(biome.countryside),
        "battle": {},
    }
    draft.document = document
    if relief:
        _describe_land(draft, relief, request)
    features, surveyed = [], shapely.Polygon()
    if extract.boxes:
        features = extract.features(draft.origin, waters.SEEN_AFAR)
        surveyed = shapely.box(*draft.origin.to_map(DEGREES, extract.box).ravel())
    document["water"] = waters.water(features, surveyed, relief, request.size, request.sea_level)
    if extract.boxes:
        _describe_town(draft, features, surveyed, request)
        if extract.broken:
            draft.notes.append(f"areas left out because the file lacks part of their outlines: {extract.broken}")
    else:
        # With no survey of what grows there, the countryside runs right through the map.
        document["countryside"]["starts"] = 0
        document["land"]["clearings"] = [{"at": (0, 0), "radius": 60}]
    if relief and "level" not in document["water"] and (relief.layers[0].heights < 0.3).mean() > 0.1:
        draft.notes.append("much of this land is at or below 0 m; if that is the sea, give --sea-level 0")
    return draft


def _origins(
    request: Request, mosaics: list[heights.Mosaic], extract: osm.Extract, notes: list[str]
) -> tuple[Origin, Origin]:
    """The map's, and the same point as the elevation files know it."""
    unplaced = [mosaic for mosaic in mosaics if not mosaic.first.crs]
    if unplaced and (len(unplaced) < len(mosaics) or (request.center and not extract.boxes)):
        other = (
            "it cannot be laid on the other files" if len(unplaced) < len(mosaics) else "--center means nothing in it"
        )
        raise InputError(f"{unplaced[0].first.path}: it has no place on the earth, so {other}; give its --crs")
    # Of files of different sizes, the smallest is the place that was meant.
    middles = [(_area(mosaic), mosaic.middle()) for mosaic in mosaics]
    own = min(middles)[1] if middles else None
    if extract.boxes:
        middle = Origin(*extract.box.mean(axis=0).tolist())
        middles = [] if unplaced else middles
        middles.append((float(np.prod(np.ptp(middle.to_map(DEGREES, extract.box), axis=0))), middle))
    origin = Origin(*request.center[::-1]) if request.center else min(middles)[1]
    if own and unplaced:
        if extract.boxes:
            notes.append(
                f"{unplaced[0].first.path.name} has no place on the earth, so it was centered; else give --crs"
            )
        return origin, own
    return origin, origin


def _area(mosaic: heights.Mosaic) -> float:
    return float(np.prod(np.ptp(mosaic.extent, axis=0))) * mosaic.grain(mosaic.middle()) ** 2


def _check_cover(request: Request, mosaics: list[heights.Mosaic], origin: Origin, notes: list[str]) -> None:
    def reaches(mosaic: heights.Mosaic, half: float) -> bool:
        return bool(np.ptp(mosaic.window(origin, half), axis=0).min() > 0)

    def missed(mosaic: heights.Mosaic) -> str:
        x, y, _ = mosaic.middle()
        return f"{mosaic.first.path}: it lies about {y:.4f},{x:.4f}, away from the map at {origin.y:.4f},{origin.x:.4f}"

    if not any(reaches(mosaic, request.size / 2) for mosaic in mosaics):
        cure = "check --center, which is latitude and then longitude" if request.center else "give files of one place"
        raise InputError(*(f"{missed(mosaic)}; {cure}" for mosaic in mosaics))
    notes += [f"{missed(mosaic)}, and was left out" for mosaic in mosaics if not reaches(mosaic, HORIZON)]


def _describe_land(draft: Draft, relief: Relief, request: Request) -> None:
    land, play, around = draft.document["land"], Grid(request.size / 2, 64), Grid(2048.0, 128)
    ground = relief.extended(play)
    keys = ("file", "bounds", "black", "white", "grain")
    land["elevation"] = [{key: getattr(layer.spec, key) for key in keys} for layer in draft.layers]
    land |= {"base": round(float(np.clip(ground[32, 32], -500, 9000)), 1), "relief": 3}
    if BIOMES[request.biome].above_trees:
        land["tree_line"] = round(float(np.percentile(ground, 5)) - 220, -1)
    if np.median(np.hypot(*np.gradient(relief.extended(around), around.cell))) > _STEEP_COUNTRY:
        draft.document["countryside"] |= {"farmland": 0, "hedges": 0}
    if relief.outside(play).max() > relief.layers[0].cell:
        west, south, east, north = relief.layers[0].spec.bounds
        draft.notes.append(
            f"the heights cover {east - west:,.0f} by {north - south:,.0f} m; the land past them is invented"
        )


def _describe_town(draft: Draft, features: list[osm.Feature], surveyed: shapely.Polygon, request: Request) -> None:
    document, size, biome = draft.document, request.size, BIOMES[request.biome]
    reach, native = _reach(features, size), biome.countryside["species"]
    if reach < REACH:
        draft.notes.append(f"the town is drawn to {reach:,.0f} m from the middle; beyond that is invented countryside")
    document |= {
        "roads": streets.roads(features, reach, size),
        "railways": list(rails.railways(features, reach)),
        "fields": cover.fields(features, reach),
        "woods": cover.woods(features, reach, size, native),
        "trees": cover.trees(features, reach, native),
        "boundaries": list(cover.boundaries(features, size)),
        "blocks": buildings.blocks(features, reach, biome.flat_roofs),
    }
    document["water"]["streams"] = list(waters.streams(features, reach))
    if not any([*document["water"].values(), *(document[key] for key in _DRAWN)]):
        x, y = draft.origin.from_map(DEGREES, shapely.get_coordinates(surveyed)[:4]).mean(axis=0)
        fault = (
            f"{request.having(OSM_FORMATS)[0]}: it has no road, building, wood or water within {REACH:,} m of the map; "
            f"check --center, which is latitude and then longitude: the data lies about {y:.4f},{x:.4f}"
        )
        if not draft.layers:
            raise InputError(fault)
        draft.notes.append(fault)
    _keep_nearest(document, "boundaries", "line", 500, MAX_BARRIER_METERS / 2, draft.notes)
    _keep_nearest(document, "trees", "at", 500, math.inf, draft.notes)
    _keep_nearest(document["water"], "streams", "line", MAX_AREAS, MAX_STREAM_METERS, draft.notes)
    _keep_nearest(document, "railways", "path", 500, MAX_TRACK_METERS / 2, draft.notes)
    document["railways"] = {f"track-{number}": track for number, track in enumerate(document["railways"], 1)}
    west, south, east, north = surveyed.bounds
    document["countryside"]["starts"] = round(max(min(-west, -south, east, north, reach), size / 2))
    for key in document["land"].keys() & {"scrub", "boulders"}:  # on land that people use, there is less
        document["land"][key] = round(document["land"][key] / 2, 2)


def _keep_nearest(part: dict[str, Any], key: str, points: str, most: int, meters: float, notes: list[str]) -> None:
    entries = sorted(part[key], key=lambda entry: min(math.hypot(*point) for point in entry[points]))
    lengths = np.cumsum([sum(map(math.dist, entry[points], entry[points][1:])) for entry in entries])
    part[key] = entries[: min(most, int((lengths < meters).sum()))]
    if len(part[key]) < len(entries):
        notes.append(f"only the nearest {len(part[key]):,} of {len(entries):,} `{key}` were kept")


def _reach(features: list[osm.Feature], size: float) -> float:
    """How far from the origin the town can be drawn. The playable square always is, whole."""
    built = [feature.area for feature in features if buildings.stands(feature.tags)]
    plots = [feature.area for feature in features if cover.crop_of(feature.tags)]
    ways = [feature.line for feature in features if streets.kind_of(feature.tags)]
    least = size / 2 + 30
    for reach in np.arange(REACH, least, -100).tolist():
        counts = [shapely.intersects(square(reach), shapes).sum() if shapes else 0 for shapes in (built, plots, ways)]
        if np.greater(counts, (_BACKDROP_BUILDINGS, _BACKDROP_PLOTS, _BACKDROP_WAYS)).any():
            continue
        if not ways or np.nansum(shapely.length(shapely.intersection(square(reach), ways))) <= _BACKDROP_ROAD_METERS:
            return reach
    return least
