"""The passes that turn the geometry buffer into light, and the point lights that they use."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from OpenGL import GL

from renderer.drawer import PointLight
from renderer.gpu import Blend, ScreenPass
from renderer.regions import around, box, divided, region_of
from renderer.view import View
from timelines.frame import Frame

MAX_POINT_LIGHTS = 4
MAX_BEAMS = 2
_LEAN_POOL = 12.0  # pixels; a lean picture leaves out a light whose reach covers fewer
_BEAMS = "beam_places", "beam_ways", "beam_colors"
_NO_LAMPS: dict[str, Any] = {
    "lamp_places": (1.0,) * 4 * MAX_POINT_LIGHTS,
    "lamp_colors": (0.0,) * 3 * MAX_POINT_LIGHTS,
    "lamp_count": 0,
    **dict.fromkeys(_BEAMS, np.zeros((MAX_BEAMS, 4))),
}


class Lighting:
    def __init__(self, surfaces: str, backdrop: str) -> None:
        self._surfaces, self._backdrop = ScreenPass(surfaces), ScreenPass(backdrop)

    def draw(self, frame: Frame, view: View, *, backdrop: bool, summed: bool, blend: Blend) -> None:
        """Light the bound target, whose depth buffer tells surfaces from the backdrop."""
        values = view.uniforms
        # Software rendering runs both sides of every branch, so what a frame does not use is compiled out.
        switches: dict[str, Any] = {
            **view.quality.defines,
            "SUMMED": int(summed),
            "NIGHT": int(values["night"] > 0),
            "MIST": int(values["mist_shape"][0] > 0),
        }
        if backdrop:
            clear = (
                not values.get("veil") and values["haze_shape"][0] <= 0.2 * values["haze_shape"][1]
            )  # see clouded_sky.glsl
            self._backdrop.draw(values, blend=blend, depth_test=GL.GL_LEQUAL, CLEAR=int(clear), **switches)
        switches["WET"] = int(values["wetness"] > 0)
        switches["FALSE_COLOR"] = int(any(each.layer != "exterior" or each.look.cut for each in frame.vehicles))
        # For the same reason, only the pixels that lamps and occlusion reach pay for them.
        lamps = [values["lamp_places"][4 * lamp : 4 * lamp + 4] for lamp in range(values["lamp_count"])]
        lit = around(region_of(box(lamp[:3], 3 * [lamp[3] ** -0.5]), view.clip_from_world) for lamp in lamps)
        variants = (0, 0), (1, 0), (1, 2 if len(lamps) <= 2 else MAX_POINT_LIGHTS)
        for (shaded, count), corners in zip(variants, divided([values["shaded_region"], lit]), strict=True):
            if corners:
                self._surfaces.draw(
                    values, corners, blend=blend, depth_test=GL.GL_GREATER, SHADED=shaded, LAMPS=count, **switches
                )


def lamp_uniforms(lights: Sequence[PointLight], view: View) -> dict[str, Any]:
    """What point_lights.glsl declares, for the lights that matter most to the view."""
    if not lights:
        return _NO_LAMPS
    least, eye = _LEAN_POOL * view.quality.lean, view.eye.tolist()
    sized = zip(lights, view.pixels_at([light.position for light in lights]), strict=True)
    seen = [
        each for each, pixels in sized if pixels * each.reach > least and view.depth_of(*each.position, each.reach) > 0
    ]
    if not seen:
        return _NO_LAMPS
    seen.sort(key=lambda each: -max(each.color) / (math.dist(eye, each.position) + each.reach))
    points, beams = ([light for light in seen if bool(light.beam) == beamed] for beamed in (False, True))
    places, colors = list(_NO_LAMPS["lamp_places"]), list(_NO_LAMPS["lamp_colors"])
    for index, light in enumerate(points[:MAX_POINT_LIGHTS]):
        places[4 * index : 4 * index + 4] = *light.position, light.reach**-2
        colors[3 * index : 3 * index + 3] = light.color
    count = min(len(points), 2 if view.quality.lean else MAX_POINT_LIGHTS)
    uniforms = _NO_LAMPS | {"lamp_places": places, "lamp_colors": colors, "lamp_count": count}
    if beams:
        rays = np.zeros((3, MAX_BEAMS, 4))
        for index, light in enumerate(beams[:MAX_BEAMS]):
            rays[:, index] = (*light.position, light.reach**-2), light.beam, (*light.color, 0)
        uniforms.update(zip(_BEAMS, rays, strict=True))
    return uniforms
