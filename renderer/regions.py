"""Rectangles of the screen, from 0 to 1, that confine a pass to the pixels which need it."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, product

import numpy as np

from timelines.frame import Vector

Region = tuple[float, float, float, float]  # left, bottom, right, top

WHOLE_SCREEN: Region = (0.0, 0.0, 1.0, 1.0)
NOWHERE: Region = (1.0, 1.0, 0.0, 0.0)
_NEAREST = 1e-3  # meters


def region_of(points: Iterable[Vector], clip_from_world: np.ndarray) -> Region:
    """Around all that lies between a few points."""
    seen = carried(points, clip_from_world, last_row=3)
    if not (ahead := [each for each in seen if each[2] >= _NEAREST]):
        return NOWHERE
    if len(ahead) < len(seen):  # where it passes the eye, it runs off the screen on each side that it reaches to
        ahead += [(across, up, _NEAREST) for across, up, _ in seen]
    xs, ys = [across / depth for across, _, depth in ahead], [up / depth for _, up, depth in ahead]
    left, bottom, right, top = min(xs), min(ys), max(xs), max(ys)
    if max(left, bottom) > 1 or min(right, top) < -1:
        return NOWHERE
    return max(left / 2 + 0.5, 0), max(bottom / 2 + 0.5, 0), min(right / 2 + 0.5, 1), min(top / 2 + 0.5, 1)


def box(middle: Sequence[float], half: Sequence[float]) -> list[Vector]:
    """Its corners."""
    xs, ys, zs = ((place - reach, place + reach) for place, reach in zip(middle, half, strict=True))
    return list(product(xs, ys, zs))


def carried(points: Iterable[Vector], matrix: np.ndarray, last_row: int = 2) -> list[Vector]:
    """As `transforms.apply`, for a few."""
    rows = matrix.tolist()
    (a, b, c, d), (e, f, g, h), (i, j, k, m) = rows[0], rows[1], rows[last_row]
    return [(a * x + b * y + c * z + d, e * x + f * y + g * z + h, i * x + j * y + k * z + m) for x, y, z in points]


def around(regions: Iterable[Region]) -> Region:
    lefts, bottoms, rights, tops = zip(NOWHERE, *regions, strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


def in_pixels(region: Region, size: tuple[int, int]) -> tuple[int, int, int, int]:
    """Its corner, its width and its height."""
    left, bottom, right, top = (round(edge * side) for edge, side in zip(region, 2 * size, strict=True))
    return left, bottom, max(right - left, 0), max(top - bottom, 0)


def divided(regions: Sequence[Region]) -> list[list[float]]:
    """The x and y of triangles' corners in clip space: for what is in no region, then for each, less those after it."""
    xs, ys = (sorted({0.0, 1.0, *(edge for region in regions for edge in region[axis::2])}) for axis in (0, 1))
    parts: list[list[float]] = [[] for _ in range(len(regions) + 1)]
    for y0, y1 in pairwise(ys):
        crossing = [(n, at) for n, at in enumerate(regions, 1) if at[1] <= y0 < at[3]]
        for x0, x1 in pairwise(xs):
            holder = 0
            for n, at in crossing:
                holder = n if at[0] <= x0 < at[2] else holder
            left, right, bottom, top = 2 * x0 - 1, 2 * x1 - 1, 2 * y0 - 1, 2 * y1 - 1
            parts[holder] += left, bottom, right, bottom, right, top, left, bottom, right, top, left, top
    return parts
