"""The one cache of what is compiled from files."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

import numpy as np

from geometry.model import Model
from specs.stamps import Stamps, is_current, lineage_stamps
from workbench.drafts import load_draft, outline_of

Resource = TypeVar("Resource")

KEPT = 4


@dataclass(frozen=True, eq=False)
class Loaded:
    path: Path
    stamps: Stamps  # of the files that it was built from
    model: Model
    outline: np.ndarray  # (N, 3): enough of its points to frame it by


class Resources:
    """Call it off the interface thread. It keeps the few used last, each until its file or a parent changes."""

    def __init__(self, kept: int = KEPT) -> None:
        self._kept = kept
        self._entries: OrderedDict[Path, tuple[Stamps, Any]] = OrderedDict()
        self._building: dict[Path, Lock] = {}
        self._lock = Lock()

    def __len__(self) -> int:
        return len(self._entries)

    def vehicle(self, path: Path) -> Loaded:
        return self.get("vehicle", path, _load_vehicle)

    def keep_only(self, *paths: Path) -> None:
        with self._lock:
            self._entries = OrderedDict((path, entry) for path, entry in self._entries.items() if path in paths)

    def get(self, kind: str, path: Path, build: Callable[[Path, Stamps], Resource]) -> Resource:
        with self._building.setdefault(path, Lock()):  # whoever asks second waits for the first
            entry = self._entries.get(path)
            if entry is None or not is_current(entry[0]):
                stamps = lineage_stamps(kind, path)
                entry = stamps, build(path, stamps)
            with self._lock:
                self._entries[path] = entry
                self._entries.move_to_end(path)
                while len(self._entries) > self._kept:
                    self._entries.popitem(last=False)
        resource: Resource = entry[1]
        return resource


def _load_vehicle(path: Path, stamps: Stamps) -> Loaded:
    if kept := load_draft(path, stamps):
        return Loaded(path, stamps, *kept)
    from geometry.build import load_model

    model = load_model(path)
    return Loaded(path, stamps, model, outline_of(model))
