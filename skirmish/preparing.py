"""Builds battles off the interface thread; and the garage's own ahead of the click, while the player looks round."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from sim.battle import Battle, forget_models
from skirmish.graphics import Governor
from skirmish.muster import KERNELS, RANGE, again, muster
from skirmish.state import PlayState
from specs.battle import Setup
from specs.content import locate
from specs.errors import InputError
from specs.stamps import Stamps, is_current
from workbench import memory
from workbench.bench import Workbench
from workbench.jobs import Child, Job
from workbench.kernels import worth_compiling
from workbench.map_loading import LoadedMap, MapLoader
from workbench.status import Task, TaskEnded
from workbench.store import Part
from workbench.text import tr
from workbench.ticker import delay

if TYPE_CHECKING:
    from geometry.model import Model
    from maps.model import MapModel
    from skirmish.hud.chart import Chart

_REST_MS = 1500


def new_seed() -> int:
    return secrets.randbelow(2**31)


class Preparer(QObject):
    finished = Signal()  # `built` is there
    refused = Signal(object)  # with the InputError

    def __init__(self, bench: Workbench, part: Part[PlayState]) -> None:
        super().__init__(bench)
        self._bench, self._part, self._lane = bench, part, bench.lane("battle")
        self.built: tuple[Battle, Chart] | None = None
        self.practice, self.map_path = False, Path()
        self._compiler: Child | None = None
        self._waiting: Callable[[], object] | None = None  # for the compiler
        self._maps = MapLoader(bench, self._map_loaded)
        self._prepared: object = None  # the wishes for which a battle is built, or is being
        self._map_stamps: Stamps = {}
        self._rested = delay(self, self._anticipate, _REST_MS)
        part.watch(lambda state: (_browsing(state), self._wishes()), lambda _: self._rested.start())

    def warm_up(self) -> None:
        """A first battle's kernels take half a minute to compile, which the garage hides."""
        if self._compiler is None and worth_compiling(KERNELS):
            self._compiler = Child(self._bench, "skirmish.warming")
            self._compiler.ended.connect(self._compiled)
            self._bench.store.dispatch(Task(self, tr("Preparing the simulation, once")))
            self._compiler.start()

    def prepare(self, practice: bool) -> None:
        """The battle that the garage describes."""
        if self._part.state.phase == "loading":
            self._bench.drawing.stop_drawing()  # the hangar, which is hidden
        if self._prepared != self._wishes(practice) or not is_current(self._map_stamps):
            self.forget()
            self.practice, self.map_path = practice, locate("map", RANGE) if practice else self._part.state.map
            self._prepared = self._wishes(practice)
            self._maps.load(self.map_path)
        elif self.built:
            self.finished.emit()

    def prepare_again(self, battle: Battle) -> None:
        self.forget()
        self.build(partial(_rehearsed, partial(again, battle.setup, new_seed())), same_vehicles=True)

    def build(self, make: Callable[[], Battle], same_vehicles: bool = False) -> None:
        def build(job: Job) -> tuple[Battle, "Chart"]:
            from skirmish.hud.chart import Chart
            from workbench.sdl import sdl

            if not same_vehicles:
                forget_models()  # each battle has other vehicles, which would pile up
            battle = make()
            job.progress(1, 2)
            sdl()
            memory.give_back()  # what building left behind, before the minimap and the first picture take their share
            return battle, Chart(battle.land)

        if self._compiler:
            self._waiting = lambda: self.build(make, same_vehicles)
        else:
            self._lane.run(build, self._take, title=tr("Preparing the battle"), refused=self._refuse)

    def forget(self) -> None:
        self._maps.cancel()
        self._lane.cancel()
        self._waiting = self._prepared = self.built = None

    def release(self) -> None:
        self.forget()
        self._maps.release()
        self._lane.run(lambda job: forget_models())

    def _wishes(self, practice: bool = False) -> object:
        state = self._part.state
        return state.subject, state.kit, practice or (state.map, state.terms)

    def _anticipate(self) -> None:
        if self._bench.showing and _browsing(self._part.state):
            self.prepare(False)

    def _compiled(self) -> None:
        self._compiler = None
        self._bench.store.dispatch(TaskEnded(self))
        waiting, self._waiting = self._waiting, None
        if waiting:
            waiting()

    def _refuse(self, error: InputError) -> None:
        self._prepared = None
        self.refused.emit(error)

    def _map_loaded(self, loaded: LoadedMap | InputError) -> None:
        self._maps.cancel()  # saving the file must not restart a battle
        state = self._part.state
        if isinstance(loaded, InputError):
            self._refuse(loaded)
        elif state.subject:
            self._map_stamps = loaded.stamps
            terms, spec = None if self.practice else state.terms, state.subject.model.spec
            setup = partial(muster, spec, state.kit, state.fleet, loaded.path.stem, loaded.spec, terms, new_seed())
            self.build(partial(_rehearsed, setup))
            if state.phase == "loading":  # the map can be uploaded while the vehicles are built
                self._run_dry(loaded.land)

    def _take(self, built: tuple[Battle, "Chart"]) -> None:
        self.built = built
        self.finished.emit()
        if self.built:  # it has not begun
            self._run_dry(built[0].land, [outfit.model for outfit in built[0].outfits])

    def _run_dry(self, land: "MapModel", models: Sequence["Model"] = ()) -> None:
        from skirmish.dry_run import dry_run

        if self._bench.showing:
            drawing = self._bench.drawing
            drawing.rehearse(dry_run(land, models, Governor(self._part.state.options.graphics, drawing.software)))


def _browsing(state: PlayState) -> bool:
    """Whether a battle against bots is likely to come next."""
    return state.phase == "garage" and state.ready and state.page != "online" and not state.online.address


def _rehearsed(setup: Callable[[], Setup]) -> Battle:
    from sim.rehearsal import rehearse

    rehearse(battle := Battle(setup()))
    return battle
