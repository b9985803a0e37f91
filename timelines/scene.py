"""A compiled scene, which gives the state or the frame at any film time."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from geometry.model import Model
from specs.errors import InputError, Problem
from specs.remarks import Remark, located
from specs.scene import ASPECTS, MAX_SECONDS, Actor, Scene, camera_order
from specs.sky import SkySpec
from timelines import hearing, xray
from timelines.cameras import Operator
from timelines.clock import Clock, Hold, Span
from timelines.director import propose_cameras
from timelines.finishing import Finisher
from timelines.frame import Camera, Frame, PosedVehicle, Sky, Vector
from timelines.shells import with_shells
from timelines.story import Hit, Kill, Story
from timelines.traces import Traces

if TYPE_CHECKING:
    from timelines.loading import Compiler

_SHORTEST, _TAIL = 5.0, 3.0  # seconds, for a scene that gives no duration
_TRACES_SHOW_WITHIN = 400.0  # meters, through a lens of 40 degrees
_TRACES_OUTLAST = 75.0  # seconds, for a wreck in a battle
_JUST_BEFORE = 1e-7  # seconds
_clock_of = lru_cache(2)(Clock)  # most edits leave it as it was, and so all that is worked out from it


class ActorState(NamedTuple):
    position: Vector
    heading: float  # from 0 up to 360
    turret: float  # from -180 to 180
    gun: float
    pitch: float
    roll: float
    hit_points: float
    destroyed: bool
    burning: bool


@dataclass(frozen=True)
class SceneState:
    time: float  # on the film's clock
    world_time: float
    actors: dict[str, ActorState]
    camera: Camera


class Timeline:
    """Made by a `timelines.loading.Compiler`. Times are film times."""

    def __init__(self, spec: Scene, name: str, story: Story, compiler: "Compiler") -> None:
        self.spec, self.name, self.story, self.compiler = spec, spec.name or name, story, compiler
        self.map, self.shots, self.cues, self.aspect = (
            story.cast.land,
            story.shots,
            story.cues.cues,
            ASPECTS[spec.aspect],
        )
        self.models: dict[str, Model] = {each.name: each.model for each in story.cast.performers}
        self._cast, self._x_rays = story.cast, dict[int, xray.XRay]()
        self._hits = {
            index: self._hit_near(event.xray, event.time) for index, event in enumerate(spec.events) if event.xray
        }
        self._held = [(hit, spec.events[index].seconds or xray.SECONDS) for index, hit in self._hits.items() if hit]
        holds = tuple(Hold(hit.time - _JUST_BEFORE, seconds) for hit, seconds in self._held)
        self.clock = _clock_of(spec.speed, spec.ranges or ((spec.start, math.inf),), holds)
        self.duration = spec.duration or self._natural_duration()
        sky, hour = spec.sky, SkySpec(time=spec.sky.time).hour if spec.sky.time else self.map.hour
        self.sky = Sky(
            hour, sky.weather or self.map.weather, sky.wind, sky.sun, sky.clouds, sky.cirrus, sky.haze, sky.mist
        )
        self.finisher = Finisher(spec, self.duration)

    @cached_property
    def remarks(self) -> list[Remark]:
        """Warnings, each with its path in the spec."""
        return [*self.story.remarks(), *self._unused()]

    @cached_property
    def warnings(self) -> list[Problem]:
        """The same with their places in the file, and those about the finish."""
        problems = [*(located(self.spec, remark) for remark in self.remarks), *self.finisher.warnings]
        return sorted(problems, key=lambda problem: problem.place or ())

    @property
    def kills(self) -> list[Kill]:
        """Their times are world times: see `clock.film_time`."""
        return self.story.kills

    @cached_property
    def happenings(self) -> list[hearing.Happening]:
        return hearing.happenings(self.story, self.clock, self.duration)

    def engines(self, times: np.ndarray) -> list[hearing.Engine]:
        return hearing.engines(self.story, self.clock, times)

    @cached_property
    def operator(self) -> Operator:
        """A replay with no camera keys is directed."""
        keys = [self.spec.camera[index] for index in camera_order(self.spec)]
        if not keys and self.spec.replay:
            keys = list(propose_cameras(self.story, self.clock, self.duration, self.sky))
        return Operator(keys, self.story, self.clock, self.duration, self.aspect)

    def names_at(self, time: float) -> list[str]:
        """Of the frame's vehicles."""
        present = self._cast.present(self.clock.world_time(checked_time(time)))
        return [self._cast.performers[number].name for number in present]

    def camera_at(self, time: float, aspect: float | None = None) -> Camera:
        if (span := self.clock.span_at(time := checked_time(time))).hold is not None:
            return self._x_ray(span).camera(time - span.start, aspect or self.aspect)
        return self.operator.camera(time, self.operator.take_at(time), aspect)

    def state_at(self, time: float) -> SceneState:
        moment, actors = self.clock.world_time(time := checked_time(time)), {}
        stance = self._cast.stances(present := self._cast.present(moment), moment)
        rows = zip(
            present, stance.world_from_hull[:, :3, 3].tolist(), stance.pitch.tolist(), stance.roll.tolist(), strict=True
        )
        for number, (x, y, z), pitch, roll in rows:
            performer = self._cast.performers[number]
            condition, heading = performer.condition(moment), round(performer.heading(moment), 9) % 360
            turret, gun = performer.aim(moment)
            health = condition.hit_points, condition.loss is not None, performer.burning(moment)
            actors[performer.name] = ActorState((x, y, z), heading, turret, gun, pitch, roll, *health)
        return SceneState(time, moment, actors, self.camera_at(time))

    def frame_at(self, time: float, shutter: float = 0.0, aspect: float | None = None) -> Frame:
        """`shutter` is seconds to add for motion blur, which never crosses a cut. `aspect` is the picture's."""
        take, span = self.operator.take_at(time := checked_time(time)), self.clock.span_at(time)
        present, finish = self._cast.present(self.clock.world_time(time)), self.finisher.at(time)
        time = min(max(checked_time(time + shutter * take.lens["blur"](time)), span.start), math.nextafter(span.end, 0))
        moment = self.clock.world_time(time)
        camera = self.operator.camera(time, take, aspect) if span.hold is None else self.camera_at(time, aspect)
        vehicles, effects = self._posed(present, moment), self.story.cues.at(moment)
        for number, posed in zip(present, vehicles, strict=True):
            near = math.dist(camera.position, posed.world_from_hull[:3, 3]) * camera.fov / 40 < _TRACES_SHOW_WITHIN
            performer = self._cast.performers[number]
            if near and (self._cast.staged or moment < performer.lost_at + _TRACES_OUTLAST):
                traces = self.story.traces.get(number) or Traces(performer, self.map, self.story.seed)
                effects.extend(self.story.traces.setdefault(number, traces).at(moment))
            else:
                self.story.traces.pop(number, None)  # those of an hour's drive take 3 MB
        ruin, tokens = self.story.wreckage.ruin_at(moment), self.story.tokens_at(moment)
        frame = Frame(camera, self.map, self.sky, moment, tuple(vehicles), tuple(effects), ruin, tokens, finish=finish)
        if span.hold is None or (struck := self._cast.numbers[self._held[span.hold][0].actor]) not in present:
            return with_shells(frame, self.shots)
        return self._x_ray(span).over(frame, present.index(struck), time - span.start, aspect or self.aspect)

    def _posed(self, numbers: list[int], moment: float) -> list[PosedVehicle]:
        stance = self._cast.stances(numbers, moment)
        rows = zip(numbers, stance.world_from_hull, stance.lifts, strict=True)
        return [self._cast.performers[number].posed(moment, hull, lifts) for number, hull, lifts in rows]

    def _hit_near(self, actor: str, moment: float) -> Hit | None:
        hits = (hit for shot in self.shots for hit in shot.hits if hit.actor == actor)
        return min(hits, key=lambda hit: abs(hit.time - moment), default=None)

    def _x_ray(self, span: Span) -> xray.XRay:
        if (hold := span.hold or 0) not in self._x_rays:
            hit, seconds = self._held[hold]
            struck = self._cast.numbers[hit.actor]
            others = self._posed(
                [number for number in self._cast.present(span.moment) if number != struck], span.moment
            )
            vehicle, before = (
                self._cast.posed(struck, span.moment),
                self._cast.performers[struck].condition(span.moment),
            )
            self._x_rays[hold] = xray.XRay(vehicle, hit.record, self.map, before, others, seconds)
        return self._x_rays[hold]

    def _natural_duration(self) -> float:
        spec = self.spec
        if spec.ranges and self.clock.end < math.inf:
            return min(self.clock.end, MAX_SECONDS)
        actions = [spec.start, *(key.time for actor in spec.actors.values() for key in actor.keys)]
        actions += [event.time + _TAIL + (event.lasts if event.rounds else 0) for event in spec.events]
        actions += [] if self.story.end is None else [self.story.end + _TAIL + 1]
        films = [
            *(key.time for key in spec.camera),
            *(key.time for key in spec.speed),
            *(each.time + each.duration for each in spec.titles),
        ]
        last, ends = max([_SHORTEST, *films]), self.clock.film_time(max(actions))
        return min(max(last, ends) if ends < math.inf else last + _TAIL, MAX_SECONDS)

    def _unused(self) -> Iterator[Remark]:
        spec, ending = self.spec, f"the film ends at {self.duration:g} s"
        for name, actor in spec.actors.items():
            yield from _beyond_limits(name, actor, self.models[name])
        for index, event in enumerate(spec.events):
            hit = self._hits.get(index)
            if event.xray and not hit:
                yield Remark(("events", index, "xray"), f"there is nothing to X-ray: no real shot hits '{event.xray}'")
            elif (time := self.clock.film_time(hit.time if hit else event.time)) > self.duration and (
                event.time >= self.clock.world_time(0) or hit
            ):
                why = ending if time < math.inf or not spec.ranges else "it is in none of the ranges"
                yield Remark(
                    ("events", index, "time"), f"this {'shot' if event.fire else 'event'} is never seen: {why}"
                )
        for index, view in enumerate(spec.camera):
            if view.cut and view.time > self.duration:
                yield Remark(("camera", index, "time"), f"this cut is never seen: {ending}")
            if view.ride and not any(shot.shooter == view.ride for shot in self.shots):
                yield Remark(
                    ("camera", index, "ride"), f"'{view.ride}' fires no real shot, so the camera follows it instead"
                )
        if self.story.end is not None and max([spec.start, *(start for start, _ in spec.ranges)]) > self.story.end:
            yield Remark(
                ("ranges" if spec.ranges else "start",),
                f"the battle is over by then: it ends at {self.story.end:.1f} s",
            )


def checked_time(time: float) -> float:
    if not math.isfinite(time):
        raise InputError(f"the time must be a finite number of seconds, not {time}")
    return max(float(time), 0.0)


def _beyond_limits(name: str, actor: Actor, model: Model) -> Iterator[Remark]:
    """One for the turret and one for the gun, each at the first place that asks too much."""
    elevations = [limit for mount in model.rig.mounts for limit in mount.elevation]
    limits = {"turret": model.rig.traverse or (-180, 180), "gun": (min(elevations), max(elevations))}
    for channel, (low, high) in limits.items():
        angles = enumerate((getattr(holder, channel) for holder in (actor, *actor.keys)), -1)
        if beyond := [index for index, angle in angles if angle and not low <= math.remainder(angle, 360) <= high]:
            more = f", here and in {len(beyond) - 1} more of its keys" * (len(beyond) > 1)
            span = f"the {channel} of {model.spec.id} moves from {low:g} to {high:g} degrees"
            key: tuple[str | int, ...] = ("keys", beyond[0]) * (beyond[0] >= 0)
            yield Remark(("actors", name, *key, channel), f"{span}, and stops at that limit{more}")
