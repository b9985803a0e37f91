"""Flies a scene's shell through the sim, among actors that move."""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np

from geometry.transforms import apply
from maps.model import MapHit
from sim.ballistics import tick_seconds
from sim.flight import Projectile, VehicleHit, fly
from sim.ratings import shell_damage, splash_radius, striking_caliber
from sim.shots import near_miss
from sim.target import Target
from specs.ammunition import Shell
from specs.battle_rules import battle_rules
from timelines.frame import Scar, Vector, as_vector
from timelines.laying import Order, aim_point
from timelines.performer import Cast
from timelines.results import Landing, Leg, Strike
from timelines.wreckage import Wreckage

_KEPT_TICKS = 4  # one point of a path in so many is kept
_KEPT_FAR_OFF = 160  # and, once it is far beyond the map, where a ricochet may fly for half a minute


def scars_of(shell: Shell, hit: VehicleHit) -> list[Scar]:
    scars, radius = [], max(striking_caliber(shell), shell.caliber / 2) / 1000
    for layer in hit.record.layers:
        if layer.kind in ("main", "spaced"):
            point = as_vector(apply(np.linalg.inv(hit.target.frames[layer.frame]), np.array(layer.point)))
            scars.append(Scar(layer.frame, point, radius, layer.result not in ("ricochet", "stopped")))
    return scars


def flown(cast: Cast, wreckage: Wreckage, order: Order, projectile: Projectile) -> Iterator[float | Leg]:
    """The time at which each tick starts, so that other things can happen meanwhile, and each leg as it ends."""
    shell, fired = order.shell, order.event.time
    path = [(fired, as_vector(projectile.position))]
    while projectile.flying:
        now, bounced = fired + projectile.age, projectile.bounced
        yield now
        aim = aim_point(cast, order, now) if shell.guidance else None
        velocity = projectile.velocity
        hit = fly(projectile, cast.land, partial(_near, cast, time=now, but=projectile.leaving), aim, wreckage.broken)
        now, place = float(fired + projectile.age), as_vector(projectile.position)
        path.append((now, hit.record.path[1] if isinstance(hit, VehicleHit) else place))
        if hit or not projectile.flying:
            leg, path = Leg(_thinned(path, cast.land.size), bounced), [(now, place)]
            if isinstance(hit, VehicleHit):
                name = cast.performers[hit.vehicle].name
                leg.strike = Strike(name, hit.record, scars_of(shell, hit), as_vector(velocity * shell.mass))
            elif hit:
                leg.landing = _landing(cast, wreckage, now, projectile, hit)
            yield leg


def _thinned(path: list[tuple[float, Vector]], map_size: float) -> list[tuple[float, Vector]]:
    muzzle_height = path[0][1][2]

    def kept(tick: int, point: Vector) -> bool:
        near = math.dist(point, (0, 0, muzzle_height)) < 0.75 * map_size  # which holds the map's corners
        return tick % (_KEPT_TICKS if near or tick < _KEPT_FAR_OFF else _KEPT_FAR_OFF) == 0

    return [*(entry for tick, entry in enumerate(path[:-1]) if kept(tick, entry[1])), path[-1]]


def _landing(cast: Cast, wreckage: Wreckage, time: float, projectile: Projectile, hit: MapHit) -> Landing:
    shell, rules = projectile.shell, battle_rules().things
    landing = Landing(as_vector(hit.normal), hit.kind, math.degrees(math.atan2(*projectile.velocity[:2])))
    if 0 <= hit.thing < len(wreckage.broken):
        row = cast.land.things.rows[hit.thing]
        landing.thing = float(row["x"]), float(row["y"]), bool(row["tree"] >= 0)
        landing.harm = float(shell_damage(shell) * (rules.blast if shell.family == "he" else rules.shot))
        landing.breaks = wreckage.would_break(hit.thing, landing.harm)
    if radius := splash_radius(shell):
        burst = hit.position + hit.normal * 0.05
        for number, target in _near(cast, burst, burst, time, radius):
            landing.splashed.append(
                (cast.performers[number].name, near_miss(target, shell, burst, projectile.rolls)[0])
            )
    return landing


def _near(
    cast: Cast, start: np.ndarray, end: np.ndarray, time: float, reach: float = 0.0, but: int = -1
) -> Iterator[tuple[int, Target]]:
    """The vehicles close to a tick's segment, each posed for the moment at which the shell passes it."""
    span = (end - start)[:2]
    # Most ticks are far from where most actors ever go.
    low, high = np.minimum(start, end)[:2] - reach, np.maximum(start, end)[:2] + reach
    (x, y), far = start[:2].tolist(), math.hypot(*span) + reach + 2
    for number in np.flatnonzero(((cast.ranges[:, 0] < high) & (cast.ranges[:, 1] > low)).all(axis=1)).tolist():
        performer = cast.performers[number]
        if number == but or math.dist(place := performer.position(time), (x, y)) > performer.radius + far:
            continue
        offset = place - start[:2]
        share = min(max(float(offset @ span / (span @ span + 1e-12)), 0.0), 1.0)
        if math.hypot(*(offset - share * span)) < performer.radius + reach + 1:
            posed = cast.posed(number, time + share * tick_seconds())
            yield number, Target(posed.model, posed.articulation, posed.world_from_hull, performer.conditions[-1][1])
