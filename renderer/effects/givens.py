"""All that a recipe can go by, as formulas: its effect, the land, the weather and the view."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from maps.model import SURFACES
from maps.things import Ground as Land
from renderer.effects.formulas import machine
from renderer.effects.formulas.algebra import (
    Formula,
    Value,
    applied,
    dot,
    floor,
    least,
    length,
    most,
    read,
    step,
    vector,
    where,
)
from renderer.effects.grounds import grounds_of
from renderer.view import View
from timelines import effects as column
from timelines.effects import Effects
from timelines.frame import Camera, Frame

_TRAILS, _EFFECTS, _LUCK, _GROUNDS, _FACTS = range(5)
LUCKS = 4099
_DRAFT_DETAIL, _LEAN_DETAIL = 0.5, 0.34
_FLOOR = Land(np.zeros(4, np.float32), np.array([(1.0, 1, 0.5, 0)]), np.zeros((0, 8)), np.zeros((2, 2), np.uint8), -1e9)
_NOWHERE = Frame(Camera((0, 0, 0), (0, 1, 0), (0, 0, 1)))

WIND = vector(read(_FACTS, 0, 0, 2), 0)
TIME, DETAIL, LEAN, OUTDOORS, WATER_LEVEL, _PIXEL_SCALE = (read(_FACTS, 0, number) for number in range(2, 8))
_EYE, _PLANES = read(_FACTS, 0, 8, 3), [read(_FACTS, 0, 11 + 4 * side, 4) for side in range(6)]


def detail_of(view: View) -> float:
    """The share of its particles that a cloud is made of."""
    return 1.0 if view.quality.level else _LEAN_DETAIL if view.quality.lean else _DRAFT_DETAIL


class Setting:
    """Their values in one frame. With no view, everything is in sight and has the given detail."""

    def __init__(self, frame: Frame = _NOWHERE, view: View | None = None, detail: float = 1.0) -> None:
        self.land = _FLOOR if frame.map is None else frame.map.packed_ground
        detail, lean, scale = (detail_of(view), view.quality.lean, view.pixel_scale) if view else (detail, 0, math.inf)
        facts = *frame.sky.wind, frame.time, detail, lean, frame.map is not None, self.land.water, scale
        sight = [*view.eye.tolist(), *view.planes.ravel().tolist()] if view else [0.0] * 27
        self._grounds, self._facts = grounds_of(frame), np.array([(*facts, *sight)], float)

    def tables(self, effects: Effects) -> tuple[np.ndarray, ...]:
        return effects.trails, effects.rows, _LUCK_TABLE, self._grounds, self._facts


@dataclass(frozen=True)
class Trail:
    """Its rows are numbered from 0, oldest first."""

    first: Formula
    count: Formula
    aged: Formula  # since its ages were noted

    def read(self, row: Value, start: int, width: int = 1) -> Formula:
        return read(_TRAILS, self.first + row, start, width)

    def age(self, row: Value) -> Formula:
        return self.read(row, column.TRAIL_AGE) + self.aged

    def head(self, ago: Value) -> Formula:
        """Where it was, so many seconds ago."""
        return self._between(column.TRAIL_AGE, -1, self.aged - ago, 0, 3)

    def age_at(self, flown: Formula) -> Formula:
        return self._between(column.FLOWN, 1, flown, column.TRAIL_AGE, 1) + self.aged

    def _between(self, key: int, sign: int, value: Formula, start: int, width: int) -> Formula:
        last = self.first + self.count - 1
        row = applied(machine.FIND, self.first, last, value, p=key, q=sign)
        before, after = (read(_TRAILS, each, start, width) for each in (row, least(row + 1, last)))
        return before + (after - before) * (row - floor(row))


@dataclass(frozen=True)
class Effect:
    """As timelines.frame.Effect."""

    seed: Formula
    age: Formula
    position: Formula
    direction: Formula
    size: Formula
    ground: Formula
    surface: Formula
    lasts: Formula
    trail: Trail

    def source(self, ago: Value) -> Formula:
        """Where it was so long ago, if something carries it."""
        return where(self.trail.count, self.trail.head(ago), self.position)


def _field(start: int, width: int = 1) -> Formula:
    return read(_EFFECTS, Formula(step(machine.ROW)), start, width)


ANY_EFFECT = Effect(
    seed=_field(column.SEED),
    age=_field(column.AGE),
    position=_field(column.POSITION, 3),
    direction=_field(column.DIRECTION, 3),
    size=_field(column.SIZE),
    ground=_field(column.GROUND),
    surface=_field(column.SURFACE),
    lasts=_field(column.LASTS),
    trail=Trail(_field(column.FIRST), _field(column.LENGTH), _field(column.AGE)),
)


class Ground(NamedTuple):
    dust: Formula
    clods: Formula
    ruts: Formula
    dustiness: Formula
    softness: Formula  # how readily tracks mark it and tear it up


WATER = SURFACES.index("water")


def ground_of(surface: Value) -> Ground:
    return Ground(*(read(_GROUNDS, surface, *place) for place in ((0, 3), (3, 3), (6, 3), (9, 1), (10, 1))))


def is_water(surface: Formula) -> Formula:
    return abs(surface - WATER) < 0.5


def surface_under(point: Formula, effect: Effect) -> Formula:
    """For a point that lies close to the ground or to a bridge."""
    return where(OUTDOORS, applied(machine.SURFACE, point.x, point.y, point.z), effect.surface)


def height_at(point: Formula, effect: Effect) -> Formula:
    """Of the land, or of a bridge."""
    return where(OUTDOORS, applied(machine.HEIGHT, point.x, point.y), effect.ground)


def in_sight(center: Formula, radius: Value) -> Formula:
    inside, *others = (dot(plane, vector(center, 1)) for plane in _PLANES)
    for other in others:
        inside = least(inside, other)
    return inside + radius > 0


def pixels_per_meter(center: Formula) -> Formula:
    return _PIXEL_SCALE / most(length(center - _EYE), 0.1)


def random_numbers(seed: Formula, purpose: Value, serials: Formula, start: int, width: int = 1) -> Formula:
    """Columns 0 to 7 are from 0 to 1, the next three are a unit vector, and the last three are from -1 to 1."""
    return read(_LUCK, (serials + (seed % LUCKS * 613 + vector(purpose) * 397)) % LUCKS, start, width)


def _luck_table() -> np.ndarray:
    table = np.random.default_rng(11).random((LUCKS, 16))
    height, around = table[:, 8] * 2 - 1, table[:, 9] * math.tau
    level = np.sqrt(1 - height**2)
    return np.column_stack(
        [table[:, :8], np.cos(around) * level, np.sin(around) * level, height, table[:, 10:13] * 2 - 1]
    )


_LUCK_TABLE = _luck_table()
