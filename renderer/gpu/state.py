"""The fixed state that a pass draws with."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from OpenGL import GL

from renderer.gpu.bindings import bound
from renderer.gpu.calls import gl

Blend = Literal["replace", "over", "add", "multiply"]
BLEND_FACTORS = {
    "replace": (GL.GL_ONE, GL.GL_ZERO),
    "over": (GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA),
    "add": (GL.GL_ONE, GL.GL_ONE),
    "multiply": (GL.GL_DST_COLOR, GL.GL_ZERO),
}
_UNKNOWN = object()


@contextmanager
def only_within(x: int, y: int, width: int, height: int) -> Iterator[None]:
    gl.Enable(GL.GL_SCISSOR_TEST)
    gl.Scissor(x, y, width, height)
    try:
        yield
    finally:
        gl.Disable(GL.GL_SCISSOR_TEST)


@contextmanager
def only_depth() -> Iterator[None]:
    """Draw depths alone, a hair too far, so that the same surfaces pass the test when they are drawn in full."""
    gl.ColorMask(False, False, False, False)
    gl.Enable(GL.GL_POLYGON_OFFSET_FILL)
    gl.PolygonOffset(0.05, 4.0)
    try:
        yield
    finally:
        gl.Disable(GL.GL_POLYGON_OFFSET_FILL)
        gl.ColorMask(True, True, True, True)


@contextmanager
def only_where(mark: Callable[[], None]) -> Iterator[None]:
    """Confine drawing to the pixels that `mark` draws, in targets that share its cleared depth buffer."""
    gl.Enable(GL.GL_STENCIL_TEST)
    try:
        GL.glStencilFunc(GL.GL_ALWAYS, 1, 1)
        GL.glStencilOp(GL.GL_KEEP, GL.GL_KEEP, GL.GL_REPLACE)
        GL.glStencilMask(0xFF)
        mark()
        GL.glStencilFunc(GL.GL_EQUAL, 1, 1)
        GL.glStencilOp(GL.GL_KEEP, GL.GL_KEEP, GL.GL_KEEP)
        GL.glStencilMask(0)
        yield
    finally:
        GL.glStencilMask(0xFF)
        gl.Disable(GL.GL_STENCIL_TEST)


def set_state(
    *, depth_test: int | None = None, depth_write: bool = False, blend: Blend = "replace", cull: bool = False
) -> None:
    """Set all the fixed state that any pass changes, so that no pass depends on the one before."""
    if bound.state == (wanted := (depth_test, depth_write, blend, cull)):
        return
    test, write, blending, culling = bound.state or (_UNKNOWN,) * 4
    bound.state = wanted
    if depth_test != test:
        (gl.Enable if depth_test else gl.Disable)(GL.GL_DEPTH_TEST)
        gl.DepthFunc(depth_test or GL.GL_ALWAYS)
    if depth_write != write:
        gl.DepthMask(depth_write)
    if blend != blending:
        (gl.Disable if blend == "replace" else gl.Enable)(GL.GL_BLEND)
        gl.BlendFunc(*BLEND_FACTORS[blend])
    if cull != culling:
        (gl.Enable if cull else gl.Disable)(GL.GL_CULL_FACE)


def start_drawing() -> None:
    """Have the driver begin on what it has been given. llvmpipe's threads would idle until the result is needed."""
    if bound.unstarted:
        bound.unstarted = False
        gl.Flush()


def set_viewport(x: int, y: int, width: int, height: int) -> None:
    if bound.viewport != (wanted := (x, y, width, height)):
        gl.Viewport(int(x), int(y), int(width), int(height))
        bound.viewport, bound.viewport_size = wanted, (width, height)


def viewport_size() -> tuple[int, int]:
    return bound.viewport_size
