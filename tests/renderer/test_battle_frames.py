"""What a battle asks of the renderer: the fastest quality, and the tokens that it is fought over."""

from dataclasses import replace

import numpy as np
import pytest

from geometry.articulation import Articulation
from geometry.build import load_model
from geometry.transforms import axes, placement
from maps.build import load_map
from maps.model import Ruin
from renderer import drawer, lighting
from renderer.gpu import interruptible
from renderer.outlook import outlook_of
from renderer.projection import camera_view
from renderer.quality import QUALITIES
from renderer.regions import WHOLE_SCREEN, divided
from renderer.renderer import Renderer
from renderer.sampling import sample_at
from renderer.vehicles import drawer as vehicle_drawer
from skirmish import dry_run
from specs.content import locate
from timelines.frame import Camera, Effect, Frame, PosedVehicle, Sky, Token


@pytest.fixture(scope="module")
def battle(stage):
    land, model = load_map("proving-ground"), load_model(locate("vehicle", "t-72b"))
    places = [(12.0 * (number % 4 - 1), 18.0 * (number // 4)) for number in range(14)]
    tanks = tuple(PosedVehicle(model, placement((x, y, land.height(x, y)))) for x, y in places)
    camera = stage.camera((3, -16, land.height(3.0, -16.0) + 5), (0, 10, land.height(0.0, 10.0) + 2), fov=50)
    return Frame(camera, land, vehicles=tanks)


@pytest.fixture(scope="module")
def draw(stage):
    renderer = Renderer(stage.renderer.context)
    return lambda frame, quality="fastest": renderer.render(frame, (480, 270), quality).astype(int)


def test_fastest_looks_like_a_draft_and_keeps_within_its_draw_calls(draw, battle):
    assert np.abs(draw(battle) - draw(battle, "draft")).mean() < 14
    calls = []
    with interruptible(lambda: calls.append(1)):
        draw(battle)
    assert 14 < len(calls) <= 150


def test_a_zone_changes_color_with_its_owner_though_its_mesh_is_kept(draw, battle):
    def held_by(side):
        return draw(replace(battle, tokens=(Token("base", side, (0.0, 0.0, 0.0), 9.0),)))

    blue, orange = held_by(0), held_by(1)
    assert (orange - blue)[..., 0].max() > 40 and np.array_equal(held_by(0), blue)


@pytest.mark.parametrize("hour", [6.5, 17.0])
def test_confining_shadows_and_lights_to_their_regions_changes_no_picture(draw, battle, monkeypatch, hour):
    """One vehicle stands beside the camera, from where only its shadow reaches into the picture."""
    beside = replace(battle.vehicles[0], world_from_hull=placement((-5, -14, battle.map.height(-5.0, -14.0))))
    flash = Effect("muzzle", 0, 0.06, (14.0, 14.0, battle.map.height(14.0, 14.0) + 2))
    for vehicle in (beside, battle.vehicles[1]):
        frame = replace(battle, sky=Sky(hour), vehicles=(vehicle,), effects=(flash,))
        with monkeypatch.context() as patch:
            patch.setattr(lighting, "divided", lambda _: divided([WHOLE_SCREEN, WHOLE_SCREEN]))
            everywhere = draw(frame)
        assert (np.abs(draw(frame) - everywhere).max(axis=2) > 3).sum() < 5


def test_a_felled_tree_lies_down_and_stands_again_in_an_earlier_frame(draw, battle, stage):
    trees = battle.map.trees
    tree = np.argmax(trees.trunk[:, 1] * (np.abs(trees.position[:, :2]).max(axis=1) < 400))
    foot = trees.position[tree].astype(float)
    standing = Frame(stage.camera(foot + np.array([0, -9, 14]), foot + np.array([0, 0, 4]), fov=70), battle.map)
    before = draw(standing)
    for bearing, side in ((90.0, np.s_[:, 360:]), (270.0, np.s_[:, :120])):
        felled = Ruin(np.zeros(0, int), np.array([tree]), np.array([bearing]), np.array([85.0]))
        changed = np.abs(draw(replace(standing, ruin=felled)) - before).max(axis=2) > 20
        assert changed[side].sum() > 2 * changed[:, ::-1][side].sum() + 100
    assert np.array_equal(draw(standing), before)


def test_a_dry_run_leaves_no_material_to_compile_in_a_battle(stage, battle, monkeypatch):
    asked, compiled = set(), drawer.compiled
    monkeypatch.setattr(drawer, "compiled", lambda *source: asked.add(repr(source)) or compiled(*source))
    renderer = Renderer(stage.renderer.context)
    for frame in dry_run.frames(battle.map, {battle.vehicles[0].model}):
        renderer.refine(frame, (1280, 660), "fastest")
    rehearsed = asked.copy()
    renderer.refine(replace(battle, sky=frame.sky), (1280, 660), "fastest")
    assert asked == rehearsed and any("ghost" in source for source in asked)


@pytest.mark.parametrize("seed", range(3))
def test_distant_vehicles_in_one_draw_look_as_they_do_one_by_one(draw, battle, stage, monkeypatch, seed):
    dice, land = np.random.default_rng(seed), battle.map
    tanks = tuple(
        replace(
            battle.vehicles[0],
            world_from_hull=placement((x, 0, land.height(x, 0.0)), *dice.uniform(-1, 1, 3) * (180, 8, 8)),
            articulation=Articulation(turret=dice.uniform(-180, 180), gun=dice.uniform(0, 10)),
            charred=float(x == 0),
        )
        for x in np.linspace(-30.0, 30.0, 5)
    )
    frame = Frame(stage.camera((0, -85, land.height(0.0, 0.0) + 25), (0, 0, land.height(0.0, 0.0)), fov=30), land)
    empty, pictures, calls = draw(frame), [], []
    for under in (0.0, 12.0):
        monkeypatch.setattr(vehicle_drawer, "_DISTANT_PIXELS", under)
        calls.append([])
        with interruptible(lambda: calls[-1].append(1)):
            pictures.append(draw(replace(frame, vehicles=tanks)))
    apart, together = (np.abs(picture - empty).max(axis=2) > 12 for picture in pictures)
    assert len(calls[0]) - len(calls[1]) >= len(tanks) - 1
    assert apart.sum() > 500 and (apart & together).sum() > 0.8 * (apart | together).sum()
    assert np.abs(pictures[0][apart].mean(axis=0) - pictures[1][apart].mean(axis=0)).max() < 6


@pytest.mark.parametrize("seed", range(4))
def test_an_outlook_takes_in_all_that_the_camera_sees_and_little_more(seed):
    dice, extra = np.random.default_rng(seed), []
    for _ in range(60):
        _, forward, up = axes(*dice.uniform(-1, 1, 3) * (180, 89, 30))
        camera = Camera(tuple(dice.uniform(-500, 500, 3)), forward, up, 2 ** dice.uniform(1, 6.6))
        size = int(dice.integers(200, 900)), int(dice.integers(200, 500))
        view = camera_view(Frame(camera), size, QUALITIES["fastest"], sample_at(0, 1), np.array([0, 0, 1.0]))
        rough = outlook_of(view)
        corner, across, upward = np.reshape(view.uniforms["rays"], (3, 3))
        rays = np.array([corner + x * across + y * upward for x in (0, 1) for y in (0, 1)])
        assert all(rough.sees(view.eye + rays * meters, 0.0).all() for meters in (0.1, 30, 30_000))
        extra.append(rough.sees(view.eye + 3000 * (corner + np.array([[1.25], [-0.25]]) * across + upward / 2), 0.0))
    assert np.mean(extra) < 0.1


def test_what_was_chosen_for_an_earlier_frame_changes_no_picture(draw, battle):
    def moved(meters):
        return replace(battle, camera=replace(battle.camera, position=tuple(np.add(battle.camera.position, meters))))

    first = draw(moved(0.02))
    for meters in (0.0, 60.0, 0.04):
        draw(moved(meters))
        assert np.array_equal(draw(moved(0.02)), first)
