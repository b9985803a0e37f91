"""A replay as a story: its recorded poses, shots and breakages, with the effects that they set off."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any

import numpy as np

from geometry.model import Model
from maps.build import build_map
from maps.model import MapHit
from sim.battle import model_of
from sim.stance import Stance, hold
from sim.tables import TOKEN_KINDS
from specs.scene import Actor
from timelines import harm
from timelines.cues import CueSheet
from timelines.drive import Drive
from timelines.frame import Token, as_vector
from timelines.performer import Cast, Performer
from timelines.replays import file
from timelines.replays.file import Flight, Life, Replay, rows_of
from timelines.results import fitted_record
from timelines.story import Hit, Shot, Story
from timelines.wreckage import Wreckage

_BURNS = 75.0  # seconds, for a wreck
_COASTS = 2.0  # seconds after which a wreck has surely stopped
_JUMP = 10.0  # meters between two samples, past which a token was moved and did not travel


class RecordedDrive(Drive):
    def __init__(self, times: np.ndarray, points: np.ndarray, headings: np.ndarray, covered: np.ndarray) -> None:
        self.times, self.points, self.covered = times, points, covered
        self.headings = np.unwrap(headings, period=360)
        self.speeds = np.gradient(self.covered, times)
        self.accelerations = np.gradient(self.speeds, times).clip(-8, 8)

    def position(self, time: float) -> tuple[float, float]:
        return self.read(self.points[:, 0], time), self.read(self.points[:, 1], time)

    def heading(self, time: float) -> float:
        return self.read(self.headings, time)

    def read(self, table: np.ndarray, time: float) -> float:
        later = min(max(int(self.times.searchsorted(time)), 1), len(table) - 1)
        start, end = self.times.item(later - 1), self.times.item(later)
        share = min(max((time - start) / (end - start), 0.0), 1.0)
        return table.item(later - 1) + (table.item(later) - table.item(later - 1)) * share


class Combatant(Performer):
    """One life of a replay. Its poses are recorded, where a scene's actor has keys."""

    def __init__(self, name: str, life: Life, model: Model, rate: int, paint: str | None = None) -> None:
        poses = rows_of(life.poses, file.POSE_WIDTH)
        poses = np.vstack([poses, poses[-1] + np.eye(file.POSE_WIDTH)[file.TICK]])
        # A long battle has millions of rows, so no column is kept twice, nor wider than it need be.
        self._body = poses[:, [file.Z, file.PITCH, file.ROLL]].T.astype(np.float32)
        actor = Actor(vehicle=life.vehicle, paint=paint, number=f"{life.side + 1}{life.seat % 100:02}")
        times, points = poses[:, file.TICK] / rate, poses[:, file.X : file.Z].copy()
        drive = RecordedDrive(times, points, poses[:, file.HEADING], poses[:, file.COVERED].copy())
        super().__init__(name, actor, model, drive)
        self.side = life.side
        self.turret = self._channel(np.unwrap(poses[:, file.TURRET], period=360))
        self.gun = self._channel(poses[:, file.GUN].astype(np.float32))
        self.born, self.gone = life.born / rate, math.inf if life.gone is None else life.gone / rate
        self.conditions += [(tick / rate, condition) for tick, condition in life.conditions]
        self.stopped_at = self.lost_at = next((time for time, each in self.conditions if each.loss), math.inf)

    @property
    def rests_at(self) -> float:
        return min(self.lost_at + _COASTS, float(self.drive.times[-1]))

    def drive_time(self, time: float) -> float:
        return time

    def pose(self, time: float) -> tuple[float, ...]:
        """A row for `sim.stance.hold`."""
        z, pitch, roll = (self.drive.read(table, time) for table in self._body)
        return *self.position(time), z, self.heading(time), pitch, roll

    def _channel(self, table: np.ndarray) -> Any:
        return partial(self.drive.read, table)


class _RecordedCast(Cast):
    performers: tuple[Combatant, ...]
    staged = False

    def stances(self, numbers: Sequence[int], time: float) -> Stance:
        poses = np.reshape([self.performers[number].pose(time) for number in numbers], (-1, 6))
        return hold(self.land, self._footing.of(numbers), poses)


def recorded_story(replay: Replay) -> Story:
    """An actor's name is its vehicle's id and the number of its life, such as `t-72b-3`."""
    setup, rate = replay.setup, replay.tick_rate
    land, end = build_map(setup.map, setup.map_id), replay.ticks / rate
    models = {name: model_of(vehicle) for name, vehicle in setup.vehicles.items()}
    paints = {(seat, entrant.vehicle): entrant.paint for seat, entrant in enumerate(setup.entrants)}
    combatants = [
        Combatant(f"{life.vehicle}-{number}", life, models[life.vehicle], rate, paints.get((life.seat, life.vehicle)))
        for number, life in enumerate(replay.lives)
    ]
    cast = _RecordedCast(combatants, land)
    cues = CueSheet(land, setup.seed)
    shots = [_fly(replay, flight, cast, cues) for flight in replay.flights]
    for number in range(len(cast.performers)):
        _burn(cast, cues, number, end)
    wreckage = Wreckage(land, cues)
    for each in replay.breakages:
        wreckage.fell(each.tick / rate, wreckage.thing_at(each.x, each.y, each.tree), each.bearing)
    tokens = [rows_of(places, file.TOKEN_WIDTH) for places in replay.tokens]
    entrants = (setup.entrants[life.seat] for life in replay.lives)
    players = {each.name: entrant.name for each, entrant in zip(combatants, entrants, strict=True) if not entrant.skill}
    return Story(cast, cues, wreckage, setup.seed, shots, end, partial(_tokens_at, tokens, rate), players=players)


def _tokens_at(tables: list[np.ndarray], rate: int, time: float) -> tuple[Token, ...]:
    tokens = []
    for rows in tables:
        index = max(int(rows[:, file.TICK].searchsorted(time * rate, "right")) - 1, 0)
        row, later = rows[index], rows[min(index + 1, len(rows) - 1)]
        place = row[file.X : file.KIND]
        if 0 < math.dist(place, later[file.X : file.KIND]) < _JUMP:
            place = place + (later - row)[file.X : file.KIND] * (time * rate - row[0]) / (later - row)[0]
        if 0 < row[file.KIND] < len(TOKEN_KINDS):
            kind, radius = TOKEN_KINDS[int(row[file.KIND])], float(row[file.RADIUS])
            tokens.append(Token(kind, int(row[file.SIDE]), as_vector(place), radius))
    return tuple(tokens)


def _fly(replay: Replay, flight: Flight, cast: Cast, cues: CueSheet) -> Shot:
    shooter, shell, bounced = cast.performers[flight.life], replay.shells[flight.shell], False
    tick, muzzle = flight.stretches[0].path[0]
    shot, weapon = Shot(tick / replay.tick_rate, shooter.name, None, shell), shooter.model.spec.weapons[flight.weapon]
    shooter.fired[flight.weapon].append(shot.time)
    cues.fired(shot.time, weapon, shell, np.array(muzzle), np.array(flight.bore))
    for stretch in flight.stretches:
        path = [(tick / replay.tick_rate, point) for tick, point in stretch.path]
        time, end = path[-1]
        cues.flew(shell, path, bounced)
        shot.times += [moment for moment, _ in path]
        shot.path += [point for _, point in path]
        if strike := stretch.strike:
            struck, onward = cast.performers[strike.life], strike.record.onward
            shot.hits.append(Hit(time, struck.name, fitted_record(strike.record, struck.model)))
            shot.target, bounced = shot.target or struck.name, bounced or bool(onward and onward.bounced)
            struck.scar(time, strike.scars)
            cues.struck(time, shell, strike.record)
        elif landing := stretch.landing:
            shot.landed_on, kind = landing.kind, "building" if landing.kind == "ball" else landing.kind
            cues.landed(time, shell, MapHit(1.0, np.array(end), np.array(landing.normal), kind))
    return shot


def _burn(cast: Cast, cues: CueSheet, number: int, last: float) -> None:
    each = cast.performers[number]
    spans = [(next(run)[0], alight) for alight, run in groupby(each.conditions, lambda entry: entry[1].burning)]
    for (start, alight), (end, _) in zip(spans, [*spans[1:], (last + _BURNS, False)], strict=True):
        if alight and (end := min(end, each.lost_at)) > start:
            harm.carry_fire(cast, cues, number, start, end)
    if each.lost_at < math.inf:
        burns = max(min(_BURNS, each.gone - each.lost_at - 5), 1.0)
        harm.wreck(cast, cues, number, each.lost_at, np.random.default_rng(number), burns)
