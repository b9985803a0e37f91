import gc
import math
import weakref

import msgspec
import pytest

from inspection.battles import StuckMeter, play
from sim import battle as battles
from sim.battle import Battle
from sim.bots import gunner
from sim.events import Fired, Struck
from specs.battle import MODES
from specs.content import locate
from specs.vehicle import read_vehicle

HARD = {"skill": "hard"}


def only(events, kind):
    return [event for event in events if isinstance(event, kind)]


@pytest.mark.parametrize("mode", MODES)
def test_bots_play_each_mode_to_its_end_and_hard_beats_easy(draw, mode):
    """A small version of the measurement in docs/reference/battles.md."""
    outcomes = [
        play(Battle(draw(mode, seed, 4, ("hard", "easy")[:: 1 - 2 * seed], map_id)))
        for seed, map_id in enumerate(("river-valley", "proving-ground"))
    ]
    assert [(outcome.winner, outcome.decided_by) for outcome in outcomes] == [(0, "play"), (1, "play")]
    assert sum(each.stuck_seconds for each in outcomes) < 0.03 * sum(each.bot_seconds for each in outcomes)
    assert sum(each.friendly_hits for each in outcomes) <= 0.03 * sum(each.hits for each in outcomes)
    for outcome in outcomes:
        assert outcome.shots >= outcome.hits >= outcome.kills > 0
        assert sum(life.kills for life in outcome.lives) <= outcome.kills


def test_a_hard_bot_picks_the_shell_and_the_weak_spot(trial):
    """Little of a Leopard's front is open to a T-72."""
    tallies, chances = {}, {}
    for skill in ("easy", "hard"):
        run = trial(("t-72b", 0, (-200, -30), 0, {"skill": skill}), ("leopard-2a6", 1, (-200, 60), 180))
        run.bodies[1].hit_points, run.vitals[0].ready_at[0] = 1e5, 1e9
        run.harm(0, health={"engine": 0.0}, repairs={"engine": -1e5})
        run.run(2)
        chances[skill] = run.state.minds[0].chance
        run.run(120)
        tallies[skill] = run.state.tallies[0]
    assert chances["hard"] > 2 * chances["easy"] > 0
    assert tallies["hard"].penetrations / tallies["hard"].hits > tallies["easy"].penetrations / tallies["easy"].hits


def test_a_bot_leads_a_moving_target(trial):
    run = trial(("t-34-85", 0, (-50, -20), 270, HARD), ("amx-13-75", 1, (-250, -200), 0))
    run.bodies[1].hit_points = 1e5
    run.order(1, throttle=1)
    run.run(30, until=lambda events: only(events, Struck))
    assert run.speed(1) > 10 and run.state.tallies[0].hits == 1 and run.state.tallies[0].shots <= 2


def test_a_bot_holds_fire_while_a_friend_is_in_the_corridor(trial):
    run = trial(("leopard-2a6", 0, (-200, -50), 0, HARD), ("tiger-i", 0, (-200, 0), 90), ("t-34-85", 1, (-200, 60), 90))
    assert not only(run.run(5), Fired)
    run.bodies[1].x = -230
    assert only(run.run(1), Fired)


def test_a_bot_angles_the_hull_of_a_tiger(trial):
    run = trial(("tiger-i", 0, (-200, -50), 80, HARD), ("t-34-85", 1, (-200, 15), 180))
    run.bodies[1].hit_points = 1e5
    run.run(5)
    assert 12 < run.bodies[0].heading < 33


def test_a_bot_hides_through_a_long_reload_and_fights_from_a_bush(trial):
    run = trial(("amx-13-75", 0, (72, 70), 0, HARD), ("t-34-85", 1, (60, 260), 180))
    run.run(0.6)
    run.bodies[1].hit_points, run.state.loaders[0][0].loaded = 1e5, 1

    def exposed():
        return not run.battle.land.first_hit((60, 260, 2), (run.bodies[0].x, run.bodies[0].y, 2))

    assert exposed() and only(run.run(30), Fired) and not exposed()
    assert only(run.run(45), Fired)

    run = trial(("t-34-85", 0, (-135, 195), 180, HARD), ("tiger-i", 1, (-150, 0), 0))
    run.bodies[1].hit_points = 1e5
    run.run(40)
    body = run.bodies[0]
    assert abs(body.x + 150) < 5 and 180 < body.y < 205 and run.state.tallies[0].shots >= 3


def test_a_bot_gets_past_a_line_of_wrecks_and_a_church(trial):
    wrecks = [("tiger-i", 0, (x, 60), 90) for x in (88, 94.5, 101, 107.5, 114)]
    run = trial(("amx-13-75", 0, (100, 54), 0, HARD), *wrecks, mode="zones")
    for seat in range(1, 6):
        run.kill(seat)
        run.state.seats[seat].returns_at = 0
    for zone in run.state.tokens[:3]:
        zone.x, zone.y = 100, 200
    run.run(60, until=lambda _: run.bodies[0].y > 125)
    assert run.bodies[0].y > 125


def test_the_stuck_meter_counts_a_bot_that_gets_nowhere(trial):
    run, meter = trial(("t-34-85", 0, (0, -250), 0, HARD)), StuckMeter(2)
    for second in range(20):
        for _ in range(60):
            run.run(0)
            if second < 10:
                run.bodies[0].x, run.bodies[0].y, run.bodies[0].heading = 0, -250, 0
        meter.look(run.state)
    assert meter.bot_seconds == 20 and 8 <= meter.stuck_seconds <= 12
    assert math.hypot(run.bodies[0].x, run.bodies[0].y + 250) > 15


def test_what_bots_remember_of_a_model_does_not_keep_it_once_many_others_are_built(monkeypatch):
    """A long series would otherwise hold gigabytes in each worker."""
    spec = read_vehicle(locate("vehicle", "m901-itv"))
    held = weakref.ref(model := battles.model_of(msgspec.structs.replace(spec, name="First")))
    gunner._posed(model, 0.0)
    del model
    monkeypatch.setattr(battles, "build_model", lambda vehicle: vehicle)
    try:
        for number in range(battles._MODELS_KEPT + 1):
            battles.model_of(msgspec.structs.replace(spec, name=f"Copy {number}"))
        gc.collect()
        assert held() is None
    finally:
        battles.forget_models()
