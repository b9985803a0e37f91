"""One life of a battle in progress, for as long as a side keeps it in sight."""

import math
from dataclasses import replace

import numpy as np

from geometry.model import Model
from maps.model import MapModel
from sim.damage import TRACKS, Condition
from sim.stance import Stance, wheel_lift
from sim.tables import WRECK, Body
from sim.target import Target
from specs.scene import Actor
from timelines.cues import Cue
from timelines.effects import Schedule
from timelines.frame import PosedVehicle, changed
from timelines.performer import Performer
from timelines.replays.player import RecordedDrive
from timelines.traces import PUFF_RATE, Traces
from timelines.wrecks import ThrownTurret

_KEPT = 800  # samples of where it has been
_HARDEST = 8.0  # m/s²; a knock raises no more dust than this
_SLUMPING = 1.5  # seconds in which a wreck's parts come to rest, besides a turret's flight


class _Way(RecordedDrive):
    """Rows of time, x, y, unwound heading, speed and acceleration."""

    def __init__(self, rows: np.ndarray) -> None:
        self.times, self.points, self.headings, self.speeds, self.accelerations = (
            rows[:, columns] for columns in (0, slice(1, 3), 3, 4, 5)
        )


class Sighting(Performer):
    """Its pose is handed to it for each frame, where a scene's actor has keys."""

    def __init__(self, actor: Actor, model: Model, body: Body, time: float) -> None:
        self._history = np.empty((_KEPT, 6))
        self._traces: Traces | None = None
        self.regain(time, body)
        super().__init__(f"{actor.vehicle}-{body.serial}", actor, model, _Way(self._history[: self._count]))
        self.side, self.design = body.side, body.design
        self.fire: Cue | None = None  # while it burns
        # As it last stood, while only its pose can change it; and the time until which more than that does.
        self._steady: PosedVehicle | None = None
        self._pose, self._stirred = list[float](), -math.inf
        self.target: tuple[bytes, Target] | None = None  # for aiming at, with the pose that it was made for
        self._angles, self._travel = (body.turret, body.gun), (0.0, 0.0)
        self.turret, self.gun = (lambda _: self._angles[0]), (lambda _: self._angles[1])  # type: ignore[assignment]

    def regain(self, time: float, body: Body) -> None:
        """Where it drove unseen is not known, so its marks start anew."""
        self._history[0] = time - 1.0, body.x, body.y, body.heading, 0.0, 0.0
        self._count, self.in_sight, self._traced = 1, True, -1
        self.sample(time, body)

    def sample(self, time: float, body: Body) -> None:
        history, turn = self._history, math.radians(body.heading)
        then, x, y, heading, was, push = history[self._count - 1].tolist()
        speed = body.vx * math.sin(turn) + body.vy * math.cos(turn)
        if self._count > 1 and (x, y, was, push) == (body.x, body.y, speed, 0.0):
            self._count -= 1
        elif self._count == _KEPT:
            self._count = _KEPT // 2
            history[: self._count] = history[self._count :]
        push = min(max((speed - was) / max(time - then, 0.1), -_HARDEST), _HARDEST)
        history[self._count] = time, body.x, body.y, heading + math.remainder(body.heading - heading, 360), speed, push
        self._count += 1

    def burn(self, here: Cue) -> None:
        """Carry its fire on to where `here` would start one."""
        start, effect = self.fire or here
        earlier = [] if self.fire is None or effect.trail is None else [effect.trail]
        trail = np.vstack([*earlier, (*here.effect.position, start - here.start)])
        self.fire = Cue(start, replace(effect, lasts=here.start + here.effect.lasts - start, trail=trail))

    def note_condition(self, time: float, body: Body, tiles: np.ndarray) -> None:
        broken = {track: 0.0 for track, lost in zip(TRACKS, (body.left_broken, body.right_broken), strict=True) if lost}
        spent = frozenset(tiles.nonzero()[0].tolist()) | self.conditions[-1][1].spent_tiles
        now = Condition(body.hit_points, broken, spent_tiles=spent, loss="hit-points" if body.status == WRECK else None)
        self.conditions = [(-math.inf, self.conditions[-1][1]), (time, now)]
        self.target = None
        self._stir(time)

    def shoot(self, time: float, weapon: int) -> None:
        self.fired[weapon][:] = [time]
        self._stir(time)

    def lose(self, time: float, thrown: ThrownTurret | None) -> None:
        self.lost_at = self.stopped_at = time
        self.thrown = thrown
        self._stir(time + _SLUMPING + (thrown.seconds if thrown else 0.0))

    def stand(self, time: float, pose: list[float], stance: Stance, place: int) -> PosedVehicle:
        """`pose` is a row of `motion.POSE`, which has this place in the stance."""
        turret, gun, left, right = pose[6:]
        steady, moved, lost = self._steady, pose != self._pose, time > self.lost_at
        if steady is None or time <= self._stirred or (moved and lost):
            self._angles, self._travel = (turret, gun), (left, right)
            posed = self.posed(time, stance.world_from_hull[place], stance.lifts[place])
        elif moved:
            lifts = wheel_lift(self.model.rig.gear, stance.lifts[place])
            joints = changed(steady.articulation, turret=turret, gun=gun, wheel_lift=lifts, track_travel=(left, right))
            posed = changed(steady, world_from_hull=stance.world_from_hull[place], articulation=joints)
        else:
            posed = changed(steady, charred=self.charred(time)) if lost and steady.charred < 1 else steady
        if time > self._stirred and not any(posed.articulation.recoil):
            self._steady, self._pose = posed, pose
        return posed

    def _stir(self, until: float) -> None:
        self._steady, self._stirred = None, max(until, self._stirred)

    def aim(self, time: float) -> tuple[float, float]:
        """The battle keeps a living vehicle's gun within its limits."""
        return super().aim(time) if time > self.lost_at else self._angles

    def track_travel(self, time: float) -> tuple[float, float]:
        return self._travel

    def drive_time(self, time: float) -> float:
        return time

    def traces(self, land: MapModel, time: float) -> Schedule:
        self._traces = self._traces or Traces(self, land, 0)
        if (puff := math.floor(time * PUFF_RATE)) != self._traced:
            self._traces.follow(self._history[: self._count])
            self._traced = puff
        return self._traces.planned(time)
