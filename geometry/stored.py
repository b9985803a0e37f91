"""Keeps on disk what it takes to stage a vehicle and draw it from afar, so that a scene opens without builds."""

from collections.abc import Callable
from functools import cache, cached_property
from importlib.metadata import version
from typing import Any, NamedTuple, TypeVar

import msgspec
import numpy as np

from geometry.model import FINE_LEVELS, HitMesh, Item, Layer, Marking, Mesh, Model, Rig
from specs import caches
from specs.content import locate
from specs.stamps import digest, source_digest
from specs.vehicle import Vehicle, read_vehicle

T = TypeVar("T")

SOURCES = ("specs/*.*", "geometry/**/*.py")


class Skeleton(NamedTuple):
    """A model's fields between its spec and its meshes."""

    rig: Rig
    layers: tuple[Layer, ...]
    items: tuple[Item, ...]
    markings: tuple[Marking, ...]
    bounds: np.ndarray

    @classmethod
    def of(cls, model: Model) -> "Skeleton":
        return cls(model.rig, model.layers, model.items, model.markings, model.bounds)


def load_stored(vehicle: str) -> Model:
    """Of a built-in vehicle's id, or of a file."""
    return stored_model(read_vehicle(locate("vehicle", vehicle)))


def stored_model(spec: Vehicle) -> Model:
    """The same as `build_model` gives. It is built only when something is asked for that is not on disk."""
    pieces = _Pieces(spec)
    skeleton, hit_mesh = pieces.stored(
        "armor", tuple[Skeleton, HitMesh], lambda whole: (Skeleton.of(whole), whole.build_hit_mesh(whole))
    )
    return Model(
        spec, *skeleton, {}, pieces.mesh,
        lambda: pieces.whole.shells, lambda: pieces.whole.build_interior(), lambda _: hit_mesh,
    )  # fmt: skip


def encoded(value: object) -> bytes:
    return msgspec.msgpack.encode(value, enc_hook=_packed)


def decoded(content: bytes, kind: type[T]) -> T:
    return msgspec.msgpack.decode(content, type=kind, dec_hook=_array)


class _Pieces:
    def __init__(self, spec: Vehicle) -> None:
        self._spec, self._version = spec, digest((spec, _builder()))

    @cached_property
    def whole(self) -> Model:
        from geometry.build import build_model

        return build_model(self._spec)

    def mesh(self, level: int) -> Mesh:
        if level in FINE_LEVELS:  # too large to keep for a whole fleet
            return self._taken(lambda whole: whole.mesh(level))
        return self.stored(f"mesh-{level}", Mesh, lambda whole: whole.mesh(level))

    def stored(self, piece: str, kind: type[T], take: Callable[[Model], T]) -> T:
        name = f"vehicles/{digest(self._spec.id)}-{piece}"
        if (content := caches.recall(name, self._version)) is None:
            # Compressing would take half as long as building.
            caches.keep(name, content := encoded(self._taken(take)), self._version, compress=False)
        return decoded(content, kind)

    def _taken(self, take: Callable[[Model], T]) -> T:
        piece = take(self.whole)
        self.whole.shed()
        return piece


@cache
def _builder() -> tuple[str, ...]:
    return source_digest(*SOURCES), np.__version__, version("manifold3d")


def _packed(value: np.ndarray | np.generic) -> object:
    if isinstance(value, np.generic):
        return value.item()
    return value.dtype.str, value.shape, value.tobytes()


def _array(_: type, packed: Any) -> np.ndarray:
    dtype, shape, content = packed
    return np.frombuffer(content, dtype).reshape(shape).copy()  # kernels are compiled for writable arrays
