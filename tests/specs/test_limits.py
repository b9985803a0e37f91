"""The stated limits of files and options: one that reaches a limit is taken, and one just past it is refused."""

import gzip
import json
import math

import pytest

from exporters.film import plan_output
from geometry.build import load_model
from inspection.attack import Attack
from maps.importing.request import Request
from specs.ammunition import builtin_shells
from specs.content import locate
from specs.errors import InputError
from specs.finish import Music, media_path
from specs.map import read_map
from specs.nodes import read_nodes
from specs.scene import read_scene
from specs.vehicle import read_vehicle
from timelines.replays.file import read_replay

SQUARE = [[0, 0], [9, 0], [9, 9], [0, 9]]
LINE = [[0, 0], [10, 0]]


def line(meters):
    """Back and forth."""
    laps, rest = divmod(meters, 2000)
    points = [[2000 * (lap % 2), 0] for lap in range(laps + 1)]
    return [*points, [points[-1][0], rest]] if rest else points


def named(count, item):
    return {f"n{number}": item for number in range(count)}


def forms(shape, count, radius=9):
    points = [[[0, 0]]] * count if count < 100 else [[[0, 0]] * min(30, count - n) for n in range(0, count, 30)]
    return {"land": {"forms": [{"shape": shape, "radius": radius, "height": 1, "along": each} for each in points]}}


def props(kind, count, **rest):
    return {
        "props": [{"kind": kind, "at": [[0, 0]], "count": min(200, count - n), **rest} for n in range(0, count, 200)]
    }


def trains(cars):
    made = [{"at": [0, 0], "cars": ["coach"], "count": min(60, cars - n)} for n in range(0, cars, 60)]
    return {"railways": {"a": {"path": LINE, "trains": made}}}


def timed(count, **rest):
    return [{"time": number / 2, **rest} for number in range(count)]


def cast(**actor):
    return {"actors": {"a": {"vehicle": "t-34-85", **actor}}}


def land(key, **item):
    return lambda count: {"land": {key: [item] * count}}


def village(meters, **rest):
    """So many meters of street, there and back through its middle."""
    laps, more = divmod(meters, 500)
    path = [[500 * (lap % 2) - 250, 0] for lap in range(laps + 1)]
    roads = {"a": {"path": [*path, [path[-1][0], more]] if more else path}}
    return {"roads": roads, "villages": [{"at": [0, 0], "radius": 400, "streets": ["a"], **rest}]}


def trees(count):
    wood = {"outline": [[0, 0], [2000, 0], [2000, 1495], [0, 1495]], "species": ["oak"], "spacing": 5}
    lone = [{"at": [[0, 0]], "species": ["oak"]}] * (count - 119_600)
    return {"woods": [wood], "trees": lone}


def halls(area):
    return {
        "props": props("hall", 59, size=[100, 100, 9])["props"]
        + props("hall", 1, size=[100, area / 100 - 5900, 9])["props"]
    }


def barrages(rounds):
    counts = (min(200, rounds - n) for n in range(0, rounds, 200))
    return {"events": [{"time": 1, "effect": "barrage", "at": [0, 0], "count": count} for count in counts]}


def extra(**part):
    return {"mounts": {"extra": {"trunnion": [0, 0, 0], **part}}}


def base():
    return read_vehicle(locate("vehicle", "t-34-85"))


def besides(key, item):
    """So many in all, with those of the vehicle that is extended."""
    return lambda count: {key: named(count - len(getattr(base(), key)), item)}


GUN = {"name": "Gun", "caliber": 85, "at": [0, 0, 0], "barrel": [{"to": 1, "diameter": 0.1}], "reload": 5}
MAP = {
    "size": (2048, lambda n: {"size": n}),
    "reach": (2000, lambda n: {"buildings": [{"kind": "hut", "at": [n, 0]}]}),
    "forms": (100, land("forms", along=[[0, 0]], radius=9, height=1)),
    "tower": (300, lambda n: forms("tower", 1, n)),
    "dunes": (20, lambda n: forms("dune", n)),
    "dune": (600, lambda n: forms("dune", 1, n)),
    "plateaus": (40, land("plateaus", outline=SQUARE, height=5)),
    "ravines": (40, land("ravines", path=LINE)),
    "banks": (40, land("banks", path=LINE)),
    "dune fields": (12, land("dunes", outline=SQUARE)),
    "terraces": (12, land("terraces", outline=SQUARE)),
    "corners": (60, lambda n: land("pads", outline=[[x, x * x / 9] for x in range(n)])(1)),
    "pools": (12, lambda n: {"water": {"pools": [{"outline": SQUARE}] * n}}),
    "mesas": (40, lambda n: forms("mesa", n)),
    "mesa": (20_000, lambda n: {"land": {"forms": [{"shape": "mesa", "radius": 9, "height": 9, "along": line(n)}]}}),
    "towers": (150, lambda n: forms("tower", n)),
    "craters": (600, lambda n: forms("crater", n)),
    "crater": (100, lambda n: forms("crater", 1, n)),
    "pads": (40, land("pads", outline=SQUARE)),
    "crags": (12, land("crags", outline=SQUARE)),
    "rivers": (20_000, lambda n: {"water": {"rivers": [{"path": line(n)}]}}),
    "streams": (100_000, lambda n: {"water": {"streams": [{"line": line(n)}]}}),
    "lakes": (2000, lambda n: {"water": {"lakes": [{"outline": SQUARE}] * n}}),
    "stream count": (2000, lambda n: {"water": {"streams": [{"line": LINE}] * n}}),
    "fields": (2000, lambda n: {"fields": [{"outline": SQUARE, "crop": "wheat"}] * n}),
    "woods": (2000, lambda n: {"woods": [{"outline": SQUARE, "species": ["oak"]}] * n}),
    "trees": (120_000, trees),
    "blocks": (20_000, lambda n: {"blocks": [{"outline": SQUARE[:3], "height": 5}] * n}),
    "streets": (8000, village),
    "fronts": (90_000, lambda n: village(7500 + (n - 90_000), stories=[6, 6])),
    "road": (200_000, lambda n: {"roads": {"a": {"path": line(n)}}}),
    "halls": (600_000, halls),
    "borders": (40_000, lambda n: {"boundaries": [{"kind": "wall", "line": line(n)}]}),
    "buildings": (500, lambda n: {"buildings": [{"kind": "hut", "at": [0, 0]}] * n}),
    "ramparts": (5000, lambda n: {"ramparts": [{"line": line(n)}]}),
    "roads": (3000, lambda n: {"roads": named(n, {"path": LINE})}),
    "railways": (500, lambda n: {"railways": named(n, {"path": LINE})}),
    "track": (60_000, lambda n: {"railways": {"a": {"path": line(n)}}}),
    "cars": (1000, trains),
    "lines": (30_000, lambda n: {"lines": [{"kind": "pipes", "line": line(n)}]}),
    "props": (5000, lambda n: props("rock", n)),
    "large props": (100, lambda n: props("freighter", n)),
    "containers": (
        5000,
        lambda n: {
            "props": props("containers", 50, size=[40, 40, 5])["props"]
            + props("containers", n - 5000, size=[4, 4, 5])["props"]
        },
    ),
}
SCENE = {
    "duration": (3600, lambda n: {"duration": n}),
    "actors": (200, lambda n: {"actors": named(n, {"vehicle": "t-34-85"})}),
    "keys": (5000, lambda n: cast(keys=timed(n))),
    "via": (500, lambda n: cast(keys=[{"time": 1, "at": [0, 0], "via": [[1, 1]] * n}])),
    "camera": (5000, lambda n: {"camera": timed(n)}),
    "events": (2000, lambda n: {"events": timed(n, effect="dust", at=[0, 0])}),
    "time": (3600, lambda n: cast(keys=[{"time": n}])),
    "speed": (5000, lambda n: {"speed": timed(n, rate=1)}),
    "ranges": (5000, lambda n: {"ranges": [[0, 0.5]] * n}),
    "rounds": (5000, barrages),
    "fades": (1000, lambda n: {"fades": timed(n)}),
    "text": (500, lambda n: {"titles": [{"text": "A" * n}]}),
    "titles": (1000, lambda n: {"titles": timed(n, text="A")}),
}
VEHICLE = {
    "solids": (80, lambda n: extra(solids=named(n, {"width": 1}))),
    "plates": (80, lambda n: extra(plates=named(n, {"thickness": 9}))),
    "fittings": (200, lambda n: extra(fittings=named(n, {"kind": "bin"}))),
    "mounts": (6, besides("mounts", {"trunnion": [0, 0, 0]})),
    "weapons": (8, lambda n: {"weapons": [GUN | {"shells": {"85mm-br-365k": 9}}] * n}),
    "modules": (40, besides("modules", {"kind": "radio", "at": [0, 0, 1], "size": [1, 1, 1]})),
    "crew": (20, besides("crew", {"role": "loader", "at": [0, 0, 1]})),
    "colors": (4, lambda n: {"paints": {"own": {"colors": ["#445533"] * n}}}),
    "reach": (20, lambda n: {"turret": {"ring": [0, n, 1]}}),
}


def fitted(*fittings):
    return {"hull": {"fittings": {f"n{number}": each for number, each in enumerate(fittings)}}}


def copies(count):
    own = sum(f.repeat * f.rows * (1 + f.mirror) for part in base().parts().values() for f in part.fittings.values())
    rows = (min(40, count - own - n) for n in range(0, count - own, 40))
    bolts = {f"n{number}": {"kind": "bolts", "x": 0, "y": 0, "repeat": repeat} for number, repeat in enumerate(rows)}
    box = {"width": 1, "y": [-1, 1], "z": [0, 1]}
    return extra(solids={"box": box}, plates={"box": {"thickness": 9}}, fittings=bolts)


def loft(points):
    """A hundred corners to a section."""
    outline = [[math.cos(n * math.tau / 100), math.sin(n * math.tau / 100)] for n in range(100)]
    sections = [{"z": 0.5 + n / 100} for n in range(math.ceil(points / 100))]
    return {"hull": {"solids": {"extra": {"plan": outline, "sections": sections}}}}


def markings(count):
    own = len(load_model("t-34-85").markings)
    return fitted(*[{"kind": "marking", "x": 0, "y": -2}] * (count - own))


BUILT = {
    "copies": (3000, copies),
    "path": (30, lambda n: fitted({"kind": "pipe", "path": [[0, -15, 2], [0, n - 15, 2]]})),
    "points": (3000, loft),
    "markings": (8, markings),
}
KINDS = {
    "map": (read_map, {"name": "Full"}, MAP),
    "scene": (read_scene, {"map": "steppe"}, SCENE),
    "vehicle": (read_vehicle, {"extends": "t-34-85"}, VEHICLE),
    "model": (load_model, {"extends": "t-34-85"}, BUILT),
}


@pytest.mark.parametrize(("kind", "name"), [(kind, name) for kind, (*_, limits) in KINDS.items() for name in limits])
def test_the_last_is_taken_and_one_more_is_refused_with_the_limit(tmp_path, kind, name):
    (read, head, limits), path = KINDS[kind], tmp_path / "full.json"
    limit, content = limits[name]
    path.write_text(json.dumps(head | content(limit)))
    read(path)
    path.write_text(json.dumps(head | content(limit + 1)))
    with pytest.raises(InputError) as error:
        read(path)
    ((place, message),) = error.value.problems
    assert place.path == str(path) and str(limit) in message.replace(",", "")


def chained(folder, links):
    for number in range(links):
        (folder / f"{number}.yaml").write_text(f"extends: {number - 1}.yaml" if number else "name: First")
    return f"extends: {links - 1}.yaml"


TEXTS = {
    "bytes": (8 * 2**20, "8 MB", lambda _, n: "name: A\n".ljust(n, "#")),
    "levels": (40, "40 levels", lambda _, n: "[" * n + "]" * n),
    "aliases": (5, "limit of 5", lambda _, n: "- &a0 [x]\n" + "".join(f"- &a{i + 1} [*a{i}]\n" for i in range(n))),
    "values": (10**6, "1,000,000", lambda _, n: f"[&a [{'x,' * 998}], {'*a,' * 1000}{'x,' * (n - 10**6)}]"),
    "extends": (16, "limit of 16", chained),
}


@pytest.mark.parametrize("name", TEXTS)
def test_any_file_is_read_up_to_its_limits(tmp_path, name):
    (limit, said, text), path = TEXTS[name], tmp_path / "full.yaml"
    read = read_map if name == "extends" else lambda path: read_nodes(path, [])
    path.write_text(text(tmp_path, limit))
    read(path)
    path.write_text(text(tmp_path, limit + 1))
    with pytest.raises(InputError, match=said):
        read(path)


def request(folder, files, **options):
    (folder / "heights.tif").touch()
    return Request((folder / "heights.tif",) * files, **options)


OPTIONS = {
    "least side": (8, 7, "8", lambda folder, n: plan_output(folder / "a.png", (n, 64), 30, "good")),
    "side": (8192, 8193, "8192", lambda folder, n: plan_output(folder / "a.png", (64, n), 30, "good")),
    "pixels": (4320, 4321, "7680", lambda folder, n: plan_output(folder / "a.png", (7680, n), 30, "good")),
    "least rate": (1, 0.99, "1 to 240", lambda folder, n: plan_output(folder / "a.mp4", (64, 64), n, "good")),
    "rate": (240, 241, "1 to 240", lambda folder, n: plan_output(folder / "a.mp4", (64, 64), n, "good")),
    "gif": (50, 51, "50", lambda folder, n: plan_output(folder / "a.gif", (64, 64), n, "good")),
    "range": (20_000, 20_001, "20,000", lambda _, n: Attack(builtin_shells()["85mm-br-365k"], n)),
    "least square": (256, 255, "256 to 2048", lambda folder, n: request(folder, 1, size=n)),
    "square": (2048, 2049, "256 to 2048", lambda folder, n: request(folder, 1, size=n)),
    "files": (64, 65, "1 to 64", lambda folder, n: request(folder, n)),
}


@pytest.mark.parametrize("name", OPTIONS)
def test_an_option_is_taken_at_its_limit_and_refused_past_it(tmp_path, name):
    limit, past, said, use = OPTIONS[name]
    use(tmp_path, limit)
    with pytest.raises(InputError, match=said):
        use(tmp_path, past)


def test_a_replay_that_unpacks_to_too_much_and_too_large_a_sound_are_refused(tmp_path):
    (path := tmp_path / "vast.replay").write_bytes(gzip.compress(bytes(1_000_000)) * 201)
    with pytest.raises(InputError, match="more than the limit of 200,000,000 bytes"):
        read_replay(path)
    with path.open("wb") as file:
        file.truncate(256 * 2**20 + 1)
    with pytest.raises(InputError, match="over the limit of 256 MB"):
        media_path(Music(file=str(path)), "file")
