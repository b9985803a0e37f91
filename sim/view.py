"""A battle as a side knows it: all that its players may be sent, and all that its bots decide by."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final

import numpy as np

from geometry.kernels import inner_kernel, lean_kernel
from geometry.vectors import triple
from sim.battle import Battle, World
from sim.events import Changed, Destroyed, Event, Fired, Landed, Played, Rammed, Spawned, Struck, Used
from sim.spotting import side_sees
from sim.state import State, Tables, schema
from sim.tables import ABSENT, ALIVE, NOBODY

ONLOOKERS: Final = 2  # in place of a side: those who know only what both sides do, and so can tell neither anything

Watcher = Callable[[State, Sequence[Event]], object]  # is given each view in turn, with its events

_SEEN_OF_A_SHELL = ("flying", "shot", "load", "bounced", "position", "velocity")


@inner_kernel
def _in_sight(contacts: Any, tick: int) -> Any:
    return (contacts["seen_at"] == tick) & (contacts["status"] != ABSENT)


@inner_kernel
def _shell_shows(world: World, tables: Tables, side: int, contacts: Any, seat: int, slot: int) -> bool:
    """Not one that a hidden vehicle fired, or that glanced off one: its flight would lead back there."""
    shell, tick, traced = tables.shells[seat, slot], tables.match[0].tick, False
    for contact in contacts:
        traced |= _in_sight(contact, tick) and contact.serial == shell.leaving
    shows = traced and (tables.seats[seat].side == side or _in_sight(contacts[seat], tick))
    for each in range(2):
        shows = shows and (side == 1 - each or side_sees(world, tables, each, triple(shell.position)))
    return shows


@lean_kernel
def _fill(
    world: World,
    tables: Tables,
    words: Any,
    known: Tables,
    known_words: Any,
    side: int,
    contacts: Any,
    cells: tuple[Any, Any],
) -> None:
    """`cells` are the words that the side always knows, and those of each shell that it knows while it sees that."""
    (copied, shell_cells), tick = cells, tables.match[0].tick
    for cell in copied:
        known_words[cell] = words[cell]
    for row in range(len(contacts)):
        known.bodies[row], shows = contacts[row], _in_sight(contacts[row], tick)
        for tile in range(known.spent_tiles.shape[1]):
            known.spent_tiles[row, tile] = tables.spent_tiles[row, tile] * shows
    count, first, last = 0, side % 2, min(side, 1)
    for number in range(tables.ledger[0].breaks):
        thing = tables.breaks[number].thing
        if tables.known_broken[first, thing] and tables.known_broken[last, thing]:
            known.breaks[count], known.broken[thing], count = tables.breaks[number], 1, count + 1
            if side != ONLOOKERS:
                known.known_broken[side, thing] = 1
    known.ledger[0].breaks = count
    for seat in range(shell_cells.shape[0]):
        for slot in range(shell_cells.shape[1]):
            shows = tables.shells[seat, slot].flying != 0 and _shell_shows(world, tables, side, contacts, seat, slot)
            if shows or known.shells[seat, slot].flying:
                for cell in shell_cells[seat, slot]:
                    known_words[cell] = words[cell] * shows


class Viewer:
    def __init__(self, battle: Battle, side: int) -> None:
        self._battle, self.side = battle, side
        self._sides = (0, 1) if side == ONLOOKERS else (side,)
        self._views = [State(battle), State(battle)]
        cells, self._own = self._views[0].cells, np.array(battle.sides) == side
        rows = {"all": slice(None), "seat": self._own, "side": slice(side, side + 1)}
        whole = [
            cells(name)[rows[audience]].ravel()
            for name, (audience, dtype, _) in schema(battle).items()
            if audience in rows and dtype.itemsize % 8 == 0 and name != "shells"
        ]
        shell_cells = np.concatenate([cells("shells", name) for name in _SEEN_OF_A_SHELL], axis=-1)
        self._cells = np.concatenate(whole), shell_cells

    def view(self, state: State) -> State:
        """A state of the same shape, with zeros for all that the side does not know. The call after next reuses it.

        Its `bodies` are the side's contacts. One whose `seen_at` is before the tick is where it was last seen.
        """
        self._views.reverse()
        view, world, contacts = self._views[0], self._battle.world, self._contacts(state)
        _fill(world, state.tables, state.words, view.tables, view.words, self.side, contacts, self._cells)
        return view

    def events(self, state: State, events: Iterable[Event]) -> list[Event]:
        """Those of a step's events that the side learns of. What has broken is in its view, once it has been seen."""
        battle, contacts = self._battle, self._contacts(state)
        serials, known = set(contacts["serial"][_in_sight(contacts, state.match.tick)].tolist()), list[Event]()
        for event in events:
            match event:
                case Fired(body=body) | Struck(body=body) if body in serials:
                    known.append(event)
                case Rammed(body, other) if body in serials and other in serials:
                    known.append(event)
                case Landed(seat, shot, _, hit) if self.sees(state, hit.position + hit.normal):
                    glanced = any(each.shot == shot and (each.bounced or each.keeps < 1) for each in state.shells[seat])
                    if self.knows_seats(state)[seat] or not glanced:
                        known.append(event)
                case Spawned(seat=seat) | Used(seat=seat) if battle.sides[seat] == self.side:
                    known.append(event)
                case Changed(body=body) if battle.sides[(body - 1) % battle.seat_count] == self.side:
                    known.append(event)
                case Played(seat=seat):
                    ours = seat != NOBODY and battle.sides[seat] == self.side
                    known.append(event if ours else event._replace(seat=NOBODY))
                case Destroyed():
                    known.append(event)
        return known

    def knows_seats(self, state: State) -> np.ndarray:
        """For each seat, whether it is the side's own, or its vehicle is in sight."""
        known: np.ndarray = self._own | _in_sight(self._contacts(state)[: len(self._own)], state.match.tick)
        return known

    def sees(self, state: State, point: Iterable[float]) -> bool:
        x, y, z = map(float, point)
        return all(side_sees(self._battle.world, state.tables, side, (x, y, z)) for side in self._sides)

    def _contacts(self, state: State) -> np.ndarray:
        """Each body as it is known."""
        contacts, tick = state.tables.contacts, state.match.tick
        if self.side != ONLOOKERS:
            return contacts[self.side]
        known = contacts[(contacts["seen_at"][1] < contacts["seen_at"][0]).astype(int), range(contacts.shape[1])]
        lost = (known["status"] == ALIVE) & (known["seen_at"] < tick)
        known[lost | (contacts["status"] == ABSENT).any(axis=0)] = 0
        return known
