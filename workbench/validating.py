"""Validates many files: on all cores, in flat memory, and a built-in one only when it or the program has changed."""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import msgspec

from inspection.cores import process_pool
from inspection.findings import Finding
from inspection.validation import check_file
from specs import caches
from specs.content import KINDS, builtin_files
from specs.stamps import Stamps, is_current, lineage_stamps, source_digest
from workbench import memory

File = tuple[Path, str | None]  # with its kind, where that is known
_Verdict = tuple[str, Stamps, list[Finding]]  # the program that gave it, and the files that it is on

_SHARED = ("specs/shells/*", "specs/*.*", "geometry/**/*.py", "sim/**/*.py", "inspection/**/*.py")
_SOURCES = {
    "vehicle": _SHARED,
    "map": (*_SHARED, "maps/**/*.py", "maps/files/*.png"),
    "scene": (*_SHARED, "specs/vehicles/*", "maps/**/*.py", "maps/files/*", "timelines/**/*.py", "timelines/scenes/*"),
}
_WORKER_BYTES = 1_000_000_000
_FILES_TO_A_WORKER = 3  # fewer do not repay its start
_keep_numba = cache(memory.keep_what_is_loaded)  # once, after the first file


def check_files(files: Sequence[File]) -> Iterator[list[Finding]]:
    """The findings of each, in order."""
    builtin = {path: kind for kind in KINDS for path in builtin_files(kind).values()}
    form = source_digest("workbench/validating.py", "inspection/findings.py")
    verdicts = msgspec.json.decode(caches.recall("validation", form) or b"{}", type=dict[str, _Verdict])

    def holds(path: Path) -> bool:
        program, stamps, _ = verdicts.get(str(path)) or ("", {}, [])
        return path in builtin and program == source_digest(*_SOURCES[builtin[path]]) and is_current(stamps)

    known = {path for path, _ in files if holds(path)}
    fresh = _checked([file for file in files if file[0] not in known])
    for path, _ in files:
        if path in known:
            yield verdicts[str(path)][2]
            continue
        stamps, findings = next(fresh)
        if path in builtin:
            verdicts[str(path)] = source_digest(*_SOURCES[builtin[path]]), stamps, findings
            caches.keep("validation", json.dumps(verdicts, default=float).encode(), form)
        yield findings


def _checked(files: Sequence[File]) -> Iterator[tuple[Stamps, list[Finding]]]:
    further = 0
    if len(files) >= 2 * _FILES_TO_A_WORKER:
        from exporters.workers import worker_count

        further = worker_count(_WORKER_BYTES, len(files) // _FILES_TO_A_WORKER - 1, lambda: True)
    if not further:
        yield from map(_check, files)
        return
    with process_pool(further + 1) as pool:
        yield from pool.map(_check, files)


def _check(file: File) -> tuple[Stamps, list[Finding]]:
    path, kind = file
    stamps = lineage_stamps(kind, path) if kind else {}
    findings = check_file(path, kind)
    memory.give_back()
    _keep_numba()
    return stamps, findings
