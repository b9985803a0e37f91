"""Tells when a file, or one that it extends, has changed."""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from specs.content import locate
from specs.errors import InputError

Stamps = dict[str, str]  # by path

_ROOT = Path(__file__).parent.parent


def stamps_of(paths: Iterable[Path | str]) -> Stamps:
    return {str(path): _stamp(path) for path in paths}


def is_current(stamps: Stamps) -> bool:
    return stamps_of(stamps) == stamps


def lineage_stamps(kind: str, path: Path) -> Stamps:
    """Of a file and those that it extends, as far as they can be read. Take them before reading the file."""
    from specs.nodes import MAX_FILE_BYTES, read_nodes

    stamps: Stamps = {}
    with suppress(InputError, OSError):
        while str(path) not in stamps:
            stamps |= stamps_of([path])
            with path.open("rb") as file:
                if b"extends" not in file.read(MAX_FILE_BYTES).replace(b"\0", b""):  # the zeros are UTF-16's
                    break
            parent = read_nodes(path, []).find("extends")
            if isinstance(parent.value, str) and parent.key_place:
                path = locate(kind, parent.value, place=parent.place).resolve()
    return stamps


@cache
def source_digest(*patterns: str) -> str:
    """Changes with any of the program's own files that match."""
    return digest(stamps_of(sorted(path for pattern in patterns for path in _ROOT.glob(pattern))))


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def _stamp(path: Path | str) -> str:
    try:
        status = os.stat(path)  # noqa: PTH116 (making a Path takes longer than the call)
    except OSError:
        return ""
    # An editor that saves by rename can keep the time and the size, but not the inode.
    return f"{status.st_mtime_ns} {status.st_ctime_ns} {status.st_size} {status.st_ino}"
