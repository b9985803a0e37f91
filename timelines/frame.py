"""One moment of the world as a plain value: all that the renderer needs to draw it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from geometry.articulation import Articulation
from geometry.model import Model
from timelines.look import LayerName, Look

if TYPE_CHECKING:
    from maps.model import MapModel, Ruin
    from timelines.finishing import Finishing
    from timelines.shells import FlyingShell

_Frozen = TypeVar("_Frozen")
Vector = tuple[float, float, float]


def as_vector(values: Iterable[float]) -> Vector:
    x, y, z = map(float, values)
    return x, y, z


@dataclass(frozen=True)
class Camera:
    position: Vector
    forward: Vector  # unit
    up: Vector  # unit, square to forward
    fov: float = 40.0  # vertical, degrees
    focus: float = 10.0  # meters to what is sharp
    aperture: float = 0.0  # lens diameter in meters


@dataclass(frozen=True)
class Sky:
    hour: float = 15.0  # local solar time
    weather: str = "clear"
    wind: tuple[float, float] = (2.0, 1.0)  # m/s east and north
    sun: tuple[float, float] | None = None  # bearing and elevation in degrees, in place of the hour's
    # For each of these, None is the map's own.
    clouds: float | None = None  # how much of a clear sky cumulus covers, 0 to 1
    cirrus: float | None = None  # high cloud, 0 to 1
    haze: float | None = None  # times the weather's own
    mist: float | None = None  # lying on the low ground, 0 to 1


@dataclass(frozen=True)
class Scar:
    bone: int
    position: Vector  # in the rest pose
    radius: float
    pierced: bool


@dataclass(frozen=True, eq=False)
class PosedVehicle:
    model: Model
    world_from_hull: np.ndarray = field(default_factory=lambda: np.eye(4))
    articulation: Articulation = field(default_factory=Articulation)
    paint: str | None = None  # None is the vehicle's own
    number: str | None = None
    charred: float = 0.0  # 0 whole, 1 burned out
    spent_tiles: frozenset[int] = frozenset()  # into Model.layers
    scars: tuple[Scar, ...] = ()
    layer: LayerName = "exterior"
    look: Look = field(default_factory=Look)
    headlights: bool | None = None  # None is on after dusk, unless it is charred


@dataclass(frozen=True)
class Effect:
    """Its whole look is a function of these fields, so any frame can be drawn alone."""

    kind: str
    seed: int
    age: float  # seconds
    position: Vector
    direction: Vector = (0.0, 0.0, 1.0)
    size: float = 1.0  # 1 for a 120 mm gun, or for a main battle tank
    ground: float = 0.0  # the height of the land below it
    surface: str = "grass"  # what that land is: one of maps.model.SURFACES
    lasts: float = math.inf  # seconds for which it is fed, as a fire is
    trail: np.ndarray | None = field(default=None, compare=False)  # rows that start x, y, z, age


@dataclass(frozen=True)
class Token:
    """Something that a battle is fought over."""

    kind: str  # one of sim.tables.TOKEN_KINDS
    side: int  # -1 for neither
    position: Vector
    radius: float


@dataclass(frozen=True, eq=False)
class Frame:
    camera: Camera
    map: "MapModel | None" = None  # None is the hangar, whose floor is z = 0
    sky: Sky = Sky()
    time: float = 0.0  # world seconds, for wind, water and clouds
    vehicles: tuple[PosedVehicle, ...] = ()
    effects: Sequence[Effect] = ()  # never changed; a battle's is a timelines.effects.Effects
    ruin: "Ruin | None" = None
    tokens: tuple[Token, ...] = ()
    finish: "Finishing | None" = None  # the look, fades and titles
    shells: "tuple[FlyingShell, ...]" = ()  # only those near the camera


def changed(value: _Frozen, **changes: object) -> _Frozen:
    """As `dataclasses.replace`, in a fifth of the time. What it has cached comes along."""
    copy = object.__new__(type(value))
    object.__setattr__(copy, "__dict__", value.__dict__ | changes)
    return copy
