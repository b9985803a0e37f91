"""The caps under which the limits are tried do stop what passes them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.caps import Outcome

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the benchmark is not for Windows")

WATCH = """
import json, sys
from benchmarks.caps import Caps, run_capped
print(json.dumps(run_capped(sys.argv[2:], Caps(200, float(sys.argv[1])))))
"""
HOLD = "import os, time; {}; held = b'x' * 130 * 2**20; time.sleep({})"


def capped(code, seconds=60):
    """From a small process, since a child's peak starts at its parent's."""
    command = [sys.executable, "-c", WATCH, str(seconds), sys.executable, "-c", code]
    return Outcome(*json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2])))


def test_what_keeps_within_them_ends_by_itself():
    outcome = capped(HOLD.format("pass", 0) + "; raise SystemExit('no good')")
    assert outcome[2:] == (1, "no good\n", "") and 130 < outcome.megabytes < 200


def test_the_memory_of_a_process_and_its_children_counts_together():
    outcome = capped(HOLD.format("os.fork()", 100))
    assert (outcome.passed, outcome.status) == ("memory", -9)


@pytest.mark.parametrize("code", ["while True: pass", "import time; time.sleep(100)"])
def test_what_spins_or_hangs_is_stopped(code):
    outcome = capped(code, 0.1)
    assert (outcome.passed, outcome.status) == ("time", -9)
