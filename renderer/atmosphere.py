"""The sun's place, and the light that the air makes of it. No OpenGL."""

from dataclasses import dataclass
from functools import lru_cache
from weakref import WeakKeyDictionary

import numpy as np

from renderer.soil import soil_of
from renderer.weather import WEATHERS, Weather, weather_of
from timelines.frame import Frame, Sky, Vector

LATITUDE = np.radians(48.0)
DECLINATION = np.radians(12.0)  # late summer: the sun rises near 05:05 and sets near 18:55
LUMINANCE = np.array([0.2126, 0.7152, 0.0722])
TABLE_SIZE = 48

# The clear atmosphere of Hillaire, "A Scalable and Production Ready Sky and Atmosphere Rendering Technique". Meters.
EARTH_RADIUS = 6.36e6
RAYLEIGH, RAYLEIGH_HEIGHT = np.array([5.8e-6, 13.56e-6, 33.1e-6]), 8000.0
OZONE = np.array([0.9e-6, 1.7e-6, 0.085e-6]) * 1.9  # spread like the air, and averaged over each color's band
AEROSOL, AEROSOL_HEIGHT = np.array([0.85, 1.0, 1.2]) * 1.4e-5, 1200.0

MOONLIGHT = np.array([0.55, 0.78, 1.25]) * 4e-4  # far brighter and bluer than the real one, as films show it
TWILIGHT = np.array([0.022, 0.034, 0.052])  # the blue hour, as a share of the sky by day
GROUND_ALBEDO = (0.2, 0.19, 0.14)
SLATE = np.array([0.8, 1.0, 1.38])  # of cloud too thick for any light but the sky's


@dataclass(frozen=True, eq=False)
class Daylight:
    """Colors are linear and already exposed: by day, a white surface that faces a clear sun shows about 1."""

    weather: Weather
    direction: np.ndarray  # (3,), toward the sun, or the moon at night
    color: np.ndarray  # (3,), at the ground
    cloud_color: np.ndarray  # (3,), the same light at the clouds' height
    night: float  # 0 to 1
    darkness: float  # 0 to 1, as lamps are lit
    table: np.ndarray  # (TABLE_SIZE, TABLE_SIZE, 3): the sky by elevation and by bearing from `direction`
    ambient_up: np.ndarray  # (3,) each; see daylight.glsl
    ambient_side: np.ndarray
    ambient_down: np.ndarray
    ambient_sunward: np.ndarray


def sun_direction(hour: float) -> np.ndarray:
    """Toward the sun at a local solar time: x east, y north, z up."""
    angle = np.radians(15.0 * (hour - 12.0))
    meridian, pole = np.cos(DECLINATION) * np.cos(angle), np.sin(DECLINATION)
    return np.array(
        [
            -np.cos(DECLINATION) * np.sin(angle),
            np.cos(LATITUDE) * pole - np.sin(LATITUDE) * meridian,
            np.sin(LATITUDE) * pole + np.cos(LATITUDE) * meridian,
        ]
    )


def daylight(sky: Sky) -> Daylight:
    """Over no map in particular."""
    return _daylight(sky.hour, sky.sun, WEATHERS[sky.weather], GROUND_ALBEDO, 0.0)


_latest: WeakKeyDictionary[object, tuple[Sky, Daylight]] = WeakKeyDictionary()  # by map; each frame asks many times


def daylight_of(frame: Frame) -> Daylight:
    assert frame.map is not None
    sky, light = _latest.get(frame.map, (None, None))
    if light is None or sky is not frame.sky:
        # A lower bound stands for the light that roads, walls and dust add over dark grass.
        red, green, blue = map(max, soil_of(frame.map).bounce, GROUND_ALBEDO)
        light = _daylight(frame.sky.hour, frame.sky.sun, weather_of(frame), (red, green, blue), frame.map.snow)
        _latest[frame.map] = frame.sky, light
    return light


def _placed_sun(bearing: float, elevation: float) -> np.ndarray:
    around, up = np.radians([bearing, min(max(elevation, -89.9), 89.9)])
    return np.array([np.sin(around) * np.cos(up), np.cos(around) * np.cos(up), np.sin(up)])


@lru_cache(maxsize=8)
def _daylight(hour: float, sun: tuple[float, float] | None, weather: Weather, ground: Vector, snow: float) -> Daylight:
    direction = _placed_sun(*sun) if sun else sun_direction(hour)
    elevation = float(np.degrees(np.arcsin(direction[2])))
    moon_height = max(-direction[2], 0.45)
    moonlit = _scattered(moon_height)[:, ::-1]
    table = _scattered(direction[2]) + 0.2 * (moonlit + (moonlit @ LUMINANCE)[..., None]) * MOONLIGHT
    table += moonlit * TWILIGHT * np.exp(-(min(elevation, 0.0) ** 2) / 30 + 0.35 * min(elevation, 0.0))
    rays, solid_angles = _table_rays()
    table = _with_afterglow(table, rays, elevation)
    color, cloud_color = (_transmitted(np.array(height), direction[2]) for height in (0.0, 2500.0))
    if elevation < -3.0:  # the sun has left the clouds; a full moon stands opposite
        level = -direction[:2] / np.hypot(*direction[:2])
        direction, table = np.array([*level * np.sqrt(1 - moon_height**2), moon_height]), table[:, ::-1]
        color = cloud_color = _transmitted(np.array(0.0), moon_height) * MOONLIGHT * min(1.0, (-3.0 - elevation) / 3)
    else:
        # A low sun through clean air is yellow; this leans it toward the amber of a summer evening.
        warmth = np.array([1.04, 1.0, 1.06]) ** np.interp(elevation, (0, 12, 40), (-1.0, 1.0, 0.0))
        color = color * warmth * np.clip(elevation + 0.5, 0, 1)
        cloud_color = cloud_color * warmth * np.clip((elevation + 3.0) / 2, 0, 1)
        cloud_color[1] = max(cloud_color[1], 0.27 * cloud_color[0])  # the last light is coral, not magenta

    upward = np.einsum("ij,ijc->c", solid_angles * rays[..., 2], table) / np.pi
    dusk = np.array([0.72, 1.0, 1.5]) ** np.interp(
        elevation, (-6, 3), (1, 0)
    )  # thick weather is blue once the sun is down
    table = table + weather.veil * (_veil(weather, rays, direction[2], upward + color * direction[2]) * dusk - table)
    color = (
        (color + (weather.veil - weather.gloom) * 0.6 * (color @ LUMINANCE - color))
        * weather.sun
        * np.array(weather.tint)
    )

    def received(cosines: np.ndarray) -> np.ndarray:
        return np.einsum("ij,ijc->c", solid_angles * np.maximum(cosines, 0), table) / np.pi

    # Sunlit clouds, which the table lacks, add a neutral part that keeps shadows from being as blue as the zenith.
    clouds = (
        (cloud_color @ LUMINANCE + cloud_color)
        / 2
        * np.interp(elevation, (-8, 0, 12), (0.22, 0.04, 0.1))
        * (1 - weather.veil)
    )
    up = received(rays[..., 2]) + clouds
    toward, away = received(rays[..., 0]), received(-rays[..., 0])
    albedo = ground + max(weather.snow_cover, snow) * np.subtract(0.7, ground)
    down = (up + color * direction[2]) * albedo
    side = (toward + away + down + 1.5 * clouds) / 2  # most cloud lies low in the sky, where walls face it

    metered = (color * (0.5 + 0.4 * direction[2]) + up * 1.6) @ LUMINANCE
    metered *= 1 + 1.1 * max(albedo @ LUMINANCE - 0.2, 0) * weather.sun  # sunlit snow and sand keep their shapes
    exposure = (
        np.interp(elevation, (-12, -5, 0, 5, 12, 40), (0.32, 0.34, 0.66, 1.3, 1.48, 1.2)) * weather.brightness / metered
    )
    return Daylight(
        weather,
        direction,
        color * exposure,
        cloud_color * exposure,
        float(np.interp(elevation, (-11, -5), (1, 0))),
        float(np.interp(elevation - 4 * (1 - weather.sun), (-4, 0.5), (1, 0))),
        _graduated(table * exposure).astype(np.float32),
        up * exposure,
        side * exposure,
        down * exposure,
        (toward - away) / 2 * exposure,
    )


def _with_afterglow(table: np.ndarray, rays: np.ndarray, elevation: float) -> np.ndarray:
    """The band of amber over a sun that has set, which pales upward through straw."""
    sunward, height = np.exp(1.8 * (rays[..., :1] - 1)), rays[..., 2:]
    share = sunward * np.exp(-height / 0.125) * np.interp(elevation, (-12, -6, -1.5, 3), (0, 0.8, 0.95, 0))
    color = np.array([2.0, 0.85, 0.22]) + np.array([-0.9, 0.15, 0.4]) * np.minimum(height / 0.2, 1)
    return table + share * (1.25 * color * (table @ LUMINANCE)[..., None] - table)


def _graduated(table: np.ndarray) -> np.ndarray:
    """The sky through a photographer's graduated filter, which keeps color in its brightest part."""
    level = (table @ LUMINANCE)[..., None]
    return (table + 0.1 * (level - table)) / (1 + level**2) ** 0.4


def _table_rays() -> tuple[np.ndarray, np.ndarray]:
    """Each texel's direction, with the sun's bearing along x, and its solid angle on both sides of the sun."""
    centers, edges = (np.arange(TABLE_SIZE) + 0.5) / TABLE_SIZE, np.linspace(0, 1, TABLE_SIZE + 1)
    height, bearing = np.meshgrid(centers**2, 2 * np.arcsin(centers), indexing="ij")
    level = np.sqrt(1 - height**2)
    rays = np.stack([level * np.cos(bearing), level * np.sin(bearing), height], axis=-1)
    return rays, 2 * np.outer(np.diff(edges**2), np.diff(2 * np.arcsin(edges)))


def _sun_cosines(rays: np.ndarray, sun_height: float) -> np.ndarray:
    return rays[..., 0] * np.sqrt(1 - sun_height**2) + rays[..., 2] * sun_height


def _column(height: np.ndarray, cosine: np.ndarray | float, scale: float) -> np.ndarray:
    """Meters of sea-level air between a point and space (Schüler's approximation of the Chapman function)."""
    radius = EARTH_RADIUS + height
    grazing = np.sqrt(np.pi / 2 * radius / scale)
    outward = grazing / ((grazing - 1) * np.abs(cosine) + 1) * np.exp(-height / scale)
    lowest = radius * np.sqrt(np.maximum(1 - np.square(cosine), 0)) - EARTH_RADIUS
    return scale * np.where(cosine >= 0, outward, 2 * grazing * np.exp(np.minimum(-lowest / scale, 30)) - outward)


def _transmitted(height: np.ndarray, cosine: np.ndarray | float) -> np.ndarray:
    air, dust = _column(height, cosine, RAYLEIGH_HEIGHT), _column(height, cosine, AEROSOL_HEIGHT)
    return np.exp(-air[..., None] * (RAYLEIGH + OZONE) - dust[..., None] * AEROSOL)


@lru_cache(maxsize=4)
def _scattered(sun_height: float, steps: int = 16) -> np.ndarray:
    """The clear sky under a sun of unit light, as the radiance that a white surface would show."""
    rays, _ = _table_rays()
    rise, cosine = rays[:, :1, 2:], _sun_cosines(rays, sun_height)[..., None]
    length = np.sqrt((EARTH_RADIUS * rise) ** 2 + 2 * EARTH_RADIUS * 6e4) - EARTH_RADIUS * rise
    edges = length * np.linspace(0, 1, steps + 1) ** 3
    along, step = (edges[..., 1:] + edges[..., :-1]) / 2, np.diff(edges)
    height = along * rise + along**2 / (2 * EARTH_RADIUS)
    air = (np.exp(-height / RAYLEIGH_HEIGHT) * step)[..., None]
    dust = (np.exp(-height / AEROSOL_HEIGHT) * step)[..., None] * AEROSOL
    depth = air * (RAYLEIGH + OZONE) + dust
    seen = np.exp(depth - np.cumsum(depth, axis=2)) * -np.expm1(-depth) / depth
    local_sun = (EARTH_RADIUS * sun_height + along * cosine) / (EARTH_RADIUS + height)
    air_phase = 3 / 16 * (1 + cosine**2)[..., None]
    dust_phase = (0.25 * (1 - 0.7**2) / (1 + 0.7**2 - 1.4 * cosine) ** 1.5)[..., None]
    once = _transmitted(height, local_sun) * (air * RAYLEIGH * air_phase + dust * dust_phase)
    # Light scattered more than once arrives from all round, colored like the high air, which stays lit after sunset.
    high_air = _transmitted(np.array([6e3, 2e4, 4e4]), sun_height).mean(axis=0) * np.array([0.55, 0.8, 1.25])
    again = high_air * np.interp(sun_height, (-0.15, 0, 0.5), (0.01, 0.07, 0.19)) * (air * RAYLEIGH + dust)
    return ((once + again) * seen).sum(axis=2)


def _veil(weather: Weather, rays: np.ndarray, sun_height: float, above: np.ndarray) -> np.ndarray:
    """The sky under unbroken cloud, fog or dust that is lit from above by `above`."""
    color = (0.2 * above + 0.8 * (above @ LUMINANCE)) * np.array(weather.tint)
    glow = 0.5 * np.exp(4 * (_sun_cosines(rays, sun_height) - 1)) * (1 + 4 * weather.sun)
    if weather.gloom:
        color = color * (1 - weather.gloom) * SLATE
    return 0.55 * color * (weather.horizon + (1.1 - weather.horizon) * rays[..., 2] + glow)[..., None]
