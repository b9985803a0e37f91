import numpy as np
import pytest

from geometry import build
from specs.stamps import lineage_stamps
from workbench import drafts
from workbench.resources import Resources


@pytest.fixture
def saved(tmp_path, monkeypatch):
    """A vehicle's file, its model, and the file of its draft."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "parent.yaml").write_text("extends: t-34-85\n", "utf-16")
    (path := tmp_path / "mine.yaml").write_text("extends: parent.yaml\n", "utf-16")
    drafts.save_draft(path, lineage_stamps("vehicle", path), model := build.load_model(path))
    return path, model, next((tmp_path / "cache").rglob("drafts/*"))


def assert_same(first, second):
    for one, other in zip(vars(first).values(), vars(second).values(), strict=True):
        np.testing.assert_array_equal(one, other, strict=True)


def test_a_draft_needs_no_build_until_more_is_asked_for_and_is_the_built_model(saved, monkeypatch):
    (path, built, _), builds, build_model = saved, [], build.build_model
    monkeypatch.setattr(build, "build_model", lambda spec: builds.append(spec) or build_model(spec))
    model = Resources().vehicle(path).model
    for level in drafts.DRAFT_LEVELS:
        assert_same(model.mesh(level), built.mesh(level))
    assert_same(model.rig.gear, built.rig.gear)
    assert (model.layers, model.items, builds) == (built.layers, built.items, [])
    for name in ("exterior", "interior", "hit_mesh"):
        assert_same(getattr(model, name), getattr(built, name))
    assert (len(model.shells), len(builds)) == (len(built.shells), 1)


def test_a_damaged_draft_or_one_of_an_older_parent_is_not_used(saved, tmp_path):
    path, _, file = saved
    sound = file.read_bytes()
    for content in (b"", sound[:9000], sound[:9000] + bytes([sound[9000] ^ 1]) + sound[9001:], sound):
        file.write_bytes(content)
        assert (drafts.load_draft(path, lineage_stamps("vehicle", path)) is None) == (content != sound)
    (tmp_path / "parent.yaml").write_text("extends: tiger-i\n")
    assert drafts.load_draft(path, lineage_stamps("vehicle", path)) is None
