"""All that happens, in world time and with no camera: what a staged scene and a replay have in common."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from sim.damage import Loss
from sim.shots import Outcome, ShotRecord
from specs.ammunition import Shell
from specs.remarks import Remark
from specs.scene import Result
from timelines.cues import CueSheet
from timelines.frame import Token, Vector
from timelines.performer import Cast
from timelines.traces import Traces
from timelines.wreckage import Wreckage

_RANKS = ("miss", "no-penetration", "ricochet", "penetration")

Process = Iterator[float]  # yields the world time at which it wants to go on


class Hit(NamedTuple):
    time: float
    actor: str
    record: ShotRecord  # in world coordinates


@dataclass
class Shot:
    time: float  # world seconds
    shooter: str
    target: str | None
    shell: Shell
    hits: list[Hit] = field(default_factory=list)
    path: list[Vector] = field(default_factory=list)  # from the muzzle
    times: list[float] = field(default_factory=list)  # at which it is at each point of its path
    landed_on: str | None = None  # the ground, water, building or tree that ended its flight
    event: int | None = None  # into the scene's events; None in a replay
    saved: bool = False  # this is the result that was saved with the scene
    out_of_date: bool = False  # and rules, vehicles or the map have changed since

    @property
    def outcome(self) -> Outcome:
        """The most that it did to any vehicle."""
        outcomes: list[Outcome] = ["miss", *(hit.record.outcome for hit in self.hits)]
        return max(outcomes, key=_RANKS.index)

    @property
    def summary(self) -> str:
        """What it did, in a few words."""
        parts = []
        for _, actor, record in self.hits:
            loss = record.condition.loss if record.damage else None
            fate = {None: "", "ammunition": ", sets off the rack"}.get(loss, ", destroys it")
            verb = {"penetration": "penetrates", "ricochet": "ricochets off"}.get(record.outcome, "is stopped by")
            parts.append(f"{verb} {actor}{fate}")
        return ", then ".join(parts) or f"misses{f', and hits {self.landed_on}' if self.landed_on else ''}"


class Kill(NamedTuple):
    time: float  # world seconds
    victim: str
    killer: str | None  # whose shell last harmed it
    loss: Loss
    shot: Shot | None


@dataclass(eq=False)
class Story:
    cast: Cast
    cues: CueSheet
    wreckage: Wreckage
    seed: int
    shots: list[Shot]  # in time order
    end: float | None = None  # of a recorded battle
    tokens_at: Callable[[float], tuple[Token, ...]] = lambda _: ()
    remarks: Callable[[], list[Remark]] = list
    results: Callable[[], dict[int, Result]] = dict  # by event
    traces: dict[int, Traces] = field(default_factory=dict)  # by performer, while it is near the camera
    players: dict[str, str] = field(default_factory=dict)  # who drove, by actor; a lone player has no name

    @cached_property
    def kills(self) -> list[Kill]:
        """In time order. An actor that starts as a wreck is not among them."""
        kills = []
        for each in (each for each in self.cast.performers if 0 <= each.lost_at < math.inf):
            hits = [
                (hit.time, number)
                for number, shot in enumerate(self.shots)
                for hit in shot.hits
                if hit.actor == each.name and hit.time <= each.lost_at and hit.record.damage
            ]
            loss = each.condition(each.lost_at).loss or "hit-points"
            last, number = max(hits, default=(-math.inf, 0))
            shot = self.shots[number] if hits and (loss == "fire" or each.lost_at - last < 0.1) else None
            kills.append(Kill(each.lost_at, each.name, shot.shooter if shot else None, loss, shot))
        return sorted(kills, key=lambda kill: kill.time)
