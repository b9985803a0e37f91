"""Plays snapshots back a little late, as a view for every tick: what moves lies between the two that are nearest."""

from collections import deque

import numpy as np

from netplay.client.receiver import Receiver, Sample, note_breaks
from netplay.codec import ProtocolError
from netplay.reports import event_of
from sim.battle import Battle
from sim.events import Event
from sim.state import State
from sim.tables import ABSENT, ALIVE
from timelines.replays.motion import POSE

_TURNING = np.isin(POSE, ("heading", "turret"))
_JUMP = 20.0  # meters between two snapshots, past which a token was moved and did not travel


def pose_cells(state: State) -> np.ndarray:
    return np.concatenate([state.cells("bodies", name) for name in POSE], axis=-1)


def short_way(change: np.ndarray) -> np.ndarray:
    """Of rows of POSE."""
    return np.where(_TURNING, (change + 180) % 360 - 180, change)


class Replica:
    def __init__(self, battle: Battle, receiver: Receiver, remembers: bool) -> None:
        """One that `remembers` keeps each enemy where it was last seen."""
        self._battle, self._receiver, self._remembers = battle, receiver, remembers
        self.coming: deque[Sample] = deque()
        self.current: Sample | None = None
        self._views, self._ahead = [State(battle), State(battle)], State(battle)
        ahead = self._ahead
        self._poses, self._shells = pose_cells(ahead), ahead.cells("shells", "position")
        self._tokens = np.concatenate([ahead.cells("tokens", name) for name in "xyz"], axis=-1)
        self._moves: tuple[np.ndarray, np.ndarray, int] | None = None  # cells, their changes, and over how many ticks
        self._last_seen = ahead.tables.bodies[: battle.seat_count].copy()

    def at(self, beat: int) -> tuple[State, list[Event]]:
        """Beats never go back. The call after next reuses the view."""
        events: list[Event] = []
        while self.coming and (self.current is None or self.coming[0].snapshot.beat <= beat):
            self.current, self._moves = self.coming.popleft(), None
            events += self._pass(self.current)
        assert self.current
        self._views.reverse()
        view, since = self._views[0], max(beat - self.current.snapshot.beat, 0)
        self._receiver.restore(self.current, view)
        if since and self.coming:
            cells, changes, ticks = self._moves = self._moves or self._moves_to(view, self.coming[0])
            view.words.view(float)[cells] += changes * (since / ticks)
        if not view.match.ending:
            starts = self.current.snapshot.starts
            view.match.tick += since if starts is None else max(beat - starts, 0) * bool(starts)
        self._remember(view)
        return view, events

    def hold(self) -> None:
        """The last view was not used, so the one before it must last."""
        self._views.reverse()

    def _pass(self, sample: Sample) -> list[Event]:
        for view in self._views:
            note_breaks(sample.snapshot, view)
        try:
            return [event_of(self._battle, report) for report in sample.snapshot.reports]
        except LookupError:
            raise ProtocolError("an event names what this battle does not have") from None

    def _moves_to(self, view: State, sample: Sample) -> tuple[np.ndarray, np.ndarray, int]:
        assert self.current
        self._receiver.restore(sample, self._ahead)
        now, then = view.tables, self._ahead.tables
        here, there = view.words.view(float), self._ahead.words.view(float)

        def same(table: str, *names: str) -> np.ndarray:
            rows, later = getattr(now, table), getattr(then, table)
            return np.logical_and.reduce([rows[names[0]] != 0, *(rows[name] == later[name] for name in names)])

        poses, tokens = self._poses[same("bodies", "status", "serial")], self._tokens[same("tokens", "kind")]
        tokens = tokens[np.abs(there[tokens] - here[tokens]).max(axis=1, initial=0) < _JUMP]
        points = np.concatenate([tokens, self._shells[same("shells", "flying", "shot", "bounced")]]).ravel()
        changes = short_way(there[poses] - here[poses]).ravel(), there[points] - here[points]
        ticks = sample.snapshot.beat - self.current.snapshot.beat
        return np.concatenate([poses.ravel(), points]), np.concatenate(changes), ticks

    def _remember(self, view: State) -> None:
        bodies, seats, count = view.tables.bodies, view.tables.seats, self._battle.seat_count
        absent = bodies["status"] == ABSENT
        bodies["seen_at"] = np.where(absent, 0, view.match.tick)
        if self._remembers:
            last, rows = self._last_seen, bodies[:count].view(np.int64).reshape(count, -1)
            same_life = (last["serial"] - 1) // count == seats["lives"] - 1
            lost = absent[:count] & (last["status"] == ALIVE) & same_life & (seats["alive"] != 0)
            words = last.view(np.int64).reshape(count, -1)
            rows[lost] = words[lost]
            words[:] = rows
