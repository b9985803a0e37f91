import dataclasses

import numpy as np
import pytest

from geometry import build
from geometry.model import DETAIL_LEVELS
from geometry.stored import Skeleton, stored_model
from specs.content import locate
from specs.vehicle import read_vehicle


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """The ids of the vehicles that have been built, from an empty cache on."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    ids, build_model = [], build.build_model
    monkeypatch.setattr(build, "build_model", lambda spec: ids.append(spec.id) or build_model(spec))
    return ids


def assert_same(first, second):
    if dataclasses.is_dataclass(first):
        first, second = ([getattr(each, field.name) for field in dataclasses.fields(each)] for each in (first, second))
    if isinstance(first, tuple | list):
        for pair in zip(first, second, strict=True):
            assert_same(*pair)
    elif isinstance(first, np.ndarray):
        np.testing.assert_array_equal(first, second, strict=True)
    else:
        assert first == second


@pytest.mark.parametrize("name", ["t-72b", "m10-wolverine"])
def test_a_stored_model_is_the_built_one_and_is_built_only_for_a_close_look(name, builds):
    spec = read_vehicle(locate("vehicle", name))
    built, first = build.build_model(spec), stored_model(spec)
    assert_same([first.mesh(2), first.mesh(3)], [built.mesh(2), built.mesh(3)])
    builds.clear()
    model = stored_model(spec)
    assert_same([Skeleton.of(model), model.hit_mesh], [Skeleton.of(built), built.hit_mesh])
    assert_same([model.mesh(2), model.mesh(3)], [built.mesh(2), built.mesh(3)])
    assert builds == []
    for _ in range(2):
        assert_same(*([each.interior, *map(each.mesh, range(DETAIL_LEVELS))] for each in (model, built)))
        model.shed()
    assert_same(model.shells, built.shells)
    assert builds == [name]


def test_an_edit_or_a_damaged_file_is_built_again(builds, tmp_path):
    (parent := tmp_path / "parent.yaml").write_text("extends: t-34-85\n")
    (path := tmp_path / "mine.yaml").write_text("extends: parent.yaml\n")
    before = stored_model(read_vehicle(path))
    (file,) = (tmp_path / "cache").rglob("vehicles/*")
    file.write_bytes(file.read_bytes()[:-9])
    assert_same(stored_model(read_vehicle(path)).hit_mesh, before.hit_mesh)
    for lead in ("", "\n\n"):  # a plate knows its line
        parent.write_text(lead + "extends: t-34-85\nhull: {plates: {floor: {thickness: 77}}}\n")
        spec = read_vehicle(path)
        assert stored_model(spec).layers == build.build_model(spec).layers != before.layers
    assert len(builds) == 6
    assert list(file.parent.iterdir()) == [file]
