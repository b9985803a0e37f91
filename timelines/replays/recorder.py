"""Watches a battle and writes down what happens."""

from collections.abc import Sequence

from msgspec.structs import replace

from sim.battle import Battle, ticks
from sim.events import Broke, Changed, Destroyed, Event, Fired, Landed, Played, Spawned, Struck
from sim.state import State
from sim.tables import NOBODY
from specs.ammunition import Shell
from specs.content import as_id
from specs.vehicle import Vehicle
from timelines.flights import scars_of
from timelines.frame import as_vector
from timelines.replays.file import FORMAT, Breakage, Flight, Landing, Life, Replay, Stretch, Strike
from timelines.replays.motion import Motion

_INTERVAL = 2  # ticks between poses


class Recorder:
    """Call it with the state and the events of `begin`, and then of every `step`."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        vehicles = {
            name: _self_contained(vehicle, [each.paint for each in battle.setup.entrants if each.vehicle == name])
            for name, vehicle in battle.setup.vehicles.items()
        }
        setup = replace(battle.setup, vehicles=vehicles)
        self._replay = Replay(FORMAT, setup, ticks(1), 0, None, [], [], [], [], [], [], [])
        self._numbers: dict[int, int] = {}  # of lives, by serial
        self._motion = Motion(battle)
        self._flying: dict[tuple[int, int], Flight] = {}

    def __call__(self, state: State, events: Sequence[Event]) -> None:
        tick = self._replay.ticks = state.match.tick
        for event in events:
            self._note(state, tick, event)
        if tick % _INTERVAL == 0 or state.match.ending or Spawned in map(type, events):
            self._sample(state, tick)
        self._replay.winner = None if state.match.winner == NOBODY else state.match.winner

    def finish(self) -> Replay:
        lives = []
        for serial, number in self._numbers.items():
            poses, gone = self._motion.of_life(serial)
            lives.append(replace(self._replay.lives[number], poses=poses, gone=gone))
        return replace(self._replay, lives=lives, tokens=self._motion.of_tokens())

    def _note(self, state: State, tick: int, event: Event) -> None:
        replay = self._replay
        match event:
            case Spawned(seat, body, design):
                self._numbers[body] = len(replay.lives)
                replay.lives.append(Life(seat, self._battle.sides[seat], self._battle.vehicle_ids[design], tick))
            case Changed(body, condition):
                replay.lives[self._numbers[body]].conditions.append((tick, condition))
            case Destroyed(_, body, by, _):
                replay.lives[self._numbers[body]].killer = None if by == NOBODY else by
            case Fired(seat, shot, body, weapon, shell, muzzle, bore):
                flight = Flight(
                    self._numbers[body], weapon, self._shell_number(shell), bore, [Stretch([(tick, muzzle)])]
                )
                replay.flights.append(self._flying.setdefault((seat, shot), flight))
            case Struck(seat, shot, body, shell, hit):
                stretches, record = self._flying[seat, shot].stretches, hit.record
                stretches[-1].path.append((tick, record.path[min(1, len(record.path) - 1)]))
                stretches[-1].strike = Strike(self._numbers[body], record, scars_of(shell, hit))
                if record.onward:
                    stretches.append(Stretch([(tick, record.onward.origin)]))
            case Landed(seat, shot, _, hit):
                stretch = self._flying[seat, shot].stretches[-1]
                stretch.path.append((tick, as_vector(hit.position)))
                stretch.landing = Landing(as_vector(hit.normal), hit.kind)
            case Broke(number, bearing):
                thing = self._battle.land.things.rows[number]
                replay.breakages.append(Breakage(tick, bool(thing.tree >= 0), thing.x, thing.y, bearing))
            case Played(play, side, seat):
                replay.plays.append((tick, play, side, seat))

    def _sample(self, state: State, tick: int) -> None:
        self._motion.sample(state)
        score = tuple(map(int, state.match.score))
        if score != (self._replay.scores or [(0, 0, 0)])[-1][1:]:
            self._replay.scores.append((tick, score[0], score[1]))

        flying = {}
        for seat in {seat for seat, _ in self._flying}:
            for shell in state.shells[seat]:
                if shell.flying:
                    flying[seat, shell.shot] = self._flying[seat, shell.shot]
                    if (path := flying[seat, shell.shot].stretches[-1].path)[-1][0] < tick:
                        path.append((tick, as_vector(shell.position)))
        self._flying = flying

    def _shell_number(self, shell: Shell) -> int:
        if shell not in self._replay.shells:
            self._replay.shells.append(shell)
        return self._replay.shells.index(shell)


def _self_contained(vehicle: Vehicle, worn: Sequence[str | None]) -> Vehicle:
    shells = {name: shell for weapon in vehicle.weapons for name, shell in vehicle.shells_of(weapon).items()}
    paints = {as_id(name): vehicle.paint_named(name) for name in (vehicle.paint, *worn) if name}
    return replace(vehicle, ammunition=shells, paints=paints)
