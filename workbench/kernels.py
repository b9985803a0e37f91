"""Gets the shot resolver ready. Run as a program, it compiles the kernels into their cache and reports each step."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from geometry.model import Model
from specs.stamps import source_digest

STEPS = 4

_SOURCES = {
    "inspection": ("geometry/*.py", "sim/*.py", "inspection/**/*.py"),
    "battle": (
        *("geometry/*.py", "sim/**/*.py", "maps/rays.py", "maps/routes.py"),
        *("timelines/effects.py", "timelines/traces.py", "renderer/effects/**/*.py"),
    ),
}


def warm_up(model: Model) -> Iterator[int]:
    """Call every kernel that inspecting a vehicle needs, and yield the number of steps done."""
    import numpy as np

    from inspection.attack import Attack, shells_of
    from inspection.penetration import read_out
    from inspection.pose import Pose, posed
    from inspection.survey import Surveyor
    from inspection.trial import Trial

    vehicle, attack = posed(model, Pose(turret=1.0)), Attack(next(iter(shells_of(model.spec).values())), 100.0)
    ray = np.array([20.0, 0.0, 1.0]), np.array([-1.0, 0.0, 0.0])
    yield 1
    surveyor = Surveyor(vehicle, attack)
    yield 2
    surveyor(*ray)
    yield 3
    read_out(vehicle, attack, *ray)
    Trial().fired(vehicle, attack, *ray)
    yield 4


def worth_compiling(name: str = "inspection") -> bool:
    """Whether this version's kernels are missing from the cache, and can be put there."""
    try:
        _marker(name).parent.mkdir(parents=True, exist_ok=True)
        return not _marker(name).exists() and os.access(_marker(name).parent, os.W_OK)
    except OSError:
        return False


def mark_compiled(name: str) -> None:
    with suppress(OSError):
        _marker(name).touch()


def _marker(name: str) -> Path:
    return user_cache_path("hulldown") / "kernels" / f"ready-{name}-{source_digest(*_SOURCES[name])}"


def main() -> None:
    from geometry.build import load_model
    from inspection.validation import check_model

    if hasattr(os, "nice"):
        os.nice(5)
    model = load_model("t-34-85")
    for done in warm_up(model):
        print(done, flush=True)
    check_model(model)
    mark_compiled("inspection")


if __name__ == "__main__":
    main()
