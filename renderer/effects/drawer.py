"""Draws the frame's effects: all particles in one sorted call, and the marks on the ground."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from vispy import gloo

from renderer.atmosphere import daylight_of
from renderer.drawer import Drawer, Material, PointLight
from renderer.effects import marks, sheets
from renderer.effects.arranging import Arranger
from renderer.effects.books import Reader, book_of
from renderer.effects.craters import Craters
from renderer.effects.givens import LUCKS, Setting, detail_of
from renderer.effects.lights import grouped
from renderer.effects.shadows import smoke_shadows
from renderer.gpu import columns, texture
from renderer.view import View
from timelines.effects import Effects
from timelines.frame import Effect, Frame, as_vector

_MARK_COLUMNS = {"point": slice(0, 4), "frame": slice(4, 8), "soil": slice(8, 12)}


@cache
def _quads(count: int) -> np.ndarray:
    return (np.arange(count)[:, None] * 4 + (0, 1, 2, 2, 1, 3)).astype(np.uint32).ravel()


def _atlas(lean: bool) -> gloo.Texture2D:
    return texture(sheets.atlas(halved=lean), mipmaps=True)


def plumes_of(mouths: np.ndarray) -> Effects:
    """For rows of MapModel.plumes."""
    seeds = (mouths[:, 0] * 7 + mouths[:, 1] * 13).astype(int) % LUCKS
    chimneys = zip(seeds.tolist(), mouths, strict=True)
    return Effects.of(
        [Effect("plume", seed, 0, as_vector(row[:3]), size=row[3], trail=row[None]) for seed, row in chimneys]
    )


class EffectsDrawer(Drawer):
    def __init__(self) -> None:
        defines = {"ROWS": float(sheets.ROWS), "STAGES": float(sheets.STAGES), "FIRST_SOLID": float(sheets.SPRAY)}
        self._cold, self._hot = (
            Material("effects/particle.vert", "effects/particle.frag", defines=defines | {"FIRE": fire})
            for fire in (0, 1)
        )
        self._mark_materials = {
            kind: Material("effects/mark.vert", "effects/mark.frag", defines={kind.upper(): 1})
            for kind in marks.ON_LAND
        } | {
            "shadow": Material("effects/mark.vert", "effects/smoke_shadow.frag"),
            "foam": Material("effects/mark.vert", "effects/foam.frag", defines={"FOAM": 1}),
        }
        self._read = {name: Reader(book_of(name)) for name in ("particles", "lights", "marks", "craters")}
        self._craters, self._arrange, self._atlas = Craters(), Arranger(), cache(_atlas)
        self._listed: Sequence[Effect] | None = None
        self._chimneys: object = None
        self._marked: np.ndarray | None = None
        self._anywhere = Setting()  # a light goes by its effect alone

    def lights(self, frame: Frame) -> Sequence[PointLight]:
        rows = self._read["lights"](self._anywhere, self._effects_of(frame))
        return grouped(rows, daylight_of(frame).darkness if frame.map else 0.0) if len(rows) else ()

    def prepare(self, frame: Frame, view: View) -> None:
        self._setting, effects = Setting(frame, view), self._effects_of(frame)
        self._read["marks"](self._setting, effects)
        self._marks = self._read["marks"].by_kind()
        craters = self._read["craters"](self._setting, effects) if "crater" in self._marks else None
        self._craters.prepare(craters, frame.map)
        self._made: np.ndarray | None = None

    def draw_opaque(self, frame: Frame, view: View) -> None:
        self._craters.draw(view)

    def draw_glaze(self, frame: Frame, view: View) -> None:
        for kind in marks.ON_WATER:
            if kind in self._marks:
                self._draw_marks("foam", view, self._read["marks"].table, self._marks[kind])

    def draw_decals(self, frame: Frame, view: View) -> None:
        for kind in marks.ON_LAND:
            if kind in self._marks:
                self._draw_marks(kind, view, self._read["marks"].table, self._marks[kind])
        if view.quality.level and len(blots := smoke_shadows(self._particles(frame), frame, view)):
            self._draw_marks("shadow", view, blots, range(len(blots)))

    def draw_blended(self, frame: Frame, view: View) -> None:
        indices, used, hot = self._arrange(self._particles(frame), view, detail_of(view))
        if used:
            values = {**self._arrange.attributes, "atlas": self._atlas(view.quality.lean)}
            (self._hot if hot else self._cold).use(view, values).draw("triangles", indices, used)

    def _effects_of(self, frame: Frame) -> Effects:
        if frame.effects is not self._listed:
            self._listed, self._effects = frame.effects, Effects.of(frame.effects)
        return self._effects

    def _particles(self, frame: Frame) -> np.ndarray:
        """Made as late as can be, when a software driver's threads are busy with the passes before."""
        if self._made is None:
            self._made = self._read["particles"](self._setting, self._effects_of(frame), *self._plumes_of(frame))
        return self._made

    def _plumes_of(self, frame: Frame) -> list[Effects]:
        if frame.map is None or not len(frame.map.plumes):
            return []
        if (chimneys := (frame.map, frame.ruin and frame.ruin.pieces.tobytes())) != self._chimneys:
            self._chimneys, self._plumes = chimneys, plumes_of(frame.map.plumes_after(frame.ruin))
        return [self._plumes]

    def _draw_marks(self, kind: str, view: View, quads: np.ndarray, rows: range) -> None:
        if quads is not self._marked:
            self._marked, self._corners = quads, columns(quads.reshape(-1, marks.CORNER), _MARK_COLUMNS)
        program = self._mark_materials[kind].use(view, self._corners)
        program.draw("triangles", _quads(1 << len(quads).bit_length()), 6 * len(rows), first=6 * rows.start)
