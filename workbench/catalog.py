"""Built-in content and the user's own, as rows to list and choose from."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from specs import caches
from specs.content import as_id, known_files
from specs.errors import InputError
from specs.stamps import Stamps, is_current, lineage_stamps, source_digest

if TYPE_CHECKING:
    from specs.vehicle import Vehicle

Row = dict[str, Any]

_SOURCES = ("specs/*.*", "specs/shells/*", "sim/ratings.py", "inspection/*.py", "workbench/*.py")


class Listing(NamedTuple):
    path: Path
    stamps: Stamps
    row: Row  # empty where the file is broken
    problem: str = ""


def catalog(kind: str) -> list[Listing]:
    """Of each "vehicle", "map" or "scene" that has an id."""
    return listings(f"{kind}s", kind, known_files(kind).values(), _READERS[kind])


def listings(
    name: str,
    kind: str,
    paths: Iterable[Path],
    read: Callable[[Path], Row],
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> list[Listing]:
    """Reading a whole fleet is slow, so each row is cached, under `name`, until its file or a parent changes."""
    version, files = source_digest(*_SOURCES), list(paths)
    known = {path: Listing(Path(path), *rest) for path, *rest in json.loads(caches.recall(name, version) or "[]")}
    found = []
    for done, path in enumerate(files):
        if (listing := known.get(str(path))) is None or not is_current(listing.stamps):
            progress(done, len(files))
            listing = _listing(kind, path, read)
        found.append(listing)
    sound = [listing for listing in found if not listing.problem]
    if sound != list(known.values()):
        caches.keep(name, json.dumps(sound, default=str).encode(), version)
    return found


def vehicle_row(spec: "Vehicle") -> Row:
    from sim.ratings import tier

    facts = {key: getattr(spec, key) for key in ("id", "name", "nation", "era", "role")}
    return {**facts, "tier": tier(spec), "chassis": spec.chassis}


def _listing(kind: str, path: Path, read: Callable[[Path], Row]) -> Listing:
    stamps = lineage_stamps(kind, path)
    try:
        return Listing(path, stamps, {"id": as_id(path.stem), **read(path)})
    except InputError as error:
        return Listing(path, stamps, {}, str(error))


def _vehicle_row(path: Path) -> Row:
    from specs.vehicle import read_vehicle

    return vehicle_row(read_vehicle(path))


def _map_row(path: Path) -> Row:
    from specs.map import read_map

    return {"name": read_map(path).name}


def _scene_row(path: Path) -> Row:
    from specs.scene import read_scene

    return {"name": read_scene(path).name or path.stem}


_READERS = {"vehicle": _vehicle_row, "map": _map_row, "scene": _scene_row}
