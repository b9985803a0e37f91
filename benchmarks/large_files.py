"""Vehicles, replays, media and outputs at their limits. Each function gives the command that works on one."""

import json
import wave
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from msgspec.structs import replace
from PIL import Image

from benchmarks.inputs import write_vehicle
from benchmarks.large_documents import drawing
from benchmarks.measure import HULLDOWN, run
from timelines.replays.file import POSE_WIDTH, TICK, X, read_replay, rows_of, write_replay

Command = list[object]

_SMALL = "--size", "320x180", "--quality", "draft"


def picture(size: str, folder: Path, seed: int, quality: str = "good") -> Command:
    return [HULLDOWN, "render", "duel", "-o", folder / "large.png", "--size", size, "--quality", quality]


def with_workers(workers: int, folder: Path, seed: int) -> Command:
    film = "render", "duel", "-o", folder / "film.mp4", "--quality", "draft", "--size", "640x360"
    return ["env", f"HULLDOWN_WORKERS={workers}", HULLDOWN, *film]


def battle(team: int, folder: Path, seed: int) -> Command:
    return [HULLDOWN, "battle", "--team-size", team, "--seed", seed, "--record", folder / "full.replay"]


def series(count: int, folder: Path, seed: int) -> Command:
    """Of duels, which are the shortest battles."""
    fleet = "--vehicle", "t-34-85", "--vehicle", "m4a3e8-sherman"
    return [HULLDOWN, "battle", "--map", "proving-ground", "--team-size", 1, *fleet, "--seed", seed, "--repeat", count]


def padded(size: int, folder: Path, seed: int) -> Command:
    """A scene of so many bytes."""
    (path := folder / "padded.yaml").write_bytes(b"extends: duel\n".ljust(size, b"#"))
    return drawing("scene", path)


def values(count: int, folder: Path, seed: int, last: str = "wheat") -> Command:
    """A map of about so many values, which are the corners of its fields."""
    turns = np.linspace(0, 2 * np.pi, 200, endpoint=False)
    ring = 40 * np.column_stack([np.sin(turns), np.cos(turns)])
    middles = np.random.default_rng(seed).uniform(-900, 900, (count // 605, 2))
    fields = [{"crop": "wheat", "outline": (middle + ring).round(1).tolist()} for middle in middles]
    fields[-1]["crop"] = last
    (path := folder / "fields.json").write_text(json.dumps({"name": "Fields", "size": 2048, "fields": fields}))
    return drawing("map", path)


def parts(folder: Path, seed: int) -> Command:
    document = yaml.safe_load((path := write_vehicle(folder / "tank.yaml", seed, 200)).read_text())
    for fitting in (*document["hull"]["fittings"].values(), *document["turret"]["fittings"].values()):
        fitting["repeat"] = 7
    path.write_text(yaml.safe_dump(document))
    return _portrait(path)


def vertices(wheels: int, folder: Path, seed: int) -> Command:
    """A spare wheel has about 2,000."""
    row = {"kind": "spare-wheel", "x": -1, "y": -2.5, "step": [0.2, 0, 0], "repeat": 10}
    return _fitted(folder, [row | {"lift": 0.01 * number} for number in range(wheels // 10)])


def pieces(cages: int, folder: Path, seed: int) -> Command:
    """A cage is drawn from about 700."""
    sides = (1.5 + 0.02 * number for number in range(cages))
    return _fitted(folder, [{"kind": "slats", "count": 60, "path": [[x, -2, 1.5], [x, 2, 1.5]]} for x in sides])


def carved(solids: int, folder: Path) -> Path:
    """A vehicle that is slow to build: so many rounded castings run through one another in its hull."""
    turns = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    ring = np.column_stack([np.sin(turns), np.cos(turns)]).round(3).tolist()
    sections = [{"z": 0.9 + 0.1 * step, "width": 2 - 0.2 * step**1.5, "y": [-1, 1 - 0.1 * step]} for step in range(4)]
    casting = {"plan": ring, "sections": sections, "smooth": True, "kind": "spaced"}
    castings = {f"casting {number}": casting | {"turn": 5 * number, "tilt": number % 9} for number in range(solids)}
    hull = {"solids": castings, "plates": {"castings": {"thickness": 40, "of": list(castings)}}}
    (path := folder / f"carved-{solids}.json").write_text(json.dumps({"extends": "t-34-85", "hull": hull}))
    return path


def _fitted(folder: Path, fittings: list[dict[str, Any]]) -> Command:
    hull = {"fittings": {f"extra {number}": fitting for number, fitting in enumerate(fittings)}}
    (path := folder / "tank.json").write_text(json.dumps({"extends": "t-34-85", "hull": hull}))
    return _portrait(path)


def _portrait(path: Path) -> Command:
    return [HULLDOWN, "portrait", path, "-o", path.with_suffix(".png"), "--size", "640x360"]


def replay(size: int, folder: Path, seed: int) -> Command:
    """Eighty vehicles that all drive for an hour, from where they started, with so many bytes of poses."""
    run(command := battle(40, folder, seed))
    played, lives = read_replay(path := Path(str(command[-1]))), []
    count, ticks = size // (4 * POSE_WIDTH * len(played.lives)), 3500 * played.tick_rate
    for life in played.lives:
        rows = np.tile(rows_of(life.poses, POSE_WIDTH)[0], (count, 1))
        rows[:, TICK] = np.linspace(0, ticks, count)
        rows[:, X] += 20 * np.sin(rows[:, TICK] / 600)
        lives.append(replace(life, poses=rows.astype("<f4").tobytes()))
    write_replay(path, replace(played, lives=lives, ticks=ticks))
    return [HULLDOWN, "render", path, "-o", folder / "long.png", *_SMALL]


def music(size: int, folder: Path, seed: int) -> Command:
    """A file of so many bytes, under the longest film."""
    with wave.open(str(folder / "noise.wav"), "wb") as file:
        file.setparams((1, 2, 32_000, 0, "NONE", ""))
        file.writeframes(np.random.default_rng(seed).bytes(size - 44))  # the rest is the header
    return [HULLDOWN, "render", _duel(folder, duration=3600, music={"file": "noise.wav"}), "-o", folder / "sound.wav"]


def logo(side: int, folder: Path, seed: int) -> Command:
    Image.radial_gradient("L").resize((side, side)).convert("RGBA").save(folder / "logo.png")
    return [HULLDOWN, "render", _duel(folder, logo={"file": "logo.png"}), "-o", folder / "still.png", *_SMALL]


def carried(size: int, folder: Path, seed: int) -> Command:
    """Opens a still whose scene has a logo of about so many bytes, which do not pack."""
    noise = np.random.default_rng(seed).integers(0, 256, (size // 3000, 1000, 3), np.uint8)
    Image.fromarray(noise.reshape(-1, 2000, 3)).save(folder / "logo.png", compress_level=0)
    run([HULLDOWN, "render", _duel(folder, logo={"file": "logo.png"}), "-o", folder / "still.png", *_SMALL])
    return [HULLDOWN, "render", folder / "still.png", "-o", folder / "again.png", *_SMALL]


def _duel(folder: Path, **changes: Any) -> Path:
    (path := folder / "scene.json").write_text(json.dumps({"extends": "duel"} | changes))
    return path
