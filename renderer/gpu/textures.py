"""Textures to read, and to draw into."""

from functools import partial

import numpy as np
from OpenGL import GL
from PIL import Image
from vispy import gloo

from maps.cache import let_go
from renderer.gpu.bindings import bound
from renderer.gpu.calls import gl
from renderer.gpu.objects import fill_when_used, gl_handle

_LARGE = 2**21  # bytes
_LAYOUTS = (GL.GL_RED, GL.GL_RG, GL.GL_RGB, GL.GL_RGBA)  # by the number of channels, as are these
_BYTES = (GL.GL_R8, GL.GL_RG8, GL.GL_RGB8, GL.GL_RGBA8)
_FLOATS = (GL.GL_R32F, GL.GL_RG32F, GL.GL_RGB32F, GL.GL_RGBA32F)


def texture(data: np.ndarray, *, smooth: bool = True, repeat: bool = False, mipmaps: bool = False) -> gloo.Texture2D:
    """A texture of uint8 or float32 `data`, (height, width) or (height, width, channels). Row 0 is at v = 0.

    Only uint8 can have `mipmaps`. The data is read when the texture is first used, and must not change until then.
    """
    wrapping = "repeat" if repeat else "clamp_to_edge"
    result = gloo.Texture2D(shape=(1, 1, 4), interpolation="linear" if smooth else "nearest", wrapping=wrapping)
    fill_when_used(result, partial(_upload, np.atleast_3d(data), mipmaps))
    return result


def _upload(data: np.ndarray, mipmaps: bool, handle: int) -> None:
    gl.BindTexture(GL.GL_TEXTURE_2D, handle)
    if mipmaps:  # first, so that the driver makes room for them at once
        GL.glTexParameteri(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_MIN_FILTER, GL.GL_LINEAR_MIPMAP_NEAREST)
        data = np.pad(data, ((0, 0), (0, 0), (0, 4 - data.shape[2]))) if data.shape[2] < 4 else data
    height, width, channels = data.shape
    formats, kind = (_BYTES, GL.GL_UNSIGNED_BYTE) if data.dtype == np.uint8 else (_FLOATS, GL.GL_FLOAT)
    data = np.ascontiguousarray(data, np.uint8 if data.dtype == np.uint8 else np.float32)
    GL.glPixelStorei(GL.GL_UNPACK_ALIGNMENT, 1)
    internal, layout = formats[channels - 1], _LAYOUTS[channels - 1]
    GL.glTexImage2D(GL.GL_TEXTURE_2D, 0, internal, width, height, 0, layout, kind, data.data)
    if mipmaps:
        _upload_mipmaps(data)
    if data.nbytes > _LARGE and not data.flags.writeable:  # it lies in a cache file, and is not read again
        let_go()


def _upload_mipmaps(data: np.ndarray) -> None:
    """Pillow halves a picture in a tenth of the time that llvmpipe takes."""
    height, width, _ = data.shape
    image = Image.frombuffer("CMYK", (width, height), data)  # four channels, none of them alpha
    for level in range(1, max(width, height).bit_length()):
        size = max(width >> level, 1), max(height >> level, 1)
        image = (
            image.reduce(2) if image.size == (2 * size[0], 2 * size[1]) else image.resize(size, Image.Resampling.BOX)
        )
        GL.glTexImage2D(
            GL.GL_TEXTURE_2D, level, GL.GL_RGBA8, *size, 0, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, image.tobytes()
        )


def blank_texture(size: tuple[int, int], internal: int = GL.GL_RGBA32F, *, smooth: bool = False) -> gloo.Texture2D:
    """A texture to draw into. In software, 32-bit floats are the fastest format both to write and to blend."""
    result = gloo.Texture2D(shape=(1, 1, 4), interpolation="linear" if smooth else "nearest")
    layout = (
        (GL.GL_DEPTH_STENCIL, GL.GL_UNSIGNED_INT_24_8)
        if internal == GL.GL_DEPTH24_STENCIL8
        else (GL.GL_RGBA, GL.GL_FLOAT)
    )
    GL.glBindTexture(GL.GL_TEXTURE_2D, gl_handle(result))
    GL.glTexImage2D(GL.GL_TEXTURE_2D, 0, internal, *size, 0, *layout, None)
    return result


def depth_texture(size: tuple[int, int], *, compare: bool = False) -> gloo.Texture2D:
    """A depth and stencil buffer; with `compare`, one that shaders read as a filtered `sampler2DShadow`."""
    result = blank_texture(size, GL.GL_DEPTH24_STENCIL8, smooth=compare)
    if compare:
        GL.glTexParameteri(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_COMPARE_MODE, GL.GL_COMPARE_R_TO_TEXTURE)
    return result


def overwrite(target: gloo.Texture2D, data: np.ndarray) -> None:
    """Replace the first rows of a texture of four floats a texel."""
    bound.sample({GL.GL_TEXTURE0: (GL.GL_TEXTURE_2D, gl_handle(target))})  # a new tuple, so its unit becomes active
    content = data.astype(np.float32).tobytes()
    gl.TexSubImage2D(GL.GL_TEXTURE_2D, 0, 0, 0, data.shape[1], len(data), GL.GL_RGBA, GL.GL_FLOAT, content)
