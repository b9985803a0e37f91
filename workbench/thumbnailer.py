"""The process that draws thumbnails of one kind. Each line in is a file and a picture's, and each is answered.

A vehicle's draft is stored too; and only that, where the line names no picture.
"""

import json
import os
import sys
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import numpy as np

from geometry.model import Model
from workbench import memory

VEHICLE_SIZE, MAP_SIZE = (352, 176), (640, 360)
_GRIME_TEXEL = 0.03  # meters, about a pixel; baking it finer only costs time and memory


def _drafted(source: Path) -> Model:
    from geometry.build import load_model
    from specs.stamps import lineage_stamps
    from workbench.drafts import save_draft

    stamps = lineage_stamps("vehicle", source)
    model = load_model(source)
    save_draft(source, stamps, model)
    return model


def _vehicle(source: Path) -> np.ndarray:
    from exporters.framing import Angle, Margins, fit_camera, posed_points
    from exporters.pictures import shared_renderer
    from geometry.articulation import Articulation
    from timelines.frame import Frame, PosedVehicle

    model, (width, height) = _drafted(source), VEHICLE_SIZE
    points = posed_points(model, Articulation())[::4]
    camera = fit_camera(points, Angle(52, 11, 20), width / height, Margins(0.05, 0.05, 0.05, 0.08))
    frame = Frame(camera, vehicles=(PosedVehicle(model),))
    shared_renderer().grime_texel = _GRIME_TEXEL
    return shared_renderer().render(frame, VEHICLE_SIZE, "good", samples=2, transparent=True)


def _map(source: Path) -> np.ndarray:
    from exporters.sheets import map_cell

    return map_cell(source, MAP_SIZE, "good").pixels


def _scene(source: Path) -> np.ndarray:
    from dataclasses import replace

    from exporters.pictures import shared_renderer
    from timelines.finishing import Finishing
    from timelines.loading import load_scene

    timeline = load_scene(source)
    fired = (timeline.clock.film_time(shot.time + 0.012) for shot in timeline.shots)
    time = next((time for time in fired if time < timeline.duration), 0.4 * timeline.duration)
    frame = timeline.frame_at(time, aspect=MAP_SIZE[0] / MAP_SIZE[1])
    frame = replace(frame, finish=frame.finish and Finishing(frame.finish.grade))
    return shared_renderer().render(frame, MAP_SIZE, "good", samples=2)


def main(kind: str) -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    memory.share_one_heap()
    from PIL import Image

    from exporters.output import write_bytes
    from exporters.pictures import shared_renderer
    from specs.errors import InputError

    for line in sys.stdin:
        source, target = json.loads(line)
        with suppress(InputError):
            if target:
                pixels = {"vehicle": _vehicle, "map": _map, "scene": _scene}[kind](Path(source))
                Image.fromarray(pixels).save(picture := BytesIO(), "png")
                write_bytes(Path(target), picture.getvalue())
                shared_renderer().forget_vehicles()
            else:
                _drafted(Path(source))
        print(flush=True)
        memory.give_back()


if __name__ == "__main__":
    main(sys.argv[1])
