"""Draws what a vehicle's layer and look add to its paint or put in its place."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache
from typing import Any

import numpy as np
from OpenGL import GL

from geometry.colors import linear
from geometry.model import Model
from geometry.transforms import apply
from inspection.layers import TRACKS, Batch, Source, beyond, cut_of, showing
from inspection.legends import harm, layer_colors
from inspection.marks import mark_strokes
from inspection.verdicts import OUTSIDE_COLOR
from renderer.drawer import Material
from renderer.gpu import ScreenPass, set_state, texture
from renderer.vehicles import ghosts
from renderer.vehicles.inspection_buffers import cut_buffers, map_uniforms, ramp_buffers
from renderer.vehicles.store import Store
from renderer.vehicles.strokes import StrokePen
from renderer.view import View
from timelines.frame import PosedVehicle
from timelines.look import X_RAY_LAYERS, Cut, Look, Selection
from timelines.playback import strokes

Uniforms = dict[str, Any]

_PLAIN, _WHOLE = vars(Look()), nullcontext()
_COARSEST_LEVEL = 1  # beyond it, a mesh no longer tells its plates apart
_NO_COVER = -1e4
_GHOST_STRENGTHS = {"main": 1.0, "spaced": 0.75, "era": 0.55, "external": 0.55, "module": 0.8, "crew": 0.8}
_FITTING_STRENGTH = 0.5
_HARM_CODES = {"damaged": -1.0, "destroyed": -2.0}  # in place of a strength; see ghost.frag
_DIMMING = {True: (0.2, 0.25, 0.33), False: (0.55, 0.57, 0.6)}  # with an X-ray in the room, and without


def is_inspected(vehicle: PosedVehicle) -> bool:
    return vehicle.layer != "exterior" or vars(vehicle.look) != _PLAIN


def sliced(vehicle: PosedVehicle) -> AbstractContextManager[None]:
    """Leave out of what is drawn meanwhile all that the vehicle's cutting plane takes away."""
    return _clipped(vehicle, cut) if (cut := cut_of(vehicle)) else _WHOLE


@contextmanager
def _clipped(vehicle: PosedVehicle, cut: Cut) -> Iterator[None]:
    in_hull = -cut.removes * np.append(np.eye(3)[cut.axis], -cut.at)
    GL.glClipPlane(GL.GL_CLIP_PLANE0, in_hull @ np.linalg.inv(vehicle.world_from_hull))
    GL.glEnable(GL.GL_CLIP_PLANE0)
    try:
        yield
    finally:
        GL.glDisable(GL.GL_CLIP_PLANE0)


@contextmanager
def _backs() -> Iterator[None]:
    GL.glCullFace(GL.GL_FRONT)
    try:
        yield
    finally:
        GL.glCullFace(GL.GL_BACK)


class Inspector:
    def __init__(self, store: Store) -> None:
        def material(name: str, **defines: int) -> Material:
            return Material("vehicles/inspected.vert", f"vehicles/{name}.frag", defines=defines)

        self._store = store
        self._plated, self._mapped = material("plated", MAPPED=0), material("plated", MAPPED=1)
        self._parts, self._hollow, self._ghost = material("parts"), material("hollow"), material("ghost_surface")
        self._wire, self._selected = material("wire"), material("selected")
        self._loose = {
            kind: Material("vehicles/loose.vert", "vehicles/loose.frag", defines={kind: 1})
            for kind in ("FACE", "OPENING", "WALL", "CONCRETE")
        }
        self._dim, self._pen, self._ghosts = ScreenPass("vehicles/dim.frag"), StrokePen(), ghosts.Ghosts()
        # A picture draws the same vehicle in many passes and samples.
        self._own_uniforms, self._showing = lru_cache(2)(_own_uniforms), lru_cache(2)(showing)
        self._maps, self._ramps = lru_cache(2)(map_uniforms), lru_cache(2)(ramp_buffers)
        self._cuts, self._marks = lru_cache(2)(cut_buffers), lru_cache(2)(mark_strokes)

    def draw_opaque(self, vehicle: PosedVehicle, level: int, uniforms: Uniforms, view: View, in_hangar: bool) -> None:
        shown, cut = self._showing(vehicle), cut_of(vehicle)
        uniforms = uniforms | self._own_uniforms(vehicle)
        mapped = vehicle.layer == "penetration"
        if mapped:
            uniforms |= self._maps(vehicle.look.chances)

        def draw(material: Material, batch: Batch) -> None:
            program = material.use(view, uniforms | self._attributes(vehicle.model, batch.source, level))
            if indices := self._store[vehicle.model].batch(batch, min(level, _COARSEST_LEVEL)):
                program.draw("triangles", indices)

        def draw_loose(kind: str, attributes: Uniforms, depth_test: int = GL.GL_LEQUAL) -> None:
            if attributes:
                program = self._loose[kind].use(view, attributes)
                set_state(depth_test=depth_test, depth_write=True, cull=kind in ("WALL", "CONCRETE"))
                program.draw("triangles")

        sliced_open = self._cuts(vehicle, cut) if cut and not view.shadow else None
        with sliced(vehicle):
            for batch in (batch for batch in shown.solid if batch.source != "inside"):
                if vehicle.layer != "exterior":
                    draw(self._mapped if mapped else self._plated, batch)
                if cut:
                    with _backs():
                        draw(self._hollow, batch)
        if cut and sliced_open and beyond(cut, apply(np.linalg.inv(vehicle.world_from_hull), view.eye)) > 0:
            # Fittings are sunk into the plates, and solids into each other. None of that is to be seen from within.
            draw_loose("OPENING", sliced_open.opening, GL.GL_ALWAYS)
            with sliced(vehicle):
                draw_loose("WALL", sliced_open.walls)
        with sliced(vehicle):
            for batch in (batch for batch in shown.solid if batch.source == "inside"):
                draw(self._parts, batch)
        for batch in shown.whole:
            draw(self._parts, batch)
        if view.shadow and not in_hangar and vehicle.layer in X_RAY_LAYERS:  # not the shadow of its insides alone
            with sliced(vehicle):
                draw(self._plated, shown.ghosts[-1])
        if sliced_open:
            draw_loose("FACE", sliced_open.faces)
        if vehicle.look.cover is not None and in_hangar:
            draw_loose("CONCRETE", self._ramps(vehicle))

    def draw_blended(self, seen: Sequence[tuple[PosedVehicle, int, Uniforms]], view: View, in_hangar: bool) -> None:
        """`seen` runs from far to near."""
        layers = {vehicle.layer for vehicle, _, _ in seen}
        replayed = any(vehicle.look.playback for vehicle, _, _ in seen)
        if replayed or (in_hangar and layers and "exterior" not in layers):
            dimming = _DIMMING[bool(layers.intersection(X_RAY_LAYERS))]
            self._dim.draw(view.uniforms | {"dimming": dimming}, blend="multiply")
        drawn = []
        for vehicle, level, uniforms in seen:
            uniforms = uniforms | self._own_uniforms(vehicle)
            self._draw_ghosts(vehicle, level, uniforms, view)
            if vehicle.look.selected != Selection() and vehicle.layer != "penetration":
                with sliced(vehicle):
                    self._draw_selected(vehicle, level, uniforms, view)
            drawn += self._marks(vehicle, tuple(view.eye))
            drawn += strokes(vehicle.look.playback) if vehicle.look.playback else []
        if drawn:
            self._pen.draw(drawn, view)

    def _draw_ghosts(self, vehicle: PosedVehicle, level: int, uniforms: Uniforms, view: View) -> None:
        model, batches = vehicle.model, self._showing(vehicle).ghosts

        def draw(material: Material, batch: Batch, **state: Any) -> None:
            attributes = self._attributes(model, batch.source, level)
            program = material.use(view, uniforms | attributes | {"wire_light": ghosts.ICE})
            set_state(depth_test=GL.GL_LEQUAL, **state)
            if indices := self._store[model].batch(batch, min(level, _COARSEST_LEVEL)):
                with sliced(vehicle):
                    program.draw("triangles", indices)

        x_ray = vehicle.layer in X_RAY_LAYERS
        outer = ghosts.X_RAY if x_ray else ghosts.FITTINGS
        for batch in reversed(batches):
            with self._ghosts.drawing(ghosts.PARTS if batch.source == "inside" else outer, view):
                draw(self._ghost, batch, depth_write=True, cull=True)
        if x_ray:  # the shape of the hull and the turret, through whatever hangs on them
            walls = frozenset(index for index, layer in enumerate(model.layers) if layer.kind == "main")
            draw(self._wire, Batch("outside", walls), blend="over")

    def _draw_selected(self, vehicle: PosedVehicle, level: int, uniforms: Uniforms, view: View) -> None:
        model, level = vehicle.model, min(level, _COARSEST_LEVEL)
        sources: tuple[Source, ...] = ("exact" if vehicle.layer == "surfaces" else "outside", "inside")
        for source in sources:
            if indices := self._store[model].selection(source, vehicle.look.selected, level):
                program = self._selected.use(view, uniforms | self._attributes(model, source, level) | {"lift": 2e-4})
                for test, strength in ((GL.GL_GREATER, 0.06), (GL.GL_LEQUAL, 0.6)):
                    set_state(depth_test=test, blend="over", cull=True)
                    program["strength"] = strength
                    program.draw("triangles", indices)

    def _attributes(self, model: Model, source: Source, level: int) -> Uniforms:
        return self._store[model].mesh(source, min(level, _COARSEST_LEVEL)).layered


def _own_uniforms(vehicle: PosedVehicle) -> Uniforms:
    strengths = np.array([*(_GHOST_STRENGTHS[layer.kind] for layer in vehicle.model.layers), _FITTING_STRENGTH])
    if vehicle.layer not in X_RAY_LAYERS:  # wheels may hide the track that runs behind them
        strengths[[index for index, layer in enumerate(vehicle.model.layers) if layer.role in TRACKS]] = 0.0
    for index, state in harm(vehicle).items():
        strengths[index] = _HARM_CODES[state]
    palette = np.column_stack([layer_colors(vehicle), strengths]).astype(np.float32)
    return {
        "palette": texture(palette[None], smooth=False),
        "palette_step": 1 / len(palette),
        "lift": 0.0,
        "cover": _NO_COVER if vehicle.look.cover is None else vehicle.look.cover,
        "unmapped": linear(OUTSIDE_COLOR),
    }
