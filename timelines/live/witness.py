"""Turns a side's views of a battle, tick after tick, into frames between the last two."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from geometry.kernels import lean_kernel
from geometry.vectors import wrapped
from sim.battle import Battle, ticks
from sim.events import Event, Fired, Landed, Struck
from sim.stance import hold
from sim.state import State
from sim.tables import ALIVE, NOBODY, TOKEN_KINDS, WRECK, Body
from specs.ammunition import Shell
from specs.scene import Actor
from timelines.cues import COOK_OFF, Cue, CueSheet
from timelines.effects import AGE, POSITION, Effects, Schedule, joined, schedule
from timelines.flights import scars_of
from timelines.frame import Camera, Frame, PosedVehicle, Sky, Token, Vector, as_vector
from timelines.live.sighting import Sighting
from timelines.replays.motion import POSE
from timelines.traces import PUFF_RATE
from timelines.wreckage import Wreckage
from timelines.wrecks import ThrownTurret

_FIRST_TURNING, _LAST_TURNING = POSE.index("heading"), POSE.index("turret")
_BURNS = 60.0  # seconds, for a wreck
_LONG_AGO = 100.0  # seconds
_SKIDS = 7.0  # m/s² at which a wreck slows
_MARKS = 40  # scorches and craters that stay
_MARKS_FROM = 45.0  # mm of caliber; one burst of small rounds would take the place of them all
_TRACES_WITHIN = 160.0  # meters
_OWN_GUN, _CLEARS = 12.0, 5.0  # meters from a sight within which a gun's smoke clears, and how much sooner
_JUMP = 10.0  # meters in a tick, past which a token was moved and did not travel


class _Flight(NamedTuple):
    shell: Shell
    bounced: bool
    path: list[tuple[float, Vector]]


class Witness:
    """Call it with each tick's view and events, from a `Viewer`. It draws nothing that they do not hold."""

    view: State  # the latest, which is good until the next call

    def __init__(self, battle: Battle) -> None:
        self._battle, self._land = battle, battle.land
        self._seed = battle.setup.seed % 2**63
        self.cues = CueSheet(battle.land, self._seed)
        self._cued, self._sky = Schedule(), Sky(battle.land.hour, battle.land.weather)
        self._wreckage, self._breaks = Wreckage(battle.land, self.cues), set[int]()
        self.sightings: dict[int, Sighting] = {}  # by serial
        self.rows: dict[int, int] = {}  # of the bodies that are drawn, by serial
        self._flights: dict[tuple[int, int], _Flight] = {}
        self._noticed, self._footing = np.full((battle.body_count, 6), -1), lru_cache(8)(battle.world.feet.of)
        self._before = self._now = np.zeros((battle.body_count, len(POSE)))
        self._between = 1.0, self._now  # the last share that was asked for, and its poses
        self._sampled = -1  # the last puff of dust by whose birth the bodies' places were noted
        self._token_places = self._token_starts = list[Vector]()

    def __call__(self, view: State, events: Sequence[Event]) -> None:
        self.view, tick, bodies = view, view.match.tick, view.tables.bodies
        time, earlier = tick / ticks(1), self.rows
        self._before, self._now = self._now, np.empty_like(self._now)
        self._between = 1.0, self._now
        places = [(token.x, token.y, token.z) for token in view.tokens]
        self._token_starts, self._token_places = self._token_places or places, places
        if _read_bodies(bodies, tick, self._now, self._noticed):
            shown = (bodies["status"] == WRECK) | ((bodies["status"] == ALIVE) & (bodies["seen_at"] == tick))
            self.rows = {view.bodies[row].serial: row for row in shown.nonzero()[0].tolist()}
            last, self._before = self._before, self._now.copy()
            for serial in self.rows.keys() & earlier.keys():
                self._before[self.rows[serial]] = last[earlier[serial]]
            self._take_stock(time)
        for event in events:
            self._note(time, event)
        if self._flights:
            self._follow_shells(time)
        if (puff := math.floor(time * PUFF_RATE)) != self._sampled:
            self._sampled = puff
            self._sample(time)

    def time_at(self, share: float) -> float:
        """`share` is how far the moment lies from the tick before the last to the last."""
        return max(self.view.match.tick - 1 + share, 0) / ticks(1)

    def poses(self, share: float) -> np.ndarray:
        """A row of POSE for each body."""
        if share == 1:
            return self._now
        if share != self._between[0]:
            self._between = share, np.empty_like(self._now)
            _interpolate(self._before, self._now, float(share), self._between[1])
        return self._between[1]

    def posed(self, serials: Sequence[int], share: float = 1.0, later: float = 0.0) -> list[PosedVehicle]:
        seen, time = [self.sightings[serial] for serial in serials], self.time_at(share) + later
        poses = self.poses(share).take([self.rows[serial] for serial in serials], axis=0)
        stance = hold(self._land, self._footing(tuple([each.design for each in seen])), poses)
        return [seen[place].stand(time, pose, stance, place) for place, pose in enumerate(poses.tolist())]

    def frame(self, camera: Camera, share: float, without: int = 0, traces: int = 4, later: float = 0.0) -> Frame:
        """`without` is the serial of a body whose sight is in use. Only the `traces` nearest leave any.

        `later` is the seconds since the battle ended, in which fires and smoke go on.
        """
        time, places = self.time_at(share) + later, self._now.tolist()
        gaps = {
            serial: math.dist(camera.position, places[row][:3])
            for serial, row in self.rows.items()
            if serial != without
        }
        serials = sorted(gaps, key=gaps.__getitem__)
        driven = [serial for serial in serials if time < self.sightings[serial].lost_at + 10][:traces]
        left = [self.sightings[serial].traces(self._land, time) for serial in driven if gaps[serial] < _TRACES_WITHIN]
        effects = Effects(self._schedule(left), time)
        if without:
            _clear_the_sight(effects, camera)
        vehicles, ruin = tuple(self.posed(serials, share, later) if serials else ()), self._wreckage.ruin_at(time)
        return Frame(camera, self._land, self._sky, time, vehicles, effects, ruin, self.tokens(share))

    def tokens(self, share: float) -> tuple[Token, ...]:
        tokens = []
        for start, place, token in zip(self._token_starts, self._token_places, self.view.tokens, strict=True):
            if not token.kind:
                continue
            if token.holder != NOBODY and (carrier := self.view.bodies[token.holder]).serial in self.rows:
                x, y, z = self.poses(share)[token.holder, :3].tolist()
                place = x, y, z + self._battle.designs[carrier.design].deck
            elif 0 < math.dist(start, place) < _JUMP:
                place = as_vector(before + (now - before) * share for before, now in zip(start, place, strict=True))
            tokens.append(Token(TOKEN_KINDS[token.kind], token.side, place, token.radius))
        return tuple(tokens)

    def _schedule(self, traces: list[Schedule]) -> Schedule:
        """Only the cues that are new, and those that are still growing, are gone through."""
        if fresh := self.cues.cues[len(self._cued.rows) :]:
            self._cued = joined(self._cued, schedule(fresh))
        fires = [fire for serial in self.rows if (fire := self.sightings[serial].fire)]
        if not (fires or self._flights):
            return joined(self._cued, *traces)
        unfinished = CueSheet(self._land, self._seed, fires)
        for shell, bounced, path in self._flights.values():
            unfinished.flew(shell, path, bounced)
        return joined(self._cued, *traces, schedule(unfinished.cues))

    def _take_stock(self, time: float) -> None:
        """After a body has come into sight or gone from it, or has changed its looks."""
        view, battle = self.view, self._battle
        for serial, row in self.rows.items():
            body, watched = view.bodies[row], serial in self.sightings and self.sightings[serial].in_sight
            if serial not in self.sightings:
                seat = (serial - 1) % battle.seat_count
                paint, number = battle.setup.entrants[seat].paint, f"{body.side + 1}{seat % 100:02}"
                actor = Actor(vehicle=battle.vehicle_ids[body.design], paint=paint, number=number)
                self.sightings[serial] = Sighting(actor, battle.outfits[body.design].model, body, time)
            elif not watched:
                self.sightings[serial].regain(time, body)
            self.sightings[serial].note_condition(time, body, view.tables.spent_tiles[row])
            if body.status == WRECK and self.sightings[serial].lost_at == math.inf:
                self._destroy(time if watched else time - _LONG_AGO, body)
        known = set(view.tables.bodies["serial"].tolist())
        for serial, each in list(self.sightings.items()):
            each.in_sight = serial in self.rows
            if each.fire and not (each.in_sight and view.bodies[self.rows[serial]].burning):
                start, fire = each.fire
                self.cues.cues.append(Cue(start, replace(fire, lasts=time - start)))
                each.fire = None
            if serial not in known:
                del self.sightings[serial]

    def _destroy(self, time: float, body: Body) -> None:
        each, (posed,) = self.sightings[body.serial], self.posed([body.serial])
        throws, stream = body.blown_up and each.model.spec.turret, np.random.default_rng(body.serial)
        each.lose(time, ThrownTurret(posed, self._land, time + COOK_OFF, stream) if throws else None)
        stopped = posed.world_from_hull.copy()
        stopped[:2, 3] += np.array([body.vx, body.vy]) * math.hypot(body.vx, body.vy) / (2 * _SKIDS)
        burns = 3.0 if self._battle.setup.practice else _BURNS
        self.cues.destroyed(
            time, posed, bool(body.blown_up), each.thrown, replace(posed, world_from_hull=stopped), burns
        )

    def _note(self, time: float, event: Event) -> None:
        match event:
            case Fired(seat, shot, body, weapon, shell, muzzle, bore) if body in self.rows:
                self.sightings[body].shoot(time, weapon)
                self.cues.fired(
                    time, self.sightings[body].model.spec.weapons[weapon], shell, np.array(muzzle), np.array(bore)
                )
                self._flights[seat, shot] = _Flight(shell, False, [(time, muzzle)])
            case Struck(seat, shot, body, shell, hit) if body in self.rows:
                record, row = hit.record, self.rows[body]
                self._land_shell((seat, shot), (time, record.path[min(1, len(record.path) - 1)]))
                self.sightings[body].scar(time, scars_of(shell, hit))
                self.sightings[body].note_condition(time, self.view.bodies[row], self.view.tables.spent_tiles[row])
                self.cues.struck(time, shell, record)
                if record.onward:
                    self._flights[seat, shot] = _Flight(shell, record.onward.bounced, [(time, record.onward.origin)])
            case Landed(seat, shot, shell, hit):
                self._land_shell((seat, shot), (time, tuple(hit.position.tolist())))
                self.cues.landed(time, shell, hit._replace(kind="building") if hit.kind == "ball" else hit)
                if shell.caliber < _MARKS_FROM and self.cues.cues[-1].effect.kind == "scorch":
                    self.cues.cues.pop()

    def _follow_shells(self, time: float) -> None:
        for (seat, shot), flight in list(self._flights.items()):
            row = next((row for row in self.view.shells[seat] if row.flying and row.shot == shot), None)
            if row is None:
                self._land_shell((seat, shot))
            elif flight.path[-1][0] < time:
                flight.path.append((time, tuple(row.position)))

    def _land_shell(self, key: tuple[int, int], *end: tuple[float, Vector]) -> None:
        if flight := self._flights.pop(key, None):
            self.cues.flew(flight.shell, [*flight.path, *end], flight.bounced)

    def _sample(self, time: float) -> None:
        view = self.view
        for serial, row in self.rows.items():
            if not (body := view.bodies[row]).asleep:
                self.sightings[serial].sample(time, body)
            if body.burning:
                here = CueSheet(self._land, self._seed)
                here.burned([(time, self.posed([serial])[0])], 1.0, True, 1.0)
                self.sightings[serial].burn(*here.cues)
        for each in view.breaks[: view.ledger.breaks] if view.ledger.breaks > len(self._breaks) else ():
            if each.thing not in self._breaks:
                self._breaks.add(each.thing)
                self._wreckage.fell(max(each.broken_at / ticks(1), time - 3), each.thing, each.bearing)
        if self._sampled % (5 * PUFF_RATE) == 0:
            self.cues.forget(time, _MARKS)
            self._cued = Schedule()


@lean_kernel
def _read_bodies(bodies: Any, tick: int, poses: np.ndarray, noticed: np.ndarray) -> bool:
    """Fill in their rows of POSE. Gives whether any has come, gone or changed its looks since `noticed` was filled."""
    news = False
    for row in range(len(bodies)):
        b = bodies[row]
        pose = b.x, b.y, b.z, b.heading, b.pitch, b.roll, b.turret, b.gun, b.left_travel, b.right_travel
        for column in range(len(pose)):
            poses[row, column] = pose[column]
        looks = b.status, b.serial, b.burning, b.left_broken, b.right_broken, int(b.seen_at == tick)
        for column in range(len(looks)):
            news |= noticed[row, column] != looks[column]
            noticed[row, column] = looks[column]
    return news


@lean_kernel
def _interpolate(before: np.ndarray, now: np.ndarray, share: float, between: np.ndarray) -> None:
    for row in range(len(now)):
        for column in range(now.shape[1]):
            change = now[row, column] - before[row, column]
            turning = _FIRST_TURNING <= column <= _LAST_TURNING
            between[row, column] = before[row, column] + (wrapped(change) if turning else change) * share


def _clear_the_sight(effects: Effects, sight: Camera) -> None:
    """A gunner must see the shell strike. The flash keeps its own pace."""
    for row in (*effects.of_kind("muzzle"), *effects.of_kind("muzzle-brake")):
        if math.dist(row[POSITION : POSITION + 3].tolist(), sight.position) < _OWN_GUN:
            row[AGE] += (_CLEARS - 1) * max(row[AGE] - 0.06, 0.0)
