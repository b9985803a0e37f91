"""One battle as the player lives it: the countdown, the fighting, X-rays, spectating and the end."""

import math
from collections.abc import Sequence
from dataclasses import replace
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from sim.events import Destroyed, Event, Fired, Landed, Struck
from sim.shots import ShotRecord
from sim.state import State
from skirmish.aiming import GunMark, gun_mark
from skirmish.bindings import Binding
from skirmish.ears import Ears
from skirmish.graphics import Governor
from skirmish.hands import Hands
from skirmish.hints import Hints
from skirmish.journal import Journal, explain, name_of
from skirmish.match import COUNTDOWN, Match
from skirmish.pilot import Pilot
from skirmish.readout import Readout
from skirmish.speaker import Speaker
from skirmish.state import Options
from timelines.frame import PosedVehicle
from timelines.live.witness import Witness
from timelines.xray import XRay
from workbench.rendering import Size, Take
from workbench.text import tr

if TYPE_CHECKING:
    from netplay.client.match import RemoteMatch

_BEFORE_THE_X_RAY = 1.6  # seconds in which a loss is seen from outside
_HELD = 1.0  # seconds for which an X-ray's last picture stays
_AFTERMATH = 3.0
_MARK_LASTS = 0.07  # seconds for which what the gun points at is trusted, as a ray through armor is dear
_TEACHING = 0.2  # seconds between looks at which hint fits
_TO_BLAME = 15.0  # seconds for which a hit may still be what a loss came of


class _Hit(NamedTuple):
    time: float
    vehicle: PosedVehicle
    record: ShotRecord
    caption: tuple[str, str, str]


class Fight:
    """`tick` belongs to the interface thread and `take` to the render thread; `lock` keeps them apart."""

    def __init__(
        self,
        match: "Match | RemoteMatch",
        hands: Hands,
        speaker: Speaker,
        governor: Governor,
        hints: Hints,
        options: Options,
    ) -> None:
        self.match, self.governor, self.hints, self.options = match, governor, hints, options
        self.battle, self.seat = battle, seat = match.battle, match.seat
        self.lock, self._hands = Lock(), hands
        self.witness, self.journal = Witness(battle), Journal(battle, None if match.onlooker else seat)
        self.pilot = Pilot(battle, self.witness, seat, hands, match.onlooker)
        self._ears = Ears(battle, self.witness, speaker)
        self.large_map = False
        self.x_ray: tuple[XRay, _Hit] | None = None
        self._last_hit: _Hit | None = None
        self._last_wound: _Hit | None = None
        self._x_ray_age = self._over_for = self._untaught = 0.0
        self._traced: tuple[float, GunMark | None] = 0.0, None
        self._on_an_enemy = -math.inf  # when the gun last was
        self._dead_for: float | None = None  # until the camera has moved on from the wreck
        match.begin([self.witness, self.journal, *([] if match.onlooker else [self._feel])])
        self.pilot.update(0.0)

    @property
    def countdown(self) -> float:
        return min(self.match.countdown, COUNTDOWN)

    @property
    def finished(self) -> bool:
        return self._over_for > _AFTERMATH and self.x_ray is None and self._dead_for is None

    def tick(self, seconds: float, actions: Sequence[str]) -> None:
        with self.lock:
            pilot, hands = self.pilot, self._hands
            for action in actions:
                self._act(action)
            self._run_x_ray(seconds)
            if self.x_ray and pilot.alive and isinstance(self.match, Match):  # a server would not wait
                return
            pilot.update(seconds, self.options.sensitivity, -1.0 if self.options.inverted else 1.0)
            self.match.advance(seconds, pilot.order)
            self._over_for += seconds * self.match.over
            self._untaught += seconds
            if self._untaught > _TEACHING or actions:
                self._teach(self._untaught)
                self._untaught = 0.0
            effort = min(abs(hands.axis("forward", "back")) + 0.6 * abs(hands.axis("right", "left")), 1.0)
            self._ears.follow(pilot.eye, pilot.subject()[1], self.seat, effort)

    def take(self, size: Size) -> Take:
        with self.lock:
            witness, pilot, journal, preset = self.witness, self.pilot, self.journal, self.governor.preset
            share = 1.0 if self.match.over or self.countdown else self.match.share
            camera = pilot.eye.camera(*pilot.subject(share), witness.view.tables.broken, self.options.shakes)
            frame = witness.frame(
                camera, share, pilot.followed if pilot.eye.power else 0, preset.traces, self._over_for
            )
            if self.x_ray:
                cut, hit = self.x_ray
                frame = cut.over(
                    replace(frame, vehicles=(hit.vehicle,), tokens=()), 0, self._x_ray_age, size[0] / size[1]
                )
            poses, armed = witness.poses(share), pilot.alive and not self.x_ray
            readout = Readout(
                self.battle, witness.view, self.seat, witness.time_at(share) + self._over_for, poses,
                witness.rows.get(pilot.followed, -1), pilot.eye.bearing, pilot.eye.power, pilot.shell,
                self._gun_mark(share) if armed else None,
                tuple(journal.shots), tuple(journal.calls), tuple(journal.kills), tuple(journal.blows), journal.verdict,
                journal.loss, self.countdown, self.x_ray[1].caption if self.x_ray else None,
                self.hints.text(self.control_for), self.large_map, self.match.onlooker,
            )  # fmt: skip
            if readout.mark and readout.mark.chance is not None:
                self._on_an_enemy = witness.time_at(share)
            return Take(frame, notes=readout, quality=preset.quality, scale=self.governor.scale)

    def _gun_mark(self, share: float) -> GunMark:
        (traced_at, mark), time = self._traced, self.witness.time_at(share)
        recent = mark if 0 < time - traced_at < _MARK_LASTS else None
        mark = gun_mark(self.battle, self.witness, self.seat, self.witness.poses(share)[self.seat], recent)
        if not recent:
            self._traced = time, mark
        return mark

    def control_for(self, action: str) -> str:
        if self._hands.device == "touch":
            return tr("your left thumb") if action in ("forward", "back", "left", "right") else tr("its button")
        key, pad = self._hands.bindings.get(action, Binding())
        return tr(" ".join(pad.split()[:2]) if self._hands.device == "pad" and pad else key)

    def _act(self, action: str) -> None:
        self.hints.did(action)
        if action == "map":
            self.large_map = not self.large_map
        elif self.x_ray:
            if action in ("fire", "x-ray"):
                self._x_ray_age = math.inf
                self._hands.release_all()  # or the press that skips it would also fire
        elif action == "x-ray":
            self._show_x_ray(self._last_hit)
        elif not (self.countdown and action == "fire"):
            self.pilot.act(action)

    def _show_x_ray(self, hit: _Hit | None) -> None:
        if hit:
            self.x_ray, self._x_ray_age = (XRay(hit.vehicle, hit.record, self.battle.land), hit), 0.0

    def _run_x_ray(self, seconds: float) -> None:
        self._x_ray_age += seconds
        if self.x_ray and self._x_ray_age > self.x_ray[0].seconds + _HELD:
            self.x_ray = None
        if self._dead_for is None:
            return
        self._dead_for += seconds
        if self.pilot.alive:
            self._dead_for = self.x_ray = None
        elif self._dead_for > _BEFORE_THE_X_RAY and self._last_wound:
            self._show_x_ray(self._last_wound)
            self._last_wound = None
        elif self._dead_for > 2 * _BEFORE_THE_X_RAY and not self.x_ray:
            self._dead_for = None
            self.pilot.follow_next()

    def _feel(self, view: State, events: Sequence[Event]) -> None:
        eye, time = self.pilot.eye, self.witness.time_at(1.0)
        for event in events:
            match event:
                case Fired(seat=self.seat, shell=shell):
                    weight = 0.15 if shell.guidance else shell.caliber / 120
                    eye.jolt(0.45 * weight, weight)
                case Struck(seat, _, body, shell, hit) if (
                    self.seat in (seat, hit.vehicle) and hit.vehicle < self.battle.seat_count
                ):
                    if hit.record.layers and body in self.witness.rows and (shell.caliber >= 20 or hit.record.damage):
                        names = name_of(self.battle, view, seat), shell.name, hit.target.model.spec.name
                        kicker = tr("{0}  ·  {1}  ·  against {2}").format(*names)
                        self._last_hit = _Hit(
                            time, self.witness.posed([body])[0], hit.record, (kicker, *explain(hit.record))
                        )
                    if hit.vehicle == self.seat:
                        eye.jolt(shell.caliber / 120 * (1.3 if hit.record.damage else 0.7))
                        self._last_wound = self._last_hit if hit.record.damage else self._last_wound
                case Landed(shell=shell, hit=hit):
                    eye.jolt(shell.caliber / 120 * 5 / max(math.dist(hit.position, self.pilot.subject()[1][:3]), 8))
                case Destroyed(seat=self.seat):
                    self._dead_for = 0.0
                    if self._last_wound and time - self._last_wound.time > _TO_BLAME:
                        self._last_wound = None

    def _teach(self, seconds: float) -> None:
        view, time = self.witness.view, self.witness.time_at(1.0)
        body, vitals = view.bodies[self.seat], view.vitals[self.seat]
        if math.hypot(body.vx, body.vy) > 4:
            self.hints.did("drive")
        apt = {
            "extinguisher": body.burning,
            "repair-kit": min(vitals.health) == 0,
            "first-aid": vitals.crew_out,
            "drive": True,
            "spotted": vitals.spotted_until > view.match.tick and not self.battle.setup.practice,
            "fire": True,
            "colors": time - self._on_an_enemy < 10,
            "sight": True,
            "x-ray": self._last_hit,
            "next-shell": self._last_hit,
        }
        self.hints.advance(seconds, [lesson for lesson, fits in apt.items() if fits and self.pilot.alive])
