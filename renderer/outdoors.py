"""The light of the open air: sun, sky and haze."""

import math
from collections.abc import Callable
from typing import Any
from weakref import ref

import numpy as np

from renderer.atmosphere import Daylight, daylight_of
from renderer.clouds import Clouds
from renderer.gpu import packed, texture
from renderer.lighting import Lighting
from renderer.outlook import outlook_of
from renderer.projection import basis_toward
from renderer.sampling import Sample
from renderer.shadows import ShadowAtlas, cascade_uniforms, sun_cascades
from renderer.soil import soil_of
from renderer.view import View
from timelines.frame import Frame

MIST_RANGE = 70.0  # meters in which the thickest mist takes 63% of the light
_LOWEST_SUN = 0.02


class Outdoors:
    vignette = 0.55

    def __init__(self) -> None:
        self.lighting = Lighting("outdoors.frag", "sky.frag")
        self._atlas = ShadowAtlas(compare=True)
        self._clouds = Clouds()
        self._light: Daylight | None = None
        self._covered: tuple[object, object, Callable[[], object]] = None, None, object

    def sun(self, frame: Frame, sample: Sample) -> np.ndarray:
        light = daylight_of(frame)
        if not any(sample.light) and light.direction[2] >= _LOWEST_SUN:
            return light.direction
        direction = np.array([*np.multiply(sample.light, light.weather.softness), 1]) @ basis_toward(light.direction)
        direction[2] = max(direction[2], _LOWEST_SUN)
        return direction / np.linalg.norm(direction)

    def uniforms(self, frame: Frame, view: View) -> dict[str, Any]:
        light = daylight_of(frame)
        if light is not self._light:
            self._light, self._lasting = light, _light_uniforms(light)
        assert frame.map is not None
        weather, soil = light.weather, soil_of(frame.map)
        altitude = max(0.0, view.eye.item(2) - soil.lowland)
        uniforms = self._lasting | {
            "haze_shape": (math.exp(-altitude / weather.haze_height) / weather.haze, 1 / weather.haze_height, 2e-5),
            "mist_shape": (weather.mist**1.5 / MIST_RANGE, 1 / (4 + 4 * weather.mist), soil.hollows),
            "snow_cover": max(weather.snow_cover, frame.map.snow),
        }
        return uniforms | self._clouds.uniforms(frame, view, light, uniforms)

    def draw_shadows(self, frame: Frame, view: View, draw_opaque: Callable[[View], None]) -> dict[str, Any]:
        outlook, size, (planes, sun, land) = outlook_of(view), view.quality.shadow_size, self._covered
        if outlook.planes is not planes or view.sun is not sun or frame.map is not land():
            assert frame.map is not None
            self._boxes = sun_cascades(frame, outlook)
            self._cascades = packed(cascade_uniforms(self._boxes, size))
            self._covered = outlook.planes, view.sun, ref(frame.map)
        return self._cascades | {"shadow_atlas": self._atlas.draw(self._boxes, size, view, draw_opaque)}


def _light_uniforms(light: Daylight) -> dict[str, Any]:
    weather, table = light.weather, light.table
    toward, away = table[len(table) // 8, [len(table) * 3 // 10, len(table) * 9 // 10]]
    return {
        "sun_color": light.color,
        "sun_center": light.direction,
        "sun_bearing": light.direction[:2] / np.hypot(*light.direction[:2]),
        "sun_softness": weather.softness,
        "cloud_sun_color": light.cloud_color,
        "ambient_up": light.ambient_up,
        "ambient_side": light.ambient_side,
        "ambient_down": light.ambient_down,
        "ambient_sunward": light.ambient_sunward,
        "sky_table": texture(np.pad(table, ((0, 0), (0, 0), (0, 1)))),
        "horizon_colors": np.array([toward + away, away - toward]) / 2,
        "cloud_shade": (min(weather.cover / 0.15, 1) * 0.85, 4.5 * (min(weather.cover, 0.6) - 0.3) - 0.6),
        "night": light.night,
        "veil": weather.veil,
        "wetness": weather.wetness,
        "snowfall": weather.snow_cover,
        "darkness": light.darkness,
    }
