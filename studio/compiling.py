"""Keeps the compiled timeline up with the scene, off the interface thread."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from specs.content import known_files, locate
from specs.errors import InputError
from specs.remarks import Remark, SpecError
from specs.scene import Scene
from specs.stamps import Stamps, lineage_stamps, stamps_of
from studio.editor import Editor
from studio.state import exists
from workbench.jobs import Job
from workbench.map_loading import LoadedMap, MapLoader
from workbench.text import tr

if TYPE_CHECKING:
    from timelines.loading import Compiler

_WATCH_MS = 500


class _Outcome(NamedTuple):
    compiler: "Compiler"
    spec: Scene
    stamps: Stamps
    fields: dict[str, Any]  # of the state
    surprise: Exception | None = None


class Compiling:
    """A version that is being compiled is finished first, so that a long drag still shows its way."""

    def __init__(self, editor: Editor) -> None:
        self._editor, self.lane = editor, editor.bench.lane("compile")
        self._maps, self._files = MapLoader(editor.bench, self._take_map), editor.bench.watcher(_WATCH_MS, self.renew)
        self.map: LoadedMap | None = None
        self._map_name: str | None = None
        self._compiler: Compiler | None = None
        self._tried: Scene | None = None
        self._stamps: Stamps = {}
        self._waiting: list[Callable[[], object]] = []
        editor.watch(lambda state: id(state.spec), lambda _: self.go_on())

    @property
    def idle(self) -> bool:
        return self._tried is self._editor.state.spec and not self.lane.busy

    def when_idle(self, call: Callable[[], object]) -> None:
        self._waiting.append(call)
        self.go_on()

    def reset(self) -> None:
        """Before another scene is opened."""
        self.lane.cancel()
        self._maps.cancel()
        self._files.stop()
        self._compiler = self._tried = self._map_name = self.map = None
        self._stamps, self._waiting = {}, []

    def renew(self) -> None:
        """A file that the scene names has changed."""
        self.lane.cancel()
        self._compiler, self._tried, self._stamps = None, None, {}
        self.go_on()

    def go_on(self) -> None:
        spec, name = self._editor.state.spec, self._editor.state.name
        if spec is None or self.lane.busy:
            return
        if spec is self._tried:
            while self._waiting and self.idle:
                self._waiting.pop(0)()
        elif spec.map != self._map_name and self._load_map(spec.map):
            return
        elif not self._maps.busy:
            compiler, stamps, title = self._compiler, self._stamps, "" if self._compiler else tr("Staging the scene")
            self.lane.run(lambda job: _compile(job, compiler, spec, name, stamps), self._take, title=title)

    def _load_map(self, name: str | None) -> bool:
        """In a process of its own first, where it has never been compiled. The compiler reports one that is missing."""
        self._map_name = name
        self._maps.cancel()
        try:
            self._maps.load(locate("map", name or "").absolute())
        except InputError:
            return False
        return True

    def _take_map(self, loaded: LoadedMap | InputError) -> None:
        if isinstance(loaded, LoadedMap):
            self.map = loaded
        self.renew()

    def _take(self, outcome: _Outcome) -> None:
        self._compiler, self._tried, self._stamps, fields, surprise = outcome
        self._files.follow(self._stamps)
        self._editor.set(**fields)
        self.go_on()
        if surprise:
            raise surprise


def _compile(job: Job, compiler: "Compiler | None", spec: Scene, name: str, stamps: Stamps) -> _Outcome:
    from timelines.loading import Compiler

    job.give_way()
    compiler, stamps = compiler or Compiler(), _with_stamps(spec, stamps)
    try:
        timeline = compiler.compile(spec, name)
        timeline.frame_at(0.0)  # whatever is loaded on first use is not left to the interface thread
        notes = (Remark(("titles",), problem.message) for problem in timeline.finisher.warnings)
        warnings = tuple(remark for remark in (*timeline.remarks, *notes) if exists(spec, remark.path[:1]))
        return _Outcome(compiler, spec, stamps, {"timeline": timeline, "faults": (), "warnings": warnings})
    except InputError as error:
        remarks = error.remarks if isinstance(error, SpecError) else ()
        faults = remarks or tuple(Remark((), problem.message, problem.place) for problem in error.problems)
        return _Outcome(compiler, spec, stamps, {"faults": faults})
    except Exception as error:  # the scene must still be open to undoing and saving
        fault = Remark((), tr("it failed unexpectedly: {!r}").format(error))
        return _Outcome(compiler, spec, stamps, {"faults": (fault,)}, error)


def _with_stamps(spec: Scene, stamps: Stamps) -> Stamps:
    """Of the vehicles and media that it names, each as it was when it was first read."""
    from specs.finish import media

    known, stamps = known_files("vehicle"), dict(stamps)
    for name in {actor.vehicle for actor in spec.actors.values()}:
        if str(path := known.get(name) or Path(name)) not in stamps:
            stamps |= lineage_stamps("vehicle", path)
    return stamps_of(getattr(part, key) for part, key in media(spec)) | stamps
