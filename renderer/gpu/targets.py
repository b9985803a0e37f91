"""Framebuffers."""

import numpy as np
from OpenGL import GL
from vispy import gloo

from renderer.gpu.bindings import bound
from renderer.gpu.calls import gl
from renderer.gpu.objects import catch_up, gl_handle
from renderer.gpu.state import set_viewport


class Target:
    """A framebuffer with any number of color textures."""

    def __init__(self, size: tuple[int, int], *colors: gloo.Texture2D, depth: gloo.Texture2D | None = None) -> None:
        self.size, self.colors, self.depth = size, colors, depth
        self._owner = gloo.FrameBuffer()  # frees the framebuffer when this object goes
        self._handle = gl_handle(self._owner)
        slots = [GL.GL_COLOR_ATTACHMENT0 + index for index in range(len(colors))]
        attached = dict(zip(slots, map(gl_handle, colors), strict=True))
        if depth is not None:
            attached[GL.GL_DEPTH_STENCIL_ATTACHMENT] = gl_handle(depth)
        self.bind()
        for slot, handle in attached.items():
            GL.glFramebufferTexture2D(GL.GL_FRAMEBUFFER, slot, GL.GL_TEXTURE_2D, handle, 0)
        GL.glDrawBuffers(len(slots) or 1, slots or [GL.GL_NONE])
        GL.glReadBuffer(slots[0] if slots else GL.GL_NONE)

    @property
    def color(self) -> gloo.Texture2D:
        return self.colors[0]

    def bind(self) -> None:
        bind_framebuffer(self._handle, self.size)

    def clear(self, *, color: tuple[float, ...] = (0, 0, 0, 0), depth: bool = True) -> None:
        self.bind()
        gl.DepthMask(True)
        bound.state = ()
        gl.ClearColor(*color)
        gl.Clear(GL.GL_COLOR_BUFFER_BIT | (GL.GL_DEPTH_BUFFER_BIT | GL.GL_STENCIL_BUFFER_BIT if depth else 0))

    def read(self, dtype: type = np.float32) -> np.ndarray:
        """The first color texture as (height, width, 4), row 0 at v = 0."""
        self.bind()
        pixels: np.ndarray = np.empty((self.size[1], self.size[0], 4), dtype)
        kind = GL.GL_UNSIGNED_BYTE if dtype is np.uint8 else GL.GL_FLOAT
        GL.glReadPixels(0, 0, *self.size, GL.GL_RGBA, kind, pixels.data)
        bound.read_from(())  # another context may be next, and this one must not be left pointing at arrays
        catch_up()
        return pixels


def bind_framebuffer(handle: int, size: tuple[int, int]) -> None:
    gl.BindFramebuffer(GL.GL_FRAMEBUFFER, handle)
    set_viewport(0, 0, *size)
