"""What needs no window."""

import ctypes
import math
import sys
import time
from dataclasses import replace
from itertools import count
from random import Random
from threading import Event

import numpy as np
import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exporters.sound.space import hear
from sim.battle import Battle
from sim.harm import change, condition_of
from sim.impacts import target_of
from sim.ratings import choose_shell, tier
from sim.shots import shoot
from sim.spawning import put
from sim.tables import AIM, FIRE, WRECK
from skirmish.aiming import gun_mark
from skirmish.bindings import DEFAULTS, bound, rebound
from skirmish.eye import Eye
from skirmish.gamepad import Gamepads
from skirmish.graphics import Governor
from skirmish.hands import Hands
from skirmish.journal import explain
from skirmish.match import MOST_STEPS, Match, Order
from skirmish.muster import muster
from skirmish.pilot import Pilot
from skirmish.readout import Readout
from skirmish.speaker import Drone, Speaker
from skirmish.state import Kit, Terms, with_rounds
from specs.content import locate
from specs.map import read_map
from specs.vehicle import read_vehicle
from timelines.frame import Camera
from timelines.live.witness import Witness
from workbench.fleet import read_fleet

CAMERA = Camera((0, 0, 50), (0, 1, 0), (0, 0, 1))


def vehicle(name):
    return read_vehicle(locate("vehicle", name))


def battle_of(terms, place="proving-ground", fleet=()):
    return Battle(muster(vehicle("t-34-85"), Kit(), fleet, place, read_map(locate("map", place)), terms, 3))


@pytest.fixture(scope="module")
def battle():
    return battle_of(Terms(mode="zones", team_size=3))


def orders(tick):
    dice = Random(tick // 30)
    aim = dice.uniform(-200, 200), dice.uniform(-200, 200), 2.0
    return Order(dice.uniform(0, 1), dice.uniform(-1, 1), 0.0, aim, 0, AIM | FIRE * (dice.random() < 0.3))


def begun(battle, witness):
    match = Match(battle, 0)
    match.begin([witness])
    return match


def test_the_same_commands_give_the_same_battle_at_any_frame_rate(battle):
    hashes = set()
    for rate in (20, 60, 240):
        witness = Witness(battle)
        match = begun(battle, witness)
        for frame in range(12 * rate):
            match.advance(1 / rate, orders)
            if frame % rate == 0:
                witness.frame(CAMERA, match.share)
        assert match.state.match.tick == 720 and match.state.tallies[0].shots > 0
        hashes.add(match.state.hash())
    assert len(hashes) == 1


def test_a_stall_is_not_replayed_and_drawing_lies_between_the_last_two_steps(battle):
    witness = Witness(battle)
    match, ahead = begun(battle, witness), lambda _: Order(throttle=1.0)
    assert {match.advance(5.0, ahead) for _ in range(40)} == {MOST_STEPS}
    assert match.advance(0.001, ahead) == 0
    before = match.state.bodies[0].x, match.state.bodies[0].y
    match.advance(1 / 60, ahead)
    after = match.state.bodies[0].x, match.state.bodies[0].y
    assert before != after
    for share in (0.0, 0.25, 1.0):
        (posed,) = witness.posed([1], share)
        assert posed.world_from_hull[:2, 3] == pytest.approx(np.add(before, np.subtract(after, before) * share))


def test_nothing_of_an_unspotted_enemy_is_drawn(battle):
    witness = Witness(battle)
    match, seen, hidden = begun(battle, witness), 0, 0
    match.state.minds[0].skill = 2
    for _ in range(150):
        for _ in range(5):
            match.advance(4 / 60, lambda _: Order())
        state, frame = match.state, witness.frame(CAMERA, 1.0)
        drawn = [each.world_from_hull[:2, 3] for each in frame.vehicles]
        for seat in battle.teams[1]:
            if state.seats[seat].alive:
                body = state.bodies[seat]
                shown = any(math.dist(place, (body.x, body.y)) < 0.5 for place in drawn)
                assert shown == (state.tables.spotted_until[0, seat] > state.match.tick)
                seen, hidden = seen + shown, hidden + (not shown)
    assert seen and hidden


def test_a_readout_outlasts_its_view_and_a_second_side_seat_watches_friends_once_lost(battle):
    seat, witness = battle.teams[1][0], Witness(battle)
    match, pilot = Match(battle, seat), Pilot(battle, witness, seat, Hands(DEFAULTS))
    match.begin([witness])

    def play(seconds):
        for _ in range(round(seconds * 15)):
            pilot.update(1 / 15)
            match.advance(1 / 15, pilot.order)

    def destroy(row):
        change(battle, match.state, row, replace(condition_of(battle, match.state, row), loss="crew"), -1, [])

    play(0.2)
    told = ((), (), (), (), None, "", 0.0, None, "", False)
    readout = Readout(battle, witness.view, seat, 0.0, witness.poses(1.0), seat, 0.0, 0, 0, None, *told)
    destroy(seat)
    play(0.2)
    assert readout.alive and readout.in_sight(seat) and readout.view.match.tick == 12 and not pilot.alive
    pilot.follow_next()
    destroy(watched := witness.rows[pilot.followed])
    play(1)
    assert witness.view.bodies[witness.rows[pilot.followed]].status == WRECK
    play(2.4)
    assert {watched, witness.rows[pilot.followed], seat} == set(battle.teams[1])


def test_the_range_never_ends_and_the_mark_tells_what_a_shot_does():
    battle = battle_of(None)
    witness = Witness(battle)
    match = begun(battle, witness)
    target = match.state.bodies[1]
    aim = target.x, target.y, target.z + 1.3
    for _ in range(60):
        match.advance(4 / 60, lambda _: Order(aim=aim, actions=AIM))
    mark = gun_mark(battle, witness, 0, witness.poses(1.0)[0])
    assert mark.chance == 1 and target_of(battle, target).crossings(np.subtract(mark.point, (0, 1, 0)), (0, 1, 0))[
        0
    ].distance == pytest.approx(1, abs=0.05)
    while match.state.seats[1].lives < 2:
        match.advance(4 / 60, lambda _: Order(aim=aim, actions=AIM | FIRE))
        assert not match.over and match.state.match.tick < 9000
    assert match.state.match.score[0] == 1 and match.state.rounds[0][0] >= battle.outfits[0].rounds[0] - 1
    match.advance(1 / 60, lambda _: Order())
    assert len(witness.frame(CAMERA, 1.0).vehicles) == 2


def test_the_camera_stays_out_of_walls_and_above_the_ground():
    battle = battle_of(Terms(team_size=1), "river-valley")
    land, eye, dice, state = battle.land, Eye(battle.land), Random(1), Match(battle, 0).state
    houses, shortened = land.footprints[land.structures.kind == "house"], 0
    for x, y, width, depth, _ in dice.choices(houses.tolist(), k=150):
        way = dice.uniform(0, math.tau)
        put(battle, state, 0, (x + (width + depth) * math.sin(way), y + (width + depth) * math.cos(way)), 0.0, [])
        body = state.bodies[0]
        pose = np.array([body.x, body.y, body.z, 0, 0, 0])
        eye.turn(dice.uniform(0, 360), dice.uniform(-30, 30))
        eye.settle(10.0)
        pivot = eye.pivot(battle.outfits[0], pose)
        place = eye.camera(battle.outfits[0], pose, state.tables.broken).position
        hit = land.first_hit(pivot, place)
        assert place[2] > land.height(*place[:2]) and (not hit or hit.kind != "building")
        shortened += math.dist(pivot, place) < 12
    assert shortened > 20


def test_bots_get_vehicles_of_matching_strength():
    fleet, land = read_fleet(), read_map(locate("map", "proving-ground"))
    for name in ("t-34-85", "leopard-2a6"):
        setup = muster(vehicle(name), Kit(), fleet, "proving-ground", land, Terms(), 1)
        tiers = [
            sorted(tier(setup.vehicles[each.vehicle]) for each in setup.entrants if each.side == side)
            for side in (0, 1)
        ]
        assert tiers[0] == tiers[1] and tier(vehicle(name)) - 2 <= tiers[0][0] and tiers[0][-1] == tier(vehicle(name))


def test_the_log_says_why_a_shell_failed(battle):
    model, shell = battle.outfits[0].model, choose_shell(vehicle("m2a2-bradley"), "he")[1]
    assert explain(shoot(model, shell, (0, 30, 1.0), (0, 0, 1.0)))[1].startswith("Upper glacis: ")
    shell = choose_shell(vehicle("t-34-85"))[1]
    title, detail = explain(shoot(model, shell, (30, 0, 1.3), (0, 0, 1.3)))
    assert title.startswith("Penetrated  \N{MINUS SIGN}") and detail


@settings(deadline=None, derandomize=True, max_examples=40)
@given(st.lists(st.tuples(st.sampled_from(list(DEFAULTS)), st.sampled_from([*"WASDIJKL", "Left click"]))))
def test_rebinding_leaves_every_action_a_key_of_its_own(edits):
    changes = {}
    for action, key in edits:
        changes = rebound(changes, action, "key", key)
        keys = [binding.key for binding in bound(changes).values()]
        assert bound(changes)[action].key == key and len(set(keys)) == len(keys) and all(keys)


def test_a_loadout_stays_within_the_racks_and_outlives_an_edit_of_its_vehicle():
    tank, kit, dice = vehicle("t-34-85"), Kit("no-such-paint", ("rammer",)), Random(2)
    room = tank.weapons[0].shells
    for _ in range(50):
        shell, count = dice.choice(list(room)), dice.randrange(sum(room.values()) + 1)
        kit = with_rounds(kit, tank, shell, count)
        assert (
            kit.rounds[shell] == count
            and min(kit.rounds.values()) >= 0
            and sum(kit.rounds.values()) <= sum(room.values())
        )
    assert kit.fitted_to(tank) == Kit(None, ("rammer",), kit.rounds)
    assert kit.fitted_to(vehicle("tiger-i")) == Kit(None, ("rammer",))


@pytest.mark.parametrize(
    ("full_size_seconds", "name", "scale"), [(0.004, "high", 1.0), (0.035, "high", 0.65), (9, "low", 0.6)]
)
def test_the_resolution_settles_where_frames_come_in_time(full_size_seconds, name, scale):
    governor, visited = Governor("auto", software=False), []
    for _ in range(900):
        governor.note(full_size_seconds * governor.scale**2)
        visited.append((governor.name, governor.scale))
    assert set(visited[-300:]) == {(name, scale)}


def test_the_picture_stays_sharp_where_fewer_pixels_are_no_quicker():
    governor = Governor("low", software=True)
    for _ in range(300):
        governor.note(0.1)
    assert governor.scale == 1.0
    for _ in range(300):  # the scene has changed
        governor.note(0.07 * governor.scale**2)
    assert governor.scale == 0.7


def test_a_gamepad_drives_and_fires():
    pads, hands = Gamepads(), Hands(DEFAULTS)
    sdl = ctypes.CDLL(next(each.path for each in psutil.Process().memory_maps() if "libSDL2-2" in each.path))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))

    def poll():
        for _ in range(2):
            for name, strength in pads.changes().items():
                hands.control("pad", name, strength)

    poll()
    for axis, value in enumerate((2000, -32768, 0, 0, -32768, 32767)):
        sdl.SDL_JoystickSetVirtualAxis(pad, axis, value)
    poll()
    assert (hands.axis("forward", "back"), hands.axis("right", "left"), hands.held("fire"), hands.held("sight")) == (
        1,
        0,
        1,
        0,
    )
    assert "fire" in hands.taps()
    sdl.SDL_JoystickDetachVirtual(index)
    poll()
    assert not hands.held("forward") and not hands.held("fire")


def test_a_far_shot_is_heard_late_and_from_its_side(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(heard := tmp_path / "heard.raw"))
    speaker = Speaker()
    speaker.drones = {"engine": Drone("idle", 0.002, 0.002, 1.0)}
    speaker.play("muzzle", 1.0, 0, hear(np.array([170.0, 0, 0]), np.zeros(3), np.array([1.0, 0, 0])))

    def sound():
        raw = heard.read_bytes()
        return np.abs(np.frombuffer(raw[: len(raw) // 4 * 4], "<i2").reshape(-1, 2).astype(float))

    for _ in range(1200):
        time.sleep(0.05)
        if sound().max(initial=0) > 1500:
            break
    speaker.close()
    bang = int((sound()[:, 1] > 1500).argmax())
    assert bang > 0.49 * 48_000 and sound()[:bang].any()
    assert sound()[:, 1].max() > 3 * sound()[:, 0].max()


def test_the_sound_comes_back_after_a_block_is_late(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    blocks, mix, went_on, interval = count(), Speaker._block, Event(), sys.getswitchinterval()

    def late(speaker):
        block, number = mix(speaker), next(blocks)
        if number == 3:
            ctypes.PyDLL(None).usleep(200_000)  # with the interpreter's lock, for which the mixer then waits
        elif number == 8:
            went_on.set()
        return block

    monkeypatch.setattr(Speaker, "_block", late)
    sys.setswitchinterval(10)
    speaker = Speaker()
    try:
        assert went_on.wait(120)
    finally:
        sys.setswitchinterval(interval)
        speaker.close()


def test_with_no_sound_device_it_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    speaker = Speaker()
    speaker.play("muzzle", 1.0, 0, hear(np.ones(3), np.zeros(3), np.ones(3)))
    assert not speaker.working
    speaker.close()
