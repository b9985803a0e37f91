"""What programs are given, in the form in which the driver takes it. Preparing a value once spares every draw."""

from array import array
from collections.abc import Mapping, Sequence
from ctypes import addressof, c_char, c_void_p
from struct import Struct, pack
from typing import Any, TypeAlias

import numpy as np
from vispy import gloo

from renderer.gpu.calls import in_software
from renderer.gpu.objects import gl_handle

_FLOAT, _NUMBERS, _SEQUENCES = Struct("f").pack, (float, int), (tuple, list)


class Stream:
    """Where an attribute is read from."""

    __slots__ = ("buffer", "count", "instanced", "source", "start", "stride", "width")

    def __init__(
        self, source: object, count: int, width: int, stride: int, start: c_void_p, instanced: bool, buffer: int = 0
    ) -> None:
        self.source = source  # the array or gloo's buffer, which must be kept alive
        self.count, self.width, self.stride, self.instanced = count, width, stride, instanced
        self.buffer = buffer  # 0 for an array in this process's memory
        self.start = start  # an offset into the buffer, or the array's address


Vertices: TypeAlias = gloo.VertexBuffer | Stream


def lasting(rows: np.ndarray) -> Vertices:
    """An attribute for many frames. Software reads it where it lies, which saves a copy."""
    rows = np.ascontiguousarray(rows, np.float32)
    return _of_array(rows, False) if in_software() else gloo.VertexBuffer(rows)


def frozen(rows: np.ndarray) -> np.ndarray:
    """For a kernel, which would otherwise be compiled both for arrays that can be written and for those that cannot."""
    view = rows.view()
    view.flags.writeable = False
    return view


def per_instance(rows: np.ndarray) -> Stream:
    """An attribute with a row for each copy of the mesh."""
    return _of_array(rows, True)


def columns(table: np.ndarray, layout: Mapping[str, slice], *, instanced: bool = False) -> dict[str, Stream]:
    """The attributes that lie side by side in one table."""
    table = np.ascontiguousarray(table, np.float32)
    start, (count, width), streams = address(table).value or 0, table.shape, {}
    for name, part in layout.items():
        if part.stop > width:
            raise ValueError(f"rows of {width} numbers do not hold {name}")
        streams[name] = Stream(
            table, count, part.stop - part.start, 4 * width, c_void_p(start + 4 * part.start), instanced
        )
    return streams


def flat_stream(numbers: Sequence[float], width: int) -> Stream:
    """A few rows, one after another."""
    rows = array("f", numbers)
    return Stream(rows, len(rows) // width, width, 4 * width, c_void_p(rows.buffer_info()[0]), False)


def stream_of(value: gloo.VertexBuffer | np.ndarray, width: int) -> Stream:
    if isinstance(value, np.ndarray):
        return _of_array(value, False)
    buffer = gl_handle(getattr(value, "base", value))
    return Stream(value, int(value.size), width, int(value.stride), c_void_p(value.offset), False, buffer)


def packed(values: Mapping[str, Any]) -> dict[str, Any]:
    """Uniforms for many frames. Textures are left as they are."""
    return {name: each if isinstance(each, gloo.GLObject) else float_bytes(each) for name, each in values.items()}


def float_bytes(value: Any) -> bytes:
    if isinstance(value, _SEQUENCES) and isinstance(value[0], _NUMBERS):
        return pack(f"{len(value)}f", *value)
    return _FLOAT(value) if isinstance(value, _NUMBERS) else np.asarray(value, np.float32).tobytes()


def address(rows: np.ndarray) -> c_void_p:
    if rows.flags.carray and rows.size:  # a third of the time that numpy's way takes
        return c_void_p(addressof(c_char.from_buffer(rows)))  # type: ignore[arg-type]
    return c_void_p(rows.ctypes.data)


def _of_array(rows: np.ndarray, instanced: bool) -> Stream:
    if rows.dtype != np.float32 or rows.strides[-1] != 4 or rows.strides[0] <= 0:
        rows = np.array(rows, np.float32, order="C")
    return Stream(rows, len(rows), rows.shape[1] if rows.ndim > 1 else 1, rows.strides[0], address(rows), instanced)
