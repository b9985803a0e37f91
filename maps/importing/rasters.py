"""Opens elevation files, and works out where each one lies and what its numbers mean."""

import math
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import rasterio
from rasterio._err import CPLE_BaseError
from rasterio.crs import CRS
from rasterio.enums import ColorInterp, Resampling
from rasterio.errors import CRSError, NotGeoreferencedWarning, RasterioError
from rasterio.transform import Affine
from rasterio.windows import Window

from maps.importing.place import DEGREES, converted
from maps.importing.request import HEIGHT_UNITS, RASTER_DRIVERS, Request, is_tile, suffix_of
from specs.errors import InputError

MAX_PIXELS = 2**31
LOWEST, HIGHEST = -11_100.0, 8_900.0  # meters; a value outside these marks a void
_CACHE_BYTES = 2**27  # of blocks; GDAL would take a twentieth of the machine's memory
_UNDECLARED_VOID = -9999
_WEB_MERCATOR = CRS.from_epsg(3857)
_EQUATOR = 2 * math.pi * 6_378_137
_TILE_NAME = re.compile(r"(?<!\d)(\d{1,2})\D{1,2}(\d{1,7})\D{1,2}(\d{1,7})(@\dx)?\.png$", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Raster:
    path: Path
    crs: CRS | None  # None: meters, at no known place on the earth
    transform: Affine  # from a column and a row, counted from the corner
    shape: tuple[int, int]
    terrarium: bool
    scale: float  # meters to one unit of the file
    offset: float
    whole: bool  # its values are whole numbers
    credit: str

    def corners(self) -> np.ndarray:
        rows, columns = self.shape
        return mapped(self.transform, np.array([(0, 0), (columns, 0), (columns, rows), (0, rows)]))

    def read(self, window: Window, shape: tuple[int, int]) -> np.ndarray:
        """Meters, and NaN in voids."""
        with _opened(self.path) as file:
            if self.terrarium:
                return _without_voids(_decoded(file.read((1, 2, 3), window=window, out_shape=(3, *shape))))
            values = file.read(1, window=window, out_shape=shape, masked=True, resampling=Resampling.average)
        with np.errstate(over="ignore"):
            meters = values.astype(float).filled(np.nan) * self.scale + self.offset
        return _without_voids(np.where(values.data == _UNDECLARED_VOID, np.nan, meters))


def mapped(transform: Affine, points: np.ndarray) -> np.ndarray:
    matrix = np.reshape(transform, (3, 3))
    return points @ matrix[:2, :2].T + matrix[:2, 2]


def open_raster(path: Path, request: Request, notes: list[str]) -> Raster:
    with _opened(path) as file:
        if file.width * file.height > MAX_PIXELS or min(file.shape) < 2:
            raise InputError(
                f"{path}: it is {file.width} by {file.height} cells; from 2 by 2 to {MAX_PIXELS:,} are read"
            )
        terrarium = _is_terrarium(path, file)
        picture = file.driver == "PNG" and not terrarium
        # A site's own grid has a CRS in name only.
        on_earth = file.crs and (file.crs.is_geographic or file.crs.is_projected)
        crs, transform = file.crs if on_earth else _given_crs(request), file.transform
        scale, offset = file.scales[0], file.offsets[0]
        wanted = []
        if transform.is_identity:
            if terrarium and (tile := request.tile or _named_tile(path)):
                crs, transform = _WEB_MERCATOR, _tile_transform(*tile, file.shape)
            elif size := request.cell_size:
                crs, transform = None, Affine(size, 0, -size * file.width / 2, 0, -size, size * file.height / 2)
            elif terrarium:
                wanted.append("--tile Z/X/Y, its place among web tiles (or name it as in 11-385-803.png)")
            else:
                wanted.append("--cell-size METERS, the distance from one pixel to the next")
        elif transform.is_degenerate:
            raise InputError(f"{path}: its cells have no size; mend its header")
        elif not crs and _fits_degrees(file):
            crs = DEGREES
        if request.heights and not terrarium and file.dtypes[0] in ("uint8", "uint16"):
            black, white = request.heights
            scale, offset = (white - black) / np.iinfo(file.dtypes[0]).max, black
        elif picture:
            wanted.append("--heights BLACK,WHITE, the meters that black and white stand for")
        if wanted:
            raise InputError(f"{path}: this file does not say its scale; give {', and '.join(wanted)}")
        if crs:
            _check_place(path, crs, mapped(transform, np.array([file.shape[::-1]]) / 2))
        unit = 1.0 if terrarium else HEIGHT_UNITS[request.height_unit or _unit(path, file, crs, notes)]
        source = "NASA/USGS SRTM" if file.driver == "SRTMHGT" else "Terrarium terrain tiles" if terrarium else path.name
        credit = f"Elevation: {file.tags().get('TIFFTAG_COPYRIGHT') or source}"
        whole = not terrarium and "int" in file.dtypes[0]
        return Raster(path, crs, transform, file.shape, terrarium, scale * unit, offset * unit, whole, credit)


@contextmanager
def _opened(path: Path) -> Iterator[rasterio.DatasetReader]:
    # Naming the driver keeps a file from being read as one of the formats that point at other files or addresses.
    driver = RASTER_DRIVERS[suffix_of(path)]
    try:
        with (
            warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning),
            rasterio.Env(GDAL_CACHEMAX=_CACHE_BYTES),
            rasterio.open(
                f"/vsigzip/{path.absolute()}" if path.suffix.lower() == ".gz" else path.absolute(), driver=driver
            ) as file,
        ):
            yield file
    except RasterioError as error:
        hint = "; an SRTM tile must be whole and keep its name, such as N44W072.hgt" if driver == "SRTMHGT" else ""
        raise InputError(f"{path}: cannot be read ({str(error.__cause__ or error).rstrip('.')}){hint}") from error


def _is_terrarium(path: Path, file: rasterio.DatasetReader) -> bool:
    if file.colorinterp[0] == ColorInterp.palette:
        raise InputError(f"{path}: it has indexed colors, not heights; save it as 16-bit grayscale")
    if file.count < 3 or file.dtypes[0] != "uint8":
        return False
    sample = file.read((1, 2, 3), out_shape=(3, min(file.height, 256), min(file.width, 256)))
    if (sample == sample[0]).all():
        return False
    if np.isnan(_without_voids(_decoded(sample))).mean() > 0.02:
        raise InputError(f"{path}: this is a picture in color, not heights; give a gray height map or a Terrarium tile")
    return True


def _decoded(colors: np.ndarray) -> np.ndarray:
    return np.tensordot((256, 1, 1 / 256), colors, 1) - 32_768


def _without_voids(meters: np.ndarray) -> np.ndarray:
    return np.where((meters > LOWEST) & (meters < HIGHEST), meters, np.nan).astype(np.float32)


def _given_crs(request: Request) -> CRS | None:
    try:
        return CRS.from_user_input(request.crs) if request.crs else None
    except (CRSError, ValueError) as error:
        raise InputError(f"--crs '{request.crs}' is not known; give a code such as EPSG:32633") from error


def _check_place(path: Path, crs: CRS, middle: np.ndarray) -> None:
    with suppress(CPLE_BaseError):
        if (np.abs(converted(crs, DEGREES, middle)) <= (360, 90)).all():
            return
    x, y = middle[0]
    raise InputError(f"{path}: its middle, {x:g}, {y:g}, is no place on the earth in its CRS; check that, or --crs")


def _fits_degrees(file: rasterio.DatasetReader) -> bool:
    (west, south, east, north), cell = file.bounds, max(file.res)
    return cell < 0.01 and max(abs(west), abs(east)) <= 180 + cell and max(abs(south), abs(north)) <= 90 + cell


def _named_tile(path: Path) -> tuple[int, int, int] | None:
    """From a name such as terrarium-11-385-803.png, or folders such as 11/385/803.png."""
    if not (found := _TILE_NAME.search(path.absolute().as_posix())):
        return None
    zoom, x, y = map(int, found.groups()[:3])
    return (zoom, x, y) if is_tile(zoom, x, y) else None


def _tile_transform(zoom: int, x: int, y: int, shape: tuple[int, int]) -> Affine:
    side = _EQUATOR / 2**zoom
    return Affine(side / shape[1], 0, x * side - _EQUATOR / 2, 0, -side / shape[0], _EQUATOR / 2 - y * side)


def _unit(path: Path, file: rasterio.DatasetReader, crs: CRS | None, notes: list[str]) -> str:
    if file.units[0]:
        return "ft" if re.search("ft|f(oo|ee)t", file.units[0].lower()) else "m"
    if crs and "foot" in crs.linear_units.lower():
        notes.append(
            f"{path.name} is laid out in feet, so its heights were taken as feet too; else give --height-unit m"
        )
        return "ft"
    return "m"
