"""Keeps the state in step with the files: builds, reloads and validates the vehicle, and reads the fleet."""

from functools import partial
from pathlib import Path
from weakref import WeakSet

from gallery.actions import Built
from gallery.staging import Stage, of_subject, takes
from gallery.state import GalleryState
from gallery.warming import Warming
from inspection.pose import Pose
from inspection.validation import check_model, findings_of
from specs.content import user_folder
from specs.errors import InputError
from specs.stamps import Stamps, lineage_stamps, stamps_of
from workbench import kernels, memory
from workbench.bench import Workbench
from workbench.drafts import DRAFT_LEVELS
from workbench.fleet import Entry, is_builtin, matching, read_fleet
from workbench.jobs import Job
from workbench.resources import Loaded
from workbench.store import Part, Set
from workbench.text import tr
from workbench.ticker import delay
from workbench.viewport import Viewport

_VEHICLE_MS, _FLEET_MS = 30, 700
_CHORES_MS = 40  # after a picture has come, by when it is painted


class Loading:
    def __init__(self, bench: Workbench, gallery: Part[GalleryState], viewport: Viewport) -> None:
        self._bench, self._gallery, self._viewport = bench, gallery, viewport
        self._vehicle_files = bench.watcher(_VEHICLE_MS, self.reload)
        self._fleet_files = bench.watcher(_FLEET_MS, self._read_fleet)
        self._followed_up: Loaded | None = None
        self._rehearsed: WeakSet[Loaded] = WeakSet()
        self._warming = Warming(bench, gallery)
        self._chores = delay(bench, self._do_chores, _CHORES_MS)
        bench.toggled.connect(lambda _: self._chores.stop())  # also when the window closes
        gallery.watch(lambda state: state.chosen, lambda _: self.reload())
        gallery.watch(lambda state: state.opened, lambda _: self._read_fleet())
        gallery.watch(lambda state: state.started, lambda _: self._start())
        gallery.watch(lambda state: state.mode, lambda _: self._follow_up())
        gallery.watch(lambda state: state.ready, lambda _: self._validate())
        viewport.drawn.connect(self._follow_up)

    def reload(self) -> None:
        path, resources = self._gallery.state.chosen, self._bench.resources
        if not self._bench.showing:
            return
        self._vehicle_files.stop()
        self._chores.stop()
        self._bench.lane("validate").cancel()
        self._bench.lane("prefetch").cancel()
        if not self._viewport.settled:
            self._viewport.drawing.halt()

        def build(job: Job) -> tuple[Loaded | InputError, Stamps]:
            before = stamps_of([path, path.parent, user_folder("vehicle")])  # a missing parent may yet appear
            try:
                loaded = resources.vehicle(path)
            except InputError as error:
                return error, lineage_stamps("vehicle", path) | before
            except Exception as error:  # the program's fault, but the next save must still be followed
                self._bench.courier.rethrow(error)
                return InputError(f"{path}: building it failed unexpectedly: {error!r}"), before
            return loaded, loaded.stamps

        self._bench.lane("build").run(build, self._show, title=tr("Building the vehicle"))

    def rest(self) -> None:
        """While the screen is hidden, only the vehicle that it shows is kept."""
        for name in ("build", "prefetch", "validate"):
            self._bench.lane(name).cancel()
        self._bench.resources.keep_only(self._gallery.state.chosen)

    def prefetch(self, *paths: Path) -> None:
        """Build and upload those that the user is likely to choose next."""

        def build(job: Job) -> Loaded:
            loaded = self._bench.resources.vehicle(paths[0])
            for level in (*DRAFT_LEVELS, 0):
                if not job.canceled:
                    loaded.model.mesh(level)
            return loaded

        def go_on(loaded: Loaded | InputError) -> None:
            state = self._gallery.state
            if isinstance(loaded, Loaded) and loaded is not state.subject and loaded not in self._rehearsed:
                self._rehearsed.add(loaded)
                stage = Stage(loaded, Pose(), layer=state.layer, viewpoint=state.viewpoint.unpinned())
                self._viewport.rehearse(partial(takes, stage))
            self.prefetch(*paths[1:])

        if paths and not self._bench.lane("build").busy:
            self._bench.lane("prefetch").run(build, go_on, refused=go_on)

    def _show(self, outcome: tuple[Loaded | InputError, Stamps]) -> None:
        result, stamps = outcome
        self._vehicle_files.follow(stamps)
        if isinstance(result, InputError):
            errors = tuple(findings_of(result))
            self._gallery.dispatch(Set(errors=errors, finding=None, started=True))
            self._viewport.resume()
            return
        state = self._gallery.state
        saved = state.subject and state.subject.path == result.path and result.stamps != state.subject.stamps
        self._followed_up = None
        self._gallery.dispatch(Built(result, self._viewport.orbit))
        self._viewport.resume()
        self._rehearsed.add(result)
        if saved:
            self._bench.notify(tr("Reloaded {file}").format(file=result.path.name))
            self._validate()  # an author waits for this as much as for the picture
        self._follow_up()

    def _follow_up(self) -> None:
        """What can wait does, until the vehicle is on screen."""
        state, viewport = self._gallery.state, self._viewport
        on_screen = of_subject(viewport.picture, state)
        if not self._bench.showing or not (on_screen or (state.started and viewport.isHidden())):
            return
        if not state.started:
            self._gallery.dispatch(Set(started=True))
        if state.subject and (viewport.settled or state.mode != "inspect" or not is_builtin(state.subject.path)):
            self._warming.load()
        if state.fleet and self._followed_up is not state.subject:
            self._followed_up = state.subject
            self._chores.start()
        self._validate()

    def _do_chores(self) -> None:
        """Each takes the interpreter from whatever the user is waiting for."""
        if self._bench.lane("validate").busy:
            self._chores.start()
            return
        state = self._gallery.state
        self._bench.lane("memory").run(lambda job: memory.give_back())
        paths = [entry.path for entry in matching(state.fleet, state.query)]
        if state.chosen in paths:  # itself first, since only its draft may be loaded
            self.prefetch(*(paths[(paths.index(state.chosen) + step) % len(paths)] for step in (0, 1, -1)))

    def _start(self) -> None:
        if self._gallery.state.started:
            memory.keep_what_is_loaded()
            self._read_fleet()
            if kernels.worth_compiling():
                self._warming.compile()

    def _validate(self) -> None:
        state, lane = self._gallery.state, self._bench.lane("validate")
        if not (subject := state.subject) or state.findings is not None or not state.ready:
            return
        wanted = state.mode == "author" or not is_builtin(subject.path)
        if wanted and not (lane.busy or self._bench.lane("build").busy):
            lane.run(
                lambda job: tuple(check_model(subject.model)),
                lambda findings: self._gallery.dispatch(Set(findings=findings)),
                title=tr("Validating"),
            )

    def _read_fleet(self) -> None:
        if not (state := self._gallery.state).started:
            return

        def read(job: Job) -> tuple[tuple[Entry, ...], Stamps]:
            stamps = stamps_of([user_folder("vehicle")])
            folders = {path: stamps_of([path.parent]) for path in state.opened}
            fleet = read_fleet(state.opened, job.progress)
            for entry in fleet:
                if entry.problem:  # a missing parent may yet appear beside it
                    stamps |= folders.get(entry.path, {})
            return fleet, stamps | {path: stamp for entry in fleet for path, stamp in entry.stamps.items()}

        def show(outcome: tuple[tuple[Entry, ...], Stamps]) -> None:
            self._fleet_files.follow(outcome[1])
            self._gallery.dispatch(Set(fleet=outcome[0]))

        self._bench.lane("fleet").run(read, show, title=tr("Reading the fleet"))
