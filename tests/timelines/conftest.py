from functools import cache
from pathlib import Path

import pytest
import yaml

from geometry.stored import load_stored
from maps.build import load_map
from timelines.loading import load_scene

PLAIN = str(Path(__file__).parents[1] / "files/plain.yaml")
TRACK = str(Path(__file__).parents[1] / "files/test-track.yaml")
USUAL = {PLAIN, TRACK, "m1a1-abrams", "t-72b", "t-34-85", "m2a2-bradley", "proving-ground"}


@cache
def shared(load, name):
    return load(name)


@pytest.fixture(autouse=True)
def built_once(monkeypatch):
    """Models are read-only, so the tests share those that most of them use."""
    for load in (load_stored, load_map):
        monkeypatch.setattr(
            f"timelines.loading.{load.__name__}",
            lambda name, load=load: shared(load, name) if name in USUAL else load(name),
        )


@pytest.fixture
def load(tmp_path):
    def load(text=None, **keys):
        """From text, or from top-level keys; an actor is by default the plain vehicle."""
        if text is None:
            actors = {name: {"vehicle": PLAIN} | actor for name, actor in keys.pop("actors", {"a": {}}).items()}
            text = yaml.safe_dump({"map": "proving-ground", "actors": actors} | keys, sort_keys=False)
        (tmp_path / "scene.yaml").write_text(text)
        return load_scene(tmp_path / "scene.yaml")

    return load
