"""Keeps the state in step with the files: lists the maps, loads the chosen one, validates it and draws its plan."""

import numpy as np
from PySide6.QtGui import QImage

from atlas.state import AtlasState, Built, Picture
from inspection.validation import findings_of
from specs.content import user_folder
from specs.errors import InputError
from specs.stamps import Stamps, stamps_of
from workbench import memory
from workbench.bench import Workbench
from workbench.catalog import Listing
from workbench.jobs import Job
from workbench.map_cards import read_maps
from workbench.map_loading import LoadedMap, MapLoader
from workbench.store import Part, Set
from workbench.text import tr

_LIST_MS = 700
_MINIMAP_PIXELS = 1536
_LANES = ("list", "validate", "minimap", "plan", "overlay")


class Loading:
    def __init__(self, bench: Workbench, atlas: Part[AtlasState]) -> None:
        self._bench, self._atlas = bench, atlas
        self.loader = MapLoader(bench, self._show)
        self._listed_files = bench.watcher(_LIST_MS, self._list)
        self._charted: LoadedMap | None = None
        atlas.watch(lambda state: (state.chosen, state.page == "browse"), lambda _: self._load())
        atlas.watch(lambda state: state.opened, lambda _: self._list())
        atlas.watch(lambda state: state.subject, self._validate)
        atlas.watch(lambda state: (state.subject, state.page), lambda _: self._chart())
        atlas.watch(lambda state: (state.plan, state.layer, state.eye), lambda _: self._draw_layer())

    def wake(self) -> None:
        self._list()
        self._load()

    def rest(self) -> None:
        self.loader.release()
        self._atlas.dispatch(Built(None))
        for name in _LANES:
            self._bench.lane(name).cancel()

    def reload(self) -> None:
        self.loader.load(self._atlas.state.chosen)

    def _load(self) -> None:
        """Browsing loads nothing."""
        state = self._atlas.state
        if self._bench.showing and state.subject is None:
            self.loader.cancel() if state.page == "browse" else self.reload()

    def _show(self, result: LoadedMap | InputError) -> None:
        if isinstance(result, InputError):
            self._atlas.dispatch(Set(errors=tuple(findings_of(result)), finding=None))
            return
        if self._atlas.state.subject:
            self._bench.notify(tr("Reloaded {file}").format(file=result.path.name))
        self._atlas.dispatch(Built(result))
        self._bench.lane("memory").run(lambda job: memory.give_back())

    def _list(self) -> None:
        opened = self._atlas.state.opened

        def read(job: Job) -> tuple[tuple[Listing, ...], Stamps]:
            stamps, maps = stamps_of([user_folder("map")]), read_maps(opened)
            return maps, stamps | {path: stamp for each in maps for path, stamp in each.stamps.items()}

        def show(outcome: tuple[tuple[Listing, ...], Stamps]) -> None:
            self._listed_files.follow(outcome[1])
            self._atlas.dispatch(Set(maps=outcome[0]))

        if self._bench.showing:
            self._bench.lane("list").run(read, show, title=tr("Reading the maps"))

    def _validate(self, subject: LoadedMap | None) -> None:
        def check(job: Job) -> Set:
            from inspection.checks.maps import check_map

            assert subject
            job.pause()
            return Set(findings=tuple(check_map(subject.spec, subject.land)))

        self._bench.lane("validate").cancel()
        if subject:
            self._bench.lane("validate").run(check, self._atlas.dispatch, title=tr("Validating"))

    def _chart(self) -> None:
        subject, lane, dispatch = self._atlas.state.subject, self._bench.lane, self._atlas.dispatch

        def draw(job: Job) -> Set:
            from inspection.minimap import minimap

            assert subject
            return Set(minimap=Picture(_image(minimap(subject.land, _MINIMAP_PIXELS))))

        def lay_out(job: Job) -> Set:
            from inspection.plans import plan_of

            assert subject
            return Set(plan=plan_of(subject.land, subject.spec.battle))

        if subject is not self._charted:
            lane("minimap").cancel()
            lane("plan").cancel()
            self._charted = subject if self._atlas.state.page == "plan" else None
            if self._charted:
                lane("minimap").run(draw, dispatch, title=tr("Drawing the plan"))
                lane("plan").run(lay_out, dispatch, title=tr("Finding the routes"))

    def _draw_layer(self) -> None:
        state, lane = self._atlas.state, self._bench.lane("overlay")

        def draw(job: Job) -> Set:
            from inspection.plans import LEGENDS, ground_layer, sight_layer
            from inspection.sight import viewshed

            assert state.plan
            if state.layer == "sight" and state.eye:
                pixels = sight_layer(viewshed(state.plan.land, *state.eye, progress=job.progress))
            else:
                pixels = ground_layer(state.plan, state.layer)
            return Set(overlay=Picture(_image(pixels), LEGENDS[state.layer]))

        if state.plan is None or state.layer == "map":
            lane.cancel()
            self._atlas.dispatch(Set(overlay=None))
        elif state.layer == "sight" and state.eye is None:
            self._atlas.dispatch(Set(eye=state.plan.starts[0].at if state.plan.starts else (0.0, 0.0)))
        else:
            lane.run(draw, self._atlas.dispatch, title=tr("Drawing the layer"))


def _image(pixels: np.ndarray) -> QImage:
    (height, width, bands), formats = pixels.shape, QImage.Format
    packed = np.ascontiguousarray(pixels)
    image = QImage(
        packed.data, width, height, width * bands, formats.Format_RGB888 if bands == 3 else formats.Format_RGBA8888
    )
    return image.convertToFormat(formats.Format_ARGB32_Premultiplied)
