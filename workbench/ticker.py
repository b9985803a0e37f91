"""The one clock for all that moves."""

from collections.abc import Callable
from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer

Step = Callable[[float], object]  # is given the seconds since the last tick

_INTERVAL_MS = 16
_LONGEST_STEP = 0.1  # seconds; after a stall things go on from where they were


class Ticker(QObject):
    """Calls its steps in order of priority, lowest first, and sleeps while it has none."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._steps: dict[Step, int] = {}
        self._last, self._held = 0.0, False
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def switch(self, step: Step, on: bool, priority: int = 0) -> None:
        if on:
            self._steps[step] = priority
        else:
            self._steps.pop(step, None)
        self.hold(self._held)

    def hold(self, held: bool) -> None:
        self._held = held
        if held or not self._steps:
            self._timer.stop()
        elif not self.running:
            self._last = monotonic()
            self._timer.start(_INTERVAL_MS)

    def tick(self) -> None:
        """The timer calls it. So may what cannot wait for that, while it is running."""
        now = monotonic()
        seconds, self._last = min(now - self._last, _LONGEST_STEP), now
        for step in sorted(self._steps, key=self._steps.__getitem__):
            if step in self._steps:
                step(seconds)


def delay(parent: QObject, then: Callable[[], object], milliseconds: int = 0) -> QTimer:
    """A timer that goes off once after its last `start`."""
    timer = QTimer(parent)
    timer.setSingleShot(True)
    timer.setInterval(milliseconds)
    timer.timeout.connect(then)
    return timer
