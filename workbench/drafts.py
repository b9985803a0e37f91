"""Keeps on disk what a first, coarse picture of a vehicle needs, so that the picture does not wait for a build."""

from functools import cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import numpy as np

from geometry.model import Mesh, Model
from geometry.stored import SOURCES as MODEL_SOURCES
from geometry.stored import Skeleton, decoded, encoded
from specs import caches
from specs.stamps import Stamps, digest, source_digest
from specs.vehicle import read_vehicle

DRAFT_LEVELS = 1, 2  # of detail, for the picture and its shadows
SOURCES = (*MODEL_SOURCES, "workbench/drafts.py")


class _Draft(NamedTuple):
    skeleton: Skeleton
    outline: np.ndarray
    meshes: dict[int, Mesh]


def outline_of(model: Model) -> np.ndarray:
    """(N, 3): enough of its points to frame it by."""
    points = model.exterior.positions[::12]
    return points[points[:, 2] <= model.bounds[1, 2] + 0.2]


def save_draft(path: Path, stamps: Stamps, model: Model) -> None:
    """`stamps` are those of the files from before they were read."""
    meshes = {level: model.mesh(level) for level in DRAFT_LEVELS}
    caches.keep(_name(path), encoded(_Draft(Skeleton.of(model), outline_of(model), meshes)), _version(stamps))


def has_draft(path: Path, stamps: Stamps) -> bool:
    return caches.holds(_name(path), _version(stamps))


def load_draft(path: Path, stamps: Stamps) -> tuple[Model, np.ndarray] | None:
    """The model and its outline, where a sound draft of these files is kept. The rest is built on first use."""
    if (content := caches.recall(_name(path), _version(stamps))) is None:
        return None
    draft = decoded(content, _Draft)
    spec, building = read_vehicle(path), Lock()

    @cache
    def build() -> Model:
        from geometry.build import build_model

        return build_model(spec)

    def whole() -> Model:
        with building:  # whoever asks second waits for the first
            return build()

    model = Model(
        spec, *draft.skeleton, draft.meshes,
        lambda level: whole().mesh(level), lambda: whole().shells, lambda: whole().interior, lambda _: whole().hit_mesh,
    )  # fmt: skip
    return model, draft.outline


def _name(path: Path) -> str:
    return f"drafts/{digest(str(path))}"


def _version(stamps: Stamps) -> str:
    return digest((stamps, source_digest(*SOURCES)))
