"""The map as it is drawn, against the map as it is queried."""

from dataclasses import replace

import numpy as np
import pytest

from geometry.build import load_model
from geometry.transforms import placement
from maps.build import load_map
from maps.routes import open_point, survey
from renderer.drawer import Drawer
from renderer.renderer import Renderer
from renderer.vehicles import VehicleDrawer
from renderer.view import View
from renderer.world import undergrowth
from renderer.world.drawer import WorldDrawer
from renderer.world.skyline import Screen
from renderer.world.sunlight import shadow_ceilings
from timelines.frame import Frame, PosedVehicle, Sky

SIZE = (480, 270)


class DepthProbe(Drawer):
    """Keeps where in the world each pixel's opaque surface lies; NaN in the sky."""

    def draw_blended(self, frame, view):
        from OpenGL import GL

        from renderer.gpu import gl_handle
        from renderer.gpu.bindings import bound

        bound.sample({GL.GL_TEXTURE0: (GL.GL_TEXTURE_2D, gl_handle(view.uniforms["normal_buffer"]))})
        width, height = (round(1 / step) for step in view.uniforms["pixel_size"])
        pixels = np.empty((height, width, 4), np.float32)
        GL.glGetTexImage(GL.GL_TEXTURE_2D, 0, GL.GL_RGBA, GL.GL_FLOAT, pixels)
        u, v = np.meshgrid((np.arange(width) + 0.5) / width, (np.arange(height) + 0.5) / height)
        corner, across, upward = np.reshape(view.uniforms["rays"], (3, 3))
        rays = corner + u[..., None] * across + v[..., None] * upward
        self.points = (view.eye + rays * np.where(pixels[..., 3:] > 0, pixels[..., 3:], np.nan))[::-1]


@pytest.fixture(scope="module")
def probe():
    return DepthProbe()


@pytest.fixture(scope="module")
def renderer(stage, probe):
    return Renderer(stage.renderer.context, [WorldDrawer(), probe])


@pytest.fixture(scope="module")
def valley():
    return load_map("river-valley")


@pytest.fixture
def look(stage):
    def framed(land, eye, target, fov=40.0):
        points = [(x, y, max(land.height(x, y), land.water_level) + rise) for x, y, rise in (eye, target)]
        return Frame(stage.camera(*points, fov=fov), land, Sky(16.0))

    return framed


def treeless(land):
    return replace(land, trees=replace(land.trees, **{name: rows[:0] for name, rows in vars(land.trees).items()}))


def test_the_drawn_ground_is_at_the_height_that_vehicles_stand_on(renderer, probe, valley, look, monkeypatch):
    monkeypatch.setattr(undergrowth.Undergrowth, "draw", lambda *_: None)
    renderer.render(look(valley, (-20, -10, 6), (-10, 4, 0), fov=30), SIZE)
    x, y, z = probe.points.reshape(-1, 3).T
    strays, distance = np.abs(z - valley.height(x, y)), np.hypot(x + 20, y + 10)
    assert strays[distance < 20].max() < 0.05
    assert np.mean(strays) < 0.02


def test_what_is_drawn_is_what_stops_a_shell(renderer, probe, valley, look):
    land = treeless(valley)
    frame = look(land, (-30, 120, 45), (40, 220, 0), fov=25)
    renderer.render(frame, SIZE)
    eye, rng = np.array(frame.camera.position), np.random.default_rng(4)
    points = rng.choice(probe.points[probe.points[..., 2] > land.water_level + 0.5], 300)
    hits = [land.first_hit(eye, eye + (point - eye) * 1.5) for point in points]
    gaps = np.array([np.linalg.norm(hit.position - point) for hit, point in zip(hits, points, strict=True)])
    on_buildings = np.array([hit.kind == "building" for hit in hits])
    assert on_buildings.sum() > 80
    assert np.median(gaps[on_buildings]) < 0.05
    assert np.mean(gaps < 2.5) > 0.95


@pytest.mark.parametrize("name", ["river-valley", "red-canyon", "frozen-lake", "old-town"])
def test_shells_and_sight_agree_with_the_picture_on_random_rays(renderer, probe, look, monkeypatch, name):
    """Leaves and grass are drawn and stop nothing, so they are left out."""
    monkeypatch.setattr(undergrowth.Undergrowth, "draw", lambda *_: None)
    land, rng = treeless(load_map(name)), np.random.default_rng(7)
    solid = land.structures.bounds[land.structures.solid].mean(axis=1)[:, :2]
    going, shells, sight, built = survey(land), [], [], 0
    for target in rng.choice(solid[np.abs(solid).max(axis=1) < 380], 6):
        bearing = rng.uniform(0, 2 * np.pi)
        place = open_point(going, *target + rng.uniform(25, 90) * np.array([np.sin(bearing), np.cos(bearing)]))
        frame = look(land, (*place, rng.uniform(2, 12)), (*target, 1), fov=16)
        renderer.render(frame, SIZE)
        eye = np.array(frame.camera.position)
        drawn = probe.points[np.linalg.norm(probe.points - eye, axis=2) < 600]
        for point in rng.choice(drawn[drawn[:, 2] > land.water_level], 150):
            reach = point - eye
            hit, slack = land.first_hit(eye, eye + 1.3 * reach), 0.1 + 0.004 * np.linalg.norm(reach)
            shells.append(hit is not None and abs((hit.position - point) @ hit.normal) < slack)
            sight.append(land.in_plain_view(eye, eye + 0.85 * reach) and not land.in_plain_view(eye, eye + 1.3 * reach))
            built += hit is not None and hit.kind == "building"
    assert built > 15
    assert np.mean(shells) > 0.97
    assert np.mean(sight) > 0.97


def test_a_map_s_snow_lies_in_any_weather_and_the_weather_s_on_any_map(renderer, valley, look):
    def lightness(land, weather):
        frame = replace(look(land, (-450, 60, 6), (-440, 62, 0)), sky=Sky(12.0, weather))
        return renderer.render(frame, SIZE, "draft")[..., :3].min(axis=2).mean()

    assert lightness(treeless(load_map("frozen-lake")), "clear") > 150
    assert lightness(treeless(valley), "snow") > 150 > 90 > lightness(treeless(valley), "clear")


@pytest.mark.parametrize("quality", ["draft", "good"])
def test_the_land_has_no_cracks_or_edge_from_the_air(renderer, probe, valley, look, quality):
    frame = look(valley, (300, -400, 260), (-300, 700, 0))
    renderer.render(frame, SIZE, quality)
    assert np.isfinite(probe.points[len(probe.points) // 4 :]).all()


@pytest.mark.parametrize("eye", [(0, 0, 1.5), (-300, -140, 2), (250, 0, 3)])
def test_culling_by_the_skyline_hides_nothing_that_shows(renderer, valley, look, monkeypatch, eye):
    frame = look(valley, eye, (60, 400, 0))
    culled = renderer.render(frame, SIZE, "draft").astype(int)
    seen_from = Screen.seen_from
    monkeypatch.setattr(
        Screen, "seen_from", lambda self, *eye: seen_from(self, *eye)._replace(heights=self.heights - 9e3)
    )
    monkeypatch.setattr(View, "sees_shadows", lambda self, places, _: np.ones(len(places), bool))
    assert np.mean(np.abs(renderer.render(frame, SIZE, "draft") - culled).max(axis=2) > 20) < 0.003


def test_the_river_mirrors_what_stands_on_its_bank(renderer, valley, look):
    frame = look(valley, (10, 96, 1.5), (22, 118, 0), fov=30)
    water = np.s_[135:200]
    with_trees = renderer.render(frame, SIZE).astype(float)
    bare = renderer.render(replace(frame, map=treeless(valley)), SIZE).astype(float)
    assert np.abs(with_trees - bare)[water].mean() > 4


def test_the_river_mirrors_a_vehicle_that_stands_in_it(stage, valley, look):
    renderer = Renderer(stage.renderer.context, [VehicleDrawer(), WorldDrawer()])
    frame = look(valley, (10, 96, 1.0), (17, 109, 0), fov=30)
    tank = PosedVehicle(load_model("t-72b"), placement((17, 109, valley.water_level), 120))
    change = renderer.render(replace(frame, vehicles=(tank,)), SIZE).astype(float) - renderer.render(frame, SIZE)
    below, beside = np.abs(change[165:190, 200:280]).mean(), np.abs(change[165:190, :60]).mean()
    assert below > 4 > 4 * beside


def test_a_frame_does_not_depend_on_those_before_it(renderer, valley, look):
    frame = replace(look(valley, (0, 0, 1.5), (20, 200, 8)), time=3.0)
    first = renderer.render(frame, SIZE)
    renderer.render(replace(look(load_map("proving-ground"), (0, 0, 2), (0, 99, 0)), sky=Sky(8.0)), SIZE)
    assert np.array_equal(renderer.render(frame, SIZE), first)


def test_a_map_with_nothing_on_it_is_drawn(renderer, probe, look, tmp_path):
    path = tmp_path / "empty.yaml"
    path.write_text("name: Empty\nland: {scrub: 0}\ncountryside: {woodland: 0, hedges: 0}\n")
    land = load_map(path)
    assert len(land.trees.form) == len(land.structures.triangles) == 0
    red, green, blue = renderer.render(look(land, (0, 0, 3), (0, 20, 0)), SIZE)[200:].mean(axis=(0, 1))
    assert green > max(blue * 1.2, red * 0.9)


def test_the_windmill_casts_its_baked_shadow_away_from_the_sun(valley):
    sheet = valley.sheets[0]
    for east in (-1, 1):
        cover = shadow_ceilings(valley, np.array([east * 0.8, 0, 0.6]))[0][..., 1] - sheet.heights
        lee, sunward = (sheet.grid.nearest(cover, 404 + side * east * 8, -32) for side in (-1, 1))
        assert lee > 3 > sunward
