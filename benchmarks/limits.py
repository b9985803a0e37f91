"""Tries the stated limits from just inside and just past, under caps on memory and time. It prints a Markdown table.

The many limits that are only a count in a file are tried from both sides in tests/specs/test_limits.py.
"""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import click

from benchmarks import client_limits
from benchmarks import large_documents as documents
from benchmarks import large_files as files
from benchmarks import large_surveys as surveys
from benchmarks.caps import Caps, Outcome, run_capped
from benchmarks.measure import run

_MEGABYTES, _A_WORKER = 2048, 900
_TO_WORK, _TO_REFUSE, _AN_HOUR = 120, 10, 3600  # seconds of processor time
_MB = 2**20


class Trial(NamedTuple):
    make: Callable[[Path, int], list[object]]  # writes its files in a folder, from a seed, and gives its command
    refusal: str = ""  # what the message must say, past a limit
    seconds: float = _TO_WORK
    megabytes: int = 0  # that it may take besides the cap

    def verdict(self, outcome: Outcome) -> str:
        if outcome.passed:
            return f"NO: over the cap on {outcome.passed}"
        if (
            outcome.status == bool(self.refusal)
            and self.refusal in outcome.errors
            and "Traceback" not in outcome.errors
        ):
            return "yes"
        return f"NO: status {outcome.status}, {(outcome.errors.splitlines() or ['no message'])[-1][:200]}"


def _both(
    name: str, make: Callable[..., list[object]], inside: Any, past: Any, refusal: str, seconds: float = _TO_REFUSE
) -> dict[str, Trial]:
    return {name: Trial(partial(make, inside)), f"past-{name}": Trial(partial(make, past), refusal, seconds)}


TRIALS = {
    **_both("file-bytes", files.padded, 8 * _MB, 8 * _MB + 1, "limit of 8 MB"),
    **_both("file-values", files.values, 999_900, 1_001_000, "limit of 1,000,000 values"),
    "file-fault": Trial(partial(files.values, 999_900, last="weat"), "'wheat'", _TO_REFUSE),
    "vehicle-parts": Trial(files.parts),
    **_both("vehicle-vertices", files.vertices, 950, 960, "limit of 2,000,000"),
    **_both("vehicle-pieces", files.pieces, 26, 27, "limit of 20,000"),
    **{f"map-{name}": Trial(partial(documents.map_of, content)) for name, content in documents.MAPS.items()},
    "past-map-faces": Trial(partial(documents.map_of, documents.too_many_faces), "2,000,000 faces", _TO_REFUSE),
    **{f"scene-{name}": Trial(partial(documents.scene_of, content)) for name, content in documents.SCENES.items()},
    **_both("picture", files.picture, "7680x4320", "7680x4321", "7680"),
    **_both("picture-side", files.picture, "4050x8192", "8x8193", "8192"),
    **_both("music", files.music, 256 * _MB, 256 * _MB + 2, "limit of 256 MB"),
    **_both("logo", files.logo, 8192, 8193, "limit of 8192x8192"),
    **_both("carried-scene", files.carried, 25_080_000, 25_200_000, "carries no scene"),
    **_both("battle", files.battle, 40, 41, "from 1 to 40"),
    **_both("replay", files.replay, 196_000_000, 200_000_000, "limit of 200,000,000 bytes"),
    **_both("raster", surveys.raster, 46_340, 46_341, "2,147,483,648"),
    **{kind: Trial(partial(surveys.region, kind)) for kind in ("osm", "osm.gz", "osm.bz2", "pbf")},
    **{
        f"past-{kind}": Trial(partial(surveys.too_large_a_region, kind), "MB; cut out the place", _TO_REFUSE)
        for kind in ("osm", "osm.gz", "osm.bz2", "pbf")
    },
    # Objects are counted only as they are read.
    **_both("osm-objects", surveys.many_regions, 39_990_000, 40_010_000, "limit of 40,000,000", _TO_WORK / 2),
    **_both("osm-near", surveys.crowded, 398_000, 400_001, "limit of 400,000", _TO_WORK / 2),
    "client-connections": Trial(partial(client_limits.command, "connections")),
    "client-content": Trial(partial(client_limits.command, "content"), megabytes=1024),  # a server allows 3 GB
    "workers": Trial(partial(files.with_workers, 7), megabytes=7 * _A_WORKER),
    "past-workers": Trial(partial(files.with_workers, 8), "0 to 7", _TO_REFUSE),
    "past-series": Trial(partial(files.series, 10_001), "1 to 10,000", _TO_REFUSE),
}
LONG_TRIALS = {
    "series": Trial(partial(files.series, 10_000), seconds=_AN_HOUR),
    "picture-best": Trial(partial(files.picture, "7680x4320", quality="best"), seconds=2 * _AN_HOUR),
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice([*TRIALS, *LONG_TRIALS]))
@click.option("--seed", default=1)
@click.option("--memory", default=_MEGABYTES, show_default=True, help="The cap, in megabytes.")
def main(names: tuple[str, ...], seed: int, memory: int) -> None:
    """Run each named trial, or all but the long ones. The status is 1 unless all hold. Not for Windows."""
    print("| Trial | Processor time | Its cap | Memory | Its cap | Held |\n|---|---|---|---|---|---|")
    verdicts = set()
    with TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache  # so that no map is found compiled, and none of the user's is pushed out
        run(documents.drawing("scene", "duel"))  # compiles the kernels
        for name in names or TRIALS:
            trial = (TRIALS | LONG_TRIALS)[name]
            # A child's peak memory starts at its parent's, so the files are made elsewhere.
            with TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as apart:
                caps = Caps(memory + trial.megabytes, trial.seconds)
                outcome = run_capped(apart.submit(trial.make, Path(folder), seed).result(), caps)
            verdicts.add(verdict := trial.verdict(outcome))
            figures = f"{outcome.seconds:.1f} s | {caps.seconds:g} s | {outcome.megabytes:,.0f} MB"
            print(f"| {name} | {figures} | {caps.megabytes:,} MB | {verdict} |", flush=True)
    sys.exit(verdicts != {"yes"})


if __name__ == "__main__":
    main()
