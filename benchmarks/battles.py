"""The tick of a battle, and a battle in the window."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import mkdtemp

from benchmarks.inputs import HEAVIEST
from benchmarks.measure import HULLDOWN, PUBLISHED, Row, run, with_display


def tick(folder: Path, seed: int) -> Iterator[Row]:
    for size, modes, target in (
        (7, ("standard", "flag", "zones", "ball", "horde"), 0.2),
        (30, ("standard", "zones"), 1),
    ):
        for mode in modes:
            command = [HULLDOWN, "battle", "--mode", mode, "--team-size", size, "--json", "--seed"]
            played = [json.loads(run([*command, seed + number])) for number in range(3)]
            figure = 1000 * sum(each["step_seconds"] for each in played) / sum(each["ticks"] for each in played)
            baseline = (0.43, f"{PUBLISHED} (best)") if size == 7 else (None, "")
            yield Row(f"Tick, {2 * size} bots, `{mode}`", figure, "ms", target, *baseline)


def play(folder: Path, seed: int) -> Iterator[Row]:
    for place, resolution in (("river-valley", "dynamic"), ("river-valley", "fixed"), (HEAVIEST, "dynamic")):
        settings = f"XDG_CONFIG_HOME={mkdtemp(dir=folder)}"
        session = ["env", settings, sys.executable, "-m", "benchmarks.battle_session", place, resolution]
        seen = json.loads(run([*with_display(), *session]))
        work = f"Battle of 14 on `{place}`, {resolution} resolution (drawn at {seen['scale'] / 2:.0%})"
        yield Row(work, seen["fps"], "fps", 20, higher_is_better=True)
        yield Row("Its Python, numpy and Qt", seen["python"], "ms a frame", 6)
        if resolution == "fixed":
            continue
        yield Row("Its draw calls", seen["calls"], "a frame", 150, 415, f"{PUBLISHED} (best)")
        yield Row("Its compiled kernels", seen["kernels"], "ms a frame")
        yield Row("Its calls that draw, clear and read", seen["draws"] + seen["driver"], "ms a frame")
        yield Row("Its memory at the peak", seen["memory"], "MB", 1000)
        for key, wait in (("enter", "after a rest in the garage"), ("enter at once", "with no rest")):
            yield Row(f"From the click to its first picture, {wait}", seen[key], "s", 1.3, 2.7, f"{PUBLISHED} (best)")
