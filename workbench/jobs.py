"""Work that would hold up the window: on threads, and in other processes."""

import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Event
from time import sleep
from typing import TypeVar

from PySide6.QtCore import QObject, QProcess, Qt, QTimer, Signal

from exporters.output import OutputError
from specs.errors import InputError
from workbench.status import Notice, Task, TaskEnded
from workbench.store import Dispatch

Result = TypeVar("Result")

_PAUSE_SECONDS = 0.2
_INSIST_MS = 2000


class Courier(QObject):
    """Carries calls from any thread to the interface thread, until it is closed."""

    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.closed = False
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def post(self, call: Callable[[], object]) -> None:
        if not self.closed:
            self._posted.emit(call)

    def rethrow(self, error: Exception) -> None:
        """On the interface thread, from where it reaches the crash log."""

        def throw() -> None:
            raise error

        self.post(throw)

    def _call(self, call: Callable[[], object]) -> None:
        if not self.closed:
            call()


class CanceledError(Exception):
    """Unwinds a job that nobody wants any more."""


class Job:
    def __init__(self, report: Callable[["Job", float], None], courier: Courier) -> None:
        self.canceled = False
        self._report, self._courier = report, courier

    def progress(self, done: int, total: int) -> None:
        """Also where a canceled job ends."""
        if self.canceled:
            raise CanceledError
        self._report(self, done / total)

    def give_way(self) -> None:
        """Wait for the interface to show the change that began the job, which takes twice as long beside it."""
        shown = Event()
        self._courier.post(lambda: QTimer.singleShot(0, shown.set))
        shown.wait(_PAUSE_SECONDS)

    def pause(self) -> None:
        """Before heavy work that follows a slider: the picture goes first, and a further move cancels the job."""
        sleep(_PAUSE_SECONDS)
        if self.canceled:
            raise CanceledError


class Lane:
    """A thread for one kind of work, of which only the latest is wanted: a new job cancels the one before."""

    def __init__(self, name: str, courier: Courier, dispatch: Dispatch) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._courier, self._dispatch = courier, dispatch
        self._job: Job | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def run(
        self,
        work: Callable[[Job], Result],
        done: Callable[[Result], object] = lambda _: None,
        *,
        title: str = "",
        cancel: Callable[[], object] | None = None,
        refused: Callable[[InputError], object] | None = None,
    ) -> None:
        """With a title it shows in the status bar, whose button calls `cancel`. Only `work` runs on the thread."""

        def show(job: Job, share: float | None) -> None:
            if job is self._job and title:
                self._dispatch(Task(self, title, share, cancel))

        def fail(error: Exception) -> None:
            if refused and isinstance(error, InputError):
                refused(error)
            elif isinstance(error, InputError | OutputError):
                self._dispatch(Notice(str(error), bad=True))
            else:
                raise error

        def finish(react: Callable[[Result], object] | Callable[[Exception], object], outcome: object) -> None:
            if job is self._job:
                self.cancel()
                react(outcome)  # type: ignore[arg-type]

        def attempt() -> None:
            try:
                if not job.canceled:
                    result = work(job)
                    self._courier.post(lambda: finish(done, result))
            except Exception as error:
                caught = error
                self._courier.post(lambda: finish(fail, caught))

        self.cancel()
        job = self._job = Job(lambda job, share: self._courier.post(lambda: show(job, share)), self._courier)
        show(job, None)
        self._thread.submit(attempt)

    def finally_run(self, work: Callable[[], object]) -> Future:
        """Cancel the job, and do this once it has let go of the thread. No later job cancels it."""
        self.cancel()
        return self._thread.submit(work)

    def cancel(self) -> None:
        if self._job:
            self._job.canceled, self._job = True, None
            self._dispatch(TaskEnded(self))

    def close(self) -> None:
        self.cancel()
        self._thread.shutdown(wait=False, cancel_futures=True)


class Child(QProcess):
    """`python -m MODULE ARGUMENTS`. It can draw with no display, which the window's own process cannot."""

    line = Signal(str)  # of its standard output
    ended = Signal(str)  # why it failed, or nothing where it did not; never sent once it is stopped

    def __init__(self, parent: QObject, module: str, arguments: Sequence[object] = ()) -> None:
        super().__init__(parent)
        self._stopped = False
        self.setProgram(sys.executable)
        self.setArguments(["-P", "-m", module, *map(str, arguments)])
        self.readyReadStandardOutput.connect(self._read)
        self.finished.connect(self._finish)
        self.errorOccurred.connect(self._fail)

    def give_way(self) -> None:
        """Once it has started: let the window have the processor first."""
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.processId(), os.getpriority(os.PRIO_PROCESS, 0) + 5)

    def stop(self) -> None:
        """It unwinds, and so removes any output that is half written."""
        self._stopped = True
        if sys.platform == "win32":  # where a console program cannot be asked
            self.kill()
        else:
            self.terminate()
            QTimer.singleShot(_INSIST_MS, self, self.stop)  # a process that is just starting can miss the signal

    def _read(self) -> None:
        while self.canReadLine() and not self._stopped:
            self.line.emit(bytes(self.readLine().data()).decode(errors="replace").strip())

    def _finish(self, code: int, status: QProcess.ExitStatus) -> None:
        said = bytes(self.readAllStandardError().data()).decode(errors="replace").strip()
        self._end(said or self.errorString() if code or status != QProcess.ExitStatus.NormalExit else "")

    def _fail(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._end(self.errorString())

    def _end(self, failure: str) -> None:
        if not self._stopped:
            self.ended.emit(failure)
        self.deleteLater()
