"""Small pictures of vehicles, maps or scenes: drawn in another process, those in sight first, and kept on disk."""

import json
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from platformdirs import user_cache_path
from PySide6.QtCore import QObject, QTemporaryDir, Signal
from PySide6.QtGui import QPixmap

from specs.stamps import Stamps, digest, source_digest
from workbench import drafts
from workbench.bench import Workbench
from workbench.jobs import Child
from workbench.ticker import delay

_SOURCES = {
    "vehicle": (*drafts.SOURCES, "renderer/vehicles/*.py", "renderer/shaders/vehicles/*"),
    "map": ("maps/**/*.py", "renderer/world/*.py", "renderer/shaders/world/*"),
    "scene": ("maps/**/*.py", "renderer/**/*.py", "timelines/*.py"),
}
_SHARED = ("renderer/*.py", "renderer/shaders/*.*", "workbench/thumbnailer.py")
_LINGER_MS = 3000
_BATCH = 12  # then the process starts anew, and so gives its memory back


class Entry(Protocol):
    @property
    def path(self) -> Path: ...
    @property
    def stamps(self) -> Stamps: ...
    @property
    def problem(self) -> str: ...


class Thumbnails(QObject):
    arrived = Signal()

    def __init__(self, bench: Workbench, kind: str) -> None:
        super().__init__(bench)
        self._bench, self._kind = bench, kind
        self._lasting, self._folder = self._writable_folder()
        self._pictures: dict[Path, tuple[Entry, QPixmap]] = {}
        self._wanted: dict[Path, Entry] = {}
        self._undrafted: list[Entry] = []
        self._seen: dict[Path, int] = {}  # the round of painting in which each was last in sight
        self._round = 0
        self._drawing: Entry | None = None
        self._child: Child | None = None
        self._count = 0
        self._held = True
        self._broken = False
        self._soon, self._linger = delay(self, self._draw_next), delay(self, self._dismiss)
        bench.toggled.connect(self._follow_screen)

    @property
    def busy(self) -> bool:
        return bool(self._wanted or self._drawing or self._undrafted)

    def hold(self, held: bool) -> None:
        """While held, what is on disk is shown but nothing is drawn."""
        self._held = held
        self._soon.start(0)

    def draft(self, entries: Sequence[Entry]) -> None:
        """Whenever no picture is wanted, store these vehicles' drafts, so that any of them can be shown at once."""
        missing = (each for each in entries if not (each.problem or drafts.has_draft(each.path, each.stamps)))
        self._undrafted = list(missing) if self._lasting and not self._broken else []
        self._soon.start(0)

    def picture(self, entry: Entry) -> QPixmap:
        """What there is so far, which may be null or of an earlier version of the file."""
        self._seen[entry.path] = self._round
        known, pixmap = self._pictures.get(entry.path) or (None, QPixmap())
        if known is None or known.stamps != entry.stamps:
            if (saved := QPixmap(str(self._file(entry)))).isNull():
                earlier = None if known else next(self._folder.glob(f"{digest(entry.path)}-*"), None)
                pixmap = QPixmap(str(earlier)) if earlier else pixmap
                if not (entry.problem or self._broken):
                    self._wanted[entry.path] = entry
                    self._soon.start(0)
            else:
                pixmap = saved
            self._pictures[entry.path] = entry, pixmap
        elif entry.path in self._wanted:
            self._wanted[entry.path] = self._wanted.pop(entry.path)  # so they stay in the order of painting
            self._soon.start(0)
        return pixmap

    def _file(self, entry: Entry) -> Path:
        version = digest((entry.stamps, source_digest(*_SOURCES[self._kind], *_SHARED)))
        return self._folder / f"{digest(entry.path)}-{version}.png"

    def _follow_screen(self, showing: bool) -> None:
        if not showing:
            self._dismiss()
            if (entry := self._drawing) and entry.path in self._seen:
                self._wanted.setdefault(entry.path, entry)
            self._drawing = None
        self._soon.start(0)

    def _writable_folder(self) -> tuple[bool, Path]:
        """And whether it is in the cache."""
        folder = user_cache_path("hulldown") / "thumbnails"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            self._scratch = QTemporaryDir()
            return False, Path(self._scratch.path())
        return True, folder

    def _draw_next(self) -> None:
        self._round += 1
        if self._drawing or self._held or not ((self._wanted or self._undrafted) and self._bench.showing):
            return
        self._linger.stop()
        if self._child is None:
            self._child, self._count = Child(self._bench, "workbench.thumbnailer", [self._kind]), 0
            self._child.line.connect(self._receive)
            self._child.ended.connect(self._give_up)
            self._child.start()
        if self._child:
            picture = bool(self._wanted)
            entry = (
                self._wanted.pop(max(self._wanted, key=self._seen.__getitem__)) if picture else self._undrafted.pop()
            )
            self._drawing, self._count = entry, self._count + picture
            self._child.write(json.dumps([str(entry.path), picture and str(self._file(entry))]).encode() + b"\n")

    def _receive(self) -> None:
        entry, self._drawing = self._drawing, None
        if entry and entry.path in self._pictures and not (pixmap := QPixmap(str(self._file(entry)))).isNull():
            self._pictures[entry.path] = self._pictures[entry.path][0], pixmap
            for earlier in set(self._folder.glob(f"{digest(entry.path)}-*")) - {self._file(entry)}:
                with suppress(OSError):
                    earlier.unlink()
            self.arrived.emit()
        if self._count >= _BATCH:
            self._dismiss()
        self._linger.start(_LINGER_MS)
        self._draw_next()

    def _dismiss(self) -> None:
        if self._child:
            self._child.stop()
            self._child = None

    def _give_up(self) -> None:
        """The process died. If it never drew anything it cannot, and the cards do without."""
        self._broken, self._child, self._drawing = self._count <= 1, None, None
        if self._broken:
            self._wanted.clear()
            self._undrafted.clear()
        self._draw_next()
