"""Which recipes each kind of effect has, and running them."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from itertools import pairwise
from pathlib import Path

import numpy as np

import timelines
from maps.cache import cached_arrays
from maps.model import SURFACES
from renderer.effects import blasts, craters, driving, fires, gunfire, impacts, lights, marks, particles, smokes
from renderer.effects.formulas import machine
from renderer.effects.formulas.assembly import Book, Rows, assemble
from renderer.effects.givens import ANY_EFFECT, LEAN, Effect, Setting, in_sight, pixels_per_meter
from renderer.effects.particles import Particles
from timelines.effects import KINDS, Effects

EMITTERS: dict[str, Callable[[Particles, Effect], None]] = {
    "muzzle": gunfire.muzzle,
    "muzzle-brake": gunfire.braked_muzzle,
    "launch": gunfire.launch,
    "tracer": gunfire.tracer,
    "ricochet-tracer": gunfire.ricochet_tracer,
    "missile": gunfire.missile,
    "pierce": impacts.pierce,
    "sparks": impacts.glance,
    "tile": impacts.tile,
    "burst": impacts.burst,
    "dirt": impacts.dirt,
    "splash": impacts.splash,
    "thud": impacts.thud,
    "fireball": fires.fireball,
    "jet": fires.jet,
    "blaze": fires.blaze,
    "streamer": fires.streamer,
    "machine-gun": gunfire.machine_gun,
    "ground-fire": fires.ground_fire,
    "explosion": blasts.explosion,
    "shell-burst": blasts.shell_burst,
    "collapse": blasts.collapse,
    "smoke-grenades": smokes.grenades,
    "smoke-screen": smokes.screen,
    "dust-cloud": smokes.dust_cloud,
    "smolder": smokes.smolder,
    "dust": driving.dust,
    "exhaust": driving.exhaust,
    "plume": smokes.plume,
}

_LEAN_FADING = 1.2  # pixels to the meter that each second of an effect's age asks for


def _emit(kind: str, out: Rows, effect: Effect) -> None:
    """A lean picture leaves out what happened out of it, and the last wisps of what happened far away."""
    place, size, age = effect.position, effect.size, effect.age
    shows = in_sight(place, 14 * size + 4 * age) * (pixels_per_meter(place) * size > _LEAN_FADING * age)
    if kind != "fireball":
        out = out.when(shows + (effect.lasts > 0) > LEAN - 0.5)
    EMITTERS[kind](Particles(out), effect)


_RECIPES: dict[str, tuple[int, Mapping[str, Callable[[Rows, Effect], None]]]] = {
    "particles": (particles.WIDTH, {kind: partial(_emit, kind) for kind in EMITTERS}),
    "lights": (lights.WIDTH, lights.RECIPES),
    "marks": (marks.WIDTH, marks.ON_LAND | marks.ON_WATER),
    "craters": (craters.WIDTH, {"crater": craters.in_view}),
}


class Reader:
    """Works out a book for effects. The rows that it gives are good until it is next called."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self._registers = np.zeros((int(book.steps[:, 1].max()) + 1, machine.LANES))
        self._items, self._ends = np.zeros((2, machine.LANES), np.uint32), np.zeros(len(KINDS), np.int64)
        self.table = np.empty((0, book.passages.shape[1] - machine.RESULTS), np.float32)

    def __call__(self, setting: Setting, *sources: Effects) -> np.ndarray:
        total = 0
        for effects in sources:
            givens = effects.firsts, setting.tables(effects), setting.land
            total = machine.run(*self._book, *givens, self._registers, self._items, self.table, self._ends, total)
        if total <= len(self.table):
            return self.table[:total]
        self.table = np.empty((2 * total, self.table.shape[1]), np.float32)
        return self(setting, *sources)

    def by_kind(self) -> dict[str, range]:
        """The last rows of `table`, of one source, by the kind of effect that made them."""
        spans = zip(KINDS, pairwise([0, *self._ends.tolist()]), strict=True)
        return {kind: range(start, end) for kind, (start, end) in spans if end > start}


def book_of(name: str) -> Book:
    return Book(*(np.array(_books()[f"{name} {field}"]) for field in Book._fields))


@cache
def _books() -> dict[str, np.ndarray]:
    """Noting the recipes down takes a quarter of a second, so they are kept on disk."""

    def write() -> dict[str, np.ndarray]:
        arrays = dict[str, np.ndarray]()
        for name, (width, recipes) in _RECIPES.items():
            kinds = {kind: Rows(width) for kind in KINDS}
            for kind, recipe in recipes.items():
                recipe(kinds[kind], ANY_EFFECT)
            book = assemble(list(kinds.values()))
            arrays |= {f"{name} {field}": array for field, array in book._asdict().items()}
        return arrays

    tables = (Path(timelines.__file__).with_name(f"{name}.py") for name in ("effects", "traces"))
    return cached_arrays([*Path(__file__).parent.rglob("*.py"), *tables], repr((KINDS, SURFACES)).encode(), write)
