"""All that the HUD shows of one frame, as a value that no later tick changes."""

from dataclasses import dataclass
from types import SimpleNamespace

import numpy as np

from sim.battle import Battle
from sim.state import State
from sim.tables import ALIVE, Body, Vitals
from skirmish.aiming import GunMark
from skirmish.journal import Blow, Entry, Kill

_SHOWN = ("match", "seats", "tokens", "bodies", "vitals", "loaders", "rounds", "tallies")


@dataclass(frozen=True, eq=False)
class Readout:
    battle: Battle
    view: State  # the side's; only the rows in _SHOWN are kept
    seat: int
    time: float
    poses: np.ndarray  # a row of motion.POSE for each body
    followed: int  # the row that the camera is on, or -1
    bearing: float  # of the camera
    power: int  # of the sight; 0 for the chase camera
    shell: int
    mark: GunMark | None
    shots: tuple[Entry, ...]
    calls: tuple[Entry, ...]
    kills: tuple[Kill, ...]
    blows: tuple[Blow, ...]
    verdict: Entry | None
    loss: str
    countdown: float
    x_ray: tuple[str, str, str] | None  # its kicker, title and detail, while one is shown
    hint: str
    large_map: bool
    onlooker: bool = False  # has no vehicle, and `seat` only chooses the colors

    def __post_init__(self) -> None:
        """The view's memory is soon used for a later tick."""
        tables = {name: getattr(self.view, name) for name in _SHOWN}
        copies = {name: type(rows).from_buffer_copy(rows) for name, rows in tables.items()}
        object.__setattr__(self, "view", SimpleNamespace(**copies))

    @property
    def own(self) -> int | None:
        """The seat to highlight."""
        return None if self.onlooker else self.seat

    @property
    def side(self) -> int:
        return self.battle.sides[self.seat]

    @property
    def body(self) -> Body:
        return self.view.bodies[self.seat]

    @property
    def vitals(self) -> Vitals:
        return self.view.vitals[self.seat]

    @property
    def alive(self) -> bool:
        return not self.onlooker and self.body.status == ALIVE

    @property
    def spotted(self) -> bool:
        return self.alive and not self.battle.setup.practice and self.vitals.spotted_until > self.view.match.tick

    def in_sight(self, row: int) -> bool:
        body = self.view.bodies[row]
        return body.status == ALIVE and body.seen_at == self.view.match.tick
