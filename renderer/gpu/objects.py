"""From gloo's objects, which only queue commands, to the OpenGL objects that they stand for."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from vispy import gloo

from renderer.gpu.bindings import bound

_fillings: WeakKeyDictionary[gloo.GLObject, Callable[[int], None]] = WeakKeyDictionary()


def gl_handle(thing: gloo.GLObject) -> int:
    """Its OpenGL name. The first time, it is made and filled."""
    if (handle := vars(thing).get("gl_handle")) is None:
        context = gloo.get_current_canvas().context
        context.glir.associate(thing.glir)
        context.flush_commands()
        handle = thing.gl_handle = int(context.shared.parser.get_object(thing.id).handle)
        if fill := _fillings.pop(thing, None):
            fill(handle)
        bound.reset()
    return handle


def fill_when_used(thing: gloo.GLObject, fill: Callable[[int], None]) -> None:
    """What no shader reads is never uploaded. `fill` gets the OpenGL name."""
    _fillings[thing] = fill


def catch_up() -> None:
    """Free what has been dropped. gloo's own flush walks over every object, though there be nothing to do."""
    context = gloo.get_current_canvas().context
    if commands := context.glir.clear():
        context.shared.parser.parse(commands)
        bound.reset()
