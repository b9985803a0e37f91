"""The replay file: gzipped MessagePack that holds what happened, and the specs needed to show it. It holds no code.

Times are ticks. Nothing in it is worked out again by the rules, so it plays the same after they or the vehicles change.
"""

import gzip
import zlib
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np
from msgspec import Meta, Struct

from sim.damage import Condition
from sim.shots import ShotRecord
from specs.ammunition import Shell
from specs.battle import Setup, check_setup, plain
from specs.errors import InputError
from timelines.frame import Scar, Vector

FORMAT = 1
MAX_BYTES = 200_000_000  # unpacked; twenty minutes of eighty vehicles take about 100 MB
MAX_TICKS = 1_000_000

Tick = Annotated[int, Meta(ge=0, le=MAX_TICKS)]
Index = Annotated[int, Meta(ge=0)]

# Columns of a life's poses, and of a token's places.
TICK, X, Y, Z, HEADING, PITCH, ROLL, TURRET, GUN, COVERED, POSE_WIDTH = range(11)
KIND, SIDE, RADIUS, TOKEN_WIDTH = range(4, 8)


class Life(Struct):
    """One vehicle from entering the battle, and then its wreck."""

    seat: Index
    side: Index
    vehicle: str
    born: Tick
    gone: Tick | None = None  # when its wreck was cleared away
    killer: int | None = None  # a seat
    poses: bytes = b""  # little-endian float32 rows, in time order
    conditions: list[tuple[Tick, Condition]] = msgspec.field(default_factory=list)


class Strike(Struct):
    life: Index
    record: ShotRecord
    scars: list[Scar]


class Landing(Struct):
    normal: Vector
    kind: str


class Stretch(Struct):
    """An unbroken part of a shell's flight, and what ended it."""

    path: Annotated[list[tuple[Tick, Vector]], Meta(min_length=1)]
    strike: Strike | None = None
    landing: Landing | None = None


class Flight(Struct):
    life: Index
    weapon: Index
    shell: Index  # into Replay.shells
    bore: Vector
    stretches: Annotated[list[Stretch], Meta(min_length=1)]


class Breakage(Struct):
    """Known by its place, which outlasts a change in how maps are compiled."""

    tick: Tick
    tree: bool
    x: float
    y: float
    bearing: float


class Replay(Struct):
    format: int
    setup: Setup
    tick_rate: Annotated[int, Meta(ge=1, le=1000)]
    ticks: Tick
    winner: int | None
    shells: list[Shell]
    lives: Annotated[list[Life], Meta(min_length=1)]
    flights: list[Flight]
    breakages: list[Breakage]
    plays: list[tuple[Tick, str, int, int]]  # as sim.events.Played
    scores: list[tuple[Tick, int, int]]
    tokens: list[bytes]  # for each, rows as for poses


class _Header(Struct):
    format: int


def rows_of(packed: bytes, width: int) -> np.ndarray:
    return np.frombuffer(packed, "<f4").reshape(-1, width).astype(float)


def write_replay(path: Path, replay: Replay) -> None:
    path.write_bytes(encode_replay(replay))


def encode_replay(replay: Replay) -> bytes:
    def number(value: Any) -> Any:
        return value.item()  # numpy's scalars are all that msgspec does not know here

    document = msgspec.structs.asdict(replay) | {"setup": plain(replay.setup), "shells": plain(replay.shells)}
    return gzip.compress(msgspec.msgpack.encode(document, enc_hook=number), 6, mtime=0)


def read_replay(path: Path) -> Replay:
    try:
        with gzip.open(path) as file:
            packed = file.read(MAX_BYTES + 1)
        if len(packed) > MAX_BYTES:
            raise InputError(f"{path}: this replay unpacks to more than the limit of {MAX_BYTES:,} bytes")
        if (version := msgspec.msgpack.decode(packed, type=_Header).format) > FORMAT:
            raise InputError(
                f"{path}: format {version} is newer than this program, which reads {FORMAT}; upgrade Hulldown"
            )
        replay = msgspec.msgpack.decode(packed, type=Replay)
        check_setup(replay.setup)
        _check_references(replay)
    except InputError:
        raise
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, LookupError, RecursionError) as error:
        message = f"this is not a whole Hulldown replay ({error}); `hulldown battle --record` writes one"
        raise InputError(f"{path}: {message}") from None
    except OSError as error:
        raise InputError(f"cannot read the replay '{path}': {error.strerror}") from None
    return replay


def _check_references(replay: Replay) -> None:
    poses = (rows_of(life.poses, POSE_WIDTH) for life in replay.lives)
    tables = chain(poses, (rows_of(places, TOKEN_WIDTH) for places in replay.tokens))
    if not all(len(rows) and np.abs(rows).max() < 1e7 and (np.diff(rows[:, TICK]) > 0).all() for rows in tables):
        raise ValueError("its poses are missing, out of order or out of range")
    weapons = [len(replay.setup.vehicles[life.vehicle].weapons) for life in replay.lives]
    for flight in replay.flights:
        struck = [stretch.strike.life for stretch in flight.stretches if stretch.strike]
        if (
            flight.weapon >= weapons[flight.life]
            or flight.shell >= len(replay.shells)
            or max([0, *struck]) >= len(weapons)
        ):
            raise ValueError("a shot names a weapon, a shell or a vehicle that it does not hold")
