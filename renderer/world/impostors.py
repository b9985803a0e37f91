"""The forms of tree that a map has, on the graphics card, and pictures of each from the side and from above."""

from dataclasses import fields
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from OpenGL import GL
from vispy import gloo

from geometry.colors import decode
from maps import flora, fronds, species, timber
from maps.cache import Arrays, cached_arrays
from maps.species import FORMS, SPECIES, dress
from renderer.gpu import SHADERS, Target, blank_texture, compiled, depth_texture, set_state, set_viewport, texture
from renderer.world import bark, leaves, outlines, patterns
from renderer.world.buffers import attributes, indices

# An atlas has rows of eight side views, then rows of sixteen views from above, half as large.
_CELL = 384
_MIPMAPPED = "impostor_colors", "impostor_forms", "impostor_shaded"
_HIGH_VIEW = np.radians(52.0)
_SOURCES = [Path(str(module.__file__)) for module in (flora, fronds, species, timber, bark, leaves, outlines, patterns)]


class Specimen:
    """Its mesh is not touched until it is drawn, which a battle never does."""

    def __init__(self, form: int, season: str, arrays: Arrays, textures: dict[str, gloo.Texture2D]) -> None:
        mesh = flora.TreeMesh(**{field.name: arrays[f"{form}.{field.name}"] for field in fields(flora.TreeMesh)})
        self._mesh, self._kind, self._textures = mesh, SPECIES[FORMS[form][0]], textures
        self._worn = worn = dress(self._kind, season)
        self.size = float(np.hypot(*mesh.positions[:, :2].T).max()) * 0.97, float(mesh.positions[:, 2].max())
        self.bare = worn.bare
        self.primitive = "lines" if worn.bare else "triangles"  # of its crown
        self._cards = mesh.twigs if worn.bare else mesh.leaves.reshape(-1, 6)
        self._thins = worn.leaf not in ("frond", "fern", "paddle") and len(self._cards) > 50
        self._ordered: dict[tuple[int, float], gloo.IndexBuffer] = {}

    @cached_property
    def wood(self) -> gloo.IndexBuffer:
        return indices(self._mesh.wood)

    @cached_property
    def values(self) -> dict[str, Any]:
        mesh, worn, trunk = self._mesh, self._worn, self._kind.bark
        texels = np.column_stack([mesh.uvs, 0.5 + 0.5 * mesh.sky if worn.bare else mesh.sky, mesh.late])
        colors = decode(np.array([worn.color, worn.late, trunk.color, trunk.rough]) / 255)
        return {
            **attributes(position=mesh.positions, normal=mesh.normals, texel=texels),
            **dict(zip(("leaf_color", "late_color", "bark_color", "rough_color"), colors, strict=True)),
            "leaf_picture": self._textures[f"leaf.{worn.leaf}"],
            "bark_tile": self._textures[f"bark.{trunk.pattern}"],
            "bark_scale": 1 / bark.BARK_METERS,
            "in_leaf": float(not worn.bare),
            "tree_size": self.size,
        }

    def leaves_from(self, angle: float, share: float) -> gloo.IndexBuffer:
        """A share of the cards, nearest first for an eye at `angle`, so that the depth test skips most of the rest."""
        octant = round(angle / (np.pi / 4)) % 8
        share = share if self._thins else 1.0
        if (octant, share) not in self._ordered:
            kept = np.flatnonzero(np.arange(len(self._cards)) * 0.618034 % 1 < share)
            middles = self._mesh.positions[self._cards[kept], :2].mean(axis=1)
            nearness = middles @ (np.cos(octant * np.pi / 4), np.sin(octant * np.pi / 4))
            self._ordered[octant, share] = indices(self._cards[kept[np.argsort(-nearness, kind="stable")]])
        return self._ordered[octant, share]


class Grove:
    """Some forms in one season. `atlases` holds two textures, premultiplied by coverage: color and coverage; and
    normal, sky seen and leafiness. A lean picture reads one that stands for both. Another has only the coverage,
    for a draft's shadows, and the last the edges of its billboards."""

    def __init__(self, forms: list[int], season: str) -> None:
        def make() -> Arrays:
            arrays = _grown(forms, season)
            arrays |= _bake(_specimens(forms, season, arrays))
            return arrays | _outlines(arrays["impostor_colors"], len(forms)) | {"impostor_shaded": _shaded(arrays)}

        sources = [*_SOURCES, Path(__file__), *(SHADERS / "world").glob("specimen*")]
        driver = GL.glGetString(GL.GL_RENDERER) + GL.glGetString(GL.GL_VERSION)
        arrays = cached_arrays(sources, driver + repr((season, forms, _MIPMAPPED)).encode(), make)
        self.specimens = _specimens(forms, season, arrays)
        self.atlases = {name: texture(arrays[name], mipmaps=True) for name in _MIPMAPPED}
        self.atlases["impostor_outlines"] = texture(arrays["impostor_colors"][::2, ::2, 3])
        self.atlases["impostor_edges"] = texture(arrays["impostor_edges"], smooth=False)
        self.rows, self.masks = _rows(len(forms)), np.array(arrays["masks"])


def _grown(forms: list[int], season: str) -> Arrays:
    arrays: Arrays = {}
    for form in forms:
        kind = SPECIES[FORMS[form][0]]
        leaf, pattern = dress(kind, season).leaf, kind.bark.pattern
        arrays |= {f"leaf.{leaf}": leaves.leaf_picture(leaf), f"bark.{pattern}": bark.bark_tile(pattern)}
        arrays |= {f"{form}.{name}": values for name, values in vars(flora.grow(form)).items()}
    return arrays


def _specimens(forms: list[int], season: str, arrays: Arrays) -> list[Specimen]:
    textures = {
        name: texture(pixels, repeat=name.startswith("bark."), mipmaps=True)
        for name, pixels in arrays.items()
        if name.startswith(("leaf.", "bark."))
    }
    return [Specimen(form, season, arrays, textures) for form in forms]


def _rows(count: int) -> tuple[float, float]:
    """The height of an atlas's side views, and of all of it, in cells."""
    sides = -(-count // 8)
    return sides, sides + -(-count // 16) / 2


def _cells(slot: int, count: int) -> tuple[tuple[int, int, int], ...]:
    """The corner and the size, in texels, of a form's view from the side, and of that from above."""
    half = _CELL // 2
    side = slot % 8 * _CELL, slot // 8 * _CELL, _CELL
    return side, (slot % 16 * half, int(2 * _rows(count)[0] + slot // 16) * half, half)


def _outlines(colors: np.ndarray, count: int) -> Arrays:
    """For each form, a row with the edges of its two views, and how much it hides from the side."""
    views = zip(*(_cells(slot, count) for slot in range(count)), strict=True)
    sides, highs = ([colors[y : y + size, x : x + size, 3] > 0 for x, y, size in cells] for cells in views)
    edges = np.dstack([outlines.fitted_outlines(sides), outlines.fitted_outlines(highs)])
    return {"impostor_edges": edges, "masks": outlines.crown_masks(sides)}


def _shaded(arrays: Arrays) -> np.ndarray:
    """The colors, darkened where little of the sky is seen."""
    shaded = arrays["impostor_colors"].copy()
    darkening = np.sqrt(np.interp(np.arange(256), (30, 190), (0.33, 1.0)), dtype=np.float32)
    shaded[..., :3] = shaded[..., :3] * darkening[arrays["impostor_forms"][..., 2:3]]
    return shaded


def _bake(specimens: list[Specimen]) -> Arrays:
    size = 8 * _CELL, int(_rows(len(specimens))[1] * _CELL)
    colors, forms = blank_texture(size, GL.GL_RGBA8), blank_texture(size, GL.GL_RGBA8)
    target = Target(size, colors, forms, depth=depth_texture(size))
    program = compiled(("world/specimen.vert",), ("world/specimen.frag",), {})
    target.clear()
    set_state(depth_test=GL.GL_LESS, depth_write=True)
    for slot, specimen in enumerate(specimens):
        program.update(specimen.values)
        for elevation, (x, y, side) in zip((0.0, _HIGH_VIEW), _cells(slot, len(specimens)), strict=True):
            set_viewport(x, y, side, side)
            program["elevation"] = np.cos(elevation), np.sin(elevation)
            program["leafy"] = 0
            program.draw("triangles", specimen.wood)
            program["leafy"] = 1
            program.draw(specimen.primitive, specimen.leaves_from(-np.pi / 2, 0.7 if specimen.bare else 0.85))
    return {"impostor_colors": target.read(np.uint8), "impostor_forms": Target(size, forms).read(np.uint8)}
