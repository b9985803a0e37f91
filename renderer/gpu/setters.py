"""How a value reaches each kind of a program's inputs: a uniform, a sampler or an attribute."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from OpenGL import GL
from vispy import gloo

from renderer.gpu.bindings import Binding
from renderer.gpu.calls import gl
from renderer.gpu.inputs import Stream, float_bytes, stream_of
from renderer.gpu.objects import gl_handle

Setter = Callable[[Any], None]

SAMPLERS = {
    GL.GL_SAMPLER_2D: int(GL.GL_TEXTURE_2D),
    GL.GL_SAMPLER_2D_SHADOW: int(GL.GL_TEXTURE_2D),
    GL.GL_SAMPLER_3D: int(GL.GL_TEXTURE_3D),
}
_VECTORS = {GL.GL_FLOAT: 1, GL.GL_FLOAT_VEC2: 2, GL.GL_FLOAT_VEC3: 3, GL.GL_FLOAT_VEC4: 4}
_MATRICES = {GL.GL_FLOAT_MAT2: 2, GL.GL_FLOAT_MAT3: 3, GL.GL_FLOAT_MAT4: 4}

_converted: dict[
    str, list[Any]
] = {}  # by uniform, the last value and its bytes, as the next program is likely to get it
_sampler_numbers: dict[str, int] = {}


def uniform_setter(name: str, place: int, count: int, kind: int) -> Setter:
    """Its program must be in use."""
    if side := _MATRICES.get(kind):
        size, call = 4 * side**2, partial(getattr(gl, f"UniformMatrix{side}fv"), place, count, True)
    else:
        size, call = 4 * _VECTORS[kind], partial(getattr(gl, f"Uniform{_VECTORS[kind]}fv"), place, count)
    held, last = b"", _converted.setdefault(name, [None, b""])

    def send(value: Any) -> None:
        nonlocal held
        if type(value) is not bytes:
            if value is not last[0]:
                last[:] = value, float_bytes(value)
            value = last[1]
        if value != held:
            # A driver may drop the end of an array that is never read.
            if (length := len(value)) < size * count or length % size:
                raise ValueError(f"{name} takes {size * count // 4} numbers, not {length // 4}")
            call(held := value)

    return send


def unit_for(name: str, taken: Collection[int]) -> int:
    """As far as the driver's units go, a name has the same in every program, so that its texture stays bound."""
    count = int(GL.glGetIntegerv(GL.GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS))
    number = _sampler_numbers.setdefault(name, len(_sampler_numbers) + 1)  # uploads use the first
    return next(unit for step in range(count) if (unit := (number + step) % count) not in taken)


def texture_setter(textures: dict[int, Binding], unit: int, kind: int) -> Setter:
    unit, kind = GL.GL_TEXTURE0 + unit, SAMPLERS[kind]

    def choose(texture: gloo.GLObject) -> None:
        textures[unit] = texture.__dict__.get("binding") or _binding(texture, kind)

    return choose


def _binding(texture: gloo.GLObject, kind: int) -> Binding:
    texture.binding = binding = kind, gl_handle(texture)
    return binding


def stream_setter(streams: list[Stream | None], place: int, kind: int) -> Setter:
    width = _VECTORS[kind]

    def choose(value: Any) -> None:
        stream = value if type(value) is Stream else stream_of(value, width)
        if stream.width != width:
            raise ValueError(f"an attribute of {width} numbers cannot be read from rows of {stream.width}")
        streams[place] = stream

    return choose
