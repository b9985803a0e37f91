"""Loads a map without holding up the window."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from specs.content import user_folder
from specs.errors import InputError
from specs.stamps import Stamps, lineage_stamps, stamps_of
from workbench import memory
from workbench.bench import Workbench
from workbench.jobs import Child, Job
from workbench.status import Task, TaskEnded
from workbench.text import tr

if TYPE_CHECKING:
    from maps.model import MapModel
    from specs.map import Map

_WATCH_MS = 100
_keep_numba = cache(memory.keep_what_is_loaded)  # once


@dataclass(frozen=True, eq=False)
class LoadedMap:
    path: Path
    stamps: Stamps  # of the files that it was built from
    spec: "Map"
    land: "MapModel"


class MapLoader:
    """Tells of the map, or of why there is none, and again whenever one of its files is saved."""

    def __init__(self, bench: Workbench, loaded: Callable[[LoadedMap | InputError], object]) -> None:
        self._bench, self._loaded, self._lane = bench, loaded, bench.lane("map")
        self._path = Path()
        self._child: Child | None = None
        self._files = bench.watcher(_WATCH_MS, lambda: self.load(self._path))

    @property
    def busy(self) -> bool:
        return self._lane.busy or self._child is not None

    def load(self, path: Path) -> None:
        def read(job: Job) -> "tuple[Stamps, Map | InputError, bool]":
            from maps.build import is_compiled
            from specs.map import read_map

            stamps = lineage_stamps("map", path)
            folders = stamps_of([path.parent, user_folder("map")])  # a missing parent or picture may yet appear
            try:
                spec = read_map(path)
            except InputError as error:
                return stamps | folders, error, False
            named = ((picture.source.at("file"), picture.file.replace("\\", "/")) for picture in spec.land.elevation)
            pictures = (Path(place.path).parent / name for place, name in named if place)
            return stamps | stamps_of(pictures), spec, is_compiled(spec)

        self.cancel()
        self._path = path
        self._lane.run(read, lambda outcome: self._go_on(*outcome), title=tr("Reading the map"))

    def cancel(self) -> None:
        self._files.stop()
        self._lane.cancel()
        if self._child:
            self._child.stop()
        self._end_compiling()

    def release(self) -> None:
        """For a screen that is hidden: cancel, and empty the caches of maps in memory."""

        def forget(job: Job) -> None:
            from maps.battlefield import forget_battlefields
            from maps.build import forget_maps

            forget_battlefields()
            forget_maps()

        self.cancel()
        self._lane.run(forget)

    def _go_on(self, stamps: Stamps, spec: "Map | InputError", compiled: bool) -> None:
        self._files.follow(stamps)
        if isinstance(spec, InputError):
            self._loaded(spec)
        elif compiled:
            self._fetch(stamps, spec)
        else:
            # Compiling takes seconds and much memory, and only a process can be stopped in the middle of it.
            self._child = Child(self._bench, "workbench.map_compiler", [self._path])
            self._child.ended.connect(lambda failure: self._fetch(stamps, spec, failure))
            self._bench.store.dispatch(Task(self, tr("Compiling {name}").format(name=spec.name)))
            self._child.start()

    def _end_compiling(self) -> None:
        self._child = None
        self._bench.store.dispatch(TaskEnded(self))

    def _fetch(self, stamps: Stamps, spec: "Map", failure: str = "") -> None:
        path = self._path

        def fetch(job: Job) -> LoadedMap:
            from maps.build import build_map

            if failure:
                raise InputError(f"{path}: compiling it failed unexpectedly: {failure.splitlines()[-1]}")
            land = build_map(spec, path.stem)
            land.height(0.0, 0.0)  # loads the kernel, which the interface thread will call
            _keep_numba()
            return LoadedMap(path, stamps, spec, land)

        self._end_compiling()
        self._lane.run(fetch, self._loaded, title=tr("Loading {name}").format(name=spec.name), refused=self._loaded)
