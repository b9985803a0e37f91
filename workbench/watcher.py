"""Notices saved files."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from specs.stamps import Stamps, stamps_of


class Watcher(QObject):
    """Looks at paths, not at open files, so it follows a save by rename, a deleted file and a network drive alike.

    It waits until a change has held for one more look, so that a file is not read while it is being written.
    """

    def __init__(self, parent: QObject, interval_ms: int, changed: Callable[[], object]) -> None:
        super().__init__(parent)
        self._changed, self._held = changed, False
        self._known: Stamps = {}
        self._seen: Stamps = {}
        self._timer = QTimer(self)
        self._timer.setInterval(interval_ms)
        self._timer.timeout.connect(self._look)

    def follow(self, stamps: Stamps) -> None:
        """Tell once, when the files no longer have these stamps."""
        self._known = self._seen = stamps
        self.hold(self._held)

    def stop(self) -> None:
        self.follow({})

    def hold(self, held: bool) -> None:
        self._held = held
        if held or not self._known:
            self._timer.stop()
        else:
            self._timer.start()

    def _look(self) -> None:
        before, self._seen = self._seen, stamps_of(self._known)
        if self._seen == before != self._known:
            self._known = self._seen
            self._changed()
