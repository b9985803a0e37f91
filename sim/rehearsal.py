"""Calls each kernel that a battle needs, so that loading or compiling it does not hold up a tick."""

from weakref import WeakSet

import numpy as np

from geometry.rays import ray_index
from sim.battle import Battle
from sim.bots.gunner import judge
from sim.bots.senses import find_cover
from sim.collisions import harm_thing
from sim.damage import draw_rolls
from sim.flight import Projectile, fly
from sim.impacts import target_of
from sim.step import begin, step
from sim.view import Viewer
from sim.weapons import jolt
from specs.battle_rules import battle_rules

_TICKS = 31  # by when every bot has thought
_rehearsed: WeakSet[object] = WeakSet()


def rehearse(battle: Battle) -> None:
    """It plays on a state of its own, and changes nothing about the battle."""
    for outfit in battle.outfits:
        ray_index(outfit.model)
    if battle.land in _rehearsed:
        return
    _rehearsed.add(battle.land)
    state, seat = begin(battle), battle.teams[0][0]
    for _ in range(_TICKS):
        step(battle, state)
    body = state.bodies[seat]
    judge(battle, state, seat, seat, battle_rules().skills["hard"])
    find_cover(battle.world, state.tables, seat, seat, False)
    harm_thing(battle.land.things.rows, state.tables, 0, 0.0, 0.0, -1)
    jolt(battle.world.rules[0], state.tables.bodies[seat], 0.0, 0.0)
    above, down = np.array([body.x, body.y, body.z + 5]), np.array([0.0, 0.0, -900.0])
    shot = Projectile(battle.shells[0], draw_rolls(np.random.default_rng(0)), above, down, -1)
    (viewer := Viewer(battle, body.side)).view(state)
    viewer.sees(state, above)
    fly(shot, battle.land, lambda *_: [(seat, target_of(battle, body))], None, state.tables.broken)
