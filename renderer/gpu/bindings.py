"""What the context has bound, so that a draw repeats none of it."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from OpenGL.GL import GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_FLOAT

from renderer.gpu.calls import gl

if TYPE_CHECKING:
    from renderer.gpu.inputs import Stream

Binding = tuple[int, int]  # a texture's kind and name

_FLOAT = int(GL_FLOAT)


class Bindings:
    """It is reset when another context takes its turn, and whenever gloo has been at work."""

    def __init__(self) -> None:
        self._streams: list[Stream | None] = []
        self.viewport_size = 0, 0
        self.unstarted = False  # whether anything was drawn since `start_drawing`
        self.reset()

    def reset(self) -> None:
        self.read_from(())
        self.program = self._vertices = self._elements = -1
        self.state: tuple[object, ...] = ()
        self.viewport: tuple[int, ...] = ()
        self._textures: dict[int, Binding] = {}

    def use(self, program: int) -> None:
        gl.UseProgram(program)
        self.program = program

    def sample(self, textures: Mapping[int, Binding]) -> None:
        """By unit. Each texture has one `Binding`."""
        held = self._textures
        for unit, texture in textures.items():
            if held.get(unit) is not texture:
                gl.ActiveTexture(unit)
                gl.BindTexture(*texture)
                held[unit] = texture

    def index_from(self, buffer: int) -> None:
        if buffer != self._elements:
            gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer)
            self._elements = buffer

    def read_from(self, streams: Sequence["Stream | None"]) -> None:
        """By location."""
        before, self._streams = self._streams, list(streams)
        for place, (stream, old) in enumerate(zip_longest(streams, before)):
            if stream is old:
                continue
            if stream is None:
                gl.DisableVertexAttribArray(place)
            else:
                if stream.buffer != self._vertices:
                    gl.BindBuffer(GL_ARRAY_BUFFER, stream.buffer)
                    self._vertices = stream.buffer
                gl.VertexAttribPointer(place, stream.width, _FLOAT, 0, stream.stride, stream.start)
                if old is None:
                    gl.EnableVertexAttribArray(place)
            if (instanced := stream is not None and stream.instanced) != (old is not None and old.instanced):
                gl.VertexAttribDivisorARB(place, instanced)


bound = Bindings()
