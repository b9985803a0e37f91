import gzip
import json
import sys

import imageio.v3 as iio
import msgspec
import numpy as np
import pytest

import hulldown
from inspection.balance import mean, proportion
from specs.content import locate

KEYS = {"winner", "ticks", "step_seconds", "state_hash", "shots", "hits", "kills"}
SMALL = "battle --map proving-ground --team-size 2"


def results(battles):
    return [{key: value for key, value in battle.items() if key != "step_seconds"} for battle in battles]


def test_a_battle_prints_its_result_and_is_the_same_when_recorded(cli, tmp_path):
    first = cli(f"{SMALL} --seed 3 --json").json
    assert set(first) >= KEYS and first["shots"] >= first["hits"] >= first["kills"] >= 2 and first["step_seconds"] > 0
    assert results([cli(f"{SMALL} --seed 3 --json --record x.replay --tracks x.png").json]) == results([first])
    assert f"side {first['winner']} won" in cli(f"{SMALL} --seed 3").out
    tracks = iio.imread(tmp_path / "x.png").astype(int)
    assert (tracks[..., 2] - tracks[..., 0] > 100).sum() > 100 < (tracks[..., 0] - tracks[..., 2] > 150).sum()

    assert cli("render x.replay -o x.mp4 --size 160x90 --quality draft --fps 1 --frames 20..22").status == 0
    film = iio.imread(tmp_path / "x.mp4", plugin="FFMPEG")
    assert film.shape == (3, 90, 160, 3) and film.std() > 10 and (film[0] != film[2]).mean() > 0.3


def test_a_series_is_the_same_on_local_cores_and_on_a_farm(cli, tmp_path):
    from distributed import LocalCluster

    own = tmp_path / "my-tank.yaml"
    own.write_text("extends: t-34-85\nname: Mine\nhit_points: 600\n")
    words = f"{SMALL} --vehicle my-tank.yaml --vehicle amx-13-75 --seed 5 --repeat 4"
    local = cli(f"{words} --json").json
    assert set(local) >= KEYS and [battle["seed"] for battle in local["battles"]] == [5, 6, 7, 8]
    assert (
        results([cli(words.replace("--seed 5 --repeat 4", "--seed 7 --json")).json]) == results(local["battles"])[2:3]
    )

    table = local["balance"]
    assert [row["name"] for row in table["by_vehicle"]] == ["amx-13-75", "my-tank"]
    wins = [battle["winner"] for battle in local["battles"]]
    assert [row["wins"]["value"] for row in table["by_spawn"]] == [wins.count(0) / 4, wins.count(1) / 4]
    for row in table["by_spawn"] + table["by_vehicle"]:
        assert all(row[key]["low"] <= row[key]["value"] <= row[key]["high"] for key in ("wins", "damage", "survival"))

    options = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(n_workers=1, threads_per_worker=2, **options) as cluster:
        farmed = cli(f"{words} --json --farm {cluster.scheduler_address}").json
        printed = cli(f"{words} --farm {cluster.scheduler_address}").out
    assert results(farmed["battles"]) == results(local["battles"]) and farmed["state_hash"] == local["state_hash"]
    assert all(word in printed for word in ("4 battles", "SPAWN", "my-tank", "% to "))


def test_a_farm_that_is_not_there_is_explained(cli, monkeypatch):
    import socket

    monkeypatch.setattr("inspection.series._CONNECT_SECONDS", 0.3)
    with socket.socket() as held:  # ours, and not listening
        held.bind(("127.0.0.1", 0))
        result = cli(f"{SMALL} --farm tcp://127.0.0.1:{held.getsockname()[1]}")
        assert result.status == 1 and "no dask scheduler answers" in result.err
        monkeypatch.setitem(sys.modules, "distributed", None)
        assert "hulldown[farm]" in cli(f"{SMALL} --farm tcp://127.0.0.1:{held.getsockname()[1]}").err


@pytest.mark.parametrize(
    ("words", "status", "messages"),
    [
        ("--map rivr-valley --skill hrad --team-size 0", 1, ["'river-valley'?", "'hard'?", "from 1 to 40"]),
        ("--skill easy,easy,easy --vehicle tigr-i", 1, ["one for each", "'tiger-i'?"]),
        ("--repeat 0", 1, ["from 1 to 10,000"]),
        ("--repeat 10001", 1, ["from 1 to 10,000"]),
        ("--seed 99999999999999999999", 1, ["64 bits"]),
        ("--record x.mp4", 1, [".replay"]),
        ("--record nowhere/x.replay", 1, ["no folder"]),
        ("--record x.replay --repeat 2", 2, ["one battle"]),
        ("--mode soccer", 2, ["standard"]),
    ],
)
def test_bad_options_are_explained(cli, tmp_path, words, status, messages):
    result = cli(f"battle {words}")
    assert result.status == status and all(message in result.err for message in messages) and not result.out
    assert not list(tmp_path.iterdir())


def test_intervals_match_published_values():
    """Newcombe (1998) gives 0.2553 to 0.3662 for 81 of 263; Student's t for 4 degrees of freedom is 2.776."""
    estimate = proportion([True] * 81 + [False] * 182)
    assert (estimate.low, estimate.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert mean([8, 9, 10, 11, 12]).high == pytest.approx(10 + 2.776 * 0.5**0.5, abs=1e-3)
    assert mean([3]).low is None


def test_a_replay_needs_none_of_the_files_or_rules_that_made_it(tmp_path, monkeypatch):
    own = tmp_path / "mine.yaml"
    own.write_text(locate("vehicle", "t-34-85").read_text())
    hulldown.Matchup("proving-ground", team_size=1, vehicles=[own]).play(2, record=tmp_path / "x.replay")

    def seen():
        film = hulldown.load_scene(tmp_path / "x.replay")
        return [film.state_at(time) for time in np.linspace(0, film.duration, 20)], [s.outcome for s in film.shots]

    before = seen()
    own.unlink()
    monkeypatch.setattr("specs.vehicle.builtin_shells", dict)
    monkeypatch.setattr("specs.vehicle.builtin_paints", dict)
    monkeypatch.setattr("sim.step.step", None)
    assert seen() == before and "penetration" in before[1]

    packed = (tmp_path / "x.replay").read_bytes()
    document = msgspec.msgpack.decode(gzip.decompress(packed))

    def changed(**fields):
        return gzip.compress(msgspec.msgpack.encode(document | fields), 1)

    for content, message in (
        (packed[: len(packed) // 2], "not a whole Hulldown replay"),
        (b"", "not a whole"),
        (json.dumps({"format": 1}).encode(), "not a whole"),
        (changed(format=2, lives=None), "format 2 is newer"),
        (changed(shells=[]), "names a weapon, a shell or a vehicle"),
        (changed(lives=[life | {"poses": b"\xff" * 40} for life in document["lives"]]), "poses"),
    ):
        (tmp_path / "bad.replay").write_bytes(content)
        with pytest.raises(hulldown.InputError, match=message):
            hulldown.load_scene(tmp_path / "bad.replay")
    with pytest.raises(hulldown.InputError, match="no replay file"):
        hulldown.load_scene(tmp_path / "missing.replay")
