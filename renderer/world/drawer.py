"""Draws the frame's map."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

import numpy as np

from maps.cache import let_go
from maps.model import MapModel, Ruin
from maps.model import Structures as Mesh
from renderer.atmosphere import daylight_of
from renderer.drawer import Drawer
from renderer.effects.craters import clearings
from renderer.gpu import start_drawing, texture
from renderer.outlook import outlook_of
from renderer.view import View
from renderer.world.assets import assets
from renderer.world.forest import Forest
from renderer.world.skyline import Screen, Sight
from renderer.world.structures import Structures
from renderer.world.sunlight import shade_image, shadow_ceilings
from renderer.world.terrain import Terrain, sheet_uniforms
from renderer.world.tokens import BOUNDED, STANDING, boundary_mesh, token_mesh
from renderer.world.undergrowth import Undergrowth
from renderer.world.water import Water
from timelines.frame import Frame


class WorldDrawer(Drawer):
    @cached_property
    def _world(self) -> "World":
        """Made on first use, so that the hangar does not wait for it."""
        return World()

    def prepare(self, frame: Frame, view: View) -> None:
        if frame.map is not None:
            self._world.load(frame.map, daylight_of(frame).direction, view)
            self._world.show_battle(frame, frame.map, view)

    def draw_opaque(self, frame: Frame, view: View) -> None:
        if frame.map is not None:
            self._world.draw(frame, frame.map, view)

    def draw_mirrors(self, frame: Frame, view: View, draw_vehicles: Callable[[View], None]) -> None:
        if frame.map is not None:
            self._world.draw_water_and_wires(view, draw_vehicles)


class _Kept:
    """A mesh that is built again only when what it shows has changed."""

    def __init__(self) -> None:
        self._shows: object = None

    @cached_property
    def _structures(self) -> Structures:
        return Structures()

    def forget(self) -> None:
        self._shows = None

    def holding(self, shows: object, build: Callable[[], Mesh]) -> Structures:
        if shows != self._shows:
            self._structures.load(build())
            self._shows = shows
        return self._structures


class World:
    """One map at a time, on the graphics card."""

    def __init__(self) -> None:
        self._terrain, self._forest, self._structures = Terrain(), Forest(), Structures()
        self._undergrowth, self._water = Undergrowth(), Water()
        tiles = {f"{name}_tile": texture(assets()[name], repeat=True, mipmaps=True) for name in ("turf", "bumps")}
        self._shared: dict[str, Any] = tiles
        self._model: MapModel | None = None
        self._sun: list[float] = []
        self._posts, self._tokens = _Kept(), _Kept()
        self._ruined: MapModel | None = None
        self._ruin: Ruin | None = None
        self._standing: list[Structures] = []

    def load(self, model: MapModel, sun: np.ndarray, view: View) -> None:
        if model is not self._model:
            self._model = None  # loading draws, and so may be abandoned halfway
            self._sheets = [self._shared | sheet_uniforms(sheet) for sheet in model.sheets]
            self._screen = Screen(model)
            self._posts.forget()
            for part in (self._terrain, self._forest, self._undergrowth, self._water):
                part.load(model)
            self._structures.load(model.structures, model.wires)
            self._show_ruin(model, None)
            let_go()
        if model is not self._model or sun.tolist() != self._sun:
            ceilings = shadow_ceilings(model, sun)
            shades = map(texture, map(shade_image, ceilings, model.sheets))
            self._sheets = [each | {"shade_map": shade} for each, shade in zip(self._sheets, shades, strict=True)]
            self._shared |= {"ceiling_map": texture(ceilings[1]), "ceiling_scale": self._sheets[1]["sheet_scale"]}
        self._model, self._sun = model, sun.tolist()
        self._sight = Sight(outlook := outlook_of(view), self._screen.seen_from(outlook.eye))

    def show_battle(self, frame: Frame, model: MapModel, view: View) -> None:
        """What has been broken, and what is being fought over."""
        if frame.ruin is not self._ruin:
            self._forest.fell(frame.ruin)
            if not (frame.ruin and self._ruin and frame.ruin.pieces is self._ruin.pieces):  # or only trees have moved
                self._show_ruin(model, frame.ruin)
            self._ruin = frame.ruin
        self._built = self._standing.copy()
        if bounded := [token for token in frame.tokens if token.kind in BOUNDED]:
            self._built.append(self._posts.holding(bounded, lambda: boundary_mesh(bounded, model)))
        if tokens := [token for token in frame.tokens if token.kind in STANDING]:
            time = 0.0 if view.quality.lean else frame.time
            self._built.append(self._tokens.holding((tokens, time), lambda: token_mesh(tokens, time)))

    def _show_ruin(self, model: MapModel, ruin: Ruin | None) -> None:
        standing = np.ones(len(model.structures.kind), bool)
        if ruin:
            standing[ruin.pieces] = False
        self._ruin, self._standing = ruin, [self._structures]
        self._structures.show(standing)
        if not standing[model.ruined].all():
            if model is not self._ruined:
                self._ruins.load(model.ruins)
            self._ruins.show(~standing[model.ruined])
            self._ruined, self._standing = model, [self._structures, self._ruins]

    @cached_property
    def _ruins(self) -> Structures:
        return Structures()

    def draw(self, frame: Frame, model: MapModel, view: View) -> None:
        """Near things first, so that the depth test spares the work on what they hide."""
        lean = view.quality.lean
        ground = [] if view.shadow else self._terrain.batches(view, self._sheets, self._sight)
        if lean:  # little hides the nearest ground, and its pixels can be filled while the rest is being chosen
            self._terrain.draw(view, [batch for batch in ground if batch.near])
            start_drawing()
            ground = [batch for batch in ground if not batch.near]
        elif not view.shadow:
            self._undergrowth.draw(frame, model, view, self._sheets[0] | {"clearings": clearings(frame)})
        for built in self._built:
            built.draw(view, self._shared, self._sight)
        self._forest.draw(view, self._shared, self._sight, meshes=not lean)
        if not view.shadow:
            start_drawing()
            self._terrain.draw(view, ground)

    def draw_water_and_wires(self, view: View, draw_vehicles: Callable[[View], None]) -> None:
        self._water.draw(view, self._sight, partial(self._draw_mirrored, draw_vehicles))
        if not view.quality.lean:
            self._structures.draw_wires(view)

    def _draw_mirrored(self, draw_vehicles: Callable[[View], None], view: View) -> None:
        draw_vehicles(view)
        for built in self._built:
            built.draw(view, self._shared, self._sight)
        self._forest.draw(view, self._shared, self._sight, meshes=False)
        self._terrain.draw(view, self._terrain.batches(view, self._sheets, self._sight))
