"""The read-only model of a battle: its map, its vehicles as fitted out, and its rules, compiled for the kernels."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, cast

import msgspec
import numpy as np

from geometry.build import build_model
from geometry.model import HULL_BONE, MAIN_BODY, Model
from geometry.records import Record, quick
from maps.battlefield import Battlefield, battlefield
from maps.build import build_map
from maps.model import SURFACES
from maps.routes import Going
from maps.things import Ground, Things, breakable_count
from sim.ballistics import Ballistics, ballistics, tick_seconds
from sim.gunnery import Mounting, mounting
from sim.outfit import Performance, performance
from sim.stance import Footing, footing
from specs.ammunition import Shell
from specs.battle import SKILLS, Loadout, Setup, check_setup, plain
from specs.battle_rules import battle_rules
from specs.rules import rules
from specs.vehicle import Vehicle

Work = TypeVar("Work", bound=Callable[..., Any])

_MODELS_KEPT = 24  # of about 14 MB
_model_caches: list[Any] = []


class Design(Record):
    """A vehicle as fitted out. See `Performance` for the figures that it shares."""

    mass: float  # tons
    half_width: float  # of the hull
    half_length: float
    deck: float  # the hull's height
    height: float  # of the armor
    radius: float  # about the origin, wherever the gun points
    gauge: float  # from the middle to a track
    droop: float  # how far the wheels can reach down
    power: float
    top_speed: float
    reverse_speed: float
    turn_rate: float
    resistance: float
    hit_points: float
    view_range: float
    halted_view_range: float
    concealment: float
    halted_concealment: float
    radio_range: float
    first_weapon: int  # into World.weapons and World.mountings
    weapon_count: int
    first_load: int  # into World.loads and World.ballistics
    load_count: int


class Weapon(Record):
    traverse_rate: float
    elevation_rate: float
    reload: float
    interval: float
    magazine: int
    aim_time: float
    spread: float  # meters at 100 m
    bloom: float  # factor on what movement adds to the spread
    stabilized: bool
    dual_feed: bool  # changes shell without reloading
    barrel: float  # meters from the trunnion to the muzzle


class Load(Record):
    """One kind of shell in one weapon."""

    weapon: int  # among its vehicle's
    caliber: float
    recoil: float  # m/s that its momentum would give the vehicle


class World(NamedTuple):
    """The model as kernels take it."""

    rules: Any  # one row, with every number of driving, aiming, spotting and the ball
    surfaces: np.ndarray  # (SURFACES, 2): resistance and grip
    ground: Ground
    things: Things
    going: Going
    cover: np.ndarray
    designs: Any
    feet: Footing
    weapons: Any
    mountings: Any
    loads: Any
    ballistics: Any
    skills: np.ndarray  # (SKILLS, 3): lead, patience and pace


@dataclass(frozen=True, eq=False)
class Outfit:
    """What Python needs of a design."""

    model: Model
    performance: Performance
    shells: tuple[Shell, ...]  # as Command.shell counts them
    weapons: tuple[int, ...]  # that fire each
    rounds: tuple[int, ...]


class Battle:
    def __init__(self, setup: Setup) -> None:
        check_setup(setup)
        self.setup = setup
        self.checksum = zlib.crc32(msgspec.json.encode(plain(setup)))
        self.land = build_map(setup.map, setup.map_id)
        self.field: Battlefield = battlefield(self.land, setup.map.battle)
        self.mode_rules: Any = getattr(battle_rules().modes, setup.mode)

        wanted = [(entrant.vehicle, entrant.loadout) for entrant in setup.entrants]
        wanted += [(name, Loadout()) for wave in setup.waves for name in wave]
        different = [each for index, each in enumerate(wanted) if each not in wanted[:index]]
        models = {name: model_of(setup.vehicles[name]) for name in {name for name, _ in different}}
        self.outfits = tuple(_outfit(models[name], loadout) for name, loadout in different)
        self.vehicle_ids = tuple(name for name, _ in different)
        self.shells = tuple(shell for outfit in self.outfits for shell in outfit.shells)  # as World.loads counts them
        self.seat_designs = tuple(different.index(each) for each in wanted[: len(setup.entrants)])
        self.wave_designs = tuple(tuple(different.index((name, Loadout())) for name in wave) for wave in setup.waves)

        self.sides = tuple(entrant.side for entrant in setup.entrants)
        self.teams = tuple(tuple(seat for seat, own in enumerate(self.sides) if own == side) for side in (0, 1))
        self.seat_count = len(setup.entrants)
        self.body_count = self.seat_count * (1 + self.mode_rules.wrecks)
        self.thing_count = max(breakable_count(self.land.things), 1)
        self.world = _world(self.field, self.outfits, getattr(self.mode_rules, "speed", 1.0))
        self.designs: Any = quick(self.world.designs)
        self.weapons: Any = quick(self.world.weapons)


@lru_cache(256)
def ticks(seconds: float) -> int:
    return round(seconds * rules().flight.tick_rate)


def model_of(vehicle: Vehicle) -> Model:
    """The same object for the same spec, so that a series of battles builds each vehicle once."""
    return _built(msgspec.json.encode(plain(vehicle)))


def model_cache(size: int) -> Callable[[Work], Work]:
    """An `lru_cache` that holds models, and so is emptied with them."""

    def cached(work: Work) -> Work:
        _model_caches.append(lru_cache(size)(work))
        return cast(Work, _model_caches[-1])

    return cached


def forget_models() -> None:
    _built.cache_clear()
    _empty_model_caches()


def _empty_model_caches() -> None:
    for each in _model_caches:
        each.cache_clear()


@lru_cache(_MODELS_KEPT)
def _built(encoded: bytes) -> Model:
    if _built.cache_info().currsize == _MODELS_KEPT:  # one is about to be dropped, and nothing else must hold it
        _empty_model_caches()
    return build_model(msgspec.json.decode(encoded, type=Vehicle))


def _outfit(model: Model, loadout: Loadout) -> Outfit:
    spec = model.spec
    loads = [
        (shell, number, loadout.rounds.get(name, weapon.shells[name]))
        for number, weapon in enumerate(spec.weapons)
        for name, shell in spec.shells_of(weapon).items()
    ]
    shells, weapons, rounds = zip(*loads, strict=True)
    return Outfit(model, performance(spec, loadout.equipment), shells, weapons, rounds)


def _world(field: Battlefield, outfits: tuple[Outfit, ...], speed: float) -> World:
    numbers, designs, weapons, mountings, loads, flights = battle_rules(), [], [], [], [], []  # type: ignore[var-annotated]
    for outfit in outfits:
        model, spec = outfit.model, outfit.model.spec
        designs.append(_design(outfit, speed, len(weapons), len(loads)))
        weapons += [_weapon(outfit, number) for number in range(len(spec.weapons))]
        mountings += [mounting(model, number) for number in range(len(spec.weapons))]
        for shell, weapon in zip(outfit.shells, outfit.weapons, strict=True):
            recoil = 0.0 if shell.guidance else shell.mass * shell.velocity / (1000 * spec.published.mass)
            loads.append(Load.one(weapon=weapon, caliber=shell.caliber, recoil=recoil))
            flights.append(ballistics(shell))
    skills = [numbers.skills[name] for name in SKILLS]
    return World(
        rules=_rule_row(field.land.size / 2),
        surfaces=np.array([(numbers.surfaces[name].resistance, numbers.surfaces[name].grip) for name in SURFACES]),
        ground=field.land.packed_ground,
        things=field.land.things,
        going=field.going,
        cover=field.cover,
        designs=Design.stack(designs),
        feet=footing([outfit.model.rig.gear for outfit in outfits]),
        weapons=Weapon.stack(weapons),
        mountings=Mounting.stack(mountings),
        loads=Load.stack(loads),
        ballistics=Ballistics.stack(flights),
        skills=np.array([(skill.lead, skill.patience, skill.pace) for skill in skills]),
    )


def _rule_row(half_size: float) -> np.ndarray:
    numbers = battle_rules()
    values = {"gravity": rules().flight.gravity, "seconds": tick_seconds(), "half_size": half_size}
    for section in (numbers.driving, numbers.aiming, numbers.spotting, numbers.ball):
        values |= plain(section)
    return np.array([tuple(values.values())], _float_fields(tuple(values)))


@lru_cache
def _float_fields(names: tuple[str, ...]) -> np.dtype:
    """Always the same object: numba knows a dtype that it has met by its address."""
    return np.dtype((np.record, [(name, float) for name in names]))


def _design(outfit: Outfit, speed: float, first_weapon: int, first_load: int) -> Design:
    model, figures, numbers = outfit.model, outfit.performance, battle_rules()
    mesh, gear = model.hit_mesh, model.rig.gear
    hull = np.abs(mesh.corners[mesh.bones == HULL_BONE]).max(axis=(0, 1))
    armor = mesh.corners[mesh.bodies == MAIN_BODY][..., 2]
    # Whatever a file says of its engine, a vehicle can reach its own top speed on a road.
    needed = 1.2 * figures.top_speed * numbers.surfaces["road"].resistance * rules().flight.gravity
    own = {
        "mass": model.spec.published.mass,
        "half_width": hull[0],
        "half_length": hull[1],
        "deck": armor[mesh.bones[mesh.bodies == MAIN_BODY] == HULL_BONE].max(),
        "height": armor.max(),
        "radius": np.linalg.norm(mesh.corners - model.rig.ring, axis=2).max() + np.linalg.norm(model.rig.ring),
        "gauge": gear.track_x,
        "droop": -gear.travel[0],
        "power": speed * max(figures.power * numbers.driving.power_factor, needed),
        "top_speed": speed * figures.top_speed,
        "reverse_speed": speed * figures.reverse_speed,
        "turn_rate": speed * figures.turn_rate,
        "first_weapon": first_weapon,
        "weapon_count": len(model.spec.weapons),
        "first_load": first_load,
        "load_count": len(outfit.shells),
    }
    return Design.one(**figures._asdict() | own)


def _weapon(outfit: Outfit, number: int) -> Weapon:
    spec, figures, rig = outfit.model.spec, outfit.performance, outfit.model.rig
    weapon = spec.weapons[number]
    return Weapon.one(
        traverse_rate=figures.traverse * (spec.turret.rate if spec.turret else 0.0),
        elevation_rate=spec.mounts[spec.mount_of(weapon)].rate,
        reload=figures.reload * weapon.reload,
        interval=weapon.interval,
        magazine=weapon.magazine,
        aim_time=figures.aim_time * weapon.aim_time,
        spread=figures.spread * weapon.spread,
        bloom=figures.bloom * (battle_rules().aiming.stabilizer if weapon.stabilized else 1.0),
        stabilized=weapon.stabilized,
        dual_feed=weapon.kind == "autocannon",
        barrel=max(rig.weapons[number].muzzle[1] - rig.mounts[rig.weapons[number].mount].trunnion[1], 0.0),
    )
