"""OpenGL contexts: the one for drawing with no display, and a handle on one that a window owns."""

import ctypes
import os
import sys
from collections.abc import Callable
from functools import cache


class GLUnavailableError(RuntimeError):
    """No OpenGL context could be made. The message names the fix."""


class Context:
    """An OpenGL context that someone else owns, such as a Qt widget's: `Context(widget.makeCurrent)`."""

    def __init__(self, make_current: Callable[[], object]) -> None:
        make_current()
        from vispy import gloo

        gloo.gl.use_gl("gl+")
        self._make_current = make_current
        self._canvases, self._canvas = gloo.context, gloo.context.FakeCanvas()
        self._canvas.flush()

    def activate(self) -> None:
        """Send all later GL and gloo calls to this context."""
        self._make_current()
        if self._canvases.get_current_canvas() is not self._canvas:
            from renderer.gpu.bindings import bound

            self._canvases.set_current_canvas(self._canvas)
            self._canvas.flush()
            bound.reset()

    def describe(self) -> str:
        from OpenGL import GL

        self.activate()
        return f"{GL.glGetString(GL.GL_RENDERER).decode()}, OpenGL {GL.glGetString(GL.GL_VERSION).decode()}"

    def in_software(self) -> bool:
        from renderer.gpu import in_software

        self.activate()
        return in_software()


@cache
def headless_context() -> Context:
    """This process's context for drawing with no display. On Linux, the process can then show no Qt GL widget."""
    return Context(_open_egl() if sys.platform == "linux" else _open_unshown_qt())


def _open_egl() -> Callable[[], object]:
    os.environ["EGL_PLATFORM"] = "surfaceless"
    try:
        from OpenGL import EGL

        display = EGL.eglGetDisplay(EGL.EGL_DEFAULT_DISPLAY)
        EGL.eglInitialize(display, None, None)
        EGL.eglBindAPI(EGL.EGL_OPENGL_API)
        wanted = (EGL.EGLint * 5)(
            EGL.EGL_SURFACE_TYPE, EGL.EGL_PBUFFER_BIT, EGL.EGL_RENDERABLE_TYPE, EGL.EGL_OPENGL_BIT, EGL.EGL_NONE
        )
        config, count = EGL.EGLConfig(), EGL.EGLint()
        EGL.eglChooseConfig(display, wanted, ctypes.pointer(config), 1, ctypes.pointer(count))
        context = EGL.eglCreateContext(display, config, EGL.EGL_NO_CONTEXT, None)
    except Exception as error:  # a missing library surfaces as ImportError, AttributeError or EGLError
        raise GLUnavailableError(
            "OpenGL could not start through EGL. Install Mesa (Debian and Ubuntu: apt install libegl1 libgl1 "
            "libgl1-mesa-dri) or your graphics card's driver."
        ) from error
    return lambda: EGL.eglMakeCurrent(display, EGL.EGL_NO_SURFACE, EGL.EGL_NO_SURFACE, context)


def _open_unshown_qt() -> Callable[[], object]:
    from PySide6.QtGui import QGuiApplication, QOffscreenSurface, QOpenGLContext

    application = QGuiApplication.instance() or QGuiApplication([])
    surface = QOffscreenSurface()
    surface.create()
    context = QOpenGLContext(application)
    if not context.create():
        raise GLUnavailableError("OpenGL could not start. Install your graphics card's driver.")
    return lambda: context.makeCurrent(surface)
