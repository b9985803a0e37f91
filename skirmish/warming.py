"""A program that compiles the kernels that play and draw a battle into their cache, while the garage is shown."""

from contextlib import suppress

from netplay.building import ready_battle
from renderer.context import GLUnavailableError, headless_context
from sim.battle import Battle
from skirmish.aiming import gun_mark
from skirmish.match import Match
from skirmish.muster import KERNELS, RANGE, muster
from skirmish.state import Kit, Terms
from specs.content import locate
from specs.map import read_map
from specs.vehicle import read_vehicle
from timelines.frame import Camera, as_vector
from timelines.live.witness import Witness
from workbench.kernels import mark_compiled


def main() -> None:
    vehicle, land = read_vehicle(locate("vehicle", "t-34-85")), read_map(locate("map", RANGE))
    battle = ready_battle(muster(vehicle, Kit(), (), RANGE, land, Terms(team_size=2), 0))
    witness = Witness(battle)
    Match(battle, 0).begin([witness])
    pose = witness.poses(1.0)[0]
    witness.frame(Camera(as_vector(pose[:3].tolist()), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)), 0.5)
    gun_mark(battle, witness, 0, pose)
    mark_compiled(KERNELS)
    with suppress(GLUnavailableError):  # the window then compiles the renderer's kernels itself
        _draw_unseen(battle)


def _draw_unseen(battle: Battle) -> None:
    context = headless_context()
    from renderer.renderer import Renderer
    from skirmish.dry_run import frames

    renderer = Renderer(context)
    for frame in frames(battle.land, {outfit.model for outfit in battle.outfits}):
        renderer.refine(frame, (320, 180), "fastest")


if __name__ == "__main__":
    main()
