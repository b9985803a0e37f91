"""Programs, textures and render targets. gloo makes and frees the objects; what every frame repeats goes past it."""

from renderer.gpu.calls import in_software
from renderer.gpu.inputs import Stream, Vertices, columns, float_bytes, frozen, lasting, packed, per_instance
from renderer.gpu.objects import gl_handle
from renderer.gpu.programs import SHADERS, Program, ScreenPass, compiled, interruptible, release_inputs
from renderer.gpu.state import (
    Blend,
    only_depth,
    only_where,
    only_within,
    set_state,
    set_viewport,
    start_drawing,
    viewport_size,
)
from renderer.gpu.targets import Target, bind_framebuffer
from renderer.gpu.textures import blank_texture, depth_texture, overwrite, texture

__all__ = [
    "SHADERS",
    "Blend",
    "Program",
    "ScreenPass",
    "Stream",
    "Target",
    "Vertices",
    "bind_framebuffer",
    "blank_texture",
    "columns",
    "compiled",
    "depth_texture",
    "float_bytes",
    "frozen",
    "gl_handle",
    "in_software",
    "interruptible",
    "lasting",
    "only_depth",
    "only_where",
    "only_within",
    "overwrite",
    "packed",
    "per_instance",
    "release_inputs",
    "set_state",
    "set_viewport",
    "start_drawing",
    "texture",
    "viewport_size",
]
