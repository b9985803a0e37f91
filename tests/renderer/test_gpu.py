import weakref

import numpy as np
import pytest
from OpenGL.error import GLError

from renderer.context import headless_context
from renderer.gpu import Target, blank_texture, compiled, per_instance, release_inputs, set_state, setters, texture
from renderer.gpu.calls import gl

VERTEX = """
attribute vec2 corner;
attribute vec2 shift;
uniform mat2 turn;
void main() { gl_Position = vec4(turn * (corner + shift), 0.0, 1.0); }
"""
FRAGMENT = "uniform sampler2D colors; void main() { gl_FragColor = texture2D(colors, vec2(0.9)); }"
CELL = np.array([(0, 0), (0.5, 0), (0.5, 0.5), (0, 0.5)])


@pytest.fixture
def program(tmp_path):
    headless_context().activate()
    (tmp_path / "cell.vert").write_text(VERTEX)
    (tmp_path / "cell.frag").write_text(FRAGMENT)
    return compiled((str(tmp_path / "cell.vert"),), (str(tmp_path / "cell.frag"),), {})


def test_arrays_are_drawn_as_numpy_writes_them(program):
    table = np.array([(9, 0, 0, 9), (9, 0.5, 0, 9)], np.float32)
    odd_width = np.arange(27, dtype=np.uint8).reshape(3, 3, 3)
    target = Target((4, 4), blank_texture((4, 4)))
    target.clear()
    set_state()
    program.update({"corner": CELL, "shift": per_instance(table[:, 1:3]), "turn": [(0, -1), (1, 0)]})
    program["colors"] = texture(odd_width, smooth=False)
    program.draw("triangles", np.array([0, 1, 2, 0, 2, 3]))
    picture = target.read(np.uint8)
    assert np.argwhere(picture[..., 3]).tolist() == [[2, 1], [3, 1]]
    assert picture[2, 1, :3].tolist() == [24, 25, 26]


@pytest.mark.parametrize("name", ["turn", "corner"])
def test_a_value_of_the_wrong_size_never_reaches_the_driver(program, name):
    with pytest.raises(ValueError, match="numbers"):
        program[name] = np.zeros((1, 3))


def test_an_error_in_an_unchecked_call_is_raised_when_the_picture_is_read(program):
    target = Target((4, 4), blank_texture((4, 4)))
    gl.DepthFunc(12345)
    with pytest.raises(GLError):
        target.read()


def test_a_program_lets_go_of_the_last_texture_that_it_drew(program):
    program["colors"] = colors = texture(np.zeros((1, 1, 4), np.uint8))
    held = weakref.ref(colors)
    del colors
    assert held()
    release_inputs()
    assert not held()


def test_programs_that_share_a_unit_each_read_their_own_texture(program, tmp_path, monkeypatch):
    """As where a driver has fewer units than the shaders have names for samplers."""
    unit = setters._sampler_numbers["colors"]
    monkeypatch.setattr(setters, "_sampler_numbers", {"first": unit, "second": unit})
    (tmp_path / "sum.frag").write_text(
        "uniform sampler2D first, second;"
        "void main() { gl_FragColor = texture2D(first, vec2(0.5)) + texture2D(second, vec2(0.5)); }"
    )
    other = compiled((str(tmp_path / "cell.vert"),), (str(tmp_path / "sum.frag"),), {})
    shades = {"colors": 7, "first": 20, "second": 100}
    values = {name: texture(np.full((1, 1, 4), shade, np.uint8)) for name, shade in shades.items()}
    values |= {"corner": 2 * CELL, "shift": np.zeros((4, 2)), "turn": np.eye(2)}
    target, seen = Target((2, 2), blank_texture((2, 2))), []
    for each in (program, other, program, other):
        target.clear()
        set_state()
        each.update(values)
        each.draw("triangle_fan")
        seen.append(target.read(np.uint8)[1, 1, 0])
    assert seen == [7, 120, 7, 120]


def test_instances_in_one_context_do_not_outlast_a_turn_of_another(program, tmp_path):
    def covered(context, shift):
        context.activate()
        cell = compiled((str(tmp_path / "cell.vert"),), (str(tmp_path / "cell.frag"),), {})
        target = Target((4, 4), blank_texture((4, 4)))
        target.clear()
        set_state()
        white = texture(np.full((1, 1, 4), 255, np.uint8))
        cell.update({"corner": CELL, "shift": shift, "turn": np.eye(2), "colors": white})
        cell.draw("triangles", np.array([0, 1, 2, 0, 2, 3]))
        return np.count_nonzero(target.read(np.uint8)[..., 3])

    first, second = headless_context(), headless_context.__wrapped__()
    try:
        assert covered(first, per_instance(np.zeros((1, 2)))) == 1
        assert covered(second, CELL) == covered(first, CELL) == 4
    finally:
        first.activate()
