"""The interface between the renderer and the things that it draws."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from OpenGL import GL

from renderer.gpu import Program, compiled, set_state
from renderer.view import View
from timelines.frame import Frame, Vector


@dataclass(frozen=True)
class PointLight:
    position: Vector
    color: Vector  # linear; a white surface one meter away shows this, where full sun shows about 1
    reach: float  # meters at which it has faded to nothing
    # A direction and how tightly the light keeps to it. It reaches only smoke and rain: see lamps.py.
    beam: tuple[float, float, float, float] | None = None


class Drawer:
    """Draws one kind of thing. It is made with the context current, and sets no GL state of its own.

    What it draws depends only on the frame and the view: it may cache, but not remember.
    """

    def prepare(self, frame: Frame, view: View) -> None:
        """Called with the camera's view, once before the passes of each sample: the place for uploads."""

    def draw_opaque(self, frame: Frame, view: View) -> None:
        """Called for the camera and for each shadow cascade. Shaders define `Surface surface()`; see surface.glsl."""

    def draw_decals(self, frame: Frame, view: View) -> None:
        """Shaders write premultiplied albedo to gl_FragColor, laid over the opaque surfaces before they are lit."""

    def draw_mirrors(self, frame: Frame, view: View, draw_vehicles: Callable[[View], None]) -> None:
        """The first glaze: water, which may draw the vehicles again in a view of its own."""

    def draw_glaze(self, frame: Frame, view: View) -> None:
        """Like `draw_blended`, for what lies close over opaque things and goes out of focus with them."""

    def draw_blended(self, frame: Frame, view: View) -> None:
        """Shaders write premultiplied light to gl_FragColor, far to near; see blended.glsl. Alpha 0 only adds."""

    def lights(self, frame: Frame) -> Sequence[PointLight]:
        return ()


class Material:
    """A vertex and a fragment file under shaders/, compiled for each stage and quality when first drawn.

    With `cutout`, the fragment file also defines `bool solid()`, which cuts the outline in every pass.
    Both files see the macros QUALITY (0, 1 or 2), LEAN and SHADOW_PASS (0 or 1), and `defines`.
    """

    def __init__(
        self,
        vertex: str,
        fragment: str,
        *,
        two_sided: bool = False,
        cutout: bool = False,
        defines: Mapping[str, object] | None = None,
    ) -> None:
        self._vertex, self._fragment, self._two_sided = vertex, fragment, two_sided
        self._defines = {**(defines or {}), "CUTOUT": int(cutout)}
        self._programs: dict[tuple[str, int, bool], Program] = {}

    def use(self, view: View, values: Mapping[str, Any] | None = None) -> Program:
        """Set the GL state, the shared uniforms and any inputs of your own. Draw the program that comes back."""
        solid = view.stage in ("opaque", "shadow")
        key = view.stage, view.quality.level, view.quality.lean
        if key not in self._programs:
            fragment = ("surface.glsl", self._fragment, "surface_main.frag") if solid else (self._fragment,)
            defines = {**self._defines, **view.quality.defines, "SHADOW_PASS": int(view.shadow)}
            self._programs[key] = compiled(("view.glsl", self._vertex), ("view.glsl", *fragment), defines)
        program = self._programs[key]
        program.update(values or {}, view.uniforms)
        set_state(
            depth_test=GL.GL_LEQUAL,
            depth_write=solid,
            blend="replace" if solid else "over",
            cull=solid and not self._two_sided,
        )
        return program
