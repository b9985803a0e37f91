"""Where the bodies and tokens of a battle were. A sample is only copied; many are sorted out at once."""

from collections import defaultdict

import numpy as np

from sim.battle import Battle
from sim.state import State
from sim.tables import NOBODY

POSE = "x", "y", "z", "heading", "pitch", "roll", "turret", "gun", "left_travel", "right_travel"

_BATCH = 256  # samples
_OF_A_BODY = "status", "serial", "design", *POSE
_OF_A_TOKEN = "kind", "side", "holder", "x", "y", "z", "radius"


class Motion:
    def __init__(self, battle: Battle) -> None:
        state, self._decks = State(battle), np.array([design.deck for design in battle.designs])
        bodies, tokens = (
            np.hstack([state.cells(table, field) for field in fields])
            for table, fields in (("bodies", _OF_A_BODY), ("tokens", _OF_A_TOKEN))
        )
        self._cells, self._body_words = np.append(bodies, tokens), bodies.size
        self._words, self._ticks = np.empty((_BATCH, len(self._cells)), np.int64), list[int]()
        self._poses: defaultdict[int, list[np.ndarray]] = defaultdict(list)  # by serial
        self._tokens: list[list[np.ndarray]] = [[] for _ in tokens]
        self._present: list[int] = []  # the serials of the last sample that was sorted out
        self._gone: dict[int, int] = {}

    def sample(self, state: State) -> None:
        self._words[len(self._ticks)] = state.words[self._cells]
        self._ticks.append(state.match.tick)
        if len(self._ticks) == _BATCH:
            self._sort_out()

    def of_life(self, serial: int) -> tuple[bytes, int | None]:
        """Its rows of `Life.poses`, and the first tick at which it was no longer there."""
        self._sort_out()
        return _packed(self._poses[serial]), self._gone.get(serial)

    def of_tokens(self) -> list[bytes]:
        self._sort_out()
        return list(map(_packed, self._tokens))

    def _sort_out(self) -> None:
        if not (count := len(self._ticks)):
            return
        ticks, self._ticks = np.array(self._ticks), []
        bodies = self._words[:count, : self._body_words].reshape(count, -1, len(_OF_A_BODY))
        poses, serials = bodies[..., 3:].view(float), np.where(bodies[..., 0], bodies[..., 1], -1)
        for serial in {*self._present, *np.unique(serials[serials >= 0]).tolist()}:
            samples, rows = (serials == serial).nonzero()
            if len(pose := poses[samples, rows]):
                self._poses[serial].append(_thinned(ticks[samples], pose[:, :8], pose[:, 8:].mean(axis=1)))
            if (after := samples.max(initial=-1) + 1) < count:
                self._gone[serial] = int(ticks[after])
        self._present = serials[-1][serials[-1] >= 0].tolist()

        tokens = self._words[:count, self._body_words :].reshape(count, -1, len(_OF_A_TOKEN))
        for token, kept in zip(tokens.swapaxes(0, 1), self._tokens, strict=True):
            (kind, side, holder), numbers = token[:, :3].T, token[:, 3:].view(float)
            places, carried = numbers[:, :3].copy(), ((kind != 0) & (holder != NOBODY)).nonzero()[0]
            places[carried] = poses[carried, holder[carried], :3]
            places[carried, 2] += self._decks[bodies[carried, holder[carried], 2]]
            kept.append(_thinned(ticks, places, kind, side, numbers[:, 3]))


def _thinned(*columns: np.ndarray) -> np.ndarray:
    """Rows that start with their tick. Of a run that is otherwise equal, only the first and the last are kept."""
    rows = np.column_stack(columns).astype("<f4")
    changes = np.pad((rows[1:, 1:] != rows[:-1, 1:]).any(axis=1), 1, constant_values=True)
    return rows[changes[:-1] | changes[1:]]


def _packed(batches: list[np.ndarray]) -> bytes:
    """A run that no change follows needs only its first row."""
    if not batches:
        return b""
    rows = _thinned(np.concatenate(batches))
    return rows[: -1 if len(rows) > 1 and (rows[-1, 1:] == rows[-2, 1:]).all() else None].tobytes()
