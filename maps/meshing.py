"""Turns a mason's quads into one mesh in the world, with normals and texture coordinates."""

import numpy as np

from maps.materials import MATERIALS, PANES_ACROSS, PANES_UP
from maps.model import Structures

Piece = tuple[str, bool, int, int]  # its kind, whether it is solid, its first quad and its placement

_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
_HALVES = np.array([(0, 1, 2), (0, 2, 3)], np.uint32)
_BATCH = 2**15  # quads; all at once, the steps between would take three times the memory of the mesh


def meshed(
    rows: np.ndarray,
    placements: list[np.ndarray],
    made: list[Piece],
    curved: tuple[np.ndarray, np.ndarray],
    rooms: dict[int, tuple[int, int]],
) -> Structures:
    """A row is a quad: four corners, a finish and the number of its placement.

    `curved` is the numbers of some quads, in order, and the normals at their corners. `rooms` is by quad too.
    """
    matrices = np.array(placements, np.float32)[:, :3]
    starts, homes = np.array([piece[2:] for piece in made], int).reshape(-1, 2).T
    origins = matrices[homes, :, 3]
    glazing = np.array(list(rooms), int), np.reshape(list(rooms.values()), (-1, 1, 2))
    corners, normals, uvs = (np.empty((len(rows), 4, width), np.float32) for width in (3, 3, 4))
    colors, wide = np.empty((len(rows), 4, 4), np.uint8), np.empty((len(rows), 2), bool)
    for start in range(0, len(rows), _BATCH):
        some = rows[batch := slice(start, start + _BATCH)]
        pieces = np.maximum(np.searchsorted(starts, start + np.arange(len(some)), "right") - 1, 0)
        frames = matrices[some[:, 22].astype(int)]
        corners[batch], normals[batch], uvs[batch] = _placed(some, frames, origins[pieces], *_within(batch, *curved))
        _glaze(uvs[batch], *_within(batch, *glazing), some[:, 12], some[:, 21], corners[batch, 0])
        colors[batch] = (some[:, None, 13:17] * 255).clip(0, 255)
        spokes = corners[batch, 1:] - corners[batch, :1]
        wide[batch] = (np.abs(np.cross(spokes[:, :2], spokes[:, 1:])) > 1e-7).any(axis=2)
    positions, kept = corners.reshape(-1, 3), np.flatnonzero(wide).astype(np.uint32)
    triangles = _HALVES[kept % 2]
    triangles += (kept // 2 * 4)[:, None]
    return Structures(
        positions=positions,
        normals=normals.reshape(-1, 3),
        uvs=uvs.reshape(-1, 4),
        colors=colors.reshape(-1, 4),
        triangles=triangles,
        material=rows[:, 12].astype(np.uint8)[kept // 2],
        detail=rows[:, 17].astype(np.uint8)[kept // 2],
        first=np.searchsorted(kept, 2 * np.append(starts, len(rows))),
        bounds=np.stack([extreme.reduceat(positions, 4 * starts) for extreme in (np.minimum, np.maximum)], axis=1),
        solid=np.array([piece[1] for piece in made], bool),
        kind=np.array([piece[0] for piece in made], str),
    )


def _within(batch: slice, quads: np.ndarray, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    first, last = np.searchsorted(quads, (batch.start, batch.stop))
    return quads[first:last] - batch.start, values[first:last]


def _placed(
    rows: np.ndarray, frames: np.ndarray, origins: np.ndarray, curved: np.ndarray, given: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The corners, normals and texture coordinates of quads, each with its frame and the origin of its piece."""
    turns = frames[:, :3, :3].transpose(0, 2, 1)
    corners = rows[:, :12].reshape(-1, 4, 3) @ turns
    facing = _unit(np.cross(corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1]))
    corners += frames[:, None, :, 3]
    # Textures lie level on walls and run up the slope of roofs, from another place in each piece.
    level = _unit(np.cross(np.array((0, 0, 1), np.float32), facing) + 1e-4 * turns[:, 0])
    uvs = np.empty((len(rows), 4, 4), np.float32)
    uvs[..., :2] = (corners - origins[:, None]) @ np.stack([level, np.cross(facing, level)], axis=2)
    uvs[..., 0] += 90 * _scatter(origins)[:, None]
    # A quad of track is centered on its rails, which run from its first corner toward its last.
    track = corners[laid := rows[:, 12] == MATERIALS.index("track")]
    ahead = _unit(track[:, 3] + track[:, 2] - track[:, 1] - track[:, 0])
    axes = np.stack([np.cross(ahead, (0, 0, 1)), ahead], axis=2)
    uvs[laid, :, :2] = (track - (track[:, :1] + track[:, 1:2]) / 2) @ axes
    uvs[..., 2], uvs[..., 3] = rows[:, (19, 19, 20, 20)], rows[:, 18:19]
    normals = np.repeat(facing[:, None], 4, axis=1)
    normals[curved] = _unit(given @ turns[curved])
    return corners, normals, uvs


def _glaze(
    uvs: np.ndarray, glazed: np.ndarray, rooms: np.ndarray, materials: np.ndarray, cells: np.ndarray, places: np.ndarray
) -> None:
    """Glass has no age. In its place goes the room's turn to be lit, which never comes if it is negative."""
    drawn = np.flatnonzero(cells >= 0)
    corners = np.stack(np.divmod(cells[drawn], PANES_ACROSS)[::-1], axis=1)[:, None] + 0.01 + 0.98 * _SQUARE
    uvs[drawn, :, :2] = corners / (PANES_ACROSS, PANES_UP)
    uvs[materials == MATERIALS.index("glass"), :, 3] = -1
    uvs[glazed, :, :2] = rooms * (0.001 + 0.998 * _SQUARE)
    lit = np.r_[drawn, glazed, np.flatnonzero(materials == MATERIALS.index("glazing"))]
    uvs[lit, :, 3] = _scatter(places[lit])[:, None]


def _scatter(points: np.ndarray) -> np.ndarray:
    """A number from 0 to 1 for each point, unlike its neighbors'."""
    x, y, z = np.rint(points.T * 8).astype(np.int64)
    return (x * 7349 + y * 9157 + z * 3881) ** 2 % 1009 / 1009


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
