"""Compiles a scene, from a file or from memory, and reuses all that an edit has left as it was."""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec import structs

from geometry.model import Model
from geometry.rays import forget_index
from geometry.stored import load_stored
from maps.build import load_map
from maps.model import MapModel
from sim.ratings import choose_shell, choose_weapon
from specs.content import locate
from specs.errors import InputError
from specs.reader import read_spec
from specs.remarks import Remark, SpecPath, refuse_remarks
from specs.scene import Actor, Result, Scene
from specs.scene_checks import contradictions, unknown_actors
from specs.scene_files import anchored, real_path
from timelines.action import Action
from timelines.cues import CueSheet
from timelines.drive import Drive
from timelines.laying import Order
from timelines.ledger import Ledger
from timelines.obstacles import Contact, contacts
from timelines.performer import Cast, Performer
from timelines.plates import plate_layers
from timelines.scene import Timeline
from timelines.staging import Stagehand
from timelines.story import Story
from timelines.wreckage import Wreckage

T = TypeVar("T")

_SPARE_MODELS = 3  # of vehicles that have left the scene, for an undo


class _Route(NamedTuple):
    drive: Drive
    contacts: list[Contact]


def load_scene(name: str | Path) -> Timeline:
    """Compile a built-in scene, a scene file or a replay, or report all that is wrong with it and what it names."""
    if is_replay(name):
        return Compiler().compile(scene_of_replay(Path(name)), Path(name).stem)
    path = locate("scene", name)
    timeline = Compiler().compile(anchored(read_spec(path, Scene)), path.stem)
    for model in timeline.models.values():  # all its shots are resolved
        forget_index(model)
    return timeline


def is_replay(name: str | Path) -> bool:
    return Path(name).suffix.lower() == ".replay"


def scene_of_replay(path: Path) -> Scene:
    """The whole battle, directed."""
    if not path.expanduser().is_file():
        raise InputError(f"there is no replay file at '{path}'")
    return Scene(replay=real_path(path.expanduser()).as_posix())


class Compiler:
    """Keep one for each open scene, and use it on one thread. It reads each vehicle, map and replay once."""

    def __init__(self) -> None:
        self._models: dict[str, Model] = {}
        self._maps: dict[str, MapModel] = {}
        self._battles: dict[str, Story] = {}
        self._routes: dict[tuple[Actor, Model, MapModel], _Route] = {}
        self._last: tuple[object, Story] | None = None

    def compile(self, spec: Scene, name: str = "Untitled") -> Timeline:
        """Raises `SpecError` with all of its faults."""
        inputs = spec.map, spec.replay, spec.seed, list(spec.actors.items()), spec.events, spec.results
        faults = list(contradictions(spec))
        if self._last and self._last[0] == inputs:
            story = self._last[1]
            refuse_remarks(spec, [*faults, *unknown_actors(spec, story.cast.numbers)])
        else:
            story = self._recorded(spec, faults) if spec.replay else self._staged(spec, faults)
            self._last = inputs, story
        return Timeline(spec, name, story, self)

    def fork(self) -> "Compiler":
        """One for another thread, which starts with all that this one has read."""
        other = copy(self)
        other._models = dict(self._models)  # the rest is only ever replaced
        return other

    def try_shot(self, spec: Scene, event: int) -> Story:
        """A sound scene, played only until the shell of that event has come to rest."""
        return self._staged(spec, [], event)

    def _recorded(self, spec: Scene, faults: list[Remark]) -> Story:
        from timelines.replays.file import read_replay
        from timelines.replays.player import recorded_story

        name = spec.replay or ""
        if name not in self._battles and (replay := _attempt(faults, ("replay",), read_replay, Path(name))):
            self._battles = {name: recorded_story(replay)}
        battle = self._battles.get(name)
        refuse_remarks(spec, [*faults, *(unknown_actors(spec, battle.cast.numbers) if battle else ())])
        assert battle is not None
        cues = CueSheet(battle.cast.land, spec.seed, battle.cues.cues)
        wreckage = Wreckage(battle.cast.land, cues, battle.wreckage)
        stagehand = Stagehand(battle.cast, cues, wreckage, spec.seed)
        for event in sorted((event for event in spec.events if event.effect), key=lambda event: event.time):
            list(stagehand.play(event))
        stagehand.finish()
        return replace(battle, cues=cues, wreckage=wreckage)

    def _staged(self, spec: Scene, faults: list[Remark], last_shot: int | None = None) -> Story:
        models: dict[str, Model] = {}
        for name, actor in spec.actors.items():
            if model := _attempt(faults, ("actors", name, "vehicle"), self._model, actor.vehicle):
                models[name] = model
                _attempt(faults, ("actors", name, "paint"), model.spec.paint_named, actor.paint)
        used = {actor.vehicle for actor in spec.actors.values()}
        for name in [name for name in self._models if name not in used][:-_SPARE_MODELS]:
            del self._models[name]
        orders = list(_orders(spec, models, faults))
        if spec.map and spec.map not in self._maps:
            _attempt(faults, ("map",), locate, "map", spec.map)
        refuse_remarks(spec, faults)  # before the map is built, which can take seconds
        if (map_name := spec.map or "") not in self._maps:
            self._maps = {map_name: load_map(map_name)}
        land = self._maps[map_name]
        refuse_remarks(spec, _off_the_map(spec, land))

        keys = [(_motion(actor), models[name], land) for name, actor in spec.actors.items()]
        self._routes = {key: self._routes.get(key) or _route(*key) for key in keys}
        routes = [self._routes[key] for key in keys]
        parts = zip(spec.actors.items(), routes, strict=True)
        cast = Cast([Performer(name, actor, models[name], route.drive) for (name, actor), route in parts], land)
        return Action(spec, cast, orders, [route.contacts for route in routes], Ledger(spec, cast), last_shot).story

    def _model(self, name: str) -> Model:
        if name not in self._models:
            self._models[name] = load_stored(name)
        return self._models[name]


def with_results(timeline: Timeline) -> Scene:
    """Its spec as it is to be saved: with the result of every shot, so that the film stays as it is."""
    return structs.replace(timeline.spec, results=tuple(timeline.story.results().values()))


def without_result(timeline: Timeline, event: int) -> Scene:
    """Its spec, such that one shot is resolved again by today's rules."""
    kept: list[Result] = [result for index, result in timeline.story.results().items() if index != event]
    return structs.replace(timeline.spec, results=tuple(kept))


def _attempt(faults: list[Remark], path: SpecPath, step: Callable[..., T], *arguments: object) -> T | None:
    try:
        return step(*arguments)
    except InputError as error:
        faults += [Remark(path, problem.message, problem.place) for problem in error.problems]
        return None


def _orders(spec: Scene, models: dict[str, Model], faults: list[Remark]) -> Iterator[Order]:
    numbers = {name: number for number, name in enumerate(spec.actors)}
    for index, event in enumerate(spec.events):
        name, path = event.at if event.effect in ("tracer", "machine-gun") else event.fire, ("events", index)
        if isinstance(name, str) and name in models:
            vehicle, plate = models[name].spec, None
            weapon = _attempt(faults, (*path, "weapon"), choose_weapon, vehicle, event.weapon) if event.weapon else None
            if event.plate and (target := models.get(str(event.target))):
                plate = _attempt(faults, (*path, "plate"), plate_layers, target, event.plate)
            if loading := _attempt(faults, (*path, "shell"), choose_shell, vehicle, event.shell, weapon):
                yield Order(event, index, numbers[name], *loading, plate or frozenset())


def _motion(actor: Actor) -> Actor:
    return Actor(vehicle="", at=actor.at, heading=actor.heading, keys=actor.keys)


def _route(actor: Actor, model: Model, land: MapModel) -> _Route:
    return _Route(drive := Drive(actor, model), contacts(drive, land))


def _off_the_map(spec: Scene, land: MapModel) -> Iterator[Remark]:
    reach = land.size / 2
    for name, actor in spec.actors.items():
        spots: list[tuple[SpecPath, tuple[float, float] | None]] = [(("at",), actor.at)]
        spots += [(("keys", index, "at"), key.at) for index, key in enumerate(actor.keys)]
        spots += [
            (("keys", index, "via", n), spot) for index, key in enumerate(actor.keys) for n, spot in enumerate(key.via)
        ]
        for path, spot in spots:
            if spot and not (abs(spot[0]) <= reach >= abs(spot[1])):
                yield Remark(("actors", name, *path), f"this is off the map, which reaches {reach:g} m from the origin")
