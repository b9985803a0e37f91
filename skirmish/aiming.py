"""What the player looks at, and where the gun would put a shell."""

import math
from typing import Any, NamedTuple

import numpy as np

from geometry.kernels import lean_kernel
from geometry.vectors import Triple, axes_of, length, minus, moved, nearest_share, scaled
from maps.rays import cast
from maps.things import Ground, Things
from sim.ballistics import nearest_pass
from sim.battle import Battle
from sim.gunnery import posed_muzzle
from sim.impacts import target_of
from sim.shots import penetration_chances
from sim.target import Target
from specs.battle_rules import battle_rules
from timelines.live.witness import Witness

_ASSIST_CONE = 4.0  # degrees


class Spot(NamedTuple):
    distance: float
    row: int = -1  # of the body that is there
    target: Target | None = None


class GunMark(NamedTuple):
    point: Triple
    distance: float
    spread: float  # meters of radius there
    chance: float | None  # to penetrate; None with no enemy there
    ricochet: bool


def first_along(battle: Battle, witness: Witness, own: int, start: Triple, way: Triple, reach: float) -> Spot:
    """The nearest of the map and of the vehicles in sight, but for the row `own`. `way` is of unit length."""
    world, tables, entries = battle.world, witness.view.tables, np.empty(battle.body_count)
    line = start, way, float(reach)
    found = Spot(_follow(world.ground, world.things, tables.broken, tables.bodies, world.designs, *line, entries))
    entered_at = entries.tolist()
    for row in witness.rows.values():
        if entered_at[row] < found.distance and row != own:
            target = _target(battle, witness, row)
            distance, *_ = next(target.along(start, way), (math.inf,))
            if distance < found.distance:
                found = Spot(distance, row, target)
    return found


@lean_kernel
def _follow(
    ground: Ground,
    things: Things,
    broken: np.ndarray,
    bodies: Any,
    designs: Any,
    start: Triple,
    way: Triple,
    reach: float,
    entries: np.ndarray,
) -> float:
    """Gives the meters to the map, and fills in those before which the line cannot meet each body."""
    reach *= cast(ground, things, broken, start, moved(start, way, reach), 0.0, 0.0)[0]
    for row in range(len(bodies)):
        share, gap = nearest_share(start, scaled(way, reach), (bodies[row].x, bodies[row].y, bodies[row].z))
        radius = designs[bodies[row].design].radius
        entries[row] = share * reach - radius if gap < radius else math.inf
    return reach


def _target(battle: Battle, witness: Witness, row: int) -> Target:
    """Posing one takes longer than the ray, so it is kept for as long as the body stands as it did."""
    body = witness.view.bodies[row]
    sighting, pose = witness.sightings[body.serial], witness.poses(1.0)[row].tobytes()
    if sighting.target is None or sighting.target[0] != pose:
        sighting.target = pose, target_of(battle, body, sighting.conditions[-1][1])
    return sighting.target[1]


def range_along(battle: Battle, witness: Witness, seat: int, pivot: Triple, forward: Triple) -> float:
    """The meters to what the player looks at."""
    return first_along(battle, witness, seat, pivot, forward, battle_rules().aiming.farthest_aim).distance


def gun_mark(battle: Battle, witness: Witness, seat: int, pose: np.ndarray, recent: GunMark | None = None) -> GunMark:
    """`pose` is the seat's row of `motion.POSE`. It is traced from the muzzle, so cover before the gun shows.

    Given a `recent` one, it follows the gun, and is taken to meet what that did.
    """
    view = witness.view
    body, vitals = view.bodies[seat], view.vitals[seat]
    outfit, design = battle.outfits[body.design], battle.designs[body.design]
    number = outfit.weapons[vitals.shell]
    loader, weapon = view.loaders[seat][number], design.first_weapon + number
    load = loader.shell if loader.loaded else vitals.shell
    gun = battle.world.mountings, weapon, battle.world.ballistics, design.first_load + load
    start, way, flown = _line_of_fire(*gun, tuple(pose.tolist()[:8]), tuple(vitals.aim[:]), view.match.tick > 0)
    distance, row, target = (
        Spot(recent.distance) if recent else first_along(battle, witness, seat, start, way, flown + 8)
    )
    point = start[0] + way[0] * distance, start[1] + way[1] * distance, start[2] + way[2] * distance
    spread = battle.weapons[weapon].spread * vitals.spread * vitals.bloom * distance / 100
    if recent:
        return GunMark(point, distance, spread, recent.chance, recent.ricochet)
    if target is None or row >= battle.seat_count or view.bodies[row].side == body.side:
        return GunMark(point, distance, spread, None, False)
    chances = penetration_chances(target, outfit.shells[load], [start], [way], distance)
    return GunMark(point, distance, spread, chances.chance.item(), chances.ricochet.item())


@lean_kernel
def _line_of_fire(
    mountings: Any, weapon: int, ballistics: Any, load: int, pose: tuple, aim: Triple, aimed: bool
) -> tuple[Triple, Triple, float]:
    """The muzzle, and the way and the meters from it to where its shell is when it has come as far as the aim."""
    x, y, z, heading, pitch, roll, turret, gun = pose
    muzzle, bore = posed_muzzle(mountings[weapon], (x, y, z), axes_of(heading, pitch, roll), turret, gun)
    level = moved(muzzle, bore, max(length(minus(aim, muzzle)), 10.0) if aimed else 200.0)
    span = minus(nearest_pass(ballistics[load], muzzle, bore, level)[0], muzzle)
    return muzzle, scaled(span, 1 / length(span)), length(span)


def assist(battle: Battle, witness: Witness, seat: int, pivot: Triple, forward: Triple) -> np.ndarray | None:
    """For thumbs and sticks: the way to the enemy in plain sight that is nearest to the line, if one is near."""
    view, best, least = witness.view, None, math.cos(math.radians(_ASSIST_CONE))
    for row in witness.rows.values():
        if row < battle.seat_count and (body := view.bodies[row]).side != battle.sides[seat]:
            middle = np.array([body.x, body.y, body.z + 0.6 * battle.designs[body.design].height])
            way = (middle - pivot) / math.dist(middle, pivot)
            if way @ forward > least and not battle.land.first_hit(pivot, middle, view.tables.broken):
                best, least = way, way @ forward
    return best
