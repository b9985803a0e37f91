"""Shader programs, and drawing with them."""

import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from ctypes import c_void_p
from functools import cache
from itertools import compress, count
from operator import is_not
from pathlib import Path
from typing import Any, TypeAlias
from weakref import WeakKeyDictionary

import numpy as np
from OpenGL import GL
from vispy import gloo

from renderer.gpu.bindings import Binding, bound
from renderer.gpu.calls import gl
from renderer.gpu.inputs import Stream, address, flat_stream
from renderer.gpu.objects import catch_up, gl_handle
from renderer.gpu.setters import SAMPLERS, Setter, stream_setter, texture_setter, uniform_setter, unit_for
from renderer.gpu.state import Blend, set_state

Indices: TypeAlias = gloo.IndexBuffer | np.ndarray

SHADERS = Path(__file__).parent.parent / "shaders"

_PRIMITIVES = {"triangles": GL.GL_TRIANGLES, "triangle_fan": GL.GL_TRIANGLE_FAN, "lines": GL.GL_LINES}
_INDEX, _BEGINNING = GL.GL_UNSIGNED_INT, c_void_p(0)
_WHOLE_TARGET = {"corner": flat_stream((-1, -1, 3, -1, -1, 3), 2)}

_checkpoint: ContextVar[Callable[[], None] | None] = ContextVar("checkpoint", default=None)
_programs: "WeakKeyDictionary[object, dict[object, Program]]" = WeakKeyDictionary()  # by context, then by source


class _Linked(gloo.Program):
    def _parse_variables_from_code(self, *_: object, **__: object) -> None:
        """The driver is asked for them. gloo's search of the source takes as long as compiling it."""


@cache
def shader_source(*names: str) -> str:
    """The files under shaders/, joined, with each `#include "name"` expanded the first time it appears."""
    seen: set[str] = set()

    def expand(name: str) -> str:
        if name in seen:
            return ""
        seen.add(name)
        text = (SHADERS / name).read_text(encoding="utf-8")
        return re.sub(r'^#include "(.+)"$', lambda match: expand(match[1]), text, flags=re.MULTILINE)

    return "\n".join(expand(name) for name in names)


class Program:
    """Takes matrices as numpy writes them, and skips values that are unchanged or unused.

    Vertices and indices are gloo's buffers or plain arrays, which are not copied: see `lasting`.
    """

    def __init__(self, vertex: tuple[str, ...], fragment: tuple[str, ...], defines: Mapping[str, object]) -> None:
        header = "#version 120\n" + "".join(f"#define {name} {value}\n" for name, value in defines.items())
        self._owner = _Linked(header + shader_source(*vertex), header + shader_source(*fragment))
        self._handle = handle = gl_handle(self._owner)
        self._textures: dict[int, Binding] = {}  # by unit
        self._streams: list[Stream | None] = []  # by location
        setters, units = dict[str, Setter](), list[int]()
        bound.use(handle)
        for index in range(GL.glGetProgramiv(handle, GL.GL_ACTIVE_UNIFORMS)):
            spelled, length, kind = GL.glGetActiveUniform(handle, index)
            name = spelled.decode().removesuffix("[0]")
            if (place := int(GL.glGetUniformLocation(handle, name))) < 0:  # one of OpenGL's own
                continue
            if kind in SAMPLERS:
                units.append(unit_for(name, units))
                GL.glUniform1i(place, units[-1])
                setters[name] = texture_setter(self._textures, units[-1], kind)
            else:
                setters[name] = uniform_setter(name, place, int(length), kind)
        for index in range(GL.glGetProgramiv(handle, GL.GL_ACTIVE_ATTRIBUTES)):
            name, _, kind = gloo.gl.glGetActiveAttrib(handle, index)
            place = int(GL.glGetAttribLocation(handle, name))
            self._streams += [None] * (place + 1 - len(self._streams))
            setters[name] = stream_setter(self._streams, place, kind)
        self._names, self._setters = list(map(sys.intern, setters)), list(setters.values())
        self._given: list[object] = []
        self.release_inputs()

    def __setitem__(self, name: str, value: Any) -> None:
        self.update({name: value})

    def update(self, values: Mapping[str, Any], others: Mapping[str, Any] | None = None) -> None:
        """`others` count where `values` have no such name.

        An array that was given before is taken to be unchanged: give a new one, and do not write into the old.
        """
        names, before, setters, handle = self._names, self._given, self._setters, self._handle
        given = list(map(values.get, names, map(others.get, names, before) if others else before))
        for number in compress(count(), map(is_not, given, before)):
            if bound.program != handle:  # a texture's first use undoes it
                bound.use(handle)
            setters[number](value := given[number])
            before[number] = value

    def release_inputs(self) -> None:
        self._given = [None] * len(self._names)
        self._indices: tuple[object, int, c_void_p, int] = None, 0, _BEGINNING, 0
        self._textures.clear()
        self._streams[:] = [None] * len(self._streams)

    def draw(
        self, primitive: str, indices: Indices | None = None, used: int = -1, instances: int = -1, first: int = 0
    ) -> None:
        """`indices` are uint32. With none, the vertices are drawn in order, once.

        All of those and of the instances are drawn, unless it is told how many, from which `first` index.
        """
        if indices is not None and indices is not self._indices[0]:
            self._indices = _located(indices)
        if bound.program != self._handle:
            bound.use(self._handle)
        bound.sample(self._textures)
        bound.read_from(self._streams)
        if indices is None:
            vertices = next(stream.count for stream in self._streams if stream)
            gl.DrawArrays(_PRIMITIVES[primitive], 0, vertices if used < 0 else min(used, vertices))
        else:
            _, elements, start, size = self._indices
            bound.index_from(elements)
            if first:
                start, size = c_void_p((start.value or 0) + 4 * first), size - first
            used = size if used < 0 or used > size else used
            for stream in self._streams if instances < 0 else ():
                if stream and stream.instanced:
                    instances = stream.count
            if instances < 0:
                gl.DrawElements(_PRIMITIVES[primitive], used, _INDEX, start)
            else:
                gl.DrawElementsInstancedARB(_PRIMITIVES[primitive], used, _INDEX, start, instances)
        bound.unstarted = True
        if check := _checkpoint.get():
            GL.glFinish()
            check()


def _located(indices: Indices) -> tuple[Indices, int, c_void_p, int]:
    """What must be kept alive, the buffer, where they start, and their count."""
    if not isinstance(indices, np.ndarray):
        return indices, gl_handle(indices), _BEGINNING, int(indices.size)
    indices = np.ascontiguousarray(indices, np.uint32)
    return indices, 0, address(indices), indices.size


def compiled(vertex: tuple[str, ...], fragment: tuple[str, ...], defines: Mapping[str, object]) -> Program:
    """The context's one program of these files. It outlasts any map, and others may use it between your draws."""
    programs, key = _programs.setdefault(gloo.get_current_canvas(), {}), (vertex, fragment, *defines.items())
    if key not in programs:
        programs[key] = Program(vertex, fragment, defines)
    return programs[key]


def release_inputs() -> None:
    """Free what only programs still hold, because it was the last that they drew. Not between `update` and `draw`."""
    canvas = gloo.get_current_canvas()
    for program in _programs.get(canvas, {}).values():
        program.release_inputs()
    bound.reset()
    catch_up()


@contextmanager
def interruptible(check: Callable[[], None]) -> Iterator[None]:
    """Wait for each draw call and then call `check`, which raises to abandon a picture that nobody wants."""
    token = _checkpoint.set(check)
    try:
        yield
    finally:
        _checkpoint.reset(token)


class ScreenPass:
    """A fragment shader run over the whole of a target."""

    def __init__(self, fragment: str) -> None:
        self._fragment = fragment
        self._programs: dict[tuple[tuple[str, int], ...], Program] = {}

    def draw(
        self,
        values: Mapping[str, Any],
        corners: Sequence[float] | None = None,
        *,
        blend: Blend = "replace",
        depth_test: int | None = None,
        depth_write: bool = False,
        **defines: int,
    ) -> None:
        """Draw into the bound target, at the far plane: all over it, or in the triangles with x and y in `corners`."""
        key = tuple(defines.items())
        if key not in self._programs:
            self._programs[key] = compiled(("screen.vert",), (self._fragment,), defines)
        program = self._programs[key]
        program.update(_WHOLE_TARGET if corners is None else {"corner": flat_stream(corners, 2)}, values)
        set_state(depth_test=depth_test, depth_write=depth_write, blend=blend)
        program.draw("triangles")
