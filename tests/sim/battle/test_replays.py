import math
from dataclasses import replace

import numpy as np
import pytest

from exporters.pictures import shared_renderer
from inspection.battles import play
from maps.export import world_meshes
from sim.battle import Battle
from sim.events import Fired, Spawned, Struck
from sim.state import State
from sim.tables import FIRE, RELOAD
from timelines.frame import Camera
from timelines.loading import load_scene
from timelines.replays.file import read_replay, write_replay
from timelines.replays.motion import Motion
from timelines.replays.recorder import Recorder


def played_back(recorder, folder):
    write_replay(folder / "x.replay", recorder.finish())
    return load_scene(folder / "x.replay")


@pytest.mark.parametrize("mode", ["ball", "horde"])
def test_a_replay_shows_what_happened(draw, tmp_path, mode):
    battle = Battle(draw(mode, 3, 3, ("hard", "easy")))
    recorder, moments, events = Recorder(battle), {}, []

    def watch(state, happened):
        events.extend(happened)
        if state.match.tick % 600 == 300:
            moments[state.match.tick / 60] = state.copy()

    outcome = play(battle, [recorder, watch])
    film = played_back(recorder, tmp_path)
    replay = read_replay(tmp_path / "x.replay")
    assert replay.winner == outcome.winner and replay.scores[-1][1:] == outcome.score
    assert len(film.shots) == sum(isinstance(event, Fired) for event in events) == outcome.shots
    records = sorted((event.hit.record for event in events if isinstance(event, Struck)), key=lambda each: each.path)
    assert sorted((hit.record for shot in film.shots for hit in shot.hits), key=lambda each: each.path) == records

    in_view = 0
    for time, state in moments.items():
        bodies = sorted((body.x, body.y, body.z, body.hit_points) for body in state.bodies if body.status)
        actors = sorted((*actor.position, actor.hit_points) for actor in film.state_at(time).actors.values())
        # A state gives the height at which a hull is drawn, which is lifted where a wheel would sink.
        assert (np.abs(np.subtract(actors, bodies)) < (1e-3, 1e-3, 0.05, 1e-3)).all()
        frame, tokens = film.frame_at(time), [(token.x, token.y, token.z) for token in state.tokens if token.kind]
        assert np.ravel([token.position for token in frame.tokens]) == pytest.approx(np.ravel(tokens), abs=1e-3)
        assert (len(frame.ruin.pieces) + len(frame.ruin.trees) if frame.ruin else 0) == state.ledger.breaks

        camera = frame.camera
        assert camera.position[2] > film.map.height(*camera.position[:2])
        offsets = [np.add(actor[:3], (0, 0, 1.3)) - camera.position for actor in actors]
        in_view += any(
            math.hypot(*offset) < 50
            and offset @ camera.forward > math.cos(math.radians(camera.fov / 2)) * math.hypot(*offset)
            and not film.map.first_hit(camera.position, camera.position + offset)
            for offset in offsets
        )
    assert in_view >= 0.9 * len(moments) > 5


def test_what_was_broken_is_drawn_so(trial, tmp_path):
    run = trial(("tiger-i", 0, (160, 20), 0), ("t-34-85", 0, (-100, 75), 0), ("t-34-85", 0, (-41, 315), 0))
    recorder = Recorder(run.battle)
    recorder(run.state, [Spawned(seat, body.serial, body.design) for seat, body in enumerate(run.bodies[:4])])
    run.order(aim=(160, 100, 2), shell=3, actions=FIRE | RELOAD)
    for tick in range(3300):
        run.commands["throttle"][1:3] = tick < 900
        recorder(run.state, run.run(0))
    film = played_back(recorder, tmp_path)
    frame = film.frame_at(54)
    assert film.frame_at(1).ruin is None and len(frame.ruin.trees) == 1 and frame.ruin.tilts[0] > 80
    assert {"cottage", "wall"} == set(film.map.structures.kind[frame.ruin.pieces])

    def top_half_changes(x, y, height, back):
        """Seen against the sky, from the south."""
        view = replace(frame, camera=Camera((x, y - back, height), (0, 1, 0), (0, 0, 1), 14), vehicles=(), effects=())
        whole, broken = (shared_renderer().render(each, (96, 96), "draft") for each in (replace(view, ruin=None), view))
        return (np.abs(whole.astype(int) - broken)[24:48, 36:60].max(axis=2) > 25).mean()

    assert top_half_changes(160, 100, 4, 30) > 0.5 and top_half_changes(-100, 100, 8, 40) > 0.5
    assert top_half_changes(-41, 340, 0.5, 8) > 0.3 and top_half_changes(100, 100, 4, 45) == 0

    names = {mesh.name.split("-")[0] for mesh in world_meshes(film.map, (160, 100, 2), frame.ruin)}
    assert "ruined" in names


@pytest.mark.parametrize("leaves", [100, 255, 256, 257, 600])
def test_poses_come_back_as_they_were_wherever_a_batch_ends(draw, leaves):
    battle = Battle(draw("standard", 1, 1, ("easy", "easy")))
    motion, state, dice, places = Motion(battle), State(battle), np.random.default_rng(leaves), []
    for tick in range(700):
        state.match.tick, row = tick, tick // 90 % 2  # as a wreck moves to a row of its own
        state.bodies[1 - row].status, state.bodies[row].status, state.bodies[row].serial = 0, tick < leaves, 7
        places.append(float(dice.integers(99)) if not places or dice.random() < 0.1 else places[-1])
        state.bodies[row].x = places[-1]
        motion.sample(state)
    poses, gone = motion.of_life(7)
    ticks, x = np.frombuffer(poses, "<f4").reshape(-1, 10).T[:2]
    assert gone == leaves and len(ticks) < leaves / 3
    assert np.interp(range(leaves), ticks, x).tolist() == places[:leaves]
