"""Maps and scenes that reach the stated limits, a group of limits at a time."""

import sys
from collections.abc import Callable
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from PIL import Image

from benchmarks.drafting import Draftsman
from specs.content import builtin_files

_SCRIPT = """
import hulldown, sys
try:
    hulldown.load_{}(sys.argv[1]).render(size=(320, 180), quality='draft')
except hulldown.InputError as error:
    sys.exit(str(error))
"""


def _ground(pen: Draftsman, folder: Path) -> dict[str, Any]:
    def form(shape: str, radius: float, points: int) -> dict[str, Any]:
        return {"shape": shape, "radius": radius, "height": 20, "along": [pen.spot() for _ in range(points)]}

    forms = [form("mesa", 600, 1) | {"along": pen.line(499)} for _ in range(40)]
    forms += [form("dune", 600, 30) for _ in range(20)]
    forms += [form("tower", 300, 30) for _ in range(5)] + [form("crater", 100, 30) for _ in range(20)]
    return {"land": {"forms": forms + [form("peak", 2000, 30) for _ in range(15)]}}


def _areas(pen: Draftsman, folder: Path) -> dict[str, Any]:
    def areas(count: int, **rest: Any) -> list[dict[str, Any]]:
        return [{"outline": pen.outline(1000, 60), **rest} for _ in range(count)]

    land = {
        "plateaus": areas(40, height=5),
        "pads": areas(40),
        **{k: areas(12) for k in ("dunes", "crags", "terraces")},
    }
    land |= {key: [{"path": pen.line(4000, 200), "width": 100} for _ in range(40)] for key in ("ravines", "banks")}
    return {"land": land, "water": {"pools": areas(12)}}


def _elevation(pen: Draftsman, folder: Path) -> dict[str, Any]:
    wave = np.sin(np.arange(4097) / 300)
    Image.fromarray((32000 * (1 + wave * wave[:, None])).astype(np.uint16)).save(folder / "h.png", compress_level=0)
    spans = ([-reach, -reach, reach, reach] for reach in (8192, 4096, 2048, 1024))
    return {"land": {"elevation": [{"file": "h.png", "bounds": each, "black": 0, "white": 60} for each in spans]}}


def _water(pen: Draftsman, folder: Path) -> dict[str, Any]:
    rivers = [{"path": pen.line(2490, 200), "trees": ["willow"]} for _ in range(8)]
    lakes = [{"outline": pen.outline(30, 60), "ragged": 5} for _ in range(2000)]
    return {"water": {"rivers": rivers, "lakes": lakes, "streams": [{"line": pen.line(49.9)} for _ in range(2000)]}}


def _growth(pen: Draftsman, folder: Path) -> dict[str, Any]:
    return {
        "fields": [{"outline": pen.outline(150, 20), "crop": "wheat", "ragged": 10} for _ in range(2000)],
        "woods": [{"outline": pen.outline(39, 20), "species": ["oak", "pine"], "ragged": 10} for _ in range(2000)],
        "boundaries": [{"kind": ("wall", "fence", "bocage")[n % 3], "line": pen.line(79.9)} for n in range(500)],
    }


def _blocks(pen: Draftsman, folder: Path) -> dict[str, Any]:
    return {"blocks": [{"outline": pen.outline(7), "height": 18} for _ in range(20_000)]}


def _buildings(pen: Draftsman, folder: Path) -> dict[str, Any]:
    return {
        "buildings": [
            {"kind": pen.dice.choice(("cathedral", "castle", "apartments")), "at": pen.spot()} for _ in range(500)
        ],
        "ramparts": [{"line": pen.line(249), "height": 20} for _ in range(20)],
    }


def _villages(pen: Draftsman, folder: Path) -> dict[str, Any]:
    roads = {f"road-{n}": {"path": pen.line(333, 3), "surface": "cobbles"} for n in range(24)}
    town = {"radius": 400, "joined": True, "infill": 1, "kinds": ["townhouse"], "stories": [5, 5]}
    return {"roads": roads, "villages": [town | {"at": way["path"][1], "streets": [n]} for n, way in roads.items()]}


def _roads(pen: Draftsman, folder: Path) -> dict[str, Any]:
    dress = {"surface": "asphalt", "sidewalks": 2, "poles": "left"}
    return {"roads": {f"road-{n}": {"path": pen.line(66, 3), **dress} for n in range(3000)}}


def _railways(pen: Draftsman, folder: Path) -> dict[str, Any]:
    trains = [{"at": [0, 0], "cars": ["steam-locomotive", "coach"]}]
    return {
        "railways": {f"line-{n}": {"path": pen.line(119, 3), "catenary": True, "trains": trains} for n in range(500)},
        "lines": [{"kind": ("pipes", "conveyor", "chain-link")[n % 3], "line": pen.line(59.9, 3)} for n in range(500)],
    }


def _props(pen: Draftsman, folder: Path) -> dict[str, Any]:
    def props(kind: str, count: int, **rest: Any) -> dict[str, Any]:
        return {"kind": kind, "at": [pen.spot() for _ in range(count)], **rest}

    large = [props("blast-furnace", 50), props("freighter", 50), props("containers", 20, size=[50, 50, 8])]
    small = [props(kind, 200) for kind in ("lorry", "rock", "crates", "hay-bale") for _ in range(6)]
    return {"props": [*large, props("hall", 55, size=[100, 100, 20]), *small]}


def _faces(pen: Draftsman, folder: Path) -> dict[str, Any]:
    """Nearly as many as are allowed, of kinds that leave the most in their ruins."""
    boundaries = [{"kind": "wall", "line": pen.line(79.9)} for _ in range(500)]
    props = [{"kind": "blast-furnace", "at": [pen.spot() for _ in range(15)]}]
    return _buildings(pen, folder) | {"boundaries": boundaries, "props": props}


def too_many_faces(pen: Draftsman, folder: Path) -> dict[str, Any]:
    return _buildings(pen, folder) | _props(pen, folder)


MAPS: dict[str, Callable[[Draftsman, Path], dict[str, Any]]] = {
    "forms": _ground,
    "areas": _areas,
    "elevation": _elevation,
    "water": _water,
    "growth": _growth,
    "blocks": _blocks,
    "buildings": _buildings,
    "villages": _villages,
    "roads": _roads,
    "railways": _railways,
    "props": _props,
    "faces": _faces,
}


def _cast(pen: Draftsman, actors: int, keys: int) -> dict[str, Any]:
    def actor(vehicle: str) -> dict[str, Any]:
        start, *places = pen.line(10 * keys, keys + 1)
        timed = [{"time": round(3600 * n / keys, 2), "at": at} for n, at in enumerate(places, 1)]
        return {"vehicle": vehicle, "at": start, "keys": timed}

    return {"actors": {f"a{n}": actor(each) for n, each in zip(range(actors), cycle(builtin_files("vehicle")))}}


def _events(pen: Draftsman) -> dict[str, Any]:
    def event(number: int) -> dict[str, Any]:
        if number < 25:
            return {"time": 140 * number, "effect": "barrage", "at": pen.spot(), "count": 200}
        return {"time": 1.8 * number, "fire": f"a{number % 200}", "target": pen.spot()}

    return _cast(pen, 200, 10) | {"events": list(map(event, range(2000)))}


def _tracks(pen: Draftsman) -> dict[str, Any]:
    times = [round(0.72 * number, 2) for number in range(5000)]
    return _cast(pen, 1, 5000) | {
        "camera": [{"time": time, "at": [*pen.spot(), 9], "look_at": "a0"} for time in times],
        "speed": [{"time": time, "rate": pen.dice.uniform(0.5, 1.5), "ramp": 0.2} for time in times],
        "titles": [{"time": time, "text": f"{time} seconds " * 20} for time in times[::5]],
        "fades": [{"time": time} for time in times[::5]],
    }


def _detours(pen: Draftsman) -> dict[str, Any]:
    keys = [{"time": 36 * n, "at": pen.spot(), "via": pen.line(100, 500)} for n in range(1, 101)]
    return {"actors": {f"a{number}": {"vehicle": "t-34-85", "keys": keys[number::2]} for number in range(2)}}


SCENES: dict[str, Callable[[Draftsman], dict[str, Any]]] = {
    "keys": partial(_cast, actors=200, keys=700),
    "events": _events,
    "tracks": _tracks,
    "detours": _detours,
}


def drawing(kind: str, name: object) -> list[object]:
    """The command that opens a map or a scene, and draws a small picture of it."""
    return [sys.executable, "-c", _SCRIPT.format(kind), name]


def map_of(content: Callable[[Draftsman, Path], dict[str, Any]], folder: Path, seed: int) -> list[object]:
    return drawing("map", (pen := Draftsman(seed, 2048)).write(folder / "map.yaml", **content(pen, folder)))


def scene_of(content: Callable[[Draftsman], dict[str, Any]], folder: Path, seed: int) -> list[object]:
    scene = {"map": "steppe", "duration": 3600} | content(Draftsman(seed, 700))
    (path := folder / "scene.yaml").write_text(yaml.dump(scene, Dumper=yaml.CSafeDumper, default_flow_style=None))
    return drawing("scene", path)
