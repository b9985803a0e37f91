"""Camouflage as a tileable volume, so that a pattern runs over every edge of a part with no seam or stretch.

Each of a volume's three channels lays one more coat over the base wherever it is above one half.
"""

from functools import cache

import numpy as np

from geometry.colors import encode, linear
from geometry.model import Mesh
from specs.paints import Paint

TILE_METERS = 7.0
_CELLS = 64
_IMAGE_PIXELS = 512
_RUBBED = 0.6  # the share of a whitewash that is left, as painted.frag has it in a lean picture
# Waves a tile, how the blobs are drawn out along x, y and z, and the share of the surface that each coat covers.
_PATTERNS = {
    "blotch": (6.0, (1, 1, 1), (0.36, 0.2, 0.1)),
    "bands": (5.6, (1.4, 0.85, 1.1), (0.34, 0.2, 0.1)),
    "stripe": (9.5, (1.25, 0.75, 1.7), (0.3, 0.21, 0.1)),
    "digital": (8.0, (1.2, 1.2, 0.7), (0.4, 0.24, 0.12)),
    "whitewash": (13.0, (1, 1, 2.5), (0.97, 0.1, 0.1)),
    "splinter": (0.0, (1, 1, 1), (0.42, 0.27, 0.11)),
}


@cache
def pattern_volume(pattern: str) -> np.ndarray:
    """(z, y, x, 3) float32."""
    if pattern == "plain":
        return np.zeros((2, 2, 2, 3), np.float32)
    waves, stretch, shares = _PATTERNS[pattern]
    random = np.random.default_rng(11)
    coats = []
    for share in shares:
        field = _facets(random) if pattern == "splinter" else _blobs(random, waves, stretch)
        coats.append(0.5 + (field - np.quantile(field[::2, ::2, ::2], 1 - share)) / field.std() * 0.2)
    return np.stack(coats, axis=-1).astype(np.float32)


def coat_colors(paint: Paint) -> np.ndarray:
    """(4, 4): the linear color of the base and each coat, and whether the paint has it."""
    colors = np.zeros((4, 4))
    colors[: len(paint.colors)] = [(*linear(color), 1) for color in paint.colors]
    return colors


def mean_color(paint: Paint) -> np.ndarray:
    """Linear, as it looks from too far away to show its pattern."""
    color, *coats = coat_colors(paint)[: len(paint.colors), :3]
    for coat, share in zip(coats, _PATTERNS[paint.pattern][2] if paint.pattern in _PATTERNS else (), strict=False):
        color = color + (coat - color) * share * (_RUBBED if paint.pattern == "whitewash" else 1.0)
    return color


def cell_size(paint: Paint) -> float:
    """In tiles: of a digital pattern's squares, or else too small to see."""
    return 1 / 96 if paint.pattern == "digital" else 1e-5


def edge_width(paint: Paint) -> float:
    return 0.004 + 0.09 * paint.softness


def pattern_image(paint: Paint) -> np.ndarray:
    """One tileable slice of the pattern as uint8 sRGB, for formats that have only flat textures."""
    from scipy.ndimage import map_coordinates

    volume = pattern_volume(paint.pattern)
    tiles = (np.floor(np.arange(_IMAGE_PIXELS) / _IMAGE_PIXELS / cell_size(paint)) + 0.5) * cell_size(paint)
    grid = np.meshgrid(tiles * len(volume), tiles * len(volume), indexing="ij")
    base, *coats = coat_colors(paint)[: len(paint.colors)]
    image = np.tile(base[:3], (_IMAGE_PIXELS, _IMAGE_PIXELS, 1))
    for channel, coat in enumerate(coats):
        field = map_coordinates(volume[:, :, 0, channel], grid, order=1, mode="grid-wrap")
        image += (coat[:3] - image) * np.clip((field - 0.5) / edge_width(paint) / 2 + 0.5, 0, 1)[..., None]
    return (encode(image) * 255).round().astype(np.uint8)


def pattern_uvs(mesh: Mesh, paint: Paint) -> np.ndarray:
    """(V, 2) for `pattern_image`: one slanted projection, which leaves no seam on top, sides or ends."""
    x, y, z = mesh.positions.T / (TILE_METERS * paint.scale)
    return np.column_stack([y + 0.55 * x, z + 0.75 * np.abs(x)])


def _blobs(random: np.random.Generator, waves: float, stretch: tuple[float, float, float]) -> np.ndarray:
    frequencies = np.fft.fftfreq(_CELLS, 1 / _CELLS)
    z, y, x = np.meshgrid(frequencies, frequencies, frequencies[: _CELLS // 2 + 1], indexing="ij", sparse=True)
    slanted = z + 0.55 * y  # painters lean their bands
    frequency = np.sqrt((x * stretch[0]) ** 2 + (y * stretch[1]) ** 2 + (slanted * stretch[2]) ** 2) / waves
    amplitude = np.exp(-(((frequency - 0.85) / 0.4) ** 2)) + 0.09 * np.exp(-(((frequency - 2.1) / 0.5) ** 2))
    amplitude[0, 0, 0] = 0
    phases = np.exp(2j * np.pi * random.random(amplitude.shape))
    return np.fft.irfftn(amplitude * phases, (_CELLS,) * 3, axes=(0, 1, 2))


def _facets(random: np.random.Generator) -> np.ndarray:
    """A sum of triangle waves is flat in pieces, so its contours are straight lines."""
    z, y, x = np.meshgrid(*[np.arange(_CELLS) / _CELLS] * 3, indexing="ij", sparse=True)
    directions = random.permuted([(1, 2, 1), (2, 1, 2), (2, 3, 1)], axis=1) * random.choice((-1, 1), (3, 3))
    return np.sum([np.abs((a * x + b * y + c * z + random.random()) % 1 - 0.5) for a, b, c in directions], axis=0)
