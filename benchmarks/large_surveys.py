"""Elevation and OpenStreetMap files at the limits of an import. Each function gives the command that imports one."""

import os
import random
from pathlib import Path

import numpy as np
import osmium
import rasterio
from rasterio.windows import Window

from benchmarks.measure import HULLDOWN
from benchmarks.places import EAST, LATITUDE, LONGITUDE, NORTH, write_town
from maps.importing.osm import MAX_MEGABYTES
from maps.importing.request import MAX_FILES

Span = tuple[float, float]

_FULL = 0.97  # of a limit in bytes


def raster(side: int, folder: Path, seed: int) -> list[object]:
    """Cells of a meter. Only the middle has heights, which keeps the file small."""
    filled, path = 4096, folder / "wide.tif"
    place, wave = rasterio.Affine(1, 0, 477_000, 0, -1, 4_783_000), np.sin(np.arange(filled, dtype="f4") / 300)
    options = {"tiled": True, "sparse_ok": True, "nodata": -9999, "bigtiff": "yes"}
    with rasterio.open(path, "w", "GTiff", side, side, 1, "EPSG:32632", place, "float32", **options) as file:
        file.write(100 + 30 * wave * wave[:, None], 1, window=Window(*2 * [(side - filled) // 2], filled, filled))
    return [HULLDOWN, "import-map", path, "-o", folder / "wide.yaml"]


def region(kind: str, folder: Path, seed: int) -> list[object]:
    """A town, and as many houses in the country round it as the file may hold."""
    path, trial = folder / _name(kind), 20_000
    _write_houses(path, seed, trial)
    _write_houses(path, seed, int(_FULL * trial * MAX_MEGABYTES[kind] * 1e6 / path.stat().st_size))
    return _with_a_town(folder, seed, path)


def too_large_a_region(kind: str, folder: Path, seed: int) -> list[object]:
    _write_houses(path := folder / _name(kind), seed, 100)
    os.truncate(path, MAX_MEGABYTES[kind] * 10**6 + 1)
    return _with_a_town(folder, seed, path)


def many_regions(objects: int, folder: Path, seed: int) -> list[object]:
    """As many files as are allowed, with so many nodes and ways in all. Their ids overlap, so they must be sorted."""
    paths = [folder / f"{number}.osm.pbf" for number in range(MAX_FILES - 1)]
    _write_houses(paths[0], seed, objects // 5 // len(paths))
    for path in paths[1:]:
        path.hardlink_to(paths[0])
    return _with_a_town(folder, seed, *paths)


def crowded(houses: int, folder: Path, seed: int) -> list[object]:
    _write_houses(path := folder / _name("pbf"), seed, houses, (-2000, 2000), (700, 2000))
    return _with_a_town(folder, seed, path)


def _name(kind: str) -> str:
    return "region.osm.pbf" if kind == "pbf" else f"region.{kind}"


def _with_a_town(folder: Path, seed: int, *paths: Path) -> list[object]:
    town = write_town(folder / "town.osm.pbf", seed, 6)
    return [HULLDOWN, "import-map", town, *paths, "-o", folder / "region.yaml", "--center", f"{LATITUDE},{LONGITUDE}"]


def _write_houses(
    path: Path, seed: int, count: int, across: Span = (-20_000, 20_000), up: Span = (1_000, 30_000)
) -> None:
    dice, first, by = random.Random(seed), 10**9, "v2 c9 t2020-01-01T00:00:00Z i7 umapper"
    with (lines := path.with_name("houses.opl")).open("w") as file:
        for number in range(count):
            x, y = dice.uniform(*across), dice.uniform(*up)
            for corner, (east, north) in enumerate(((0, 0), (12, 0), (12, 9), (0, 9)), first + 4 * number):
                print(
                    f"n{corner} {by} x{LONGITUDE + (x + east) / EAST:.7f} y{LATITUDE + (y + north) / NORTH:.7f}",
                    file=file,
                )
        for number in range(count):
            corners = ",".join(f"n{first + 4 * number + corner}" for corner in (0, 1, 2, 3, 0))
            print(f"w{first + number} {by} Tbuilding=yes N{corners}", file=file)
    with osmium.SimpleWriter(str(path), overwrite=True) as writer:
        osmium.apply(str(lines), writer)
    lines.unlink()
