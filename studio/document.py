"""The scene's file: opening, saving, autosaving, and noticing what other programs do to it."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from platformdirs import user_data_path
from PySide6.QtWidgets import QWidget

from exporters.output import reported
from exporters.settings import STILL_EXTENSIONS
from specs.content import as_id, builtin_files
from specs.errors import InputError
from specs.scene import Scene
from specs.stamps import digest, stamps_of
from studio import recovery
from studio.compiling import Compiling
from studio.editor import Editor
from studio.recovery import Leftover, Locker
from studio.state import Edited, Opened, Trouble
from workbench.dialogs import ask
from workbench.jobs import Job
from workbench.text import short_place, tr
from workbench.ticker import delay

if TYPE_CHECKING:
    from exporters.scene_file import SceneFile

AUTOSAVE_MS = 1500

_WATCH_MS = 300
_MOST_RECENT = 12

Then = Callable[[], object]


class Read(NamedTuple):
    file: "SceneFile"
    spec: Scene
    name: str
    time: float = 0.0


class Document:
    def __init__(self, editor: Editor, compiling: Compiling, parent: QWidget) -> None:
        self._editor, self._compiling, self._parent, bench = editor, compiling, parent, editor.bench
        self.file: SceneFile | None = None
        self._reading, self._saving, self._keeping = map(bench.lane, ("open", "save", "autosave"))
        self._locker, self._watcher = Locker("recovery"), bench.watcher(_WATCH_MS, self._notice_change)
        self._timer = delay(parent, self._autosave)
        editor.set(recent=tuple(map(Path, bench.settings.get("recent scenes", list[str], []))))
        bench.remember("recent scenes", lambda: editor.state.recent)
        editor.watch(lambda state: (id(state.spec), id(state.saved)), lambda _: self._autosave_soon())

    @property
    def busy(self) -> bool:
        return self._reading.busy or self._saving.busy

    def new(self, spec: Scene, then: Then = lambda: None) -> None:
        def read(job: Job) -> Read:
            from exporters.scene_file import SceneFile

            return Read(SceneFile(), spec, tr("Untitled"))

        def done(made: Read) -> None:
            self._adopt(made)
            then()

        self.settle(lambda: self._reading.run(read, done))

    def open(self, path: Path, settled: bool = False) -> None:
        """A scene, a replay, or a still that carries a scene. Unsaved work is asked about only if it can be read."""

        def done(read: Read) -> None:
            if self._editor.state.unsaved and not settled:
                self.settle(lambda: self.open(path, settled=True))  # which the answer may have saved to
                return
            self._adopt(read)
            self._remember(path)

        def refused(error: InputError) -> None:
            self._editor.set(disk=Trouble(tr("{} cannot be opened").format(path.name), _first(error)))

        title = tr("Opening {}").format(path.name)
        self._reading.run(lambda job: _read(path), done, title=title, refused=refused)

    def recover(self, leftover: Leftover) -> None:
        def done(file: "SceneFile") -> None:
            self._adopt(Read(file, file.spec, leftover.origin.name), saved=False)
            self._locker = leftover.locker  # its copy stays until the work is saved or given up
            self._editor.set(leftovers=tuple(each for each in self._editor.state.leftovers if each is not leftover))

        self.settle(lambda: self._reading.run(lambda job: leftover.reopen(), done))

    def close(self) -> None:
        def shut() -> None:
            self._watcher.stop()
            self.file = None
            self._compiling.reset()
            self._editor.part.dispatch(Opened(None))

        self.settle(shut)

    def settle(self, then: Then) -> None:
        """Ask about unsaved work, if there is any, before going on."""
        if not self._editor.state.unsaved:
            then()
            return
        question = tr("Save the changes to “{}”?").format(self._editor.state.name)
        answers = {tr("Save"): lambda: self.save(then), tr("Don't Save"): then}
        ask(self._parent, question, tr("They are lost if you do not save them."), answers)

    def save(self, then: Then = lambda: None) -> None:
        self._editor.finish_typing()
        if self.file and self.file.path:
            self._compiling.when_idle(lambda: self._write(None, False, then))
        else:
            self.save_as(then)

    def save_as(self, then: Then = lambda: None) -> None:
        def chosen(name: str) -> None:  # the dialog has asked about replacing a file
            self._compiling.when_idle(lambda: self._write(Path(name), True, then))

        name = f"{as_id(self._editor.state.name)}.yaml"
        self._editor.bench.files.ask_target(tr("Save Scene"), name).fileSelected.connect(chosen)

    def reload(self) -> None:
        """As an edit, which can be undone."""

        def done(read: Read) -> None:
            self.file = read.file
            self._editor.part.dispatch(Edited(tr("Reload"), read.spec, ()))
            self._editor.set(saved=read.spec, disk=None)
            self._follow()

        def refused(error: InputError) -> None:
            title = tr("{} is broken on disk. This is its last good version.").format(path.name)
            self._editor.set(disk=Trouble(title, _first(error)))

        if self.file and self.file.path:
            path = self.file.path
            self._reading.run(lambda job: _read(path), done, refused=refused)

    def forget_autosave(self) -> Future:
        """Once any copy that is being written is done."""
        self._timer.stop()
        return self._keeping.finally_run(self._locker.discard)

    def _adopt(self, read: Read, saved: bool = True) -> None:
        self.forget_autosave()
        self._locker = Locker("recovery")
        self.file = read.file
        self._compiling.reset()
        self._editor.part.dispatch(Opened(read.spec, read.name, saved, read.time))
        self._follow()

    def _write(self, path: Path | None, overwrite: bool, then: Then) -> None:
        file, spec, timeline = self.file, self._editor.spec, self._editor.state.timeline
        assert file is not None

        def write(job: Job) -> Path | None:
            from exporters.scene_file import ChangedOnDiskError
            from timelines.loading import with_results

            try:
                return file.save(
                    with_results(timeline) if timeline and timeline.spec is spec else spec, path, overwrite
                )
            except ChangedOnDiskError:
                return None

        def done(written: Path | None) -> None:
            if written is None:
                answers = {
                    tr("Save As…"): lambda: self.save_as(then),
                    tr("Replace It"): lambda: self._write(path, True, then),
                }
                question = tr("Another program has changed this file")
                ask(self._parent, question, tr("Replacing it loses what that program wrote."), answers)
            elif file is self.file:
                self._editor.set(saved=spec, name=spec.name or written.stem, disk=None)
                self._editor.bench.notify(tr("Saved {}").format(written))
                self._remember(written)
                self._follow()
                then()

        self._saving.run(write, done, title=tr("Saving"))

    def _remember(self, path: Path) -> None:
        if path not in builtin_files("scene").values():
            self._editor.set(recent=tuple(dict.fromkeys((path, *self._editor.state.recent)))[:_MOST_RECENT])

    def _follow(self) -> None:
        self._watcher.follow(stamps_of([self.file.path] if self.file and self.file.path else []))

    def _notice_change(self) -> None:
        if self._saving.busy or not (self.file and self.file.path and self.file.path.is_file()):
            return
        if not self.file.changed_on_disk:
            self._editor.set(disk=None)
        elif self._editor.state.unsaved:
            title = tr("Another program has changed {}").format(self.file.path.name)
            text = tr("Your unsaved version is on screen. Reloading can be undone.")
            self._editor.set(disk=Trouble(title, text, "file.keep.reload"))
        else:
            self.reload()

    def _autosave_soon(self) -> None:
        if not self._editor.state.unsaved:
            self.forget_autosave()
        elif not self._timer.isActive():
            self._timer.start(AUTOSAVE_MS)

    def _autosave(self) -> None:
        file, locker, spec, name = self.file, self._locker, self._editor.state.spec, self._editor.state.name
        if file and spec:
            self._keeping.run(lambda job: recovery.autosave(locker, file, spec, name))


def _read(path: Path) -> Read:
    from exporters.carried import reopen
    from exporters.scene_file import SceneFile
    from timelines.loading import is_replay, scene_of_replay

    if is_replay(path):
        return Read(SceneFile(), scene_of_replay(path), path.stem)
    if path.suffix.lower() not in STILL_EXTENSIONS:
        return Read(file := SceneFile(path), file.spec, file.spec.name or path.stem)
    # Its own vehicles and media must outlast this run, since a saved copy of the scene names them.
    folder = user_data_path("hulldown") / "reopened" / digest(stamps_of([path]))
    with reported(folder):
        inner, carried = reopen(path, folder)
    spec = SceneFile(inner).spec
    return Read(SceneFile(), spec, spec.name or path.stem, carried.time)


def _first(error: InputError) -> str:
    place, message = error.problems[0]
    return f"{short_place(place)}: {message}" if place else message
