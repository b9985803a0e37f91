"""An OpenStreetMap file as pages of OPL text, whose numbers are read all at once.

    n7 v1 dV Tnatural=tree x10.5 y60.25
    w8 v1 dV Tbuilding=yes Nn1,n2,n3,n1
    r9 v1 dV Ttype=multipolygon Mw8@outer,n7@label

Spaces and commas within a tag or a role are escaped, so those that are left only part fields and items.
"""

import subprocess
import sys
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import osmium

from geometry.kernels import kernel, lean_kernel

NODE, WAY, RELATION = b"nwr"
STEPS = 10_000_000  # to a degree
_PAGE_BYTES = 2**22
_NOWHERE = 2**31 - 1
_END, _SPACE, _COMMA, _MINUS, _POINT, _ZERO, _NINE = b"\n ,-.09"
_STATE, _DELETED, _TAGS, _X, _Y, _NODES, _MEMBERS = b"dDTxyNM"


class Page(NamedTuple):
    """The arrays up to `counts` have a row for each line."""

    text: np.ndarray
    lengths: np.ndarray
    kinds: np.ndarray
    ids: np.ndarray
    tagged: np.ndarray
    deleted: np.ndarray
    places: np.ndarray  # a node's longitude and latitude, in STEPS
    counts: np.ndarray  # of its parts
    parts: np.ndarray  # the nodes of each way and the ways of each relation, one line's after another's

    @classmethod
    def of(cls, text: bytes) -> "Page":
        letters = np.frombuffer(text, np.uint8)
        return cls(letters, *_scan(letters, text.count(b"\n")))

    @property
    def placed(self) -> np.ndarray:
        return np.asarray((np.abs(self.places[:, 0]) <= 180 * STEPS) & (np.abs(self.places[:, 1]) <= 90 * STEPS))

    def lines(self, chosen: np.ndarray) -> bytes:
        return self.text[chosen.repeat(self.lengths)].tobytes() if chosen.any() else b""

    def parts_of(self, chosen: np.ndarray) -> dict[int, np.ndarray]:
        """By the id of each chosen line."""
        split = np.split(self.parts[chosen.repeat(self.counts)], self.counts[chosen].cumsum())
        return dict(zip(self.ids[chosen].tolist(), split[:-1], strict=True))


def pages(path: Path, kind: str) -> Generator[Page, None, None]:
    """Raises RuntimeError where osmium cannot read the file."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("transcribe.py")), str(path.absolute()), kind]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        assert child.stdout and child.stderr
        try:
            while (text := child.stdout.read(_PAGE_BYTES) + child.stdout.readline()).endswith(b"\n"):
                yield Page.of(text)
            fault = child.stderr.read().decode(errors="replace").strip()
            if child.wait():
                raise RuntimeError(fault.rpartition("\n")[2] or "its reader was stopped")
        finally:
            child.kill()


def objects(text: bytes, *filters: Any) -> Iterator[Any]:
    """osmium's own, each of which lasts only until the next."""
    if text:
        with osmium.io.Reader(osmium.io.FileBuffer(text, "opl")) as reader:
            yield from osmium.OsmFileIterator(reader, *filters)


@lean_kernel
def _number(text: np.ndarray, at: int, scale: int) -> int:
    sign, value, decimals = -1 if text[at] == _MINUS else 1, 0, False
    at += sign < 0
    while _ZERO <= text[at] <= _NINE or text[at] == _POINT:
        if text[at] == _POINT:
            decimals = True
        else:
            value, scale = 10 * value + int(text[at]) - _ZERO, scale // 10 if decimals else scale
        at += 1
    return sign * value * scale


@kernel
def _scan(text: np.ndarray, lines: int) -> tuple[np.ndarray, ...]:
    lengths, ids, counts = np.zeros(lines, np.int64), np.zeros(lines, np.int64), np.zeros(lines, np.int64)
    kinds, tagged, deleted = np.zeros(lines, np.uint8), np.zeros(lines, np.bool_), np.zeros(lines, np.bool_)
    places, parts = np.full((lines, 2), _NOWHERE, np.int32), np.empty(len(text) // 3, np.int64)
    at = found = 0
    for line in range(lines):
        start, field = at, 0
        kinds[line], ids[line] = text[at], _number(text, at + 1, 1)
        while text[at] != _END:
            if text[at] == _SPACE:
                at += 1
                field, filled = text[at], text[at + 1] > _SPACE
                tagged[line] |= field == _TAGS and filled
                deleted[line] |= field == _STATE and text[at + 1] == _DELETED
                if _X <= field <= _Y and filled:
                    places[line, field - _X] = _number(text, at + 1, STEPS)
            elif text[at] != _COMMA:
                at += 1
                continue
            at += 1
            if (field == _NODES and text[at] == NODE) or (field == _MEMBERS and text[at] == WAY):
                parts[found] = _number(text, at + 1, 1)
                found += 1
                counts[line] += 1
        at += 1
        lengths[line] = at - start
    return lengths, kinds, ids, tagged, deleted, places, counts, parts[:found]
