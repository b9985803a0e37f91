"""Runs a command under caps on memory and time, which hold for it and all that it starts together. Not for Windows.

Memory is the resident set. The system's own limits count address space, of which llvmpipe, numba and each thread
reserve far more than they ever touch, and they hold for each process alone.
"""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from tempfile import TemporaryFile
from typing import NamedTuple

import psutil

_POLL = 0.05  # seconds
_PATIENCE = 4  # times the cap on processor time that may pass on the clock, for what waits and does nothing
_PEAK_UNIT = 1 if sys.platform == "darwin" else 1024


class Caps(NamedTuple):
    megabytes: float
    seconds: float  # of processor time


class Outcome(NamedTuple):
    megabytes: float
    seconds: float
    status: int
    errors: str
    passed: str  # the cap that it passed, if any: "memory" or "time"


def run_capped(command: Sequence[object], caps: Caps) -> Outcome:
    """Kills it as soon as it is seen past a cap. Its peak is never counted as less than this process's memory."""
    megabytes, seconds, deadline = 0.0, 0.0, time.monotonic() + _PATIENCE * caps.seconds

    def passed() -> str:
        late = seconds > caps.seconds or time.monotonic() > deadline
        return "memory" if megabytes > caps.megabytes else "time" if late else ""

    with TemporaryFile() as errors:
        child = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=errors)
        root, before = psutil.Process(child.pid), 0.0
        while not (ended := os.wait4(child.pid, os.WNOHANG))[0]:
            family = [root, *root.children(recursive=True)]
            resident, spent = map(sum, zip(*map(_use, family), strict=True))
            # It must be seen twice: a child that is about to start a program shows all its parent's memory as its own.
            megabytes, seconds, before = max(megabytes, min(resident, before)), max(seconds, spent), resident
            for process in family if passed() else ():
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            time.sleep(_POLL)
        child.returncode, used = os.waitstatus_to_exitcode(ended[1]), ended[2]
        # The system's own record has any peak that came and went between two looks.
        megabytes = max(megabytes, used.ru_maxrss * _PEAK_UNIT / 2**20)
        seconds = max(seconds, used.ru_utime + used.ru_stime)
        errors.seek(0)
        return Outcome(megabytes, seconds, child.returncode, errors.read().decode(errors="replace"), passed())


def _use(process: psutil.Process) -> tuple[float, float]:
    """Megabytes, and the processor time of it and of its children that have ended."""
    try:
        return process.memory_info().rss / 2**20, sum(process.cpu_times()[:4])
    except psutil.NoSuchProcess:
        return 0.0, 0.0
