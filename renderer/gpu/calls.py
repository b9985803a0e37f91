"""The OpenGL functions that every frame calls hundreds of times, as bare pointers: `gl.UseProgram(handle)`.

They cost a tenth of PyOpenGL's, and check nothing. An error is raised by the next call through PyOpenGL, which at the
latest is the one that reads the picture. A pointer must be bytes or a ctypes object.
"""

import ctypes
from collections.abc import Callable
from typing import Any

from OpenGL import GL, platform

# ctypes passes arguments four times as fast when it is not told their types, but then it takes only Python's own ints.
_TYPES: dict[str, list[Any]] = {
    "ClearColor": [ctypes.c_float] * 4,
    "PolygonOffset": [ctypes.c_float] * 2,
    "Scissor": [ctypes.c_int] * 4,
}
# All but these return at once, so they keep the GIL: a busy thread that got it would not give it back for milliseconds.
_LASTING = {"Clear", "DrawArrays", "DrawElements", "DrawElementsInstancedARB", "Flush"}


class _Functions:
    def __getattr__(self, name: str) -> Callable[..., None]:
        """Each is looked up when first used, since on Windows that needs a current context."""
        if not name[0].isupper():
            raise AttributeError(name)
        library = platform.PLATFORM
        found = getattr(library.GL, f"gl{name}", None) or library.getExtensionProcedure(f"gl{name}".encode())
        if not (address := ctypes.cast(found, ctypes.c_void_p).value):
            raise RuntimeError(f"this OpenGL driver has no gl{name}")
        kind = ctypes.CFUNCTYPE if name in _LASTING else ctypes.PYFUNCTYPE
        function = kind(None)(address)
        function.argtypes = _TYPES.get(name)  # type: ignore[assignment]
        setattr(self, name, function)
        return function


gl = _Functions()


def in_software() -> bool:
    return bool(GL.glGetString(GL.GL_RENDERER).startswith(b"llvmpipe"))
