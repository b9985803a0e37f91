"""The trees, fences, walls and buildings that have been broken, and when."""

import math
from bisect import bisect_right, insort
from collections import defaultdict

import numpy as np

from maps.model import MapModel, Ruin
from maps.things import breakable_count
from specs.battle_rules import battle_rules
from timelines.cues import CueSheet

_FALLS, _FALLEN = 2.2, 84.0  # seconds that a tree takes, and the degrees at which it lies
_PUSHED = 4.0  # meters of travel in which a hull lays a tree flat
_SAME_THING = 2.0  # meters


# Of so many breaks: the pieces; and the trees, with their bearings, when they start to fall, and for how long.
_Listed = tuple[int, np.ndarray, np.ndarray, np.ndarray, list[float], list[float]]


class Wreckage:
    """Things are rows of `MapModel.things`."""

    def __init__(self, land: MapModel, cues: CueSheet, earlier: "Wreckage | None" = None) -> None:
        self._land, self._cues = land, cues
        self._things = land.things.rows[: breakable_count(land.things)]
        self._harm: dict[int, float] = defaultdict(float)
        self._breaks: list[tuple[float, int, float, float]] = list(earlier._breaks) if earlier else []
        self._settled: tuple[float, Ruin | None] = math.inf, None  # from when nothing more moves, and how it lies
        self._listed: _Listed | None = None
        self.broken: np.ndarray = earlier.broken.copy() if earlier else np.zeros(len(self._things), np.uint8)

    def broken_at(self, thing: int) -> float:
        return next((time for time, number, *_ in self._breaks if number == thing), math.inf)

    def broken_by(self, time: float) -> np.ndarray:
        """As `broken` was then."""
        broken = np.zeros_like(self.broken)
        broken[[thing for when, thing, *_ in self._breaks if when <= time]] = 1
        return broken

    def would_break(self, thing: int, harm: float) -> bool:
        return bool(self._harm[thing] + harm >= self._things["strength"][thing])

    def harm(self, thing: int, amount: float) -> None:
        self._harm[thing] += amount

    def fell(self, time: float, thing: int, bearing: float, speed: float = 0.0) -> None:
        """Break it, if it can be broken and still stands. A tree goes down ahead of a hull that has this speed."""
        if not 0 <= thing < len(self._things) or (self.broken[thing] and self.broken_at(thing) <= time):
            return
        if self.broken[thing]:  # a staged blast comes before what broke it in the battle
            self._breaks = [entry for entry in self._breaks if entry[1] != thing]
        self.broken[thing], self._settled, self._listed = 1, (math.inf, None), None
        insort(self._breaks, (time, thing, bearing, min(_FALLS, max(_PUSHED / max(speed, 0.1), 0.3))))
        row = self._things[thing]
        x, y, width = float(row["x"]), float(row["y"]), 2 * math.sqrt(row["half_width"] * row["half_depth"])
        foot = x, y, self._land.height(x, y)
        self._cues.add("crash", time, foot, size=min(max(width / 4, 0.3), 2.0))
        if row["tree"] < 0 and row["strength"] >= battle_rules().things.sturdy:
            self._cues.add("collapse", time, foot, size=min(max(width / 10, 0.3), 3.0))
        elif row["tree"] < 0:
            self._cues.add("thud", time, (x, y, foot[2] + 0.5), size=min(max(width / 3.2, 0.5), 1.5))

    def blast(self, time: float, x: float, y: float, radius: float, strongest: float = math.inf) -> None:
        """Break what stands within a radius and is no stronger than that, from the middle outward."""
        east, north = self._things["x"] - x, self._things["y"] - y
        gaps = np.hypot(east, north) - np.minimum(self._things["half_width"], self._things["half_depth"])
        for thing in np.flatnonzero((gaps < radius) & (self._things["strength"] <= strongest)).tolist():
            self.fell(time + max(gaps[thing], 0.0) / 60, thing, math.degrees(math.atan2(east[thing], north[thing])))

    def thing_at(self, x: float, y: float, tree: bool) -> int:
        """A place outlasts a change in how maps are compiled. -1 where nothing breakable stands there."""
        gaps = np.hypot(self._things["x"] - x, self._things["y"] - y) + 1e3 * ((self._things["tree"] >= 0) != tree)
        return int(gaps.argmin()) if len(gaps) and gaps.min() < _SAME_THING else -1

    def ruin_at(self, time: float) -> Ruin | None:
        if time >= self._settled[0]:
            return self._settled[1]
        if not (count := bisect_right(self._breaks, (time, math.inf))):
            return None
        if self._listed is None or self._listed[0] != count:
            when, numbers, bearings, falls = np.array(self._breaks[:count]).T
            things = self._things[numbers.astype(int)]
            felled = things["tree"] >= 0
            pieces, trees = things["piece"][~felled].astype(int), things["tree"][felled].astype(int)
            self._listed = count, pieces, trees, bearings[felled], when[felled].tolist(), falls[felled].tolist()
        _, pieces, trees, bearings, starts, lasts = self._listed
        shares = [
            min(((time - start) / seconds + 0.27) / 1.27, 1.0) for start, seconds in zip(starts, lasts, strict=True)
        ]
        ruin = Ruin(pieces, trees, bearings, _FALLEN * np.array(shares) ** 2.5)
        if count == len(self._breaks) and min(shares, default=1) == 1:
            self._settled = time, ruin
        return ruin
