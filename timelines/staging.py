"""Staged effects. They may fell trees and fences, but only real shots harm a vehicle."""

import math
import zlib
from collections.abc import Callable
from functools import partial

import numpy as np

from geometry.posing import frame_matrices
from geometry.transforms import apply, placement, unit
from sim.ratings import choose_shell
from sim.target import Target
from specs.battle_rules import battle_rules
from specs.scene import ROUND_RATE, Event
from timelines import harm
from timelines.cues import CueSheet
from timelines.frame import as_vector
from timelines.performer import Cast
from timelines.story import Process
from timelines.wreckage import Wreckage

_SPREAD = 0.006  # radians
_SPEED, _REACH = 850.0, 900.0  # m/s and meters, of a staged round
_COAXIAL = (0.38, 1.25, 0.05)  # from the trunnion
_BARRAGE_RADIUS = 30.0
_RAZED = 8.0  # meters
_GRENADE_REACH, _GRENADE_FLIGHT, _BANK_WIDTH = 25.0, 1.2, 30.0


class Stagehand:
    def __init__(self, cast: Cast, cues: CueSheet, wreckage: Wreckage, seed: int) -> None:
        self._cast, self._cues, self._wreckage, self._seed = cast, cues, wreckage, seed
        self._carried: list[tuple[int, float, float, bool, float]] = []

    def play(self, event: Event) -> Process:
        salt = [self._seed, zlib.crc32(f"{event.effect} {event.time:.4f}".encode())]
        stream = np.random.default_rng(salt if event.seed is None else event.seed)
        if event.effect in ("tracer", "machine-gun"):
            yield from self._shoot(event, stream)
        elif event.effect == "barrage":
            yield from self._barrage(event, stream)
        else:
            self._place(event, event.lasts, self._adder(stream))

    def finish(self) -> None:
        """Call it once it is known where every actor goes."""
        for fire in self._carried:
            harm.carry_fire(self._cast, self._cues, *fire)

    def _adder(self, stream: np.random.Generator) -> Callable[..., None]:
        return partial(self._cues.add, salt=int(stream.integers(2**31)))

    def _point(self, where: str | tuple[float, ...] | None, time: float, height: float = 0.0) -> np.ndarray:
        if isinstance(where, str):
            return self._cast.above_ground(self._cast.performers[self._cast.numbers[where]].position(time), height)
        return self._cast.above_ground(where or (0.0, 0.0), height)

    def _place(self, event: Event, seconds: float, add: Callable[..., None]) -> None:
        time, size, actor = event.time, event.size, self._cast.numbers.get(str(event.at))
        point = self._point(event.at, time)
        # What is there when the film starts has been there for a while.
        start = time or harm.LONG_AGO / 3
        if event.effect == "fire" and actor is not None:
            self._carried.append((actor, start, time + seconds, True, size))
        elif event.effect == "fire":
            add("ground-fire", start, point, size=size, lasts=seconds + time - start)
            add("scorch", start, point, size=size * 1.2)
        elif event.effect == "dust":
            add("dust-cloud", start, point, size=size, lasts=seconds + time - start)
        elif event.effect == "smoke":
            self._smoke(event, start, seconds, point, add)
        else:
            radius = (event.radius or _RAZED) if event.effect == "destruction" else 4 * size
            size = min(radius / _RAZED, 2.5) if event.effect == "destruction" else size
            add("explosion", time, point, size=size)
            self._scar_ground(time, point, size, add)
            strongest = math.inf if event.effect == "destruction" else battle_rules().things.sturdy
            self._wreckage.blast(time, point[0], point[1], radius, strongest)

    def _smoke(self, event: Event, start: float, seconds: float, point: np.ndarray, add: Callable[..., None]) -> None:
        """An actor throws it ahead of its turret. From a point it reaches to the target, or else lies east to west."""
        time, size, across = event.time, event.size, np.array([0.0, 1.0, 0.0])
        goal = None if event.target is None else self._point(event.target, time)
        if isinstance(event.at, str):
            performer = self._cast.performers[self._cast.numbers[event.at]]
            ahead = placement(turn=performer.heading(time) + performer.aim(time)[0])[:3, 1]
            across = ahead if goal is None else unit((goal - point) * (1, 1, 0) + 1e-6 * ahead)
            add("smoke-grenades", time, point + performer.middle * 1.6, across)
            point, start = self._cast.above_ground((point + across * _GRENADE_REACH)[:2], 0.0), time + _GRENADE_FLIGHT
        elif goal is not None and (length := math.dist(point[:2], goal[:2])) > 1:
            across = np.array([point[1] - goal[1], goal[0] - point[0], 0.0]) / length
            count = min(max(round(length / (_BANK_WIDTH * size)), 1), 12)
            for share in (np.arange(count) + 0.5) / count:
                middle = self._cast.above_ground((point + (goal - point) * share)[:2], 0.0)
                add("smoke-screen", start, middle, across, 1.15 * length / count / _BANK_WIDTH, seconds + time - start)
            return
        add("smoke-screen", start, point, across, size, seconds + max(time - start, 0.0))

    def _barrage(self, event: Event, stream: np.random.Generator) -> Process:
        count, add = event.rounds, self._adder(stream)
        delays = (np.arange(count) + stream.uniform(-0.45, 0.45, count) * (np.arange(count) > 0)) * event.lasts / count
        # A sunflower's pattern, in any order, covers the ground with no clumps.
        serials, middle = stream.permutation(count), self._point(event.at, event.time)
        reaches = (event.radius or _BARRAGE_RADIUS) * np.sqrt((serials + stream.random(count)) / count)
        turns = serials * 2.39996 + stream.uniform(0, math.tau)
        for delay, reach, turn in zip(delays.tolist(), reaches.tolist(), turns.tolist(), strict=True):
            yield (time := event.time + delay)
            spot, size = (
                middle[:2] + reach * np.array([math.sin(turn), math.cos(turn)]),
                event.size * stream.uniform(0.8, 1.15),
            )
            for each in self._cast.performers:  # none lands on a vehicle, which it would have to harm
                if (gap := math.dist(spot.tolist(), place := each.position(time))) < each.radius:
                    spot = spot + (spot - place) / max(gap, 1e-6) * (each.radius - gap)
            add("shell-burst", time, point := self._cast.above_ground(spot, 0.0), size=size)
            self._scar_ground(time, point, size, add)
            self._wreckage.blast(time, point[0], point[1], 3 * size, battle_rules().things.sturdy)

    def _scar_ground(self, time: float, point: np.ndarray, size: float, add: Callable[..., None]) -> None:
        ground = self._cast.land.height(point[0], point[1])
        if point[2] - ground < 1.5 * size and ground >= self._cast.land.water_level:
            add("crater", time, (point[0], point[1], ground), size=size)

    def _shoot(self, event: Event, stream: np.random.Generator) -> Process:
        burst, add, path = event.effect == "machine-gun", self._adder(stream), []
        size, shooter = 0.12 if burst else event.size, self._cast.numbers.get(str(event.at))
        for serial in range(event.rounds):
            yield (time := event.time + serial / ROUND_RATE)
            if shooter is not None and self._cast.performers[shooter].lost_at <= time:
                break
            start, way = self._muzzle(event, shooter, time, burst)
            path.append((time, start, way))
            way = unit(way + stream.normal(0, _SPREAD * burst, 3))
            end, kind, normal = self._end_of(start, way, time, shooter)
            arrives = time + math.dist(start, end) / _SPEED
            self._cues.add_trail("tracer", [(time, start), (arrives, end)], size)
            if kind:
                add(kind, arrives, end, normal, size * 0.8)
        if path and burst:
            self._cues.add_trail("machine-gun", [each[:2] for each in path], 1.0, len(path) / ROUND_RATE, path[0][2])
        elif path and shooter is not None:
            performer, (time, start, way) = self._cast.performers[shooter], path[0]
            weapon, shell = choose_shell(performer.model.spec)
            self._cues.fired(time, performer.model.spec.weapons[weapon], shell, start, way)
            if self._cast.staged:
                performer.fired[weapon].append(time)
                harm.rock(self._cast, shooter, time, -way * shell.mass * shell.velocity)

    def _muzzle(self, event: Event, shooter: int | None, time: float, burst: bool) -> tuple[np.ndarray, np.ndarray]:
        start, way = self._point(event.at, time, 1.2), np.array([0.0, 1.0, 0.0])
        if shooter is not None:
            posed = self._cast.posed(shooter, time)
            rig = posed.model.rig
            mount = rig.mounts[rig.weapons[0].mount]
            frame = posed.world_from_hull @ frame_matrices(rig, posed.articulation)[mount.bone]
            start, way = apply(frame, mount.trunnion + _COAXIAL if burst else rig.weapons[0].muzzle), frame[:3, 1]
        if event.target is not None:
            height = 1.4 if isinstance(event.target, str) else 0.0
            ahead = math.dist(start, self._point(event.target, time)) / _SPEED
            way = unit(self._point(event.target, time + ahead, height) - start + 1e-6 * way)
        return start, way

    def _end_of(
        self, start: np.ndarray, way: np.ndarray, time: float, shooter: int | None
    ) -> tuple[np.ndarray, str | None, np.ndarray]:
        """Where a round stops, the effect that it makes there, and that effect's direction."""
        hit = self._cast.land.first_hit(start, start + way * _REACH, self._wreckage.broken)
        reach, kind, normal = _REACH, None, -way
        if hit:
            kind = {"water": "splash", "building": "thud", "tree": "thud"}.get(hit.kind, "dirt")
            reach, normal = _REACH * hit.fraction, hit.normal
        for number in self._cast.present(time):
            offset = (each := self._cast.performers[number]).position(time) - start[:2]
            along = float(offset @ way[:2])
            if (
                number != shooter
                and 0 < along < reach + each.radius
                and math.dist(offset, way[:2] * along) < each.radius + 3
            ):
                posed = self._cast.posed(number, time + along / _SPEED)
                crossings = Target(posed.model, posed.articulation, posed.world_from_hull).along(
                    as_vector(start), as_vector(way)
                )
                if (distance := next(crossings, (math.inf,))[0]) < reach:
                    reach, kind, normal = distance, "sparks", unit(np.array([0, 0, 0.6]) - way)
        return start + way * reach, kind, normal
