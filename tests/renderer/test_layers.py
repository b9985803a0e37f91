import gc
import weakref
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from geometry.armor_colors import armor_colors
from geometry.build import load_model
from geometry.colors import encode, linear
from inspection.attack import Attack, custom_shell
from inspection.legends import MODULE_COLORS, SECTION_COLOR
from inspection.penetration import chance_map, read_out
from inspection.rays import pixel_ray
from inspection.trial import Trial
from inspection.verdicts import Verdict
from renderer.context import headless_context
from renderer.renderer import Renderer
from renderer.vehicles import VehicleDrawer, store
from timelines.frame import Frame, PosedVehicle
from timelines.look import Cut, Look, Selection

PLAIN = Path(__file__).parents[1] / "files/plain.yaml"
SIDE, ENGINE = (1, -0.9, 1.25), (0.3, -2, 0.8)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    path = tmp_path_factory.mktemp("vehicle") / "layered.yaml"
    path.write_text(f"""
extends: {PLAIN}
hull:
  plates: {{rest: {{thickness: 60, kinetic: 150, chemical: 350}}}}
  fittings:
    box: {{kind: bin, y: 0.4, z: 1.22, size: [0.7, 0.2, 0.3]}}
    skirt: {{kind: skirt, path: [[1.5, -1.6, 1.4], [1.5, -2.8, 1.4]], count: 1, style: plain, thickness: 5}}
""")
    return load_model(path)


@pytest.fixture(scope="module")
def renderer():
    return Renderer(headless_context(), [VehicleDrawer()])


@pytest.fixture(scope="module")
def view(stage, renderer, model):
    camera = stage.camera((12, 0, 1.3), (0, 0, 1), fov=22)

    def view(layer, vehicle=None, **look):
        vehicle = vehicle or PosedVehicle(model, layer=layer, look=Look(**look))
        return renderer.render(Frame(camera, vehicles=(vehicle,)), stage.size, "good", samples=1).astype(float)

    view.at = lambda point: stage.pixel(camera, point)
    return view


def apart(pixel, light):
    """Degrees between two colors, which shading leaves alone."""
    wanted = encode(light)
    return np.degrees(np.arccos(min(1, pixel @ wanted / np.linalg.norm(pixel) / np.linalg.norm(wanted))))


@pytest.mark.parametrize(("rating", "millimeters"), [("physical", 60), ("kinetic", 150), ("chemical", 350)])
def test_armor_takes_the_color_of_the_chosen_rating(view, rating, millimeters):
    picture, (color,) = view("armor", rating=rating), armor_colors([millimeters])
    assert picture[view.at(SIDE)] == pytest.approx(255 * encode(color), abs=25)
    assert apart(picture[view.at(SIDE)], color) < 3
    assert apart(picture[view.at((1.2, 0.5, 1.2))], color) < 10  # through the bin


def test_screens_can_be_hidden_and_tracks_are_armor(view):
    skirt, side, track = armor_colors([5, 60, 20])
    assert apart(view("armor")[view.at((1.5, -2.2, 1.25))], skirt) < 4
    assert apart(view("armor", screens=False)[view.at((1.5, -2.2, 1.25))], side) < 4
    column = view("armor", fittings=False)[view.at((1.45, 0, 0.12))[0] :, view.at((1.45, 0, 0))[1]][:6]
    assert min(apart(pixel, track) for pixel in column) < 4


def test_the_x_ray_and_a_cut_show_the_engine(view):
    engine = linear(MODULE_COLORS["engine"][0])
    assert apart(view("exterior")[view.at(ENGINE)], engine) > 15
    assert apart(view("modules")[view.at(ENGINE)], engine) < 8
    cut = view("exterior", cut=Cut(0, 0.1))
    assert apart(cut[view.at((0.1, -2, 0.8))], engine) < 8
    assert apart(cut[view.at((0.1, -1, 0.43))], linear(SECTION_COLOR)) < 12
    assert apart(view("exterior", cut=Cut(0, 0.9, -1))[view.at(ENGINE)], engine) > 15


def test_a_selection_and_a_marker_change_only_their_own_place(view, model):
    box = frozenset(index for index, item in enumerate(model.items) if item.name == "box")
    plain = view("exterior")
    for look, point in (({"selected": Selection(items=box)}, (1.1, 0.4, 1.22)), ({"markers": (ENGINE,)}, ENGINE)):
        changed = np.argwhere(abs(view("exterior", **look) - plain).max(axis=2) > 25)
        assert len(changed) > 15
        assert changed.mean(axis=0) == pytest.approx(view.at(point), abs=3)


def test_drawn_pixels_have_the_color_of_their_read_out(stage, renderer, model):
    size, dice = (480, 320), np.random.default_rng(1)
    camera, attack = stage.camera((7, 9, 3), (0, 0, 1), fov=24), Attack(custom_shell("ap", 60, 190), 0)
    vehicle = PosedVehicle(model, layer="penetration", look=Look(fittings=False))
    shown = replace(vehicle, look=replace(vehicle.look, chances=chance_map(vehicle, attack, camera, size)))
    picture = renderer.render(Frame(camera, vehicles=(shown,)), size, "good").astype(float)
    errors, chances = [], set()
    for x, y in dice.integers((0, 0), size, (900, 2)):
        read = read_out(vehicle, attack, *pixel_ray(camera, size, (x + 0.5, y + 0.5)))
        if read and read.verdict in (Verdict.ARMOR, Verdict.RICOCHET):
            errors.append(apart(picture[y, x], linear(read.color)))
            chances.add((read.verdict, round(read.chance)))
    assert len(errors) > 100 and len(chances) >= 3
    assert np.quantile(errors, 0.9) < 4  # the rest lie on a border between two colors


def test_a_playback_is_drawn_the_same_in_any_order(view, model):
    tank = PosedVehicle(model)
    trial = Trial().fired(tank, Attack(custom_shell("ap", 100, 400), 0), np.array([0, -9.0, 1]), np.array([0, 1.0, 0]))
    late, early, again = (view("", trial.shown(tank, age)) for age in (2.5, 0.1, 2.5))
    assert (late == again).all()
    assert late[view.at((0, -1, 1))].sum() > early[view.at((0, -1, 1))].sum() + 150


def test_over_the_budget_detail_out_of_sight_is_let_go_and_comes_back_the_same(renderer, stage, monkeypatch):
    monkeypatch.setattr(store, "DETAIL_BYTES", 0)
    tank = PosedVehicle(load_model(PLAIN))
    near, far = (Frame(stage.camera((0, -away, 3), (0, 0, 1)), vehicles=(tank,)) for away in (8, 400))
    first, finest = renderer.render(near, (320, 180), "good"), weakref.ref(tank.model.exterior)
    renderer.render(near, (320, 180), "good")
    assert finest() is tank.model.exterior
    for _ in range(2):
        renderer.render(far, (320, 180), "good")
    assert finest() is None
    assert (renderer.render(near, (320, 180), "good") == first).all()


def test_models_that_are_no_longer_drawn_are_let_go(view):
    first = load_model(PLAIN)
    view("", PosedVehicle(first, layer="modules"))
    watch, first = weakref.ref(first), None
    for _ in range(4):
        view("", PosedVehicle(load_model(PLAIN), layer="modules"))
    gc.collect()
    assert watch() is None
